import * as z from 'zod/mini'
import { boolean, byName, described, integer, integerFrom } from '../validation/scalars'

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

export const param = z.union(
  [
    integer,
    boolean,
    z.strictObject({
      value: described('The value that the rules see, unless a scan or a slider changes it.', cell),
      min: described('The lowest value for sliders and scans.', z.optional(integer)),
      max: described('The highest value for sliders and scans.', z.optional(integer)),
      step: described('The step of sliders and scans.', z.optional(integerFrom(1))),
      options: described(
        'Makes this a choice: the only values that it may take.',
        z.optional(z.array(cell).check(z.minLength(1))),
      ),
    }),
  ],
  'A choice between names is written { value: careful, options: [careful, reckless] }.',
)

export const table = z.union([
  described("A CSV, TSV or xlsx file in or under the spec's folder. book.xlsx#Cards names a sheet.", path),
  described(
    'Rows with the same keys. Cells are integers, booleans or names.',
    z.array(byName(cell)).check(z.minLength(1)),
  ),
])

const scan = z.partial(
  z.strictObject({
    param: described('The parameter to sweep, or a table cell such as cards.strike.damage.', knobName),
    from: described("The first swept value. Default: the parameter's min.", integer),
    to: described("The last swept value. Default: the parameter's max.", integer),
    step: described('The distance between swept values. Default: 1.', integerFrom(1)),
    fixed: described('Parameters and table cells to hold at another value during the scan.', heldValues),
    seeds: described(
      'N plays the seeds 1 to N; a list plays those seeds. Default: 1000.',
      z.union([integerFrom(1), seedList]),
    ),
    threshold: described(
      'The critical point is where the first reading crosses this. Default: 500.',
      integer,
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
  params: described('The numbers, switches and choices that the rules read, by name.', byName(param)),
  tables: described(
    'Lists of rows that the rules read, by name. A row is addressed by its id.',
    byName(table),
  ),
  script: described('One play in JavaScript. It ends by returning a record of outputs.', z.string()),
  scriptFile: described("A .js file in or under the spec's folder that holds the script.", path),
  rules: described(
    'One play in the integer rules language. It ends by returning a record of outputs.',
    z.string(),
  ),
  rulesFile: described("A file in or under the spec's folder that holds the rules.", path),
  simulator: described(
    'A program of your own that plays the game, in place of rules.',
    z.strictObject({
      command: described(
        'The program and its arguments. No shell is used.',
        z.array(words, 'List the program and each argument, as in [python3, game.py].').check(z.minLength(1)),
      ),
    }),
  ),
  readings: described(
    'By name, a formula over rate(output), mean(output), meanMilli(output) and the parameters. The first is the headline.',
    byName(words),
  ),
  scan: described('What to sweep and how to measure it. Without it, one point is measured.', scan),
  checks: described(
    'Design goals, such as "win is 550 to 700 at enemyAttack 16". A miss is an error.',
    z.array(z.string('Put a check in quotes if it holds a colon.')),
  ),
}
