import type { Estimate } from '#shared/model/estimate'
import type { Figure } from '#shared/model/figure'
import { headlineOf } from '#shared/model/game/result'
import type { Matchups } from '#shared/model/kinds/phase-map/matchups'
import type { PhaseMapResult } from '#shared/model/kinds/phase-map/types'
import { hasInterval, type Unit } from '#shared/model/quantity'
import { own } from '#shared/model/records'

/** More lines than this could not be told apart on a timeline. */
const MOST_FEATURED_PICKS = 8

export function mapFigures(result: PhaseMapResult): Figure[] {
  return result.matchups ? matchupFigures(result.matchups) : extremeFigures(result)
}

function matchupFigures({ firstSeat, picks, equilibrium }: Matchups): Figure[] {
  const featured = picks.length <= MOST_FEATURED_PICKS && { featured: true as const }
  return [
    {
      key: 'first-seat',
      label: 'Wins of the first seat',
      group: 'Matchups',
      ...sizeOf(firstSeat),
      featured: true,
    },
    ...picks.map(({ name, rate }) => ({
      key: `pick/${name}`,
      label: `Wins of ${name}`,
      group: 'Matchups',
      ...sizeOf(rate),
      ...featured,
    })),
    ...picks.map(({ name, shareRange, rate }) => ({
      key: `share/${name}`,
      label: `Share of ${name} in the best mix`,
      group: 'Best mix',
      ...sizeOf({ value: own(equilibrium, name)!, ...shareRange, plays: rate.plays }, 'fraction'),
    })),
  ]
}

function extremeFigures(result: PhaseMapResult): Figure[] {
  const { name, unit } = headlineOf(result)
  const known = result.rows.flatMap(({ estimates }) => estimates[name]!).filter(({ value }) => value !== null)
  const rising = known.sort((a, b) => a.value! - b.value!)
  const figure = (end: string, estimate: Estimate): Figure => ({
    key: `map/${end.toLowerCase()}/${name}`,
    label: `${end} ${name} on the map`,
    group: 'Map',
    ...sizeOf(estimate, unit),
    featured: true,
  })
  return rising.length === 0 ? [] : [figure('Lowest', rising[0]!), figure('Highest', rising.at(-1)!)]
}

function sizeOf(
  estimate: Estimate,
  unit: Unit = 'permille',
): Pick<Figure, 'unit' | 'value' | 'plays' | 'range'> {
  const range = hasInterval(estimate) && { range: { low: estimate.low, high: estimate.high } }
  return { unit, value: estimate.value, plays: estimate.plays, ...range }
}
