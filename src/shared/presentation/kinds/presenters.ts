import type { RunKind } from '#shared/model/run'
import { showFindings, type ShownFinding } from '../findings'
import { overridesSentence } from '../overrides'
import { trainingCaveat } from '../players/sentences'
import type { Presentation, Presenter, Shown, Wanted } from '../presentation'
import { scanPresenter } from './balance/presenter'
import { impactPresenter } from './impact/presenter'
import { mapPresenter } from './phase-map/presenter'
import { readingsPresenter } from './readings/presenter'
import { sensitivityPresenter } from './sensitivity/presenter'
import { solvePresenter } from './solve/presenter'
import { storyPresenter } from './story/presenter'
import { tipPresenter } from './tip/presenter'

const PRESENTERS: { [Kind in RunKind]: Presenter<Kind> } = {
  balance: scanPresenter,
  readings: readingsPresenter,
  story: storyPresenter,
  tip: tipPresenter,
  'phase-map': mapPresenter,
  sensitivity: sensitivityPresenter,
  solve: solvePresenter,
  impact: impactPresenter,
}

export function presenterOf(kind: RunKind): Presenter<RunKind> {
  return PRESENTERS[kind]
}

export function sentenceOf(run: Shown): string {
  return presenterOf(run.kind).sentence(run)
}

/** Goes under the run's sentence. */
export function detailOf(run: Shown): string {
  return qualifiersOf(run).join(' ')
}

function qualifiersOf(run: Shown): string[] {
  return [...presenterOf(run.kind).details(run), ...trainingCaveat(run.result)]
}

export function findingsOf(run: Shown): ShownFinding[] {
  return showFindings(run.findings ?? [], presenterOf(run.kind).stepNamer?.(run))
}

export function presentRun(run: Shown, wanted?: Wanted): Presentation {
  const presenter = presenterOf(run.kind)
  const { details, ...exhibits } = presenter.present(run, wanted)
  const all = [overridesSentence(run.overrides ?? []), ...qualifiersOf(run), ...details]
  const mainTable = exhibits.mainTable ?? exhibits.tables[0]
  return { sentence: sentenceOf(run), details: all.filter(Boolean), ...exhibits, mainTable }
}

/** For where the checks are listed too, and so already tell of those that failed. */
export function findingsBesideChecks(run: Shown): ShownFinding[] {
  return findingsOf(run).filter(({ code }) => code !== 'check-failed')
}
