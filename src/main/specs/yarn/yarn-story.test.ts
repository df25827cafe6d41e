import { describe, expect, test } from 'vitest'
import { measureFiles } from '../../engine/story/testing/measure-files'
import { problemsFrom, readFiles } from '../testing/files'
import { nodes, yarn } from './testing/player'

const measure = (files) => measureFiles(files, { samples: 50 })
const ENDS = { Yes: 'Yes.', No: 'No.' }
const fork = (test, before = '') =>
  yarn(`${before}\n<<if ${test}>>\n<<jump Yes>>\n<<endif>>\n<<jump No>>`, ENDS)
const withProject = (says, files) => ({ 'game.yaml': `story: main.yarn\n${says}`, ...files })
const oddsOf = ({ result }) => result.odds.endingsPpm
const neverShown = ({ result }) => result.lines.files['main.yarn']?.never ?? []

describe('odds', () => {
  test.each([
    ['dice(6) > 4', 333_333],
    ['dice(2.5) == 2', 500_000],
    ['random_range(1, 4) == 4', 250_000],
    ['random_range_float(0, 1) == 1', 500_000],
    ['random() < 0.35', 350_000],
    ['0.1 + 0.2 == 0.3', 1_000_000],
  ])('of %s are exact', async (test, ppm) => {
    const measured = await measure(fork(test))
    expect([measured.result.odds.certainty, oddsOf(measured).Yes]).toEqual(['exact', ppm])
  })

  test('a random number is exact in a variable that is only tested, and otherwise an estimate', async () => {
    const kept = await measure(fork('$r > 0.2 and $r <= 0.25', '<<set $r to random()>>'))
    expect([kept.result.odds.certainty, oddsOf(kept).Yes]).toEqual(['exact', 50_000])
    const rough = await measure(fork('random() * 4 < 1'))
    expect([rough.result.odds.certainty, oddsOf(rough).Yes]).toEqual(['estimated', 250_000])
    expect(rough.found('not-modelled')).toMatchObject([{ line: 4 }])
  })

  test('sums in play and in proofs round to 32 bits', async () => {
    const measured = await measure(fork('$x > 16777216', '<<declare $x = 16777216>>\n<<set $x += 1>>'))
    expect(measured.result.reach.unreachableEndings).toEqual(['Yes'])
  })

  test('equal members of a group are picked at random, and each plays before any plays again', async () => {
    const picks = '=> a\n    <<set $a += 1>>\n=> b\n=> c\n'
    const after = async (times) =>
      oddsOf(
        await measure({
          'main.yarn':
            fork('$a == 1', '<<detour Pick>>\n'.repeat(times))['main.yarn'] + nodes({ Pick: picks }),
        }),
      ).Yes
    expect([await after(1), await after(2), await after(3)]).toEqual([333_333, 666_666, 1_000_000])
  })

  test('a group and a visit count in a loop leave few states', async () => {
    const { result } = await measure(
      yarn(
        '=> a\n=> b\n=> c <<once>>\n-> Again\n    <<jump Start>>\n-> Go <<if visited_count("Start") > 2>>',
      ),
    )
    expect([result.states.complete, result.lines.seen]).toEqual([true, 5])
  })
})

describe('nodes and endings', () => {
  test('play starts at the first node that is more than declarations, and ends under the title where it stops', async () => {
    const story = nodes({
      Setup: '<<declare $x = 0>>',
      Gate: '-> In\n    <<detour Talk>>\n    -> Stay\n-> Out\n    <<jump Road>>',
      Talk: '-> Listen\n-> Faint\n    <<stop>>',
      Road: 'Dust.',
    })
    const measured = await measure({ 'main.yarn': story })
    expect(oddsOf(measured)).toEqual({ Road: 500_000, Gate: 250_000, Talk: 250_000 })
    expect(measured.result.outline.nodes.map(({ id }) => id)).toEqual([
      'Gate',
      'Gate: Stay',
      'Gate (end)',
      'Talk',
      'Talk (end)',
      'Road',
    ])
    expect(measured.result.guesses).toBeUndefined()
  })

  test('acts and tensions come from headers, and checks from comments', async () => {
    const story = yarn('// playgauge check: gold is 2 to 2 at Peak\n<<set $gold to 2>>\n<<jump Peak>>', {
      'Peak\nact: 2\ntension: 5': 'Up.',
    })
    const { result, checks } = await measure(story)
    expect(result.outline.beats).toMatchObject([{ id: 'Peak', act: 2, tension: 5 }])
    expect(checks).toMatchObject([{ status: 'pass' }])
  })

  test('a member of a group that is never available is never shown, with the reason', async () => {
    const measured = await measure(yarn('<<declare $n = 1>>\n=> Plain\n=> Rich <<if $n > 5>>'))
    expect(neverShown(measured)).toEqual([5])
    expect(measured.found('never-shown')[0].message).toContain('needs $n > 5')
  })

  test('words are counted without markup, tags and options', async () => {
    const { result } = await measure(yarn('Ada: [b]Two[/b] hens, {1 + 1} eggs #happy\n-> Take {2} of them'))
    expect(result.words.mean.words).toBe(5)
  })
})

