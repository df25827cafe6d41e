import type { Finding } from '#shared/model/finding'
import type { StoryOutline, StoryValue } from '#shared/model/kinds/story/outline'
import type { Coverage } from '#shared/model/kinds/story/result'
import type { Situation, StoryMove } from '../../../engine/story/graph/explorer'
import { LazyMove } from '../../../engine/story/graph/lazy-move'
import type { Doubts, ImportedStory } from '../../../engine/story/imported'
import { PAGE } from './language'
import type { Model } from './model'
import { Outliner } from './outliner'
import { marksOf, visibleItems } from './page'
import { hasFixedTarget } from './passage-map'
import { TwinePlayer } from './player'
import { UNDO, UNSET, type Destination, type OfferedLink, type PlayState } from './state'
import { StateKeys } from './state-keys'
import { noteOrphans } from './story-checks'
import { show, Unpicked } from './values'

/** About as many statements as take the time of one ordinary state. */
const STATEMENTS_A_STATE = 150

/** A Twine story as a graph of states. */
export class TwineExplorer implements ImportedStory<PlayState> {
  readonly start: PlayState
  private readonly player: TwinePlayer
  private readonly keys: StateKeys
  private readonly outliner: Outliner
  private readonly variables: string[]
  private readonly seen = new Set<string>()
  /** The passages that a menu offers when the story is over. */
  private readonly beyondEndings = new Set<string>()

  constructor(
    private readonly model: Model,
    file: string,
  ) {
    this.player = new TwinePlayer(model)
    this.keys = new StateKeys(model)
    this.outliner = new Outliner(model, file)
    this.start = this.player.start
    this.variables = [...model.map.variables].filter((name) => name.startsWith('$'))
  }

  keyOf(state: PlayState): string {
    return this.keys.keyOf(state)
  }

  expand(state: PlayState): Situation<PlayState> {
    const { passage: node, fork, leaving } = state
    this.seen.add(node)
    this.model.hasGuessed ||= fork?.kind === 'guess'
    if (fork) {
      const moves = fork.weights.map((weight, outcome) => ({
        ...this.step(state, this.player.resume(state, [...fork.taken, outcome])),
        weight,
      }))
      return { node, kind: fork.kind, moves }
    }
    if (state.frame) return this.passThrough(state, this.player.resume(state))
    return leaving === undefined ? this.onPage(state) : this.onLeaving(state, leaving)
  }

  valuesOf({ store }: PlayState): StoryValue[] {
    return this.variables.map((name) => {
      const value = store.get(name)
      if (value instanceof Unpicked) return '?'
      return typeof value === 'number' && Number.isSafeInteger(value) ? value : show(value ?? '')
    })
  }

  outline(): StoryOutline {
    const initial = this.valuesOf(this.start)
    const variables = this.variables.map((name, index) => ({
      name,
      kind: 'var' as const,
      initial: initial[index]!,
    }))
    return { ...this.outliner.outline(), variables }
  }

  effort(): number {
    return Math.floor(this.player.statements / STATEMENTS_A_STATE)
  }

  doubts(): Doubts {
    const { doubts } = this.model
    return {
      ...doubts,
      playsOn: doubts.playsOn || [...this.beyondEndings].some((name) => !this.seen.has(name)),
    }
  }

  findings(): Finding[] {
    const { map, roles, notes, tracked } = this.model
    const { hiddenRoutes, playsOn } = this.doubts()
    if (hiddenRoutes || playsOn || !tracked.prose) noteOrphans(map, roles, notes)
    return notes.list(roles.places)
  }

  coverage(): Coverage {
    const { parts, unmodelled } = this.model.notes
    return { unit: 'instruction', parts, unmodelled }
  }

  private step(from: PlayState, move: StoryMove<PlayState>): StoryMove<PlayState> {
    this.outliner.noteStep(from, move.to)
    return move
  }

  private passThrough(state: PlayState, move: StoryMove<PlayState>): Situation<PlayState> {
    return { node: state.passage, kind: 'chance', moves: [{ ...this.step(state, move), weight: 1 }] }
  }

  private onLeaving(state: PlayState, destination: Destination): Situation<PlayState> {
    if (typeof destination === 'string' || destination === UNDO) {
      return this.passThrough(state, this.player.leave(state, destination))
    }
    const back = (state.store.get(PAGE.other) as string) || state.passage
    const likely = new Set([back, ...(destination === UNSET ? [] : this.model.roles.orphans)])
    const moves = [...likely].map((passage) => this.step(state, this.player.leave(state, passage)))
    return { node: state.passage, kind: 'guess', moves }
  }

