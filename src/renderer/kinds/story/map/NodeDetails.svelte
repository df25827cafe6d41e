<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OutlineChoice, OutlineNode } from '#shared/model/kinds/story/outline'
  import { formatPlace } from '#shared/model/problem'
  import { listOf } from '#shared/model/words'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { FATES } from '#shared/presentation/kinds/story/labels'
  import { offeredAt, troublesOf, visitOf } from '#shared/presentation/kinds/story/node-facts'
  import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
  import { formatTension, tensionsOf } from '#shared/presentation/kinds/story/tension'
  import { showSource } from '../../../app/navigation.svelte'
  import Badge from '../../../components/Badge.svelte'
  import Term from '../../../components/Term.svelte'
  import ReachQuestion from '../play/ReachQuestion.svelte'
  import { placeOf } from '../played'
  import ChoiceCard from './ChoiceCard.svelte'
  import type { MapState } from './map-state.svelte'
  import Marked from './Marked.svelte'
  import NodeLinks from './NodeLinks.svelte'
  import NodeRanges from './NodeRanges.svelte'
  import { hasMatch } from './search'

  interface Props {
    story: PlayedStory
    runId: string
    /** Its index in the story's outline. */
    at: number
    map: MapState
    /** The same node in another draft. What differs from it stands out, and such choices come first. */
    other?: OutlineNode
    /** Follows the badges. */
    children?: Snippet
    /** Goes above the prose. */
    actions?: Snippet
  }

  const { story, runId, at, map, other, children, actions }: Props = $props()

  const MOST_CHOICES = 200

  const { outline } = $derived(story)
  const node = $derived(outline.nodes[at]!)
  const place = $derived(placeOf(outline, node))
  const troubles = $derived(troublesOf(story))
  const trouble = $derived(troubles.get(node.id))
  const offered = $derived(offeredAt(story, at))
  const tensions = $derived(tensionsOf(story))
  const tension = $derived(tensions[at])
  const prose = $derived(node.prose ?? node.text)
  // A run of an earlier release has only the beginning of the prose.
  const isReworded = $derived(
    other && (node.prose && other.prose ? other.prose !== prose : other.text !== node.text),
  )
  const sources = $derived(map.graph.predecessors[map.selected]!.map((from) => map.graph.nodes[from]!.id))

  const meaningOf = ({ text, targets, condition, effects }: OutlineChoice): string =>
    JSON.stringify([text, targets, condition, effects])
  const otherChoices = $derived(other && new Set(other.choices.map(meaningOf)))
  const differs = (choice: OutlineChoice): boolean => otherChoices?.has(meaningOf(choice)) === false
  const choices = $derived(node.choices.toSorted((a, b) => Number(differs(b)) - Number(differs(a))))
  const listed = $derived([
    ...choices.slice(0, MOST_CHOICES),
    ...choices
      .slice(MOST_CHOICES)
      .filter(({ text }) => hasMatch(text, map.pattern))
      .slice(0, MOST_CHOICES),
  ])
  const missing = $derived.by(() => {
    const texts = new Set(node.choices.map(({ text }) => text))
    return other?.choices.filter(({ text }) => !texts.has(text)).map(({ key, text }) => text ?? key) ?? []
  })
</script>

<div>
  <h3><Marked text={node.id} pattern={map.pattern} /></h3>
  <p class="muted small">
    {#if node.scene !== undefined && node.scene !== node.id}<Marked text={node.scene} pattern={map.pattern} /> ·{/if}
    <button type="button" class="link" onclick={() => showSource(place, runId)}>{formatPlace(place)}</button>
  </p>
</div>
<div class="row">
  {#if node.id === outline.start}<Badge tone="accent">Start</Badge>{/if}
  {#if node.ending !== undefined}
    <Badge tone="good"><span class="name truncate">Ending: {node.ending}</span></Badge>
  {/if}
  {#if trouble === 'unreachable'}
    <Badge>{FATES[trouble]}</Badge>
  {:else if trouble}
    <Badge tone="bad"><Term help={GLOSSARY.deadEnd}>{FATES[trouble]}</Term></Badge>
  {/if}
  {@render children?.()}
</div>
{@render actions?.()}
{#if prose}
  <p class={['prose', { changed: isReworded }]}><Marked text={prose} pattern={map.pattern} /></p>
{/if}
{#if missing.length > 0}
  <p class="changed small">Only in the other draft: {listOf(missing, 5)}</p>
{/if}
<dl class="small">
  <dt><Term help={GLOSSARY.visit}>Visited</Term></dt>
  <dd>{visitOf(story, at, trouble).text}</dd>
  {#if offered !== null && node.choices.length > 0}
    <dt><Term help={GLOSSARY.offered}>On offer</Term></dt>
    <dd>{offered}</dd>
  {/if}
  {#if tension}
    <dt>Tension</dt>
    <dd>{formatTension(tension)}</dd>
  {/if}
  {#if sources.length > 0}
    <dt>Comes from</dt>
    <dd><NodeLinks {map} ids={sources} /></dd>
  {/if}
  {#if node.next?.length}
    <dt>Goes on to</dt>
    <dd><NodeLinks {map} ids={node.next} /></dd>
  {/if}
</dl>
{#if !other}<ReachQuestion {runId} node={node.id} variables={outline.variables} />{/if}
{#if node.choices.length > 0}
  <ol class="stack tight" aria-label="Choices">
    {#each listed as choice (choice.key)}
      <ChoiceCard {story} {choice} {map} changed={differs(choice)} />
    {/each}
  </ol>
  {#if listed.length < choices.length}<p class="muted small">The Choices tab has the rest.</p>{/if}
{/if}
<NodeRanges {story} {at} />

<style>
  h3 {
    font-size: var(--text-large);
  }
  .row:not(:has(:global(*))) {
    display: none;
  }
  .name {
    max-width: 210px;
  }
  .prose {
    white-space: pre-line;
  }
  .changed {
    border-radius: 2px;
    background: var(--warning-soft);
    box-shadow: 0 0 0 4px var(--warning-soft);
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 2px var(--space-3);
  }
  dt {
    color: var(--muted);
  }
</style>
