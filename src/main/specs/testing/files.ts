import { strToU8, zipSync } from 'fflate'
import { formatPlace, ProblemError } from '#shared/model/problem'
import { memoryFolder } from '../folder'
import { readSpec } from '../read-spec'

export function filesOf(contents) {
  return Object.entries(contents).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? strToU8(content) : new Uint8Array(content),
  }))
}

/** The first file is the entry. */
export function readFiles(contents, options) {
  return readSpec(memoryFolder(filesOf(contents)), Object.keys(contents)[0], options)
}

export async function problemsFrom(work) {
  try {
    await (typeof work === 'function' ? work() : work)
  } catch (error) {
    if (error instanceof ProblemError) return error.problems
    throw error
  }
  throw new Error('Nothing was refused.')
}

/** Each problem as `file:line:column code`. */
export async function refusals(work) {
  return (await problemsFrom(work)).map((problem) => `${formatPlace(problem)} ${problem.code}`.trim())
}

/** An xlsx file. A sheet is rows of values, or the XML of its rows. Style N has the Nth of `formats`, from 1. */
export function workbookOf(sheets, { formats = [], merged = [] } = {}) {
  const names = Object.keys(sheets)
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const each = (write) => names.map((name, at) => write(at + 1, name)).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${relation}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  }
  const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`
  const ids = formats.map((format, at) => (typeof format === 'number' ? format : 164 + at))
  const codes = formats.map((format, at) =>
    typeof format === 'number' ? '' : `<numFmt numFmtId="${ids[at]}" formatCode="${format}"/>`,
  )
  parts['xl/styles.xml'] =
    `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${[0, ...ids].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`
  for (const [at, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData>${merges}</worksheet>`
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  })
}

function rowXml(values, row) {
  const cells = values.map((value, column) => {
    const address = `r="${String.fromCharCode(65 + column)}${row + 1}"`
    if (value === null) return ''
    if (typeof value === 'object') return `<c ${address} ${value.attributes ?? ''}>${value.xml}</c>`
    if (typeof value === 'string') return `<c ${address} t="inlineStr"><is><t>${value}</t></is></c>`
    return `<c ${address} t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`
  })
  return `<row r="${row + 1}">${cells.join('')}</row>`
}
