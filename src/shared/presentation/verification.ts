import type { Verification } from '#shared/model/verification'
import { cutShort } from '#shared/model/words'
import type { DataTable } from './data-table'

export interface ToldVerification {
  headline: string
  remarks: string[]
  table?: DataTable
}

const LONGEST_VALUE = 80

export function tellVerification({
  matches,
  differences,
  sharpened,
  arePlaysDropped,
}: Verification): ToldVerification {
  const corrections = [...new Set(differences.flatMap(({ correction }) => correction ?? []))]
  const isCorrected = differences.every(({ correction }) => correction !== undefined)
  const match = sharpened ? 'All that was exact matches to the digit' : 'It matches to the digit'
  const mismatch = isCorrected ? 'It does not match, since Playgauge has been corrected' : 'It does not match'
  const listed = sharpened?.differences ?? differences
  return {
    headline: matches ? match : mismatch,
    remarks: [
      ...corrections,
      ...(sharpened ? [sharpened.reason] : []),
      ...(sharpened || corrections.length > 0 ? ["Run that version again for today's figures."] : []),
      ...(arePlaysDropped ? ['Its plays were dropped, so only its result was compared.'] : []),
    ],
    ...(listed.length > 0 && {
      table: {
        name: 'differences',
        title: sharpened ? 'The first estimates that differ' : 'The first differences',
        columns: [
          { key: 'path', label: 'Where' },
          { key: 'stored', label: 'Stored' },
          { key: 'fresh', label: 'Now' },
        ],
        rows: listed.map(({ path, stored, fresh }) => [path, brief(stored), brief(fresh)]),
      },
    }),
  }
}

function brief(value: unknown): string {
  return cutShort(typeof value === 'string' ? value : JSON.stringify(value), LONGEST_VALUE)
}
