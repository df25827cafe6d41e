<script lang="ts">
  import type { Example } from '#shared/model/library'
  import { openSource } from '../../app/opening.svelte'
  import Icon from '../../components/Icon.svelte'
  import { SPEC_ICONS } from '../library/spec-icons'

  const { title, examples }: { title: string; examples: Example[] } = $props()
  let opening = $state<string>()

  async function open(id: string): Promise<void> {
    if (opening === id) return
    opening = id
    await openSource({ from: 'example', id })
    opening = undefined
  }
</script>

{#if examples.length > 0}
  <section>
    <h2>{title}</h2>
    <ul>
      {#each examples as { id, name, kind, description } (id)}
        <li>
          <button type="button" class="panel" aria-busy={opening === id} onclick={() => open(id)}>
            <span class="name"><Icon name={SPEC_ICONS[kind]} tone="accent" hanging />{name}</span>
            <span class="muted small">{description}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 10px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(228px, 1fr));
    gap: var(--space-3);
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 6px;
    width: 100%;
    height: 100%;
    padding: 14px var(--space-4);
    transition: border-color 0.1s;
  }
  button:hover,
  [aria-busy='true'] {
    border-color: var(--accent);
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  .name {
    display: flex;
    gap: var(--space-2);
    font-weight: 600;
  }
</style>
