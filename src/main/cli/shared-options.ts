import { assignment, listOfEach } from './option-values'

// The arguments of Commander's `option` and `argument`, for those that several commands take.

export const RUN = ['<run>', "a run's id, or the beginning of it (playgauge runs lists them)"] as const

export const OUT = ['--out <folder>', 'also write the charts, tables and JSON to this folder'] as const

export const ALLOW_COMMAND = ['--allow-command', 'let the spec start its own simulator program'] as const

export const SET = [
  '--set <name=value>',
  'give a parameter or table cell this value, as in cards.jab.damage=7 (repeatable)',
  listOfEach(assignment),
] as const
