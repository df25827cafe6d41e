import * as z from 'zod/mini'
import { TENSION_RANGE } from '#shared/model/kinds/story/beat-tags'
import { LARGEST_STORY_SETTINGS } from '#shared/model/kinds/story/settings'
import { boolean, byName, described, integer, integerFrom } from '../validation/scalars'

/** A name may look like a number. It is then read as it is written. */
export const name = z.union([z.string().check(z.minLength(1)), z.number()])
const prose = z.union([z.string(), z.number(), z.boolean()])

/** True and false are 1 and 0. */
export const itemValue = z.union([integer, boolean])
export const flagValue = z.union([integer, boolean, z.string()])

const names = z.union([z.array(name), byName(z.unknown())])

export const meta = {
  title: described("The story's title. Default: the file's name.", prose),
  description: described('What the story is about, in a sentence or two.', z.string()),
  start: described('The id of the first node. Default: the first in the dialogue.', name),
}

export const affinity = { init: described("Where the var with this character's id starts.", integer) }

export const character = {
  id: described('The name of the var that this character gives a starting value.', name),
  affinity: entry(affinity),
}

export const state = {
  vars: described('The names of numbers from 0 to 100, which "add" changes and "aff" tests.', names),
  flags: described('The names of values that "set" changes and "flag" tests. They start at 0.', names),
  items: described(
    'The names of things that "grant" and "revoke" change and "item" tests. They start at 0.',
    names,
  ),
}

const ending = { name: described('What the "ending" of a node refers to.', name) }

export const beat = {
  id: described('A name that no other beat has.', name),
  act: described(
    'A number, or a name such as Prologue.',
    z.union([integer, z.string().check(z.minLength(1))]),
  ),
  tension: described('From 1, calm, to 5, the climax.', integerFrom(TENSION_RANGE.least, TENSION_RANGE.most)),
  scene: described('The scene of the dialogue that this beat stands for.', name),
  text: described('What happens.', prose),
}

export const effects = {
  set: described('Gives flags a value.', byName(flagValue)),
  add: described('Adds to vars, which stay within 0 to 100.', byName(integer)),
  grant: described(
    'Sets items to the value given, or a list of items to 1.',
    z.union([byName(itemValue), z.array(name)]),
  ),
  revoke: described('Sets items to 0.', names),
}

export const choice = {
  text: described('What the player picks.', prose),
  goto: described('The id of the node that it leads to.', name),
  when: described(
    'When it is offered: [flag, NAME, VALUE], [item, NAME, VALUE], [aff, NAME, ">=", 50], [and, …], [or, …] or [not, …].',
    z.array(z.unknown()),
  ),
  effects: described('What it changes, in the order set, add, grant, revoke.', entry(effects)),
}

export const node = {
  id: described('A name that no other node has.', name),
  scene: described('The scene that it belongs to.', name),
  text: described('What the player reads.', prose),
  ending: described('Play stops here, with the ending of this name.', name),
  choices: described('What the player may do next.', z.array(entry(choice, 'goto'))),
}

export const limits = {
  maxWidth: described(
    'A node with more choices is an error. Default: 5.',
    integerFrom(1, LARGEST_STORY_SETTINGS.maxWidth),
  ),
  maxSteps: described(
    'A playthrough that is offered more choices than this is unfinished. Default: 200.',
    integerFrom(1, LARGEST_STORY_SETTINGS.maxSteps),
  ),
}

export const sample = {
  count: described(
    'How many playthroughs to sample. Default: 20000.',
    integerFrom(1, LARGEST_STORY_SETTINGS.samples),
  ),
  seed: described("The sample's seed. Default: 20261016.", integerFrom(1, LARGEST_STORY_SETTINGS.sampleSeed)),
}

export const story = {
  name: meta.title,
  description: meta.description,
  meta: entry(meta),
  characters: described('Starting values for vars.', z.array(entry(character, 'id'))),
  state: described("The story's variables.", entry(state)),
  endings: described('The ways in which the story can end.', z.array(z.union([entry(ending, 'name'), name]))),
  beats: described(
    'The plan of the story, in order, for its rhythm.',
    z.array(entry(beat, 'act', 'tension')),
  ),
  dialogue: described('The nodes that a player moves between.', z.array(entry(node, 'id'))),
  limits: entry(limits),
  sample: entry(sample),
  checks: described(
    'Design goals. A miss is an error.',
    z.array(z.string('Put a check in quotes if it holds a colon.')),
  ),
}

/** The whole format. The reader checks each key by itself, so that an error in one hides none in another. */
export const storySchema = entry(story)

/** A mapping that may carry keys of the writer's own. */
function entry(fields: Record<string, z.ZodMiniType>, ...required: string[]): z.ZodMiniType {
  return z.looseObject(
    Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, required.includes(key) ? field : z.optional(field)]),
    ),
  )
}
