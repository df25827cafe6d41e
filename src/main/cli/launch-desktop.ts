import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ProblemError } from '#shared/model/problem'
import { APP_ROOT } from '../hosting/app-root'
import { EXIT } from './exit-codes'
import { causeOf, electronBinary, electronPackage, installElectron } from './install-electron'
import { ProgressLine } from './progress'
import { onInterrupt, type GlobalOptions } from './session'

/** An Electron that fails this soon never showed a window. */
const FAILED_START_MS = 8000

/** Waits until the window is closed. If there can be none, says why. */
export async function launchDesktop(
  paths: string[],
  { store, workers }: GlobalOptions,
): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'There is no display'
  const packageFolder = electronPackage(APP_ROOT)
  const mayDownload = packageFolder && !process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (mayDownload && !electronBinary(packageFolder)) await download(packageFolder)
  const binary = electronBinary(packageFolder)
  if (binary === undefined) return 'Electron is not installed'

  const flags = [
    store !== undefined && `--store=${store}`,
    workers !== undefined && `--workers=${workers}`,
    // Chromium refuses to start as root with its sandbox on.
    process.getuid?.() === 0 && '--no-sandbox',
  ].filter((flag) => flag !== false)
  const startedAt = performance.now()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const electron = spawn(binary, [APP_ROOT, ...flags, ...paths], { stdio: 'inherit', env })
  const stopListening = onInterrupt(() => electron.kill())
  const [status] = (await once(electron, 'exit').catch(() => [null])) as [number | null]
  stopListening()
  if (status === EXIT.done || electron.killed) return undefined
  if (status !== EXIT.unusable && performance.now() - startedAt < FAILED_START_MS)
    return 'Electron could not start'
  process.exitCode = EXIT.unusable
  return undefined
}

/** Says on standard error how it goes, and why it failed. */
async function download(packageFolder: string): Promise<void> {
  const interruption = new AbortController()
  const stopListening = onInterrupt(() => interruption.abort())
  const line = new ProgressLine(process.stderr)
  const onProgress = (share: number): void =>
    line.show({
      title: 'Electron',
      progress: { phase: 'Downloading', permille: 1000 * share, secondsLeft: null },
    })
  process.stderr.write('The window needs Electron, which is downloaded once. To do without, add --browser.\n')
  try {
    await installElectron(packageFolder, { signal: interruption.signal, onProgress }).finally(() =>
      line.show(undefined),
    )
  } catch (error) {
    if (interruption.signal.aborted)
      throw new ProblemError({ code: 'cancelled', message: 'The download was cancelled.' })
    process.stderr.write(
      `The download failed: ${causeOf(error)}\n` +
        'Behind a proxy, set HTTPS_PROXY to its address. Or fetch Electron by hand, as docs/installing.md describes.\n',
    )
  } finally {
    stopListening()
  }
}
