<script lang="ts">
  import { overrideKey, type Override } from '#shared/model/overrides'
  import type { Run } from '#shared/model/run'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { overridePhrase, overrideWords } from '#shared/presentation/overrides'
  import { release, showRun } from '../app/running.svelte'
  import Icon from './Icon.svelte'
  import Term from './Term.svelte'

  /** How a run differs from its file, for beside its answer. A click runs it again without that. */
  interface Props {
    run: Pick<Run, 'id' | 'version'>
    overrides: Override[]
    /** For a list or a card. */
    small?: boolean
    /** In place of running it again without these, and showing that. */
    onrelease?: (keys: string[]) => Promise<unknown>
  }

  const { run, overrides, small = false, onrelease = (keys) => showRun(release(run, keys)) }: Props = $props()
  let isReleasing = $state(false)

  async function letGo(released: Override[]): Promise<void> {
    isReleasing = true
    await onrelease(released.map(overrideKey)).finally(() => (isReleasing = false))
  }
</script>

{#if overrides.length > 0}
  <div class={['row', { small }]} role="group" aria-label="Differs from the file" aria-busy={isReleasing}>
    <span class="title"><Term help={GLOSSARY.override}>Differs from the file</Term></span>
    {#each overrides as override (overrideKey(override))}
      {const { value, inFile } = $derived(overrideWords(override))}
      <button
        type="button"
        class="override"
        aria-label="Release {overridePhrase(override)}"
        title="Release this, and run again"
        disabled={isReleasing}
        onclick={() => letGo([override])}
      >
        <span>
          <strong>{value}</strong>{#if inFile}{` instead of ${inFile}`}{/if}
        </span>
        <Icon name="close" size={12} />
      </button>
    {/each}
    {#if overrides.length > 1}
      <button type="button" class="link" disabled={isReleasing} onclick={() => letGo(overrides)}>
        Release all
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: var(--space-1) 6px;
  }
  .small {
    margin-block: 6px 4px;
  }
  .title {
    margin-right: 2px;
    color: var(--warning);
    font-weight: 500;
  }
  .override {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    min-height: 24px;
    padding: 1px 7px 1px 9px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--warning-soft);
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  .override:hover:enabled {
    border-color: var(--warning);
  }
  .link {
    margin-left: 2px;
  }
  button:disabled {
    opacity: 0.6;
    cursor: progress;
  }
</style>
