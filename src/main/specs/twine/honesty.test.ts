import { describe, expect, test } from 'vitest'
import { outcomeOf, placed, play } from './testing/play'

const CLAIMS = ['unreachable-node', 'unreachable-ending', 'never-offered', 'stuck', 'doomed']
const claimsOf = ({ findings }) =>
  findings.filter(({ code }) => CLAIMS.includes(code)).map(({ code, node }) => `${code} ${node}`)

describe('what is proved is said', () => {
  test('a door whose key is nowhere', async () => {
    const { result, findings } = await play(
      'Harlowe',
      '[[A]] [[B]]\n(if: $kye is true)[[[C]]](set: $key to true)',
    )
    expect(placed(findings, ...CLAIMS, 'never-set')).toEqual([
      'unreachable-ending:6',
      'never-offered:3',
      'never-set:3',
    ])
    expect(findings.find(({ code }) => code === 'never-set').message).toContain('Did you mean "$key"?')
    expect(result.coverage).toMatchObject({ parts: 5, unmodelled: 0 })
  })

  test('a passage whose links are all closed, with its witness', async () => {
    const { result } = await play('SugarCube', '[[A]] [[Cell]]\n:: Cell\n<<if $key>>[[B]]<</if>>')
    expect(result.reach.witnesses).toContainEqual(
      expect.objectContaining({ kind: 'stuck', target: 'Cell', length: 1 }),
    )
  })

  test('a loop of gotos', async () => {
    const { findings } = await play('Harlowe', '(goto: "Spin")\n:: Spin\n(goto: "Start")')
    expect(findings[0]).toMatchObject({ code: 'endless-loop', severity: 'error' })
  })

  test('a broken link, which is only a warning where play never comes', async () => {
    const { findings } = await play('Harlowe', '[[A]] [[Stat]]\n:: Attic\n[[Cellar]]')
    expect(findings.filter(({ code }) => code === 'broken-link')).toMatchObject([
      { severity: 'error', line: 2, message: expect.stringContaining('Did you mean "Start"?') },
      { severity: 'warning', file: 'story.twee', line: 4, cause: 'Cellar' },
    ])
    expect(placed(findings, 'never-offered')).toEqual([])
  })

  test('a wide menu is only a warning', async () => {
    const { findings } = await play('Harlowe', '[[A]] [[B]] [[C]] '.repeat(2))
    expect(findings).toMatchObject([{ code: 'too-wide', severity: 'warning' }])
  })

  test('a counter that only rises leaves the search finite', async () => {
    expect(
      await outcomeOf('Harlowe', '(set: $n to it + 1)[[Start]] (if: $n > 3 and visits > 3)[[[A]]]'),
    ).toBe('A 100')
    expect(
      await outcomeOf(
        'SugarCube',
        '[[Wood]]\n:: Wood [dark]\n[[Wood]] <<if visitedTags("dark") > 3>>[[A]]<</if>>',
      ),
    ).toBe('A 100')
  })
})

describe('a value that is not known opens both branches', () => {
  const harloweDoor = '[[Door]] [[C]]\n:: Door\n(if: $key is "yes")[[[A]]](else:)[[[B]]]'
  const door = '[[Door]] [[C]]\n:: Door\n<<if $key is "yes">>[[A]]<<else>>[[B]]<</if>>'
  test.each([
    ['Harlowe', `(set: $key to (prompt: "?", ""))${harloweDoor}`],
    ['Harlowe', `(input-box: bind $key)${harloweDoor}`],
    ['Harlowe', `(set: $key to (weekday:))${harloweDoor}`],
    ['Harlowe', `(move: $other into $key)${harloweDoor}`],
    ['Harlowe', `<script>$key = "yes"</script>${harloweDoor}`],
    ['SugarCube', `<<textbox "$key" "">>${door}`],
    ['SugarCube', `<<set $key to window.answer>>${door}`],
    ['SugarCube', `<<script>>State.variables.key = "yes"<</script>>${door}`],
    ['SugarCube', `<<script>>const v = State.variables; v.key = "yes"<</script>>${door}`],
    ['SugarCube', `<<run State.setVar("$key", "yes")>>${door}`],
    ['SugarCube', `<<script>>Object.assign(State.variables, { key: "yes" })<</script>>${door}`],
    ['SugarCube', `<<script>>State.temporary.said = "yes"<</script>><<set $key to _said>>${door}`],
    [
      'SugarCube',
      `<<set setup.said to 0>><<script>>setup.said = "yes"<</script>><<set $key to setup.said>>${door}`,
    ],
    ['Harlowe', `(unpack: (a: "yes") into (a: _said))(set: $key to _said)${harloweDoor}`],
    ['SugarCube', `<b onclick="SugarCube.State.variables.key = 'yes'">x</b>${door}`],
  ])('%s: %s', async (format, start) => {
    const played = await play(format, start)
    const { odds, coverage } = played.result
    expect(odds).toMatchObject({ certainty: 'estimated', endingsPpm: { A: 250_000, B: 250_000 } })
    expect(claimsOf(played)).toEqual([])
    expect(placed(played.findings, 'not-modelled')).toContain('not-modelled:2')
    expect(coverage.unmodelled).toBe(1)
  })

  test("the story's JavaScript may set a variable at any time, and is never run", async () => {
    const script =
      ':: Code [script]\nglobalThis.wasRun = true; setInterval(() => { State.variables.key = "yes" })'
    const { result } = await play('SugarCube', `<<set $key to "no">>${door}\n${script}`)
    expect(result.odds).toMatchObject({ certainty: 'estimated', endingsPpm: { A: 250_000 } })
    expect(globalThis).not.toHaveProperty('wasRun')
  })

  test('a dead end or a broken link behind one is only possible', async () => {
    const { findings } = await play(
      'SugarCube',
      '<<if window.odd>><<set $to to "Void">>[[go|$to]] [[Cell]]<</if>>[[A]]\n:: Cell\n<<if false>>[[B]]<</if>>',
    )
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([])
    expect(placed(findings, 'possibly-stuck', 'broken-link')).toEqual(['possibly-stuck:3', 'broken-link:2'])
  })
})

