import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const LOOK_EVERY_MS = 50

/**
 * A command's wall time, and the peak memory of it and of the processes that it has at one time, added up. GNU time
 * gives only the largest. Pages that they share, such as Node's own code, count once for each, so this errs on the high side.
 */
export async function familyCost([program, ...args]) {
  const startedAt = performance.now()
  const child = spawn(program, args, { stdio: 'ignore' })
  const endedAt = once(child, 'exit').then(() => performance.now())
  let kibibytes = 0
  while (child.exitCode === null && child.signalCode === null) {
    const peaks = [child.pid, ...childrenOf(child.pid)].map((id) => statusOf(id, 'VmHWM'))
    kibibytes = Math.max(
      kibibytes,
      peaks.reduce((sum, peak) => sum + peak),
    )
    await sleep(LOOK_EVERY_MS)
  }
  if (child.exitCode !== 0) throw new Error(`${args.join(' ')} failed`)
  return { seconds: ((await endedAt) - startedAt) / 1000, megabytes: (kibibytes * 1024) / 1e6 }
}

export const familyMegabytes = async (command) => (await familyCost(command)).megabytes

function childrenOf(parent) {
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statusOf(name, 'PPid') === parent)
}

/** One that has been killed holds no memory, even if nobody has collected its status yet. */
export function livingInGroup(group) {
  const ids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return ids.filter((id) => statusOf(id, 'NSpgid') === group && statusOf(id, 'VmHWM') > 0)
}

/** 0 for a process that has ended meanwhile. */
function statusOf(id, field) {
  try {
    return Number(
      new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0,
    )
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return 0
    throw error
  }
}
