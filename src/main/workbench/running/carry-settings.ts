import { own, sameJson } from '#shared/model/records'

/** These only make sense together. */
const RANGE = ['param', 'from', 'to', 'step']

/**
 * The settings of the last run that the user chose, as opposed to the file. One that the file has changed
 * since is left out, so that editing `seeds` in the spec is not overruled by last week's form.
 */
export function carriedChoices(last: object, ownThen: object, ownNow: object): Record<string, unknown> {
  const valueIn = (settings: object, key: string): unknown => own(settings as Record<string, unknown>, key)
  const differ = (a: object, b: object, key: string): boolean =>
    (RANGE.includes(key) ? RANGE : [key]).some((each) => !sameJson(valueIn(a, each), valueIn(b, each)))
  return Object.fromEntries(
    Object.entries(last).filter(([key]) => differ(last, ownThen, key) && !differ(ownThen, ownNow, key)),
  )
}
