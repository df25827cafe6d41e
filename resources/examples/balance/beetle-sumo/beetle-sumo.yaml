name: Beetle sumo
description: Five beetles shove each other off a branch, to see who beats whom and which one nobody should pick.

params:
  # Two choices with the same options: the ids of the table below.
  p1: { value: stag, options: beetles }
  p2: { value: rhino, options: beetles }
  # How many steps each beetle has behind it.
  branch: { value: 16, min: 8, max: 30 }
  # The second beetle starts this much further from its end, to make up for the first shove.
  headStart: { value: 1, min: 0, max: 6 }

tables:
  beetles:
    - { id: stag, shove: 1d6+1, grip: 1, horn: 9%, height: 1, stamina: 8 }
    - { id: rhino, shove: 1d8, grip: 4, horn: 1%, height: 3, stamina: 9 }
    - { id: tiger, shove: 2d4+2, grip: 1, horn: 0%, height: 1, stamina: 4 }
    - { id: scarab, shove: 1d8+1, grip: 2, horn: 2%, height: 2, stamina: 6 }
    - { id: ladybird, shove: 1d6+1, grip: 1, horn: 4%, height: 1, stamina: 6 }

script: |
  const first = { ...beetles[p1], ground: branch }
  const second = { ...beetles[p2], ground: branch + headStart }
  const end = (winner, round, flipped) => ({ p1Wins: winner === first, rounds: round, flipped })

  for (let round = 1; round <= 20; round++) {
    for (const [beetle, rival] of [[first, second], [second, first]]) {
      // A horn gets under a tall rival more easily.
      if (chance(beetle.horn * rival.height)) {
        log(beetle.id, "flips", rival.id)
        return end(beetle, round, true)
      }
      const tiredness = Math.floor(round / beetle.stamina)
      const steps = max(0, roll(beetle.shove) - tiredness - rival.grip)
      rival.ground -= steps
      log(beetle.id, "shoves", rival.id, "back by", steps, "and leaves it", max(0, rival.ground))
      if (rival.ground <= 0) return end(beetle, round, false)
    }
  }
  log("time is up, and the beetle with more ground wins")
  return end(first.ground > second.ground ? first : second, 20, false)

# For matchups, the first reading is the rate at which the first of the two parameters wins.
readings:
  p1Win: rate(p1Wins)
  flips: rate(flipped)
  rounds: mean(rounds)

scan: { param: [p1, p2], seeds: 4000 }

checks:
  - p1Win is 10 to 90% everywhere
  - rounds is under 12 everywhere
