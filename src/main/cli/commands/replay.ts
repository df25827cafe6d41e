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
import { plain } from '../terminal-text'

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
    .argument('<run>', 'its id, or the beginning of it')
    .option('--at <value>', 'the swept value or option')
    .option('--by <value>', "that of a map's second parameter")
    .requiredOption('--seed <seed>', 'the seed', integer)
    .option('--allow-command', "run the spec's own simulator")
    .action((runId: string, options: Options, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const { seed, allowCommand } = options
        const place = placeIn(await call('runs.get', { runId }), options)
        const trace = await call('plays.replay', { runId, ...place, seed, allowCommand })
        if (trace.fault) throw new ProblemError(trace.fault)
        await print({ result: trace }, () => formatTrace(trace))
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

function formatTrace({ outputs, log, series, truncated }: PlayTrace): string {
  const lines =
    log.length > 0
      ? log.map(({ text, decision }) => (decision ? `${text} · ${thoughtsOf(decision)}` : text))
      : ['Nothing was logged. Only log(...) calls in a script or in rules add lines here.']
  const parts = [
    truncated ? [...lines, '… the rest was too long to keep.'] : lines,
    series.map(({ name, values }) => `${name}: ${values.map((value) => value ?? 'none').join(' ')}`),
    [
      Object.entries(outputs ?? {})
        .map(formatOutput)
        .join(', '),
    ],
  ]
  return plain(
    parts
      .map((part) => part.join('\n'))
      .filter(Boolean)
      .join('\n\n'),
  )
}
