import type { StoryOutline } from '#shared/model/kinds/story/outline'
import { type ProjectGuesses, type ProjectValue, type ValueGuess } from '#shared/model/kinds/story/project'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { ImportedStorySpec } from '../imported'
import type { NamedExternal, NamedNode } from '../language/game-hooks'
import { StoryMap } from './story-map'
import { Uses, type Use } from './uses'

const FOR_TESTING = /^(debug\w*|tests?|testing|cheats?|placeholder)$/

/** By a word of its name, as in `debug_menu` and `isTesting`. */
function isForTesting(name: string): boolean {
  return name.split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u).some((word) => FOR_TESTING.test(word.toLowerCase()))
}

/** What a game seems to do for a story, beyond what any project in force says. `visited` has the nodes that play came to. */
export function guessProject(
  spec: ImportedStorySpec,
  story: AnalysedProgram,
  outline: StoryOutline,
  visited: ReadonlySet<string>,
): ProjectGuesses | undefined {
  const names = spec.names()
  const map = new StoryMap(outline, names, story, visited)
  const ignore = map.unlinked
    .filter(({ id }) => isForTesting(id))
    .map((node) => map.guess(node, 'Its name suggests an aid to testing.'))
  const unlinked = map.unlinked.filter(({ id }) => !isForTesting(id))
  const inputs: ValueGuess[] = []
  const followed = new Set<NamedNode>()

  const uses = new Uses(story)
  story.program.variables.forEach(({ name }, variable) => {
    const named = names.variables.find((each) => each.name === name)
    if (!named || uses.changed.has(variable) || isForTesting(named.name)) return
    // One that is only copied into the writer's other variables is a constant.
    const all = uses.of(variable, (copy) => story.program.variables[copy]!.name === undefined)
    const sites = all.filter(({ kind }) => kind === 'followed')
    if (named.leadsTo !== undefined && sites[0]) {
      // Events that come back to the divert are a round of them. If none does, any may be meant.
      const round = unlinked.filter((node) => sites.some(({ place }) => map.leadsTo(node.id, place.node)))
      const targets = round.length > 0 ? round : unlinked
      if (targets.length === 0) return
      const reason = 'The story goes where it says, but never sets it.'
      inputs.push({
        name: named.name,
        values: targets.map(({ id }) => id),
        reason,
        ...map.locate(sites[0].place),
      })
      if (sites.some(({ place }) => map.leadsTo(outline.start!, place.node)))
        for (const node of targets) followed.add(node)
      const standIn = names.nodes.find(({ id }) => id === named.leadsTo)
      if (standIn) ignore.push(map.guess(standIn, `It only stands in until the game sets ${named.name}.`))
      return
    }
    const test = all.find(({ kind }) => kind === 'tested' || kind === 'compared') ?? (named.items && all[0])
    if (!test) return
    const { initial } = story.program.variables[variable]!
    const values =
      named.items ??
      valuesToTry(all, initial.kind === 'value' && isPlain(initial.value) ? initial.value : undefined)
    if (values.length > 1)
      inputs.push({
        name: named.name,
        values,
        reason: 'The story tests it, but never sets it.',
        ...map.locate(test.place),
      })
  })

  const entries = unlinked
    .filter((node) => !followed.has(node))
    .map((node) => map.guess(node, 'Nothing in the story leads there.'))
  if (entries.length > 0 && map.start)
    entries.unshift(map.guess(map.start, 'The story starts there by itself.'))
  const externals = guessExternals(spec, map)
  return entries.length + inputs.length + externals.length > 0
    ? { entries, inputs, externals, ignore }
    : undefined
}

/** The externals whose answers make a difference, though the story has at most one of its own. */
export function unansweredExternals(spec: ImportedStorySpec): NamedExternal[] {
  return spec
    .names()
    .externals.filter(
      ({ name, isUsed, fallback }) => isUsed && fallback !== 'computed' && !spec.project?.externals.has(name),
    )
}

function guessExternals(spec: ImportedStorySpec, map: StoryMap): ValueGuess[] {
  const open = unansweredExternals(spec)
  if (open.length === 0) return []
  // Lowered as if the game answered them, the story shows what it does with each answer.
  const externals = new Map(open.map(({ name }) => [name, [0]]))
  const probe = spec.lower({ entries: [], places: [], inputs: new Map(), externals })
  const uses = new Uses(probe)
  return open.map(({ name, fallback, ...place }) => {
    const all = [...probe.hooks.answers!].flatMap(([variable, external]) =>
      external === name ? uses.of(variable) : [],
    )
    const values = valuesToTry(all, typeof fallback === 'object' ? fallback.always : undefined)
    const reason = `The story uses its answer, and ${fallback === 'none' ? 'it has no fallback' : 'its fallback always gives the same'}.`
    return {
      name,
      values: values.length > 1 ? values : [...new Set([...values, 0, 1])],
      reason,
      ...map.locate(place),
    }
  })
}

function isPlain(value: unknown): value is ProjectValue {
  return ['number', 'string', 'boolean'].includes(typeof value)
}

/** Values that take each test both ways. */
function valuesToTry(uses: readonly Use[], usual: ProjectValue | undefined): ProjectValue[] {
  const limits = uses.flatMap((use) =>
    use.kind === 'compared' && isPlain(use.value) ? [{ ...use, value: use.value }] : [],
  )
  const isTested = uses.some(({ kind }) => kind === 'tested')
  if (
    limits.every(({ value }) => typeof value === 'boolean') &&
    typeof usual !== 'string' &&
    (isTested || limits.length > 0)
  )
    return [false, true]
  const values = new Set(usual === undefined ? [] : [usual])
  for (const { value, isOrdered } of limits) {
    values.add(value)
    if (typeof value === 'number' && isOrdered) values.add(value - 1).add(value + 1)
  }
  const all = [...values]
  if (!all.every((value) => typeof value === 'number'))
    return all.length > 1 ? all : [...values.add(values.has('') ? 'other' : '')]
  const equals = new Set(limits.map(({ value }) => value))
  if (all.every((value) => equals.has(value))) all.push(equals.has(0) ? Math.max(...all) + 1 : 0)
  return all.sort((a, b) => a - b)
}