test.each([
  ['Harlowe', '(link-storylet: 1)'],
  ['Harlowe', '(load-game: "slot")'],
  ['Harlowe', '(set: $a to to)(print: 1 1)'],
  ['Harlowe', '(display: (prompt: "?", ""))'],
  ['SugarCube', '<<teleport>>'],
  ['SugarCube', '<<run setup.teleport()>>'],
  ['SugarCube', '<<script>>Engine.play(pick)<</script>>'],
  ['SugarCube', '<<link "go" `window.next`>><</link>>'],
  ['SugarCube', '<<set $a to `${}`>>'],
  ['SugarCube', '<<print setup.text>>\n:: Code [script]\nsetup.text = "[[B]]"\n:: More'],
  ['SugarCube', '\n:: Code [script]\nConfig.passages.start = "B"\n:: More'],
  ['Snowman', '<% story.show(next) %>'],
])('where code may lead anywhere, nothing is proved: %s %s', async (format, code) => {
  const played = await play(format, `[[A]] [[again->A]] [[Cell]] ${code}\n:: Cell\n[[Cell]]`)
  expect(claimsOf(played)).toEqual([])
  expect(Object.values(played.result.verdicts)).not.toContain('fake')
  expect(played.result.odds.certainty).toBe('estimated')
  expect(played.result.coverage.unmodelled).toBeGreaterThan(0)
})

test('a passage that no link names is still pointed out when nothing is proved', async () => {
  const { findings } = await play('SugarCube', '[[A]] [[B]] <<teleport>>')
  expect(placed(findings, 'unlinked-passage')).toEqual(['unlinked-passage:5'])
})

test('a script that only paints the page takes nothing from the proof', async () => {
  const played = await play('SugarCube', '[[A]] [[B]] <<script>>$("body").addClass("night")<</script>>')
  expect(claimsOf(played)).toEqual(['unreachable-ending C'])
  expect(played.result.odds.certainty).toBe('exact')
})

test('a (cond:) with no last resort is no broken link while one of its tests holds', async () => {
  expect(await outcomeOf('Harlowe', '(link-goto: "go", (cond: false, "A", true, "B"))')).toBe('B 100')
  expect(await outcomeOf('Harlowe', '[[A]] (link-goto: "go", (cond: false, "B"))')).toBe('A 100, broken-link')
})

describe('what lies beyond an ending is not called unreachable', () => {
  test.each([
    '[[Won]] [[A]] [[B]] (if: $won is true)[[[C]]]\n:: Won\n(set: $won to true)[[Play again->Start]]',
    '[[Won]] [[A]] [[B]]\n:: Won [ending]\n[[C]]',
    '[[Won]] [[A]] [[B]]\n:: Won\n(set: $won to true)\n:: Menu [footer]\n(if: $won is true)[[[C]]]',
  ])('%s', async (start) => {
    const played = await play('Harlowe', start)
    expect(played.result.odds).toMatchObject({ certainty: 'exact', endingsPpm: { Won: 333_333 } })
    expect(claimsOf(played)).toEqual([])
  })
})

test('past its budget, a story gets seeded estimates with intervals, and no claims', async () => {
  const start = '(set: $n to it * 2 + (random: 0, 1))[[Start]] [[A]] (if: $n is 123456789)[ [[B]] [[C]] ]'
  const [first, second] = [
    await play('Harlowe', start, { maxStates: 200 }),
    await play('Harlowe', start, { maxStates: 200 }),
  ]
  expect(first.result.odds).toMatchObject({
    certainty: 'unknown',
    sampled: { endings: { A: { ppm: 1_000_000, highPpm: 1_000_000 } } },
  })
  expect(claimsOf(first)).toEqual([])
  expect(second.result).toEqual(first.result)
})

