import { Assembler } from '../../../engine/story/language/assembler'
import type { GameNeeds } from '../../../engine/story/language/game-hooks'
import type { Library } from '../../../engine/story/language/library'
import type { CheckedYarn } from '../check/check-yarn'
import type { Title } from '../check/nodes'
import { libraryFor } from '../library/library'
import type { NodeMap } from '../node-map'
import type { YarnSettings } from '../sources'
import type { Site } from '../syntax/tree'
import { Flow } from './flow'
import { Formulas } from './formulas'
import { Targets } from './targets'
import { findUnknowns } from './unknowns'
import { findTracked, Visits } from './visits'

/** What the parts of one lowering share. */
export class Lowering {
  readonly out: Assembler
  readonly unknowns: ReadonlySet<string>
  readonly library: Library
  readonly targets: Targets
  readonly visits: Visits
  readonly formulas: Formulas
  readonly flow: Flow
  /** What is being lowered: a title, and the id of its node or else its own name. */
  here: { title: Title; id: string }

  constructor(
    readonly yarn: CheckedYarn,
    readonly map: NodeMap,
    readonly settings: YarnSettings,
    readonly needs: GameNeeds | undefined,
  ) {
    this.here = { title: map.start, id: map.start.name }
    this.out = new Assembler({ file: map.start.site.file })
    this.unknowns = findUnknowns(yarn, needs)
    this.library = libraryFor(settings.language, this.unknowns.size > 0, (from, title) =>
      map.explainMissing(from, title),
    )
    this.targets = new Targets(yarn, map, needs)
    this.formulas = new Formulas(this)
    this.visits = new Visits(this.out, map, findTracked(yarn.titles))
    this.flow = new Flow(this)
  }

  /** Says where the instructions that follow were written. */
  at({ file, line }: Site): void {
    this.out.place = { file, line, node: this.here.id }
  }
}
