<script lang="ts">
  import type { StoryLines } from '#shared/model/kinds/story/lines'
  import { count } from '#shared/model/words'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { LINE_VERDICTS } from '#shared/presentation/kinds/story/lines'
  import Term from '../../../components/Term.svelte'
  import { tintOf } from './tints'

  const { lines }: { lines: StoryLines } = $props()

  const SCALE = [0, 60_000, 250_000, 560_000, 1_000_000].map((ppm) => tintOf({ ppm })).join(', ')
</script>

<span class="inline tight">
  <Term help={GLOSSARY.lineShare}>Share of {count(lines.sampled, 'sampled playthrough')}</Term>
  0% <span class="box scale" style:background="linear-gradient(to right, {SCALE})"></span> 100%
</span>
<span class="inline tight">
  <span class="box error" style:background={tintOf({ trouble: 'never' })}></span>
  <Term help={GLOSSARY.deadLine}>{LINE_VERDICTS.never}</Term>
</span>
<span class="inline tight">
  <span class="box warning" style:background={tintOf({ trouble: 'unknown' })}></span>
  <Term help={GLOSSARY.unknownLine}>{LINE_VERDICTS.unknown}</Term>
</span>

<style>
  .box {
    width: 18px;
    height: 12px;
    border-radius: 2px;
    box-shadow: inset 3px 0;
  }
  .scale {
    width: 64px;
    box-shadow: inset 0 0 0 1px var(--border);
  }
</style>
