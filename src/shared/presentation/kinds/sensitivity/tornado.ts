import { isReal, type Effect } from '#shared/model/game/effect'
import type { Notation } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import type { Influence, Nudge, SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import { formatQuantity, type Unit } from '#shared/model/quantity'
import { horizontalAxis, verticalAxis } from '../../charts/axes'
import type { CustomChart, LegendEntry, Stop, ValueAxis } from '../../charts/chart'
import { drawing, label, rectangle, stroke, type Box, type Shape } from '../../charts/drawing'
import { extremesOf } from '../../charts/scale'
import { colourOf, type ChartTheme, type Tone } from '../../charts/theme'
import { changeLabel, changeTicks } from '../../game/change-format'

const MOST_ROWS = 20
const ROW_HEIGHT = 28
const BAR_HEIGHT = 18
const RIGHT_MARGIN = 24
/** The share of the axis that is added at each end, as room for labels. */
const MARGIN = 0.18
const LOOKS = {
  down: { label: 'Nudged down', tone: 1 },
  up: { label: 'Nudged up', tone: 0 },
  other: { label: 'Another option', tone: 2 },
  noise: { label: 'Cannot be told from noise', tone: 'muted' },
} satisfies Record<string, LegendEntry>

type Bar = Nudge & { effect: Effect }
type Row = Influence & { notation: Notation }

/** Undefined if no nudge changed anything. */
export function tornadoChart(result: SensitivityResult): CustomChart | undefined {
  const { influences, readingInfo, estimate } = result
  const { unit } = readingInfo
  const moving = influences.filter(({ verdict }) => verdict === 'real' || verdict === 'noise')
  const rows = moving.slice(0, MOST_ROWS).map((row) => ({ ...row, notation: notationIn(result, row.name) }))
  if (rows.length === 0) return undefined
  const bars = rows.flatMap(barsOf)
  const [least, most] = extremesOf([0, ...bars.flatMap(reachOf)])
  const margin = MARGIN * (most - least || 1)
  const changeAxis: ValueAxis = {
    label: changeLabel(readingInfo.name, unit),
    format: changeTicks(unit),
    fractional: true,
    min: least - margin,
    max: most + margin,
  }
  const laneOf = (box: Box, row: number): Box => ({
    ...box,
    y: box.y + (row * box.height) / rows.length,
    height: box.height / rows.length,
  })
  const shown = moving.length > rows.length ? ` The first ${rows.length} of ${moving.length} are drawn.` : ''
  return {
    kind: 'custom',
    name: 'sensitivity',
    title: `What moves ${readingInfo.name} from ${formatQuantity({ ...estimate, unit })}`,
    subtitle: `Beside each bar is the value tried. The thin line is its interval.${shown}`,
    description: `A tornado chart, led by ${rows[0]!.name}.`,
    height: 56 + ROW_HEIGHT * rows.length,
    legend: Object.values(LOOKS)
      .filter((look) => bars.some((bar) => lookOf(bar) === look))
      .map((look) => ({ ...look, look: 'box' })),
    stops: rows.map((row, y) => stopOf(row, y, unit)),
    option(theme) {
      const x = horizontalAxis(changeAxis, theme, true)
      const y = verticalAxis({ label: '', categories: rows.map(({ name }) => name) }, theme)
      return {
        grid: { left: 8, right: RIGHT_MARGIN, top: 6, bottom: 44, outerBoundsMode: 'auto' },
        xAxis: { ...x, axisLabel: { ...x.axisLabel, showMinLabel: false, showMaxLabel: false } } as typeof x,
        yAxis: {
          ...y,
          axisLine: { show: false },
          axisLabel: { ...y.axisLabel, color: theme.ink, interval: 0 },
        } as typeof y,
        series: [
          drawing((box, xOf) => [
            ...rows.flatMap((row, at) => rowShapes(row, laneOf(box, at), xOf, theme)),
            stroke(`M${xOf(0)} ${box.y}v${box.height}`, theme.muted, 1),
          ]),
        ],
      }
    },
  }
}

/** "+12.3 (+10.1 to +14.5)" */
export function describeEffect(effect: Effect | null, unit: Unit): string {
  if (!effect) return 'cannot be played'
  if (effect.verdict === 'none') return 'no effect'
  return formatQuantity({ ...effect.estimate, unit }, { change: 'signed', show: 'both', bare: true })
}

/** The ends of a bar's thin line. */
function reachOf({ effect: { estimate } }: Bar): [low: number, high: number] {
  return [estimate.low ?? estimate.value!, estimate.high ?? estimate.value!]
}

function barsOf({ nudges }: Influence): Bar[] {
  return nudges.filter((nudge): nudge is Bar => nudge.effect !== null && nudge.effect.verdict !== 'none')
}

function lookOf({ direction, effect }: Nudge): { label: string; tone: Tone } {
  return LOOKS[effect && isReal(effect) ? direction : 'noise']
}

function stopOf({ name, value, nudges, verdict, notation }: Row, y: number, unit: Unit): Stop {
  return {
    y,
    title: `${name} = ${knobText(value, notation)}`,
    rows: nudges.map((nudge) => ({
      label: `to ${knobText(nudge.value, notation)}`,
      tone: lookOf(nudge).tone,
      text: describeEffect(nudge.effect, unit),
    })),
    notes: verdict === 'noise' ? ['Cannot be told from noise.'] : [],
  }
}

/** Bars that point the same way share the row's height. */
function rowShapes(row: Row, lane: Box, xOf: (change: number) => number, theme: ChartTheme): Shape[] {
  const bars = barsOf(row)
  const middle = lane.y + lane.height / 2
  return [true, false].flatMap((rightwards) => {
    const side = bars.filter(({ effect }) => effect.estimate.value! >= 0 === rightwards)
    if (side.length === 0) return []
    const height = BAR_HEIGHT / side.length
    const marks = side.flatMap((bar, at) => {
      const { estimate, verdict } = bar.effect
      const [change, low, high] = [estimate.value!, ...reachOf(bar)]
      const y = middle - BAR_HEIGHT / 2 + at * height
      const box = { x: xOf(Math.min(0, change)), y, width: Math.abs(xOf(change) - xOf(0)), height }
      return [
        rectangle(box, colourOf(lookOf(bar).tone, theme), verdict === 'noise' ? 0.4 : 0.9),
        stroke(`M${xOf(low)} ${y + height / 2}H${xOf(high)}`, theme.ink, 1.25),
      ]
    })
    const ends = bars.flatMap((bar) => [0, ...reachOf(bar)].map(xOf))
    const x = rightwards ? Math.max(...ends) + 6 : Math.min(...ends) - 6
    const room = rightwards ? lane.x + lane.width + RIGHT_MARGIN - x : x - lane.x
    const values = side.map(({ value }) => knobText(value, row.notation)).join(', ')
    return [...marks, label(`to ${values}`, x, middle, rightwards ? 'left' : 'right', theme.muted, { room })]
  })
}
