import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import { ATTRIBUTES, decodeEntities, readAttributes } from './html'
import { withPlainLineEnds, type PassageSource, type StorySource } from './source'

/** A story format's own code mentions these tags too, so scripts and styles are matched in order to skip them. */
const OPENING = new RegExp(`<(tw-storydata|tw-passagedata|script|style)\\b(${ATTRIBUTES})>`, 'gi')

export const holdsTwineStory = (html: string): boolean => /<tw-storydata\s[^>]*\bname\s*=/i.test(html)

/** The stories in a published page, or in an archive of a whole library. */
export function splitHtml(file: string, saved: string): StorySource[] {
  const html = withPlainLineEnds(saved)
  const source = wholeFileSource(file, html)
  const lineAt = (offset: number): number => source.placeAt(offset).line!
  const stories: StorySource[] = []
  const opening = new RegExp(OPENING)
  let startId: string | undefined

  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const tag = match[1]!.toLowerCase()
    const attributes = readAttributes(match[2]!)
    if (tag === 'tw-storydata') {
      const [name, format, version] = ['name', 'format', 'format-version'].map(
        (key) => attributes.get(key)?.trim() || undefined,
      )
      stories.push({ file, name, format, version, start: undefined, passages: [] })
      startId = attributes.get('startnode')
      continue
    }
    const place = { file, line: lineAt(match.index), textLine: lineAt(opening.lastIndex) }
    const closing = new RegExp(`</${tag}\\s*>`, 'gi')
    closing.lastIndex = opening.lastIndex
    const end = closing.exec(html)?.index
    if (end === undefined) {
      const hint = 'It may have been cut short. Publish the story to a file again.'
      throw new ProblemError({
        code: 'syntax',
        message: `This <${tag}> is never closed.`,
        hint,
        file,
        line: place.line,
      })
    }
    const content = html.slice(opening.lastIndex, end)
    opening.lastIndex = end
    const story = stories.at(-1)
    if (tag === 'tw-passagedata' && story) {
      const name = attributes.get('name') ?? ''
      const tags = (attributes.get('tags') ?? '').split(/\s+/).filter(Boolean)
      story.passages.push({ name, tags, text: decodeEntities(content), ...place })
      if (startId !== undefined && attributes.get('pid') === startId) story.start = name
    } else if (attributes.get('type') === 'text/twine-javascript')
      story?.passages.push(scriptPassage(content, place))
  }
  return stories
}

export function scriptPassage(
  text: string,
  place: Pick<PassageSource, 'file' | 'line' | 'textLine'>,
): PassageSource {
  return { name: `\n${place.file}:${place.line}`, tags: ['script'], text, ...place }
}
