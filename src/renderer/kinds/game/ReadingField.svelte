<script lang="ts">
  import type { ReadingInfo } from '#shared/model/game/result'
  import SelectField from '../../components/SelectField.svelte'

  let { value = $bindable(), readings }: { value: string; readings: ReadingInfo[] } = $props()
</script>

<SelectField
  label="Reading"
  options={readings.map(({ name }) => ({ value: name, label: name }))}
  bind:value
/>
