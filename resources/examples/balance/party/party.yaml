name: Party against monsters
description: Four heroes meet a random horde, to find how many monsters each way of choosing targets can beat.

params:
  horde: { value: 8, min: 1, max: 30 }
  # A choice of strategy. Scan it to rank the three, or run the scan below once with each and compare the runs.
  strategy: { value: weakest, options: [weakest, deadliest, random] }
  critPercent: { value: 10, min: 0, max: 100, step: 5 }

tables:
  heroes:
    - { id: knight, hp: 46, dice: 1, sides: 10, armour: 2, speed: 1, heals: false }
    - { id: ranger, hp: 30, dice: 2, sides: 6, armour: 1, speed: 5, heals: false }
    - { id: wizard, hp: 22, dice: 3, sides: 6, armour: 0, speed: 2, heals: false }
    - { id: cleric, hp: 34, dice: 1, sides: 8, armour: 1, speed: 0, heals: true }
  monsters:
    - { id: goblin, hp: 8, dice: 1, sides: 6, armour: 0, speed: 4, weight: 5 }
    - { id: wolf, hp: 13, dice: 2, sides: 4, armour: 0, speed: 6, weight: 3 }
    - { id: ogre, hp: 32, dice: 2, sides: 8, armour: 1, speed: 0, weight: 1 }

script: |
  // Tables are read-only, so each fighter is a new record. { ...row } copies a row's fields.
  const party = heroes.map((row) => ({ ...row, isHero: true, maxHp: row.hp }))
  const weights = monsters.map((row) => row.weight)
  const foes = Array.from({ length: horde }, () => ({ ...monsters[weighted(weights, "horde")] }))
  log("the horde:", foes.map((foe) => foe.id))

  const standing = (side) => side.filter((fighter) => fighter.hp > 0)
  const isOver = () => standing(party).length === 0 || standing(foes).length === 0

  // One way to choose a target for each option of the strategy.
  const chooseFrom = {
    weakest: (targets) => targets.sort((a, b) => a.hp - b.hp)[0],
    deadliest: (targets) => targets.sort((a, b) => b.dice * b.sides - a.dice * a.sides)[0],
    random: (targets) => pick(targets, "targets"),
  }[strategy]

  function attack(attacker, target) {
    const critical = chance(critPercent, 100, "crits")
    const damage = Math.max(1, roll(attacker.dice, attacker.sides) * (critical ? 2 : 1) - target.armour)
    target.hp = Math.max(0, target.hp - damage)
    log(`${attacker.id} ${critical ? "crits" : "hits"} ${target.id} for ${damage}, leaving ${target.hp}`)
  }

  function act(fighter) {
    if (!fighter.isHero) return attack(fighter, pick(standing(party), "targets"))
    const hurt = fighter.heals && standing(party).find((hero) => hero.hp < Math.floor(hero.maxHp / 3))
    if (!hurt) return attack(fighter, chooseFrom(standing(foes)))
    hurt.hp += roll("2d4")
    log(`${fighter.id} heals ${hurt.id} to ${hurt.hp}`)
  }

  // The fastest act first. Ties keep their order, so heroes go before monsters.
  const order = [...party, ...foes].sort((a, b) => b.speed - a.speed)
  let rounds = 0
  while (!isOver()) {
    rounds++
    for (const fighter of order) if (fighter.hp > 0 && !isOver()) act(fighter)
    track("party hp", sum(party.map((hero) => hero.hp)))
    track("monsters left", standing(foes).length)
  }

  const survivors = standing(party).length
  const ending = survivors === party.length ? "flawless" : survivors > 0 ? "costly" : "wiped out"
  return { won: survivors > 0, survivors, monstersLeft: standing(foes).length, rounds, ending }

readings:
  win: rate(won)
  survivors: meanMilli(survivors)
  monstersLeft: meanMilli(monstersLeft)

scan:
  param: horde
  from: 1
  to: 20
  seeds: 2000
