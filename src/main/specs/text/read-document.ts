import { wholeFileSource } from '#shared/model/source-text'
import { isJson } from '../paths'
import type { DocumentPath, SpecDocument } from './document'
import type { Outline } from './outline'
import { outlineJson } from './outline-json'
import { outlineYaml } from './outline-yaml'
import { scalarSource } from './scalar-source'

/** Reads JSON (comments and trailing commas allowed) or else YAML, going by the file's extension. */
export function readDocument(file: string, text: string): SpecDocument {
  const source = wholeFileSource(file, text.replace(/^\uFEFF/, ''))
  const root = isJson(file) ? outlineJson(source) : outlineYaml(source)
  const offsetOfKey = (path: DocumentPath): number => {
    const { nearest } = follow(root, path)
    return nearest.keyStart ?? nearest.start
  }
  return {
    file,
    text: source.text,
    value: root.value,
    valueAt: (path) => follow(root, path).exact?.value,
    placeOf: (path) => source.placeAt(follow(root, path).nearest.start),
    placeOfKey: (path) => source.placeAt(offsetOfKey(path)),
    offsetOfKey,
    keysOf: (path) => [...(follow(root, path).exact?.fields?.keys() ?? [])],
    spanOf(path) {
      const { start, end = start } = follow(root, path).nearest
      return [start, end]
    },
    sourceOf(path) {
      const { exact, nearest } = follow(root, path)
      return scalarSource(source, exact ?? { value: undefined, start: nearest.start })
    },
  }
}

function follow(root: Outline, path: DocumentPath): { nearest: Outline; exact?: Outline } {
  let nearest = root
  for (const step of path) {
    const next = nearest.items?.[Number(step)] ?? nearest.fields?.get(String(step))
    if (!next) return { nearest }
    nearest = next
  }
  return { nearest, exact: nearest }
}
