import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Connection } from '#shared/api/connection'
import { fromWire, toWire } from '#shared/api/wire'
import { MEGABYTE } from '#shared/model/bytes'
import { attempt, ProblemError } from '#shared/model/problem'
import { readWindowFile, SECURITY_HEADERS } from '../hosting/window-files'

/** Room for the largest spec in base64, within the longest string that V8 makes. */
const MOST_REQUEST_MB = 384

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, headersFor('text/plain; charset=utf-8')).end(reason)
}

export async function answerCall(
  workbench: Connection,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const input = await attempt(() => readInput(request))
  // A run may take longer than a browser waits for headers.
  response.writeHead(200, headersFor('application/json')).flushHeaders()
  response.end(toWire(input.ok ? await workbench.request(name, input.value) : input))
}

export async function sendFile(appRoot: string, path: string, response: ServerResponse): Promise<void> {
  const file = await readWindowFile(appRoot, path)
  if (file) response.writeHead(200, file.headers).end(file.body)
  else refuse(response, 404, 'There is no such file.')
}

export function streamEvents(workbench: Connection, response: ServerResponse): void {
  response.writeHead(200, headersFor('text/event-stream')).flushHeaders()
  const stop = workbench.onEvent((event) => response.write(`data: ${toWire(event)}\n\n`))
  response.on('close', stop)
}

async function readInput(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size <= MOST_REQUEST_MB * MEGABYTE) chunks.push(chunk)
    else chunks.length = 0
  }
  if (size > 0 && chunks.length === 0) {
    throw new ProblemError({
      code: 'too-large',
      message: 'That is too much to open at once.',
      hint: 'Drop only the spec and its files.',
    })
  }
  try {
    return fromWire(Buffer.concat(chunks).toString())
  } catch {
    throw new ProblemError({ code: 'bad-request', message: 'The request is not JSON.' })
  }
}

function headersFor(type: string): Record<string, string> {
  return { ...SECURITY_HEADERS, 'Content-Type': type, 'Cache-Control': 'no-store' }
}
