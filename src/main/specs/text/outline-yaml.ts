import {
  isAlias,
  isMap,
  isScalar,
  type Alias,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { formatInteger } from '#shared/model/words'
import { LIMITS } from '../limits'
import {
  duplicateKey,
  listOutline,
  mappingOutline,
  nestedTooDeeply,
  scalarValue,
  type Outline,
  type Quoting,
} from './outline'
import { parseYaml } from './parse-yaml'

/** A long text counts as many values. */
const CHARACTERS_A_VALUE = 50

const QUOTINGS: Record<Scalar.Type, Quoting> = {
  PLAIN: 'plain',
  BLOCK_LITERAL: 'block',
  BLOCK_FOLDED: 'block',
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
}

export function outlineYaml(source: SourceText): Outline {
  const root = parseYaml(source)
  if (!root) return { value: null, start: 0 }
  const outliner = new YamlOutliner(source)
  const outline = outliner.outline(root, 0)
  throwIfAny(outliner.problems.slice(0, LIMITS.problems))
  return outline
}

class YamlOutliner {
  readonly problems: Problem[] = []
  /** An anchor is known only once its value is complete, so no value can contain itself. */
  private readonly anchors = new Map<string, Outline>()
  private aliasedValues = 0

  constructor(private readonly source: SourceText) {}

  outline(node: ParsedNode, depth: number): Outline {
    if (isAlias(node)) return this.alias(node, depth)
    const outline = isScalar(node)
      ? this.scalar(node)
      : isMap(node)
        ? this.mapping(node, depth + 1)
        : this.list(node, depth + 1)
    if (node.anchor) this.anchors.set(node.anchor, outline)
    return outline
  }

  private scalar({ value, source, range: [start, end], type = 'PLAIN' }: Scalar.Parsed): Outline {
    return { value: scalarValue(value, source), start, end, quoting: QUOTINGS[type] }
  }

  /** YAML takes [1,000, 2,000] for four numbers. */
  private list({ items, range: [start, end] }: YAMLSeq.Parsed, depth: number): Outline {
    const written = items.every(isScalar) ? this.source.text.slice(start, end).replace(/#.*/g, blank) : ''
    const grouped = /\d, \d/.test(written) ? /(?<=[[\s])\d{1,3},\d{3}\b/ : /(?<=[[\s,])\d{1,3},0\d\d\b/
    const doubtful = written.startsWith('[') && !/["']/.test(written) && grouped.exec(written)
    if (doubtful) {
      const hint = 'Write one number without the comma, or two with a space after it.'
      throw this.refusal(
        'ambiguous-number',
        start + doubtful.index,
        `${doubtful[0]} could be one number or two.`,
        hint,
      )
    }
    return listOutline(
      start,
      items.map((item) => this.outline(item, depth)),
    )
  }

  private mapping(node: YAMLMap.Parsed, depth: number): Outline {
    const fields = new Map<string, Outline>()
    const merged: Outline[] = []
    let previous: Outline | undefined
    for (const pair of node.items) {
      const key = this.keyOf(pair.key)
      const keyStart = pair.key.range[0]
      if (previous && !pair.value && this.joinThousands(previous, key, keyStart)) continue
      const field = pair.value ? this.outline(pair.value, depth) : { value: null, start: keyStart }
      const first = fields.get(key)
      if (key === '<<') merged.push(...(field.items ?? [field]))
      else if (first) this.problems.push(duplicateKey(this.source, key, first, keyStart))
      else fields.set(key, (previous = { ...field, keyStart }))
    }
    for (const base of merged) this.merge(base, fields)
    return mappingOutline(node.range[0], fields)
  }

  /** YAML takes { gold: 1,000 } for a gold of 1 and a key "000" without a value. */
  private joinThousands(number: Outline, key: string, keyStart: number): boolean {
    if (number.end !== keyStart - 1) return false
    const written = this.source.text.slice(number.start, keyStart + key.length)
    if (!/^[+-]?\d{1,3}(,\d{3})+(\.\d+)?$/.test(written)) return false
    Object.assign(number, { value: written, end: keyStart + key.length })
    return true
  }

  /** Keys stay as they are written: 007 is not 7. */
  private keyOf(node: ParsedNode): string {
    if (isScalar(node)) return node.source
    throw this.refusal('yaml-syntax', node.range[0], 'A key must be plain text.', 'Put it in quotes.')
  }

  private merge(base: Outline, fields: Map<string, Outline>): void {
    if (!base.fields) throw this.refusal('yaml-syntax', base.start, 'Only a mapping can be merged with <<.')
    for (const [key, field] of base.fields) if (!fields.has(key)) fields.set(key, field)
  }

  private alias({ source: name, range: [start] }: Alias.Parsed, depth: number): Outline {
    const target = this.anchors.get(name)
    if (!target) {
      const hint = suggestName(name, this.anchors.keys()) ?? 'Put text that starts with * in quotes.'
      throw this.refusal('yaml-syntax', start, `No anchor &${name} is complete above this alias.`, hint)
    }
    this.charge(target, depth, start)
    return { ...target, keyStart: undefined }
  }

  /** Readers walk an aliased value once for each alias, so each counts in full. */
  private charge(outline: Outline, depth: number, aliasStart: number): void {
    if (depth > LIMITS.nesting) throw nestedTooDeeply(this.source.placeAt(aliasStart))
    const length = typeof outline.value === 'string' ? outline.value.length : 0
    this.aliasedValues += 1 + Math.floor(length / CHARACTERS_A_VALUE)
    if (this.aliasedValues > LIMITS.aliasedValues) {
      const message = `The aliases in this file repeat more than ${formatInteger(LIMITS.aliasedValues)} values.`
      throw this.refusal('too-large', aliasStart, message)
    }
    for (const part of outline.items ?? outline.fields?.values() ?? [])
      this.charge(part, depth + 1, aliasStart)
  }

  private refusal(code: string, offset: number, message: string, hint?: string): ProblemError {
    return new ProblemError({ code, message, hint, ...this.source.placeAt(offset) })
  }
}

function blank(text: string): string {
  return ' '.repeat(text.length)
}
