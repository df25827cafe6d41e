import { beatsFromTags } from '#shared/model/kinds/story/beat-tags'
import type {
  Located,
  OutlineBeat,
  OutlineChoice,
  OutlineNode,
  StoryOutline,
} from '#shared/model/kinds/story/outline'
import { UniqueNames } from '../../story/unique-names'
import type { AnalysedInk } from '../analysed-ink'
import type { InkPart } from '../code/parts'
import { OPENING } from './flows'
import type { InkChoice, KnotMap } from './knot-map'
import { KnotLinks } from './links'
import { findTagGroups } from './tags'
import { firstLineOf } from './wording'

/** `reached` has the endings that play has stopped at: no other DONE is known to be one. */
export function buildOutline(
  ink: AnalysedInk,
  reached: Pick<ReadonlySet<string>, 'has'>,
): Omit<StoryOutline, 'variables'> {
  const { program, map } = ink
  const { file } = program.compiled
  const links = new KnotLinks(program, map)
  const locate = locatorOf(map, file)
  const exits = [...map.exits].filter(
    ([address, { isEnd, ending }]) => reached.has(ending) || (isEnd && !program.followsDivert(address)),
  )
  exits.sort(([first], [second]) => first - second)

  const placed = new Map<string, { address: number; node: OutlineNode }>()
  const add = (id: string, address: number, details: Partial<OutlineNode>): OutlineNode => {
    const node = { id, scene: (map.flowAt(address) ?? map.flows[0]!).knot, choices: [], ...details }
    placed.set(id, { address, node })
    return node
  }
  for (const flow of map.flows) {
    const text = firstLineOf(flow.container, ink.lists)
    add(flow.id, flow.entry, { ...(text && { text }), ...locate(flow.container) })
  }
  for (const [address, { node, ending }] of exits) {
    add(node, address, { ending, ...locateExit(ink, address, locate) })
  }
  const menuOf = ({ menu, point }: InkChoice): OutlineNode =>
    placed.get(menu)?.node ?? add(menu, point.address, locate(point))
  for (const choice of map.choices.values()) menuOf(choice)

  const listed = (ids: string[]): string[] => ids.filter((id) => placed.has(id))
  for (const choice of map.choices.values()) {
    menuOf(choice).choices.push(
      describe(choice, listed(links.fromChoice(choice.point)), locate(choice.point)),
    )
  }
  for (const { id, entry } of map.flows) {
    const { node } = placed.get(id)!
    const next = listed(links.fromEntry(entry)).filter((other) => other !== id || node.choices.length === 0)
    if (next.length > 0) node.next = next
  }
  return {
    file,
    start: OPENING,
    nodes: [...placed.values()]
      .sort((first, second) => first.address - second.address)
      .map(({ node }) => node),
    endings: exits.map(([address, { ending }]) => ({ name: ending, ...locateExit(ink, address, locate) })),
    beats: findBeats(ink),
  }
}

type Locate = (object: InkPart) => Located

function locatorOf(map: KnotMap, mainFile: string): Locate {
  return (object) => {
    const { file, ...line } = map.placeOf(object)
    return file === mainFile ? line : { file, ...line }
  }
}

function describe(
  { key, text, condition, effects }: InkChoice,
  targets: string[],
  place: Located,
): OutlineChoice {
  return {
    key,
    text,
    targets,
    ...(condition && { condition }),
    ...(effects.length > 0 && { effects }),
    ...place,
  }
}

/** The DONE that the compiler adds after the opening has no line, so it takes that of the last thing written. */
function locateExit({ program }: AnalysedInk, address: number, locate: Locate): Located {
  const written = program.code.findLast((each, at) => at <= address && each.written)
  return locate(written ?? program.code[address]!)
}

export function findBeats({ program, map }: AnalysedInk): OutlineBeat[] {
  const locate = locatorOf(map, program.compiled.file)
  const places = findTagGroups(program).flatMap(({ address, tags }) => {
    const flow = map.flowAt(address)
    return flow
      ? [
          {
            id: flow.id,
            scene: flow.knot,
            node: map.nodeAt(address),
            tags,
            ...locate(program.code[address]!),
          },
        ]
      : []
  })
  // INCLUDEs stand at the top of the main file, but it is the main file that begins the story.
  places.sort((first, second) => Number('file' in first) - Number('file' in second))
  const ids = new UniqueNames()
  return beatsFromTags(places).map(({ node, ...beat }) => {
    const id = ids.claim(beat.id)
    return { ...beat, id, ...(node !== id && { node }) }
  })
}
