import type { AnyNode, AssignmentExpression, Function as FunctionNode, Node, TryStatement } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import type { Place } from '#shared/model/problem'
import { CODE_NAME, type CompiledScript, type Guards } from '../compiled'
import { STANDARD_NAMES } from '../names'
import type { ParsedScript } from './parse'
import { evaluateItemFirst, onlyCallsPush } from './pushes'
import { Rewriter } from './rewriter'
import { topLevelReturns, withoutBrackets, wordOf } from './tree'

const GUARDS: (keyof Guards)[] = [
  'budget',
  'position',
  'overspent',
  'thrown',
  'caught',
  'leave',
  'power',
  'chanceAt',
]

/** What may take long, allocate much or end the play without a stack trace. Its statement marks its position. */
const COSTLY = new Set([
  'WhileStatement',
  'DoWhileStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
  'CallExpression',
  'NewExpression',
  'SpreadElement',
  'ThrowStatement',
])
const HEAVY_FUNCTIONS = new Set([...STANDARD_NAMES, 'repeat', 'structuredClone'])
const LIGHT_METHODS = new Set(['push', 'pop', 'floor', 'ceil', 'round', 'min', 'max', 'abs', 'random'])

export interface Bindings {
  /** The built-ins that the script uses. */
  builtins: string[]
  /** The parameters and tables that it uses. */
  inputs: string[]
  /** The mentions of `chance` that mean the built-in. */
  chances: ReadonlySet<Node>
}

/** Writes the guards into a script: budgets, errors that cannot be caught, portable powers, and positions. */
export function instrument(
  script: ParsedScript,
  bindings: Bindings,
): Pick<CompiledScript, 'code' | 'anchors' | 'sites'> {
  return new Instrumenter(script, bindings).write()
}

class Instrumenter {
  private readonly text: Rewriter
  private readonly sites: Place[] = []
  private readonly chanceSites: number[] = []
  private readonly costlyStatements = new Set<Node>()
  private readonly lastStatements: Set<Node>
  private readonly mayReorderPushes: boolean
  /** Starts the name of each guard, and of nothing in the script. */
  private readonly $: string

  constructor(
    private readonly script: ParsedScript,
    private readonly bindings: Bindings,
  ) {
    this.text = new Rewriter(script)
    this.lastStatements = new Set(topLevelReturns(script.program))
    this.mayReorderPushes = onlyCallsPush(script.tokens)
    const words = script.tokens.map(wordOf)
    this.$ = '$'
    while (words.some((word) => word.startsWith(this.$))) this.$ += '_'
  }

  write(): Pick<CompiledScript, 'code' | 'anchors' | 'sites'> {
    const { $, script, bindings } = this
    // Children come before their parents, so a parent's wrapping goes outside.
    fullAncestor(script.program, (node, _, ancestors) => this.visit(node, ancestors))
    const head = [
      `({ ${GUARDS.map((name) => `${name}: ${$}${name}`).join(', ')} }, ${$}builtins) => {`,
      `const { ${bindings.builtins.join(', ')} } = ${$}builtins, ${$}same = (value) => value;`,
      ...this.chanceSites.map((site) => `const ${$}chance${site} = ${$}chanceAt(${site});`),
      ...bindings.inputs.map((name) => `var ${name};`),
      `return { setInputs(${$}inputs) { ({ ${bindings.inputs.join(', ')} } = ${$}inputs) }, play() {\n`,
    ]
    return { ...this.text.write(head.join(' '), `\n} } }\n//# sourceURL=${CODE_NAME}`), sites: this.sites }
  }

