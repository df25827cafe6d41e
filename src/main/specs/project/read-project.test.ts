import { describe, expect, test } from 'vitest'
import { projectChanges } from '../../engine/kinds/story/revision/project-changes'
import { analyse } from '../../engine/story/testing/analyse-text'
import { findEntries } from '../find-entries'
import { memoryFolder } from '../folder'
import { readSpec } from '../read-spec'
import { filesOf, problemsFrom } from '../testing/files'

const read = (files, entry = 'game.yaml') => readSpec(memoryFolder(filesOf(files)), entry)

async function play(story, project?, settings = {}) {
  const file = typeof story !== 'string' ? 'story.json' : story.includes('::') ? 'story.twee' : 'story.ink'
  const files = {
    [file]: typeof story === 'string' ? story : JSON.stringify(story),
    'game.yaml': `story: ${file}\n${project}`,
  }
  const { spec, notes } = await read(files, project === undefined ? file : 'game.yaml')
  const { result, findings } = analyse(spec, { samples: 50, ...settings })
  const troubles = [...notes, ...findings].filter(({ severity }) => severity !== 'info')
  return {
    ...result,
    findings,
    troubles: troubles.map(({ code, node }) => (node ? `${code} ${node}` : code)).sort(),
  }
}

const twee = (passages, format = 'SugarCube') =>
  `:: StoryData\n{"format": "${format}", "start": "Start"}\n\n` +
  Object.entries(passages)
    .map(([name, text]) => `:: ${name}\n${text}\n`)
    .join('\n')

const VILLAGE = `=== smith ===
The smith wipes her hands.
* [Ask about nails] Two for a penny.
- -> DONE
=== baker ===
The baker nods.
+ [Buy bread] Warm still.
- -> DONE
`

const RICH_VILLAGE = `VAR gold = 0\n${VILLAGE}`

const QUEST = `VAR key = false
=== guard ===
~ key = true
Take it.
-> END
=== gate ===
{key: -> garden}
Locked.
-> END
=== garden ===
Roses.
-> END
`

describe('entries', () => {
  test('an entry that is started again has used up its choices', async () => {
    const { troubles, findings, outline } = await play(VILLAGE, 'entries: [smith, baker]')
    expect(troubles).toEqual(['stuck smith'])
    expect(findings[0].message).toContain('played it before')
    expect(findings[0].route).toEqual(['(game)#smith', 'smith#Ask about nails', '(game)#smith'])
    expect(outline.nodes.map(({ id }) => id)).not.toContain('(opening)')
  })

  test('variables last from one entry to the next, even past an END', async () => {
    const { troubles, odds } = await play(QUEST, 'entries: [guard, gate]')
    expect(troubles).toEqual([])
    // The last of n entries is the gate, and so were all before it: the sum of (2/3)^(n-1) / 3 / 2^n.
    expect(odds.endingsPpm.gate).toBeCloseTo(250_000, -1)
    expect(odds.endingsPpm.guard).toBeCloseTo(500_000, -1)
  })

  test('with endings, the game goes on until it comes to one', async () => {
    const { troubles, odds, depth } = await play(QUEST, 'entries: [guard, gate]\nendings: [garden]')
    expect(troubles).toEqual([])
    expect(Object.keys(odds.endingsPpm)).toEqual(['garden'])
    expect(depth.shortest).toBe(2)
  })

  test('it is a trap if no ending is left', async () => {
    const story = `VAR alive = true\n=== fight ===\n~ alive = false\n-> DONE\n=== king ===\n{alive: -> crowned}\n-> DONE\n=== crowned ===\nHail.\n-> END`
    expect((await play(story, 'entries: [fight, king]\nendings: [crowned]')).troubles).toContain(
      'doomed (game)',
    )
  })

  test('a knot means its first stitch, and the top of the story can be one', async () => {
    const story = `Hello.\n-> DONE\n=== inn ===\n= door\nKnock.\n-> bar\n= bar\n{inn > 1: Again?}\n-> DONE`
    const { troubles, outline } = await play(story, 'entries: [(opening), inn]')
    expect(troubles).toEqual([])
    expect(outline.nodes[0].choices.map(({ text }) => text)).toEqual(['(opening)', 'inn.door'])
  })

  test('in Twine, after the story has set itself up', async () => {
    const story = twee({
      StoryInit: '<<set $met to 0>>',
      Start: 'Hi.',
      Well: '<<set $met to 1>>Deep.',
      Inn: '<<if $met is 1>>[[Room]]<</if>>[[Yard]]',
      Room: 'Bed.',
      Yard: 'Mud.',
    })
    expect((await play(story, 'entries: [Start, Well, Inn]')).troubles).toEqual([])
    expect((await play(story, 'entries: [Start, Inn]')).reach.unreachableNodes).toEqual(['Well', 'Room'])
  })

  test('in a story of our own format', async () => {
    const story = {
      state: { flags: ['met'] },
      endings: ['bye', 'love'],
      dialogue: [
        { id: 'a', choices: [{ goto: 'bye', effects: { set: { met: 1 } } }] },
        { id: 'b', choices: [{ goto: 'bye' }, { goto: 'kiss', when: ['flag', 'met', 1] }] },
        { id: 'bye', ending: 'bye' },
        { id: 'kiss', ending: 'love' },
      ],
    }
    const { troubles, odds } = await play(story, 'entries: [a, b]\nendings: [kiss]')
    expect([troubles, Object.keys(odds.endingsPpm)]).toEqual([[], ['love']])
    expect((await play(story, 'entries: [b]\ninputs: { met: [true] }')).reach.unreachableNodes).toEqual(['a'])
  })
})

