import type { PassageSource } from './source'

/** What a piece of JavaScript may do to the story, judged from its text. It is never run. */
export interface ScriptEffects {
  sets: string[]
  /** It sets variables whose names it works out as it runs. */
  setsAny: boolean
  /** The passages that it may go to, by name. */
  targets: string[]
  goesAnywhere: boolean
  /** The passages that it shows without going to them. */
  shows: string[]
  /** The functions that it calls and that are in none of the story's files. */
  missing: string[]
}

const VARIABLE = /\$[\p{L}_][\p{L}\p{N}_]*|(?<![\p{L}\p{N}_$.])_\p{L}[\p{L}\p{N}_]*/gu
const QUOTED = String.raw`\\?["'\x60]([^"'\x60\\\n]*)\\?["'\x60]`
const CHANGE = String.raw`(?:\.\w+|\[[^\]\n]{0,200}\]){0,20}\s*(?:[-+*/%|&?]{0,2}=(?!=)|\+\+|--|to\b|\.(?:push|pop|shift|unshift|splice|delete|pluck|set|add|clear|sort|reverse|shuffle)\w*\s*\()`

/** Each has the target as its group, if that is one plain text. */
const NAVIGATIONS = [
  String.raw`\b(?:Engine\s*\.\s*(?:play|display|goToPassage|redirect)|[sS]tate\.(?:display|play)|story\.show)\b(?:\s*\(\s*${QUOTED}\s*[,)])?`,
  String.raw`(?:<<goto|\(go-?to:)(?:\s*${QUOTED}\s*[>)])?`,
  String.raw`\bEngine\s*\.\s*(?:go|goTo|goBack|backward|forward)\b|navigation\.override|passages\.start|data-passage|<<(?:link|button|return|back)\b|\[\[[^\]\n"',]+\]\]`,
].map((pattern) => new RegExp(pattern, 'g'))

