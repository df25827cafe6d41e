import type { Connection } from '#shared/api/connection'
import type { WorkbenchEvent } from '#shared/api/events'
import { fromWire, toWire } from '#shared/api/wire'
import type { Outcome } from '#shared/model/problem'
import { server, SERVER_STOPPED } from './server-status.svelte'

/** The addresses are relative, so they carry the token that is in the page's own. */
export function connectOverHttp(): Connection {
  const events = new EventSource('events')
  events.addEventListener('error', () => (server.hasStopped = true))
  // A browser may also cut the stream, as when the computer sleeps. Events were missed, so the page starts afresh.
  events.addEventListener('open', () => server.hasStopped && location.reload())
  return {
    async request(name, input) {
      try {
        const response = await fetch(`call/${name}`, { method: 'POST', body: toWire(input) })
        return fromWire(await response.text()) as Outcome<unknown>
      } catch {
        return { ok: false, problems: [SERVER_STOPPED] }
      }
    },
    onEvent(listener) {
      const receive = ({ data }: MessageEvent<string>): void => listener(fromWire(data) as WorkbenchEvent)
      events.addEventListener('message', receive)
      return () => events.removeEventListener('message', receive)
    },
  }
}
