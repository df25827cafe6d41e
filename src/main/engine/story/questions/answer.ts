import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { ReachAnswer, ReachQuestion, VariableTest } from '#shared/model/kinds/story/variables'
import { analyserOf } from '../dataflow/analysed-program'
import { arrivalsIn } from '../language/arrivals'
import { apply, constant, read } from '../language/assembler'
import type { Library, StoryFunction } from '../language/library'
import type { LoweredStory } from '../language/lowered-story'
import type { Expression, Instruction, StoryProgram } from '../language/program'
import { FormatValue, UNKNOWN, type Value } from '../language/values'
import { survey } from '../lines/survey'
import { isGuessed } from '../machine/route-player'
import { passes } from '../native/rules'
import { phaseOf, type ReportProgress } from '../progress'
import { evidenceOf } from '../search/evidence'
import { Exploration } from '../search/exploration'
import { COMPARISONS } from '../spec'

type Story = Pick<LoweredStory, 'program' | 'library'>

/** A native story's own limit is for the packed search, which holds far more. */
const MOST_STATES = 200_000

const NOT: StoryFunction = { onNumbers: '!', apply: ([holds]) => (holds === UNKNOWN ? UNKNOWN : !holds) }

/** The question's variables must be the story's. Its route is one of the story as it was given. */
export function answerQuestion(
  story: Story,
  question: ReachQuestion,
  settings: StorySettings,
  report: ReportProgress,
): ReachAnswer {
  const late = story.program.variables.filter(({ isDrawnLate }) => isDrawnLate)
  if (question.tests.some(({ variable }) => late.some(({ name }) => name === variable)))
    return { verdict: 'unknown' }
  const { probes, ...probed } = withProbes(story, question)
  // Play can be at a node without arriving there, as at the start, so having no place to look proves nothing.
  if (probes.length === 0) return { verdict: 'unknown' }
  const analysed = analyserOf(probed)(false)
  const maxStates = Math.min(settings.maxStates, MOST_STATES)
  const exploration = new Exploration(analysed)
  exploration.search(maxStates, phaseOf(report, 'Searching the story', maxStates))
  const evidence = evidenceOf(exploration)
  const { found, isNever } = survey(
    analysed,
    [probes],
    evidence,
    undefined,
    { ...settings, maxStates },
    report,
  )
  const ways = probes.flatMap((probe) => found.ways[probe] ?? [])
  const way = ways.find((each) => !isGuessed(each)) ?? ways[0]
  if (way) {
    // A probe's own guesses are no part of the story.
    const { ways: all, addresses } = way.trace
    const route = all.slice(0, way.length).filter((_, step) => !probes.includes(addresses[step]! + 1))
    return { verdict: 'reached', route, ...(isGuessed(way) && { guessed: true }) }
  }
  if (!probes.every(isNever)) return { verdict: 'unknown' }
  return { verdict: 'never', proof: exploration.complete ? 'search' : 'ranges' }
}

/** Ends the story wherever it arrives as the question asks. `probes` are the addresses of those ends. */
function withProbes(
  { program, library }: Story,
  { node, tests, any, negated }: ReachQuestion,
): Story & { probes: number[] } {
  const testOf = ({ variable, op, value }: VariableTest): Expression => {
    const index = program.variables.findIndex(({ name }) => name === variable)
    if (index < 0) throw new Error(`The story has no variable "${variable}".`)
    return apply(`asked ${op}`, read(index), constant(value))
  }
  const kind = any ? 'or' : 'and'
  const holds =
    tests.length === 0 ? constant(true) : tests.map(testOf).reduce((left, right) => ({ kind, left, right }))
  const test = negated ? apply('asked not', holds) : holds
  const arrivals = arrivalsIn(program)
  const probed: StoryProgram = { ...program, code: [], places: [], labels: [...program.labels] }
  const probes: number[] = []
  const moved = program.code.map((instruction, address) => {
    const start = probed.code.length
    const added: Instruction[] = []
    if (arrivals.get(address) === node) {
      added.push(
        { op: 'branch', test, otherwise: probed.labels.push(start + 2) - 1 },
        { op: 'end', ending: '' },
      )
      probes.push(start + 1)
    }
    for (const each of [...added, instruction]) {
      probed.code.push(each)
      probed.places.push(program.places[address]!)
    }
    return start
  })
  program.labels.forEach((address, label) => (probed.labels[label] = moved[address] ?? address))
  const comparisons = COMPARISONS.map((op) => [`asked ${op}`, comparisonOf(op, library)] as const)
  return {
    program: probed,
    library: {
      ...library,
      functions: { ...library.functions, ...Object.fromEntries(comparisons), 'asked not': NOT },
    },
    probes,
  }
}

/** Values that are no numbers are compared as they are listed, and true and false also count as 1 and 0. */
function comparisonOf(op: VariableTest['op'], library: Library): StoryFunction {
  return {
    onNumbers: op,
    apply([held, wanted]) {
      if (held === UNKNOWN) return UNKNOWN
      // An Ink list is listed as "(glad)", but the story itself says `mood == glad`.
      if (held instanceof FormatValue && library.print(held) === wanted) return op === '=='
      const [a, b] = ([held, wanted] as Value[]).map((value: Value) =>
        typeof value === 'boolean' ? Number(value) : library.list(value),
      )
      const isNumeric = typeof wanted !== 'string' && a !== '' && Number.isFinite(Number(a))
      if (typeof wanted !== 'string' && !isNumeric) return op === '!='
      return passes({ op, value: isNumeric ? Number(b) : String(b) }, isNumeric ? Number(a) : String(a))
    },
  }
}
