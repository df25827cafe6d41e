import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '../limits'
import { problemsFrom, readFiles, refusals, workbookOf } from '../testing/files'
import { readDelimited } from './delimited'

async function tableOf(content, file = 't.csv', reference = file) {
  const spec = `tables: { cards: "${reference}" }\nrules: cards[0].maxHp + cards[0].flying + cards[0].hp + cards[0].on`
  return (await readFiles({ 'game.yaml': spec, [file]: content })).spec.tables[0]
}

const CLEAN = 'id,maxHp,flying\n蝙蝠,1000,true\nrat,-7,false\n'
const ROWS = [
  ['id', 'maxHp', 'flying'],
  ['蝙蝠', 1000, true],
  ['rat', -7, false],
]
const TABLE = {
  name: 'cards',
  columns: [
    { name: 'id', type: 'name' },
    { name: 'maxHp', type: 'integer' },
    { name: 'flying', type: 'boolean' },
  ],
  rows: ROWS.slice(1),
}

describe('a table as text', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'with a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'with CR and no last line end': CLEAN.replaceAll('\n', '\r').trim(),
      'in GBK': iconv.encode(CLEAN, 'GBK'),
      'in UTF-16 with tabs': iconv.encode(CLEAN.replaceAll(',', '\t'), 'UTF-16LE', { addBOM: true }),
      'with semicolons and decimal commas': 'id;maxHp;flying\n蝙蝠;1000,0;true\nrat;-7,0;false',
      'with a sep= line': `sep=:\n${CLEAN.replaceAll(',', ':')}`,
      'under a title': `Cards, version 2\n\n${CLEAN}`,
      'under a padded title': `Cards,,\nExported,2031-01-01,\n${CLEAN}`,
      'with gaps and a comment':
        ',,,,\n,id,,maxHp,flying,notes\n\n,蝙蝠,,1000,true\n,,,\n# ground\n,rat,,-7,false,,\n',
      'with untidy headers': CLEAN.replace('id,maxHp,flying', ' ID , Max HP,"FLYING "'),
      'with untidy cells': 'id,maxHp,flying\n"蝙蝠", "1,000" ,TRUE\n rat\u200b,-7.0, False\n',
    }),
  )('%s', async (_, content) => {
    expect(await tableOf(content)).toEqual(TABLE)
  })

  test.each([
    ['id,hp\na,1\nb,2.5', 't.csv:3:3 not-an-integer'],
    ['id,hp\na,1\nb,1O', 't.csv:3:3 not-an-integer'],
    ['id,hp\na,1\nb,-\nc,-', 't.csv:3:3 not-an-integer', 't.csv:4:3 not-an-integer'],
    ['id,hp\n,1\nb,2', 't.csv:2:1 empty-cell'],
    ['id,on\na,true\nb,ture', 't.csv:3:3 bad-value'],
    ['id;hp\na;1,000', 't.csv:2:3 ambiguous-number'],
    ['id,hp\na,1\nb,1,000', 't.csv:3:5 unnamed-column'],
    ['id,hp\na,1,000\nb,2,000', 't.csv:2:5 unnamed-column', 't.csv:3:5 unnamed-column'],
    ['id,hp\na,1\na,2', 't.csv:3:1 duplicate-key'],
    ['id,maxHp,MAX HP\na,1,2', 't.csv:1:10 duplicate-key'],
    ['a,1\nb,2', 't.csv:1:3 no-header'],
    ['id,hp\na,1\nb,2\nTotal,3', 't.csv:4:1 totals-row'],
    ['id,hp\n"a,1\nb,2', 't.csv:2:1 csv-syntax'],
    ['id,hp\n', 't.csv:1:1 empty-table'],
    ['\n,\n', 't.csv empty-table'],
  ])('%j is refused', async (content, ...expected) => {
    expect(await refusals(tableOf(content))).toEqual(expected)
  })

  test('ids stay as they are written, and a number among names is a name', async () => {
    expect((await tableOf('id,title\n007,Ace\n7,21\n8,King')).rows).toEqual([
      ['007', 'Ace'],
      ['7', '21'],
      ['8', 'King'],
    ])
  })

  test('cells agree with csv-parse', () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a1 ,;"\n剑'), maxLength: 5 })
      .map((text) => `x${text}x`)
    const write = (text) => (/[,"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)
    const agrees = (rows) => {
      const csv = rows.map((row) => row.map(write).join(',')).join('\r\n')
      const read = readDelimited('t.csv', `sep=,\n${csv}`).rows
      expect(read.map((row) => row.map(({ text }) => text))).toEqual(parse(csv, { record_delimiter: '\r\n' }))
    }
    fc.assert(fc.property(fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }), agrees), { seed: 1 })
  })

  test('too many cells are refused', () => {
    expect(() => readDelimited('t.csv', `sep=,\n${','.repeat(LIMITS.tableCells)}x`)).toThrow(
      'more than 500,000 cells',
    )
  })
})

