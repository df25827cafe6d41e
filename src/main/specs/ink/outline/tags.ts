import { isBlank, type InkPart } from '../code/parts'
import type { InkProgram } from '../code/program'

/** Tags that stand together, with no prose between them. */
export interface TagGroup {
  address: number
  tags: string[]
}

/** In the story's order. Only the fixed text of a tag counts. */
export function findTagGroups(program: InkProgram): TagGroup[] {
  const groups: TagGroup[] = []
  let group: TagGroup | undefined
  let text: string | undefined
  for (const part of program.code) {
    if (part.op === 'begin-tag' || part.op === 'tag') {
      if (!group) groups.push((group = { address: part.address, tags: [] }))
      if (text) group.tags.push(text.trim())
      text = part.op === 'tag' ? part.text : ''
    } else if (part.op === 'text') {
      if (text !== undefined) text += part.text
      else if (!isBlank(part.text)) group = undefined
    }
    if (text !== undefined && (part.op === 'end-tag' || part.op === 'tag')) {
      group?.tags.push(text.trim())
      text = undefined
    }
    if (text === undefined && !part.follower) group = undefined
  }
  return groups
}

/**
 * The tags `# RESTART`, at which Inky's web player begins a new playthrough. Left out are those on a choice's own
 * text, and those that run straight into an END or DONE, which is the ending then.
 */
export function findRestarts(program: InkProgram): InkPart[] {
  return program.code.filter((part) => {
    const text =
      part.op === 'begin-tag' && program.near(part.address, 2)?.op === 'end-tag' ? part.follower : part
    const isTag = text !== part || part.op === 'tag'
    if (!isTag || !text || !('text' in text) || text.text.trim().toUpperCase() !== 'RESTART') return false
    for (const next of program.after(part.address)) {
      if (['end', 'done', 'end-string'].includes(next.op)) return false
      if (['divert', 'choice', 'begin-string', 'leave-tunnel'].includes(next.op)) break
    }
    return true
  })
}
