import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { drawSvg } from '#shared/presentation/charts/svg'
import { presentComparison } from '#shared/presentation/compare/present'
import { textOf } from '#shared/presentation/data-table'
import { conformanceCase, example } from '../../../../test/support/app'
import { runCommand } from '../../../../test/support/command'
import { testWorkbench } from '../../../../test/support/workbench'

const DECK = readFileSync(conformanceCase('balance-deck', 'input.yaml'), 'utf8')
const CARDS = readFileSync(conformanceCase('balance-deck', 'cards.csv'), 'utf8')

async function bench() {
  const tools = await testWorkbench()
  const run = (path, choices = {}, kind = 'balance') =>
    tools.call('runs.file', { path, orders: [{ kind, choices }] })
  const runDeck = (cards, choices, kind) => {
    tools.scratch.write('cards.csv', cards)
    return run(tools.scratch.write('deck.yaml', DECK), choices, kind)
  }
  const compare = (...runs) => tools.call('compare.runs', { runIds: runs.map(({ id }) => id) })
  return { ...tools, run, runDeck, compare }
}

test('a reformatted copy of a spec has no changes and is identical everywhere', async () => {
  const { scratch, run, runDeck, compare, call } = await bench()
  const deck = parse(DECK)
  const reversed = (record) => Object.fromEntries(Object.entries(record).reverse())
  const copy = reversed({
    ...deck,
    params: reversed(deck.params),
    tables: { cards: 'turned.csv' },
    rules: `// The same fight.\n${deck.rules.replace(/^ +/gm, '').replaceAll('"', "'").replaceAll(' = ', '=')}`,
  })
  scratch.write(
    'turned.csv',
    CARDS.trim()
      .split('\n')
      .map((line) => line.split(',').reverse().join(','))
      .join('\r\n'),
  )
  const runs = [await runDeck(CARDS), await run(scratch.write('copy.json', JSON.stringify(copy)))]

  const { sentence, differences } = await compare(...runs)
  expect(differences[0]).toMatchObject({ changes: [], warnings: [], seedCount: 32 })
  expect(Object.values(differences[0].outputs).flatMap(({ verdicts }) => verdicts)).toEqual(
    Array(4 * 51).fill('identical'),
  )
  expect(sentence).toBe('Every play comes out the same; nothing changed in spec or settings.')
  const texts = await call('compare.texts', { versionIds: runs.map(({ version }) => version.id) })
  expect(texts.map(({ path, status }) => `${path} ${status}`)).toEqual([
    'copy.json changed',
    'turned.csv added',
    'cards.csv removed',
  ])
})

test("lowering strike's damage is one change, lowers wins at 14 to 17, and its flips replay as listed", async () => {
  const { runDeck, call, storeFile } = await bench()
  const choices = { seeds: 10_000, from: 10, to: 22 }
  const runIds = [
    (await runDeck(CARDS, choices)).id,
    (await runDeck(CARDS.replace('strike,4,1,6', 'strike,4,1,5'), choices)).id,
  ]

  const { status, json } = await runCommand(storeFile, ['compare', ...runIds, '--json'])
  const { changes, outputs, values, sentence } = json.result
  expect(status).toBe(0)
  expect(changes).toEqual([{ path: 'cards.strike.damage', before: 6, after: 5 }])
  expect([14, 15, 16, 17].map((value) => outputs.won.verdicts[values.indexOf(value)])).toEqual(
    Array(4).fill('lower'),
  )
  expect(sentence).toBe("Wins are lower at enemyAttack 14 to 17; strike's damage went from 6 to 5.")
  expect(JSON.stringify(outputs, (key, value) => (key === 'estimates' ? undefined : value))).not.toMatch(
    /\d\.\d/,
  )
  expect((await runCommand(storeFile, ['compare', ...runIds, '--verbose'])).stdout).toMatch(
    /cards\.strike\.damage +6 +5/,
  )

  const flips = await call('compare.flips', { runIds, value: 16, output: 'won', direction: 'lost', limit: 5 })
  expect(flips).toHaveLength(5)
  for (const { seed } of flips) {
    const plays = await Promise.all(runIds.map((runId) => call('plays.replay', { runId, value: 16, seed })))
    expect(plays.map(({ outputs }) => outputs.won)).toEqual([true, false])
  }
})

test('the two Chutes and Ladders boards are told apart at 200,000 seeds', async () => {
  const { run, compare } = await bench()
  const play = (board) =>
    run(example('balance/chutes-and-ladders/chutes-and-ladders.yaml'), {
      param: null,
      seeds: 200_000,
      fixed: { board },
    })
  const { turns } = (await compare(await play('classic'), await play('moved'))).differences[0].outputs
  expect(turns.verdicts).toEqual(['higher'])
  // The true difference is 0.373 turns.
  expect([turns.low[0] <= 373, turns.high[0] >= 373]).toEqual([true, true])
})

