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
  'recursion and references': `VAR sum = 0 / - (top) / + [Add] / ~ count(3, sum) / {sum < 9: -> top} / {fib(sum % 7)} -> END / * [Stop] -> END
    == function count(n, ref total) / {n == 0: / ~ return / } / ~ temp own = n / ~ twice(own, n) / ~ total += own % 3 / ~ count(n - 1, total)
    == function twice(ref x, depth) / ~ temp inner = x / {depth > 0: / ~ twice(inner, depth - 1) / } / ~ x += inner
    == function fib(n) / {n < 2: / ~ return n / } / ~ return fib(n - 1) + fib(n - 2)`,
  'values that a call changes while they wait': `VAR x = 1 / VAR s = "" / - (top) / + [{x + grow()} {say()}] / ~ x = (x + grow() * x) % 5 / ~ s = "{x}{say()}" + x
    {s == "2a b2": -> END} {top < 4: -> top} -> END / == function grow / ~ x = x % 3 + 1 / ~ return x / == function say / a {&b|c}`,
  'functions and tunnels in variables': `VAR f = -> half / VAR t = -> pay / VAR n = 8 / - (top) / + [Call] / ~ n = 1 + f(n) * 2 % 9 / ~ f = -> same / -> t(n, 1) ->
    {n < 3: -> END} -> top / * [Stop] -> END / == function half(x) / ~ return x/2 / == function same(x) / ~ return x
    == pay(a, b) / ~ n = a - b / ->->`,
  'floats and strings': `VAR x = 1.5 / VAR y = 0 / VAR s = "" / - (top) / + [Halve] / ~ x = FLOAT(INT(x * 4))/2 / ~ y = 7/FLOOR(x) + 7/(x + x) + POW(2, -1)
    ~ s = "n" + x + true / {top < 3: -> top} -> END / + [Fail] {s - 1} -> END / + [Divide] {y % (y - y)} -> END`,
  'lists of several origins': `LIST a = a1, (a2), a3 / LIST b = (b1), b2 = 5 / VAR x = () / VAR y = () / - (top) / + [Mix] / ~ x = b + a + 1 / + [Empty] / ~ x = ()
    + [Range] / ~ x = LIST_RANGE(LIST_ALL(a) + LIST_ALL(b), a2, 5) ^ LIST_INVERT(x) / + [Ends] / ~ x = LIST_MIN(x) + LIST_MAX(a + b) + a(3) / -
    ~ y = LIST_ALL(x) / {x >= a: up} {x < b: down} {LIST_VALUE(x)} {top < 4: -> top} -> END`,
  'a temporary that is read undeclared': `-> a / == a / ~ temp n = 2 / + [Over] -> b.late / + [Under] -> b.late -> / - -> END
    == b / ~ temp n = 1 / - (late) / + {n == 2} [Two] -> END / + {n == 0} [None] ->->`,
  SEED_RANDOM: `LIST l = (p), (q), (r) / VAR n = 0 / ~ SEED_RANDOM(RANDOM(1, 3)) / - (top) {~a|b b|c c c} / + [Roll] / ~ n = RANDOM(1, 50) + LIST_VALUE(LIST_RANDOM(r + l))
    {top < 7: -> top} -> END`,
  'a restart': `- (top) / * [Win] -> END / + [Again] / # RESTART / -> top`,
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
