import { assign, call, literal, variable, type TwineExpression, type TwineLink } from '../tree/language'
import { conditionAfter, Unreadable, type PassageLowering } from '../lowering'
import type { HarloweCommands } from './commands'
import { CONDITIONS, DEFERRING, STYLES } from './macro-names'
import type { Macro, Syntax } from './syntax'

/** What a changer is attached to. */
export interface Attached {
  lower: () => void
  /** Whether it stops its own timer, or leaves the page, the first time that it runs. */
  runsOnce: boolean
  name: string | undefined
}

/** The conditions in one run of markup, for the (else:) that may follow them. */
export interface Chain {
  /** The variable that says whether the last hook was shown, if an (else:) is still to come. */
  shown: string | undefined
  /** Those that have to fail for an (else:) to show. */
  failed: string[]
}

export const isElse = (syntax: Syntax): boolean =>
  syntax.type === 'macro' && (syntax.name === 'else' || syntax.name === 'elseif')

export const isChanger = (syntax: Syntax): boolean =>
  syntax.type === 'macro' &&
  (STYLES.has(syntax.name) || CONDITIONS.has(syntax.name) || DEFERRING.test(syntax.name))

/** Lowers the Harlowe macros that decide whether, when and where a hook is shown. */
export class HarloweChangers {
  constructor(
    private readonly passage: PassageLowering,
    private readonly commands: HarloweCommands,
  ) {}

  apply(changers: readonly Syntax[], attached: Attached, chain: Chain): void {
    const { passage } = this
    const defers = (each: Syntax): each is Macro => each.type === 'macro' && DEFERRING.test(each.name)
    const show = changers
      .filter(defers)
      .reduceRight((inner, macro) => () => this.defer(macro, { ...attached, lower: inner }), attached.lower)
    const tests = changers.filter((each) => !defers(each)).flatMap((each) => this.testOf(each, chain))
    const { shown } = chain
    if (shown && !changers.some(isElse)) passage.do(assign(shown, literal(false)))
    const body = passage.gather(() => {
      if (shown) passage.do(assign(shown, literal(true)))
      show()
    })
    const test = tests
      .map((each) => each.test)
      .reduce((left, right) => ({ kind: 'and', left, right }), literal(true))
    passage.when(
      tests.length === 1 ? tests[0]!.test : test,
      tests.map((each) => each.condition).join(' and '),
      body,
    )
  }

  private testOf(changer: Syntax, chain: Chain): { test: TwineExpression; condition: string }[] {
    const { values } = this.commands
    if (changer.type !== 'macro' || !CONDITIONS.has(changer.name)) {
      if (changer.type === 'macro' && STYLES.has(changer.name)) return []
      // Only false hides a hook: a style, say, does not.
      const test = call('not', call('is', values.lower(changer), literal(false)))
      chain.failed = [values.sourceOf(changer)]
      return [{ test, condition: values.sourceOf(changer) }]
    }
    const { name, args } = changer
    const own = name === 'else' ? literal(true) : values.lower(args[0])
    const written = args[0] ? values.sourceOf(args[0]) : ''
    if (!isElse(changer)) {
      const condition = name === 'if' ? written : `not (${written})`
      chain.failed = [condition]
      return [{ test: name === 'if' ? own : call('not', own), condition }]
    }
    const condition = conditionAfter(chain.failed, written)
    chain.failed.push(written)
    return [{ test: { kind: 'and', left: call('not', variable(chain.shown!)), right: own }, condition }]
  }

  private defer(macro: Macro, attached: Attached): void {
    const { passage, commands } = this
    const { site } = passage
    const { name, args } = macro
    const [first, second] = args
    const body = (): TwineLink['body'] => passage.gather(attached.lower)
    const repeats = /repeat|rerun/.test(name)

    if (name.startsWith('link')) {
      const target = name === 'linkrevealgoto' ? commands.values.lower(second ?? first) : undefined
      passage.link({ ...commands.labelled(first), target, repeats, body: body() })
      return
    }
    if (/^(click|mouse)/.test(name)) {
      const link = commands.pointingAt(first)
      const how = name.endsWith('replace') ? 'replace' : 'append'
      const revises = /(replace|pend)$/.test(name)
      passage.link({
        ...link,
        repeats,
        body: revises ? [{ kind: 'revise', site, how, region: link.needs!, body: body() }] : body(),
      })
      return
    }
    switch (name) {
      case 'replace':
      case 'append':
      case 'prepend': {
        const how = name === 'replace' ? name : 'append'
        for (const other of args.slice(1))
          passage.emit({ kind: 'revise', site, how, region: commands.regionOf(other), body: [] })
        passage.emit({ kind: 'revise', site, how, region: commands.regionOf(first), body: body() })
        return
      }
      case 'hook':
        passage.emit({
          kind: 'region',
          site,
          name: commands.regionOf(
            first?.type === 'text' ? { ...first, type: 'hook-name', value: `?${first.value}` } : first,
          ),
          body: body(),
        })
        return
      case 'hidden':
        this.hidden(attached.name, body())
        return
      case 'for':
      case 'loop':
        this.loop(args, attached)
        return
      default:
        this.timer(macro, attached)
    }
  }

  hidden(name: string | undefined, body: TwineLink['body']): void {
    const { passage } = this
    const waiting = passage.gather(() => passage.link({ trigger: 'show', text: '', body }))
    if (name) passage.emit({ kind: 'region', site: passage.site, name: `?${name}`, body: waiting })
  }

  private timer({ name, args: [first] }: Macro, attached: Attached): void {
    const { passage, commands } = this
    const { site } = passage
    const stoppedBy = (stop: (() => void) | undefined) => (): void => {
      const outer = commands.stop
      commands.stop = stop
      attached.lower()
      commands.stop = outer
    }
    if (name === 'event') {
      if (first?.type !== 'prefix') throw new Unreadable('"when" is missing')
      const test = commands.values.lower(first.operand)
      passage.repeatingTimer((stop) => {
        const body = passage.gather(() => {
          stop()
          attached.lower()
        })
        passage.when(test, commands.values.sourceOf(first.operand), body)
      })
      return
    }
    if (name === 'after' || attached.runsOnce) {
      passage.link({ trigger: 'timer', text: '(wait)', body: passage.gather(stoppedBy(undefined)) })
      return
    }
    // Each time, the hook takes the place of what it showed before.
    const region = passage.story.newName()
    passage.emit({ kind: 'region', site, name: region, body: [] })
    passage.repeatingTimer((stop) =>
      passage.emit({ kind: 'revise', site, how: 'replace', region, body: passage.gather(stoppedBy(stop)) }),
    )
  }

  private loop([lambda, ...items]: Syntax[], attached: Attached): void {
    const { passage } = this
    const { values } = this.commands
    const filter = lambda?.type === 'infix' && lambda.operator === 'where' ? lambda : undefined
    const named = filter?.left ?? lambda
    const item = named?.type === 'prefix' ? named.operand : named
    if (item?.type !== 'variable') throw new Unreadable('it names no variable to loop with')
    const list = call('list', ...values.all(items))
    const body = passage.gather(() => {
      if (filter)
        passage.when(
          values.lower(filter.right),
          values.sourceOf(filter.right),
          passage.gather(attached.lower),
        )
      else attached.lower()
    }, [item.value])
    passage.forEach(list, (all, index) => [assign(item.value, call('member', all, index))], body)
  }
}
