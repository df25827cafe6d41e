import type { OutcomeCoverage } from '#shared/model/game/exact'
import type { Inputs, Output } from '#shared/model/game/inputs'
import { describeKnobs, knobReader, notationsOf, turnKnobs } from '#shared/model/game/knobs'
import { ProblemError } from '#shared/model/problem'
import type { Evidence } from '../estimates/estimate'
import { addSummaries, addSummary, emptySummary, type Summary } from '../estimates/summary'
import { TYPE_WORDS } from '../formulas/check-types'
import type { Measure } from '../formulas/formula'
import { addPlayerNotes, type PlayerNotes } from '../players/reports'
import type { Shelf } from '../shelf'
import { tidy } from '../statistics/chances'
import type { Batch, Weighing } from './batch'
import type { Point } from './play-points'
import type { OutputSummary } from './summarise-plays'

const LISTS = ['numbers', 'names']

/** The plays at one point, summed up as their batches come. */
export class Sample implements Evidence {
  seedCount = 0
  isExact = true
  readonly players = new Map<string, PlayerNotes>()
  coverage: OutcomeCoverage | undefined
  readonly seedGroups = new Set<number>()
  readonly knob: Evidence['knob']
  readonly outputs = new OutputTotals()
  private readonly measures = new Map<string, Summary>()

  constructor(
    private readonly inputs: Inputs,
    readonly point: Point,
    private readonly shelf?: Shelf,
  ) {
    this.knob = knobReader(turnKnobs(inputs, point))
  }

  /** One whose counts are chances, and add up to a single play. */
  static weighed(inputs: Inputs, point: Point, { outputs, measures, outcomes, unweighed }: Weighing): Sample {
    const sample = new Sample(inputs, point)
    sample.isExact = false
    sample.coverage = { outcomes, covered: tidy(1 - unweighed), unweighed }
    for (const output of outputs) sample.outputs.add(output)
    addSummaries(sample.measures, measures)
    return sample
  }

  get where(): string {
    return describePoint(this.inputs, this.point)
  }

  /** Some player was trained, and so had luck of its own. */
  get isTrained(): boolean {
    return [...this.players.values()].some(({ learning }) => learning)
  }

  add({ seedCount, seedGroups, outputs, measures, players, isDeterministic = false }: Batch): void {
    if (players) addPlayerNotes(this.players, players)
    this.seedCount += seedCount
    this.isExact &&= isDeterministic
    for (const group of seedGroups) this.seedGroups.add(group)
    for (const output of outputs) this.outputs.add(output, this.shelf)
    addSummaries(this.measures, measures, this.shelf)
  }

  summaryOf({ key, of }: Measure): Summary {
    const plain = of.kind === 'output' ? this.outputs.get(of.name)?.numbers : undefined
    return this.measures.get(key) ?? plain ?? emptySummary()
  }
}

/** "enemyAttack = 16" */
export function describePoint(inputs: Inputs, point: Point): string {
  return describeKnobs(point, notationsOf(inputs, Object.keys(point)))
}

/** Outputs in the order in which they first came, each with one type. */
export class OutputTotals {
  private readonly totals = new Map<string, OutputSummary>()

  get(name: string): OutputSummary | undefined {
    return this.totals.get(name)
  }

  summaries(): OutputSummary[] {
    return [...this.totals.values()]
  }

  /** `optional` is set on those that fewer plays have than `playCount`. */
  list(playCount = 0): Output[] {
    return Array.from(this.totals.values(), ({ name, type, plays }) => ({
      name,
      type,
      ...(plays < playCount && { optional: true }),
    }))
  }

  /** Takes over which outputs another has, and in how many plays, but none of their values. */
  addTypes(other: OutputTotals): void {
    for (const { name, type, plays, isEmptyList } of other.totals.values())
      this.add({ name, type, plays, isEmptyList })
  }

  add({ name, type, plays, isEmptyList, numbers, names, fields }: OutputSummary, shelf?: Shelf): void {
    const total = this.totals.get(name) ?? { name, type, plays: 0, isEmptyList }
    this.totals.set(name, total)
    const eitherList =
      [type, total.type].every((each) => LISTS.includes(each)) && (isEmptyList || total.isEmptyList)
    if (type !== total.type && !eitherList) {
      throw new ProblemError({
        code: 'output-type-varies',
        message: `The output "${name}" is ${TYPE_WORDS[total.type]} in some plays and ${TYPE_WORDS[type]} in others.`,
        hint: 'Give it one type, and return null where it does not apply.',
      })
    }
    if (total.isEmptyList && !isEmptyList) Object.assign(total, { type, isEmptyList })
    total.plays += plays
    if (numbers) addSummary((total.numbers ??= emptySummary()), numbers, shelf)
    if (fields) addSummaries((total.fields ??= new Map<string, Summary>()), fields, shelf)
    for (const [each, count] of names ?? []) {
      total.names ??= new Map()
      total.names.set(each, (total.names.get(each) ?? 0) + count)
    }
  }
}
