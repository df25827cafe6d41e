import type { Inputs } from '#shared/model/game/inputs'
import { isKnob, optionsOf, type Knob } from '#shared/model/game/knobs'
import { pairsOptions, type PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import { axisOf, rowsOf } from '../game/knob-choices'

export function columnsOf(knob: Knob): Pick<PhaseMapSettings, 'param' | 'from' | 'to' | 'step' | 'options'> {
  const options = optionsOf(knob)
  return options ? { param: knob.name, from: 0, to: options.length - 1, step: 1, options } : axisOf(knob)
}

/** The first two parameters that offer the same options. */
export function rivalsOf({ params }: Inputs): [Knob, Knob] | undefined {
  const choices = params.filter(isKnob).filter(({ options }) => options)
  return choices
    .flatMap((first, at) => choices.slice(at + 1).map((second): [Knob, Knob] => [first, second]))
    .find(([first, second]) => pairsOptions({ options: first.options, by: rowsOf(second) }))
}
