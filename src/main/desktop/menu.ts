import { Menu, type MenuItemConstructorOptions } from 'electron'
import { COMMANDS, type CommandId } from '#shared/api/commands'

export function installMenu(perform: (command: CommandId) => void): void {
  const itemsOf = (menu: string): MenuItemConstructorOptions[] =>
    Object.entries(COMMANDS)
      .filter(([, command]) => command.menu === menu)
      .map(([id, { label, shortcut }]) => ({
        id,
        label,
        accelerator: shortcut,
        click: () => perform(id as CommandId),
      }))
  const separator = { type: 'separator' } as const
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: [...itemsOf('File'), separator, { role: isMac ? 'close' : 'quit' }] },
      { role: 'editMenu' },
      { label: '&Run', submenu: itemsOf('Run') },
      {
        label: '&View',
        submenu: [
          ...itemsOf('View'),
          separator,
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          // On most keyboards the plus needs Shift, which nobody presses to zoom.
          { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
          { role: 'zoomOut' },
          separator,
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
      { role: 'help', submenu: [{ role: 'about' }] },
    ]),
  )
}
