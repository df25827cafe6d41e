import { failure, mayFail } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import {
  assign,
  call,
  choose,
  increment,
  literal,
  sequence,
  variable,
  type Branch,
  type TwineBlock,
  type TwineExpression,
} from '../tree/language'
import { COLLECTION, TYPE } from '../tree/types'
import { UNKNOWN } from '../tree/values'
import { conditionAfter, shorten } from '../wording'
import type { SugarCubeArguments } from './arguments'
import { clausesOf } from './clauses'
import type { MacroNode, SugarCubeMarkup } from './markup'
import type { SugarCubeValues } from './values'

const MOST_ROUNDS = 1000
/** One that counts up to a small number, or through an array. */
const SHORT_LOOP = /(?:\blte?|<=?)\s*(?:\d{1,3}|\S+\.length)\s*;/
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
    const clauses = clausesOf(macro, 'elseif', 'else')
    let isRefused = false
    const branches = clauses.map(({ head, body }, index): Branch => {
      if (head !== macro) passage.begin(head.start)
      const fault = faultOf(head, index === clauses.length - 1)
      if (fault) passage.badMarkup('error', fault)
      isRefused ||= fault !== undefined
      const written = shorten(head.name === 'else' ? '' : head.args, 200)
      const condition = conditionAfter(failed, written)
      failed.push(written)
      const test = head.name === 'else' || fault ? literal(true) : this.test(head.args)
      if (test.kind === 'assign' && /^[\w$.]+\s*(=|to\b)/.test(head.args)) {
        const message = `"${written}" sets ${test.name} and does not compare it. Write "is" or "==".`
        passage.badMarkup('warning', message)
      }
      return { test, condition, body: this.blockOf(body) }
    })
    // SugarCube shows only the error, in place of every clause.
    const shown = branches.map((branch) => (isRefused ? { ...branch, test: literal(false) } : branch))
    passage.emit({ kind: 'if', site, branches: shown })
  }

  switch(macro: MacroNode): void {
    const { passage } = this
    const { site } = passage
    const name = passage.story.newName()
    const subject = assign(name, this.test(macro.args))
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
    // As part of the first test, a subject that fails takes every case with it.
    const [first, ...others] = branches
    if (first && mayFail(subject)) {
      passage.emit({
        kind: 'if',
        site,
        branches: [{ ...first, test: sequence(subject, first.test) }, ...others],
      })
      return
    }
    passage.emit({ kind: 'do', site, effect: subject }, { kind: 'if', site, branches })
  }

  for({ args, body: nodes = [] }: MacroNode): void {
    const { passage, values } = this
    const [, key, item, collection] = RANGE.exec(args) ?? []
    if (collection) {
      const types = COLLECTION | TYPE.string | TYPE.number
      const checked = passage.guards.expect(
        values.lower(collection),
        types,
        shorten(collection, 80),
        '<<for>> needs something to go through',
      )
      const items = mayFail(checked) ? passage.guards.attempt(checked) : checked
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
    const rounds = passage.story.newName()
    passage.do(sequence(start, assign(rounds, literal(0))))
    const isShort = SHORT_LOOP.test(args) || passage.story.scripts.mentions('maxLoopIterations')
    const withinLimit = choose(
      call('>', variable(rounds), literal(MOST_ROUNDS)),
      failure('<<for>>', 'SugarCube stops a <<for>> after 1,000 rounds.'),
      literal(true),
    )
    const test = sequence(
      choose(variable(rounds), step, literal(undefined)),
      increment(rounds),
      isShort ? condition : { kind: 'and', left: condition, right: withinLimit },
    )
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

function faultOf({ name, args }: MacroNode, isLast: boolean): string | undefined {
  if (name !== 'else') return args === '' ? `<<${name}>> has no condition.` : undefined
  if (args !== '') return '<<else>> takes no condition. Write <<elseif>> as one word.'
  return isLast ? undefined : '<<else>> must be the last clause of its <<if>>.'
}
