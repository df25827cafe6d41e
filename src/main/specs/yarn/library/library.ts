import type { StoryValue } from '#shared/model/kinds/story/outline'
import { recordOf } from '#shared/model/records'
import type { Library, StoryFunction } from '../../../engine/story/language/library'
import { UNKNOWN, type Value } from '../../../engine/story/language/values'
import { BUILT_INS } from './built-ins'
import { CHANCE } from './chance'
import { chooseText } from './markup'
import { OPERATORS } from './operators'
import { SALIENCY } from './saliency'
import { print, yarnError } from './values'

/** `explainMissing` words a jump to a title that the story lacks. */
export function libraryFor(
  language: string,
  hasUnknowns: boolean,
  explainMissing: (from: string, title: string) => string,
): Library {
  const strict: Record<string, StoryFunction> = {
    ...OPERATORS,
    ...BUILT_INS,
    ...CHANCE,
    ...SALIENCY,
    chooseText: { apply: (parts) => chooseText(parts.map(print).join(''), language) },
    /** The value that goes with a title, or else the last. */
    byTitle: { apply: ([title, titles, ...values]) => values.at((titles as Value[]).indexOf(title)) },
  }
  const functions: Record<string, StoryFunction> = {
    ...(hasUnknowns
      ? recordOf(Object.entries(strict), ([name, each]) => [name, passingUnknowns(each)])
      : strict),
    join: { apply: (parts) => parts.map(print).join('') },
    fail: {
      fails: true,
      apply([reason]) {
        throw yarnError(print(reason))
      },
    },
    missingTitle: { apply: ([from, title]) => explainMissing(print(from), print(title)) },
    shown: {
      usesPlay: true,
      apply([value], play) {
        if (value === UNKNOWN) play.doubt('words')
        return value
      },
    },
  }
  return { functions, isTrue: Boolean, print, list, errorCode: 'engine-error' }
}

function passingUnknowns(known: StoryFunction): StoryFunction {
  return {
    ...known,
    givesNumber: false,
    apply: (args, play) => (args.includes(UNKNOWN) ? UNKNOWN : known.apply(args, play)),
  }
}

function list(value: Value): StoryValue {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value
  return typeof value === 'boolean' ? String(value) : print(value)
}
