<script lang="ts">
  import type { OutlineChoice } from '#shared/model/kinds/story/outline'
  import { changeOf, oddsMovedBy, verdictOf } from '#shared/presentation/kinds/story/node-facts'
  import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
  import VerdictMark from '../VerdictMark.svelte'
  import type { MapState } from './map-state.svelte'
  import Marked from './Marked.svelte'
  import NodeLinks from './NodeLinks.svelte'

  interface Props {
    story: PlayedStory
    choice: OutlineChoice
    map: MapState
    /** It differs from the other draft's. */
    changed: boolean
  }

  const { story, choice, map, changed }: Props = $props()
  const change = $derived(changeOf(story, choice))
  const shift = $derived(oddsMovedBy(story, choice))
</script>

<li class={{ changed }}>
  <p class="medium">
    <Marked text={choice.text ?? choice.key} pattern={map.pattern} />{#if changed}<span
        class="visually-hidden"
      >
        (differs)
      </span>{/if}
  </p>
  <dl class="small">
    {#if choice.condition !== undefined}
      <dt>If</dt>
      <dd>{choice.condition}</dd>
    {/if}
    {#if choice.effects}
      <dt>Does</dt>
      <dd>{choice.effects.join(', ')}</dd>
    {/if}
    {#if choice.targets.length > 0}
      <dt>To</dt>
      <dd><NodeLinks {map} ids={choice.targets} /></dd>
    {/if}
    <dt>Is</dt>
    <dd><VerdictMark verdict={verdictOf(story, choice)} /></dd>
    {#if change}
      <dt>Changes</dt>
      <dd>{change.text}</dd>
    {/if}
    {#if shift}
      <dt>Odds</dt>
      <dd>{shift.text}</dd>
    {/if}
  </dl>
</li>

<style>
  li {
    padding: var(--space-2) 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .changed {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  dl {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr);
    margin-top: 2px;
  }
  dt {
    color: var(--muted);
  }
</style>
