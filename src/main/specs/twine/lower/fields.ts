import { entryOf, groupsOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label, Variable } from '../../../engine/story/language/program'
import { UNKNOWN } from '../../../engine/story/language/values'
import type { StatementOf, TwineBlock, TwineExpression, TwineLink, TwineStatement } from '../tree/language'
import { blocksOf, partsOf } from '../tree/walk'
import type { LoweringContext } from './context'
import { TAG, tagged, tagsIn, type Scope } from './scope'

type Field = StatementOf<'input'>

const isWrittenOut = (options: TwineExpression): boolean =>
  partsOf(options).every((part) => part.kind === 'value' || (part.kind === 'call' && part.name === 'list'))

/** Lowers form fields. Each is an offer that the page's end takes, to put into it what the player may have. */
export class Fields {
  /** How many have been filled. */
  private readonly filled: Variable
  /** By the variable that fields are bound to, the options of those that have been filled. */
  private readonly gathered = new Map<string, Variable>()

  /** By link, the fields that are on the page whenever it is. */
  private readonly beside = new Map<TwineLink, Field[]>()

  constructor(
    private readonly context: LoweringContext,
    /** Where filling goes on, on a page or in code that several pages share. */
    private readonly resume: (page: string | undefined) => Label,
  ) {
    this.filled = context.variables.fresh(0)
    for (const { name, body } of context.map.program.passages.values())
      this.pairUp(body, context.map.onPage(name))
  }

  /** Fields that can hold anything, all as one offer. */
  offerOpen(fields: readonly Field[], scope: Scope): void {
    const { expressions, variables } = this.context
    this.offer(scope, [], () => {
      for (const { name, path } of fields) {
        const owner = read(variables.named(name))
        const keys = path.map(constant)
        const unknown = constant(UNKNOWN)
        if (path.length > 0)
          expressions.set(name, apply('withMember', owner, unknown, constant(false), ...keys))
        else expressions.set(name, unknown)
      }
    })
  }

  offerOptions({ name, options: written }: Field, scope: Scope): void {
    const { code, expressions, variables } = this.context
    const options = variables.fresh()
    code.emit({ op: 'set', variable: options, value: expressions.value(written!) })
    this.offer(scope, [options], () => {
      const variable = this.gatheredFor(name)
      code.emit({ op: 'set', variable, value: apply('withOptions', read(variable), read(options)) })
      expressions.set(name, apply('unpicked', read(variable)))
    })
  }

  /** Before any click, the player may have put any of its values into each field that can be seen. */
  fill(page: readonly TwineStatement[], unseen: Expression | undefined): void {
    if (!page.some(({ kind }) => kind === 'input')) return
    this.context.code.emit(
      { op: 'take', among: tagged([TAG.field], unseen), index: read(this.filled) },
      { op: 'reset', variables: this.scratchFor(page) },
    )
  }

  /** The variables that are in use while a page's fields are filled. */
  scratchFor(page: readonly TwineStatement[]): Variable[] {
    const names = new Set(page.flatMap((each) => (each.kind === 'input' && each.options ? [each.name] : [])))
    return [this.filled, ...[...names].map((name) => this.gatheredFor(name))]
  }

  /**
   * Fills again the fields that are sure to be beside a link, which changes nothing. But now it is plain that the link
   * never reads what they held before, and twelve boxes that are counted do not make 4,096 states.
   */
  refillBeside(link: TwineLink): void {
    const { expressions } = this.context
    for (const { name, options } of this.beside.get(link) ?? [])
      expressions.set(name, apply('unpicked', expressions.value(options!)))
  }

  private pairUp(body: TwineBlock, page: readonly TwineStatement[]): void {
    const groups = groupsOf(
      page.filter((each) => each.kind === 'input'),
      ({ name }) => name,
    )
    const alone = new Set<TwineStatement>(groups.filter(({ length }) => length === 1).flat())
    if (alone.size === 0) return
    const isSimple = (each: TwineStatement): each is Field =>
      each.kind === 'input' && !!each.options && isWrittenOut(each.options) && alone.has(each)
    // A field goes with the region that it stands in, and so do the links in there.
    const visit = (block: TwineBlock, outer: Field[]): void => {
      const fields = [...outer, ...block.filter(isSimple)]
      for (const each of block) {
        if (each.kind === 'link' && each.trigger === 'click') this.beside.set(each, fields)
        else if (each.kind !== 'link' && each.kind !== 'revise')
          for (const inner of blocksOf(each)) visit(inner, fields)
      }
    }
    visit(body, [])
  }

  private gatheredFor(name: string): Variable {
    return entryOf(this.gathered, name, () => this.context.variables.fresh())
  }

  private offer(scope: Scope, captures: Variable[], fill: () => void): void {
    const { code } = this.context
    const to = code.later(() => {
      fill()
      code.emit({ op: 'set', variable: this.filled, value: apply('+', read(this.filled), constant(1)) })
      code.jump(this.resume(scope.page))
    })
    const tags = tagsIn(scope, TAG.field)
    code.emit({ op: 'offer', to, tags, captures, stays: true, unique: true })
  }
}
