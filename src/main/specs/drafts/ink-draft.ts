import type { Located } from '#shared/model/kinds/story/outline'
import { evenSpaces } from '#shared/model/words'
import type { Part, Statement } from '../../engine/kinds/story/revision/draft'
import { OPENING } from '../ink/outline/flows'
import type { InkSources } from '../ink/sources'
import { blocksOpenedBy, codePiece, INK_NAME, inkStatement, type ResolveName } from './ink-line'
import { blankedOut } from './pieces'

const COMMENT = /\/\/.*|\/\*[^]*?(\*\/|$)|(?<=^|\n)[ \t]*TODO\b.*/g
const HEADING = new RegExp(String.raw`^(=+)\s*(function\s+)?(${INK_NAME})\s*(\(.*\))?`, 'u')
const DECLARATION = new RegExp(String.raw`^(VAR|CONST|LIST)\s+(${INK_NAME})\s*=\s*(.*)`, 'u')
const DECLARED = { VAR: 'variable', CONST: 'constant', LIST: 'list' } as const

/** A part whose lines have yet to be read, which takes the names of all parts. */
interface Section {
  part: Omit<Part, 'statements'>
  /** `isCode` for a part's parameters, or the value that it is declared with. */
  lines: (Located & { text: string; isCode?: boolean })[]
}

/** The knots, stitches, functions and declarations of a story, whichever of its files they stand in. */
export function inkParts(sources: InkSources, entry: string): Part[] {
  const sections = sectionsOf(sources, entry)
  const names = new Set(sections.map(({ part }) => part.name))
  return sections.map((section, at) => {
    const { part, lines } = section
    const resolve = resolverIn(part.parent ?? part.name, names)
    // A knot with nothing of its own starts at its first stitch, so there the order of stitches matters.
    const first = sections.find((other, index) => index > at && other.part.parent === part.name)?.part
    const isBare = first && lines.every(({ isCode }) => isCode)
    const implied = isBare ? [{ text: `-> ${first.name}`, file: first.file, line: first.line }] : []
    return { ...part, statements: statementsOf([...lines, ...implied], resolve) }
  })
}

function sectionsOf({ texts, includes }: InkSources, entry: string): Section[] {
  const opening: Section = { part: { kind: 'knot', name: OPENING, file: entry, line: 1 }, lines: [] }
  const sections = [opening]
  const seen = new Set<string>()
  const read = (file: string): void => {
    if (seen.has(file)) return
    seen.add(file)
    let [section, knot] = [opening, OPENING]
    for (const [at, written] of texts.get(file)!.replace(COMMENT, blankedOut).split('\n').entries()) {
      const [text, place] = [written.trim(), { file, line: at + 1 }]
      const begin = (part: Section['part'], code?: string): Section => {
        sections.push({
          part: { ...part, ...place },
          lines: code ? [{ text: code, isCode: true, ...place }] : [],
        })
        return sections.at(-1)!
      }
      const included = includes.get(/^INCLUDE\s+(.*)/.exec(text)?.[1] ?? '')
      const [, keyword, declared, value] = DECLARATION.exec(text) ?? []
      const [, signs, isFunction, name, parameters] = HEADING.exec(text) ?? []
      if (included !== undefined) read(included)
      else if (declared) begin({ kind: DECLARED[keyword as keyof typeof DECLARED], name: declared }, value)
      else if (signs === '=')
        section = begin({ kind: 'stitch', name: `${knot}.${name!}`, parent: knot }, parameters)
      else if (name)
        section = begin({ kind: isFunction ? 'function' : 'knot', name: (knot = name) }, parameters)
      else if (text) section.lines.push({ text, ...place })
    }
  }
  read(entry)
  return sections
}

/** Within its knot, a stitch may go by its own name alone. */
function resolverIn(knot: string, names: ReadonlySet<string>): ResolveName {
  return (path) => {
    const steps = path.split('.')
    if (names.has(`${knot}.${steps[0]!}`)) steps.unshift(knot)
    const length = names.has(steps.slice(0, 2).join('.')) ? 2 : 1
    return [{ name: steps.slice(0, length).join('.') }, ...steps.slice(length)]
  }
}

function statementsOf(lines: Section['lines'], resolve: ResolveName): Statement[] {
  let openBlocks = 0
  return lines.map(({ text, isCode, ...place }): Statement => {
    if (isCode)
      return {
        kind: 'logic',
        written: evenSpaces(text),
        pieces: [codePiece('logic', text, resolve)],
        ...place,
      }
    const statement = inkStatement(text, openBlocks > 0, resolve)
    openBlocks += blocksOpenedBy(text)
    return { ...statement, ...place }
  })
}
