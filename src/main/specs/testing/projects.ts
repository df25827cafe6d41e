import { analyse } from '../../engine/story/testing/analyse-text'
import { memoryFolder } from '../folder'
import { readSpec } from '../read-spec'
import { filesOf } from './files'

export const read = (files, entry = 'game.yaml') => readSpec(memoryFolder(filesOf(files)), entry)

export async function play(story, project?, settings = {}) {
  const file = typeof story !== 'string' ? 'story.json' : story.includes('::') ? 'story.twee' : 'story.ink'
  const files = {
    [file]: typeof story === 'string' ? story : JSON.stringify(story),
    'game.yaml': `story: ${file}\n${project}`,
  }
  const { spec, notes } = await read(files, project === undefined ? file : 'game.yaml')
  const { result, findings } = analyse(spec, { samples: 50, ...settings })
  const troubles = [...notes, ...findings].filter(({ severity }) => severity !== 'info')
  return {
    ...result,
    findings,
    troubles: troubles.map(({ code, node }) => (node ? `${code} ${node}` : code)).sort(),
  }
}

export const twee = (passages, format = 'SugarCube') =>
  `:: StoryData\n{"format": "${format}", "start": "Start"}\n\n` +
  Object.entries(passages)
    .map(([name, text]) => `:: ${name}\n${text}\n`)
    .join('\n')

export const VILLAGE = `=== smith ===
The smith wipes her hands.
* [Ask about nails] Two for a penny.
- -> DONE
=== baker ===
The baker nods.
+ [Buy bread] Warm still.
- -> DONE
`

export const RICH_VILLAGE = `VAR gold = 0\n${VILLAGE}`

export const QUEST = `VAR key = false
=== guard ===
~ key = true
Take it.
-> END
=== gate ===
{key: -> garden}
Locked.
-> END
=== garden ===
Roses.
-> END
`
