import type { DroppedPlays, StoreSpace } from '#shared/model/store-space'
import { count } from '#shared/model/words'
import { integerCell, numeric, tabulate, textual, type Cell, type DataTable } from './data-table'

const UNITS = ['KB', 'MB', 'GB']
const UNIT_RATIO = 1024

export function formatBytes(bytes: number): string {
  let [amount, unit] = [bytes / UNIT_RATIO, 0]
  for (; amount >= 1000 && unit < UNITS.length - 1; unit++) amount /= UNIT_RATIO
  return `${unit > 0 && amount < 10 ? amount.toFixed(1) : Math.ceil(amount)} ${UNITS[unit]!}`
}

export function spaceTable({ specs }: StoreSpace): DataTable {
  const size = (bytes: number): Cell => ({ value: bytes, text: formatBytes(bytes) })
  return tabulate('space', 'What each spec takes', specs, [
    [textual('spec', 'Spec'), ({ name }) => name],
    [numeric('runs', 'Runs'), ({ runs }) => integerCell(runs)],
    [numeric('total', 'In all'), ({ bytes }) => size(bytes)],
    [numeric('files', 'Files'), ({ fileBytes }) => size(fileBytes)],
    [numeric('results', 'Results'), ({ resultBytes }) => size(resultBytes)],
    [numeric('plays', 'Plays'), ({ playBytes }) => size(playBytes)],
    [numeric('oldPlays', 'Old plays'), ({ oldPlayBytes }) => size(oldPlayBytes)],
  ])
}

/** Undefined if there is nothing to erase. */
export function tellErasable({ deletedBytes, backupBytes }: StoreSpace): string | undefined {
  const sentences = [
    deletedBytes > 0 && `What you have deleted takes ${formatBytes(deletedBytes)}.`,
    backupBytes > 0 &&
      `The backup from before an upgrade takes ${formatBytes(backupBytes)} beside the store.`,
  ].filter(Boolean)
  return sentences.length > 0 ? sentences.join(' ') : undefined
}

export function tellDropped({ runs, bytes, keptRuns }: DroppedPlays): string {
  const dropped =
    runs > 0
      ? `Dropped ${formatBytes(bytes)} of plays from ${count(runs, 'old run')}.`
      : 'No plays were dropped.'
  return keptRuns > 0
    ? `${dropped} Kept those of ${count(keptRuns, 'run')} by a simulator or a spec that no longer reads, which may not play the same again.`
    : dropped
}
