import { test as base, expect } from '@playwright/test'
import axe from 'axe-core'
import { Scratch } from '../../test/support/scratch'
import { hosts } from './find-hosts.js'
import { launchers } from './hosts'

export { expect }

/** Both hosts show the same page, so what depends on the page alone is checked in one of them. */
const FIRST_HOST = hosts.electron ? 'electron' : 'browser'

/** The product in one of its hosts, with a store and a folder of its own. */
class App {
  readonly files = new Scratch()
  /** Uncaught errors and refusals by the content security policy. Any of them fails the test. */
  readonly errors: string[] = []
  private running

  constructor(readonly host: string) {}

  /** Another one after a restart. */
  get page() {
    return this.running.page
  }

  /** Undefined in the browser host. */
  get electron() {
    return this.running.electron
  }

  /** `paths` go on the command line. */
  async start(...paths: string[]) {
    this.running = await launchers[this.host](this.files, paths)
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    // Nothing then has to come to rest before it is clicked.
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    await this.page.getByRole('main').waitFor()
  }

  async stop() {
    const { running } = this
    this.running = undefined
    await running?.close()
  }

  /** Leaves the page open. Only in the browser host. */
  stopServer() {
    return this.running.stopServer()
  }

  /** A real drop of files and folders, as from a file manager. */
  async drop(...files: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
    }
  }

  resize(width: number, height: number) {
    return this.running.resize(width, height)
  }

  /** The `name` and `bytes` of the file that the action saves. */
  saved(action) {
    return this.running.saved(action)
  }

  async expectAccessible() {
    if (this.host !== FIRST_HOST) return
    if (!(await this.page.evaluate(() => 'axe' in globalThis))) await this.page.evaluate(axe.source)
    const { violations } = await this.page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }))
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([])
  }
}

export const test = base.extend<{ app: App; unstarted: App }>({
  /** For a test that names files on the command line. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  unstarted: async ({}, use, { project }) => {
    const app = new App(project.name)
    await use(app)
    await app.stop()
    app.files.remove()
    expect(app.errors).toEqual([])
  },
  app: async ({ unstarted }, use) => {
    await unstarted.start()
    await use(unstarted)
  },
})
