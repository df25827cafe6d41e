import { dirname } from 'node:path'
import { dialog, ipcMain, type BrowserWindow } from 'electron'
import type { Connection } from '#shared/api/connection'
import { attempt } from '#shared/model/problem'
import { CHANNELS } from './channels'
import { printPdf } from './print-pdf'

/** Connects the window, and only its own page, to the workbench. */
export function connectWindow(window: BrowserWindow, url: string, workbench: Connection): void {
  const { webContents } = window
  const handle = (channel: string, answer: (...input: unknown[]) => Promise<unknown>): void =>
    ipcMain.handle(channel, ({ senderFrame }, ...input: unknown[]) => {
      if (senderFrame !== webContents.mainFrame || !senderFrame.url.startsWith(url))
        throw new Error('Unknown sender')
      return answer(...input)
    })

  let lastFolder: string | undefined
  handle(CHANNELS.request, (name, input) => workbench.request(String(name), input))
  handle(CHANNELS.printPdf, (html) => attempt(() => printPdf(String(html))))
  handle(CHANNELS.choosePaths, async (what) => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: lastFolder,
      properties: what === 'folder' ? ['openDirectory'] : ['openFile', 'multiSelections'],
    })
    if (filePaths[0] !== undefined) lastFolder = dirname(filePaths[0])
    return filePaths
  })

  const stop = workbench.onEvent((event) => {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(CHANNELS.event, event)
  })
  window.on('closed', stop)
}
