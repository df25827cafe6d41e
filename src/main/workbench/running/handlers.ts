import { basename, dirname, join, relative } from 'node:path'
import type { Handlers } from '#shared/api/method'
import type { runMethods, Source } from '#shared/api/runs'
import type { Opening } from '#shared/model/library'
import { ProblemError } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import { diskFolder } from '../../specs/disk-folder'
import { pathInside } from '../../specs/folder'
import { formatOf } from '../../specs/formats'
import { listDiskFiles } from '../../store/disk-files'
import { getRun, getRunSummary, listRunSummaries } from '../../store/runs'
import { getVersion, openVersion } from '../../store/versions'
import type { Context } from '../context'
import { baselineRunId } from './baseline'
import { planFor, suitableOrder, withSubject } from './measure'
import { openSpec, versionOf } from './open-spec'
import { fileOrigin, storedOrigin, type Origin } from './origin'
import { recordRun } from './record-run'
import { releaseOverrides, startRun } from './start-run'
import { verifyRun } from './verify'

export function runHandlers(context: Context, waitingPaths: string[]): Handlers<typeof runMethods> {
  const { db, jobs } = context
  return {
    async 'specs.open'({ source, encoding, allowCommand }) {
      const openings: Opening[] = []
      for (const origin of await originsOf(context, source)) {
        const opening = await openSpec(
          context,
          { ...origin, encoding: encoding ?? origin.encoding },
          { consent: allowCommand },
        )
        openings.push(opening)
        if (!opening.outcome.ok && opening.outcome.problems[0].code === 'cancelled') break
      }
      return openings
    },

    async 'runs.file'({ path, root, planPath, encoding, orders, allowCommand }) {
      const origin = await onlyOrigin(context, path, root)
      if (planPath !== undefined) {
        origin.plan = {
          path: basename(planPath),
          bytes: await diskFolder(dirname(planPath)).read(basename(planPath)),
        }
      }
      const job = {
        title: basename(path),
        origin: { ...origin, encoding: encoding ?? null },
        consent: allowCommand,
      }
      const runId = await withSubject(context, job, (open, control) => {
        const order = suitableOrder(open, orders)
        const versionId = (): number => openVersion(db, versionOf(open))
        return recordRun(context, open, { ...planFor(open, order), versionId }, control)
      })
      return getRun(db, runId)
    },

    'runs.start': (request) => startRun(context, request),
    'runs.release': (request) => releaseOverrides(context, request),
    'runs.get': ({ runId }) => getRun(db, runId),
    'runs.list': ({ versionId, limit }) => listRunSummaries(db, versionId, limit),
    'runs.baseline'({ runId }) {
      const baseline = baselineRunId(db, getRunSummary(db, runId))
      return baseline === null ? null : getRun(db, baseline)
    },
    'runs.verify': ({ runId, allowCommand }) => verifyRun(context, runId, allowCommand),
    'jobs.list': () => jobs.list(),
    'jobs.cancel'({ jobId }) {
      jobs.cancel(jobId)
      return null
    },
    'app.waitingPaths': () => waitingPaths.splice(0),
  }
}

async function originsOf({ db, quickPool, examplesDirectory }: Context, source: Source): Promise<Origin[]> {
  switch (source.from) {
    case 'disk':
    case 'bytes':
      return quickPool.run('findOrigins', source)
    case 'example': {
      // With no path, since an example is not the user's file to watch or to write to.
      const path = join(examplesDirectory, pathInside(source.id))
      return [{ folder: { directory: dirname(path) }, entry: basename(path), encoding: null, path: null }]
    }
    case 'version': {
      // The file itself if it holds the version, so that an encoding that is chosen now holds for its later saves.
      const { specId, hash } = getVersion(db, source.versionId)
      const file = source.files.length === 0 && listDiskFiles(db, specId).find((each) => each.hash === hash)
      return [file ? fileOrigin(file) : storedOrigin(db, source.versionId, source.files)]
    }
  }
}

async function onlyOrigin({ jobs, leadPool }: Context, path: string, root?: string): Promise<Origin> {
  // On the thread that is about to read it, which spares the command the start of another.
  const origins = await jobs.run(basename(path), () =>
    leadPool.run('findOrigins', { paths: [path], root, asItIs: true }),
  )
  // Tables beside a spec are most often what --out wrote for it.
  const specs = origins.filter(({ entry }) => formatOf(entry) !== 'table')
  const meant = specs.length > 0 ? specs : origins
  if (meant.length === 1) return meant[0]!
  const entries = meant.map(
    (origin) => (relative(path, origin.path!) || '.') + (origin.plan ? ` with ${origin.plan.path}` : ''),
  )
  throw new ProblemError({
    code: 'several-specs',
    message: `${path} holds several specs: ${listOf(entries, 5)}.`,
    hint: 'Name one of them.',
  })
}
