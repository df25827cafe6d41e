import { isWebAddress, splitLink, withoutTags } from '../link-markup'
import type { PassageLowering } from '../passage-lowering'
import { Scanner, Unreadable } from '../scanner'
import { literal, type TwineBlock, type TwineExpression } from '../tree/language'
import { takeLink, type LinkNode } from './markup'
import { parseExpressions, toJavaScript } from './twinescript'
import type { SugarCubeValues } from './values'

/** A macro's argument, or a link. */
export interface Argument {
  value: TwineExpression
  /** As the outline shows it. */
  text: string
  /** Set if it was written as a link. The target is left out if that is no passage but a web page, a file or nothing. */
  link?: { target: TwineExpression | undefined; setter: TwineBlock }
}

const SPACE = /\s+/y
const QUOTED = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'/y
const BACKQUOTED = /`([^`]*)`/y
const BARE = /\S+/y
const IS_CODE = /^([$_][A-Za-z]|(setup|settings)[.[]|(true|false|null|undefined)$)/
const LOOKS_LIKE_CODE = /^([$_][A-Za-z]|["'`]|(setup|State)\.|\w+\(.*\)$|\d+ \+ \d+$)/
const FILE_OR_SITE =
  /^[\w./%-]+\.(html?|pdf|txt|zip|png|jpe?g|gif|svg|webp|mp[34]|ogg|com|org|net|io)([/?#]\S*)?$/i

export class SugarCubeArguments {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: SugarCubeValues,
  ) {}

  lower(source: string): Argument[] {
    const scanner = new Scanner(source)
    const args: Argument[] = []
    for (scanner.take(SPACE); !scanner.done; scanner.take(SPACE)) args.push(this.take(scanner))
    return args
  }

  link({ isImage, parts }: LinkNode): Argument {
    const { passage } = this
    const [first = '', ...rest] = parts
    const { label, target } = isImage ? { label: '', target: rest.shift() ?? '' } : splitAtFirstArrow(first)
    const name = passage.passageNamed(target)
    const isPassage = passage.story.names.has(name)
    const leadsOut = !isPassage && (name === '' || this.isAddress(name))
    const setter = passage.gather(() => {
      if (rest[0]?.trim()) passage.do(this.values.lower(rest[0]), rest[0].trim())
    })
    const text = withoutTags(label).trim()
    return {
      value: isPassage && label === target ? literal(text) : this.codeOrText(text),
      text: text || name,
      link: { target: leadsOut ? undefined : isPassage ? literal(name) : this.codeOrText(name), setter },
    }
  }

  /** Before 2.37, any unknown name with a dot in it was taken for an address, but "Go on." is surely a broken link. */
  private isAddress(name: string): boolean {
    if (isWebAddress(name) || name.includes('://')) return true
    return FILE_OR_SITE.test(name) && (name.includes('/') || !this.passage.story.isFrom('2.37'))
  }

  /** SugarCube tries each part of a link as code, and takes it as text if that fails. */
  private codeOrText(text: string): TwineExpression {
    try {
      if (LOOKS_LIKE_CODE.test(text) && parseExpressions(toJavaScript(text))) return this.values.lower(text)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
    }
    return literal(text)
  }

  private take(scanner: Scanner): Argument {
    const link = takeLink(scanner)
    if (link) return this.link(link)
    const quoted = scanner.take(QUOTED)
    if (quoted) {
      const text = (quoted[1] ?? quoted[2]!).replace(/\\(.)/g, '$1')
      return { value: this.passage.text(text), text: withoutTags(text) }
    }
    const code = scanner.take(BACKQUOTED)?.[1]
    if (code !== undefined) return { value: this.values.lower(code), text: code }
    const word = scanner.take(BARE)![0]
    if (IS_CODE.test(word)) return { value: this.values.lower(word), text: word }
    return { value: literal(Number.isNaN(Number(word)) ? word : Number(word)), text: word }
  }
}

/** The text and the target of a link. Unlike Harlowe, SugarCube splits it at the first bar or arrow. */
function splitAtFirstArrow(inside: string): { label: string; target: string } {
  // What stands in quotes is passed over, and may be code with a bar in it.
  const [, before, arrow, after] = /^([^"]*?)(\||->|<-)([^]*)$/.exec(inside) ?? []
  if (arrow === undefined) return splitLink(inside)
  return arrow === '<-' ? { label: after!, target: before! } : { label: before!, target: after! }
}

export function passageOf(argument: Argument | undefined): TwineExpression {
  if (!argument) throw new Unreadable('it names no passage')
  return argument.link?.target ?? argument.value
}
