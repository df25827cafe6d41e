<script lang="ts">
  import { headlineOf } from '#shared/model/game/result'
  import type { Run } from '#shared/model/run'
  import { startRun } from '../../app/running.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import AnalysisFields from '../curves/AnalysisFields.svelte'

  const { run }: { run: Run<'readings'> } = $props()
  let choices = $state(formDraft('readings', () => run.settings))
</script>

<RunForm title="Analysis" onrun={() => startRun(run.version.id, { kind: 'readings', choices }, run.id)}>
  <AnalysisFields headline={headlineOf(run.result)} bind:settings={choices} />
</RunForm>
