import { describe, expect, test } from 'vitest'
import { outcomeOf, play } from '../testing/play'

const outcome = (start) => outcomeOf('SugarCube', start)

const DOOR = '\n:: Door\n<<if $key>>[[A]]<<else>>[[B]]<</if>>'

describe('links', () => {
  test.each([
    '[[A]]',
    '[[go|A]]',
    '[[go->A]]',
    '[[A<-go]]',
    '[img[door.png][A]]',
    '<<link "go" "A">><</link>>',
    '<<link [[go|A]]>><</link>>',
    '<<link"go" A>><</link>>',
    '<<button "go" "A">><</button>>',
    '<<button [img[door.png][A]]>><</button>>',
    '<<link "go">><<goto "A">><</link>>',
    '<<linkreplace "more">>[[A]]<</linkreplace>>',
    '<<linkappend "more">>[[A]]<</linkappend>>',
    '<<linkprepend "more">>[[A]]<</linkprepend>>',
    '<a data-passage="A">go</a>',
    '<<set $to to "A">><a @data-passage="$to">go</a>',
    '<<set $to to "A">>[[go|$to]]',
    '<<set $to to "a">><<link "go" `$to.toUpperCase()`>><</link>>',
    '<<set $way to "[[A]]">>$way',
    '<<set $to to "A">><<print "[[go|" + $to + "]]">>',
    '<<choice [[go|A]]>>',
    '<<actions "A">>',
    '<<return "go" "A">>',
    '<<nobr>>[[A]]<</nobr>>',
    '<span id="way">[[B]]</span><<done>><<replace "#way">>[[A]]<</replace>><</done>>',
    '[[A]] /* [[B]] */ /% [[B]] %/ <!-- [[B]] --> """[[C]]""" {{{[[C]]}}} <<silently>>[[C]]<</silently>>',
    '[[A]] [[our site|https://example.org]]',
    '[[A]] <<link "wave">><<if true>>[[B]]<</if>><</link>>',
  ])('%s leads to A', async (start) => expect(await outcome(start)).toBe('A 100'))

  test.each([
    ['<<for _to range ["A", "B"]>>[[_to]]<</for>>', 'A 50, B 50'],
    [
      '<<set _to to ["A", "B"]>><<for _i to 0; _i lt 2; _i++>><<capture _i>><<link "go">><<goto _to[_i]>><</link>><</capture>><</for>>',
      'A 50, B 50',
    ],
    ['[[Hall]] [[A]]\n:: Hall\n<<back>> [[B]]', 'A 67, B 33'],
    ['[[Hall]] [[A]]\n:: Hall\n[[back|previous()]] [[B]]', 'A 67, B 33'],
    ['<<if $key>>[[A]]<<else>>[[Hall]]<</if>>\n:: Hall\n<<set $key to true>><<return>>', 'A 100'],
    ['<<if $key>>[[A]]<<else>>[[Hall]] [[B]]<</if>>\n:: Hall\n<<set $key to true>><<back>>', 'B 100'],
  ])('%s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))
})

describe('setters and conditions', () => {
  test.each([
    '[[take|Door][$key to true]]',
    '[[Door][$other = 1; $key = true]]',
    '[img[key.png][Door][$key to true]]',
    '<<link "take" "Door">><<set $key to true>><</link>>',
    '<a data-passage="Door" data-setter="$key to true">take</a>',
  ])('%s sets only when it is taken', async (link) => {
    expect(await outcome(`${link} [[Door]]${DOOR}`)).toBe('A 50, B 50')
  })

  test.each([
    ['<<set $a to 2, $b = $a * 3>>', '$b is 6'],
    ['<<set $a to 1>><<set $a++>><<run $a += 3>>', '$a eq "5" and $a isnot "5"'],
    ['<<set $a to 1>><<unset $a>><<set $b to 0>>', 'ndef $a and def $b'],
    ['<<set _t to 7>>', '_t % 4 === 3 && !(_t lt 7) and _t gte 7 and _t neq 8'],
    ['<<set $a to 2>>', '($a gt 1 ? "to" : "is") is "to"'],
    ['<<set $bag to []>><<run $bag.push("key", "lamp")>>', '$bag.includes("lamp") and $bag.length is 2'],
    ['<<set $bag to ["key", "lamp"]>><<run $bag.delete("key")>>', '$bag[0] is "lamp"'],
    ['<<set $bag to [1, 2]>><<set $top to $bag.pop()>>', '$top is 2 and $bag.length is 1'],
    [
      '<<set $me to { hp: 3, bag: { key: false } }>><<set $me.hp-->><<set $me.bag.key to true>>',
      '$me.hp is 2 and $me["bag"].key',
    ],
    ['<<set $a to Math.clamp(Math.floor(7 / 2), 0, 2)>>', 'State.variables.a is 2'],
    [
      '<<set $sum to 0>><<for _i to 1; _i lte 9; _i++>><<if _i is 2>><<continue>><<elseif _i gt 3>><<break>><</if>><<set $sum += _i>><</for>>',
      '$sum is 4',
    ],
    ['<<set $a to 1>><<set $b to $a++>>', '$b is 1 and $a is 2'],
    ['<<set $bag to { key: 1, map: 1 }>><<run delete $bag.key>>', '!("key" in $bag) and "map" in $bag'],
    ['<<set $sum to 0>><<for _i range 4>><<set $sum += _i>><</for>>', '$sum is 6'],
    ['<<set $a to "5">><<set $a++>>', '$a is 6'],
    ['<<set $bag to [7]>><<set $n to $bag.push(8)>>', '$n is 2 and $bag.toString() is "7,8"'],
    ['<<set $a to parseInt("12px")>>', '$a is 12'],
    ['<<set setup.most to 3>>', 'setup.most is 3'],
    ['', 'passage() is "Start" and turns() is 1 and not tags().includes("x")'],
  ])('after %s, %s holds', async (setter, condition) => {
    expect(await outcome(`${setter}<<if ${condition}>>[[A]]<<else>>[[B]]<</if>>`)).toBe('A 100')
    expect(await outcome(`${setter}<<if not (${condition})>>[[A]]<<else>>[[B]]<</if>>`)).toBe('B 100')
  })

  test.each([
    ['<<if false>>[[A]]<<elseif true>>[[B]]<<else>>[[C]]<</if>>', 'B 100'],
    ['<<if true>><<if false>>[[A]]<<else>>[[B]]<<endif>><<else>>[[C]]<</if>>', 'B 100'],
    ['<<if true>>[[A]]<<else if false>>[[B]]<</if>> [[C]]', 'C 100, bad-markup'],
    ['<<if $n = 2>>[[A]]<</if>>', 'A 100, bad-markup'],
    [
      '<<set $a to []>><<set $b to $a>><<run $a.push(1)>><<if $b.length>>[[A]]<<else>>[[B]]<</if>>',
      'A 50, B 50, estimated, not-modelled',
    ],
    ['<<set $a to []>><<if $a is []>>[[A]]<<else>>[[B]]<</if>>', 'A 50, B 50, estimated, not-modelled'],
    ['<<if [1, 2].includes(1, 1)>>[[A]]<<else>>[[B]]<</if>>', 'A 50, B 50, estimated, not-modelled'],
    ['<<switch 3>><<case 1>>[[A]]<<case 2 3>>[[B]]<<default>>[[C]]<</switch>>', 'B 100'],
    ['<<switch "x">><<case "y">>[[A]]<<default>>[[C]]<</switch>>', 'C 100'],
    [`<<checkbox "$key" false true>>[[Door]]${DOOR}`, 'A 50, B 50'],
    [`<<radiobutton "$key" true checked>><<radiobutton "$key" false>>[[Door]]${DOOR}`, 'A 50, B 50'],
    [`<<listbox "$key">><<option "yes" true>><<option "no" false>><</listbox>>[[Door]]${DOOR}`, 'A 50, B 50'],
    ['<<cycle "$to">><<optionsfrom ["A", "C"]>><</cycle>><<link "go">><<goto $to>><</link>>', 'A 50, C 50'],
  ])('%s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))
})

test.each([
  ['<<goto "A">> [[B]]', 'A 100'],
  ['<<goto [[A]]>>', 'A 100'],
  [`<<goto "Door">><<set $key to true>>${DOOR}`, 'A 100'],
  ['<<timed 2s>><<goto "A">><</timed>>', 'A 100'],
  ['<<timed 2s>>…<<next>>[[A]]<</timed>>', 'A 100'],
  ['<<timed 2s>><<goto "A">><</timed>> [[B]]', 'A 50, B 50'],
  ['<<set $n to 0>><<repeat 1s>><<set $n++>><<if $n is 3>><<goto "A">><<stop>><</if>><</repeat>>', 'A 100'],
  ['<<include "Ways">>\n:: Ways\n[[A]] [[B]]', 'A 50, B 50'],
  ['<<set $part to "Way">><<include $part>>\n:: Way\n[[B]]', 'B 100'],
  [
    '<<way "A">><<way "C">>\n:: Widgets [widget]\n<<widget "way">><<link "go" _args[0]>><</link>><</widget>>',
    'A 50, C 50',
  ],
  ['<<box>>[[B]]<</box>>\n:: Widgets [widget]\n<<widget "box" container>>_contents<</widget>>', 'B 100'],
  [`[[Door]]${DOOR}\n:: StoryInit\n<<set $key to true>>[[C]]`, 'A 100'],
  [`[[Door]]${DOOR}\n:: Setup [init]\n<<set $key to true>>`, 'A 100'],
  [`[[Door]]${DOOR}\n:: PassageReady\n<<set $key to passage() is "Door">>`, 'A 100'],
  [`[[Door]]${DOOR}\n:: PassageHeader\n<<set $key to passage() is "Door">>`, 'A 100'],
  [`[[Door]]${DOOR}\n:: PassageFooter\n<<set $key to passage() is "Door">>`, 'B 100'],
  [`[[Door]]${DOOR}\n:: PassageDone\n<<set $key to passage() is "Start">>`, 'A 100'],
  ['[[A]]\n:: StoryCaption\n<<if passage() is "Start">>[[B]]<</if>>', 'A 50, B 50'],
])('gotos, includes and special passages: %s gives %s', async (start, expected) => {
  expect(await outcome(start)).toBe(expected)
})

test.each([
  ['<<goto `either("A", "B", ["B", "B"])`>>', 'A 25, B 75'],
  ['<<if random(1, 10) lte 3>>[[A]]<<else>>[[B]]<</if>>', 'A 30, B 70'],
  ['<<if random(3) is 0>>[[A]]<<else>>[[B]]<</if>>', 'A 25, B 75'],
  ['<<if Math.floor(Math.random() * 4) is 0>>[[A]]<<else>>[[B]]<</if>>', 'A 25, B 75'],
  ['<<if Math.floor(5 * Math.random() + 1) is 5>>[[A]]<<else>>[[B]]<</if>>', 'A 20, B 80'],
  ['<<if Math.random() < 0.2>>[[A]]<<else>>[[B]]<</if>>', 'A 20, B 80'],
  ['<<set $to to ["A", "B"].random()>><<goto $to>>', 'A 50, B 50'],
  ['<<set $to to ["A", "B"]>><<run $to.pluck()>><<goto $to[0]>>', 'A 50, B 50'],
  ['<<set $to to ["A", "B", "C"]>><<run $to.shuffle()>><<goto $to[0]>>', 'A 33, B 33, C 33'],
  ['[[go|either("A", "C")]]', 'A 50, C 50'],
])('chance: %s gives %s', async (start, expected) => expect(await outcome(start)).toBe(expected))

test.each([
  ['visited("Cave")', 'A 50, B 50'],
  ['visited("Cave", "Start") is 1', 'A 50, B 50'],
  ['visited() is 1', 'A 100'],
  ['hasVisited("Cave", "Gate")', 'A 50, B 50'],
  ['State.hasPlayed("Cave")', 'A 50, B 50'],
  ['visitedTags("dark") is 1', 'A 50, B 50'],
  ['visitedTags("dark", "wet")', 'B 100'],
  ['previous() is "Cave"', 'A 50, B 50'],
  ['turns() is 3', 'A 50, B 50'],
])('visits: %s gives %s', async (condition, expected) => {
  const story = `[[Cave]] [[Gate]]\n:: Cave [dark]\n[[Gate]]\n:: Gate\n<<if ${condition}>>[[A]]<<else>>[[B]]<</if>>`
  expect(await outcome(story)).toBe(expected)
})

test.each([
  ['<<set $n to 1>>Hello', 1],
  ['@@color:red;Well@@ <b class="two words">met</b> /* not this */', 2],
  ['<<silently>>one two<</silently>>three', 1],
  ['<<set $name to "Old Tom">>Hello <<= $name>>', 3],
  ['<<for _i to 0; _i lt 3; _i++>>knock <</for>>', 3],
  ['<<link "go on" "A">><<if true>>never shown<</if>><</link>>', 2],
])('%s has %i words', async (start, words) => {
  expect((await play('SugarCube', start)).result.words.mean).toMatchObject({ words, certainty: 'exact' })
})

test.each([
  ['2.37.3', 'def $me and ndef $me.hat and ndef $me.bag.key and $me.hp is 3 and ndef $n'],
  ['2.36.1', 'ndef $me and ndef $n'],
])('<<unset>> of a property in SugarCube %s leaves %s', async (version, condition) => {
  const set = '<<set $me to { hp: 3, hat: 1, bag: { key: 1 } }, $n to 1>>'
  const start = `${set}<<unset $me.hat, $n $me["bag"].key>><<if ${condition}>>[[A]]<<else>>[[B]]<</if>>`
  expect(await outcomeOf(`SugarCube", "format-version": "${version}`, start)).toBe('A 100')
})

test.each([
  ['[[A]] [[the map|map.pdf]] [[part two|../two/index.html#top]]', 'A 100'],
  ['[[A]] [[music|example.com]] [[macros||https://example.org/macros]]', 'A 100'],
  ['[[A]] [[Go on.]]', 'A 100, broken-link'],
  ['[[A]] [[notes.txt]]\n:: notes.txt\n[[B]]', 'A 50, B 50'],
])('a link to a file is no broken link: %s gives %s', async (start, expected) => {
  expect(await outcome(start)).toBe(expected)
})

test.each([
  ['<<include 2>>', 'B 100'],
  ['<<set $room to random(1, 2)>><<include $room>>', 'A 50, B 50'],
])('a number can name the passage to include: %s gives %s', async (start, expected) => {
  expect(await outcome(`${start}\n:: 1\n[[A]]\n:: 2\n[[B]]`)).toBe(expected)
})

test("a macro of the story's own may have clauses that are named like SugarCube's", async () => {
  const script = ':: Code [script]\nMacro.add("check", { tags: ["else"], handler() {} })'
  expect(await outcome(`<<check 12>>You jump.<<else>>You fall.<</check>>[[A]]\n${script}`)).not.toContain(
    'bad-markup',
  )
  expect(await outcome('<<nobr>><<else>><</nobr>>[[A]]')).toBe('A 100, bad-markup')
})

test.each(['data-passage="menu"', "data-init-passage='menu'"])(
  'a passage that StoryInterface shows with %s is played as the sidebar is',
  async (attribute) => {
    const story = '[[A]]\n:: Map\n[[B]]\n'
    const inLayout = await outcome(`${story}:: StoryInterface\n<div ${attribute}></div>\n:: menu\n[[Map]]`)
    expect(inLayout).toBe(await outcome(`${story}:: StoryCaption\n[[Map]]`))
    expect(inLayout).toBe('A 50, B 50')
  },
)
