import type { Inputs } from '#shared/model/game/inputs'
import { isKnob, type Knob } from '#shared/model/game/knobs'
import { pairsOptions } from '#shared/model/kinds/phase-map/types'
import { rowsOf } from '../game/knob-choices'

/** The first two parameters that offer the same options. */
export function rivalsOf({ params }: Inputs): [Knob, Knob] | undefined {
  const choices = params.filter(isKnob).filter(({ options }) => options)
  return choices
    .flatMap((first, at) => choices.slice(at + 1).map((second): [Knob, Knob] => [first, second]))
    .find(([first, second]) => pairsOptions({ options: first.options, by: rowsOf(second) }))
}
