import { MEGABYTE } from '#shared/model/bytes'
import type { Finding } from '#shared/model/finding'
import { misspeltName } from '#shared/model/nearest-name'
import { attempt, ProblemError, type Place } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { missingFile, pathInside, type SpecFolder } from './folder'
import { LIMITS } from './limits'
import { extensionOf, loosePath } from './paths'
import { decodeText } from './text/decode-text'

/** A spec's folder as decoded text, without byte-order marks, with accents composed (NFC), and with line ends as they were saved. */
export interface SpecTexts {
  /** If the file cannot be had, the error points at `namedAt`: the place that asks for it. */
  read(path: string, namedAt?: Place): Promise<string>
  list(): Promise<string[]>
}

/** Keeps each file that it reads, so that the same spec can be read again from those alone. */
export class RecordingTexts implements SpecTexts {
  private readonly recorded = new Map<string, SpecFile>()
  private readonly assumptions = new Map<string, Finding>()
  private byteCount = 0
  private listing: Promise<string[]> | undefined

  /** `encoding` is for files that are not Unicode, in place of a guess. */
  constructor(
    private readonly folder: SpecFolder,
    private readonly encoding?: string,
  ) {}

  get files(): SpecFile[] {
    return [...this.recorded.values()]
  }

  get notes(): Finding[] {
    return [...this.assumptions.values()]
  }

  list(): Promise<string[]> {
    return (this.listing ??= this.folder.list())
  }

  async read(path: string, namedAt?: Place): Promise<string> {
    return this.decode(await this.readFile(path, namedAt))
  }

  async decode(file: SpecFile): Promise<string> {
    const { text, note } = await decodeText(file, this.encoding)
    if (note) this.assumptions.set(file.path, note)
    // macOS may write an accent apart from its letter, and a name must still equal itself in another file.
    return text.normalize()
  }

  async readFile(path: string, namedAt: Place = { file: path }): Promise<SpecFile> {
    try {
      return await this.find(pathInside(path))
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      throw new ProblemError({ ...error.problems[0], ...namedAt })
    }
  }

  /** Makes a file part of the spec if it can be had. */
  async keepIfPresent(path: string): Promise<void> {
    await attempt(() => this.record(pathInside(path)))
  }

  private async find(path: string): Promise<SpecFile> {
    try {
      return await this.record(path)
    } catch (error) {
      if (!(error instanceof ProblemError) || error.problems[0].code !== 'missing-file') throw error
    }
    // A spec that works where file names ignore case must work everywhere.
    const paths = await this.list().catch(() => [])
    const [match, rival] = paths.filter((each) => loosePath(each) === loosePath(path))
    if (match !== undefined && rival === undefined) return this.record(match)
    const alike = paths.filter((each) => extensionOf(each) === extensionOf(path))
    const meant = misspeltName(path, alike)
    const advice = 'Keep it with the spec, and drop them together or drop their folder.'
    throw missingFile(path, meant === undefined ? advice : `Did you mean "${meant}"?`)
  }

  private async record(path: string): Promise<SpecFile> {
    const known = this.recorded.get(path)
    if (known) return known
    const file = { path, bytes: await this.folder.read(path) }
    if (this.byteCount + file.bytes.length > LIMITS.specBytes) {
      const message = `With "${path}", the spec's files come to more than ${LIMITS.specBytes / MEGABYTE} MB.`
      throw new ProblemError({ code: 'too-large', message })
    }
    this.byteCount += file.bytes.length
    this.recorded.set(path, file)
    return file
  }
}
