import type { Variable } from '../language/program'
import { join, type Possible } from './possible'

const CHUNK = 32

type Guards = ReadonlyMap<Variable, Possible>

/** An offer that may be waiting. */
export interface PendingOffer {
  address: number
  /** The call that it was made in. */
  context: number
  tags: Possible
  captured: readonly Possible[]
  /** What was found out by the tests that led to it, of variables that have not been set since. */
  guards: Guards
  /** Whether it is waiting in every case, and whether at most once. */
  isSure: boolean
  isSingle: boolean
}

type Merge = (before: Possible, more: Possible) => Possible

/** All that may be so at some point of a program. It never changes, and shares most of itself with its neighbours. */
export class Knowledge {
  private constructor(
    private readonly chunks: readonly (readonly Possible[])[],
    readonly offers: ReadonlyMap<string, PendingOffer>,
  ) {}

  static of(variables: readonly Possible[]): Knowledge {
    const length = Math.ceil(variables.length / CHUNK)
    const chunks = Array.from({ length }, (_, index) => variables.slice(index * CHUNK, (index + 1) * CHUNK))
    return new Knowledge(chunks, new Map())
  }

  get(variable: Variable): Possible {
    return this.chunks[Math.floor(variable / CHUNK)]![variable % CHUNK]!
  }

  /** The same value, better known. */
  narrowed(variable: Variable, value: Possible): Knowledge {
    if (this.get(variable) === value) return this
    const chunks = this.chunks.slice()
    const chunk = (chunks[Math.floor(variable / CHUNK)] = chunks[Math.floor(variable / CHUNK)]!.slice())
    chunk[variable % CHUNK] = value
    return new Knowledge(chunks, this.offers)
  }

  assigned(variable: Variable, value: Possible): Knowledge {
    let offers: Map<string, PendingOffer> | undefined
    for (const [key, offer] of this.offers) {
      if (!offer.guards.has(variable)) continue
      const guards = new Map([...offer.guards].filter(([each]) => each !== variable))
      ;(offers ??= new Map(this.offers)).set(key, { ...offer, guards })
    }
    return this.narrowed(variable, value).withOffers(offers ?? this.offers)
  }

  withOffers(offers: ReadonlyMap<string, PendingOffer>): Knowledge {
    return offers === this.offers ? this : new Knowledge(this.chunks, offers)
  }

  /** Gives this itself if the other adds nothing to it. */
  joined(other: Knowledge, merge: Merge = join): Knowledge {
    const chunks = mergeAll(this.chunks, other.chunks, (ours, theirs) => mergeAll(ours, theirs, merge))
    const offers = mergeOffers(this.offers, other.offers, merge)
    return chunks === this.chunks && offers === this.offers ? this : new Knowledge(chunks, offers)
  }
}

function mergeAll<Item>(
  ours: readonly Item[],
  theirs: readonly Item[],
  merge: (a: Item, b: Item) => Item,
): readonly Item[] {
  let merged: Item[] | undefined
  for (let index = 0; index < ours.length; index++) {
    if (ours[index] === theirs[index]) continue
    const item = merge(ours[index]!, theirs[index]!)
    if (item !== ours[index]) (merged ??= ours.slice())[index] = item
  }
  return merged?.every((item, index) => item === theirs[index]) ? theirs : (merged ?? ours)
}

function mergeOffers(
  ours: ReadonlyMap<string, PendingOffer>,
  theirs: ReadonlyMap<string, PendingOffer>,
  merge: Merge,
): ReadonlyMap<string, PendingOffer> {
  if (ours === theirs) return ours
  let merged: Map<string, PendingOffer> | undefined
  for (const [key, offer] of ours) {
    const other = theirs.get(key)
    const both = other ? mergeOffer(offer, other, merge) : unsure(offer)
    if (both !== offer) (merged ??= new Map(ours)).set(key, both)
  }
  for (const [key, offer] of theirs) if (!ours.has(key)) (merged ??= new Map(ours)).set(key, unsure(offer))
  return merged ?? ours
}

export const unsure = (offer: PendingOffer): PendingOffer =>
  offer.isSure ? { ...offer, isSure: false } : offer

/** Gives `ours` itself if the other adds nothing to it. */
export function mergeOffer(ours: PendingOffer, theirs: PendingOffer, merge: Merge = join): PendingOffer {
  if (ours === theirs) return ours
  const tags = merge(ours.tags, theirs.tags)
  const captured = mergeAll(ours.captured, theirs.captured, merge)
  const guards = mergeGuards(ours.guards, theirs.guards, merge)
  const isSure = ours.isSure && theirs.isSure
  const isSingle = ours.isSingle && theirs.isSingle
  const holdsNoMore = tags === ours.tags && captured === ours.captured && guards === ours.guards
  if (holdsNoMore && isSure === ours.isSure && isSingle === ours.isSingle) return ours
  return { ...ours, tags, captured, guards, isSure, isSingle }
}

function mergeGuards(ours: Guards, theirs: Guards, merge: Merge): Guards {
  let merged: Map<Variable, Possible> | undefined
  ours.forEach((value, variable) => {
    const other = theirs.get(variable)
    const both = other && merge(value, other)
    if (both === value) return
    merged ??= new Map(ours)
    if (both) merged.set(variable, both)
    else merged.delete(variable)
  })
  return merged ?? ours
}
