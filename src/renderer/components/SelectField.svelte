<script lang="ts" generics="Value">
  import Field from './Field.svelte'

  interface Option {
    value: Value
    label: string
    /** Options of one group are listed together, under this heading. */
    group?: string
  }

  interface Props {
    label: string
    value: Value
    options: Option[]
  }

  let { label, value = $bindable(), options }: Props = $props()
  const groups = $derived([...new Set(options.map(({ group }) => group))])
</script>

{#snippet optionsOf(group: string | undefined)}
  {#each options.filter((option) => option.group === group) as option (option.value)}
    <option value={option.value}>{option.label}</option>
  {/each}
{/snippet}

<Field {label}>
  {#snippet children(id)}
    <select {id} bind:value>
      {#each groups as group (group)}
        {#if group}<optgroup label={group}>{@render optionsOf(group)}</optgroup>{:else}{@render optionsOf(
            group,
          )}{/if}
      {/each}
    </select>
  {/snippet}
</Field>
