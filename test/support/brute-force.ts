/** A small script that uses three kinds of draw, some of them only on some paths. */
export function randomDiceScript(seed: number): string {
  let state = 7919 * seed + 1
  const upTo = (most) => 1 + ((state = (state * 48271) % 2147483647) % most)
  const oneOf = (...items) => items[upTo(items.length) - 1]
  const keep = () => oneOf('', `kh${upTo(2)}`, `kl${upTo(3)}`)
  const deck = () => `shuffle([1, ${upTo(3)}, ${upTo(3)}, 5])`
  const draws = [
    () => `rand(${upTo(4)} + abs(x) % 2, "loot")`,
    () => `roll(${upTo(3) - 1}, ${upTo(4)})`,
    () => `roll("${upTo(3)}d${upTo(3)}${keep()}${oneOf('', '+2', '-d2', '-2d2kl1')}")`,
    () => `roll("3d3${oneOf('kh', 'kl')}${upTo(2)}")`,
    () => `chance(${oneOf(0, 0.15, 0.5, 1.2)}) * 3`,
    () => `chance(${oneOf('1, 3', '2.5, 10', '4, 3')}) * 2`,
    () => `weighted([${upTo(3)}, 0, 0.5, abs(x) % 2])`,
    () => `pick([${upTo(2)}, 2, 7])`,
    () => `pick(${deck()})`,
    () => `${deck()}.indexOf(5)`,
    () => `((cards) => 3 * cards.shift() - cards.pop() + cards.length)(${deck()})`,
    () =>
      `((cards) => (cards.push(9), cards[1] = 4, sum(cards.splice(0, 2)) * cards[1] + cards[2]))(${deck()})`,
    () => `shuffle(${deck()}.slice(2))[0]`,
  ]
  const lightDraws = [...draws.slice(0, 2), ...draws.slice(4, 8), () => `shuffle([1, 2, ${upTo(3)}]).pop()`]
  return [
    'let x = 0',
    `const first = ${draws[seed % draws.length]()}`,
    'x += first',
    `try { if (x % 2 === ${upTo(2) - 1}) x -= ${oneOf(...lightDraws)()} } catch { x = 1000 }`,
    `const last = ${oneOf(...lightDraws)()}`,
    'x += last',
    `return { x, high: x > 3, kind: first > last ? "down" : "up", late: last > 1 ? x / 2 : null, both: [first, last] }`,
  ].join('\n')
}

/** Every play of a script with its chance, found one die and one swap at a time. Explosions stop at `deepest`. */
export function bruteForce(script: string, deepest = 0) {
  const plays = []
  const play = Reflect.construct(Function, [...Object.keys(builtinsOf()), script])
  for (const choices = []; ;) {
    let [at, odds] = [0, 1]
    const among = (weights) => {
      const choice = (choices[at++] ??= { taken: 0, count: weights.length })
      odds *= weights[choice.taken] / weights.reduce((a, b) => a + b)
      return choice.taken
    }
    const outputs = play(...Object.values(builtinsOf(among, deepest)))
    if (odds > 0) plays.push({ ...outputs, odds })
    while (choices.length > 0 && ++choices.at(-1).taken === choices.at(-1).count) choices.pop()
    if (choices.length === 0) return plays
  }
}

function builtinsOf(among?, deepest?) {
  const sum = (list) => list.reduce((a, b) => a + b, 0)
  const rand = (bound) => among(Array(bound).fill(1))
  const die = (sides, bursts) => {
    const face = 1 + rand(sides)
    return face === sides && bursts > 0 ? face + die(sides, bursts - 1) : face
  }
  const term = ([, sign, count, sides, explodes, end, kept, bonus]) => {
    const faces = Array.from({ length: bonus ? 0 : count || 1 }, () => die(+sides, explodes ? deepest : 0))
    faces.sort((a, b) => (end === 'l' ? a - b : b - a))
    return (sign === '-' ? -1 : 1) * (bonus ? +bonus : sum(faces.slice(0, end ? +kept : undefined)))
  }
  const terms = /([+-]?)(?:(\d*)d(\d+)(!?)(?:k([hl])(\d+))?|(\d+))/g
  return {
    sum,
    rand,
    abs: Math.abs,
    roll: (dice, sides) => sum([...(sides ? `${dice}d${sides}` : dice).matchAll(terms)].map(term)),
    chance: (share, whole = 1) => among([Math.max(0, whole - share), share]) === 1,
    weighted: among,
    pick: (list) => list[rand(list.length)],
    shuffle: (list) => [...list].map(() => list.splice(rand(list.length), 1)[0]),
  }
}
