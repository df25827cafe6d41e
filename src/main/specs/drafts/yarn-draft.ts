import { evenSpaces } from '#shared/model/words'
import type {
  DraftPiece,
  DraftToken,
  Part,
  Statement,
  StoryDraft,
} from '../../engine/kinds/story/revision/draft'
import type { SpecTexts } from '../spec-texts'
import { ProblemList } from '../validation/problem-list'
import { conditionText, gatherTitles, type YarnNode } from '../yarn/check/nodes'
import { isYarnProject } from '../yarn/project-file'
import { readYarnSources } from '../yarn/sources'
import { parseYarn } from '../yarn/syntax/parse-yarn'
import { isCode, operandsOf, statementsIn } from '../yarn/syntax/walk'
import { assignmentText, wordingOf, writtenOf } from '../yarn/wording'
import { textPiece } from './pieces'
import type * as Yarn from '../yarn/syntax/tree'

/** Editors keep the looks of their graphs in these. */
const LAYOUT_HEADERS = ['position', 'color', 'colorID', 'group', 'style', 'image', 'cluster']
/** Tools add one to every line. */
const LINE_ID = /^line:/
const TITLE_TAKERS = ['visited', 'visited_count', 'has_any_content']

/** `texts` holds the story's own files and no others, as a snapshot does. */
export async function yarnDraft(texts: SpecTexts): Promise<StoryDraft> {
  const project = (await texts.list()).find(isYarnProject)
  const { texts: scripts } = await readYarnSources(texts, project ?? '.')
  const nodes = gatherTitles(parseYarn(scripts), new ProblemList()).flatMap((title) => title.nodes)
  const declarations = nodes.flatMap(({ body }) => statementsIn(body)).flatMap(declarationPart)
  return { kind: 'draft', notation: 'Yarn', parts: [...nodes.map(nodePart), ...declarations] }
}

const placeOf = ({ file, line }: Yarn.Site): Pick<Part, 'file' | 'line'> => ({ file, line })

function nodePart({ id, site, headers, when, body }: YarnNode): Part {
  const tags = [...headers].flatMap(([key, value]) =>
    LAYOUT_HEADERS.includes(key) ? [] : `${key}: ${evenSpaces(value)}`,
  )
  const conditions = when.map((each) => logic(site, `when: ${conditionText(each)}`, conditionTokens(each)))
  return {
    kind: 'node',
    name: id,
    ...placeOf(site),
    tags: tags.sort(),
    statements: [...conditions, ...statementsOf(body, 0)],
  }
}

function declarationPart(statement: Yarn.Statement): Part | [] {
  const { site } = statement
  if (statement.kind === 'declare') {
    const { variable, value } = statement
    return {
      kind: 'variable',
      name: variable.name,
      ...placeOf(site),
      statements: [logic(site, value.written, tokensOf(value.formula))],
    }
  }
  if (statement.kind !== 'enum') return []
  const cases = statement.cases.map(({ name, value }) => (value ? `${name} = ${value.written}` : name))
  return {
    kind: 'enum',
    name: statement.name,
    ...placeOf(site),
    statements: [logic(site, cases.join(', '), cases)],
  }
}

/** `depth` is how many options they stand under. To indent a line differently is to change the story. */
function statementsOf(body: readonly Yarn.Statement[], depth: number): Statement[] {
  const indented = (statement: Statement): Statement => {
    const indent = '› '.repeat(depth)
    const pieces: DraftPiece[] = [{ role: 'logic', written: indent, tokens: [indent] }, ...statement.pieces]
    return depth === 0 ? statement : { ...statement, written: indent + statement.written, pieces }
  }
  return body.flatMap((statement): Statement[] => {
    if ('items' in statement) {
      const arrow = statement.kind === 'options' ? '->' : '=>'
      return statement.items.flatMap(({ line, body }) => [
        indented(lineStatement(line, arrow)),
        ...statementsOf(body, depth + 1),
      ])
    }
    if (statement.kind !== 'if') return [simpleStatement(statement) ?? []].flat().map(indented)
    const closing = statement.clauses[0]!.condition!.isOnce ? '<<endonce>>' : '<<endif>>'
    return [
      ...statement.clauses.flatMap((clause, at) => [
        indented(clauseStatement(clause, at)),
        ...statementsOf(clause.body, depth),
      ]),
      indented({ ...logic(statement.site, closing, [closing]), kind: 'close' }),
    ]
  })
}

