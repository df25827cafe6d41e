<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { SceneLink } from '#shared/model/kinds/story/result'
  import { count, formatInteger } from '#shared/model/words'
  import Choice from '../../../components/Choice.svelte'
  import Legend from './Legend.svelte'
  import type { MapState } from './map-state.svelte'
  import MapCanvas from './MapCanvas.svelte'
  import MapSearch from './MapSearch.svelte'
  import type { Paint } from './paint'
  import Panes from './Panes.svelte'
  import SceneDetails from './SceneDetails.svelte'

  /** A map with its search, its legend, and a pane that tells of the box that is picked. */
  interface Props {
    label: string
    map: MapState
    paint: Paint
    sceneLinks: SceneLink[]
    actions: Snippet
    details: Snippet<[node: number]>
  }

  const { label, map, paint, sceneLinks, actions, details }: Props = $props()

  const LEVELS = { scenes: 'Scenes', nodes: 'All nodes', nearby: 'Nearby' }

  let pane = $state<HTMLElement>()
  let matches = $state.raw<number[]>([])
  const found = $derived(new Set(matches))
  const { level, boxes } = $derived(map.view)
  const total = $derived(count(map.graph.nodes.length, 'node'))
  const extent = $derived(
    {
      nodes: total,
      scenes: `${total} in ${count(boxes.length, 'scene')}`,
      nearby: `The nearest ${formatInteger(boxes.length)} of ${total}`,
    }[level],
  )

  // Following a link in the pane replaces that link, so the pane takes the keyboard first.
  $effect.pre(() => {
    void [map.selected, level]
    pane?.scrollTo(0, 0)
    if (pane?.matches(':focus-within')) pane.focus()
  })

  // A match may lie far down a long passage.
  $effect(() => {
    void [map.selected, map.pattern, level]
    const match = pane?.querySelector('mark')?.getBoundingClientRect()
    if (!pane || !match) return
    const { top, bottom, height } = pane.getBoundingClientRect()
    if (match.top < top || match.bottom > bottom) pane.scrollBy(0, match.top - top - height / 3)
  })
</script>

<Panes {label}>
  {#snippet tools()}
    <MapSearch {map} bind:matches />
    <span class="grow"></span>
    <Choice
      label="How much is shown"
      options={map.levels}
      labelOf={(each) => LEVELS[each]}
      bind:value={() => level, (picked) => map.setLevel(picked)}
    />
    {@render actions()}
  {/snippet}
  <MapCanvas {map} {paint} {found} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="details stack" role="group" aria-label="Details" tabindex="0" bind:this={pane}>
    {#if level === 'scenes'}<SceneDetails {map} {sceneLinks} />{:else}{@render details(map.selected)}{/if}
  </div>
  {#snippet footer()}
    <Legend {paint} view={map.view} />
    <span class="grow"></span>
    <span>{extent}</span>
  {/snippet}
</Panes>

<style>
  .details {
    flex: none;
    gap: var(--space-3);
    width: clamp(264px, 30%, 380px);
    padding: 14px var(--space-4);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
