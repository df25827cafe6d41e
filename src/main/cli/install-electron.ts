import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

/** What is used of @electron/get, which comes with the electron package. */
interface Downloads {
  initializeProxy(): void
  downloadArtifact(details: object): Promise<string>
}

interface Watcher {
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress(share: number): void
}

const BINARIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

/** The folder of the electron package, which only a checkout has. */
export function electronPackage(appRoot: string): string | undefined {
  try {
    return dirname(createRequire(join(appRoot, 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

/** The program, if it is here. The package is not asked, since loading it starts a silent download. */
export function electronBinary(packageFolder: string | undefined): string | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? (packageFolder && join(packageFolder, 'dist'))
  const binary = folder && join(folder, BINARIES[process.platform] ?? 'electron')
  return binary && existsSync(binary) ? binary : undefined
}

/**
 * Electron's own installer is silent for half a minute and hides why a connection failed. So the download is
 * made here, into the cache where that installer then finds it. It may take as long as data keeps coming.
 */
export async function installElectron(packageFolder: string, watcher: Watcher): Promise<void> {
  const { signal } = watcher
  const installer = join(packageFolder, 'install.js')
  const load = createRequire(installer)
  const downloads = load('@electron/get') as Downloads
  downloads.initializeProxy()
  await downloads.downloadArtifact({
    artifactName: 'electron',
    version: (load('./package.json') as { version: string }).version,
    checksums: load('./checksums.json') as unknown,
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: {
      signal,
      quiet: true,
      getProgressCallback: ({ percent }: { percent: number }) => watcher.onProgress(percent),
    },
  })
  try {
    await promisify(execFile)(process.execPath, [installer], { signal })
  } catch (error) {
    // Half of it would pass for an installation.
    await rm(join(packageFolder, 'dist'), { recursive: true, force: true, maxRetries: 3 })
    throw error
  }
}

/** The deepest cause, since a failed request itself says only "fetch failed". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause
  return cause instanceof Error ? causeOf(cause) : error.message.trim()
}
