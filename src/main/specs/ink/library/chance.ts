import type { PlayAccess, StoryFunction } from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'
import { InkList, type ListTable } from './lists'
import { misuse } from './operators'
import { inkError, isInteger } from './values'

const MODULUS = 2_147_483_647
const MULTIPLIER = 48_271

/** The numbers that inkjs draws from a seed: those of Park and Miller's generator. */
function generator(seed: number): () => number {
  let state = seed % MODULUS
  if (state <= 0) state += MODULUS - 1
  return () => (state = (state * MULTIPLIER) % MODULUS)
}

const roll = (play: PlayAccess, outcomes: number): number => (outcomes > 1 ? play.roll(outcomes) : 0)

function rangeOf(least: Value, most: Value): number {
  if (!isInteger(least) || !isInteger(most)) throw misuse('RANDOM', [least, most])
  const outcomes = most - least + 1
  if (outcomes < 1) throw inkError(`RANDOM(${least}, ${most}) has a maximum below its minimum.`)
  if (!Number.isSafeInteger(outcomes)) throw inkError('RANDOM has a range too wide for the numbers of Ink.')
  return outcomes
}

function listToDraw(value: Value): InkList {
  if (value instanceof InkList) return value
  throw misuse('LIST_RANDOM', [value])
}

/** Draws by the dice, and the same draws after SEED_RANDOM, when nothing is left to chance. */
export function chanceFor(lists: ListTable): Record<string, StoryFunction> {
  return {
    RANDOM: {
      fails: true,
      usesPlay: true,
      apply: (args, play) => roll(play, rangeOf(args[0], args[1])) + (args[0] as number),
    },
    LIST_RANDOM: {
      fails: true,
      usesPlay: true,
      apply(args, play) {
        const { items } = listToDraw(args[0])
        const ordered = lists.keepsOrder ? items.toSorted((a, b) => a.value - b.value) : items
        return lists.only(ordered[roll(play, items.length)])
      },
    },
    /** A shuffle deals each alternative once before any again. `dealt` has an x for each that is out. */
    deal: {
      usesPlay: true,
      apply(args, play) {
        const [dealt, length] = args as [string, number]
        const left: number[] = []
        for (let index = 0; index < length; index++) if (dealt[index] !== 'x') left.push(index)
        return left[roll(play, left.length)]
      },
    },
    dealtWith: {
      apply(args) {
        const [dealt, length, index] = args as [string, number, number]
        const all = dealt.padEnd(length, '-')
        const now = `${all.slice(0, index)}x${all.slice(index + 1)}`
        return now.includes('-') ? now : ''
      },
    },
    guess: { usesPlay: true, apply: (_, play) => play.guess(2) },

    SEED_RANDOM: {
      fails: true,
      apply(args) {
        if (isInteger(args[0])) return args[0]
        throw misuse('SEED_RANDOM', args)
      },
    },
    nextSeeded: { apply: ([seed, previous]) => generator((seed as number) + (previous as number))() },
    seededRANDOM: {
      fails: true,
      apply: ([drawn, least, most]) => ((drawn as number) % rangeOf(least, most)) + (least as number),
    },
    seededLIST_RANDOM: {
      fails: true,
      apply([drawn, list]) {
        const { items } = listToDraw(list)
        return lists.only(items[(drawn as number) % items.length])
      },
    },
    seededDeal: {
      apply(args) {
        const [seed, count, length] = args as [number, number, number]
        const next = generator(Math.floor(seed + count / length))
        const left = Array.from({ length }, (_, index) => index)
        for (let dealt = 0; dealt < count % length; dealt++) left.splice(next() % left.length, 1)
        return left[next() % left.length]
      },
    },
  }
}
