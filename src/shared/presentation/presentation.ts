import type { Measured, Run, RunKind } from '#shared/model/run'
import type { Chart } from './charts/chart'
import type { DataTable } from './data-table'

/** A run or a comparison as it is told outside the window: in the terminal, a report and a bundle. */
export interface Presentation {
  sentence: string
  /** Sentences that qualify it. */
  details: string[]
  /** Those of `details` that the answer can do without, where room is short. */
  asides?: string[]
  charts: Chart[]
  /** Short enough to be read: printed in the terminal and the report. */
  tables: DataTable[]
  /** The one of `tables` to show where there is room for only one. A run that names none has its first. */
  mainTable?: MainTable
  /** Too long for the terminal: the report has them after the rest. */
  appendix?: DataTable[]
  /** Only saved as files. */
  fileCharts?: Chart[]
  /** Whole, and only saved as files. One of these replaces any table above that has its name. */
  fullTables: DataTable[]
}

export interface MainTable extends DataTable {
  /**
   * Present if the rows run along a range: an excerpt then spans it, and has these rows and their neighbours.
   * Otherwise the first rows matter most.
   */
  keyRows?: number[]
}

export type Exhibits = Pick<Presentation, 'charts' | 'tables' | 'mainTable' | 'fullTables'>

/** A run that is being previewed or imported may not know how it differs from its file, nor have findings. */
export type Shown<Kind extends RunKind = RunKind> = Measured<Kind> &
  Partial<Pick<Run, 'overrides' | 'findings'>>

export interface Wanted {
  /** Only the sentences and `tables` will be read, so charts and files that are slow to make may be left out. */
  textOnly?: boolean
}

/** How one kind of run is told. */
export interface Presenter<Kind extends RunKind> {
  /** What such a run is called: "Scan". */
  label: string
  /** The answer in one line. */
  sentence(run: Shown<Kind>): string
  /** What qualifies the answer wherever it is shown. `present` adds the details that the window has in its tabs. */
  details(run: Shown<Kind>): string[]
  present(run: Shown<Kind>, wanted?: Wanted): Omit<Presentation, 'sentence'>
  /** Gives the words for each step of a finding's `route`. */
  stepNamer?(run: Measured<Kind>): (key: string) => string
  /** What `--out` writes as JSON, by file name, in place of the settings and result under the kind's name. */
  jsonFiles?(run: Run<Kind>): Record<string, unknown>
}
