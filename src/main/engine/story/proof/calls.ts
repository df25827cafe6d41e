import { closureOf, entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { InstructionOf, Variable } from '../language/program'
import { assignmentsOf, overwrittenBy } from '../language/walk'
import type { Knowledge } from './knowledge'

/** What is known when a call ends. */
export class CallEffects {
  /** By address of its start, the variables that a routine may set. Null if other code may run before it ends. */
  private readonly written = new Map<number, readonly Variable[] | null>()

  constructor(private readonly analysed: AnalysedProgram) {}

  /** `atEnd` may mix many callers, so what the routine leaves alone is taken from `atCall`. */
  after({ to, saves, args }: InstructionOf<'call'>, atCall: Knowledge, atEnd: Knowledge): Knowledge {
    const written = this.writtenFrom(this.analysed.control.addressOf(to))
    const ended = written
      ? [...written, ...args.map(([variable]) => variable)].reduce(
          (known, variable) => known.narrowed(variable, atEnd.get(variable)),
          atCall.withOffers(atEnd.offers),
        )
      : atEnd
    return saves.reduce((known, variable) => known.assigned(variable, atCall.get(variable)), ended)
  }

  private writtenFrom(entry: number): readonly Variable[] | null {
    const { program, control, facts } = this.analysed
    return entryOf(this.written, entry, () => {
      if (control.mayEscape[entry]) return null
      const body = Array.from(
        closureOf([entry], (address) => control.through(address, 'call')),
        (address) => program.code[address]!,
      )
      if (body.some((each) => each.op === 'offer' && control.mayReturn[control.addressOf(each.to)]))
        return null
      const variables = body.flatMap((each) => [
        ...assignmentsOf(each).map(([variable]) => variable),
        ...overwrittenBy(each),
        ...(each.op === 'store' ? facts.referred : []),
      ])
      return [...new Set(variables)]
    })
  }
}
