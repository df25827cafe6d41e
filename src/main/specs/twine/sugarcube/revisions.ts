import { failure } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import type { PassageSource } from '../source'
import { literal, textOf, WHOLE_PAGE } from '../tree/language'
import { SugarCubeArguments } from './arguments'
import { MacroBodies } from './bodies'
import type { MacroNode } from './markup'

const ENGINE_ID =
  /^#(passage|story|ui-|menu|history|init|link|button|textbox|numberbox|textarea|checkbox|radiobutton|listbox|cycle)/

/** Lowers the macros that change a part of the page. */
export class SugarCubeRevisions {
  constructor(
    private readonly passage: PassageLowering,
    private readonly args: SugarCubeArguments,
    private readonly bodies: MacroBodies,
  ) {}

  lower(macro: MacroNode): void {
    const { passage } = this
    const selector = textOf(this.args.lower(macro.args)[0]?.value)?.trim()
    const how = macro.name === 'replace' || macro.name === 'remove' ? 'replace' : 'append'
    const region = selector === '#passages' || selector === '.passage' ? WHOLE_PAGE : (selector ?? '')
    if (how === 'replace' && region !== WHOLE_PAGE && !/^[#.][\w-]+$/.test(region)) {
      passage.story.notes.notModelled(
        passage.site,
        'What this takes off the page is not known, so it is taken to stay.',
      )
    }
    const revision = passage.revision(how, region, this.bodies.of(macro))
    if (!this.isNowhere(region)) return passage.emit(...revision)
    passage.do(failure(region, `Nothing in the story is named "${region}".`))
    passage.when(literal(false), `${region} is on the page`, revision)
  }

  /** Whether an id is neither SugarCube's own nor written anywhere but as a selector. */
  private isNowhere(selector: string): boolean {
    const { passages, survey } = this.passage.story
    if (!/^#[\w-]+$/.test(selector) || ENGINE_ID.test(selector) || !survey.lacks(selector)) return false
    const name = selector.slice(1)
    const mayName = ({ text, tags }: PassageSource): boolean =>
      /@id\s*=|\bid\s*=\s*\\?["']*[\w-]*["']\s*\+/.test(text) ||
      (tags.includes('script') ? text : text.replaceAll(selector, '')).includes(name)
    return !passages.some(mayName)
  }
}
