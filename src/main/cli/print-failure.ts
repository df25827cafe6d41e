import { formatPlace, type Problem, type Problems } from '#shared/model/problem'
import { own } from '#shared/model/records'
import { withFlags } from './text/flags'
import { plain, widthOf } from './text/terminal'

/** By code, where only the terminal has a remedy. */
const OWN_HINTS = { 'unknown-run': '`playgauge runs` lists them.' }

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
