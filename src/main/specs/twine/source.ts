import { withLineFeeds } from '#shared/model/line-ends'

/** A passage as it stands in its file, with line ends as `\n`. */
export interface PassageSource {
  name: string
  tags: string[]
  text: string
  file: string
  /** The line of its heading, and the line that its text begins on. */
  line: number
  textLine: number
}

/** A story taken out of its files, before any passage has been parsed. */
export interface StorySource {
  /** The main file. */
  file: string
  name: string | undefined
  format: string | undefined
  /** The story format's, such as "3.3.9". */
  version: string | undefined
  start: string | undefined
  /** The story's JavaScript is among them, tagged `script`. */
  passages: PassageSource[]
  /** The folders inside it that hold another story, and were left out. */
  drafts?: string[]
}

export const withPlainLineEnds = (text: string): string => withLineFeeds(text.replace(/^\uFEFF/, ''))
