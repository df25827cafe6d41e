import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { Scratch } from '../../../../test/support/scratch'
import { adoptShellPath, pathOfShell } from './shell-path'

let home

beforeEach(() => {
  home = new Scratch()
  vi.stubEnv('HOME', home.root)
})

afterEach(() => {
  vi.unstubAllEnvs()
  home.remove()
})

describe.skipIf(process.platform === 'win32')("the shell's PATH", () => {
  test('comes first in an app that no terminal started, whatever the profile prints or asks', async () => {
    home.write('.bash_profile', 'printf "Hello"; read answer; export PATH="/my tools:/usr/bin"')
    process.versions.electron = '45.0.0'
    onTestFinished(() => void delete process.versions.electron)
    vi.stubEnv('SHELL', '/bin/bash')
    vi.stubEnv('PATH', '/bin')

    vi.stubEnv('TERM', 'xterm')
    await adoptShellPath()
    expect(process.env.PATH).toBe('/bin')

    vi.stubEnv('TERM', undefined)
    await Promise.all([adoptShellPath(), adoptShellPath()])
    expect(process.env.PATH).toBe('/my tools:/usr/bin:/bin')
  })

  test('is done without if the shell is missing or hangs', async () => {
    home.write('.bash_profile', 'while :; do :; done')
    for (const shell of [home.path('none'), home.path('.bash_profile/none'), '/bin/bash'])
      expect(await pathOfShell(shell, 200)).toBeUndefined()
  })
})
