import type { Draft } from '#shared/api/drafts'
import { attempt } from '#shared/model/problem'
import { recordOf, sameJson } from '#shared/model/records'
import { call, desktop, onEvent } from '../host/workbench'
import { reporting } from './messages.svelte'

/** Each write waits for the disk, so a drag or a burst of typing is stored this often. */
const PAUSE_MS = 250
const WRITER = Math.random().toString(36)

type ValueOf<Kind> = NonNullable<Extract<Draft, { kind: Kind }>['value']>

/** The window's copy of the store's drafts, which answers at once while the store catches up. */
let drafts = $state.raw<Draft[]>([])
let unstored: Draft[] = []
let isStoring = false
/** Rises with each change and each reading, so that an answer that has been overtaken can be told. */
let revision = 0

/** By name. */
export function draftsOf<Kind extends Draft['kind']>(
  specId: number,
  kind: Kind,
): Record<string, ValueOf<Kind>> {
  const found = drafts.filter((each) => each.specId === specId && each.kind === kind)
  return recordOf(found, ({ name, value }) => [name, value as ValueOf<Kind>])
}

/** A null value removes its draft. */
export function putDrafts(...changes: Draft[]): void {
  if (changes.length === 0) return
  revision++
  show(overlay(drafts, changes))
  unstored = overlay(unstored, changes)
  void keepStoring()
}

/** Reads the drafts, and again whenever another tab or another Playgauge may have changed them. */
export function followDrafts(): Promise<void> {
  onEvent((event) => {
    if (event.type === 'drafts-changed' && event.writer !== WRITER) void attempt(readDrafts)
  })
  addEventListener('focus', () => void attempt(readDrafts))
  addEventListener('beforeunload', (event) => {
    if (unstored.length === 0) return
    void store()
    // A browser may drop a request as the page goes, so it asks the user first.
    if (!desktop) event.preventDefault()
  })
  return readDrafts()
}

async function readDrafts(): Promise<void> {
  const [asked, onTheirWay] = [++revision, unstored]
  const stored = await call('drafts.list', {})
  if (asked === revision) show(overlay(stored, onTheirWay))
}

function show(all: Draft[]): void {
  const standing = all.filter(({ value }) => value !== null)
  if (!sameJson(standing, drafts)) drafts = standing
}

/** After a failure, what is left goes with the next change. */
async function keepStoring(): Promise<void> {
  if (isStoring) return
  isStoring = true
  while (unstored.length > 0 && (await store())) await new Promise((resume) => setTimeout(resume, PAUSE_MS))
  isStoring = false
}

async function store(): Promise<boolean | undefined> {
  const sent = unstored
  return reporting('Your latest changes are only in this window', async () => {
    await call('drafts.put', { drafts: sent, writer: WRITER })
    unstored = unstored.filter((draft) => !sent.includes(draft))
    return true
  })
}

/** A draft that is changed keeps its place in the list. */
function overlay(under: Draft[], over: Draft[]): Draft[] {
  const keyed = [...under, ...over].map((each) => [`${each.specId} ${each.kind} ${each.name}`, each] as const)
  return Object.values(Object.fromEntries(keyed))
}
