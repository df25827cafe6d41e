import type { WorkbenchEvent } from '#shared/api/events'
import { clearTroubles, toast } from './messages.svelte'
import { currentRoute, go } from './navigation.svelte'
import { routeTo } from './opening.svelte'
import { whereabouts } from './whereabouts.svelte'

/** Shows what a save changed to someone who is looking at that spec, and only tells anyone else. */
export function followSave({ specId, opening }: Extract<WorkbenchEvent, { type: 'file-saved' }>): void {
  const { entry, outcome } = opening
  if (!outcome.ok) {
    // A run gives way to the next save, which is no news. The spec's own screens say what is wrong with its file.
    if (outcome.problems[0].code === 'cancelled') return
    const show = { label: 'Show why', run: () => go({ screen: 'history', specId }) }
    if (whereabouts().specId !== specId) toast(`${entry} has changed, and did not run.`, show, specId)
    return
  }
  clearTroubles()
  const route = currentRoute()
  const difference = routeTo(outcome.value)
  const watching = whereabouts().specId === specId && route.screen !== 'history'
  const onTab = route.screen === 'run' && route.tab !== undefined
  // Someone at work in a tab keeps that tab.
  if (watching) go(onTab ? { ...route, runId: outcome.value.runId } : difference)
  const offer = watching && !onTab ? undefined : { label: 'Show what changed', run: () => go(difference) }
  toast(`${entry} was saved and has run again.`, offer, specId)
}
