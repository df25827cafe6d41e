import { formatRange } from '#shared/model/kinds/story/notation'
import type { StoryResult } from '#shared/model/kinds/story/result'
import { rangesAt } from '#shared/model/kinds/story/variables'
import { sameJson } from '#shared/model/records'
import { judged, unmeasured, within, type ArrivalSubject, type Goal, type Judgement } from './check'

const PROOFS = { search: 'every state was searched', ranges: "the variables' ranges rule it out" }

/** Passes or fails only on a route that real play allows, or on a proof that there is none. */
export function judgeArrival(subject: ArrivalSubject, goal: Goal, result: StoryResult): Judgement {
  const { question } = subject
  const { node, tests } = question
  const answer = result.answers?.find((each) => sameJson(each.question, question))?.answer
  const how =
    subject.kind === 'range'
      ? ` with ${subject.variable} outside that range`
      : tests.length > 0
        ? ' like that'
        : ''
  const arrive = `arrive at "${node}"${how}`
  const known = subject.kind === 'range' ? knownRange(subject.variable, node, result) : ''
  if (!answer || answer.verdict === 'unknown')
    return unmeasured(`No way was found to ${arrive}, and no proof that there is none.${known}`)

  const isWanted = subject.kind === 'arrival' && within(1, goal)
  if (answer.verdict === 'reached') {
    const judgement = answer.guessed
      ? unmeasured(`A way to ${arrive} was found, but it depends on values that are not known.`)
      : judged(isWanted, `A player can ${arrive}.${known}`)
    return { ...judgement, route: answer.route }
  }
  if (result.reach?.unreachableNodes.includes(node) || !result.outline.nodes.some(({ id }) => id === node)) {
    const detail = `No player can reach "${node}" at all.`
    return subject.kind === 'range' ? unmeasured(detail) : judged(!isWanted, detail)
  }
  return judged(!isWanted, `No player can ${arrive}: ${PROOFS[answer.proof]}.${known}`)
}

function knownRange(variable: string, node: string, result: StoryResult): string {
  const at = result.outline.nodes.findIndex(({ id }) => id === node)
  const seen = rangesAt(result, at).find(({ name }) => name === variable)?.seen
  return seen ? ` Seen there: ${formatRange(...seen)}.` : ''
}
