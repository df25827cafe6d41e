import { groupsOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import { quoted } from '#shared/model/kinds/story/notation'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { own } from '#shared/model/records'
import { count, cutShort, formatInteger, listOf } from '#shared/model/words'
import { lostEntrancesOf, type LostEntrance } from './origins'
import { atNode, placeOf } from './place'

const MOST_QUOTED = 60
const MOST_NAMED = 3

/** What was written but is never seen. */
export function unusedFindings(outline: StoryOutline, result: DialogueResult): Finding[] {
  const unreachable = new Set(result.reach.unreachableNodes)
  const lostEndings = new Set(result.reach.unreachableEndings)
  const entrances = lostEntrancesOf(outline, unreachable)
  return [
    ...unreachableEndings(outline, lostEndings, entrances),
    ...unreachableNodes(outline, lostEndings, entrances),
    ...neverOffered(outline, result, unreachable),
  ]
}

function unreachableEndings(
  outline: StoryOutline,
  lostEndings: ReadonlySet<string>,
  entrances: readonly LostEntrance[],
): Finding[] {
  const entranceOf = new Map(entrances.flatMap(({ id, behind }) => behind.map((node) => [node, id])))
  const firstNodes = new Map([...outline.nodes].reverse().map((node) => [node.ending, node]))
  const lost = outline.endings
    .filter(({ name }) => lostEndings.has(name))
    .map((ending) => {
      const node = firstNodes.get(ending.name)
      return { ending, node, cause: node && entranceOf.get(node.id) }
    })
  return groupsOf(lost, (each) => each.cause ?? each).flatMap((group) =>
    group.map(({ ending, node, cause }, at) => {
      const others = at === 0 ? group.length - 1 : 0
      // In Ink, an ending is named after its knot.
      const isPlain = cause === undefined || cause === ending.name
      const rest =
        others > 0
          ? `, or ${formatInteger(others)} more behind "${cause!}"`
          : isPlain
            ? ''
            : `, which lies behind "${cause}"`
      return {
        code: 'unreachable-ending',
        severity: 'warning',
        message: `No player can reach the ending "${ending.name}"${rest}.`,
        ...(node ? atNode(outline, node) : placeOf(outline, ending)),
        ...(cause !== undefined && { cause }),
      }
    }),
  )
}

/** The entrances with the most behind them come first. A lost ending has a finding already. */
function unreachableNodes(
  outline: StoryOutline,
  lostEndings: ReadonlySet<string>,
  entrances: readonly LostEntrance[],
): Finding[] {
  const nodes = new Map(outline.nodes.map((node) => [node.id, node]))
  const needsFinding = (id: string): boolean => {
    const { ending } = nodes.get(id)!
    return ending === undefined || !lostEndings.has(ending)
  }
  return entrances
    .map((entrance) => ({ ...entrance, behind: entrance.behind.filter(needsFinding) }))
    .sort((a, b) => b.behind.length - a.behind.length)
    .flatMap((entrance) =>
      [entrance.id, ...entrance.behind].filter(needsFinding).map((id) => ({
        code: 'unreachable-node',
        severity: 'warning',
        message:
          id === entrance.id
            ? whyLost(entrance)
            : `No player can reach "${id}", which lies behind "${entrance.id}".`,
        ...atNode(outline, nodes.get(id)!),
        cause: entrance.id,
      })),
    )
}

function whyLost({ id, linkedFrom, behind }: LostEntrance): string {
  const rest =
    behind.length > 0
      ? `, or the ${behind.length === 1 ? 'node' : count(behind.length, 'node')} behind it`
      : ''
  const reason =
    linkedFrom.length > 0
      ? `the way there from ${listOf(linkedFrom.map(quoted), MOST_NAMED)} is never taken`
      : 'nothing leads there from the rest of the story'
  return `No player can reach "${id}"${rest}: ${reason}.`
}

function neverOffered(
  outline: StoryOutline,
  { verdicts }: DialogueResult,
  unreachable: ReadonlySet<string>,
): Finding[] {
  // The choices of an ending, and of a node that is never reached, have a finding already.
  const played = outline.nodes.filter(({ id, ending }) => !unreachable.has(id) && ending === undefined)
  return played.flatMap((node) =>
    node.choices
      .filter(({ key }) => own(verdicts, key) === 'never-offered')
      .map((choice) => ({
        code: 'never-offered',
        severity: 'warning',
        message:
          `The choice "${cutShort((choice.text || choice.key).trim(), MOST_QUOTED)}" at "${node.id}" is never offered` +
          (choice.condition === undefined ? '.' : `: its condition (${choice.condition}) never holds there.`),
        ...placeOf(outline, { file: choice.file ?? node.file, line: choice.line ?? node.line }),
        node: node.id,
      })),
  )
}
