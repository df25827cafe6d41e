import { join } from 'node:path'
import { BrowserWindow, dialog, nativeTheme } from 'electron'

/** A page that crashes again this soon would go on doing so. */
const CRASH_LOOP_MS = 3000

export function openWindow(appRoot: string, url: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Playgauge',
    width: 1360,
    height: 880,
    minWidth: 1024,
    minHeight: 700,
    show: false,
    icon: join(appRoot, 'resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131417' : '#ffffff',
    webPreferences: {
      preload: join(appRoot, 'out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  showWhenReady(window)
  reloadAfterCrash(window)
  void window.loadURL(url)
  return window
}

/** On Wayland a hidden window may never be painted, and then `ready-to-show` never comes. */
function showWhenReady(window: BrowserWindow): void {
  let shown = false
  const show = (): void => {
    if (!shown) window.show()
    shown = true
  }
  window.once('ready-to-show', show)
  window.webContents.once('did-finish-load', show)
}

function reloadAfterCrash(window: BrowserWindow): void {
  let crashedAt = -Infinity
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const again = performance.now() - crashedAt < CRASH_LOOP_MS
    crashedAt = performance.now()
    if (again)
      dialog.showErrorBox(
        'The window keeps crashing',
        'Your runs are safe. Quit Playgauge and start it again.',
      )
    else window.webContents.reload()
  })
}
