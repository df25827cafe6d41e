import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { DesktopBridge } from '#shared/api/connection'
import { CHANNELS } from './channels'

/** Listeners get the message alone: the IPC event would hand the page a raw Electron object. */
function subscription(channel: string): (listener: (message: never) => void) => () => void {
  return (listener) => {
    const forward = (_event: unknown, message: unknown): void => listener(message as never)
    ipcRenderer.on(channel, forward)
    return () => void ipcRenderer.off(channel, forward)
  }
}

const bridge: DesktopBridge = {
  request: (name, input) => ipcRenderer.invoke(CHANNELS.request, name, input),
  choosePaths: (what) => ipcRenderer.invoke(CHANNELS.choosePaths, what),
  printPdf: (html) => ipcRenderer.invoke(CHANNELS.printPdf, html),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  onEvent: subscription(CHANNELS.event),
  onCommand: subscription(CHANNELS.command),
  onPathsWaiting: subscription(CHANNELS.pathsWaiting),
}

contextBridge.exposeInMainWorld('playgauge', bridge)
