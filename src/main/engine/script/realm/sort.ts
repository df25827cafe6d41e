import { replaceArrayMethods } from './replace-methods'

type Compare = (a: unknown, b: unknown) => number

/** Stretches up to this long are sorted by insertion. */
const SHORT = 8

/**
 * The standard leaves open which pairs a sort compares. A comparison that draws, as in
 * `sort(() => Math.random() - 0.5)`, would then give other plays on another engine. So scripts get this merge sort.
 */
export function fixSortOrder(): void {
  const engineSort = Array.prototype.sort
  replaceArrayMethods({
    sort(this: unknown[], compare?: Compare): unknown[] {
      if (typeof compare !== 'function') return engineSort.call(this, compare) as unknown[]
      const { length } = this
      const items: unknown[] = []
      for (let at = 0; at < length; at++) if (this[at] !== undefined) items.push(this[at])
      mergeSort(items, 0, items.length, compare)
      if (length > 1) for (let at = 0; at < length; at++) this[at] = items[at]
      return this
    },
    toSorted(this: unknown[], compare?: Compare): unknown[] {
      return Array.from(this).sort(compare)
    },
  })
}

function mergeSort(items: unknown[], start: number, end: number, compare: Compare): void {
  if (end - start <= SHORT) return insertionSort(items, start, end, compare)
  const middle = (start + end) >>> 1
  mergeSort(items, start, middle, compare)
  mergeSort(items, middle, end, compare)
  const first = items.slice(start, middle)
  for (let to = start, left = 0, right = middle; left < first.length; to++)
    items[to] = right < end && compare(items[right], first[left]) < 0 ? items[right++] : first[left++]
}

function insertionSort(items: unknown[], start: number, end: number, compare: Compare): void {
  for (let next = start + 1; next < end; next++) {
    const item = items[next]
    let at = next
    for (; at > start && compare(item, items[at - 1]) < 0; at--) items[at] = items[at - 1]
    items[at] = item
  }
}
