import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Example } from '#shared/model/library'

/** The gallery has a list of its own, so that the first screen need not wait for every example to be read. */
export async function listExamples(directory: string): Promise<Example[]> {
  return JSON.parse(await readFile(join(directory, 'gallery.json'), 'utf8')) as Example[]
}
