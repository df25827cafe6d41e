import type { ScanChoices } from '#shared/model/game/settings'
import { ProblemError, type Place, type Setting } from '#shared/model/problem'
import type { PlacedChoices } from './spec'

/** Settings from the spec, a plan and flags, each winning over those before it. */
export class Layers {
  constructor(readonly all: readonly PlacedChoices[]) {}

  top<Key extends keyof ScanChoices>(key: Key): ScanChoices[Key] {
    return this.giving(key)?.choices[key]
  }

  placeOf(key: keyof ScanChoices): Place | undefined {
    return this.giving(key)?.places[key]
  }

  refusal(key: keyof ScanChoices, message: string, hint?: string, settings?: Setting[]): ProblemError {
    return new ProblemError({ code: 'bad-scan', message, hint, settings, ...this.placeOf(key) })
  }

  private giving(key: keyof ScanChoices): PlacedChoices | undefined {
    return this.all.findLast(({ choices }) => choices[key] !== undefined)
  }
}
