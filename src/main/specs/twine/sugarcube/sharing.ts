import { closureOf, entryOf } from '#shared/model/collections'
import type { PassageLowering } from '../passage-lowering'
import type { TwineSurvey } from '../survey'
import {
  assign,
  call,
  isMadeUp,
  sequence,
  variable,
  type TwineExpression,
  type TwineStatement,
} from '../tree/language'
import { COLLECTION } from '../tree/types'
import { expressionsOf, operandsOf, partsOf } from '../tree/walk'

const MOST_SHARERS = 40

/** For each variable, those that a value has been passed to or from. */
type Ties = Map<string, Set<string>>

/**
 * Arrays and objects are copied here, but shared in SugarCube until play moves to the next passage. So a change in
 * place makes unknown every other variable that may hold the same one.
 */
export class Sharing {
  private ties: Ties | undefined

  constructor(private readonly passage: PassageLowering) {}

  /** `change` alters `owner`, which is the variable `name` or a part of it. */
  around(name: string, owner: TwineExpression, change: TwineExpression): TwineExpression {
    const { passage } = this
    const ties = (this.ties ??= this.tiesOnPage())
    const others = [...closureOf([name], (each) => ties.get(each) ?? [])].filter(
      (each) => each !== name && !isMadeUp(each),
    )
    if (others.length === 0) return change
    if (others.length > MOST_SHARERS) {
      passage.unmodelled('Changing an array or an object that may have many other names is not modelled.', {
        escapes: true,
      })
      return change
    }
    const forget = (other: string): TwineExpression =>
      assign(other, call('unlessShared', variable(other), passage.shared(owner)))
    return sequence(...others.map(forget), change)
  }

  private tiesOnPage(): Ties {
    const { story, source } = this.passage
    const { survey } = story
    const ties: Ties = new Map()
    // What StoryInit shares is copied before the first passage.
    const isOnPage = ({ site }: TwineStatement): boolean =>
      site.passage === source.name ||
      (site.passage !== 'StoryInit' && (survey.isPart(source.name) || survey.isPart(site.passage)))
    for (const part of survey.statements.filter(isOnPage).flatMap(expressionsOf).flatMap(partsOf)) {
      if (part.kind !== 'assign') continue
      if (part.path.length === 0 && !(survey.typesOf(variable(part.name)) & COLLECTION)) continue
      for (const source of holdersIn(part.value, survey)) {
        entryOf(ties, part.name, () => new Set()).add(source)
        entryOf(ties, source, () => new Set()).add(part.name)
      }
    }
    return ties
  }
}

/** The variables whose arrays or objects may end up in a value. */
function holdersIn(value: TwineExpression, survey: TwineSurvey): string[] {
  const sources = (each: TwineExpression): TwineExpression[] => {
    if (!(survey.typesOf(each) & COLLECTION) || (each.kind === 'call' && each.name === 'clone')) return []
    if (each.kind === 'choose') return [each.yes, each.no]
    return each.kind === 'sequence' ? each.steps.slice(-1) : operandsOf(each)
  }
  return [...closureOf([value], sources)].flatMap((each) =>
    (each.kind === 'variable' || each.kind === 'assign') && survey.typesOf(each) & COLLECTION
      ? [each.name]
      : [],
  )
}
