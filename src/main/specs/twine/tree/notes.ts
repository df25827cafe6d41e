import type { Finding, Severity } from '#shared/model/finding'
import { misspeltName } from '#shared/model/nearest-name'
import type { SourceSite } from './language'

/** Each takes a look at every passage's name. */
export const MOST_SUGGESTIONS = 100

const keyOf = ({ file, line, passage }: SourceSite, code: string, cause = passage): string =>
  `${file}:${line}:${code}:${cause}`

/** What there is to tell the writer about a story's source, each thing once. */
export class Notes {
  /** How many macros, links and scripts the story has. */
  parts = 0
  private suggestions = MOST_SUGGESTIONS
  private findings = new Map<string, Finding>()
  private unmodelledSites = new Set<SourceSite>()

  get unmodelled(): number {
    return Math.min(this.unmodelledSites.size, this.parts)
  }

  add(site: SourceSite, code: string, severity: Severity, message: string, cause?: string): void {
    const { file, line, passage: node } = site
    this.findings.set(keyOf(site, code, cause), { code, severity, message, cause, file, line, node })
  }

  notModelled(site: SourceSite, message: string, severity: Severity = 'warning'): void {
    this.unmodelledSites.add(site)
    this.add(site, 'not-modelled', severity, message, message)
  }

  /** It becomes an error if play gets there. */
  brokenLink(site: SourceSite, target: string, passages: Iterable<string>): void {
    const cause = target || undefined
    if (this.findings.has(keyOf(site, 'broken-link', cause))) return
    const message = brokenLinkMessage(site.passage, target, this.suggestions-- > 0 ? passages : [])
    this.add(site, 'broken-link', 'warning', message, cause)
  }

  copy(): Notes {
    const copy = new Notes()
    copy.parts = this.parts
    copy.findings = new Map(this.findings)
    copy.unmodelledSites = new Set(this.unmodelledSites)
    return copy
  }

  /** In the order of the source. Only those about one of `nodes` name their node. */
  list(nodes: ReadonlySet<string>): Finding[] {
    const byPlace = (a: Finding, b: Finding): number =>
      a.file === b.file ? a.line! - b.line! : a.file! < b.file! ? -1 : 1
    return [...this.findings.values()]
      .sort(byPlace)
      .map(({ node, ...finding }) => (nodes.has(node!) ? { ...finding, node } : finding))
  }
}

export function brokenLinkMessage(from: string, target: string, passages: Iterable<string>): string {
  if (target === '') return `"${from}" leads nowhere here: no passage is named.`
  return withSuggestion(`"${from}" leads to "${target}", but no passage has that name.`, target, passages)
}

export function withSuggestion(message: string, name: string, names: Iterable<string>): string {
  const all = [...names]
  if (all.includes(name.trim())) return `${message} The spaces around the name count: take them out.`
  const meant = misspeltName(name, all)
  return meant === undefined ? message : `${message} Did you mean "${meant}"?`
}
