import { createContext } from 'svelte'

const [draftsOfPage, setDraftsOfPage] = createContext<Record<string, object | undefined>>()

/** The page of a run calls this as it starts. */
export function holdFormDrafts(): void {
  setDraftsOfPage({})
}

/** What is typed into the form of this name. It outlasts the form, which comes and goes with the tabs. */
export function formDraft<Draft extends object>(name: string, start: () => Draft): Draft {
  const drafts = draftsOfPage()
  const draft = $state((drafts[name] as Draft | undefined) ?? structuredClone(start()))
  return (drafts[name] = draft)
}
