<script lang="ts">
  import { own, sameJson } from '#shared/model/records'
  import { partingOf, partingSentence, type Twin } from '#shared/presentation/curves/compare/twins'
  import Card from '../../../components/Card.svelte'
  import Problems from '../../../components/Problems.svelte'
  import Swatch from '../../../components/Swatch.svelte'
  import { valueText } from '../value-text'

  const { seed, twins }: { seed: number; twins: [Twin, Twin] } = $props()

  /** On each side of the parting. A log can be far longer than a page can hold. */
  const LINES_AROUND = 400

  const [before, after] = $derived([twins[0].trace, twins[1].trace] as const)
  const parting = $derived(partingOf(before, after))
  const length = $derived(Math.max(before.log.length, after.log.length))
  let reach = $state(LINES_AROUND)
  const first = $derived(Math.max(0, (parting ?? 0) - reach))
  const end = $derived(Math.min(length, (parting ?? 0) + reach))

  function bringIntoView(row: HTMLElement): void {
    const scroller = row.closest('.scroller')!
    scroller.scrollTop = row.offsetTop - scroller.clientHeight / 3
  }
</script>

<Card title="Seed {seed}" subtitle={partingSentence(before, after)} flush>
  <div class="line heads">
    <span></span>
    {#each twins as { name, tone, trace }, at (at)}
      <div>
        <strong class="inline tight"><Swatch {tone} /><span class="truncate">{name}</span></strong>
        <ul class="muted small figures">
          {#each Object.entries(trace.outputs ?? {}) as [output, value] (output)}
            <li
              class={[
                'truncate',
                { differs: !sameJson(own(twins[1 - at]!.trace.outputs ?? {}, output) ?? null, value) },
              ]}
              title={valueText(value)}
            >
              {output}
              {valueText(value)}
            </li>
          {/each}
        </ul>
        {#if trace.fault}<Problems problems={[trace.fault]} />{/if}
      </div>
    {/each}
  </div>
  {#if length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroller" role="group" aria-label="The two logs" tabindex="0">
      <ol>
        {#each Array.from({ length: end - first }, (_, offset) => first + offset) as at (at)}
          {const [was, is] = $derived([before.log[at]?.text, after.log[at]?.text])}
          <li
            class={['line', { muted: was === is }]}
            aria-current={at === parting || undefined}
            {@attach at === parting && bringIntoView}
          >
            <span class="muted">{at + 1}</span>
            <span>{was}</span>
            <span>{is}</span>
          </li>
        {/each}
      </ol>
    </div>
  {/if}
  {#if end - first < length}
    <p><button type="button" class="link" onclick={() => (reach *= 4)}>Show more of the logs</button></p>
  {/if}
</Card>

<style>
  .line {
    display: grid;
    grid-template-columns: 36px minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-3);
    padding-inline: var(--space-2) var(--space-4);
  }
  .heads {
    padding-bottom: var(--space-3);
    overflow: hidden;
    scrollbar-gutter: stable;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
  .differs {
    color: var(--ink);
    font-weight: 600;
  }
  .scroller {
    position: relative;
    max-height: 320px;
    border-top: 1px solid var(--border);
    outline-offset: -2px;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  ol {
    padding-block: var(--space-1);
    font: var(--text-small) / 22px var(--font-mono);
  }
  ol .line > :first-child {
    text-align: right;
  }
  [aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  p {
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
