import { Numbering } from '#shared/model/collections'
import type { MemoryShape } from '../compiled'
import { fieldOffsets } from '../layout'
import { LONGEST_CODE } from '../limits'
import type { RulesProgram } from '../tree'
import { resolve, type Type } from '../types'
import { HELPERS, type HelperName } from './helpers'
import { Plan } from './plan'

/** Thrown as soon as the module passes `LONGEST_CODE` or `MOST_LOCALS`. */
export class CodeTooLong extends Error {}

/** What the functions of one module have in common, gathered while they are written. */
export class Assembly {
  readonly plan: Plan
  readonly helpers = new Set<HelperName>()
  /** Source offsets, each with its site. */
  readonly sites = new Numbering<number>()
  /** The names of the streams that are chosen in the source. */
  readonly streams = new Set<number>()
  /** The sites of the `chance` calls that are counted. */
  readonly chances = new Set<number>()
  private readonly shaped = new Numbering<Type>()
  private length = 0

  constructor(
    readonly program: RulesProgram,
    /** Whether `log` and `track` are compiled in. */
    readonly replay: boolean,
  ) {
    this.plan = new Plan(program)
  }

  count(code: string): void {
    this.length += code.length
    if (this.length > LONGEST_CODE) throw new CodeTooLong()
  }

  site(at: number): number {
    return this.sites.of(at)
  }

  use(helper: HelperName): void {
    this.helpers.add(helper)
    for (const [, name] of HELPERS[helper].matchAll(/call \$(\w+)/g)) {
      if (name! in HELPERS && !this.helpers.has(name as HelperName)) this.use(name as HelperName)
    }
  }

  shape(type: Type): number {
    return this.shaped.of(resolve(type))
  }

  /** Describing a shape names those of its parts, which are numbered, and so described, after it. */
  describeShapes(): MemoryShape[] {
    return Array.from(this.shaped, (type): MemoryShape => {
      if (type.kind === 'list') return { kind: 'list', item: this.shape(type.item) }
      if (type.kind !== 'record') return { kind: type.kind === 'unknown' ? 'integer' : type.kind }
      const offsets = fieldOffsets(type.fields.keys())
      const fields = [...type.fields].map(([name, field]) => {
        return { name, offset: offsets.get(name)!, shape: this.shape(field) }
      })
      return { kind: 'record', fields }
    })
  }
}
