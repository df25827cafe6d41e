import { acceptCompletion, autocompletion, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search'
import { EditorState, type ChangeSpec, type Extension, type StateEffect, type Text } from '@codemirror/state'
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view'
import type { Vocabulary } from '#shared/api/editor'
import type { Remark } from '../live-review.svelte'
import { hangingIndent } from './hanging-indent'
import { languageOf } from './languages'
import { look } from './look'
import { setVocabulary, vocabulary } from './vocabulary'

/** Each file's undo history, cursor and scroll, for when it is opened again with the same text. */
const setAside = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>()

const COMMON: Extension = [
  look,
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  history(),
  search({ top: true }),
  bracketMatching(),
  indentOnInput(),
  autocompletion({ icons: false }),
  vocabulary,
  hangingIndent,
  // Leaves room for the list of errors to grow without covering the cursor.
  EditorView.scrollMargins.of(() => ({ bottom: 90 })),
  keymap.of([
    ...closeBracketsKeymap,
    // The window's own command, which runs the spec.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
    // Mod-d compares runs.
    ...searchKeymap.filter(({ key }) => key !== 'Mod-d'),
    ...lintKeymap,
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
  ]),
]

/** CodeMirror, showing one of a spec's files at a time. */
export class CodeView {
  private readonly view: EditorView
  private key: string | undefined
  private text = ''
  private names: Vocabulary | undefined

  constructor(
    host: HTMLElement,
    private readonly specId: number,
    onedit: (text: string) => void,
  ) {
    // In a shadow root it uses constructed style sheets. Its <style> element would be refused by the policy.
    const root = host.attachShadow({ mode: 'open' })
    this.view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions)
        if (!transactions.some(({ docChanged }) => docChanged)) return
        const text = view.state.doc.toString()
        if (text !== this.text) onedit((this.text = text))
      },
    })
  }

  show(path: string, text: string): void {
    const [key, before] = [`${this.specId}/${path}`, this.text]
    this.text = text
    if (key !== this.key) this.open(key, path, text)
    else if (text !== before) this.view.dispatch({ changes: smallestChange(before, text) })
  }

  mark(remarks: Remark[]): void {
    const { state } = this.view
    const placed = remarks.filter(({ line }) => line !== undefined)
    this.view.dispatch(
      setDiagnostics(
        state,
        placed.map((remark) => diagnosticOf(state.doc, remark)),
      ),
    )
  }

  offer(names: Vocabulary): void {
    this.view.dispatch({ effects: setVocabulary.of((this.names = names)) })
  }

  reveal(line: number, column?: number): void {
    const anchor = offsetOf(this.view.state.doc, line, column)
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
    this.focus()
  }

  focus(): void {
    this.view.focus()
  }

  destroy(): void {
    this.putAside()
    this.view.destroy()
  }

  private open(key: string, path: string, text: string): void {
    this.putAside()
    this.key = key
    const known = setAside.get(key)
    if (known?.state.doc.toString() === text) {
      this.view.setState(known.state)
      this.view.dispatch({ effects: known.scroll })
    } else {
      const label = EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' })
      this.view.setState(EditorState.create({ doc: text, extensions: [languageOf(path), COMMON, label] }))
      this.view.dispatch({ scrollIntoView: true })
    }
    if (this.names) this.offer(this.names)
  }

  private putAside(): void {
    if (this.key) setAside.set(this.key, { state: this.view.state, scroll: this.view.scrollSnapshot() })
  }
}

/** Leaves the cursor and the scroll where they are, unless they are in what changed. */
function smallestChange(before: string, after: string): ChangeSpec {
  const shortest = Math.min(before.length, after.length)
  let [from, tail] = [0, 0]
  while (from < shortest && before[from] === after[from]) from++
  while (from + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) }
}

/** Without a column, where the line's text begins. */
function offsetOf(doc: Text, lineNumber: number, column: number | undefined): number {
  const { from, to, text } = doc.line(Math.min(lineNumber, doc.lines))
  return Math.min(to, from + (column === undefined ? text.search(/\S|$/) : column - 1))
}

function diagnosticOf(doc: Text, { line, column, severity, message, hint }: Remark): Diagnostic {
  const from = offsetOf(doc, line!, column)
  const rest = doc.sliceString(from, doc.lineAt(from).to)
  const marked = column === undefined ? rest : (/^([\p{L}\p{N}_]+|.)/u.exec(rest)?.[0] ?? '')
  return { from, to: from + marked.length, severity, message: hint ? `${message} ${hint}` : message }
}
