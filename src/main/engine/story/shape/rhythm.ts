import type { Act, OutlineBeat } from '#shared/model/kinds/story/outline'
import type { ActRhythm, Rhythm } from '#shared/model/kinds/story/result'
import { permilleOf } from '../../statistics/integers'

interface PlacedBeat {
  tension: number
  position: number
}

/** Needs at least one beat. */
export function measureRhythm(beats: readonly OutlineBeat[]): Rhythm {
  const placed = beats.map(({ act, tension }, index) => ({ act, tension, position: index + 1 }))
  const byAct = new Map<Act, PlacedBeat[]>(actsInOrder(beats).map((act) => [act, []]))
  for (const beat of placed) byAct.get(beat.act)!.push(beat)
  const acts = Array.from(byAct, ([act, own]): ActRhythm => {
    const tensionSum = own.reduce((sum, { tension }) => sum + tension, 0)
    return {
      act,
      beats: own.length,
      sharePermille: permilleOf(own.length, beats.length),
      tensionSum,
      meanMilli: permilleOf(tensionSum, own.length),
      ...peakOf(own),
    }
  })
  const whole = peakOf(placed)
  return {
    acts,
    shareTotalPermille: acts.reduce((sum, act) => sum + act.sharePermille, 0),
    ...whole,
    longestActs: highest(acts, (act) => act.beats).map(({ act }) => act),
    tensestActs: highest(acts, (act) => act.meanMilli).map(({ act }) => act),
    meansRise: acts.every((act, index) => index === 0 || act.meanMilli > acts[index - 1]!.meanMilli),
    i1: acts.at(-1)!.peak === whole.peak,
  }
}

/** Named acts keep their places, and the numbered ones fill the other places in rising order. */
function actsInOrder(beats: readonly OutlineBeat[]): Act[] {
  const acts = [...new Set(beats.map(({ act }) => act))]
  const falling = acts.filter((act) => typeof act === 'number').sort((a, b) => b - a)
  return acts.map((act) => (typeof act === 'number' ? falling.pop()! : act))
}

function peakOf(beats: readonly PlacedBeat[]): Pick<Rhythm, 'peak' | 'peakPositions'> {
  const peaks = highest(beats, ({ tension }) => tension)
  return { peak: peaks[0]!.tension, peakPositions: peaks.map(({ position }) => position) }
}

function highest<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  const most = items.reduce((value, item) => Math.max(value, valueOf(item)), -Infinity)
  return items.filter((item) => valueOf(item) === most)
}
