import { closureOf, entryOf } from '#shared/model/collections'
import { CHOICE_RETURN, parametersOf, type InkContainer, type InkPart } from '../code/parts'
import type { InkProgram } from '../code/program'
import { useOf } from '../code/uses'

/** The temporaries of a knot, stitch or function, or of the top of the story. */
export interface InkScope {
  container: InkContainer
  names: Set<string>
  /** The parameters that are declared `ref`. */
  references: Set<string>
  /** Those that play may use without having passed their declaration. */
  unsure: Set<string>
}

/** The scope of each instruction, by address. */
export function findScopes(program: InkProgram): InkScope[] {
  const scopes = new Array<InkScope>(program.code.length)
  const { root, globals } = program.compiled
  for (const container of [root, ...root.named.flatMap((knot) => [knot, ...knot.named])]) {
    const scope = {
      container,
      names: new Set<string>(),
      references: new Set<string>(),
      unsure: new Set<string>(),
    }
    scopes.fill(scope, container.address, container.end)
  }
  const uses = new Map<InkScope, Map<string, number[]>>()
  for (const part of program.code) {
    const scope = scopes[part.address]!
    const name = variableOf(part)
    if (name === undefined || name === CHOICE_RETURN) continue
    if (part.op === 'pointer') noteReference(program, scopes, part.address)
    if (globals.has(name)) continue
    if (declares(part, name)) scope.names.add(name)
    else
      entryOf(
        entryOf(uses, scope, () => new Map()),
        name,
        () => [],
      ).push(part.address)
  }
  const entries = findEntries(program, scopes)
  for (const [scope, byName] of uses) {
    for (const [name, addresses] of byName) {
      if (!scope.names.has(name)) continue
      const undeclared = closureOf(entries.get(scope) ?? [], (address) =>
        declares(program.code[address]!, name)
          ? []
          : program.successorsOf(address).filter((next) => scopes[next] === scope),
      )
      if (addresses.some((address) => undeclared.has(address))) scope.unsure.add(name)
    }
  }
  return scopes
}

function variableOf(part: InkPart): string | undefined {
  if (part.op === 'divert') return part.isVariable ? part.name : undefined
  return part.op === 'read' || part.op === 'pointer' || part.op === 'assign' ? part.name : undefined
}

const declares = (part: InkPart, name: string): boolean =>
  part.op === 'assign' && part.declares && part.name === name

/** Compiled Ink shows a parameter to be a `ref` only by what is passed to it. */
function noteReference(program: InkProgram, scopes: readonly InkScope[], pointer: number): void {
  const use = useOf(program, pointer)
  if (!use) return
  const [target] = program.destinationsOf(use.user.address)
  const parameter = parametersOf(target)[use.above - Number(use.user.op === 'leave-tunnel')]
  if (target && parameter !== undefined) scopes[target.address]!.references.add(parameter)
}

/** Where play can come into each scope with none of its temporaries declared. */
function findEntries(program: InkProgram, scopes: readonly InkScope[]): Map<InkScope, number[]> {
  const addresses = new Set([0, ...Array.from(program.variableTargets.values(), ({ address }) => address)])
  for (const part of program.code) {
    if (part.op !== 'divert' || !part.target) continue
    const { address } = part.target
    if (part.kind !== 'jump' || scopes[address] !== scopes[part.address]) addresses.add(address)
  }
  const entries = new Map<InkScope, number[]>()
  for (const address of addresses) entryOf(entries, scopes[address]!, () => []).push(address)
  return entries
}
