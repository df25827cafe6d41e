import type { Launcher, LaunchedProcess } from './launch'
import type { ScriptMessage, ScriptTask } from './protocol'

/** `gone` stands for the message that a process never sent, since it crashed or was ended. */
export type Reply = ScriptMessage | { type: 'gone' }

/** One process that plays scripts, a task at a time. */
export class ScriptProcess {
  /** Its first message, which is `ready` if all is well. */
  readonly started: Promise<Reply>
  readonly ended: Promise<void>
  isAlive = true
  private readonly child: LaunchedProcess<ScriptTask>
  private answer: ((reply: Reply) => void) | undefined

  constructor(launch: Launcher, file: string) {
    let onEnded: () => void
    this.ended = new Promise((resolve) => (onEnded = resolve))
    this.started = this.nextReply()
    this.child = launch<ScriptTask, ScriptMessage>(file, {
      onMessage: (message) => {
        this.answer?.(message)
        if (message.type === 'stopped') this.kill()
      },
      onExit: () => {
        this.isAlive = false
        this.answer?.({ type: 'gone' })
        onEnded()
      },
    })
  }

  perform(task: ScriptTask): Promise<Reply> {
    if (!this.isAlive) return Promise.resolve({ type: 'gone' })
    this.child.send(task)
    return this.nextReply()
  }

  kill(): void {
    if (this.isAlive) this.child.kill()
    this.isAlive = false
    this.answer?.({ type: 'gone' })
  }

  private nextReply(): Promise<Reply> {
    return new Promise((resolve) => (this.answer = resolve))
  }
}
