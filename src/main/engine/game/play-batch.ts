import { ProblemError } from '#shared/model/problem'
import { RulesFault, type RulesMachine } from '../rules/machine'
import { batchOf, describePlay, playsOf, type Batch, type BatchOrder } from './batch'

export function playBatch(machine: RulesMachine, order: BatchOrder): Batch {
  const { inputs, seeds, where } = order
  machine.setInputs(inputs)
  try {
    const plays = playsOf(machine.rules.outputs, machine.play(seeds))
    return batchOf(plays, order, { chances: machine.chances })
  } catch (error) {
    if (!(error instanceof RulesFault)) throw error
    const [fault] = error.problems
    throw new ProblemError({ ...fault, message: `${fault.message} ${describePlay(error.seed, where)}` })
  }
}
