import { ProblemError } from '#shared/model/problem'
import { extensionOf } from './paths'
import type { SpecDocument } from './text/document'

type Format = 'document' | 'table' | 'ink' | 'twine' | 'yarn'

const EXTENSIONS: Record<Format, string[]> = {
  document: ['.yaml', '.yml', '.json', '.jsonc'],
  table: ['.csv', '.tsv', '.tab', '.txt', '.xlsx', '.xlsm', '.xls', '.xlsb', '.ods', '.numbers'],
  ink: ['.ink'],
  twine: ['.twee', '.tw', '.html', '.htm'],
  yarn: ['.yarn', '.yarnproject'],
}
const PLAN_KEYS = ['seedPool', 'cellsPerScan', 'slice', 'exponentSweep', 'exponent', 'robustness']

export const WHAT_IS_READ =
  'Open a spec (.yaml, .json), a table of readings (.csv, .xlsx), or a story in Ink (.ink), Twine (.twee, .html) or Yarn (.yarn, .yarnproject).'

export function formatOf(path: string): Format | undefined {
  return (Object.keys(EXTENSIONS) as Format[]).find((format) =>
    EXTENSIONS[format].includes(extensionOf(path)),
  )
}

export function isTwee(path: string): boolean {
  return ['.twee', '.tw'].includes(extensionOf(path))
}

/** Goes by the text, since compiled Ink nests deeper than a spec may. */
export function isCompiledInk(path: string, text: string): boolean {
  return extensionOf(path) === '.json' && /^\s*\{/.test(text) && /[{,]\s*"inkVersion"\s*:\s*\d/.test(text)
}

/** Also of one that lacks its rules, but not of a story or a linter's settings that have rules of their own. */
export function isBalanceDocument(document: SpecDocument): boolean {
  if (hasAny(document, ['dialogue', 'beats'])) return false
  const hasRules =
    typeof document.valueAt(['rules']) === 'string' ||
    hasScript(document) ||
    hasAny(document, ['scriptFile', 'rulesFile', 'simulator'])
  return (
    hasRules ||
    (hasAny(document, ['params', 'tables']) &&
      hasAny(document, ['script', 'rules', 'rule', 'readings', 'scan']))
  )
}

/** A story in our own format may have a key `story` of its writer's own. */
export function isProjectDocument(document: SpecDocument): boolean {
  return (
    document.keysOf([]).includes('story') &&
    !hasAny(document, ['dialogue']) &&
    (!hasAny(document, ['beats']) || namesNodes(document)) &&
    !isBalanceDocument(document)
  )
}

function namesNodes(document: SpecDocument): boolean {
  const story = document.valueAt(['story'])
  return (
    hasAny(document, ['entries']) ||
    document.valueAt(['beats', 0, 'node']) !== undefined ||
    (typeof story === 'string' && formatOf(story) !== undefined)
  )
}

/** A build server's settings have a `script` too, but only a play returns something. */
export function hasScript(document: SpecDocument): boolean {
  const script = document.valueAt(['script'])
  return typeof script === 'string' && /\breturn\b/.test(script)
}

/** Goes by the text, so that a game need not be parsed to learn that it is none. */
export function mayBeStory(text: string): boolean {
  return /\b(dialogue|beats|inkVersion)["']?\s*:/.test(text)
}

export function mayBePlan(text: string): boolean {
  return PLAN_KEYS.some((key) => text.includes(`"${key}"`) || text.includes(`${key}:`))
}

export function isPlanDocument(document: SpecDocument): boolean {
  return (
    hasAny(document, PLAN_KEYS) &&
    !hasAny(document, [
      'script',
      'scriptFile',
      'rules',
      'rulesFile',
      'simulator',
      'params',
      'dialogue',
      'beats',
      'result',
    ])
  )
}

export function lonePlan(file: string): ProblemError {
  return new ProblemError({
    code: 'lone-plan',
    message: `"${file}" is a scan plan: it says how to measure a game, but holds no game.`,
    hint: 'Open it together with the spec.',
    settings: ['plan'],
    file,
  })
}

function hasAny(document: SpecDocument, keys: readonly string[]): boolean {
  return keys.some((key) => document.valueAt([key]) !== undefined)
}
