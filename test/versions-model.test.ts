// Random days of a designer's work, against a small model of what must then be true.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { overrideKey } from '#shared/model/overrides'
import { runCommand } from './support/command'
import { scratchFolder, testWorkbench } from './support/workbench'

const PATIENCE = { timeout: 60_000, interval: 20 }
const STEPS = 40

const textOf = ({ sides, bonus, isBroken }) => `name: Duel
params: { threat: 6, bonus: ${bonus} }
rules: |
  const hit = roll(2, ${sides}) + bonus
  return { won: hit > threat, hit }
scan: { param: ${isBroken ? 'thraet' : 'threat'}, from: 4, to: 12, seeds: 20 }
`

const draft = fc.record({
  sides: fc.constantFrom(4, 6),
  bonus: fc.constantFrom(1, 2, 3),
  isBroken: fc.constantFrom(false, false, false, false, true),
})

const commandResults = new Map()

/** What the command says of a text, with a store of its own. A held value is written into the text's scan. */
async function commandResult(original, heldBonus?) {
  const text = heldBonus ? original.replace('seeds:', `fixed: { bonus: ${heldBonus} }, seeds:`) : original
  if (!commandResults.has(text)) {
    const scratch = scratchFolder()
    const args = ['run', scratch.write('duel.yaml', text), '--json']
    commandResults.set(text, (await runCommand(scratch.path('store.db'), args)).json.result)
  }
  return commandResults.get(text)
}

class Designer {
  scratch = scratchFolder()
  /** Every draft that the file has held, the latest last. */
  drafts = []
  /** The value at which the designer chose to hold `bonus`, and what the file said then. */
  hold = undefined
  pinnedId = null
  deletedTexts = new Set()
  bundle = undefined
  /** The run of the file as it is now, if the last step showed one. */
  shown = undefined

  get draft() {
    return this.drafts.at(-1)
  }

  call = (name, input) => this.window.call(name, input)

  async start() {
    this.window = await testWorkbench({ scratch: this.scratch, watch: true })
  }

  write(draft) {
    this.drafts.push(draft)
    return this.scratch.write('duel.yaml', textOf(draft))
  }

  /** The file has been read anew, and where it has changed the held value, it wins. */
  opened() {
    if (this.draft.isBroken) return
    this.deletedTexts.delete(textOf(this.draft))
    if (this.hold?.inFile !== this.draft.bonus) this.hold = undefined
  }

  async save(draft) {
    if (textOf(draft) === textOf(this.draft)) return
    const event = this.window.nextEvent(({ opening }) => opening)
    this.write(draft)
    await this.show((await event).opening)
  }

  revert(pick) {
    return this.save(this.drafts[pick % this.drafts.length])
  }

  async drop() {
    const source = { from: 'disk', paths: [this.scratch.path('duel.yaml')] }
    await this.show((await this.call('specs.open', { source }))[0])
  }

  async show({ outcome }) {
    this.opened()
    expect(outcome.ok).toBe(!this.draft.isBroken)
    if (outcome.ok) this.shown = await this.call('runs.get', { runId: outcome.value.runId })
  }

  /** In the form of the file's run. */
  async holdBonus(value) {
    await this.drop()
    if (!this.shown) return
    const { id, version, settings } = this.shown
    const order = { kind: 'balance', choices: { ...settings, fixed: { bonus: value } } }
    this.shown = await this.call('runs.start', { versionId: version.id, order, formOf: id })
    this.hold = value === this.draft.bonus ? undefined : { value, inFile: this.draft.bonus }
  }

  /** As a click on a map's cell does. It is no choice for later versions. */
  async lookAtBonus(pick) {
    const { version } = await this.anyRun(pick)
    const order = { kind: 'balance', choices: { fixed: { bonus: 5 } } }
    await this.call('runs.start', { versionId: version.id, order })
  }

  async release() {
    await this.drop()
    if (this.shown?.overrides.length) this.shown = await this.call('runs.release', { runId: this.shown.id })
    if (this.shown) this.hold = undefined
  }

  async pin(pick) {
    const { id, spec } = await this.anyRun(pick)
    await this.call('library.pin', { specId: spec.id, runId: id })
    this.pinnedId = id
  }

  async deleteVersion(pick) {
    const { spec, version } = await this.anyRun(pick)
    const { versions } = await this.call('library.versions', { specId: spec.id, limit: 100 })
    if (versions.filter(({ runCount }) => runCount > 0).length === 1) return
    // Restoring a version whose text was saved again meanwhile makes twins.
    if (versions.filter(({ hash }) => hash === spec.hash).length === 1)
      this.deletedTexts.add(await this.textOfVersion(version.id))
    await this.call('library.delete', { item: { kind: 'version', id: version.id } })
  }

