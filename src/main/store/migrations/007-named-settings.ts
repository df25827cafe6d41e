import { withSettingsNamed } from '../../engine/upgrade/name-settings'
import type { Database } from '../sqlite'

export function nameSettings(db: Database): void {
  db.function('with_settings_named', { varargs: true }, (...columns: unknown[]) => {
    const parsed = columns.map((json): unknown => JSON.parse(String(json)))
    return JSON.stringify(withSettingsNamed(...(parsed as Parameters<typeof withSettingsNamed>)))
  })
  db.exec(`UPDATE results SET findings = with_settings_named(findings, result, settings)
           WHERE run_serial IN (SELECT serial FROM runs WHERE kind = 'story') AND json_valid(result)`)
}
