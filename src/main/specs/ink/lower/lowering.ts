import type { AnalysedInk } from '../analysed-ink'
import type { Counts } from './counts'
import type { InkGame } from './game'
import type { InkVariables } from './variables'
import type { Writer } from './writer'

/** What all parts of the lowering of one story share. */
export interface Lowering extends AnalysedInk {
  out: Writer
  variables: InkVariables
  counts: Counts
  game: InkGame
  /** Whether the text of each choice is put together and said, which only a reader needs. */
  saysLabels: boolean
}
