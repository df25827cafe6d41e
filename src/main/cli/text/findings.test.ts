import { expect, test } from 'vitest'
import { showFindings } from '#shared/presentation/findings'
import { Abridgement } from './abridgement'
import { formatFindings } from './findings'
import { RouteWriter } from './routes'

const many = (length, code, severity) =>
  Array.from({ length }, (_, at) => ({
    code,
    severity,
    message: `${code} ${at}.`,
    route: ['Go', `Door ${at}`],
  }))

function print(findings, isVerbose = false) {
  const abridgement = new Abridgement(isVerbose)
  const lines = formatFindings(showFindings(findings), abridgement, new RouteWriter(abridgement))
  return { lines, footer: abridgement.footer() }
}

test('each of two dozen dead ends is printed with its route, before any warning', () => {
  const { lines, footer } = print([...many(1, 'odd', 'warning'), ...many(24, 'stuck', 'error')])
  expect(lines.slice(46, 49)).toEqual(['error: stuck 23.', '  Route: Go → Door 23', 'warning: odd 0.'])
  expect(footer).toBe('')
})

test('of hundreds, every kind of error is printed and the rest are counted', () => {
  const findings = [
    ...many(300, 'stuck', 'error'),
    ...many(1, 'doomed', 'error'),
    ...many(200, 'odd', 'warning'),
  ]
  const { lines, footer } = print(findings)
  expect(lines).toContain('error: doomed 0.')
  expect(lines.length).toBeLessThan(40)
  expect(footer).toContain('291 errors and 194 warnings')
  expect(print(findings, true).lines.filter((line) => line.includes('Route:'))).toHaveLength(501)
})

test('a route leaves out the start that it shares with the one above', () => {
  const routes = new RouteWriter(new Abridgement(false))
  expect(['abcdef', 'abcdex', 'abz'].map((route) => routes.write([...route]))).toEqual([
    'Route: a → b → c → d → e → f',
    'Route: (the first 5 choices of the route above) → x',
    'Route: a → b → z',
  ])
})