  private visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (COSTLY.has(node.type) && !isLightCall(node)) {
      const statement = ancestors.findLast((each, at) => isListedStatement(each, ancestors[at - 1]))
      this.costlyStatements.add(statement!)
    }
    this.guard(node)
    if (this.costlyStatements.has(node)) this.text.wrap(node, `${this.mark(node)};`)
  }

  private guard(node: AnyNode): void {
    const { $, text } = this
    switch (node.type) {
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
        return text.wrap(node.body, `{${this.spend()};`, '}', node.start)
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return this.guardFunction(node)
      case 'TryStatement':
        return this.guardTry(node)
      case 'ExpressionStatement':
        if (this.mayReorderPushes) evaluateItemFirst(text, node, $)
        return
      case 'ReturnStatement':
        if (node.argument && this.lastStatements.has(node))
          text.wrap(node.argument, `${$}leave(${this.siteOf(node)},(`, '))')
        return
      case 'BinaryExpression':
        if (node.operator !== '**') return
        text.replace({ start: node.left.end, end: node.right.start }, ',')
        return text.wrap(node, `${$}power(`, ')')
      case 'AssignmentExpression':
        if (node.operator === '**=') this.raiseInPlace(node)
        return
      case 'CallExpression':
        if (!this.bindings.chances.has(node.callee)) return
        this.chanceSites.push(this.siteOf(node))
        return text.replace(node.callee, `${$}chance${this.chanceSites.at(-1)!}`)
      default:
    }
  }

  private guardFunction({ body, start }: FunctionNode): void {
    if (body.type === 'BlockStatement') this.text.begin(body, `${this.spend()};`, start)
    else this.text.wrap(body, `${this.$}same((${this.spend()},`, '))', start)
  }

  /** Notes each error on its way to a `catch` or `finally`, so that `caught` can keep either from running. */
  private guardTry({ block, handler, finalizer }: TryStatement): void {
    const { $, text } = this
    const watch = (part: Node): void =>
      text.wrap(part, '{try', `catch(${$}error){throw ${$}thrown.error=${$}error}}`)
    watch(block)
    if (handler) text.begin(handler.body, `${$}caught();`)
    if (handler && finalizer) watch(handler.body)
    if (finalizer) text.begin(finalizer, `${$}caught();`)
  }

  /** `target **= exponent`, with the parts of the target evaluated once and in order. */
  private raiseInPlace(node: AssignmentExpression): void {
    const { $, text } = this
    const { right } = node
    const target = withoutBrackets(node.left)
    if (target.type !== 'MemberExpression') {
      const name = this.script.source.text.slice(target.start, target.end)
      text.replace({ start: node.left.end, end: right.start }, `=${$}power(${name},`)
      return text.wrap(node, '', ')')
    }
    const { object, property, computed } = target
    const owner = object.type === 'Super' ? 'super' : `${$}owner`
    const field = computed ? `[${$}key]` : `.${this.script.source.text.slice(property.start, property.end)}`
    const raise = `(${$}owner,${$}key,${$}old=${owner}${field})=>(${$}by)=>${owner}${field}=${$}power(${$}old,${$}by)`
    if (node.start < object.start) text.replace({ start: node.start, end: object.start }, '')
    if (object.type === 'Super') text.replace(object, 'this')
    if (computed) text.replace({ start: object.end, end: property.start }, ',(')
    text.replace({ start: computed ? property.end : object.end, end: right.start }, computed ? '))(' : ')(')
    text.wrap(node, `${$}same(${raise})(`, ')')
  }

  private spend(): string {
    return `--${this.$}budget.turns<0&&${this.$}overspent()`
  }

  private mark(node: Node): string {
    return `${this.$}position[0]=${this.siteOf(node)}`
  }

  private siteOf({ start }: Node): number {
    return this.sites.push(this.script.source.placeAt(start)) - 1
  }
}

/** The commonest calls go unmarked, for speed. They are quick, or lead to the script's own marked statements. */
function isLightCall(node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return false
  const { callee } = node
  if (callee.type === 'Identifier') return !HEAVY_FUNCTIONS.has(callee.name)
  const method = callee.type === 'MemberExpression' && !callee.computed && callee.property
  return method && method.type === 'Identifier' && LIGHT_METHODS.has(method.name)
}

/** Whether another statement can be put before it. */
function isListedStatement(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (parent?.type === 'SwitchCase') return node !== parent.test
  return parent?.type === 'Program' || parent?.type === 'BlockStatement' || parent?.type === 'StaticBlock'
}
