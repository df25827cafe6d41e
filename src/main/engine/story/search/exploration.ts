import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { componentsOf, hasExit, loopsOf, membersOf } from '../graph/components'
import { digraphOf } from '../graph/digraph'
import { isAutomatic, Kind } from '../graph/state-graph'
import { Machine } from '../machine/machine'
import type { PlayReport } from '../machine/play-log'
import { movesFrom, type Halt, type Position } from '../machine/state'
import { StateTable } from './state-table'

/** The target of a move that has not been followed. */
export const UNSEEN = -1

/** What one state of the budget pays for: instructions and encoded numbers, or bytes of states and values. */
const A_STATE = { work: 2_500, bytes: 1_000 } as const
const WORK_AN_OFFER = 10
const MOST_MOVES_A_REPORT = 50

const LANDMARKS: ReadonlySet<string> = new Set(['say', 'enter', 'end'])

const KINDS: Record<Halt['kind'], number> = {
  start: Kind.chance,
  choice: Kind.choice,
  stuck: Kind.choice,
  ending: Kind.ending,
  chance: Kind.chance,
  guess: Kind.guess,
}

/** A move out of a state. */
export interface SearchMove {
  from: number
  edge: number
}

/** Numbers a story's states as they are found, and remembers their moves. Play starts in state 0. */
export class Exploration {
  readonly machine: Machine
  /** By state. `position` is absent where play only passes through a node, and `firstEdge` until it is expanded. */
  readonly kind: number[] = []
  readonly node: number[] = []
  readonly moves: number[] = []
  readonly position: (Position | undefined)[] = []
  readonly firstEdge: number[] = []
  /** By edge. */
  readonly target: number[] = []
  readonly words: number[] = []
  /** By key, each with the first few moves that made it. */
  readonly reports = new Map<string, { report: PlayReport; moves: SearchMove[] }>()
  /** The ids of the nodes in each loop of chance that play cannot leave. */
  readonly endlessLoops: string[][] = []
  /** By address, 1 if it has run. */
  readonly ran: Uint8Array
  /** By address of a `say`, an `enter` or an `end`, or of an offer that the player was asked about. */
  readonly firstMoves = new Map<number, SearchMove>()
  complete = false
  private searched = 0
  /** The move under way, and by state the one that found it. */
  private move: SearchMove = { from: 0, edge: 0 }
  private readonly foundBy: SearchMove[] = []
  private readonly table = new StateTable()
  private readonly rowOfState: number[] = []
  private readonly stateOfRow: number[] = []
  private readonly passages = new Map<number, number>()

  constructor(analysed: AnalysedProgram) {
    this.ran = new Uint8Array(analysed.program.code.length)
    this.machine = new Machine(analysed, {
      isSliced: true,
      watch: (address, step) => {
        this.ran[address] = 1
        if (LANDMARKS.has(analysed.program.code[address]!.op)) this.firstMoves.set(address, this.move)
        return step
      },
    })
    this.stateOfMachine()
  }

  get size(): number {
    return this.kind.length
  }

  /** Counted in states, and the same in every run. */
  get spent(): number {
    const { machine, table } = this
    const bytes = table.byteCount + machine.codec.size
    return Math.max(this.size, Math.floor(machine.work / A_STATE.work), Math.floor(bytes / A_STATE.bytes))
  }

  /** Searches on breadth first, until no state is left or the budget is spent. */
  search(budget: number, advance: (spent: number) => void): void {
    for (; this.searched < this.size && this.spent <= budget; this.searched++) {
      for (let way = 0; way < this.moves[this.searched]!; way++) this.follow(this.searched, way)
      advance(this.spent)
    }
    this.complete = this.searched === this.size
  }

  /** Adds the states along a playthrough, given its choices and outcomes. Gives its last move. */
  followRoute(ways: readonly number[]): SearchMove {
    let last = { from: 0, edge: this.follow(0, 0) }
    for (let index = 0; index < ways.length; index++) {
      let from = this.target[last.edge]!
      while (!this.position[from]) from = this.target[this.firstEdge[from]!]!
      if (ways[index]! >= this.moves[from]!) break
      last = { from, edge: this.follow(from, ways[index]!) }
    }
    return last
  }

