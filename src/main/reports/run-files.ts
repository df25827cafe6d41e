import type { Run } from '#shared/model/run'
import type { SpecFile } from '#shared/model/spec-file'
import { presentRun } from '#shared/presentation/present-run'
import { jsonFile } from './files'
import { filesOf } from './presentation-files'

/** What `--out` writes. Nothing in it depends on the clock, so it can be committed and diffed. */
export function runFiles(run: Run): SpecFile[] {
  return [...filesOf(presentRun(run)), ...jsonFilesOf(run)]
}

function jsonFilesOf(run: Run): SpecFile[] {
  const whole = { settings: run.settings, result: run.result }
  if (run.kind !== 'balance' && run.kind !== 'readings') return [jsonFile(`${run.kind}.json`, whole)]
  const warnings = run.findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message)
  const robustness = { windows: run.settings.windows, rows: run.result.robustness, warnings }
  return [jsonFile('exponent.json', whole), jsonFile('robustness.json', robustness)]
}
