import type { Scalar } from '#shared/model/game/inputs'
import type { Place } from '#shared/model/problem'
import { sameJson } from '#shared/model/records'
import { Remembered } from './remembered.svelte'

/** What a tab is asked to bring into view. */
export interface Focus extends Place {
  node?: string
  /** A swept value. */
  value?: Scalar
  seed?: number
  /** An index into a story's witnesses. */
  witness?: number
}

export type Route =
  | { screen: 'home' }
  | { screen: 'run'; runId: string; tab?: string; focus?: Focus }
  /** A version by itself, as when it has no run. */
  | { screen: 'version'; versionId: number; focus?: Focus }
  /** The first run is the baseline. */
  | { screen: 'compare'; runIds: string[] }
  | { screen: 'history'; specId: number }

export const HOME: Route = { screen: 'home' }

const place = new Remembered<Route | null>('route', null)

/** Null the first time that the window is opened. */
export function rememberedRoute(): Route | null {
  return place.current
}

export function currentRoute(): Route {
  return place.current ?? HOME
}

/** Each place is an entry in the page's history, so Back and Forward work as in any browser. */
export function go(route: Route): void {
  const plain = $state.snapshot(route)
  if (history.state === null || sameJson(plain, history.state)) history.replaceState(plain, '')
  else history.pushState(plain, '')
  place.current = plain
}

addEventListener('popstate', ({ state }) => (place.current = state as Route | null))

/** Of the run on screen, unless `runId` names another. */
export function showTab(tab: string, focus?: Focus, runId?: string): void {
  const route = currentRoute()
  runId ??= route.screen === 'run' ? route.runId : undefined
  if (runId !== undefined) go({ screen: 'run', runId, tab, focus })
}

export function showSource(source: Place, runId?: string): void {
  showTab('spec', source, runId)
}

export function showNode(node: string, runId?: string): void {
  showTab('map', { node }, runId)
}
