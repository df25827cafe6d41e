import { homedir } from 'node:os'
import { delimiter } from 'node:path'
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

/** Undefined if the shell fails or hangs. It is both interactive and a login, since either profile may set PATH. */
export async function pathOfShell(shell: string, patienceMs = PATIENCE_MS): Promise<string | undefined> {
  let stop = (): void => {}
  return new Promise<string | undefined>((resolve) => {
    const giveUp = (): void => resolve(undefined)
    const child = startTree(shell, ['-i', '-l', '-c', `echo ${MARK}; printenv PATH`], homedir())
    const deadline = setTimeout(giveUp, patienceMs)
    stop = () => {
      clearTimeout(deadline)
      endTree(child)
    }
    child.on('error', giveUp).on('close', giveUp)
    child.stdin.destroy()
    child.stderr.resume()
    let printed = ''
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const answer = ANSWER.exec((printed += text))
      if (answer) resolve(answer[1])
    })
  })
    .catch(() => undefined)
    .finally(() => stop())
}
