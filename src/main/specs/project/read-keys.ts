import * as z from 'zod/mini'
import type {
  PossibleValues,
  ProjectValue,
  StoryProject,
  Walkthrough,
} from '#shared/model/kinds/story/project'
import { givenOnly, recordOf } from '#shared/model/records'
import { formatInteger } from '#shared/model/words'
import type { Reader } from '../story/reader'
import type { DocumentPath } from '../text/document'
import { isMapping } from '../validation/scalars'
import { unknownKey } from '../validation/unknown-keys'
import * as schema from './schema'

/** The weights of a range's stretches have to fit in 32 bits. */
const WIDEST_RANGE = 1_000_000_000

/** What a project file says, before any name is looked up in the story. Throws all its errors at once. */
export function readKeys(reader: Reader): StoryProject {
  const { document } = reader
  const listAt = <Item>(key: string, read: (path: DocumentPath) => Item): Item[] | undefined =>
    reader.has([key]) ? reader.items([key]).map(read) : undefined
  const namesAt = (key: string): string[] | undefined => listAt(key, (path) => reader.name(path) ?? '')
  const byNameAt = <Item>(
    key: string,
    read: (path: DocumentPath) => Item,
  ): Record<string, Item> | undefined =>
    reader.optional([key], z.looseObject({})) &&
    recordOf(document.keysOf([key]), (name) => [name, read([key, name])])

  hasOnly(reader, [], schema.project)
  const says = givenOnly({
    story: reader.name(['story'], schema.project.story),
    name: reader.text(['name'], schema.project.name),
    entries: namesAt('entries'),
    inputs: byNameAt('inputs', (path) => readValues(reader, path)),
    externals: byNameAt('externals', (path) => readValues(reader, path)),
    endings: namesAt('endings'),
    ignore: namesAt('ignore'),
    accept: listAt(
      'accept',
      (path) =>
        hasOnly(reader, path, schema.accepted) &&
        givenOnly({
          code: reader.required([...path, 'code'], schema.accepted.code),
          at: reader.text([...path, 'at'], schema.accepted.at),
          because: reader.text([...path, 'because'], schema.value),
        }),
    ),
    walkthroughs: byNameAt('walkthroughs', (path) => readWalkthrough(reader, path)),
    player: reader.optional(['player'], schema.project.player),
    beats: listAt(
      'beats',
      (path) =>
        hasOnly(reader, path, schema.beat) && {
          node: reader.name([...path, 'node']),
          act: reader.required([...path, 'act'], schema.beat.act),
          tension: reader.required([...path, 'tension'], schema.beat.tension),
        },
    ),
    checks: reader.optional(['checks'], schema.project.checks),
  })
  reader.throwIfAny()
  return says as StoryProject
}

/** Whether there is a mapping here. A key that does not belong is an error, since a slip would change what is measured. */
function hasOnly(reader: Reader, path: DocumentPath, fields: object): boolean {
  const { document } = reader
  if (!reader.required(path, z.looseObject({}))) return false
  const known = Object.keys(fields)
  for (const key of document.keysOf(path)) {
    if (!known.includes(key) && key !== '$schema')
      reader.refuseAt(unknownKey(document, [...path, key], known))
  }
  return true
}

function readValues(reader: Reader, path: DocumentPath): PossibleValues | undefined {
  const given = reader.document.valueAt(path)
  if (Array.isArray(given)) return reader.required<ProjectValue[]>(path, schema.valueList)
  if (!isMapping(given)) return [reader.required(path, schema.value)!]
  const range = reader.required(path, schema.range)
  if (range && range.from > range.to) {
    reader.refuse(path, {
      code: 'bad-value',
      message: `This range runs backwards, from ${range.from} to ${range.to}.`,
      hint: 'Put the smaller number in "from".',
    })
  } else if (range && range.to - range.from > WIDEST_RANGE) {
    reader.refuse(path, {
      code: 'bad-value',
      message: `A range may span at most ${formatInteger(WIDEST_RANGE)}.`,
    })
  }
  return range
}

function readWalkthrough(reader: Reader, path: DocumentPath): Walkthrough | undefined {
  if (!hasOnly(reader, path, schema.walkthrough)) return undefined
  const steps = reader.required([...path, 'choices'], schema.walkthrough.choices) ?? []
  const reaches = reader.text([...path, 'reaches'], schema.walkthrough.reaches)
  return {
    choices: steps.map((_, index) => reader.document.sourceOf([...path, 'choices', index]).text),
    ...(reaches !== undefined && { reaches }),
  }
}
