import { unique } from '#shared/model/collections'
import { changesOf } from '#shared/model/kinds/solve/apply'
import type { SolveResult } from '#shared/model/kinds/solve/types'
import { sameJson } from '#shared/model/records'
import type { ComparisonPresenter } from '../../compare/comparer'
import { runColumns, type Side } from '../../compare/sides'
import { textual, type Cell, type DataTable } from '../../data-table'
import type { Exhibits } from '../../presentation'
import { figureText, settingText, valueText } from './sentences'
import { statusOf } from './tables'

export const solveComparer: ComparisonPresenter<'solve'> = {
  describe: (before, after) => ({ effects: [movement(before.result, after.result)] }),
  overlay,
  keepsOwnCharts: true,
}

function movement(before: SolveResult, after: SolveResult): string {
  const [was, now] = [settingText(before), settingText(after)]
  if (!after.found) {
    return before.found
      ? `The checks could be met with ${was}, and now no setting was found that meets them`
      : 'Neither found a setting that meets the checks'
  }
  if (!before.found) return `The checks can now be met, with ${now}`
  if (changesOf(after).length === 0)
    return changesOf(before).length === 0
      ? 'Both meet the checks as they are'
      : 'The checks are now met without any change'
  if (changesOf(before).length === 0) return `The checks now need ${now}`
  return sameJson(before.values, after.values)
    ? `The checks still need ${now}`
    : `The checks needed ${was}, and now need ${now}`
}

function overlay(sides: Side<'solve'>[]): Exhibits {
  const table = (
    name: string,
    title: string,
    heading: string,
    cellsOf: (result: SolveResult) => [string, Cell][],
  ): DataTable => {
    const columns = sides.map(({ run }) => new Map(cellsOf(run.result)))
    const keys = unique(columns.flatMap((column) => [...column.keys()]))
    return {
      name,
      title,
      columns: [textual('name', heading), ...runColumns(sides)],
      rows: keys.map((key) => [key, ...columns.map((column) => column.get(key) ?? null)]),
    }
  }
  const numbers = table('solve-numbers', 'Numbers, before and after', 'Number', (result) =>
    result.numbers.map(({ name, before, after }) => {
      const text = unique([before, after]).map((value) => valueText(result, name, value))
      return [name, { value: after, text: text.join(' → ') }]
    }),
  )
  const checks = table('solve-checks', 'Checks, before and after', 'Check', (result) =>
    result.checks.map((check) => {
      const { text, before, after } = check
      const figures = unique([before, after].map((standing) => figureText(check, standing)))
      return [text, { value: after.estimate.value, text: `${figures.join(' → ')}, ${statusOf(after)}` }]
    }),
  )
  return { charts: [], tables: [numbers, checks], mainTable: checks, fullTables: [] }
}
