import * as z from 'zod/mini'
import { STORY_PLAYERS } from '#shared/model/kinds/story/project'
import { beat as storyBeat, name, story } from '../story/schema'
import { byName, described, integer } from '../validation/scalars'

export const value = z.union([z.number(), z.string(), z.boolean()])
export const range = z.strictObject({ from: integer, to: integer })
export const valueList = z.array(value).check(z.minLength(1))
const possibleValues = z.union([valueList, range, value])

export const accepted = {
  code: described('The code of the finding, such as stuck.', z.string()),
  at: described(
    'Its node, its cause or its file:line. * stands for any text. Default: anywhere.',
    z.optional(name),
  ),
  because: described('Why it is meant.', z.optional(z.string())),
}

export const walkthrough = {
  choices: described('The text of each choice, in order.', z.array(value)),
  reaches: described('The node or ending that the last choice leads to.', z.optional(name)),
}

export const beat = {
  node: described('The node that this beat stands for.', name),
  act: storyBeat.act,
  tension: storyBeat.tension,
}

export const project = {
  story: described(
    "The story's main file or folder, from this file's folder.",
    z.string().check(z.minLength(1)),
  ),
  name: described("Default: the story's title.", name),
  entries: described(
    'The nodes where the game starts the story, any number of times and in any order.',
    z.array(name),
  ),
  inputs: described(
    'The variables that the game sets, each with a list of values or { from, to }.',
    byName(possibleValues),
  ),
  externals: described(
    'The functions that the game supplies, each with what it may answer.',
    byName(possibleValues),
  ),
  endings: described('The nodes, or labelled places within them, that end a playthrough.', z.array(name)),
  ignore: described(
    'Nodes to leave out, with the choices that lead to them. * stands for any text.',
    z.array(name),
  ),
  accept: described('Findings that are meant. Each becomes a note.', z.array(z.strictObject(accepted))),
  walkthroughs: described('By name, routes that must stay playable.', byName(z.strictObject(walkthrough))),
  player: described(
    'Who the odds are for: even picks at random, and explorer prefers new choices.',
    z.enum(STORY_PLAYERS),
  ),
  beats: described('The plan of the story, in order, for its rhythm.', z.array(z.strictObject(beat))),
  checks: story.checks,
}

export const projectSchema = z.extend(z.partial(z.strictObject(project)), { story: project.story })
