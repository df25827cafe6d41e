import { entryOf } from '#shared/model/collections'
import { recordOf } from '#shared/model/records'
import type { Library, PlayAccess, StoryFunction } from '../../../engine/story/language/library'
import { fingerprint, isList, UNKNOWN, type Value } from '../../../engine/story/language/values'
import { carriesUnknowns, FUNCTIONS, traitsOf, type FunctionName } from '../tree/functions'
import { holdsUnknown, isOversized, itemsOf, show, Unpicked, withMember } from '../tree/values'

/** The name of a function when its arguments come as one list, because one of them is spread out. */
export const spreadName = (name: FunctionName): string => `...${name}`

/** `own` are functions that depend on the story. */
export function libraryWith(own: Record<string, StoryFunction>): Library {
  return {
    functions: { ...FUNCTION_TABLE, ...own },
    isTrue: Boolean,
    print: (value) => show(value ?? ''),
    list: (value) => (typeof value === 'number' && Number.isSafeInteger(value) ? value : show(value ?? '')),
    errorCode: 'engine-error',
  }
}

function functionNamed(name: FunctionName): StoryFunction {
  const compute = FUNCTIONS[name]
  const carries = carriesUnknowns(name)
  return {
    ...traitsOf(name),
    isTest: name === 'contains' || name === 'includes',
    apply(args, play) {
      const isVague = args.some(holdsUnknown)
      if (isVague && !carries) return UNKNOWN
      const result = compute(args, (weights) => roll(weights, play))
      return checked(result, isVague, play)
    },
  }
}

function spreading(plain: StoryFunction): StoryFunction {
  return {
    usesPlay: plain.usesPlay,
    fails: plain.fails,
    apply: (lists, play) => (lists.every(isList) ? plain.apply(lists.flat(), play) : UNKNOWN),
  }
}

const roll = (weights: readonly number[], play: PlayAccess): number =>
  weights.length > 1 ? play.roll(weights) : 0

function checked(result: Value, mayBeUnknown: boolean, play: PlayAccess): Value {
  if (result === UNKNOWN ? mayBeUnknown : !isOversized(result)) return result
  const message =
    'A value here is too large, or of a kind that Playgauge cannot work out, so it counts as unknown.'
  play.report({ code: 'not-modelled', severity: 'warning', message })
  return UNKNOWN
}

function pickField([held]: readonly Value[], play: PlayAccess): Value {
  if (!(held instanceof Unpicked)) return held
  const byPrint = new Map<string, Value[]>()
  for (const option of held.options) entryOf(byPrint, fingerprint(option), () => []).push(option)
  const alike = [...byPrint.values()]
  const weights = alike.map(({ length }) => length)
  return alike[roll(weights, play)]?.[0]
}

const PLUMBING: Record<string, StoryFunction> = {
  isUnknown: { apply: ([value]) => value === UNKNOWN },
  tuple: { apply: (args) => args },
  spread: { apply: ([whole]) => (whole === UNKNOWN ? UNKNOWN : (itemsOf(whole) ?? [whole])) },
  show: { apply: ([value]) => show(value) },
  guess: { usesPlay: true, apply: ([outcomes], play) => play.guess(outcomes as number) },
  guessItem: {
    usesPlay: true,
    apply: ([items], play) => (isList(items) ? items[play.guess(items.length)] : UNKNOWN),
  },
  withMember: {
    apply([owner, value, oneBased, ...path], play) {
      if (owner instanceof Unpicked) return UNKNOWN
      const isVague = holdsUnknown(owner) || path.some(holdsUnknown)
      return checked(withMember(owner, path, value, oneBased as boolean), isVague, play)
    },
  },
  /** Radio buttons each bring their own value and the one from before. */
  withOptions: {
    apply([earlier, options]) {
      if (earlier === UNKNOWN || !isList(options)) return UNKNOWN
      return isList(earlier) ? [...new Set([...earlier, ...options])] : options
    },
  },
  unpicked: { apply: ([options]) => (isList(options) ? new Unpicked(options) : UNKNOWN) },
  pickField: { usesPlay: true, apply: pickField },
}

const NAMES = Object.keys(FUNCTIONS) as FunctionName[]

/** The story formats' functions, and those that the lowered code needs. */
export const FUNCTION_TABLE: Library['functions'] = {
  ...recordOf(NAMES, (name) => [name, functionNamed(name)]),
  ...recordOf(NAMES, (name) => [spreadName(name), spreading(functionNamed(name))]),
  ...PLUMBING,
}
