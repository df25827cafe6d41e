import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { parentPort, workerData } from 'node:worker_threads'
import type { Problem } from '#shared/model/problem'
import type { FromCommand, StreamName, Terminals, ToCommand } from './supervision'

/**
 * Gives this thread the signals and the standard streams that a main thread has. As Node makes them for a thread,
 * those know nothing of a terminal, do not keep their order with each other, and stall when a reader leaves.
 */
export function joinSupervisor(): void {
  const port = parentPort!
  let onWritten: () => void
  port.on('message', (message: ToCommand) => {
    if (message.type === 'written') {
      port.unref()
      onWritten()
    } else if (!process.emit(message.signal, message.signal)) send({ type: 'unheard' })
  })
  port.unref()

  subscribe('child_process', (message) => reportOn((message as { process: ChildProcess }).process))
  redirect('stderr', (done) => done())
  redirect('stdout', (done) => {
    port.ref()
    onWritten = done
  })
}

/** Does nothing on the main thread, which is never stopped. */
export function tellIfStopped(problem: Problem): void {
  send({ type: 'if-stopped', problem })
}

function reportOn(child: ChildProcess): void {
  child.once('spawn', () => {
    const pid = child.pid!
    send({ type: 'child', pid, hasEnded: false })
    child.once('exit', () => send({ type: 'child', pid, hasEnded: true }))
  })
}

function redirect(stream: StreamName, afterSending: (done: () => void) => void): void {
  Object.assign(process[stream], (workerData as Terminals)[stream], {
    _writev: undefined,
    _write(text: string, _encoding: string, done: () => void) {
      send({ type: 'write', stream, text })
      afterSending(done)
    },
  })
}

function send(message: FromCommand): void {
  parentPort?.postMessage(message)
}
