<script lang="ts" generics="Value">
  /** Picks one of a few: as buttons in a row while they fit, and otherwise from a list. */
  interface Props {
    label: string
    value: Value
    options: readonly Value[]
    /** For options that are not their own labels. */
    labelOf?: (option: Value) => string
    /** Always a list, where there is little room. */
    listed?: boolean
  }

  let { label, value = $bindable(), options, labelOf = String, listed = false }: Props = $props()

  const MOST_IN_A_ROW = 5
  const MOST_CHARACTERS = 36

  const fits = $derived(
    !listed && options.length <= MOST_IN_A_ROW && options.map(labelOf).join('').length <= MOST_CHARACTERS,
  )
</script>

{#if options.length > 1 && fits}
  <div role="group" aria-label={label}>
    {#each options as option, at (at)}
      <button type="button" aria-pressed={option === value} onclick={() => (value = option)}>
        {labelOf(option)}
      </button>
    {/each}
  </div>
{:else if options.length > 1}
  <select aria-label={label} onchange={(event) => (value = options[event.currentTarget.selectedIndex]!)}>
    {#each options as option, at (at)}<option selected={option === value}>{labelOf(option)}</option>{/each}
  </select>
{/if}

<style>
  div {
    display: inline-flex;
    padding: 2px;
    border-radius: calc(var(--radius) + 1px);
    background: var(--hover);
  }
  button {
    padding: 0 10px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    line-height: 24px;
    white-space: nowrap;
  }
  button:hover {
    color: var(--ink);
  }
  button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--border),
      var(--shadow);
    color: var(--ink);
  }
  select {
    max-width: 260px;
  }
</style>
