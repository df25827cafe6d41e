import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { APP_ROOT } from '../../hosting/app-root'
import { port } from '../option-values'
import { onInterrupt, workbenchFor, type GlobalOptions } from '../session'

interface Options extends GlobalOptions {
  browser?: true
  port?: number
  open: boolean
}

export function addOpenCommand(program: Command): void {
  program
    .command('open', { isDefault: true })
    .description('open the workbench (what playgauge does with no command)')
    .argument('[files...]', 'specs, folders or bundles to open in it')
    .option('--browser', 'serve it to a browser, in place of the desktop window')
    .option('--port <number>', 'the port to serve on (default: a free one)', port)
    .option('--no-open', 'print the address without starting a browser')
    .action(async (files: string[], _options: unknown, command: Command) => {
      const options = command.optsWithGlobals<Options>()
      const paths = files.map((file) => existingPath(file, program))
      if (!options.browser) {
        const obstacle = await (await import('../launch-desktop')).launchDesktop(paths, options)
        if (obstacle === undefined) return
        process.stderr.write(`${obstacle}, so the workbench is served to a browser.\n`)
      }
      await serveUntilInterrupted(command, paths, options)
    })
}

function existingPath(file: string, program: Command): string {
  if (existsSync(file)) return resolve(file)
  const commands = program.commands.map((command) => command.name())
  const hint = /[./\\]/.test(file) ? undefined : suggestName(file, commands)
  throw new ProblemError({ code: 'missing-file', message: `There is no file or command "${file}".`, hint })
}

async function serveUntilInterrupted(
  command: Command,
  waitingPaths: string[],
  options: Options,
): Promise<void> {
  const { serve } = await import('../../browser/serve')
  const workbench = await workbenchFor(command, { window: { waitingPaths } })
  try {
    const host = await serve(workbench, APP_ROOT, options.port)
    const interrupted = new Promise<void>((stop) => onInterrupt(stop))
    const { address } = host
    process.stdout.write(`${options.json ? JSON.stringify({ address }) : `Playgauge is at ${address}`}\n`)
    if (options.open) openBrowser(address)
    await interrupted
    await host.close()
  } finally {
    await workbench.close()
  }
}

function openBrowser(address: string): void {
  const opener =
    process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open'
  // If there is none, the printed address is still there to copy.
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref()
}
