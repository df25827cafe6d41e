import type { Finding } from '#shared/model/finding'
import type { SourceText } from '#shared/model/source-text'
import { diceStreamFinding, looksLikeDice } from '../../game/dice-streams'
import { MOST_WARNINGS } from '../limits'
import { isRandom, nodesOf, type RulesProgram } from '../tree'

/** Warns of streams that were meant as dice notation, as in `roll(4, 6, "kh3")`. */
export function findDiceStreams(program: RulesProgram, source: SourceText): Finding[] {
  return nodesOf(program)
    .flatMap((node) => (node.kind === 'builtin' && isRandom(node.name) ? node.operands.slice(-1) : []))
    .flatMap((stream) =>
      stream.kind === 'constant' ? { name: program.names[stream.value]!, at: stream.at } : [],
    )
    .filter(({ name }) => looksLikeDice(name))
    .sort((a, b) => a.at - b.at)
    .slice(0, MOST_WARNINGS)
    .map(({ name, at }) => diceStreamFinding(name, source.placeAt(at)))
}
