/** What rules, scripts and readings offer ready-made. Error messages and the editor's completion share it. */
export interface Builtin {
  name: string
  /** How a call is written. An argument that ends in `?` may be left out. */
  signature: string
  doc: string
}

export const FUNCTIONS = [
  {
    name: 'min',
    signature: 'min(a, b, …)',
    doc: 'The least of some integers. For a list, write min(...list).',
  },
  {
    name: 'max',
    signature: 'max(a, b, …)',
    doc: 'The greatest of some integers. For a list, write max(...list).',
  },
  { name: 'abs', signature: 'abs(x)', doc: 'x without its sign.' },
  { name: 'clamp', signature: 'clamp(x, low, high)', doc: 'x, but at least low and at most high.' },
  { name: 'sum', signature: 'sum(list)', doc: 'The total of a list of integers.' },
  { name: 'repeat', signature: 'repeat(value, n)', doc: 'A new list that holds the same value n times.' },
  { name: 'rand', signature: 'rand(n, stream?)', doc: 'A random integer from 0 to n - 1.' },
  { name: 'chance', signature: 'chance(k, n, stream?)', doc: 'True k times out of n.' },
  {
    name: 'roll',
    signature: 'roll(count, sides, stream?)',
    doc: 'The total of some dice: roll(2, 6) is 2d6.',
  },
  { name: 'pick', signature: 'pick(list, stream?)', doc: 'A random item, which stays in the list.' },
  {
    name: 'weighted',
    signature: 'weighted(weights, stream?)',
    doc: 'A random index, each as likely as its weight.',
  },
  {
    name: 'shuffle',
    signature: 'shuffle(list, stream?)',
    doc: 'Puts the list in random order, and gives it back.',
  },
  { name: 'log', signature: 'log(value, …)', doc: 'Writes a line when a play is replayed.' },
  {
    name: 'track',
    signature: 'track("name", value)',
    doc: 'Adds a point to a series when a play is replayed.',
  },
] as const satisfies readonly Builtin[]

export const LIST_MEMBERS = [
  { name: 'length', signature: 'list.length', doc: 'How many items the list holds.' },
  { name: 'push', signature: 'list.push(item, …)', doc: 'Adds items at the end, and gives the new length.' },
  { name: 'pop', signature: 'list.pop()', doc: 'Takes out the last item.' },
  { name: 'shift', signature: 'list.shift()', doc: 'Takes out the first item.' },
  { name: 'includes', signature: 'list.includes(item)', doc: 'Whether the item is in the list.' },
  { name: 'indexOf', signature: 'list.indexOf(item)', doc: 'Where the item first stands, or -1.' },
  { name: 'slice', signature: 'list.slice(start?, end?)', doc: 'A copy from start up to, but without, end.' },
  {
    name: 'splice',
    signature: 'list.splice(start, count?)',
    doc: 'Takes out count items, and gives them as a list.',
  },
  { name: 'reverse', signature: 'list.reverse()', doc: 'Turns the list around, and gives it back.' },
  {
    name: 'map',
    signature: 'list.map((item, index) => value)',
    doc: 'A new list with a value for each item.',
  },
  {
    name: 'filter',
    signature: 'list.filter((item, index) => test)',
    doc: 'A new list of the items that pass.',
  },
  { name: 'some', signature: 'list.some((item, index) => test)', doc: 'Whether any item passes.' },
  { name: 'every', signature: 'list.every((item, index) => test)', doc: 'Whether all items pass.' },
  {
    name: 'findIndex',
    signature: 'list.findIndex((item, index) => test)',
    doc: 'Where the first item that passes stands, or -1.',
  },
  {
    name: 'sort',
    signature: 'list.sort((a, b) => a - b)',
    doc: 'Sorts the list, and gives it back. Ties keep their order.',
  },
] as const satisfies readonly Builtin[]

