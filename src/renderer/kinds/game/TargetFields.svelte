<script lang="ts">
  import type { ReadingInfo } from '#shared/model/game/result'
  import ThresholdField from './ThresholdField.svelte'
  import ReadingField from './ReadingField.svelte'

  interface Props {
    label: string
    reading: string
    threshold: number
    readings: ReadingInfo[]
  }

  let { label, reading = $bindable(), threshold = $bindable(), readings }: Props = $props()

  const unit = $derived(readings.find(({ name }) => name === reading)?.unit ?? 'plain')
</script>

<div class="row">
  <ReadingField {readings} bind:value={reading} />
  <ThresholdField {label} {unit} bind:threshold />
</div>
