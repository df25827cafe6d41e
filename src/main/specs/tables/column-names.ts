import type { Column } from '#shared/model/game/inputs'
import type { Grid } from './cell'

export const ID_COLUMN = 'id'

/** A name that a script can write without quotes. */
export const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u
const WORDS = /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu
const AFTER_A_DOT = /(?<=\.)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu
const IN_BRACKETS = /(?<=\[\s*(["'`]))[^"'`\n]+(?=\1\s*\])/g
/** The braces of `const { hp } = row`, `for (const { hp } of rows)` and `({ hp }) => …`. */
const PATTERN = /\{[^{}]*\}(?=\s*(?:=[^=]|of\b|(?:,[\w\s,]*)?\)\s*(?:=>|\{)))/g
/** The `cost` of `card.cost * 2` and of `energy -= card.cost`. Not +, which also joins names. */
const OPERAND = /\.([\w$]+)\s*[-*/%<>]|(?<!=)[-*/%<>]=?\s*[\w$.[\]]+\.([\w$]+)(?![\w$.[(])/g
const COMMENT = /(?<![:"'`\\])\/\/.*|\/\*[^]*?\*\//g

/** Every word that follows a dot, which is how rules and the spec name a column. */
export function fieldsIn(...texts: string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.match(AFTER_A_DOT) ?? []))
}

/** The members that a script plainly asks for. It may reach any other too, as with `row[key]`. */
export function membersIn(script: string): Set<string> {
  const code = script.replace(COMMENT, '')
  const destructured = (code.match(PATTERN) ?? []).flatMap((pattern) => pattern.match(WORDS) ?? [])
  return new Set([
    ...fieldsIn(code.replaceAll('...', ' ')),
    ...(code.match(IN_BRACKETS) ?? []),
    ...destructured,
  ])
}

/** The members that a script plainly calculates with. */
export function operandsIn(script: string): Set<string> {
  return new Set(
    Array.from(script.replace(COMMENT, '').matchAll(OPERAND), ([, left, right]) => left ?? right!),
  )
}

export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
}

/** A header "Max HP" answers to `.maxHp`, and "Cost (AP)" to `.cost` unless another column does. */
export function namesForRules({ header }: Grid, fields: ReadonlySet<string>): string[] {
  const spellings = new Map([...fields, ID_COLUMN].map((field) => [looseName(field), field]))
  const names = header.map(({ text }) =>
    fields.has(text) && looseName(text) !== ID_COLUMN ? text : (spellings.get(looseName(text)) ?? text),
  )
  const shortened = names.map((name) => (fields.has(name) ? name : spellings.get(looseName(camelCase(name)))))
  return unlessShared(
    shortened.map((name) => (name === ID_COLUMN ? undefined : name)),
    names,
  )
}

/**
 * "Str Scaling" is `strScaling`, unless the script spells it otherwise. A key of a record that a script could
 * write after a dot stays as it is. Each column also answers to its header and to its usual name.
 */
export function namesForScript(
  { header, sheet }: Grid,
  members: ReadonlySet<string>,
): Pick<Column, 'name' | 'aliases'>[] {
  const spellings = new Map([...members].map((member) => [looseName(member), member]))
  const headers = header.map(({ text }) => text)
  const chosen = headers.map((text) => {
    const usual = camelCase(text)
    if (looseName(text) === ID_COLUMN) return ID_COLUMN
    const used = [text, usual].find((name) => members.has(name)) ?? spellings.get(looseName(usual))
    return used ?? (IDENTIFIER.test(text) && (!sheet || /^\P{Lu}/u.test(text)) ? text : usual)
  })
  const names = unlessShared(chosen, headers)
  const taken = new Set(names)
  return names.map((name, at) => {
    const others = [headers[at]!, camelCase(headers[at]!), spellings.get(looseName(headers[at]!)) ?? name]
    const aliases = others.filter((alias) => !taken.has(alias) && taken.add(alias))
    return { name, ...(aliases.length > 0 && { aliases }) }
  })
}

/** Without a unit in brackets, and without signs. */
function camelCase(header: string): string {
  const bare = header.normalize('NFKC').replace(/(?<=\S)\s*(\([^()]*\)|\[[^[\]]*\])$/, '')
  const words = bare
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4')
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [header]
  return words
    .map((word, at) => word.toLowerCase().replace(/^./u, (first) => (at > 0 ? first.toUpperCase() : first)))
    .join('')
}

/** Each wanted name that no other column wants or has. */
function unlessShared(wanted: readonly (string | undefined)[], own: readonly string[]): string[] {
  const claims = new Map<string, number>()
  for (const [at, name] of own.entries())
    for (const claim of new Set([name, wanted[at] ?? name])) claims.set(claim, (claims.get(claim) ?? 0) + 1)
  return own.map((name, at) => (claims.get(wanted[at] ?? name) === 1 ? (wanted[at] ?? name) : name))
}
