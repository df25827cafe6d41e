import type { OutlineVariable } from '#shared/model/kinds/story/outline'
import { suggestName } from '#shared/model/nearest-name'
import type { DocumentPath } from '../text/document'
import { quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { Names, type Reader } from './reader'
import * as schema from './schema'

export type VariableKind = OutlineVariable['kind']

const KINDS = ['var', 'flag', 'item'] as const

/** The variables under `state`, and then those that the dialogue uses without declaring them. */
export class StoryVariables {
  readonly all: OutlineVariable[] = []
  private readonly indexes = {
    var: new Map<string, number>(),
    flag: new Map<string, number>(),
    item: new Map<string, number>(),
  }
  private readonly starts: Map<string, number>
  private readonly declared: number

  constructor(private readonly reader: Reader) {
    this.starts = readStarts(reader)
    for (const kind of reader.hasEntry(['state'], schema.state) ? KINDS : []) {
      for (const { name, path } of namesAt(reader, ['state', `${kind}s`])) {
        const { initial } = this.all[this.indexes[kind].get(name) ?? this.add(kind, name)]!
        const given = typeof path.at(-1) === 'string' ? reader.document.valueAt(path) : undefined
        if ((typeof given === 'number' || typeof given === 'boolean') && Number(given) !== initial) {
          const message = `${quote(name)} starts at ${initial}: the value given here is ignored.`
          reader.warn(path, 'ignored-start', message, () =>
            kind === 'var' ? 'A var starts at the affinity.init of the character with its id.' : undefined,
          )
        }
      }
    }
    this.declared = this.all.length
  }

  /** `path` is where it is used. */
  indexOf(kind: VariableKind, name: string, path: DocumentPath): number {
    const known = this.indexes[kind].get(name)
    if (known !== undefined) return known
    this.reader.warn(
      path,
      'undeclared-name',
      `The ${kind} ${quote(name)} is not declared under state.${kind}s.`,
      () => {
        const declared = this.all.slice(0, this.declared)
        const namesake = declared.find((variable) => variable.name === name)
        if (namesake) return `It is declared under state.${namesake.kind}s, which is a different variable.`
        return suggestName(
          name,
          declared.filter((variable) => variable.kind === kind).map((variable) => variable.name),
        )
      },
    )
    return this.add(kind, name)
  }

  private add(kind: VariableKind, name: string): number {
    const index =
      this.all.push({ name, kind, initial: kind === 'var' ? (this.starts.get(name) ?? 0) : 0 }) - 1
    this.indexes[kind].set(name, index)
    return index
  }
}

/** The items of a list or the keys of a mapping, either of which may be absent. */
export function namesAt(reader: Reader, path: DocumentPath): { name: string; path: DocumentPath }[] {
  const { document } = reader
  if (isMapping(document.valueAt(path)))
    return document.keysOf(path).map((name) => ({ name, path: [...path, name] }))
  return reader.items(path).flatMap((item) => {
    const name = reader.name(item)
    return name === undefined ? [] : { name, path: item }
  })
}

function readStarts(reader: Reader): Map<string, number> {
  const starts = new Map<string, number>()
  const ids = new Names(reader, 'character')
  reader.items(['characters']).forEach((path, index) => {
    if (!reader.isEntry(path, schema.character)) return
    const id = ids.declare([...path, 'id'], index)
    if (!reader.hasEntry([...path, 'affinity'], schema.affinity)) return
    const initPath = [...path, 'affinity', 'init']
    // Left empty, it is a number that went missing, not a 0.
    if (reader.document.valueAt(initPath) === undefined) return
    const init = reader.required(initPath, schema.affinity.init)
    if (id !== undefined && init !== undefined) starts.set(id, init)
  })
  return starts
}
