import { entryOf } from '#shared/model/collections'
import { membersOf, union, type VariableSet } from '../dataflow/liveness'
import type { Condition, Dialogue, StoryEffect, Test } from '../spec'
import { codeInLane, laneBit, layoutOf, maskOf, type PackedLayout, type PackedVariable } from './layout'
import { passes, playableChoices, valueAfter } from './rules'

/** A story compiled to work on packed rows. Play starts in lane 0 of a row of zeros. */
export interface PackedStory {
  words: number
  start: number
  /** By node. */
  moves: PackedMove[][]
}

/** The lanes in which something holds, for the row that starts at `rows[at]`. */
type LaneTest = (rows: Int32Array, at: number) => number

/** A change to one field: `to` gives the new bits, already in place, for each old code. */
interface FieldChange {
  word: number
  shift: number
  mask: number
  to: Int32Array
}

export class PackedMove {
  constructor(
    readonly target: number,
    private readonly condition: LaneTest | undefined,
    private readonly changes: readonly FieldChange[],
    /** Pairs of some lanes and how far they move. */
    private readonly laneShifts: Int32Array,
    /** The bits that still matter at the target. */
    private readonly live: Int32Array,
  ) {}

  get isConditional(): boolean {
    return this.condition !== undefined
  }

  lanesOffered(rows: Int32Array, at: number): number {
    return this.condition ? this.condition(rows, at) : -1
  }

  writeRow(rows: Int32Array, at: number, words: number, next: Int32Array): void {
    const { live, changes } = this
    for (let word = 0; word < words; word++) next[word] = rows[at + word]! & live[word]!
    for (let change = 0; change < changes.length; change++) {
      const { word, shift, mask, to } = changes[change]!
      const bits = next[word]!
      next[word] = ((bits & ~(mask << shift)) | to[(bits >>> shift) & mask]!) & live[word]!
    }
  }

  moveLanes(lanes: number): number {
    const shifts = this.laneShifts
    let moved = 0
    for (let pair = 0; pair < shifts.length; pair += 2) {
      const by = shifts[pair + 1]!
      moved |= by >= 0 ? (lanes & shifts[pair]!) << by : (lanes & shifts[pair]!) >>> -by
    }
    return moved
  }
}

/** Given the variables that can still be read at each node, the others go back to their initial values there. */
export function packStory(dialogue: Dialogue, lanes: 1 | 32, liveAt?: readonly VariableSet[]): PackedStory {
  const read = new Set(liveAt && membersOf(liveAt.reduce(union, 0n)))
  const layout = layoutOf(dialogue, (variable) => !liveAt || read.has(variable), lanes)
  const masks = new Map<VariableSet, Int32Array>()
  const live = liveAt?.map((set) => entryOf(masks, set, () => maskOf(layout, membersOf(set))))
  const everything = new Int32Array(layout.words + 1).fill(-1)
  const compiler = new Compiler(layout)
  const moves = dialogue.nodes.map((node) =>
    playableChoices(node).map(({ target, when, effects }) => {
      const kept = live?.[target] ?? everything
      return new PackedMove(
        target,
        when && compiler.condition(when),
        effects.flatMap((effect) => compiler.fieldChange(effect) ?? []),
        compiler.laneShifts(effects, kept[layout.words]!),
        kept,
      )
    }),
  )
  return { words: layout.words, start: dialogue.start, moves }
}

/** Turns tests and effects into tables, and shares the tables of those that are written alike. */
class Compiler {
  private readonly tables = new Map<string, Int32Array>()
  private readonly laneFields: PackedVariable[]

  constructor(private readonly layout: PackedLayout) {
    this.laneFields = layout.fields.filter(({ stride }) => stride > 0)
  }

  condition(condition: Condition): LaneTest {
    if ('part' in condition) {
      const part = this.condition(condition.part)
      return (rows, at) => ~part(rows, at)
    }
    if (!('parts' in condition)) return this.test(condition)
    const parts = condition.parts.map((part) => this.condition(part))
    // "And" is "or" with every answer turned over.
    const flip = condition.op === 'and' ? -1 : 0
    return (rows, at) => {
      let lanes = 0
      for (const part of parts) lanes |= part(rows, at) ^ flip
      return lanes ^ flip
    }
  }

  fieldChange(effect: StoryEffect): FieldChange | undefined {
    const field = this.layout.fields[effect.variable]!
    const { word, shift, mask } = field
    if (mask === 0) return undefined
    const to = this.table(identityOf(effect), () =>
      field.values.map((_, code) => codeAfter(field, effect, code) << shift),
    )
    return { word, shift, mask, to }
  }

  laneShifts(allEffects: readonly StoryEffect[], liveLanes: number): Int32Array {
    const { fields, lanes } = this.layout
    const effects = allEffects.filter(({ variable }) => fields[variable]!.stride > 0)
    return this.table(`${liveLanes} ${effects.map(identityOf).join()}`, () => {
      const byDistance = new Map<number, number>()
      for (let lane = 0; lane < lanes; lane++) {
        let moved = 0
        for (const field of this.laneFields.filter((each) => liveLanes & laneBit(each))) {
          const own = effects.filter(({ variable }) => fields[variable] === field)
          moved +=
            field.stride *
            own.reduce((code, effect) => codeAfter(field, effect, code), codeInLane(field, lane))
        }
        byDistance.set(moved - lane, (byDistance.get(moved - lane) ?? 0) | (1 << lane))
      }
      return [...byDistance].flatMap(([distance, mask]) => [mask, distance])
    })
  }

  private test(test: Test): LaneTest {
    const field = this.layout.fields[test.variable]!
    const { word, shift, mask, stride, values } = field
    const byCode = this.table(identityOf(test), () => {
      if (stride === 0) return values.map((value) => (passes(test, value) ? -1 : 0))
      let lanes = 0
      for (let lane = 0; lane < this.layout.lanes; lane++) {
        if (passes(test, values[codeInLane(field, lane)]!)) lanes |= 1 << lane
      }
      return [lanes]
    })
    return (rows, at) => byCode[(rows[at + word]! >>> shift) & mask]!
  }

  private table(key: string, build: () => number[]): Int32Array {
    return entryOf(this.tables, key, () => Int32Array.from(build()))
  }
}

function identityOf({ variable, op, value }: StoryEffect | Test): string {
  return `${variable} ${op} ${JSON.stringify(value)}`
}

function codeAfter({ codes, values }: PackedVariable, effect: StoryEffect, code: number): number {
  return codes.get(valueAfter(effect, values[code]!))!
}
