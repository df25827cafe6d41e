import type { Finding } from '#shared/model/finding'
import type { Located, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import { formatInteger } from '#shared/model/words'

const MOST_OF_A_KIND = 25

export function placeOf(outline: StoryOutline, { file, line }: Located): Pick<Finding, 'file' | 'line'> {
  return { file: file ?? outline.file, ...(line !== undefined && { line }) }
}

export function atNode(outline: StoryOutline, node: OutlineNode): Pick<Finding, 'file' | 'line' | 'node'> {
  return { ...placeOf(outline, node), node: node.id }
}

/** A finding for each of the first items, and then one that counts the rest as "N more `others`". */
export function capped<Item>(
  items: readonly Item[],
  others: string,
  describe: (item: Item) => Finding,
): Finding[] {
  if (items.length <= MOST_OF_A_KIND + 1) return items.map(describe)
  const message = `There are ${formatInteger(items.length - MOST_OF_A_KIND)} more ${others}.`
  return [...items.slice(0, MOST_OF_A_KIND).map(describe), { ...describe(items[MOST_OF_A_KIND]!), message }]
}
