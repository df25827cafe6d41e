import { test } from 'vitest'
import { Differential } from '../src/main/specs/ink/testing/differential'
import { diskFolder } from '../src/main/specs/disk-folder'
import { compileInk, runCompiler } from '../src/main/specs/ink/compile-ink'
import { findInkEntries } from '../src/main/specs/ink/find-main-files'
import { readSources } from '../src/main/specs/ink/sources'
import { RecordingTexts } from '../src/main/specs/spec-texts'
import { example } from './support/app'

/** PLAYGAUGE_INK_STORIES points this test at any folder of Ink stories. */
const ROOT = process.env.PLAYGAUGE_INK_STORIES ?? example('stories')
const [PLAYTHROUGHS, MOST_CHOICES, MOST_CHOICES_IN_ALL] = [300, 200, 3_000]

const entries = await findInkEntries(new RecordingTexts(diskFolder(ROOT)), await diskFolder(ROOT).list())

test.for(entries)('inkjs plays %s as it was searched', { timeout: 3_600_000 }, async (entry, { skip }) => {
  const sources = await readSources(new RecordingTexts(diskFolder(ROOT)), entry)
  let compiled
  try {
    compiled = compileInk(sources, entry).compiled
  } catch (error) {
    if (error.problems?.[0].code !== 'ink-syntax') throw error
    skip(`inkjs does not compile it: ${error.message}`)
  }
  const differential = new Differential(compiled, runCompiler(sources, entry).compiler.runtimeStory)
  for (let seed = 1, choices = 0; seed <= PLAYTHROUGHS && choices < MOST_CHOICES_IN_ALL; seed++) {
    choices += differential.checkPlaythrough(seed, MOST_CHOICES)
  }
  differential.checkWitnesses()
})
