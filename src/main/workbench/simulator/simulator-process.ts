import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import type { Output } from '#shared/model/game/inputs'
import { ProblemError } from '#shared/model/problem'
import { count } from '#shared/model/words'
import { describePlay, type ListedOrder } from '../../engine/game/batch'
import { endTree, startTree } from './process-tree'
import { Breakdown, malformed, quote, readAnswer, requestWriter, type SimulatorAnswer } from './protocol'

const LONGEST_LINE = 1 << 20
const STDERR_KEPT = 2000
const STDERR_LINES = 12
/** Time for a program to tidy up once its input has ended. */
const FAREWELL_MS = 500
/** What a program says on standard error about a bad answer may arrive just after the answer. */
const LAST_WORDS_MS = 50

const BATCH_FILE = /\.(bat|cmd)$/i
const WHY_NOT_STARTED: Record<string, string> = {
  ENOENT: 'was not found',
  ENOTDIR: 'was not found',
  EACCES: 'may not be run',
}

export interface Launch {
  program: string
  args: string[]
  cwd: string
  /** How long it may go without answering. */
  patienceSeconds: number
  /** Advice for a crash, which depends on where it runs. */
  crashHint?: string
}

interface Request {
  order: ListedOrder
  expected: readonly Output[] | undefined
  answers: SimulatorAnswer[]
  resolve(answers: SimulatorAnswer[]): void
  reject(error: Error): void
}

/** One long-lived process of the designer's program. It is sent many lines at once, and answers in order. */
export class SimulatorProcess {
  /** True once a failure has been reported. A process that broke while idle fails its next request. */
  spent = false
  /** Set once the process is of no further use. */
  private breakdown: Breakdown | undefined
  private readonly child: ChildProcessWithoutNullStreams
  private readonly exited: Promise<unknown>
  private request: Request | undefined
  private timer: NodeJS.Timeout | undefined
  private partLine = ''
  private stderr = ''

  constructor(private readonly launch: Launch) {
    this.child = start(launch)
    this.exited = once(this.child, 'exit').catch(() => undefined)
    this.child.on('error', (error) => this.break(cannotStart(launch.program, error)))
    this.child.on('close', (code, signal) => this.break(crashed(code, signal, launch.crashHint)))
    // A broken pipe means that it has ended, which `close` tells better.
    this.child.stdin.on('error', () => undefined)
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text))
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT)
    })
  }

  /** One request at a time. */
  ask(order: ListedOrder, expected?: readonly Output[]): Promise<SimulatorAnswer[]> {
    return new Promise((resolve, reject) => {
      this.request = { order, expected, answers: [], resolve, reject }
      if (this.breakdown) {
        this.tell(this.breakdown)
        return
      }
      const { patienceSeconds } = this.launch
      this.timer = setTimeout(() => this.break(silent(patienceSeconds)), 1000 * patienceSeconds)
      this.child.stdin.write(Array.from(order.seeds, requestWriter(order.inputs)).join(''))
    })
  }

  /** Resolves when the process is gone. A request that is under way fails with `reason`. */
  async close(reason: Error): Promise<void> {
    const busy = this.request !== undefined
    this.takeRequest()?.reject(reason)
    this.child.stdin.end()
    const deadline = setTimeout(() => endTree(this.child), busy ? 0 : FAREWELL_MS)
    await this.exited
    clearTimeout(deadline)
    for (const pipe of [this.child.stdin, this.child.stdout, this.child.stderr]) pipe.destroy()
  }

  private hear(text: string): void {
    if (this.breakdown) return
    const lines = (this.partLine + text).split('\n')
    this.partLine = lines.pop()!
    try {
      // Trimming also drops the byte order mark that .NET programs begin with.
      for (const line of lines.map((each) => each.trim())) if (line) this.accept(line)
      if (this.partLine.length > LONGEST_LINE) throw malformed('answered with a line that does not end')
    } catch (error) {
      if (!(error instanceof Breakdown)) throw error
      this.break(error)
      return
    }
    const { request } = this
    if (request && request.answers.length === request.order.seeds.length) {
      this.takeRequest()
      request.resolve(request.answers)
    }
  }

  private accept(line: string): void {
    const { request } = this
    if (!request || request.answers.length === request.order.seeds.length) {
      const hint = 'Print exactly one line a play on standard output, and everything else on standard error.'
      throw malformed(`printed more lines than it was asked for: “${quote(line)}”`, hint)
    }
    request.answers.push(readAnswer(line, request.expected))
    this.timer?.refresh()
  }

  private break(breakdown: Breakdown): void {
    if (this.breakdown) return
    this.breakdown = breakdown
    setTimeout(() => {
      endTree(this.child)
      this.tell(breakdown)
    }, LAST_WORDS_MS)
  }

  private tell({ code, what, hint }: Breakdown): void {
    const request = this.takeRequest()
    if (!request) return
    this.spent = true
    const { seeds, where } = request.order
    const seed = seeds[Math.min(request.answers.length, seeds.length - 1)]!
    const play = this.child.pid === undefined ? '' : ` ${describePlay(seed, where)}`
    const lastWords = this.stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES).join('\n')
    const message = `The simulator ${what}.${play}${lastWords && `\nThe end of its error output:\n${lastWords}`}`
    request.reject(new ProblemError({ code, message, hint }))
  }

  private takeRequest(): Request | undefined {
    const { request } = this
    clearTimeout(this.timer)
    this.request = this.timer = undefined
    return request
  }
}

/** Node reports a few failures to start as an event, and throws the rest at once. */
function start({ program, args, cwd }: Launch): ChildProcessWithoutNullStreams {
  try {
    return startTree(program, args, cwd)
  } catch (error) {
    const { code, what, hint } = cannotStart(program, error as NodeJS.ErrnoException)
    throw new ProblemError({ code, message: `The simulator ${what}.`, hint })
  }
}

function cannotStart(program: string, { code = '', message }: NodeJS.ErrnoException): Breakdown {
  if (code === 'EINVAL' && BATCH_FILE.test(program)) {
    return new Breakdown(
      'simulator-cannot-start',
      `could not be started: ${program} is a batch file, which only cmd can run`,
      'Put cmd and /c before it, as in [cmd, /c, simulate.bat].',
    )
  }
  const reason = WHY_NOT_STARTED[code] ?? `gave "${message}"`
  return new Breakdown(
    'simulator-cannot-start',
    `could not be started: ${program} ${reason}`,
    'The command is a list with the program first, as in [python3, simulate.py]. No shell reads it.',
  )
}

function crashed(code: number | null, signal: NodeJS.Signals | null, hint?: string): Breakdown {
  if (code === 0) {
    const advice = 'It must go on reading lines, and answering each, until its input ends.'
    return new Breakdown('simulator-crashed', 'ended without answering', advice)
  }
  const how = code === null ? `was ended by ${signal!}` : `stopped with exit code ${code}`
  return new Breakdown('simulator-crashed', how, hint)
}

function silent(seconds: number): Breakdown {
  return new Breakdown(
    'simulator-hung',
    `gave no answer for ${count(seconds, 'second')}`,
    'It must end each answer with a new line and flush it. If a play really takes that long, set PLAYGAUGE_SIMULATOR_TIMEOUT to more seconds.',
  )
}
