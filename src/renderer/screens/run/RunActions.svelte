<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { handleCommand, shortcutOf } from '../../app/commands.svelte'
  import { withConsent } from '../../app/consent'
  import { ask } from '../../app/dialogs.svelte'
  import { reporting } from '../../app/messages.svelte'
  import { go } from '../../app/navigation.svelte'
  import Button from '../../components/Button.svelte'
  import Menu, { type MenuItem } from '../../components/Menu.svelte'
  import { call } from '../../host/workbench'
  import { annotate, pinAction, remove, specActions, versionActions } from '../library/actions'
  import ExportMenu from './ExportMenu.svelte'
  import { pickComparison } from './pick-runs'
  import { shownRunId } from './shown-run.svelte'
  import VerifyDialog from './VerifyDialog.svelte'

  const { run, baseline, pinned }: { run: Run; baseline: Run | null; pinned: boolean } = $props()

  const item = $derived({ kind: 'run', id: run.id } as const)
  const items: MenuItem[] = $derived([
    pinAction(run.spec.id, run.id, pinned),
    { label: 'Verify this run', icon: 'pass', action: verify },
    {
      label: 'Label this run…',
      icon: 'edit',
      action: () => annotate(item, 'Label this run', run.label, run.note),
    },
    {
      label: 'Delete this run',
      icon: 'trash',
      danger: true,
      action: () => remove(item, 'the run', run.spec.id),
    },
    ...versionActions(run.spec.id, run.version),
    ...specActions(run.spec),
  ])

  async function verify(): Promise<void> {
    const runId = run.id
    const verification = await reporting('The run could not be verified', () =>
      withConsent((allowCommand) => call('runs.verify', { runId, allowCommand })),
    )
    if (verification) await ask(VerifyDialog, { verification })
  }

  const compare = (): Promise<void> =>
    pickComparison(baseline ? [baseline.id, run.id] : [run.id], run.spec.id)
  const showHistory = (): void => go({ screen: 'history', specId: run.spec.id })
  handleCommand('compare', compare)
  handleCommand('history', showHistory)
</script>

<Button variant="quiet" icon="history" title={shortcutOf('history')} onclick={showHistory}>History</Button>
<Button icon="compare" title={shortcutOf('compare')} onclick={compare}>Compare</Button>
<ExportMenu
  selection={{ runIds: [run.id, shownRunId() ?? []].flat(), compare: false }}
  specId={run.spec.id}
/>
<Menu label="More actions" {items} />
