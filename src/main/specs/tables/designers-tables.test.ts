import { describe, expect, test } from 'vitest'
import { SCRIPT_HINT } from '#shared/model/game/script-hint'
import { namedInputs } from '../../engine/script/inputs'
import { problemsFrom, readFiles, refusals, workbookOf } from '../testing/files'

const READS_A = 'return { a: pick(t).a }'

async function read(play, content, { file = 't.csv', reference = file, code = READS_A } = {}) {
  const { spec, notes } = await readFiles({
    'game.json': JSON.stringify({ tables: { t: reference }, [play]: code }),
    [file]: content,
  })
  const [{ columns, rows }] = spec.tables
  const records = rows.map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at]])))
  return { columns, records, notes, codes: notes.map(({ code }) => code) }
}

const sheetOf = (cells, separator = ',') =>
  ['id', ...cells.map((_, at) => `r${at}`)].map((id, at) => id + separator + ['a', ...cells][at]).join('\n')

const book = (first, second, options) =>
  workbookOf(
    {
      A: [
        ['id', 'a', 'b'],
        ['x', first, 1],
        ['y', second, 2],
      ],
    },
    options,
  )
const styled = (value) => ({ attributes: 's="1"', xml: `<v>${value}</v>` })
const halfHour = styled(1 / 48)

describe("a script's column", () => {
  test.each([
    [['1.5', '2', '1.125'], ',', [1.5, 2, 1.125], { type: 'number', places: 3 }],
    [['25%', '', '0.7 %'], ',', [0.25, 0, 0.007], { type: 'number', percent: true, places: 3 }],
    [['"1,250"', '1.7E+14', '-'], ',', [1250, 1.7e14, 0], { type: 'number' }],
    [['40,5', '1.250', '1,250'], ';', [40.5, 1250, 1.25], { type: 'number', places: 3 }],
    [['0.5', '1.250'], ';', [0.5, 1.25], { type: 'number', places: 3 }],
    [['40,5', '1,250'], '\t', [40.5, 1.25], { type: 'number', places: 3 }],
    [['Yes', '', 'no'], ',', [true, false, false], { type: 'boolean' }],
    [['yes', 'maybe', ''], ',', ['yes', 'maybe', ''], { type: 'name' }],
    [['', ''], ',', [0, 0], { type: 'number' }],
    [['1', '2', 'X'], ',', [1, 2, 'X'], { type: 'data' }],
    [['1d6', '2d4+1', '3'], ',', ['1d6', '2d4+1', '3'], { type: 'name' }],
    [['"[1, 25%]"', ''], ',', [[1, 0.25], []], { type: 'data' }],
  ])('%j between %j', async (cells, separator, values, shape) => {
    const { records, columns } = await read('script', sheetOf(cells, separator))
    expect(records.map(({ a }) => a)).toEqual(values)
    expect(columns[1]).toEqual({ name: 'a', ...shape })
  })

  test.each([
    [['1 AP', '2', '3'], 'number-with-unit'],
    [['1 AP', '2 AP', '0'], 'number-with-unit'],
    [['$5', '2'], 'number-with-unit'],
    [['1O', '2'], 'not-a-number'],
    [['(3)', '2'], 'not-a-number'],
    [['TBD', '2'], 'not-a-number'],
    [['#DIV/0!', '2'], 'error-cell'],
    [['0:30', '2'], 'time-cell'],
  ])('%j is refused if the script names it, and doubted if not', async (cells, code) => {
    expect((await problemsFrom(read('script', sheetOf(cells))))[0]).toMatchObject({ code, line: 2 })
    expect((await read('script', sheetOf(cells), { code: 'return { x: 1 } // not .a' })).codes).toEqual([
      code,
    ])
  })

  test.each([
    [['1 AP', '2 AP'], 'number-with-unit'],
    [['1', '2', 'X'], 'name-among-numbers'],
  ])('%j is doubted', async (cells, code) => {
    expect((await read('script', sheetOf(cells))).codes).toEqual([code])
  })

  test('a percent-formatted cell is a percentage', async () => {
    const { columns, records } = await read(
      'script',
      book(styled(0.25), styled(1.125), { formats: ['0.0%'] }),
      {
        file: 't.xlsx',
      },
    )
    expect(records.map(({ a }) => a)).toEqual([0.25, 1.125])
    expect(columns[1]).toMatchObject({ percent: true, places: 3 })
  })

  test.each(['return { x: t[0].a <= 3 }', 'let x = 3; x -= t[0].a; return { x }'])(
    'of nothing but units is refused to %j',
    async (code) => {
      expect(await refusals(read('script', sheetOf(['1 AP', '2 AP']), { code }))).toEqual([
        't.csv:2:4 number-with-unit',
      ])
    },
  )

  test('is found by a header that another cell holds, as in a chart of types', async () => {
    const { spec } = await readFiles({
      'a.yaml': 'tables: { t: t.csv }\nscript: return {}',
      't.csv': 'Name,Fire,Deep Water\nFire,1,0.5',
    })
    const row = namedInputs(spec).t.Fire
    expect([row[row.name], row['Deep Water']]).toEqual([1, 0.5])
    expect({ ...row }).toEqual({ name: 'Fire', fire: 1, deepWater: 0.5 })
  })

  test('1.250 alone between semicolons is in doubt', async () => {
    expect(await refusals(read('script', sheetOf(['1.250', '2'], ';')))).toEqual([
      't.csv:2:4 ambiguous-number',
    ])
  })

  test.each([
    ['return row[key]', ['name', 'strScaling', 'hp', 'maxHp', 'cost', 'crit_rate']],
    [
      'const { HP } = row; return row["Str Scaling"] + row.maxHP',
      ['name', 'Str Scaling', 'HP', 'maxHP', 'cost', 'crit_rate'],
    ],
    ['log("HP"); return row.hp', ['name', 'strScaling', 'hp', 'maxHp', 'cost', 'crit_rate']],
  ])('is named for %j, and answers to its header too', async (code, names) => {
    const headers = ['Name', 'Str Scaling', 'HP', 'Max HP', 'Cost (AP)', 'crit_rate']
    const { columns } = await read('script', `${headers}\nJab,1,2,3,4,5`, { code })
    expect(columns.map(({ name }) => name)).toEqual(names)
    columns.forEach(({ name, aliases = [] }, at) => expect([name, ...aliases]).toContain(headers[at]))
  })
})

