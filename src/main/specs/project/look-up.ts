import type { PossibleValues, ProjectValue, StoryProject } from '#shared/model/kinds/story/project'
import { suggestName } from '#shared/model/nearest-name'
import type { ImportedStorySpec } from '../../engine/story/imported'
import type { NamedNode, Possibilities, StoryNames } from '../../engine/story/language/game-hooks'
import { fingerprint, type Value } from '../../engine/story/language/values'
import type { PlannedEnding, ProjectPlan } from '../../engine/story/project/plan'
import { matchesPattern } from '../../engine/story/project/wildcard'
import type { Reader } from '../story/reader'
import type { DocumentPath } from '../text/document'
import { quote } from '../text/written-scalars'

type LookedUp = Pick<ProjectPlan, 'entries' | 'places' | 'inputs' | 'externals' | 'endings' | 'ignored'>

const namesOf = ({ id, within }: NamedNode): string[] => [...within, id]

/** Finds what a project names in its story, and refuses what is not there. */
export class LookUp {
  private readonly names: StoryNames
  private readonly nodeNames: ReadonlySet<string>

  constructor(
    private readonly reader: Reader,
    private readonly says: StoryProject,
    private readonly story: ImportedStorySpec,
  ) {
    this.names = story.names()
    this.nodeNames = new Set(this.names.nodes.flatMap(namesOf))
  }

  all(): LookedUp {
    const { says, names } = this
    const ignored = new Set(
      says.ignore?.flatMap((pattern, index) => this.ignored(pattern, ['ignore', index])),
    )
    const entries =
      says.entries?.flatMap((name, index) => this.entry(name, ['entries', index], ignored) ?? []) ?? []
    const endings =
      says.endings?.flatMap((name, index) => this.ending(name, ['endings', index], ignored) ?? []) ?? []
    says.beats?.forEach(({ node }, index) => this.beat(node, index))
    if (!says.entries?.length && ignored.has(names.start)) {
      const message = `The story starts at ${quote(names.start)}, so that cannot be left out.`
      this.reader.refuse(['ignore'], {
        code: 'ignored-node',
        message,
        hint: 'Say under "entries" where the game starts it.',
      })
    }
    return {
      ignored,
      entries: [...new Set(entries)],
      endings: [...new Map(endings.map((ending) => [ending.name, ending])).values()],
      places: endings.flatMap(({ kind, name }) => (kind === 'place' ? [name] : [])),
      inputs: this.supplied('inputs', 'variable', names.variables),
      externals: this.supplied('externals', 'external', names.externals),
    }
  }

  /** The node of that name, or the first part of what has it, with its other parts. */
  private nodesCalled(name: string): NamedNode[] {
    return this.names.nodes.filter((node) => namesOf(node).includes(name))
  }

  private ignored(pattern: string, path: DocumentPath): string[] {
    const nodes = this.names.nodes.filter((node) =>
      namesOf(node).some((name) => matchesPattern(name, pattern)),
    )
    if (nodes.length === 0) {
      // A debug menu may well be missing from a release's story.
      this.reader.warn(
        path,
        'ignore-unused',
        `No node is called ${quote(pattern)}, so nothing is left out for it.`,
        () => suggestName(pattern, this.nodeNames),
      )
    }
    return nodes.map(({ id }) => id)
  }

  private entry(name: string, path: DocumentPath, ignored: ReadonlySet<string>): string | undefined {
    const nodes = this.nodesCalled(name)
    const node = nodes.find(({ id }) => id === name) ?? nodes[0]
    if (!node) {
      this.unknown(path, name, this.nodeNames)
      return undefined
    }
    if (node.canStart) return this.isKept(node.id, path, ignored) ? node.id : undefined
    const hint = 'An entry is a whole knot, stitch or passage, and takes no parameters.'
    this.reader.refuse(path, {
      code: 'bad-entry',
      message: `The story cannot be started at ${quote(name)}.`,
      hint,
    })
    return undefined
  }

  private ending(name: string, path: DocumentPath, ignored: ReadonlySet<string>): PlannedEnding | undefined {
    const nodes = this.nodesCalled(name)
    if (nodes[0]) {
      if (!this.isKept(nodes[0].id, path, ignored)) return undefined
      return nodes[0].endsByItself
        ? { kind: 'own', name }
        : { kind: 'node', name, nodes: new Set(nodes.map(({ id }) => id)) }
    }
    if (this.names.places.includes(name)) return { kind: 'place', name }
    const own = this.story.endings.map((ending) => ending.name)
    if (own.includes(name)) return { kind: 'own', name }
    this.unknown(path, name, [...this.nodeNames, ...this.names.places, ...own])
    return undefined
  }

  private beat(name: string, index: number): void {
    const path = ['beats', index, 'node']
    if (!this.nodeNames.has(name)) this.unknown(path, name, this.nodeNames)
    else if (this.says.beats!.findIndex(({ node }) => node === name) < index)
      this.reader.refuse(path, {
        code: 'repeated-beat',
        message: `${quote(name)} has a beat already.`,
        hint: 'Keep one of the two.',
      })
  }

  private isKept(id: string, path: DocumentPath, ignored: ReadonlySet<string>): boolean {
    if (ignored.has(id))
      this.reader.refuse(path, {
        code: 'ignored-node',
        message: `${quote(id)} is left out by "ignore".`,
        hint: 'Take it out of one of the two lists.',
      })
    return !ignored.has(id)
  }

  private supplied(
    key: 'inputs' | 'externals',
    noun: string,
    known: readonly { name: string }[],
  ): Map<string, Possibilities> {
    const all = known.map(({ name }) => name)
    const supplied = new Map<string, Possibilities>()
    for (const [written, possible] of Object.entries(this.says[key] ?? {})) {
      const name = [written, `$${written}`].find((each) => all.includes(each))
      if (name !== undefined) supplied.set(name, this.values(possible, [key, written], name))
      else {
        const problem = {
          code: `unknown-${noun}`,
          message: `The story has no ${noun} called ${quote(written)}.`,
        }
        this.reader.refuseAt({
          ...problem,
          hint: suggestName(written, all),
          ...this.reader.document.placeOfKey([key, written]),
        })
      }
    }
    return supplied
  }

  private values(possible: PossibleValues, path: DocumentPath, name: string): Possibilities {
    const [variable, external] = path[0] === 'inputs' ? [name] : [undefined, name]
    const valueOf = (given: ProjectValue, at: DocumentPath): Value => {
      const meant = this.names.meaningOf?.(given, variable, external) ?? { value: given }
      if ('value' in meant) return meant.value
      this.reader.refuse(at, { code: 'bad-value', message: meant.refusal, hint: meant.hint })
      return undefined
    }
    if (!Array.isArray(possible)) {
      valueOf(possible.from, path)
      return { from: possible.from, count: possible.to - possible.from + 1 }
    }
    const values = possible.map((given, index): Value => valueOf(given, [...path, index]))
    return [...new Map<string, Value>(values.map((value) => [fingerprint(value), value])).values()]
  }

  private unknown(path: DocumentPath, name: string, known: Iterable<string>): void {
    this.reader.refuse(path, {
      code: 'unknown-node',
      message: `The story has no node called ${quote(name)}.`,
      hint: suggestName(name, known),
    })
  }
}
