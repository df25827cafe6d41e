import * as z from 'zod/mini'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError, type Problem } from '#shared/model/problem'
import { capitalise, count, formatInteger } from '#shared/model/words'
import { LIMITS } from '../limits'
import type { DocumentPath, SpecDocument } from '../text/document'
import { looksNumeric, quote, whyNotInteger, type Complaint } from '../text/written-scalars'
import { ProblemList } from './problem-list'
import { isMapping } from './scalars'
import { unknownKey } from './unknown-keys'

type Issue = z.core.$ZodIssue

const KINDS: Partial<Record<string, string>> = {
  int: 'a whole number',
  number: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of names to values',
  map: 'a mapping of names to values',
}

/** The part of a document at `path` as `schema` reads it. Throws every error in it, each with its place. */
export function validate<Value>(
  document: SpecDocument,
  schema: z.core.$ZodType<Value>,
  path: DocumentPath = [],
): Value {
  const result = z.safeParse(schema, document.valueAt(path), { error: keysOrNothing, jitless: true })
  if (result.success) return result.data
  const problems = new ProblemList()
  for (const issue of result.error.issues.slice(0, LIMITS.problems))
    problems.add(explain(document, path, issue))
  problems.throwIfAny()
  throw new ProblemError({ code: 'bad-value', message: 'This cannot be read.', ...document.placeOf(path) })
}

/** `item 3 of "scan.windows"`, counting from 1 as people do. */
function describePath(path: DocumentPath): string {
  const last = path.at(-1)
  if (last === undefined) return 'the file'
  if (typeof last === 'number') return `item ${last + 1} of ${describePath(path.slice(0, -1))}`
  const start = path.findLastIndex((step) => typeof step === 'number') + 1
  const keys = `"${path.slice(start).join('.')}"`
  return start === 0 ? keys : `${keys} in ${describePath(path.slice(0, start))}`
}

/**
 * Stands in for zod's own messages, so that any other message is one that a schema chose.
 * The message is also the only way to learn which keys an object would have allowed.
 */
function keysOrNothing({ code, inst }: z.core.$ZodRawIssue): string {
  const hasKeys = code === 'unrecognized_keys' && inst instanceof z.core.$ZodObject
  return hasKeys ? Object.keys(inst._zod.def.shape).join(' ') : ''
}

function explain(document: SpecDocument, base: DocumentPath, issue: Issue): Problem[] {
  const path = [...base, ...(issue.path as (string | number)[])]
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(' ')
    return issue.keys.slice(0, LIMITS.problems).map((key) => unknownKey(document, [...path, key], known))
  }
  const value = document.valueAt(path)
  const meant = issue.code === 'invalid_union' && issue.errors.find((issues) => isMeantFor(value, issues))
  if (meant) return meant.slice(0, LIMITS.problems).flatMap((inner) => explain(document, path, inner))

  const subject = capitalise(describePath(path))
  const complaint = complain(subject, value, issue)
  const place = value === null ? document.placeOfKey(path) : document.placeOf(path)
  return [{ ...complaint, ...place }]
}

/** Whether a value is of the kind that one alternative of a union takes, and only wrong in detail. */
function isMeantFor(value: unknown, issues: readonly Issue[]): boolean {
  const mismatch = issues.find((issue) => issue.path.length === 0 && issue.code === 'invalid_type')
  return !mismatch || (wantsInteger(mismatch) && looksNumeric(String(value)) && typeof value !== 'object')
}

function wantsInteger(issue: Issue): boolean {
  return issue.code === 'invalid_type' && KINDS[issue.expected] === KINDS.int
}

/** A schema's own message is the whole complaint of a custom check, and the hint of any other. */
function complain(subject: string, value: unknown, issue: Issue): Complaint {
  const hint = ['', 'Invalid input'].includes(issue.message) ? undefined : issue.message
  const must = (wanted: string, advice = hint): Complaint => ({
    code: 'bad-value',
    message: `${subject} must ${wanted}.`,
    hint: advice,
  })
  if (issue.code === 'custom' && hint) return { code: 'bad-value', message: hint }
  if (value === undefined) return { code: 'missing-key', message: `${subject} is missing.`, hint }
  if (value === null) return { code: 'empty-value', message: `${subject} has no value.`, hint }
  const isScalar = typeof value === 'string' || typeof value === 'number'
  const isInexact = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
  if (isScalar && (wantsInteger(issue) || isInexact)) return whyNotInteger(subject, String(value))

  switch (issue.code) {
    case 'invalid_type':
    case 'invalid_union':
      return must(`be ${alternatives([...new Set(kindsWanted(issue))])}, not ${describeValue(value)}`)
    case 'invalid_value': {
      const options = issue.values.map(String)
      const nearest = isScalar ? suggestName(String(value), options) : undefined
      return must(`be ${options.map(quote).join(' or ')}, not ${describeValue(value)}`, nearest)
    }
    case 'too_small':
      return must(bound(issue.inclusive === false ? 'above' : 'at least', issue.minimum, issue.origin))
    case 'too_big':
      return must(bound('at most', issue.maximum, issue.origin))
    default:
      return { code: 'bad-value', message: `${subject} cannot be ${describeValue(value)}.`, hint }
  }
}

function kindsWanted(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected]
  if (issue.code === 'invalid_union' && issue.errors.length > 0)
    return issue.errors.flat().flatMap(kindsWanted)
  return ['one of the allowed values']
}

function alternatives(kinds: readonly string[]): string {
  return kinds.length > 2 ? `${kinds.slice(0, -1).join(', ')}, or ${kinds.at(-1)!}` : kinds.join(' or ')
}

function bound(side: string, limit: number | bigint, origin: string): string {
  if (origin === 'array') return `hold ${side} ${count(limit, 'item')}`
  return origin === 'string'
    ? `hold ${side} ${count(limit, 'character')}`
    : `be ${side} ${formatInteger(limit)}`
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (isMapping(value)) return 'a mapping'
  return typeof value === 'string' ? quote(value) : String(value)
}
