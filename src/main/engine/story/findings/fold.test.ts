import { describe, expect, test } from 'vitest'
import { unfoldFinding } from '#shared/model/finding'
import { analyse, storyFrom } from '../testing/analyse-text'
import { foldFindings } from './fold'

const range = (length) => Array.from({ length }, (_, at) => at)
const finding = (code, severity, line, more = {}) => ({
  code,
  severity,
  message: `At ${line}.`,
  file: 'a.twee',
  line,
  ...more,
})

test('the places of one cause are one finding, which stands at the gravest of them', () => {
  const link = (severity, line, cause) => finding('broken-link', severity, line, { cause, node: `n${line}` })
  const given = [
    finding('never-set', 'warning', 1),
    link('warning', 2, 'Gardn'),
    link('error', 3, 'Gardn'),
    link('error', 4, 'Hal'),
  ]
  const folded = foldFindings(given)
  expect(folded).toEqual([
    {
      ...given[2],
      places: [
        { severity: 'error', file: 'a.twee', line: 3, node: 'n3', cause: 'Gardn', detail: 'At 3.' },
        { severity: 'warning', file: 'a.twee', line: 2, node: 'n2', cause: 'Gardn', detail: 'At 2.' },
      ],
    },
    given[3],
    given[0],
  ])
  expect(folded.flatMap(unfoldFinding).sort((a, b) => a.line - b.line)).toEqual(given)
})

test('all that is not modelled is one finding, with the settings of every place', () => {
  const [only, ...others] = foldFindings([
    finding('not-modelled', 'info', 1, { cause: 'audio' }),
    finding('not-modelled', 'warning', 2),
    finding('not-modelled', 'info', 3, { cause: 'audio', settings: ['maxStates'] }),
  ])
  expect(others).toEqual([])
  expect(only).toMatchObject({
    severity: 'warning',
    line: 2,
    message: 'Code in 3 places is not modelled.',
    settings: ['maxStates'],
  })
  expect(only.places.map(({ line }) => line)).toEqual([2, 1, 3])
})

test('many warnings of a code are one finding, and hide no error of that code', () => {
  const markup = (severity, amount) => range(amount).map((line) => finding('bad-markup', severity, line))
  expect(foldFindings(markup('warning', 5))).toHaveLength(5)
  expect(
    foldFindings([...markup('warning', 300), ...markup('error', 6)]).map(({ places }) => places?.length),
  ).toEqual([...Array(6).fill(undefined), 300])
  expect(foldFindings(range(6).map((line) => finding('constructor', 'warning', line)))).toMatchObject([
    { message: 'At 0. It is like this in 5 more places.' },
  ])
})

test('places that there is no room for are counted', () => {
  const [{ message, places, unlistedPlaces }] = foldFindings(
    range(200_000).map((line) => finding('ink-warning', 'warning', line)),
  )
  expect([message, places.length, unlistedPlaces]).toEqual([
    'The Ink compiler gives 200,000 warnings.',
    5000,
    195_000,
  ])
})

describe('in a story', () => {
  const node = (id, ...targets) => ({ id, choices: targets.map((goto) => (goto.goto ? goto : { goto })) })
  const locked = (goto) => ({ goto, when: ['flag', 'key', 1] })
  const foundIn = (dialogue, code) => {
    const endings = dialogue.flatMap(({ ending }) => ending ?? [])
    const { findings } = analyse(storyFrom({ endings, dialogue }), { samples: 10 })
    return foldFindings(findings).filter((each) => each.code === code)
  }
  const nodesOf = (found) => found.map((each) => unfoldFinding(each).map((place) => place.node))
  const END = { id: 'end', ending: 'End' }

  test('what is unreachable because another node is, is listed under that one', () => {
    const dialogue = [
      node('hall', 'end', locked('vault')),
      node('chest', 'gold', 'silver'),
      node('vault', 'chest'),
      node('moat', 'bank'),
      node('bank', 'moat', 'vault', 'boat'),
      node('boat', 'end'),
      node('attic', 'attic'),
      { id: 'gold', ending: 'Gold' },
      { id: 'silver', ending: 'Silver' },
      END,
    ]
    const lost = foundIn(dialogue, 'unreachable-node')
    expect(nodesOf(lost)).toEqual([['moat', 'bank', 'boat'], ['vault', 'chest'], ['attic']])
    expect(lost.slice(0, 2).map(({ message }) => message)).toEqual([
      'No player can reach "moat", or the 2 nodes behind it: nothing leads there from the rest of the story.',
      'No player can reach "vault", or the node behind it: the way there from "hall" is never taken.',
    ])
    expect(foundIn(dialogue, 'unreachable-ending').map(({ message }) => message)).toEqual([
      'No player can reach the ending "Gold", or 1 more behind "vault".',
    ])
  })

  test('the ways into one trap are one error, each with its route', () => {
    const dialogue = [
      node('hall', 'end', 'chute', 'stair', 'maze'),
      node('chute', 'pit'),
      node('stair', 'pit'),
      node('pit', 'pit'),
      node('maze', 'maze'),
      END,
    ]
    const doomed = foundIn(dialogue, 'doomed')
    expect(nodesOf(doomed)).toEqual([['chute', 'stair'], ['maze']])
    expect(doomed[0].places.map(({ route }) => route)).toEqual([['hall#2'], ['hall#3']])
  })
})
