import * as z from 'zod/mini'
import { noteOf, type Finding } from '#shared/model/finding'
import { suggestName } from '#shared/model/nearest-name'
import type { Problem } from '#shared/model/problem'
import { LIMITS } from '../limits'
import type { DocumentPath, SpecDocument } from '../text/document'
import { quote, type Complaint } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { isMapping } from '../validation/scalars'
import { strangeKeys } from '../validation/unknown-keys'
import { validate } from '../validation/validate'
import { name as nameSchema } from './schema'

const anyMapping = z.looseObject({})
const anyList = z.array(z.unknown())

/** Reads a story value by value. Whatever is wrong is noted and reads as undefined, so that reading goes on. */
export class Reader {
  readonly notes: Finding[] = []
  private readonly problems = new ProblemList()
  private refusals = 0

  constructor(readonly document: SpecDocument) {}

  /** A key with nothing after it is as good as absent. */
  has(path: DocumentPath): boolean {
    return (this.document.valueAt(path) ?? undefined) !== undefined
  }

  required<Value>(path: DocumentPath, schema: z.core.$ZodType<Value>): Value | undefined {
    const value = this.problems.from(() => validate(this.document, schema, path))
    if (value === undefined) this.countRefusal()
    return value
  }

  optional<Value>(path: DocumentPath, schema: z.core.$ZodType<Value>): Value | undefined {
    return this.has(path) ? this.required(path, schema) : undefined
  }

  /** As it is written, even if it looks like a number. */
  text(path: DocumentPath, schema: z.core.$ZodType): string | undefined {
    return this.has(path) ? this.name(path, schema) : undefined
  }

  name(path: DocumentPath, schema: z.core.$ZodType = nameSchema): string | undefined {
    const value = this.document.valueAt(path)
    if (typeof value === 'string' && value !== '') return value
    return this.required(path, schema) === undefined ? undefined : this.document.sourceOf(path).text
  }

  /** The paths of the items of a list that may be absent. */
  items(path: DocumentPath): DocumentPath[] {
    const value = this.document.valueAt(path)
    const list: unknown[] = Array.isArray(value) ? value : (this.optional(path, anyList) ?? [])
    return list.map((_, index) => [...path, index])
  }

  /** Whether there is a mapping here. The writer's own keys are allowed, but a likely slip gets a warning. */
  isEntry(path: DocumentPath, fields: object): boolean {
    const value = this.document.valueAt(path)
    if (!isMapping(value)) return this.required(path, anyMapping) !== undefined
    if (Object.keys(value).every((key) => key in fields)) return true
    const { misspelt, misspeltKeys } = strangeKeys(this.document, path, Object.keys(fields))
    this.notes.push(...misspelt.map((problem, at) => ({ ...noteOf(problem), cause: misspeltKeys[at] })))
    return true
  }

  hasEntry(path: DocumentPath, fields: object): boolean {
    return this.has(path) && this.isEntry(path, fields)
  }

  lineOf(path: DocumentPath): number | undefined {
    return this.document.placeOf(path).line
  }

  refuse(path: DocumentPath, complaint: Complaint): void {
    this.refuseAt({ ...complaint, ...this.document.placeOf(path) })
  }

  refuseAt(problem: Problem): void {
    this.problems.add(problem)
    this.countRefusal()
  }

  /** Only the first warnings get their `hint`, since finding a near name is slow in a large story. */
  warn(path: DocumentPath, code: string, message: string, hint?: () => string | undefined): void {
    const advice = this.notes.length < LIMITS.problems ? hint?.() : undefined
    this.notes.push(noteOf({ code, message, hint: advice, ...this.document.placeOfKey(path) }))
  }

  throwIfAny(): void {
    this.problems.throwIfAny()
  }

  private countRefusal(): void {
    if (++this.refusals >= LIMITS.problems) this.throwIfAny()
  }
}

/** The names of a story's nodes, or of its endings or the like, each with the index of what it names. */
export class Names {
  private readonly declared = new Map<string, { index: number; path: DocumentPath }>()

  constructor(
    private readonly reader: Reader,
    private readonly noun: 'node' | 'ending' | 'beat' | 'character',
  ) {}

  declare(path: DocumentPath, index: number): string | undefined {
    const name = this.reader.name(path)
    if (name === undefined) return undefined
    const first = this.declared.get(name)
    if (!first) this.declared.set(name, { index, path })
    else {
      this.reader.refuse(path, {
        code: `repeated-${this.noun}`,
        message: `Two ${this.noun}s are called ${quote(name)}: this one and the one on line ${this.reader.lineOf(first.path) ?? 1}.`,
        hint: 'Rename one of the two.',
      })
    }
    return name
  }

  lookUp(path: DocumentPath): number | undefined {
    const name = this.reader.name(path)
    if (name === undefined) return undefined
    const found = this.declared.get(name)
    if (found) return found.index
    const where = this.noun === 'ending' ? '"endings"' : '"dialogue"'
    this.reader.refuse(path, {
      code: `unknown-${this.noun}`,
      message: `There is no ${this.noun} called ${quote(name)}.`,
      hint: suggestName(name, this.declared.keys()) ?? `Add it under ${where}.`,
    })
    return undefined
  }
}
