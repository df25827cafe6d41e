import { Parser } from 'saxen'
import type { SheetCell } from './cell'

/** What the workbook reader passes over in a cell. */
export interface CellTraits extends Pick<SheetCell, 'isPercent' | 'oddity'> {
  /** The number of a cell that is formatted as a time, in days. */
  days?: number
}

type Attributes = Partial<Record<string, string>>
type Format = 'percent' | 'time' | undefined
type Address = [line: number, column: number]

const BUILT_IN: Partial<Record<string, Format>> = {
  9: 'percent',
  10: 'percent',
  18: 'time',
  19: 'time',
  20: 'time',
  21: 'time',
  45: 'time',
  46: 'time',
  47: 'time',
}

/** The traits of the cells of one sheet, by line and column. `parts` is the workbook's XML by path. */
export function traitsIn(
  parts: ReadonlyMap<string, string>,
  sheet: string,
): Map<number, Map<number, CellTraits>> {
  const relations = elements(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship')
  const partOf = (relation?: Attributes): string | undefined =>
    parts.get(`xl/${relation?.Target?.replace(/^\/xl\//, '') ?? ''}`)
  const id = elements(parts.get('xl/workbook.xml'), 'sheet').find(({ name }) => name === sheet)?.id
  const formats = formatsIn(
    partOf(relations.find(({ Type }) => Type?.endsWith('/styles'))) ?? parts.get('xl/styles.xml'),
  )

  const sheetTraits = new Map<number, Map<number, CellTraits>>()
  const put = ([line, column]: Address, traits: CellTraits): void =>
    void sheetTraits.set(line, (sheetTraits.get(line) ?? new Map<number, CellTraits>()).set(column, traits))
  const filled = new Set<string>()
  const last: Address = [0, 0]
  walk(
    partOf(relations.find(({ Id }) => Id === id)),
    (name, { r = '', ref = '', ...attributes }, children) => {
      if (name === 'c') {
        const [line, column] = addressOf(r)
        const traits = traitsOf(attributes.t, formats[Number(attributes.s)], children)
        if (traits) put([line, column], traits)
        if (!children.has('v') && !children.has('is')) return
        filled.add(`${line}:${column}`)
        Object.assign(last, [Math.max(last[0], line), Math.max(last[1], column)])
      } else if (name === 'mergeCell') {
        const [from, to = from] = ref.split(':').map(addressOf) as [Address, Address?]
        if (!filled.has(from.join(':'))) return
        for (let line = from[0]; line <= Math.min(to[0], last[0]); line++)
          for (let column = from[1]; column <= Math.min(to[1], last[1]); column++)
            if (!filled.has(`${line}:${column}`))
              put([line, column], { oddity: { kind: 'merged', range: ref } })
      }
    },
  )
  return sheetTraits
}

function traitsOf(
  type: string | undefined,
  format: Format,
  children: ReadonlyMap<string, string>,
): CellTraits | undefined {
  const value = children.get('v')
  if (type === 'e') return { oddity: { kind: 'error', error: value ?? '#VALUE!' } }
  // A formula that gave "" has the type of text.
  if (children.has('f') && !children.has('is') && (value === undefined || (value === '' && type !== 'str')))
    return { oddity: { kind: 'uncalculated' } }
  if (!value || (type ?? 'n') !== 'n' || !format) return undefined
  return format === 'percent' ? { isPercent: true } : { oddity: { kind: 'time' }, days: Number(value) }
}

/** By the number of a cell's style. */
function formatsIn(styles: string | undefined): Format[] {
  const codes = new Map(
    elements(styles, 'numFmt', 'numFmts').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]),
  )
  return elements(styles, 'xf', 'cellXfs').map(({ numFmtId = '' }) => {
    const code = codes.get(numFmtId)?.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '')
    if (code === undefined) return BUILT_IN[numFmtId]
    return code.includes('%') ? 'percent' : /[hs]|\[m/i.test(code) && !/[dy]/i.test(code) ? 'time' : undefined
  })
}

function addressOf(reference: string): Address {
  const [, letters = '', digits = ''] = /^([A-Z]*)(\d*)/.exec(reference)!
  return [Number(digits), columnNumber(letters)]
}

/** A is 1, and AA is 27. */
export function columnNumber(letters: string): number {
  return letters.split('').reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0)
}

function elements(xml: string | undefined, wanted: string, wantedParent?: string): Attributes[] {
  const found: Attributes[] = []
  walk(xml, (name, attributes, _, parent) => {
    if (name === wanted && (wantedParent ?? parent) === parent) found.push(attributes)
  })
  return found
}

/** Visits each element at its end, with the text of its children. Names lose their prefixes. */
function walk(
  xml: string | undefined,
  visit: (
    name: string,
    attributes: Attributes,
    children: ReadonlyMap<string, string>,
    parent?: string,
  ) => void,
): void {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1)
  const open: { name: string; attributes: Attributes; text: string; children: Map<string, string> }[] = []
  const parser = new Parser()
  parser.on('openTag', (name, attributes, decode) => {
    const entries = Object.entries(attributes()).map(
      ([key, value = '']) => [local(key), decode(value)] as const,
    )
    open.push({ name: local(name), attributes: Object.fromEntries(entries), text: '', children: new Map() })
  })
  parser.on('text', (text) => {
    if (open.length > 0) open.at(-1)!.text += text
  })
  parser.on('closeTag', () => {
    const { name, attributes, text, children } = open.pop()!
    open.at(-1)?.children.set(name, text)
    visit(name, attributes, children, open.at(-1)?.name)
  })
  if (xml) parser.parse(xml)
}
