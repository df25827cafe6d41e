import type { Finding } from '#shared/model/finding'
import type { OutlineBeat } from '#shared/model/kinds/story/outline'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { suggestName } from '#shared/model/nearest-name'
import { givenOnly } from '#shared/model/records'
import type { StoryNode, StorySpec } from '../../engine/story/spec'
import { stemOf } from '../paths'
import type { SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { readDialogue } from './read-dialogue'
import { Names, Reader } from './reader'
import * as schema from './schema'

export function isStoryDocument(document: SpecDocument): boolean {
  return ['dialogue', 'beats'].some((key) => document.valueAt([key]) !== undefined)
}

/** Throws all the errors of a story at once. */
export function readStorySpec(document: SpecDocument): { spec: StorySpec; notes: Finding[] } {
  const reader = new Reader(document)
  reader.isEntry([], schema.story)
  reader.hasEntry(['meta'], schema.meta)
  const title = reader.text(['meta', 'title'], schema.meta.title) ?? reader.text(['name'], schema.story.name)
  const description =
    reader.text(['description'], schema.story.description) ??
    reader.text(['meta', 'description'], schema.meta.description)
  const dialogue = readDialogue(reader)
  const spec: StorySpec = {
    kind: 'story',
    name: title?.trim() || stemOf(document.file),
    ...(description !== undefined && { description: description.trim() }),
    file: document.file,
    checks: (reader.optional(['checks'], schema.story.checks) ?? []).map((_, at) =>
      document.sourceOf(['checks', at]),
    ),
    choices: readSettings(reader),
    beats: readBeats(reader, dialogue.nodes),
    ...dialogue,
  }
  reader.throwIfAny()
  if (spec.nodes.length === 0 && spec.beats.length === 0) {
    reader.refuse([], {
      code: 'empty-story',
      message: 'The story has no nodes and no beats.',
      hint: 'Add nodes under "dialogue", or beats under "beats".',
    })
    reader.throwIfAny()
  }
  return { spec, notes: reader.notes }
}

function readSettings(reader: Reader): Partial<StorySettings> {
  reader.hasEntry(['sample'], schema.sample)
  reader.hasEntry(['limits'], schema.limits)
  return givenOnly({
    samples: reader.optional(['sample', 'count'], schema.sample.count),
    sampleSeed: reader.optional(['sample', 'seed'], schema.sample.seed),
    maxWidth: reader.optional(['limits', 'maxWidth'], schema.limits.maxWidth),
    maxSteps: reader.optional(['limits', 'maxSteps'], schema.limits.maxSteps),
  })
}

function readBeats(reader: Reader, nodes: readonly StoryNode[]): OutlineBeat[] {
  const ids = new Names(reader, 'beat')
  const scenes = new Set(nodes.flatMap(({ scene }) => scene ?? []))
  const paths = reader.items(['beats']).filter((path) => reader.isEntry(path, schema.beat))
  return paths.map((path, index) => {
    const scene = reader.text([...path, 'scene'], schema.beat.scene)
    const text = reader.text([...path, 'text'], schema.beat.text)
    if (scene !== undefined && scenes.size > 0 && !scenes.has(scene)) {
      const message = `No node is in the scene ${quote(scene)}.`
      reader.warn([...path, 'scene'], 'unknown-scene', message, () => suggestName(scene, scenes))
    }
    return {
      id:
        (reader.has([...path, 'id']) ? ids.declare([...path, 'id'], index) : undefined) ??
        `beat ${index + 1}`,
      act: reader.required([...path, 'act'], schema.beat.act) ?? 0,
      tension: reader.required([...path, 'tension'], schema.beat.tension) ?? 0,
      ...(scene !== undefined && { scene }),
      ...(text !== undefined && { text }),
      line: reader.lineOf(path),
    }
  })
}
