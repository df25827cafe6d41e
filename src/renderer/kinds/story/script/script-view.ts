import { standardKeymap } from '@codemirror/commands'
import { Compartment, EditorState, type Extension, type StateEffect } from '@codemirror/state'
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, ViewPlugin } from '@codemirror/view'
import { hangingIndent } from '../../../screens/editor/edit/code/hanging-indent'
import { languageOf } from '../../../screens/editor/edit/code/languages'
import { look } from '../../../screens/editor/edit/code/look'
import { shading } from './shading'
import type { ScriptSheet } from './sheet'

const PICKED = Decoration.line({ attributes: { class: 'picked', 'aria-current': 'true' } })
const MATCH = Decoration.mark({ class: 'cm-searchMatch-selected' })

const theme = EditorView.theme({
  '.cm-line.picked': { outline: '2px solid var(--accent)', outlineOffset: '-2px', borderRadius: '3px' },
})

/** CodeMirror's own centring would scroll the page around it too. */
const centring = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== 'center') return false
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 3
  return true
})

/** CodeMirror, showing one sheet at a time for reading. The cursor's row is the one that is picked. */
export class ScriptView {
  private readonly view: EditorView
  private readonly picked = new Compartment()
  private readonly matches = new Compartment()
  private sheet: ScriptSheet | undefined
  private pattern: RegExp | undefined

  constructor(host: HTMLElement, onpick: (row: number) => void) {
    // In a shadow root it uses constructed style sheets. Its <style> element would be refused by the policy.
    const root = host.attachShadow({ mode: 'open' })
    this.view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions)
        if (transactions.some((each) => each.isUserEvent('select'))) onpick(this.cursorRow())
      },
    })
  }

  /** With `row` -1, none is picked. */
  show(sheet: ScriptSheet, row: number, pattern: RegExp | undefined): void {
    const isOther = sheet !== this.sheet
    if (isOther) this.view.setState(this.stateOf(sheet))
    const effects: StateEffect<unknown>[] = []
    const anchor = this.view.state.doc.line(Math.max(row, 0) + 1).from
    const mustMove = isOther || (row >= 0 && row !== this.cursorRow())
    if (mustMove) effects.push(EditorView.scrollIntoView(anchor, { y: row < 0 ? 'nearest' : 'center' }))
    if (isOther || pattern !== this.pattern) effects.push(this.matches.reconfigure(marking(pattern)))
    effects.push(
      this.picked.reconfigure(row < 0 ? [] : EditorView.decorations.of(Decoration.set(PICKED.range(anchor)))),
    )
    this.view.dispatch({ effects, selection: mustMove ? { anchor } : undefined })
    this.sheet = sheet
    this.pattern = pattern
  }

  destroy(): void {
    this.view.destroy()
  }

  private cursorRow(): number {
    const { doc, selection } = this.view.state
    return doc.lineAt(selection.main.head).number - 1
  }

  private stateOf({ path, notation, rows, isListing }: ScriptSheet): EditorState {
    const formatNumber = (number: number): string => {
      const row = rows[number - 1]
      // CodeMirror asks for a number past the end, to size the gutter.
      if (!row) return String(rows.at(-2)?.line ?? number)
      return row.isHeading ? '' : String(row.line ?? '')
    }
    return EditorState.create({
      doc: rows.map(({ text }) => text).join('\n'),
      extensions: [
        languageOf(notation ? `.${notation}` : path),
        look,
        theme,
        centring,
        hangingIndent,
        isListing ? [] : lineNumbers({ formatNumber }),
        rows.some(({ spans }) => spans.length > 0) ? shading(rows) : [],
        keymap.of(standardKeymap),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ 'aria-label': `The script in ${path}`, tabindex: '0' }),
        this.picked.of([]),
        this.matches.of([]),
      ],
    })
  }
}

function marking(pattern: RegExp | undefined): Extension {
  if (!pattern) return []
  const matcher = new MatchDecorator({ regexp: new RegExp(pattern), decoration: MATCH })
  return ViewPlugin.define(
    (view) => ({
      decorations: matcher.createDeco(view),
      update(update) {
        this.decorations = matcher.updateDeco(update, this.decorations)
      },
    }),
    { decorations: ({ decorations }) => decorations },
  )
}