  private onPage(state: PlayState): Situation<PlayState> {
    const node = state.passage
    const offers = this.offersOn(state)
    const byScripts = offers.filter(({ link }) => link.trigger === 'script')
    if (byScripts.length > 0) return this.onScriptedPage(state, byScripts, offers)

    const playable = this.beforeEnding(state, offers)
    if (!playable) {
      this.outliner.noteEnding(node)
      return { node, kind: 'ending', ending: node }
    }
    const isWait = ({ link }: OfferedLink): boolean => link.trigger === 'timer' && !link.repeats
    const [wait] = playable.filter(isWait)
    if (wait && playable.every((offer) => isWait(offer) || !offer.scope.own)) {
      return this.passThrough(state, this.player.follow(state, wait))
    }
    const moves = playable
      .filter((offer) => !this.isIdleTimer(state, offer))
      .map((offer) => this.choiceMove(state, offer))
    return { node, kind: 'choice', moves }
  }

  private isIdleTimer(state: PlayState, offer: OfferedLink): boolean {
    const { trigger, repeats } = offer.link
    return (
      trigger === 'timer' && repeats && this.keyOf(this.player.follow(state, offer).to) === this.keyOf(state)
    )
  }

  private choiceMove(state: PlayState, offer: OfferedLink): LazyMove<PlayState> {
    const choice = this.outliner.choiceFor(state, offer)
    return new LazyMove(choice.key, () => {
      const move = this.player.follow(state, offer)
      this.outliner.noteChoice(state, choice, move.to)
      return move
    })
  }

  private offersOn({ items }: PlayState): OfferedLink[] {
    const visible = visibleItems(items)
    const isThere = (region: string | undefined): boolean =>
      region === undefined ||
      !this.model.map.writtenRegions.has(region) ||
      marksOf(visible, 'region', region).length > 0
    return visible.filter(
      (item): item is OfferedLink =>
        item.kind === 'offer' && item.link.trigger !== 'show' && isThere(item.link.needs),
    )
  }

  /** A script may send the player on or, if the page has links of its own, leave them to choose. */
  private onScriptedPage(
    state: PlayState,
    byScripts: OfferedLink[],
    offers: OfferedLink[],
  ): Situation<PlayState> {
    this.model.hasGuessed = true
    const moves = byScripts.map((offer) => this.step(state, this.player.follow(state, offer)))
    if (offers.some((offer) => offer.scope.own && !byScripts.includes(offer))) {
      moves.push({
        to: { ...state, items: state.items.filter((item) => !byScripts.some((each) => each === item)) },
      })
    }
    return { node: state.passage, kind: 'guess', moves }
  }

  /** The offers that the player can take up, or undefined if the story ends here. */
  private beforeEnding({ passage }: PlayState, offers: OfferedLink[]): OfferedLink[] | undefined {
    const { map, roles, doubts } = this.model
    const kind = roles.endingKind(passage)
    if (kind === 'none') return offers.length === 0 && roles.isTagged(passage, 'end') ? undefined : offers
    const exits = offers.filter(({ link }) => map.leadsOut(link))
    if (kind === 'declared') {
      const isFreshStart = roles.onlyOffersReplay(passage) && !this.keys.remembers(map.program.start)
      doubts.playsOn ||=
        !isFreshStart && exits.some(({ scope, destination }) => scope.own && destination !== UNDO)
      this.noteMenusAtEnding(exits)
      return undefined
    }
    // A menu that is on every page does not keep the story from ending, but a way back or onward does.
    const isMenu = ({ scope, link }: OfferedLink): boolean => !scope.own && hasFixedTarget(link)
    if (exits.some((offer) => roles.menuPages.has(passage) || !isMenu(offer))) return offers
    const unread = offers.filter(({ scope, link }) => scope.own && !link.repeats)
    if (unread.length > 0) return unread
    this.noteMenusAtEnding(exits)
    return undefined
  }

  /** A menu that is still there at an ending may then lead to something that it does not lead to earlier. */
  private noteMenusAtEnding(exits: readonly OfferedLink[]): void {
    for (const { scope, link, destination } of exits) {
      if (scope.own || destination === UNDO) continue
      if (typeof destination !== 'string' || link.body.length > 0 || this.keys.remembers(destination)) {
        this.model.doubts.playsOn = true
      } else this.beyondEndings.add(destination)
    }
  }
}