  /** The choices and outcomes that lead up to a move and make it, as `followRoute` takes them. */
  waysTo(last: SearchMove): number[] {
    const ways: number[] = []
    for (let move = last; move.from !== 0; move = this.foundBy[move.from]!)
      ways.push(move.edge - this.firstEdge[move.from]!)
    return ways.reverse()
  }

  noteReport(report: PlayReport, move?: SearchMove): void {
    const { moves } = entryOf(this.reports, report.key, () => ({ report, moves: [] }))
    if (move && moves.length < MOST_MOVES_A_REPORT) moves.push(move)
  }

  /** Empty for a state that has not been expanded. */
  targetsOf(state: number): number[] {
    const first = this.firstEdge[state]!
    return first === UNSEEN ? [] : this.target.slice(first, first + this.moves[state]!)
  }

  /** In a loop of chance with no way out the player is never offered anything again, so its states become stuck ones. */
  sealEndlessLoops(): void {
    const elsewhere = this.size
    const automatic = digraphOf([
      ...this.kind.map((kind, state) =>
        isAutomatic(kind) ? this.targetsOf(state).map((next) => (next === UNSEEN ? elsewhere : next)) : [],
      ),
      [],
    ])
    const components = componentsOf(automatic)
    for (const loop of loopsOf(automatic, components)) {
      if (hasExit(automatic, components, loop)) continue
      const members = [...membersOf(components, loop)].reverse()
      for (const state of members) [this.kind[state], this.moves[state]] = [Kind.choice, 0]
      this.endlessLoops.push([...new Set(members.map((state) => this.machine.nodes[this.node[state]!]!))])
    }
  }

  /** Gives the edge. */
  private follow(from: number, way: number): number {
    const { machine, target, words } = this
    if (this.firstEdge[from] === UNSEEN) {
      this.firstEdge[from] = target.length
      for (let move = 0; move < this.moves[from]!; move++) this.addEdge(UNSEEN)
    }
    const edge = this.firstEdge[from]! + way
    if (target[edge] !== UNSEEN) return edge

    const { codec } = machine
    codec.decode(this.table.read(this.rowOfState[from]!, codec.row))
    this.move = { from, edge }
    words[edge] = machine.move(way)
    for (const report of machine.log.recent) this.noteReport(report, this.move)
    let state = this.stateOfMachine()
    for (let index = machine.entered.length - 1; index >= 0; index--) {
      if (machine.entered[index] !== machine.node) state = this.passage(machine.entered[index]!, state)
    }
    target[edge] = state
    return edge
  }

  private stateOfMachine(): number {
    const { machine, stateOfRow } = this
    const { codec, halt } = machine
    const length = codec.encode()
    machine.work += 2 + codec.liveCount + WORK_AN_OFFER * machine.offers.length
    const row = this.table.numberOf(codec.row, length)
    if (row === stateOfRow.length) {
      for (const option of halt.kind === 'choice' ? halt.options : []) {
        entryOf(this.firstMoves, machine.offers[option]!.address, () => this.move)
      }
      stateOfRow.push(
        this.addState(KINDS[halt.kind], machine.node, movesFrom(halt), codec.positionAt(codec.row[0]!), row),
      )
    }
    return stateOfRow[row]!
  }

  /** The state of passing through a node on the way to another state. */
  private passage(node: number, next: number): number {
    return entryOf(this.passages, next * this.machine.nodes.length + node, () => {
      const state = this.addState(Kind.chance, node, 1, undefined, UNSEEN)
      this.firstEdge[state] = this.addEdge(next)
      return state
    })
  }

  private addState(
    kind: number,
    node: number,
    moves: number,
    position: Position | undefined,
    row: number,
  ): number {
    this.foundBy.push(this.move)
    this.node.push(node)
    this.moves.push(moves)
    this.position.push(position)
    this.firstEdge.push(UNSEEN)
    this.rowOfState.push(row)
    return this.kind.push(kind) - 1
  }

  private addEdge(target: number): number {
    this.words.push(0)
    return this.target.push(target) - 1
  }
}
