import { groupsOf } from '#shared/model/collections'
import { UniqueNames } from '../../story/unique-names'
import type { ProblemList } from '../../validation/problem-list'
import type { Condition, Site, WrittenNode } from '../syntax/tree'
import { compileError } from './errors'

const NOT_IN_SUBTITLE = /^\d|[.[\]<>{}|:#$\s]/

export interface YarnNode extends WrittenNode {
  /** Its title, unless it belongs to a group. */
  id: string
}

/** What a jump can name: one node, or a group from which one is picked. */
export interface Title {
  name: string
  site: Site
  nodes: [YarnNode, ...YarnNode[]]
  isGroup: boolean
}

export function conditionText({ isOnce, test }: Condition): string {
  return isOnce ? (test ? `once if ${test.written}` : 'once') : (test?.written ?? 'always')
}

export function gatherTitles(written: readonly WrittenNode[], problems: ProblemList): Title[] {
  const ids = new UniqueNames(written.map(({ title }) => title))
  return groupsOf(written, ({ title }) => title).map((nodes) => {
    const [{ title: name, site }] = nodes
    const isGroup = nodes.some(({ when }) => when.length > 0)
    if (isGroup) checkGroup(nodes, problems)
    else {
      const message = `There is already a node "${name}", at line ${site.line} of ${site.file}.`
      const hint = 'Rename one, or make them a group by giving each a "when:" header.'
      for (const twin of nodes.slice(1)) problems.add(compileError(twin.site, message, hint))
    }
    const named = nodes.map((node) => ({ ...node, id: isGroup ? ids.claim(memberName(node)) : name }))
    return { name, site, isGroup, nodes: named as Title['nodes'] }
  })
}

export function subtitleOf({ headers }: WrittenNode): string | undefined {
  return headers.get('subtitle')?.trim() || undefined
}

/** Yarn Spinner's own name if it has a subtitle. Its conditions outlast more edits than a number would. */
function memberName(node: WrittenNode): string {
  const subtitle = subtitleOf(node)
  return subtitle ? `${node.title}.${subtitle}` : `${node.title} (${node.when.map(conditionText).join(', ')})`
}

function checkGroup(nodes: readonly WrittenNode[], problems: ProblemList): void {
  const subtitles = new Set<string>()
  for (const node of nodes) {
    const refuse = (message: string, hint?: string): void =>
      problems.add(compileError(node.site, message, hint))
    if (node.when.length === 0)
      refuse(
        `Another node called "${node.title}" has a "when:" header, so this one needs one too.`,
        'Add "when: always".',
      )
    const subtitle = subtitleOf(node)
    if (subtitle === undefined) continue
    if (NOT_IN_SUBTITLE.test(subtitle)) refuse('A subtitle is one word, which begins with a letter.')
    if (subtitles.has(subtitle)) refuse(`Another node called "${node.title}" has the subtitle "${subtitle}".`)
    subtitles.add(subtitle)
  }
}
