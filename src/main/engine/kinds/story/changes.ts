import type { Change, ChangedValue } from '#shared/model/compare/change'
import type { OutlineBeat, OutlineChoice, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import { givenOnly } from '#shared/model/records'
import { ChangeList, matchById, matchByName, type Match } from '../../compare/changes/change-list'

export function storyChanges(before: StoryOutline, after: StoryOutline): Change[] {
  const list = new ChangeList('story')
  list.note('meta.start', 'the start', before.start, after.start)
  for (const { id, before: was, after: is } of matchByName(before.endings, after.endings)) {
    list.note(`endings.${id}`, `the ending ${id}`, was?.name, is?.name)
  }
  const nodes = matchById(before.nodes, after.nodes, ({ id }) => id)
  const variables = matchById(before.variables, after.variables, ({ kind, name }) => `${kind}s.${name}`)
  for (const { id, before: was, after: is } of variables) {
    const { kind, name } = (is ?? was)!
    const subject =
      was && is ? `the starting value of ${name}` : `the ${kind === 'var' ? 'variable' : kind} ${name}`
    list.note(`state.${id}`, subject, was?.initial, is?.initial)
  }
  return [...list.changes, ...nodes.flatMap(nodeChanges), ...beatChanges(before.beats, after.beats)]
}

export function nodeChanges({ id, before, after }: Match<OutlineNode>): Change[] {
  const list = new ChangeList('story')
  const path = `dialogue.${id}`
  if (!before || !after) {
    list.note(path, `the node ${id}`, before && nodeValue(before), after && nodeValue(after))
    return list.changes
  }
  list.note(`${path}.ending`, `the ending at ${id}`, before.ending, after.ending)
  list.note(`${path}.next`, `the way on from ${id}`, setOf(before.next), setOf(after.next))
  list.note(`${path}.scene`, `the scene of ${id}`, before.scene, after.scene, 'wording')
  list.note(`${path}.text`, `the text of ${id}`, proseOf(before.text), proseOf(after.text), 'wording')

  const choices = matchChoices(before.choices, after.choices)
  for (const choice of choices) noteChoice(list, choice)
  const kept = choices.filter((choice) => choice.before && choice.after)
  const keysIn = (side: 'before' | 'after', all: OutlineChoice[]): string[] =>
    all.flatMap((choice) => kept.find((match) => match[side] === choice)?.before!.key ?? [])
  const subject = `the order of the choices at ${id}`
  list.note(`${path}.choices`, subject, keysIn('before', before.choices), keysIn('after', after.choices))
  return list.changes
}

/**
 * A choice's key is its position, which moves when another is put before it. So choices are matched by
 * all that they say, failing that by their text, then by where they lead, and only then by position.
 */
export function matchChoices(before: OutlineChoice[], after: OutlineChoice[]): Match<OutlineChoice>[] {
  const likenesses: ((choice: OutlineChoice) => string | undefined)[] = [
    (choice) => JSON.stringify(choiceValue(choice)),
    ({ text }) => proseOf(text),
    ({ targets }) => JSON.stringify(setOf(targets)),
    ({ key }) => key,
  ]
  const matches: Match<OutlineChoice>[] = after.map((choice) => ({ id: choice.key, after: choice }))
  const unmatched = new Set(before)
  for (const likeness of likenesses) {
    for (const match of matches.filter((each) => !each.before)) {
      const wanted = likeness(match.after!)
      match.before = [...unmatched].find((choice) => wanted !== undefined && likeness(choice) === wanted)
      if (match.before) unmatched.delete(match.before)
    }
  }
  return [...matches, ...[...unmatched].map((choice) => ({ id: choice.key, before: choice }))]
}

function noteChoice(list: ChangeList, { id, before, after }: Match<OutlineChoice>): void {
  const path = `dialogue.${id}`
  if (!before || !after) {
    list.note(path, `the choice ${id}`, before && choiceValue(before), after && choiceValue(after))
    return
  }
  list.note(`${path}.goto`, `the target of ${id}`, targetOf(before), targetOf(after))
  list.note(`${path}.when`, `the condition of ${id}`, before.condition, after.condition)
  list.note(`${path}.effects`, `the effect of ${id}`, setOf(before.effects), setOf(after.effects))
  list.note(`${path}.text`, `the text of ${id}`, proseOf(before.text), proseOf(after.text), 'wording')
}

function beatChanges(before: OutlineBeat[], after: OutlineBeat[]): Change[] {
  const list = new ChangeList('story')
  const valueOf = ({ act, tension }: OutlineBeat): ChangedValue => ({ act, tension })
  const idOf = ({ id }: OutlineBeat): string => id
  for (const { id, before: was, after: is } of matchById(before, after, idOf)) {
    const path = `beats.${id}`
    if (!was || !is) {
      list.note(path, `the beat ${id}`, was && valueOf(was), is && valueOf(is))
      continue
    }
    list.note(`${path}.act`, `the act of ${id}`, was.act, is.act)
    list.note(`${path}.tension`, `the tension of ${id}`, was.tension, is.tension)
    list.note(`${path}.scene`, `the scene of the beat ${id}`, was.scene, is.scene, 'wording')
    list.note(`${path}.text`, `the text of the beat ${id}`, proseOf(was.text), proseOf(is.text), 'wording')
  }
  list.noteOrder('beats', 'the order of the beats', before.map(idOf), after.map(idOf))
  return list.changes
}

function nodeValue({ text, ending, choices }: OutlineNode): ChangedValue {
  const outcome = ending === undefined ? { choices: choices.length } : { ending }
  return givenOnly({ text: proseOf(text), ...outcome }) as ChangedValue
}

function choiceValue(choice: OutlineChoice): ChangedValue {
  const { text, condition, effects } = choice
  const fields = { text: proseOf(text), goto: targetOf(choice), when: condition, effects: setOf(effects) }
  return givenOnly(fields)
}

function targetOf({ targets }: OutlineChoice): ChangedValue | undefined {
  return targets.length === 1 ? targets[0] : setOf(targets)
}

/** Effects come from the keys of an object, whose order means nothing. */
function setOf(items: readonly string[] = []): string[] | undefined {
  return items.length > 0 ? [...items].sort() : undefined
}

/** Wrapping a paragraph differently is no change. */
function proseOf(text = ''): string | undefined {
  return text.replace(/\s+/g, ' ').trim() || undefined
}
