import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Example, ExamplePicture } from '#shared/model/library'
import { own } from '#shared/model/records'

/** The gallery has a list and pictures of its own, so that the first screen need not wait for every example to be run. */
export async function listExamples(directory: string): Promise<Example[]> {
  const read = async (file: string): Promise<unknown> =>
    JSON.parse(await readFile(join(directory, file), 'utf8'))
  const examples = (await read('gallery.json')) as Example[]
  const pictures = (await read('pictures.json')) as Record<string, ExamplePicture>
  return examples.map((example) => ({ ...example, picture: own(pictures, example.id) }))
}
