import { entryOf } from '#shared/model/collections'
import { cutShort } from '#shared/model/words'
import { UniqueNames } from '../../story/unique-names'
import type { InkFunctions } from '../code/functions'
import { ancestorsOf, isBranching, type ChoicePoint, type InkContainer, type InkPart } from '../code/parts'
import type { InkProgram } from '../code/program'
import type { ListTable } from '../library/lists'
import { findFlows, OPENING, type InkFlow } from './flows'
import { findRestarts } from './tags'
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

/** An END, a restart, or a DONE, which ends play only if no thread or choice is waiting. */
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
  private readonly byReply = new Map<InkPart, InkChoice>()
  private readonly menus = new Map<InkContainer, string>()
  private readonly menuStarts = new Map<string, InkPart>()
  private readonly flowsWithChoices = new Set<InkFlow>()
  private readonly nodeIds: UniqueNames

  constructor(
    private readonly program: InkProgram,
    functions: InkFunctions,
    private readonly lists: ListTable,
  ) {
    this.flowsByAddress = findFlows(program, functions)
    this.flows = [...new Set(this.flowsByAddress)].filter((flow) => flow !== undefined)
    this.nodeIds = new UniqueNames(this.flows.map(({ id }) => id))
    this.choices = this.nameChoices()
    this.nameExits()
  }

  flowAt(address: number): InkFlow | undefined {
    return this.flowsByAddress[address]
  }

  /** The node that an instruction is written in: that of the choices around it, or else its knot or stitch. */
  nodeAt(address: number): string | undefined {
    const flow = this.flowAt(address)
    for (let above = this.program.code[address]?.parent; flow && above; above = above.parent) {
      const menu = this.menus.get(above)
      if (menu !== undefined || above === flow.container) return menu ?? flow.id
    }
    return flow?.id
  }

  choiceAt(point: ChoicePoint): InkChoice {
    return this.choices.get(point)!
  }

  /** The node that a jump comes into, unless it stays inside one or calls a function. */
  nodeEntered(from: number, to: number): string | undefined {
    const flow = this.flowAt(to)
    return flow && (flow !== this.flowAt(from) || to === flow.entry) ? flow.id : undefined
  }

  /** Compiled JSON has no lines. */
  placeOf({ written }: InkPart): { file: string; line?: number } {
    const { file, source } = this.program.compiled
    if (!source) return { file }
    return { file: source.includes.get(written?.file ?? '') ?? file, line: written?.line ?? 1 }
  }

  /** Where a node with choices begins: at its knot or stitch, or else at the first of them. */
  placeOfMenu(menu: string): { file: string; line?: number } {
    return this.placeOf(this.menuStarts.get(menu)!)
  }

  private nameChoices(): Map<ChoicePoint, InkChoice> {
    const choices = new Map<ChoicePoint, InkChoice>()
    const keys = new UniqueNames()
    this.program.code.forEach((point, address) => {
      if (point.op !== 'choice' || point.isFallback) return
      const flow = this.flowAt(address) ?? this.flows[0]!
      const reply = point.target
      const wording = wordChoice(point, this.lists)
      const name = isWrittenName(reply.name) ? reply.name : cutShort(wording.text, LONGEST_NAME) || 'choice'
      const choice = {
        ...wording,
        point,
        name,
        key: keys.claim(`${flow.id}#${name}`),
        menu: this.nameMenu(point, flow, name),
      }
      entryOf(this.menuStarts, choice.menu, () => (choice.menu === flow.id ? flow.container : point))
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
    const lastResort = program.compiled.root.content.at(-1)
    const withOp = (op: InkPart['op']): InkPart[] =>
      program.code.filter((part) => part.op === op && part !== lastResort)
    const names = new UniqueNames()
    for (const part of [...withOp('end'), ...withOp('done'), ...findRestarts(program)]) {
      const flow = this.flowAt(part.address)
      if (!flow) continue
      const choice = ancestorsOf(part)
        .map((each) => this.byReply.get(each))
        .find(Boolean)
      const place = flow.id === OPENING ? 'The end' : flow.id
      const ending = names.claim(choice ? `${place}: ${choice.name}` : place)
      const node = this.nodeIds.claim(`${ending} → END`)
      this.exits.set(part.address, { node, ending, isEnd: part.op !== 'done' })
    }
  }
}

/** The container that holds a choice and those offered with it, whatever conditions stand between them. */
function weaveOf(point: ChoicePoint): InkContainer {
  let weave = point.target.parent!
  while (weave.parent && isBranching(weave.parent)) weave = weave.parent.parent!
  return weave
}
