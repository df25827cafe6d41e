<script lang="ts">
  import type { ReadingInfo } from '#shared/model/game/result'
  import Choice from '../../components/Choice.svelte'

  let { readings, value = $bindable() }: { readings: ReadingInfo[]; value: string } = $props()
</script>

<Choice label="Reading shown" listed options={readings.map(({ name }) => name)} bind:value />
