import type { CheckResult, Figure } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import type { Measured, Run, RunFacts, RunKind, RunSummary } from '#shared/model/run'
import { sentenceOf } from '#shared/presentation/kinds/presenters'
import {
  parseStored,
  requireIntact,
  requireSoundLibrary,
  resultParts,
  runChecksums,
  summaryParts,
} from './checksums'
import { parseOverrides } from './overrides'
import { unpackResult, type PackedList, type PackedResult } from './packed-result'
import type { Recording } from './recordings'
import { write, type Database } from './sqlite'
import { StoreDamage } from './store-problems'

/** Set by the build, and different after any change to the code that words sentences. */
declare const WORDING_HASH: string

/** One from an earlier release has no `overrides`. */
export type NewRun = Omit<RunFacts, 'spec' | 'version' | 'sentence' | 'overrides'> &
  Partial<Pick<RunFacts, 'overrides'>> &
  Pick<Measured, 'kind' | 'settings'> & { result: PackedResult; figures: Figure[] }

interface SummaryRow extends Omit<RunFacts, 'spec' | 'version' | 'overrides' | 'findings' | 'checks'> {
  kind: RunKind
  specId: number
  specName: string
  hash: string
  versionId: number
  number: number
  versionLabel: string
  versionNote: string
  settings: string
  overrides: string | null
  findings: string
  checks: string
  checksum: number
}

const SELECT_SUMMARIES = `
  SELECT id, kind, spec_id AS specId, spec_name AS specName, hash, version_id AS versionId, number,
    settings, overrides, findings, checks, sentence, elapsed_ms AS elapsedMs, created_at AS createdAt,
    product_version AS productVersion, label, note, summary_checksum AS checksum,
    (SELECT label FROM versions WHERE id = version_id) AS versionLabel,
    (SELECT note FROM versions WHERE id = version_id) AS versionNote
  FROM live_runs JOIN results ON run_serial = serial`

/** The one write that makes a run and its plays appear. */
export function addRun(db: Database, versionId: number, run: NewRun, recording: Recording): void {
  const json = {
    settings: JSON.stringify(run.settings),
    checks: JSON.stringify(run.checks),
    findings: JSON.stringify(run.findings),
    figures: JSON.stringify(run.figures),
    result: run.result.json,
  }
  const checksums = runChecksums({ ...run, ...json }, run.result.lists)
  const hasErrors = Number(run.findings.some(({ severity }) => severity === 'error'))
  const sentence = sentenceOf({ ...run, result: unpackResult(run.result) } as Measured)
  const cached = { sentence, wording: WORDING_HASH, hasErrors }
  const overrides = run.overrides ? JSON.stringify(run.overrides) : null
  write(db, () => {
    // A run that was deleted and is imported again starts afresh.
    if (!hasRun(db, run.id)) db.prepare('DELETE FROM runs WHERE id = ?').run(run.id)
    const serial = db
      .prepare(
        `INSERT INTO runs (id, version_id, recording_id, kind, sentence, wording, overrides, has_errors, elapsed_ms, created_at, product_version, label, note,
           summary_checksum, figures_checksum, result_checksum)
         VALUES (:id, :versionId, :recordingId, :kind, :sentence, :wording, :overrides, :hasErrors, :elapsedMs, :createdAt, :productVersion, :label, :note,
           :summaryChecksum, :figuresChecksum, :resultChecksum)`,
      )
      .run({
        ...run,
        ...cached,
        ...checksums,
        overrides,
        versionId,
        recordingId: recording.finish(),
      }).lastInsertRowid
    db.prepare('INSERT INTO results VALUES (:serial, :settings, :checks, :findings, :figures, :result)').run({
      serial,
      ...json,
    })
    const addList = db.prepare(
      'INSERT INTO result_lists VALUES (:serial, :position, :field, :member, :packed)',
    )
    for (const [position, list] of run.result.lists.entries()) addList.run({ serial, position, ...list })
  })
}

export function hasStaleSentences(db: Database): boolean {
  return db.prepare('SELECT 1 FROM runs WHERE wording <> ?').get(WORDING_HASH) !== undefined
}

