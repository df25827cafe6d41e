import { groupsOf } from '#shared/model/collections'
import type { ProjectValue } from '#shared/model/kinds/story/project'
import { suggestName } from '#shared/model/nearest-name'
import type {
  NamedExternal,
  NamedNode,
  NamedVariable,
  StoryNames,
} from '../../engine/story/language/game-hooks'
import type { YarnType } from './check/enums'
import { describeType } from './check/types'
import { print } from './library/values'
import type { Lowering } from './lower/lowering'
import { exitOf } from './node-map'
import { isCode } from './syntax/walk'

type Meaning = ReturnType<NonNullable<StoryNames['meaningOf']>>

export function yarnNames(lowering: Lowering): StoryNames {
  const { yarn, map } = lowering
  return {
    start: map.start.name,
    nodes: namedNodes(lowering),
    places: [],
    variables: namedVariables(lowering),
    externals: [...yarn.functions].map(([name, { calls }]): NamedExternal => {
      const used = calls.find(({ use }) => use === 'used')
      const { call, title } = used ?? calls[0]!
      return {
        name,
        isUsed: used !== undefined,
        fallback: 'none',
        file: call.site.file,
        line: call.site.line,
        node: title,
      }
    }),
    meaningOf: (given, variable, external) =>
      meaningOf(given, variable ?? `${external!}()`, yarn.types.typeOf(variable ?? external!)),
  }
}

function namedNodes({ map, flow }: Lowering): NamedNode[] {
  const menus = new Map(
    groupsOf(map.menus.values(), ({ node }) => node.title).map((group) => [group[0].node.title, group]),
  )
  return map.titles.flatMap((title) => {
    const { name } = title
    const own = [name, ...title.nodes.map(({ id }) => id)]
    const ids = new Set([...own, ...(menus.get(name) ?? []).map(({ id }) => id), ...own.map(exitOf)])
    const endsByItself = !flow.isDetoured(title) && flow.staysIn(title)
    return [...ids].map((id) =>
      id === name
        ? { id, within: [], canStart: true, endsByItself }
        : { id, within: [name], canStart: map.destinations.has(id) },
    )
  })
}

function namedVariables({ yarn, map }: Lowering): NamedVariable[] {
  const statements = map.titles.flatMap(({ nodes }) => nodes).flatMap((node) => map.statementsOf(node))
  const targets = statements.flatMap((each) =>
    'target' in each && isCode(each.target) ? each.target.formula : [],
  )
  const followed = new Set(targets.flatMap((each) => (each.kind === 'variable' ? each.name : [])))
  return [...yarn.variables].map(([name, { type }]) => {
    if (typeof type === 'object') return { name, items: [...type.cases.keys()] }
    // Whatever title it starts with is a node like any other, and no mere stand-in.
    return followed.has(name) ? { name, leadsTo: '' } : { name }
  })
}

function meaningOf(given: ProjectValue, holder: string, type: YarnType | undefined): Meaning {
  const value = typeof given === 'number' ? Math.fround(given) : given
  if (typeof type === 'object') {
    const found = [...type.cases].find(([name, raw]) =>
      [name, `.${name}`, `${type.name}.${name}`, raw].includes(value),
    )
    return found
      ? { value: found[1] }
      : {
          refusal: `${type.name} has no case "${String(given)}".`,
          hint: suggestName(String(given), type.cases.keys()),
        }
  }
  if (type === 'string') return { value: typeof value === 'number' ? print(value) : String(value) }
  if (type === 'bool' && (value === 0 || value === 1)) return { value: value === 1 }
  if (type === undefined || typeof value === (type === 'bool' ? 'boolean' : type)) return { value }
  return { refusal: `${holder} is ${describeType(type)}, so it cannot be ${JSON.stringify(given)}.` }
}
