import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { attempt } from '#shared/model/problem'
import { measureFiles } from '../src/main/engine/story/testing/measure-files'
import { Player } from '../src/main/specs/yarn/testing/player'

/** PLAYGAUGE_YARN_TESTS points this test at Yarn Spinner's own `Tests/TestCases`, or any folder laid out like it. */
const ROOT = process.env.PLAYGAUGE_YARN_TESTS ?? join(import.meta.dirname, 'fixtures/yarn-plans')
const REFUSED = join(ROOT, 'ParseFailures')

/** What Yarn Spinner's test harness answers for the functions that its scripts call. */
const ANSWERS = {
  add_three_operands: [7, 9],
  dummy_bool: [true],
  dummy_number: [1],
  dummy_string: ['string'],
  is_objective_active: [true],
  get_quest_status: ['InProgress'],
}

const namesIn = (folder, extension) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(extension) ? name.slice(0, -extension.length) : []))

/** The game's commands do nothing here, so a plan's are passed over. So are tags, which no player reads. */
function stepsOf(plan) {
  const steps = plan.matchAll(/^[ \t]*(line|option|select|set|node|stop)\b:?[ \t]*(?:`(.*)`)?(.*)/gm)
  return Array.from(steps, ([, kind, text, rest]) => ({ kind, text, rest: rest.trim() }))
}

test.for(namesIn(ROOT, '.testplan'))('%s plays as its plan says', async (name) => {
  const read = (extension) => readFileSync(join(ROOT, name + extension), 'utf8')
  // A failed assertion becomes a line that no plan expects.
  const script = read('.yarn').replace(/<<call assert(\(.*\)) *>>/g, 'An assertion fails. <<if not $1>>')
  const player = await Player.of({ 'main.yarn': script }, ANSWERS)
  for (const run of read('.testplan').split(/^---/m)) {
    let [node, lines, options] = ['Start', undefined, []]
    const unread = () => (lines ??= player.start(node))
    for (const { kind, text, rest } of stepsOf(run)) {
      if (kind === 'node') node = rest
      if (kind === 'set') player.set(rest.split('=')[0].trim(), JSON.parse(rest.split('=')[1]))
      if (kind === 'line') expect(unread().shift()).toEqual(text ?? expect.any(String))
      if (kind === 'option') options.push({ text, isAvailable: !rest.includes('[disabled]') })
      if (kind === 'stop') expect([unread(), player.machine.halt.kind]).toEqual([[], 'ending'])
      if (kind !== 'select') continue
      const available = options.filter(({ isAvailable }) => isAvailable)
      // With none available, play has gone on by itself.
      if (available.length > 0) {
        expect([unread(), player.options]).toEqual([[], available.map(({ text }) => text)])
        lines = player.choose(available.indexOf(options[Number(rest) - 1]))
      }
      options = []
    }
    expect(unread()).toEqual([])
  }
})

describe('what does not compile', () => {
  test.for(namesIn(REFUSED, '.yarn'))('%s is refused, or gets an error', async (name) => {
    const outcome = await attempt(() =>
      measureFiles({ 'main.yarn': readFileSync(join(REFUSED, `${name}.yarn`), 'utf8') }),
    )
    const [error] = outcome.ok ? outcome.value.found('yarn-types') : outcome.problems
    expect(error).toMatchObject({
      code: expect.stringMatching(/^yarn-/),
      file: 'main.yarn',
      line: expect.any(Number),
    })
    expect(error.severity ?? 'error').toBe('error')
  })
})
