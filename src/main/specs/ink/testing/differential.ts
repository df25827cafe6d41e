import assert from 'node:assert/strict'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
import { ImportAnalysis } from '../../../engine/story/analyse'
import { Kind } from '../../../engine/story/graph/state-graph'
import { Machine } from '../../../engine/story/machine/machine'
import { UNSEEN } from '../../../engine/story/search/exploration'
import { resolveStorySettings } from '../../../engine/story/settings'
import { analyseInk } from '../analysed-ink'
import type { CompiledInk } from '../code/parts'
import { inkStorySpec } from '../ink-story'
import { print } from '../library/values'
import { PlainStory } from './plain-story'

/** Runs all of a story, and notes its dice. */
class WatchedMachine extends Machine {
  readonly dice: number[] = []
  readonly rolled: number[] = []
  private isRolling = false

  override roll(outcomes) {
    // A wide roll is made in stages.
    if (this.isRolling) return super.roll(outcomes)
    this.isRolling = true
    const outcome = super.roll(outcomes)
    this.isRolling = false
    this.dice.push(outcomes)
    this.rolled.push(outcome)
    return outcome
  }
}

/** Holds the machine, and the graph that was searched with it, against plain inkjs. */
export class Differential {
  readonly result
  private readonly graph
  private readonly ink

  constructor(
    compiled: CompiledInk,
    private readonly runtime,
    options = {},
  ) {
    const spec = inkStorySpec(compiled, 'story')
    const settings = resolveStorySettings(spec, { samples: 50, ...options })
    const searched = new ImportAnalysis(spec, settings, () => {})
    this.result = searched.finishAlone().result
    this.graph = searched.search.exploration
    this.ink = analyseInk(compiled)
  }

  /** Gives the number of choices made. */
  checkPlaythrough(seed: number, mostChoices: number): number {
    let random = seed * 7919 + 1
    const below = (count) => (random = (random * 48_271) % 2_147_483_647) % count
    return this.play(below, (count, made) => (made < mostChoices ? below(count) : undefined))
  }

  /** Replays each witness in inkjs, with the draws that the graph has along it. Gives their number. */
  checkWitnesses(): number {
    const { outline, reach } = this.result
    for (const witness of reach.witnesses) {
      const steps = unfoldWitness(outline, reach, witness)
      const keys = steps.flatMap(({ choice }) => choice ?? [])
      const route = this.findRoute(keys, steps.at(-1).node, witness.kind)
      // The externals of the plain story only ever give 0.
      if (route.isGuessed) continue
      const made = this.play(
        (_, isInSlice) => (isInSlice ? (route.ways.shift() ?? 0) : 0),
        () => route.ways.shift(),
      )
      assert.equal(made, keys.length)
    }
    return reach.witnesses.length
  }

  private play(roll, choose): number {
    const { analysed } = this.graph.machine
    const ways = [0]
    const machine = new WatchedMachine(analysed, {
      isSliced: false,
      decide(kind, outcomes) {
        const isInSlice = analysed.slice.instructions[machine.address] === 1
        const way = kind === 'guess' ? 0 : roll(outcomes.length ?? outcomes, isInSlice)
        if (isInSlice) ways.push(way)
        return way
      },
    })
    const externals = new Set([...this.ink.externals.values()].map(({ name }) => name))
    const story = new PlainStory(this.runtime, externals, machine.rolled)
    const walk = { state: 0, words: 0 }
    let words = machine.move(0)
    for (let made = 0; ; made++) {
      story.playOn()
      // inkjs overflows its stack on a temporary that is passed to a `ref` parameter of the same name.
      if (story.failure?.startsWith('RangeError')) return made
      const goesOn = this.checkMachine(machine, story, words)
      this.walkOn(walk, ways.splice(0))
      if (walk.state !== UNSEEN) this.checkGraph(walk, machine, story, words)
      const pick = goesOn ? choose(story.currentChoices.length, made) : undefined
      if (pick === undefined) return made
      story.ChooseChoiceIndex(pick)
      ways.push(pick)
      words += machine.move(pick)
    }
  }

