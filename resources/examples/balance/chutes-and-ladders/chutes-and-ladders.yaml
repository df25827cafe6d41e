name: Chutes and Ladders
description: One player on the classic board, to see how long a game lasts and what moving one chute changes.

params:
  patience: { value: 40, min: 1, max: 200 }
  sides: { value: 6, min: 2, max: 20 }
  # A choice. On the second board, the chute at 47 starts at 48.
  board: { value: classic, options: [classic, moved] }

# A table can be written here, in place of a CSV file.
tables:
  jumps:
    - { from: 1, to: 38 }
    - { from: 4, to: 14 }
    - { from: 9, to: 31 }
    - { from: 21, to: 42 }
    - { from: 28, to: 84 }
    - { from: 36, to: 44 }
    - { from: 51, to: 67 }
    - { from: 71, to: 91 }
    - { from: 80, to: 100 }
    - { from: 16, to: 6 }
    - { from: 47, to: 26 }
    - { from: 49, to: 11 }
    - { from: 56, to: 53 }
    - { from: 62, to: 19 }
    - { from: 64, to: 60 }
    - { from: 87, to: 24 }
    - { from: 93, to: 73 }
    - { from: 95, to: 75 }
    - { from: 98, to: 78 }

# Rules in place of a script: they know only integers, and are fast enough to tell the two boards apart in moments.
rules: |
  // For each square, where a player who lands on it ends up. map also passes each item's index.
  const leadsTo = repeat(0, 101).map((_, square) => square)
  for (const jump of jumps) {
    const from = board === "moved" && jump.from === 47 ? 48 : jump.from
    leadsTo[from] = jump.to
  }

  let square = 0
  let turns = 0
  let chutes = 0
  while (square < 100) {
    turns++
    const landed = square + roll(1, sides)
    if (landed <= 100) square = leadsTo[landed] // a roll past 100 is wasted
    if (landed <= 100 && square !== landed) {
      if (square < landed) chutes++
      log("turn", turns, square < landed ? "slides from" : "climbs from", landed, "to", square)
    }
    track("square", square)
  }
  return { finishedInTime: turns <= patience, turns, chutes }

readings:
  finishedInTime: rate(finishedInTime)
  turns: meanMilli(turns)

# A game takes 39.2 turns on average, and 39.6 on the second board.
scan:
  param: patience
  from: 4
  to: 120
  step: 4
  seeds: 5000
