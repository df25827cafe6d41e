import {
  assign,
  call,
  choose,
  literal,
  sequence,
  variable,
  type Branch,
  type TwineBlock,
  type TwineExpression,
} from '../tree/language'
import { UNKNOWN } from '../tree/values'
import { conditionAfter, shorten, Unreadable, type PassageLowering } from '../lowering'
import type { SugarCubeArguments } from './arguments'
import { clausesOf } from './clauses'
import type { MacroNode, SugarCubeMarkup } from './markup'
import type { SugarCubeValues } from './values'

const RANGE = /^(?:(?:([$_][\w$]+)\s*,\s*)?([$_][\w$]+)\s+)?range\s+(\S[^]*)$/

/** Lowers SugarCube's conditions and loops. */
export class SugarCubeControl {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: SugarCubeValues,
    private readonly args: SugarCubeArguments,
    private readonly blockOf: (nodes: SugarCubeMarkup[]) => TwineBlock,
  ) {}

  if(macro: MacroNode): void {
    const { passage } = this
    const { site } = passage
    const failed: string[] = []
    const branches = clausesOf(macro, 'elseif', 'else').map(({ head, body }): Branch => {
      if (head !== macro) passage.begin(head.start)
      if (head.name === 'else' && head.args !== '') {
        passage.badMarkup('error', '<<else>> takes no condition. Write <<elseif>> as one word.')
      }
      const written = shorten(head.name === 'else' ? '' : head.args, 200)
      const condition = conditionAfter(failed, written)
      failed.push(written)
      const test = head.name === 'else' ? literal(true) : this.test(head.args)
      if (test.kind === 'assign' && /^[\w$.]+\s*(=|to\b)/.test(head.args)) {
        const message = `"${written}" sets ${test.name} and does not compare it. Write "is" or "==".`
        passage.badMarkup('warning', message)
      }
      return { test, condition, body: this.blockOf(body) }
    })
    passage.emit({ kind: 'if', site, branches })
  }

  switch(macro: MacroNode): void {
    const { passage } = this
    const { site } = passage
    const name = passage.story.newName()
    passage.do(assign(name, this.test(macro.args)))
    const branches = clausesOf(macro, 'case', 'default')
      .slice(1)
      .map(({ head, body }): Branch => {
        passage.begin(head.start)
        const cases = this.args.lower(head.args)
        if (cases.length > 100) throw new Unreadable('it has too many cases')
        const test = cases
          .map(({ value }) => call('is', variable(name), value))
          .reduce((left, right) => ({ kind: 'or', left, right }), literal(head.name === 'default'))
        const condition = `${macro.args} is ${cases.map(({ text }) => text).join(' or ') || 'anything else'}`
        return { test, condition, body: this.blockOf(body) }
      })
    passage.emit({ kind: 'if', site, branches })
  }

  for({ args, body: nodes = [] }: MacroNode): void {
    const { passage, values } = this
    const [, key, item, collection] = RANGE.exec(args) ?? []
    if (collection) {
      const items = values.lower(collection)
      if (item) values.noteAlias(item, items)
      const take = (all: TwineExpression, index: TwineExpression): TwineExpression[] => [
        ...(key ? [assign(key, call('member', call('keys', all), index))] : []),
        ...(item ? [assign(item, call('member', call('values', all), index))] : []),
      ]
      passage.forEach(items, take, this.blockOf(nodes))
      return
    }
    const parts = (args.includes(';') ? args.split(';') : ['', args, '']).map((part) =>
      part.trim() === '' ? literal(true) : values.lower(part),
    )
    if (parts.length !== 3) throw new Unreadable('a loop has three parts')
    const [start, condition, step] = parts as [TwineExpression, TwineExpression, TwineExpression]
    const begun = passage.story.newName()
    passage.do(sequence(start, assign(begun, literal(false))))
    const test = sequence(choose(variable(begun), step, assign(begun, literal(true))), condition)
    passage.emit({ kind: 'loop', site: passage.site, test, body: this.blockOf(nodes) })
  }

  /** A test that cannot be read can go either way. */
  private test(code: string): TwineExpression {
    try {
      return this.values.lower(code)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      const message = `Playgauge cannot read "${shorten(code, 50)}": ${error.message}. It can go either way.`
      this.passage.story.notes.notModelled(this.passage.site, message)
      return literal(UNKNOWN)
    }
  }
}
