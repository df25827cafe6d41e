import type { AnalysedInk } from '../analysed-ink'
import type { Counts } from './counts'
import type { Game } from './game'
import type { Variables } from './variables'
import type { Writer } from './writer'

/** What all parts of the lowering of one story share. */
export interface Lowering extends AnalysedInk {
  out: Writer
  variables: Variables
  counts: Counts
  game: Game
}
