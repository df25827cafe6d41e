import type { Run } from '#shared/model/run'
import type { SpecFile } from '#shared/model/spec-file'
import { presenterOf, presentRun } from '#shared/presentation/kinds/presenters'
import { jsonFile } from './files'
import { filesOf } from './presentation-files'

/** What `--out` writes. Nothing in it depends on the clock, so it can be committed and diffed. */
export function runFiles(run: Run): SpecFile[] {
  const { kind, settings, result } = run
  const json = presenterOf(kind).jsonFiles?.(run) ?? { [kind]: { settings, result } }
  return [
    ...filesOf(presentRun(run)),
    ...Object.entries(json).map(([name, value]) => jsonFile(`${name}.json`, value)),
  ]
}
