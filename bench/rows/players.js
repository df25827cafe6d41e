import assert from 'node:assert/strict'
import { familyMegabytes } from '../support/family-memory.js'
import { atMost, cost, printFigure } from '../support/figures.js'
import { inRepository, inScratch, playgauge } from '../support/product.js'
import { race, resultOf, STORE } from '../support/timing.js'

export const CINDER = inRepository('test/fixtures/players/cinder.yaml')
const WORKERS = ['--workers', 2]

export async function players(rounds) {
  const { trained, random } = race(
    {
      trained: playgauge(STORE, 'run', CINDER, ...WORKERS),
      random: playgauge(
        STORE,
        'run',
        CINDER,
        '--param',
        'playerHp',
        '--from',
        50,
        '--to',
        50,
        '--set',
        'hero=random',
        '--seeds',
        1_000_000,
        ...WORKERS,
      ),
    },
    rounds,
  )
  assert.ok(resultOf(trained).estimates.win.at(-1).value >= 980, 'The trained player wins less than 98%')
  const megabytes = await familyMegabytes(playgauge(inScratch('players.db'), 'run', CINDER, ...WORKERS))

  const work = 'cinder, training included'
  const from = `${cost({ ...trained, megabytes })}; a million random plays ${cost(random)}`
  printFigure(work, 'time ÷ a million random plays', trained.seconds / random.seconds, atMost(1), from)
  printFigure(work, 'peak MB of all processes', megabytes, atMost(400))
}
