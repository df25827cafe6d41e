import type { Extension, Range } from '@codemirror/state'
import {
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  ViewPlugin,
  type DecorationSet,
} from '@codemirror/view'
import { shadeOf, type SheetRow, type Shade } from './sheet'
import { shareLabel, tintOf } from './tints'

const theme = EditorView.theme({
  '.cm-line': { paddingRight: '16px' },
  '.cm-shares': { width: '52px' },
  '.cm-shares .cm-gutterElement': {
    padding: '0 8px 0 6px',
    font: '11px / 20.6px var(--font)',
    fontVariantNumeric: 'tabular-nums',
    textAlign: 'right',
  },
  '.cm-shares .never': { color: 'var(--bad)', fontWeight: '600' },
  '.cm-shares .unknown': { color: 'var(--warning)', fontWeight: '600' },
  '.cm-line.never': { boxShadow: 'inset 3px 0 var(--bad)' },
  '.cm-line.unknown': { boxShadow: 'inset 3px 0 var(--warning)' },
  '.cm-line .never': { background: 'var(--bad-soft)', textDecoration: 'line-through var(--bad)' },
  '.cm-line .unknown': {
    background: 'var(--warning-soft)',
    textDecoration: 'underline dotted var(--warning)',
  },
  '.cm-line.prose': { cursor: 'pointer' },
})

class ShareMarker extends GutterMarker {
  private readonly label: string

  constructor(shade: Shade) {
    super()
    this.label = shareLabel(shade)
    this.elementClass = shade.trouble ?? ''
  }

  override eq({ label, elementClass }: ShareMarker): boolean {
    return label === this.label && elementClass === this.elementClass
  }

  override toDOM(): Node {
    return document.createTextNode(this.label)
  }
}

/** Tints the rows in view, and puts their shares in a gutter. */
export function shading(rows: readonly SheetRow[]): Extension {
  const shares = gutter({
    class: 'cm-shares',
    lineMarker({ state }, { from }) {
      const row = rows[state.doc.lineAt(from).number - 1]!
      return row.spans.length > 0 ? new ShareMarker(shadeOf(row)) : null
    },
  })
  const tints = ViewPlugin.define(
    (view) => ({
      decorations: decorate(view, rows),
      update({ viewportChanged }) {
        if (viewportChanged) this.decorations = decorate(view, rows)
      },
    }),
    { decorations: ({ decorations }) => decorations },
  )
  return [theme, shares, tints]
}

function decorate({ state: { doc }, viewport }: EditorView, rows: readonly SheetRow[]): DecorationSet {
  const ranges: Range<Decoration>[] = []
  for (let at = doc.lineAt(viewport.from).number; at <= doc.lineAt(viewport.to).number; at++) {
    const [row, start] = [rows[at - 1]!, doc.line(at).from]
    if (row.spans.length === 0) continue
    const shade = shadeOf(row)
    const attributes = { class: `prose ${shade.trouble ?? ''}`, style: `background: ${tintOf(shade)}` }
    ranges.push(Decoration.line({ attributes }).range(start))
    if (row.spans.every(({ piece }) => piece.verdict === shade.trouble)) continue
    for (const { piece, from, to } of row.spans) {
      if (piece.verdict !== 'seen' && from < to)
        ranges.push(Decoration.mark({ class: piece.verdict }).range(start + from, start + to))
    }
  }
  return Decoration.set(ranges, true)
}
