import { expect, test } from 'vitest'
import { filesOf } from '../../specs/testing/files'
import { scriptFiles } from './script-files'

test("a published page is set out as its passages, with the page's line numbers", async () => {
  const page = `<html><script>engine()</script>\r
<tw-storydata name="Ferry" startnode="1"><tw-passagedata pid="1" name="Quay" tags="wet">It&#39;s late.\r
[[Board-&gt;Deck]]</tw-passagedata><tw-passagedata pid="2" name="Deck">&lt;&lt;set $a to 1&gt;&gt;</tw-passagedata></tw-storydata>`
  const [{ rows }] = await scriptFiles({
    entry: 'a.html',
    encoding: null,
    files: filesOf({ 'a.html': page }),
  })
  expect(rows.filter(({ text }) => text).map(({ line, text }) => `${line} ${text}`)).toEqual([
    '2 :: Quay [wet]',
    "2 It's late.",
    '3 [[Board->Deck]]',
    '3 :: Deck',
    '3 <<set $a to 1>>',
  ])
})
