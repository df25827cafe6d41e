import type { Change, ChangedValue } from '#shared/model/compare/change'
import { quoted } from '#shared/model/kinds/story/notation'
import type { OutlineChoice, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import { givenOnly } from '#shared/model/records'
import { ChangeList, matchById, type Match } from '../../../compare/changes/change-list'
import { beatChanges } from './beat-changes'
import { proseOf } from './draft'
import { matchChoices } from './match-choices'
import { findRenames, type Named, type Renames } from './renames'
import { endingRenames, hasEnding, renaming, type NodeMatch, type Revision } from './revision'

/** Of two stories in Playgauge's own format, whose outlines hold all that the writer wrote and nothing else. */
export function outlineRevision(before: StoryOutline, after: StoryOutline): Revision {
  const renames = findRenames(namedNodes(before), namedNodes(after))
  const nodes = matchById(before.nodes, after.nodes, ({ id }) => renames.get(id) ?? id)
  const endings = new Map(
    [...endingRenames(nodes)].filter(([was, is]) => !hasEnding(after, was) && !hasEnding(before, is)),
  )

  const list = new ChangeList('story')
  if (renames.get(before.start ?? '') !== after.start)
    list.note('meta.start', 'the start', before.start, after.start)
  for (const { id, before: was, after: is } of matchById(
    before.endings,
    after.endings,
    ({ name }) => endings.get(name) ?? name,
  )) {
    if (was && is && was.name !== id)
      list.changes.push(renaming(`endings.${id}`, `the ending ${was.name}`, was.name, id))
    else list.note(`endings.${id}`, `the ending ${id}`, was?.name, is?.name)
  }
  const variables = matchById(before.variables, after.variables, ({ kind, name }) => `${kind}s.${name}`)
  for (const { id, before: was, after: is } of variables) {
    const { kind, name } = (is ?? was)!
    const subject =
      was && is ? `the starting value of ${name}` : `the ${kind === 'var' ? 'variable' : kind} ${name}`
    list.note(`state.${id}`, subject, was?.initial, is?.initial)
  }
  const inNodes = nodes.map((node) => nodeChanges(node, renames, endings))
  return {
    changes: [
      ...list.changes,
      ...nodes.flatMap((node, at) =>
        [...nodeRenaming(node), ...inNodes[at]!].map((change) => ({
          ...change,
          place: placeOf(node, change, before, after),
        })),
      ),
      ...beatChanges(before.beats, after.beats),
    ],
    nodes: nodes.map((node, at) => ({ ...node, edit: editOf(node, inNodes[at]!) })),
    endings,
  }
}

function placeOf(
  node: Match<OutlineNode>,
  change: Change,
  before: StoryOutline,
  after: StoryOutline,
): Change['place'] {
  const isCut = change.after === null && change.before !== null
  const [{ file }, { line }] = isCut || !node.after ? [before, node.before!] : [after, node.after]
  return { file, line }
}

function namedNodes({ nodes, start }: StoryOutline): Named[] {
  const named = nodes.map(({ id, text, ending, choices }) => ({
    name: id,
    kind: 'node',
    content: [text, ending, ...choices.flatMap((each) => [each.text, each.condition, each.effects])].join(
      ' ',
    ),
    mentions: choices.flatMap(({ targets }) => targets),
  }))
  // Being the start is a way of being led to.
  return [...named, { name: '', kind: 'story', content: '', mentions: start === undefined ? [] : [start] }]
}

function editOf({ before, after }: Match<OutlineNode>, changes: Change[]): NodeMatch['edit'] {
  if (!before || !after) return after ? 'added' : 'removed'
  return changes.length > 0 ? 'changed' : undefined
}

function nodeRenaming({ id, before, after }: Match<OutlineNode>): Change[] {
  return before && after && before.id !== id
    ? [renaming(`dialogue.${id}.id`, `the node ${before.id}`, before.id, id)]
    : []
}

function nodeChanges(
  { id, before, after }: Match<OutlineNode>,
  renames: Renames,
  endings: Renames,
): Change[] {
  const list = new ChangeList('story')
  const path = `dialogue.${id}`
  if (!before || !after) {
    list.note(path, `the node ${id}`, before && nodeValue(before), after && nodeValue(after))
    return list.changes
  }
  if (after.ending === undefined || endings.get(before.ending ?? '') !== after.ending)
    list.note(`${path}.ending`, `the ending at ${id}`, before.ending, after.ending)
  list.note(`${path}.scene`, `the scene of ${id}`, before.scene, after.scene, 'wording')
  list.noteText(`${path}.text`, `the text of ${id}`, proseOf(before.text), proseOf(after.text))

  const choices = matchChoices(before.choices, after.choices, renames)
  for (const choice of choices) noteChoice(list, id, choice, renames)
  const kept = choices.filter((choice) => choice.before && choice.after)
  const keysIn = (side: 'before' | 'after', all: OutlineChoice[]): string[] =>
    all.flatMap((choice) => kept.find((match) => match[side] === choice)?.before!.key ?? [])
  const subject = `the order of the choices at ${id}`
  list.note(`${path}.choices`, subject, keysIn('before', before.choices), keysIn('after', after.choices))
  return list.changes
}

function noteChoice(
  list: ChangeList,
  node: string,
  { id, before, after }: Match<OutlineChoice>,
  renames: Renames,
): void {
  const path = `dialogue.${id}`
  const label = proseOf((after ?? before)!.text)
  const name = label ? `${quoted(label)} at ${node}` : id
  if (!before || !after) {
    list.note(path, `the choice ${name}`, before && choiceValue(before), after && choiceValue(after))
    return
  }
  const [was, is] = [before.targets[0]!, after.targets[0]!]
  if (renames.get(was) !== is) list.note(`${path}.goto`, `the target of ${name}`, was, is)
  list.note(`${path}.when`, `the condition of ${name}`, before.condition, after.condition)
  list.note(`${path}.effects`, `the effect of ${name}`, setOf(before.effects), setOf(after.effects))
  list.noteText(`${path}.text`, `a choice at ${node}`, proseOf(before.text), proseOf(after.text))
}

function nodeValue({ text, ending, choices }: OutlineNode): ChangedValue {
  const outcome = ending === undefined ? { choices: choices.length } : { ending }
  return givenOnly({ text: proseOf(text), ...outcome }) as ChangedValue
}

function choiceValue({ text, targets, condition, effects }: OutlineChoice): ChangedValue {
  return givenOnly({
    text: proseOf(text),
    goto: targets[0],
    when: condition,
    effects: setOf(effects),
  })
}

/** Effects come from the keys of an object, whose order means nothing. */
function setOf(items: readonly string[] = []): string[] | undefined {
  return items.length > 0 ? [...items].sort() : undefined
}
