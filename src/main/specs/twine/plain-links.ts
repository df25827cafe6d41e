import { literal } from './tree/language'
import { isWebAddress, splitLink, withoutTags } from './link-markup'
import type { PassageLowering } from './passage-lowering'
import { inPlaceOf } from './prose'
import type { Dialect } from './story-lowering'

const LINK = /\[\[([^[\]\n]+)\](?:\[[^\]\n]*\])?\]/g
const LINK_INSERT = /\{link to:\s*(['"])([^\n]*?)\1(?:,\s*label:\s*(['"])([^\n]*?)\3)?/g
/** Snowman's templates and scripts, and Chapbook's variables, modifiers and inserts. */
const CODE =
  /<%[^]*?(?:%>|$)|<script[^]*?(?:<\/script>|$)|^[^]*?\n--(?=\n|$)|(?<=^|\n)\[[^[\]\n]+\](?=\n|$)|\{[^{}\n]+\}/g

/** For a story format that is not modelled: every link is always on offer. */
export function plainLinks(name: string): Dialect {
  return {
    name,
    unset: undefined,
    isScriptable: true,
    hasMarkup: () => false,
    rolesOf: () => [],
    lower: (passage) => lowerLinks(passage, name),
  }
}

function lowerLinks(passage: PassageLowering, format: string): void {
  const { text } = passage.source
  for (const { index } of text.matchAll(CODE)) {
    passage.begin(index)
    passage.unmodelled(`This ${format} code is not modelled.`, { escapes: true })
  }
  passage.prose(withoutTags(text.replace(CODE, (code) => inPlaceOf(code, ' ')).replace(LINK, ' ')), 0)
  const links = [
    ...Array.from(text.matchAll(LINK), (match) => ({ ...splitLink(match[1]!), at: match.index })),
    ...Array.from(text.matchAll(LINK_INSERT), (match) => ({
      target: match[2]!,
      label: match[4] ?? match[2]!,
      at: match.index,
    })),
  ]
  for (const { label, target, at } of links.sort((a, b) => a.at - b.at)) {
    if (isWebAddress(target)) continue
    passage.begin(at)
    passage.link({ text: label, label: literal(label), target: literal(passage.passageNamed(target)) })
  }
}
