import type * as js from 'acorn'
import { call, type TwineExpression } from '../tree/language'
import { dottedName } from './twinescript'

type Lower = (node: js.AnyNode) => TwineExpression

/** The two idioms in which a random fraction has only a few outcomes. Undefined for any other code. */
export function lowerChance(node: js.AnyNode, lower: Lower): TwineExpression | undefined {
  if (node.type === 'BinaryExpression') return chanceOf(node, lower)
  const [rounded] = isCallOf(node, /^Math\.floor$/) ? node.arguments : []
  return rounded && dieOf(rounded, lower)
}

/** `Math.random() < 0.3` is a chance of three in ten. */
function chanceOf({ left, operator, right }: js.BinaryExpression, lower: Lower): TwineExpression | undefined {
  if (!isRoll(left) || !/^[<>]=?$/.test(operator)) return undefined
  const below = call('happens', lower(right))
  return operator.startsWith('<') ? below : call('not', below)
}

/** `Math.random() * 6 + 1`, once it is rounded down, is a die. */
function dieOf(node: js.AnyNode, lower: Lower): TwineExpression | undefined {
  if (node.type !== 'BinaryExpression') return undefined
  const { left, operator, right } = node
  if (operator !== '+') return rollBelow(node, lower)
  const die = right.type === 'Literal' && Number.isInteger(right.value) ? rollBelow(left, lower) : undefined
  return die && call('+', die, lower(right))
}

function rollBelow(node: js.AnyNode, lower: Lower): TwineExpression | undefined {
  if (node.type !== 'BinaryExpression' || node.operator !== '*') return undefined
  const sides = isRoll(node.left) ? node.right : isRoll(node.right) ? node.left : undefined
  return sides && call('randomBelow', lower(sides))
}

function isRoll(node: js.AnyNode): boolean {
  return isCallOf(node, /^(Math|State)\.random$/)
}

function isCallOf(node: js.AnyNode, name: RegExp): node is js.CallExpression {
  return node.type === 'CallExpression' && name.test(dottedName(node.callee) ?? '')
}
