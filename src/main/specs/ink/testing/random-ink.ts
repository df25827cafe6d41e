/** A small story that uses whatever Ink can remember, and is the same for the same seed. */
export function randomInk(seed: number): string {
  let x = (seed * 7919 + 13) % 2_147_483_647
  const below = (count) => (x = (x * 48_271) % 2_147_483_647) % count
  const one = (...options) => {
    const option = options[below(options.length)]
    return typeof option === 'function' ? option() : option
  }
  const some = (most, write) => Array.from({ length: below(most + 1) }, write).flat()

  const knot = () => `k${below(3)}`
  const tunnel = () => `t${below(2)}`
  const number = () => one('a', 'b')
  const item = () => one('red', 'green', 'blue')
  const compare = (value) => `${value} ${one('>', '<', '==', '>=', '!=')} ${below(3)}`
  const condition = () =>
    one(
      () => compare(number()),
      () => compare(one(knot, tunnel)),
      () => compare(`TURNS_SINCE(-> ${knot()})`),
      () => compare(one('TURNS()', 'CHOICE_COUNT()', 'LIST_COUNT(bag)', 'twice(a)', 'READ_COUNT(way)')),
      () => `${one('', 'not ')}${one(knot, tunnel, number)}`,
      () => `bag ${one('has', 'hasnt')} ${item()}`,
      () => `${condition()} ${one('and', 'or')} ${condition()}`,
      'RANDOM(1, 3) == 1',
    )
  const sequence = (part) => `{${one('', '&', '!', '~')}${part()}|${part()}${one('', '|')}}`
  const prose = () =>
    one('One word.', 'Glued<>', '{a} and {bag}', () => sequence(() => one('this', 'that one')))
  const logic = () =>
    one(
      () => `~ ${number()} = ${one('0', '2', 'RANDOM(0, 2)', '(a + b) % 3', 'roll()', 'kept')}`,
      () => `~ bump(${one('a', 'b', 'kept')})`,
      () => `~ bag ${one('+=', '-=')} ${one(item, 'LIST_RANDOM(LIST_ALL(bag))')}`,
      () => `~ way = -> ${knot()}`,
      one('~ a++', '~ bag = LIST_INVERT(bag)', '~ kept = b % 2'),
    )
  const divert = () => `-> ${one(knot, knot, knot, 'way', 'END', 'DONE')}`
  const line = (leave, calls) =>
    one(
      prose,
      logic,
      logic,
      calls,
      () => `{${condition()}: ${leave()}}`,
      () => sequence(() => one('so', leave)),
    )
  const choice = (leave, calls) => [
    `${one('*', '*', '+')} ${one('', () => `{${condition()}} `)}${one('[Go]', 'Say[.] more', () => `Pick ${sequence(() => one('x', 'y'))} [it]`)}`,
    ...some(2, () => line(leave, calls)),
    ...some(1, leave),
  ]
  const flow = (name, leave, calls, thread = []) => [
    `== ${name}`,
    `~ temp kept = ${one('0', 'b % 2')}`,
    ...some(2, () => line(leave, calls)),
    ...thread,
    ...choice(leave, calls),
    ...some(2, () => choice(leave, calls)),
    ...some(1, () => `${one('*', '+')} ${divert()}`),
    `- ${prose()}`,
    leave(),
  ]
  const comeBack = () => one('->->', '->->', '->->', () => `->-> ${knot()}`, divert)

  return [
    'VAR a = 0\nVAR b = 1\nVAR way = -> k1\nLIST bag = red, (green), blue\n-> k0',
    ...[0, 1, 2].flatMap((index) =>
      flow(`k${index}`, divert, () => `-> ${tunnel()} ->`, one([], [], ['<- aside'])),
    ),
    ...flow('t0', comeBack, '-> t1 ->'),
    ...flow('t1', comeBack, prose),
    ...flow('aside', divert, prose),
    '== function twice(n)\n~ return n * 2',
    '== function bump(ref n)\n~ n = (n + 1) % 3',
    '== function roll()\n~ temp die = RANDOM(0, 2)\n{die == b:\n~ return roll()\n}\n~ return die',
  ].join('\n')
}
