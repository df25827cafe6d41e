name: Deck-builder fight
description: A starter deck against one boss, to find how hard the boss can hit before wins collapse.

# The numbers that you can turn. Each becomes a slider, and any of them can be scanned.
params:
  enemyAttack: { value: 16, min: 1, max: 40 }
  enemyHp: { value: 165, min: 20, max: 300, step: 5 }
  playerHp: { value: 70, min: 10, max: 150, step: 5 }
  energy: { value: 3, min: 1, max: 6 }
  handSize: { value: 5, min: 1, max: 10 }

# A table is a list of rows. Its cells can be scanned too: try cards.strike.damage.
tables:
  cards: cards.csv

# The script is ONE play, in ordinary JavaScript. Parameters and tables are there under their names.
script: |
  // "deck" names a random stream. The boss has another, so changing him leaves the shuffles as they were.
  let drawPile = []
  for (const card of cards) drawPile.push(...repeat(card, card.copies))
  shuffle(drawPile, "deck")
  let discards = []
  const hand = []

  function draw(count) {
    for (let i = 0; i < count; i++) {
      if (drawPile.length === 0) {
        drawPile = shuffle(discards, "deck")
        discards = []
      }
      if (drawPile.length > 0) hand.push(drawPile.pop())
    }
  }

  // The player is part of the model: if a weaker card ever wins more, the player is misjudging it.
  // This one plays free cards first, and then the card that does most for its cost.
  function worth(card, threat) {
    if (card.cost === 0) return Infinity
    return (card.damage + 4 * card.poison + 3 * Math.min(card.block, threat) + card.draw) / card.cost
  }

  // The best card in the hand that can be paid for, or null.
  function bestCard(mana, threat) {
    let best = null
    for (const card of hand) {
      if (card.cost <= mana && (!best || worth(card, threat) > worth(best, threat))) best = card
    }
    return best
  }

  let hp = playerHp
  let boss = enemyHp
  let poison = 0
  let turns = 0
  while (hp > 0 && boss > 0 && turns < 50) {
    turns++
    let threat = Math.max(0, enemyAttack + rand(5, "boss") - 2) // rand(5) is 0, 1, 2, 3 or 4
    let mana = energy
    draw(handSize)
    // What log and track are given shows when you replay a seed.
    log("Turn", turns, "- the boss winds up for", threat, "- hand:", hand.map((card) => card.id))

    const played = []
    while (boss > 0) {
      const card = bestCard(mana, threat)
      if (!card) break
      hand.splice(hand.indexOf(card), 1)
      played.push(card)
      mana -= card.cost
      boss -= card.damage
      poison += card.poison
      threat = Math.max(0, threat - card.block)
      draw(card.draw)
      log("plays", card.id)
    }
    discards.push(...played, ...hand.splice(0))

    boss -= poison
    if (boss > 0) hp -= threat
    track("player", Math.max(hp, 0))
    track("boss", Math.max(boss, 0))
  }

  // The outputs: what is counted over all plays.
  return { won: boss <= 0, hpLeft: Math.max(hp, 0), bossHpLeft: Math.max(boss, 0), turns }

# The curves to draw. The first is the headline.
readings:
  win: rate(won)
  hpLeft: mean(hpLeft)
  bossHpLeft: mean(bossHpLeft)

scan:
  param: enemyAttack
  from: 1
  to: 30
  seeds: 2000
  # The collapse is over in four steps, so the exponents are measured within those.
  # They count whole doublings, so on windows this short they move by 1000 at a time.
  window: [1, 4]
  windows: [[1, 2], [1, 4], [2, 4]]
  driftWarnPermille: 1000

# Design goals. A version that misses one is reported.
checks:
  - win is 60 to 75% at enemyAttack 16
  - win is 95 to 100% at enemyAttack 10
