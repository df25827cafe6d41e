import { problemsOf, type Problems } from '#shared/model/problem'

export interface Toast {
  text: string
  action?: {
    label: string
    run: () => unknown
    /** The keys for undoing also run it. */
    undoes?: boolean
  }
  /** The spec that it is news of. Later news of that spec takes its place. */
  specId?: number
}

/** A failure that stays above the screen until it is dismissed or put right. */
export interface Trouble {
  title: string
  problems: Problems
  /** Does the same again, for when the cause has been mended outside the window. */
  retry?: () => unknown
}

const TOAST_MS = 5000
const TOAST_WITH_ACTION_MS = 15_000

class Messages {
  toasts = $state.raw<Toast[]>([])
  troubles = $state.raw<Trouble[]>([])
}

export const messages = new Messages()

export function toast(text: string, action?: Toast['action'], specId?: number): void {
  const shown = { text, action, specId }
  const standing = messages.toasts.filter((other) =>
    specId === undefined ? action !== undefined || other.text !== text : other.specId !== specId,
  )
  messages.toasts = [...standing.slice(-2), shown]
  setTimeout(() => dismissToast(shown), action ? TOAST_WITH_ACTION_MS : TOAST_MS)
}

export function dismissToast(shown: Toast): void {
  messages.toasts = messages.toasts.filter((other) => other !== shown)
}

export function reportProblems(title: string, problems: Problems, retry?: Trouble['retry']): void {
  if (problems[0].code === 'cancelled') toast('Cancelled.')
  else
    messages.troubles = [
      ...messages.troubles.filter((other) => other.title !== title),
      { title, problems, retry },
    ]
}

export function clearTroubles(): void {
  messages.troubles = []
}

/** Gives undefined if the work fails, having shown the user why under `title`. */
export async function reporting<Value>(
  title: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work()
  } catch (error) {
    reportProblems(title, problemsOf(error))
    return undefined
  }
}
