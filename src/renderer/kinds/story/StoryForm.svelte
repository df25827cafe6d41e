<script lang="ts">
  import { LARGEST_STORY_SETTINGS } from '#shared/model/kinds/story/settings'
  import type { Run } from '#shared/model/run'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import { startRun } from '../../app/running.svelte'
  import NumberField from '../../components/NumberField.svelte'
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'

  const { run }: { run: Run<'story'> } = $props()
  const choices = formDraft('story', () => run.settings)

  const FIELDS = [
    ['samples', 'Samples'],
    ['sampleSeed', 'Sample seed'],
    ['maxStates', 'Most states'],
    ['maxSteps', 'Most choices in a playthrough'],
  ] as const
</script>

<RunForm title="Analysis" onrun={() => startRun(run.version.id, { kind: 'story', choices }, run.id)}>
  {#each FIELDS as [name, label] (name)}
    <NumberField
      {label}
      help={GLOSSARY[name]}
      min={1}
      max={LARGEST_STORY_SETTINGS[name]}
      bind:value={choices[name]}
    />
  {/each}
</RunForm>
