import { entryOf } from '#shared/model/collections'
import { constant } from '../../../engine/story/language/assembler'
import type { Variable, VariableDeclaration } from '../../../engine/story/language/program'
import type { Value } from '../../../engine/story/language/values'
import { isVisits, OWN_VISITS, PAGE, TURNS, visitsTo } from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import type { Code } from './code'

const DESCRIPTIONS = new Map<string, string>([
  [PAGE.name, 'the passage'],
  [PAGE.tags, "the passage's tags"],
  [PAGE.previous, 'the passage before'],
  [PAGE.other, 'the passage before'],
  [TURNS, 'turns'],
])

/** Undefined for those that the parsers make up. */
function describe(name: string): string | undefined {
  if (isVisits(name)) return `visits to ${name.slice(visitsTo('').length)}`
  if (name.startsWith(OWN_VISITS)) return 'visits to this passage'
  return /^_[^ ]+$/.test(name) ? name : DESCRIPTIONS.get(name)
}

/** The story's variables, by name, and those that the lowered code keeps for itself. */
export class Variables {
  /** The name of the passage that is shown. Unlike `PAGE.name` it is no bookmark, so it is cheap to test. */
  readonly page: Variable
  /** The tags of the offers that the player cannot see. */
  readonly unseen: Variable
  private readonly byName = new Map<string, Variable>()
  private readonly declarations = new Map<Variable, VariableDeclaration>()

  constructor(
    private readonly code: Code,
    private readonly map: PassageMap,
  ) {
    for (const name of map.variables) if (name.startsWith('$')) this.named(name)
    this.page = this.declare({ initial: constant(map.program.start), description: describe(PAGE.name) })
    this.unseen = this.fresh([])
  }

  named(name: string): Variable {
    return entryOf(this.byName, name, () =>
      this.declare({
        initial: constant(this.initialOf(name)),
        ...(name.startsWith('$') ? { name } : { description: describe(name) }),
      }),
    )
  }

  fresh(initial?: Value): Variable {
    return this.declare({ initial: constant(initial) })
  }

  makeBookmark(variable: Variable): void {
    this.declarations.get(variable)!.isBookmark = true
  }

  private declare(declaration: VariableDeclaration): Variable {
    const variable = this.code.declare(declaration)
    this.declarations.set(variable, declaration)
    return variable
  }

  private initialOf(name: string): Value {
    const { start, passages, unset } = this.map.program
    if (name === PAGE.name) return start
    if (name === PAGE.tags) return passages.get(start)!.tags
    if (name === PAGE.previous || name === PAGE.other) return ''
    return name.startsWith('#') ? 0 : unset
  }
}
