import type { Finding } from '#shared/model/finding'
import type { GameNeeds, StoryNames } from '../../../engine/story/language/game-hooks'
import type { LoweredStory } from '../../../engine/story/language/lowered-story'
import { same } from '../../../engine/story/language/values'
import type { TwineProgram, TwineStatement } from '../tree/language'
import { brokenLinkMessage, type Notes } from '../tree/notes'
import { PassageMap } from '../tree/passage-map'
import { Roles } from '../tree/roles'
import { noteOrphans, noteStoryChecks } from '../tree/story-checks'
import { show } from '../tree/values'
import { MarkupBuilder } from './built-markup'
import { Code } from './code'
import { Expressions } from './expressions'
import { libraryWith } from './library'
import { partsOfChoice } from './links'
import { Outliner } from './outliner'
import { IncludeRoutes } from './routes'
import { TAG } from './scope'
import { Statements } from './statements'
import { Steering } from './steering'
import { Variables } from './variables'

/** What a project file may name in a Twine story. */
export function twineNames(program: TwineProgram): StoryNames {
  const map = new PassageMap(program)
  const { places } = new Roles(map)
  return {
    start: program.start,
    nodes: Array.from(program.passages.keys(), (id) => ({ id, within: [], canStart: places.has(id) })),
    places: [],
    variables: [...map.variables].filter((name) => name.startsWith('$')).map((name) => ({ name })),
    externals: [],
  }
}

/** Where links may lead is worked out from what variables are set to, so the start-up code is shown each value of the game's. */
function withInputsSet(program: TwineProgram, { inputs }: GameNeeds): TwineProgram {
  const { site } = program.passages.get(program.start)!
  const sets = [...inputs].flatMap(([name, possible]) =>
    ('from' in possible ? [possible.from] : possible).map((value): TwineStatement => ({
      kind: 'do',
      site,
      effect: { kind: 'assign', name, path: [], value: { kind: 'value', value } },
    })),
  )
  return { ...program, startup: [...program.startup, ...sets] }
}

/**
 * The second of two stages: from the tree to the story language. `file` is the story's main file, `read` are the
 * notes from reading it, and `texts` is the markup that play has built.
 */
export function lowerTwine(
  written: TwineProgram,
  file: string,
  read: Notes,
  needs?: GameNeeds,
  texts: readonly string[] = [],
): LoweredStory {
  const program = needs ? withInputsSet(written, needs) : written
  const builder = new MarkupBuilder(program)
  const map = new PassageMap(program, builder.parseAll(texts))
  const roles = new Roles(map)
  const routes = new IncludeRoutes(map)
  const code = new Code({ file })
  code.at(program.passages.get(program.start)!.site)
  const variables = new Variables(code, map)
  const expressions = new Expressions(code, variables, map)
  const { pages, links } = new Statements({
    map,
    roles,
    routes,
    steering: new Steering(map),
    code,
    variables,
    expressions,
  })
  const start = pages.start()
  const starts = (needs?.entries ?? []).map(
    (entry) => [entry, code.later(() => code.jump(pages.arrival(entry)))] as const,
  )
  // Even a passage that nothing leads to has its prose in the outline.
  for (const place of roles.places) pages.arrival(place)

  return {
    program: code.finish(),
    library: libraryWith({
      ...builder.functions(),
      isPassage: { apply: ([name]) => program.passages.has(show(name)) },
      brokenLink: {
        apply: ([from, name]) => brokenLinkMessage(show(from), show(name ?? ''), program.passages.keys()),
      },
    }),
    hooks: {
      start,
      entries: new Map(starts),
      roleOf: ({ tags }) => (tags.kind === 'value' && same(tags.value, [TAG.goto]) ? 'jump' : undefined),
      textOf(choice) {
        const { id, label } = partsOfChoice(choice)
        return label ?? links.byChoice.get(id)!.text
      },
    },
    withTexts: program.parseMarkup && ((all) => lowerTwine(written, file, read, needs, all)),
    describe(played) {
      const notes = read.copy()
      noteStoryChecks(map, roles, notes)
      if (!played.complete || played.doubts.has('hiddenRoutes') || played.doubts.has('playsOn'))
        noteOrphans(map, roles, notes)
      const findings = notes.list(roles.places)
      const inPlay = unmodelledLines([...findings, ...played.reports]) - unmodelledLines(findings)
      return {
        ...new Outliner(map, roles, routes, file).describe(played, links.byChoice),
        linksAreComplete: false,
        findings,
        coverage: {
          unit: 'instruction',
          parts: notes.parts,
          unmodelled: Math.min(notes.unmodelled + inPlay, notes.parts),
        },
      }
    },
  }
}

function unmodelledLines(findings: readonly Finding[]): number {
  return new Set(
    findings.filter(({ code }) => code === 'not-modelled').map(({ file, line }) => `${line} ${file}`),
  ).size
}
