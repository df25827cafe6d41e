import { closureOf } from '#shared/model/collections'
import { componentsOf } from '../graph/components'
import { digraphOf, reachableFrom, reversed } from '../graph/digraph'
import { meetingPoints, NOWHERE } from '../graph/meeting-points'
import type { Instruction, StoryProgram } from '../language/program'
import { assignmentsOf, inputsOf, overwrittenBy, variablesIn, type Assignment } from '../language/walk'
import type { ControlFlow } from './control-flow'
import type { ExpressionFacts } from './expression-facts'

/** The part of a program that can change where play goes or, with `hasProse`, how many words are read. */
export interface Slice {
  hasProse: boolean
  /** By address and by variable, 1 if it is in the slice. */
  instructions: Uint8Array
  variables: Uint8Array
  /** By address of a branch outside the slice, where its ways meet again. Past the last address, they all return. */
  meetsAt: Int32Array
  /** The addresses that may run while a text is being put together. */
  inKeptText: ReadonlySet<number>
  /** By address, 1 if whether it runs, or what it does, may turn on one of these branches. */
  restingOn(branches: number[]): Uint8Array
  /** Whether an assignment of an instruction in the slice has to be made. */
  needs(assignment: Assignment): boolean
}

/** These matter only for the sake of others. */
const SERVING: ReadonlySet<Instruction['op']> = new Set([
  'set',
  'copy',
  'reset',
  'jump',
  'branch',
  'switch',
  'call',
  'return',
  'begin-text',
  'end-text',
] as const)

/** Gives the slice with or without prose. What the two share is worked out once. */
export function slicerOf(
  program: StoryProgram,
  control: ControlFlow,
  facts: ExpressionFacts,
): (hasProse: boolean) => Slice {
  const { code } = program
  const inKeptText = findKeptText(program, control)
  const { meetsAt, deciders, unavoidable } = findControlDependence(program, control)
  const mayStopPlay = (each: Instruction): boolean =>
    each.rescue === undefined &&
    (facts.mayFail(inputsOf(each)) || assignmentsOf(each).some((one) => facts.mayFailToAssign(one)))

  // One graph of what needs what: instructions, then "something from this address on", then variables.
  const [ONWARD, VARIABLE] = [code.length, 2 * code.length]
  const root = VARIABLE + program.variables.length
  const needs = Array.from({ length: root + 1 }, (): number[] => [])
  code.forEach((instruction, address) => {
    const own = needs[address]!
    own.push(ONWARD + address, ...deciders[address]!)
    for (const variable of variablesIn(inputsOf(instruction))) own.push(VARIABLE + variable)
    for (const next of control.successors[address]!) needs[ONWARD + next]!.push(ONWARD + address)
    if (instruction.op === 'call') needs[ONWARD + control.addressOf(instruction.to)]!.push(address)
    for (const variable of overwrittenBy(instruction)) needs[VARIABLE + variable]!.push(address)
    for (const assignment of assignmentsOf(instruction)) {
      const [variable, value] = assignment
      const read = variablesIn([value]).map((each) => VARIABLE + each)
      needs[VARIABLE + variable]!.push(address, ...read)
      if (facts.hasEffects(assignment)) own.push(...read)
    }
  })
  const isProse = (each: Instruction): boolean =>
    each.op === 'say' || each.op === 'glue' || (each.op === 'doubt' && each.about === 'words')
  const always = [...code.keys()].filter((address) => {
    const instruction = code[address]!
    if (unavoidable.has(address) || mayStopPlay(instruction)) return true
    return isProse(instruction) ? inKeptText.has(address) : !SERVING.has(instruction.op)
  })

  const asides = [...code.keys()].filter((address) => 'aside' in code[address]!)

  return (hasProse) => {
    needs[root] = hasProse ? [...always, ...[...code.keys()].filter((at) => isProse(code[at]!))] : always
    const needed = reachableFrom(digraphOf(needs), root)
    for (const address of asides) needed[address] = 0
    const variables = needed.subarray(VARIABLE, root)
    return {
      hasProse,
      instructions: needed.subarray(0, ONWARD),
      variables,
      meetsAt,
      inKeptText,
      restingOn: (branches) => reachableFrom(reversed(digraphOf(needs)), branches),
      needs: (assignment) => variables[assignment[0]] === 1 || facts.hasEffects(assignment),
    }
  }
}

function findKeptText({ code }: StoryProgram, control: ControlFlow): Set<number> {
  const inside = new Set<number>()
  code.forEach((instruction, begin) => {
    if (instruction.op !== 'begin-text' || !instruction.kept) return
    const end = control.addressOf(instruction.end)
    for (const address of closureOf([begin], (at) => (at === end ? [] : control.successors[at]!))) {
      inside.add(address)
    }
  })
  const called = [...inside].flatMap((address) => {
    const instruction = code[address]!
    return instruction.op === 'call' ? [control.addressOf(instruction.to)] : []
  })
  return new Set([...inside, ...closureOf(called, (address) => control.through(address, 'call'))])
}

interface ControlDependence {
  meetsAt: Int32Array
  /** By address, the branches that decide whether it runs. */
  deciders: number[][]
  /** What cannot be skipped: branches whose ways never meet, and loops and recursion, which may not end. */
  unavoidable: Set<number>
}

function findControlDependence({ code }: StoryProgram, control: ControlFlow): ControlDependence {
  const returned = code.length
  const successors = [
    ...control.successors.map((next, address) => (code[address]!.op === 'return' ? [returned] : next)),
    [],
  ]
  const meetsAt = meetingPoints(digraphOf(successors))
  const stopped = successors.length
  const canStop = reachableFrom(
    reversed(digraphOf([...successors.map((next) => (next.length > 0 ? next : [stopped])), []])),
    stopped,
  )
  const cycles = componentsOf(digraphOf(code.map((_, address) => control.through(address, 'call')))).of
  const deciders = code.map((): number[] => [])
  const unavoidable = new Set<number>()
  code.forEach((instruction, address) => {
    const ways = successors[address]!
    const recurs = instruction.op === 'call' && cycles[control.addressOf(instruction.to)] === cycles[address]
    if (recurs || ways.some((way) => !canStop[way])) unavoidable.add(address)
    else if (ways.length > 1 && meetsAt[address] === NOWHERE) unavoidable.add(address)
    else if (ways.length > 1) {
      for (const way of ways) {
        for (let at = way; at !== meetsAt[address]; at = meetsAt[at]!) {
          if (at === address) unavoidable.add(address)
          deciders[at]?.push(address)
        }
      }
    }
  })
  return { meetsAt, deciders, unavoidable }
}
