import type { ScanResult } from '#shared/model/game/result'
import { tellingIndex } from '#shared/model/game/swept'
import type { Chart } from '../../charts/chart'
import { curvesPresenter, presentCurves } from '../../curves/present'
import type { DataTable } from '../../data-table'
import { presentOdds } from '../../exact/odds-tables'
import { heldNote } from '../../game/wording'
import { presentPlayers } from '../../players/exhibits'
import { playerNotes, skillSentence } from '../../players/sentences'
import type { MainTable, Presenter } from '../../presentation'
import { personaSpreads } from '../../progression/personas'
import { absentSentence, neverNotes, presentProgression } from '../../progression/present'
import { distributionChart, sharesChart, spreadChart } from './output-charts'
import { outputTables } from './output-tables'

/** With no more, the tables of outputs hold every option. */
const MOST_OPTIONS_LISTED = 4

export const scanPresenter: Presenter<'balance'> = {
  ...curvesPresenter,
  label: 'Scan',
  sentence: (run) =>
    [skillSentence(run.result) ?? curvesPresenter.sentence(run), ...absentSentence(run.result)].join(' '),
  details: (run) => [...curvesPresenter.details(run), ...neverNotes(run.result)],
  present(run, { textOnly } = {}) {
    const { result } = run
    const curves = presentCurves(run, heldNote(run), { textOnly })
    const progression = presentProgression(result)
    const players = presentPlayers(result)
    const listsAll = result.isChoice && result.values.length <= MOST_OPTIONS_LISTED
    const odds = presentOdds(result, tellingIndex(result))
    return {
      ...curves,
      details: [...playerNotes(result), ...curves.details],
      charts: textOnly
        ? []
        : [...curves.charts, ...progression.charts, ...players.charts, ...outputCharts(result)],
      fileCharts: [...(curves.fileCharts ?? []), ...progression.fileCharts],
      appendix: [...progression.appendix, ...players.appendix, ...odds.appendix],
      tables: [
        ...curves.tables,
        ...progression.tables,
        ...players.tables,
        ...outputTables(result, listsAll ? undefined : tellingIndex(result)),
        ...odds.tables,
      ],
      mainTable: closerLook(result, progression.tables, odds.tables) ?? curves.mainTable,
      fullTables: textOnly
        ? []
        : [...curves.fullTables, ...progression.fullTables, ...outputTables(result), ...odds.fullTables],
    }
  },
}

/** With one reading and no range, the sentence has said what the readings would, so one of these says more. */
function closerLook(result: ScanResult, progression: DataTable[], odds: DataTable[]): MainTable | undefined {
  const { readingInfo, values, isChoice } = result
  if (readingInfo.length > 1 || readingInfo[0]!.by !== undefined) return undefined
  const [ofOdds] = values.length === 1 ? odds : []
  if (ofOdds) return { ...ofOdds, keyRows: [] }
  const hasPercentiles = personaSpreads(result, tellingIndex(result)).length > 0
  return hasPercentiles && (isChoice || values.length === 1) ? progression[0] : undefined
}

function outputCharts(result: ScanResult): Chart[] {
  return [
    ...Object.keys(result.distributions).map((output) =>
      result.values.length === 1 ? distributionChart(result, output, 0) : spreadChart(result, output),
    ),
    ...Object.keys(result.shares).map((output) => sharesChart(result, output)),
  ]
}
