import type { ComparedFault, FaultDifference } from '#shared/model/compare/story-difference'
import { unfoldFinding } from '#shared/model/finding'
import type { Located } from '#shared/model/kinds/story/outline'
import { isSearchedWhole } from '#shared/model/kinds/story/result'
import { givenOnly, own } from '#shared/model/records'
import type { RunWithSpec } from '../../../compare/comparer'
import type { StoryDraft } from '../revision/draft'
import { pairBest } from '../revision/likeness'
import { nodeRenames, type Revision } from '../revision/revision'

/** By the code of its finding. */
const FAULT_KINDS: Record<string, ComparedFault['kind']> = {
  'broken-link': 'broken-link',
  'engine-error': 'engine-error',
  'ink-runtime-error': 'engine-error',
}

interface Found {
  fault: ComparedFault
  /** It can be seen in the source, so that no search can have missed it. */
  isWritten: boolean
}

export function faultDifference(
  before: RunWithSpec<'story'>,
  after: RunWithSpec<'story'>,
  { nodes, changes }: Revision,
): FaultDifference {
  const renames = nodeRenames(nodes)
  const [older, newer] = [faultsOf(before), faultsOf(after)]
  const score = ({ fault: was }: Found, { fault: is }: Found): number => {
    if (was.kind !== is.kind || (renames.get(was.node ?? '') ?? was.node) !== is.node) return 0
    return was.cause === is.cause ? 2 : was.cause === undefined || is.cause === undefined ? 1 : 0
  }
  const pairs = pairBest(older, newer, score, 1)
  const standing = new Set(pairs.values())
  const edited = new Set(nodes.flatMap((node) => (node.edit ? [node.id, node.before?.id ?? node.id] : [])))
  const isAbsentFrom = ({ run }: RunWithSpec<'story'>, { fault, isWritten }: Found): boolean =>
    changes.length > 0 && (isWritten || isSearchedWhole(run.result) || edited.has(fault.node ?? ''))
  const isNew = (found: Found): boolean => !standing.has(found) && isAbsentFrom(before, found)
  const faults = (list: Found[]): ComparedFault[] => list.map(({ fault }) => fault)
  return {
    newFaults: faults(newer.filter(isNew)),
    standingFaults: faults(newer.filter((found) => !isNew(found))),
    mendedFaults: faults(older.filter((found) => !pairs.has(found) && isAbsentFrom(after, found))),
  }
}

function faultsOf({ run, spec }: RunWithSpec<'story'>): Found[] {
  const missing = spec?.notation === 'Twine' || spec?.notation === 'Yarn' ? missingTargets(spec) : []
  return run.findings.flatMap(unfoldFinding).flatMap(({ code, severity, cause, node, file, line }) => {
    const kind = own(FAULT_KINDS, code)
    if (!kind) return []
    // A run stored by an earlier release names no cause, but its line does.
    const written = missing.filter((link) =>
      cause ? link.name === cause : link.file === file && link.line === line,
    )
    const isWritten = kind === 'broken-link' && written.length > 0
    if (severity !== 'error' && !isWritten) return []
    const target = isWritten && written.length === 1 ? written[0]!.name : undefined
    return [{ fault: { kind, ...givenOnly({ cause: cause ?? target, node, file, line }) }, isWritten }]
  })
}

/** The names that the story's links and macros spell out, and that none of its parts has. */
function missingTargets({ parts }: StoryDraft): (Located & { name: string })[] {
  const known = new Set(parts.map(({ name }) => name))
  return parts
    .flatMap(({ statements }) => statements)
    .flatMap(({ pieces, file, line }) =>
      pieces
        .flatMap(({ role, tokens }) => (role === 'label' ? [] : tokens))
        .flatMap((token) =>
          typeof token === 'string' || known.has(token.name) ? [] : { ...token, file, line },
        ),
    )
}
