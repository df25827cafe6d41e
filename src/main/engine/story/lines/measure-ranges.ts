import { entryOf } from '#shared/model/collections'
import type { OutlineNode } from '#shared/model/kinds/story/outline'
import type { ValueRange, VariableRanges } from '#shared/model/kinds/story/variables'
import { finiteOrNull } from '#shared/model/records'
import { rangeOf } from '../proof/possible'
import type { Survey } from './survey'

export function measureRanges({ found, proof }: Survey, nodes: readonly OutlineNode[]): VariableRanges {
  const ranges: ValueRange[] = []
  const numbers = new Map<string, number>()
  const variables = found.named.flatMap((declared, variable) => {
    if (found.player.machine.analysed.program.variables[declared]!.isDrawnLate) return []
    const initial = found.player.machine.initial[declared]
    const byNode = nodes.map(({ id }): ValueRange | null => {
      const [least, most] = [0, 1].map((end) => finiteOrNull(found.extremes.get(id)?.[2 * variable + end]))
      const known = proof?.onArrival.get(id)
      const proved = known && rangeOf(known.get(declared))
      const seen: ValueRange['seen'] =
        typeof least === 'number' && typeof most === 'number' ? [least, most] : null
      return seen || proved
        ? { seen, proved: [finiteOrNull(proved?.least), finiteOrNull(proved?.most)] }
        : null
    })
    const changes = byNode.some(
      (range) => range && [...(range.seen ?? range.proved), ...range.proved].some((end) => end !== initial),
    )
    if (!changes) return []
    const numberOf = (range: ValueRange): number =>
      entryOf(numbers, JSON.stringify(range), () => ranges.push(range) - 1)
    return [{ variable, byNode: byNode.map((range) => range && numberOf(range)) }]
  })
  return { ranges, variables }
}
