import { failure, mayFail } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import {
  assign,
  call,
  literal,
  variable,
  type TwineBlock,
  type TwineExpression,
  type TwineLink,
} from '../tree/language'
import { TYPE } from '../tree/types'
import { conditionAfter } from '../wording'
import { EMPTY_LINK, type HarloweCommands } from './commands'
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
  /** The variable that says whether the last hook was shown, if the run has an (else:). */
  shown: string | undefined
  /** Whether an (else:) is still to come. */
  goesOn: boolean
  /** Whether `shown` is sure to be set by now, sure not to be, or set unless a condition failed. */
  begun: 'yes' | 'no' | 'perhaps'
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
    const all = tests
      .map((each) => each.test)
      .reduce((left, right) => ({ kind: 'and', left, right }), literal(true))
    const test = tests.length === 1 ? tests[0]!.test : all
    const condition = tests.map((each) => each.condition).join(' and ')
    const content = passage.gather(show)
    const record = (shown: boolean): TwineBlock =>
      passage.gather(() => {
        if (chain.goesOn) passage.do(assign(chain.shown!, literal(shown)))
      })
    const keepsChain = changers.some((each) => each.type === 'macro' && each.name === 'elseif')
    const otherwise = [...(keepsChain ? [] : record(false)), ...this.waiting(attached.name, content)]
    const branch = (holds: TwineExpression, body: TwineBlock): void => {
      const rest =
        otherwise.length > 0
          ? [{ test: literal(true), condition: `not (${condition})`, body: otherwise }]
          : []
      passage.emit({ kind: 'if', site: passage.site, branches: [{ test: holds, condition, body }, ...rest] })
    }
    if (mayFail(test)) {
      // After an error the hook is shown as if it had no changer.
      const result = passage.guards.attempt(test)
      const success = passage.gather(() => {
        if (chain.goesOn) passage.when(call('not', call('is', result, literal(null))), '', record(true))
      })
      branch(call('not', call('is', result, literal(false))), [...success, ...content])
    } else if (tests.length > 0) branch(test, [...record(true), ...content])
    else for (const statement of [...record(true), ...content]) passage.emit(statement)
    if (chain.begun !== 'yes') chain.begun = mayFail(test) ? 'perhaps' : 'yes'
  }

  /** A named hook that its condition hides can still be shown by (show:). */
  private waiting(name: string | undefined, content: TwineBlock): TwineBlock {
    const [hook] = content
    if (hook?.kind !== 'region' || hook.name !== `?${name}` || !this.passage.story.survey.shows(hook.name))
      return []
    return this.passage.gather(() => this.hidden(name, hook.body))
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
    const code = `(${changer.written}:)`
    const own = name === 'else' ? literal(true) : values.conditions.truth(args[0], code)
    const written = args[0] ? values.sourceOf(args[0]) : ''
    if (!isElse(changer)) {
      const condition = name === 'if' ? written : `not (${written})`
      chain.failed = [condition]
      return [{ test: name === 'if' ? own : call('not', own), condition }]
    }
    const condition = conditionAfter(chain.failed, written)
    chain.failed.push(written)
    if (name === 'else' && args.length > 0)
      return [{ test: failure(code, '(else:) takes no condition. Write (else-if:).'), condition }]
    if (chain.begun === 'no')
      return [{ test: failure(code, `${code} has no (if:) before it in the same hook.`), condition }]
    const shown = this.passage.story.survey.temporary(chain.shown!, TYPE.boolean)
    const test = values.conditions.join('and', call('not', shown), own)
    // If the (if:) before it was in error, so is this.
    const followsError = chain.begun === 'perhaps' && name === 'elseif'
    return [
      {
        test: followsError ? { kind: 'or', left: call('is', shown, literal(0)), right: test } : test,
        condition,
      },
    ]
  }

  private defer(macro: Macro, attached: Attached): void {
    const { passage, commands } = this
    const { site } = passage
    const { name, args } = macro
    const [first, second] = args
    const body = (): TwineLink['body'] => passage.gather(attached.lower)
    const repeats = /repeat|rerun/.test(name)

    const answer = (): TwineBlock => {
      if (!name.endsWith('rerun')) return body()
      // Each click takes the place of what the last one showed.
      const region = passage.story.newName()
      passage.emit({ kind: 'region', site, name: region, body: [] })
      return [{ kind: 'revise', site, how: 'replace', region, body: body() }]
    }

    if (name.startsWith('link')) {
      if (first?.type === 'text' && first.value === '') {
        passage.do(EMPTY_LINK)
        return attached.lower()
      }
      const target = name === 'linkrevealgoto' ? commands.targetOf(second ?? first) : undefined
      passage.link({ ...commands.labelled(first), target, repeats, body: answer() })
      return
    }
    if (/^(click|mouse)/.test(name)) {
      const how = name.endsWith('replace') ? 'replace' : 'append'
      const revises = /(replace|pend)$/.test(name)
      commands.click(first, {
        repeats,
        body: revises ? passage.revision(how, commands.regionOf(first), body()) : answer(),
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
        const region = commands.regionOf(first)
        const revision: TwineBlock = [{ kind: 'revise', site, how, region, body: body() }]
        const isMissing = /^\?(?!sidebar$|link$)/.test(region) && passage.story.survey.lacks(region)
        if (isMissing) passage.when(literal(false), `${region} is on the page`, revision)
        else passage.emit(...revision)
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
      case 'more':
        passage.link({ trigger: 'more', text: '', body: body() })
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
      passage.timer(first?.type === 'number' ? first.value : undefined, passage.gather(stoppedBy(undefined)))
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
    const list = passage.guards.orEscape(call('list', ...values.all(items)))
    const body = passage.gather(() => {
      if (filter)
        passage.when(
          values.lower(filter.right),
          values.sourceOf(filter.right),
          passage.gather(attached.lower),
        )
      else attached.lower()
    }, [item.value])
    // The loop's variable is its own, whatever else has that name.
    const outer = passage.story.newName()
    const shadows = values.temporaries.filter((name) => name === item.value).length > 1
    if (shadows) passage.do(assign(outer, variable(item.value)))
    passage.forEach(list, (all, index) => [assign(item.value, call('member', all, index))], body)
    if (shadows) passage.do(assign(item.value, variable(outer)))
  }
}
