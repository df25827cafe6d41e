import { describe, expect, test } from 'vitest'
import { describeChange } from '#shared/presentation/compare/change'
import { comparedStories } from '../../../../test/support/compare'
import { splitTwee } from '../twine/twee'

const HARLOWE = `:: StoryTitle
Quay

:: StoryData
{ "format": "Harlowe", "start": "Start" }

:: Setup [startup]
(set: $coins to 2)

:: Start
The tide is out. Gulls pick over
the mud. A ferry waits.
(if: $coins > 1)[[[Pay the ferryman->Ferry]]]
[[Cellar]]
(link-goto: "Swim", "Drowned")

:: Cellar
It's dry down here, and smells of tar.
(if: (history:) contains "Cellar")[You have been here.]
[[Climb out->Ferry]]

:: Ferry
You cross the water at last.

:: Drowned
The current takes you.
`

const SUGARCUBE = `:: StoryData
{ "format": "SugarCube", "start": "Start" }

:: Code [script]
setup.fare = 2

:: StoryInit
<<set $coins to 2>>

:: Start
The tide is out.
<<if $coins gt 1>>[[Pay|Ferry][$coins -= 1]]<</if>>
<<link "Swim" "Drowned">><</link>>

:: Ferry
You cross the water at last.

:: Drowned
The current takes you.
`

const edited = (story, ...pairs) => pairs.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), story)
const twee = (text) => ({ 'quay.twee': text })
const against = (story, ...pairs) => comparedStories(twee(story), twee(edited(story, ...pairs)))

function published(text) {
  const escape = (raw) => raw.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
  const passages = splitTwee('', text).filter(({ name }) => !['StoryTitle', 'StoryData'].includes(name))
  const data = passages.map(
    ({ name, tags, text: body }, pid) =>
      `<tw-passagedata pid="${pid}" name="${name}" tags="${tags.join(' ')}">${escape(body)}</tw-passagedata>`,
  )
  return {
    'quay.html': `<tw-storydata name="Quay" startnode="1" format="Harlowe">${data.join('')}</tw-storydata>`,
  }
}

describe.each([
  ['in Twee', twee],
  ['in a published page', published],
])('one edit %s is one change', (_, filesOf) => {
  test.each([
    [['A ferry waits', 'A barge waits'], 'dialogue.Start.text', 'A ferry waits.', 'A barge waits.'],
    [['to 2', 'to 1'], 'dialogue.Setup.logic', '(set: $coins to 2)', '(set: $coins to 1)'],
    [['> 1', '> 5'], 'dialogue.Start.logic', '(if: $coins > 1)[', '(if: $coins > 5)['],
    [
      ['Pay the ferryman', 'Hand over a coin'],
      'dialogue.Start#Ferry.text',
      'Pay the ferryman',
      'Hand over a coin',
    ],
    [['"Swim", "Drowned"', '"Swim", "Ferry"'], 'dialogue.Start#Ferry.goto', 'Drowned', 'Ferry'],
    [['[[Cellar]]', '[[Jump->Drowned]]\n[[Cellar]]'], 'dialogue.Start#Drowned', null, '[[Jump->Drowned]]'],
    [
      ['[[Cellar]]', '(if: $coins is 0)[ [[Cellar]] ]'],
      'dialogue.Start#Cellar',
      '[[Cellar]]',
      '(if: $coins is 0)[ [[Cellar]] ]',
    ],
    [['Cellar', 'The vault'], 'dialogue.The vault.id', 'Cellar', 'The vault'],
    [['Ferry', 'Crossing'], 'dialogue.Crossing.id', 'Ferry', 'Crossing'],
    [[':: Ferry', ':: Ferry [tension-4]'], 'dialogue.Ferry.tags', null, 'tension-4'],
  ])('%s', async (edit, path, before, after) => {
    const { changes } = await comparedStories(filesOf(HARLOWE), filesOf(edited(HARLOWE, edit)))
    expect(changes).toMatchObject([{ path, before, after }])
  })
})

