name: Town economy
description: A town builds and pays upkeep for 90 days, to find the upkeep at which it goes bankrupt.

params:
  upkeep: { value: 10, min: 0, max: 40 }
  startingGold: { value: 300, min: 0, max: 2000, step: 50 }
  priceRisePercent: { value: 15, min: 0, max: 100 }
  raidPermille: { value: 40, min: 0, max: 300, step: 5 }
  reserve: { value: 60, min: 0, max: 500, step: 10 }
  days: { value: 90, min: 1, max: 365 }

tables:
  buildings:
    - { id: farm, price: 80, income: 18, buildDays: 2 }
    - { id: mill, price: 220, income: 34, buildDays: 4 }
    - { id: mine, price: 600, income: 75, buildDays: 7 }

# Rules in place of a script: every number is an integer, and / rounds down, as in a game that counts whole coins.
rules: |
  // A copy of each row, with room for what changes during the play.
  const plots = buildings.map((row) => ({ ...row, owned: 0 }))
  plots[0].owned = 1
  const sites = [] // its type is inferred from what is pushed
  let gold = startingGold
  let market = 100 // prices in percent, which wander from day to day

  function daysToPayBack(plot) {
    return plot.price / max(1, plot.income - upkeep)
  }

  function build(day) {
    const best = [...plots].sort((a, b) => daysToPayBack(a) - daysToPayBack(b))[0]
    if (gold - best.price < reserve) return
    gold -= best.price
    // Multiply before you divide, because division rounds down.
    best.price += (best.price * priceRisePercent) / 100
    sites.push({ plot: best, readyOn: day + best.buildDays })
    log("day", day, "starts a", best.id)
  }

  let day = 0
  while (day < days && gold >= 0) {
    day++
    for (const site of sites) if (site.readyOn === day) site.plot.owned++
    market = clamp(market + rand(13, "market") - 6, 50, 150)

    const owned = sum(plots.map((plot) => plot.owned))
    const income = (sum(plots.map((plot) => plot.owned * plot.income)) * market) / 100
    gold += income - owned * upkeep
    if (chance(raidPermille, 1000, "raids")) {
      const loot = roll(4, 20, "loot") + gold / 5
      gold -= loot
      log("day", day, "raiders take", loot)
    }
    build(day)

    // Each series is drawn day by day when you replay a seed.
    track("gold", gold)
    track("income", income)
    track("buildings", owned)
  }
  return { solvent: gold >= 0, gold: max(gold, 0), buildings: sum(plots.map((plot) => plot.owned)), daysSurvived: day }

readings:
  solvent: rate(solvent)
  gold: mean(gold)
  buildings: meanMilli(buildings)

scan:
  param: upkeep
  from: 0
  to: 30
  seeds: 1000
