import { evaluate } from './evaluate'
import {
  WHOLE_PAGE,
  type LinkTarget,
  type SourceSite,
  type StatementOf,
  type TwineBlock,
  type TwineLink,
  type TwineStatement,
} from './language'
import type { Model } from './model'
import { marksOf, withField, withMark, withOffer, withRegionEmptied } from './page'
import {
  advanced,
  frameOf,
  UNDO,
  UNSET,
  type BlockFrame,
  type Destination,
  type PageScope,
  type PlayState,
} from './state'
import { show, UNKNOWN, type TwineValue } from './values'
import { AT_FORK, PlayEnvironment } from './variables'

const MOST_STATEMENTS = 50_000
const DEEPEST_FRAME = 300
const MOST_ON_A_PAGE = 1000
const NO_OUTCOMES: readonly number[] = []

/** Runs the code that a state has left, until there is none or a statement forks. */
export class Interpreter {
  words = 0
  statements = 0
  private readonly state: PlayState
  private readonly variables: PlayEnvironment

  constructor(
    private readonly model: Model,
    from: PlayState,
  ) {
    this.state = { ...from, fork: undefined }
    this.variables = new PlayEnvironment(model, from.store)
  }

  /** `taken` says how the forks in the first statement go. */
  proceed(taken = NO_OUTCOMES): PlayState {
    const { state, variables } = this
    for (let frame = state.frame; frame; frame = state.frame) {
      const statement = frame.block[frame.index]
      if (!statement) {
        state.frame = frame.outer
        continue
      }
      if (++this.statements > MOST_STATEMENTS) {
        this.abandon(
          statement.site,
          'The code here does not come to an end, so the rest of the page is left out.',
        )
        state.frame = undefined
        break
      }
      state.store = variables.store
      state.frame = advanced(frame)
      variables.begin(statement, taken)
      taken = NO_OUTCOMES
      try {
        this.execute(statement, frame)
      } catch (error) {
        if (error !== AT_FORK) throw error
        return { ...state, frame, fork: variables.fork }
      }
    }
    state.store = variables.store
    return state
  }

  /** Each kind evaluates all that it needs before it changes the page, since evaluating may fork. */
  private execute(statement: TwineStatement, frame: BlockFrame): void {
    const { state, variables, model } = this
    const { scope } = frame
    switch (statement.kind) {
      case 'text':
        this.count(statement.words, scope)
        return
      case 'print':
        this.print(evaluate(statement.value, variables), statement, scope)
        return
      case 'do':
        return void evaluate(statement.effect, variables)
      case 'if': {
        const branch = statement.branches.find(({ test }) => variables.holds(evaluate(test, variables)))
        if (branch) this.enter(branch.body, scope)
        return
      }
      case 'loop':
        this.loop(statement, frame)
        return
      case 'break':
      case 'continue':
        this.jump(statement.kind, frame)
        return
      case 'goto':
        this.goTo(statement)
        return
      case 'include':
        this.include(statement, scope)
        return
      case 'aside':
        this.enter(statement.body, {
          ...scope,
          shows: statement.links && scope.shows !== 'nothing' ? 'links' : 'nothing',
        })
        return
      case 'input': {
        if (!model.tracked.has(statement)) return
        const options = statement.options ? evaluate(statement.options, variables) : UNKNOWN
        state.items = withField(state.items, { kind: 'field', scope, input: statement, options })
        return
      }
      case 'region': {
        const { name, body } = statement
        if (!model.map.watchedRegions.has(name) || !model.tracked.has(statement)) {
          this.enter(body, scope)
          return
        }
        state.items = withMark(state.items, { kind: 'region', scope, name })
        this.enter(body, { ...scope, regions: [...scope.regions, name] })
        return
      }
      case 'revise':
        this.revise(statement, scope)
        return
      case 'link':
        this.offer(statement, scope)
        return
      case 'escape':
        model.doubts.hiddenRoutes = true
    }
  }

  private enter(block: TwineBlock, scope: PageScope): void {
    if (block.length > 0) this.state.frame = frameOf(block, scope, this.state.frame)
  }

  private count(words: number, scope: PageScope): void {
    if (scope.shows === 'all') this.words += words
  }

  private abandon(site: SourceSite, message: string): void {
    this.model.notes.notModelled(site, message)
    this.model.doubts.hiddenRoutes = true
  }

  private call(block: TwineBlock, caller: TwineStatement, scope: PageScope): void {
    if (this.state.frame!.depth > DEEPEST_FRAME) {
      this.abandon(caller.site, 'This shows itself inside itself again and again, so it is cut short.')
      return
    }
    const isPassage = scope.route === '' && block === this.model.map.blockNamed(this.state.passage)
    const route = isPassage ? '/' : `${scope.route}${this.model.ids.of(caller)}/`
    this.enter(block, { ...scope, route, own: scope.own || isPassage })
  }

  private print(value: TwineValue, statement: TwineStatement, scope: PageScope): void {
    if (value === undefined || value === null) return
    // What is not known may be one of the texts with links in them.
    if (value === UNKNOWN && this.model.structure.has(statement)) this.model.doubts.hiddenRoutes = true
    if (typeof value !== 'string') {
      this.count(value === UNKNOWN ? 1 : this.model.wordsIn(show(value)), scope)
      return
    }
    const { snippets, parseMarkup } = this.model.map.program
    const block = snippets.get(value) ?? parseMarkup?.(value, statement.site)
    if (block) this.call(block, statement, scope)
    else this.count(this.model.wordsIn(value), scope)
  }

