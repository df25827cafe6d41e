name: Gacha with pity
description: Pulls until the rare prize drops, to find the budget at which most players get it.

params:
  budget: { value: 70, min: 1, max: 90 }
  basePermille: { value: 6, min: 0, max: 100 }
  softPity: { value: 73, min: 1, max: 90 }
  rampPermille: { value: 60, min: 0, max: 200, step: 5 }
  hardPity: { value: 90, min: 1, max: 200 }

script: |
  function permilleAt(pull) {
    if (pull >= hardPity) return 1000
    return basePermille + rampPermille * Math.max(0, pull - softPity)
  }

  // chance(6, 1000) is true 6 times out of 1000. A probability works too, as in chance(0.006).
  let pulls = 1
  while (!chance(permilleAt(pulls), 1000)) {
    track("odds in 1000", permilleAt(pulls))
    pulls++
  }
  log(`the prize drops on pull ${pulls}`)

  // An output may be a name. Each name is counted.
  const luck = pulls <= softPity ? "before pity" : pulls < hardPity ? "soft pity" : "hard pity"
  return { gotIt: pulls <= budget, pulls, spent: Math.min(pulls, budget), luck }

readings:
  gotIt: rate(gotIt)
  spent: meanMilli(spent)

# With these numbers the mean is 62.3 pulls, but the median is 76.
scan:
  param: budget
  from: 1
  to: 90
  seeds: 1000
