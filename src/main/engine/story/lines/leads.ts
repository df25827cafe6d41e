import { closureOf, entryOf } from '#shared/model/collections'
import type { Expression, StoryProgram, Variable } from '../language/program'
import { fingerprint, type Value } from '../language/values'
import { assignmentsOf, variablesIn } from '../language/walk'
import type { RoutePlayer, Way } from '../machine/route-player'
import type { Distance } from './distance'

/** Numbers beyond this count as new only once for each doubling, and a variable has at most so many new values. */
const LARGEST_EXACT = 16
const MOST_VALUES = 48
const SPARE_CHOICES = 10

/** Somewhere worth going on from. */
export interface Lead extends Way {
  choices: number
  /** The work that has gone into it since it last got better. */
  spent: number
}

/** One that is only as quick as the `known` one takes its place too, so that the search does not stay with a way that leads nowhere. */
export function leadOf({ trace, choices }: RoutePlayer, known?: Lead): Lead {
  return { trace, length: trace.ways.length, choices, spent: known?.choices === choices ? known.spent : 0 }
}

interface Staged {
  variable: Variable
  last: Value
  /** By stage, as are the leads: a value in it. */
  values: Map<Value, Value>
  quickest: Map<Value, Lead>
  /** The quickest way may lead to a poor place, such as the far corner of a map. */
  latest: Map<Value, Lead>
}

/**
 * The quickest way to each value of each of the writer's variables. A test of "level" is passed one level at a time,
 * and the quickest way to each leaves the most time, money or health for the next.
 */
export class Stages {
  private readonly all: Staged[]
  private readonly byTest = new Map<Expression, Staged[]>()
  private sources: Map<Variable, Variable[]> | undefined

  constructor(
    private readonly player: RoutePlayer,
    named: readonly Variable[],
  ) {
    this.all = named.map((variable) => {
      const last = player.machine.initial[variable]
      return {
        variable,
        last,
        values: new Map([[coarsely(last), last]]),
        quickest: new Map([[coarsely(last), leadOf(player)]]),
        latest: new Map<Value, Lead>(),
      }
    })
  }

  /** After play has been put back to somewhere else. */
  startFromHere(): void {
    for (const staged of this.all) staged.last = this.player.machine.variables[staged.variable]
  }

  /** True if a variable has a value that it never had before. */
  look(): boolean {
    const { player } = this
    let isNew = false
    for (const staged of this.all) {
      const value = player.machine.variables[staged.variable]
      if (value === staged.last) continue
      staged.last = value
      if (staged.quickest.size > MOST_VALUES) continue
      const stage = coarsely(value)
      const known = staged.quickest.get(stage)
      isNew ||= !known
      staged.values.set(stage, value)
      if (!known || player.choices <= known.choices) staged.quickest.set(stage, leadOf(player, known))
      else if (player.choices <= 2 * known.choices + SPARE_CHOICES) staged.latest.set(stage, leadOf(player))
    }
    return isNew
  }

  /**
   * For each variable that a test reads, by itself or by way of a temporary, the leads to its values. With `distanceOf`,
   * only to those that come nearest to passing it.
   */
  towards(test: Expression, distanceOf?: Distance): Lead[][] {
    const staged = entryOf(this.byTest, test, () => {
      const sources = (this.sources ??= sourcesOfTemporaries(this.player.machine.analysed.program))
      const read = closureOf(variablesIn([test]), (variable) => sources.get(variable) ?? [])
      return this.all.filter(({ variable }) => read.has(variable))
    })
    return staged.map((each) =>
      (distanceOf ? this.nearestStages(each, distanceOf) : [...each.values.keys()]).flatMap((stage) =>
        [each.quickest, each.latest].flatMap((leads) => leads.get(stage) ?? []),
      ),
    )
  }

  private nearestStages({ variable, values }: Staged, distanceOf: Distance): Value[] {
    const { variables } = this.player.machine
    const held = variables[variable]
    const distances = Array.from(values.values(), (value) => {
      variables[variable] = value
      return distanceOf()
    })
    variables[variable] = held
    const least = Math.min(...distances)
    return [...values.keys()].filter((_, at) => distances[at] === least)
  }
}

function sourcesOfTemporaries({ code, variables }: StoryProgram): Map<Variable, Variable[]> {
  const sources = new Map<Variable, Variable[]>()
  for (const [variable, value] of code.flatMap(assignmentsOf)) {
    if (variables[variable]!.name === undefined)
      entryOf(sources, variable, () => []).push(...variablesIn([value]))
  }
  return sources
}

function coarsely(value: Value): Value {
  if (typeof value !== 'number') return typeof value === 'object' ? fingerprint(value) : value
  return Math.abs(value) <= LARGEST_EXACT
    ? Math.round(value)
    : Math.sign(value) * (LARGEST_EXACT + 32 - Math.clz32(Math.abs(value)))
}
