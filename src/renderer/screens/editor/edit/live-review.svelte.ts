import type { Edits, TextFile, Vocabulary } from '#shared/api/editor'
import type { Finding, Severity } from '#shared/model/finding'
import { attempt, type Place } from '#shared/model/problem'
import { call } from '../../../host/workbench'

const PAUSE_MS = 250

/** A problem of the text, or a finding of the last run. */
export interface Remark extends Place {
  code: string
  cause?: string
  severity: Severity
  message: string
  hint?: string
}

export interface Diagnosis {
  /** The edited texts that it is about. */
  texts: TextFile[]
  isBroken: boolean
  remarks: Remark[]
}

/** Has the spec read whenever the typing pauses, one reading at a time. */
export class LiveReview {
  diagnosis = $state.raw<Diagnosis>()
  /** The last that could be had, since a spec is broken for most of the time that it is typed in. */
  vocabulary = $state.raw<Vocabulary>()

  #underWay: Promise<unknown> = Promise.resolve()

  /** `findings` are shown if the edits have no problem. Gives the way to call it off. */
  request(edits: Edits, findings: () => Finding[]): () => void {
    let isWanted = true
    const review = async (): Promise<void> => {
      const outcome = isWanted && (await attempt(() => call('editor.review', edits)))
      if (!outcome) return
      const { problems, notes, vocabulary } = outcome.ok
        ? outcome.value
        : { problems: outcome.problems, notes: [], vocabulary: null }
      if (vocabulary)
        this.vocabulary = { ...vocabulary, outputs: vocabulary.outputs ?? this.vocabulary?.outputs ?? null }
      if (!isWanted) return
      const isBroken = problems.length > 0
      const isNoted = ({ code, file, line }: Finding): boolean =>
        notes.some((note) => note.code === code && note.file === file && note.line === line)
      const remarks = isBroken
        ? problems.map((problem): Remark => ({ ...problem, severity: 'error' }))
        : [...notes, ...findings().filter((finding) => !isNoted(finding))]
      this.diagnosis = { texts: edits.texts, isBroken, remarks }
    }
    const start = (): void => void (this.#underWay = this.#underWay.then(review))
    const pause = setTimeout(start, this.diagnosis ? PAUSE_MS : 0)
    return () => {
      isWanted = false
      clearTimeout(pause)
    }
  }
}
