import type { OutlineEnding } from '#shared/model/kinds/story/outline'
import type { Dialogue, StoryChoice, StoryEffect, StoryNode } from '../../engine/story/spec'
import type { DocumentPath } from '../text/document'
import { quote } from '../text/written-scalars'
import { integer, isMapping } from '../validation/scalars'
import { readCondition, readValue } from './read-condition'
import { Names, type Reader } from './reader'
import { namesAt, StoryVariables } from './variables'
import * as schema from './schema'

interface Scope {
  reader: Reader
  nodes: Names
  endings: Names
  variables: StoryVariables
}

/** The result has a meaning only if `reader` has met no problem. */
export function readDialogue(reader: Reader): Dialogue {
  const scope = {
    reader,
    nodes: new Names(reader, 'node'),
    endings: new Names(reader, 'ending'),
    variables: new StoryVariables(reader),
  }
  const endings = reader.items(['endings']).map((path, index): OutlineEnding => {
    const isBare = !isMapping(reader.document.valueAt(path))
    return {
      name: scope.endings.declare(isBare ? path : [...path, 'name'], index) ?? '',
      line: reader.lineOf(path),
    }
  })
  const paths = reader.items(['dialogue']).filter((path) => reader.isEntry(path, schema.node))
  const ids = paths.map((path, index) => scope.nodes.declare([...path, 'id'], index) ?? '')
  const hasStart = paths.length > 0 && reader.has(['meta', 'start'])
  return {
    start: (hasStart ? scope.nodes.lookUp(['meta', 'start']) : undefined) ?? 0,
    nodes: paths.map((path, index) => readNode(scope, path, ids[index]!)),
    endings,
    variables: scope.variables.all,
  }
}

function readNode(scope: Scope, path: DocumentPath, id: string): StoryNode {
  const { reader } = scope
  const scene = reader.text([...path, 'scene'], schema.node.scene)
  const text = reader.text([...path, 'text'], schema.node.text)
  const ending = reader.has([...path, 'ending']) ? scope.endings.lookUp([...path, 'ending']) : undefined
  const choices = reader
    .items([...path, 'choices'])
    .filter((choice) => reader.isEntry(choice, schema.choice))
    .map((choice) => readChoice(scope, choice))
  if (ending !== undefined && choices.length > 0) {
    reader.warn(
      [...path, 'choices'],
      'choices-after-ending',
      `Play stops at the ending ${quote(id)}, before its choices.`,
    )
  }
  return {
    id,
    ...(scene !== undefined && { scene }),
    ...(text !== undefined && { text }),
    ...(ending !== undefined && { ending }),
    choices,
    line: reader.lineOf(path),
  }
}

function readChoice(scope: Scope, path: DocumentPath): StoryChoice {
  const { reader } = scope
  const text = reader.text([...path, 'text'], schema.choice.text)
  const written = reader.document.valueAt([...path, 'when']) ?? []
  const isAlways = Array.isArray(written) && written.length === 0
  const when = isAlways ? undefined : readCondition(reader, scope.variables, [...path, 'when'])
  return {
    ...(text !== undefined && { text }),
    target: scope.nodes.lookUp([...path, 'goto']) ?? 0,
    ...(when && { when }),
    effects: reader.hasEntry([...path, 'effects'], schema.effects)
      ? readEffects(scope, [...path, 'effects'])
      : [],
    line: reader.lineOf(path),
  }
}

function readEffects({ reader, variables }: Scope, effects: DocumentPath): StoryEffect[] {
  const { document } = reader
  const isList = (key: string): boolean => Array.isArray(document.valueAt([...effects, key]))
  const names = (key: 'grant' | 'revoke'): ReturnType<typeof namesAt> => namesAt(reader, [...effects, key])
  const keys = (key: 'set' | 'add' | 'grant'): ReturnType<typeof namesAt> =>
    reader.hasEntry([...effects, key], {}) ? namesAt(reader, [...effects, key]) : []
  return [
    ...keys('set').map(({ name, path }): StoryEffect => {
      return {
        op: 'set',
        variable: variables.indexOf('flag', name, path),
        value: readValue(reader, path, 'flag') ?? 0,
      }
    }),
    ...keys('add').map(({ name, path }): StoryEffect => {
      return {
        op: 'add',
        variable: variables.indexOf('var', name, path),
        value: reader.required(path, integer) ?? 0,
      }
    }),
    ...(isList('grant') ? names : keys)('grant').map(({ name, path }): StoryEffect => {
      const value = isList('grant') ? 1 : (readValue(reader, path, 'item') ?? 0)
      return { op: 'set', variable: variables.indexOf('item', name, path), value }
    }),
    ...names('revoke').map(({ name, path }): StoryEffect => {
      return { op: 'set', variable: variables.indexOf('item', name, path), value: 0 }
    }),
  ]
}
