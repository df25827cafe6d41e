import { playedSeeds } from '#shared/model/game/seeds'
import { valueCountOf, type ScanSettings } from '#shared/model/game/settings'
import type { Sweep } from '#shared/model/game/sweep'
import { indexOfName } from '#shared/model/nearest-name'
import { ProblemError, type Setting } from '#shared/model/problem'
import type { Reading } from '../formulas/formula'
import type { Game } from './game'

/** The headline, if no name is given. */
export function findReading({ readings }: Game, name: string | undefined): Reading {
  if (name === undefined) return readings[0]!
  const names = readings.map(({ info }) => info.name)
  return readings[indexOfName(name, names, 'reading', 'unknown-reading')]!
}

export function sweepOf(scan: ScanSettings, reading: Reading, subject: string): Sweep {
  const { param, from, to, step, seeds, fixed, threshold } = scan
  if (param === null) {
    const hint = 'Give the spec a scan, or choose a parameter and its range.'
    throw badScan(`${subject} needs a parameter to sweep.`, hint, ['param', 'from', 'to'])
  }
  if (scan.options)
    throw badScan(
      `${subject} needs a number to sweep, and ${param} is a choice.`,
      'Name a number, and hold the choice or map by it.',
    )
  if (valueCountOf(scan) < 2)
    throw badScan(`${subject} needs two values of ${param} or more.`, 'Widen the range.')
  return { param, from, to, step, seeds: playedSeeds(seeds), fixed, reading: reading.info.name, threshold }
}

export function badScan(message: string, hint?: string, settings?: Setting[]): ProblemError {
  return new ProblemError({ code: 'bad-scan', message, hint, settings })
}
