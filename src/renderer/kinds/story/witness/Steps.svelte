<script lang="ts">
  import type { OutlineNode, OutlineVariable } from '#shared/model/kinds/story/outline'
  import type { Witness } from '#shared/model/kinds/story/result'
  import type { WitnessStep } from '#shared/model/kinds/story/witness'
  import { count, formatInteger } from '#shared/model/words'
  import type { StoryGraph } from '../map/story-graph'
  import Outcome from './Outcome.svelte'

  interface Props {
    witness: Witness
    steps: WitnessStep[]
    graph: StoryGraph
    variables: OutlineVariable[]
    current: number
    onstep: (step: number) => void
  }

  const { witness, steps, graph, variables, current, onstep }: Props = $props()

  /** A long witness is listed a stretch at a time. */
  const STRETCH = 100

  let list: HTMLElement
  const first = $derived(Math.max(0, (Math.floor(current / STRETCH) - 0.5) * STRETCH))
  const shown = $derived(steps.slice(first, first + 2 * STRETCH))
  /** How many choices have been made by each step: some steps take none. */
  const made = $derived.by(() => {
    let total = 0
    return steps.map(({ choice }) => (choice === undefined ? total : ++total))
  })

  const nodeAt = (step: number): OutlineNode => graph.nodes[graph.find(steps[step]!.node)!]!

  /** Ink and Twine can offer a choice that is written in another node than the one that play stands in. */
  const texts = $derived(
    new Map(graph.nodes.flatMap(({ choices }) => choices.map(({ key, text }) => [key, text]))),
  )

  function titleOf({ choice }: WitnessStep, step: number): string {
    if (choice !== undefined) return texts.get(choice) ?? choice
    return step === 0 ? 'The story opens' : 'Play goes on'
  }

  function press(event: KeyboardEvent): void {
    const to = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: steps.length - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    onstep(to)
  }

  let typing = false
  $effect.pre(() => {
    void current
    typing = list?.matches(':focus-within')
  })

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  function bringIntoView(item: HTMLElement): void {
    const parent = item.parentElement!
    const next = (item.nextElementSibling ?? item) as HTMLElement
    const lowest = next.offsetTop + next.offsetHeight + 6 - parent.clientHeight
    parent.scrollTop = Math.min(item.offsetTop - 40, Math.max(parent.scrollTop, lowest))
    if (typing) item.querySelector('button')!.focus({ preventScroll: true })
  }
</script>

<ol aria-label="Steps" bind:this={list}>
  {#if first > 0}<li class="rest muted small">{count(first, 'earlier step')}</li>{/if}
  {#each shown as step, offset (first + offset)}
    {const at = $derived(first + offset)}
    <li class={{ current: at === current, passed: at < current }} {@attach at === current && bringIntoView}>
      <button
        type="button"
        aria-current={at === current && 'step'}
        tabindex={at === current ? 0 : -1}
        onclick={() => onstep(at)}
        onkeydown={press}
      >
        <span class="number figures">{step.choice === undefined ? '' : formatInteger(made[at]!)}</span>
        <span class={['medium', { muted: step.choice === undefined }]}>{titleOf(step, at)}</span>
        <span class="muted small truncate">
          {step.node}{#each step.changed as variable (variable)}
            &nbsp;· {variables[variable]!.name} {step.values[variable]}{/each}
        </span>
      </button>
      {#if at === current && nodeAt(at).text}<p>{nodeAt(at).text}</p>{/if}
    </li>
  {/each}
  {#if first + shown.length < steps.length}
    <li class="rest muted small">{count(steps.length - first - shown.length, 'later step')}</li>
  {:else}
    <li><Outcome {witness} node={nodeAt(steps.length - 1)} /></li>
  {/if}
</ol>

<style>
  ol {
    position: relative;
    flex: none;
    width: clamp(264px, 32%, 420px);
    padding: 6px;
    overflow: auto;
    overflow-anchor: none;
  }
  li {
    border-radius: var(--radius);
  }
  li:has(button):hover {
    background: var(--hover);
  }
  li.current,
  li.current:hover {
    background: var(--accent-soft);
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-2);
    width: 100%;
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .number {
    grid-row: span 2;
    min-width: 20px;
    height: 20px;
    padding: 0 1px;
    border: 1px solid var(--border-strong);
    border-radius: 10px;
    color: var(--muted);
    font-size: 11px;
    line-height: 18px;
    text-align: center;
  }
  .number:empty {
    scale: 0.45;
    border-width: 2px;
  }
  :is(.passed, .current) .number {
    border-color: var(--accent-solid);
    background: var(--accent-solid);
    color: var(--on-accent);
  }
  p {
    padding: 0 10px var(--space-2) 36px;
    white-space: pre-line;
  }
  .rest {
    padding: var(--space-2);
    text-align: center;
  }
</style>
