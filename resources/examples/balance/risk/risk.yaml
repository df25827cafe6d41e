name: Risk battle
description: Two armies roll until one is gone, to find how many attackers it takes to be the favourite.

params:
  attackers: { value: 10, min: 1, max: 100 }
  defenders: { value: 10, min: 1, max: 100 }

script: |
  // A list of dice, highest first. Each side rolls from a random stream of its own.
  function throwDice(count, side) {
    const dice = Array.from({ length: count }, () => roll(1, 6, side))
    return dice.sort((a, b) => b - a)
  }

  // Params are read-only, so the armies are copied into variables.
  let attacking = attackers
  let defending = defenders
  let rounds = 0
  while (attacking > 0 && defending > 0) {
    rounds++
    const attack = throwDice(Math.min(3, attacking), "attack")
    const defence = throwDice(Math.min(2, defending), "defence")
    // Highest meets highest, then second meets second. A tie goes to the defender.
    for (let i = 0; i < Math.min(attack.length, defence.length); i++) {
      if (attack[i] > defence[i]) defending--
      else attacking--
    }
    log(attack, "against", defence, "leaves", attacking, "against", defending)
    track("attackers", attacking)
    track("defenders", defending)
  }
  return { won: defending === 0, attackersLeft: attacking, defendersLeft: defending, rounds }

readings:
  win: rate(won)
  attackersLeft: meanMilli(attackersLeft)
  defendersLeft: meanMilli(defendersLeft)

# Ten against ten is known exactly: the attacker wins 56.76% of battles.
scan:
  param: attackers
  from: 1
  to: 30
  seeds: 5000
