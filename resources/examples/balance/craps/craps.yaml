name: Craps
description: An evening of pass-line bets, to see how a house edge of 1.4% wears down a purse.

params:
  bets: { value: 1, min: 1, max: 1000 }
  purse: { value: 10, min: 1, max: 100 }

# Rules in place of a script: they know only integers, and make the scan's six million bets in a moment.
rules: |
  // One pass-line bet. It wins 244 times out of 495.
  function passLine() {
    const point = roll(2, 6) // the total of two six-sided dice
    // Cases fall through to the next, as in JavaScript.
    switch (point) {
      case 7:
      case 11:
        log("wins at once with", point)
        return true
      case 2:
      case 3:
      case 12:
        log("loses at once with", point)
        return false
    }
    let total
    do {
      total = roll(2, 6)
    } while (total !== point && total !== 7)
    log("needs", point, "and rolls", total)
    return total === point
  }

  let chips = purse
  for (let bet = 0; bet < bets && chips > 0; bet++) {
    chips += passLine() ? 1 : -1
    track("chips", chips)
  }
  return { broke: chips === 0, ahead: chips > purse, chips }

readings:
  broke: rate(broke)
  ahead: rate(ahead)
  chips: meanMilli(chips)

# The numbers of bets are odd, so that nobody ends exactly even.
scan:
  param: bets
  from: 1
  to: 401
  step: 20
  seeds: 4000
