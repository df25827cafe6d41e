<script lang="ts">
  import type { ReadingInfo, ReadingTable } from '#shared/model/game/result'
  import ReadingField from './ReadingField.svelte'
  import { targetFor } from './target'
  import ThresholdField from './ThresholdField.svelte'

  interface Props {
    label: string
    reading: string
    threshold: number
    readings: ReadingInfo[]
    scanned: ReadingTable | undefined
  }

  let { label, reading = $bindable(), threshold = $bindable(), readings, scanned }: Props = $props()

  const infoOf = (wanted: string): ReadingInfo => readings.find(({ name }) => name === wanted)!
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
  const earlier = new Map<string, number>()

  function choose(next: string): void {
    earlier.set(reading, threshold)
    threshold = earlier.get(next) ?? targetFor(infoOf(next), { ...infoOf(reading), threshold }, scanned)
    reading = next
  }
</script>

<div class="row">
  <ReadingField {readings} bind:value={() => reading, choose} />
  {#key reading}<ThresholdField {label} unit={infoOf(reading).unit} bind:threshold />{/key}
</div>
