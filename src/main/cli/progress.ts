import type { Job } from '#shared/api/events'
import { plain } from './text/terminal'

/** A log gets a line this often, and a short run none. */
const LOG_EVERY_MS = 2000

/** On a terminal, one line that is redrawn and then wiped. */
export class ProgressLine {
  private drawn = false
  private loggedAt = performance.now()

  constructor(private readonly stream: NodeJS.WriteStream) {}

  show(job: Pick<Job, 'title' | 'progress'> | undefined): void {
    const text = job?.progress && describe(job.title, job.progress)
    if (this.stream.isTTY) {
      if (text || this.drawn) this.stream.write(`\r\x1b[K${text?.slice(0, this.stream.columns - 1) ?? ''}`)
      this.drawn = Boolean(text)
    } else if (text && performance.now() - this.loggedAt >= LOG_EVERY_MS) {
      this.stream.write(`${text}\n`)
      this.loggedAt = performance.now()
    }
  }
}

function describe(title: string, { phase, permille, secondsLeft }: NonNullable<Job['progress']>): string {
  const left = secondsLeft === null ? '' : `, ${secondsLeft} s left`
  return plain(`${title}: ${phase} ${Math.floor(permille / 10)}%${left}`)
}
