# How the game uses its story. Open the .ink file with the command to see what is lost without this.
name: The Lamplighter's Round
story: lamplighters-round.ink
entries: [chandler, widow, tower]
inputs:
  raining: [false, true]
externals:
  oil_left: { from: 0, to: 3 }
endings: [boat_home, quiet_night]
ignore: [debug_*]
walkthroughs:
  rescue:
    choices: [chandler, Ask for the long ladder, widow, Ask why she watches the harbour, tower, Climb, Light both lamps]
    reaches: boat_home
checks:
  - odds of boat_home is at least 10%
