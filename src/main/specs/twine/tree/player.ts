import type { StoryMove } from '../../../engine/story/graph/explorer'
import { PAGE } from './language'
import type { Model } from './model'
import { fillFields } from './page'
import { Interpreter } from './interpreter'
import { frameOf, PAGE_SCOPE, UNDO, type HistoryEntry, type OfferedLink, type PlayState } from './state'
import { VariableStore } from './store'

/** How far back undo is followed. Every step that is remembered multiplies the states. */
const MOST_UNDO_STEPS = 4

/** Takes play from one state to the next. */
export class TwinePlayer {
  /** Before the start-up code has run. */
  readonly start: PlayState
  /** How many statements have been run in all. */
  statements = 0

  constructor(private readonly model: Model) {
    const { start, startup, passages } = model.map.program
    const store = VariableStore.empty(model.map)
      .with(PAGE.name, start)
      .with(PAGE.tags, passages.get(start)!.tags)
      .with(PAGE.previous, '')
      .with(PAGE.other, '')
    this.start = {
      passage: start,
      store,
      items: [],
      frame: frameOf(startup, PAGE_SCOPE),
      fork: undefined,
      leaving: start,
      shown: true,
      moment: undefined,
    }
  }

  follow(state: PlayState, offer: OfferedLink): StoryMove<PlayState> {
    const { link, captured, scope, destination } = offer
    const store = link.captures.reduce(
      (all, name, index) => (this.model.tracked.has(name) ? all.with(name, captured[index]) : all),
      fillFields(state.store, state.items),
    )
    const items = link.repeats ? state.items : state.items.filter((item) => item !== offer)
    return this.resume({
      ...state,
      store,
      items,
      frame: frameOf(link.body, scope),
      leaving: destination,
      shown: true,
    })
  }

  /** Runs what is left and, if that was the answer to a click, shows the page that it leads to. */
  resume(state: PlayState, taken?: readonly number[]): StoryMove<PlayState> & { words: number } {
    const run = new Interpreter(this.model, state)
    const to = run.proceed(taken)
    this.statements += run.statements
    if (to.fork || !to.shown || (typeof to.leaving !== 'string' && to.leaving !== UNDO))
      return { to, words: run.words }
    const onward = this.leave(to, to.leaving)
    return { to: onward.to, words: run.words + onward.words }
  }

  leave(state: PlayState, destination: string | typeof UNDO): StoryMove<PlayState> & { words: number } {
    const moment =
      destination === UNDO ? (state.moment!.before as HistoryEntry) : this.momentAfter(state, destination)
    return this.resume({
      passage: moment.passage,
      store: moment.store,
      // What the start-up code shows is part of the first page.
      items: state.moment ? [] : state.items,
      frame: frameOf(this.model.map.pages.get(moment.passage)!, PAGE_SCOPE),
      fork: undefined,
      leaving: undefined,
      shown: false,
      moment,
    })
  }

  private momentAfter({ moment, store: left }: PlayState, passage: string): HistoryEntry {
    const { tags } = this.model.map.program.passages.get(passage)!
    let store = left.withoutTemporaries().with(PAGE.name, passage).with(PAGE.tags, tags)
    if (!moment) return { passage, store, before: undefined }
    store = store.with(PAGE.previous, moment.passage)
    if (passage === moment.passage) return { passage, store, before: moment.before }
    const before = this.model.hasUndo ? remembered(moment, MOST_UNDO_STEPS) : undefined
    return { passage, store: store.with(PAGE.other, moment.passage), before }
  }
}

function remembered(moment: HistoryEntry['before'], depth: number): HistoryEntry['before'] {
  if (typeof moment !== 'object') return moment
  return depth === 0 ? 'forgotten' : { ...moment, before: remembered(moment.before, depth - 1) }
}
