<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { startRun } from '../../app/running.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import AnalysisFields from './AnalysisFields.svelte'

  const { run }: { run: Run<'readings'> } = $props()
  let choices = $state(formDraft('readings', () => structuredClone(run.settings)))
</script>

<RunForm title="Analysis" onrun={() => startRun(run.version.id, { kind: 'readings', choices })}>
  <AnalysisFields result={run.result} bind:settings={choices} />
</RunForm>
