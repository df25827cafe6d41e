import { choiceTextsOf } from '#shared/model/kinds/story/outline'
import { hasDialogue } from '#shared/model/kinds/story/result'
import type { Measured } from '#shared/model/run'
import type { DataTable } from '../../data-table'
import type { Presentation, Presenter } from '../../presentation'
import { depthChart, widthChart } from './charts/depth'
import { oddsChart } from './charts/odds'
import { rhythmChart } from './charts/rhythm'
import { depthDetail, storyDetail, wordsDetail } from './details'
import { coverageFact, depthFacts, sizeFacts, widthFacts } from './facts'
import { proxyCaveat } from './labels'
import { deadLinesTable, linesFile, linesSentence } from './lines'
import { changesSentence, choicesSentence, depthSentence, rhythmSentence, storySentence } from './sentences'
import { actsTable } from './tables/acts'
import { choicesTable } from './tables/choices'
import { deadEndsTable, endingsTable } from './tables/endings'
import { figuresTable, wordsTable } from './tables/figures'
import { lengthsTable } from './tables/lengths'
import { nodesTable, widthDepthTable } from './tables/nodes'
import { branchesTable, loopsTable, sceneLinksTable } from './tables/topology'

export const storyPresenter: Presenter<'story'> = {
  label: 'Story',
  sentence: ({ result, findings }) => storySentence(result, findings),
  details: ({ result }) => [storyDetail(result)],
  present,
  stepNamer({ result }) {
    const texts = choiceTextsOf(result.outline)
    return (key) => texts.get(key) || key
  },
}

function present({ result }: Measured<'story'>): Omit<Presentation, 'sentence'> {
  const { outline, rhythm, words, coverage, lines } = result
  const tension = rhythm && rhythmChart(outline.beats, rhythm)
  const acts = rhythm && actsTable(rhythm)
  if (!hasDialogue(result)) {
    return { details: [proxyCaveat(result)], charts: given(tension), tables: given(acts), fullTables: [] }
  }
  const facts = [...sizeFacts(result), ...depthFacts(result), ...widthFacts(result)]
  const shape = given(
    rhythm && rhythmSentence(rhythm),
    `${depthSentence(result)} ${depthDetail(result)}`,
    changesSentence(result),
    choicesSentence(result),
  )
  return {
    details: given(...shape, lines && linesSentence(lines), words && wordsDetail(words), proxyCaveat(result)),
    asides: shape,
    charts: given(oddsChart(result), tension, depthChart(result), widthChart(result)),
    tables: given(
      endingsTable(result),
      deadEndsTable(result),
      acts,
      figuresTable(coverage ? [...facts, coverageFact(coverage)] : facts),
      words && wordsTable(words),
    ).filter(hasRows),
    appendix: [
      ...given(lines && deadLinesTable(lines)),
      lengthsTable(result),
      loopsTable(result.depth),
      sceneLinksTable(result.topology),
      branchesTable(result.topology),
      choicesTable(result),
      nodesTable(result),
    ].filter(hasRows),
    fullTables: given(widthDepthTable(result), lines && linesFile(lines)),
  }
}

function hasRows({ rows }: DataTable): boolean {
  return rows.length > 0
}

function given<Items extends unknown[]>(...items: Items): NonNullable<Items[number]>[] {
  return items.filter((item) => item !== undefined) as NonNullable<Items[number]>[]
}
