import { tokenizer, tokTypes } from 'acorn'
import type { StoryScripts } from '../scripts'

const ADDS_MACRO = /\bMacro\s*\.\s*add\s*\(\s*(["'][\w-]+["']|\[[^\]]{0,500}\])/g
const SHOWS_CONTENTS = /(\.wiki\s*\(|\bWikifier\s*\([^,()]*,)\s*this\.payload\[0\]\.contents/
const DECIDES =
  /\bif\b(?![^;]{0,300}this\.error)|\?|&&|\|\||\b(for|while|switch|setTimeout|setInterval|Dialog|click|ariaClick)\b|\.one?\(/

/** The code with which a story's JavaScript defines macros, by their names. */
export function ownMacrosOf({ passages }: StoryScripts): Map<string, string> {
  const macros = new Map<string, string>()
  for (const { text } of passages) {
    for (const match of text.matchAll(ADDS_MACRO)) {
      const code = firstCallIn(text.slice(match.index))
      if (code) for (const [name] of match[1]!.matchAll(/[\w-]+/g)) macros.set(name, code)
    }
  }
  return macros
}

/** Whether a macro shows what stands between its tags, at once and whatever the case. */
export const onlyWraps = (code: string): boolean => SHOWS_CONTENTS.test(code) && !DECIDES.test(code)

function firstCallIn(code: string): string | undefined {
  let depth = 0
  try {
    for (const { type, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
      if (type === tokTypes.parenL) depth++
      if (type === tokTypes.parenR && --depth === 0) return code.slice(0, end)
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  return undefined
}
