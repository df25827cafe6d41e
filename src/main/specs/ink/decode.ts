// The modules of inkjs import one another in a circle, which holds only if this one comes first.
import 'inkjs/engine/Story'
import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { ControlCommand } from 'inkjs/engine/ControlCommand'
import { Divert } from 'inkjs/engine/Divert'
import { Glue } from 'inkjs/engine/Glue'
import { InkListItem } from 'inkjs/engine/InkList'
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall'
import type { InkObject } from 'inkjs/engine/Object'
import { PushPopType } from 'inkjs/engine/PushPop'
import type { Story } from 'inkjs/engine/Story'
import { Tag } from 'inkjs/engine/Tag'
import {
  BoolValue,
  DivertTargetValue,
  FloatValue,
  IntValue,
  ListValue,
  StringValue,
  VariablePointerValue,
} from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariableReference } from 'inkjs/engine/VariableReference'
import type {
  CompiledInk,
  InkContainer,
  InkLiteral,
  InkPart,
  InkSourceFacts,
  Operation,
  InkPosition,
} from './code/parts'
import { DECLARATIONS } from './code/program'

const builtIn = (name: string, operands: number): Operation => ({ op: 'operator', name, operands })

const COMMANDS: Record<string, Operation> = {
  EvalStart: { op: 'begin-expression' },
  EvalEnd: { op: 'end-expression' },
  EvalOutput: { op: 'print' },
  Duplicate: { op: 'duplicate' },
  PopEvaluatedValue: { op: 'discard' },
  PopFunction: { op: 'return' },
  PopTunnel: { op: 'leave-tunnel' },
  BeginString: { op: 'begin-string' },
  EndString: { op: 'end-string' },
  BeginTag: { op: 'begin-tag' },
  EndTag: { op: 'end-tag' },
  NoOp: { op: 'nothing' },
  VisitIndex: { op: 'sequence-count' },
  SequenceShuffleIndex: { op: 'shuffle' },
  StartThread: { op: 'thread' },
  Done: { op: 'done' },
  End: { op: 'end' },
  ChoiceCount: builtIn('CHOICE_COUNT', 0),
  Turns: builtIn('TURNS', 0),
  TurnsSince: builtIn('TURNS_SINCE', 1),
  ReadCount: builtIn('READ_COUNT', 1),
  Random: builtIn('RANDOM', 2),
  SeedRandom: builtIn('SEED_RANDOM', 1),
  ListFromInt: builtIn('LIST_ITEM', 2),
  ListRange: builtIn('LIST_RANGE', 3),
  ListRandom: builtIn('LIST_RANDOM', 1),
}

/** Turns the objects of inkjs into plain data. Nothing else looks inside them. */
export function decodeInk(story: Story, file: string, source?: InkSourceFacts): CompiledInk {
  const code: InkPart[] = []
  const parts = new Map<InkObject | null, InkPart>()
  const positionOf = ({ debugMetadata: at }: InkObject, parent: InkContainer | undefined): InkPosition => ({
    address: code.length,
    parent,
    ...(at && { written: { file: at.fileName ?? '', line: at.startLineNumber } }),
  })

  const decodeContainer = (object: Container, parent: InkContainer | undefined, index = 0): InkContainer => {
    const name = object.hasValidName ? object.name! : undefined
    const container: InkContainer = {
      op: 'container',
      ...positionOf(object, parent),
      name,
      path: parent ? `${parent.path}${parent.path && '.'}${name ?? index}` : '',
      content: [],
      named: [],
      end: 0,
      countsVisits: object.visitsShouldBeCounted,
      countsTurns: object.turnIndexShouldBeCounted,
      countsAtStartOnly: object.countingAtStartOnly,
    }
    parts.set(object, container)
    if (object.content.length === 0) code.push(container)
    container.content = object.content.map((child, place) => {
      if (child instanceof Container) return decodeContainer(child, container, place)
      const part: InkPart = { ...operationOf(child), ...positionOf(child, container) }
      parts.set(child, part)
      code.push(part)
      return part
    })
    for (const part of object.namedOnlyContent?.values() ?? []) {
      if (part instanceof Container) container.named.push(decodeContainer(part, container))
    }
    container.end = code.length
    return container
  }

  const root = decodeContainer(story.mainContentContainer, undefined)
  linkFollowers(root, undefined)
  for (const [object, part] of parts) {
    const target = parts.get(destinationOf(object!, story))
    if (target) Object.assign(part, { target })
    else if (part.op === 'choice') throw new Error('a choice leads nowhere.')
  }
  const declarations = root.named.find(({ name }) => name === DECLARATIONS)?.content ?? []
  const names = declarations.flatMap((part) => (part.op === 'assign' ? part.name : []))
  return {
    root,
    code,
    lists: (story.listDefinitions?.lists ?? []).map(({ name, items }) => ({
      name,
      items: Array.from(items, ([key, value]) => [InkListItem.fromSerializedKey(key).itemName!, value]),
    })),
    globals: new Map(names.map((name) => [name, literalOf(story.variablesState.GetVariableWithName(name))])),
    file,
    ...(source && { source }),
  }
}

