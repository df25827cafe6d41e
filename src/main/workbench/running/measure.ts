import type { CommandConsent } from '#shared/api/runs'
import type { CheckResult } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import { seedCountOf } from '#shared/model/game/seeds'
import { ProblemError } from '#shared/model/problem'
import type { Measured, RunKind, RunKinds, RunOrder } from '#shared/model/run'
import { evaluateChecks } from '../../engine/checks/evaluate'
import { ChanceWatcher } from '../../engine/game/rare-chances'
import { withExcerpts } from '../../specs/excerpts'
import { memoryFolder } from '../../specs/folder'
import type { Context } from '../context'
import type { JobControl } from '../job-queue'
import { analyses } from './analyses'
import type { Analysis, Conclusion, Subjects, Work } from './analysis'
import { openSubject, type OpenSubject } from './open-subject'
import type { Origin } from './origin'

export type Settings = RunKinds[RunKind]['settings']

export type RunContent = Measured & { sentence: string; findings: Finding[]; checks: CheckResult[] }

export interface SubjectJob {
  title: string
  origin: Origin
  consent: CommandConsent
  signal?: AbortSignal
}

const SPEC_NOUNS = { balance: 'a game', readings: 'a table of readings', story: 'a story' }

/** Queues a job that has the spec open while it works. Any problem comes out with its line of the spec. */
export function withSubject<T>(
  context: Context,
  { title, origin, consent, signal }: SubjectJob,
  work: (open: OpenSubject, control: JobControl) => Promise<T>,
): Promise<T> {
  const job = async (control: JobControl): Promise<T> => {
    const open = await openSubject(context, origin, consent, control)
    try {
      control.signal.throwIfAborted()
      return await work(open, control)
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      const files = [...open.spec.snapshot.files, ...(origin.plan ? [origin.plan] : [])]
      throw new ProblemError(await withExcerpts(error.problems, memoryFolder(files)))
    } finally {
      await open.close?.()
    }
  }
  return context.jobs.run(title, job, signal)
}

export function suitableOrder({ kind, spec }: OpenSubject, orders: readonly RunOrder[]): RunOrder {
  const order = orders.find((each) => analyses[each.kind].of === kind)
  if (order) return order
  const wanted = SPEC_NOUNS[analyses[orders[0]!.kind].of]
  throw new ProblemError({
    code: 'wrong-kind',
    message: `${spec.name} is ${SPEC_NOUNS[kind]}, and what was asked for applies only to ${wanted}.`,
  })
}

export function settingsFor(open: OpenSubject, order: RunOrder): Settings {
  const { kind, choices } = suitableOrder(open, [order])
  return analysisOf(kind).resolve(open.subject, choices, open.spec.plans)
}

export async function measure(
  open: OpenSubject,
  kind: RunKind,
  settings: Settings,
  work: Work,
): Promise<RunContent> {
  const { result, findings, sentence } = await perform(open, kind, settings, work)
  const measured = { kind, settings, result } as Measured
  const checks = evaluateChecks(open.spec.checks, measured)
  const fromPlayer = (await open.findings?.()) ?? []
  const all = [...checks.findings, ...findings, ...fromPlayer, ...open.spec.notes]
  return { ...measured, sentence, findings: all, checks: checks.results }
}

/** Whatever kind of run plays a game also learns of its rare chances. */
async function perform(
  { subject }: OpenSubject,
  kind: RunKind,
  settings: Settings,
  work: Work,
): Promise<Conclusion<RunKind>> {
  const analysis = analysisOf(kind)
  if (!('player' in subject && 'seeds' in settings)) return analysis.perform(subject, settings, work)
  const player = new ChanceWatcher(subject.player)
  const conclusion = await analysis.perform({ ...subject, player }, settings, work)
  return {
    ...conclusion,
    findings: [...conclusion.findings, ...player.findings(seedCountOf(settings.seeds))],
  }
}

function analysisOf(kind: RunKind): Analysis<RunKind, keyof Subjects> {
  return analyses[kind]
}
