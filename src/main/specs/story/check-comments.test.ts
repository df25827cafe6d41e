import { expect, test } from 'vitest'
import { formatPlace } from '#shared/model/problem'
import { evaluateChecks } from '../../engine/checks/evaluate'
import { parseChecks } from '../../engine/checks/parse'
import { analyse } from '../../engine/story/testing/analyse-text'
import { readFiles, refusals } from '../testing/files'

async function judged(files, settings = {}) {
  const { spec } = await readFiles(files)
  const checks = parseChecks(spec.checks, spec)
  const { result } = analyse(spec, { samples: 100, ...settings })
  const { results } = evaluateChecks(checks, { kind: 'story', result })
  return results.map((check) => `${formatPlace(check)} ${check.status}`)
}

test('Ink has checks in the comments of any file, and other comments are left alone', async () => {
  const files = {
    'main.ink': `INCLUDE sea.ink
// playgauge check: odds of sea is 50%
// check: is the fare too high?
/* // playgauge check: depth is 9 */
* [Sail] -> sea
* [Stay] -> END //Playgauge check: odds of The end: Stay is over 50%`,
    'sea.ink': `== sea
# tension: 4
-> END
// playgauge check: peak of act 1 is 4
== cave
-> DONE
// playgauge check: odds of cave is over 0%`,
  }
  expect(await judged(files)).toEqual([
    'main.ink:2:21 pass',
    'main.ink:6:36 fail',
    'sea.ink:4:21 pass',
    'sea.ink:7:21 fail',
  ])
})

test('Twine has them in any passage, also once it is published', async () => {
  const twee =
    ':: Start\n[[A]] [[B]]\n\n:: A\nYes.\n<!-- playgauge check: odds of A is > 50% -->\n\n:: B\nNo.'
  const html = `<tw-storydata name="S" startnode="1">\n<tw-passagedata pid="1" name="A">Yes.
&lt;!-- playgauge check: odds of A is 100% --&gt;</tw-passagedata></tw-storydata>`
  expect(await judged({ 'a.twee': twee })).toEqual(['a.twee:6:23 fail'])
  expect(await judged({ 'a.html': html })).toEqual(['a.html:3 pass'])
})

test('a bad check is refused at the word that is wrong', async () => {
  const ink = '-> END\n// playgauge check: odds of The edn is 5%\n// playgauge check: depth is deep'
  expect(await refusals(judged({ 'a.ink': ink }))).toEqual([
    'a.ink:2:29 unknown-check-name',
    'a.ink:3:30 bad-check',
  ])
})

const COUNTING =
  'VAR n = 0\n- (top) {n * n}\n+ [More]\n~ n++\n-> top\n+ {n == 12} [Fall]\n-> pit\n+ [Leave] -> END\n== pit\n* {false} [Climb] -> END'
const GUESSING = 'EXTERNAL luck()\n{luck(): -> win}\n* [Leave] -> END\n== win\n-> END'

test.for([
  ['longest path is at least 1,000', COUNTING, 'unmeasured'],
  ['odds of being stuck is 0', COUNTING, 'fail'],
  ['odds of win is 50%', GUESSING, 'unmeasured'],
  ['odds of win is 0', GUESSING, 'unmeasured'],
  ['mean depth is over 5', GUESSING, 'unmeasured'],
])('"%s" is judged only by what is proved', async ([check, story, status]) => {
  const files = { 'a.ink': `// playgauge check: ${check}\n${story}` }
  expect(await judged(files, { maxStates: 200 })).toEqual([`a.ink:1:21 ${status}`])
})
