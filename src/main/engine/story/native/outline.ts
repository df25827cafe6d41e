import { choiceKey, type OutlineVariable, type StoryOutline } from '#shared/model/kinds/story/outline'
import type { Condition, StoryEffect, StorySpec, Test } from '../spec'

const SIGNS: Record<Test['op'], string> = { '>=': '≥', '<=': '≤', '==': '=', '!=': '≠', '>': '>', '<': '<' }

export function outlineOf({ file, start, nodes, endings, beats, variables }: StorySpec): StoryOutline {
  return {
    file,
    ...(nodes.length > 0 && { start: nodes[start]!.id }),
    nodes: nodes.map(({ ending, choices, ...node }) => ({
      ...node,
      ...(ending !== undefined && { ending: endings[ending]!.name }),
      choices: choices.map(({ target, when, effects, ...choice }, index) => ({
        key: choiceKey(node.id, index),
        ...choice,
        targets: [nodes[target]!.id],
        ...(when && { condition: describeCondition(when, variables) }),
        ...(effects.length > 0 && {
          effects: effects.map((effect) => describeEffect(effect, variables[effect.variable]!)),
        }),
      })),
    })),
    endings,
    beats,
    variables,
  }
}

function describeCondition(condition: Condition, variables: readonly OutlineVariable[]): string {
  if ('part' in condition) return `not (${describeCondition(condition.part, variables)})`
  if (!('parts' in condition)) return describeTest(condition, variables[condition.variable]!)
  if (condition.parts.length === 0) return condition.op === 'and' ? 'always' : 'never'
  return condition.parts
    .map((part) =>
      'parts' in part ? `(${describeCondition(part, variables)})` : describeCondition(part, variables),
    )
    .join(` ${condition.op} `)
}

function describeTest({ op, value }: Test, { name, kind }: OutlineVariable): string {
  if (kind === 'item' && op === '==' && value === 0) return `no ${name}`
  if (kind === 'item' && op === '==' && value === 1) return `has ${name}`
  return `${name} ${SIGNS[op]} ${JSON.stringify(value)}`
}

function describeEffect({ op, value }: StoryEffect, { name, kind }: OutlineVariable): string {
  if (op === 'add') return `${name} ${value < 0 ? '' : '+'}${value}`
  if (kind === 'item' && value === 0) return `loses ${name}`
  if (kind === 'item' && value === 1) return `gains ${name}`
  return `${name} = ${JSON.stringify(value)}`
}
