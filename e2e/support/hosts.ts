import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { _electron, chromium, expect } from '@playwright/test'
import { APP, CLI } from '../../test/support/app'
import { hosts } from './find-hosts.js'

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-gpu',
]

/** Each gives a `page`, and does in its own way the few things that differ between the hosts. */
export const launchers = { electron: launchElectron, browser: launchBrowser }

export function electronCommand(scratch, files: string[]) {
  const places = [`--user-data-dir=${scratch.path('.profile')}`, `--store=${scratch.path('.store.db')}`]
  return { executablePath: hosts.electron, args: [APP, '--disable-gpu', ...places, ...files] }
}

async function launchElectron(scratch, files: string[]) {
  const electron = await _electron.launch({ ...electronCommand(scratch, files), colorScheme: 'light' })
  const page = await electron.firstWindow()
  let saves = 0
  return {
    page,
    electron,
    resize: (width, height) =>
      electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      ),
    async saved(action) {
      const path = scratch.path(`.saved-${Date.now()}-${++saves}`)
      await electron.evaluate(({ session }, savePath) => {
        globalThis.savedName = undefined
        session.defaultSession.once('will-download', (_event, item) => {
          item.setSavePath(savePath)
          item.once('done', () => (globalThis.savedName = item.getFilename()))
        })
      }, path)
      await action()
      const savedName = () => electron.evaluate(() => globalThis.savedName)
      await expect.poll(savedName).toBeDefined()
      return { name: await savedName(), bytes: readFileSync(path) }
    },
    close: () => electron.close(),
  }
}

let chromiumOfThisWorker

async function launchBrowser(scratch, files: string[]) {
  const server = spawn(
    process.execPath,
    [CLI, ...files, '--browser', '--no-open', '--json', '--store', scratch.path('.store.db')],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const [line] = await once(createInterface(server.stdout), 'line')
  const browser = await (chromiumOfThisWorker ??= chromium.launch({
    executablePath: hosts.browser,
    args: QUIET,
  }))
  const context = await browser.newContext({ viewport: { width: 1360, height: 850 } })
  const page = await context.newPage()
  await page.goto(JSON.parse(line).address)
  const exited = once(server, 'exit')
  const stopServer = () => (server.kill(), exited)
  return {
    page,
    stopServer,
    resize: (width, height) => page.setViewportSize({ width, height }),
    async saved(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()])
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
    },
    async close() {
      await context.close()
      await stopServer()
    },
  }
}
