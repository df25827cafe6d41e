import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'

/** Some words of a check, which know where they stand in the user's file. */
export class Phrase {
  readonly text: string
  private readonly offset: number

  constructor(
    private readonly source: SourceText,
    start = 0,
    end = source.text.length,
  ) {
    const words = source.text.slice(start, end)
    this.text = words.trim()
    this.offset = start + words.length - words.trimStart().length
  }

  /** The pattern's groups, or undefined if it does not match. Case is ignored. */
  match(pattern: RegExp): (Phrase | undefined)[] | undefined {
    const groups = new RegExp(pattern, 'disu').exec(this.text)?.indices?.slice(1)
    return groups?.map((span: [number, number] | undefined) =>
      span === undefined ? undefined : new Phrase(this.source, this.offset + span[0], this.offset + span[1]),
    )
  }

  /** Which of `names` this is, with or without quotes around it. */
  find(names: readonly string[]): string | undefined {
    return names.find((name) => name === this.text) ?? names.find((name) => name === this.unquoted)
  }

  oneOf(names: readonly string[], noun: string): string {
    const message = `There is no ${noun} "${this.unquoted}".`
    return this.find(names) ?? this.refuse(message, suggestName(this.unquoted, names), 'unknown-check-name')
  }

  refuse(message: string, hint?: string, code = 'bad-check'): never {
    throw new ProblemError({ code, message, hint, ...this.source.placeAt(this.offset) })
  }

  get unquoted(): string {
    return this.text.replace(/^["'“「](.*)["'”」]$/su, '$1')
  }
}
