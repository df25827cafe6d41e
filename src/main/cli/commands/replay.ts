import type { Command } from 'commander'
import type { Scalar, Value } from '#shared/model/game/inputs'
import type { PlayTrace } from '#shared/model/game/trace'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { integer, parseNumber } from '../option-values'
import { inSession } from '../session'
import { plain } from '../terminal-text'

interface Options {
  at?: string
  seed: number
  allowCommand?: true
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play one seed of a stored scan again, with its log')
    .argument('<run>', 'its id, or the beginning of it')
    .option('--at <value>', 'the swept value or option')
    .requiredOption('--seed <seed>', 'the seed', integer)
    .option('--allow-command', "run the spec's own simulator")
    .action((runId: string, { at, seed, allowCommand }: Options, command: Command) =>
      inSession(command, async ({ call, print }) => {
        const value = valueAt(await call('runs.get', { runId }), at)
        const trace = await call('plays.replay', { runId, value, seed, allowCommand })
        if (trace.fault) throw new ProblemError(trace.fault)
        await print({ result: trace }, () => formatTrace(trace))
      }),
    )
}

/** The run's value that the text stands for. A number that is not among them is left for the replay to refuse. */
function valueAt(run: Run, text: string | undefined): Scalar {
  // The replay itself says why another kind of run has no plays.
  if (run.kind !== 'balance') return 0
  const { values } = run.result
  const refusal = (hint?: string): ProblemError =>
    new ProblemError({
      code: 'usage',
      message: `This run swept ${run.settings.param ?? 'nothing'}${text === undefined ? '' : `, and has no value "${text}"`}.`,
      hint,
    })
  if (text === undefined) {
    if (values.length === 1) return values[0]!
    throw refusal('Name a value with --at.')
  }
  const number = parseNumber(text)
  const value =
    values.find((each) => String(each) === text || each === number) ??
    (run.settings.options ? undefined : number)
  if (value !== undefined) return value
  throw refusal(run.settings.options ? suggestName(text, values.map(String)) : 'Name a number with --at.')
}

function formatOutput([name, value]: [string, Value]): string {
  return `${name} = ${typeof value === 'object' ? JSON.stringify(value) : String(value)}`
}

function formatTrace({ outputs, log, series, truncated }: PlayTrace): string {
  const lines =
    log.length > 0
      ? log.map(({ text }) => text)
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
