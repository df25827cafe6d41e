import { flattenTrees } from '#shared/model/collections'
import { closureOf, entryOf } from '#shared/model/collections'
import type { LinkTarget, TwineBlock, TwineExpression, TwineStatement } from './language'

export function operandsOf(expression: TwineExpression): TwineExpression[] {
  switch (expression.kind) {
    case 'value':
    case 'variable':
      return []
    case 'call':
      return expression.args
    case 'spread':
      return [expression.list]
    case 'choose':
      return [expression.test, expression.yes, expression.no]
    case 'and':
    case 'or':
      return [expression.left, expression.right]
    case 'assign':
      return [...expression.path, expression.value]
    case 'sequence':
      return expression.steps
  }
}

/** An expression and everything inside it. */
export function partsOf(expression: TwineExpression): TwineExpression[] {
  return flattenTrees([expression], operandsOf)
}

export function targetOf(statement: TwineStatement): LinkTarget | undefined {
  return statement.kind === 'link' || statement.kind === 'goto' ? statement.target : undefined
}

/** What a statement works out for itself, leaving out its blocks and a link's label. */
export function expressionsOf(statement: TwineStatement): TwineExpression[] {
  switch (statement.kind) {
    case 'print':
      return [statement.value]
    case 'do':
      return [statement.effect]
    case 'if':
      return statement.branches.map(({ test }) => test)
    case 'loop':
      return [statement.test]
    case 'include':
      return [statement.name]
    case 'input':
      return statement.options ? [statement.options] : []
    default: {
      const target = targetOf(statement)
      return typeof target === 'object' ? [target] : []
    }
  }
}

export function blocksOf(statement: TwineStatement): TwineBlock[] {
  if (statement.kind === 'if') return statement.branches.map(({ body }) => body)
  return 'body' in statement ? [statement.body] : []
}

/** Every statement in these blocks, and in the blocks that `inside` gives for each, once. */
export function statementsIn(blocks: Iterable<TwineBlock>, inside = blocksOf): TwineStatement[] {
  return [...closureOf(blocks, (block) => block.flatMap((statement) => inside(statement)))].flat()
}

export function readsOf(expressions: readonly TwineExpression[]): string[] {
  return expressions
    .flatMap(partsOf)
    .flatMap((part) =>
      part.kind === 'variable' || (part.kind === 'assign' && part.path.length > 0) ? [part.name] : [],
    )
}

const allReads = new WeakMap<TwineStatement, string[]>()

/** With those of a link's label. */
export function allReadsOf(statement: TwineStatement): string[] {
  return entryOf(allReads, statement, () =>
    readsOf([...expressionsOf(statement), ...(statement.kind === 'link' ? [statement.label] : [])]),
  )
}

export function writesOf(statement: TwineStatement): string[] {
  const assigned = expressionsOf(statement)
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === 'assign' ? [part.name] : []))
  return statement.kind === 'input' ? [...assigned, statement.name] : assigned
}

/** The texts that an expression chooses among in plain sight, as in `(either: "Hall", "Yard")`. */
export function plainTextsOf(expression: LinkTarget | undefined): string[] {
  if (typeof expression !== 'object') return []
  if (expression.kind === 'value') return typeof expression.value === 'string' ? [expression.value] : []
  if (expression.kind === 'choose') return [expression.yes, expression.no].flatMap(plainTextsOf)
  const picks = expression.kind === 'call' && (expression.name === 'either' || expression.name === 'pickFlat')
  return picks ? expression.args.flatMap(plainTextsOf) : []
}
