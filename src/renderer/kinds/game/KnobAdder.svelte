<script lang="ts">
  import { groupsOf } from '#shared/model/collections'
  import type { Inputs } from '#shared/model/game/inputs'
  import type { Knob } from '#shared/model/game/knobs'
  import { groupOf } from './knob-choices'

  /** Offers the parameters and cells that a form does not list yet. */
  interface Props {
    label: string
    /** What the closed list says. */
    prompt: string
    inputs: Inputs
    knobs: Knob[]
    onadd: (knob: Knob) => void
  }

  const { label, prompt, inputs, knobs, onadd }: Props = $props()
  const groups = $derived(groupsOf(knobs, ({ name }) => groupOf(name, inputs)))

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    onadd(knobs.find(({ name }) => name === select.value)!)
    select.value = ''
  }
</script>

{#if knobs.length > 0}
  <select class="muted" aria-label={label} onchange={add}>
    <option value="">{prompt}</option>
    {#each groups as group (groupOf(group[0].name, inputs))}
      <optgroup label={groupOf(group[0].name, inputs)}>
        {#each group as { name } (name)}<option value={name}>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
{/if}
