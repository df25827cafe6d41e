import type { Finding } from '#shared/model/finding'
import { quoted } from '#shared/model/kinds/story/notation'
import { own } from '#shared/model/records'
import { count, formatInteger, listOf } from '#shared/model/words'

/** Both numbers are formatted, and at least 2. */
interface Tally {
  places: string
  causes: string
  /** A few of the causes, for codes whose cause is a name. */
  names: string
}

const MOST_NAMED = 3

const SUMMARIES: Record<string, (tally: Tally) => string> = {
  stuck: ({ places }) => `A player can get stuck in ${places} places.`,
  'possibly-stuck': ({ places }) =>
    `A player may get stuck in ${places} places. It depends on values that Playgauge cannot work out.`,
  doomed: ({ places }) => `In ${places} places a player can have choices left but no way to any ending.`,
  'endless-loop': ({ causes }) => `The story has ${causes} loops that can go round for ever with no choice.`,
  'possibly-endless-loop': ({ places }) => `In ${places} places the story may be in an endless loop.`,
  'too-wide': ({ places }) => `${places} nodes have too many choices.`,
  'unreachable-ending': ({ places }) => `No player can reach ${places} of the endings.`,
  'unreachable-node': ({ places }) => `No player can reach ${places} of the nodes.`,
  'never-offered': ({ places }) => `${places} choices are never offered.`,
  'never-shown': ({ places }) => `${places} stretches of prose are never shown.`,
  'condition-printed': ({ places }) => `In ${places} places a condition is printed as "true" or "false".`,
  'repeatable-gain': ({ places }) => `In ${places} places a player can repeat a gain at no cost.`,
  'undeclared-name': ({ causes }) => `${causes} names are used but not declared.`,
  'unknown-key': ({ places }) => `${places} keys look misspelt.`,
  'unknown-scene': ({ places }) => `${places} beats name a scene that no node is in.`,
  'ignored-start': ({ places }) => `${places} starting values are ignored.`,
  'choices-after-ending': ({ places }) => `${places} endings have choices, which play never comes to.`,
  'not-modelled': ({ places }) => `Code in ${places} places is not modelled.`,
  'engine-error': ({ places }) => `The story's engine would show an error in ${places} places.`,
  'broken-link': ({ places }) => `${places} links name a place that is not there.`,
  'bad-markup': ({ places }) => `The markup is miswritten in ${places} places.`,
  'duplicate-passage': ({ places }) => `${places} passages are left out, since their names are taken.`,
  'never-set': ({ causes }) => `${causes} variables are tested, but nothing in the story sets them.`,
  'unlinked-passage': ({ places }) => `${places} passages are named by no link.`,
  'replay-ending': ({ places }) => `${places} passages only offer to play again, so they count as endings.`,
  'ink-external': ({ causes, names }) =>
    `${causes} EXTERNAL functions have no fallback, so they are not modelled${names && `: ${names}`}.`,
  'external-stub': ({ causes, names }) =>
    `The fallbacks of ${causes} EXTERNAL functions always give one value: ${names}.`,
  'walkthrough-broken': ({ causes, names }) => `${causes} walkthroughs can no longer be played: ${names}.`,
  'accept-unused': ({ places }) => `The project accepts ${places} findings that are not there.`,
  'ignore-unused': ({ places }) => `The project ignores ${places} names that no node has.`,
  'ink-warning': ({ places }) => `The Ink compiler gives ${places} warnings.`,
  'ink-runtime-error': ({ places }) => `Play can stop with an error in ${places} places.`,
  'ink-runtime-warning': ({ places }) => `Ink gives a warning during play in ${places} places.`,
  'yarn-function': ({ causes, names }) => `Playgauge cannot call ${causes} functions of the game: ${names}.`,
  'yarn-types': ({ places }) => `In ${places} places the types compile only if the game declares them.`,
  'visits-not-counted': ({ causes, names }) =>
    `The story asks about visits to ${causes} nodes, which are not counted: ${names}.`,
  'no-option-available': ({ places }) =>
    `A player can come to ${places} sets of options with none available.`,
  'ink-todo': ({ places }) => `${places} things are marked to do.`,
}

/** One sentence for all the causes of a code, each of which is a list of places. */
export function summaryOf({ code, message }: Finding, causes: readonly Finding[][]): string {
  const places = causes.flat().length
  const names = causes.flatMap(([first]) => first?.cause ?? []).map(quoted)
  const tally = {
    places: formatInteger(places),
    causes: formatInteger(causes.length),
    names: listOf(names, MOST_NAMED),
  }
  return own(SUMMARIES, code)?.(tally) ?? `${message} It is like this in ${count(places - 1, 'more place')}.`
}