const terse = (signature: string, doc: string): Builtin => ({
  name: /(\w+)(\(|$)/.exec(signature)![1]!,
  signature,
  doc,
})

/** Those of `base`, with `own` added or put in their place. */
function extend(base: readonly Builtin[], own: Builtin[]): readonly Builtin[] {
  return [...base.filter(({ name }) => !own.some((each) => each.name === name)), ...own]
}

export const SCRIPT_FUNCTIONS = extend(FUNCTIONS, [
  terse('min(a, b, …)', 'The least of some numbers. For a list, write min(...list).'),
  terse('max(a, b, …)', 'The greatest of some numbers. For a list, write max(...list).'),
  terse('sum(list)', 'The total of a list of numbers.'),
  terse('random(stream?)', 'A random number from 0 up to, but without, 1.'),
  terse('chance(p, stream?)', 'True with the probability p: chance(0.25). chance(1, 4) is the same odds.'),
  terse(
    'normal(mean, sd, stream?)',
    'A random number from a bell curve with this mean and standard deviation.',
  ),
  terse(
    'roll(dice, stream?)',
    'The total of some dice: roll("2d6+1") or roll(2, 6). In "4d6kh3", kh keeps the highest three, and kl would keep the lowest. "1d6!" explodes.',
  ),
  terse(
    'weighted(weights, stream?)',
    'A random index, each as likely as its weight. Weights may be decimals.',
  ),
])

/** A script's table is frozen, so it has only the members that leave a list as it is. */
export const TABLE_MEMBERS = extend(
  LIST_MEMBERS.filter(({ name }) => !['push', 'pop', 'shift', 'splice', 'reverse', 'sort'].includes(name)),
  [
    terse('list.at(index)', 'The item at this place. -1 is the last.'),
    terse('list.concat(other)', 'A new list with the items of both.'),
    terse('list.entries()', 'Each item with its place: for (const [index, item] of list.entries()).'),
    terse('list.find((item, index) => test)', 'The first item that passes, or undefined.'),
    terse('list.flatMap((item, index) => items)', 'One new list of all the items given.'),
    terse('list.forEach((item, index) => …)', 'Calls the function for each item.'),
    terse('list.join(separator)', 'The items as one text.'),
    terse('list.reduce((total, item) => value, start)', 'Folds the items into one value.'),
    terse('list.toSorted((a, b) => a - b)', 'A sorted copy. Ties keep their order.'),
  ],
)

export const CHOOSE = terse(
  'player.choose(options, seen)',
  'One of the options, chosen from nothing but them and what is seen.',
)

export const ROW_BY_ID = terse('table.get(id)', 'The row with this id, even one such as "length".')

export const SCRIPT_LIST_MEMBERS = extend(LIST_MEMBERS, [
  ...TABLE_MEMBERS,
  terse('list.fill(value)', 'Sets every item to the value, and gives the list back.'),
  terse('list.unshift(item, …)', 'Adds items at the start, and gives the new length.'),
])

/** The parts of JavaScript's own objects that games use most. A script has the rest too. */
export const GLOBAL_MEMBERS: Readonly<Record<string, readonly Builtin[]>> = {
  Math: [
    terse('Math.floor(x)', 'x rounded down.'),
    terse('Math.ceil(x)', 'x rounded up.'),
    terse('Math.round(x)', 'The integer nearest to x. A half goes up.'),
    terse('Math.trunc(x)', 'x without its fraction.'),
    terse('Math.abs(x)', 'x without its sign.'),
    terse('Math.sign(x)', '-1, 0 or 1.'),
    terse('Math.min(a, b, …)', 'The least of some numbers.'),
    terse('Math.max(a, b, …)', 'The greatest of some numbers.'),
    terse('Math.random()', 'A random number from 0 up to, but without, 1, drawn from the seed of the play.'),
    terse('Math.pow(x, y)', 'x to the power of y, like x ** y.'),
    terse('Math.sqrt(x)', 'The square root of x.'),
    terse('Math.hypot(x, y)', 'The length of the line from 0, 0 to x, y.'),
    terse('Math.exp(x)', 'e to the power of x.'),
    terse('Math.log(x)', 'The natural logarithm of x.'),
    terse('Math.log2(x)', 'The logarithm of x to base 2.'),
    terse('Math.log10(x)', 'The logarithm of x to base 10.'),
    terse('Math.sin(angle)', 'The sine of an angle in radians.'),
    terse('Math.cos(angle)', 'The cosine of an angle in radians.'),
    terse('Math.tan(angle)', 'The tangent of an angle in radians.'),
    terse('Math.atan2(y, x)', 'The angle of the line from 0, 0 to x, y, in radians.'),
    terse('Math.PI', 'About 3.14159.'),
    terse('Math.E', 'About 2.71828.'),
  ],
  Object: [
    terse('Object.keys(record)', 'A list of its keys.'),
    terse('Object.values(record)', 'A list of its values.'),
    terse('Object.entries(record)', 'A list of [key, value] pairs.'),
    terse('Object.fromEntries(pairs)', 'A record made of [key, value] pairs.'),
  ],
  Array: [terse('Array.from({ length }, (_, index) => value)', 'A new list with a value for each place.')],
}

export const FORMULA_FUNCTIONS: readonly Builtin[] = [
  terse('rate(test)', 'The share of plays that pass: rate(won), or rate(turns >= 10 && !won).'),
  terse('mean(x)', 'The mean over the plays that have an x. The numbers of a list are pooled.'),
  terse('meanMilli(x)', 'The mean, in thousandths.'),
  terse('stdev(x)', 'The standard deviation: how far a play tends to lie from the mean.'),
  terse('median(x)', 'The value that half of the plays stay at or below.'),
  terse('percentile(x, 90)', 'The value that this many plays in 100 stay at or below.'),
]

export const WHERE = terse('where', 'Counts only the plays that pass a test: mean(hp where won).')
export const BY = terse('by', 'Gives one figure for each name that an output takes: rate(won) by deck.')
