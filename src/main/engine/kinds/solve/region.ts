import type { PassingRegion } from '#shared/model/kinds/solve/types'
import { sumOf } from '../../statistics/chances'
import { playedTrials, type Search } from './find-setting'
import { depthOf, type Assessment, type Gauge } from './search/gauge'
import { Planes } from './search/planes'
import type { Box, Spot } from './search/space'

const MOST_CELLS_A_SIDE = 61
/** A wide view is padded by a share of the move or of the range, and a close one by so many cells of the wide one. */
const PADDING = { ofTheMove: 0.3, ofTheRange: 0.12, rungs: 3, cells: 6 }
const SLOPE_SPACING = 0.03
const MOST_ZOOMED_SHARE = 2 / 3
/** So many cells are played for each line of the frame, in each round of checking. */
const CELLS_A_LINE = 3

type Cell = readonly [column: number, row: number]

/**
 * Where the checks pass around the answer. A coarse frame of cells is played, and the gauges are fitted
 * between them. Then the cells that seem to pass, and those beside them, are played too, from the answer outward.
 */
export async function mapRegion(search: Search, answer: Spot): Promise<PassingRegion> {
  const { referee, space, seeds, framing, effort } = search
  const { lines, rounds } = effort
  referee.begin('Mapping the region', lines * (lines + CELLS_A_LINE * rounds))
  const [xs, ys] = (await viewOf(search, answer)).map((ends, axis) => rungsIn(ends, answer[axis]!)) as [
    number[],
    number[],
  ]
  const [columns, rows] = [frameOf(xs.length, lines), frameOf(ys.length, lines)]
  const cells = ys.flatMap((_, row) => xs.map((_, column): Cell => [column, row]))
  const spotOf = ([column, row]: Cell): Spot => [xs[column]!, ys[row]!]
  const known = new Map<string, Assessment[] | null>()
  const play = async (spots: Spot[]): Promise<void> => {
    const outcomes = await referee.on(seeds)(spots)
    spots.forEach((spot, at) => known.set(String(spot), outcomes[at]!))
  }
  const playedAt = (cell: Cell): Assessment[] | null | undefined => known.get(String(spotOf(cell)))

  const frame = rows.flatMap((row) => columns.map((column) => spotOf([column, row])))
  const framed = await referee.on(framing)(frame)
  await play(referee.playedOn(seeds))
  const fitted = ys.map((_, row) =>
    xs.map((_, column) =>
      fit(
        sharesOf(row, rows).flatMap(([y, ofRow]) =>
          sharesOf(column, columns).map(([x, ofColumn]) => ({
            checks: framed[rows.indexOf(y) * columns.length + columns.indexOf(x)]!,
            share: ofRow * ofColumn,
          })),
        ),
      ),
    ),
  )
  const missesAt = (cell: Cell): number[] | null => {
    const checks = playedAt(cell)
    if (checks === undefined) return fitted[cell[1]]?.[cell[0]] ?? null
    return checks && checks.flatMap(({ passes }, at) => (passes ? [] : at))
  }

  const isByAPass = ([x, y]: Cell): boolean =>
    (
      [
        [x, y],
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ] as const
    ).some((cell) => missesAt(cell)?.length === 0)
  const remoteness = ([x, y]: Cell): number =>
    Math.abs(x - xs.indexOf(answer[0]!)) + Math.abs(y - ys.indexOf(answer[1]!))
  for (let round = 0; round < rounds; round++) {
    const doubtful = cells.filter((cell) => playedAt(cell) === undefined && isByAPass(cell))
    doubtful.sort((a, b) => remoteness(a) - remoteness(b))
    await play(doubtful.slice(0, CELLS_A_LINE * lines).map(spotOf))
  }
  const each = <T>(of: (cell: Cell) => T): T[][] =>
    ys.map((_, row) => xs.map((_, column) => of([column, row])))
  return {
    x: xs.map((rung) => space.ladders[0]!.valueAt(rung)),
    y: ys.map((rung) => space.ladders[1]!.valueAt(rung)),
    misses: each(missesAt),
    played: each((cell) => playedAt(cell) !== undefined),
  }
}

/** Takes in the file's setting and the answer, unless the region would then be too small to see. */
async function viewOf(search: Search, answer: Spot): Promise<Box> {
  const { ladders } = search.space
  const around = (axis: number, rungs: number[], padding: (span: number) => number): Box[number] => {
    const [first, last] = [Math.min(...rungs), Math.max(...rungs)]
    const reach = Math.max(PADDING.rungs, padding(last - first))
    return [ladders[axis]!.clamp(first - reach), ladders[axis]!.clamp(last + reach)]
  }
  const wide = ladders.map(({ home, top }, axis) =>
    around(axis, [home, answer[axis]!], (move) =>
      Math.max(PADDING.ofTheMove * move, PADDING.ofTheRange * top),
    ),
  )
  const trials = await playedTrials(search)
  const centre = await trials.playOne(answer)
  if (!centre.passes) return wide

  const planes = await Planes.around(trials, centre, SLOPE_SPACING)
  const [xs, ys] = wide.map((ends, axis) => rungsIn(ends, answer[axis]!)) as [number[], number[]]
  const likely = xs.flatMap((x) => ys.map((y) => [x, y])).filter((spot) => planes.mayPass(centre, spot))
  const close = wide.map(([lowest, highest], axis) => {
    const stride = (highest - lowest) / MOST_CELLS_A_SIDE
    return around(
      axis,
      [answer, ...likely].map((spot) => spot[axis]!),
      (span) => span + PADDING.cells * stride,
    )
  })
  const widthOf = ([lowest, highest]: Box[number]): number => highest - lowest
  return close.every((ends, axis) => widthOf(ends) < MOST_ZOOMED_SHARE * widthOf(wide[axis]!)) ? close : wide
}

/** Evenly spaced, with the answer among them. */
function rungsIn([lowest, highest]: Box[number], answer: number): number[] {
  const stride = Math.ceil((highest - lowest + 1) / MOST_CELLS_A_SIDE)
  const start = answer - stride * Math.floor((answer - lowest) / stride)
  return Array.from({ length: Math.floor((highest - start) / stride) + 1 }, (_, at) => start + at * stride)
}

function frameOf(cells: number, lines: number): number[] {
  return [...new Set(Array.from({ length: lines }, (_, at) => Math.round((at * (cells - 1)) / (lines - 1))))]
}

/** The lines of the frame on either side of a cell, each with its share in what is fitted there. */
function sharesOf(cell: number, frame: number[]): [line: number, share: number][] {
  if (frame.includes(cell)) return [[cell, 1]]
  const [before, after] = [frame.findLast((line) => line < cell)!, frame.find((line) => line > cell)!]
  const share = (cell - before) / (after - before)
  return [
    [before, 1 - share],
    [after, share],
  ]
}

/** The checks that are missed between some played cells. Null if the game failed at one of them. */
function fit(corners: { checks: Assessment[] | null; share: number }[]): number[] | null {
  if (corners.some(({ checks }) => !checks)) return null
  return corners[0]!.checks!.flatMap(({ gauges }, check) => {
    const isMet = (gauge: Gauge): boolean => {
      const values = corners.map(({ checks, share }) => {
        const there = checks![check]!.gauges.find(({ key }) => key === gauge.key)
        return share * (there?.value ?? NaN)
      })
      return depthOf({ ...gauge, value: sumOf(values) }) >= 0
    }
    const verdicts = corners.map(({ checks }) => checks![check]!.passes)
    return verdicts.every(Boolean) || (gauges.length > 0 && gauges.every(isMet)) ? [] : check
  })
}
