import { isNumeric } from '#shared/model/game/inputs'
import type { ScanResult } from '#shared/model/game/result'
import { gameChanges } from '../../compare/changes/spec-changes'
import type { Comparer, RunWithSpec } from '../../compare/comparer'
import { overlapOf, type PlayedPoints, type SharedOutput } from '../../compare/paired/overlap'
import { contrastScans } from '../../exact/compare'
import { plainAggregate } from '../../formulas/reading'
import { pointAt } from '../../game/play-points'

export const scanComparer: Comparer<'balance'> = {
  specChanges: gameChanges,
  contrast(before, after) {
    const [was, is] = [before.run.result, after.run.result]
    const doing = ({ param }: ScanResult): string =>
      param === null ? 'measures a single point' : `sweeps ${param}`
    if (was.param !== is.param) return { overlap: `One ${doing(was)} and the other ${doing(is)}.` }
    const outputs = sharedOutputs(was, is)
    if (outputs.length === 0) return { overlap: 'They have no output in common.' }
    const overlap = overlapOf(playedPoints(before), playedPoints(after), outputs)
    return is.exact && typeof overlap === 'object'
      ? { pairing: contrastScans(overlap, [was, is]) }
      : { overlap }
  },
}

function playedPoints({ run: { settings, result }, spec }: RunWithSpec<'balance'>): PlayedPoints {
  const points = result.values.map((value) => ({ value, point: pointAt(result, value) }))
  return { ...result, points, settings, inputs: spec }
}

function sharedOutputs(was: ScanResult, is: ScanResult): SharedOutput[] {
  return was.outputs.flatMap(({ name, type }): SharedOutput[] => {
    const later = is.outputs.find((each) => each.name === name)?.type
    if (later === undefined || (later !== type && !(isNumeric(type) && isNumeric(later)))) return []
    if (type === 'name' || type === 'names') return [{ name, type: 'name' }]
    if (type === 'boolean') return [{ name, type, formula: plainAggregate('rate', name) }]
    const number = type === 'integer' && later === type ? type : 'number'
    if (type !== 'record') return [{ name, type: number, formula: plainAggregate('mean', name) }]
    return Object.keys(was.distributions)
      .filter((path) => path.startsWith(`${name}.`) && Object.hasOwn(is.distributions, path))
      .map((path) => ({
        name: path,
        type: 'number',
        formula: plainAggregate('mean', name, path.slice(name.length + 1)),
      }))
  })
}
