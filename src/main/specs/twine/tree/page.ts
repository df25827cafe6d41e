import { WHOLE_PAGE } from './language'
import type { FormField, RegionMark, OfferedLink, PageItem } from './state'
import type { VariableStore } from './store'
import { isList, same, UNKNOWN, Unpicked, withMember } from './values'

export function marksOf(items: readonly PageItem[], kind: RegionMark['kind'], name: string): RegionMark[] {
  return items.filter((item): item is RegionMark => item.kind === kind && item.name === name)
}

export function withMark(items: readonly PageItem[], mark: RegionMark): readonly PageItem[] {
  return marksOf(items, mark.kind, mark.name).length > 0 ? items : [...items, mark]
}

/** Showing a link that is already on the page changes nothing. */
export function withOffer(items: readonly PageItem[], offer: OfferedLink): readonly PageItem[] {
  const twins = items.filter(
    (item): item is OfferedLink =>
      item.kind === 'offer' && item.link === offer.link && item.scope.route === offer.scope.route,
  )
  if (twins.length === 0) return [...items, offer]
  if (twins.some((twin) => twin.destination === offer.destination && same(twin.captured, offer.captured)))
    return items
  return [...items, { ...offer, occurrence: twins.at(-1)!.occurrence + 1 }]
}

export function withField(items: readonly PageItem[], field: FormField): readonly PageItem[] {
  const isTwin = (item: PageItem): boolean =>
    item.kind === 'field' && item.input === field.input && same(item.options, field.options)
  return items.some(isTwin) ? items : [...items, field]
}

export function withRegionEmptied(items: readonly PageItem[], region: string): readonly PageItem[] {
  return items.filter(({ scope }) => (region === WHOLE_PAGE ? !scope.own : !scope.regions.includes(region)))
}

export function visibleItems(items: readonly PageItem[]): readonly PageItem[] {
  const hidden = items.flatMap((item) => (item.kind === 'hidden' ? [item.name] : []))
  return hidden.length === 0
    ? items
    : items.filter(({ scope }) => !scope.regions.some((name) => hidden.includes(name)))
}

/** Before any click, the player may have put any of its values into each form field. */
export function fillFields(store: VariableStore, items: readonly PageItem[]): VariableStore {
  const fields = visibleItems(items).filter((item) => item.kind === 'field')
  return fields.reduce((filled, { input: { name, path } }) => {
    if (path.length > 0) {
      const owner = filled.get(name)
      return filled.with(name, owner instanceof Unpicked ? UNKNOWN : withMember(owner, path, UNKNOWN, false))
    }
    const lists = fields.filter(({ input }) => input.name === name).map(({ options }) => options)
    if (!lists.every(isList)) return filled.with(name, UNKNOWN)
    // Radio buttons each bring their own value and the one from before.
    const options = lists.length > 1 ? [...new Set(lists.flat())] : lists[0]!
    return options.length === 0 ? filled : filled.with(name, new Unpicked(options))
  }, store)
}
