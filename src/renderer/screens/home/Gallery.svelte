<script lang="ts">
  import type { Example } from '#shared/model/library'
  import { openSource } from '../../app/opening.svelte'
  import Picture from './Picture.svelte'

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
      {#each examples as { id, name, description, picture } (id)}
        <li>
          <button type="button" class="panel" aria-busy={opening === id} onclick={() => open(id)}>
            {#if picture}<Picture {picture} />{/if}
            <span class="name">{name}</span>
            <span class="muted small">{description}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(210px, 100%), 1fr));
    gap: var(--space-3);
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: var(--space-3) 14px;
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
    margin-top: 6px;
    font-weight: 600;
  }
</style>
