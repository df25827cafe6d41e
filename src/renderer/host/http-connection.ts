import type { Connection } from '#shared/api/connection'
import type { WorkbenchEvent } from '#shared/api/events'
import { fromWire, toWire } from '#shared/api/wire'
import type { Outcome } from '#shared/model/problem'
import { server, SERVER_STOPPED } from './server-status.svelte'

/** The addresses are relative, so they carry the token that is in the page's own. */
export function connectOverHttp(): Connection {
  const events = new EventSource('events')
  const listeners = new Set<(event: WorkbenchEvent) => void>()
  const emit = (event: WorkbenchEvent): void => listeners.forEach((listener) => listener(event))
  events.addEventListener('message', ({ data }: MessageEvent<string>) =>
    emit(fromWire(data) as WorkbenchEvent),
  )
  events.addEventListener('error', () => {
    server.hasStopped = true
    emit({ type: 'jobs', jobs: [] })
  })
  // The stream starts after the page does, and again after the computer has slept, so changes may have been missed.
  events.addEventListener('open', () => {
    server.hasStopped = false
    emit({ type: 'library-changed' })
  })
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
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
