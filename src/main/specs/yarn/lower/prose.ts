import { apply, constant } from '../../../engine/story/language/assembler'
import type { Expression } from '../../../engine/story/language/program'
import type { Code, Line } from '../syntax/tree'
import { isCode } from '../syntax/walk'
import { stretchesOf } from '../wording'
import type { Lowering } from './lowering'

type Run = string | Expression

const asExpression = (run: Run): Expression => (typeof run === 'string' ? constant(run) : run)

export function sayLine(lowering: Lowering, line: Line): void {
  for (const value of [...runsOf(lowering, line), '\n'].map(asExpression))
    lowering.out.emit({ op: 'say', value })
}

/** Gives the offer that follows the text that its expressions come to. */
export function sayLabel(lowering: Lowering, line: Line): void {
  const runs = runsOf(lowering, line)
  if (runs.every((run) => typeof run === 'string')) return
  const args = runs.map(asExpression)
  lowering.out.emit({
    op: 'say',
    value: { kind: 'call', name: 'join', args },
    apart: true,
    words: 0,
    isLabel: true,
  })
}

/** What the player reads. Texts that only markers part are one run. */
function runsOf({ formulas }: Lowering, line: Line): Run[] {
  const runs: Run[] = []
  const lower = (part: string | Code): Expression =>
    isCode(part) ? formulas.lower(part.formula) : constant(part)
  const show = (value: Expression, parts: readonly (string | Code)[]): void => {
    const mayBeUnknown = formulas.mayBeUnknown(parts.filter(isCode).map(({ formula }) => formula))
    runs.push(mayBeUnknown ? apply('shown', value) : value)
  }
  for (const { role, parts } of stretchesOf(line).stretches) {
    if (role === 'hidden') for (const { formula } of parts.filter(isCode)) formulas.discard(formula)
    else if (role === 'choice') show({ kind: 'call', name: 'chooseText', args: parts.map(lower) }, parts)
    else {
      for (const part of parts) {
        if (isCode(part)) show(lower(part), [part])
        else runs.push(typeof runs.at(-1) === 'string' ? (runs.pop() as string) + part : part)
      }
    }
  }
  return runs
}
