// Plays an Ink story at random in plain inkjs, and prints how many choices its playthroughs took, and how fast.
// Usage: node random-ink.js STORY.ink PLAYTHROUGHS
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Compiler, CompilerOptions } from 'inkjs/full'

const [file, count] = process.argv.slice(2)
const read = (path) => readFileSync(path, 'utf8').replace(/^\ufeff/, '')
const includes = {
  ResolveInkFilename: (name) => name,
  LoadInkFileContents: (name) => read(join(dirname(file), name.replaceAll('\\', '/'))),
}
const story = new Compiler(read(file), new CompilerOptions(file, [], false, () => {}, includes)).Compile()

let seed = 1
function below(limit) {
  seed = (seed * 48271) % 2147483647
  return Math.floor((seed / 2147483647) * limit)
}

function playthrough() {
  story.ResetState()
  story.state.storySeed = below(2 ** 30)
  for (let length = 0; ; length++) {
    story.ContinueMaximally()
    if (story.currentChoices.length === 0) return length
    story.ChooseChoiceIndex(below(story.currentChoices.length))
  }
}

const startedAt = performance.now()
const lengths = Array.from({ length: Number(count) }, playthrough)
const seconds = (performance.now() - startedAt) / 1000
const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length
const mean = meanOf(lengths)
console.log(
  JSON.stringify({
    shortest: Math.min(...lengths),
    longest: Math.max(...lengths),
    mean,
    standardError: Math.sqrt(meanOf(lengths.map((length) => (length - mean) ** 2)) / lengths.length),
    choicesASecond: (mean * lengths.length) / seconds,
  }),
)
