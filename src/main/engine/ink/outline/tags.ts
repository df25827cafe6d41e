import { Tag } from 'inkjs/engine/Tag'
import { StringValue } from 'inkjs/engine/Value'
import { Command, commandOf } from '../code/instructions'
import { NOWHERE, type InkProgram } from '../code/program'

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
  program.code.forEach((instruction, address) => {
    const command = commandOf(instruction)
    // Ink before 1.1 compiled a whole tag to one instruction.
    if (command === Command.BeginTag || instruction instanceof Tag) {
      if (!group) groups.push((group = { address, tags: [] }))
      if (text) group.tags.push(text.trim())
      text = instruction instanceof Tag ? instruction.text : ''
    } else if (instruction instanceof StringValue) {
      if (text !== undefined) text += instruction.value!
      else if (instruction.isNonWhitespace) group = undefined
    }
    if (text !== undefined && (command === Command.EndTag || instruction instanceof Tag)) {
      group?.tags.push(text.trim())
      text = undefined
    }
    if (text === undefined && program.next(address) === NOWHERE) group = undefined
  })
  return groups
}
