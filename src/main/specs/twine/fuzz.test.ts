import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { attempt } from '#shared/model/problem'
import { play } from './testing/play'

const pieces = (list: string) => [...list.split(' '), ' ', ' ', '\n', '码', '\ud83d']

const PIECES = {
  Harlowe: pieces(
    `(set: (if: (else:) (else-if: (link: (link-goto: (goto: (display: (either: (random: (print: (for: (click: (live: (event: (replace: (show: (a: (dm: (cond: (history:) (nth: (range: (dropdown: (visited: (macro: ) ) ) ( [ ] ] [[ ]] [[A]] [[Start]] [== |h> <h| |h) ?h -> <- $a $b _t it its to into is not and or contains where when each bind of 's 1st last ... , , + - * / % < >= " "A" "Start" "[[B]]" '(a:' 0 1 -1 1e9 2s true \` <b> <script> </script> <!-- --> . { } constructor`,
  ),
  SugarCube: pieces(
    `<<set <<if <<elseif <<else>> <</if>> <<link <</link>> <<goto <<include <<for <</for>> <<switch <<case <</switch>> <<print <<widget <</widget>> <<w <<timed <</timed>> <<repeat <</repeat>> <<replace <</replace>> <<cycle <<option <</cycle>> <<textbox <<back <<choice <<capture <</capture>> <<script>> <</script>> <<break>> >> >> >> [[ ]] ][ [img[ [[A]] [[Start]] | -> $a $b _t to is not def and range ; , ( ) [ ] { } : ? . + ++ - < = " "A" "Start" "w" "$a" "#h" "[[B]]" \` 0 1 1e9 either( random( visited( previous() .push( .pop() .length __proto__ <b <a data-passage= id="h" > </b> /* */ @@`,
  ),
  Chapbook: pieces('[[ ]] [[A]] -> [ ] -- { } <% %> <script> a:'),
}

const SETTINGS = { samples: 2, maxStates: 100, maxSteps: 10 }

/** Anything thrown that is not a problem with the file fails the test. */
async function expectResultOrPlace(format, text) {
  const outcome = await attempt(() => play(format, text, SETTINGS))
  const places = outcome.ok ? outcome.value.findings.filter(({ node }) => node) : outcome.problems
  for (const { file, line } of places) expect([file, line > 0]).toEqual(['story.twee', true])
  return outcome
}

describe.each(Object.keys(PIECES))('%s', (format) => {
  test('any run of its signs gives a result or a located error', async () => {
    const text = fc
      .array(fc.constantFrom(...PIECES[format]), { maxLength: 25, size: 'max' })
      .map((all) => all.join(' '))
    await fc.assert(
      fc.asyncProperty(text, async (each) => void (await expectResultOrPlace(format, each))),
      { seed: 1, numRuns: 150 },
    )
  })
})

test.each([
  ['Harlowe', '(set: '],
  ['SugarCube', '<<set '],
  ['SugarCube', '[[a'],
])('%s: thousands of %s that never close are refused', async (format, opening) => {
  const outcome = await expectResultOrPlace(format, opening.repeat(2000))
  expect(outcome).toMatchObject({ problems: [{ code: 'syntax', line: 2 }] })
})

test('SugarCube: thousands of brackets with nothing between them are text', async () => {
  const { result } = await play('SugarCube', '[['.repeat(2000), SETTINGS)
  expect(result.odds.endingsPpm).toEqual({ Start: 1_000_000, A: 0, B: 0, C: 0 })
})

const DEEP = 3000
const nested = (open, close) => `${open.repeat(DEEP)}1${close.repeat(DEEP)}`

test.each([
  ['Harlowe', '(if: true)[', ']'],
  ['Harlowe', '(link: "a")[', ']'],
  ['Harlowe', '[ ', ']'],
  ['SugarCube', '<<if true>>', '<</if>>'],
  ['SugarCube', '<b>', '</b>'],
])('%s: %s nested thousands deep is refused', async (format, open, close) => {
  const outcome = await expectResultOrPlace(format, nested(open, close))
  expect(outcome).toMatchObject({ problems: [{ code: 'too-deep', line: 2 }] })
})

test.each([
  ['Harlowe', 'brackets', `(print: ${nested('(', ')')})`],
  ['Harlowe', 'macros', nested('(a: ', ')')],
  ['Harlowe', 'indexes', `(print: ${nested('$a[', ']')})`],
  ['Harlowe', 'sums', `(print: ${nested('1 + ', '')})`],
  ['Harlowe', 'negations', `(if: ${nested('not ', '')})[x]`],
  ['SugarCube', 'brackets', `<<print ${nested('[', ']')}>>`],
  ['SugarCube', 'sums', `<<print ${nested('1 + ', '')}>>`],
  ['SugarCube', 'members', `<<set $a${'.b'.repeat(DEEP)} to 1>>`],
  [
    'SugarCube',
    'a text that doubles',
    '<<set $a to "x">><<for $a>><<set $a += $a>><</for>><<if $a>>[[A]]<</if>>',
  ],
])('%s: %s without end are reported as not modelled', async (format, _, text) => {
  const outcome = await expectResultOrPlace(format, text)
  expect(outcome.ok && outcome.value.findings).toContainEqual(
    expect.objectContaining({ code: 'not-modelled', line: 2 }),
  )
})

test.each([
  ['Harlowe', 'a passage inside itself', '(display: "Start")(display: "Start")'],
  ['Harlowe', 'a text that prints itself', '(set: $a to "$a $a")$a'],
  [
    'SugarCube',
    'a loop that shows links',
    '<<for>>[[A]]<</for>>\n:: Code [script]\nConfig.macros.maxLoopIterations = 0\n:: More',
  ],
])('%s: %s without end is given up at its line', async (format, _, text) => {
  const outcome = await expectResultOrPlace(format, text)
  expect(outcome.ok && outcome.value.findings).toContainEqual(
    expect.objectContaining({ code: 'possibly-endless-loop', line: 2 }),
  )
})
