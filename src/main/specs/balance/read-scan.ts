import type { Scalar } from '#shared/model/game/inputs'
import type { ScanChoices, Threshold, Window } from '#shared/model/game/settings'
import type { Place } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import type { OwnScan } from '../../engine/game/spec'
import type { DocumentPath, SpecDocument } from '../text/document'
import { parseInteger } from '../text/written-scalars'
import { validate } from '../validation/validate'
import { sections } from './schema'

export function readScan(document: SpecDocument): OwnScan {
  const { param, fixed, direction, window, windows, threshold, ...plain } = validate(
    document,
    sections.scan,
    ['scan'],
  )
  const [swept, by] = [param].flat()
  const choices: ScanChoices = {
    ...(swept !== undefined && { param: swept }),
    ...plain,
    ...(threshold !== undefined && { threshold: threshold as Threshold }),
    ...(window && { window: window as Window }),
    ...(windows && { windows: windows as Window[] }),
    ...(fixed && { fixed: heldAt(fixed) }),
    ...(direction && { direction: Object.fromEntries(direction) }),
  }
  return {
    choices,
    ...(by !== undefined && { by }),
    places: placesOf(document, {
      ...recordOf(Object.keys(choices), (key) => [key, ['scan', key]]),
      ...(by !== undefined && { param: ['scan', 'param', 0], by: ['scan', 'param', 1] }),
    }),
  }
}

/** Text stays text unless it is a number in disguise, such as "1,000": each value gets its type from its parameter. */
export function heldAt(values: ReadonlyMap<string, Scalar>): Record<string, Scalar> {
  const plain = (value: Scalar): Scalar =>
    typeof value === 'string' && !/^0\d/.test(value) ? (parseInteger(value) ?? value.trim()) : value
  return recordOf([...values], ([name, value]) => [name, plain(value)])
}

/** The place of each setting, and of each name in those that are mappings. */
export function placesOf(document: SpecDocument, paths: Record<string, DocumentPath>): Record<string, Place> {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([key, path]) => [
      [key, document.placeOf(path)] as const,
      ...document
        .keysOf(path)
        .map((name) => [`${key}.${name}`, document.placeOfKey([...path, name])] as const),
    ]),
  )
}
