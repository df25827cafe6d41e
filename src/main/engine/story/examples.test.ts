import { expect, test } from 'vitest'
import { diskFolder } from '../../specs/disk-folder'
import { readSpec } from '../../specs/read-spec'
import { analyse, storyIn } from './testing/analyse-text'

const FOLDER = 'resources/examples/stories/bell-road'

test('The Bell Road has five endings within reach and nothing to mend', () => {
  const { spec, notes } = storyIn(`${FOLDER}/bell-road.yaml`)
  const { result, findings } = analyse(spec, { samples: 100 })
  expect([...notes, ...findings]).toEqual([])
  expect(result.reach.witnesses).toHaveLength(5)
})

test('its second draft has a dead end and a flat last act', () => {
  const { result, findings } = analyse(storyIn(`${FOLDER}/bell-road-draft-2.yaml`).spec, { samples: 100 })
  expect(findings.map(({ code }) => code)).toEqual(['stuck', 'doomed', 'flat-last-act'])
  expect(result.reach.stuckNodes).toEqual(['ridge'])
})

test('The Night Ferry has four endings within reach and nothing to mend', async () => {
  const { spec, notes } = await readSpec(
    diskFolder('resources/examples/stories/night-ferry'),
    'night-ferry.ink',
  )
  const { result, findings } = analyse(spec, { samples: 100 })
  expect([...notes, ...findings]).toEqual([])
  expect([result.odds.certainty, result.reach.witnesses.length]).toEqual(['exact', 4])
})

test("The Lamplighter's Round has nothing to mend, but only with its project", async () => {
  const folder = diskFolder('resources/examples/stories/lamplighters-round')
  const play = async (entry) => analyse((await readSpec(folder, entry)).spec, { samples: 100 })
  const { result, findings } = await play('lamplighters-round.yaml')
  expect(findings.map(({ code }) => code)).toEqual(['project-odds'])
  expect([result.lines.never, result.guesses]).toEqual([0, undefined])
  const { guesses } = (await play('lamplighters-round.ink')).result
  expect(guesses.entries.map(({ name }) => name)).toEqual(['chandler', 'widow', 'tower'])
})
