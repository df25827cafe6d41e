import { readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { PLAY_KEYS, sections } from './balance/schema'
import { projectSchema } from './project/schema'
import { storySchema } from './story/schema'
import { jsonSchemaOf } from './testing/json-schema'

const schemas = {
  balance: jsonSchemaOf(z.strictObject(sections).partial(), {
    title: 'Playgauge balance spec',
    oneOf: PLAY_KEYS.map((key) => ({ required: [key] })),
  }),
  project: jsonSchemaOf(projectSchema, { title: 'Playgauge story project' }),
  story: jsonSchemaOf(storySchema, { title: 'Playgauge story' }),
}

test.each(Object.keys(schemas))('the %s schema is up to date (vitest -u rewrites it)', async (kind) => {
  const filepath = `resources/schemas/${kind}.schema.json`
  const text = await format(schemas[kind], { ...(await resolveConfig(filepath)), plugins: [], filepath })
  await expect(text).toMatchFileSnapshot(`../../../${filepath}`)
})

test.each([
  ['balance', 'balance-deck/input.yaml', { params: { hp: { value: 1, mni: 0 } } }],
  ['balance', 'balance-language/input.yaml', { scan: { seeds: 0.5 } }],
  [
    'story',
    'story-harbour/input.json',
    { dialogue: [{ id: 'a', choices: [{ effects: { add: { trust: 'much' } }, goto: 'a' }] }] },
  ],
])('the %s schema accepts %s, but not with a mistake in it', (kind, path, mistake) => {
  const editor = z.fromJSONSchema({ ...JSON.parse(schemas[kind]), oneOf: undefined })
  const spec = parse(readFileSync(`test/conformance/${path}`, 'utf8'))
  expect(editor.safeParse(spec).error).toBeUndefined()
  expect(editor.safeParse({ ...spec, ...mistake }).success).toBe(false)
})
