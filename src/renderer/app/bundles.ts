import { piecesOf } from '#shared/api/bundle-pieces'
import type { Input } from '#shared/api/methods'
import { unwrap } from '#shared/model/problem'
import { count } from '#shared/model/words'
import { call, desktop } from '../host/workbench'
import { clearTroubles, reporting, toast } from './messages.svelte'
import { go } from './navigation.svelte'
import { printReport } from './print-report'
import { saveFile } from './save-file'

export type Selection = Input<'bundles.export'>

export async function importBundle(bundle: Input<'bundles.import'>): Promise<void> {
  clearTroubles()
  const imported = await reporting('The bundle was not imported', () => call('bundles.import', bundle))
  if (!imported) return
  const { runIds, comparedRunIds, addedRuns, addedVersions, renumberedVersions } = imported
  const renumbering =
    renumberedVersions > 0
      ? ` To keep their order, ${count(renumberedVersions, 'version')} moved up in number.`
      : ''
  toast(
    addedRuns === 0
      ? 'Everything in that bundle is already in the library.'
      : `Imported ${count(addedRuns, 'run')} and ${count(addedVersions, 'version')}.${renumbering}`,
  )
  const runId = runIds.at(-1)
  if (comparedRunIds.length > 1) go({ screen: 'compare', runIds: comparedRunIds })
  else if (runId !== undefined) go({ screen: 'run', runId })
}

/** Both are the same zip, but the system opens a `.playgauge` with this app. */
export async function exportBundle(
  selection: Selection,
  extension: '.zip' | '.playgauge' = '.zip',
): Promise<void> {
  await reporting('The bundle was not exported', async () => {
    const first = await call('bundles.export', selection)
    // The browser keeps blobs on disk once they are large.
    const blobs: Blob[] = []
    for await (const piece of piecesOf(call, first)) blobs.push(new Blob([piece.slice()]))
    saveFile(first.path.replace(/\.zip$/, extension), new Blob(blobs))
  })
}

export async function savePdf(selection: Selection): Promise<void> {
  await reporting('The PDF was not saved', async () => {
    const { name, html } = await call('bundles.report', selection)
    if (desktop) saveFile(`${name}.pdf`, unwrap(await desktop.printPdf(html)))
    else await printReport(html)
  })
}
