import { entryOf } from '#shared/model/collections'
import type { Located, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { Match } from '../../../compare/changes/change-list'
import { isPlace, type Part, type Statement } from './draft'
import { matchesOf } from './likeness'
import type { PartMatch } from './match-parts'
import type { NodeMatch } from './revision'

type Side = 'before' | 'after'

/** The nodes that stand in one part. In Ink these include its further menus and its endings. */
type Residents = Record<Side, OutlineNode[]>

/** Carries what is known of the parts of two drafts over to the nodes of their outlines. */
export function followNodes(outlines: Record<Side, StoryOutline>, parts: PartMatch[]): NodeMatch[] {
  const residents = new Map<PartMatch | undefined, Residents>()
  for (const side of ['before', 'after'] as const) {
    const homeOf = homeFinder(outlines[side], parts, side)
    for (const node of outlines[side].nodes)
      entryOf(residents, homeOf(node), () => ({ before: [], after: [] }))[side].push(node)
  }
  const pairs = new Map([...residents].flatMap(([part, nodes]) => [...pairNodes(nodes, part)]))
  const homes = new Map(
    [...residents].flatMap(([part, { before, after }]) =>
      [...before, ...after].map((node) => [node, part] as const),
    ),
  )
  const edited = new Set([...residents].flatMap(([part, nodes]) => (part ? editedNodes(nodes, part) : [])))
  return matchesOf(outlines.before.nodes, outlines.after.nodes, pairs, ({ id }) => id).map((match) => ({
    ...match,
    edit: editOf(match, homes.get((match.after ?? match.before)!), edited),
  }))
}

function homeFinder(
  outline: StoryOutline,
  parts: PartMatch[],
  side: Side,
): (node: OutlineNode) => PartMatch | undefined {
  const places = parts.filter((match) => match[side] && isPlace(match[side]))
  const byName = new Map(places.map((match) => [match[side]!.name, match]))
  const keyOf = ({ file = outline.file, line }: Located): string => `${line ?? ''} ${file}`
  const byLine = new Map(
    places.flatMap((match) => match[side]!.statements.map((each) => [keyOf(each), match])),
  )
  // A compiled story has no lines, but its nodes' ids begin with the name of their knot or stitch.
  const byId = ({ id }: OutlineNode): PartMatch | undefined => byName.get(/^[^\s:]*/.exec(id)![0])
  return (node) =>
    byName.get(node.id) ??
    (node.line === undefined ? undefined : byLine.get(keyOf(node))) ??
    byId(node) ??
    byName.get(node.scene ?? '')
}

/** Ink names some nodes after a choice's words and numbers the rest, so their lines are better evidence than their ids. */
function pairNodes({ before, after }: Residents, part: PartMatch | undefined): Map<OutlineNode, OutlineNode> {
  const pairs = new Map<OutlineNode, OutlineNode>()
  const free = new Set(after)
  const pairBy = (isSame: (was: OutlineNode, is: OutlineNode) => boolean): void => {
    for (const was of before.filter((node) => !pairs.has(node))) {
      const twin = [...free].find((is) => isSame(was, is))
      if (twin && free.delete(twin)) pairs.set(was, twin)
    }
  }
  if (!part?.before || !part.after) {
    if (!part) pairBy((was, is) => was.id === is.id)
    return pairs
  }
  const [older, newer, lines] = [part.before, part.after, linesKept(part)]
  const isEnding = ({ ending }: OutlineNode): boolean => ending !== undefined
  const alike = (was: OutlineNode, is: OutlineNode): boolean => isEnding(was) === isEnding(is)
  pairBy((was, is) => was.id === older.name && is.id === newer.name)
  pairBy((was, is) => alike(was, is) && is.line !== undefined && lines.get(was.line) === is.line)
  pairBy((was, is) => was.id === is.id || was.id.replace(older.name, () => newer.name) === is.id)
  pairBy((was, is) => was.choices.some(({ text }) => is.choices.some((choice) => choice.text === text)))
  if (before.length === after.length)
    pairBy((was, is) => alike(was, is) && (!isEnding(was) || was.line === undefined || is.line === undefined))
  return pairs
}

/** One `-> END` is much like another, so a line counts only while it stands under the same choice. */
function linesKept({ before, after, kept }: PartMatch): Map<number | undefined, number | undefined> {
  const [older, newer] = [choicesAbove(before!), choicesAbove(after!)]
  const inStep = [...kept].filter(([was, is]) => {
    const choice = older.get(was)
    return (choice && kept.get(choice)) === newer.get(is)
  })
  return new Map(inStep.map(([was, is]) => [was.line, is.line]))
}

function choicesAbove({ statements }: Part): Map<Statement, Statement | undefined> {
  let choice: Statement | undefined
  return new Map(statements.map((each) => [each, (choice = each.kind === 'choice' ? each : choice)]))
}

/** An edit belongs to the last menu that begins at or above it. */
function editedNodes(residents: Residents, { before, after, edits }: PartMatch): OutlineNode[] {
  const holderOf = (side: Side, line = 0): OutlineNode[] => {
    const menus = residents[side].filter(({ ending }) => ending === undefined)
    const holder = menus.findLast((node) => (node.line ?? Infinity) <= line) ?? residents[side][0]
    return holder ? [holder] : []
  }
  const isRetagged = before?.tags?.join() !== after?.tags?.join()
  return [
    ...(isRetagged ? holderOf('after') : []),
    ...edits.flatMap((edit) =>
      edit.after[0] ? holderOf('after', edit.after[0].line) : holderOf('before', edit.before[0]!.line),
    ),
  ]
}

function editOf(
  { before, after }: Match<OutlineNode>,
  part: PartMatch | undefined,
  edited: ReadonlySet<OutlineNode>,
): NodeMatch['edit'] {
  if (before && after) return edited.has(before) || edited.has(after) ? 'changed' : undefined
  const [node, side, edit] = after
    ? ([after, 'after', 'added'] as const)
    : ([before!, 'before', 'removed'] as const)
  if (!part) return undefined
  if (!part.before || !part.after) return edit
  if (node.id === part[side]!.name) return undefined
  const isWrittenAnew = part.edits.some((each) =>
    each[side].some(({ line }) => node.ending === undefined || line === undefined || line === node.line),
  )
  return isWrittenAnew ? edit : undefined
}
