import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COMMANDS } from '#shared/api/commands'
import { TERMS } from '#shared/presentation/glossary'
import { REPOSITORY } from './support/app'
import { runCommand } from './support/command'
import { scratchFolder, testWorkbench } from './support/workbench'

const PAGES = [
  'README.md',
  ...readdirSync(join(REPOSITORY, 'docs'), { recursive: true }).map(
    (name) => `docs/${name.replaceAll(sep, '/')}`,
  ),
].filter((name) => name.endsWith('.md'))

/** By the language of a block: what marks it as a whole spec and not a piece of one. */
const WHOLE = {
  yaml: /^(script|rules|dialogue):/m,
  csv: /^\w+,.*\n\d+,/,
  ink: /-> END/,
  twee: /^:: StoryData/m,
}

const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8')

function blocksOf(page) {
  const blocks = read(page).matchAll(/^```(\w*)(?: file=(\S+))?\n([^]*?)^```$/gm)
  return [...blocks].map(([, language, file, text]) => ({ language, file, text }))
}

/** One side of a diff: `-` gives the lines before it, and `+` those after. */
function sideOf(diff, sign) {
  const lines = diff.split('\n').filter((line) => line.startsWith(' ') || line.startsWith(sign))
  return lines.map((line) => line.slice(1)).join('\n')
}

function anchorsOf(page) {
  const headings = [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase())
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'))
}

test('every spec printed in the docs runs', async () => {
  const { drop, scratch } = await testWorkbench()
  const specs = PAGES.flatMap(blocksOf).filter(({ language, text }) => WHOLE[language]?.test(text))
  expect(specs.length).toBeGreaterThan(6)
  for (const [at, { language, text }] of specs.entries()) {
    await expect(drop(scratch.write(`${at}.${language}`, text)), text).resolves.toHaveProperty('sentence')
  }
})

describe.each(PAGES.filter((page) => page.includes('tutorial')))('%s', (page) => {
  test('followed step by step, prints what it says', async () => {
    const scratch = scratchFolder()
    const ids = { OLD: '', NEW: '' }

    async function follow(step) {
      const [line, ...expected] = step.trim().split('\n')
      const args = line.split(' ').map((word) => ids[word] ?? word)
      const { stdout, stderr } = await runCommand(scratch.path('store.db'), args, { cwd: scratch.root })
      for (const text of expected) expect(stdout + stderr).toContain(text)
      if (args[0] === 'run') Object.assign(ids, { OLD: ids.NEW, NEW: /run (\w+)/.exec(stdout)[1] })
    }

    for (const { language, file, text } of blocksOf(page)) {
      if (language === 'console') for (const step of text.split('$ playgauge ').slice(1)) await follow(step)
      else if (language !== 'diff') scratch.write(file, text)
      else {
        const before = readFileSync(scratch.path(file), 'utf8')
        expect(before).toContain(sideOf(text, '-'))
        scratch.write(file, before.replace(sideOf(text, '-'), sideOf(text, '+')))
      }
    }
    expect(ids.OLD).not.toBe('')
  })
})

test('every link leads somewhere, and the README lists every page', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      const found = existsSync(join(REPOSITORY, target)) && (!anchor || anchorsOf(target).includes(anchor))
      return found ? [] : [`${page} ${link}`]
    }),
  )
  expect(broken).toEqual([])
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})

test('every shortcut is documented', () => {
  const shortcuts = Object.values(COMMANDS).map(({ shortcut }) => shortcut.replace('CmdOrCtrl', 'Ctrl'))
  expect(shortcuts.filter((shortcut) => !read('docs/window.md').includes(`\`${shortcut}\``))).toEqual([])
})

// After changing a term, run this file with -u to write the page again.
test('the glossary says what the window says', async () => {
  const entries = Object.values(TERMS)
  const sections = [...new Set(entries.map(({ topic }) => topic))].flatMap((heading) => [
    `## ${heading}`,
    entries
      .filter(({ topic }) => topic === heading)
      .map(({ term, meaning }) => `- **${term}.** ${meaning}`)
      .join('\n'),
  ])
  const opening =
    'The words that Playgauge uses, by topic. In the window, a term with a dotted line under it shows the same explanation.'
  const page = `${['# Glossary', opening, ...sections].join('\n\n')}\n`
  await expect(page).toMatchFileSnapshot(join(REPOSITORY, 'docs/glossary.md'))
})
