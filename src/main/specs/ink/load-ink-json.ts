import { Story } from 'inkjs/engine/Story'
import { SimpleJson } from 'inkjs/engine/SimpleJson'
import { ProblemError } from '#shared/model/problem'
import type { CompiledInk } from './code/parts'
import { decodeInk } from './decode'

const OLDEST_VERSION = 18

export function loadInkJson(text: string, file: string): CompiledInk {
  const json = SimpleJson.TextToDictionary(text)
  const version = Number(json.inkVersion)
  if (!(version >= OLDEST_VERSION && version <= Story.inkVersionCurrent)) {
    throw new ProblemError({
      code: 'ink-version',
      message: `This story is compiled to version ${version} of Ink's format, and Playgauge reads ${OLDEST_VERSION} to ${Story.inkVersionCurrent}.`,
      hint: 'Open its .ink files instead.',
      file,
    })
  }
  // inkjs reads the older versions alike, but warns of them on the console.
  return decodeInk(new Story({ ...json, inkVersion: Story.inkVersionCurrent }), file)
}
