import { expect, test } from 'vitest'
import { ink, measureFiles, twine } from '../testing/measure-files'

const inInk = (line) =>
  ink(`VAR coins = 0\nLIST bag = (rope), lamp\n* [Work]\n  ~ coins = 3\n- ${line}\n-> END`)
const inSugarCube = (line) => twine(`<<set $coins to 3, $bag to ["rope"], $name to "">>${line}`)
const inHarlowe = (line) => twine(`(set: $coins to 3, $bag to (a: "rope"))${line}`, 'Harlowe')

test.each([
  ['{coins == 3} Your purse is heavy.', inInk, true],
  ['Your purse is heavy {coins > 1 && coins < 9}.', inInk, true],
  ['{bag ? rope} You climb.', inInk, true],
  ['{coins == 3: Your purse is heavy.}', inInk, false],
  ['You have {coins + 1}.', inInk, false],
  ['Rich: {coins > 2}', inInk, false],
  ['<<print $coins is 3>> Heavy.', inSugarCube, true],
  ['<<= $coins neq 3>> Light.', inSugarCube, true],
  ['<<= $bag.includes("rope")>> You climb.', inSugarCube, true],
  ['<<= $name || "stranger">>', inSugarCube, false],
  ['<<= $coins > 1 ? "coins" : "coin">>', inSugarCube, false],
  ['Rich: <<= $coins > 2>>', inSugarCube, false],
  ['(print: $coins > 2) Heavy.', inHarlowe, true],
  ['(print: $coins is 3) Heavy.', inHarlowe, true],
  ['(if: $coins > 2)[Heavy.]', inHarlowe, false],
])('%s', async (line, storyWith, isFound) => {
  const { found } = await measureFiles(storyWith(line))
  expect(found('condition-printed')).toMatchObject(isFound ? [{ line: 5, severity: 'warning' }] : [])
})
