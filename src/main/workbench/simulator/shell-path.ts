import { once } from 'node:events'
import { homedir } from 'node:os'
import { delimiter } from 'node:path'
import { attempt } from '#shared/model/problem'
import { endTree, startTree } from './process-tree'

const PATIENCE_MS = 10_000
/** A profile may print what it likes, so the answer is marked. */
const MARK = 'PLAYGAUGE_PATH'
const ANSWER = new RegExp(`${MARK}\\n(.+)\\n`)

let adopted: Promise<void> | undefined

/**
 * An app that is started from Finder or a desktop's menu lacks what the user's shell adds to PATH, such as
 * Homebrew's or pyenv's Python. One that is started from a terminal has TERM, and the PATH that the user meant.
 */
export async function adoptShellPath(): Promise<void> {
  const { SHELL, TERM } = process.env
  if (!Object.hasOwn(process.versions, 'electron') || process.platform === 'win32' || TERM || !SHELL) return
  await (adopted ??= pathOfShell(SHELL).then((path) => {
    if (path) process.env.PATH = [path, process.env.PATH].filter(Boolean).join(delimiter)
  }))
}

/** Undefined if the shell fails or hangs. It is interactive and a login, since either profile may set PATH. */
export async function pathOfShell(shell: string, patienceMs = PATIENCE_MS): Promise<string | undefined> {
  const asked = await attempt(() => ask(shell, patienceMs))
  return asked.ok ? asked.value : undefined
}

async function ask(shell: string, patienceMs: number): Promise<string | undefined> {
  const child = startTree(shell, ['-i', '-l', '-c', `echo ${MARK}; printenv PATH`], homedir())
  let printed = ''
  child.stdout.setEncoding('utf8').on('data', (text: string) => (printed += text))
  child.stderr.resume()
  child.stdin.destroy()
  // What a profile has left running may hold the output open after the answer.
  await once(child, 'close', { signal: AbortSignal.timeout(patienceMs) }).catch(() => endTree(child))
  return ANSWER.exec(printed)?.[1]
}
