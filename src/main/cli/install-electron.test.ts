import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { REPOSITORY } from '../../../test/support/app'
import { Scratch } from '../../../test/support/scratch'
import { causeOf, electronBinary, electronPackage, installElectron } from './install-electron'

const ZIP = zipSync({ electron: Buffer.from('the program'), version: Buffer.from('45.0.0') })

let scratch, folder, server, answer, requests

// Electron's real installer, in a package of its own whose download comes from a server here.
beforeEach(async () => {
  scratch = new Scratch()
  const name = `electron-v45.0.0-${process.platform}-${process.arch}.zip`
  const checksums = { [name]: createHash('sha256').update(ZIP).digest('hex') }
  scratch.write('node_modules/electron/package.json', '{ "version": "45.0.0" }')
  scratch.write('node_modules/electron/checksums.json', JSON.stringify(checksums))
  folder = electronPackage(scratch.root)
  cpSync(join(REPOSITORY, 'node_modules/electron/install.js'), join(folder, 'install.js'))
  symlinkSync(join(REPOSITORY, 'node_modules'), join(folder, 'node_modules'))

  requests = 0
  answer = (response) => response.writeHead(200, { 'content-length': ZIP.length }).end(ZIP)
  server = createServer((_request, response) => (requests++, answer(response))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${server.address().port}/`)
  vi.stubEnv('no_proxy', '*')
  vi.stubEnv('electron_config_cache', scratch.path('cache'))
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined)
})

afterEach(() => {
  vi.unstubAllEnvs()
  server.close().closeAllConnections()
  scratch.remove()
})

const install = (onProgress = () => {}, signal = new AbortController().signal) =>
  installElectron(folder, { signal, onProgress })
const sendHalf = (response) =>
  response.writeHead(200, { 'content-length': ZIP.length }).write(ZIP.subarray(0, ZIP.length / 2))

describe.runIf(process.platform === 'linux')("Electron's download", () => {
  test('tells its progress, and is fetched once', async () => {
    let rest
    answer = (response) => (sendHalf(response), (rest = () => response.end(ZIP.subarray(ZIP.length / 2))))
    const shares = []
    await install((share) => shares.push(share) === 1 && rest())
    expect([shares[0], shares.at(-1)]).toEqual([expect.closeTo(0.5, 1), 1])
    expect(readFileSync(electronBinary(folder), 'utf8')).toBe('the program')
    expect(requests).toBe(1)
  })

  test.for([
    [/ECONNREFUSED/, () => server.close()],
    [/404/, () => (answer = (response) => response.writeHead(404).end())],
    [/checksum/, () => (answer = (response) => response.end('A page to log in on'))],
  ])('gives the cause %s', async ([cause, arrange]) => {
    arrange()
    expect(await install().catch(causeOf)).toMatch(cause)
    expect(electronBinary(folder)).toBeUndefined()
  })

  test('can be interrupted', async () => {
    answer = sendHalf
    const abort = new AbortController()
    await expect(install(() => abort.abort(), abort.signal)).rejects.toThrow(/abort/)
    expect(electronBinary(folder)).toBeUndefined()
  })

  test('is not needed once it has been unpacked by hand', () => {
    const binary = scratch.write('node_modules/electron/dist/electron', '')
    expect(electronBinary(folder)).toBe(binary)
  })
})
