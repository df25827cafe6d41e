import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import { isTemporary, PAGE } from '../tree/language'
import { targetOf } from '../tree/walk'
import type { LoweringContext } from './context'

/** How far back undo is followed. Every step that is remembered multiplies the states. */
const MOST_STEPS = 4

/** Stands for the page of a moment that is further back than that. */
const FORGOTTEN = 0

/** Keeps copies of the variables as each page began, for undo to go back to. */
export class UndoHistory {
  /** The passages where the player can undo. */
  readonly pages: Set<string>
  /** The variables that last from page to page. The first names the page. */
  private readonly lasting: Variable[] = []
  /** Their copies for this page, then for each one before it. */
  private readonly moments: Variable[][] = []

  constructor(private readonly context: LoweringContext) {
    const { map, roles, variables } = context
    const undoes = (name: string): boolean => map.onPage(name).some((each) => targetOf(each) === 'undo')
    this.pages = new Set(
      [...map.program.passages.keys()].filter((name) => !roles.undoIgnored.has(name) && undoes(name)),
    )
    if (this.pages.size === 0) return
    const names = new Set([...map.variables, ...Object.values(PAGE)].filter((name) => !isTemporary(name)))
    this.lasting = [variables.page, ...[...names].map((name) => variables.named(name))]
    this.moments = Array.from({ length: MOST_STEPS + 1 }, () => this.lasting.map(() => variables.fresh()))
  }

  /** Before the variables say that play is at this passage. A link from a passage to itself is no step. */
  arriveAt(passage: string): void {
    const { code, variables } = this.context
    if (!this.pages.has(passage)) return this.forget()
    code.when(apply('not', apply('is', read(variables.page), constant(passage))), () =>
      code.emit({ op: 'copy', from: this.moments.slice(0, -1).flat(), to: this.moments.slice(1).flat() }),
    )
  }

  forget(): void {
    if (this.pages.size > 0) this.context.code.emit({ op: 'reset', variables: this.moments.slice(1).flat() })
  }

  /** Once they do. */
  remember(): void {
    if (this.pages.size > 0) this.context.code.emit({ op: 'copy', from: this.lasting, to: this.moments[0]! })
  }

  /** Emits a test of whether there is a moment to go back to, and gives up on one that is forgotten. */
  canUndo(): Expression {
    const { code } = this.context
    const page = read(this.moments[1]![0]!)
    code.when(apply('is', page, constant(FORGOTTEN)), () =>
      code.abandon('This can undo more moves in a row than Playgauge remembers.'),
    )
    return page
  }

  /** Puts the variables back, that for the page among them. */
  goBack(): void {
    const { moments, lasting } = this
    const oldest = moments.at(-1)!
    this.context.code.emit(
      { op: 'copy', from: moments.slice(1).flat(), to: moments.slice(0, -1).flat() },
      { op: 'copy', from: moments[0]!, to: lasting },
      { op: 'reset', variables: oldest },
      { op: 'set', variable: oldest[0]!, value: constant(FORGOTTEN) },
    )
  }
}
