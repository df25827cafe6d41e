import { setImmediate as breathe } from 'node:timers/promises'
import type { PlayFilter, PlayList } from '#shared/api/replay'
import type { Value } from '#shared/model/game/inputs'
import { playedSeeds, seedAt } from '#shared/model/game/seeds'
import { indexOfName } from '#shared/model/nearest-name'
import { unpackPlays, type PlayChunk } from '../../engine/game/packed-plays'
import { outputReader } from '../../engine/game/plays'
import type { PlayedPlace } from './played-place'

export async function listPlays(
  { settings, result }: PlayedPlace['run'],
  chunks: Iterable<Pick<PlayChunk, 'firstSeed' | 'packed'>>,
  { filters, offset, limit }: { filters: PlayFilter[]; offset: number; limit: number },
): Promise<PlayList> {
  const { outputs = [] } = result
  const names = outputs.map(({ name }) => name)
  const columnOf = (name: string): number => indexOfName(name, names, 'output', 'unknown-output')
  const tests = filters.map((filter) => ({ ...filter, column: columnOf(filter.output) }))
  const list: PlayList = { total: 0, plays: [] }
  for (const { firstSeed, packed } of chunks) {
    const plays = unpackPlays(packed, outputs)
    const readers = outputs.map(({ name }) => outputReader(plays, name))
    for (let play = 0; play < plays.count; play++) {
      if (!tests.every((test) => passes(readers[test.column]!(play), test))) continue
      if (list.total++ < offset || list.plays.length === limit) continue
      list.plays.push({
        seed: seedAt(playedSeeds(settings.seeds), firstSeed + play),
        outputs: readers.map((read) => read(play)),
      })
    }
    // Millions of plays must not hold up the window.
    await breathe()
  }
  return list
}

/** A list passes if any of its items does, and a record if it has such a field or number. */
function passes(cell: Value, filter: PlayFilter): boolean {
  const { is, value } = filter
  if (cell === null) return false
  if (typeof cell === 'object') {
    const items = typeof value === 'string' && !Array.isArray(cell) ? Object.keys(cell) : Object.values(cell)
    return items.some((item) => passes(item, filter))
  }
  return is === '=' ? cell === value : is === '<=' ? cell <= value : cell >= value
}
