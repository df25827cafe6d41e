import { groupsOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { Coverage } from '#shared/model/kinds/story/result'
import type { SourceText } from '#shared/model/source-text'
import type { ImportedStorySpec } from '../../engine/story/imported'
import type { StoryNames } from '../../engine/story/language/game-hooks'
import type { LoweredStory, PlayFacts, StoryDescription } from '../../engine/story/language/lowered-story'
import { analyseInk, type AnalysedInk } from './analysed-ink'
import type { ExternalUse } from './code/externals'
import { CHOICE_RETURN, isOperator, type CompiledInk } from './code/parts'
import { inkNames } from './game-names'
import { withGameNeeds } from './lower/game'
import { lowerInk } from './lower/lower-ink'
import { buildOutline, findBeats } from './outline/build-outline'
import { findTagGroups } from './outline/tags'

/** A state of a lowered story takes far more time and room than a native one. */
const MOST_STATES = 100_000

const STAND_INS: Record<ExternalUse, string> = {
  ignored: 'It is taken to do nothing.',
  printed: 'Where it is printed, it is taken to print nothing.',
  tested: 'Where it is tested, it is taken to be either true or false.',
  computed: 'Where its value is used, it is taken to give 0, and the figures hold only for that.',
}

/** The story is named by its `# title:` tag, or else by `fallbackName`. */
export function inkStorySpec(
  compiled: CompiledInk,
  fallbackName: string,
  checks: SourceText[] = [],
): ImportedStorySpec {
  const ink = analyseInk(compiled)
  const opening = findTagGroups(ink.program).filter(
    ({ address }) => ink.map.flowAt(address) === ink.map.flows[0],
  )
  const titles = opening.flatMap(({ tags }) =>
    tags.flatMap((tag) => /^title\s*[:：]\s*(.+)/i.exec(tag)?.[1] ?? []),
  )
  let names: StoryNames | undefined
  return {
    kind: 'imported-story',
    format: 'Ink',
    name: titles[0] ?? fallbackName,
    checks,
    endings: Array.from(ink.map.exits.values(), ({ ending }) => ({ name: ending })),
    beats: findBeats(ink),
    defaults: { maxStates: MOST_STATES },
    names: () => (names ??= inkNames(ink)),
    lower(needs) {
      const asPlayed = needs ? withGameNeeds(ink, needs) : ink
      const lowered = (saysLabels: boolean): LoweredStory => ({
        ...lowerInk(asPlayed, needs, { saysLabels }),
        describe: (played) => describe(asPlayed, played),
      })
      return { ...lowered(false), withLabels: () => lowered(true) }
    },
  }
}

function describe(ink: AnalysedInk, played: PlayFacts): StoryDescription {
  return {
    outline: buildOutline(ink, played.endings),
    choiceKeys: played.choices.map(({ choice }) => choice as string),
    linksAreComplete: true,
    findings: [...missingStart(ink), ...externalFindings(ink), ...seedFindings(ink)],
    coverage: coverageOf(ink),
  }
}

function externalFindings({ program, map, externals }: AnalysedInk): Finding[] {
  return groupsOf(externals, ([, { name }]) => name).flatMap((calls) => {
    const { name } = calls[0][1]
    const uses = [...new Set(calls.map(([, { use }]) => use))].filter((use) => use !== 'ignored')
    const standIns = uses.map((use) => STAND_INS[use]).join(' ') || STAND_INS.ignored
    return calls.map(([address]): Finding => ({
      code: 'ink-external',
      severity: uses.length > 0 ? 'warning' : 'info',
      message: `The EXTERNAL "${name}" has no fallback. ${standIns} Say what it may answer under "externals" in a project file, or write an Ink function of that name.`,
      cause: name,
      ...map.placeOf(program.code[address]!),
    }))
  })
}

function seedFindings({ program, map }: AnalysedInk): Finding[] {
  return program.code
    .filter((part) => isOperator(part, 'SEED_RANDOM'))
    .map((part) => ({
      code: 'ink-seeded',
      severity: 'info',
      message:
        'After SEED_RANDOM nothing is left to chance. The figures follow the numbers of inkjs; other Ink engines draw different ones.',
      cause: 'SEED_RANDOM',
      ...map.placeOf(part),
    }))
}

/** A game may jump to a knot by itself, but without a project Playgauge can only play from the top. */
function missingStart({ program, map }: AnalysedInk): Finding[] {
  const [opening, first] = map.flows
  const leadsOn = program.code.some(
    ({ address }) => map.flowAt(address) === opening && program.jumpsFrom(address).length > 0,
  )
  if (!first || leadsOn) return []
  const message = `Play starts at the top of the main file, and nothing there leads to a knot. Add a line such as "-> ${first.id}", or list the game's "entries" in a project file.`
  return [{ code: 'ink-no-start', severity: 'warning', message, ...map.placeOf(first.container) }]
}

function coverageOf({ program, externals }: AnalysedInk): Coverage {
  const statements = program.code.filter(
    (part) =>
      part.op === 'choice' ||
      (part.op === 'text' && part.text === '\n') ||
      (part.op === 'assign' && part.name !== CHOICE_RETURN) ||
      externals.has(part.address),
  )
  return { unit: 'statement', parts: statements.length, unmodelled: externals.size }
}
