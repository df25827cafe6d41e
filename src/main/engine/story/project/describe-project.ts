import type { Finding } from '#shared/model/finding'
import type { Located, OutlineBeat, OutlineChoice, OutlineNode } from '#shared/model/kinds/story/outline'
import { GAME_NODE, LEFT_OUT_ENDING } from '#shared/model/kinds/story/project'
import type { LoweredStory, PlayFacts, StoryDescription } from '../language/lowered-story'
import type { SourcePlace } from '../language/program'
import { exitAt, type WithEndings } from './endings'
import { entryKey } from './entries'
import type { WithoutIgnored } from './ignore'
import type { ProjectPlan } from './plan'

type Outline = StoryDescription['outline']
type Changes = Omit<WithEndings & WithoutIgnored, 'program'>

/** The format describes the story as if there were no project, and what the project changed is then put in. */
export function describeProject(
  story: LoweredStory,
  played: PlayFacts,
  plan: ProjectPlan,
  changes: Changes,
): StoryDescription {
  const own = story.describe(withoutGame(story, played, changes))
  const keys = own.choiceKeys.values()
  const choiceKeys = played.choices.map(
    ({ node, choice }) => (node === GAME_NODE ? choice : keys.next().value) as string,
  )
  let outline = withoutNodes(own.outline, plan.ignored, new Set(choiceKeys), changes.droppedChoices)
  if (plan.entries.length > 0) outline = withGame(outline, played, plan, changes.declared)
  outline = withAddedEndings(outline, played, changes)
  return {
    ...own,
    outline: { ...outline, ...(plan.says.beats && { beats: beatsOf(outline, plan) }) },
    choiceKeys,
    findings: own.findings.filter((finding) => !isAnswered(finding, plan)),
  }
}

function withoutGame({ program }: LoweredStory, played: PlayFacts, { added }: Changes): PlayFacts {
  const inStory = (ids: Iterable<string>): Set<string> => new Set([...ids].filter((id) => id !== GAME_NODE))
  const endings = new Map(
    [...played.endings].filter(([name]) => !added.has(name) && name !== LEFT_OUT_ENDING),
  )
  // The story has ended at these, even if the game always went on.
  program.code.forEach((instruction, address) => {
    const ending = exitAt(program.code, address)
    if (ending !== undefined && instruction.op === 'enter' && played.nodes.has(instruction.node))
      endings.set(ending, instruction.node)
  })
  return {
    ...played,
    nodes: inStory(played.nodes),
    endings,
    choices: played.choices
      .filter(({ node }) => node !== GAME_NODE)
      .map((choice) => ({ ...choice, targets: inStory(choice.targets) })),
    next: new Map(
      [...played.next].filter(([from]) => from !== GAME_NODE).map(([from, to]) => [from, inStory(to)]),
    ),
  }
}

function withoutNodes(
  outline: Outline,
  gone: ReadonlySet<string>,
  offered: ReadonlySet<string> = new Set(),
  dropped: readonly SourcePlace[] = [],
): Outline {
  const isLeft = (id: string): boolean => !gone.has(id)
  const isDropped = (
    node: OutlineNode,
    { key, targets, line, file = node.file ?? outline.file }: OutlineChoice,
  ): boolean =>
    !offered.has(key) &&
    !targets.every(isLeft) &&
    dropped.some((place) => place.line === line && place.file === file)
  const nodes = outline.nodes
    .filter(({ id }) => isLeft(id))
    .map(({ next, ...node }) => ({
      ...node,
      choices: node.choices
        .filter((choice) => !isDropped(node, choice))
        .map((choice) => ({ ...choice, targets: choice.targets.filter(isLeft) })),
      ...(next?.some(isLeft) && { next: next.filter(isLeft) }),
    }))
  const lost = new Set(outline.nodes.flatMap(({ id, ending = id }) => (isLeft(id) ? [] : [ending])))
  for (const { ending } of nodes) lost.delete(ending ?? '')
  return {
    ...outline,
    nodes,
    endings: outline.endings.filter(({ name }) => !lost.has(name)),
    beats: outline.beats.filter(({ id, node = id }) => isLeft(node)),
  }
}