describe.each(['script', 'rules'])('for %s', (play) => {
  const UNITS = [
    { id: 'rat', a: 4 },
    { id: 'ogre', a: 30 },
  ]

  test.each([
    ['t.json', JSON.stringify(UNITS)],
    ['t.json', '{ "rat": { "a": 4 }, "ogre": { "a": 30 } }'],
    ['t.json', JSON.stringify({ version: 2, units: UNITS })],
    ['t.json', JSON.stringify({ foes: [{ a: 1 }], t: UNITS })],
    ['t.json#units', JSON.stringify({ foes: [{ a: 1 }], units: UNITS })],
    ['t.yaml', 'units:\n  rat: { a: 4 }\n  ogre: { a: 30 }'],
    ['t.yml', '- { ID: rat, a: 4 }\n- a: 30\n  ID: ogre'],
    ['t.csv', 'id,a,\nrat,4,\nogre,30,nerf soon'],
  ])('%s holding %j is a table', async (reference, content) => {
    expect((await read(play, content, { file: reference.split('#')[0], reference })).records).toEqual(UNITS)
  })

  test.each([
    ['[1, 2]', 't.json:1:2 bad-value'],
    ['[]', 't.json:1:1 empty-table'],
    ['{ "a": 1 }', 't.json:1:1 bad-table'],
    ['{ "x": [{ "a": 1 }], "y": [{ "a": 1 }] }', 't.json:1:1 several-sheets'],
  ])('%s is no table', async (content, refusal) => {
    expect(await refusals(read(play, content, { file: 't.json' }))).toEqual([refusal])
  })

  test('gaps read by their column, with one note, and a lone one is a warning', async () => {
    const code = 'const r = pick(t); return { a: r.a, b: r.b, c: r.c }'
    const { records, notes } = await read(play, 'id,a,b,c\nx,1,true,fire\ny,2\nz,,,\n# end\nw,4,,', { code })
    expect(records[2]).toEqual({ id: 'z', a: 0, b: false, c: '' })
    expect(notes.filter(({ code }) => code !== 'doubtful-row')).toMatchObject([
      { code: 'empty-cells', severity: 'info' },
      { code: 'lone-gap', severity: 'warning', line: 4 },
    ])
  })

  test('a wholly empty column of ids is left out', async () => {
    expect((await read(play, 'id,a\n,1\n,2')).records).toEqual([{ a: 1 }, { a: 2 }])
  })

  test('an id of letters over ids of digits is no row of units', async () => {
    expect((await read(play, 'id,a\njoker,x\n7,y')).records).toHaveLength(2)
  })

  test('a misspelt key is pointed out', async () => {
    const { notes } = await read(play, '[{ "damage": 1 }, { "damage": 2 }, { "damge": 3 }]', {
      file: 't.json',
      code: 'return { x: t[0].damage }',
    })
    expect(notes.at(-1).message).toContain('"damge" a misspelling')
  })

  test('columns that are never read hold anything', async () => {
    const { records, notes } = await read(
      play,
      'id,a,Notes,Weight,Done?\nx,6,,1.5,ok\ny,14,nerf soon,heavy,3',
    )
    expect(records.map(({ a }) => a)).toEqual([6, 14])
    expect(notes.filter(({ severity }) => severity === 'warning')).toEqual([])
  })

  test('the header of a sparse sheet is found under a row of groups', async () => {
    const { records } = await read(play, ',Attack,,Defence,\nid,a,b,c,d\nx,1,,,\ny,,,2,\nz,,,,3')
    expect(records.map(({ a }) => a)).toEqual([1, 0, 0])
  })

  test.each([
    ['id,a,b\n,AP,s\nx,1,2\ny,2,3', 't.csv:2:2 units-row'],
    ['id,a\nstring,int\nx,1', 't.csv:2:8 units-row'],
    ['id,a,b\nx,1,0.1\ny,2,0.2\nTotal,,0.3', 't.csv:4:1 totals-row'],
  ])('%j has a row that is none', async (content, refusal) => {
    expect(await refusals(read(play, content))).toEqual([refusal])
  })

  test.each(['id,a,b\nCommons,,\nx,1,2', 'id,a\nx,1\ny,3\nAverage,2'])('%j may have one', async (content) => {
    expect((await read(play, content)).codes).toContain('doubtful-row')
  })

  test.each([
    ['error-cell', '#DIV/0!', book(1, { attributes: 't="e"', xml: '<v>#DIV/0!</v>' })],
    ['uncalculated-formula', 'never calculated', book(1, { xml: '<f>B2*2</f><v></v>' })],
    ['merged-cell', 'B2:B3', book(1, null, { merged: ['B2:B3'] })],
    ['time-cell', 'the time 0:30', book(1, halfHour, { formats: [20] })],
    ['time-cell', 'the time 0:30', book(halfHour, styled(1 / 24), { formats: ['[h]:mm'] })],
  ])('a workbook is refused for its %s (%s), unless the column is unread', async (code, words, content) => {
    const [problem] = await problemsFrom(
      read(play, content, { file: 't.xlsx', code: 'return { x: t[0].a * 2 }' }),
    )
    expect(problem).toMatchObject({ code, message: expect.stringContaining(words), column: 2 })
    expect(
      (await read(play, content, { file: 't.xlsx', code: 'return { x: t[0].b }' })).records,
    ).toHaveLength(2)
  })
})

