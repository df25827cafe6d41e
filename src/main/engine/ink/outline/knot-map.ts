import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import type { Container } from 'inkjs/engine/Container'
import type { InkObject } from 'inkjs/engine/Object'
import { entryOf } from '#shared/model/collections'
import type { CompiledInk } from '../analysed-ink'
import { ancestorsOf, Command, commandOf, isBranching, parentOf } from '../code/instructions'
import type { InkProgram } from '../code/program'
import { findFlows, OPENING, type InkFlow } from './flows'
import { UniqueNames } from './unique-names'
import { isWrittenName, wordChoice, type ChoiceWording } from './wording'

const LONGEST_NAME = 40

export interface InkChoice extends ChoiceWording {
  point: ChoicePoint
  key: string
  /** Its label, or else the start of its text. */
  name: string
  /** The id of the node that offers it. */
  menu: string
}

/** An END, or a DONE, which ends play only if no thread or choice is waiting. */
export interface Exit {
  node: string
  ending: string
  isEnd: boolean
}

/**
 * Names the places in a story. A node is a knot or stitch together with its first set of choices, any further
 * set of choices, or an ending. Names come from labels and text, never from position, so that they outlast edits.
 */
export class KnotMap {
  readonly flows: readonly InkFlow[]
  readonly choices: ReadonlyMap<ChoicePoint, InkChoice>
  /** By address. */
  readonly exits = new Map<number, Exit>()
  private readonly flowsByAddress: readonly (InkFlow | undefined)[]
  private readonly byReply = new Map<InkObject, InkChoice>()
  private readonly menus = new Map<Container, string>()
  private readonly flowsWithChoices = new Set<InkFlow>()
  private readonly endings = new Map<string, string>()
  private readonly nodeIds: UniqueNames

  constructor(
    private readonly program: InkProgram,
    private readonly compiled: CompiledInk,
  ) {
    this.flowsByAddress = findFlows(program, compiled.source?.functions)
    this.flows = [...new Set(this.flowsByAddress)].filter((flow) => flow !== undefined)
    this.nodeIds = new UniqueNames(this.flows.map(({ id }) => id))
    this.choices = this.nameChoices()
    this.nameExits()
  }

  flowAt(address: number): InkFlow | undefined {
    return this.flowsByAddress[address]
  }

  choiceAt(point: ChoicePoint): InkChoice {
    return this.choices.get(point)!
  }

  endingAt(node: string): string {
    return this.endings.get(node)!
  }

  /** The node that a jump comes into, unless it stays inside one or calls a function. */
  nodeEntered(from: number, to: number): string | undefined {
    const flow = this.flowAt(to)
    return flow && (flow !== this.flowAt(from) || to === flow.entry) ? flow.id : undefined
  }

  /** Compiled JSON has no lines. */
  placeOf(object: InkObject): { file: string; line?: number } {
    const { file, source } = this.compiled
    if (!source) return { file }
    const { fileName, startLineNumber = 1 } = object.debugMetadata ?? {}
    return { file: source.includes.get(fileName ?? '') ?? file, line: startLineNumber }
  }

  private nameChoices(): Map<ChoicePoint, InkChoice> {
    const choices = new Map<ChoicePoint, InkChoice>()
    const keys = new UniqueNames()
    this.program.code.forEach((point, address) => {
      if (!(point instanceof ChoicePoint) || point.isInvisibleDefault) return
      const flow = this.flowAt(address) ?? this.flows[0]!
      const reply = point.choiceTarget!
      const wording = wordChoice(point)
      const name = isWrittenName(reply.name) ? reply.name : shorten(wording.text) || 'choice'
      const choice = {
        ...wording,
        point,
        name,
        key: keys.claim(`${flow.id}#${name}`),
        menu: this.nameMenu(point, flow, name),
      }
      choices.set(point, choice)
      this.byReply.set(reply, choice)
    })
    return choices
  }

  private nameMenu(point: ChoicePoint, flow: InkFlow, firstChoice: string): string {
    const weave = weaveOf(point)
    return entryOf(this.menus, weave, () => {
      if (!this.flowsWithChoices.has(flow)) {
        this.flowsWithChoices.add(flow)
        return flow.id
      }
      const isLabelled = weave !== flow.container && isWrittenName(weave.name)
      return this.nodeIds.claim(isLabelled ? `${flow.id}.${weave.name!}` : `${flow.id}: ${firstChoice}`)
    })
  }

  private nameExits(): void {
    const { program } = this
    // The compiler closes a story with a DONE that play comes to only when it has run out of choices.
    const lastResort = program.story.mainContentContainer.content.at(-1)
    const names = new UniqueNames()
    for (const command of [Command.End, Command.Done]) {
      for (const address of program.addressesWhere(
        (each) => commandOf(each) === command && each !== lastResort,
      )) {
        const flow = this.flowAt(address)
        if (!flow) continue
        const choice = ancestorsOf(program.code[address]!)
          .map((each) => this.byReply.get(each))
          .find(Boolean)
        const place = flow.id === OPENING ? 'The end' : flow.id
        const ending = names.claim(choice ? `${place}: ${choice.name}` : place)
        const node = this.nodeIds.claim(`${ending} → END`)
        this.exits.set(address, { node, ending, isEnd: command === Command.End })
        this.endings.set(node, ending)
      }
    }
  }
}

/** The container that holds a choice and those offered with it, whatever conditions stand between them. */
function weaveOf(point: ChoicePoint): Container {
  let weave = parentOf(point.choiceTarget!)
  for (;;) {
    const holder = weave.parent ? parentOf(weave) : undefined
    if (!holder || !isBranching(holder)) return weave
    weave = parentOf(holder)
  }
}

function shorten(text: string): string {
  const characters = Array.from(text)
  return characters.length <= LONGEST_NAME ? text : `${characters.slice(0, LONGEST_NAME).join('').trimEnd()}…`
}
