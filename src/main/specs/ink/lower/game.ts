import { constant, read } from '../../../engine/story/language/assembler'
import type { GameHooks, GameNeeds } from '../../../engine/story/language/game-hooks'
import type { Expression, Label, Variable } from '../../../engine/story/language/program'
import type { Value } from '../../../engine/story/language/values'
import type { AnalysedInk } from '../analysed-ink'
import { isExternalCall } from '../code/externals'
import type { Divert, InkPart } from '../code/parts'
import { InkProgram } from '../code/program'
import { placesOf } from '../game-names'
import { DivertTarget } from '../library/values'
import type { InkFlow } from '../outline/flows'
import type { Writer } from './writer'

/** The story with the divert targets that only the game gives, and without the externals that it answers. */
export function withGameNeeds(ink: AnalysedInk, { inputs, externals }: GameNeeds): AnalysedInk {
  const program = new InkProgram(ink.program.compiled)
  const places = new Map(Array.from(placesOf(ink).values(), (place) => [place.path, place]))
  for (const value of [...inputs.values(), ...externals.values()].flat()) {
    if (value instanceof DivertTarget) program.variableTargets.set(value.path, places.get(value.path)!)
  }
  return {
    ...ink,
    program,
    externals: new Map([...ink.externals].filter(([, { name }]) => !externals.has(name))),
  }
}

/** Leaves room in the program for what a project says that the game does. */
export class InkGame {
  readonly entries: InkFlow[]
  readonly hooks = {
    entries: new Map<string, Label>(),
    places: new Map<string, Label>(),
    answers: new Map<Variable, string>(),
    renewals: [] as [Label, string][],
  } satisfies Partial<GameHooks>
  private readonly places = new Map<number, string[]>()

  constructor(
    private readonly ink: AnalysedInk,
    private readonly out: Writer,
    private readonly needs: GameNeeds | undefined,
  ) {
    this.entries = ink.map.flows.filter(({ id }) => needs?.entries.includes(id))
    for (const [name, { address }] of needs?.places.length ? placesOf(ink) : []) {
      if (!needs!.places.includes(name)) continue
      this.places.set(address, [...(this.places.get(address) ?? []), name])
      this.hooks.places.set(name, out.label())
    }
  }

  /** To be called before each instruction is lowered. */
  markPlaces({ address }: InkPart): void {
    for (const name of this.places.get(address) ?? []) this.out.mark(this.hooks.places.get(name))
  }

  /** What stands for the result of a call that the game answers. */
  answerTo(call: Divert): Expression | undefined {
    if (call.externalOperands === undefined || !this.needs?.externals.has(call.name)) return undefined
    const answer = this.out.spill()
    this.hooks.answers.set(answer, call.name)
    this.out.set(answer, constant(undefined))
    return read(answer)
  }

  /** To call the game and then divert through an input is to ask it where to go, so that input is drawn anew. */
  beforeDivert({ name, address }: Divert): void {
    if (!this.needs?.inputs.has(name)) return
    const { program } = this.ink
    let before = program.near(address, -1)
    while (before && ['text', 'end-expression', 'discard', 'print'].includes(before.op))
      before = program.near(before.address, -1)
    if (before && isExternalCall(before)) this.hooks.renewals.push([this.out.mark(), name])
  }

  /** Examples of all that the game may put in a variable. */
  givenValues(globalNamed: (name: string) => Variable): [Variable, Value][] {
    const { inputs = [], externals } = this.needs ?? {}
    const supplied = [
      ...Array.from(inputs, ([name, possible]) => [globalNamed(name), possible] as const),
      ...Array.from(this.hooks.answers, ([variable, name]) => [variable, externals!.get(name)!] as const),
    ]
    return supplied.flatMap(([variable, possible]) =>
      ('from' in possible ? [possible.from] : possible).map((value): [Variable, Value] => [variable, value]),
    )
  }
}
