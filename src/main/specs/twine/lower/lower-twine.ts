import type { Finding } from '#shared/model/finding'
import type { LoweredStory } from '../../../engine/story/language/lowered-story'
import type { TwineProgram } from '../tree/language'
import { brokenLinkMessage, type Notes } from '../tree/notes'
import { PassageMap } from '../tree/passage-map'
import { Roles } from '../tree/roles'
import { noteOrphans, noteStoryChecks } from '../tree/story-checks'
import { show } from '../tree/values'
import { MarkupBuilder } from './built-markup'
import { Code } from './code'
import { Expressions } from './expressions'
import { libraryWith } from './library'
import { Outliner } from './outliner'
import { Routes } from './routes'
import { Statements } from './statements'
import { Steering } from './steering'
import { Variables } from './variables'

/** `file` is the story's main file, `read` are the notes from reading it, and `texts` is the markup that play has built. */
export function lowerTwine(
  program: TwineProgram,
  file: string,
  read: Notes,
  texts: readonly string[] = [],
): LoweredStory {
  const builder = new MarkupBuilder(program)
  const map = new PassageMap(program, builder.parseAll(texts))
  const roles = new Roles(map)
  const routes = new Routes(map)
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
  pages.start()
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
    withTexts: program.parseMarkup && ((all) => lowerTwine(program, file, read, all)),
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
