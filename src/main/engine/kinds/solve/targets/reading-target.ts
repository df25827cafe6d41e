import type { Estimate } from '#shared/model/estimate'
import { within, type Check, type ReadingSubject } from '../../../checks/check'
import { isOpen } from '../../../checks/judge-reading'
import type { Game } from '../../../game/game'
import type { Measurement } from '../../../game/measure-points'
import { findReading } from '../../../game/resolve-sweep'
import { describePoint } from '../../../game/sample'
import { gaugeOf, type Assessment } from '../search/gauge'
import { pointsFor } from './places'
import { isRate, NO_VALUE, together, type Target } from './target'

export function readingTarget(game: Game, check: Check, subject: ReadingSubject): Target | undefined {
  const { goal } = check
  const reading = findReading(game, subject.reading)
  const points = pointsFor(game, subject)
  if (points.length === 0) return undefined
  const places = points.map((point) => (points.length > 1 ? describePoint(game.inputs, point) : ''))
  const figuresAt = ({ readings, isExact }: Measurement, place: string): Assessment[] => {
    const { groups = {}, ...whole } = readings.get(subject.reading)?.estimate ?? NO_VALUE
    const named: [string, Estimate][] =
      Object.keys(groups).length > 0 ? Object.entries(groups) : [['', whole]]
    return named.map(([name, estimate]) => ({
      passes: estimate.value !== null && within(estimate.value, goal) && !isOpen(estimate, goal),
      estimate,
      where: [name, place].filter(Boolean).join(', '),
      gauges: [gaugeOf('', estimate, goal, isRate(reading))],
      isExact,
    }))
  }
  return {
    ...{ check, unit: reading.info.unit, reading, points, sweeps: [] },
    assess: (measured) => together(points.flatMap((point, at) => figuresAt(measured.at(point), places[at]!))),
  }
}
