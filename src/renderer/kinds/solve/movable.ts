import type { Inputs, Scalar } from '#shared/model/game/inputs'
import { turnKnobs, type Knob } from '#shared/model/game/knobs'
import { numbersOf } from '../game/knob-choices'

/** The numbers that a solve can move, at the values that the file's own scan plays. */
export function movableOf(inputs: Inputs, held: Record<string, Scalar>): Knob[] {
  return numbersOf(turnKnobs(inputs, held))
}
