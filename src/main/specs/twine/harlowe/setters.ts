import { failure, mayFail } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import { assign, sequence, type TwineExpression } from '../tree/language'
import { COLLECTION, TYPE, type Types } from '../tree/types'
import { readsOf } from '../tree/walk'
import { accessOf, type Infix, type Syntax } from './syntax'
import type { HarloweValues } from './values'

type Assignment = Extract<TwineExpression, { kind: 'assign' }>

const SETS = /^(to|into|[-+*/]?=)$/
const RESTRICTIONS = new Map<string, Types>([
  ['num', TYPE.number],
  ['number', TYPE.number],
  ['str', TYPE.string],
  ['string', TYPE.string],
  ['bool', TYPE.boolean],
  ['boolean', TYPE.boolean],
  ['const', 0],
])

/** Lowers (set:) and (put:). */
export class HarloweSetters {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: HarloweValues,
    /** The type that the story restricts each of its variables to, as written before "-type". */
    private readonly restrictions: ReadonlyMap<string, string>,
  ) {}

  /**
   * Harlowe works out all the values before it sets any, and sets none if one fails. Only a value that is a variable
   * or a part of one is looked up in its turn.
   */
  lower(args: readonly Syntax[]): void {
    const { passage, values } = this
    const wrong = args.find((arg) => arg.type !== 'infix' || !SETS.test(arg.operator))
    if (wrong?.type === 'infix' && !/^(where|via|making)$/.test(wrong.operator)) {
      const code = values.sourceOf(wrong)
      return passage.do(failure(code, `${code} sets nothing: write a variable, "to" and a value.`))
    }
    if (wrong) throw new Unreadable('"to" is missing')
    const written = args as Infix[]
    const assignments = written.map((each) => this.assignment(each))
    const isEarly = ({ value }: Assignment, index: number): boolean =>
      mayFail(value) ||
      (!isLookup(written[index]!) &&
        readsOf([value]).some((name) => assignments.slice(0, index).some((each) => each.name === name)))
    if (assignments.length === 1 || !assignments.some(isEarly)) {
      assignments.forEach((each, index) => passage.do(each, values.sourceOf(written[index]!)))
      return
    }
    const early: TwineExpression[] = []
    const late = assignments.map((each, index) => {
      const { value } = each
      if (value.kind === 'value' || value.kind === 'variable') return each
      const name = passage.story.newName()
      early.push(assign(name, value))
      if (isLookup(written[index]!)) return each
      return { ...each, value: passage.story.survey.temporary(name, passage.story.survey.typesOf(value)) }
    })
    passage.do(sequence(...early, ...late), written.map((each) => values.sourceOf(each)).join(', '))
  }

  /** `$a to 1`, `1 into $a` or `$a += 1`. */
  private assignment(syntax: Infix): Assignment {
    const { passage, values } = this
    const { operator, left, right } = syntax
    const [target, source] = operator === 'into' ? [right, left] : [left, right]
    const place = values.placeOf(target)
    const code = values.sourceOf(syntax)
    values.conditions.it = operator === 'into' ? undefined : values.conditions.operand(target)
    let value: TwineExpression
    if (!/^.=$/.test(operator)) value = this.restricted(target, source)
    else if (passage.story.isFrom('3.3'))
      value = failure(operator, `Harlowe 3.3 has no "${operator}". Write "to it ${operator[0]!}".`)
    else value = values.lower({ ...syntax, operator: operator[0]! })
    const owner = accessOf(target)?.owner
    const holder =
      owner && values.typed(owner, COLLECTION | TYPE.string, `${code} needs an array or a datamap`)
    if (holder && mayFail(holder)) value = sequence(holder, value)
    return { kind: 'assign', ...place, value, oneBased: true }
  }

  private restricted(target: Syntax, source: Syntax): TwineExpression {
    const type =
      target.type === 'variable' && !target.isTyped ? this.restrictions.get(target.value) : undefined
    const types = RESTRICTIONS.get(type ?? '')
    if (types === undefined) return this.values.lower(source)
    return this.values.typed(source, types, `${this.values.sourceOf(target)} is restricted by ${type!}-type`)
  }
}

function isLookup({ operator, right }: Infix): boolean {
  return operator === 'to' && !right.isGrouped && (right.type === 'variable' || accessOf(right) !== undefined)
}
