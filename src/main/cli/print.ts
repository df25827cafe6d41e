import type { Call } from '#shared/api/methods'
import { attempt, formatPlace, type Problem, type Problems } from '#shared/model/problem'
import { own } from '#shared/model/records'
import { titleOf, type Run } from '#shared/model/run'
import { count } from '#shared/model/words'
import type { Presentation } from '#shared/presentation/presentation'
import { formatFinding, formatRoute, withFlags } from './print-finding'
import { formatTable, plain, widthOf } from './terminal-text'

const MOST_ROWS = 60
/** By code, where only the terminal has a remedy. */
const OWN_HINTS = { 'unknown-run': '`playgauge runs` lists them.' }

export function formatPresentation({ sentence, details, tables }: Presentation): string {
  const printed = tables
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, columns, rows }) => {
      const rest = rows.length > MOST_ROWS ? `\n… and ${count(rows.length - MOST_ROWS, 'more row')}` : ''
      return `${plain(title)}\n${formatTable({ columns, rows: rows.slice(0, MOST_ROWS) })}${rest}`
    })
  return [plain([sentence, ...details].join('\n')), ...printed].join('\n\n')
}

export async function formatRun(run: Run, call: Call): Promise<string> {
  const { findingsOf, presentRun } = await import('#shared/presentation/kinds/presenters')
  const heading = plain([titleOf(run), `run ${run.id}`, run.label].filter(Boolean).join(' · '))
  const lists = [[await formatChecks(run, call)], findingsOf(run).map(formatFinding), [run.note]].map(
    (lines) => plain(lines.join('\n')),
  )
  return [heading, formatPresentation(presentRun(run, { textOnly: true })), ...lists]
    .filter(Boolean)
    .join('\n\n')
}

export async function formatChecks(run: Run, call: Call): Promise<string> {
  const checks = await Promise.all(
    run.checks.map(async ({ status, text, detail, route }) => {
      const verdict = `${status}: ${text}. ${detail}`
      if (!route || status !== 'fail') return verdict
      const played = await attempt(() => call('story.play', { runId: run.id, start: { route } }))
      const choices = played.ok ? played.value.turns.flatMap(({ choice }) => choice?.text ?? []) : []
      return choices.length > 0 ? `${verdict}\n  ${formatRoute(choices)}` : verdict
    }),
  )
  return checks.join('\n')
}

export function printFailure(given: Problems, json: boolean): void {
  const problems = given.map((problem) => ({
    ...problem,
    hint: own(OWN_HINTS, problem.code) ?? withFlags(problem.hint, problem.settings),
  }))
  if (!json) return void process.stderr.write(`${plain(problems.map(formatProblem).join('\n\n'))}\n`)
  // A program that shows only `message` should still show what to do, and hear of every problem.
  const messages = problems.map((problem, at) =>
    [at > 0 && formatPlace(problem) && `${formatPlace(problem)}:`, problem.message, problem.hint]
      .filter(Boolean)
      .join(' '),
  )
  const error = { ...problems[0], message: messages.join('\n'), hint: undefined, problems }
  process.stdout.write(`${JSON.stringify({ error })}\n`)
}

function formatProblem(problem: Problem): string {
  const { message, hint, excerpt, line, column } = problem
  const lines = [[formatPlace(problem), 'error', message].filter(Boolean).join(': ')]
  if (excerpt !== undefined) {
    const gutter = `  ${line ?? ''} | `
    lines.push(gutter + excerpt)
    const hasCaret = column !== undefined && column <= excerpt.length + 1
    if (hasCaret) lines.push(`${' '.repeat(gutter.length + widthOf(excerpt.slice(0, column - 1)))}^`)
  }
  return [...lines, ...(hint === undefined ? [] : [`  ${hint}`])].join('\n')
}
