import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { watch } from 'node:fs'
import { onTestFinished } from 'vitest'
import { CLI } from './app'

/** Starts the built command on a store. `ended` gives its exit status, its output, and that as JSON. */
export function startCommand(store: string, args: string[], options = {}) {
  const child = spawn(process.execPath, [CLI, ...args, '--store', store], options)
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name of Object.keys(output))
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  const ended = once(child, 'close').then(([status]) => ({
    status,
    ...output,
    get json() {
      return JSON.parse(output.stdout)
    },
  }))
  return { child, ended }
}

export function runCommand(store: string, args: string[], options = {}) {
  return startCommand(store, args, options).ended
}

/** Signals the command as soon as a file of this name changes. */
export function signalledAt(folder, name, signal, { child, ended }) {
  const watcher = watch(folder, (_, changed) => name.test(changed) && (watcher.close(), child.kill(signal)))
  onTestFinished(() => watcher.close())
  return ended
}
