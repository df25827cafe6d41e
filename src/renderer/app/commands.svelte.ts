import { COMMANDS, type CommandId } from '#shared/api/commands'
import { toast } from './messages.svelte'

type Handler = () => unknown

/** What to say of a command that nothing on screen carries out. */
const UNAVAILABLE: Partial<Record<CommandId, string>> = {
  save: 'There is nothing to save here. Every run is already kept in the library.',
  export: 'Open a run or a comparison to export it.',
  'save-pdf': 'Open a run or a comparison to save it as a PDF.',
  run: 'Open a version to run it.',
  compare: 'Open a run to compare it with another.',
  history: 'Open a spec to see its history.',
}

let handlers: { command: CommandId; handler: Handler }[] = []

/** For as long as the calling component is on screen. The one that started last has the say. */
export function handleCommand(command: CommandId, handler: Handler): void {
  const entry = { command, handler }
  $effect.pre(() => {
    handlers.push(entry)
    return () => (handlers = handlers.filter((other) => other !== entry))
  })
}

export function runCommand(command: CommandId): void {
  if (document.querySelector('dialog[open]')) return
  const entry = handlers.findLast((each) => each.command === command)
  if (entry) entry.handler()
  else if (UNAVAILABLE[command]) toast(UNAVAILABLE[command])
}

const onMac = navigator.userAgent.includes('Mac')

export function commandOfKey({
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
  key,
}: KeyboardEvent): CommandId | undefined {
  if (!(onMac ? metaKey : ctrlKey) || altKey) return undefined
  const pressed = `CmdOrCtrl+${shiftKey ? 'Shift+' : ''}${key}`.toLowerCase()
  return (Object.keys(COMMANDS) as CommandId[]).find((id) => COMMANDS[id].shortcut.toLowerCase() === pressed)
}

export function shortcutOf(command: CommandId): string {
  return COMMANDS[command].shortcut.replace('CmdOrCtrl+', onMac ? '⌘' : 'Ctrl+')
}
