import type { Finding } from '#shared/model/finding'
import type { Instruction, StoryProgram } from '../language/program'

export const isSideTrip = (instruction: Instruction): boolean =>
  instruction.op === 'offer' && instruction.isSideTrip === true

/** For a story whose sample passed them by. A player who takes one at every other click never gets anywhere. */
export function sideTripFindings({ code, places }: StoryProgram): Finding[] {
  const message =
    'This link is on every page of a story too large to search, so the odds are those of a player who takes it only when there is nothing else. Dead ends and lines behind it are still looked for.'
  const lines = new Map(
    places
      .filter((_, address) => isSideTrip(code[address]!))
      .map(({ file, line }) => [`${line} ${file}`, { file, line }]),
  )
  return Array.from(lines.values(), (place) => ({
    code: 'side-trip',
    severity: 'info',
    message,
    cause: 'menu',
    ...place,
  }))
}
