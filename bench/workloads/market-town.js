// Writes a story with loops: three districts, each a square with quickPool that a player may run again and again.
// Usage: node bench/workloads/market-town.js > market-town.json

const VARS = ['baker', 'smith', 'priest']
const DISTRICTS = ['docks', 'market', 'hill']
const ERRANDS = 4
const ENDINGS = ['mayor', 'merchant', 'pilgrim', 'drifter']

function errand(district, index) {
  const square = DISTRICTS[district]
  const [liked, slighted] = [VARS[(district + index) % 3], VARS[(district + index + 1) % 3]]
  return {
    id: `${square}_${index}`,
    scene: square,
    choices: [
      { text: 'Help', goto: square, effects: { add: { [liked]: 10, [slighted]: -10 } } },
      {
        text: 'Ask a favour',
        goto: square,
        when: ['aff', liked, '>=', 60],
        effects: { set: { [`${square}_${index % 3}`]: 1 }, add: { [liked]: -20 } },
      },
      { text: 'Move on', goto: DISTRICTS[district + 1] ?? 'gate', effects: { add: { [slighted]: 10 } } },
    ],
  }
}

function district(square, number) {
  const quickPool = Array.from({ length: ERRANDS }, (_, index) => errand(number, index))
  return [
    { id: square, scene: square, choices: quickPool.map(({ id }) => ({ text: id, goto: id })) },
    ...quickPool,
  ]
}

const gate = {
  id: 'gate',
  choices: [
    { text: 'Stand for mayor', goto: 'mayor', when: ['and', ['flag', 'docks_0', 1], ['flag', 'hill_1', 1]] },
    {
      text: 'Open a shop',
      goto: 'merchant',
      when: ['and', ['flag', 'market_2', 1], ['aff', 'baker', '>=', 50]],
    },
    { text: 'Take the road', goto: 'pilgrim', when: ['aff', 'priest', '>=', 70] },
    { text: 'Slip away', goto: 'drifter' },
  ],
}

const story = {
  meta: { title: 'Market Town', start: DISTRICTS[0] },
  characters: VARS.map((id) => ({ id, affinity: { init: 50 } })),
  state: {
    vars: VARS,
    flags: DISTRICTS.flatMap((square) => [0, 1, 2].map((n) => `${square}_${n}`)),
    items: [],
  },
  endings: ENDINGS.map((name) => ({ name })),
  dialogue: [...DISTRICTS.flatMap(district), gate, ...ENDINGS.map((name) => ({ id: name, ending: name }))],
}

console.log(JSON.stringify(story, null, 1))
