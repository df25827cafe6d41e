import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { listOf } from '#shared/model/words'
import type { Launch } from './simulator-process'

export interface SimulatorSource {
  command: readonly string[]
  /** The version's snapshot: the spec, its tables and the files that the command names. */
  files: readonly SpecFile[]
  /** The folder that the spec was loaded from. */
  directory: string | null
}

export interface Workplace extends Omit<Launch, 'patienceSeconds'> {
  findings: Finding[]
  remove(): Promise<void>
}

/**
 * Where a version's command runs: in the spec's own folder while the scripts there are still this version's,
 * so that they find their neighbours, and otherwise in a temporary copy of the snapshot.
 */
export async function prepareWorkplace({ command, files, directory }: SimulatorSource): Promise<Workplace> {
  const [program, ...args] = command as [string, ...string[]]
  const scripts = files.filter((file) => command.some((word) => isPathOf(word, file)))
  const changed = directory === null ? files : await changedOnDisk(files, directory)
  const staleScripts = scripts.filter((script) => changed.includes(script))

  if (directory !== null && staleScripts.length === 0) {
    const findings = changed.length > 0 ? [todaysProgram(scripts)] : []
    return { program: locate(program, directory), args, cwd: directory, findings, remove: async () => {} }
  }

  const cwd = await mkdtemp(path.join(tmpdir(), 'playgauge-simulator-'))
  const remove = (): Promise<void> => rm(cwd, { recursive: true, force: true, maxRetries: 3 })
  try {
    for (const file of files) await writeInside(cwd, file)
  } catch (error) {
    await remove()
    throw error
  }
  // An interpreter such as .venv/bin/python is no part of the snapshot.
  const home = scripts.some((script) => isPathOf(program, script)) ? cwd : (directory ?? cwd)
  const crashHint = storedCopyHint(staleScripts, directory !== null)
  return { program: locate(program, home), args, cwd, crashHint, findings: [], remove }
}

function isPathOf(word: string, file: SpecFile): boolean {
  const given = word.replace(/^--?[\w-]+=/, '').replaceAll('\\', '/')
  return path.posix.normalize(given) === file.path
}

/** A bare name is left for the system to look up on PATH. */
function locate(program: string, folder: string): string {
  return /[\\/]/.test(program) ? path.resolve(folder, program) : program
}

async function changedOnDisk(files: readonly SpecFile[], directory: string): Promise<SpecFile[]> {
  const same = await Promise.all(
    files.map((file) =>
      readFile(path.join(directory, file.path)).then(
        (bytes) => bytes.equals(file.bytes),
        () => false,
      ),
    ),
  )
  return files.filter((_, at) => !same[at])
}

async function writeInside(folder: string, file: SpecFile): Promise<void> {
  const target = path.resolve(folder, file.path)
  if (!target.startsWith(folder + path.sep)) {
    const message = `This version cannot be run from its stored copy: ${file.path} lies outside its folder.`
    throw new ProblemError({ code: 'simulator-cannot-start', message })
  }
  await mkdir(path.dirname(target), { recursive: true })
  await writeFile(target, file.bytes, { mode: 0o700 })
}

function todaysProgram(scripts: readonly SpecFile[]): Finding {
  const kept = listOf(scripts.map((script) => script.path))
  const message = kept
    ? `This is an earlier version. It ran with its own ${kept}, but any other file that the simulator loads was read as it is today.`
    : 'This is an earlier version, but the command names no file that Playgauge keeps, so it ran with the simulator as it is today.'
  return { code: 'simulator-not-stored', severity: kept ? 'info' : 'warning', message }
}

function storedCopyHint(stale: readonly SpecFile[], hasFolder: boolean): string {
  const why = hasFolder
    ? `${listOf(stale.map((script) => script.path))} changed since`
    : 'it has no folder on disk'
  return `This version ran from its stored copy, because ${why}. That copy holds only the files that the command names: if one is missing, add it to the command's end.`
}
