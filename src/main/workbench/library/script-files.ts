import type { ScriptFile } from '#shared/api/library'
import type { Snapshot } from '#shared/model/spec-file'
import { holdsTwineStory, splitHtml } from '../../specs/twine/published'
import { withPlainLineEnds, type PassageSource } from '../../specs/twine/source'
import { extensionOf } from '../../specs/paths'
import { decodeFiles } from './decode-files'

/** A version's text files as their writer would read them, the main one first. */
export async function scriptFiles(snapshot: Snapshot): Promise<ScriptFile[]> {
  const files = await decodeFiles(snapshot)
  return files.flatMap(({ path, text }): ScriptFile | [] => {
    if (text === null) return []
    if (['.html', '.htm'].includes(extensionOf(path)) && holdsTwineStory(text)) {
      const { passages } = splitHtml(path, text)[0]!
      return { path, notation: 'twee', rows: passages.flatMap(passageRows) }
    }
    const lines = withPlainLineEnds(text).replace(/\n$/, '').split('\n')
    return { path, rows: lines.map((line, at) => ({ text: line, line: at + 1 })) }
  })
}

/** A published page is mostly its story format's code, and its passages are escaped. They are set out as Twee. */
function passageRows({ name, tags, text, line, textLine }: PassageSource): ScriptFile['rows'] {
  if (tags.includes('script') && text.trim() === '') return []
  const heading = tags.includes('script') ? 'Story JavaScript' : name
  return [
    {
      text: `:: ${heading}${tags.length > 0 ? ` [${tags.join(' ')}]` : ''}`,
      line,
      node: name,
      isHeading: true,
    },
    ...text.split(/\r\n?|\n/).map((row, at) => ({ text: row, line: textLine + at, node: name })),
    { text: '' },
  ]
}
