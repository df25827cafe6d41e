import { ProblemError } from '#shared/problem'
import { wholeFileSource } from '#shared/source-text'
import type { Play } from '../../engine/balance/spec'
import type { RecordingTexts } from '../spec-texts'
import type { SpecDocument } from '../text/document'
import { validate } from '../validation/validate'
import { commandFiles, namedFile } from './named-file'
import { PLAY_KEYS, sections } from './schema'

export async function readPlay(document: SpecDocument, texts: RecordingTexts): Promise<Play> {
  const [key, rival] = PLAY_KEYS.filter((each) => document.valueAt([each]) !== undefined)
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
  const kind = key === 'script' || key === 'scriptFile' ? 'script' : 'rules'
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
