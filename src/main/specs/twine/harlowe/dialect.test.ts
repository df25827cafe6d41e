import { describe, expect, test } from 'vitest'
import { outcomeOf, play } from '../testing/play'

const outcome = (start) => outcomeOf('Harlowe', start)

describe('links', () => {
  test.each([
    '[[A]]',
    '[[go->A]]',
    '[[A<-go]]',
    '[[go|A]]',
    '[[go ->A]]',
    '[[a->b->A]]',
    '[[A<-b<-c]]',
    '[[<b>go</b>->A]]',
    '(link-goto: "A")',
    '(link-goto: "go", "A")',
    '(LinkGoto: \'go\', "A")',
    '(link: "go")[(goto: "A")]',
    '(link-reveal: "more")[[[A]]]',
    '(link-replace: "more")[(link-goto: "A")]',
    '(link-reveal-goto: "go", "A")[(set: $x to 1)]',
    '(link-repeat: "go")[(go-to: "A")]',
    '(link-rerun: "go")[(go-to: "A")]',
    'a door (click: "door")[(goto: "A")]',
    'a door (click-goto: "door", "A")',
    '|door>[a door] (click: ?door)[(goto: "A")]',
    '[a door]<door| (click-replace: ?door)[[[A]]]',
    '|door>[a door] (mouseover: ?door)[(goto: "A")]',
    '|more)[[[A]]] (link-show: "more", ?more)',
    '|more)[[[A]]] (link: "more")[(show: ?more)]',
    '(hidden:)|more>[[[A]]] (show: ?more)',
    '(t8n-depart: "dissolve")[[A]]',
    '(text-style: "bold")+(text-colour: red)[[[A]]]',
    '(link: "more")[== [[A]]',
    '(set: $to to "A")[[go->$to]]',
    '(set: $to to "A")(link-goto: "go", $to)',
    '(set: $way to "[[A]]")$way',
    '(set: $way to (link-goto: "A"))$way',
    '(set: $to to "A")(print: "[[go->" + $to + "]]")',
    '(cond: false, (link-goto: "B"), (link-goto: "A"))',
    '[[A]] <!-- [[B]] --> `[[C]]`',
    '|old>[[[B]]] (replace: ?old)[[[A]]]',
    '|old>[[[B]]] [[A]] (hide: ?old)',
    '(click: "absent")[(goto: "A")] absent',
  ])('%s leads to A', async (start) => expect(await outcome(start)).toBe('A 100'))

  test.each([
    ['(for: each _to, "A", "B")[(link-goto: _to)]', 'A 50, B 50'],
    ['(for: _to where _to is not "B", "A", "B", "C")[(link: _to)[(goto: _to)]]', 'A 50, C 50'],
    ['|old>[[[B]]] (append: ?old)[[[A]]]', 'A 50, B 50'],
    ['[[Hall]] [[A]]\n:: Hall\n(link-undo: "back") [[B]]', 'A 67, B 33'],
    ['[[Hall]] [[A]]\n:: Hall\n(link-goto: "back", (history:)\'s last) [[B]]', 'A 67, B 33'],
    ['(set: $n to 0)[[Hall]](if: $n is 1)[[[B]]] [[A]]\n:: Hall\n(set: $n to 1)(undo:)', 'A 100'],
  ])('%s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))
})

describe('setters and conditions', () => {
  test.each([
    ['(set: $a to 2, $b to 3)(set: $b to $a * it)', '$b is 6'],
    ['(put: 2 into $a)', '$a is 2'],
    ['(set: $a to 1)(set: $a to it + 1)(set: $a += 3)', '$a is 5'],
    ['', '$never is 0'],
    ['(set: _t to 7)', '_t % 4 is 3'],
    ['(set: $a to 2)', '$a is not 3 and $a >= 2 and not ($a < 2)'],
    ['(set: $a to 2)', '$a > 1 and < 3'],
    ['(set: $a to 2)', '$a is 1 or it is 2'],
    ['(set: $a to 2)', '$a is 1 or 2'],
    ['(set: $a to 1 + 2 * 3 - -1)', '$a is 8'],
    ['(set: $bag to (a: "key"))(set: $bag to it + (a: "lamp"))', '$bag contains "lamp" and "key" is in $bag'],
    ['(set: $bag to (a: "key", "lamp") - (a: "key"))', '$bag does not contain "key" and $bag\'s length is 1'],
    ['(set: $bag to (a: 4, 5, 6))', "$bag's 1st is 4 and last of $bag is 6 and $bag's (2) is 5"],
    ['(set: $me to (dm: "hp", 3))(set: $me\'s hp to it - 1)', "$me's hp is 2"],
    ['(set: $bag to (a: 1, 2))', '$bag contains any of (a: 2, 3) and not ($bag contains all of (a: 2, 3))'],
    ['(set: $seen to (ds: 1, 1, 2))', "$seen's length is 2"],
    ['(set: $name to "Al" + "ba")', '(lowercase: $name) is "alba" and $name contains "lb"'],
    ['(set: $a to (max: 1, (round: 2.6), (num: "2")))', '$a is 3 and $a is a number'],
    ['(set: $灯 to true)', '$灯'],
    ['', '(nth: 4, "x", "y", "z") is "x"'],
    ['', '(passage:)\'s name is "Start" and visits is 1 and turns is 1'],
  ])('after %s, %s holds', async (setter, condition) => {
    expect(await outcome(`${setter}(if: ${condition})[[[A]]](else:)[[[B]]]`)).toBe('A 100')
    expect(await outcome(`${setter}(unless: ${condition})[[[A]]](else:)[[[B]]]`)).toBe('B 100')
  })

  test.each([
    ['(if: false)[[[A]]](else-if: true)[[[B]]](else:)[[[C]]]', 'B 100'],
    ['(if: true)[[[A]]] text (elseif: true)[[[B]]] (else:)[[[C]]]', 'A 100'],
    ['(if: true)[(if: false)[[[A]]]](else:)[[[B]]] [[C]]', 'C 100'],
    ['(set: $open to false)$open[[[A]]](else:)[[[B]]]', 'B 100'],
    [
      '(link: "take")[(set: $key to true)(goto: "Door")] [[Door]]\n:: Door\n(if: $key is true)[[[A]]](else:)[[[B]]]',
      'A 50, B 50',
    ],
    ['(dropdown: bind $to, "A", "B")[[Next]]\n:: Next\n(goto: $to)', 'A 50, B 50'],
    ['(cycling-link: bind $to, "A", "B")[[Next]]\n:: Next\n(goto: $to)', 'A 50, B 50'],
    ['(checkbox: bind $on, "on")[[Next]]\n:: Next\n(if: $on)[[[A]]](else:)[[[B]]]', 'A 50, B 50'],
  ])('%s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))
})

test.each([
  ['(go-to: "A") [[B]]', 'A 100'],
  ['(redirect: "A")', 'A 100'],
  ['(goto: "Next")(set: $late to true)\n:: Next\n(if: $late is true)[[[A]]](else:)[[[B]]]', 'B 100'],
  ['(live: 2s)[(goto: "A")]', 'A 100'],
  ['(after: 2s)[(goto: "A")] [[B]]', 'A 50, B 50'],
  ['(link: "open")[(set: $open to true)](event: when $open is true)[[[A]]]', 'A 100'],
  ['(display: "Ways")\n:: Ways\n[[A]] [[B]]', 'A 50, B 50'],
  ['(set: $part to "Way")(display: $part)\n:: Way\n[[B]]', 'B 100'],
  ['(goto: $to)\n:: Setup [startup]\n(set: $to to "B")', 'B 100'],
  ['[[Next]]\n:: Next\n(if: $n is 2)[[[A]]](else:)[[[B]]]\n:: Top [header]\n(set: $n to it + 1)', 'A 100'],
  ['[[Next]]\n:: Next\n(if: $n is 1)[[[A]]](else:)[[[B]]]\n:: Foot [footer]\n(set: $n to it + 1)', 'A 100'],
  ['(if: $on is true)[[[A]]](else:)[[[B]]]\n:: Debug [debug-startup]\n(set: $on to true)', 'B 100'],
])('gotos, includes and special passages: %s gives %s', async (start, expected) => {
  expect(await outcome(start)).toBe(expected)
})

test.each([
  ['(goto: (either: "A", "B", "B", "B"))', 'A 25, B 75'],
  ['(if: (random: 1, 10) <= 3)[[[A]]](else:)[[[B]]]', 'A 30, B 70'],
  ['(if: (random: 3) is 0)[[[A]]](else:)[[[B]]]', 'A 25, B 75'],
  ['(set: $to to (a: "A", "B"))(goto: (either: ...$to))', 'A 50, B 50'],
  ['(goto: (a: "A", "B")\'s random)', 'A 50, B 50'],
  ['(goto: (shuffled: "A", "B", "C")\'s 1st)', 'A 33, B 33, C 33'],
  ['(either: "[[A]]", "[[B]] [[C]]")', 'A 50, B 25, C 25'],
  ['(set: $d to (random: 1, 2))(if: $d is 1)[[[A]]](if: $d is 2)[[[B]]]', 'A 50, B 50'],
])('chance: %s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))

test.each([
  ['(history:) contains "Cave"', 'A 50, B 50'],
  ['"Cave" is in (history:)', 'A 50, B 50'],
  ['(history:) does not contain "Cave"', 'A 50, B 50'],
  ['(history:) contains "Gate"', 'B 100'],
  ['(history:)\'s last is "Cave"', 'A 50, B 50'],
  ['(count: (history:), "Start") is 1', 'A 100'],
  ['(visited: "Cave")', 'A 50, B 50'],
  ['(visited: "Gate")', 'A 100'],
  ['(visited: where its tags contains "dark")', 'A 50, B 50'],
  ['visits is 1', 'A 100'],
])('visits: %s gives %s', async (condition, expected) => {
  const story = `[[Cave]] [[Gate]]\n:: Cave [dark]\n[[Gate]]\n:: Gate\n(if: ${condition})[[[A]]](else:)[[[B]]]`
  expect(await outcome(story)).toBe(expected)
})

test('two links to one target are two choices', async () => {
  const { result } = await play('Harlowe', '[[knock->A]] [[shout->A]]')
  expect(result.outline.nodes[0].choices.map(({ text }) => text)).toEqual(['knock', 'shout'])
  expect(result.depth.paths).toBe('2')
})

test('a link inside a hook is one conditional link', async () => {
  const { result } = await play('Harlowe', '(if: $armed)[[[draw]]]\n:: draw')
  expect(result.outline.nodes[0].choices).toMatchObject([{ targets: ['draw'], condition: '$armed' }])
})

test('(link-goto:) is a choice that leads to its passage', async () => {
  const { result } = await play('Harlowe', '(link-goto: "leave", "Road")\n:: Road')
  expect(result.outline.nodes[0].choices).toMatchObject([{ text: 'leave', targets: ['Road'] }])
})

test.each([
  ['(set: $n to 1)Hello', 1],
  ["''Well'' //met//, <span class=\"two words\">friend</span> <!-- not this -->", 3],
  ['(if: true)[one two](else:)[three]', 2],
  ['(set: $name to "Old Tom")Hello $name', 3],
  ['[[go on->A]]', 2],
  ['码头起雾了。', 5],
])('%s has %i words', async (start, words) => {
  expect((await play('Harlowe', start)).result.words.mean).toMatchObject({ words, certainty: 'exact' })
})
