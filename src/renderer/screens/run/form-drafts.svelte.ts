import { createContext } from 'svelte'

type Drafts = Record<string, object | undefined>

const [draftsOfPage, setDraftsOfPage] = createContext<Drafts>()

/** The page of a run calls this as it starts. So does a `part` of it whose forms may also stand elsewhere on it. */
export function holdFormDrafts(part?: string): void {
  setDraftsOfPage(part === undefined ? {} : ((draftsOfPage()[`part ${part}`] ??= {}) as Drafts))
}

/** What is typed into the form of this name. It outlasts the form, which comes and goes with the tabs. */
export function formDraft<Draft extends object>(name: string, start: () => Draft): Draft {
  const drafts = draftsOfPage()
  const draft = $state((drafts[name] as Draft | undefined) ?? structuredClone(start()))
  return (drafts[name] = draft)
}
