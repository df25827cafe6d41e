import fc from 'fast-check'

const PASSAGES = ['Start', 'Hall', 'Yard', 'Menu']

/** `@` stands for a passage, `%` for a variable, `&` for a region and `~` for more markup. */
const PIECES = {
  Harlowe: [
    '[[@]]',
    '[[A]]',
    'Some words.',
    '(set: % to it + 1)',
    '(set: % to %)',
    '(set: % to (random: 0, 1))',
    '(print: %)',
    '(if: % > 0)[~](else:)[~]',
    '(if: visits is 1)[~]',
    '(link: "once")[~]',
    '(link-repeat: "again")[~]',
    '(link: "go")[(goto: "@")]',
    '(link-undo: "undo")',
    `(if: turns > 1)[(link-goto: "back", (history:)'s last)]`,
    `(if: turns > 1)[(set: $to to (history:)'s last)]`,
    '(set: $to to "@")',
    '(link-goto: "on", $to)',
    '(display: "Part")',
    '|&>[~]',
    '|&)[~]',
    '(replace: ?&)[~]',
    '(hide: ?&)',
    '(show: ?&)',
    '(click: ?&)[~]',
    '(after: 1s)[~]',
    '(for: each _n, 1, 2)[(link: "n")[(set: % to _n)]]',
    '(set: $pick to "x")(dropdown: bind $pick, "x", "y")',
    '(if: $pick is "y")[~]',
  ],
  SugarCube: [
    '[[@]]',
    '[[A]]',
    'Some words.',
    '<<set % += 1>>',
    '<<set % to %>>',
    '<<set % to random(1)>>',
    '<<print %>>',
    '<<if % gt 0>>~<<else>>~<</if>>',
    '<<if visited() is 1>>~<</if>>',
    '<<linkreplace "once">>~<</linkreplace>>',
    '<<link "again">>~<</link>>',
    '<<link "go" "@">>~<</link>>',
    '<<link "go">><<goto "@">><</link>>',
    '<<back>>',
    '<<return>>',
    '<<if turns() gt 1>><<set $to to previous()>><</if>>',
    '<<set $to to passage()>>',
    '<<set $to to "@">>',
    '[[on|$to]]',
    '<<include "Part">>',
    '<span id="&">~</span>',
    '<<link "swap">><<replace "#&">>~<</replace>><</link>>',
    '<<timed 1s>>~<</timed>>',
    '<<for _n range 2>><<capture _n>><<link "n">><<set % to _n>><</link>><</capture>><</for>>',
    '<<checkbox "$pick" "x" "y">>',
    '<<if $pick is "y">>~<</if>>',
  ],
}

const FRAMES = {
  Harlowe: (footer) =>
    `:: Setup [startup]\n(set: $a to 0, $b to 0, $to to "Hall", $pick to "x")\n:: Foot [footer]\n${footer}`,
  SugarCube: (footer) =>
    `:: StoryInit\n<<set $a to 0, $b to 0, $to to "Hall", $pick to "x">>\n:: PassageFooter\n${footer}`,
}

/** Twee that mixes all that a page can do. Nothing says what it should come to. */
export function randomPages(format: string) {
  return fc.infiniteStream(fc.noBias(fc.nat(9999))).map((stream) => {
    const pick = (options) => options[stream.next().value % options.length]
    const fill = (depth: number, pieces = PIECES[format]): string =>
      pick(depth > 1 ? pieces.filter((each) => !each.includes('~')) : pieces).replace(/[@%&~]/g, (sign) =>
        sign === '~'
          ? ` ${fill(depth + 1, pieces)} `
          : pick({ '@': PASSAGES, '%': ['$a', '$b'], '&': ['r', 's'] }[sign]),
      )
    // Undo changes how all ways back are lowered, so only some stories have it.
    const unwanted = pick([/Part/, /Part|undo|<<back/, /Part|undo|<<back/])
    const plain = PIECES[format].filter((each) => !unwanted.test(each))
    const pieces = [...plain, ...PIECES[format].filter((each) => each.includes('Part'))]
    const body = () => Array.from({ length: 5 }, () => fill(0, pieces)).join(' ')
    return [
      ...PASSAGES.map((name) => `:: ${name}\n${body()} [[${pick(PASSAGES)}]]`),
      `:: Part\n${fill(0, plain)}\n:: A`,
      FRAMES[format](pick(['', '[[Menu]]', fill(0, plain)])),
      `:: StoryData\n{ "format": "${format}" }`,
    ].join('\n')
  })
}
