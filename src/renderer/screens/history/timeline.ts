import type { Figure } from '#shared/model/figure'
import type { HistoryPoint } from '#shared/model/library'
import { heldValuesOf } from '#shared/model/overrides'
import { formatQuantity } from '#shared/model/quantity'
import { count } from '#shared/model/words'
import type { LineChart } from '#shared/presentation/charts/chart'
import { contrastFigures, figureText, rangeText } from '#shared/presentation/compare/format-figure'
import { overridesSentence, withOverrides } from '#shared/presentation/overrides'
import { rateScale } from './rate-scale'

const MOST_CHANGES_READ_OUT = 5

/** Every figure that any version has, as the newest of them names it. */
export function figuresIn(points: HistoryPoint[]): Figure[] {
  const byKey = new Map<string, Figure>()
  for (const figure of points.toReversed().flatMap(({ figures }) => figures))
    if (!byKey.has(figure.key)) byKey.set(figure.key, figure)
  return [...byKey.values()]
}

const figureAt = ({ figures }: HistoryPoint, key: string): Figure | undefined =>
  figures.find((figure) => figure.key === key)

/** A figure that was measured with held values is not the version's own. */
function nameOf({ version, run }: HistoryPoint): string {
  return `v${version.number}${withOverrides(heldValuesOf(run.overrides))}`
}

function failedChecks({ checks }: HistoryPoint): string[] {
  return checks.flatMap(({ status, text }) => (status === 'fail' ? [`Fails: ${text}`] : []))
}

function notesOf(point: HistoryPoint): string[] {
  const { changes, version, run } = point
  const left = changes.length - MOST_CHANGES_READ_OUT
  return [
    ...[version.label, overridesSentence(run.overrides)].filter(Boolean),
    ...changes.slice(0, MOST_CHANGES_READ_OUT),
    ...(left > 0 ? [`and ${count(left, 'more change')}`] : []),
    ...failedChecks(point),
  ]
}

/** Only the version on disk is "now". */
export function timelineChart(
  points: HistoryPoint[],
  { key, label, unit }: Figure,
  onDiskId?: number,
): LineChart {
  const figures = points.map((point) => figureAt(point, key))
  const y = figures.map((figure) => figure?.value ?? null)
  const shown = figures.map((figure) => (figure ? figureText(figure) : 'none'))
  const ranges = figures.map((figure) => figure && rangeText(figure))
  const texts = shown.map((text, at) => (ranges[at] ? `${text} (${ranges[at]})` : text))
  const tones = points.map((point) => (failedChecks(point).length > 0 ? ('bad' as const) : undefined))
  const band = {
    low: figures.map((figure) => figure?.range?.low ?? null),
    high: figures.map((figure) => figure?.range?.high ?? null),
  }
  const now = points.findIndex(({ version }) => version.id === onDiskId)
  const readOut = (at: number): string => `${shown.at(at)}, in ${nameOf(points.at(at)!)}`
  return {
    kind: 'line',
    name: `history-${key.replace(/[^\p{L}\p{N}]+/gu, '-')}`,
    title: label,
    subtitle: now < 0 ? `Newest: ${readOut(-1)}` : `Now ${readOut(now)}`,
    description: `From ${shown[0] ?? 'none'} to ${shown.at(-1) ?? 'none'} over ${count(points.length, 'version')}.`,
    height: 220,
    x: { label: '', categories: points.map(({ version }) => `v${version.number}`) },
    y: {
      label: '',
      format: (value) => formatQuantity({ value, unit }),
      tight: true,
      fractional: !y.every((value) => Number.isInteger(value ?? 0)),
      ...rateScale(unit, [...y, ...band.low, ...band.high]),
    },
    rules: now >= 0 && now < points.length - 1 ? [{ axis: 'x', at: now, label: 'Now' }] : [],
    series: [{ label, tone: 0, x: [...points.keys()], y, bands: [band], texts, tones }],
    legend: tones.includes('bad') ? [{ label: 'A check fails', tone: 'bad', look: 'box' }] : [],
    notesAt: (index) => notesOf(points[index]!),
  }
}

/** For a story's odds, which may come from a sample. A game's plays are paired, and that can tell more than their intervals. */
function mayBeChance(first: Figure, last: Figure): boolean {
  const [one, other] = [first, last].map(({ range, value }) => range ?? { low: value!, high: value! })
  const isSampled = first.unit === 'ppm' && (first.range ?? last.range) !== undefined
  return isSampled && one!.low <= other!.high && other!.low <= one!.high
}

export function historySentence(points: HistoryPoint[], figure: Figure | undefined): string {
  const known = points.flatMap((point) => {
    const found = figure && figureAt(point, figure.key)
    return found && found.value !== null ? [{ ...found, version: nameOf(point) }] : []
  })
  const [first, last] = [known[0], known.at(-1)]
  if (points.length === 1) return 'There is one version so far.'
  if (!figure || !first || !last || first === last) return `There are ${count(points.length, 'version')}.`
  const { label } = figure
  const [from, to] = contrastFigures(first, last)
  if (known.every(({ value }) => value === first.value))
    return `${label} stayed at ${from} from ${first.version} to ${last.version}.`
  if (mayBeChance(first, last))
    return `${label} showed no clear change from ${first.version} (${from}) to ${last.version} (${to}).`
  if (first.value === last.value) return `${label} came back to ${to}, as in ${first.version}.`
  return `${label} went from ${from} in ${first.version} to ${to} in ${last.version}.`
}
