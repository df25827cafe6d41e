import { ProblemError } from '#shared/model/problem'
import { matchesPattern } from '../../engine/story/project/wildcard'
import { extensionOf, loosePath, pathBeside, stemOf } from '../paths'
import { readDocument } from '../text/read-document'
import type { SpecDocument } from '../text/document'

export const isYarnScript = (path: string): boolean => extensionOf(path) === '.yarn'
export const isYarnProject = (path: string): boolean => extensionOf(path) === '.yarnproject'

/** A `.yarnproject` file, as far as it bears on play. */
export class YarnProject {
  /** Up to version 2.2 it was a script that held declarations, and only Unity knew its sources. */
  readonly isScript: boolean
  readonly name: string
  readonly version: number
  readonly language: string
  /** From the root of the spec's folder. */
  readonly included: string[]
  private readonly excluded: string[]
  private readonly document: SpecDocument

  constructor(file: string, text: string) {
    this.isScript = /^title[ \t]*:/m.test(text)
    this.document = readDocument(file, this.isScript ? '{ "projectFileVersion": 2 }' : text)
    const [name, version] = [this.valueOf('projectName'), this.valueOf('projectFileVersion')]
    this.name = (typeof name === 'string' && name.trim()) || stemOf(file)
    this.version = typeof version === 'number' ? version : 3
    this.language = knownLanguage(this.valueOf('baseLanguage'))
    this.included = this.patterns('sourceFiles', ['**/*.yarn'])
    this.excluded = this.patterns('excludeFiles', [])
  }

  /** Where the patterns are written. */
  get place(): ReturnType<SpecDocument['placeOf']> {
    return this.document.placeOf([this.keyLike('sourceFiles')])
  }

  /** To exclude a folder is to exclude all that it holds. */
  holds(path: string): boolean {
    return (
      isYarnScript(path) &&
      this.included.some((pattern) => matches(path, pattern)) &&
      !this.excluded.some((pattern) => matches(path, `${pattern}/**`))
    )
  }

  /** Yarn Spinner minds the case of neither keys nor patterns. */
  private keyLike(name: string): string {
    return this.document.keysOf([]).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name
  }

  private valueOf(name: string): unknown {
    return this.document.valueAt([this.keyLike(name)])
  }

  private patterns(name: string, usual: string[]): string[] {
    const { document } = this
    const given = this.valueOf(name) ?? usual
    if (Array.isArray(given) && given.every((each) => typeof each === 'string'))
      return given.map((pattern) =>
        pathBeside(document.file, pattern.replace(/[\\/]$/, '/**').replace(/(^|[\\/])\*\*\./, '$1**/*.')),
      )
    const message = `"${name}" is a list of patterns, such as ["**/*.yarn"].`
    throw new ProblemError({ code: 'bad-value', message, ...document.placeOf([this.keyLike(name)]) })
  }
}

/** `*` stands for any part of a name, and `**` for any number of names. */
function matches(path: string, pattern: string): boolean {
  const names = loosePath(path).split('/')
  // For each number of names, whether the steps so far match that many.
  let fits = [true, ...names.map(() => false)]
  for (const step of loosePath(pattern).split('/')) {
    const before = fits
    fits = before.map((_, count) =>
      step === '**'
        ? before.slice(0, count + 1).includes(true)
        : count > 0 && before[count - 1]! && matchesPattern(names[count - 1]!, step),
    )
  }
  return fits.at(-1)!
}

/** For plurals. One without rules would take those of the machine that we run on. */
function knownLanguage(given: unknown): string {
  const language = typeof given === 'string' ? /^[a-z]{2,3}\b/i.exec(given)?.[0] : undefined
  return Intl.PluralRules.supportedLocalesOf(language ?? [])[0] ?? 'en'
}
