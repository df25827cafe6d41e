import type { Command } from 'commander'
import type { Call } from '#shared/api/methods'
import { indexOfName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import type { DroppedPlays, StoreSpace } from '#shared/model/store-space'
import { formatBytes, spaceTable, tellDropped, tellErasable } from '#shared/presentation/store-space'
import { inSession } from '../session'
import type { Abridgement } from '../text/abridgement'
import { formatTable } from '../text/tables'
import { paragraphs, plain } from '../text/terminal'

interface SpaceOptions {
  dropPlays?: string | true
  eraseDeleted?: true
}

const MOST_SPECS = 20

export function addSpaceCommand(program: Command): void {
  program
    .command('space')
    .description('show what each spec takes in the store, and free some of it')
    .option(
      '--drop-plays [spec]',
      'drop the plays of old runs and keep their results: of the spec with this name, or of all',
    )
    .option('--erase-deleted', 'erase for good what was deleted, and the backups from upgrades')
    .action(({ dropPlays, eraseDeleted }: SpaceOptions, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const specId = typeof dropPlays === 'string' ? await specIdOf(call, dropPlays) : undefined
        const dropped = dropPlays === undefined ? undefined : await call('space.dropPlays', { specId })
        if (eraseDeleted) await call('space.eraseDeleted', {})
        const space = await call('space.measure', {})
        await print({ ...space, dropped }, (abridgement) => formatSpace(space, dropped, abridgement))
      }),
    )
}

async function specIdOf(call: Call, name: string): Promise<number> {
  const specs = await call('library.specs', {})
  const names = specs.map((spec) => spec.name)
  const at = indexOfName(name, names, 'spec', 'unknown-spec')
  if (names.lastIndexOf(name) === at) return specs[at]!.id
  throw new ProblemError({
    code: 'ambiguous-spec',
    message: `Several specs are called "${name}".`,
    hint: 'Rename one in the window, or leave the name out.',
  })
}

function formatSpace(space: StoreSpace, dropped: DroppedPlays | undefined, abridgement: Abridgement): string {
  const erasable = tellErasable(space)
  const hasOldPlays = !dropped && space.specs.some(({ oldPlayBytes }) => oldPlayBytes > 0)
  return paragraphs(
    dropped && tellDropped(dropped),
    plain(`The store ${space.file} takes ${formatBytes(space.bytes)}.`),
    space.specs.length > 0 &&
      formatTable(spaceTable({ ...space, specs: abridgement.first(space.specs, MOST_SPECS, 'spec') })),
    hasOldPlays &&
      '--drop-plays drops the old plays. Results stay, and plays are played again when they are needed.',
    erasable && `${erasable} --erase-deleted erases that for good.`,
    abridgement.footer(),
  )
}
