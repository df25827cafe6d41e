import type { Finding } from '#shared/model/finding'
import type { Located, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'

export function placeOf(outline: StoryOutline, { file, line }: Located): Pick<Finding, 'file' | 'line'> {
  return { file: file ?? outline.file, ...(line !== undefined && { line }) }
}

export function atNode(outline: StoryOutline, node: OutlineNode): Pick<Finding, 'file' | 'line' | 'node'> {
  return { ...placeOf(outline, node), node: node.id }
}