describe('inputs and externals', () => {
  const DOOR = `EXTERNAL has_key()\nA door.\n+ {has_key()} [Unlock it] -> vault\n+ [Leave] -> END\n=== vault ===\n* [Look] -> vault\n=== function has_key() ===\n~ return false`
  const RICH =
    'VAR gold = 0\n{gold >= 750: -> rich}\n-> poor\n=== rich ===\n{gold} coins.\n-> END\n=== poor ===\nNone.\n-> END'

  test('every value of an input is played', async () => {
    const story =
      'VAR lamp = false\n+ {lamp} [Deeper] -> deep\n+ [Leave] -> END\n=== deep ===\n* [Swim] -> deep'
    const { troubles, odds } = await play(story, 'inputs: { lamp: [false, true] }')
    expect([troubles.at(-1), odds.stuckPpm]).toEqual(['stuck deep', 250_000])
  })

  test.each([
    [740, 759, 500_000],
    [1, 1000, 251_000],
    [750, 900_000_000, 1_000_000],
  ])('a range from %i to %i has exact odds from a few states', async (from, to, ppm) => {
    const { odds, states } = await play(RICH, `inputs: { gold: { from: ${from}, to: ${to} } }`, {
      maxStates: 100,
    })
    expect([odds.endingsPpm.rich, states.complete]).toEqual([ppm, true])
  })

  test('many inputs are each drawn once, when first read', async () => {
    const names = Array.from({ length: 24 }, (_, index) => `v${index}`)
    const story = [
      ...names.map((name) => `VAR ${name} = false`),
      ...names.map((name) => `{${name}: Yes.}\n+ [On]\n- {${name} != ${name}: -> never}`),
      '{v23: -> last}\n-> END\n=== last ===\n-> END\n=== never ===\n-> END',
    ].join('\n')
    const { odds, reach } = await play(
      story,
      `inputs: { ${names.map((name) => `${name}: [false, true]`)} }`,
      { maxStates: 20_000 },
    )
    expect([odds.endingsPpm.last, reach.unreachableEndings]).toEqual([500_000, ['never']])
  })

  test('what the story writes over an input stays until the next entry', async () => {
    const story = `VAR gold = 0\n=== a ===\n~ gold = 0\n{gold > 0: -> never}\n-> DONE\n=== b ===\n{gold > 0: -> paid}\n-> DONE\n=== paid ===\n-> END\n=== never ===\n-> END`
    const { reach } = await play(story, 'entries: [a, b]\ninputs: { gold: { from: 1, to: 500 } }')
    expect(reach.unreachableEndings).toEqual(['never'])
  })

  test('divert targets and list items', async () => {
    const story = `LIST mood = calm, cross\nVAR next = -> stub\n{mood == cross: -> row}\n-> next\n=== stub ===\nNo.\n-> END\n=== storm ===\n* [Reef] -> END\n=== row ===\n-> END`
    const { troubles, odds } = await play(
      story,
      'inputs: { next: [storm], mood: [calm, cross] }\nignore: [stub]',
    )
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'storm: Reef': 500_000, row: 500_000 }])
  })

  test('a divert input is drawn anew where the story has just called the game', async () => {
    const story = `EXTERNAL pick()\nVAR next = -> day\n-> day\n=== day ===\n~ pick()\n-> next\n=== calm ===\n+ [Sail] -> day\n=== port ===\n-> END`
    expect((await play(story, 'inputs: { next: [calm, port] }')).troubles).toEqual([])
  })

  test('a Twine link can lead where an input says', async () => {
    const story = twee({
      Start: '<<if $lamp>><<link "Go" $next>><</link>><</if>> [[Home]]',
      Cave: 'Dark.',
      Home: 'Warm.',
    })
    const { troubles, odds } = await play(story, 'inputs: { lamp: [false, true], $next: [Cave] }')
    expect([troubles, odds.certainty, odds.endingsPpm.Cave]).toEqual([[], 'exact', 250_000])
  })

  test('an external wins over its fallback, which is otherwise called a stub', async () => {
    expect((await play(DOOR)).findings.find(({ code }) => code === 'external-stub')).toMatchObject({
      line: 3,
      cause: 'has_key',
    })
    const { troubles, guesses } = await play(DOOR, 'externals: { has_key: [false, true] }')
    expect([troubles, guesses]).toEqual([['doomed vault', 'stuck vault'], undefined])
  })

  test('a fallback is no stub if it works something out, or if nothing reads its answer', async () => {
    const story =
      'EXTERNAL luck()\nEXTERNAL beep()\n~ beep()\n{luck() > 1: Lucky.}\n-> END\n=== function luck() ===\n~ return RANDOM(1, 2)\n=== function beep() ===\n~ return 1'
    expect((await play(story)).troubles).toEqual([])
  })

  test('an answer that nothing reads costs no states', async () => {
    const story = 'EXTERNAL beep()\n~ beep()\n~ beep()\nDone.\n-> END'
    const { states, troubles } = await play(story, 'externals: { beep: [1, 2, 3] }')
    expect([states, troubles]).toEqual([(await play(story)).states, []])
  })
})

