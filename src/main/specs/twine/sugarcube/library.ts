import type { FunctionName } from '../tree/functions'
import {
  call,
  literal,
  OWN_VISITS,
  PAGE,
  textOf,
  TURNS,
  variable,
  visitsTo,
  type TwineExpression,
} from '../tree/language'
import type { PassageLowering } from '../passage-lowering'
import { TYPE, type Types } from '../tree/types'
import { MATH, names, sameNamed } from '../name-tables'

const FUNCTIONS = new Map<string, FunctionName>([
  ...sameNamed('Math.', ...MATH, 'clamp'),
  ['clone', 'clone'],
  ['random', 'random'],
  ['either', 'pickFlat'],
  ['Number', 'number'],
  ['String', 'string'],
  ['parseInt', 'parseInt'],
  ['Object.keys', 'keys'],
  ['Object.values', 'values'],
])

export const METHODS = new Map<string, FunctionName>([
  ...sameNamed(
    '',
    'count',
    'indexOf',
    'join',
    'concat',
    'slice',
    'split',
    'trim',
    'startsWith',
    'endsWith',
    'clamp',
  ),
  ['includes', 'includes'],
  ['contains', 'includes'],
  ['has', 'contains'],
  ['hasOwnProperty', 'contains'],
  ['includesAll', 'containsAll'],
  ['includesAny', 'containsAny'],
  ['get', 'member'],
  ['random', 'pick'],
  ['toString', 'string'],
  ['toLowerCase', 'lower'],
  ['toUpperCase', 'upper'],
  ['toUpperFirst', 'upperFirst'],
])

/** The types that have a method, where that is not every type. */
export const OWNERS = new Map<string, Types>([
  ...[...names('includes contains count indexOf concat slice first last')].map(
    (name) => [name, TYPE.list | TYPE.string] as const,
  ),
  ...[
    ...names(
      'includesAll includesAny join random push pushUnique unshift delete deleteAll deleteAt reverse shuffle pop shift pluck',
    ),
  ].map((name) => [name, TYPE.list] as const),
  ...[...names('split trim startsWith endsWith toLowerCase toUpperCase toUpperFirst')].map(
    (name) => [name, TYPE.string] as const,
  ),
  ['has', 0],
  ['get', 0],
])

/** Methods that change their list, each with the function that gives the changed list. */
export const CHANGING_METHODS = new Map<string, FunctionName>([
  ['push', 'append'],
  ['pushUnique', 'appendNew'],
  ['unshift', 'prepend'],
  ['delete', 'remove'],
  ['deleteAll', 'remove'],
  ['deleteAt', 'removeAt'],
  ['reverse', 'reverse'],
  ['shuffle', 'shuffle'],
])

export const PROPERTIES = new Map([
  ['State.passage', variable(PAGE.name)],
  ['State.turns', variable(TURNS)],
  ['undefined', literal(undefined)],
  ['Infinity', literal(Infinity)],
])

const WITHOUT_ARGUMENTS = new Map([
  ['passage', variable(PAGE.name)],
  ['previous', variable(PAGE.other)],
  ['tags', variable(PAGE.tags)],
  ['turns', variable(TURNS)],
  ['Engine.restart', literal(undefined)],
  ['UI.restart', literal(undefined)],
])

export const isLibraryFunction = (name: string): boolean =>
  FUNCTIONS.has(name) ||
  WITHOUT_ARGUMENTS.has(name) ||
  /^(visited|visitedTags|hasVisited|State\.hasPlayed)$/.test(name)

/** A call to one of SugarCube's or JavaScript's own functions. Undefined if these arguments are not modelled. */
export function callLibrary(
  name: string,
  args: TwineExpression[],
  passage: PassageLowering,
): TwineExpression | undefined {
  const direct = FUNCTIONS.get(name)
  if (direct) return call(direct, ...args)
  if (args.length === 0)
    return name === 'visited' ? variable(OWN_VISITS + passage.source.name) : WITHOUT_ARGUMENTS.get(name)
  const passages = args
    .flatMap((arg) => (arg.kind === 'call' && arg.name === 'list' ? arg.args : [arg]))
    .map(textOf)
  if (
    !/visited|hasPlayed/i.test(name) ||
    passages.length > 50 ||
    !passages.every((each) => each !== undefined)
  )
    return undefined
  if (name === 'visitedTags') return passage.visitsToTagged(passages)
  const counts = passages.map((each) => variable(visitsTo(each)))
  if (name === 'visited') return counts.length === 1 ? counts[0] : call('min', ...counts)
  return counts
    .map((count) => call('>', count, literal(0)))
    .reduce((left, right) => ({ kind: 'and', left, right }), literal(true))
}