function linkFollowers(part: InkPart, follower: InkPart | undefined): void {
  part.follower = follower
  if (part.op !== 'container') return
  part.content.forEach((child, index) => linkFollowers(child, part.content[index + 1] ?? follower))
  for (const named of part.named) linkFollowers(named, undefined)
}

/** Targets are filled in when all parts are known. */
function operationOf(object: InkObject): Operation {
  if (object instanceof StringValue) return { op: 'text', text: object.value! }
  if (object instanceof ControlCommand)
    return COMMANDS[ControlCommand.CommandType[object.commandType]] ?? { op: 'nothing' }
  if (object instanceof Glue) return { op: 'glue' }
  if (object instanceof Tag) return { op: 'tag', text: object.text }
  if (object instanceof DivertTargetValue) return { op: 'target', path: object.targetPath.toString() }
  if (object instanceof VariablePointerValue) return { op: 'pointer', name: object.variableName }
  if (object instanceof VariableReference)
    return object.name === null ? { op: 'count' } : { op: 'read', name: object.name }
  if (object instanceof VariableAssignment)
    return { op: 'assign', name: object.variableName!, declares: object.isNewDeclaration }
  if (object instanceof NativeFunctionCall) return builtIn(object.name, object.numberOfParameters)
  if (object instanceof Divert) return divertOf(object)
  if (!(object instanceof ChoicePoint)) return { op: 'value', value: literalOf(object) }
  return {
    op: 'choice',
    hasCondition: object.hasCondition,
    texts: Number(object.hasStartContent) + Number(object.hasChoiceOnlyContent),
    isOnce: object.onceOnly,
    isFallback: object.isInvisibleDefault,
  } as Operation
}

function divertOf(divert: Divert): Operation {
  const { isExternal, pushesToStack, variableDivertName } = divert
  const isFunction = isExternal || (pushesToStack && divert.stackPushType === PushPopType.Function)
  return {
    op: 'divert',
    kind: isFunction ? 'function' : pushesToStack ? 'tunnel' : 'jump',
    name: variableDivertName ?? divert.targetPath?.toString() ?? '',
    isVariable: variableDivertName !== null,
    isConditional: divert.isConditional,
    ...(isExternal && { externalOperands: divert.externalArgs }),
  }
}

function destinationOf(object: InkObject, story: Story): InkObject | null {
  if (object instanceof ChoicePoint) return object.choiceTarget
  if (object instanceof VariableReference) return object.name === null ? object.containerForCount : null
  if (object instanceof DivertTargetValue) return story.ContentAtPath(object.targetPath).obj
  if (!(object instanceof Divert) || object.hasVariableTarget) return null
  if (object.isExternal) return story.KnotContainerWithName(object.targetPath?.toString() ?? '')
  const pointer = object.targetPointer
  return pointer.index === 0 ? pointer.container : pointer.Resolve()
}

function literalOf(object: InkObject | null): InkLiteral {
  if (object instanceof FloatValue) return { type: 'float', value: object.value! }
  if (object instanceof DivertTargetValue) return { type: 'target', path: object.targetPath.toString() }
  if (object instanceof ListValue) {
    const list = object.value!
    const items = Array.from(list.keys(), (key) => InkListItem.fromSerializedKey(key).fullName)
    return { type: 'list', items, origins: [...new Set(list.originNames)] }
  }
  const isPlain = object instanceof IntValue || object instanceof BoolValue || object instanceof StringValue
  return { type: 'plain', value: isPlain ? object.value : null }
}
