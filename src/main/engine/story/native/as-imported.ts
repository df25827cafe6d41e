import { OWN_FORMAT } from '#shared/model/kinds/story/project'
import type { ImportedStorySpec } from '../imported'
import type { StorySpec } from '../spec'
import { lowerNative } from './lower'
import { outlineOf } from './outline'

/** A state of the machine takes more room than one of the packed search. */
const MOST_STATES = 200_000

/** A project changes a story's program, so under one even a story in our own format is played as an imported one. */
export function asImported(spec: StorySpec): ImportedStorySpec {
  const { name, checks, endings, beats, choices, nodes, variables } = spec
  return {
    kind: 'imported-story',
    format: OWN_FORMAT,
    name,
    checks,
    endings,
    beats,
    defaults: { maxStates: MOST_STATES, ...choices },
    names: () => ({
      start: nodes[spec.start]!.id,
      nodes: nodes.map(({ id }) => ({ id, within: [], canStart: true })),
      places: [],
      variables: variables.map((variable) => ({ name: variable.name })),
      externals: [],
      meaningOf: (given) => ({ value: typeof given === 'boolean' ? Number(given) : given }),
    }),
    lower(needs) {
      const { program, library, hooks } = lowerNative(spec, needs?.entries)
      const outline = outlineOf(spec)
      const texts = new Map(
        outline.nodes.flatMap((node) => node.choices.map(({ key, text }) => [key, text ?? key])),
      )
      return {
        program,
        library,
        hooks: { ...hooks, textOf: (choice) => texts.get(choice as string)! },
        describe: (played) => ({
          outline,
          choiceKeys: played.choices.map(({ choice }) => choice as string),
          linksAreComplete: true,
          findings: [],
          coverage: { unit: 'node', parts: nodes.length, unmodelled: 0 },
        }),
      }
    },
  }
}
