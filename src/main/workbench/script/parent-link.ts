/** For a process that a `Launcher` started. Gives the way to answer. */
export function connectToParent<Task, Message>(onTask: (task: Task) => void): (message: Message) => void {
  // Ctrl-C reaches every process of a terminal. The parent decides what it ends.
  process.on('SIGINT', () => undefined)
  // Electron's utility processes have this port, and end with their parent.
  const port = process.parentPort as typeof process.parentPort | undefined
  if (port) {
    port.on('message', ({ data }) => onTask(data as Task))
    return (message) => port.postMessage(message)
  }
  process.on('message', onTask)
  // An ordinary exit would wait for the process's threads.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  if (!process.connected) process.exit()
  return (message) => void process.send!(message, () => undefined)
}
