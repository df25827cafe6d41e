import { entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { degreeOf, reversed } from '../graph/digraph'
import type { Instruction, InstructionOf, Variable } from '../language/program'
import { Reference } from '../language/values'
import { assignmentsOf, variablesIn, type Assignment } from '../language/walk'
import { Agenda, NO_CALL } from './agenda'
import { CallEffects } from './calls'
import { Evaluator, type FilteredOffer } from './evaluator'
import { Knowledge, mergeOffer, unsure, type PendingOffer } from './knowledge'
import { ANYTHING, isNothing, join, listOf, type Possible } from './possible'

/** What ranges of numbers and sets of values show, without listing any states. It errs only towards too much. */
export interface Proof {
  /** By address, 1 if the instruction may run, and 1 if it is an offer that the player may be asked about. */
  mayRun: Uint8Array
  mayAsk: Uint8Array
  /** By node id. */
  onArrival: ReadonlyMap<string, Knowledge>
  /** By address. It holds only for the variables that are tested there. */
  atBranch: ReadonlyMap<number, Knowledge>
}

/** What it costs to bring one point's knowledge to another, beside that of its variables. */
const WORK_A_JOIN = 10
const VARIABLES_A_UNIT = 16
const MOST_GUARDS = 8

/** Undefined if it takes more work than this, or if code that is not modelled may take the player elsewhere. */
export function prove(analysed: AnalysedProgram, mostWork: number): Proof | undefined {
  return new Prover(analysed).run(mostWork)
}

class Prover {
  private readonly evaluator: Evaluator
  private readonly agenda: Agenda
  private readonly effects: CallEffects
  private readonly isMeeting: (address: number) => boolean
  private readonly initial: Possible[]
  private readonly proof
  /** By context: what was known at the call in each of its own contexts, and where it ends with what. */
  private readonly callers = new Map<number, Map<number, Knowledge>>()
  private readonly exits = new Map<number, Map<number, Knowledge>>()
  private readonly playsOn: boolean
  /** Those tested since the last point where ways meet. */
  private tested: Variable[] = []

  constructor(private readonly analysed: AnalysedProgram) {
    const { program, control } = analysed
    const { length } = program.code
    this.evaluator = new Evaluator(analysed)
    this.agenda = new Agenda(analysed)
    this.effects = new CallEffects(analysed)
    const predecessors = reversed(control.graph)
    this.isMeeting = (address) => degreeOf(predecessors, address) > 1
    this.initial = program.variables.map(({ initial }) => this.evaluator.evaluate(initial, Knowledge.of([])))
    this.playsOn = program.code.some((each) => each.op === 'doubt' && each.about === 'playsOn')
    this.proof = {
      mayRun: new Uint8Array(length),
      mayAsk: new Uint8Array(length),
      onArrival: new Map<string, Knowledge>(),
      atBranch: new Map<number, Knowledge>(),
    }
  }

  run(mostWork: number): Proof | undefined {
    const { agenda, evaluator, analysed } = this
    this.flow(0, NO_CALL, Knowledge.of(this.initial))
    for (let point = agenda.next(); point; point = agenda.next()) {
      this.tested = []
      let known: Knowledge | undefined = point.known
      let { address } = point
      do known = this.step(analysed.program.code[address]!, address++, point.context, known)
      while (known && !this.isMeeting(address))
      if (known) this.flow(address, point.context, known)
      if (evaluator.hasHiddenRoutes || evaluator.work > mostWork) return undefined
    }
    return this.proof
  }

  private flow(address: number, context: number, known: Knowledge | undefined): void {
    this.evaluator.work += WORK_A_JOIN + this.initial.length / VARIABLES_A_UNIT
    if (known) this.agenda.add(address, context, known)
  }

  /** Gives what is known at the next address, if play may go on there. */
  private step(
    instruction: Instruction,
    address: number,
    context: number,
    known: Knowledge,
  ): Knowledge | undefined {
    const { evaluator, proof } = this
    const { control, program } = this.analysed
    const go = (label: number, there: Knowledge | undefined): void =>
      this.flow(control.addressOf(label), context, there)
    evaluator.work++
    proof.mayRun[address] = 1
    const node = this.analysed.nodes.arrivals.get(address)
    if (node !== undefined) gather(proof.onArrival, node, known)
    if (instruction.rescue !== undefined) go(instruction.rescue, known)
    switch (instruction.op) {
      case 'set':
      case 'copy':
        return this.assign(assignmentsOf(instruction), known)
      case 'reset':
        return instruction.variables.reduce(
          (all, variable) => all.assigned(variable, this.initial[variable]!),
          known,
        )
      case 'store':
        return this.store(instruction, known)
      case 'end-text':
        return instruction.into === undefined ? known : known.assigned(instruction.into, ANYTHING)
      case 'jump':
        go(instruction.to, known)
        return undefined
      case 'branch':
        this.noteTested(address, variablesIn([instruction.test]), known)
        go(instruction.otherwise, evaluator.assume(instruction.test, false, known))
        return evaluator.assume(instruction.test, true, known)
      case 'switch':
      case 'revisit': {
        const isSwitch = instruction.op === 'switch'
        const cases = isSwitch ? instruction.cases : program.landmarks
        const values = listOf(
          isSwitch ? evaluator.evaluate(instruction.value, known) : known.get(instruction.bookmark),
        )
        for (const [value, label] of cases) if (values?.includes(value) ?? true) go(label, known)
        return values?.every((value) => cases.some(([each]) => each === value)) ? undefined : known
      }
      case 'call':
        this.call(instruction, address, context, known)
        return undefined
      case 'return':
      case 'leave':
        this.exit(context, instruction.op === 'leave' ? address + 1 : context + 1, known)
        return undefined
      case 'clear':
        this.flow(address + 1, NO_CALL, known.withOffers(new Map()))
        return undefined
      case 'offer':
        return this.offer(instruction, address, context, known)
      case 'withdraw':
        return withdrawn(known, evaluator.filter(instruction.among, known))
      case 'ask':
      case 'take': {
        const passing = evaluator.filter(instruction.among, known)
        for (const each of passing) this.take(each, known, instruction.op === 'ask')
        const takesEnd =
          instruction.op === 'take' &&
          listOf(evaluator.evaluate(instruction.index, known))?.every((index) => index === 0 || index === -1)
        const isTaken =
          takesEnd === true && passing.some(({ offer, surelyPasses }) => offer.isSure && surelyPasses)
        return instruction.op === 'ask' || isTaken ? undefined : known
      }
      case 'end':
        if (this.playsOn) for (const each of evaluator.filter({}, known)) this.take(each, known, true)
        return undefined
      case 'stop':
        return undefined
      case 'doubt':
      case 'unforeseen':
        evaluator.hasHiddenRoutes ||= instruction.op === 'unforeseen' || instruction.about === 'hiddenRoutes'
        return known
      default:
        return known
    }
  }

  private noteTested(address: number, variables: readonly Variable[], known: Knowledge): void {
    const { atBranch } = this.proof
    const before = atBranch.get(address) ?? known
    atBranch.set(
      address,
      variables.reduce((all, each) => all.narrowed(each, join(all.get(each), known.get(each))), before),
    )
    this.tested.push(...variables)
  }

  private assign(assignments: readonly Assignment[], known: Knowledge): Knowledge | undefined {
    const values = assignments.map(([, value]) => this.evaluator.evaluate(value, known))
    if (values.some(isNothing)) return undefined
    return assignments.reduce((all, [variable], index) => all.assigned(variable, values[index]!), known)
  }

  private store(instruction: InstructionOf<'store'>, known: Knowledge): Knowledge {
    const value = this.evaluator.evaluate(instruction.value, known)
    const references = listOf(this.evaluator.evaluate(instruction.reference, known))
    const targets = references?.flatMap((each) => (each instanceof Reference ? [each.variable] : [])) ?? [
      ...this.analysed.facts.referred,
    ]
    const isSure = references?.length === 1
    return targets.reduce(
      (all, target) => all.assigned(target, isSure ? value : join(all.get(target), value)),
      known,
    )
  }

  private call(instruction: InstructionOf<'call'>, address: number, context: number, known: Knowledge): void {
    const callers = entryOf(this.callers, address, () => new Map<number, Knowledge>())
    if (gather(callers, context, known)) {
      for (const [onward, atEnd] of this.exits.get(address) ?? []) {
        this.flow(onward, context, this.effects.after(instruction, callers.get(context)!, atEnd))
      }
    }
    this.flow(this.analysed.control.addressOf(instruction.to), address, this.assign(instruction.args, known))
  }

  private exit(context: number, onward: number, known: Knowledge): void {
    const exits = entryOf(this.exits, context, () => new Map<number, Knowledge>())
    if (context === NO_CALL || !gather(exits, onward, known)) return
    const call = this.analysed.program.code[context] as InstructionOf<'call'>
    for (const [outer, atCall] of this.callers.get(context)!) {
      this.flow(onward, outer, this.effects.after(call, atCall, exits.get(onward)!))
    }
  }

  private offer(
    { to, tags, captures }: InstructionOf<'offer'>,
    address: number,
    inCall: number,
    known: Knowledge,
  ): Knowledge {
    const { control } = this.analysed
    const context = control.mayReturn[control.addressOf(to)] ? inCall : NO_CALL
    const made: PendingOffer = {
      address,
      context,
      tags: this.evaluator.evaluate(tags, known),
      captured: captures.map((variable) => known.get(variable)),
      guards: new Map(this.tested.slice(-MOST_GUARDS).map((variable) => [variable, known.get(variable)])),
      isSure: true,
      isSingle: true,
    }
    const key = `${address} ${context}`
    const earlier = known.offers.get(key)
    const offer = earlier ? { ...mergeOffer(earlier, made), isSure: true, isSingle: false } : made
    this.evaluator.work += known.offers.size
    return known.withOffers(new Map(known.offers).set(key, offer))
  }

  private take({ key, offer }: FilteredOffer, known: Knowledge, isAsked: boolean): void {
    const { to, captures, stays } = this.analysed.program.code[offer.address] as InstructionOf<'offer'>
    if (isAsked) this.proof.mayAsk[offer.address] = 1
    let taken = stays ? known : withdrawn(known, [{ key, offer, surelyPasses: offer.isSingle }])
    for (const [variable, value] of offer.guards) taken = taken.narrowed(variable, value)
    taken = captures.reduce((all, variable, index) => all.assigned(variable, offer.captured[index]!), taken)
    this.evaluator.work += known.offers.size
    this.flow(this.analysed.control.addressOf(to), offer.context, taken)
  }
}

function withdrawn(known: Knowledge, passing: readonly FilteredOffer[]): Knowledge {
  const offers = new Map(known.offers)
  for (const { key, offer, surelyPasses } of passing) {
    if (surelyPasses) offers.delete(key)
    else offers.set(key, unsure(offer))
  }
  return known.withOffers(offers)
}

/** True if that added anything. */
function gather<Key>(all: Map<Key, Knowledge>, key: Key, known: Knowledge): boolean {
  const before = all.get(key)
  all.set(key, before?.joined(known) ?? known)
  return all.get(key) !== before
}
