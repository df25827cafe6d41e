import type { CompletionSource } from '@codemirror/autocomplete'

/**
 * Offers the places that a file declares, wherever one is being named. Each pattern's first group is a name.
 * They come from the text itself, so a node is offered as soon as it has been typed.
 */
function places(naming: RegExp, declaring: RegExp, always: string[] = []): CompletionSource {
  return ({ state, pos }) => {
    const typed = naming.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos))?.[1]
    if (typed === undefined) return null
    const declared = Array.from(state.doc.toString().matchAll(declaring), (match) => match[1]!.trim())
    return {
      from: pos - typed.length,
      options: [...new Set([...declared, ...always])].map((label) => ({ label })),
    }
  }
}

export const completeStory = places(
  /\b(?:goto|start)"?: +["']?([\p{L}\p{N}_-]*)$/u,
  /\bid"?: +["']?([\p{L}\p{N}_-]+)/gu,
)

export const completeInk = places(
  /(?:->|<-) *([\p{L}\p{N}_]+|(?<= ))$/u,
  /^[ \t]*=+ *(?!function\b)([\p{L}\p{N}_]+)/gmu,
  ['END', 'DONE'],
)

export const completeTwee = places(
  /\[\[(?:[^\]]*(?:->|\|))?([^\]|>]*)$/,
  /^:: *(?!StoryTitle|StoryData)([^ [{\n][^[{\n]*)/gm,
)

export const completeYarn = places(
  /(?:<< *(?:jump|detour) +|\b(?:visited|visited_count|has_any_content)\(")([\p{L}\p{N}_]*)$/u,
  /^title *: *([\p{L}\p{N}_]+)/gmu,
)
