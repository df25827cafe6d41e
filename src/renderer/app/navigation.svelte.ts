import type { Finding } from '#shared/model/finding'
import type { Scalar } from '#shared/model/game/inputs'
import type { Place } from '#shared/model/problem'
import { own } from '#shared/model/records'
import { Remembered } from './remembered.svelte'

/** What a tab is asked to bring into view. */
export interface Focus extends Place {
  node?: string
  /** A swept value. */
  value?: Scalar
  /** That of a map's second parameter. */
  row?: Scalar
  seed?: number
  /** An index into a story's witnesses. */
  witness?: number
  /** A way through a story, to be played. */
  route?: readonly number[]
  /** One whose route is to be played. */
  finding?: Finding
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

/** One step of the page's history. */
interface Entry {
  route: Route
  /** Names its screen's state. That is not in the entry itself, which browsers let a page change only so often. */
  id: string
}

const lastRoute = new Remembered<Route | null>('route', null)
let entry = $state.raw(history.state as Entry | null)
const entryId = $derived(entry?.id)
const screenState = $derived(
  new Remembered<Record<string, unknown>>(`screen.${entryId}`, {}, 'sessionStorage'),
)

/** Where the page was before a reload, or else where the last window was. Null the first time. */
export function rememberedRoute(): Route | null {
  return entry?.route ?? lastRoute.current
}

export function currentRoute(): Route {
  return entry?.route ?? HOME
}

/** Each place is an entry in the page's history, so Back and Forward work as in any browser. */
export function go(to: Route): void {
  const route = $state.snapshot(to)
  const isSame = JSON.stringify(route) === JSON.stringify(entry?.route)
  const next = { route, id: isSame ? entry!.id : Math.random().toString(36) }
  history[isSame || !entry ? 'replaceState' : 'pushState'](next, '')
  arrive(next)
}

function arrive(at: Entry | null): void {
  entry = at
  lastRoute.current = currentRoute()
}

addEventListener('popstate', ({ state }) => arrive(state as Entry | null))

/**
 * A piece of a screen's state, as JSON, that Back, Forward and reload bring back. Setting it adds no step to
 * the history. Use it as `const tab = routeState('tab', () => 'overview')`, and read or assign `tab.current`.
 */
export function routeState<Value>(name: string | (() => string), initial: () => Value): { current: Value } {
  const key = $derived(typeof name === 'string' ? name : name())
  const value = $derived((own(screenState.current, key) ?? initial()) as Value)
  return {
    get current() {
      return value
    },
    set current(next) {
      screenState.current = { ...screenState.current, [key]: next }
    },
  }
}

/** Of the run on screen, unless `runId` names another. */
export function showTab(tab: string, focus?: Focus, runId?: string): void {
  const route = currentRoute()
  runId ??= route.screen === 'run' ? route.runId : undefined
  if (runId !== undefined) go({ screen: 'run', runId, tab, focus })
}

/** From one run to the same tab of another, unless the user has gone elsewhere meanwhile. */
export function moveOn(fromId: string, runId: string, focus?: Focus): void {
  const route = currentRoute()
  if (route.screen === 'run' && route.runId === fromId) go({ screen: 'run', runId, tab: route.tab, focus })
}

export function showSource(source: Place, runId?: string): void {
  showTab('spec', source, runId)
}

export function showNode(node: string, runId?: string): void {
  showTab('map', { node }, runId)
}
