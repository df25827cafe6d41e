import { ProblemError } from '#shared/model/problem'
import { formatQuantity } from '#shared/model/quantity'
import { addSummaries, type Summary } from '../estimates/summary'
import type { Weighing, WeighingOrder } from '../game/batch'
import { OutputTotals } from '../game/sample'
import type { CompiledScript } from '../script/compiled'
import { ScriptMachine, type Observer, type ScriptRunner } from '../script/machine'
import { OutputColumns } from '../script/outputs'
import type { Realm } from '../script/realm/confine'
import { Sum, sumOf, tidy } from '../statistics/chances'
import { sizeOf } from '../statistics/tally-pages'
import { LEAST_COVERED, MOST_VALUES, NEGLIGIBLE } from './limits'
import { PUT_ASIDE, type OutcomeTree } from './outcome-tree'
import { summariseOutcomes } from './summarise-outcomes'
import { WeighedDraws } from './weighed-draws'

/** Outcomes are summed up and forgotten when there are this many, or this many items in their lists. */
const BATCH = { outcomes: 16_384, items: 500_000 }
const STEPS = { aPlay: 20, aPlayPutAside: 100, anItem: 5 }

/** Goes through the outcomes of a script, the likeliest first, as far as the budget allows. */
export class Weigher {
  private readonly draws = new WeighedDraws()
  private readonly machine: ScriptMachine

  constructor(realm: Realm, script: CompiledScript, observer: Observer) {
    // Streams only keep seeded draws apart. They change no odds.
    this.machine = new ScriptMachine(realm, script, observer, { named: () => this.draws })
  }

  /** Throws the first fault, and refuses a game of which too little can be weighed. */
  weigh(order: WeighingOrder): Weighing {
    try {
      return weighAll(this.draws.tree, this.machine.runner(order.inputs), order)
    } finally {
      this.draws.restart()
    }
  }
}

function weighAll(tree: OutcomeTree, runner: ScriptRunner, order: WeighingOrder): Weighing {
  const [outputs, measures, covered] = [new OutputTotals(), new Map<string, Summary>(), new Sum()]
  let outcomes = 0
  for (;;) {
    const { columns, chances } = playBatch(tree, runner, order.where)
    if (chances.length === 0) break
    const batch = summariseOutcomes(columns.plays, chances, order)
    for (const output of batch.outputs) outputs.add(output)
    addSummaries(measures, batch.measures)
    for (const chance of chances) covered.add(chance)
    outcomes += chances.length
    const isHopeless = covered.value + tree.withinReach < LEAST_COVERED
    const isEnough = tree.likeliestLeft <= NEGLIGIBLE && tree.unweighed() <= NEGLIGIBLE
    if (isHopeless || isEnough || valuesIn(outputs, measures) > MOST_VALUES) break
  }
  if (tidy(covered.value) < LEAST_COVERED) throw tooManyOutcomes(order.where)
  return { outcomes, unweighed: tree.unweighed(), outputs: outputs.summaries(), measures }
}

function playBatch(
  tree: OutcomeTree,
  runner: ScriptRunner,
  where: string,
): { columns: OutputColumns; chances: number[] } {
  const columns = new OutputColumns(BATCH.outcomes)
  const chances: number[] = []
  while (chances.length < BATCH.outcomes && columns.itemCount < BATCH.items && tree.beginPlay()) {
    try {
      const outputs = runner.run()
      const itemsBefore = columns.itemCount
      tree.mayPutAside = false
      columns.add(chances.length, outputs)
      chances.push(tree.chance)
      tree.steps += STEPS.aPlay + STEPS.anItem * (columns.itemCount - itemsBefore)
    } catch (thrown) {
      if (thrown !== PUT_ASIDE) throw faultOf(thrown, tree, runner, where)
      tree.steps += STEPS.aPlayPutAside
    }
    tree.steps += runner.turnsTaken()
  }
  return { columns, chances }
}

function faultOf(thrown: unknown, tree: OutcomeTree, runner: ScriptRunner, where: string): ProblemError {
  const chance = formatQuantity({ value: tidy(tree.chance), unit: 'fraction' }, { brief: true })
  const draws = tree.chance < 1 ? ` after draws that have a chance of ${chance}` : ''
  tree.rewind()
  const fault = runner.problemOf(thrown)
  const when = draws || where ? ` This happened${draws}${where && ` with ${where}`}.` : ''
  return new ProblemError({ ...fault, message: fault.message + when })
}

function valuesIn(outputs: OutputTotals, measures: Map<string, Summary>): number {
  const total = <Item>(items: Iterable<Item> | undefined, size: (item: Item) => number): number =>
    sumOf(Array.from(items ?? [], size))
  const valuesOf = (summary?: Summary): number =>
    summary ? total(summary.tallies, sizeOf) + sizeOfParts(summary.by) : 0
  // A part with a name takes as much room as dozens of numbers.
  const sizeOfParts = (parts?: Map<string, Summary>): number =>
    total(parts?.values(), (part) => 40 + valuesOf(part))
  return (
    sizeOfParts(measures) +
    total(
      outputs.summaries(),
      (each) => valuesOf(each.numbers) + sizeOfParts(each.fields) + 5 * (each.names?.size ?? 0),
    )
  )
}

function tooManyOutcomes(where: string): ProblemError {
  return new ProblemError({
    code: 'too-many-outcomes',
    message: `This game has too many outcomes for exact odds${where && ` with ${where}`}: those that the budget can weigh come to less than half of all plays.`,
    hint: 'Play seeds instead, as in seeds: 10000. Or make fewer draws: roll(10, 6) is one draw, where ten calls of roll(1, 6) are ten.',
  })
}
