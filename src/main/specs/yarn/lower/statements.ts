import { constant } from '../../../engine/story/language/assembler'
import type { Label } from '../../../engine/story/language/program'
import { conditionText } from '../check/nodes'
import type { Clause, Condition, Item, Statement, StatementOf } from '../syntax/tree'
import { isCode, printedBy } from '../syntax/walk'
import { lowerGroup, type Member } from './groups'
import type { Lowering } from './lowering'
import { sayLabel, sayLine } from './prose'

const NO_TAGS = constant([])
const FALLS_THROUGH =
  'A player can come here with none of these options available. Yarn Spinner 3.1 and later go on below them, as Playgauge does, but earlier versions leave the player stuck.'

export function lowerBody(lowering: Lowering, body: readonly Statement[]): void {
  for (const statement of body) {
    lowering.at(statement.site)
    lowerStatement(lowering, statement)
  }
}

function lowerStatement(lowering: Lowering, statement: Statement): void {
  const { out, formulas, flow } = lowering
  switch (statement.kind) {
    case 'line': {
      const { line, site } = statement
      if (!line.condition) return sayLine(lowering, line)
      return lowerClauses(lowering, [
        {
          site,
          condition: line.condition,
          body: [{ ...statement, line: { ...line, condition: undefined } }],
        },
      ])
    }
    case 'if':
      return lowerClauses(lowering, statement.clauses)
    case 'options':
      return lowerOptions(lowering, statement)
    case 'group':
      return lowerGroup(
        lowering,
        statement.items.map((item) => asMember(lowering, item)),
      )
    case 'set': {
      const value = formulas.lower(statement.value)
      return out.emit({ op: 'set', variable: formulas.variableNamed(statement.variable.name), value })
    }
    case 'call':
      return formulas.discard(statement.call.formula)
    case 'command':
      return printedBy(statement).forEach((formula) => formulas.discard(formula))
    case 'jump':
      return flow.jump({ ...statement, kind: 'jump' })
    case 'detour':
      return flow.detour({ ...statement, kind: 'detour' })
    case 'return':
      return flow.return()
    case 'stop':
      return flow.stop()
    case 'declare':
    case 'enum':
      return
  }
}

const listed = (condition: Condition | undefined): Condition[] => (condition ? [condition] : [])

/** Goes on if it holds, and otherwise at the label that it gives. */
function guard({ out, formulas }: Lowering, condition: Condition | undefined): Label {
  const [test, otherwise] = [formulas.testOf(listed(condition)), out.label()]
  if (test) out.emit({ op: 'branch', test, otherwise, written: conditionText(condition!) })
  return otherwise
}

function lowerClauses(lowering: Lowering, clauses: readonly Clause[]): void {
  const { out, formulas } = lowering
  const end = out.label()
  for (const { site, condition, body } of clauses) {
    lowering.at(site)
    const otherwise = guard(lowering, condition)
    formulas.markPlayed(listed(condition))
    lowerBody(lowering, body)
    out.emit({ op: 'jump', to: end })
    out.mark(otherwise)
  }
  out.mark(end)
}

/** A game may show an unavailable option, but the player cannot take it. */
function lowerOptions(lowering: Lowering, statement: StatementOf<'options' | 'group'>): void {
  const { out, formulas, map, here, settings } = lowering
  const { id, choices } = map.menus.get(statement)!
  const end = out.label()
  const replies = choices.map(({ key, text, item: { line } }) => {
    lowering.at(line.site)
    // Yarn Spinner works out the text of an unavailable option too.
    if (line.condition) for (const { formula } of line.parts.filter(isCode)) formulas.discard(formula)
    const [skip, to] = [guard(lowering, line.condition), out.label()]
    sayLabel(lowering, line)
    out.emit({ op: 'offer', to, tags: NO_TAGS, captures: [], choice: constant(key), node: id, label: text })
    out.mark(skip)
    return to
  })
  lowering.at(statement.site)
  const ask = (): void => out.emit({ op: 'ask', among: {} })
  if (choices.some(({ item }) => !item.line.condition)) ask()
  else {
    out.when({ kind: 'offered', among: {} }, ask)
    const severity = settings.version === 2 ? 'warning' : 'info'
    out.emit(
      { op: 'report', code: 'no-option-available', severity, message: constant(FALLS_THROUGH) },
      { op: 'jump', to: end },
    )
  }
  choices.forEach(({ item: { line, body } }, index) => {
    lowering.at(line.site)
    out.mark(replies[index])
    out.emit({ op: 'withdraw', among: {} }, { op: 'enter', node: here.id, quiet: true })
    formulas.markPlayed(listed(line.condition))
    lowerBody(lowering, body)
    out.emit({ op: 'jump', to: end })
  })
  out.mark(end)
}

function asMember(lowering: Lowering, { line, body }: Item): Member {
  const play = (): void => {
    sayLine(lowering, line)
    lowerBody(lowering, body)
  }
  return { site: line.site, conditions: listed(line.condition), play }
}
