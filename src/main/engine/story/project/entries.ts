import { GAME_NODE, LEFT_OUT_ENDING } from '#shared/model/kinds/story/project'
import { constant } from '../language/assembler'
import type { GameHooks } from '../language/game-hooks'
import type { StoryProgram } from '../language/program'
import { ProgramRewriter } from '../language/rewrite'
import type { InputDraws } from './draws'
import type { ProjectPlan } from './plan'

/** Longer playthroughs would seldom finish within the limit on choices. */
const MOST_ENTRIES_A_PLAYTHROUGH = 5

const ENTRY = constant(['entry'])

export const entryKey = (entry: string): string => `${GAME_NODE}#${entry}`

/** If a project names no endings, one in so many of the story's own ends a playthrough. */
export function entriesInPlaythrough({ entries }: ProjectPlan): number {
  return Math.min(entries.length + 1, MOST_ENTRIES_A_PLAYTHROUGH)
}

/** The game picks an entry as a player picks a choice, and does so again whenever the story ends short of a `final` ending. */
export function withEntries(
  program: StoryProgram,
  hooks: GameHooks,
  plan: ProjectPlan,
  final: ReadonlySet<string>,
  draws: InputDraws,
): StoryProgram {
  if (plan.entries.length === 0) return program
  const code = new ProgramRewriter(program)
  const game = code.label()
  const stops = draws.of([true, false], [1, entriesInPlaythrough(plan) - 1])
  code.rewrite((instruction, address) => {
    if (address === program.labels[hooks.start]) code.emit({ op: 'jump', to: game })
    if (instruction.op !== 'end' || final.has(instruction.ending)) return code.emit(instruction)
    if (final.size > 0 || instruction.ending === LEFT_OUT_ENDING) code.emit({ op: 'jump', to: game })
    else code.emit({ op: 'branch', test: stops, otherwise: game }, instruction)
  })

  code.place = { file: plan.file, line: plan.lineOf(['entries']), node: GAME_NODE }
  code.mark(game)
  code.emit({ op: 'say', value: constant('\n') }, { op: 'clear' }, { op: 'enter', node: GAME_NODE })
  const starts = plan.entries.map((entry) => {
    const to = code.label()
    code.emit({ op: 'offer', to, tags: ENTRY, captures: [], choice: constant(entryKey(entry)) })
    return { to, entry }
  })
  code.emit({ op: 'ask', among: {} })
  for (const { to, entry } of starts) {
    code.mark(to)
    code.emit({ op: 'clear' }, { op: 'jump', to: hooks.entries.get(entry)! })
  }
  return code.finish()
}
