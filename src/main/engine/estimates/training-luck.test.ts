import { expect, test } from 'vitest'
import { plainAggregate } from '../formulas/reading'
import { PlayReader } from '../formulas/play-reader'
import { everyPlay, seedGroupsOf } from '../game/summarise-plays'
import { Streams } from '../script/builtins/streams'
import { pairedTest } from './paired-formula'
import { countNameMoves, shareTest, summarisePairs } from './pairs'
import { groupOf, summariesFor } from './summary'
import { trainingOf, TRAININGS } from './training-luck'

const SEEDS = { first: 1, length: 1000 }
const TRIALS = 60
const WINS = plainAggregate('rate', 'won')

/** In how many trials a change is called real, when each training's rate of winning is off by up to 15 points. */
function alarms(effect, isTrained) {
  const streams = new Streams()
  streams.restart(1)
  const dice = streams.named('')
  const selection = everyPlay(SEEDS)
  const sideOf = (rate) => {
    const rates = Array.from({ length: TRAININGS }, () => rate + 0.3 * (dice.fraction() - 0.5))
    const cells = Float64Array.from(SEEDS, (_, at) =>
      Number(dice.fraction() < rates[trainingOf(groupOf(at + 1))]),
    )
    const columns = [
      { name: 'won', type: 'boolean', cells },
      { name: 'ending', type: 'name', cells },
    ]
    return { selection, reader: new PlayReader({ count: SEEDS.length, names: ['loss', 'win'], columns }) }
  }
  const found = { rate: 0, name: 0 }
  for (let trial = 0; trial < TRIALS; trial++) {
    const sides = [sideOf(0.4), sideOf(0.4 + effect)]
    const summaries = summarisePairs(sides, summariesFor([WINS], true))
    const evidence = {
      seedCount: SEEDS.length,
      seedGroups: new Set(seedGroupsOf(selection)),
      summaries,
      knobs: [],
      isTrained,
    }
    const moves = countNameMoves(sides, 'ending')
    found.rate += pairedTest(WINS, evidence).p <= 0.05
    found.name += shareTest(moves, moves.byName.get('win'), evidence).p <= 0.05
  }
  return [found.rate, found.name]
}

test('the luck of training passes for an effect only as often as chance allows', () => {
  expect(Math.min(...alarms(0, false))).toBeGreaterThan(TRIALS / 4)
  expect(Math.max(...alarms(0, true))).toBeLessThan(TRIALS / 8)
})

test('a real effect still stands out from it', () => {
  expect(Math.min(...alarms(0.3, true))).toBeGreaterThan(0.9 * TRIALS)
})
