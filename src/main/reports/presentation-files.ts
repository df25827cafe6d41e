import type { SpecFile } from '#shared/model/spec-file'
import { drawSvg } from '#shared/presentation/charts/svg'
import type { Presentation } from '#shared/presentation/presentation'
import { tableCsv } from './csv'
import { safeName, textFile } from './files'

/** Every chart as SVG and every table as CSV. */
export function filesOf(presentation: Presentation): SpecFile[] {
  const { charts, fileCharts = [], tables, appendix = [], fullTables } = presentation
  const shortTables = [...tables, ...appendix].filter(
    ({ name }) => !fullTables.some((full) => full.name === name),
  )
  const taken = new Set<string>()
  const pathFor = (name: string, extension: string): string => {
    // Two users' names can come to one file name, above all where case is ignored.
    let path = `${safeName(name)}.${extension}`
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${safeName(name)}-${copy}.${extension}`
    taken.add(path.toLowerCase())
    return path
  }
  return [
    ...[...charts, ...fileCharts].map((chart) => textFile(pathFor(chart.name, 'svg'), drawSvg(chart))),
    ...[...fullTables, ...shortTables].map((table) => textFile(pathFor(table.name, 'csv'), tableCsv(table))),
  ]
}
