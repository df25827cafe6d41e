import { gameChanges } from '../../compare/changes/spec-changes'
import type { Comparer, RunWithSpec } from '../../compare/comparer'
import { overlapOf, type PlayedPoints } from '../../compare/paired/overlap'
import { contrastReadings } from '../../exact/compare'
import { compileGame } from '../../game/compile-game'

/** Maps are paired cell by cell, on the reading that the later one maps. */
export const mapComparer: Comparer<'phase-map'> = {
  specChanges: gameChanges,
  contrast(before, after) {
    const { param, by, reading } = after.run.settings
    if (before.run.settings.param !== param || before.run.settings.by.param !== by.param) {
      return { overlap: 'They map different parameters.' }
    }
    const [was, is] = [playedCells(before, reading), playedCells(after, reading)]
    const unknown =
      "An older release stored one of them without the names of its simulator's outputs. Run it again."
    const overlap = was && is ? overlapOf(was, is, []) : unknown
    if (!after.run.result.exact || typeof overlap === 'string') return { overlap }
    const cells = [before, after].map(({ run }) =>
      run.result.rows.flatMap(({ estimates }) => estimates[reading]!),
    )
    return { pairing: contrastReadings(overlap, () => (side, index) => cells[side]![index]!) }
  },
}

function playedCells(
  { run: { settings, result }, spec }: RunWithSpec<'phase-map'>,
  reading: string,
): PlayedPoints | undefined {
  const { param, by } = settings
  // Format 1 did not store a map's outputs, but its rules still declare them.
  const outputs = result.outputs ?? (spec.play.kind === 'rules' ? compileGame(spec).outputs : undefined)
  const points = result.rows.flatMap(({ value: row }) =>
    result.values.map((value) => ({ value, row, point: { [param]: value, [by.param]: row } })),
  )
  const readingInfo = result.readingInfo.filter(({ name }) => name === reading)
  return outputs && { ...result, outputs, points, readingInfo, settings, inputs: spec }
}
