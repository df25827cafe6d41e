import type { Edit } from '#shared/api/drafts'
import type { TextChange, TextFile } from '#shared/api/editor'
import { lineFollower, mergeTexts } from '#shared/model/editor/line-changes'
import { unfoldFinding, type Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { draftsOf, putDrafts } from '../../../app/drafts.svelte'

/** The text files of one run's version, with the spec's drafts laid over them. */
export class Drafts {
  constructor(
    private readonly run: Run,
    private readonly files: TextFile[],
  ) {}

  /** Those that differ from this version. */
  get edited(): Edit[] {
    return this.own.filter(({ path, text }) => text !== this.versionText(path))
  }

  /** Those that were started on another text than this version has. */
  get stale(): Edit[] {
    return this.edited.filter(({ path, base, text }) => base !== this.versionText(path) && base !== text)
  }

  /** Those that differ from this version or from the user's files. */
  get changes(): TextChange[] {
    const { edited } = this
    return this.own
      .filter((draft) => draft.text !== draft.before || edited.includes(draft))
      .map(({ path, text, before }) => ({ path, text, before }))
  }

  textOf(path: string): string {
    return this.own.find((draft) => draft.path === path)?.text ?? this.versionText(path)!
  }

  /** Called as the tab opens. Until then a draft that was kept stays, or the old text would flash up. */
  dropFinished(): void {
    for (const { path, text, base } of this.all)
      if (text === base || text === this.versionText(path)) this.store(path, null)
  }

  write(path: string, text: string): void {
    if (text === this.textOf(path)) return
    this.put({ ...(this.own.find((draft) => draft.path === path) ?? this.fresh(path)), text })
  }

  /** Gives the way to bring them back. */
  discard(): () => void {
    const { edited } = this
    for (const { path, base, before } of edited) {
      const fresh = this.fresh(path)
      this.put(base === fresh.base ? { ...fresh, before } : fresh)
    }
    return () => edited.forEach((draft) => this.put(draft))
  }

  /** Makes the stale drafts' changes to this version's text. */
  merge(): void {
    for (const { path, base, text, version } of this.stale) {
      const merged = mergeTexts(base, text, this.versionText(path)!)
      if ('clashAt' in merged) {
        throw new ProblemError({
          code: 'changes-clash',
          message: `Your edits and v${this.run.version.number} both change line ${merged.clashAt} of v${version}.`,
          hint: 'Keep your edits as a version and compare the two, or discard them.',
          file: path,
        })
      }
      this.put({ ...this.fresh(path), text: merged.text })
    }
  }

  noteKept(texts: TextFile[], version: number): void {
    for (const { path, text } of texts) this.amend(path, () => ({ base: text, version }))
  }

  /** A merge may have added to what was `sent`, and the user may have typed on since. */
  noteSaved(sent: TextFile[], saved: TextFile[]): void {
    for (const { path, text: onDisk } of saved) {
      const from = sent.find((file) => file.path === path)?.text ?? onDisk
      this.amend(path, ({ text }) => {
        const merged = mergeTexts(from, text, onDisk)
        return 'text' in merged ? { before: onDisk, text: merged.text } : {}
      })
    }
  }

  /** The run's findings, one for each place, at the lines that theirs have moved to. */
  findings(): Finding[] {
    const followers = new Map(
      this.edited.map(({ path, text }) => [path, lineFollower(this.versionText(path)!, text)]),
    )
    return this.run.findings.flatMap(unfoldFinding).map((finding) => {
      const follow = followers.get(finding.file ?? '')
      return follow && finding.line !== undefined ? { ...finding, line: follow(finding.line) } : finding
    })
  }

  private get all(): Edit[] {
    return Object.values(draftsOf(this.run.spec.id, 'edit'))
  }

  /** A draft of a file that this version lacks waits for a version that has it. */
  private get own(): Edit[] {
    return this.all.filter(({ path }) => this.versionText(path) !== undefined)
  }

  private versionText(path: string): string | undefined {
    return this.files.find((file) => file.path === path)?.text
  }

  private fresh(path: string): Edit {
    const { version } = this.run
    const text = this.versionText(path)!
    return { path, text, base: text, before: text, version: version.number }
  }

  /** One that changes nothing is removed, or a tab that shows another version would take it for an edit. */
  private put(draft: Edit): void {
    const { path, text, base, before } = draft
    this.store(path, [base, before, this.versionText(path)].every((each) => each === text) ? null : draft)
  }

  private amend(path: string, change: (draft: Edit) => Partial<Edit>): void {
    const draft = this.all.find((each) => each.path === path)
    if (draft) this.store(path, { ...draft, ...change(draft) })
  }

  private store(path: string, value: Edit | null): void {
    putDrafts({ specId: this.run.spec.id, kind: 'edit', name: path, value })
  }
}
