import { choiceKey, type StoryValue } from '#shared/model/kinds/story/outline'
import { apply, Assembler, constant, read } from '../language/assembler'
import type { GameHooks } from '../language/game-hooks'
import type { Library, StoryFunction } from '../language/library'
import type { LoweredStory } from '../language/lowered-story'
import type { Expression, Label } from '../language/program'
import { COMPARISONS, VAR_RANGE, type Condition, type StorySpec } from '../spec'
import { passes, playableChoices, valueAfter } from './rules'

const comparison = (op: (typeof COMPARISONS)[number]): StoryFunction => ({
  apply: ([held, value]) => passes({ op, value: value as StoryValue }, held as StoryValue),
  onNumbers: op,
})

const LIBRARY: Library = {
  functions: {
    ...Object.fromEntries(COMPARISONS.map((op) => [op, comparison(op)])),
    not: { apply: ([holds]) => !holds },
    add: {
      apply: ([held, value]) => valueAfter({ op: 'add', value: Number(value) }, held as StoryValue),
      givesNumber: true,
    },
  },
  isTrue: Boolean,
  print: String,
  list: (value) => value as StoryValue,
  errorCode: 'engine-error',
  ceiling: VAR_RANGE.most,
}

const NO_TAGS = constant([])

export interface LoweredNative extends Pick<LoweredStory, 'program' | 'library'> {
  /** By node, the addresses of its `enter` and of what it says. */
  arrivals: number[][]
  /** By choice, in the outline's order, the address of its offer. */
  offers: number[]
  hooks: Omit<GameHooks, 'textOf'>
}

/** Variables keep their indexes. A game may start it at the nodes in `started`. */
export function lowerNative(
  { file, start, nodes, endings, variables }: StorySpec,
  started: readonly string[] = [],
): LoweredNative {
  const arrivals: number[][] = []
  const offers: number[] = []
  let choices = 0
  const code = new Assembler({ file })
  for (const { name, initial } of variables) code.declare({ name, initial: constant(initial) })
  const entries = nodes.map(() => code.label())
  const startAt = (node: number): Label => {
    const label = code.mark()
    code.emit({ op: 'jump', to: entries[node]! })
    return label
  }
  const hooks = {
    start: startAt(start),
    entries: new Map(started.map((id) => [id, startAt(nodes.findIndex((node) => node.id === id))])),
  }
  nodes.forEach((node, index) => {
    code.mark(entries[index])
    code.place = { file, line: node.line, node: node.id }
    arrivals.push(node.text ? [code.address, code.address + 1] : [code.address])
    code.emit({ op: 'enter', node: node.id })
    if (node.text) code.emit({ op: 'say', value: constant(node.text), apart: true })
    const replies = playableChoices(node).map((choice, place) => {
      const to = code.label()
      const offer = (): void => {
        offers[choices + place] = code.address
        const key = constant(choiceKey(node.id, place))
        code.emit({ op: 'offer', to, tags: NO_TAGS, captures: [], choice: key, label: choice.text })
      }
      code.place = { file, line: choice.line, node: node.id }
      if (choice.when) code.when(lowerCondition(choice.when), offer)
      else offer()
      return { ...choice, to }
    })
    choices += node.choices.length
    code.place = { file, line: node.line, node: node.id }
    code.emit(
      node.ending === undefined
        ? { op: 'ask', among: {} }
        : { op: 'end', ending: endings[node.ending]!.name },
    )
    for (const { to, effects, target } of replies) {
      code.mark(to)
      code.emit({ op: 'clear' })
      for (const { op, variable, value } of effects) {
        const after = op === 'set' ? constant(value) : apply('add', read(variable), constant(value))
        code.emit({ op: 'set', variable, value: after })
      }
      code.emit({ op: 'jump', to: entries[target]! })
    }
  })
  return { program: code.finish(), library: LIBRARY, arrivals, offers, hooks }
}

function lowerCondition(condition: Condition): Expression {
  if ('part' in condition) return apply('not', lowerCondition(condition.part))
  if (!('parts' in condition)) return apply(condition.op, read(condition.variable), constant(condition.value))
  const kind = condition.op
  const parts = condition.parts.map(lowerCondition)
  return parts.length === 0
    ? constant(kind === 'and')
    : parts.reduce((left, right) => ({ kind, left, right }))
}
