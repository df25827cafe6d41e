import type { Estimate } from '#shared/model/estimate'
import { rankedPicks, type Matchups, type PickRecord } from '#shared/model/kinds/phase-map/matchups'
import { formatQuantity, hasInterval, type QuantityStyle } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import { listOf } from '#shared/model/words'
import { isUncertain } from '../../charts/quantities'

const MOST_NAMED = 3
const MOST_IN_MIX = 5
/** A mix is told only if no share's range is wider than this. */
const WIDEST_SURE_RANGE = 0.3

export function rateText(estimate: Estimate, style?: QuantityStyle): string {
  return formatQuantity({ ...estimate, unit: 'permille' }, { brief: true, ...style })
}

export function shareOf({ equilibrium }: Matchups, { name, shareRange, rate }: PickRecord): Estimate {
  return { value: own(equilibrium, name)!, ...shareRange, plays: rate.plays }
}

export function shareText(share: Estimate, style?: QuantityStyle): string {
  return formatQuantity({ ...share, unit: 'fraction' }, { brief: true, ...style })
}

/** "Going first wins 65%; monk beats everyone; nobody should pick rogue." `param` is the first seat's. */
export function matchupSentence(matchups: Matchups, param: string): string {
  const seat = /1|first|^a$/i.test(param) ? 'Going first' : `The first seat, ${param},`
  const worstFirst = rankedPicks(matchups).reverse()
  const dominated = worstFirst.filter(({ dominatedBy }) => dominatedBy.length > 0).map(({ name }) => name)
  const clauses = [
    `${seat} wins ${rateText(matchups.firstSeat, { coarse: true })}`,
    standingsClause(matchups),
    dominated.length > 0 && `nobody should pick ${listOf(dominated, MOST_NAMED, 'or')}`,
  ]
  return `${clauses.filter(Boolean).join('; ')}.`
}

function standingsClause(matchups: Matchups): string {
  const { picks } = matchups
  const champion = championOf(matchups)
  if (champion) return `${champion.name} beats ${picks.length > 2 ? 'everyone' : champion.beats[0]!}`
  if (picks.every(({ beats }) => beats.length === 0)) return 'no pick clearly beats another'
  const mix = mixText(matchups)
  return isMixSure(matchups) && mix ? `the best mix is ${mix}` : 'no pick clearly beats everyone'
}

export function championOf({ picks }: Matchups): PickRecord | undefined {
  return picks.find(({ beats }) => beats.length === picks.length - 1)
}

function isMixSure({ picks }: Matchups): boolean {
  return picks.every(({ shareRange: { low, high } }) => high - low <= WIDEST_SURE_RANGE)
}

/** The largest share first. Undefined if they are too many to list. */
function mixText(matchups: Matchups): string | undefined {
  const shares = matchups.picks.map((pick) => ({ name: pick.name, share: shareOf(matchups, pick) }))
  const played = shares
    .filter(({ share }) => share.value! > 0)
    .sort((a, b) => b.share.value! - a.share.value!)
  if (played.length === 1) return `${played[0]!.name} alone`
  if (played.length > MOST_IN_MIX) return undefined
  return listOf(played.map(({ name, share }) => `${name} ${shareText(share, { coarse: true })}`))
}

/** How far the mix can be trusted: by what can be won against it, and by how far its shares could move. */
export function mixCertainty(matchups: Matchups): string {
  const { picks } = matchups
  const champion = championOf(matchups)
  if (champion) return `Players who want to win would all settle on ${champion.name}.`
  if (!picks.every(({ againstMix }) => hasInterval(againstMix)))
    return 'There are too few plays to tell how sure the best mix is.'
  const threat = picks.map(({ againstMix }) => againstMix).reduce((a, b) => (b.high! > a.high! ? b : a))
  const safety = `No pick ${isUncertain(threat) ? 'is likely to' : 'can'} win more than ${rateText({ ...threat, value: threat.high })} against the best mix`
  const width = ({ shareRange: { low, high } }: PickRecord): number => high - low
  const loosest = picks.reduce((a, b) => (width(b) > width(a) ? b : a))
  if (width(loosest) === 0) return `${safety}.`
  const range = shareText(shareOf(matchups, loosest), { show: 'interval' })
  return isMixSure(matchups)
    ? `${safety}. Its least sure share is that of ${loosest.name}: ${range}.`
    : `${safety}, but its shares are not settled: that of ${loosest.name} could be ${range}.`
}
