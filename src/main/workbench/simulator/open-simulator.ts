import type { Finding } from '#shared/model/finding'
import type { Inputs, Output } from '#shared/model/game/inputs'
import { batchOf, listSeeds, type PlayMaker } from '../../engine/game/batch'
import { cancellation } from '../job-queue'
import { ProcessPool } from './process-pool'
import { outputsOf, playsIn } from './protocol'
import { adoptShellPath } from './shell-path'
import { SpotCheck } from './spot-check'
import { prepareWorkplace, type SimulatorSource } from './workplace'

const DEFAULT_PATIENCE_SECONDS = 30
/** A day: much more would overflow a timer, which then fires at once. */
const MOST_PATIENCE_SECONDS = 86_400

export interface SimulatorOrder extends SimulatorSource {
  /** Seed 1 is played with these, to learn the outputs. */
  inputs: Inputs
  lanes: number
  /** Aborting ends every process, and fails the plays under way with the code `cancelled`. */
  signal: AbortSignal
}

export interface Simulator {
  maker: PlayMaker
  outputs: Output[]
  /** Replays a few of the plays made so far. Ask after the last play and before closing. */
  findings(): Promise<Finding[]>
  /** Resolves when no process is left. */
  close(): Promise<void>
}

/** Starts the designer's own program. The caller must have the user's consent to the command. */
export async function openSimulator({
  inputs,
  lanes,
  signal,
  ...source
}: SimulatorOrder): Promise<Simulator> {
  await adoptShellPath()
  const workplace = await prepareWorkplace(source)
  const pool = new ProcessPool({ ...workplace, patienceSeconds: patienceSeconds() }, lanes)
  const endProcesses = (): Promise<void> => pool.close(cancellation())
  const onAbort = (): void => void endProcesses()
  const close = async (): Promise<void> => {
    signal.removeEventListener('abort', onAbort)
    await endProcesses()
    await workplace.remove()
  }
  signal.addEventListener('abort', onAbort)
  if (signal.aborted) onAbort()

  try {
    const [first] = await pool.play({ inputs, seeds: Float64Array.of(1), where: '' })
    const outputs = outputsOf(first!)
    const spotCheck = new SpotCheck()
    const maker: PlayMaker = {
      lanes,
      async play(given) {
        const order = listSeeds(given)
        const answers = await pool.play(order, outputs)
        spotCheck.note(order, answers)
        return batchOf(playsIn(answers, outputs), order)
      },
    }
    const findings = async (): Promise<Finding[]> => [
      ...(await spotCheck.replay(pool.start(), outputs)),
      ...workplace.findings,
    ]
    return { maker, outputs, findings, close }
  } catch (error) {
    await close()
    throw error
  }
}

function patienceSeconds(): number {
  const given = Number(process.env.PLAYGAUGE_SIMULATOR_TIMEOUT)
  return given > 0 ? Math.min(given, MOST_PATIENCE_SECONDS) : DEFAULT_PATIENCE_SECONDS
}
