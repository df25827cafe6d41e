import { describe, expect, test } from 'vitest'
import { findEntries } from '../find-entries'
import { memoryFolder } from '../folder'
import { readSpec } from '../read-spec'
import { filesOf } from '../testing/files'
import { outcomeOf, play, playFiles } from './testing/play'

const endingsOf = async (format, start) =>
  (await play(format, start)).result.outline.endings.map(({ name }) => name).filter((name) => name.length > 1)

describe('a passage whose only way on is the start', () => {
  test.each([
    ['Win', 'You win. [[Back to the beginning->Start]]'],
    ['Sleep', 'You sleep. THE END. [[Main menu->Start]]'],
    ['Fall', '(link: "Try again")[(goto: "Start")]'],
    ['Credits', '[[Play again->Start]]'],
  ])('%s is an ending', async (name, text) => {
    expect(await endingsOf('Harlowe', `[[A]] [[${name}]]\n:: ${name}\n${text}`)).toEqual([name])
  })

  test.each([
    ['Yard', 'You reach the end of the path. [[Back->Start]]'],
    ['Map', '[[Main menu->Start]]'],
    ['About', '[[Back to the beginning->Start]]'],
  ])('%s is none', async (name, text) => {
    expect(await endingsOf('Harlowe', `[[A]] [[${name}]]\n:: ${name}\n${text}`)).toEqual([])
  })
})

test('a popup, a note or a piece of code that nothing links to is no ending, but lost prose is', async () => {
  const story = `A <<link "heron">><<note "Herons">><</link>> [[A]]
:: Code [script]\nMacro.add("note", { handler() { Dialog.wiki(Story.get(this.args[0]).text).open() } })
:: Herons\nTall grey birds.\n:: Notes\nMore birds?\n:: Reset\n<<set $n to 0>>\n:: Drowned\nThe reeds close over you.`
  expect(await endingsOf('SugarCube', story)).toEqual(['Drowned'])
})

test('what a macro of unknown working wraps is taken to be shown, and the odds are estimates', async () => {
  expect(await outcomeOf('SugarCube', '<<slowly>>[[A]]<</slowly>>')).toBe('A 100, estimated, not-modelled')
})

test('an old copy inside the folder of a story is left out, with a warning', async () => {
  const folder = memoryFolder(
    filesOf({ 'base.tw': ':: Start\n[[Yard]]', 'yard.tw': ':: Yard', 'old/draft.tw': ':: Start\nOld.' }),
  )
  expect(await findEntries(folder, await folder.list())).toEqual([{ entry: '.' }])
  const { spec, notes } = await readSpec(folder, '.')
  expect(spec.endings).toEqual([{ name: 'Start' }, { name: 'Yard' }])
  expect(notes).toMatchObject([{ code: 'several-stories', message: expect.stringContaining('old') }])
})

test('Chapbook is known without being named, with the links of its inserts', async () => {
  const { spec, result } = await playFiles({
    'a.twee': ":: Start\nlamp: false\n--\n{link to: 'Shed', label: 'Fetch a lamp'}\n:: Shed",
  })
  expect(spec.format).toBe('Twine (Chapbook)')
  expect(result.outline.nodes[0].choices).toMatchObject([{ text: 'Fetch a lamp', targets: ['Shed'] }])
  expect(result.odds.certainty).toBe('estimated')
})

test('an engine error has its route, and the places where one variable is at fault share a cause', async () => {
  const { findings } = await play(
    'Harlowe',
    '[[Study]] [[Door]]\n:: Study\n(set: $key to true)[[Door]]\n:: Door\n(if: $key)[Open.]\n(unless: $key)[Shut.] [[A]]',
  )
  const error = { severity: 'error', cause: '$key', route: ['Start#Door'] }
  expect(findings.filter(({ code }) => code === 'engine-error')).toMatchObject([
    { ...error, line: 6, message: expect.stringContaining('$key is 0, but (if:) needs true or false.') },
    { ...error, line: 7 },
  ])
})

test('a Harlowe link with a space before its target is broken, and the finding says why', async () => {
  const { findings } = await play('Harlowe', '[[go -> A]] [[B]]')
  expect(findings.find(({ code }) => code === 'broken-link').message).toContain('spaces')
})
