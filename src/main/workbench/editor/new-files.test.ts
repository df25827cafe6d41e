import { expect, test } from 'vitest'
import { example } from '../../../../test/support/app'
import { listExamples } from '../library/examples'
import { loadSpec } from '../running/load-spec'
import { snapshotOrigin } from '../running/origin'
import { newFiles } from './new-files'

const examplesDirectory = example('.')
const examples = (await listExamples(examplesDirectory)).map(({ id }) => ({ example: id }))

test.each([{ blank: 'balance' }, { blank: 'story' }, ...examples])(
  '%o takes a new name',
  async (template) => {
    const name = `龙's "Lair": $& more`
    const files = await newFiles({ template, name, examplesDirectory })
    const entry = files[0].path
    expect(entry).toMatch(/^龙-s-lair-more\.\w+$/)
    const loaded = await loadSpec({ origin: snapshotOrigin({ entry, files, encoding: null }) })
    expect(loaded.name).toBe(name)
    expect(loaded.notes.filter(({ severity }) => severity !== 'info')).toEqual([])
  },
)
