import { mayFail } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import { assign, call, literal, PAGE, sequence, variable, type TwineBlock } from '../tree/language'
import { passageOf, SugarCubeArguments } from './arguments'
import { MacroBodies, withoutOutput } from './bodies'
import type { MacroNode } from './markup'

/** Lowers the macros that offer the player something to click. */
export class SugarCubeLinks {
  constructor(
    private readonly passage: PassageLowering,
    private readonly args: SugarCubeArguments,
    private readonly bodies: MacroBodies,
  ) {}

  link(macro: MacroNode): void {
    const { passage } = this
    const [first, second] = this.args.lower(macro.args)
    if (!first) throw new Unreadable('it has no text')
    const body = this.bodies.of(macro)
    const label = { text: first.text, label: first.value }
    if (macro.name !== 'link' && macro.name !== 'button') {
      passage.link({ ...label, body })
      return
    }
    const target = first.link ? first.link.target : second && (second.link?.target ?? second.value)
    const silent = withoutOutput(body)
    passage.link({ ...label, target, repeats: true, body: target ? this.beforeLeaving(silent) : silent })
  }

  wayBack({ name, args }: MacroNode): void {
    const [first, second] = this.args.lower(args)
    const named = first?.link?.target ?? second?.value
    if (named && name === 'back') throw new Unreadable('going back to a named passage is not modelled')
    const text = first?.text ?? (name === 'back' ? 'Back' : 'Return')
    const target = name === 'back' ? 'undo' : (named ?? variable(PAGE.other))
    this.passage.link({ text, label: first?.value ?? literal(text), target })
  }

  /** Each of `<<actions>>` can be taken once, and only one `<<choice>>` in a passage. */
  menu({ name, args }: MacroNode): void {
    const { passage } = this
    const all = this.args.lower(args)
    for (const arg of name === 'actions' ? all : all.slice(0, 1)) {
      const taken = `#${name}:${name === 'actions' ? arg.text : passage.source.name}`
      const { text, value: label } = name === 'choice' ? (all[1] ?? arg) : arg
      const body: TwineBlock = [
        { kind: 'do', site: passage.site, effect: assign(taken, literal(true)) },
        ...(arg.link?.setter ?? []),
      ]
      const link = passage.gather(() => passage.link({ text, label, target: passageOf(arg), body }))
      passage.when(call('not', variable(taken)), 'not yet taken', link)
    }
  }

  /** A link whose code fails is not followed, which is not modelled. */
  beforeLeaving(block: TwineBlock): TwineBlock {
    const { passage } = this
    return block.flatMap((each) => {
      if (each.kind !== 'do' || !mayFail(each.effect)) return [each]
      return passage.gather(() => {
        passage.site = each.site
        passage.guards.orEscape(sequence(each.effect, literal(true)))
      })
    })
  }
}
