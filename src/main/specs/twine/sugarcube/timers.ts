import type { PassageLowering } from '../passage-lowering'
import { statementsIn } from '../tree/walk'
import { MacroBodies, withoutOutput } from './bodies'
import { clausesOf, type Clause } from './clauses'
import type { MacroNode } from './markup'

/** Lowers the macros whose body runs after the page is drawn. */
export class SugarCubeTimers {
  /** Stops the `<<repeat>>` whose body is being lowered. */
  private stopRepeating: (() => void) | undefined

  constructor(
    private readonly passage: PassageLowering,
    private readonly bodies: MacroBodies,
  ) {}

  afterDrawing(macro: MacroNode): void {
    const body = this.bodies.of(macro)
    const isTyped = macro.name === 'type'
    if (isTyped && statementsIn([body]).every(({ kind }) => kind === 'text')) this.bodies.inline(body)
    else this.passage.link({ trigger: 'done', text: '', body: isTyped ? body : withoutOutput(body) })
  }

  timed(macro: MacroNode): void {
    const { passage } = this
    const wait = ([clause, ...later]: Clause[], before: number | undefined): void => {
      const [, amount, unit] = /^([\d.]+)(m?s)\b/.exec(clause!.head.args) ?? []
      const milliseconds = amount
        ? Number(amount) * (unit === 's' ? 1000 : 1)
        : clause!.head.args
          ? undefined
          : before
      const block = passage.gather(() => {
        this.bodies.lower(clause!.body)
        if (later.length > 0) wait(later, milliseconds)
      })
      passage.timer(milliseconds, block)
    }
    wait(clausesOf(macro, 'next'), undefined)
  }

  repeat({ body = [] }: MacroNode): void {
    const outer = this.stopRepeating
    this.passage.repeatingTimer((stop) => {
      this.stopRepeating = stop
      this.bodies.lower(body)
    })
    this.stopRepeating = outer
  }

  stop(): void {
    this.stopRepeating?.()
  }
}
