<script lang="ts">
  import { movePoint } from '#shared/model/decimal'
  import type { ReadingInfo } from '#shared/model/game/result'
  import NumberField from '../../components/NumberField.svelte'

  /** It is typed as its reading is shown: a rate in percent, though that is kept in thousandths. */
  interface Props {
    label: string
    help?: string
    unit: ReadingInfo['unit']
    threshold: number
  }

  let { label, help, unit, threshold = $bindable() }: Props = $props()

  const places = $derived(unit === 'plain' ? 0 : 3)
</script>

<NumberField
  {label}
  {help}
  kind={unit === 'permille' ? { percent: true, places: 2, min: 0, max: 1 } : {}}
  bind:value={() => movePoint(threshold, -places), (typed) => (threshold = movePoint(typed, places))}
/>
