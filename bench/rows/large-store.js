import assert from 'node:assert/strict'
import { atMost, printFigure, rounded } from '../support/figures.js'
import { inScratch } from '../support/product.js'
import { median } from '../support/timing.js'
import { openWindow } from '../support/window.js'

const CHART = '[aria-roledescription="chart"] :is(canvas, svg)'

/** Runs in the page. Every version of every spec gets two real runs. Gives the ids of all the runs. */
async function fill({ specs, versions }) {
  const call = async (name, input) => (await window.playgauge.request(name, input)).value
  for (let spec = 1; spec <= specs; spec++) {
    for (let version = 1; version <= versions; version++) {
      const text = JSON.stringify({
        name: `Duel ${spec}`,
        params: { power: 10 + version, threat: 5 },
        rules: 'const hit = roll(2, power)\nreturn { won: hit > threat, hit }',
        scan: { param: 'threat', from: 1, to: 40, seeds: 50 },
      })
      const files = [{ path: 'duel.json', bytes: new TextEncoder().encode(text) }]
      const [{ outcome }] = await call('specs.open', { source: { from: 'bytes', files } })
      const run = await call('runs.get', { runId: outcome.value.runId })
      await call('runs.start', {
        versionId: run.version.id,
        order: { kind: 'balance', choices: { seeds: 60 } },
      })
    }
  }
  return (await call('runs.list', {})).map(({ id }) => id)
}

/** From the start of a page load until the selector is on screen. */
async function timeToOpen(page, route, selector) {
  await page.evaluate((entry) => history.replaceState(entry, ''), { route, id: 'timed' })
  await page.reload({ waitUntil: 'commit' })
  const shownAt = (wanted) => document.querySelector(wanted) && performance.now()
  return (await page.waitForFunction(shownAt, selector)).jsonValue()
}

async function timesWith(shape, rounds) {
  const { page, close } = await openWindow({ store: inScratch(`library-${shape.specs}.db`) })
  const runIds = await page.evaluate(fill, shape)
  assert.equal(runIds.length, 2 * shape.specs * shape.versions)
  const screens = {
    'the library': [{ screen: 'home' }, `nav li:nth-child(${shape.specs})`],
    'a run': [{ screen: 'run', runId: runIds[0] }, CHART],
    'a comparison': [{ screen: 'compare', runIds: [runIds[2], runIds[0]] }, CHART],
  }
  const times = {}
  for (const [name, [route, selector]] of Object.entries(screens)) {
    const laps = []
    while (laps.length < 3 * rounds) laps.push(await timeToOpen(page, route, selector))
    times[name] = median(laps)
  }
  await close()
  return times
}

export async function largeStore(rounds) {
  const few = await timesWith({ specs: 5, versions: 5 }, rounds)
  const many = await timesWith({ specs: 50, versions: 50 }, rounds)
  for (const name of Object.keys(few)) {
    const from = `${rounded(many[name])} ms; ${rounded(few[name])} ms`
    printFigure('5,000 runs against 50', `time to open ${name} ×`, many[name] / few[name], atMost(2), from)
  }
}