describe('endings and ignored nodes', () => {
  test('an ending is read to its end, tunnels and all', async () => {
    const story = `* [Stay] -> home\n* [Go] -> END\n=== home ===\n-> stats ->\nYou are home.\n+ [Again] -> home\n=== stats ===\nTwo words.\n->->`
    const { troubles, odds, words } = await play(story, 'endings: [home]')
    expect([troubles, odds.endingsPpm.home, words.most.words]).toEqual([[], 500_000, 5])
  })

  test('labelled places tell apart the endings that share an END', async () => {
    const story = `-> finale\n=== finale ===\n* (wed) [Marry] Bells.\n* (part) [Part] Rain.\n- -> END`
    const { troubles, odds } = await play(story, 'endings: [finale.wed, finale.part]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'finale.wed': 500_000, 'finale.part': 500_000 }])
  })

  test('a Twine passage that links on can be an ending', async () => {
    const { troubles, odds } = await play(twee({ Start: '[[Won]]', Won: 'Yes. [[Start]]' }), 'endings: [Won]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { Won: 1_000_000 }])
  })

  test.each([
    ['a choice', '+ [Debug] Cheater. -> debug_menu'],
    ['a tunnel', '+ [Debug] -> debug_menu -> hall'],
    ['a thread', '<- debug_menu'],
  ])('an ignored knot goes with %s that leads to it', async (_, way) => {
    const story = `-> hall\n=== hall ===\n${way}\n+ [Leave] -> END\n=== debug_menu ===\nSecret.\n* [Skip] -> deeper\n= deeper\n* [More] -> deeper`
    const { troubles, findings, outline, odds } = await play(story, 'ignore: [debug*]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'hall: Leave': 1_000_000 }])
    expect(JSON.stringify([outline, findings])).not.toMatch(/Secret|Cheater|debug_menu|Debug/)
  })

  test.each(['[[Debug]]', '<<link "Cheat">><<goto "Debug">><</link>>'])(
    'an ignored passage goes with %s',
    async (link) => {
      const { troubles, outline } = await play(
        twee({ Start: `${link}\n[[End]]`, Debug: '[[Debug]]', End: 'Bye.' }),
        'ignore: [Debug]',
      )
      expect([troubles, outline.nodes.flatMap(({ choices }) => choices.map(({ text }) => text))]).toEqual([
        [],
        ['End'],
      ])
    },
  )

  test('a node whose only way on is ignored is no dead end', async () => {
    const { troubles, odds } = await play(
      twee({ Start: '[[Credits]]', Credits: '[[Start]]' }),
      'ignore: [Credits]',
    )
    expect([troubles, odds.endingsPpm]).toEqual([[], { '(left out)': 1_000_000 }])
  })
})

describe('accept, walkthroughs and beats', () => {
  test.each(['at: smith', 'at: (played again)', 'at: "sm*"', 'at: "story.ink:1"', 'because: Once.'])(
    'a finding accepted with %s is a note',
    async (more) => {
      const { troubles, findings } = await play(
        VILLAGE,
        `entries: [smith, baker]\naccept:\n  - { code: stuck, ${more} }`,
      )
      expect(troubles).toEqual([])
      expect(findings.find(({ code }) => code === 'stuck')).toMatchObject({
        severity: 'info',
        isAccepted: true,
      })
    },
  )

  test('a dead end on a first visit is not one of those played again', async () => {
    const project = 'entries: [smith, baker, well]\naccept: [{ code: stuck, at: (played again) }]'
    const { troubles } = await play(`${VILLAGE}=== well ===\n+ {smith} [Drink] -> DONE`, project)
    expect(troubles).toEqual(['stuck well'])
  })

  test('one that matches nothing is a warning at its line', async () => {
    const { findings } = await play(
      VILLAGE,
      'entries: [smith, baker]\naccept:\n  - { code: stuck, at: baker }',
    )
    expect(findings.slice(0, 2)).toMatchObject([
      { code: 'stuck', severity: 'error' },
      { code: 'accept-unused', severity: 'warning', file: 'game.yaml', line: 4 },
    ])
  })

  const GAMBLE = `VAR price = 3\n* [Pay {price} coins]\n- {RANDOM(1, 100) == 7: -> luck}\n* [Leave] -> END\n=== luck ===\n* [Cheer] -> home\n=== home ===\n-> END`
  const broken = async (story, walkthrough, more = '') =>
    (await play(story, `walkthroughs:\n  mine:\n    ${walkthrough}\n${more}`)).findings.filter(
      ({ code }) => code === 'walkthrough-broken',
    )

  test('a walkthrough holds if some fall of the dice allows it', async () => {
    expect(await broken(GAMBLE, '{ choices: [Pay 3 coins, Cheer], reaches: home }')).toEqual([])
    expect(
      await broken(twee({ Start: '[[Go on|Hall]]', Hall: 'Hi.' }), '{ choices: [Go on], reaches: Hall }'),
    ).toEqual([])
  })

  test('a broken one is an error at its step', async () => {
    const [finding] = await broken(GAMBLE, 'choices:\n      - Pay 3 coins\n      - Dance')
    expect(finding).toMatchObject({ severity: 'error', file: 'game.yaml', line: 6 })
    expect(finding.message).toMatch(/step 2: "Dance" is not on offer.*"Leave".*"Cheer"/)
    expect(await broken(GAMBLE, '{ choices: [Pay 3 coins, Leave], reaches: home }')).toHaveLength(1)
  })

  test('it may name the entries that it takes, or leave them out', async () => {
    const entries = 'entries: [smith, baker]'
    expect(await broken(VILLAGE, '{ choices: [baker, Buy bread, smith, Ask about nails] }', entries)).toEqual(
      [],
    )
    expect(await broken(VILLAGE, '{ choices: [Buy bread, Ask about nails] }', entries)).toEqual([])
    expect(await broken(VILLAGE, '{ choices: [Ask about nails, Ask about nails] }', entries)).toHaveLength(1)
  })

  test('beats give a rhythm to a story without tags', async () => {
    const { rhythm } = await play(
      QUEST,
      'beats:\n  - { node: guard, act: 1, tension: 2 }\n  - { node: garden, act: 2, tension: 5 }',
    )
    expect(rhythm.acts.map(({ peak }) => peak)).toEqual([2, 5])
  })
})

describe('guesses', () => {
  const said = (guesses) => guesses.map(({ name, values }) => (values ? [name, values] : name))

  test('a story that stands by itself has none', async () => {
    expect(
      (await play('VAR DEBUG = false\nVAR n = 0\n~ n++\n{DEBUG: Hi.}{n: One.}\n-> END')).guesses,
    ).toBeUndefined()
  })

  test('entries, inputs, externals and aids to testing', async () => {
    const story = `EXTERNAL rank()\nVAR lamp = false\nVAR gold = 0\nVAR next = -> stub\nHi.\n{lamp: Light.}{gold > 5: Rich.}\n~ temp r = rank()\n{r == "king": Bow.}\n-> day
=== day ===\n-> next\n=== stub ===\n-> END\n=== storm ===\n+ [On] -> day\n=== shop ===\n-> DONE\n=== test_room ===\n-> DONE\n=== function rank() ===\n~ return "serf"`
    const { guesses } = await play(story)
    expect(Object.values(guesses).map(said)).toEqual([
      ['(opening)', 'shop'],
      [
        ['lamp', [false, true]],
        ['gold', [0, 4, 5, 6]],
        ['next', ['storm']],
      ],
      [['rank', ['serf', 'king']]],
      ['test_room', 'stub'],
    ])
  })

  test('a knot that only diverts to its own stitches through a variable is still unlinked', async () => {
    const story = `VAR next = -> stub\n-> END\n=== stub ===\n-> END\n=== relay ===\n-> next\n=== inn ===\n~ temp way = -> bar\n-> way\n= bar\nAle.\n-> END`
    expect(said((await play(story)).guesses.entries)).toContain('inn')
  })

  test('what the project says is not guessed again', async () => {
    expect(said((await play(VILLAGE, 'entries: [baker]')).guesses.entries)).toEqual(['smith'])
  })
})

describe('reading', () => {
  test.each([
    ['entries: [smith, bakr]', 'unknown-node', 18, /baker/],
    ['entires: [smith]', 'unknown-key', 1, /entries/],
    ['inputs: { glod: [1] }', 'unknown-variable', 11, /gold/],
    ['inputs: { gold: [lots] }', 'bad-value', 18, /holds a number/],
    ['inputs: { gold: [] }', 'bad-value', 17, /at least 1/],
    ['inputs: { gold: { from: 5, to: 1 } }', 'bad-value', 17, /backwards/],
    ['inputs: { next: [smit] }', 'bad-value', 18, /smith/],
    ['externals: { roll: [1] }', 'unknown-external', 14, /no external/],
    ['player: explorr', 'bad-value', 9, /explorer/],
    ['entries: [smith]\nignore: [smith]', 'ignored-node', 11, /left out/],
    ['accept: [{ at: smith }]', 'missing-key', 10, /code/],
  ])('%s is refused at its place', async (line, code, column, words) => {
    const files = {
      'a.ink': `VAR gold = 0\nVAR next = -> baker\n${VILLAGE}`,
      'game.yaml': `story: a.ink\n${line}`,
    }
    const [problem] = await problemsFrom(() => read(files))
    expect(problem).toMatchObject({ code, file: 'game.yaml', line: 2, column })
    expect(`${problem.message} ${problem.hint}`).toMatch(words)
  })

  test.each([
    ['vilage.ink', 'missing-file'],
    ['game.yaml', 'not-a-story'],
    ['../village.ink', 'outside-folder'],
  ])('the story %s is refused where it is named', async (path, code) => {
    const [problem] = await problemsFrom(() =>
      read({ 'village.ink': VILLAGE, 'game.yaml': `story: ${path}` }),
    )
    expect(problem).toMatchObject({ code, file: 'game.yaml', line: 1, column: 8 })
  })

  test('a version holds the project and all of its story, which may be named by its folder', async () => {
    const all = {
      'ink/main.ink': 'INCLUDE more.ink\n-> baker',
      'ink/more.ink': VILLAGE,
      'game.json': '{ "story": "ink" }',
    }
    const { spec, files } = await read(all, 'game.json')
    expect([spec.project.entry, files.map(({ path }) => path).sort()]).toEqual([
      'ink/main.ink',
      Object.keys(all).sort(),
    ])
  })

  test('a story of our own format may still have a key "story"', async () => {
    expect((await read({ 'game.yaml': 'story: A tale\nbeats: [{ act: 1, tension: 2 }]' })).spec.kind).toBe(
      'story',
    )
  })

  test('among dropped files, a project stands for its story', async () => {
    const files = {
      'a.ink': 'INCLUDE b.ink\n-> baker',
      'b.ink': VILLAGE,
      'c.ink': 'Hi.',
      'a.yaml': 'story: a.ink',
      'tool.json': '{"story": "Once"}',
    }
    expect(await findEntries(memoryFolder(filesOf(files)), Object.keys(files))).toEqual([
      { entry: 'a.yaml' },
      { entry: 'c.ink' },
    ])
  })

  test('its edits are listed as changes', async () => {
    const before = await play(RICH_VILLAGE, 'entries: [smith]\ninputs: { gold: [1] }')
    const after = await play(RICH_VILLAGE, 'entries: [smith, baker]\ninputs: { gold: { from: 1, to: 3 } }')
    expect(projectChanges(before.project, after.project)).toMatchObject([
      { path: 'project.entries.baker', before: null, after: 'baker' },
      { path: 'project.inputs.gold', before: [1], after: '1 to 3' },
    ])
    expect(projectChanges(after.project, after.project)).toEqual([])
  })
})
