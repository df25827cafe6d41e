import { editionThatTrained } from '#shared/model/game/players'
import { editionThatSearched } from '#shared/model/kinds/story/lines'
import type { Measured } from '#shared/model/run'

type Result = Measured['result']

interface Correction {
  /** Whether an earlier Playgauge with this fault made the result. */
  affects(result: Result): boolean
  /** The fields of the result that the fault could reach. */
  fields: readonly string[]
  reason: string
}

const STORY_FIELDS = ['outline', 'rhythm', 'odds', 'words', 'depth', 'width', 'shifts', 'reach', 'verdicts']

/** Ink and Twine runs from before the story machine are those that name a format and have no lines. */
function formatBeforeTheMachine(result: Result): string | undefined {
  return 'outline' in result && !result.lines ? result.format : undefined
}

function formatOfEarlySearch(result: Result): string | undefined {
  return 'outline' in result && editionThatSearched(result) <= 2 ? result.format : undefined
}

/** Add one with every change to a result that a release stored as exact. */
const CORRECTIONS: readonly Correction[] = [
  {
    affects: (result) => formatBeforeTheMachine(result) === 'Ink',
    fields: STORY_FIELDS,
    reason:
      'Ink has since been corrected: a restart tag ends the story, a knot that only leads to its first stitch is no node, and loose ends are found where they are.',
  },
  {
    affects: (result) => ![undefined, 'Ink'].includes(formatBeforeTheMachine(result)),
    fields: ['format', ...STORY_FIELDS],
    reason:
      'Twine has since been corrected to play as the story formats do, in computed and broken links, start-up passages, hidden parts of a page, popups and links back to the start.',
  },
  {
    affects: (result) => 'numbers' in result && result.numbers.some(({ declared }) => declared === undefined),
    fields: ['checks'],
    reason:
      "Solve has since been corrected: where the file's scan holds a number that may move, the figures before the change are played at that value.",
  },
  {
    affects: (result) => formatOfEarlySearch(result) === 'Twine (SugarCube)',
    fields: STORY_FIELDS,
    reason:
      'SugarCube has since been corrected in what is an ending, StoryInterface, <<unset>> of a property, <<include>> of a number, a link to a file or inside brackets, and scripts that translate each passage.',
  },
  {
    affects: (result) => formatOfEarlySearch(result) === 'Twine (Harlowe)',
    fields: STORY_FIELDS,
    reason:
      'Harlowe has since been corrected in what is an ending: a link back to the start that reads "The end" makes one, and a passage that is shown by a computed name is none.',
  },
  {
    affects: (result) =>
      formatOfEarlySearch(result) === 'Ink' &&
      'reach' in result &&
      result.reach!.unreachableEndings.length > 0,
    fields: STORY_FIELDS,
    reason: 'In Ink, an END straight after a divert no longer counts as an ending.',
  },
  {
    affects: (result) =>
      'players' in result &&
      editionThatTrained(result) === 1 &&
      JSON.stringify(result.players).includes('"{ '),
    fields: ['players'],
    reason: 'An option that is a row without an id is now called by its first cell, and not by all of them.',
  },
]

export function correctionOf(stored: Result, field: string): string | undefined {
  return CORRECTIONS.find((each) => each.fields.includes(field) && each.affects(stored))?.reason
}
