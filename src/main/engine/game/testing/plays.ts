import { wholeFileSource } from '#shared/model/source-text'
import { parseFormula } from '../../formulas/parse'
import { readingOf } from '../../formulas/reading'
import { batchOf } from '../batch'

function typeOf(values) {
  const value = values.find((each) => !Array.isArray(each) || each.length > 0) ?? []
  if (Array.isArray(value)) return typeof value[0] === 'string' ? 'names' : 'numbers'
  return { boolean: 'boolean', number: 'number', string: 'name', object: 'record' }[typeof value]
}

/** Columns for plays that are given as the records that they return. */
export function playsFrom(records) {
  const names = []
  const encode = (value) => {
    if (typeof value !== 'string') return Number(value)
    return names.includes(value) ? names.indexOf(value) : names.push(value) - 1
  }
  const columns = [...new Set(records.flatMap(Object.keys))].flatMap((name) => {
    const all = records.map((record) => record[name] ?? null)
    const given = all.filter((value) => value !== null)
    if (given.length === 0) return []
    const type = typeOf(given)
    const isScalar = typeof given[0] !== 'object'
    const cells = Float64Array.from(all, (value) =>
      value === null ? NaN : isScalar ? encode(value) : Object.keys(value).length,
    )
    if (isScalar) return { name, type, cells }
    const items = Float64Array.from(given.flatMap(Object.values), encode)
    return {
      name,
      type,
      cells,
      items,
      ...(type === 'record' && { keys: Float64Array.from(given.flatMap(Object.keys), encode) }),
    }
  })
  return { count: records.length, names, columns }
}

/** Plays a game that is written as a function of the seed and the parameters. */
export function playerOf(play) {
  return {
    lanes: 1,
    async play(order) {
      const { seeds, inputs } = order
      const params = Object.fromEntries(inputs.params.map(({ name, value }) => [name, value]))
      const records = Array.from({ length: seeds.length }, (_, at) =>
        play(seeds[at] ?? seeds.first + at, params),
      )
      return batchOf(playsFrom(records), order)
    },
  }
}

/** A game for `playerOf`. As with a script, any output may yet turn up. */
export function gameWith(formulas, params = {}) {
  const types = { number: 'number', boolean: 'boolean', string: 'name' }
  const knobs = Object.entries(params).map(([name, value]) => ({ name, type: types[typeof value], value }))
  const readings = Object.entries(formulas).map(([name, text]) => {
    const source = wholeFileSource('game.yaml', text)
    return readingOf(
      name,
      text,
      parseFormula(source, { outputs: [], knobs, mayGive: () => true }),
      source.placeAt(0),
    )
  })
  return {
    inputs: { params: knobs, tables: [] },
    players: [],
    script: {},
    outputs: [],
    readings,
    scan: { choices: {}, places: {} },
  }
}

/** Uniform numbers from 0 to 1 that depend only on the seed (Mulberry32). */
export function uniformFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}
