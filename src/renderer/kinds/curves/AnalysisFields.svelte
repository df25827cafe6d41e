<script lang="ts">
  import type { ReadingInfo } from '#shared/model/game/result'
  import type { AnalysisSettings } from '#shared/model/game/settings'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import NumberField from '../../components/NumberField.svelte'
  import ThresholdField from '../game/ThresholdField.svelte'
  import WindowsField from './WindowsField.svelte'

  let { settings = $bindable(), headline }: { settings: AnalysisSettings; headline: ReadingInfo } = $props()
</script>

<div class="row">
  <ThresholdField
    label="Threshold"
    help={GLOSSARY.threshold}
    unit={headline.unit}
    bind:threshold={settings.threshold}
  />
  <NumberField label="Tolerance" help={GLOSSARY.tolerance} min={0} bind:value={settings.tolerance} />
</div>
<div class="row">
  <WindowsField
    label="Window"
    help={GLOSSARY.window}
    single
    bind:windows={() => [settings.window], ([window]) => (settings.window = window!)}
  />
  <NumberField
    label="Drift limit"
    help={GLOSSARY.driftLimit}
    min={0}
    bind:value={settings.driftWarnPermille}
  />
</div>
<WindowsField label="Windows to cross-check" help={GLOSSARY.crossCheck} bind:windows={settings.windows} />
