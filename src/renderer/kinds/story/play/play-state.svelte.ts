import type { Route } from '#shared/model/kinds/story/lines'
import type { Fork, Playthrough, Turn } from '#shared/model/kinds/story/playthrough'
import { attempt, type Problems } from '#shared/model/problem'
import { call } from '../../../host/workbench'

/** A playthrough and how far it has been read. Stepping back keeps the rest, until the writer chooses otherwise. */
export class PlayState {
  playthrough: Playthrough
  /** An index into its turns, and so the number of choices made. */
  current: number
  problems = $state.raw<Problems>()
  private asked = 0

  constructor(
    private readonly runId: string,
    opened: Playthrough,
  ) {
    this.playthrough = $state.raw(opened)
    this.current = $state(opened.turns.length - 1)
  }

  get last(): number {
    return this.playthrough.turns.length - 1
  }

  get turns(): Turn[] {
    return this.playthrough.turns.slice(0, this.current + 1)
  }

  get turn(): Turn {
    return this.playthrough.turns[this.current]!
  }

  /** Up to the end of the current turn. */
  get route(): Route {
    return this.playthrough.route.slice(0, this.turn.played)
  }

  /** The choice that the rest of the playthrough begins with. */
  get nextWay(): number | undefined {
    return this.playthrough.route[this.turn.played]
  }

  goTo(turn: number): void {
    this.asked++
    this.current = Math.max(0, Math.min(this.last, turn))
  }

  async choose(way: number): Promise<void> {
    if (way === this.nextWay) this.goTo(this.current + 1)
    else await this.play([...this.route, way])
  }

  async settle({ at }: Fork, way: number): Promise<void> {
    await this.play([...this.playthrough.route.slice(0, at), way])
  }

  private async play(route: Route): Promise<void> {
    const asked = ++this.asked
    const answer = await attempt(() => call('story.play', { runId: this.runId, start: { route } }))
    if (asked !== this.asked) return
    this.problems = answer.ok ? undefined : answer.problems
    if (!answer.ok) return
    this.playthrough = answer.value
    this.current = this.last
  }
}
