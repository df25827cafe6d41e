import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { PossibleValues, ProjectInUse, StoryProject } from '#shared/model/kinds/story/project'
import { ChangeList, matchById, matchByKey } from '../../../compare/changes/change-list'

const NAME_LISTS = {
  entries: 'the entry',
  endings: 'the ending at',
  ignore: 'the ignored node',
} as const

/** The edits to a project file. A story that has no project is one whose project says nothing. Checks are told as any run's are. */
export function projectChanges(older: ProjectInUse | undefined, newer: ProjectInUse | undefined): Change[] {
  const [before, after]: [Partial<StoryProject>, Partial<StoryProject>] = [
    older?.says ?? {},
    newer?.says ?? {},
  ]
  const list = new ChangeList('story')
  const noteWhole = (path: string, subject: string, was?: ChangedValue, is?: ChangedValue): void => {
    if ((was === undefined) === (is === undefined)) list.note(`project.${path}`, subject, was, is)
    else
      list.changes.push({
        path: `project.${path}`,
        subject,
        before: was ?? null,
        after: is ?? null,
        area: 'story',
        form: 'whole',
      })
  }

  if (older && newer) list.note('project.story', "the project's story", older.entry, newer.entry)
  for (const key of Object.keys(NAME_LISTS) as (keyof typeof NAME_LISTS)[]) {
    for (const name of matchById(before[key] ?? [], after[key] ?? [], String))
      noteWhole(`${key}.${name.id}`, `${NAME_LISTS[key]} ${name.id}`, name.before, name.after)
  }
  for (const [key, noun] of [
    ['inputs', 'input'],
    ['externals', 'external'],
  ] as const) {
    for (const { id, before: was, after: is } of matchByKey(before[key] ?? {}, after[key] ?? {}))
      list.note(`project.${key}.${id}`, `the ${noun} ${id}`, was && valuesOf(was), is && valuesOf(is))
  }
  const accepted = matchById(before.accept ?? [], after.accept ?? [], ({ code, at }) =>
    at === undefined ? code : `${code} at ${at}`,
  )
  for (const { id, before: was, after: is } of accepted) {
    noteWhole(`accept.${id}`, `the accepted finding ${id}`, was?.code, is?.code)
    if (was && is)
      list.noteText(`project.accept.${id}.because`, `the reason for ${id}`, was.because, is.because)
  }
  for (const { id, before: was, after: is } of matchByKey(
    before.walkthroughs ?? {},
    after.walkthroughs ?? {},
  )) {
    noteWhole(`walkthroughs.${id}`, `the walkthrough ${id}`, was?.choices, is?.choices)
    if (was && is)
      list.note(
        `project.walkthroughs.${id}.reaches`,
        `the goal of the walkthrough ${id}`,
        was.reaches,
        is.reaches,
      )
  }
  list.note('project.player', 'the player', before.player ?? 'even', after.player ?? 'even')
  const [earlier, later] = [before.beats ?? [], after.beats ?? []]
  for (const { id, before: was, after: is } of matchById(earlier, later, ({ node }) => node)) {
    noteWhole(`beats.${id}`, `the beat ${id}`, was?.node, is?.node)
    if (!was || !is) continue
    list.note(`project.beats.${id}.act`, `the act of ${id}`, was.act, is.act)
    list.note(`project.beats.${id}.tension`, `the tension of ${id}`, was.tension, is.tension)
  }
  list.noteOrder(
    'project.beats',
    'the order of the beats',
    earlier.map(({ node }) => node),
    later.map(({ node }) => node),
  )
  return list.changes
}

function valuesOf(possible: PossibleValues): ChangedValue {
  return Array.isArray(possible) ? possible : `${possible.from} to ${possible.to}`
}
