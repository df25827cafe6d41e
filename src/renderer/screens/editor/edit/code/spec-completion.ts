import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete'
import type { EditorState } from '@codemirror/state'
import type { Vocabulary } from '#shared/api/editor'
import { BY, FORMULA_FUNCTIONS, WHERE } from '#shared/model/game/builtins'
import type { Output } from '#shared/model/game/inputs'
import { isKnob } from '#shared/model/game/knobs'
import { completePlay } from './play-completion'
import { builtin, offer, parameter, textBefore, vocabulary } from './vocabulary'

/** The keys of a spec that hold the text of a play. */
export function holdsPlay(key: string | undefined): boolean {
  return key === 'script' || key === 'rules'
}

/** The key at the top of a YAML or JSON spec that this place lies under. */
export function sectionAt({ doc }: EditorState, position: number): string | undefined {
  for (let line = doc.lineAt(position).number; line > 0; line--) {
    const key = /^(\w+):|^\s*"(params|tables|script|rules|readings|scan|checks)":/.exec(doc.line(line).text)
    if (key) return key[1] ?? key[2]
  }
  return undefined
}

export function completeSpec(context: CompletionContext): CompletionResult | null {
  const { state, pos } = context
  const names = state.field(vocabulary)
  // A word at the margin is the next key.
  if (!names || context.matchBefore(/^\w*/)?.from === state.doc.lineAt(pos).from) return null
  const section = sectionAt(state, pos)
  if (holdsPlay(section)) return completePlay(context)
  if (section === 'readings') {
    const formula = /:([^:]*)$/.exec(textBefore(context))?.[1]
    return formula === undefined ? null : offer(context, nextInFormula(formula, names))
  }
  const namesKnob = section === 'scan' && context.matchBefore(/(param|fixed)"?:.*/)
  return namesKnob ? offer(context, names.params.filter(isKnob).map(parameter)) : null
}

function nextInFormula(formula: string, { params, outputs }: Vocabulary): Completion[] {
  const output = ({ name, type }: Output): Completion => ({ label: name, detail: type, boost: 2 })
  const known = outputs ?? []
  if (/\sby\s+\S*$/.test(formula))
    return known.filter(({ type }) => type === 'name' || type === 'names' || type === 'boolean').map(output)

  const isOverPlays = openCalls(formula).some((call) => FORMULA_FUNCTIONS.some(({ name }) => name === call))
  const followsOperand = /[\p{L}\p{N}_$)'"](?<!\swhere)\s+[\p{L}]*$/u.test(formula)
  if (followsOperand) return [builtin(isOverPlays ? WHERE : BY)]
  const knobs = params.filter(isKnob).map(parameter)
  return [...(isOverPlays ? known.map(output) : FORMULA_FUNCTIONS.map(builtin)), ...knobs]
}

/** The word before each bracket that is still open. */
function openCalls(formula: string): string[] {
  const open: string[] = []
  for (const [, word] of formula.matchAll(/(\w*)\(|\)/g)) {
    if (word === undefined) open.pop()
    else open.push(word)
  }
  return open
}
