import * as z from 'zod/mini'
import {
  boolean,
  byName,
  decimal,
  decimalOrPercentage,
  described,
  integer,
  integerFrom,
  positiveDecimal,
  share,
} from '../validation/scalars'

const path = z.string().check(z.minLength(1))
/** Typed later, together with the rest of its column or options. */
const cell = z.union([z.number(), z.boolean(), z.string()])
const words = z.union([z.string(), z.number()])

export const window = z
  .array(integerFrom(1))
  .check(z.length(2, 'A window is two distances from the zero point, as in [1, 6].'))
export const seedList = z.array(integerFrom(0)).check(z.minLength(1))
export const knobName = z.string().check(z.trim())
export const heldValues = byName(cell)

const options = described(
  "Makes this a choice: a list of the only values that it may take, or a table's name for its ids.",
  z.optional(z.union([z.array(cell).check(z.minLength(1)), z.string()])),
)

export const longParam = z.strictObject({
  value: described('The value that the game sees, unless a scan or a slider changes it.', z.unknown()),
  min: described('The lowest value for sliders and scans.', z.optional(decimal)),
  max: described('The highest value for sliders and scans.', z.optional(decimal)),
  step: described('The step of sliders and scans.', z.optional(positiveDecimal)),
  options,
})

const param = z.union([
  cell,
  z.array(z.unknown()),
  longParam,
  described('A record, for a script.', z.looseObject({ value: z.optional(z.never()) })),
])

/** All that rules and simulators can be given. */
export const integerParam = z.union(
  [
    integer,
    boolean,
    z.strictObject({
      value: cell,
      min: z.optional(integer),
      max: z.optional(integer),
      step: z.optional(integerFrom(1)),
      options,
    }),
  ],
  'A choice between names is written { value: careful, options: [careful, reckless] }.',
)

export const integerRange = z.partial(z.object({ from: integer, to: integer, step: integerFrom(1) }))

const row = byName(z.unknown())

export const table = z.union([
  described(
    "A CSV, TSV, xlsx, JSON or YAML file in or under the spec's folder. book.xlsx#Cards names a sheet, and data.json#cards a key.",
    path,
  ),
  described(
    'Rows as records. A key that a row leaves out reads as 0, false or "".',
    z.array(row).check(z.minLength(1)),
  ),
  described('Rows as records, by id.', byName(row)),
])

export const player = z.strictObject(
  {
    goal: described(
      "A formula over one play's outputs that the player makes as large as it can, such as won or -turns.",
      words,
    ),
    mistakes: described('How often the casual player picks at random. Default: 20%.', z.optional(share)),
  },
  'Give the player a goal, as in { goal: won }.',
)

const scan = z.partial(
  z.strictObject({
    param: described(
      'The parameter to sweep, or a table cell such as cards.strike.damage. Two of them, as in [p1, p2], make a map.',
      z.union([knobName, z.array(knobName).check(z.minLength(1), z.maxLength(2))]),
    ),
    from: described("The first swept value. Default: the parameter's min.", decimal),
    to: described("The last swept value. Default: the parameter's max.", decimal),
    step: described(
      'The distance between swept values. Default: the step of the parameter, or else 1 for whole numbers.',
      positiveDecimal,
    ),
    fixed: described('Parameters and table cells to hold at another value during the scan.', heldValues),
    seeds: described(
      'N plays the seeds 1 to N; a list plays those seeds. For a script, exact weighs every outcome instead. Default: 1000.',
      z.union([integerFrom(1), seedList, z.literal('exact')]),
    ),
    threshold: described(
      'The critical point is where the first reading crosses this, as in 500 or 50%. Default: 500.',
      decimalOrPercentage,
    ),
    window: described(
      'The distances from the zero point between which the exponent is measured. Default: [1, 6].',
      window,
    ),
    windows: described('Further windows, to see whether the exponent holds.', z.array(window)),
    driftWarnPermille: described(
      'Warn when exponents spread wider than this across windows. Default: 500.',
      integerFrom(0),
    ),
    tolerance: described(
      'How far from zero a curve may be and still count as zero. Default: 0.',
      integerFrom(0),
    ),
    direction: described(
      'By reading, the way it moves along the scan. Default: as measured.',
      byName(z.enum(['rises', 'falls'])),
    ),
  }),
)

/** A spec has exactly one of these. */
export const PLAY_KEYS = ['script', 'scriptFile', 'rules', 'rulesFile', 'simulator'] as const

/** The keys of a balance spec. Each is checked by itself, so that an error in one hides none in another. */
export const sections = {
  $schema: described('The JSON Schema that editors check this file against.', z.string()),
  name: described("The game's title. Default: the file's name.", words),
  description: described('What the spec models, in a sentence or two.', z.string()),
  params: described('The numbers, switches and choices that the game reads, by name.', byName(param)),
  tables: described(
    'Lists of rows that the game reads, by name. A row is addressed by its id, or else its name.',
    byName(table),
  ),
  players: described(
    "Those who make a script's choices, by name. Each learns the game, and is also a parameter: random, casual or trained.",
    byName(player),
  ),
  script: described('One play in JavaScript. It ends by returning a record of outputs.', z.string()),
  scriptFile: described("A .js file in or under the spec's folder that holds the script.", path),
  rules: described(
    'One play in the integer rules language. It ends by returning a record of outputs.',
    z.string(),
  ),
  rulesFile: described("A file in or under the spec's folder that holds the rules.", path),
  simulator: described(
    'A program of your own that plays the game, in place of a script.',
    z.strictObject({
      command: described(
        'The program and its arguments. No shell is used.',
        z.array(words, 'List the program and each argument, as in [python3, game.py].').check(z.minLength(1)),
      ),
    }),
  ),
  readings: described(
    'By name, a formula such as rate(won), mean(turns where won), percentile(gold, 90) or rate(won) by deck. The first is the headline.',
    byName(words),
  ),
  scan: described('What to sweep and how to measure it. Without it, one point is measured.', scan),
  checks: described(
    'Design goals, such as "win is 550 to 700 at enemyAttack 16". A miss is an error.',
    z.array(z.string('Put a check in quotes if it holds a colon.')),
  ),
}
