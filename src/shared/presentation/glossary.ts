interface GlossaryEntry {
  topic: string
  term: string
  meaning: string
}

const under =
  (topic: string) =>
  (term: string, meaning: string): GlossaryEntry => ({ topic, term, meaning })

const library = under('Your library')
const games = under('Games')
const exponents = under('Exponents')
const tuning = under('Tuning')
const comparing = under('Comparing')
const stories = under('Stories')

/** The window's explanations and docs/glossary.md both come from here, so each meaning must stand by itself. */
export const TERMS = {
  spec: library('Spec', 'A game or a story as you describe it to Playgauge, in one file or several.'),
  version: library(
    'Version',
    'A stored copy of all the files of a spec. Each change that you open or keep makes the next one.',
  ),
  run: library('Run', 'One measurement of one version, stored with its settings and results.'),
  finding: library(
    'Finding',
    'Something that a run noticed, such as a dead end. It is an error, a warning or a note.',
  ),
  check: library(
    'Check',
    'A design goal that you write in the spec, such as "win is 55 to 70%". Each run says whether it is met.',
  ),
  watching: library(
    'Watching',
    "Save the spec's file, or one that it refers to, and it runs again as a new version.",
  ),
  bundle: library('Bundle', 'A zip of runs with their report, for a colleague to read or to import.'),

  parameter: games(
    'Parameter',
    "A number or option of your game that you may want to change, such as an enemy's health.",
  ),
  play: games('Play', 'One go at the game from start to finish, such as one fight.'),
  seeds: games(
    'Seeds',
    'A seed fixes every roll of one play, so the same seed gives the same play. More seeds mean more plays at each value, and narrower intervals.',
  ),
  stream: games(
    'Stream',
    'A named source of luck, such as "loot". Adding a roll to one stream leaves the rolls of the others as they were.',
  ),
  player: games(
    'Player',
    "Someone who makes a script's choices: at random, casually, or as well as training could teach it. Trained is good, not perfect.",
  ),
  output: games('Output', 'Something that one play returns, such as whether it was won.'),
  reading: games('Reading', 'A figure that sums up many plays, such as the win rate.'),
  headline: games('Headline', 'The first reading of a spec, which the answer leads with.'),
  plays: games('Plays', 'How many plays the figure covers. Those to which it does not apply are left out.'),
  interval: games(
    '95% interval',
    'The range that holds the true figure 95 times in 100. Four times the seeds make it about half as wide.',
  ),
  exactOdds: games(
    'Exact odds',
    "Every outcome of a script's draws is weighed by its chance, in place of playing seeds. The figures then have no noise.",
  ),
  bounds: games(
    'Bounds',
    'With exact odds, a range that is sure to hold the true figure, when there were too many outcomes to weigh them all.',
  ),
  scan: games('Scan', 'A run that plays the same seeds at each value of one parameter.'),
  swept: games(
    'Swept parameter',
    'The parameter that a scan varies. The chart covers all its values, and its own value marks where your game stands.',
  ),
  held: games(
    'Held values',
    'Parameters and table cells that a run plays at another value than the one that they are declared with.',
  ),
  override: games(
    'Differs from the file',
    'A setting or held value of this run that is not what its file gives. One that you chose in a form goes on to later versions, until you release it or the file changes it.',
  ),
  threshold: games(
    'Threshold',
    'The level that you care about, such as 50% wins. The critical point is where the first reading crosses it.',
  ),
  criticalPoint: games(
    'Critical point',
    'The first value of a scan at which the first reading has crossed the threshold.',
  ),

  exponent: exponents(
    'Exponent',
    'How sharply a curve takes off after its zero point: 1 is a straight line, more starts gently and speeds up, less jumps at once. Compare it only between runs with the same settings.',
  ),
  baseline: exponents(
    'Baseline of a reading',
    'The reading at the first value of the scan. It is subtracted, so that the curve starts from zero.',
  ),
  orderParameter: exponents(
    'Order parameter',
    'How far a reading has moved from where it started, counted so that it grows along the scan. Wins that fall from 100% to 90% have moved by 10 points.',
  ),
  zeroPoint: exponents(
    'Zero point',
    'The last value at which the curve is still at zero: from here on the game starts to change.',
  ),
  tolerance: exponents(
    'Tolerance',
    'A curve this close to zero counts as zero. Raise it when noise moves the zero point.',
  ),
  window: exponents(
    'Window',
    "The two distances past the zero point between which an exponent is measured. If the scan's step cannot land on both, they count in steps.",
  ),
  crossCheck: exponents(
    'Windows to cross-check',
    'Further windows on which the exponent is measured again, to see whether it holds.',
  ),
  spread: exponents('Spread', 'The largest exponent on any window, minus the smallest.'),
  drift: exponents('Drift', 'An exponent drifts if it depends on the window. It is then shown as a range.'),
  driftLimit: exponents(
    'Drift limit',
    'An exponent is shown as a range if it differs between windows by more than this many thousandths.',
  ),

  tippingPoint: tuning(
    'Tipping point',
    'The value at which a reading crosses its threshold, found by a search that needs far fewer plays than a scan.',
  ),
  firstSeeds: tuning(
    'Seeds to start with',
    'The search plays this many seeds at a value, and doubles them until it is sure which side of the target that value is on.',
  ),
  searchInterval: tuning(
    'Surely within',
    "The interval of a figure in a search. It is wider than a usual 95% interval, since all the search's calls have to be right together.",
  ),
  map: tuning(
    'Map of a game',
    'A scan that is repeated for each value of a second parameter, to show how the two trade off.',
  ),
  sensitivity: tuning(
    'Sensitivity',
    "A ranking of a game's numbers by how far a small change to each moves a reading.",
  ),
  matchups: tuning(
    'Matchups',
    'A map of one choice against another with the same options, such as the factions of two players, which says who beats whom.',
  ),
  dominated: tuning(
    'Dominated',
    'A pick is dominated if one other pick does better against every opponent, by more than chance. Nobody who wants to win should choose it.',
  ),
  bestMix: tuning(
    'Best mix',
    'How often to choose each pick so that no opponent wins more than half the time, whatever they choose. It is the equilibrium that competitive players settle on.',
  ),
  nudge: tuning(
    'Nudge',
    'How far a sensitivity moves each number, as a share of its value. It always moves by at least one step.',
  ),
  never: tuning(
    'Never',
    'The share of plays that end without a value. If the value is the day of a milestone, those are the players who never arrive.',
  ),
  impact: tuning(
    'Impact',
    'How far a reading moves when the game is played, on the same seeds, without one row of a table.',
  ),
  correlation: tuning(
    'Correlation',
    'Two things go together, and neither need cause the other. A finisher that does nothing still turns up mostly in wins.',
  ),
  withinNoise: tuning(
    'Within noise',
    'An effect that is within noise could be chance. That does not mean that there is none: more seeds may tell.',
  ),

  baselineRun: comparing(
    'Baseline run',
    'The run that others are compared with. Until you pin one, it is that of the version before.',
  ),
  difference: comparing(
    'Difference',
    "This run's figure minus the baseline's. A rate differs by percentage points.",
  ),
  changeVerdict: comparing(
    'Verdict on a difference',
    'Higher or lower means more than chance explains, allowing for the number of values tested. Undecided does not mean equal: see the interval.',
  ),
  differenceInterval: comparing(
    'Interval of a difference',
    'Where the true difference is likely to lie. It looks at one value alone and the verdict allows for all of them, so it can leave out zero while the verdict is undecided.',
  ),
  gained: comparing('Gained', 'The seeds on which an output became true, or rose.'),
  lost: comparing('Lost', 'The seeds on which an output became false, or fell.'),

  node: stories(
    'Node',
    'A place in a story: a piece of text with its choices, or an ending. In Twine it is a passage.',
  ),
  odds: stories(
    'Odds',
    'The chance for a player who picks at random, with the same chance for each choice on offer.',
  ),
  visit: stories(
    'Visited',
    'The chance that a playthrough comes to a node at least once. ≈ marks an estimate.',
  ),
  deadEnd: stories(
    'Dead end',
    'A node where some players are stuck, with nothing on offer, or doomed: they can still choose, but can reach no ending.',
  ),
  witness: stories(
    'Witness',
    'The shortest way to an ending or a dead end, choice by choice, with the variables beside it.',
  ),
  verdict: stories(
    'Verdict on a choice',
    'A decisive choice changes which endings can still be reached. A fake one does not. A forced one is offered alone.',
  ),
  shift: stories(
    'Moves the odds',
    'How much likelier an ending is after a choice than after the others on offer, for the ending that it moves most. "Up to" is exact: the most for any player. A range is the 95% interval of the average in the sample.',
  ),
  choiceChanges: stories(
    'What a choice changes',
    'The route, variables that are read later, only the next words, or nothing, against the other choice on offer that is most like it. "Where tried" means that it may change more in a state that was not tried.',
  ),
  ranges: stories(
    'Values on arriving',
    'The least and greatest that a number can be as a player comes to a node. It is exact, seen so far (play may go further), or a proved bound (play may not go so far).',
  ),
  paths: stories(
    'Paths',
    'Different ways from the start to a place where play stops, with conditions ignored.',
  ),
  routes: stories(
    'Playable routes',
    'Different ways in which the story can really be played, from the start to where play stops.',
  ),
  shortestOn: stories('Shortest', 'The fewest choices from a node to a place where play stops.'),
  longestOn: stories(
    'Longest',
    'The most choices from a node to a place where play stops. With a loop on the way, there is no such number.',
  ),
  width: stories('Width', 'How many choices a node has. Two or three is comfortable.'),
  conditional: stories('Conditional choices', 'Choices that are offered only if a condition holds.'),
  offered: stories('On offer', 'The fewest and the most choices that a player can really be offered.'),
  role: stories(
    'Fork, merge and fan-out',
    'A fork leads to several nodes, and several lead to a merge. At a fan-out, all choices lead to one node.',
  ),
  states: stories(
    'States',
    'Different situations that a player can be in: a node together with the values of all variables. Each is one that the writer has to get right.',
  ),
  words: stories(
    'Words',
    'Prose only, read at 250 words a minute. In Chinese and Japanese, each character counts as a word.',
  ),
  piece: stories(
    'Piece',
    "A run of prose, or a choice's text. A line of your script holds several if a condition or a variable cuts it up.",
  ),
  seenLine: stories(
    'Seen line',
    'Prose that a player can read. The run keeps a route to it, which you can play.',
  ),
  deadLine: stories(
    'Dead line',
    'Prose that is never shown: it is proved that no way of playing leads to it.',
  ),
  unknownLine: stories(
    'Unknown line',
    'Prose to which no route was found, and which is not proved dead either. It may be hard to reach, or impossible.',
  ),
  lineShare: stories(
    'Share of players',
    'How many of the sampled playthroughs see a line at least once. It is an estimate, and a rare line may be seen by none of them.',
  ),
  beat: stories('Beat', 'A moment in your plan of the story, with its act and a tension from 1 to 5.'),
  actShare: stories('Share of an act', "The act's share of all the story's beats, rounded down."),
  peakBeat: stories(
    'Peaks at beat',
    'The beats at which an act is tensest, counted from 1 over the whole story.',
  ),
  i1: stories('Invariant I1', 'The last act must peak at least as high as every earlier act.'),
  samples: stories(
    'Samples',
    'How many playthroughs are made at random, as a check on the computed figures.',
  ),
  sampleSeed: stories(
    'Sample seed',
    'The number that fixes the random playthroughs. The same seed gives the same ones.',
  ),
  maxSteps: stories(
    'Most choices in a playthrough',
    'A playthrough that has made this many choices and is offered more counts as unfinished.',
  ),
  maxStates: stories(
    'Most states',
    'The search stops after this many states. Whatever it has not proved by then is estimated or unknown.',
  ),
  coverage: stories(
    'Modelled',
    'Code whose effect Playgauge follows. The rest is listed among the findings, and any value that it may set counts as unknown.',
  ),
  exact: stories('Exact', 'Computed over every way to play, not sampled.'),
  estimated: stories('Estimated', 'From the sample, or resting on a value that is not known.'),
  unknown: stories('Unknown', 'The search could not settle this.'),
}

/** The meaning of each term, for a tooltip. */
export const GLOSSARY = Object.fromEntries(
  Object.entries(TERMS).map(([key, { meaning }]) => [key, meaning]),
) as Record<keyof typeof TERMS, string>