describe('findings', () => {
  test.each([
    ['<<jump Yess>>', 'broken-link', 'error', 'Did you mean "Yes"?'],
    ['<<jump Blank>>', 'broken-link', 'error', 'is empty'],
    ['<<set $to to "N" + string(0)>> <<detour {$to}>>', 'broken-link', 'error', '"N0"'],
    ['<<if false>> <<jump Gone>> <<endif>>', 'broken-link', 'warning', '"Gone"'],
    ['<<jump {$next}>>', 'not-modelled', 'warning', 'up to the game'],
    ['{5 % 0.4}', 'engine-error', 'error', 'divides by zero'],
    ['<<if false and 1 % $n == 0>> <<endif>>', 'engine-error', 'error', 'divides by zero'],
    ['<<wait {number("soon")}>>', 'engine-error', 'error', 'not a number'],
    ['-> Only <<if $never>>', 'no-option-available', 'info', 'none of these'],
    ['{string(visited("Yes"))}', 'visits-not-counted', 'warning', 'tracking: always'],
    ['Hm <<if visited("yes")>>', 'visits-not-counted', 'warning', 'Did you mean "Yes"?'],
    ['She [sighs].', 'bad-markup', 'warning', 'brackets'],
    ['Hello, {player_name()}.', 'yarn-function', 'info', 'player_name()'],
    ['<<call add(1)>> <<call add(1, 2)>>', 'yarn-types', 'error', 'add()'],
    ['<<set $gold to purse()>>', 'yarn-types', 'error', 'list the function under "externals"'],
  ])('%s gives %s', async (text, code, severity, words) => {
    const { found } = await measure(yarn(text, { Yes: 'Yes.', Blank: '' }))
    expect(found(code)).toMatchObject([{ severity, line: 3, message: expect.stringContaining(words) }])
    expect(found('stuck')).toEqual([])
  })

  test('a group with an empty node is an error when play comes to it', async () => {
    const { found } = await measure(yarn('<<jump G>>', { 'G\nwhen: always': '', 'G\nwhen: true': 'Hello.' }))
    expect(found('engine-error')).toMatchObject([{ severity: 'error', line: 5 }])
  })

  test('in version 2, a jump to an empty node is only a warning', async () => {
    const measured = await measure({
      'p.yarnproject': '{ "projectFileVersion": 2 }',
      ...yarn('<<jump Exit>>', { Exit: '' }),
    })
    expect([oddsOf(measured), measured.found('empty-node').length]).toEqual([{ Exit: 1_000_000 }, 1])
  })

  test('nothing behind an unknown answer is an error', async () => {
    const { result, found } = await measure(
      yarn('<<set $n to gold() / 2>>\n=> Lost <<if $n > 3>>\n    <<jump Gone>>\n=> Fine'),
    )
    expect([result.odds.certainty, found('broken-link')[0].severity]).toEqual(['estimated', 'warning'])
  })
})

describe('a project', () => {
  const STORY = yarn(
    '<<enum Mood>>\n<<case Calm>>\n<<case Cross>>\n<<endenum>>\n<<declare $mood = Mood.Calm>>\nHello.',
    {
      Smith: 'Grr. <<if $mood == .Cross>>\nRich. <<if gold() >= 10>>',
      Ping: '-> On\n    <<jump Pong>>\n-> Off\nLater.',
      Pong: '<<jump Ping>>',
    },
  )

  test('is guessed from the nodes, variables and functions that are left to the game', async () => {
    const { guesses } = (await measure(STORY)).result
    expect(guesses).toMatchObject({
      entries: [{ name: 'Start' }, { name: 'Smith' }, { name: 'Ping' }],
      inputs: [{ name: '$mood', values: ['Calm', 'Cross'] }],
      externals: [{ name: 'gold', values: [9, 10, 11] }],
    })
  })

  test('starts nodes, sets variables and answers functions', async () => {
    const says = 'entries: [Smith, Ping]\ninputs: { mood: [Calm, Mood.Cross] }\nexternals: { gold: [0, 10] }'
    const measured = await measure(withProject(says, STORY))
    expect([measured.result.odds.certainty, neverShown(measured), measured.found('yarn-function')]).toEqual([
      'exact',
      [8],
      [],
    ])
  })

  test('lets an ending play out its options', async () => {
    const measured = await measure(
      withProject('entries: [Start]\nendings: [Start]', yarn('-> Wave\n    Goodbye.')),
    )
    expect([neverShown(measured), oddsOf(measured).Start]).toEqual([[], 1_000_000])
  })

  test('says where a jump that is up to the game leads', async () => {
    const story = yarn('<<jump {$next}>>', ENDS)
    expect((await measure(story)).result.guesses.inputs).toMatchObject([
      { name: '$next', values: ['Yes', 'No'] },
    ])
    expect(oddsOf(await measure(withProject('inputs: { next: [Yes, No] }', story)))).toMatchObject({
      Yes: 500_000,
      No: 500_000,
    })
  })

  test('leaves out a node with its menus, and the options and detours that lead there', async () => {
    const story = yarn('<<detour Debug>>\n-> Cheat\n    <<jump Debug>>\n-> Play', {
      Debug: '-> One\n\n-> Two\n    <<stop>>',
    })
    const measured = await measure(withProject('ignore: [Debug]', story))
    expect([oddsOf(measured), measured.result.lines.total]).toEqual([{ Start: 1_000_000 }, 1])
  })

  test.each([
    ['inputs: { mood: [Crass] }', 'Mood has no case "Crass".'],
    ['externals: { gold: [plenty] }', 'gold() is a number, so it cannot be "plenty".'],
  ])('with %s is refused', async (says, message) => {
    expect(await problemsFrom(readFiles(withProject(says, STORY)))).toMatchObject([{ message }])
  })
})
