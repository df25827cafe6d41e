name: Four dice, drop the lowest
description: The classic ability score, and what each extra die does to the chance of a strong one.

params:
  dice: { value: 4, min: 1, max: 12 }
  kept: { value: 3, min: 1, max: 6 }
  sides: { value: 6, min: 2, max: 20 }
  strongFrom: { value: 15, min: 3, max: 18 }

script: |
  // With fixed numbers, all of this is roll("4d6kh3"). Spelt out, a replay can show each die.
  const rolled = Array.from({ length: dice }, () => roll(1, sides))
  const best = rolled.toSorted((a, b) => b - a).slice(0, kept)
  log("rolls", rolled, "and keeps", best)

  const total = sum(best)
  return { strong: total >= strongFrom, total } // `total` is short for `total: total`

readings:
  strong: rate(strong)
  total: meanMilli(total)

scan:
  param: dice
  from: 3
  to: 12
  seeds: 20000
