import { folderOf, isInFolder, storiesAmong } from '../paths'

/** For each Twee file, its passages of which a story has only one. */
export type StoryMarks = ReadonlyMap<string, readonly string[]>

export function marksIn(twee: string): string[] {
  return [...new Set(twee.match(/(?<=^::[ \t]*)(StoryData|StoryTitle|Start)(?=[ \t]*(\[|\{|$))/gm))]
}

/** Files make one story unless two have a title, story data or a start. */
export function groupTwee(paths: string[], marks: StoryMarks): string[] {
  return storiesAmong(
    paths,
    (some, root) => isOneStory(some, marks) || draftsIn(root, some, marks).length > 0,
  )
}

/**
 * The folders inside a story of several files that hold another story, most often an old copy. None, unless all the
 * rest makes one story with files directly in `root`.
 */
export function draftsIn(root: string, paths: string[], marks: StoryMarks): string[] {
  const own = paths.filter((path) => folderOf(path) === root)
  const taken = new Set(own.flatMap((path) => marks.get(path)!))
  const repeats = (path: string): boolean =>
    !own.includes(path) && marks.get(path)!.some((mark) => taken.has(mark))
  const drafts = [...new Set(paths.filter(repeats).map(folderOf))]
  const rest = paths.filter((path) => !drafts.some((draft) => isInFolder(draft, path)))
  return rest.length > 1 && isOneStory(rest, marks) ? drafts : []
}

function isOneStory(paths: string[], marks: StoryMarks): boolean {
  const all = paths.flatMap((path) => marks.get(path)!)
  return new Set(all).size === all.length
}
