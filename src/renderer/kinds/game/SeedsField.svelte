<script lang="ts">
  import { seedCountOf } from '#shared/model/game/seeds'
  import type { Seeds } from '#shared/model/game/settings'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'

  /** A list of seeds stays as it is until the user changes their number. */
  let { seeds = $bindable(), before, min = 1 }: { seeds: Seeds; before: Seeds; min?: number } = $props()
</script>

<NumberField
  label="Seeds"
  help={GLOSSARY.seeds}
  {min}
  bind:value={() => seedCountOf(seeds), (count) => (seeds = count === seedCountOf(before) ? before : count)}
/>
