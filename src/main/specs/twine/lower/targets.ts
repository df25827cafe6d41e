import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label, Variable } from '../../../engine/story/language/program'
import { PAGE, textOf, type LinkTarget, type TwineExpression } from '../tree/language'
import { brokenLinkMessage, MOST_SUGGESTIONS } from '../tree/notes'
import { plainTextsOf } from '../tree/walk'
import type { LoweringContext } from './context'
import { isUnknown } from './expressions'
import type { Pages } from './pages'
import { anyOf, TAG, tagged, type Scope } from './scope'
import type { UndoHistory } from './undo'

/** A way off the page. */
export interface Departure {
  /** What an offer has to keep in order to go there later. */
  captures: Variable[]
  /** The passage, if it is always the same. */
  passage?: string
  /** Asked for where play leaves. */
  label(): Label
}

/** Lowers the question of where a link or a goto leads. */
export class Targets {
  /** The name of the passage to go to, where it may be any. */
  private readonly anyName: Variable
  /** Then a number can name a passage, and no text in the story says which. */
  private readonly hasNumberedPassages: boolean
  private suggestions = MOST_SUGGESTIONS

  constructor(
    private readonly context: LoweringContext,
    private readonly pages: Pages,
    private readonly undo: UndoHistory,
  ) {
    this.anyName = context.variables.fresh()
    this.hasNumberedPassages = [...context.map.program.passages.keys()].some((name) => /^\d+$/.test(name))
  }

  /** Emits what works a target out, and goes to `nowhere` if it leads nowhere. Undefined if it never leads anywhere. */
  resolve(target: LinkTarget, { page }: Scope, nowhere: Label): Departure | undefined {
    const { code, map } = this.context
    if (target === 'undo') {
      if (page === undefined ? this.undo.pages.size === 0 : !this.undo.pages.has(page)) return undefined
      code.emit({ op: 'branch', test: this.undo.canUndo(), otherwise: nowhere })
      return { captures: [], label: () => this.pages.undone(page) }
    }
    if (map.isNeverSet(target)) {
      code.abandon(
        'Nothing in the story sets the variable that says where this leads. It is taken to lead back.',
      )
      return { captures: [], label: () => this.guessAmong([]) }
    }
    const passage = textOf(target)
    if (passage === undefined) return this.compute(target, nowhere)
    if (map.program.passages.has(passage))
      return { captures: [], passage, label: () => this.pages.arrival(passage) }
    this.reportMissing(passage)
    return undefined
  }

  /** With `mayBeOvertaken`, gotos that are waiting send the player on as soon as the page has run. */
  leave(departure: Departure, mayBeOvertaken: boolean): void {
    const { code } = this.context
    const { passage } = departure
    if (mayBeOvertaken) {
      const among = tagged([TAG.goto])
      code.when(anyOf(among), () => {
        if (passage !== undefined) code.call(this.pages.glimpsed(passage))
        code.emit({ op: 'take', among, index: constant(0) })
      })
    }
    code.jump(departure.label())
  }

  reportMissing(name: string): void {
    const { code, map } = this.context
    const message = brokenLinkMessage(
      code.place.node!,
      name,
      this.suggestions-- > 0 ? map.program.passages.keys() : [],
    )
    const cause = name || undefined
    code.emit({ op: 'report', code: 'broken-link', severity: 'error', cause, message: constant(message) })
  }

  /** Reports that no passage has the name that `written` has given. */
  reportComputed(written: TwineExpression, name: Expression): void {
    const { code, map } = this.context
    const end = code.label()
    const missing = [...new Set(plainTextsOf(written))].filter((each) => !map.blockNamed(each))
    const cases = missing.map((each): [string, Label] => [each, code.label()])
    if (cases.length > 0) code.emit({ op: 'switch', value: name, cases })
    const message = apply('brokenLink', constant(code.place.node), name)
    code.emit({ op: 'report', code: 'broken-link', severity: 'error', subject: name, message })
    for (const [each, label] of cases) {
      code.jump(end)
      code.mark(label)
      this.reportMissing(each)
    }
    code.mark(end)
  }

  private compute(target: TwineExpression, nowhere: Label): Departure {
    const { code, map, variables, expressions } = this.context
    const variable = variables.fresh()
    const name = read(variable)
    // Undo brings back copies of the variables, of which a bookmark would say nothing.
    const carriers = this.undo.pages.size === 0 ? map.flow.wayBackThrough(target) : undefined
    if (carriers)
      for (const each of [variable, ...carriers.map((carrier) => variables.named(carrier))])
        variables.makeBookmark(each)
    code.emit({ op: 'set', variable, value: expressions.name(target) })
    code.when(
      isUnknown(name),
      () => code.abandon('Where this leads is not known.'),
      () =>
        code.when(apply('not', apply('isPassage', name)), () => {
          // On the first page there is no passage to go back to.
          code.when(apply('not', apply('is', name, constant(''))), () => this.reportComputed(target, name))
          code.jump(nowhere)
        }),
    )
    const leave = (): void => {
      if (map.mayLeadAnywhere(target))
        code.when(isUnknown(name), () => code.jump(this.guessAmong(this.context.roles.orphans)))
      if (!carriers && (this.hasNumberedPassages || map.flow.textsOf(target).open)) {
        code.emit({ op: 'set', variable: this.anyName, value: apply('show', name) })
        return code.jump(
          code.once('any passage', () =>
            this.switchAmong(read(this.anyName), [...map.program.passages.keys()]),
          ),
        )
      }
      this.switchAmong(name, map.destinationsOf(target), carriers && variable)
    }
    return { captures: [variable], label: () => code.later(leave) }
  }

  private switchAmong(value: Expression, passages: readonly string[], bookmark?: Variable): void {
    const { code } = this.context
    const cases = passages.map((name): [string, Label] => [name, this.pages.arrival(name)])
    if (cases.length > 0) code.emit({ op: 'switch', value, cases })
    if (bookmark !== undefined) code.emit({ op: 'revisit', bookmark })
    code.emit({ op: 'doubt', about: 'hiddenRoutes' }, { op: 'stop' })
  }

  /** A target that is not known is taken to be the page before, or one of the `others`. */
  private guessAmong(others: readonly string[]): Label {
    const { code, map, variables } = this.context
    return code.once(`guess ${others.length}`, () => {
      const variable = variables.fresh()
      const [other, here] = [PAGE.other, PAGE.name].map((name) => variables.named(name)) as [
        Variable,
        Variable,
      ]
      const likely = apply(
        'appendNew',
        apply('tuple', { kind: 'or', left: read(other), right: read(here) }),
        ...others.map(constant),
      )
      code.emit({ op: 'set', variable, value: apply('guessItem', likely) })
      if (this.undo.pages.size > 0) return this.switchAmong(read(variable), [...map.program.passages.keys()])
      for (const each of [variable, other, here]) variables.makeBookmark(each)
      this.switchAmong(read(variable), others, variable)
    })
  }
}
