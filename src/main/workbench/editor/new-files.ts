import { basename, dirname, join } from 'node:path'
import type { Template } from '#shared/api/editor'
import type { Snapshot, SpecFile } from '#shared/model/spec-file'
import { textFile } from '../../reports/files'
import { diskFolder } from '../../specs/disk-folder'
import { pathInside } from '../../specs/folder'
import { formatOf } from '../../specs/formats'
import { extensionOf } from '../../specs/paths'
import { readSpec } from '../../specs/read-spec'
import { BLANK_SPECS } from './blank-specs'
import { editorText } from './retype'

/** Up to where the name stands: in YAML, in an Ink tag, in a Twee passage or last in a Yarn project. */
const TITLE = /^(name: |\s*title: |# title: |:: StoryTitle\n| *"projectName": ).*/m

/** A template's files, with the name in the main one's text and in its file name. */
export async function newFiles(task: {
  template: Template
  name: string
  examplesDirectory: string
}): Promise<SpecFile[]> {
  const { template, name, examplesDirectory } = task
  const { entry, files } =
    'blank' in template
      ? { entry: 'blank.yaml', files: [textFile('blank.yaml', BLANK_SPECS[template.blank])] }
      : await readExample(join(examplesDirectory, pathInside(template.example)))
  const main = files.find(({ path }) => path === entry)!
  const written = formatOf(entry) === 'ink' || formatOf(entry) === 'twine' ? name : JSON.stringify(name)
  const text = (await editorText(main)).replace(TITLE, (_line, start: string) => start + written)
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'untitled'
  return [textFile(stem + extensionOf(entry), text), ...files.filter((file) => file !== main)]
}

async function readExample(path: string): Promise<Omit<Snapshot, 'encoding'>> {
  const entry = basename(path)
  return { entry, files: (await readSpec(diskFolder(dirname(path)), entry)).files }
}
