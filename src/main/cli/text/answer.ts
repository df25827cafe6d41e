import type { Presentation } from '#shared/presentation/presentation'
import type { Abridgement } from './abridgement'
import { plain } from './terminal'

/** The sentence, and under it those that qualify it. */
export function formatAnswer(
  { sentence, details, asides = [] }: Presentation,
  abridgement: Abridgement,
  mostDetails = Infinity,
): string {
  const wanted = details.filter((detail) => abridgement.isVerbose || !asides.includes(detail))
  abridgement.leaveOut(details.length - wanted.length, 'sentence')
  return plain([sentence, ...abridgement.first(wanted, mostDetails, 'sentence')].join('\n'))
}
