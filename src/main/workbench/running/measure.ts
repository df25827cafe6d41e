import { dirname } from 'node:path'
import type { CommandConsent } from '#shared/api/runs'
import { editionThatTrained } from '#shared/model/game/players'
import { ProblemError } from '#shared/model/problem'
import { orderOf, SUBJECT_OF, type Run, type RunOrder } from '#shared/model/run'
import { analysisOf } from '../../engine/kinds/analyses'
import type { Planned } from '../../engine/kinds/overrides'
import { ownOrder } from '../../engine/kinds/own-order'
import type { Step } from '../../engine/observer'
import { withExcerpts } from '../../specs/excerpts'
import { memoryFolder } from '../../specs/folder'
import type { NewRun } from '../../store/runs'
import { explainStoreError } from '../../store/store-problems'
import type { Context } from '../context'
import type { JobControl } from '../job-queue'
import { collectAllGarbage } from '../workers/garbage'
import { analyse, type Analysed, type AnalysisObserver, type AnalysisOrder, type Settings } from './analyse'
import { openSubject, type OpenSubject } from './open-subject'
import type { Origin } from './origin'

export type RunContent = Pick<NewRun, 'kind' | 'settings' | 'result' | 'figures' | 'findings' | 'checks'>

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
      if (!(error instanceof ProblemError)) throw explainStoreError(error, context.storeFile)
      const files = [...open.spec.snapshot.files, ...(origin.plan ? [origin.plan] : [])]
      throw new ProblemError(await withExcerpts(error.problems, memoryFolder(files)))
    } finally {
      await open.close?.()
    }
  }
  return context.jobs.run(title, job, signal)
}

export function suitableOrder({ kind, spec }: OpenSubject, orders: readonly RunOrder[]): RunOrder {
  const order = orders.find((each) => SUBJECT_OF[each.kind] === kind)
  if (order) return order
  const wanted = SPEC_NOUNS[SUBJECT_OF[orders[0]!.kind]]
  throw new ProblemError({
    code: 'wrong-kind',
    message: `${spec.name} is ${SPEC_NOUNS[kind]}, and what was asked for applies only to ${wanted}.`,
  })
}

export function settingsFor(open: OpenSubject, order: RunOrder): Settings {
  const { kind, choices } = suitableOrder(open, [order])
  return analysisOf(kind).resolve(open.subject, choices, open.spec.plans)
}

/** The same, for an order that is to be made of a file as it is written, which for a game may be a map. */
export function planFor(open: OpenSubject, asked: RunOrder): Planned {
  const { subject, spec } = open
  // To hold a map's second parameter is to ask for one row of it.
  const isWhole =
    asked.kind === 'balance' &&
    'game' in subject &&
    !Object.hasOwn(asked.choices.fixed ?? {}, subject.game.scan.by ?? '')
  const order = isWhole ? ownOrder(subject.game, asked.choices, spec.plans) : asked
  return { kind: order.kind, settings: settingsFor(open, order) }
}

/** Makes a stored run again, with its players trained as they were then. */
export function measureAgain(
  context: Context,
  open: OpenSubject,
  run: Run,
  observer: AnalysisObserver,
): Promise<RunContent> {
  const { subject } = open
  const trainingEdition = editionThatTrained(run.result)
  const asThen = 'game' in subject ? { ...subject, game: { ...subject.game, trainingEdition } } : subject
  const plan = { kind: run.kind, settings: settingsFor(open, orderOf(run)) }
  return measure(context, { ...open, subject: asThen }, plan, observer)
}

export async function measure(
  context: Context,
  open: OpenSubject,
  { kind, settings }: Planned,
  observer: AnalysisObserver,
): Promise<RunContent> {
  const analysis = analysisOf(kind)
  const order = { kind, settings, checks: open.spec.checks, folder: dirname(context.storeFile) }
  const { result, figures, findings, checks } = analysis.isBrief?.(open.subject, settings)
    ? await analyse(open.subject, order, observer)
    : await analyseAtLength(context, open.subject, order, observer)
  const all = [...findings, ...((await open.findings?.()) ?? []), ...open.spec.notes]
  return {
    kind,
    settings,
    result,
    figures,
    findings: [...checks.findings, ...(analysis.fold?.(all) ?? all)],
    checks: checks.results,
  }
}

async function analyseAtLength(
  { longWork, leadPool, jobPool, scriptJobPool }: Context,
  subject: OpenSubject['subject'],
  order: AnalysisOrder,
  observer: AnalysisObserver,
): Promise<Analysed> {
  if (longWork === 'refused') throw new ProblemError({ code: 'not-brief', message: 'This run is not brief.' })
  if (!('maker' in subject)) return analyse(subject, order, observer)
  if (longWork === 'apart')
    return (await import('./analysis-worker')).analyseOnWorker(leadPool, subject, order, observer)
  // A long run needs the memory of the threads that read its script, and later of the processes that played it.
  if (subject.game.script) void jobPool.close()
  const onProgress = (step: Step): void => {
    if (step.done === step.total) scriptJobPool.endIdle()
    observer.onProgress?.(step)
  }
  const analysed = await analyse(subject, order, { ...observer, onProgress })
  // The objects that a large result was packed from make room for storing and printing it.
  if (analysed.result.lists.length > 0) collectAllGarbage()
  return analysed
}
