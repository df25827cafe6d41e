import { wholeFileSource } from '#shared/model/source-text'
import type { ImportedStorySpec } from '../../engine/story/imported'
import type { GameNeeds, StoryNames } from '../../engine/story/language/game-hooks'
import type { LoweredStory, StoryDescription } from '../../engine/story/language/lowered-story'
import { ProblemError } from '#shared/model/problem'
import { stemOf } from '../paths'
import { checksInComments } from '../story/check-comments'
import { checkYarn } from './check/check-yarn'
import { yarnNames } from './game-names'
import { lowerYarn } from './lower/lower-yarn'
import { Lowering } from './lower/lowering'
import { NodeMap } from './node-map'
import { buildOutline, findBeats } from './outline'
import { findRemarks } from './remarks'
import type { YarnSources } from './sources'
import { parseYarn } from './syntax/parse-yarn'

const MOST_STATES = 100_000
const COMMENT = /\/\/.*/g

export function yarnStorySpec({ texts, settings, name }: YarnSources): ImportedStorySpec {
  const nodes = parseYarn(texts)
  if (nodes.length === 0) {
    const hint = 'A node is a line "title: Start", a line "---", its text, and a line "===".'
    throw new ProblemError({
      code: 'empty-file',
      message: 'This Yarn story has no nodes.',
      hint,
      file: [...texts.keys()][0],
      line: 1,
    })
  }
  const yarn = checkYarn(nodes)
  const map = new NodeMap(yarn.titles, settings)
  const loweringFor = (needs?: GameNeeds): Lowering => new Lowering(yarn, map, settings, needs)
  // Lowering may yet find the story too large, and the writer is to hear of that as they type.
  const asWritten = loweringFor()
  const lowered = lower(asWritten)
  let names: StoryNames | undefined
  return {
    kind: 'imported-story',
    format: 'Yarn',
    name: name ?? stemOf(map.start.site.file),
    checks: [...texts].flatMap(([file, text]) => checksInComments(wholeFileSource(file, text), COMMENT)),
    endings: map.titles.map(({ name }) => ({ name })),
    beats: findBeats(map),
    defaults: { maxStates: MOST_STATES },
    names: () => (names ??= yarnNames(asWritten)),
    lower: (needs) => (needs ? lower(loweringFor(needs)) : lowered),
  }
}

function lower(lowering: Lowering): LoweredStory {
  const { program, hooks } = lowerYarn(lowering)
  return {
    program,
    hooks,
    library: lowering.library,
    describe: (played) => ({
      outline: buildOutline(lowering, program, played),
      choiceKeys: played.choices.map(({ choice }) => choice as string),
      linksAreComplete: !lowering.flow.hasOpenJumps,
      findings: findRemarks(lowering),
      coverage: coverageOf(lowering),
    }),
  }
}

function coverageOf({ yarn, map, needs }: Lowering): StoryDescription['coverage'] {
  const parts = map.titles
    .flatMap(({ nodes }) => nodes)
    .reduce((sum, node) => sum + map.statementsOf(node).length, 0)
  const open = [...yarn.functions].flatMap(([name, { calls }]) => (needs?.externals.has(name) ? [] : calls))
  return {
    unit: 'statement',
    parts,
    unmodelled: Math.min(parts, open.filter(({ use }) => use !== 'ignored').length),
  }
}