test.each([
  [['to 2', 'to 1'], 'logic in "StoryInit" went from "<<set $coins to 2>>" to "<<set $coins to 1>>"'],
  [
    ['-= 1', '-= 2'],
    'the choice "Pay" in "Start" went from "[[Pay|Ferry][$coins -= 1]]" to "[[Pay|Ferry][$coins -= 2]]"',
  ],
  [['"Swim"', '"Dive in"'], 'a choice in "Start" went from "Swim" to "Dive in"'],
  [['Drowned', 'Lost'], 'the passage "Drowned" was renamed to "Lost"'],
  [['fare = 2', 'fare = 3'], 'the story\'s JavaScript went from "2" to "3"'],
  [['"start": "Start"', '"start": "Ferry"'], 'the start went from Start to Ferry'],
])('one edit in SugarCube is one change: %s', async (edit, told) => {
  expect((await against(SUGARCUBE, edit)).changes.map(describeChange)).toEqual([told])
})

test('moving, rewrapping and commenting passages is no change', async () => {
  const [drowned] = /:: Drowned[^]*/.exec(HARLOWE)
  const harlowe = await against(
    HARLOWE,
    [drowned, ''],
    [':: Start', `${drowned}\n:: Start {"position":"10,20"}`],
    ['out. Gulls pick over\nthe', 'out.\nGulls pick <!-- slowly --> over the'],
    ['(set: $coins to 2)', '{\n  (set:$coins  to 2)\n}'],
    ['Climb out->Ferry', 'Ferry<-Climb out'],
    ['"Swim"', "'Swim'"],
    ['\n', '\r\n'],
  )
  const sugarCube = await against(
    SUGARCUBE,
    ['1>>[[Pay|', '1 >>\\\n  /* The fare. */ [[Pay->'],
    ['setup.fare = 2', '// Coins.\nsetup.fare=2;'],
  )
  expect([harlowe.changes, sugarCube.changes]).toEqual([[], []])
})

test('a line that was cut is one change, whatever it held', async () => {
  const line = 'Mind the <b>(print: $coins)</b> [[steps->Ferry]] or [[rats->Drowned]]<br>\n'
  const { changes } = await against(edited(HARLOWE, ['[[Climb', `<br>\n${line}<br>\n[[Climb`]), [line, ''])
  expect(changes).toMatchObject([{ before: line.trim(), after: null }])
})

test('a story is the same as its published page', async () => {
  expect((await comparedStories(twee(HARLOWE), published(HARLOWE))).changes).toEqual([])
})

test('a renamed ending keeps its odds', async () => {
  const { story, effect } = await against(HARLOWE, ['Ferry', 'Crossing'])
  expect(story).toMatchObject({ endingsRenamed: [{ before: 'Ferry', after: 'Crossing' }], nodesChanged: [] })
  expect(effect).toBe('Every figure is the same')
})

test('a link that a renaming left behind is a new broken link, and no edit', async () => {
  const { changes, effect } = await against(HARLOWE, [':: Drowned', ':: Lost'])
  expect(changes.map(describeChange)).toEqual(['the passage "Drowned" was renamed to "Lost"'])
  expect(effect).toMatch(/^There is a new broken link to "Drowned" in "Start"/)
})

test('a broken link is new only once, and is told until it is mended', async () => {
  const broken = edited(HARLOWE, ['out->Ferry', 'out->Fery'])
  expect((await against(broken, ['of tar', 'of rum'])).effect).toMatch(
    /there is still a broken link to "Fery" in "Cellar"/i,
  )
  expect((await against(broken, ['Fery', 'Ferry'])).effect).toMatch(/1 broken link is gone/)
})

test('what only a larger search comes upon is neither an edit nor a gain', async () => {
  const rooms = [1, 2, 3, 4, 5, 6].map(
    (at) =>
      `:: Room ${at}\n${at < 6 ? '(link-goto: "On", "Room " + (str: $n + 1))(set: $n to it + 1)' : 'Out.'}`,
  )
  const story = twee(`:: Start\n(set: $n to 1)[[Room 1]]\n${rooms.join('\n')}`)
  const { changes, story: lists } = await comparedStories(story, story, [{ maxStates: 2, maxSteps: 2 }, {}])
  expect(changes.map(({ area }) => area)).toEqual(['settings', 'settings'])
  expect(Object.entries(lists).filter(([, list]) => list?.length)).toEqual([])
})
