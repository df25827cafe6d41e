import { entryOf, unique } from '#shared/model/collections'
import { CHANGE_AREAS, type Change, type ChangedValue } from '#shared/model/compare/change'
import type { Comparison } from '#shared/model/compare/comparison'
import type { Figure } from '#shared/model/figure'
import { formatPlace } from '#shared/model/problem'
import { shownOf } from '#shared/model/quantity'
import { capitalise } from '#shared/model/words'
import { numeric, tabulate, textual, type Cell, type DataTable, type Field } from '../data-table'
import { contrast, formatChanged, headingOf } from './change'
import { changeText, figureText, rangeText } from './format-figure'
import { newestName, runColumns, sidesOf, type Side } from './sides'

/** One thing that changed, and what each run after the baseline did to it. */
export interface ChangeRow {
  first: Change
  /** Undefined where a run has it as the baseline does. */
  byRun: (Change | undefined)[]
}

export function changeRows([, ...others]: readonly Side[]): ChangeRow[] {
  const rows = new Map<string, ChangeRow>()
  for (const [at, { difference }] of others.entries()) {
    for (const change of difference!.changes) {
      // Edits to the rules share one path, and two on one line may even read alike.
      let key = JSON.stringify([change.path, change.subject, change.before])
      while (rows.get(key)?.byRun[at]) key += '+'
      entryOf(rows, key, () => ({ first: change, byRun: others.map(() => undefined) })).byRun[at] = change
    }
  }
  return CHANGE_AREAS.flatMap((area) => [...rows.values()].filter(({ first }) => first.area === area))
}

/** A row for each thing that changed, and a column for each run. */
export function changesTable(sides: readonly Side[], rows = changeRows(sides)): DataTable {
  const cell = (value: ChangedValue, text: string): Cell =>
    value === null ? null : { value: typeof value === 'number' ? value : formatChanged(value), text }
  const hasPlaces = rows.some(({ first }) => first.place)
  return {
    name: 'changes',
    title: 'What changed',
    columns: [
      { key: 'path', label: 'What' },
      ...runColumns(sides, false),
      ...(hasPlaces ? [textual('place', 'Where')] : []),
    ],
    rows: rows.map(({ first, byRun }) => {
      const unchanged = cell(first.before, contrast(first)[0])
      return [
        first.area === 'rules'
          ? first.subject
          : { value: first.path, text: (first.form ?? first.place) ? headingOf(first) : first.path },
        unchanged,
        ...byRun.map((change) => (change ? cell(change.after, contrast(change)[1]) : unchanged)),
        ...(hasPlaces ? [first.place ? formatPlace(first.place) : null] : []),
      ]
    }),
  }
}

/** A row for each figure and a column for each run. Unless `whole`, only the figures that differ. */
export function figuresTable(comparison: Comparison, whole: boolean): DataTable {
  const sides = sidesOf(comparison)
  const byKey = comparison.figures.map(
    (figures, at) =>
      new Map(
        figures.map((figure) => [newestName(sides, at, figure.key, (each) => each.renamedFigures), figure]),
      ),
  )
  const undecided = new Set(sides.at(-1)!.difference!.undecidedFigures)
  const rows = unique(byKey.flatMap((figures) => [...figures.keys()]))
    .map((key) => byKey.map((figures) => figures.get(key)))
    .filter(
      (found) =>
        whole || unique(found.map((figure) => JSON.stringify([figure?.value, figure?.range]))).length > 1,
    )
  return tabulate('figures', whole ? 'Figures' : 'Figures that differ', rows, [
    [textual('figure', 'Figure'), (found) => found.findLast(Boolean)!.label],
    ...runColumns(sides).map((column, at): Field<(Figure | undefined)[]> => [
      column,
      (found) => figureCell(found[at]),
    ]),
    sides.length === 2 && [
      numeric('change', 'Change'),
      ([before, after]) => changeCell(before, after, undecided),
    ],
  ])
}

function figureCell(figure: Figure | undefined): Cell {
  if (!figure) return null
  const spread = rangeText(figure)
  if (figure.value === null) return spread || null
  return {
    value: shownOf(figure.value, figure.unit),
    text: `${figureText(figure)}${spread && ` (${spread})`}`,
  }
}

function changeCell(before: Figure | undefined, after: Figure | undefined, undecided: Set<string>): Cell {
  if (!before || !after || before.value === null || after.value === null) return null
  if (undecided.has(after.key)) return { value: null, text: 'undecided' }
  const change = after.value - before.value
  return { value: shownOf(change, after.unit), text: changeText(before, after) }
}

export function checksTable(sides: readonly Side[]): DataTable {
  const goals = unique(sides.flatMap(({ run }) => run.checks.map(({ text }) => text)))
  return {
    name: 'compare-checks',
    title: 'Checks',
    columns: [{ key: 'goal', label: 'Goal' }, ...runColumns(sides, false)],
    rows: goals.map((goal) => [
      goal,
      ...sides.map(({ run }): Cell => {
        const status = run.checks.find(({ text }) => text === goal)?.status
        return status ? { value: status, text: capitalise(status) } : null
      }),
    ]),
  }
}
