<script lang="ts">
  import type { ChoiceVerdict } from '#shared/model/kinds/story/result'
  import { VERDICTS } from '#shared/presentation/kinds/story/labels'
  import Swatch from '../../components/Swatch.svelte'
  import { VERDICT_TONES } from './tones'

  const { verdict }: { verdict: ChoiceVerdict } = $props()
</script>

<span><Swatch tone={VERDICT_TONES[verdict]} />{VERDICTS[verdict]}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
</style>
