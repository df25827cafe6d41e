import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { runCommand } from './support/command'
import { scratchFolder, testWorkbench } from './support/workbench'

const STORY = `endings: [Home]
dialogue:
  - { id: hall, choices: [{ text: Leave, goto: home }, { text: <b>Go down</b>, goto: stair }] }
  - { id: stair, choices: [{ text: Jump, goto: pit }, { text: Climb, goto: home }] }
  - { id: pit }
  - { id: home, ending: Home }
${Array.from({ length: 60 }, (_, at) => `  - { id: n${at}, txet: Rain., choices: [{ goto: n${(at + 1) % 60} }] }`).join('\n')}
`

test("the search's findings and the reader's notes are folded alike, in the terminal, the JSON and a report", async () => {
  const scratch = scratchFolder()
  const gauge = (...args) => runCommand(scratch.path('store.db'), args)
  const { json: run, status } = await gauge('run', scratch.write('pit.yaml', STORY), '--json')
  expect(status).toBe(1)
  expect(run.findings.map(({ code, line, places }) => [code, line, places?.length])).toEqual([
    ['stuck', 5, undefined],
    ['unreachable-node', 7, 60],
    ['unknown-key', 7, 60],
  ])

  const { stdout } = await gauge('show', run.id)
  expect(stdout.split('\n\n')[2].split('\n')).toEqual([
    expect.stringMatching(/^pit.yaml:5: error: A player can get stuck at "pit"/),
    '  Route: <b>Go down</b> → Jump',
    expect.stringMatching(/^pit.yaml:7: warning: No player can reach "n0", or the 59 nodes behind it/),
    '  Also at pit.yaml:8, pit.yaml:9, pit.yaml:10 and 56 more',
    expect.stringMatching(/^pit.yaml:7: warning: "txet" is not a key/),
    '  Also at pit.yaml:8, pit.yaml:9, pit.yaml:10 and 56 more',
  ])

  const bundle = scratch.path('pit.zip')
  await gauge('export', run.id, '--out', bundle)
  const report = strFromU8(unzipSync(readFileSync(bundle))['report.html'])
  expect(report).toContain('Route: &#60;b&#62;Go down&#60;/b&#62; → Jump')
  expect(report).toMatch(/Also at pit.yaml:8, 9, 10, [\d, ]+, 66</)
  await runCommand(scratch.path('other.db'), ['import', bundle])
  const imported = await runCommand(scratch.path('other.db'), ['show', run.id, '--json'])
  expect(imported.json.findings).toEqual(run.findings)
})

test('Ink and Twine give one finding for each cause, and keep all their prose', async () => {
  const { drop, scratch, call } = await testWorkbench()
  const times = (amount, line) => Array.from({ length: amount }, (_, at) => line(at)).join('\n')
  const ink = await drop(
    scratch.write(
      'jar.ink',
      `EXTERNAL sound(n)\n${times(40, (at) => `{sound(${at})}Step ${at}.`)}\n-> shelf\n== shelf\n* [Take] Yours.\n+ [Leave] -> END\n${times(9, (at) => `== draft${at}\nRain.`)}`,
    ),
  )
  const found = (run, code) => run.findings.filter((each) => each.code === code)
  expect(found(ink, 'stuck')).toMatchObject([{ line: 44, route: [expect.any(String)] }])
  expect(found(ink, 'ink-external')).toMatchObject([{ line: 2, places: { length: 40 } }])
  expect(found(ink, 'ink-warning')).toMatchObject([{ places: { length: 10 } }])
  expect(ink.result.outline.nodes[0].prose).toContain('Step 39.')

  const rooms = times(10, (at) => `:: Room ${at}\n[[Gardn]]\n[[Room ${at + 1}]]`)
  const twee = await drop(
    scratch.write(
      'manor.twee',
      `:: StoryData\n{"format": "Harlowe", "start": "Room 0"}\n${rooms}\n:: Room 10\nThe end.`,
    ),
  )
  expect(found(twee, 'broken-link')).toMatchObject([{ node: 'Room 0', places: { length: 10 } }])
  expect((await call('runs.list', {}))[0].sentence).toBe('10 links to "Gardn" are broken.')
})
