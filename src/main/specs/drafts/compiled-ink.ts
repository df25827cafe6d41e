import { own } from '#shared/model/records'

/** Its last item holds its name and its named containers, or is null. */
type Container = Item[]
type Item = string | number | boolean | null | Container | Fields
interface Fields {
  [key: string]: Item
}

/** A container, and the steps that lead to it from the root. */
interface Spot {
  container: Container
  path: string[]
}

const DECLARATIONS = 'global decl'
/** The compiler numbers these, so that an edit renumbers all that follow it. */
const MADE_UP_NAME = /^(\d+|[cg]-\d+|\$r\d*)$/
const BRANCH_NAME = /^(b|s\d*)$/
const CHOICE_FLAGS = { condition: 1, start: 2, labelOnly: 4, once: 16 }

const INFIX = new Set('+ - * / % == != < > <= >= && || ? !? L^'.split(' '))
/** How many values each of the other operations takes. */
const ARITIES: Record<string, number> = {
  ...Object.fromEntries(['choiceCnt', 'turn'].map((name) => [name, 0])),
  ...Object.fromEntries(['MIN', 'MAX', 'POW', 'rnd', 'listInt'].map((name) => [name, 2])),
  range: 3,
}
const SPELLINGS: Record<string, string> = {
  choiceCnt: 'CHOICE_COUNT',
  turn: 'TURNS',
  turns: 'TURNS_SINCE',
  readc: 'READ_COUNT',
  rnd: 'RANDOM',
  srnd: 'SEED_RANDOM',
  lrnd: 'LIST_RANDOM',
  range: 'LIST_RANGE',
  'L^': '^',
  '!': 'not',
  _: '-',
}
const STATEMENTS: Record<string, string> = {
  '\n': '\n',
  '<>': '<>',
  '#': '#',
  '/#': '',
  nop: '',
  thread: '<- ',
  end: '-> END\n',
  done: '-> DONE\n',
}

/**
 * Writes a compiled story out as something close to its source. It is for reading and comparing, and need not
 * compile: what matters is that an edit changes its own line and no other.
 */
