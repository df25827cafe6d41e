import type { Measured } from '#shared/model/run'
import { figuresOf } from '../../engine/kinds/analyses'
import { withEstimates } from '../../engine/upgrade/add-estimates'
import type { Database } from '../sqlite'

/**
 * Results gain estimates. The tables stay as they are, and so do the plays: from here on a chunk names its
 * columns, which may hold decimals, lists, records and gaps, and one that does not is read as before.
 */
export function addEstimates(db: Database): void {
  const serials = db.prepare<[], number>("SELECT serial FROM runs WHERE kind <> 'story'").pluck().all()
  const read = db.prepare<[number], { kind: string; settings: string; result: string }>(
    'SELECT kind, settings, result FROM runs JOIN results ON run_serial = serial WHERE serial = ?',
  )
  const update = db.prepare('UPDATE results SET result = ?, figures = ? WHERE run_serial = ?')
  for (const serial of serials) {
    const { kind, settings, result } = read.get(serial)!
    const run = withEstimates({
      kind,
      settings: JSON.parse(settings) as unknown,
      result: JSON.parse(result) as unknown,
    } as Measured)
    update.run(JSON.stringify(run.result), JSON.stringify(figuresOf(run)), serial)
  }
}
