import { createContext } from 'svelte'
import type { RunKind } from '#shared/model/run'

const [draftsOfPage, setDraftsOfPage] = createContext<Partial<Record<RunKind, object>>>()

/** The page of a run calls this as it starts. */
export function holdFormDrafts(): void {
  setDraftsOfPage({})
}

/** What is typed into the form for one kind of run. It outlasts the form, which comes and goes with the tabs. */
export function formDraft<Draft extends object>(kind: RunKind, start: () => Draft): Draft {
  const drafts = draftsOfPage()
  const draft = $state((drafts[kind] as Draft | undefined) ?? structuredClone(start()))
  return (drafts[kind] = draft)
}
