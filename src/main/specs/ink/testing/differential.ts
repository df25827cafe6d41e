import assert from 'node:assert/strict'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
// First, since it loads inkjs in an order that works.
import { inkStorySpec } from '../ink-story'
import { analyseInk, type CompiledInk } from '../analysed-ink'
import { PlainStory } from './plain-story'
import { analyseSpec } from './stories'

/** Holds the graph that an analysis searched against plain inkjs. Each `compile` must give a fresh copy of one story. */
export class Differential {
  readonly result
  private readonly explorer
  private readonly plain
  /** By key, the moves of the first state found with it, which stands for all the others. */
  private readonly searched = new Map()

  constructor(compile: () => CompiledInk, settings = {}) {
    const spec = inkStorySpec(compile(), 'story')
    const explorer = (this.explorer = spec.open())
    const expand = explorer.expand.bind(explorer)
    explorer.expand = (state) => {
      const [key, situation] = [explorer.keyOf(state), expand(state)]
      if (!this.searched.has(key)) this.searched.set(key, situation)
      return situation
    }
    this.result = analyseSpec({ ...spec, open: () => explorer }, settings)
    this.plain = analyseInk(compile())
  }

  /** Plays at random in inkjs and follows along in the graph. Gives the number of choices made. */
  checkPlaythrough(seed: number, mostChoices: number): number {
    const story = this.newStory(seed)
    const walk = { state: this.explorer.start, words: 0, draws: 0 }
    let random = seed * 7919 + 1
    for (let choices = 0; ; choices++) {
      story.playOn()
      const situation = this.followDraws(walk, story.outcomes)
      this.checkStop(story, situation)
      if (!story.failure && this.plain.externals.size === 0) assert.equal(walk.words, story.words, 'words')
      if (story.failure || story.currentChoices.length === 0 || choices === mostChoices) return choices
      random = (random * 48_271) % 2_147_483_647
      const pick = random % story.currentChoices.length
      story.ChooseChoiceIndex(pick)
      take(walk, situation.moves[pick])
    }
  }

  /** Replays each witness in inkjs, with the draws that the graph has along it. Gives their number. */
  checkWitnesses(): number {
    const { outline, reach } = this.result
    for (const witness of reach.witnesses) {
      const steps = unfoldWitness(outline, reach, witness)
      const keys = steps.flatMap(({ choice }) => choice ?? [])
      const { picks, draws, situation } = this.findRoute(keys, steps.at(-1).node, witness.kind)
      const story = this.newStory(0, draws)
      story.playOn()
      picks.forEach((pick, step) => {
        assert.equal(this.offeredBy(story)[pick], keys[step])
        story.ChooseChoiceIndex(pick)
        story.playOn()
      })
      this.checkStop(story, situation)
    }
    return reach.witnesses.length
  }

  private newStory(seed, draws?) {
    const externals = new Set([...this.plain.externals.values()].map(({ name }) => name))
    return new PlainStory(this.plain.program.story, externals, seed, draws)
  }

  private offeredBy(story) {
    return story.currentChoices.map(({ sourcePath }) => {
      return [...this.plain.map.choices.values()].find(({ point }) => point.path.toString() === sourcePath)
        .key
    })
  }

  private checkStop(story, situation) {
    if (situation.kind === 'chance') return assert.match(story.failure ?? '', /endless/)
    if (situation.kind === 'ending') {
      assert.equal(story.failure, undefined)
      assert.equal(story.currentChoices.length, 0)
      return assert.equal(
        this.plain.map.exits.get(this.plain.program.addressOf(story.exit))?.ending,
        situation.ending,
      )
    }
    const offered = story.failure ? [] : this.offeredBy(story)
    assert.deepEqual(
      situation.moves.map(({ choice }) => choice),
      offered,
    )
    const isSilent = story.exit === story.mainContentContainer.content.at(-1)
    assert(
      offered.length > 0 || story.failure || isSilent,
      `inkjs ends where the graph is stuck, at ${situation.node}`,
    )
  }

  private situationOf(state) {
    const key = this.explorer.keyOf(state)
    assert(this.searched.has(key) || !this.result.states.complete, 'play left the searched graph')
    const situation = this.searched.get(key) ?? this.explorer.expand(state)
    assert(!this.result.reach.unreachableNodes.includes(situation.node), `${situation.node} can be reached`)
    return situation
  }

  /** Stops in an endless loop too, with a situation of chance. */
  private followDraws(walk, outcomes) {
    let outcome
    for (let passes = 0; ; passes++) {
      const situation = this.situationOf(walk.state)
      if (situation.kind === 'choice' || situation.kind === 'ending' || passes > 5_000) return situation
      let index = 0
      if (isDraw(walk.state)) {
        if (!walk.state.range) outcome = outcomes[walk.draws++]
        if (outcome === undefined) return situation
        while (outcome >= situation.moves[index].weight) outcome -= situation.moves[index++].weight
      }
      take(walk, situation.moves[index])
    }
  }

  private findRoute(keys, node, kind) {
    const routes = [{ state: this.explorer.start, picks: [], draws: [] }]
    const seen = new Set()
    for (const { state, picks, draws } of routes) {
      const key = this.explorer.keyOf(state)
      const situation = this.searched.get(key)
      if (!situation || seen.has(`${picks.length} ${key}`)) continue
      seen.add(`${picks.length} ${key}`)
      const moves = situation.moves ?? []
      const fits = () =>
        kind === 'doomed'
          ? situation.kind === 'choice'
          : moves.length === 0 || (kind === 'stuck' && situation.kind === 'chance' && this.isEndless(state))
      if (picks.length === keys.length && situation.node === node && fits())
        return { picks, draws, situation }
      // A guess is replayed with the 0 that the plain story's externals give.
      moves.slice(0, situation.kind === 'guess' ? 1 : undefined).forEach((move, index) => {
        if (situation.kind === 'choice') {
          if (move.choice === keys[picks.length])
            routes.push({ state: move.to, picks: [...picks, index], draws })
        } else {
          const drawn = isDraw(state) && !move.to.range ? [(state.range?.[0] ?? 0) + index] : []
          routes.push({ state: move.to, picks, draws: [...draws, ...drawn] })
        }
      })
    }
    assert.fail(`the witness for ${node} is no route in the graph`)
  }

  private isEndless(start) {
    const states = new Map([[this.explorer.keyOf(start), start]])
    for (const state of states.values()) {
      const situation = this.situationOf(state)
      if (situation.kind !== 'chance' || states.size > 1_000) return false
      for (const { to } of situation.moves) states.set(this.explorer.keyOf(to), to)
    }
    return true
  }
}

function isDraw({ via, stop: { halt } }) {
  return via.length === 0 && halt.kind === 'chance' && halt.outcomes > 1
}

function take(walk, move) {
  walk.words += move.words ?? 0
  walk.state = move.to
}
