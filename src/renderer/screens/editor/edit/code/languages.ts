import { closeBrackets, type CompletionSource } from '@codemirror/autocomplete'
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript'
import { yamlLanguage } from '@codemirror/lang-yaml'
import { indentService, type IndentContext } from '@codemirror/language'
import { EditorState, type Extension } from '@codemirror/state'
import { parseMixed, type Input, type NestedParse, type SyntaxNodeRef } from '@lezer/common'
import { completePlay } from './play-completion'
import { completeSpec, holdsPlay, sectionAt } from './spec-completion'
import { completeInk, completeStory, completeTwee, completeYarn } from './story-completion'
import { csvLanguage, inkLanguage, pythonLanguage, tweeLanguage, yarnLanguage } from './token-languages'

const specLanguage = yamlLanguage.configure({ wrap: parseMixed(playInYaml) })
/** JavaScript's parser also takes the comments and trailing commas that a spec's JSON may have. */
const jsonLanguage = javascriptLanguage.configure({ top: 'SingleExpression' }, 'json')

export function languageOf(path: string): Extension {
  switch (path.toLowerCase().split('.').at(-1)) {
    case 'yaml':
    case 'yml':
      return [
        indentService.of(indentPlay),
        specLanguage,
        closeBrackets(),
        completing(completeSpec, completeStory, localCompletionSource),
      ]
    case 'json':
    case 'jsonc':
      return [jsonLanguage, closeBrackets(), completing(completeSpec, completeStory)]
    case 'csv':
    case 'tsv':
    case 'tab':
      return csvLanguage
    case 'ink':
      return [inkLanguage, completing(completeInk)]
    case 'twee':
    case 'tw':
      return [tweeLanguage, completing(completeTwee)]
    case 'yarn':
      return [yarnLanguage, completing(completeYarn)]
    case 'yarnproject':
      return [jsonLanguage, closeBrackets()]
    case 'py':
      return pythonLanguage
    case 'js':
    case 'mjs':
    case 'cjs':
    case 'rules':
      return [javascriptLanguage, closeBrackets(), completing(completePlay, localCompletionSource)]
    default:
      return []
  }
}

function completing(...sources: CompletionSource[]): Extension {
  return EditorState.languageData.of(() => sources.map((autocomplete) => ({ autocomplete })))
}

function playInYaml({ name, node }: SyntaxNodeRef, input: Input): NestedParse | null {
  const key = name === 'BlockLiteralContent' && node.parent?.parent?.getChild('Key')
  return key && holdsPlay(input.read(key.from, key.to)) ? { parser: javascriptLanguage.parser } : null
}

/** By the line above: JavaScript's own rule would put a statement at the margin, which ends YAML's block. */
function indentPlay(context: IndentContext, position: number): number | undefined {
  const { state, unit, simulatedBreak } = context
  if (!holdsPlay(sectionAt(state, position))) return undefined
  let line = state.doc.lineAt(position)
  let above = position === simulatedBreak ? state.sliceDoc(line.from, position) : ''
  while (above.trim() === '' && line.number > 1) above = (line = state.doc.line(line.number - 1)).text
  const opens = /([{[(]|=>|^(script|rules):\s*[|>][+-]?)\s*(\/\/.*)?$/.test(above)
  const closes = /^\s*[}\])]/.test(context.textAfterPos(position))
  return Math.max(unit, above.search(/\S/) + unit * (Number(opens) - Number(closes)))
}
