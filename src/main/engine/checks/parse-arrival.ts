import type { VariableTest } from '#shared/model/kinds/story/variables'
import type { AskableNames } from '../story/questions/names'
import type { Check, Goal } from './check'
import { parseGoal } from './parse-goal'
import type { Phrase } from './phrase'

type Parsed = Pick<Check, 'subject' | 'goal'>

const SIGNS: Record<string, VariableTest['op']> = {
  '>=': '>=',
  '≥': '>=',
  '<=': '<=',
  '≤': '<=',
  '==': '==',
  '!=': '!=',
  '≠': '!=',
  '=': '==',
  '>': '>',
  '<': '<',
}
const COMPARISON = new RegExp(`^(.+?)(${Object.keys(SIGNS).join('|')})(.*)$`)
const TEST_HINT = 'Write, for example, "love >= 4 and met == true".'

/** The checks on how a player can arrive at a node. Undefined if the sentence is not one. */
export function parseArrivalCheck(sentence: Phrase, names: () => AskableNames): Parsed | undefined {
  // An ending's or an act's name may hold any words.
  if (sentence.match(/^(?:the\s+)?(?:odds|chance|share|tension|peak)\s+of\s.*\s(?:is|are)\s/))
    return undefined

  const [target, not, tests] =
    sentence.match(/^(.+)\scan(not|'t|\s+not|\s+never)?\s+be\s+reached(?:\s+with\s(.+?))?\.?$/) ?? []
  if (target) {
    const node = target.oneOf(names().nodes, 'node')
    const question = { node, ...(tests ? parseTests(tests, names()) : { tests: [] }) }
    const times = not ? 0 : 1
    return { subject: { kind: 'arrival', question }, goal: { low: times, high: times } }
  }

  const [name, range, place] = sentence.match(/^(.+?)\s(?:is|are)\s+(\S.*?)\sat\s(.+?)\.?$/) ?? []
  if (!name || !range || !place) return undefined
  const variable = variableNamed(name, names())
  const goal = parseGoal(range, {})
  const question = { node: place.oneOf(names().nodes, 'node'), tests: testsOf(variable, goal), negated: true }
  return { subject: { kind: 'range', variable, question }, goal }
}

/** In Twine, `gold` finds `$gold`. */
function variableNamed(name: Phrase, { variables }: AskableNames): string {
  const found = name.find(variables) ?? variables.find((each) => each === `$${name.text}`)
  const variable = found ?? name.oneOf(variables, 'variable')
  if (variables.indexOf(variable) !== variables.lastIndexOf(variable))
    name.refuse(`Several variables are called "${variable}".`, 'Give them different names.')
  return variable
}

function testsOf(variable: string, { low, high, excludesEnds }: Goal): VariableTest[] {
  const ends: VariableTest[] = [
    { variable, op: excludesEnds ? '>' : '>=', value: low },
    { variable, op: excludesEnds ? '<' : '<=', value: high },
  ]
  return ends.filter(({ value }) => Number.isFinite(value))
}

function parseTests(phrase: Phrase, names: AskableNames): { tests: VariableTest[]; any?: true } {
  const tests: VariableTest[] = []
  const joins = new Set<string>()
  for (let rest: Phrase | undefined = phrase; rest;) {
    const [first = rest, join, others]: (Phrase | undefined)[] =
      rest.match(/^((?:[^"]|"[^"]*")+?)\s(and|or)\s(.+)$/) ?? []
    if (join && joins.add(join.text.toLowerCase()).size > 1)
      join.refuse('A check cannot mix "and" with "or".', 'Write a check for each case.')
    tests.push(parseTest(first, names))
    rest = others
  }
  return { tests, ...(joins.has('or') && { any: true }) }
}

function parseTest(test: Phrase, names: AskableNames): VariableTest {
  const [name, sign, value] = test.match(COMPARISON) ?? []
  if (!name || !sign || !value?.text || value.match(/^[=<>]/))
    return test.refuse(`"${test.text}" is not a comparison of a variable with a value.`, TEST_HINT)
  const [variable, op, wanted] = [variableNamed(name, names), SIGNS[sign.text]!, valueOf(value)]
  if (typeof wanted !== 'number' && op !== '==' && op !== '!=')
    value.refuse(`Only a number can follow ${sign.text}.`, TEST_HINT)
  if (
    value.text === value.unquoted &&
    names.variables.some((each) => [value.text, `$${value.text}`].includes(each))
  )
    value.refuse('A check cannot compare two variables.', 'If you mean a text, put it in quotes.')
  return { variable, op, value: wanted }
}

function valueOf({ text, unquoted }: Phrase): VariableTest['value'] {
  if (text === 'true' || text === 'false') return text === 'true'
  return Number.isFinite(Number(text)) ? Number(text) : unquoted
}
