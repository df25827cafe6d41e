name: The Salt Road
description: A deck-builder run of five fights, with its cards in a spreadsheet, to see which rewards carry a run.

params:
  # Decimals and percentages are written as you would say them, and their sliders step the same way.
  foeDamage: { value: 1.0, min: 0.6, max: 1.6, step: 0.05 }
  critMultiplier: { value: 1.75, min: 1, max: 3, step: 0.25 }
  campHeal: { value: 15%, min: 0%, max: 50%, step: 5% }
  maxHp: { value: 60, min: 30, max: 100, step: 5 }
  road: [jackals, toll gang, jackals, dust wraith, salt baron]

tables:
  # The sheet as a designer keeps it. A blank is 0 or no, "Crit Chance" is card.critChance, and the notes are left alone.
  cards: cards.csv
  foes:
    - { id: jackals, hp: 42, attacks: [8, 8, 13], armour: 0 }
    - { id: toll gang, hp: 60, attacks: [14, 6], armour: 1 }
    - { id: dust wraith, hp: 72, attacks: [0, 12, 22], armour: 0 }
    - { id: salt baron, hp: 115, attacks: [11, 11, 0, 26], armour: 1 }

script: |
  const deck = cards.flatMap((card) => repeat(card, card.startingCopies))
  const rewards = cards.filter((card) => card.startingCopies === 0)
  let hp = maxHp

  // Plays one fight to its end, and gives the number of turns that it took.
  function fight(foe) {
    let foeHp = foe.hp
    let might = 0
    let burn = 0
    let drawPile = []
    let discards = [...deck]

    function drawCard() {
      if (drawPile.length === 0) [drawPile, discards] = [shuffle(discards, "deck"), []]
      return drawPile.pop()
    }

    const damageOf = (card) => Math.max(0, card.damage + might * card.mightScaling - foe.armour)

    // The player is part of the model. This one plays first whatever does most for its cost.
    function worth(card, threat) {
      const attack = damageOf(card) * (1 + card.critChance * (critMultiplier - 1))
      const lasting = 3 * card.burn + 4 * card.rally
      return (attack + lasting + 1.5 * Math.min(card.block, threat)) / card.cost
    }

    for (let turn = 1; ; turn++) {
      const attack = foe.attacks[(turn - 1) % foe.attacks.length] + roll("1d5", "foes") - 3
      let threat = Math.max(0, Math.round(attack * foeDamage))
      let energy = 3
      const hand = Array.from({ length: 5 }, drawCard)

      for (const card of hand.toSorted((a, b) => worth(b, threat) - worth(a, threat))) {
        const isPlayed = card.cost <= energy
        if (!isPlayed || !card.singleUse) discards.push(card)
        if (!isPlayed) continue
        energy -= card.cost
        foeHp -= Math.round(damageOf(card) * (chance(card.critChance, "crits") ? critMultiplier : 1))
        threat = Math.max(0, threat - card.block)
        burn += card.burn
        might += card.rally
      }

      foeHp -= burn
      if (foeHp > 0) hp = Math.max(0, hp - threat)
      log(`${foe.id}, turn ${turn}: foe ${Math.max(foeHp, 0)}, you ${hp}`)
      track("hp", hp)
      if (foeHp <= 0 || hp === 0) return turn
    }
  }

  // The first reward is drawn before the first fight, so that no card looks good only because winners collect more.
  const keepsake = pick(rewards, "rewards")
  deck.push(keepsake)

  const turns = []
  let lostTo = null // null means that an output does not apply to this play
  for (const [stop, id] of road.entries()) {
    if (stop > 0) {
      hp = Math.min(maxHp, hp + Math.round(maxHp * campHeal))
      deck.push(pick(rewards, "rewards"))
      log(`camps, and takes ${deck.at(-1).name}`)
    }
    turns.push(fight(foes[id])) // a table answers to its rows' ids
    if (hp === 0) {
      lostTo = id
      break
    }
  }

  // An output may be a list, of numbers or of names.
  return { won: hp > 0, hp, turns, lostTo, keepsake: keepsake.name, deck: deck.map((card) => card.name) }

# `by` gives one figure for each name, and `where` counts only the plays that pass a test.
readings:
  win: rate(won)
  winByKeepsake: rate(won) by keepsake
  hpAfterWin: mean(hp where won)
  fightLength: mean(turns)

scan:
  param: foeDamage
  seeds: 1000
  # Exponents count whole doublings, so on a scan this short they move by 1000 at a time.
  driftWarnPermille: 1000

checks:
  - win is 50 to 70% at foeDamage 1.0
  - fightLength is 3 to 6 at foeDamage 1.0
