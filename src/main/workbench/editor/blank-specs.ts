/** The least that runs, with each part of the format in it once. */
export const BLANK_SPECS = {
  balance: `name: Untitled

# The numbers that you can turn. Each becomes a slider.
params:
  bonus: { value: 2, min: 0, max: 10 }
  difficulty: { value: 10, min: 1, max: 30 }

# One play, in ordinary JavaScript. It returns what you want to measure.
script: |
  const total = roll("1d20") + bonus
  return { won: total >= difficulty, total }

# The curves to draw. The first is the headline.
readings:
  win: rate(won)

# The parameter to sweep, and how often to play each of its values.
scan:
  param: difficulty
  from: 1
  to: 25
  seeds: 2000
`,
  story: `name: Untitled

state:
  items: [key]

endings:
  - name: Inside
  - name: Home Again

# The story starts at the first node.
dialogue:
  - id: path
    text: Something glints beside the path.
    choices:
      - { text: Pick it up., goto: door, effects: { grant: { key: 1 } } }
      - { text: Walk on., goto: door }
  - id: door
    text: The door is locked.
    choices:
      - { text: Unlock it., goto: inside, when: [item, key, 1] }
      - { text: Turn back., goto: home }
  - id: inside
    text: It is warm in here.
    ending: Inside
  - id: home
    text: You never learn what was behind it.
    ending: Home Again
`,
}