test("an edit to a simulator's own program is a change", async () => {
  const { scratch, call, compare } = await bench()
  const path = scratch.write(
    'sim.json',
    JSON.stringify({
      name: 'Sim',
      simulator: { command: [process.execPath, 'sim.cjs'] },
      scan: { seeds: 8 },
    }),
  )
  const runWith = (bonus) => {
    const answer = `JSON.stringify({ score: JSON.parse(line).seed + ${bonus} })`
    scratch.write(
      'sim.cjs',
      `require('readline').createInterface(process.stdin).on('line', (line) => console.log(${answer}))`,
    )
    return call('runs.file', { path, orders: [{ kind: 'balance', choices: {} }], allowCommand: true })
  }
  expect((await compare(await runWith(0), await runWith(2))).sentence).toBe(
    'score is higher by 2; sim.cjs changed.',
  )
})

test('drafts of a story are followed in History, the command and a report', async () => {
  const { scratch, run, call, storeFile } = await bench()
  const draft = (coins, knot) =>
    run(
      scratch.write(
        'toll.ink',
        `VAR coins = 0\n~ coins = ${coins}\n* {coins > 1} [Pay] -> ${knot}\n* [Wait] -> END\n== ${knot}\nYou cross the river.\n-> END`,
      ),
      { samples: 100 },
      'story',
    )
  const runs = [await draft(1, 'bridge'), await draft(2, 'bridge'), await draft(2, 'ferry')]

  const { points } = await call('library.history', { specId: runs[0].spec.id, limit: 10 })
  expect(points.slice(1)).toMatchObject([
    {
      changes: ['logic in (opening) went from "~ coins = 1" to "~ coins = 2"'],
      effect: expect.stringMatching(/^The ending "bridge" can now be reached/),
    },
    { changes: ['the knot bridge was renamed to "ferry"'], effect: 'Every figure is the same' },
  ])
  expect(points.map(({ figures }) => figures.find(({ key }) => key === 'odds/ferry').value)).toEqual([
    0, 500_000, 500_000,
  ])

  const runIds = [runs[0].id, runs[2].id]
  const { json } = await runCommand(storeFile, ['compare', ...runIds, '--json'])
  expect(json.result.changes).toEqual([
    { path: 'dialogue.(opening).logic', before: '~ coins = 1', after: '~ coins = 2' },
    { path: 'dialogue.ferry.id', before: 'bridge', after: 'ferry' },
  ])
  const files = unzipSync((await call('bundles.export', { runIds, compare: true })).bytes)
  expect(strFromU8(files['report.html'])).toContain('ferry (was bridge)')
  expect(strFromU8(files['comparison/figures.csv'])).toMatch(/^Odds of ferry,0,/m)
})

test('hostile names stay text in the page, pictures and tables of an exported comparison', async () => {
  const { scratch, run, call } = await bench()
  const HOSTILE = ['<img src=x onerror=alert(1)>', '=1+1']
  const runWith = (odds) =>
    run(
      scratch.write(
        'game.json',
        JSON.stringify({
          name: 'Game',
          tables: { cards: HOSTILE.map((id) => ({ id, odds })) },
          rules: 'return { won: true, card: cards[chance(cards[0].odds, 10) ? 0 : 1].id }',
          scan: { seeds: 100 },
        }),
      ),
    )
  const runIds = [(await runWith(2)).id, (await runWith(8)).id]
  const files = Object.entries(unzipSync((await call('bundles.export', { runIds, compare: true })).bytes))
  const textOfAll = (pattern) =>
    files.flatMap(([path, bytes]) => (pattern.test(path) ? [strFromU8(bytes)] : [])).join('\n')

  for (const markup of [textOfAll(/^report\.html$/), textOfAll(/^comparison\/.*\.svg$/)]) {
    expect(markup).toContain('&lt;img src=x')
    expect(markup).not.toContain('<img')
  }
  const tables = textOfAll(/^comparison\/.*\.csv$/)
  expect(tables).toContain('=1+1')
  expect(tables).not.toMatch(/(^|,)"?=/m)
})

test('any mixture of up to six runs can be presented, and no more can be compared', async () => {
  const { run, runDeck, compare } = await bench()
  const runs = [
    await runDeck(CARDS),
    await runDeck(CARDS.replace('cleave,1,2,14', 'cleave,1,2,4')),
    await runDeck(CARDS, { param: null }),
    await runDeck(CARDS, { to: 20 }, 'tip'),
    await run(conformanceCase('balance-readings', 'input.csv'), {}, 'readings'),
    await run(conformanceCase('story-flat-ending', 'input.json'), {}, 'story'),
  ]
  for (const chosen of [runs, [...runs].reverse(), [runs[3], runs[3]], [runs[4], runs[4]]]) {
    const { charts, tables, fullTables } = presentComparison(await compare(...chosen))
    expect(new Set(charts.map(({ name }) => name)).size).toBe(charts.length)
    for (const chart of charts) expect(drawSvg(chart)).not.toMatch(/NaN|undefined/)
    for (const { columns, rows } of [...tables, ...fullTables])
      expect(rows.filter((row) => row.length !== columns.length)).toEqual([])
  }
  const third = await runDeck(CARDS.replace('cleave,1,2,14', 'cleave,1,3,9'))
  const [changes] = presentComparison(await compare(runs[0], runs[1], third)).tables
  expect(changes.rows.map((row) => row.map(textOf))).toEqual([
    ['cards.cleave.damage', '14', '4', '9'],
    ['cards.cleave.cost', '2', '2', '3'],
  ])
  await expect(compare(...runs, runs[0])).rejects.toThrow('At most 6 runs')
})
