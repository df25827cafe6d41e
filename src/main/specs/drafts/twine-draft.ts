import type { StoryDraft, Part } from '../../engine/kinds/story/revision/draft'
import { formatOf } from '../formats'
import { extensionOf } from '../paths'
import type { SpecTexts } from '../spec-texts'
import { scriptPassage, splitHtml } from '../twine/published'
import type { PassageSource, StorySource } from '../twine/source'
import { splitTwee, tweeStory } from '../twine/twee'
import { HARLOWE, SUGARCUBE, twineStatements } from './twine-statements'

/** They describe the story, or dress it, and are no part of its prose or logic. */
const DATA_PASSAGES = ['StoryData', 'StoryTitle']
const DRESSING_TAGS = ['script', 'stylesheet']
const TAGS_RUN_IN_TURN = ['startup', 'header', 'footer', 'init']

/** `texts` holds the story's own files and no others, as a snapshot does. */
export async function twineDraft(texts: SpecTexts, entry: string): Promise<StoryDraft> {
  const { name, format, passages } = await sourceOf(texts, entry)
  const isSugarCube = format ? /sugar/i.test(format) : passages.some(({ text }) => /<<\w.*>>/.test(text))
  const written = passages.filter(
    (passage) => !DATA_PASSAGES.includes(passage.name) && !hasAnyTag(passage, DRESSING_TAGS),
  )
  const scripts = passages.filter((passage) => hasAnyTag(passage, ['script']))
  return {
    kind: 'draft',
    notation: 'Twine',
    title: name,
    script: scripts.map(({ text }) => text).join('\n'),
    parts: written.map((passage): Part => ({
      kind: 'passage',
      name: passage.name,
      file: passage.file,
      line: passage.line,
      tags: [...passage.tags].sort(),
      runsInTurn: hasAnyTag(passage, TAGS_RUN_IN_TURN),
      statements: twineStatements(passage, isSugarCube ? SUGARCUBE : HARLOWE),
    })),
  }
}

function hasAnyTag({ tags }: PassageSource, wanted: string[]): boolean {
  return tags.some((tag) => wanted.includes(tag))
}

async function sourceOf(texts: SpecTexts, entry: string): Promise<StorySource> {
  if (['.html', '.htm'].includes(extensionOf(entry))) return splitHtml(entry, await texts.read(entry))[0]!
  const passages: PassageSource[] = []
  for (const file of await texts.list()) {
    if (formatOf(file) === 'twine') passages.push(...splitTwee(file, await texts.read(file)))
    else if (extensionOf(file) === '.js')
      passages.push(scriptPassage(await texts.read(file), { file, line: 1, textLine: 1 }))
  }
  return tweeStory(entry, passages)
}
