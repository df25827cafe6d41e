import { constant, read } from '../language/assembler'
import type { Possibilities } from '../language/game-hooks'
import type { LoweredStory } from '../language/lowered-story'
import type { Expression, Instruction, StoryProgram, Variable } from '../language/program'
import { ProgramRewriter } from '../language/rewrite'
import { assignmentsOf, inputsOf, overwrittenBy, variablesIn } from '../language/walk'
import { countOf, type InputDraws } from './draws'
import type { ProjectPlan } from './plan'
import { Uses } from './uses'

/** Inputs are drawn as the game sets them while that makes at most this many ways to start. */
const MOST_WAYS_AT_ONCE = 64

interface Input {
  variable: Variable
  value: Expression
  /** If it is drawn only when it is first read: whether that is still to come. */
  isDue?: Variable
}

/** Lets the game set its inputs wherever it starts the story or is asked anew, and answer for its externals. */
export function withInputs(
  story: Pick<LoweredStory, 'program' | 'library' | 'hooks'>,
  plan: ProjectPlan,
  draws: InputDraws,
): StoryProgram {
  const { program, hooks } = story
  if (plan.inputs.size + plan.externals.size === 0) return program
  const code = new ProgramRewriter(program)
  const uses = new Uses(story)
  const renewed = new Set(hooks.renewals?.map(([, name]) => name))

  const inputs = new Map<string, Input>()
  let ways = 1
  for (const [name, possible] of [...plan.inputs].sort(([, a], [, b]) => countOf(a) - countOf(b))) {
    const variable = program.variables.findIndex((each) => each.name === name)
    ways *= countOf(possible)
    const isAtOnce = plan.watched.has(name) || (ways <= MOST_WAYS_AT_ONCE && !renewed.has(name))
    inputs.set(
      name,
      isAtOnce
        ? { variable, value: draws.of(possible) }
        : {
            variable,
            value: draws.of(...samplesOf(possible, variable, uses)),
            isDue: code.declare({ initial: constant(true) }),
          },
    )
  }
  const late = new Map(
    [...inputs.values()].flatMap((input) => (input.isDue === undefined ? [] : [[input.variable, input]])),
  )

  function renew({ variable, value, isDue }: Input): void {
    code.emit(
      isDue === undefined ? { op: 'set', variable, value } : { op: 'reset', variables: [variable, isDue] },
    )
  }

  function settle({ isDue }: Input): void {
    code.emit({ op: 'set', variable: isDue!, value: constant(false) })
  }

  const lateAmong = (variables: readonly Variable[]): Input[] =>
    [...new Set(variables)].flatMap((each) => late.get(each) ?? [])
  const starts = plan.entries.length > 0 ? [...hooks.entries.values()] : [hooks.start]
  const startsAt = new Set(starts.map((label) => program.labels[label]!))
  const renewals = hooks.renewals?.map(([label, name]) => ({
    address: program.labels[label],
    input: inputs.get(name)!,
  }))

  code.rewrite((instruction, address) => {
    if (startsAt.has(address)) for (const input of inputs.values()) renew(input)
    for (const renewal of renewals ?? []) if (renewal.address === address) renew(renewal.input)
    const external = instruction.op === 'set' && hooks.answers?.get(instruction.variable)
    if (external) {
      const value = draws.of(...samplesOf(plan.externals.get(external)!, instruction.variable, uses))
      return code.emit({ ...instruction, value })
    }
    for (const input of lateAmong(readBy(instruction))) {
      code.when(read(input.isDue!), () => {
        code.emit({ op: 'set', variable: input.variable, value: input.value })
        settle(input)
      })
    }
    code.emit(instruction)
    const written = [
      ...assignmentsOf(instruction).map(([variable]) => variable),
      ...overwrittenBy(instruction),
    ]
    lateAmong(written).forEach(instruction.op === 'reset' ? renew : settle)
  })
  const rewritten = code.finish()
  const variables = rewritten.variables.map((each, variable) =>
    late.has(variable) ? { ...each, isDrawnLate: true } : each,
  )
  return { ...rewritten, variables }
}

function readBy(instruction: Instruction): Variable[] {
  return variablesIn([...inputsOf(instruction), ...assignmentsOf(instruction).map(([, value]) => value)])
}

/** A wide range that is only compared with fixed numbers needs just one number from each stretch between those. */
function samplesOf(
  possible: Possibilities,
  variable: Variable,
  uses: Uses,
): [Possibilities, weights?: number[]] {
  if (!('count' in possible) || possible.count <= MOST_WAYS_AT_ONCE) return [possible]
  const [first, end] = [possible.from, possible.from + possible.count]
  const cuts = new Set([first, end - 1])
  for (const use of uses.of(variable)) {
    if (use.kind === 'printed') continue
    const limit = use.kind === 'tested' ? 0 : use.kind === 'compared' ? use.value : undefined
    if (typeof limit !== 'number') return [possible]
    cuts.add(Math.ceil(limit)).add(Math.floor(limit) + 1)
  }
  const samples = [...cuts].filter((cut) => cut >= first && cut < end).sort((a, b) => a - b)
  return [samples, samples.map((sample, index) => (samples[index + 1] ?? end) - sample)]
}
