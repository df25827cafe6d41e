import { expect, test } from 'vitest'
import { readFiles } from '../../testing/files'
import { outcomeOf, twee } from '../testing/play'

const outcome = (start) => outcomeOf('SugarCube', start)

async function sizeOf(start) {
  const { spec } = await readFiles({ 'story.twee': twee('SugarCube', start) })
  return spec.lower().program.code.length
}

/** One page on which each choice replaces itself with the next. Both of its answers have a region of their own. */
function scroll(choices, last) {
  const step = (at, side) => {
    const link = (to) =>
      `<<link "${to}">><<replace "#${side}${at}">><<include "${to}${at + 1}">><</replace>><</link>>`
    return `:: ${side}${at}\n${at === choices ? last : `<span id="${side}${at}">${link('left')} ${link('right')}</span>`}`
  }
  const steps = Array.from({ length: choices + 1 }, (_, at) => [step(at, 'left'), step(at, 'right')])
  return `<div id="all"><<include "left0">></div>\n${steps.flat().join('\n')}`
}

test('a page that nests each choice in the last is measured without a copy for each route', async () => {
  expect(await sizeOf(scroll(40, '[[A]]'))).toBeLessThan(4 * (await sizeOf(scroll(20, '[[A]]'))))
  expect(await outcome(scroll(7, '[[A]] [[B]]'))).toBe('A 50, B 50')
})

test('a region around all of it is still emptied, however deep the page has grown', async () => {
  const last = '[[A]] <<link "Wipe">><<replace "#all">>[[B]]<</replace>><</link>>'
  expect(await outcome(scroll(7, last))).toBe('A 50, B 50')
})

test('to change one of many outer regions is not modelled, and is not passed off as exact', async () => {
  const wipes = [0, 1, 2, 3, 4, 5].map((at) => `<<replace "#left${at}">>[[B]]<</replace>>`).join('')
  expect(await outcome(scroll(7, `[[A]] <<link "Wipe">>${wipes}<</link>>`))).toMatch(
    /estimated, not-modelled$/,
  )
})

test('a widget that wraps every line grows the program in step with the lines', async () => {
  const dialogue = (
    lines,
  ) => `${Array.from({ length: lines }, (_, at) => `<<say>>Line ${at}.<</say>>`).join('\n')}
<<say>>[[A]]<</say>>
:: Widgets [widget]
<<widget "say" container>><<if true>>_contents<</if>><</widget>>`
  expect(await sizeOf(dialogue(200))).toBeLessThan(2.1 * (await sizeOf(dialogue(100))))
  expect(await outcome(dialogue(3))).toBe('A 100')
})