  /** True if there is a choice to make. */
  private checkMachine(machine, story, words): boolean {
    const { halt } = machine
    const { map, program, externals } = this.ink
    const exit = [...map.exits].find(([, { ending }]) => ending === halt.ending)
    if (exit && !['end', 'done'].includes(program.code[exit[0]].op)) {
      assert(story.hasRestarted)
      return false
    }
    const keys = story.failure ? [] : story.currentChoices.map((choice) => this.keyOf(choice))
    assert.deepEqual(keysAt(machine), keys, story.failure)
    if (story.failure) {
      assert.equal(halt.kind, 'stuck', story.failure)
      return false
    }
    assert.deepEqual(
      machine.log.recent.filter(({ isFatal }) => isFatal),
      [],
    )
    if (keys.length === 0) assert.equal(halt.ending, map.exits.get(this.addressOf(story.exit))?.ending)
    assert.deepEqual(machine.dice, story.dice, 'dice')
    if (externals.size === 0) assert.equal(words, story.words, 'words')
    machine.analysed.program.variables.forEach(({ name }, variable) => {
      if (name === undefined || externals.size > 0) return
      const value = story.variablesState.GetVariableWithName(name)
      assert.equal(print(machine.variables[variable]), 'value' in value ? value.toString() : '', name)
    })
    return keys.length > 0
  }

  private checkGraph(walk, machine, story, words) {
    const { graph } = this
    const position = graph.position[walk.state]
    if (/endless/.test(story.failure)) return
    assert.deepEqual(keysAt(position), keysAt(machine), 'choices in the graph')
    assert.equal(position.halt.ending, machine.halt.ending)
    if (machine.analysed.slice.hasProse && !story.failure)
      assert.equal(walk.words, words, 'words in the graph')
  }

  private walkOn(walk, ways) {
    const { graph } = this
    const take = (way) => {
      const first = graph.firstEdge[walk.state]
      walk.words += graph.words[first + way]
      // A loop of chance with no way out is sealed.
      if (graph.moves[walk.state] === 0) walk.state = UNSEEN
      else {
        assert(way < graph.moves[walk.state])
        walk.state = first === UNSEEN ? UNSEEN : graph.target[first + way]
        assert(walk.state !== UNSEEN || !graph.complete, 'play left the searched graph')
      }
      const node = walk.state !== UNSEEN && this.nodeOf(walk.state)
      assert(!this.result.reach.unreachableNodes.includes(node), `${node} can be reached`)
    }
    for (const way of ways) {
      if (walk.state !== UNSEEN) take(way)
      while (walk.state !== UNSEEN && !graph.position[walk.state]) take(0)
    }
  }

  private findRoute(keys, node, kind) {
    const { graph } = this
    const routes = [{ state: 0, made: 0, ways: [], isGuessed: false }]
    const seen = new Set()
    for (const route of routes) {
      const { state, made, ways } = route
      if (state === UNSEEN || seen.has(`${made} ${state}`)) continue
      seen.add(`${made} ${state}`)
      const isChoice = graph.kind[state] === Kind.choice
      const fits = kind === 'doomed' ? isChoice : graph.moves[state] === 0
      if (made === keys.length && this.nodeOf(state) === node && fits) return route
      graph.targetsOf(state).forEach((next, way) => {
        if (isChoice && keysAt(graph.position[state])[way] !== keys[made]) return
        routes.push({
          state: next,
          made: made + Number(isChoice),
          ways: state !== 0 && graph.position[state] ? [...ways, way] : ways,
          isGuessed: route.isGuessed || (graph.kind[state] === Kind.guess && way > 0),
        })
      })
    }
    assert.fail(`the witness for ${node} is no route in the graph`)
  }

  private nodeOf(state) {
    return this.graph.machine.nodes[this.graph.node[state]] || this.result.outline.start
  }

  private keyOf({ targetPath }) {
    const path = targetPath.toString()
    return [...this.ink.map.choices.values()].find(({ point }) => point.target.path === path).key
  }

  private addressOf(exit) {
    const path = exit?.parent.path.toString()
    return this.ink.program.code.find(
      ({ parent }, address) =>
        parent.path === path && parent.content[exit.parent.content.indexOf(exit)]?.address === address,
    )?.address
  }
}

function keysAt({ halt, offers }) {
  return (halt.options ?? []).map((option) => offers[option].choice)
}