  private include(statement: StatementOf<'include'>, scope: PageScope): void {
    const { map, structure } = this.model
    const name = evaluate(statement.name, this.variables)
    const block = typeof name === 'string' ? map.blockNamed(name) : undefined
    if (block) this.call(block, statement, scope)
    else if (!structure.has(statement)) return
    else if (name === UNKNOWN) this.abandon(statement.site, 'Which passage is shown here is not known.')
    else this.noteBrokenLink(statement.site, name)
  }

  private loop(statement: StatementOf<'loop'>, frame: BlockFrame): void {
    const test = evaluate(statement.test, this.variables)
    if (test !== UNKNOWN) {
      if (test) this.state.frame = frameOf(statement.body, frame.scope, frame, true)
      return
    }
    const { map, notes, doubts } = this.model
    for (const name of map.writesIn(statement.body)) this.variables.write(name, UNKNOWN)
    doubts.words = true
    if (!this.model.structure.has(statement)) return
    notes.notModelled(
      statement.site,
      'How often this loop runs is not known, so what it sets is unknown too.',
    )
    const navigates = ({ kind }: TwineStatement): boolean =>
      kind === 'link' || kind === 'goto' || kind === 'escape'
    doubts.hiddenRoutes ||= map.contentsOf(statement.body).some(navigates)
  }

  private jump(how: 'break' | 'continue', from: BlockFrame): void {
    let body: BlockFrame | undefined = from
    while (body && !body.isLoopBody) body = body.outer
    const loop = body?.outer
    if (loop) this.state.frame = how === 'break' ? advanced(loop) : loop
  }

  private goTo({ target, site, halts }: StatementOf<'goto'>): void {
    const destination = this.destinationOf(target, site)
    if (destination === undefined) return
    this.state.leaving = destination
    if (halts) this.state.frame = undefined
  }

  /** Undefined if the target leads nowhere. */
  private destinationOf(target: LinkTarget, site: SourceSite): Destination | undefined {
    const { map, roles } = this.model
    if (target === 'undo') {
      if (roles.undoIgnored.has(this.state.passage)) return undefined
      const before = this.state.moment?.before
      if (before !== 'forgotten') return before && UNDO
      this.abandon(site, 'This can undo more moves in a row than Playgauge remembers.')
      return undefined
    }
    if (map.isNeverSet(target)) {
      this.abandon(
        site,
        'Nothing in the story sets the variable that says where this leads. It is taken to lead back.',
      )
      return UNSET
    }
    const name = evaluate(target, this.variables)
    if (name === UNKNOWN) {
      this.abandon(site, 'Where this leads is not known.')
      return name
    }
    if (map.program.passages.has(show(name))) return show(name)
    // On the first page there is no passage to go back to.
    if (name !== '') this.noteBrokenLink(site, name)
    return undefined
  }

  private noteBrokenLink(site: SourceSite, target: TwineValue): void {
    const { map, notes, doubts, hasGuessed } = this.model
    notes.brokenLink(
      site,
      show(target ?? ''),
      map.program.passages.keys(),
      !hasGuessed && !doubts.hiddenRoutes,
    )
  }

  private offer(link: TwineLink, scope: PageScope): void {
    const { state, variables, model } = this
    if (link.trigger === 'timer' && !model.isRace(link)) {
      this.enter(link.body, scope)
      return
    }
    if (link.trigger === 'click' && scope.shows === 'nothing') return
    const destination = link.target && this.destinationOf(link.target, link.site)
    const label = show(evaluate(link.label, model.tracked.prose ? variables : variables.readOnly()))
    const captured = link.captures.map((name) => (model.tracked.has(name) ? variables.read(name) : undefined))
    if (link.trigger === 'click') this.count(model.wordsIn(label), scope)
    if (model.map.isIdle(link)) {
      this.enter(link.body, scope)
      return
    }
    if (link.target && destination === undefined) return
    if (state.items.length >= MOST_ON_A_PAGE) {
      this.abandon(link.site, 'The page has too many links by here, so the rest are left out.')
      return
    }
    state.items = withOffer(state.items, {
      kind: 'offer',
      scope,
      link,
      destination,
      captured,
      occurrence: 0,
      label,
    })
  }

  private revise(statement: StatementOf<'revise'>, scope: PageScope): void {
    const { state, model } = this
    const { how, region, body } = statement
    // What silent code puts elsewhere on the page is seen there.
    const elsewhere: PageScope = scope.shows === 'nothing' ? { ...scope, shows: 'all' } : scope
    if (!model.tracked.has(statement)) {
      this.enter(body, elsewhere)
      return
    }
    const [mark] = marksOf(state.items, 'region', region)
    if (!mark) {
      if (region === WHOLE_PAGE && how === 'replace') state.items = withRegionEmptied(state.items, region)
      if (!model.map.writtenRegions.has(region)) this.enter(body, elsewhere)
      return
    }
    const inside: PageScope = { ...mark.scope, route: scope.route, regions: [...mark.scope.regions, region] }
    if (how === 'replace') state.items = withRegionEmptied(state.items, region)
    if (how === 'hide') state.items = withMark(state.items, { ...mark, kind: 'hidden' })
    if (how !== 'show') {
      this.enter(body, inside)
      return
    }
    const waiting = state.items.filter(
      (item) => item.kind === 'offer' && item.link.trigger === 'show' && item.scope.regions.at(-1) === region,
    )
    const hidden = marksOf(state.items, 'hidden', region)
    state.items = state.items.filter(
      (item) => !waiting.includes(item) && !hidden.some((each) => each === item),
    )
    for (const item of waiting.reverse()) if (item.kind === 'offer') this.enter(item.link.body, item.scope)
  }
}
