import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process'

const ON_WINDOWS = process.platform === 'win32'
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Python would otherwise hold its answers back in a buffer, and read them in the locale's encoding. */
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' }

const living = new Set<ChildProcessWithoutNullStreams>()

/** Starts a program, with no shell, so that neither it nor what it starts can outlive this process. */
export function startTree(program: string, args: string[], cwd: string): ChildProcessWithoutNullStreams {
  const env = { ...PYTHON_SETTINGS, ...process.env }
  // Detached, it leads a process group of its own, which can be ended as one.
  const child = spawn(program, args, { cwd, env, shell: false, detached: !ON_WINDOWS, windowsHide: true })
  if (child.pid === undefined) return child
  if (living.size === 0) guard('prependListener')
  living.add(child)
  child.once('exit', () => endTree(child))
  return child
}

export function endTree(child: ChildProcessWithoutNullStreams): void {
  if (!living.delete(child)) return
  if (living.size === 0) guard('removeListener')
  killTree(child.pid!)
}

export function killTree(pid: number): void {
  if (ON_WINDOWS) {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
    return
  }
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // The whole group has ended already.
  }
}

function guard(change: 'prependListener' | 'removeListener'): void {
  const emitter: NodeJS.EventEmitter = process
  emitter[change]('exit', endAll)
  for (const signal of FATAL_SIGNALS) emitter[change](signal, onSignal)
}

function endAll(): void {
  living.forEach(endTree)
}

/** A signal that nobody else handles would end this process without an `exit` event. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return
  endAll()
  process.kill(process.pid, signal)
}
