import fc from 'fast-check'

const TITLES = ['Start', 'A', 'B', 'Group']
const DECLARATIONS = [
  '<<declare $n = 1>>',
  '<<declare $m = 0.1>>',
  '<<declare $b = false>>',
  '<<declare $to = "A">>',
  '<<declare $big = $n > 2 or $b>>',
]

/** A story that compiles. With `isUntidy` its blank lines and indentation are careless, and it may not. */
export function randomYarn(seed: number, { hasDice = false, isUntidy = false } = {}): string {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 3_000 })
  let [used, lines] = [0, 0]
  const below = (count: number) => draws[used++ % draws.length]! % count
  const any = (...makers) => {
    const maker = makers[below(makers.length)]
    return typeof maker === 'function' ? maker() : maker
  }
  const title = () => any(...TITLES)
  const number = (depth = 2) =>
    depth === 0
      ? any(
          '$n',
          '$m',
          '1',
          '2',
          '0.2',
          '0.3',
          '2.5',
          () => `visited_count("${title()}")`,
          hasDice ? 'dice(2)' : '3',
        )
      : any(
          () => number(0),
          () => number(0),
          () => `${number(depth - 1)} ${any('+', '-', '*', '+', '-', '/', '%')} ${number(0)}`,
          () =>
            `${any('round', 'floor', 'ceil', 'inc', 'dec', 'int', 'decimal', '-', '')}(${number(depth - 1)})`,
          () => `${any('min', 'max')}(${number(0)}, ${number(depth - 1)})`,
        )
  const test = (depth = 2, inHeader = false) =>
    any(
      '$b',
      '$big',
      () => `visited("${title()}")`,
      () => `${number(1)} ${any('<', 'lte', '>', '>=', '==', 'is', '!=')} ${number(0)}`,
      () => (inHeader || hasDice ? 'true' : 'has_any_content("Group")'),
      () => (depth === 0 ? '!$b' : `not (${test(depth - 1, inHeader)})`),
      () =>
        depth === 0
          ? 'false'
          : `${test(depth - 1, inHeader)} ${any('and', '||', 'xor')} ${test(depth - 1, inHeader)}`,
    )
  const condition = () =>
    any(
      '',
      '',
      '',
      ' <<once>>',
      () => ` <<if ${test()}>>`,
      () => ` <<once if ${test(1)}>>`,
    )
  const line = () =>
    `Line ${++lines}${any('', '', () => ` {${number()}}`, ' [b]x[/b] [p/] y', ' \\# \\[z\\]')}${condition()}${any('', '', ' #tag', ' // note')}`
  const several = (most: number, make: () => string[]) => Array.from({ length: 1 + below(most) }, make).flat()
  const indented = (block: string[]) => block.map((each) => `  ${each}`)
  const items = (arrow: string, depth: number) =>
    several(3, () => [`${arrow} ${line()}`, ...any([], () => indented(block(depth - 1)))])
  const simple = () => [
    any(
      line,
      line,
      line,
      () => `<<set $n ${any('to', '+=', '+=', '-=')} ${number(1)}>>`,
      () => `<<set $m ${any('=', '+=', '*=')} ${number(0)}>>`,
      () => `<<set $b to ${test(1)}>>`,
      () => `<<set $to to "${title()}">>`,
      () => any(`<<jump ${title()}>>`, '<<jump {$to}>>', '<<stop>>', '<<return>>', '<<wait 1>>'),
      () => any(`<<detour ${any('B', 'Group')}>>`, `<<detour ${title()}>>`, '<<detour {$to}>>'),
    ),
  ]
  const block = (depth: number): string[] =>
    several(3, () =>
      depth === 0
        ? simple()
        : any(
            simple,
            simple,
            () => items('->', depth),
            () => items(any('->', '=>'), depth),
            () => [
              `<<if ${test()}>>`,
              ...indented(block(depth - 1)),
              ...any([], () => [any('<<else>>', `<<elseif ${test()}>>`), ...block(depth - 1)]),
              '<<endif>>',
            ],
            () => [
              any('<<once>>', `<<once if ${test(1)}>>`),
              ...block(depth - 1),
              ...any([], () => ['<<else>>', ...block(0)]),
              '<<endonce>>',
            ],
          ),
    )
  const untidy = (each: string) =>
    below(8) > 0
      ? [each]
      : any([each, ''], [each, '  '], [each, '// note'], [` ${each}`], [`\t${each}`], [each.trim()])
  const node = (name: string, headers: string[] = [], opening: string[] = []) => [
    `title: ${name}`,
    ...headers,
    ...any([], [], [], ['tracking: always'], ['tracking: never']),
    '---',
    ...opening,
    ...block(2).flatMap((each) => (isUntidy ? untidy(each) : each)),
    '===',
  ]
  const when = () =>
    `when: ${any(
      'always',
      'once',
      () => test(1, true),
      () => `once if ${test(0, true)}`,
    )}`
  const members = several(3, () => node('Group', [when(), ...any([], [], () => [`when: ${test(0, true)}`])]))
  return [
    ...node('Start', [], [...DECLARATIONS, `-> ${line()}`, '-> Go on', '<<detour Group>>']),
    ...node('A'),
    ...node('B'),
    ...members,
    '',
  ].join('\n')
}