const SHOWN = new RegExp(
  String.raw`(?:\bStory\.get\s*\(|\.wikiPassage\s*\(|\bsetPageElement\s*\([^,()]*,|<<include)\s*${QUOTED}`,
  'g',
)
/** As in the usual recipe for translations, which shows "Hall_fr" in place of "Hall". */
const BUILDS_ON_THE_PASSAGE = /\b(?:State\.passage|passage\(\))\s*(?:\+|\}\w)/
const LEADS_ON = /\[\[|<<(goto|return|back)\b/
const STORE = /\b(?:variables\b(?:\(\))?)(?:\.([\w$]+)|\[\s*["']([\w$]+)["']\s*\])?/g
const CALL = /(?<![\w$.])((?:setup\.|window\.)?[A-Za-z_][\w$]*)\s*\(/g
const TEXT_OR_COMMENT =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`]*`|\/\/.*|\/\*[^]*?(?:\*\/|$)/g

/** Keywords, and the functions of the browser and the story formats. */
const BUILT_IN = new Set(
  `if for while switch catch function return typeof new async await void of in alert confirm prompt fetch setTimeout
  setInterval clearTimeout clearInterval requestAnimationFrame parseInt parseFloat isNaN isFinite Number String Boolean
  Array Object Date Map Set Promise RegExp Error Audio Image Event CustomEvent URL matchMedia getComputedStyle scrollTo
  scroll open addEventListener removeEventListener encodeURIComponent decodeURIComponent jQuery Wikifier passage
  previous tags turns time visited visitedTags hasVisited lastVisited either random randomFloat clone variables
  temporary memorize recall forget importScripts importStyles setPageElement triggerEvent`.split(/\s+/),
)

export class StoryScripts {
  /** The story's own JavaScript, as opposed to that inside passages. */
  readonly passages: PassageSource[]
  /** Every variable that a passage names. */
  readonly variables: Set<string>
  /** Of every passage, by its name. */
  readonly texts: ReadonlyMap<string, string>
  private readonly words: Set<string>
  private readonly declared: Set<string>

  constructor(all: readonly PassageSource[]) {
    this.passages = all.filter(({ tags, text }) => tags.includes('script') && text.trim() !== '')
    this.texts = new Map(all.map(({ name, text }) => [name, text]))
    this.variables = new Set(all.flatMap(({ text }) => [...variablesIn(text), ...setupVariablesIn(text)]))
    this.words = new Set(this.passages.flatMap(({ text }) => text.match(/[\w$-]+/g) ?? []))
    this.declared = new Set(all.flatMap(({ text }) => declaredIn(text)))
  }

  /** Whether the story's JavaScript could be what defines a function or macro of this name. */
  mentions(name: string): boolean {
    return this.words.has(name)
  }

  effectsOf(code: string): ScriptEffects {
    const live = code.replace(TEXT_OR_COMMENT, (match) => (match.startsWith('/') ? ' ' : match))
    const shows = Array.from(live.matchAll(SHOWN), (match) => match[1]!).filter((name) =>
      this.texts.has(name),
    )
    const shown = shows.map((name) => this.texts.get(name)!).join('\n')
    const moves = NAVIGATIONS.flatMap((pattern) => Array.from(live.matchAll(pattern), (match) => match[1]))
    const targets = moves.filter((name) => name !== undefined && this.texts.has(name)) as string[]
    const calls = Array.from(code.replace(TEXT_OR_COMMENT, ' ').matchAll(CALL), (match) => match[1]!)
    const swapsPassages = BUILDS_ON_THE_PASSAGE.test(live) && /\bStory\.get\b|\.wikiPassage\b/.test(live)
    const isThere = (name: string): boolean =>
      BUILT_IN.has(name) || this.declared.has(name) || this.mentions(name)
    return {
      ...this.changesIn(`${live}\n${shown}`),
      targets: [...new Set(targets)],
      goesAnywhere: targets.length < moves.length || LEADS_ON.test(shown) || swapsPassages,
      shows,
      missing: [...new Set(calls.filter((name) => !isThere(name.split('.').at(-1)!)))],
    }
  }

  /** What it does to show these passages, in a dialog for example. */
  effectsOfShowing(shows: string[]): Pick<ScriptEffects, 'sets' | 'goesAnywhere' | 'shows'> {
    const shown = shows.map((name) => this.texts.get(name)!).join('\n')
    return { sets: this.changesIn(shown).sets, goesAnywhere: LEADS_ON.test(shown), shows }
  }

  private changesIn(code: string): Pick<ScriptEffects, 'sets' | 'setsAny'> {
    const change = new RegExp(CHANGE, 'y')
    const isChanged = (match: RegExpExecArray): boolean => {
      change.lastIndex = match.index + match[0].length
      return (
        change.test(code) ||
        /(\+\+|--|delete |unset )[\w.]*$/.test(code.slice(Math.max(0, match.index - 40), match.index))
      )
    }
    const sets = [
      ...[...code.matchAll(VARIABLE)].filter(isChanged).map(([name]) => name),
      ...[...code.matchAll(/\btemporary(?:\(\))?\.(\w+)/g)].filter(isChanged).map(([, name]) => `_${name!}`),
      ...[...code.matchAll(/\bsetup\.\w+/g)].filter(isChanged).map(([name]) => `$${name}`),
    ]
    let setsAny = false
    let isAliased = false
    for (const match of code.matchAll(STORE)) {
      const name = match[1] ?? match[2]
      if (name === undefined && code[match.index + match[0].length] === '[') setsAny ||= isChanged(match)
      else if (name === undefined) isAliased = true
      // A list or an object that is given another name can be changed through that.
      else if (
        isChanged(match) ||
        /[^=!<>]=\s*[\w.]*$/.test(code.slice(Math.max(0, match.index - 40), match.index))
      ) {
        sets.push(`$${name}`)
      }
    }
    // With the whole store in hand, code can set a variable without naming it after a dot.
    setsAny ||= isAliased && /\]\s*[-+*/]?=(?!=)|\bObject\.(assign|define)|\bextend\s*\(/.test(code)
    if (isAliased)
      sets.push(...[...code.matchAll(/\.(\w+)/g)].filter(isChanged).map((match) => `$${match[1]!}`))
    for (const match of code.matchAll(/\bsetVar\s*\(\s*(?:["']([$_]\w+))?/g)) {
      if (match[1]) sets.push(match[1])
      else setsAny = true
    }
    return { sets: [...new Set(sets)].filter((name) => this.variables.has(name)), setsAny }
  }
}

/** The story's and the temporary variables that a piece of code names. */
export function variablesIn(code: string): string[] {
  return [...new Set(code.match(VARIABLE))]
}

function setupVariablesIn(text: string): string[] {
  return Array.from(text.matchAll(/<<set\s+(setup\.\w+)/g), ([, name]) => `$${name!}`)
}

function declaredIn(text: string): string[] {
  const declarations =
    /\b(?:function|class|var|let|const)\s+([\w$]+)|\b([\w$]+)\s*[=:]\s*(?:async\s*)?(?:function\b|\([^()\n]*\)\s*=>)/g
  return Array.from(text.matchAll(declarations), (match) => match[1] ?? match[2]!)
}
