import { resolve } from 'node:path'
import type { Command } from 'commander'
import { piecesOf } from '#shared/api/bundle-pieces'
import { count } from '#shared/model/words'
import { withPartNoted } from '../../workbench/part-files'
import { inSession } from '../session'
import { writeWhole } from '../write-files'

export function addBundleCommands(program: Command): void {
  program
    .command('export')
    .description('write runs as one zip: a report, charts, tables, JSON and the spec files')
    .argument('<runs...>', 'their ids; two to six are also compared, against the first')
    .requiredOption('--out <file>', 'the zip to write')
    .option('--no-compare', 'leave the comparison out')
    .action((runIds: string[], { out, compare }: { out: string; compare: boolean }, command: Command) =>
      inSession(command, async ({ call, print, storeFile }) => {
        const first = await call('bundles.export', { runIds, compare })
        let bytes = 0
        async function* counted(): AsyncGenerator<Uint8Array> {
          for await (const piece of piecesOf(call, first)) {
            bytes += piece.length
            yield piece
          }
        }
        await withPartNoted(storeFile, out, () => writeWhole(out, counted()))
        await print({ file: resolve(out), bytes }, () => `Wrote ${out}.`)
      }),
    )

  program
    .command('import')
    .description("add a bundle's versions and runs to the store")
    .argument('<file>', 'a zip that export wrote')
    .action((file: string, _options: unknown, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const imported = await call('bundles.import', { path: resolve(file) })
        const { addedRuns, addedVersions, renumberedVersions, runIds } = imported
        const added =
          addedRuns === 0
            ? 'Nothing new'
            : `Added ${count(addedRuns, 'run')} and ${count(addedVersions, 'version')}`
        const moved =
          renumberedVersions > 0
            ? `, and renumbered ${count(renumberedVersions, 'version')} to keep their order`
            : ''
        await print(imported, () => `${added}${moved}. The bundle holds: ${runIds.join(' ')}`)
      }),
    )
}
