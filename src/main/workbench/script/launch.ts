export interface ProcessListener<Message> {
  onMessage: (message: Message) => void
  /** Also called if it could not be started. */
  onExit: () => void
}

export interface LaunchedProcess<Task> {
  send(task: Task): void
  kill(): void
}

/** Starts a file of ours in a new process. A packaged Electron app has no Node to fork, so it brings its own way. */
export type Launcher = <Task extends object, Message>(
  file: string,
  listener: ProcessListener<Message>,
) => LaunchedProcess<Task>