export function decompileInk(json: string): string {
  const { root, listDefs = {} } = JSON.parse(json) as { root: Container; listDefs?: Record<string, Fields> }
  const called = Array.from(
    json.matchAll(/"[fx]\(\)"\s*:\s*("[^"]*")/g),
    ([, name]) => JSON.parse(name!) as string,
  )
  const writer = new InkWriter(root, new Set(called))
  const lists = Object.entries(listDefs).map(([name, items]) => {
    const listed = Object.entries(items).map(([item, value]) => `${item} = ${JSON.stringify(value)}`)
    return `LIST ${name} = ${listed.join(', ')}\n`
  })
  return lists.join('') + writer.story()
}

const isContainer = (item: Item | undefined): item is Container => Array.isArray(item)
const fieldsOf = (container: Container): Fields => (container.at(-1) ?? {}) as Fields
const nameOf = (item: Item): string | undefined =>
  isContainer(item) ? (fieldsOf(item)['#n'] as string | undefined) : undefined

function namedIn({ container, path }: Spot): [string, Spot][] {
  return Object.entries(fieldsOf(container)).flatMap(([name, item]): [string, Spot][] =>
    isContainer(item) ? [[name, { container: item, path: [...path, name] }]] : [],
  )
}

function parametersOf(container: Container): string[] {
  const names = container.map((item) => (item as Fields | null)?.['temp='])
  const count = names.findIndex((name) => name === undefined)
  return (names.slice(0, count) as string[]).reverse()
}

class InkWriter {
  private text = ''
  /** The expressions that have been worked out and not yet used. */
  private readonly values: string[] = []
  private isEvaluating = false
  private depth = 0

  constructor(
    private readonly root: Container,
    private readonly functions: ReadonlySet<string>,
  ) {}

  story(): string {
    const top = { container: this.root, path: [] }
    this.writeContent(top)
    for (const [name, knot] of namedIn(top)) {
      if (name === DECLARATIONS) {
        this.writeContent({ ...knot, container: knot.container.filter((item) => item !== 'end') })
        continue
      }
      this.writeFlow(`=== ${this.functions.has(name) ? 'function ' : ''}${name}`, knot)
      for (const [stitch, spot] of namedIn(knot)) this.writeFlow(`= ${stitch}`, spot)
    }
    return this.text
  }

  private writeFlow(heading: string, spot: Spot): void {
    const parameters = parametersOf(spot.container)
    this.text += `\n${heading}${parameters.length > 0 ? `(${parameters.join(', ')})` : ''}\n`
    this.values.length = 0
    this.writeContent(spot, parameters.length)
  }

  private writeContent(spot: Spot, from = 0): void {
    for (let at = from; at < spot.container.length - 1; at++) {
      const item = spot.container[at]!
      if (isContainer(item))
        this.writeContainer({ container: item, path: [...spot.path, String(nameOf(item) ?? at)] })
      else if (typeof item === 'string') this.writeCommand(item)
      else if (typeof item === 'object') this.writeObject(item, spot)
      else this.values.push(String(item))
    }
  }

  private writeContainer(spot: Spot): void {
    const { container, path } = spot
    const name = path.at(-1)!
    if (container[1] === 'visit') return this.writeSequence(spot)
    if (!/^(\d+|c-\d+|\$r\d*)$/.test(name)) this.text += MADE_UP_NAME.test(name) ? '\n- ' : `\n- (${name}) `
    this.writeContent(spot)
    for (const [other, gather] of namedIn(spot)) if (!/^(c-\d+|b|s)$/.test(other)) this.writeContainer(gather)
  }

  private writeSequence(spot: Spot): void {
    this.text += spot.container.includes('seq') ? '{~' : spot.container.includes('%') ? '{&' : '{'
    for (const [at, [, alternative]] of namedIn(spot).entries()) {
      if (at > 0) this.text += '|'
      this.writeContent(alternative, 1)
    }
    this.text += '}'
  }

  private writeCommand(command: string): void {
    const { values } = this
    const statement = own(STATEMENTS, command)
    if (command.startsWith('^')) this.text += command.slice(1)
    else if (statement !== undefined) this.text += statement
    else if (command === 'ev' || command === '/ev') this.isEvaluating = command === 'ev'
    else if (command === 'str') {
      values.push(this.text)
      this.text = ''
    } else if (command === '/str') {
      const inside = this.text
      this.text = this.pop()
      values.push(`"${inside}"`)
    } else if (command === 'void') values.push('')
    else if (command === 'du') values.push(values.at(-1) ?? '')
    else if (command === 'out') this.text += `{${this.popWhole()}}`
    else if (command === 'pop') this.text += this.isEvaluating ? `\n~ ${this.popWhole()}\n` : ''
    else if (command === '~ret') this.text += `\n~ return ${this.popWhole()}\n`
    else if (command === '->->') this.text += `->-> ${this.popWhole()}\n`
    else {
      const name = own(SPELLINGS, command) ?? command
      if (INFIX.has(command)) values.push(`(${this.popMany(2).join(` ${name} `)})`)
      else values.push(`${name}(${this.popMany(own(ARITIES, command) ?? 1).join(', ')})`)
    }
  }

  private writeObject(fields: Fields, spot: Spot): void {
    const [kind, subject] = Object.entries(fields).find(
      ([key]) => !/^(c|var|re|flg|ci|exArgs|origins)$/.test(key),
    )!
    const name = typeof subject === 'string' ? subject : ''
    if (kind === '*') this.writeChoice(this.find(name, spot), Number(fields.flg))
    else if (kind === '->' || kind === '->t->') this.writeDivert(name, fields, spot)
    else if (kind === 'VAR=' || kind === 'temp=') {
      const [value, opening] = [this.popWhole(), fields.re ? '~' : kind === 'VAR=' ? 'VAR' : '~ temp']
      if (name !== '$r') this.text += `\n${opening} ${name} = ${value}\n`
    } else if (kind === 'f()' || kind === 'x()') {
      const called = kind === 'f()' && !fields.var ? this.find(name, spot) : undefined
      const count = called ? parametersOf(called.container).length : Number(fields.exArgs ?? 0)
      this.values.push(`${called ? this.nameFor(called) : name}(${this.popMany(count).join(', ')})`)
    } else if (kind === '#') this.text += `#${name}\n`
    else if (kind === 'list') this.values.push(`(${Object.keys(subject as Fields).join(', ')})`)
    else if (kind === 'CNT?') this.values.push(this.nameFor(this.find(name, spot)))
    else this.values.push(kind === '^->' ? `-> ${this.nameFor(this.find(name, spot))}` : name)
  }

  private writeDivert(path: string, fields: Fields, from: Spot): void {
    const tunnel = '->t->' in fields ? ' ->' : ''
    const arrow = this.text.endsWith('<- ') ? '' : '-> '
    if (fields.var) {
      if (path !== '$r') this.text += `${arrow}${path}${tunnel}\n`
      return
    }
    const target = this.find(path, from)
    const last = target.path.at(-1) ?? ''
    if (BRANCH_NAME.test(last) && target.path.length > 2) {
      // The words before a choice's bracket are shown twice, and written once.
      if (last === 's') return this.isEvaluating ? this.writeContent(target) : undefined
      this.text += `{${fields.c ? this.popWhole() : 'else'}:`
      this.writeContent(target)
      this.text += '}'
    } else if (!MADE_UP_NAME.test(last)) {
      const given = this.popMany(parametersOf(target.container).length).join(', ')
      this.text += `${arrow}${this.nameFor(target)}${given && `(${given})`}${tunnel}\n`
    }
  }

  private writeChoice(reply: Spot, flags: number): void {
    const given = (flag: number, show: (value: string) => string): string =>
      flags & flag ? show(this.popWhole()) : ''
    const condition = given(CHOICE_FLAGS.condition, (test) => `{${test}} `)
    const labelOnly = given(CHOICE_FLAGS.labelOnly, (text) => `[${text.slice(1, -1)}]`)
    const start = given(CHOICE_FLAGS.start, (text) => text.slice(1, -1))
    const bullets = (flags & CHOICE_FLAGS.once ? '* ' : '+ ').repeat(++this.depth)
    this.text += `\n${bullets}${condition}${start}${labelOnly}`
    this.writeContent(reply)
    this.depth--
  }

  /** `from` holds the item that names the path. A path to an item within a container gives an empty one. */
  private find(written: string, from: Spot): Spot {
    const steps = written.split('.')
    const path = written.startsWith('.') ? [...from.path, ''] : []
    for (const step of steps) {
      if (step === '^') path.pop()
      else if (step) path.push(step)
    }
    const container = path.reduce<Container>((holder, step) => {
      const item = /^\d+$/.test(step)
        ? holder[Number(step)]
        : (own(fieldsOf(holder), step) ?? holder.find((each) => nameOf(each) === step))
      return isContainer(item) ? item : [null]
    }, this.root)
    return { container, path }
  }

  /** A choice's label is not kept by the compiler, so all in a knot go by one name. */
  private nameFor({ path }: Spot): string {
    const steps = path.filter((step) => !MADE_UP_NAME.test(step))
    return [...steps, ...(path.at(-1)?.startsWith('c-') ? ['choice'] : [])].join('.')
  }

  private pop(): string {
    return this.values.pop() ?? ''
  }

  /** Without the brackets that an operation has within another. */
  private popWhole(): string {
    return this.pop().replace(/^\((.* .*)\)$/, '$1')
  }

  private popMany(count: number): string[] {
    return Array.from({ length: count }, () => this.pop()).reverse()
  }
}
