import type {
  Certainty,
  Coverage,
  DialogueResult,
  ReadingLength,
  WordCounts,
} from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import { count, formatInteger, listOf } from '#shared/model/words'
import { formatReadingTime, unmodelledShare } from './details'
import { GLOSSARY } from '../../glossary'
import { formatCount, formatTenths } from './sentences'

/** A single figure, ready to be shown. */
export interface Fact {
  label: string
  text: string
  note?: string
  certainty: Certainty
  help?: string
}

const UNKNOWN = { text: '?', certainty: 'unknown' } as const

export function sizeFacts(result: DialogueResult): Fact[] {
  const { width, states, topology } = result
  return [
    {
      label: 'Nodes',
      text: formatInteger(width.nodes),
      note: topology.scenes.length > 0 ? `in ${count(topology.scenes.length, 'scene')}` : undefined,
      certainty: 'exact',
    },
    {
      label: 'Choices',
      text: formatInteger(width.choices),
      note: `${formatInteger(width.conditionalChoices)} conditional`,
      certainty: 'exact',
    },
    pathsFact(result),
    {
      label: 'States',
      text: `${states.complete ? '' : '>'}${formatCount(states.count)}`,
      // Where routes rest on a value that is not known, so do the states that they pass through.
      certainty: states.complete ? result.depth.certainty : 'unknown',
      help: GLOSSARY.states,
    },
  ]
}

function pathsFact({ depth: { basis, paths, certainty, loops } }: DialogueResult): Fact {
  const named =
    basis === 'playable'
      ? { label: 'Playable routes', help: GLOSSARY.routes }
      : { label: 'Paths', help: GLOSSARY.paths }
  if (paths !== null) return { ...named, text: formatCount(paths), certainty }
  if (certainty === 'unknown') return { ...named, ...UNKNOWN }
  return { ...named, text: 'No limit', note: count(loops.length, 'loop'), certainty }
}

export function depthFacts({ depth, odds, sample }: DialogueResult): Fact[] {
  const { shortest, longest, ratioMilli, certainty } = depth
  const cutOff = certainty === 'unknown'
  const route = depth.basis === 'playable' ? 'route' : 'path'
  const length = (choices: number): Omit<Fact, 'label'> => ({
    text: formatInteger(choices),
    note: choices === 1 ? 'choice' : 'choices',
    certainty: cutOff ? 'estimated' : certainty,
  })
  const lacking = (text: string): Omit<Fact, 'label'> => (cutOff ? UNKNOWN : { text, certainty })
  return [
    { label: `Shortest ${route}`, ...(shortest === null ? lacking('None') : length(shortest)) },
    { label: `Longest ${route}`, ...(longest === null ? lacking('No limit') : length(longest)) },
    ...(ratioMilli === null
      ? []
      : [
          {
            label: 'Longest to shortest',
            text: `${formatQuantity({ value: ratioMilli, unit: 'milli' })} : 1`,
            certainty,
          },
        ]),
    {
      label: 'Mean playthrough',
      note: 'choices',
      ...(odds.certainty === 'unknown'
        ? { text: formatTenths(sample.meanMilli), certainty: 'estimated' }
        : { text: formatTenths(odds.meanLengthMilli), certainty: odds.certainty }),
    },
  ]
}

export function widthFacts({ width }: DialogueResult): Fact[] {
  const facts: Omit<Fact, 'certainty'>[] = [
    { label: 'Mean width', text: formatTenths(width.meanMilli), note: 'choices', help: GLOSSARY.width },
    { label: 'Widest node', text: formatInteger(width.max), note: listOf(width.widest, 1) },
    {
      label: 'Conditional choices',
      text: formatQuantity({ value: width.conditionalPermille, unit: 'permille' }),
      note: `${formatInteger(width.conditionalChoices)} of ${formatInteger(width.choices)}`,
      help: GLOSSARY.conditional,
    },
  ]
  return facts.map((fact) => ({ ...fact, certainty: 'exact' }))
}

export function wordFacts({ least, mean, most }: WordCounts): Fact[] {
  const fact = (
    label: string,
    reading: ReadingLength | null,
    otherwise: Omit<Fact, 'label'> = UNKNOWN,
  ): Fact => ({
    label,
    help: GLOSSARY.words,
    ...(reading
      ? {
          text: formatInteger(reading.words),
          note: `${formatReadingTime(reading.seconds)} to read`,
          certainty: reading.certainty,
        }
      : otherwise),
  })
  const endless = least ? { text: 'No limit', note: 'a loop has prose', certainty: least.certainty } : UNKNOWN
  return [fact('Fewest words', least), fact('Mean words', mean), fact('Most words', most, endless)]
}

export function coverageFact(coverage: Coverage): Fact {
  return {
    label: 'Not modelled',
    text: unmodelledShare(coverage),
    note: `${formatInteger(coverage.unmodelled)} of ${count(coverage.parts, coverage.unit)}`,
    certainty: 'exact',
    help: GLOSSARY.coverage,
  }
}
