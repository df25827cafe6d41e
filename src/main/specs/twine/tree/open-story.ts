import type { ImportedStory } from '../../../engine/story/imported'
import { phaseOf, type ReportProgress } from '../../../engine/story/progress'
import { TwineExplorer } from './explorer'
import { textOf, type TwineProgram } from './language'
import { findSideLinks, withoutLinks } from './menus'
import { Model } from './model'
import type { Notes } from './notes'
import { Relevance } from './relevance'
import { Roles } from './roles'
import type { PlayState } from './state'
import { PassageMap } from './passage-map'
import { noteStoryChecks } from './story-checks'

/** A story that needs more of the budget than this is searched without what only changes its wording. */
const SHARE_WITH_PROSE = 1 / 6
/** One that still needs more than this is searched without its menus, whose side trips multiply every state. */
const SHARE_WITH_MENUS = 1 / 2

/** `file` is the story's main file, and `read` are the notes from reading it. */
export function openStory(
  program: TwineProgram,
  file: string,
  read: Notes,
  maxStates: number,
  report: ReportProgress,
): ImportedStory<PlayState> {
  const whole = new PassageMap(program)
  const roles = new Roles(whole)
  const notes = read.copy()
  noteStoryChecks(whole, roles, notes)
  const explore = (map: PassageMap, prose: boolean): TwineExplorer => {
    const structure = new Relevance(map, false)
    const tracked = prose ? new Relevance(map, true) : structure
    return new TwineExplorer(new Model(map, roles, structure, tracked, notes.copy()), file)
  }

  const [withProse, withMenus] = [maxStates * SHARE_WITH_PROSE, maxStates * SHARE_WITH_MENUS]
  if (fits(explore(whole, true), withProse, phaseOf(report, 'Sizing up the story', withProse)))
    return explore(whole, true)
  const sideLinks = findSideLinks(whole, roles)
  if (
    sideLinks.length === 0 ||
    fits(explore(whole, false), withMenus, phaseOf(report, 'Sizing up its menus', withMenus))
  )
    return explore(whole, false)
  for (const { site, target } of sideLinks) {
    const message = `The story is too large to search with this link to "${textOf(target)!}" on every page, so it is measured for a player who never takes it. A higher limit on states may bring it back.`
    notes.notModelled(site, message, 'warning', ['maxStates'])
  }
  return explore(new PassageMap(withoutLinks(program, sideLinks)), false)
}

function fits(explorer: TwineExplorer, mostStates: number, advance: (spent: number) => void): boolean {
  const seen = new Set<string>()
  // A state is let go once it is expanded: keeping them all is what costs most.
  const pending = new Set([explorer.start])
  for (const state of pending) {
    pending.delete(state)
    const spent = Math.max(seen.size, explorer.effort())
    if (spent > mostStates) return false
    advance(spent)
    const situation = explorer.expand(state)
    for (const { to } of situation.kind === 'ending' ? [] : situation.moves) {
      const key = explorer.keyOf(to)
      if (!seen.has(key)) pending.add(to)
      seen.add(key)
    }
  }
  return true
}
