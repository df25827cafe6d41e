import { Glue } from 'inkjs/engine/Glue'
import type { InkObject } from 'inkjs/engine/Object'
import type { StoryState } from 'inkjs/engine/StoryState'
import { StringValue } from 'inkjs/engine/Value'
import { countWords } from '#shared/model/kinds/story/count-words'
import { Command, commandOf } from '../code/instructions'

/** Stands for a word that has been counted, and that more text may still be glued to. */
const COUNTED_WORD = new StringValue('x')
const NEW_LINE = new StringValue('\n')

const MARKUP = /<\/?[a-z][^<>]*>|&#?\w+;/gi

/** Counts the words that a story has written and takes them out, leaving only what later text depends on. */
export function takeWords(state: StoryState): number {
  const stream = state.outputStream
  const { text, length } = finishedText(stream)
  const prose = text.replace(MARKUP, ' ')
  const words = countWords(prose) - (stream[0] === COUNTED_WORD ? 1 : 0)
  const rest: InkObject[] = endsInWord(prose) ? [COUNTED_WORD] : []
  if (rest.length > 0 && prose.endsWith('\n')) rest.push(NEW_LINE)
  const glue = stream.slice(0, length).findLast((part) => part instanceof Glue || hasText(part))
  if (glue instanceof Glue) rest.push(glue)

  stream.splice(0, length, ...rest)
  for (const frame of state.callStack._threads.flatMap(({ callstack }) => callstack)) {
    const start = frame.functionStartInOutputStream
    if (start >= 0) frame.functionStartInOutputStream = Math.max(0, start - length) + rest.length
  }
  return words
}

/** The prose up to the first string or tag that is still being built. */
function finishedText(stream: readonly InkObject[]): { text: string; length: number } {
  let [text, length, isInTag] = ['', 0, false]
  for (const [index, part] of stream.entries()) {
    const command = commandOf(part)
    if (command === Command.BeginString) break
    if (command === Command.BeginTag) isInTag = true
    if (command === Command.EndTag) isInTag = false
    if (isInTag) continue
    if (part instanceof StringValue) text += part.value!
    length = index + 1
  }
  return { text, length }
}

function endsInWord(prose: string): boolean {
  const line = prose.endsWith('\n') ? prose.slice(0, -1) : prose
  const last = line.slice(Math.max(line.lastIndexOf(' '), line.lastIndexOf('\n')) + 1)
  return countWords(`${last}x`) === countWords(last)
}

function hasText(part: InkObject): boolean {
  return part instanceof StringValue && part.isNonWhitespace
}
