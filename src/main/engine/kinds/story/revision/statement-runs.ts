import { diffArrays } from 'diff'
import type { Statement } from './draft'

/** Past this many edits, the whole part is taken as rewritten. */
const MOST_EDITS = 2000

/** A stretch of both sides. */
export interface Gap {
  before: Statement[]
  after: Statement[]
}

/** A stretch that differs, and the statements that are the same from there to the next. */
interface Run {
  gap: Gap
  same: Gap
}

export function runsOf(before: Statement[], after: Statement[], meanings: Map<Statement, string>): Run[] {
  const none = (): Gap => ({ before: [], after: [] })
  const [was, is] = [before, after].map((side) => side.map((each) => meanings.get(each)!))
  const steps = diffArrays(was!, is!, { maxEditLength: MOST_EDITS })
  if (!steps) return [{ gap: { before, after }, same: none() }]
  const runs = [{ gap: none(), same: none() }]
  let [beforeAt, afterAt] = [0, 0]
  for (const { added, removed, count } of steps) {
    const run = runs.at(-1)!
    const target = added || removed ? run.gap : run.same
    if (!added) target.before = before.slice(beforeAt, (beforeAt += count))
    if (!removed) target.after = after.slice(afterAt, (afterAt += count))
    if (target === run.same) runs.push({ gap: none(), same: none() })
  }
  return closeUp(runs, meanings)
}

/** Among lines that repeat, a diff may keep one from the middle of what was cut, which makes two edits of one. */
function closeUp(runs: Run[], meanings: Map<Statement, string>): Run[] {
  const closed: Run[] = []
  for (const run of runs) {
    const last = closed.at(-1)
    const [side, other] =
      run.gap.before.length > 0 ? (['before', 'after'] as const) : (['after', 'before'] as const)
    const span = [...(last?.same[side] ?? []), ...run.gap[side]]
    const [cut, left] = [span.slice(0, run.gap[side].length), span.slice(run.gap[side].length)]
    const canSlide =
      last !== undefined &&
      last.gap[side].length > 0 &&
      run.gap[other].length === 0 &&
      left.every((each, at) => meanings.get(each) === meanings.get(last.same[side][at]!))
    if (!canSlide) {
      closed.push(run)
      continue
    }
    last.gap[side] = [...last.gap[side], ...cut]
    last.same[side] = [...left, ...run.same[side]]
    last.same[other] = [...last.same[other], ...run.same[other]]
  }
  return closed
}

/** Putting a test round something that was already there is one edit, though it takes two insertions. */
export function groupByBlock(runs: Run[]): Run[][] {
  const depthOf = (statements: Statement[]): number =>
    statements.filter(({ opens }) => opens).length - statements.filter(({ kind }) => kind === 'close').length
  const groups: Run[][] = []
  let [open, depth]: [Run[], number] = [[], 0]
  for (const run of runs) {
    open.push(run)
    depth += depthOf(run.gap.after) - depthOf(run.gap.before)
    if (depth !== 0) continue
    groups.push(open)
    open = []
  }
  return [...groups, ...open.map((run) => [run])]
}