describe('a workbook', () => {
  const other = [
    ['id', 'hp'],
    ['a', 1],
  ]

  test.each([
    ['with one sheet', { Sheet1: ROWS }, 'T.XLSX'],
    [
      'with a title, gaps and rounding noise',
      {
        Notes: [['Hello']],
        Data: [
          ['Cards'],
          [],
          ...ROWS.map((row) => [null, ...row.map((value) => (value === 1000 ? 1000.0000000000001 : value))]),
        ],
      },
      'T.XLSX',
    ],
    ["with a sheet of the table's name", { Foes: other, Cards: ROWS }, 'T.XLSX'],
    ['whose sheet the spec names', { Cards: other, 'New cards': ROWS }, 'T.XLSX#New cards'],
  ])('%s', async (_, sheets, reference) => {
    expect(await tableOf(workbookOf(sheets), 'T.XLSX', reference)).toEqual(TABLE)
  })

  test.each([
    ['t.xlsx:3:2 not-an-integer', () => workbookOf({ A: [...other, ['b', 0.5]] })],
    ['t.xlsx several-sheets', () => workbookOf({ A: other, B: other })],
    ['t.xlsx bad-workbook', () => CLEAN],
    ['t.xlsx bad-workbook', () => workbookOf({ A: other }).slice(0, 200)],
    ['t.xlsx too-large', () => workbookOf({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
    ['t.xlsx too-large', () => workbookOf({ A: '<row r="9e9"/>' })],
    ['t.xlsx too-large', () => workbookOf({ A: ' '.repeat(LIMITS.unpackedWorkbookBytes) })],
  ])(
    'is refused: %s',
    async (refusal, content) => {
      expect(await refusals(tableOf(content(), 't.xlsx'))).toEqual([refusal])
    },
    30_000,
  )

  test('a misspelt sheet gets a hint', async () => {
    const [problem] = await problemsFrom(tableOf(workbookOf({ Foes: other }), 't.xlsx', 't.xlsx#Fose'))
    expect(problem).toMatchObject({ code: 'unknown-sheet', hint: 'Did you mean "Foes"?' })
  })
})

describe('readings', () => {
  test('are sorted by swept value, and a column of remarks is reported', async () => {
    const { spec, notes } = await readFiles({
      'runs/Boss.TSV': 'hp\twin\tnote\n10\t0\thard\n-1\t1,000\t\n9\t500\tsee run 2',
    })
    expect(spec).toEqual({
      kind: 'readings',
      name: 'Boss',
      param: 'hp',
      values: [-1, 9, 10],
      readings: [{ name: 'win', values: [1000, 500, 0] }],
    })
    expect(notes).toMatchObject([{ code: 'skipped-column', line: 1 }])
  })

  test.each([
    ['hp,win\n1,5\n1.0,6', 'r.csv:3:1 duplicate-key'],
    ['hp,win,win\n1,5,5', 'r.csv:1:8 duplicate-key'],
    ['hp,win\n1,0.9', 'r.csv:2:3 not-an-integer'],
    ['hp,time,win\n1,5 s,1', 'r.csv:2:3 not-an-integer'],
    ['hp,win,dealt\n1,,5\n2,3,6', 'r.csv:2:3 empty-cell'],
    ['hp,,win\n1,2,3', 'r.csv:2:3 unnamed-column'],
    ['hp,win\npts,‰\n1,5', 'r.csv:2:1 units-row'],
    ['hp\n1\n2', 'r.csv:1:1 not-readings'],
    [CLEAN, 'r.csv:1:1 not-readings'],
  ])('%j is refused', async (content, ...expected) => {
    expect(await refusals(readFiles({ 'r.csv': content }))).toEqual(expected)
  })

  test.each([
    ['55%', 'holds percentages', 'Write 550 for 55%'],
    ['0.55', 'shares of 1', 'Write 550 for 0.55'],
    ['55.5', 'seems to hold percentages', 'Write 555 for 55.5'],
  ])('a rate of %s is named for what it is', async (rate, cause, remedy) => {
    const [{ message, hint }] = await problemsFrom(readFiles({ 'r.csv': `hp,win\n1,${rate}\n2,0` }))
    expect(message).toContain(cause)
    expect(hint).toContain(remedy)
  })

  test('a rate that never passes 100 is doubted, and a mean is not', async () => {
    const { notes } = await readFiles({ 'r.csv': 'hp,Win rate,turns\n1,98,7\n2,12,9' })
    expect(notes).toMatchObject([
      { code: 'looks-like-percentages', message: expect.stringContaining('Win rate') },
    ])
  })
})
