<script lang="ts">
  import type { LegendEntry } from '#shared/presentation/charts/chart'
  import { toneColour } from '../app/theme'

  const { tone, look = 'box' }: Omit<LegendEntry, 'label'> = $props()
</script>

<span class={look} style:color={toneColour(tone)}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 14px;
    border-top: 2px solid;
  }
  .dashed {
    border-top-style: dashed;
  }
  .box {
    width: 9px;
    height: 9px;
    border-radius: 2.5px;
    background: currentColor;
  }
</style>
