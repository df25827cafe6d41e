import type { Finding } from '#shared/model/finding'

/** What went wrong in play. */
export interface InkFault extends Pick<Finding, 'code' | 'severity' | 'message' | 'node'> {
  address: number
}

/** Play has passed a limit of ours, which a real player's might outlast. */
export class PlayLimitReached extends Error {}

export function possibleEndlessLoop(what: string, address: number): InkFault {
  const message = `${what} It may be an endless loop, and Playgauge follows it no further.`
  return { code: 'possibly-endless-loop', severity: 'warning', message, address }
}

export function faultOf(error: unknown, address: number): InkFault {
  if (error instanceof PlayLimitReached) return possibleEndlessLoop(error.message, address)
  if (!(error instanceof Error)) throw error
  const message = `Play stops here with an error: ${error.message}`
  return { code: 'ink-runtime-error', severity: 'error', message, address }
}
