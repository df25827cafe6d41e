import type { Finding } from '#shared/model/finding'
import { quoted } from '#shared/model/kinds/story/notation'
import { GAME_NODE, type Walkthrough } from '#shared/model/kinds/story/project'
import { evenSpaces, listOf } from '#shared/model/words'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { GameHooks, StoryNames } from '../language/game-hooks'
import { Machine } from '../machine/machine'
import { movesFrom, type MachineSnapshot } from '../machine/state'
import type { ProjectPlan } from './plan'
import { hasParts } from './wildcard'

/** How many ways the dice may fall between two choices, before the rest go untried. */
const MOST_MOVES_A_STEP = 20_000
const MOST_NAMED = 6

/** Where play may stand after some steps. */
interface Standing {
  halts: MachineSnapshot[]
  /** The nodes and endings that the last step may have come to. */
  met: Set<string>
}

/** A walkthrough holds if some fall of the dice, and some values from the game, let it be played. */
export function walkthroughFindings(
  analysed: AnalysedProgram,
  hooks: GameHooks,
  plan: ProjectPlan,
  names: StoryNames,
): Finding[] {
  return Object.entries(plan.says.walkthroughs ?? {}).flatMap(([name, walkthrough]): Finding[] => {
    const walk = new Walk(analysed, hooks, plan)
    const fault = walk.faultIn(walkthrough, names)
    if (!fault) return []
    const [path, message] = fault
    const place = { cause: name, file: plan.file, line: plan.lineOf(['walkthroughs', name, ...path]) }
    if (walk.isSure)
      return [
        {
          code: 'walkthrough-broken',
          severity: 'error',
          message: `The walkthrough "${name}" ${message}`,
          ...place,
        },
      ]
    const doubted = `As far as Playgauge could follow it, the walkthrough "${name}" ${message} It may hold in the game.`
    return [{ code: 'walkthrough-broken', severity: 'warning', message: doubted, ...place }]
  })
}

class Walk {
  private readonly machine: Machine
  private isCutOff = false

  constructor(
    analysed: AnalysedProgram,
    private readonly hooks: GameHooks,
    private readonly plan: ProjectPlan,
  ) {
    this.machine = new Machine(analysed, { isSliced: true })
  }

  get isSure(): boolean {
    const { doubts, unforeseen } = this.machine.log
    return !this.isCutOff && !doubts.has('hiddenRoutes') && unforeseen.size === 0
  }

  faultIn(
    { choices, reaches }: Walkthrough,
    names: StoryNames,
  ): [path: (string | number)[], message: string] | undefined {
    let standing = this.runOn([[this.machine.start, 0]], choices[0])
    for (const [index, text] of choices.entries()) {
      const moves = this.movesFor(standing.halts, text)
      if (moves.length === 0)
        return [
          ['choices', index],
          `breaks at step ${index + 1}: "${text}" is not on offer. ${this.whatStands(standing)}`,
        ]
      standing = this.runOn(moves, choices[index + 1])
    }
    if (reaches === undefined) return undefined
    const parts = names.nodes.filter(({ within }) => within.includes(reaches)).map(({ id }) => id)
    if ([reaches, ...parts].some((name) => standing.met.has(name))) return undefined
    return [['reaches'], `does not come to "${reaches}" after its last choice. ${this.whatStands(standing)}`]
  }

  /** A choice whose text has parts that are worked out in play matches whatever those come to. */
  private movesFor(halts: readonly MachineSnapshot[], text: string): [MachineSnapshot, number][] {
    const movesWhere = (fits: (offered: string) => boolean): [MachineSnapshot, number][] =>
      halts.flatMap((halt) =>
        this.textsAt(halt).flatMap((offered, way): [MachineSnapshot, number][] =>
          fits(offered) ? [[halt, way]] : [],
        ),
      )
    const exact = movesWhere((offered) => offered === evenSpaces(text))
    return exact.length > 0
      ? exact
      : movesWhere((offered) => hasParts(evenSpaces(text), offered.split(/\{.*\}|\$[\w.]*\w/)))
  }

  /** Up to the next questions. The game's own may be left out of a walkthrough, so it is passed unless `next` answers it. */
  private runOn(first: readonly [MachineSnapshot, number][], next: string | undefined): Standing {
    const { machine } = this
    const standing: Standing = { halts: [], met: new Set() }
    const seen = new Set<string>()
    const isStarting = first[0]![0] === machine.start
    const passesGame = next === undefined ? isStarting : !this.plan.entries.includes(next)
    const moves = [...first]
    for (const [from, way] of moves) {
      machine.restore(from)
      machine.move(way)
      const { halt, node, entered, nodes } = machine
      for (const each of [...entered, node]) standing.met.add(nodes[each]!)
      if (halt.kind === 'ending') standing.met.add(halt.ending)
      const key = machine.codec.keyOf()
      if (seen.has(key)) continue
      seen.add(key)
      const snapshot = machine.save()
      if (!('outcomes' in halt) && !(passesGame && nodes[node] === GAME_NODE)) standing.halts.push(snapshot)
      else if (moves.length > MOST_MOVES_A_STEP) this.isCutOff = true
      else for (let onward = 0; onward < movesFrom(halt); onward++) moves.push([snapshot, onward])
    }
    return standing
  }

  private textsAt({ position: { halt, offers } }: MachineSnapshot): string[] {
    return halt.kind === 'choice'
      ? halt.options.map((option) => evenSpaces(this.hooks.textOf(offers[option]!.choice)))
      : []
  }

  private whatStands({ halts }: Standing): string {
    const offered = [...new Set(halts.flatMap((halt) => this.textsAt(halt)))]
    if (offered.length > 0) return `The player is offered ${listOf(offered.map(quoted), MOST_NAMED)}.`
    const endings = new Set(
      halts.flatMap(({ position: { halt } }) => (halt.kind === 'ending' ? [quoted(halt.ending)] : [])),
    )
    if (endings.size > 0) return `By then the story has ended, with ${listOf([...endings], MOST_NAMED)}.`
    return 'The player is offered nothing.'
  }
}
