import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import type { Play } from '../../engine/game/spec'
import { hasScript } from '../formats'
import { extensionOf } from '../paths'
import type { RecordingTexts } from '../spec-texts'
import type { SpecDocument } from '../text/document'
import { validate } from '../validation/validate'
import { commandFiles, namedFile } from './named-file'
import { PLAY_KEYS, sections } from './schema'

const KINDS = {
  script: 'script',
  scriptFile: 'script',
  rules: 'rules',
  rulesFile: 'rules',
  simulator: 'simulator',
} as const

/** Beside rules or a simulator, a `script` that is no play is a key of the user's own, as it has always been. */
function playKeysIn(document: SpecDocument): (typeof PLAY_KEYS)[number][] {
  const keys = PLAY_KEYS.filter((key) => document.valueAt([key]) !== undefined)
  const others = keys.filter((key) => KINDS[key] !== 'script')
  const file = document.valueAt(['scriptFile'])
  const isPlay =
    hasScript(document) ||
    (typeof file === 'string' && !others.includes('simulator') && extensionOf(file) === '.js')
  return others.length > 0 && !isPlay ? others : keys
}

/** Known even if the play cannot be read. A spec without one is read as for a script, which refuses least. */
export function playKindOf(document: SpecDocument): Play['kind'] {
  return KINDS[playKeysIn(document)[0] ?? 'script']
}

export async function readPlay(document: SpecDocument, texts: RecordingTexts): Promise<Play> {
  const [key, rival] = playKeysIn(document)
  if (key === undefined) {
    throw new ProblemError({
      code: 'no-rules',
      message: 'The spec does not say how the game is played.',
      hint: 'Give it a script, a scriptFile, rules, a rulesFile or a simulator. A story has dialogue or beats instead.',
      ...document.placeOf([]),
    })
  }
  if (rival !== undefined) {
    const message = `The spec has both "${key}" and "${rival}".`
    throw new ProblemError({
      code: 'two-rules',
      message,
      hint: 'Keep one of them.',
      ...document.placeOfKey([rival]),
    })
  }
  if (key === 'simulator') return readSimulator(document, texts)
  const text = validate(document, sections[key], [key])
  const kind = KINDS[key]
  if (key === kind) return { kind, source: document.sourceOf([key]) }
  const place = document.placeOf([key])
  const file = await texts.readFile(namedFile(document.file, text, place), place)
  return { kind, source: wholeFileSource(file.path, await texts.decode(file)) }
}

/** The files that the command names belong to the spec, so that changing the program makes a new version. */
async function readSimulator(document: SpecDocument, texts: RecordingTexts): Promise<Play> {
  const path = ['simulator', 'command']
  const command = validate(document, sections.simulator, ['simulator']).command.map(
    (_, at) => document.sourceOf([...path, at]).text,
  )
  const place = document.placeOf(path)
  if (command[0]!.trim() === '')
    throw new ProblemError({ code: 'bad-value', message: 'The command names no program.', ...place })
  for (const file of commandFiles(document.file, command)) await texts.keepIfPresent(file)
  return { kind: 'simulator', command, place }
}
