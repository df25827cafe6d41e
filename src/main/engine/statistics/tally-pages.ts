import type { Shelf, Shelved } from '../shelf'

/** A stretch of a tally, never empty: some rising numbers, and how often each occurred. */
export interface Page {
  values: Float64Array | Uint32Array
  counts: Float64Array | Uint8Array
  /** Of the counts. */
  total: number
  /** Every value is an integer within ±2^53. */
  isWhole: boolean
}

const PAGE_SIZE = 65_536
/** A page with fewer values is not worth making smaller. */
const FEWEST_PACKED = 4096
const MOST_IN_32_BITS = 2 ** 32 - 1
const MOST_IN_8_BITS = 255
/** A merge of more values than this puts its pages on the shelf. */
export const MOST_IN_MEMORY = 2 * PAGE_SIZE

/** Each read of its values or counts fetches them anew. */
class ShelvedPage implements Page {
  readonly size: number
  readonly total: number
  readonly isWhole: boolean
  private readonly shelvedValues: Shelved<Page['values']>
  private readonly shelvedCounts: Shelved<Page['counts']>

  constructor(
    { values, counts, total, isWhole }: Page,
    readonly shelf: Shelf,
  ) {
    this.size = values.length
    this.total = total
    this.isWhole = isWhole
    this.shelvedValues = shelf.put(values)
    this.shelvedCounts = shelf.put(counts)
  }

  get values(): Page['values'] {
    return this.shelvedValues.read()
  }

  get counts(): Page['counts'] {
    return this.shelvedCounts.read()
  }

  /** Gives it back to memory, and frees its place. */
  take(): Page {
    const { values, counts, total, isWhole } = this
    this.shelvedValues.free()
    this.shelvedCounts.free()
    return { values, counts, total, isWhole }
  }
}

/**
 * Takes values in rising order. Millions of different ones take 5 or 9 bytes each, and no long array is ever
 * needed, so a merge can let go of the pages that it has read.
 */
export class PageWriter {
  private readonly pages: Page[] = []
  private readonly values: Float64Array
  private readonly counts: Float64Array
  private size = 0

  /** It will be given no more than `most` different values. */
  constructor(
    most: number,
    private readonly shelf?: Shelf,
  ) {
    this.values = new Float64Array(Math.min(most, PAGE_SIZE))
    this.counts = new Float64Array(this.values.length)
  }

  add(value: number, count: number): void {
    const { values, counts } = this
    if (this.size > 0 && values[this.size - 1] === value) counts[this.size - 1]! += count
    else {
      if (this.size === values.length) this.turnPage()
      values[this.size] = value
      counts[this.size++] = count
    }
  }

  finish(): Page[] {
    if (this.size > 0) this.turnPage()
    return this.pages
  }

  private turnPage(): void {
    const { values, counts, size } = this
    let [total, isWhole, areFew] = [0, true, true]
    for (let at = 0; at < size; at++) {
      const count = counts[at]!
      total += count
      isWhole &&= Number.isSafeInteger(values[at])
      areFew &&= (count & MOST_IN_8_BITS) === count
    }
    const isLarge = size >= FEWEST_PACKED
    const isNarrow = isWhole && values[0]! >= 0 && values[size - 1]! <= MOST_IN_32_BITS
    const page = {
      values: isLarge && isNarrow ? new Uint32Array(values.subarray(0, size)) : values.slice(0, size),
      counts: isLarge && areFew ? new Uint8Array(counts.subarray(0, size)) : counts.slice(0, size),
      total,
      isWhole,
    }
    this.pages.push(this.shelf ? new ShelvedPage(page, this.shelf) : page)
    this.size = 0
  }
}

/** Empties both lists. Without a `shelf`, it takes the one that they are on, if any. */
export function mergePages(first: Page[], second: Page[], shelf = shelfOf(first) ?? shelfOf(second)): Page[] {
  const most = sizeOf(first) + sizeOf(second)
  const writer = new PageWriter(most, most > MOST_IN_MEMORY ? shelf : undefined)
  let [a, b, i, j] = [takeFrom(first), takeFrom(second), 0, 0]
  while (a && b) {
    const { values: aValues, counts: aCounts } = a
    const { values: bValues, counts: bCounts } = b
    while (i < aValues.length && j < bValues.length) {
      if (aValues[i]! <= bValues[j]!) writer.add(aValues[i]!, aCounts[i++]!)
      else writer.add(bValues[j]!, bCounts[j++]!)
    }
    if (i === aValues.length) [a, i] = [takeFrom(first), 0]
    else [b, j] = [takeFrom(second), 0]
  }
  const rest = a ? first : second
  for (let [page, at] = a ? [a, i] : [b, j]; page; page = takeFrom(rest), at = 0)
    for (; at < page.values.length; at++) writer.add(page.values[at]!, page.counts[at]!)
  return writer.finish()
}

/** How many different values they hold. */
export function sizeOf(pages: readonly Page[]): number {
  let size = 0
  for (const page of pages) size += page instanceof ShelvedPage ? page.size : page.values.length
  return size
}

function shelfOf([page]: Page[]): Shelf | undefined {
  return page instanceof ShelvedPage ? page.shelf : undefined
}

function takeFrom(pages: Page[]): Page | undefined {
  const page = pages.shift()
  return page instanceof ShelvedPage ? page.take() : page
}