function withGame(whole: Outline, played: PlayFacts, plan: ProjectPlan, final: ReadonlySet<string>): Outline {
  const outline = withoutNodes(whole, emptyOpeningOf(whole, played, plan))
  const names = new Set(outline.endings.map(({ name }) => name))
  const isEnding = (name: string): boolean => final.size === 0 || final.has(name)
  const nodes = outline.nodes.map((node): OutlineNode => {
    const { ending = node.id, ...rest } = node
    const goesBack = (names.has(ending) && !final.has(ending)) || played.next.get(node.id)?.has(GAME_NODE)
    return goesBack ? { ...(isEnding(ending) ? node : rest), next: [...(node.next ?? []), GAME_NODE] } : node
  })
  const game: OutlineNode = {
    id: GAME_NODE,
    text: 'The game starts the story.',
    file: plan.file,
    line: plan.lineOf(['entries']),
    choices: plan.entries.map((entry) => ({ key: entryKey(entry), text: entry, targets: [entry] })),
  }
  return {
    ...outline,
    start: GAME_NODE,
    nodes: [game, ...nodes],
    endings: outline.endings.filter(({ name }) => isEnding(name)),
  }
}

/** A story that a game starts elsewhere may have nothing at its top, and nobody would miss that. */
function emptyOpeningOf({ start, nodes }: Outline, played: PlayFacts, { entries }: ProjectPlan): Set<string> {
  const opening = nodes.find(({ id }) => id === start)
  if (!opening || opening.text !== undefined || opening.choices.length > 0) return new Set()
  const leadsThere = (node: OutlineNode): boolean =>
    [...(node.next ?? []), ...node.choices.flatMap(({ targets }) => targets)].includes(opening.id)
  if (played.nodes.has(opening.id) || entries.includes(opening.id) || nodes.some(leadsThere)) return new Set()
  const exits = nodes.filter(
    ({ id, scene, ending }) =>
      opening.next?.includes(id) && ending !== undefined && scene === opening.scene && !played.nodes.has(id),
  )
  return new Set([opening, ...exits].map(({ id }) => id))
}

function withAddedEndings(whole: Outline, played: PlayFacts, { added, overtaken }: Changes): Outline {
  const passed = whole.nodes.filter(({ id, ending }) => overtaken.has(ending ?? '') && !played.nodes.has(id))
  const outline = withoutNodes(whole, new Set(passed.map(({ id }) => id)))
  const locate = ({ file = outline.file, line }: Located): Located =>
    file === outline.file ? { line } : { file, line }
  const nodes = outline.nodes.map((node) =>
    added.has(node.id) ? { ...node, ending: node.id, choices: [] } : node,
  )
  const known = new Set(outline.endings.map(({ name }) => name))
  const endings = [...added]
    .filter(([name]) => !known.has(name))
    .map(([name, place]) => ({ name, ...locate(nodes.find(({ id }) => id === name) ?? place) }))
  const leftOut = played.endings.has(LEFT_OUT_ENDING) ? [{ name: LEFT_OUT_ENDING }] : []
  return { ...outline, nodes, endings: [...outline.endings, ...endings, ...leftOut] }
}

function beatsOf({ nodes }: Outline, plan: ProjectPlan): OutlineBeat[] {
  return plan.says.beats!.map(({ node: name, act, tension }, index) => {
    const node = nodes.find(({ id }) => id === name) ?? nodes.find(({ scene }) => scene === name)
    return {
      id: name,
      act,
      tension,
      ...(node?.scene !== undefined && { scene: node.scene }),
      ...(node && node.id !== name && { node: node.id }),
      file: plan.file,
      line: plan.lineOf(['beats', index]),
    }
  })
}

/** Whether the format remarks on something that the project has explained. */
function isAnswered({ code, node = '' }: Finding, plan: ProjectPlan): boolean {
  if (code === 'unlinked-passage' && plan.entries.includes(node)) return true
  return plan.ignored.has(node) || (code === 'ink-no-start' && plan.entries.length > 0)
}
