<script lang="ts">
  import { isNumeric, type Inputs } from '#shared/model/game/inputs'
  import { idColumnOf, isKnob, rowNamesOf } from '#shared/model/game/knobs'
  import Button from '../../components/Button.svelte'
  import Field from '../../components/Field.svelte'

  /** Narrows a sensitivity to some parameters, tables, columns or rows. */
  let { inputs, only = $bindable() }: { inputs: Inputs; only: string[] } = $props()

  const groups = $derived([
    { label: 'Parameters', names: inputs.params.filter(isKnob).map(({ name }) => name) },
    ...inputs.tables.flatMap((table) => {
      const columns = table.columns
        .filter(({ type }, at) => isNumeric(type) && at !== idColumnOf(table))
        .map(({ name }) => `${table.name}.${name}`)
      return columns.length > 0
        ? { label: table.name, names: [table.name, ...columns, ...rowNamesOf(table)] }
        : []
    }),
  ])

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    only = [...only, select.value]
    select.value = ''
  }
</script>

<Field label="Numbers to nudge">
  {#snippet children(id)}
    {#each only as name (name)}
      <div class="inline">
        <span class="grow truncate" title={name}>{name}</span>
        <Button
          variant="quiet"
          icon="close"
          label="Remove {name}"
          onclick={() => (only = only.filter((each) => each !== name))}
        />
      </div>
    {/each}
    <select {id} onchange={add}>
      <option value="">{only.length > 0 ? 'Add another…' : 'All of them'}</option>
      {#each groups as { label, names }, group (group)}
        <optgroup {label}>
          {#each names.filter((name) => !only.includes(name)) as name, at (at)}<option>{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
  {/snippet}
</Field>
