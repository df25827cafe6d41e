import type { SpecFile } from '#shared/model/spec-file'

const LONGEST_NAME = 80

export function textFile(path: string, text: string): SpecFile {
  return { path, bytes: new TextEncoder().encode(text) }
}

export function jsonFile(path: string, value: unknown): SpecFile {
  return textFile(path, `${JSON.stringify(value, null, 1)}\n`)
}

/** Users' text as a file name that every system accepts, with no way into another folder. */
export function safeName(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['untitled']
  return Array.from(words.join('-')).slice(0, LONGEST_NAME).join('')
}

export function inFolder(folder: string, files: readonly SpecFile[]): SpecFile[] {
  return files.map(({ path, bytes }) => ({ path: `${folder}/${path}`, bytes }))
}
