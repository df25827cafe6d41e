import { groupsOf } from '#shared/model/collections'
import type { ChoiceChange } from '#shared/model/kinds/story/choices'
import type { Variable } from '../language/program'
import { fingerprint, same } from '../language/values'
import type { Machine } from '../machine/machine'
import type { MachineSnapshot } from '../machine/state'

/**
 * Where one option leads. Each of its keys, `route`, `variables` and `words`, tells apart all that the one before it
 * does. The last two are worked out on first use, since the route mostly settles it.
 */
export class OptionOutcome {
  readonly state: MachineSnapshot
  private ownOutlook: { key: string; live: readonly Variable[] } | undefined

  constructor(
    private readonly machine: Machine,
    readonly route: string,
    private readonly said: string,
    /** Where it met code that is not modelled, or a value that is not known. */
    readonly doubts: string,
  ) {
    this.state = machine.save()
  }

  get variables(): string {
    return this.outlook.key
  }

  get words(): string {
    return `${this.variables} ${this.said.replace(/\s+/g, '')}`
  }

  get live(): readonly Variable[] {
    return this.outlook.live
  }

  private get outlook(): { key: string; live: readonly Variable[] } {
    if (this.ownOutlook) return this.ownOutlook
    const { machine, state } = this
    machine.restore(state)
    const { position, live } = machine.codec.outlook()
    // The codec's own key would not do: it rounds off numbers that are only printed.
    const changed = changedAmong(live, state.variables, machine.initial)
    const values = changed.map((each) => `${each}=${fingerprint(state.variables[each])}`)
    return (this.ownOutlook = { key: `${position} ${values.join()}`, live })
  }
}

export interface OptionDifference {
  changes: ChoiceChange
  variables: Variable[]
}

/** How each of two or more outcomes differs from the other that is most like it. Undefined where that cannot be told. */
export function differencesOf(outcomes: readonly OptionOutcome[]): (OptionDifference | undefined)[] {
  const differences = new Map<OptionOutcome, OptionDifference | undefined>()
  for (const sameRoute of groupsOf(outcomes, ({ route }) => route)) {
    if (sameRoute.length === 1) {
      differences.set(sameRoute[0], { changes: 'route', variables: [] })
      continue
    }
    for (const alike of groupsOf(sameRoute, ({ variables }) => variables)) {
      for (const [outcome, difference] of differencesAmong(alike, sameRoute))
        differences.set(outcome, difference)
    }
  }
  return outcomes.map((outcome) => differences.get(outcome))
}

/** For outcomes with the same variables. */
function differencesAmong(
  alike: readonly [OptionOutcome, ...OptionOutcome[]],
  sameRoute: readonly OptionOutcome[],
): [OptionOutcome, OptionDifference | undefined][] {
  const [first] = alike
  if (alike.length === 1)
    return [[first, { changes: 'variables', variables: fewestChanged(first, sameRoute) }]]
  const aloneIn = (key: 'words' | 'doubts'): Set<OptionOutcome> =>
    new Set(groupsOf(alike, (each) => each[key]).flatMap((group) => (group.length === 1 ? group : [])))
  const [ownWords, ownDoubts] = [aloneIn('words'), aloneIn('doubts')]
  return alike.map((outcome) => {
    // Code that only this option runs, and that is not modelled, may do anything.
    if (outcome.doubts !== '' && ownDoubts.has(outcome)) return [outcome, undefined]
    return [outcome, { changes: ownWords.has(outcome) ? 'words' : 'nothing', variables: [] }]
  })
}

function fewestChanged(own: OptionOutcome, sameRoute: readonly OptionOutcome[]): Variable[] {
  return sameRoute
    .filter((other) => other !== own)
    .map(({ state }) => changedAmong(own.live, own.state.variables, state.variables))
    .reduce((fewest, changed) => (changed.length < fewest.length ? changed : fewest))
}

function changedAmong(
  variables: readonly Variable[],
  ours: MachineSnapshot['variables'],
  theirs: MachineSnapshot['variables'],
): Variable[] {
  return variables.filter((each) => !same(ours[each], theirs[each]))
}
