import type { Finding, Severity } from '#shared/model/finding'
import type { GameFunction } from './check/check-yarn'
import type { YarnNode } from './check/nodes'
import type { Lowering } from './lower/lowering'
import { findRandomLimits, isRandom } from './lower/random-limits'
import { asksForVisits, findTracked } from './lower/visits'
import type { Formula, Site } from './syntax/tree'
import { formulasIn, linesOf, partsOf } from './syntax/walk'
import { stretchesOf } from './wording'

const STAND_INS: Record<GameFunction['calls'][number]['use'], string> = {
  ignored: 'It is taken to change nothing in the story.',
  printed: 'What it prints is left out of the word counts.',
  used: 'Each test of its answer is taken to go either way, so the figures are estimates. Say what it may answer under "externals" in a project file.',
}

function remark(
  code: string,
  severity: Severity,
  { file, line }: Site,
  message: string,
  cause?: string,
): Finding {
  return { code, severity, message, cause, file, line }
}

/** What is plain from the source. */
export function findRemarks(lowering: Lowering): Finding[] {
  const { yarn, map, flow } = lowering
  const [tracked, randomLimits] = [findTracked(yarn.titles), findRandomLimits(yarn)]
  const inNodes = map.titles.flatMap((title) =>
    title.nodes.flatMap((node) => {
      const found = [
        ...brokenLinks(lowering, node),
        ...badMarkup(lowering, node),
        ...partsOf(formulasIn(node)).flatMap((formula) => [
          ...uncountedVisits(lowering, formula, tracked),
          ...(isRandom(formula) && !randomLimits.has(formula) ? [roughRandom(formula)] : []),
        ]),
      ]
      return flow.isPlayed(title) ? found.map((finding) => ({ ...finding, node: node.id })) : found
    }),
  )
  return [...inNodes, ...unansweredFunctions(lowering), ...unknownSignatures(lowering)]
}

/** One becomes an error if play gets there. */
function brokenLinks({ map, targets }: Lowering, node: YarnNode): Finding[] {
  return map.statementsOf(node).flatMap((statement) => {
    const title = 'target' in statement ? targets.fixedTitleOf(statement.target) : undefined
    if (title === undefined) return []
    const found = map.destinations.get(title)?.title
    if (found?.nodes[0].body.length === 0) {
      const message = `"${title}" is empty. From version 2.4.2 on, Yarn Spinner leaves such a node out, and this stops with an error.`
      return remark('empty-node', 'warning', statement.site, message, title)
    }
    if (found) return []
    return remark('broken-link', 'warning', statement.site, map.explainMissing(node.id, title), title)
  })
}

function badMarkup({ map }: Lowering, node: YarnNode): Finding[] {
  const message =
    'The markup in this line is miswritten or left open, so the player sees its brackets. To mean a bracket, write \\[.'
  const lines = map.statementsOf(node).flatMap(linesOf)
  return lines.flatMap((line) =>
    stretchesOf(line).isSound ? [] : remark('bad-markup', 'warning', line.site, message, 'markup'),
  )
}

function uncountedVisits(
  { map, targets }: Lowering,
  formula: Formula,
  tracked: ReadonlySet<string>,
): Finding[] {
  if (formula.kind !== 'call' || !asksForVisits(formula.name)) return []
  const code = { formula: formula.args[0]!, written: '' }
  const fixed = targets.fixedTitleOf(code)
  const possible = targets.of(code)
  if (possible.some(({ id }) => tracked.has(id))) return []
  const title = possible[0]?.id ?? fixed
  if (title === undefined) return []
  const reason = possible[0]
    ? 'Yarn Spinner does not count the visits to that node. Give it the header "tracking: always".'
    : map.whyMissing(title)
  return [
    remark(
      'visits-not-counted',
      'warning',
      formula.site,
      `${formula.name}() asks about "${title}", but ${reason}`,
      title,
    ),
  ]
}

function roughRandom({ site }: Formula): Finding {
  const message =
    'random() is tried at only some of its values here, so the figures are estimates. They are exact for dice(), and where random() is only compared with fixed numbers.'
  return remark('not-modelled', 'warning', site, message, 'random()')
}

function unansweredFunctions({ yarn, needs }: Lowering): Finding[] {
  return [...yarn.functions].flatMap(([name, { calls }]) => {
    if (needs?.externals.has(name)) return []
    const use = (['used', 'printed', 'ignored'] as const).find((each) =>
      calls.some((call) => call.use === each),
    )!
    const message = `${name}() is a function of the game, which Playgauge cannot call. ${STAND_INS[use]}`
    return calls.map(({ call }) =>
      remark('yarn-function', use === 'used' ? 'warning' : 'info', call.site, message, name),
    )
  })
}

/**
 * What compiles only if the game tells the compiler its functions' types. A script that belongs to no Yarn project is
 * compiled without a game.
 */
function unknownSignatures({ yarn, needs, settings }: Lowering): Finding[] {
  const severity = settings.version === undefined ? 'error' : 'warning'
  const remedy =
    severity === 'error'
      ? ' If your game has one, open the script\'s .yarnproject, or list the function under "externals" in a project file.'
      : ''
  const doubt = (site: Site, cause: string, fault: string): Finding =>
    remark(
      'yarn-types',
      severity,
      site,
      `${fault} Yarn Spinner refuses that, unless the game's own declaration allows it.${remedy}`,
      cause,
    )
  const untyped = [...yarn.variables].flatMap(([name, { type, reads, values }]) =>
    type || reads.length > 0 || needs?.externals.size
      ? []
      : doubt(values[0]!.site, name, `Nothing says what kind of value ${name} holds.`),
  )
  const uneven = [...yarn.functions].flatMap(([name, { calls }]) => {
    if (needs?.externals.has(name)) return []
    const { args } = calls[0]!.call
    const enumAt = (formula: Formula | undefined): unknown => {
      const type = formula?.kind === 'case' ? yarn.types.enumOf(formula) : undefined
      return type?.raw === 'number' ? type : undefined
    }
    const isAlike = (arg: Formula, at: number): boolean =>
      !enumAt(arg) || !enumAt(args[at]) || enumAt(arg) === enumAt(args[at])
    const odd = calls.find(({ call }) => call.args.length !== args.length || !call.args.every(isAlike))
    return odd
      ? doubt(
          odd.call.site,
          name,
          `${name}() is given other kinds of values here than in its first call, or more or fewer.`,
        )
      : []
  })
  return [...untyped, ...uneven]
}
