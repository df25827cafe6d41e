# title: The Lamplighter's Round
// The game starts a knot whenever the player walks up to someone.
EXTERNAL oil_left()
VAR raining = false // Set by the game's weather.
VAR has_ladder = false
VAR knows_signal = false

=== chandler ===
{The chandler is counting wicks and does not look up.|"You again," says the chandler.}
+ {not has_ladder} [Ask for the long ladder]
  "Bring it back dry."
  ~ has_ladder = true
+ [Say good night] "It will be, if you do your job."
+ [Debug] -> debug_all
- -> DONE

=== widow ===
{raining: She has put a bucket under the porch lamp.|She is sitting out on the step.}
+ {not knows_signal} [Ask why she watches the harbour]
  "My boy's boat is late. Two lamps on the tower means the channel is clear."
  ~ knows_signal = true
+ [Trim her lamp] It burns a little taller.
- -> DONE

=== tower ===
The tower lamps hang well out of reach.
+ {has_ladder} [Climb] -> top
+ [Walk on] -> DONE

= top
+ {knows_signal and oil_left() >= 2} [Light both lamps] -> boat_home
+ {oil_left() >= 1} [Light one lamp] -> quiet_night
+ [Climb down] -> DONE

=== boat_home ===
Far out, a lantern dips twice, and turns for the channel.
-> END

=== quiet_night ===
One lamp, as on any night. Something waits beyond the bar until dawn.
-> END

=== debug_all ===
~ has_ladder = true
~ knows_signal = true
Everything is unlocked.
-> DONE

=== function oil_left() ===
~ return 1
