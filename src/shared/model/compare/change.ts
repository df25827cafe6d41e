import type { Notation } from '../game/inputs'

export type ChangedValue = null | number | boolean | string | ChangedValue[] | { [key: string]: ChangedValue }

/** One difference in meaning. What was added has a null `before`, and what was removed a null `after`. */
export interface Change {
  /** `params.enemyHp`, `cards.strike.damage`, `dialogue.gate#2.when`, `settings.seeds` */
  path: string
  before: ChangedValue
  after: ChangedValue
  /** What changed, as the subject of a sentence: "strike's damage". */
  subject: string
  area: ChangeArea
  /** Present if its numbers are written as percentages. */
  notation?: Pick<Notation, 'percent'>
  /** How it is told, if not as a plain value: as the writer's `text`, as a `whole` that came or went, or by what was done. */
  form?: 'text' | 'whole' | 'renamed' | 'moved'
  /** Where it stands in the later version, or in the earlier if it was removed. */
  place?: { file: string; line?: number }
}

/** Of the one change that is Playgauge's own, and not the designer's. */
export const TRAINING_PATH = 'trainingEdition'

/** In the order in which they are told: what moves results comes first. */
export const CHANGE_AREAS = ['numbers', 'rules', 'story', 'readings', 'settings', 'wording'] as const

export type ChangeArea = (typeof CHANGE_AREAS)[number]