test('a story that its menu makes too large is searched with that menu, and sampled without', async () => {
  const played = await play(
    'Harlowe',
    `(set: $n to it * 2 + (random: 0, 1))[[A]] [[B]] (if: $n is 2)[[[C]]]
:: Menu [header]\n[[Notes]]\n:: Notes\n(link-goto: "back", (history:)'s last)`,
  )
  expect(played.result.outline.nodes[0].choices.map(({ key }) => key)).toContain('Start#Notes')
  expect(played.result.reach.witnesses).toContainEqual(
    expect.objectContaining({ kind: 'ending', target: 'C' }),
  )
  // Once Notes has been opened from Notes, "back" only leads there again.
  expect(claimsOf(played)).toEqual(['doomed Notes'])
  expect(played.findings.map(({ code }) => code)).toContain('side-trip')
  expect(played.result.sample.unfinished).toBe(0)
})

test('a script that shows each passage in translation leaves nothing proved unreachable', async () => {
  const script = `postrender.translate = (content) =>
    $(content).wiki(Story.get(State.passage + '_' + settings.lang).processText())`
  const { result } = await play('SugarCube', `\n:: Start_en\nHello. [[A]]\n:: Code [script]\n${script}`)
  expect([result.odds.certainty, result.lines.never]).toEqual(['estimated', 0])
})

describe('prose that a player can read is not called dead', () => {
  const verdictsOf = async (format, start) => {
    const { result } = await play(format, start)
    expect([result.odds.certainty, result.depth.certainty]).toEqual(['exact', 'exact'])
    const told = ({ text, verdict, guessed }) => `${text} ${guessed ? 'guessed' : verdict}`
    return result.lines.pieces
      .filter(({ text }) => /^[a-z]/.test(text))
      .map(told)
      .sort()
  }

  test('behind a test of what the player typed, or of what that test set', async () => {
    const greeting = `<<if $name is "Bob">>bob<<set $known to true>><<else>>other<</if>>
<<if $known>>friend<</if>> <<set $n to 1>><<if $n is 2>>dead<</if>>
<<for _i to 0; _i lt $name.length; _i++>>star<</for>> [[A]]`
    expect(await verdictsOf('SugarCube', `<<textbox "$name" "">>[[Hall]]\n:: Hall\n${greeting}`)).toEqual([
      'bob guessed',
      'dead never',
      'friend guessed',
      'other seen',
      'star guessed',
    ])
  })

  test.each([
    ['SugarCube', '<<link "More">><<replace "#x">>later<</replace>><</link>><span id="x"></span>'],
    ['Harlowe', '(link-repeat: "More")[later]'],
  ])('behind a link on the last page, in %s', async (format, last) => {
    expect(await verdictsOf(format, `[[Last]]\n:: Last\n${last}`)).toEqual(['later guessed'])
  })

  test('in a text that is printed only as part of another', async () => {
    expect(await verdictsOf('SugarCube', '<<print "<b>gold: " + random(1, 2) + "</b>">> [[A]]')).toEqual([])
  })

  test('in a passage that a script puts into the page', async () => {
    const start = '<<script>>setPageElement("hud", "Hud")<</script>> [[A]]\n:: Hud\nhealth'
    expect(await verdictsOf('SugarCube', start)).not.toContain('health never')
  })
})

test('the reason for a dead line holds on every page that shows it', async () => {
  const pages = '<<set $x to 1>><<include "Part">> [[Next]]\n:: Next\n<<set $x to 2>><<include "Part">> [[A]]'
  const { result } = await play('SugarCube', `${pages}\n:: Part\n<<if $x is 3>>dead [[B]]<</if>>`)
  expect(result.lines.pieces.find(({ text }) => text === 'dead').reason).toBe(
    'needs $x == 3, and $x is at most 2 here',
  )
})

test.each([
  ['Harlowe', '(display: "Hint" + (text: (random: 1, 2)))'],
  ['SugarCube', '<<include `"Hint" + random(1, 2)`>>'],
])('passages that %s shows by a name that it puts together are no lost endings', async (format, include) => {
  const played = await play(format, `${include} [[A]] [[B]] [[C]]\n:: Hint1\nWarm.\n:: Hint2\nCold.`)
  expect(claimsOf(played)).toEqual([])
})

test('a link back to the start that reads "The end." ends the story', async () => {
  expect(await outcomeOf('Harlowe', '[[Home]]\n:: Home\nYou stay. [[The end.->Start]]')).toBe('Home 100')
})
