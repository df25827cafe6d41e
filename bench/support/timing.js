import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { inScratch } from './product.js'

const GNU_TIME = '/usr/bin/time'

/** The store of every timed command. It is new each time, so that making it is part of the time. */
export const STORE = inScratch('timed.db')

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** Gives what the command printed. Status 1 is a finished run with an error among its findings. */
export function execute([program, ...args]) {
  const options = { cwd: inScratch('.'), encoding: 'utf8', maxBuffer: 2 ** 30 }
  const { status, stdout, stderr, error } = spawnSync(program, args, options)
  if (status === 0 || (status === 1 && args.includes('--json'))) return stdout
  throw error ?? new Error(`${[program, ...args].join(' ')} failed:\n${stdout}${stderr}`)
}

export function removeStore() {
  for (const suffix of ['', '-wal', '-shm']) rmSync(STORE + suffix, { force: true })
}

function timeOnce(command) {
  removeStore()
  const report = inScratch('peak.txt')
  const startedAt = performance.now()
  const output = execute([GNU_TIME, '--quiet', '--format=%M', `--output=${report}`, ...command])
  const seconds = (performance.now() - startedAt) / 1000
  return { seconds, megabytes: (Number(readFileSync(report, 'utf8')) * 1024) / 1e6, output }
}

/**
 * Runs the commands in turn, round after round, so that a machine that slows down slows them all.
 * Gives each one's median wall time and peak memory, and its last output.
 */
export function race(commands, rounds) {
  const laps = Object.entries(commands).map(([name, command]) => ({ name, command, times: [] }))
  for (let round = 0; round < rounds; round++) {
    for (const { command, times } of laps) times.push(timeOnce(command))
  }
  return Object.fromEntries(
    laps.map(({ name, times }) => [
      name,
      {
        seconds: median(times.map(({ seconds }) => seconds)),
        megabytes: median(times.map(({ megabytes }) => megabytes)),
        output: times.at(-1).output,
      },
    ]),
  )
}

export const resultOf = ({ output }) => JSON.parse(output).result
