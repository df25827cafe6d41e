import type { Finding } from '#shared/model/finding'
import { ProblemError, type Place } from '#shared/model/problem'
import type { ImportedStorySpec } from '../../engine/story/imported'
import { asImported } from '../../engine/story/native/as-imported'
import { acceptFindings } from '../../engine/story/project/accept'
import { applyProject } from '../../engine/story/project/apply-project'
import type { ProjectPlan } from '../../engine/story/project/plan'
import { pathBeside } from '../paths'
import type { Spec } from '../read-spec'
import { Reader } from '../story/reader'
import type { SpecDocument } from '../text/document'
import { LookUp } from './look-up'
import { readKeys } from './read-keys'

/** Reads any spec but a project. `namedAt` is where the project asks for it. */
type ReadStory = (path: string, namedAt: Place) => Promise<{ spec: Spec; notes: Finding[]; entry: string }>

/** A project is read as the story that it names, changed to play as its game would play it. */
export async function readProject(
  document: SpecDocument,
  readStory: ReadStory,
): Promise<{ spec: ImportedStorySpec; notes: Finding[] }> {
  const reader = new Reader(document)
  const says = readKeys(reader)
  const namedAt = document.placeOf(['story'])
  const { spec, notes, entry } = await readStory(pathBeside(document.file, says.story), namedAt)
  const story = spec.kind === 'story' && spec.nodes.length > 0 ? asImported(spec) : spec
  if (story.kind !== 'imported-story') throw notAStory(says.story, namedAt)
  const lookedUp = new LookUp(reader, says, story).all()
  reader.throwIfAny()

  const checks = [
    ...story.checks,
    ...(says.checks ?? []).map((_, index) => document.sourceOf(['checks', index])),
  ]
  const words = new Set(checks.flatMap(({ text }) => text.match(/[\p{L}\p{N}_]+/gu) ?? []))
  const accepted = acceptFindings(notes, says.accept ?? [], story.names())
  const plan: ProjectPlan = {
    ...lookedUp,
    file: document.file,
    entry,
    says,
    watched: new Set([...lookedUp.inputs.keys()].filter((name) => words.has(name.replace(/^\$/, '')))),
    acceptedAlready: accepted.matched,
    lineOf: (path) => reader.lineOf(path),
  }
  return {
    spec: {
      ...story,
      name: says.name ?? story.name,
      checks,
      endings: [
        ...story.endings,
        ...plan.endings.filter(({ name }) => !story.endings.some((own) => own.name === name)),
      ],
      beats: says.beats ?? story.beats,
      player: says.player,
      project: plan,
      lower: (needs) => (needs ? story.lower(needs) : applyProject(story.lower(plan), plan)),
    },
    notes: [...accepted.findings, ...reader.notes],
  }
}

export function notAStory(path: string, namedAt: Place): ProblemError {
  return new ProblemError({
    code: 'not-a-story',
    message: `"${path}" is not a story that can be played.`,
    hint: "Name the story's main file, or its folder of Twee or Yarn files.",
    ...namedAt,
  })
}
