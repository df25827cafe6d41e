import type { Command } from 'commander'
import type { Scalar, Value } from '#shared/model/game/inputs'
import type { Swept } from '#shared/model/game/swept'
import type { PlayTrace } from '#shared/model/game/trace'
import { sweptRows } from '#shared/model/kinds/phase-map/types'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { asSweep, type Run } from '#shared/model/run'
import { thoughtsOf } from '#shared/presentation/players/sentences'
import { integer, parseNumber } from '../option-values'
import { inSession } from '../session'
import { ALLOW_COMMAND, RUN } from '../shared-options'
import type { Abridgement } from '../text/abridgement'
import { paragraphs, plain } from '../text/terminal'

const MOST = { lines: 50, series: 8, values: 20 }

interface Options {
  at?: string
  by?: string
  seed: number
  allowCommand?: true
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play one seed of a stored scan or map again, with its log')
    .argument(...RUN)
    .option('--at <value>', 'the value or option of the scan to play at')
    .option('--by <value>', 'for a map: the value of its second parameter')
    .requiredOption('--seed <seed>', 'the seed to play', integer)
    .option(...ALLOW_COMMAND)
    .action((runId: string, options: Options, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const { seed, allowCommand } = options
        const place = placeIn(await call('runs.get', { runId }), options)
        const trace = await call('plays.replay', { runId, ...place, seed, allowCommand })
        if (trace.fault) throw new ProblemError(trace.fault)
        await print({ result: trace }, (abridgement) => formatTrace(trace, abridgement))
      }),
    )
}

function placeIn(run: Run, { at, by }: Options): { value: Scalar; row?: Scalar } {
  const { settings, result } = asSweep(run, 'have its plays looked into')
  const value = valueAt(result, at, '--at')
  if ('by' in settings && 'rows' in result)
    return { value, row: valueAt(sweptRows({ settings, result }), by, '--by') }
  if (by === undefined) return { value }
  throw new ProblemError({ code: 'usage', message: 'This run is no map, so it takes no --by.' })
}

/** The run's value that the text stands for. A number that is not among them is left for the replay to refuse. */
function valueAt({ param, values, isChoice }: Swept, text: string | undefined, flag: string): Scalar {
  const refusal = (hint?: string): ProblemError =>
    new ProblemError({
      code: 'usage',
      message: `This run swept ${param ?? 'nothing'}${text === undefined ? '' : `, and has no value "${text}"`}.`,
      hint,
    })
  if (text === undefined) {
    if (values.length === 1) return values[0]!
    throw refusal(`Name a value with ${flag}.`)
  }
  const number = parseNumber(text)
  const value =
    values.find((each) => String(each) === text || each === number) ?? (isChoice ? undefined : number)
  if (value !== undefined) return value
  throw refusal(isChoice ? suggestName(text, values.map(String)) : `Name a number with ${flag}.`)
}

function formatOutput([name, value]: [string, Value]): string {
  return `${name} = ${typeof value === 'object' ? JSON.stringify(value) : String(value)}`
}

function formatTrace({ outputs, log, series, truncated }: PlayTrace, abridgement: Abridgement): string {
  const logged = log.map(({ text, decision }) => (decision ? `${text} · ${thoughtsOf(decision)}` : text))
  const lines = [
    ...abridgement.ends(logged, MOST.lines, 'line'),
    ...(truncated ? ['… the rest was too long to keep.'] : []),
  ]
  const tracked = abridgement.first(series, MOST.series, 'tracked name').map(({ name, values }) => {
    const texts = values.map((value) => String(value ?? 'none'))
    return `${name}: ${abridgement.ends(texts, MOST.values, 'value').join(' ')}`
  })
  return plain(
    paragraphs(
      log.length === 0 && 'Nothing was logged. Only log(...) calls in a script or in rules add lines here.',
      lines.join('\n'),
      tracked.join('\n'),
      Object.entries(outputs ?? {})
        .map(formatOutput)
        .join(', '),
      abridgement.footer(),
    ),
  )
}
