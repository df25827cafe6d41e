import type { Finding } from '#shared/model/finding'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { own } from '#shared/model/records'
import { atNode, capped, placeOf } from './place'

const MOST_QUOTED = 60

/** What was written but is never seen. */
export function unusedFindings(outline: StoryOutline, { reach, verdicts }: DialogueResult): Finding[] {
  const unreachable = new Set(reach.unreachableNodes)
  const lostEndings = new Set(reach.unreachableEndings)
  const neverOffered = outline.nodes
    // The choices of an ending, and of a node that is never reached, have a finding already.
    .filter(({ id, ending }) => !unreachable.has(id) && ending === undefined)
    .flatMap((node) => node.choices.map((choice) => ({ node, choice })))
    .filter(({ choice }) => own(verdicts, choice.key) === 'never-offered')
  return [
    ...capped(
      outline.endings.filter(({ name }) => lostEndings.has(name)),
      'endings that no player can reach',
      (ending) => {
        const node = outline.nodes.find((each) => each.ending === ending.name)
        return {
          code: 'unreachable-ending',
          severity: 'warning',
          message: `No player can reach the ending "${ending.name}".`,
          ...(node ? atNode(outline, node) : placeOf(outline, ending)),
        }
      },
    ),
    ...capped(
      outline.nodes.filter(
        ({ id, ending }) => unreachable.has(id) && !(ending !== undefined && lostEndings.has(ending)),
      ),
      'nodes that no player can reach',
      (node) => ({
        code: 'unreachable-node',
        severity: 'warning',
        message: `No player can reach "${node.id}".`,
        ...atNode(outline, node),
      }),
    ),
    ...capped(neverOffered, 'choices that are never offered', ({ node, choice }) => ({
      code: 'never-offered',
      severity: 'warning',
      message:
        `The choice "${shortened(choice.text || choice.key)}" at "${node.id}" is never offered` +
        (choice.condition === undefined ? '.' : `: its condition (${choice.condition}) never holds there.`),
      ...placeOf(outline, { file: choice.file ?? node.file, line: choice.line ?? node.line }),
      node: node.id,
    })),
  ]
}

function shortened(text: string): string {
  const characters = Array.from(text.trim())
  return characters.length > MOST_QUOTED
    ? `${characters.slice(0, MOST_QUOTED).join('')}…`
    : characters.join('')
}
