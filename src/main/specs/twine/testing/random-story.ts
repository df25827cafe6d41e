import fc from 'fast-check'

const PASSAGES = 6
const NAMES = ['a', 'b', 'c']

const passage = fc.nat(PASSAGES - 1)
const name = fc.constantFrom(...NAMES)
const small = fc.nat(2)
const operator = fc.constantFrom('<', '>=', 'is')

const condition = fc.oneof(
  fc.record({ kind: fc.constant('compare'), name, operator, value: small }),
  fc.record({ kind: fc.constant('visited'), passage }),
  fc.record({ kind: fc.constant('visits'), operator, value: small }),
  fc.record({ kind: fc.constant('from'), passage }),
  fc.record({ kind: fc.constant('coin') }),
)
const setter = fc.record({
  kind: fc.constantFrom('set', 'add', 'subtract', 'copy', 'roll'),
  name,
  other: name,
  value: small,
})
const link = fc.record({ kind: fc.constant('link'), passage, setter: fc.option(setter, { freq: 2 }) })
const branching = (inner) =>
  fc.record({
    kind: fc.constant('if'),
    condition,
    yes: fc.array(inner, { maxLength: 2 }),
    no: fc.array(inner, { maxLength: 1 }),
  })
const plain = fc.oneof(setter, setter, link, link, link, link, fc.constant({ kind: 'back' }))
const statement = fc.oneof(
  plain,
  branching(fc.oneof(plain, branching(plain))),
  fc.constant({ kind: 'include' }),
)

/** A story as a tree. The last two passages are endings, and every other one has a link somewhere in it. */
export const randomStory = fc.record({
  header: fc.array(fc.oneof(setter, branching(setter)), { maxLength: 1 }),
  included: fc.array(plain, { maxLength: 2 }),
  passages: fc.array(
    fc
      .tuple(fc.array(statement, { maxLength: 4 }), condition, link)
      .map(([body, test, last]) => [...body, { kind: 'if', condition: test, yes: [last], no: [] }]),
    { minLength: PASSAGES - 2, maxLength: PASSAGES - 2 },
  ),
})

const FORMATS = {
  Harlowe: {
    special: ['Setup [startup]', 'Top [header]'],
    set: (variable, value) => `(set: $${variable} to ${value})`,
    random: (most) => `(random: 0, ${most})`,
    link: (to, setting) => (setting ? `(link: "go")[${setting}(goto: "${to}")]` : `[[${to}]]`),
    if: (test, yes, no) => `(if: ${test})[ ${yes} ](else:)[ ${no} ]`,
    include: '(display: "Part")',
    visited: (to) => `(visited: "${to}")`,
    visits: 'visits',
    previous: "(history:)'s last",
    back: `(if: turns > 1)[(link-goto: "back", (history:)'s last)]`,
  },
  SugarCube: {
    special: ['StoryInit', 'PassageHeader'],
    set: (variable, value) => `<<set $${variable} to ${value}>>`,
    random: (most) => `random(${most})`,
    link: (to, setting) => (setting ? `<<link "go" "${to}">>${setting}<</link>>` : `[[${to}]]`),
    if: (test, yes, no) => `<<if ${test}>>${yes}<<else>>${no}<</if>>`,
    include: '<<include "Part">>',
    visited: (to) => `hasVisited("${to}")`,
    visits: 'visited()',
    previous: 'previous()',
    back: '<<return>>',
  },
}

export function tweeOf(story, formatName: string): string {
  const format = FORMATS[formatName]
  const test = (each) =>
    ({
      compare: `$${each.name} ${each.operator} ${each.value}`,
      visited: format.visited(`P${each.passage}`),
      visits: `${format.visits} ${each.operator} ${each.value}`,
      from: `${format.previous} is "P${each.passage}"`,
      coin: `${format.random(1)} is 0`,
    })[each.kind]
  const write = (block) => block.map(writeOne).join(' ')
  function writeOne(each) {
    if (each.kind === 'if') return format.if(test(each.condition), write(each.yes), write(each.no))
    if (each.kind === 'link') return format.link(`P${each.passage}`, each.setter && writeOne(each.setter))
    if (each.kind === 'include' || each.kind === 'back') return format[each.kind]
    const values = {
      set: each.value,
      add: `$${each.name} + 1`,
      subtract: `$${each.name} - 1`,
      copy: `$${each.other}`,
      roll: format.random(1),
    }
    return format.set(each.name, values[each.kind])
  }
  return [
    `:: StoryData\n{ "format": "${formatName}", "start": "P0" }`,
    `:: ${format.special[0]}\n${NAMES.map((each) => format.set(each, 0)).join('')}`,
    `:: ${format.special[1]}\n${write(story.header)}`,
    `:: Part\n${write(story.included)}`,
    ...Array.from({ length: PASSAGES }, (_, at) => `:: P${at}\n${write(story.passages[at] ?? [])}`),
  ].join('\n')
}
