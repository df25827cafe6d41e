import { app, dialog, type BrowserWindow } from 'electron'
import { problemsOf } from '#shared/model/problem'
import { PRODUCT_VERSION } from '#shared/model/product'
import { APP_ROOT } from '../hosting/app-root'
import { storePath } from '../hosting/store-path'
import { openWorkbench, type Workbench } from '../workbench/workbench'
import { readArguments } from './arguments'
import { CHANNELS } from './channels'
import { guardAllPages } from './guards'
import { connectWindow } from './ipc'
import { launchUtility } from './launch-utility'
import { installMenu } from './menu'
import { registerScheme, serveWindowFiles, WINDOW_URL } from './protocol'
import { claimStore } from './single-window'
import { openWindow } from './window'

export function startDesktop(): void {
  const { store, workers, paths } = readArguments()
  const storeFile = storePath(store)
  let window: BrowserWindow | undefined

  function open(more: string[]): void {
    // A page that is still loading misses the message, but asks for the paths once it listens.
    paths.push(...more)
    if (!window) return
    if (window.isMinimized()) window.restore()
    window.focus()
    window.webContents.send(CHANNELS.pathsWaiting)
  }

  if (!claimStore(storeFile, paths, open)) return app.quit()
  registerScheme()
  guardAllPages()
  app.setAboutPanelOptions({ applicationName: 'Playgauge', applicationVersion: PRODUCT_VERSION })
  app.on('window-all-closed', () => app.quit())
  // macOS names the files to open by event, also those that the app is started with.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
  })

  async function start(): Promise<void> {
    await app.whenReady()
    const workbench = await openWorkbench({
      storeFile,
      appRoot: APP_ROOT,
      workers,
      launch: launchUtility,
      window: { waitingPaths: paths },
    })
    closeBeforeQuitting(workbench)
    serveWindowFiles(APP_ROOT)
    // electron-vite's development server.
    const url = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? WINDOW_URL
    window = openWindow(APP_ROOT, url)
    connectWindow(window, url, workbench)
    installMenu((command) => window?.webContents.send(CHANNELS.command, command))
  }

  start().catch((error: unknown) => {
    const [{ message, hint = '' }] = problemsOf(error)
    dialog.showErrorBox('Playgauge cannot start', `${message}\n\n${hint}`)
    app.exit(2)
  })
}

function closeBeforeQuitting(workbench: Workbench): void {
  app.once('will-quit', (event) => {
    event.preventDefault()
    // An idle workbench closes before this event is over, and Electron ignores a quit made until then.
    void workbench.close().finally(() => setImmediate(() => app.quit()))
  })
}