  async restore(pick) {
    const deleted = await this.call('library.deleted', {})
    if (deleted.length === 0) return
    const { item } = deleted[pick % deleted.length]
    await this.call('library.restore', { item })
    this.deletedTexts.delete(await this.textOfVersion(item.id))
  }

  /** Imports the bundle of last time, and makes the next. */
  async swapBundle() {
    if (this.bundle) {
      const { runIds } = await this.call('bundles.import', { name: 'old.zip', bytes: this.bundle.bytes })
      for (const runId of runIds) {
        const { version } = await this.call('runs.get', { runId })
        this.deletedTexts.delete(await this.textOfVersion(version.id))
      }
    }
    const runIds = (await this.call('runs.list', { limit: 4 })).map(({ id }) => id)
    this.bundle = await this.call('bundles.export', { runIds, compare: false })
  }

  /** With an edit meanwhile, unless it is null. */
  async restart(draft) {
    await this.window.workbench.close()
    if (draft && textOf(draft) !== textOf(this.draft)) {
      this.write(draft)
      this.opened()
    }
    await this.start()
  }

  async anyRun(pick) {
    const runs = await this.call('runs.list', {})
    return runs[pick % runs.length]
  }

  async textOfVersion(versionId) {
    return (await this.call('versions.files', { versionId }))[0].text
  }

  /** What the library says that the file holds. */
  async onDisk() {
    const [{ files }, ...otherSpecs] = await this.call('library.specs', {})
    const [{ state, isWatched }, ...otherFiles] = files
    const holds = state.is === 'version' ? await this.textOfVersion(state.version.id) : state.is
    return {
      holds,
      isWatched,
      others: [...otherSpecs, ...otherFiles],
      jobs: await this.call('jobs.list', {}),
    }
  }

  async check() {
    const text = textOf(this.draft)
    const holds = this.draft.isBroken ? 'broken' : this.deletedTexts.has(text) ? 'deleted' : text
    await expect.poll(() => this.onDisk(), PATIENCE).toEqual({ holds, isWatched: true, others: [], jobs: [] })

    const runs = await this.call('runs.list', {})
    for (const { id, version, overrides } of runs) {
      expect([[], ['fixed.bonus']]).toContainEqual(overrides.map(overrideKey))
      const { result } = await this.call('runs.get', { runId: id })
      expect(result).toEqual(await commandResult(await this.textOfVersion(version.id), overrides[0]?.value))
    }

    const { points } = await this.call('library.history', { specId: runs[0].spec.id, limit: 100 })
    const numbers = points.map(({ version }) => version.number)
    const texts = await Promise.all(points.map(({ version }) => this.textOfVersion(version.id)))
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b))
    expect(texts.filter((each) => this.deletedTexts.has(each))).toEqual([])

    if (!this.shown) return
    const { id, version, overrides } = this.shown
    expect((await this.call('library.specs', {}))[0].files[0].state.version.id).toBe(version.id)
    expect(overrides).toMatchObject(this.hold ? [this.hold] : [])
    if (this.pinnedId !== id && runs.some((run) => run.id === this.pinnedId))
      expect((await this.call('runs.baseline', { runId: id })).id).toBe(this.pinnedId)
  }
}

const step = (name, input = fc.nat(99)) => fc.tuple(fc.constant(name), input)
const anyStep = fc.oneof(
  { arbitrary: step('save', draft), weight: 4 },
  { arbitrary: step('revert'), weight: 2 },
  { arbitrary: step('holdBonus', fc.constantFrom(2, 4)), weight: 2 },
  step('restart', fc.option(draft, { freq: 3 })),
  ...['drop', 'lookAtBonus', 'release', 'pin', 'deleteVersion', 'restore', 'swapBundle'].map((name) =>
    step(name),
  ),
)

test.each([1, 2, 3])('the library says what is true of the file, on seed %i', async (seed) => {
  const designer = new Designer()
  await designer.start()
  designer.write({ sides: 6, bonus: 2, isBroken: false })
  const done = []
  for (const [name, input] of [['drop'], ...fc.sample(anyStep, { seed, numRuns: STEPS })]) {
    done.push(`${name} ${JSON.stringify(input)}`)
    designer.shown = undefined
    try {
      await designer[name](input)
      await designer.check()
    } catch (error) {
      error.message += `\nAfter:\n${done.join('\n')}`
      throw error
    }
  }
})
