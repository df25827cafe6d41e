<script lang="ts">
  import type { PlayFilter } from '#shared/api/replay'
  import { isNumeric, type Output, type OutputType, type Scalar } from '#shared/model/game/inputs'
  import Button from '../../components/Button.svelte'
  import NumberInput from '../../components/NumberInput.svelte'

  interface Props {
    outputs: Output[]
    /** What an output of names gave. */
    namesOf: (output: string) => string[]
    filters: PlayFilter[]
    onchange: (filters: PlayFilter[]) => void
  }

  const { outputs, namesOf, filters, onchange }: Props = $props()

  const TESTS = { '=': 'is', '<=': 'at most', '>=': 'at least' }

  const filterable = $derived(outputs.filter(({ name, type }) => isNumeric(type) || choicesOf(name)?.length))

  function typeOf(output: string): OutputType {
    return outputs.find(({ name }) => name === output)!.type
  }

  function choicesOf(output: string): Scalar[] | undefined {
    const type = typeOf(output)
    if (type === 'boolean') return [false, true]
    return type === 'name' || type === 'names' ? namesOf(output) : undefined
  }

  function add({ name: output }: Output): void {
    const value = choicesOf(output)?.[0]
    onchange([...filters, value === undefined ? { output, is: '>=', value: 0 } : { output, is: '=', value }])
  }

  function amend(index: number, part: Partial<PlayFilter>): void {
    onchange(filters.map((filter, at) => (at === index ? { ...filter, ...part } : filter)))
  }

  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    add(filterable[select.selectedIndex - 1]!)
    select.selectedIndex = 0
  }
</script>

<div class="row" role="group" aria-label="Filters">
  {#each filters as filter, index (`${index} ${filter.output}`)}
    {const choices = $derived(choicesOf(filter.output))}
    <div class="filter inline tight">
      <strong class="truncate">{filter.output}</strong>
      {#if choices}
        {const verb = $derived(typeOf(filter.output) === 'names' ? 'holds' : 'is')}
        <span class="muted">{verb}</span>
        <select
          aria-label="{filter.output} {verb}"
          bind:value={() => filter.value, (value) => amend(index, { value })}
        >
          {#each choices as choice (choice)}<option value={choice}>{choice}</option>{/each}
        </select>
      {:else}
        <select
          aria-label="Test of {filter.output}"
          bind:value={() => filter.is, (is) => amend(index, { is })}
        >
          {#each Object.entries(TESTS) as [test, words] (test)}<option value={test}>{words}</option>{/each}
        </select>
        <NumberInput
          aria-label="{filter.output} {TESTS[filter.is]}"
          bind:value={() => Number(filter.value), (value) => amend(index, { value })}
        />
      {/if}
      <Button
        variant="quiet"
        icon="close"
        label="Remove the filter on {filter.output}"
        onclick={() => onchange(filters.filter((_, at) => at !== index))}
      />
    </div>
  {/each}
  <select class="muted" aria-label="Filter by an output" onchange={choose}>
    <option>Filter by…</option>
    {#each filterable as { name } (name)}<option>{name}</option>{/each}
  </select>
</div>

<style>
  .filter {
    padding-left: 10px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  strong,
  select {
    max-width: 160px;
  }
  .filter :global(input) {
    width: 72px;
  }
  .filter :global(p) {
    width: auto;
  }
</style>
