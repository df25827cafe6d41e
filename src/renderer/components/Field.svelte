<script lang="ts">
  import type { Snippet } from 'svelte'
  import Term from './Term.svelte'

  interface Props {
    label: string
    help?: string
    error?: string
    /** The control, which takes the id that it is given. */
    children: Snippet<[id: string]>
  }

  const { label, help, error, children }: Props = $props()
  const id = $props.id()
</script>

<div class="field">
  <div class="name muted small">
    <label for={id} class={help ? 'visually-hidden' : 'truncate'}>{label}</label>
    {#if help}<Term {help}>{label}</Term>{/if}
  </div>
  {@render children(id)}
  {#if error}<p class="error small" role="alert">{error}</p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
  :global(.stack) > .field {
    flex: none;
  }
  .name {
    display: flex;
    font-weight: 500;
  }
</style>
