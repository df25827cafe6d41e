import { describe, expect, test } from 'vitest'
import { outcomeOf, placed, play } from '../testing/play'

const keysAt = ({ result }, id) =>
  result.outline.nodes.find((node) => node.id === id).choices.map(({ key }) => key)

describe('what is on the page', () => {
  test.each([
    ['Harlowe', '|d>[a] |d>[b] (click: ?d)[(goto: "A")] [[B]]', 'A 67, B 33'],
    ['Harlowe', '|d>[a] |d>[b] (click: ?d)[ [[A]] ] [[B]]', 'A 33, B 67'],
    ['Harlowe', '|d>[a] |d>[b] (replace: ?d)[ [[A]] ] [[B]]', 'A 67, B 33'],
    ['Harlowe', '|d>[a] (replace: ?d)[ |d>[ [[A]] ] ] [[B]]', 'A 50, B 50'],
    ['Harlowe', '|out>[ |in>[a] ](replace: ?in)[ [[C]] ](replace: ?out)[ [[A]] ]', 'A 100'],
    ['Harlowe', '|d>[a](hide: ?d)(click: ?d)[(goto: "A")] [[B]]', 'B 100'],
    ['SugarCube', '<<link "x">><<replace "#story-caption">>[[A]]<</replace>><</link>> [[B]]', 'A 25, B 75'],
    ['SugarCube', '<b id="s">[[A]]</b>\n:: PassageDone\n<<replace "#s">>[[B]]<</replace>>', 'B 100'],
    [
      'SugarCube',
      '<<set $n to 1>><<timed 1s>><<if $n is 2>>[[A]]<<else>>[[B]]<</if>><</timed>><<set $n to 2>>',
      'A 100',
    ],
    [
      'SugarCube',
      '<<set $n to 1>><<capture $n>><<link "go" "Hall">><<set $m to $n>><</link>><</capture>><<set $n to 2>>\n:: Hall\n<<if $m is 1 and $n is 2>>[[A]]<</if>>',
      'A 100',
    ],
  ])('%s: %s', async (format, start, outcome) => expect(await outcomeOf(format, start)).toBe(outcome))

  test('links pile up, and are one choice', async () => {
    const played = await play('Harlowe', '(link-repeat: "x")[ [[A]] ] [[B]]', { maxSteps: 4 })
    expect(played.result.odds).toMatchObject({ certainty: 'exact', endingsPpm: { A: 275_000 } })
    expect(played.result.reach.unreachableEndings).toEqual(['C'])
    expect(keysAt(played, 'Start')).toEqual(['Start#x', 'Start#A', 'Start#B'])
  })

  test('a passage that several links reveal has its choices once, and may reveal itself', async () => {
    const link = (text) => `<<link "${text}">><<replace "#a">><<include "Talk">><</replace>><</link>>`
    const played = await play(
      'SugarCube',
      `<b id="a">${link('Nod')}${link('Shrug')}</b>\n:: Talk\n${link('More')}[[A]]`,
    )
    expect(keysAt(played, 'Start')).toEqual(['Start#Nod', 'Start#More', 'Start#A', 'Start#Shrug'])
    expect(played.result.states.complete).toBe(true)
  })
})

describe('gotos that do not halt are followed in turn', () => {
  const rest = '\n:: Hall\n<<set $seen to true>>[[C]]\n:: Yard\n<<if $seen>>[[A]]<<else>>[[B]]<</if>>'
  test.each(['<<goto "Hall">><<goto "Yard">>', '<<link "go" "Hall">><<goto "Yard">><</link>>'])(
    '%s',
    async (start) => expect(await outcomeOf('SugarCube', start + rest)).toBe('A 100'),
  )
})

test('an ending that a second goto always overtakes is an ending that nobody gets', async () => {
  const { result } = await play('SugarCube', '<<goto "A">><<goto "B">>')
  expect(result.reach.unreachableEndings).toEqual(['A', 'C'])
})

describe('a way back', () => {
  test('adds to a state only what the page before reads', async () => {
    const rooms = Array.from(
      { length: 12 },
      (_, at) => `:: R${at}\n<<set $v${at} to random(1)>><<if $v${at}>>[[R${at + 1}]]<</if>>[[Menu]]`,
    )
    const { result } = await play('SugarCube', `[[R0]]\n${rooms.join('\n')}\n:: R12\n:: Menu\n<<return>>`)
    expect(result.states.complete).toBe(true)
    expect(Number(result.states.count)).toBeLessThan(80)
  })

  test('can be kept in a variable', async () => {
    const start =
      '<<set $back to passage()>><<if $key>>[[A]]<<else>>[[Hall]]<</if>>\n:: Hall\n[[Yard]]\n:: Yard\n<<set $key to true>>[[back|$back]]'
    expect(await outcomeOf('SugarCube', start)).toBe('A 100')
  })

  test('by undo is given up after four moves in a row', async () => {
    const rooms = Array.from(
      { length: 6 },
      (_, at) =>
        `:: R${at}\n<<back>> <<if false>>[[Start]]<</if>><<link "on">><<goto \`"R" + ${at + 1}\`>><</link>>`,
    )
    const { result, findings } = await play('SugarCube', `[[R0]]\n${rooms.join('\n')}\n:: R6`)
    expect(placed(findings, 'not-modelled')).not.toEqual([])
    expect(result.coverage.unmodelled).toBeGreaterThan(0)
  })
})

test('boxes that a button counts are forgotten one by one', async () => {
  const names = Array.from({ length: 12 }, (_, at) => `$box${at}`)
  const boxes = names.map((name) => `<<checkbox "${name}" false true>>`).join('')
  const count = names.map((name) => `<<if ${name}>><<set $n += 1>><</if>>`).join('')
  const button = `<<button "Done">><<set $n to 0>>${count}<<if $n gt 6>><<goto "A">><<elseif $n lt 6>><<goto "B">><</if>><</button>>`
  expect(await outcomeOf('SugarCube', boxes + button)).toBe('A 50, B 50')
})

test('markup that is put together in play is lowered when the search comes upon it', async () => {
  const start = '<<set $to to either("A", "B")>><<print "[[" + $to + "]]">>'
  expect(await outcomeOf('SugarCube', start)).toBe('A 50, B 50')
})