function clauseStatement({ site, condition }: Yarn.Clause, at: number): Statement {
  if (!condition) return logic(site, '<<else>>', ['else'])
  const written = at === 0 ? conditionCommand(condition) : `<<elseif ${conditionText(condition)}>>`
  return {
    ...logic(site, written, [at === 0 ? 'if' : 'elseif', ...conditionTokens(condition)]),
    opens: at === 0,
  }
}

function simpleStatement(statement: Yarn.Statement): Statement | undefined {
  const { kind, site } = statement
  switch (statement.kind) {
    case 'line':
      return lineStatement(statement.line)
    case 'set':
      return logic(site, `<<set ${assignmentText(statement)}>>`, [
        kind,
        ...tokensOf(statement.variable),
        ...tokensOf(statement.value),
      ])
    case 'call':
      return logic(site, `<<call ${statement.call.written}>>`, [kind, ...tokensOf(statement.call.formula)])
    case 'command':
      return logic(
        site,
        `<<${evenSpaces(writtenOf(statement.parts))}>>`,
        statement.parts.flatMap((part) => (isCode(part) ? tokensOf(part.formula) : evenSpaces(part))),
      )
    case 'jump':
    case 'detour': {
      const { target } = statement
      return logic(site, `<<${kind} ${writtenOf([target])}>>`, [
        kind,
        ...(isCode(target) ? tokensOf(target.formula, true) : [{ name: target }]),
      ])
    }
    case 'return':
    case 'stop':
      return logic(site, `<<${kind}>>`, [kind])
    default:
      return undefined
  }
}

function lineStatement(line: Yarn.Line, arrow?: '->' | '=>'): Statement {
  const { site, parts, condition } = line
  const isChoice = arrow === '->'
  const tags = line.tags.filter((tag) => !LINE_ID.test(tag)).map((tag) => `#${tag}`)
  const marks = (texts: string[]): DraftPiece[] =>
    texts.map((written) => ({ role: 'logic', written, tokens: [written] }))
  const pieces = [
    ...marks(arrow ? [arrow] : []),
    ...parts.flatMap((part): DraftPiece[] =>
      isCode(part)
        ? [{ role: 'logic', written: writtenOf([part]), tokens: tokensOf(part.formula) }]
        : textPiece(isChoice ? 'label' : 'prose', part),
    ),
    ...(condition
      ? [
          {
            role: 'condition' as const,
            written: conditionText(condition),
            tokens: conditionTokens(condition),
          },
        ]
      : []),
    ...marks(tags),
  ]
  const written = evenSpaces(
    [arrow, writtenOf(parts), condition && conditionCommand(condition), ...tags].join(' '),
  )
  return {
    kind: isChoice ? 'choice' : 'prose',
    written,
    pieces,
    ...(isChoice && { name: wordingOf(line) }),
    ...placeOf(site),
  }
}

function logic(site: Yarn.Site, written: string, tokens: DraftToken[]): Statement {
  return { kind: 'logic', written, pieces: [{ role: 'logic', written, tokens }], ...placeOf(site) }
}

function conditionCommand(condition: Yarn.Condition): string {
  return `<<${condition.isOnce ? '' : 'if '}${conditionText(condition)}>>`
}

function conditionTokens({ isOnce, test }: Yarn.Condition): DraftToken[] {
  return [...(isOnce ? ['once'] : []), ...(test ? tokensOf(test.formula) : [])]
}

/** Operator first, so that neither its spelling nor needless brackets make a difference. */
function tokensOf(formula: Yarn.Formula, isTitle = false): DraftToken[] {
  const takesTitle = formula.kind === 'call' && TITLE_TAKERS.includes(formula.name)
  const operands = operandsOf(formula).flatMap((each) => tokensOf(each, takesTitle))
  switch (formula.kind) {
    case 'literal':
      return [isTitle ? { name: String(formula.value) } : JSON.stringify(formula.value)]
    case 'variable':
      return [{ name: formula.name }]
    case 'case':
      return [`.${formula.name}`]
    case 'call':
      return [`${formula.name}(`, ...operands, ')']
    case 'brackets':
      return operands
    default:
      return [formula.kind === 'binary' ? formula.operator : formula.kind, ...operands]
  }
}
