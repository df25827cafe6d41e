// The modules of inkjs import one another in a circle, which holds only if this one comes first.
import 'inkjs/engine/Story'
import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { StringValue } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import type { Finding } from '#shared/model/finding'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { Coverage } from '#shared/model/kinds/story/result'
import type { SourceText } from '#shared/model/source-text'
import type { Doubts, ImportedStory, ImportedStorySpec } from '../story/imported'
import { analyseInk, type AnalysedInk, type CompiledInk } from './analysed-ink'
import type { ExternalUse } from './code/externals'
import { CHOICE_RETURN, Command, commandOf } from './code/instructions'
import { InkExplorer, type InkState } from './ink-explorer'
import { buildOutline, findBeats } from './outline/build-outline'
import { findTagGroups } from './outline/tags'
import type { InkFault } from './run/faults'

/** A state that inkjs has to run costs a thousand times more than a native one. */
const MOST_STATES = 100_000

const STAND_INS: Record<ExternalUse, string> = {
  ignored: 'Here it is taken to do nothing.',
  printed: 'Here it is taken to print nothing.',
  tested: 'Here it is taken to be either true or false.',
  computed: 'Here it is taken to give 0, and the figures hold only for that.',
}

/** The story is named by its `# title:` tag, or else by `fallbackName`. */
export function inkStorySpec(
  compiled: CompiledInk,
  fallbackName: string,
  checks: SourceText[] = [],
): ImportedStorySpec {
  const ink = analyseInk(compiled)
  const opening = findTagGroups(ink.program).filter(
    ({ address }) => ink.map.flowAt(address) === ink.map.flows[0],
  )
  const titles = opening.flatMap(({ tags }) =>
    tags.flatMap((tag) => /^title\s*[:：]\s*(.+)/i.exec(tag)?.[1] ?? []),
  )
  return {
    kind: 'imported-story',
    format: 'Ink',
    name: titles[0] ?? fallbackName,
    checks,
    endings: Array.from(ink.map.exits.values(), ({ ending }) => ({ name: ending })),
    beats: findBeats(ink, compiled.file),
    defaults: { maxStates: MOST_STATES },
    open: () => new InkStory(ink, compiled.file),
  }
}

class InkStory extends InkExplorer implements ImportedStory<InkState> {
  readonly linksAreComplete = true

  constructor(
    ink: AnalysedInk,
    private readonly file: string,
  ) {
    super(ink)
  }

  outline(): StoryOutline {
    return buildOutline(this.ink, this.file, this.machine.exits)
  }

  doubts(): Doubts {
    const words = [...this.ink.externals.values()].some(({ use }) => use === 'printed')
    return { hiddenRoutes: this.machine.hasAssumed, words }
  }

  runtimeErrors(): Finding[] {
    const faults = [...this.machine.faults.values()].sort((first, second) => first.address - second.address)
    // One loop can be closed by several diverts.
    const isFirst = (fault: InkFault, index: number): boolean =>
      fault.code !== 'endless-loop' ||
      index === faults.findIndex(({ message, node }) => message === fault.message && node === fault.node)
    return faults.filter(isFirst).map(({ address, ...fault }) => ({ ...fault, ...this.placeOf(address) }))
  }

  findings(): Finding[] {
    const { program, externals } = this.ink
    const seeds = program.addressesWhere((instruction) => commandOf(instruction) === Command.SeedRandom)
    return [
      ...this.missingStart(),
      ...[...externals].map(([address, { name, use }]): Finding => ({
        code: 'ink-external',
        severity: use === 'ignored' ? 'info' : 'warning',
        message: `The EXTERNAL "${name}" has no fallback. ${STAND_INS[use]} Write an Ink function of that name to say what it does.`,
        ...this.placeOf(address),
      })),
      ...seeds.map((address): Finding => ({
        code: 'ink-seeded',
        severity: 'info',
        message:
          'After SEED_RANDOM nothing is left to chance. The figures follow the numbers of inkjs; other Ink engines draw different ones.',
        ...this.placeOf(address),
      })),
    ]
  }

  private placeOf(address: number): Pick<Finding, 'file' | 'line'> {
    return this.ink.map.placeOf(this.ink.program.code[address]!)
  }

  /** A game may jump to a knot by itself, but Playgauge can only play from the top. */
  private missingStart(): Finding[] {
    const { program, map } = this.ink
    const [opening, first] = map.flows
    const leadsOn = program.code.some(
      (_, address) => map.flowAt(address) === opening && program.jumpsFrom(address).length > 0,
    )
    if (!first || leadsOn) return []
    const message = `Play starts at the top of the main file, and nothing there leads to a knot. Add a line such as "-> ${first.id}".`
    return [{ code: 'ink-no-start', severity: 'warning', message, ...map.placeOf(first.container) }]
  }

  coverage(): Coverage {
    const { program, externals } = this.ink
    const statements = program.addressesWhere(
      (instruction, address) =>
        instruction instanceof ChoicePoint ||
        (instruction instanceof StringValue && instruction.isNewline) ||
        (instruction instanceof VariableAssignment && instruction.variableName !== CHOICE_RETURN) ||
        externals.has(address),
    )
    return { unit: 'statement', parts: statements.length, unmodelled: externals.size }
  }
}
