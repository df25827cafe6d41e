name: The Salt Road
description: A deck-builder run of five fights with a player who learns it, to see how much skill matters and which cards carry a run.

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

# There is no bot to write. This player learns the game, and is also a parameter: random, casual or trained.
# Its goal tells a narrow loss from a rout, which teaches it more than `won` alone would.
players:
  trader: { goal: hp - foesHp }

script: |
  const deck = cards.flatMap((card) => repeat(card, card.startingCopies))
  const rewards = cards.filter((card) => card.startingCopies === 0)
  let hp = maxHp
  let foesHp = sum(road.map((id) => foes[id].hp)) // of all that are still on the road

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

    for (let turn = 1; ; turn++) {
      const attack = foe.attacks[(turn - 1) % foe.attacks.length] + roll("1d5", "foes") - 3
      let threat = Math.max(0, Math.round(attack * foeDamage))
      let energy = 3
      const hand = Array.from({ length: 5 }, drawCard)

      for (;;) {
        const playable = hand.filter((card) => card.cost <= energy)
        if (playable.length === 0) break
        // The second argument is all that the player sees. It knows nothing of the draw pile.
        const card = trader.choose(playable, { hp, foeHp, threat, energy, turn })
        hand.splice(hand.indexOf(card), 1)
        if (!card.singleUse) discards.push(card)
        energy -= card.cost
        foeHp -= Math.round(damageOf(card) * (chance(card.critChance, "crits") ? critMultiplier : 1))
        threat = Math.max(0, threat - card.block)
        burn += card.burn
        might += card.rally
      }

      discards.push(...hand)
      foeHp -= burn
      if (foeHp > 0) hp = Math.max(0, hp - threat)
      log(`${foe.id}, turn ${turn}: foe ${Math.max(foeHp, 0)}, you ${hp}`)
      track("hp", hp)
      if (foeHp > 0 && hp > 0) continue
      foesHp -= foe.hp - Math.max(foeHp, 0)
      return turn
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
  return { won: hp > 0, hp, foesHp, turns, lostTo, keepsake: keepsake.name, deck: deck.map((card) => card.name) }

# `by` gives one figure for each name, and `where` counts only the plays that pass a test.
readings:
  win: rate(won)
  winByKeepsake: rate(won) by keepsake
  hpAfterWin: mean(hp where won)
  fightLength: mean(turns)

# The player adapts to whatever else you scan, such as foeDamage. That takes some seconds for each value.
scan:
  param: trader
  seeds: 1000

checks:
  - win is at most 10% at trader random
  - win is 60 to 90% at trader trained
  - fightLength is 3 to 6 at trader casual
