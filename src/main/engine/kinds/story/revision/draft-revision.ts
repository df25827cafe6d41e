import type { Change } from '#shared/model/compare/change'
import type { StoryResult } from '#shared/model/kinds/story/result'
import { ChangeList } from '../../../compare/changes/change-list'
import { codeEdits } from '../../../compare/changes/code-changes'
import type { StoryDraft } from './draft'
import { followNodes } from './follow-nodes'
import { matchParts } from './match-parts'
import { partChanges } from './part-changes'
import { endingRenames, hasEnding, type Revision } from './revision'

export interface Drafted {
  draft: StoryDraft
  result: StoryResult
}

/** Of two stories in one notation. */
export function draftRevision(before: Drafted, after: Drafted): Revision {
  const { parts, renames } = matchParts(before.draft, after.draft)
  const [older, newer] = [before.result.outline, after.result.outline]
  const later = (name: string): string => renames.get(name) ?? name
  const inTurn = ({ draft }: Drafted): string[] =>
    draft.parts.filter(({ runsInTurn }) => runsInTurn).map(({ name }) => later(name))
  const beatsOf = ({ result }: Drafted): string[] => result.outline.beats.map(({ id }) => later(id))

  const inParts = parts.flatMap((part) => partChanges(part, renames))
  const list = new ChangeList('story')
  list.note('name', 'the title', before.draft.title, after.draft.title, 'wording')
  list.note('format', 'the format', before.result.format, after.result.format)
  if (later(older.start!) !== newer.start) list.note('meta.start', 'the start', older.start, newer.start)
  list.noteOrder(
    'dialogue',
    'the order of the start-up, header and footer passages',
    inTurn(before),
    inTurn(after),
  )
  // Beats are in the order of the source, so moving a part can move one. An edited tag is told where it stands.
  if (!inParts.some(({ path }) => path.endsWith('.tags')))
    list.noteOrder('beats', 'the order of the beats', beatsOf(before), beatsOf(after))
  const nodes = followNodes({ before: older, after: newer }, parts)
  return {
    changes: [...list.changes, ...inParts, ...scriptChanges(before.draft, after.draft)],
    nodes,
    endings: new Map(
      [...renames, ...endingRenames(nodes)].filter(
        ([was, is]) => hasEnding(older, was) && hasEnding(newer, is),
      ),
    ),
  }
}

function scriptChanges(before: StoryDraft, after: StoryDraft): Change[] {
  return codeEdits(before.script ?? '', after.script ?? '').map((edit) => ({
    path: 'script',
    subject: "the story's JavaScript",
    before: edit.before?.text || null,
    after: edit.after?.text || null,
    area: 'story',
    form: 'text',
  }))
}
