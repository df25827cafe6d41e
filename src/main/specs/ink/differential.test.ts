import { describe, expect, test } from 'vitest'
import { loadInkJson } from './load-ink-json'
import { Differential } from './testing/differential'
import { randomInk } from './testing/random-ink'
import { compile, runtimeOf } from './testing/stories'

const RANDOM_STORIES = Number(process.env.PLAYGAUGE_RANDOM_INK ?? 8)

/** In each, a search that forgot one thing too many would offer the wrong choices. Lines are split at ` / `. */
const STORIES = {
  tunnels: `VAR paid = 0 / -> toll -> toll -> / * {paid == 2} [Cross] -> END / * [Swim] -> END
    == toll / * [Pay] / ~ paid++ / + [Refuse] ->-> jail / + [Wait] / - ->-> / == jail / * {paid} [Appeal] -> END / * -> END`,
  'a tunnel that goes back only from where another comes out': `-> outer -> / * [Home] -> END
    == outer / -> inner -> END / == inner / + [Out] ->-> out / == out / ->->`,
  'tunnels that are left by a divert': `-> outer -> / * [Home] -> END
    == outer / + [Back] ->-> / + [Lost] -> lost -> outer / == lost / + [On] -> lost -> / + [Rest] -> END`,
  threads: `VAR lit = false / - (top) / <- lamp(-> top) / <- doors / + [Sleep] -> END
    == lamp(-> back) / + [Switch] / ~ lit = not lit / -> back / == doors / * {lit} [Read] -> END / - -> DONE`,
  functions: `VAR gold = 3 / - (top) / ~ temp price = cost(gold) / + {gold >= price} [Buy] / ~ spend(gold, price) / -> top
    * [Go] -> END / == function cost(n) / ~ return 1 + n % 2 / == function spend(ref purse, n) / ~ purse -= n / Paid {n}.`,
  lists: `LIST bag = (rope), key, map / VAR held = () / - (top) / + {bag} [Take] / ~ held = LIST_RANDOM(bag) / ~ bag -= held
    -> top / + [Swap] / ~ bag = LIST_INVERT(bag) / -> top / * {held ? key} [Unlock] -> END`,
  sequences: `- (top) {One|Two two|-> door} {&a|b b} {!once} / + [Again] -> top
    == door / + [Knock] / {&-> door|-> door|-> END}`,
  shuffles: `- (top) {~Rain|Sun and wind|-> storm} / + [{~Wait|Linger}] -> top
    == storm / + [Hide] {shuffle once: / - -> top / - -> END / } / -> END`,
  RANDOM: `VAR hp = 4 / - (fight) / + {RANDOM(1, 3) > 1} [Strike] / ~ hp -= RANDOM(0, 2) / {hp > 0: -> fight} / -> END
    + [Flee] / {RANDOM(1, 100) > 60: -> END} / -> fight`,
  'visit and turn counts': `- (top) / + (look) [Look] -> top / + {look == 2} [Notice] -> top
    + {TURNS_SINCE(-> look) == 1} [Recall] -> top / + {TURNS() > 3 and CHOICE_COUNT() < 2} [Leave] -> END`,
  'variable diverts': `VAR next = -> well / -> road / == road / + [Turn] / ~ next = -> inn / -> road / + [On] -> next
    == well / + {READ_COUNT(next) < 3} [Back] -> road / + -> END / == inn / * {well} [Drink] -> END / * [Sleep] -> END`,
  EXTERNAL: `EXTERNAL ring(bell) / EXTERNAL luck() / ~ ring(1) / * {luck() > 1} [Bet] -> END / * [Fold] -> END
    == function luck() / ~ return RANDOM(1, 2)`,
}

function play(differential) {
  let choices = 0
  for (let seed = 1; seed <= 12; seed++) choices += differential.checkPlaythrough(seed, 20)
  return { choices, witnesses: differential.checkWitnesses() }
}

describe.for(Object.entries(STORIES))(
  'inkjs stays in the searched graph, and replays each witness, with %s',
  ([, text]) => {
    const source = text.replaceAll(' / ', '\n')
    test.for([
      ['from source', () => compile(source)],
      ['compiled', () => loadInkJson(runtimeOf(source).ToJson(), 'main.json')],
    ])('%s', ([, open]) => {
      const differential = new Differential(open(), runtimeOf(source), { maxStates: 2_000 })
      expect(differential.result.odds.certainty).toBe('exact')
      const { choices, witnesses } = play(differential)
      expect(Math.min(choices, witnesses)).toBeGreaterThan(0)
    })
  },
)

test.for(Array.from({ length: RANDOM_STORIES }, (_, index) => 10 + index))(
  'and with random story %i',
  (seed) => {
    const source = randomInk(seed)
    play(new Differential(compile(source), runtimeOf(source), { maxStates: 1_000, samples: 1, maxSteps: 20 }))
  },
)

test("a graph that is not the story's is caught", () => {
  const source = (limit) => `- (top)\n+ [More] -> top\n+ {top > ${limit}} [Leave] -> END`
  expect(() => play(new Differential(compile(source(1)), runtimeOf(source(2))))).toThrow('deep-equal')
})