describe('rules', () => {
  test('times that are only passed on are distinct names, with a warning', async () => {
    const { records, codes } = await read('rules', book(halfHour, styled(1 / 24), { formats: [20] }), {
      file: 't.xlsx',
    })
    expect(records.map(({ a }) => a)).toEqual(['0:30', '1:00'])
    expect(codes).toEqual(['time-cell'])
  })

  test.each([
    ['t.csv', sheetOf(['1.5', '2'])],
    ['t.csv', sheetOf(['25%', '2'])],
    ['t.json', '[{ "a": [1] }]'],
  ])('are refused %s holding %j, with a hint at scripts', async (file, content) => {
    expect((await problemsFrom(read('rules', content, { file })))[0].hint).toContain(SCRIPT_HINT)
  })

  test.each([[['1 AP', '2', '3']], [['1 AP', '2 AP', '3 AP']]])(
    'that calculate with %j are told of the unit',
    async (cells) => {
      const [{ message }] = await problemsFrom(
        read('rules', sheetOf(cells), { code: 'return { x: t[0].a * 2 }' }),
      )
      expect(message).toContain('the unit "AP"')
    },
  )

  test("do not read a column because another record's field has its name", async () => {
    const { records } = await read('rules', sheetOf(['1.5', '2']), {
      code: 'const own = { a: 1 }; return { x: own.a + t.length }',
    })
    expect(records).toEqual([{ id: 'r0' }, { id: 'r1' }])
  })
})
