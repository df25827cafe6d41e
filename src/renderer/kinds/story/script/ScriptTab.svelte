<script lang="ts">
  import { hasDialogue } from '#shared/model/kinds/story/result'
  import { orderOf } from '#shared/model/run'
  import { linesSentence } from '#shared/presentation/kinds/story/lines'
  import { query } from '../../../app/query.svelte'
  import { isMeasuring, startRun } from '../../../app/running.svelte'
  import Button from '../../../components/Button.svelte'
  import Lead from '../../../components/Lead.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import type { TabProps } from '../../view'
  import Script from './Script.svelte'
  import { sheetsOf } from './sheet'

  const { run, focus }: TabProps<'story'> = $props()

  const versionId = $derived(run.version.id)
  const { lines, guesses } = $derived(run.result)

  const loaded = query(async () => {
    const [files, { ScriptView }] = await Promise.all([
      call('versions.script', { versionId }),
      import('./script-view'),
    ])
    return { sheets: sheetsOf(files, lines?.pieces ?? []), ScriptView }
  })
</script>

{#if lines}
  <Lead
    minor
    sentence={linesSentence(lines)}
    aside={lines.never > 0 && guesses?.entries.length
      ? 'Your game may start some of them itself, which a project file can say.'
      : undefined}
  />
{:else if hasDialogue(run.result)}
  <div class="row">
    <div class="grow">
      <Lead
        minor
        sentence="This run was made before Playgauge measured lines."
        aside="Run it again to see which ones players meet. This run is kept."
      />
    </div>
    <Button
      variant="primary"
      icon="play"
      disabled={isMeasuring(versionId)}
      onclick={() => startRun(versionId, orderOf(run))}
    >
      Measure its lines
    </Button>
  </div>
{/if}
<Loaded query={loaded}>
  {#snippet children({ sheets, ScriptView })}<Script {run} {sheets} {focus} {ScriptView} />{/snippet}
</Loaded>
