import { spawn } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const LOOK_EVERY_MS = 50

/**
 * The peak memory of a command and of each process that it starts, added up. GNU time gives only the largest.
 * Pages that they share, such as Node's own code, count once for each, so this errs on the high side.
 */
export async function familyMegabytes([program, ...args]) {
  const child = spawn(program, args, { stdio: 'ignore' })
  const peaks = new Map()
  while (child.exitCode === null && child.signalCode === null) {
    try {
      for (const id of [child.pid, ...childrenOf(child.pid)]) {
        const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8')) ?? []
        if (kibibytes) peaks.set(id, Number(kibibytes))
      }
    } catch (error) {
      // A process may end between two reads.
      if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error
    }
    await sleep(LOOK_EVERY_MS)
  }
  if (child.exitCode !== 0 || peaks.size < 2) throw new Error(`Could not follow ${args.join(' ')}`)
  return ([...peaks.values()].reduce((sum, peak) => sum + peak) * 1024) / 1e6
}

function childrenOf(parent) {
  const parentOf = (id) => /PPid:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && Number(parentOf(name)) === parent)
}
