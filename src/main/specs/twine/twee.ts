import { parse, type ParseError } from 'jsonc-parser'
import { ProblemError } from '#shared/model/problem'
import { withPlainLineEnds, type PassageSource, type StorySource } from './source'

/** A name, then tags in square brackets. What follows is the passage's position in Twine's editor. */
const HEADING = /^::((?:\\.|[^\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?/
const LONGEST_HEADING = 10_000
const TWEE2_POSITION = /<[\d.-]+,[\d.-]+>\s*$/

const unescape = (text: string): string => text.replace(/\\(.)/g, '$1').trim()

export function splitTwee(file: string, text: string): PassageSource[] {
  const lines = withPlainLineEnds(text).split('\n')
  const headings = lines.flatMap((line, index) => (line.startsWith('::') ? [index] : []))
  return headings.map((at, index) => {
    const [, heading = '', tags = ''] = HEADING.exec(lines[at]!.slice(0, LONGEST_HEADING))!
    const name = unescape(heading.replace(TWEE2_POSITION, ''))
    if (name === '') {
      const hint = 'Write its name after the two colons.'
      throw new ProblemError({
        code: 'syntax',
        message: 'This passage has no name.',
        hint,
        file,
        line: at + 1,
      })
    }
    const body = lines.slice(at + 1, headings[index + 1]).join('\n')
    return {
      name,
      tags: unescape(tags).split(/\s+/).filter(Boolean),
      text: body.replace(/^\\::/gm, '::').trimEnd(),
      file,
      line: at + 1,
      textLine: at + 2,
    }
  })
}

/** `file` stands in as the main file if the story has no start. */
export function tweeStory(file: string, passages: PassageSource[]): StorySource {
  const named = (wanted: string): PassageSource | undefined => passages.find(({ name }) => name === wanted)
  const data = readStoryData(named('StoryData'))
  const textAt = (key: string): string | undefined =>
    (typeof data[key] === 'string' && data[key].trim()) || undefined
  const start = textAt('start')
  return {
    file: named(start ?? 'Start')?.file ?? file,
    name: named('StoryTitle')?.text.trim() || undefined,
    format: textAt('format'),
    version: textAt('format-version'),
    start,
    passages,
  }
}

function readStoryData(passage: PassageSource | undefined): Record<string, unknown> {
  if (!passage) return {}
  const errors: ParseError[] = []
  const { file, text, textLine } = passage
  const isFlat = (text.match(/[[{]/g)?.length ?? 0) < 100
  const data: unknown = isFlat && parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors.length === 0 && (data === undefined || typeof data === 'object')) return { ...data }
  throw new ProblemError({
    code: 'syntax',
    message: 'The StoryData passage is not valid JSON.',
    hint: 'It should look like { "format": "Harlowe", "start": "Start" }.',
    file,
    line: textLine + text.slice(0, errors[0]?.offset ?? 0).split('\n').length - 1,
  })
}
