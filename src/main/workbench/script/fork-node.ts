import { fork } from 'node:child_process'
import type { Launcher } from './launch'

export const forkNode: Launcher = (file, { onMessage, onExit }) => {
  const child = fork(file, {
    execArgv: [],
    // On Linux, what each of V8's helper threads frees would otherwise be kept for that thread: 15 MB a process.
    env: { MALLOC_ARENA_MAX: '1', ...process.env },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  child.on('message', onMessage).on('exit', onExit).on('error', onExit)
  return {
    // A message that cannot be sent means that the process is ending, which `exit` reports.
    send: (task) => void child.send(task, () => undefined),
    kill: () => void child.kill('SIGKILL'),
  }
}
