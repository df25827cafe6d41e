interface ParentLink<Task, Message> {
  onTask(listener: (task: Task) => void): void
  send(message: Message): void
}

/** For a process that a `Launcher` started. */
export function connectToParent<Task, Message>(): ParentLink<Task, Message> {
  // Ctrl-C reaches every process of a terminal. The parent decides what it ends.
  process.on('SIGINT', () => undefined)
  // Electron's utility processes have this port, and end with their parent.
  const port = process.parentPort as typeof process.parentPort | undefined
  if (port) {
    return {
      onTask: (listener) => port.on('message', ({ data }) => listener(data as Task)),
      send: (message) => port.postMessage(message),
    }
  }
  // An ordinary exit would wait for the process's threads.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  if (!process.connected) process.exit()
  return {
    onTask: (listener) => process.on('message', listener),
    send: (message) => process.send!(message, () => undefined),
  }
}
