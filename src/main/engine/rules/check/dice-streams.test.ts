import { expect, test } from 'vitest'
import { machineFor } from '../testing/rules'

const warningsOf = (stream) => machineFor(`\nreturn { stat: roll(4, 6, "${stream}") }`).rules.warnings

test.each(['kh3', 'KL1', 'kh', 'dl1', 'k3', '4d6', '!', '+2', '- 1', '4d6kh3+2', 'd6!', '1d%'])(
  'a stream named %s is warned of',
  (stream) => {
    expect(warningsOf(stream)).toMatchObject([
      {
        code: 'stream-named-like-dice',
        severity: 'warning',
        line: 2,
        message: expect.stringContaining(`"${stream}"`),
      },
    ])
  },
)

test.each(['', 'deck', 'd', 'k', 'khan', 'd20', 'r1', 'p2', '2', 'hit!', 'wave-2', 'drop'])(
  'one named "%s" is not',
  (stream) => {
    expect(warningsOf(stream)).toEqual([])
  },
)
