import { withSuggestion, type Notes } from './notes'
import type { Roles } from './roles'
import type { PassageMap } from './passage-map'
import { expressionsOf, plainTextsOf, readsOf, targetOf } from './walk'

/** Notes what is plain from the source, whether or not play ever gets there. */
export function noteStoryChecks(map: PassageMap, roles: Roles, notes: Notes): void {
  noteBrokenLinks(map, notes)
  noteUnsetVariables(map, notes)
  noteReadings(map, roles, notes)
}

function noteBrokenLinks(map: PassageMap, notes: Notes): void {
  for (const statement of map.statements) {
    for (const name of plainTextsOf(statement.kind === 'include' ? statement.name : targetOf(statement))) {
      if (!map.blockNamed(name)) notes.brokenLink(statement.site, name, map.program.passages.keys())
    }
  }
}

/** Most often a slip of the pen, which leaves a branch closed for good. */
function noteUnsetVariables(map: PassageMap, notes: Notes): void {
  if (map.program.parseMarkup) return
  const names = [...map.variables].filter((name) => name.startsWith('$'))
  const set = names.filter((name) => map.flow.isEverSet(name))
  const unset = new Set(names.filter((name) => !map.flow.isEverSet(name)))
  for (const statement of map.statements) {
    if (statement.kind !== 'if') continue
    for (const name of readsOf(expressionsOf(statement))) {
      if (!unset.delete(name)) continue
      const message = `${name} is tested here, but nothing in the story sets it.`
      notes.add(statement.site, 'never-set', 'warning', withSuggestion(message, name, set), name)
    }
  }
}

/** Says where the story was read in a way that its writer might not expect. */
function noteReadings(map: PassageMap, roles: Roles, notes: Notes): void {
  for (const name of roles.places) {
    if (!roles.onlyOffersReplay(name)) continue
    const message = `"${name}" only offers to play again, so it counts as an ending.`
    notes.add(map.program.passages.get(name)!.site, 'replay-ending', 'info', message)
  }
  const undo = map.statements.find((statement) => targetOf(statement) === 'undo')
  if (undo && roles.undoIgnored.size > 0) {
    const message =
      'Undo links are all over this story, so they count as choices only in passages that have no other way on. A dead end is then a place that only undoing gets out of.'
    notes.add(undo.site, 'undo-everywhere', 'info', message)
  }
}

/** What can still be said of lost passages when the search cannot prove them unreachable. */
export function noteOrphans(map: PassageMap, roles: Roles, notes: Notes): void {
  for (const name of roles.orphans) {
    const message = `No link names "${name}", so only a script or a computed name can lead there.`
    notes.add(map.program.passages.get(name)!.site, 'unlinked-passage', 'info', message)
  }
}