/** Lists and search read a stored sentence, to spare reading every result. This redoes those of other code. */
export function refreshSentences(db: Database): void {
  const stale = db.prepare<[string], Record<'id' | 'kind' | 'sentence' | 'settings' | 'findings', string>>(
    'SELECT id, kind, sentence, settings, findings FROM runs JOIN results ON run_serial = serial WHERE wording <> ?',
  )
  const fresh = Array.from(stale.iterate(WORDING_HASH), ({ id, kind, sentence, ...json }) => {
    try {
      const parts = recordOf(Object.entries(json), ([name, text]) => [name, JSON.parse(text) as unknown])
      return [sentenceOf({ kind, ...parts, result: getResult(db, id) } as Measured), id]
    } catch {
      // One damaged result must not keep the user from the other runs.
      return [sentence, id]
    }
  })
  const update = db.prepare('UPDATE runs SET wording = ?, sentence = ? WHERE id = ?')
  if (fresh.length > 0) write(db, () => fresh.forEach((row) => update.run(WORDING_HASH, ...row)))
}

export function hasRun(db: Database, id: string): boolean {
  return db.prepare('SELECT 1 FROM live_runs WHERE id = ?').get(id) !== undefined
}

/** From an id or the beginning of one. */
export function resolveRunId(db: Database, given: string): string {
  const prefix = given.toLowerCase()
  const ids = db
    .prepare<[string, string], string>('SELECT id FROM live_runs WHERE id >= ? AND id < ? LIMIT 2')
    .pluck()
    .all(prefix, `${prefix}\u{10ffff}`)
  if (ids.length === 1 && given !== '') return ids[0]!
  if (ids.length === 0) requireSoundLibrary(db)
  throw new ProblemError(
    ids.length === 0 || given === ''
      ? { code: 'unknown-run', message: `There is no run "${given}".` }
      : {
          code: 'ambiguous-run',
          message: `Several runs begin with "${given}".`,
          hint: 'Give more of the id.',
        },
  )
}

export function getRunSummary(db: Database, given: string): RunSummary {
  const id = resolveRunId(db, given)
  const row = db.prepare<[string], SummaryRow>(`${SELECT_SUMMARIES} WHERE id = ?`).get(id)
  if (!row) throw new StoreDamage(`run ${id}`)
  return summaryOf(row)
}

export function getRun(db: Database, given: string): Run {
  const summary = getRunSummary(db, given)
  const run = { ...summary, result: getResult(db, summary.id) } as Run
  return { ...run, sentence: sentenceOf(run) }
}

export function getFigures(db: Database, id: string): Figure[] {
  const { what, json, checksum } = readJson(db, id, 'figures')
  requireIntact(what, checksum, json)
  return parseStored(what, json) as Figure[]
}

/** The newest first. */
export function listRunSummaries(db: Database, versionId?: number, limit = -1): RunSummary[] {
  const filter = versionId === undefined ? '' : 'WHERE version_id = :versionId'
  return db
    .prepare<[object], SummaryRow>(`${SELECT_SUMMARIES} ${filter} ORDER BY serial DESC LIMIT :limit`)
    .all({ versionId, limit })
    .map(summaryOf)
}

function getResult(db: Database, id: string): Measured['result'] {
  const { what, json, checksum } = readJson(db, id, 'result')
  const lists = db
    .prepare<[string], PackedList>(
      'SELECT field, member, packed FROM runs JOIN result_lists ON run_serial = serial WHERE id = ? ORDER BY position',
    )
    .all(id)
  requireIntact(what, checksum, ...resultParts(json, lists))
  try {
    return unpackResult({ json, lists })
  } catch {
    // It was damaged before it was given its checksum.
    throw new StoreDamage(what)
  }
}

function readJson(
  db: Database,
  id: string,
  column: 'result' | 'figures',
): { what: string; json: string; checksum?: number } {
  const row = db
    .prepare<[string], { json: string; checksum: number }>(
      `SELECT ${column} AS json, ${column}_checksum AS checksum FROM runs JOIN results ON run_serial = serial WHERE id = ?`,
    )
    .get(id)
  return { what: `the ${column} of run ${id}`, json: '', ...row }
}

function summaryOf({ checksum, ...row }: SummaryRow): RunSummary {
  const what = `run ${row.id}`
  requireIntact(what, checksum, ...summaryParts(row))
  const { id, kind, specId, specName, hash, versionId, number, settings, findings, checks, ...rest } = row
  const { versionLabel, versionNote, ...facts } = rest
  return {
    id,
    kind,
    spec: { id: specId, name: specName, hash },
    version: { id: versionId, number, label: versionLabel, note: versionNote },
    ...facts,
    settings: parseStored(what, settings),
    overrides: parseOverrides(row.overrides),
    findings: parseStored(what, findings) as Finding[],
    checks: parseStored(what, checks) as CheckResult[],
  } as RunSummary
}
