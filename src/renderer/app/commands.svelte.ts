import { COMMANDS, type CommandId } from '#shared/api/commands'

type Handler = () => unknown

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
  handlers.findLast((entry) => entry.command === command)?.handler()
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
