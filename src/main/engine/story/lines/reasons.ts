import { sameJson } from '#shared/model/records'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Expression, InstructionOf } from '../language/program'
import { operandsOf, partsOf, variablesIn } from '../language/walk'
import { Evaluator } from '../proof/evaluator'
import type { Knowledge } from '../proof/knowledge'
import { listOf, rangeOf, within } from '../proof/possible'
import type { Proof } from '../proof/prover'
import { isUnnamedCount, quoteTest, quoteValue } from './quote'

const ANY_NUMBER = within({ least: -Infinity, most: Infinity, isWhole: false })

/** The last instruction that does run on the way to some that never do, and the first of those. */
export interface Gate {
  address: number
  next: number
}

/** By address that never runs, the nearest gate before it. None if nothing that runs leads there at all. */
export function findGates(
  { program, control }: AnalysedProgram,
  runs: (address: number) => boolean,
): Map<number, Gate> {
  const gates = new Map<number, Gate>()
  const isDead = (address: number): boolean => !runs(address) && !gates.has(address)
  const live = [...program.code.keys()].filter(
    (address) => program.code[address]!.op !== 'jump' && runs(address),
  )
  // Where several lead to a place, a test of the writer's variables says most. One of visits is often only its result.
  const rankOf = (address: number): number => {
    const instruction = program.code[address]!
    if (instruction.op !== 'branch') return 2
    return variablesIn([instruction.test]).some((each) => program.variables[each]!.name !== undefined) ? 0 : 1
  }
  const ranked = live.filter((address) => control.through(address, 'call', 'offer').some(isDead))
  for (const rank of [0, 1, 2]) {
    const due = ranked.filter((address) => rankOf(address) === rank)
    for (const address of due) {
      for (const next of control.through(address, 'call', 'offer').filter(isDead)) {
        gates.set(next, gates.get(address) ?? { address, next })
        due.push(next)
      }
    }
  }
  return gates
}

/** Completes "Never shown: …". There is a gate for each copy of the piece, and `line` is that of the piece. */
export function reasonAt(
  analysed: AnalysedProgram,
  proof: Proof | undefined,
  gates: readonly Gate[],
  line?: number,
): string {
  const [gate] = gates
  if (!gate) return 'nothing leads here'
  const { code, places } = analysed.program
  const instruction = code[gate.address]!
  if (instruction.op === 'offer') return 'it follows a choice that is never offered'
  if (instruction.op === 'call' && gate.next === gate.address + 1) return 'play never comes back to it'
  if (instruction.op !== 'branch') return 'play never goes this way'
  const holds = gate.next === gate.address + 1
  const place = places[gate.address]!
  const where = place.line === undefined || place.line === line ? 'here' : `at line ${place.line}`
  const needed = quoteTest(analysed, instruction.test, holds) ?? writtenTest(instruction, holds)
  if (needed === undefined) return `the test ${where} never ${holds ? 'passes' : 'fails'}`
  // What is said of a variable has to hold at every copy of the test.
  const copies = gates.filter(({ address }) => sameJson(places[address], place))
  const known = copies.flatMap(({ address }) => proof?.atBranch.get(address) ?? [])
  const fact =
    known.length > 0 &&
    obstacleIn(
      analysed,
      instruction.test,
      holds,
      known.reduce((all, each) => all.joined(each)),
    )
  return `needs ${needed}, ${fact ? `and ${fact}` : 'which is never so'} ${where}`
}

function writtenTest({ written }: InstructionOf<'branch'>, holds: boolean): string | undefined {
  return written && (holds ? written : `not (${written})`)
}

/** What is known of the one variable that keeps a test from coming out this way. */
function obstacleIn(
  analysed: AnalysedProgram,
  test: Expression,
  holds: boolean,
  known: Knowledge,
): string | undefined {
  const evaluator = new Evaluator(analysed)
  if (evaluator.assume(test, holds, known)) return undefined
  const isSettled = (part: Expression, given: Knowledge): boolean =>
    [true, false].some((way) => !evaluator.assume(part, way, given))
  // A test such as `(not x) == 2` fails whatever x is, so nothing that is known of x explains it.
  const isObstacle = (part: Expression): boolean => {
    const [variable, ...others] = new Set(variablesIn([part]))
    if (variable === undefined || others.length > 0 || !isSettled(part, known)) return false
    return !rangeOf(known.get(variable)) || !isSettled(part, known.narrowed(variable, ANY_NUMBER))
  }
  const part = partsOf([test]).find(isObstacle)
  const variable = part && variablesIn([part])[0]!
  const { name, description } = analysed.program.variables[variable ?? -1] ?? {}
  const subject = name ?? description
  if (subject === undefined) return undefined
  const [values, range] = [listOf(known.get(variable!)), rangeOf(known.get(variable!))]
  if (range?.most === 0 && isUnnamedCount(analysed, variable!)) {
    return part === test ? 'there are none' : `there are no ${subject}`
  }
  if (values?.length === 1) return `${subject} is always ${quoteValue(analysed, values[0])}`
  const bound = operandsOf(part!)
    .map((each) => analysed.facts.fixedValueOf(each)?.value)
    .find((each) => typeof each === 'number')
  if (range && typeof bound === 'number' && range.most <= bound) return `${subject} is at most ${range.most}`
  if (range && typeof bound === 'number' && range.least >= bound)
    return `${subject} is at least ${range.least}`
  if (!values || values.length > 4) return undefined
  return `${subject} is only ever ${values.map((value) => quoteValue(analysed, value)).join(' or ')}`
}
