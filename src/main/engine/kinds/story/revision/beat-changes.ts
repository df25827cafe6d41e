import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { OutlineBeat } from '#shared/model/kinds/story/outline'
import { alignChanged } from '../../../compare/changes/align'
import { ChangeList, matchById, type Match } from '../../../compare/changes/change-list'
import { proseOf } from './draft'
import { renaming } from './revision'

export function beatChanges(before: OutlineBeat[], after: OutlineBeat[]): Change[] {
  const list = new ChangeList('story')
  const valueOf = ({ act, tension }: OutlineBeat): ChangedValue => ({ act, tension })
  const areNamed = [before, after].every((beats) => beats.every((beat, at) => !isUnnamed(beat, at)))
  for (const { id, before: was, after: is } of (areNamed ? matchNamed : matchInOrder)(before, after)) {
    const path = `beats.${id}`
    if (!was || !is) {
      list.note(path, `the beat ${id}`, was && valueOf(was), is && valueOf(is))
      continue
    }
    if (was.id !== id && !isUnnamed(is, after.indexOf(is)))
      list.changes.push(renaming(`${path}.id`, `the beat ${was.id}`, was.id, id))
    list.note(`${path}.act`, `the act of ${id}`, was.act, is.act)
    list.note(`${path}.tension`, `the tension of ${id}`, was.tension, is.tension)
    list.note(`${path}.scene`, `the scene of the beat ${id}`, was.scene, is.scene, 'wording')
    list.noteText(`${path}.text`, `the text of the beat ${id}`, proseOf(was.text), proseOf(is.text))
  }
  if (areNamed) list.noteOrder('beats', 'the order of the beats', before.map(idOf), after.map(idOf))
  return list.changes
}

const idOf = ({ id }: OutlineBeat): string => id
const contentOf = (beat: OutlineBeat): string =>
  JSON.stringify([beat.act, beat.tension, beat.scene, proseOf(beat.text)])

/** Such a beat goes by its position, which moves when another is put before it. */
function isUnnamed({ id }: OutlineBeat, at: number): boolean {
  return id === `beat ${at + 1}`
}

/** A beat that differs from the one in its place only by a new id was renamed. */
function matchNamed(before: OutlineBeat[], after: OutlineBeat[]): Match<OutlineBeat>[] {
  const [older, newer] = [new Set(before.map(idOf)), new Set(after.map(idOf))]
  const renames = new Map<string, string>()
  for (const pair of alignChanged([...older], [...newer])) {
    const [was, is] = [before[pair.before ?? -1], after[pair.after ?? -1]]
    if (was && is && !newer.has(was.id) && !older.has(is.id) && contentOf(was) === contentOf(is))
      renames.set(was.id, is.id)
  }
  return matchById(before, after, ({ id }) => renames.get(id) ?? id)
}

function matchInOrder(before: OutlineBeat[], after: OutlineBeat[]): Match<OutlineBeat>[] {
  const fingerprint = (beat: OutlineBeat, at: number): string =>
    (isUnnamed(beat, at) ? '' : beat.id) + contentOf(beat)
  return alignChanged(before.map(fingerprint), after.map(fingerprint)).map((pair) => {
    const [was, is] = [before[pair.before ?? -1], after[pair.after ?? -1]]
    return { id: (is ?? was)!.id, before: was, after: is }
  })
}
