import type { Finding } from '#shared/model/finding'
import { SEARCH_EDITION, type Route } from '#shared/model/kinds/story/lines'
import { choiceTextsOf, type StoryOutline } from '#shared/model/kinds/story/outline'
import type { Playthrough, Turn } from '#shared/model/kinds/story/playthrough'
import type { Witness } from '#shared/model/kinds/story/result'
import type { WitnessStep } from '#shared/model/kinds/story/witness'
import { analyserOf, type AnalysedProgram } from '../dataflow/analysed-program'
import type { ImportedStorySpec } from '../imported'
import type { LoweredStory } from '../language/lowered-story'
import type { Instruction } from '../language/program'
import type { Machine } from '../machine/machine'
import { asImported } from '../native/as-imported'
import type { StorySpec } from '../spec'
import { findRoute, hasValues, type KeptChoice, type KeptRoute } from './find-route'
import { readRoute } from './read-route'

/** The routes of earlier ones have no step for an aside. */
const FIRST_EDITION_WITH_ASIDES = 3

/** A story as one run lowered it, so that the run's routes fit. */
export class PlayableStory {
  readonly lowered: LoweredStory
  readonly analysed: AnalysedProgram
  private readonly analyse: (hasProse: boolean) => AnalysedProgram
  private labelled: AnalysedProgram | undefined

  constructor(
    spec: StorySpec | ImportedStorySpec,
    builtTexts: readonly string[] = [],
    edition = SEARCH_EDITION,
  ) {
    const lowered = (spec.kind === 'story' ? asImported(spec) : spec).lower()
    const whole = (builtTexts.length > 0 ? lowered.withTexts?.(builtTexts) : undefined) ?? lowered
    this.lowered = edition < FIRST_EDITION_WITH_ASIDES ? withoutAsides(whole) : whole
    this.analyse = analyserOf(this.lowered)
    this.analysed = this.analyse(false)
  }

  read(route: Route, seed: number): Playthrough | undefined {
    const { lowered } = this
    this.labelled ??= lowered.withLabels ? analyserOf(lowered.withLabels())(false) : this.analysed
    return readRoute(this.labelled, lowered.hooks.textOf, route, seed)
  }

  /** An earlier release may have listed other variables, or in another order. */
  renumber(playthrough: Playthrough, listed: readonly string[]): Playthrough {
    const names = this.lowered.program.variables.flatMap(({ name }) => name ?? [])
    const numbers = names.map((name, at) => (listed[at] === name ? at : listed.indexOf(name)))
    const turns = playthrough.turns.map((turn) => ({
      ...turn,
      changes: turn.changes.flatMap(([at, value]): Turn['changes'] =>
        numbers[at]! < 0 ? [] : [[numbers[at]!, value]],
      ),
    }))
    return { ...playthrough, turns }
  }

  /** Undefined if play no longer goes as the witness says, which may be so of an earlier release's. */
  routeOfWitness(outline: StoryOutline, witness: Witness, steps: readonly WitnessStep[]): Route | undefined {
    const { kind, target } = witness
    const texts = choiceTextsOf(outline)
    const choices = steps.flatMap(({ choice: key }, step): KeptChoice[] => {
      if (key === undefined) return []
      const { node, values } = steps[step - 1]!
      return [{ key, text: texts.get(key), node, values }]
    })
    const isThere = (machine: Machine): boolean => {
      const { halt } = machine
      if (kind === 'ending') return halt.kind === 'ending' && halt.ending === target
      return hasJustBeenAt(machine, target) && (kind === 'doomed' || halt.kind === 'stuck')
    }
    const isSame = (machine: Machine): boolean => isThere(machine) && hasValues(machine, steps.at(-1)!.values)
    const exact = { choices, isGoal: isSame }
    const route = this.find(exact) ?? this.find(exact, this.analyse(true))
    // With other values, the player may be at the same node and not be doomed.
    if (route || kind === 'doomed') return route
    return this.find({ choices: choices.map(({ key, text }) => ({ key, text })), isGoal: isThere })
  }

  /** Dice that bring the finding about are best, and then those that lead to its node. */
  routeOfFinding(
    outline: StoryOutline,
    keys: readonly string[],
    { code, line, node }: Pick<Finding, 'code' | 'line' | 'node'>,
  ): Route | undefined {
    const texts = choiceTextsOf(outline)
    const choices = keys.map((key) => ({ key, text: texts.get(key) }))
    const isReported = ({ log }: Machine): boolean =>
      log.recent.some(({ finding }) => finding.code === code && finding.line === line)
    return (
      this.find({ choices, isGoal: isReported }) ??
      this.find({ choices, isGoal: (machine) => hasJustBeenAt(machine, node) }) ??
      this.find({ choices, isGoal: () => true })
    )
  }

  private find(kept: KeptRoute, analysed = this.analysed): Route | undefined {
    return findRoute(analysed, this.lowered.hooks.textOf, kept)
  }
}

function hasJustBeenAt({ entered, node, nodes }: Machine, id: string | undefined): boolean {
  return [...entered, node].some((each) => nodes[each] === id)
}

function withoutAsides(story: LoweredStory): LoweredStory {
  const nothing: Instruction = { op: 'reset', variables: [] }
  const code = story.program.code.map((each) => ('aside' in each ? nothing : each))
  return { ...story, program: { ...story.program, code } }
}
