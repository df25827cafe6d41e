import fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '#shared/model/problem'
import { analyse } from '../../engine/story/testing/analyse-text'
import { readFiles } from '../testing/files'
import { Player, yarn } from './testing/player'
import { randomYarn } from './testing/random-yarn'

const SCALE = Number(process.env.PLAYGAUGE_RANDOM_YARN ?? 1)
const SIGNS = [
  ...`<<if <<elseif <<else>> <<endif>> <<once <<once>> <<endonce>> <<set <<declare <<call <<jump <<detour <<return>> <<stop>> <<enum <<case <<endenum>> << >> >> >> -> => --- === title: when: always Start A $a $b to += as number not and == < + - / % ( ) , . { } " "A" 0 1 0.5 true dice( random() visited( has_any_content( f( constructor( __proto__ # #line:1 #shadow:1 // \\ [ ] [/] [b] [plural value= /] 码 \ud83d`.split(
    ' ',
  ),
  ...[' ', ' ', '\n', '\n', '\n', '\n    ', '\t'],
]

const measure = async (files) =>
  analyse((await readFiles(files)).spec, { samples: 5, maxStates: 300, maxSteps: 10 })

/** Anything thrown that is not a problem with the file fails the test. */
async function expectResultOrPlace(files) {
  const outcome = await attempt(() => measure(files))
  const places = outcome.ok ? outcome.value.findings.filter(({ node }) => node) : outcome.problems
  for (const place of places) expect(place).toMatchObject({ file: 'main.yarn', line: expect.any(Number) })
}

test('any run of its signs gives a result or a located error', { timeout: 600_000 }, async () => {
  const text = fc.array(fc.constantFrom(...SIGNS), { maxLength: 12 }).map((signs) => signs.join(''))
  const property = fc.asyncProperty(text, async (each) => {
    await expectResultOrPlace(yarn(each, { A: 'Hello.' }))
    await expectResultOrPlace({ 'main.yarn': `title: ${each}` })
  })
  await fc.assert(property, { seed: 1, numRuns: 150 * SCALE })
})

test('so does a whole story with a slip in it', { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(
    fc.nat(5 * SCALE),
    fc.nat(),
    fc.constantFrom(...SIGNS),
    async (seed, place, sign) => {
      const story = randomYarn(seed, { isUntidy: true })
      const at = place % story.length
      await expectResultOrPlace({ 'main.yarn': story.slice(0, at) + sign + story.slice(at + 1) })
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 10 * SCALE })
})

test.for(Array.from({ length: 3 * SCALE }, (_, seed) => seed))(
  'play in story %i meets nothing that was ruled out',
  { timeout: 600_000 },
  async (seed) => {
    const files = { 'main.yarn': randomYarn(seed, { hasDice: true }) }
    const { result } = await measure(files)
    const source = files['main.yarn'].split('\n')
    // Each line of prose begins with a number of its own.
    const numberOf = (text) => /Line (\d+)/.exec(text)?.[1] ?? []
    const never = result.lines.files['main.yarn']?.never.flatMap((line) => numberOf(source[line - 1])) ?? []
    for (let way = 0; way < 4; way++) {
      const player = await Player.of(files)
      const read = player.start()
      for (let turn = 0; turn < 10 && player.options.length > 0; turn++)
        read.push(...player.options, ...player.choose((way + turn * way) % player.options.length))
      expect(read.flatMap(numberOf).filter((number) => never.includes(number))).toEqual([])
      expect(result.reach.unreachableEndings).not.toContain(player.machine.halt.ending)
    }
  },
)
