import type { Inputs, Table } from '#shared/model/game/inputs'
import { seedCountOf } from '#shared/model/game/seeds'
import { MOST_PLAYS } from '#shared/model/game/settings'
import type { ImpactChoices, ImpactSettings } from '#shared/model/kinds/impact/types'
import { indexOfName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import { count, formatInteger, listOf } from '#shared/model/words'
import type { Game } from '../../game/game'
import { badScan } from '../../game/resolve-sweep'
import type { PlacedChoices } from '../../game/spec'
import { resolveVariantSettings } from '../../game/variants'

export function resolveImpactSettings(
  game: Game,
  choices: ImpactChoices,
  plan: readonly PlacedChoices[] = [],
): ImpactSettings {
  const { name: table, rows } = findTable(game.inputs, choices.table)
  const settings = resolveVariantSettings(game, choices, plan)
  const plays = (rows.length + 1) * seedCountOf(settings.seeds)
  if (plays > MOST_PLAYS) {
    const message = `The rows of "${table}" need ${count(plays, 'play')}; the limit is ${formatInteger(MOST_PLAYS)}.`
    throw badScan(message, 'Use fewer seeds.')
  }
  return { ...settings, table, ...givenOnly({ listedIn: choices.listedIn }) }
}

/** The only one, if no name is given. */
export function findTable({ tables }: Inputs, name: string | undefined): Table {
  const refusal = (code: string, message: string, hint?: string): ProblemError =>
    new ProblemError({ code, message, hint })
  const names = tables.map((table) => table.name)
  if (tables.length === 0) {
    const hint = 'Put the cards, items or units that you want ranked in a table, one to a row.'
    throw refusal('no-table', 'This spec has no table.', hint)
  }
  if (name === undefined && tables.length > 1) {
    const message = `This spec has the tables ${listOf(names)}.`
    throw new ProblemError({ code: 'no-table', message, hint: 'Name one.', settings: ['table'] })
  }
  const table = tables[name === undefined ? 0 : indexOfName(name, names, 'table', 'unknown-table')]!
  if (table.rows.length === 0) throw refusal('no-rows', `The table "${table.name}" has no rows.`)
  return table
}
