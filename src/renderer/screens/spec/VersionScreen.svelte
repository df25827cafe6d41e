<script lang="ts">
  import { followLibrary } from '../../app/activity.svelte'
  import { handleCommand } from '../../app/commands.svelte'
  import type { Focus } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { startRun } from '../../app/running.svelte'
  import { declareWhereabouts } from '../../app/whereabouts.svelte'
  import Badge from '../../components/Badge.svelte'
  import Button from '../../components/Button.svelte'
  import Lead from '../../components/Lead.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Menu from '../../components/Menu.svelte'
  import { call } from '../../host/workbench'
  import Page from '../../shell/Page.svelte'
  import { specActions, versionActions } from '../library/actions'
  import Watching from '../run/Watching.svelte'
  import SpecFiles from './SpecFiles.svelte'

  const { versionId, focus }: { versionId: number; focus: Focus | undefined } = $props()

  const loaded = query(async () => {
    followLibrary()
    const [version, specs] = await Promise.all([
      call('versions.get', { versionId }),
      call('library.specs', {}),
    ])
    return { version, spec: specs.find(({ id }) => id === version.specId)! }
  })

  async function run(): Promise<void> {
    if (loaded.value) await startRun(versionId, { kind: loaded.value.spec.kind, choices: {} })
  }

  declareWhereabouts(() => ({ specId: loaded.value?.spec.id, versionId }))
  handleCommand('run', run)
</script>

<Page title={loaded.value?.spec.name ?? 'Version'}>
  {#snippet facts()}
    {#if loaded.value}
      <Badge>v{loaded.value.version.number}</Badge>
      <span class="muted truncate">{loaded.value.version.label}</span>
      <Watching files={loaded.value.spec.files} {versionId} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if loaded.value}
      {const { spec, version } = $derived(loaded.value)}
      <Button variant="primary" icon="play" onclick={run}>Run</Button>
      <Menu label="More actions" items={[...versionActions(spec.id, version), ...specActions(spec)]} />
    {/if}
  {/snippet}
  <Loaded query={loaded}>
    {#snippet children({ version })}
      <Lead
        sentence="This version has no run."
        detail={version.note || 'Its files are kept, so it can be run at any time.'}
      />
      <SpecFiles {versionId} {focus} />
    {/snippet}
  </Loaded>
</Page>
