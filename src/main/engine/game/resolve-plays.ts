import { movePoint, placesOf, roundStep, stepsBetween } from '#shared/model/decimal'
import type { Inputs, Scalar } from '#shared/model/game/inputs'
import { knobsOf, knobText, optionsOf, stepOf, type Knob } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import { MOST_PLAYS, valueCountOf, type ScanSettings } from '#shared/model/game/settings'
import { own } from '#shared/model/records'
import { formatInteger } from '#shared/model/words'
import type { Game } from './game'
import { findKnob, valueFor } from './knob-values'
import { Layers } from './layers'
import type { PlacedChoices } from './spec'

const DEFAULT_SEEDS = 1000
const MOST_VALUES = 10_000
/** A range of decimals without a step gets no more steps than this. */
const MOST_UNASKED_STEPS = 25

type Range = Pick<ScanSettings, 'param' | 'from' | 'to' | 'step' | 'options'>

/** The settings that say which plays are made. */
export type PlaySettings = Range & Pick<ScanSettings, 'seeds' | 'fixed'>

/** `anySize` is for a search, which plays only a few of the values. */
export function resolvePlays(
  inputs: Inputs,
  all: readonly PlacedChoices[],
  { anySize = false } = {},
): PlaySettings {
  const layers = new Layers(all)
  const knobs = knobsOf(inputs)
  const range = resolveRange(layers, knobs)
  const seeds = layers.top('seeds') ?? DEFAULT_SEEDS
  if (!anySize) checkSize(range, seeds === 'exact' ? 1 : seedCountOf(seeds), layers)
  if (Array.isArray(seeds) && new Set(seeds).size < seeds.length) {
    throw layers.refusal('seeds', 'A seed is listed twice, which would count one play as two.')
  }
  return { ...range, seeds, fixed: resolveFixed(layers, knobs, range.param) }
}

function resolveRange(layers: Layers, knobs: Knob[]): Range {
  const param = layers.top('param')
  if (param === undefined && (layers.top('from') ?? layers.top('to')) !== undefined) {
    const message = 'The scan has a range but no parameter to sweep.'
    throw layers.refusal('from', message, 'Name one with param.', ['param'])
  }
  if (param === undefined || param === null) return { param: null, from: 0, to: 0, step: 1 }

  const knob = findKnob(knobs, param, layers.placeOf('param'))
  // A range that was written for another parameter gives way to the swept one's own bounds.
  const lastForOther = layers.all.findLastIndex(({ choices }) => (choices.param ?? param) !== param)
  const since = new Layers(layers.all.slice(lastForOther + 1))
  const hasRange = (since.top('from') ?? since.top('to')) !== undefined
  const isNumber = typeof knob.value === 'number'
  const options = since.top('options') ?? (isNumber && hasRange ? undefined : optionsOf(knob))
  if (options) {
    if (hasRange && !since.top('options')) {
      throw since.refusal(
        'from',
        `${param} is a choice, so it takes no range.`,
        'Leave out from and to: all its options are played.',
      )
    }
    const known = [...new Set(options.map((option) => valueFor(knob, option)))]
    return { param, from: 0, to: known.length - 1, step: 1, options: known }
  }
  if (!isNumber) {
    throw layers.refusal(
      'param',
      `${param} is neither a number nor a choice, so it cannot be swept.`,
      'List its options in params.',
    )
  }

  const from = since.top('from') ?? knob.min ?? layers.top('from')
  const to = since.top('to') ?? knob.max ?? layers.top('to')
  if (from === undefined || to === undefined) {
    const hint = 'Give from and to, or give the parameter a min and a max.'
    throw layers.refusal('param', `The scan of ${param} has no range.`, hint, ['from', 'to'])
  }
  const isBounded = knob.step !== undefined || (knob.min !== undefined && knob.max !== undefined)
  const inherited =
    knob.type === 'integer' && (hasRange || !isBounded) ? (layers.top('step') ?? 1) : undefined
  const range = { param, from, to, step: since.top('step') ?? inherited ?? usualStep(knob, from, to) }
  const flaw = flawInRange(knob, range)
  if (flaw) throw layers.refusal(flaw.key, flaw.message, flaw.hint)
  return range
}

/** The knob's own step. Without one, 1 for whole numbers, and for decimals one that gives a readable curve. */
export function usualStep(knob: Knob, from: number, to: number): number {
  const finest = Math.min(stepOf(knob), movePoint(1, -Math.max(placesOf(from), placesOf(to))))
  if (knob.step !== undefined || finest === 1 || from >= to) return stepOf(knob)
  return stepsBetween(from, to, finest) <= MOST_UNASKED_STEPS
    ? finest
    : roundStep((to - from) / MOST_UNASKED_STEPS)
}

export function flawInRange(
  knob: Knob,
  range: Pick<Range, 'from' | 'to' | 'step'>,
): { key: 'from' | 'to' | 'step'; message: string; hint?: string } | undefined {
  const [from, to, step] = [range.from, range.to, range.step].map((value) => knobText(value, knob))
  const fractional = (['from', 'to', 'step'] as const).find((key) => !Number.isSafeInteger(range[key]))
  if (knob.type === 'integer' && fractional) {
    const message = `${knob.name} is a whole number, so its scan cannot have ${fractional} ${range[fractional]}.`
    return { key: fractional, message, hint: 'Only a script takes decimals.' }
  }
  if (range.from > range.to) {
    return {
      key: 'from',
      message: `${knob.name} runs from ${from!} down to ${to!}.`,
      hint: 'Put the lower end first.',
    }
  }
  const least = knob.type === 'integer' ? '1 or more' : 'above 0'
  return range.step > 0
    ? undefined
    : { key: 'step', message: `The step of ${knob.name} must be ${least}, not ${step!}.` }
}

function checkSize(range: Range, seedCount: number, layers: Layers): void {
  const valueCount = valueCountOf(range)
  if (valueCount > MOST_VALUES) {
    const message = `The scan has ${formatInteger(BigInt(Math.min(valueCount, Number.MAX_VALUE)))} values; the limit is ${formatInteger(MOST_VALUES)}.`
    throw layers.refusal('to', message, 'Use a larger step or a narrower range.')
  }
  if (valueCount * seedCount > MOST_PLAYS) {
    const message = `The scan needs ${formatInteger(BigInt(valueCount * seedCount))} plays; the limit is ${formatInteger(MOST_PLAYS)}.`
    throw layers.refusal('seeds', message, 'Use fewer seeds or a larger step.')
  }
}

/** What a spec's own scan holds, whichever parameter a run sweeps. */
export function heldByScan({ inputs, scan }: Pick<Game, 'inputs' | 'scan'>): Record<string, Scalar> {
  return resolveFixed(new Layers([scan]), knobsOf(inputs), null)
}

function resolveFixed(layers: Layers, knobs: Knob[], swept: string | null): Record<string, Scalar> {
  const fixed = layers.all.flatMap(({ choices, places }) =>
    Object.entries(choices.fixed ?? {}).map(([name, given]) => {
      const place = own(places, `fixed.${name}`)
      return [name, valueFor(findKnob(knobs, name, place), given, place)] as const
    }),
  )
  return Object.fromEntries(fixed.filter(([name]) => name !== swept))
}
