import { groupByCause, unfoldFinding, type Finding } from '#shared/model/finding'
import { quoted } from '#shared/model/kinds/story/notation'
import { chancesOf, ppmOf } from '#shared/model/kinds/story/odds'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { formatInteger, listOf } from '#shared/model/words'
import { describeOdds } from './outcomes'

const MOST_NAMED = 3
/** From this share on, being stuck is worth the headline even if it is not proved. */
const LARGE_SHARE_PPM = 50_000
/** The codes that tell where play breaks off without proving it. */
const MAY_STOP = new Set(['possibly-stuck', 'possibly-endless-loop', 'endless-loop', 'ink-runtime-error'])

/** What goes wrong for players, as clauses of a headline. */
export function troublePhrases(result: DialogueResult, folded: readonly Finding[]): string[] {
  const findings = folded.flatMap(unfoldFinding)
  const phrases = [
    brokenLinks(result, findings),
    stuck(result) ?? perhapsStuck(result, findings),
    trap(result, findings),
  ]
  return phrases.filter((phrase) => phrase !== undefined)
}

/** Those that play is proved to come to, or else, if the search left doubt, those that a player may see. */
function brokenLinks({ reach }: DialogueResult, findings: readonly Finding[]): string | undefined {
  const unreachable = new Set<string | undefined>(reach.unreachableNodes)
  const all = findings.filter(({ code }) => code === 'broken-link')
  const proved = all.filter(({ severity }) => severity === 'error')
  const isWhole = reach.certainty === 'exact'
  const links =
    proved.length > 0 || isWhole
      ? proved
      : all.filter(({ cause, node }) => cause !== undefined && !unreachable.has(node))
  if (links.length === 0) return undefined
  const targets = groupByCause(links).map(([{ cause }]) => cause)
  const names = targets.filter((name) => name !== undefined).map(quoted)
  const to = names.length === targets.length ? ` to ${listOf(names, MOST_NAMED)}` : ''
  const [subject, verb] =
    links.length === 1 ? ['a link', 'is'] : [`${formatInteger(links.length)} links`, 'are']
  return `${subject}${to} ${proved.length > 0 ? verb : 'may be'} broken`
}

function stuck({ reach, odds }: DialogueResult): string | undefined {
  if (reach.stuckNodes.length === 0) return undefined
  const ppm = ppmOf(chancesOf(odds).stuck)
  const who = ppm === 0 ? 'a player can' : `${describeOdds(ppm, odds.certainty)} of playthroughs`
  return `${who} get stuck at ${listOf(reach.stuckNodes.map(quoted), MOST_NAMED)}`
}

function perhapsStuck({ odds }: DialogueResult, findings: readonly Finding[]): string | undefined {
  const ppm = ppmOf(chancesOf(odds).stuck)
  if (ppm < LARGE_SHARE_PPM) return undefined
  const nodes = new Set(findings.flatMap(({ code, node }) => (MAY_STOP.has(code) ? (node ?? []) : [])))
  const where = nodes.size > 0 ? ` at ${listOf([...nodes].map(quoted), MOST_NAMED)}` : ''
  return `${describeOdds(ppm, 'estimated')} of playthroughs may get stuck${where}`
}

/** Where players can also get stuck, a point of no return is news only if some go round for ever. */
function trap({ reach, odds }: DialogueResult, findings: readonly Finding[]): string | undefined {
  const stuckNodes = new Set(reach.stuckNodes)
  const intoLoop = findings.find(
    ({ code, cause }) => code === 'doomed' && cause !== undefined && !stuckNodes.has(cause),
  )
  const [nearest] = reach.witnesses
    .filter(({ kind }) => kind === 'doomed')
    .sort((a, b) => a.length - b.length)
  const isNews = stuckNodes.size === 0 || ppmOf(chancesOf(odds).unfinished) >= LARGE_SHARE_PPM
  const node = intoLoop?.node ?? (isNews ? nearest?.target : undefined)
  return node === undefined
    ? undefined
    : `a player can be trapped at ${quoted(node)} with no way to an ending`
}
