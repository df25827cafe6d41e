name: Idle bakery
description: Sixty days of an idle game, to see how the growth of prices decides how rich a player gets.

params:
  # Each purchase makes the next of its kind this many times dearer.
  priceGrowth: { value: 1.15, min: 1.12, max: 1.3, step: 0.01 }
  # Every so many of a kind, all of that kind bake twice as fast.
  doublesEvery: { value: 10, min: 10, max: 50, step: 5 }
  visitsPerDay: { value: 3, min: 1, max: 8 }
  offlineHours: { value: 4, min: 1, max: 24 }
  missedDays: { value: 15%, min: 0%, max: 60%, step: 5% }
  rushChance: { value: 5%, min: 0%, max: 25%, step: 1% }

tables:
  bakers:
    - { id: rolling pin, price: 10, goldPerHour: 4 }
    - { id: clay oven, price: 300, goldPerHour: 80 }
    - { id: corner shop, price: 12000, goldPerHour: 2000 }
    - { id: windmill, price: 5e5, goldPerHour: 5e4 }
    - { id: bread barge, price: 2.5e7, goldPerHour: 1.5e6 }
    - { id: moon kitchen, price: 1.5e9, goldPerHour: 5e7 }

script: |
  // A copy of each row, with room for what changes during the play.
  const shop = bakers.map((row) => ({ ...row, owned: 0 }))
  const hoursToPayBack = (baker) => baker.price / baker.goldPerHour

  let gold = bakers[0].price
  let earned = gold
  let goldPerHour = 0

  // The player buys whatever pays for itself soonest, until the gold runs out.
  function goShopping() {
    while (true) {
      const affordable = shop.filter((baker) => baker.price <= gold)
      if (affordable.length === 0) break
      const best = affordable.reduce((a, b) => (hoursToPayBack(b) < hoursToPayBack(a) ? b : a))
      if (best.owned === 0) log(`buys the first ${best.id}`)
      gold -= best.price
      best.price *= priceGrowth
      best.owned++
      if (best.owned % doublesEvery === 0) best.goldPerHour *= 2
    }
    goldPerHour = sum(shop.map((baker) => baker.owned * baker.goldPerHour))
  }

  goShopping()
  let billionDay = null // stays null in a play that never gets there
  for (let day = 1; day <= 60; day++) {
    log(`day ${day}`)
    const visits = chance(missedDays, "habits") ? 0 : visitsPerDay
    for (let visit = 0; visit < visits; visit++) {
      // The ovens go cold after offlineHours, and a rush of customers triples the takings.
      const hoursAway = clamp(normal(24 / visitsPerDay, 3, "habits"), 0.5, offlineHours)
      const takings = goldPerHour * hoursAway * (chance(rushChance, "rushes") ? 3 : 1)
      gold += takings
      earned += takings
      goShopping()
    }
    if (earned >= 1e9) billionDay ??= day
    // Tracked first, the day becomes the axis along which the others are drawn.
    track("day", day)
    // These span many powers of ten, so their charts get a logarithmic axis.
    track("gold earned", earned)
    track("gold per hour", goldPerHour)
  }
  return { trillionaire: earned >= 1e12, earned, billionDay }

readings:
  trillionaire: rate(trillionaire)
  # A few lucky players would drag a mean upwards. The median is the typical one.
  earned: median(earned)
  billionDay: median(billionDay)

scan:
  param: priceGrowth
  seeds: 200
