import { groupsOf } from '#shared/model/collections'
import type { ProjectValue } from '#shared/model/kinds/story/project'
import { suggestName } from '#shared/model/nearest-name'
import type {
  NamedExternal,
  NamedNode,
  NamedVariable,
  StoryNames,
} from '../../engine/story/language/game-hooks'
import type { AnalysedInk } from './analysed-ink'
import { isExternalCall, useOfResult } from './code/externals'
import {
  isBlank,
  isBranching,
  isContainer,
  parametersOf,
  type InkContainer,
  type InkLiteral,
} from './code/parts'
import { DivertTarget, floatOf } from './library/values'
import { OPENING } from './outline/flows'
import { isWrittenName } from './outline/wording'

type Meaning = ReturnType<NonNullable<StoryNames['meaningOf']>>

/** What a project file may name in an Ink story. */
export function inkNames(ink: AnalysedInk): StoryNames {
  const places = placesOf(ink)
  return {
    start: OPENING,
    nodes: nodesOf(ink),
    places: [...places.keys()],
    variables: Array.from(ink.program.compiled.globals, ([name, initial]) => variableOf(ink, name, initial)),
    externals: externalsOf(ink),
    meaningOf: (given, variable) => meaningOf(ink, places, given, variable),
  }
}

/** Knots, stitches and labels, by the path that a divert would give. */
export function placesOf({ program, map }: AnalysedInk): Map<string, InkContainer> {
  const places = new Map<string, InkContainer>()
  const { root } = program.compiled
  const flows = new Set(map.flows.map(({ container }) => container))
  const visit = (container: InkContainer, flow: string[]): void => {
    const isWritten = isWrittenName(container.name) && !isBranching(container.parent!)
    const name = isWritten ? container.name : program.compiled.source?.choiceLabels.get(container.path)
    const path = name === undefined ? flow : [...flow, name]
    if (name !== undefined && map.flowAt(container.address)) places.set(path.join('.'), container)
    // A label is named by its knot and stitch, whatever other labels it stands under.
    const isFlow = container.parent === root || flows.has(container)
    for (const part of [...container.content, ...container.named])
      if (isContainer(part)) visit(part, isFlow ? path : flow)
  }
  visit(root, [])
  return places
}

function nodesOf({ map }: AnalysedInk): NamedNode[] {
  const nodes = new Map<string, NamedNode>()
  for (const { id, knot, container } of map.flows) {
    nodes.set(id, { id, within: id === knot ? [] : [knot], canStart: parametersOf(container).length === 0 })
  }
  const parts = [
    ...Array.from(map.choices.values(), ({ menu, point }) => [menu, point.address] as const),
    ...Array.from(map.exits, ([address, { node }]) => [node, address] as const),
  ]
  for (const [id, address] of parts) {
    const flow = map.flowAt(address)
    if (flow && !nodes.has(id))
      nodes.set(id, { id, within: [...new Set([flow.knot, flow.id])], canStart: false })
  }
  return [...nodes.values()]
}

function variableOf({ program, map }: AnalysedInk, name: string, initial: InkLiteral): NamedVariable {
  if (initial.type === 'target') {
    const target = program.variableTargets.get(initial.path)
    return { name, leadsTo: (target && map.flowAt(target.address)?.id) ?? initial.path }
  }
  if (initial.type !== 'list') return { name }
  const origins = new Set([...initial.origins, ...initial.items.map((item) => item.split('.')[0])])
  const lists = program.compiled.lists.filter((list) => origins.has(list.name))
  return { name, items: lists.flatMap((list) => list.items.map(([item]) => `${list.name}.${item}`)) }
}

function externalsOf({ program, map }: AnalysedInk): NamedExternal[] {
  return groupsOf(program.code.filter(isExternalCall), ({ name }) => name).map((calls) => {
    const used = calls.find(({ address }) => ['tested', 'computed'].includes(useOfResult(program, address)))
    const call = used ?? calls[0]
    const { name, target } = call
    const always = isContainer(target) ? constantOf(target) : undefined
    const fallback = !target ? 'none' : always === undefined ? 'computed' : { always }
    return {
      name,
      isUsed: used !== undefined,
      fallback,
      ...map.placeOf(call),
      node: map.nodeAt(call.address),
    }
  })
}

/** What a function gives, if all that it does is to return a literal. */
function constantOf(body: InkContainer): ProjectValue | undefined {
  const flat = (container: InkContainer): InkContainer['content'] =>
    container.content.flatMap((part) => (isContainer(part) ? flat(part) : part))
  const parts = flat(body)
    .slice(parametersOf(body).length)
    .filter((part) => part.op !== 'text' || !isBlank(part.text))
  const returned = parts.slice(1, parts.findIndex(({ op }) => op === 'return') - 1)
  const [first, second] = returned
  if (returned.length === 1 && first?.op === 'value' && 'value' in first.value)
    return first.value.value ?? undefined
  if (first?.op !== 'begin-string' || returned.at(-1)!.op !== 'end-string') return undefined
  return returned.length === 2 ? '' : returned.length === 3 && second?.op === 'text' ? second.text : undefined
}

/** A text means a divert target or a list where the variable holds one, or where it is written as Ink would have it. */
function meaningOf(
  ink: AnalysedInk,
  places: ReadonlyMap<string, InkContainer>,
  given: ProjectValue,
  variable = '',
): Meaning {
  const { program, lists } = ink
  const held = program.compiled.globals.get(variable)
  const text = String(given).trim()
  const isWrittenText = (): boolean => program.code.some((part) => part.op === 'text' && part.text === given)
  if (held ? held.type === 'target' : text.startsWith('->')) {
    const name = text.replace(/^->\s*/, '')
    const place = places.get(name)
    if (place) return { value: new DivertTarget(place.path) }
    return {
      refusal: `The story has no knot, stitch or label called "${name}".`,
      hint: suggestName(name, places.keys()),
    }
  }
  if (held ? held.type === 'list' : /^\(.*\)$/.test(text) || (lists.isItem(text) && !isWrittenText())) {
    const items = text.split(/[(),\s]+/).filter(Boolean)
    const unknown = items.find((item) => !lists.isItem(item))
    if (unknown === undefined) return { value: lists.named(items, held?.type === 'list' ? held.origins : []) }
    const known = program.compiled.lists.flatMap((list) => list.items.map(([item]) => item))
    return { refusal: `No LIST has an item called "${unknown}".`, hint: suggestName(unknown, known) }
  }
  if (held && 'value' in held && typeof held.value !== 'string' && typeof given === 'string')
    return {
      refusal: `"${variable}" holds ${typeof held.value === 'number' ? 'a number' : 'true or false'}, so it cannot be "${given}".`,
    }
  if (held?.type === 'plain' && typeof held.value === 'string') return { value: String(given) }
  return { value: held?.type === 'float' && typeof given === 'number' ? floatOf(given) : given }
}
