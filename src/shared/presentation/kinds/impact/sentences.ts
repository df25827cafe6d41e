import { isReal } from '#shared/model/game/effect'
import { estimateOfChange, type ImpactResult, type RowImpact } from '#shared/model/kinds/impact/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import { describeSize } from '../../game/change-format'
import { coverageOf, positionNote, subjectOf } from '../../game/wording'

const MOST_ROWS_TOLD = 4

type Impact = Measured<'impact'>

export function impactSentence({ settings, result }: Impact): string {
  const { rows, readingInfo, seedCount } = result
  const { inner, verb } = subjectOf(readingInfo.name)
  const top = rows.find(isReal)
  if (top) {
    const move = verb(top.verdict === 'higher' ? 'rise' : 'fall')
    return `${top.id} matters most: without it, ${inner} ${move} by ${describeSize(estimateOfChange(top), readingInfo.unit)}.`
  }
  const measured = rows.filter(({ change }) => change !== null)
  if (measured.length === 0) return `No row of ${settings.table} can be left out.`
  const subject = `No row of ${settings.table}${measured.length < rows.length ? ' that can be left out' : ''}`
  return measured.every(({ verdict }) => verdict === 'none')
    ? `${subject} changes ${inner} on any seed.`
    : `${subject} moves ${inner} by more than noise, over ${count(seedCount, 'seed')}.`
}

export function impactDetails({ settings: { table }, result }: Impact): string[] {
  const { rows, readingInfo, estimate, seedCount, dependsOnOrder } = result
  const { name, unit } = readingInfo
  const about = (verdict: RowImpact['verdict'], tell: (names: string) => string): string[] => {
    const found = rows.filter((row) => row.verdict === verdict)
    return found.length > 0 ? [tell(idsOf(found))] : []
  }
  const level = formatQuantity({ ...estimate, unit }, { inSentence: true })
  return [
    ...runnersUp(result),
    `With every row, ${name} is ${level}, over ${coverageOf([estimate], seedCount) ?? count(seedCount, 'seed')}.`,
    ...positionNote(rows.map(({ id }) => id)),
    ...about('needed', (names) => `The game cannot do without ${names}.`),
    ...about('unmeasured', (names) => `${name} has no value without ${names}.`),
    ...(dependsOnOrder
      ? [
          `The order of ${table} matters too, so each effect includes that of the later rows moving up a place.`,
        ]
      : []),
  ]
}

/** The rows that may matter as much as the first, and the largest effect the other way. */
function runnersUp({ rows, readingInfo }: ImpactResult): string[] {
  const [top, ...others] = rows.filter(isReal)
  if (!top) return []
  const reach = ({ low, high }: RowImpact): number[] => [Math.abs(low ?? 0), Math.abs(high ?? Infinity)]
  const rivals = others.filter((other) => Math.max(...reach(other)) >= Math.min(...reach(top)))
  const opposite = others.find(({ verdict }) => verdict !== top.verdict)
  const { inner, verb } = subjectOf(readingInfo.name)
  return [
    rivals.length > 0 && `${idsOf(rivals)} may matter as much.`,
    opposite &&
      `Without ${opposite.id}, ${inner} ${verb(opposite.verdict === 'higher' ? 'rise' : 'fall')} by ${describeSize(estimateOfChange(opposite), readingInfo.unit)}.`,
  ].filter((sentence) => typeof sentence === 'string')
}

/** Empty if no output lists rows. */
export function correlationCaveat({ listedIn, readingInfo }: ImpactResult): string[] {
  if (listedIn === null) return []
  return [
    `"Turns up" and "${readingInfo.name} when it does" come from the output "${listedIn}", and are correlation: a row that only turns up in plays that go well looks strong there, even if it does nothing.`,
  ]
}

export function idsOf(rows: readonly Pick<RowImpact, 'id'>[]): string {
  return listOf(
    rows.map(({ id }) => id),
    MOST_ROWS_TOLD,
  )
}
