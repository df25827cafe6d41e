import { count, cutShort } from '#shared/model/words'
import type { Abridgement } from './abridgement'

/** A terminal cannot unfold a route, so it gets all of any that a writer could follow by hand. */
const MOST_CHOICES = 60
/** Enough of a choice's text to find it by. */
const LONGEST_CHOICE = 48
const FEWEST_SHARED = 4

/** Writes routes in the order in which they are printed. One that starts like the one before says only that. */
export class RouteWriter {
  private previous: readonly string[] = []

  constructor(private readonly abridgement: Abridgement) {}

  write(route: readonly string[]): string {
    if (this.abridgement.isVerbose) return `Route: ${route.join(' → ')}`
    const parting = route.findIndex((choice, at) => choice !== this.previous[at])
    const shared = parting === -1 ? route.length : parting
    const skipped = shared >= FEWEST_SHARED ? shared : 0
    this.previous = route
    const rest = route.slice(skipped).map((choice) => cutShort(choice, LONGEST_CHOICE))
    const steps = [
      ...(skipped > 0 ? [`(the first ${count(skipped, 'choice')} of the route above)`] : []),
      ...this.abridgement.ends(rest, MOST_CHOICES, 'choice'),
    ]
    return `Route: ${steps.join(' → ')}`
  }
}
