import {
  insertCompletionText,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { syntaxTree } from '@codemirror/language'
import type { Vocabulary } from '#shared/api/editor'
import {
  FUNCTIONS,
  CHOOSE,
  GLOBAL_MEMBERS,
  LIST_MEMBERS,
  ROW_BY_ID,
  SCRIPT_FUNCTIONS,
  SCRIPT_LIST_MEMBERS,
  TABLE_MEMBERS,
} from '#shared/model/game/builtins'
import { own } from '#shared/model/records'
import { builtin, offer, parameter, textBefore, vocabulary } from './vocabulary'

type Table = Vocabulary['tables'][number]

const RULES_WORDS = 'break const continue else false for function if let of return true while'.split(' ')
const SCRIPT_WORDS = 'case class default do in Infinity Map new null Set switch this typeof undefined'.split(
  ' ',
)
const LANGUAGES = {
  rules: { functions: FUNCTIONS, words: RULES_WORDS },
  script: {
    functions: SCRIPT_FUNCTIONS,
    words: [...RULES_WORDS, ...SCRIPT_WORDS, ...Object.keys(GLOBAL_MEMBERS)],
  },
}

const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u
const MEMBER = /([\p{L}\p{N}_$]*)(?<!\.)\.[\p{L}\p{N}_$]*$/u
const QUOTED_ID = /([\p{L}\p{N}_$]+)(?:\[|\.get\()["']([^"']*)$/u

/** In the text of a script or of rules. */
export function completePlay(context: CompletionContext): CompletionResult | null {
  const names = context.state.field(vocabulary)
  if (!names) return null
  const before = textBefore(context)
  const { name: inside } = syntaxTree(context.state).resolveInner(context.pos, -1)
  const isJson = context.matchBefore(/"(rules|script)":.*/) !== null

  const [, tableName, typedId] = QUOTED_ID.exec(before) ?? []
  const ids = names.language === 'script' && names.tables.find(({ name }) => name === tableName)?.ids
  if (ids && !/Comment/.test(inside))
    return { from: context.pos - typedId!.length, options: ids.map((label) => ({ label })) }
  if (/Comment|String|VariableDefinition/.test(inside) && !isJson) return null

  const owner = MEMBER.exec(before)?.[1]
  if (owner === undefined) return offer(context, globalsOf(names))
  const isDecimalPoint = /^\d/.test(owner)
  return isDecimalPoint ? null : offer(context, membersOf(owner, names), true)
}

function globalsOf({ language, params, tables }: Vocabulary): Completion[] {
  const { functions, words } = LANGUAGES[language]
  return [
    ...params.map(parameter),
    ...tables.map(({ name }) => ({ label: name, detail: 'table', boost: 1 })),
    ...functions.map(builtin),
    ...words.map((label) => ({ label, boost: -1 })),
  ]
}

/** What a variable holds is not known here, so it may be a row of any table, or a list. */
function membersOf(owner: string, { language, params, tables }: Vocabulary): Completion[] {
  const table = tables.find(({ name }) => name === owner)
  const columns = tables.flatMap(columnsOf)
  if (language === 'rules') return [...(table ? [] : columns), ...LIST_MEMBERS.map(builtin)]
  if (table) return [...rowsOf(table), ...TABLE_MEMBERS.map(builtin)]

  const { value, isPlayer } = params.find(({ name }) => name === owner) ?? {}
  if (isPlayer) return [builtin(CHOOSE)]
  if (Array.isArray(value)) return TABLE_MEMBERS.map(builtin)
  if (value && typeof value === 'object') return Object.keys(value).map((key) => member(key, `in ${owner}`))
  return own(GLOBAL_MEMBERS, owner)?.map(builtin) ?? [...columns, ...SCRIPT_LIST_MEMBERS.map(builtin)]
}

function columnsOf(table: Table): Completion[] {
  return table.columns.map(({ name, type }) => member(name, `${type} in ${table.name}`))
}

/** An id that a list has as a member of its own can only be reached through `get`. */
function rowsOf({ name, ids }: Table): Completion[] {
  if (!ids) return []
  const isHidden = (id: string): boolean => id in Array.prototype || id === ROW_BY_ID.name || /^\d+$/.test(id)
  const row = (id: string): Completion => {
    const offered = member(id, `row of ${name}`)
    return isHidden(id) ? { ...offered, apply: `${ROW_BY_ID.name}(${JSON.stringify(id)})` } : offered
  }
  return [...ids.map(row), builtin(ROW_BY_ID)]
}

/** A key that cannot follow a dot takes the dot's place, in brackets. */
function member(label: string, detail: string): Completion {
  const bracket: Completion['apply'] = (view, _, from, to) => {
    const isOptional = view.state.sliceDoc(from - 2, from) === '?.'
    view.dispatch(
      insertCompletionText(view.state, `[${JSON.stringify(label)}]`, isOptional ? from : from - 1, to),
    )
  }
  return { label, detail, boost: 1, apply: IDENTIFIER.test(label) ? undefined : bracket }
}
