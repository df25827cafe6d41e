import type { ScanSettings } from '#shared/model/game/settings'

/** All that the small form of a question sets. The rest of its scan is as the file has it. */
export type ScanStart = Pick<ScanSettings, 'param' | 'seeds' | 'fixed'>
