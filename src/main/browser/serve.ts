import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Connection } from '#shared/api/connection'
import { ProblemError } from '#shared/model/problem'
import { answerCall, refuse, sendFile, streamEvents } from './answers'

const LOOPBACK = '127.0.0.1'

export interface BrowserHost {
  /** Holds the token, so whoever knows it can use the workbench. */
  address: string
  close(): Promise<void>
}

/** The window over loopback HTTP. The token is the first step of every path: cookies would leak to other ports. */
export async function serve(workbench: Connection, appRoot: string, port = 0): Promise<BrowserHost> {
  const token = randomBytes(24).toString('base64url')

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given = '', ...steps] = request.url!.split('?')[0]!.split('/')
    const path = steps.join('/')
    if (!isFromOwnPage(request) || !sameSecret(given, token))
      refuse(response, 403, 'Open the address that Playgauge printed.')
    else if (steps.length === 0) response.writeHead(308, { Location: `/${token}/` }).end()
    else if (request.method === 'POST' && steps[0] === 'call')
      await answerCall(workbench, steps[1] ?? '', request, response)
    else if (request.method !== 'GET') refuse(response, 405, 'That method is not allowed here.')
    else if (path === 'events') streamEvents(workbench, response)
    else await sendFile(appRoot, path, response)
  }

  const server = createServer(
    (request, response) => void route(request, response).catch(() => response.destroy()),
  )
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (error) {
    throw new ProblemError({
      code: 'port-unavailable',
      message: `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code ?? 'unknown'}).`,
      hint: 'Name another with --port, or leave it out to get a free one.',
    })
  }
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}

/** The Host check defeats DNS rebinding, and the Origin check any other page in the same browser. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort!}`)
  return (
    host !== undefined && ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`)
  )
}

function sameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}
