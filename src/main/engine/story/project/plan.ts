import type { ProjectInUse } from '#shared/model/kinds/story/project'
import type { GameNeeds } from '../language/game-hooks'

/** A project file, with its names looked up in its story. */
export interface ProjectPlan extends ProjectInUse, GameNeeds {
  endings: readonly PlannedEnding[]
  /** The ids of the nodes that are left out. */
  ignored: ReadonlySet<string>
  /** The inputs that must hold their value from the moment that the game sets them, since a check asks about them. */
  watched: ReadonlySet<string>
  /** The indexes in `accept` of those that matched something as the story was read. */
  acceptedAlready: ReadonlySet<number>
  lineOf(path: readonly (string | number)[]): number | undefined
}

export type PlannedEnding =
  /** `nodes` has the id of the node and those of its parts. */
  | { kind: 'node'; name: string; nodes: ReadonlySet<string> }
  | { kind: 'place'; name: string }
  /** One that the story has already. */
  | { kind: 'own'; name: string }
