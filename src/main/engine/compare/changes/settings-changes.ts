import type { Change, ChangedValue } from '#shared/model/compare/change'
import { own } from '#shared/model/records'
import { ChangeList, matchByKey } from './change-list'

const SUBJECTS: Record<string, string> = {
  param: 'the swept parameter',
  by: 'the second parameter',
  from: "the scan's start",
  to: "the scan's end",
  step: "the scan's step",
  options: 'the swept options',
  seeds: 'the seeds',
  maxSeeds: 'the limit on seeds',
  reading: 'the reading',
  threshold: 'the threshold',
  window: "the exponent's window",
  windows: 'the windows',
  windowsInSteps: 'counting the windows in steps',
  driftWarnPermille: 'the drift allowed',
  tolerance: 'the tolerance',
  vary: 'what may move',
  only: 'what is nudged',
  nudgePercent: 'the size of a nudge, in percent',
  table: 'the table',
  listedIn: 'the output that lists rows',
  samples: 'the size of the sample',
  sampleSeed: "the sample's seed",
  maxStates: 'the limit on states',
  maxSteps: 'the limit on steps',
  runOnTo: 'how far unfinished playthroughs run on',
  maxWidth: 'the limit on width',
}

/** Settings that hold one value for each of the user's names. */
const BY_NAME: Record<string, (name: string) => string> = {
  fixed: (name) => `the value held for ${name}`,
  direction: (name) => `the direction of ${name}`,
}

/** Settings that are values of the swept parameter. */
export const RANGE = ['from', 'to', 'step']

type Settings = Record<string, ChangedValue>

/** `root` is `scan` for what a spec asks for, and `settings` for what a run was given. */
export function settingsChanges(root: 'scan' | 'settings', before: object, after: object): Change[] {
  const list = new ChangeList('settings')
  for (const { id, before: was, after: is } of matchByKey(before as Settings, after as Settings)) {
    if (isMoot(id, before as Settings, after as Settings)) continue
    const subjectFor = own(BY_NAME, id)
    if (subjectFor) {
      for (const each of matchByKey((was ?? {}) as Settings, (is ?? {}) as Settings)) {
        list.note(`${root}.${id}.${each.id}`, subjectFor(each.id), each.before, each.after)
      }
    } else {
      const [older, newer] = id === 'seeds' ? [countIfPlain(was), countIfPlain(is)] : [was, is]
      list.note(`${root}.${id}`, own(SUBJECTS, id) ?? `the setting ${id}`, older, newer)
    }
  }
  return list.changes
}

/** Runs stored by earlier releases lack these. */
const LATER_SETTINGS = ['windowsInSteps', 'runOnTo', 'skipsEmptyCells']

/** A sweep over options has no range of its own, and a map is the same whoever asked for it. */
function isMoot(setting: string, before: Settings, after: Settings): boolean {
  if (setting === 'isScan') return true
  if (LATER_SETTINGS.includes(setting)) return !(setting in before && setting in after)
  return RANGE.includes(setting) && ('options' in before || 'options' in after)
}

/** The list 1, 2, … N is the same as N. */
function countIfPlain(seeds: ChangedValue | undefined): ChangedValue | undefined {
  return Array.isArray(seeds) && seeds.every((seed, at) => seed === at + 1) ? seeds.length : seeds
}
