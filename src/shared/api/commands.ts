/** What the menu offers. The window carries the commands out, and in a browser binds the shortcuts itself. */
export const COMMANDS = {
  new: { menu: 'File', label: 'New from Example…', shortcut: 'CmdOrCtrl+Shift+E' },
  open: { menu: 'File', label: 'Open…', shortcut: 'CmdOrCtrl+O' },
  'open-folder': { menu: 'File', label: 'Open Folder…', shortcut: 'CmdOrCtrl+Shift+O' },
  save: { menu: 'File', label: 'Save', shortcut: 'CmdOrCtrl+S' },
  export: { menu: 'File', label: 'Export Bundle…', shortcut: 'CmdOrCtrl+E' },
  'save-pdf': { menu: 'File', label: 'Save as PDF…', shortcut: 'CmdOrCtrl+P' },
  run: { menu: 'Run', label: 'Run', shortcut: 'CmdOrCtrl+Enter' },
  cancel: { menu: 'Run', label: 'Cancel Run', shortcut: 'CmdOrCtrl+.' },
  compare: { menu: 'Run', label: 'Compare…', shortcut: 'CmdOrCtrl+D' },
  back: { menu: 'View', label: 'Back', shortcut: 'CmdOrCtrl+[' },
  forward: { menu: 'View', label: 'Forward', shortcut: 'CmdOrCtrl+]' },
  home: { menu: 'View', label: 'Examples', shortcut: 'CmdOrCtrl+Shift+H' },
  history: { menu: 'View', label: 'History', shortcut: 'CmdOrCtrl+Shift+Y' },
  search: { menu: 'View', label: 'Search the Library', shortcut: 'CmdOrCtrl+K' },
} as const

export type CommandId = keyof typeof COMMANDS
