import { MEGABYTE } from '#shared/model/bytes'
import { ProblemError } from '#shared/model/problem'
import type { SpecFile } from '#shared/model/spec-file'
import { formatInteger } from '#shared/model/words'

/** A file from a drop or a file chooser, with its path below what was picked. */
export interface PickedFile {
  path: string
  file: File
}

const MOST_FILES = 10_000
const MOST_MEGABYTES = 200

/** What a game's folder is full of, and no spec refers to. */
const CLUTTER =
  /(^|\/)(\.[^/]+|node_modules)(\/|$)|\.(png|jpe?g|gif|webp|psd|mp[34]|ogg|wav|webm|fbx|blend)$/i

function isClutter(path: string): boolean {
  return path.includes('/') && CLUTTER.test(path.slice(path.indexOf('/')))
}

function tooMuch(limit: string): ProblemError {
  const hint = 'Pick just the spec and the files that it refers to.'
  return new ProblemError({ code: 'too-large', message: `That is more than ${limit}.`, hint })
}

/** Must be called during the drop event: its items are gone once that is over. */
export async function filesOfDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  const found: PickedFile[] = []
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await gather(entry, entry.name, found)
    else if (file) found.push({ path: file.name, file })
  }
  return found
}

async function gather(entry: FileSystemEntry, path: string, found: PickedFile[]): Promise<void> {
  if (isClutter(path)) return
  if (found.length > MOST_FILES) throw tooMuch(`${formatInteger(MOST_FILES)} files`)
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    )
    found.push({ path, file })
    return
  }
  // A reader gives its entries a batch at a time, and then an empty one.
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (batch.length === 0) return
    for (const child of batch) await gather(child, `${path}/${child.name}`, found)
  }
}

/** The browser's own chooser. */
export function chooseFiles(what: 'files' | 'folder'): Promise<PickedFile[]> {
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: what === 'folder' })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const picked = [...(input.files ?? [])].map((file) => ({
        path: file.webkitRelativePath || file.name,
        file,
      }))
      resolve(picked.filter(({ path }) => !isClutter(path)))
    }
    input.click()
  })
}

export async function readFiles(picked: PickedFile[]): Promise<SpecFile[]> {
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEGABYTES * MEGABYTE)
    throw tooMuch(`${MOST_MEGABYTES} MB`)
  return Promise.all(
    picked.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  )
}
