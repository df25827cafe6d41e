import type { Finding } from '#shared/model/finding'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { NumberOperator } from '../language/library'
import type { Expression } from '../language/program'
import { operandsOf } from '../language/walk'
import { quoteTest } from '../lines/quote'

const TESTS: ReadonlySet<NumberOperator | undefined> = new Set([
  '<',
  '<=',
  '>',
  '>=',
  '==',
  '!=',
  '!',
  '&&',
  '||',
] as const)

/** After "Has the key:" or "rich =", true or false is what the writer wants to see. */
const CAPTION = /[:=：][\s*_'"]*$/

/** The places where the player is shown the outcome of a test, as in Ink's `{coins == 3}` without its colon. */
export function printedConditions(analysed: AnalysedProgram): Finding[] {
  const { program, facts, library, slice } = analysed
  const { code, places } = program

  // "and" and "or" give one of their sides, as in `$name or "stranger"`.
  const isTest = (value: Expression): boolean =>
    value.kind === 'and' || value.kind === 'or'
      ? operandsOf(value).every(isTest)
      : TESTS.has(facts.operatorOf(value)) ||
        (value.kind === 'call' && facts.functionNamed(value.name).isTest === true)

  function hasCaption(address: number): boolean {
    for (let at = address - 1; at >= 0 && places[at]!.line === places[address]!.line; at--) {
      const earlier = code[at]!
      if (earlier.op === 'say')
        return CAPTION.test(library.print(facts.fixedValueOf(earlier.value)?.value ?? ''))
    }
    return false
  }

  const findings = new Map<string, Finding>()
  code.forEach((instruction, address) => {
    if (instruction.op !== 'say' || slice.inKeptText.has(address)) return
    if (!isTest(instruction.value) || hasCaption(address)) return
    const place = places[address]!
    const test = quoteTest(analysed, instruction.value, true)
    findings.set(JSON.stringify([place.file, place.line ?? place.node, test]), {
      code: 'condition-printed',
      severity: 'warning',
      message: `The player reads "true" or "false" here: ${test ?? 'a condition'} is printed, and decides nothing. To show text only when it holds, put that text inside the condition.`,
      ...place,
    })
  })
  return [...findings.values()]
}
