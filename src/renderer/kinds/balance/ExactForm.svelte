<script lang="ts">
  import RunForm from '../../components/RunForm.svelte'
  import { formDraft } from '../../screens/run/form-drafts.svelte'
  import type { GameFormProps } from '../game/follow-up'
  import HeldValues from '../game/HeldValues.svelte'
  import type { ScanStart } from './scan-start'

  const { settings, inputs, held, onorder }: GameFormProps<'balance', ScanStart> = $props()
  const draft = formDraft('exact', () => ({ fixed: settings.fixed }))
</script>

<RunForm
  title="Exact odds"
  confirm="Work them out"
  onrun={() => onorder({ kind: 'balance', choices: { ...draft, param: null, seeds: 'exact' } })}
>
  <HeldValues {held} {inputs} swept={null} bind:fixed={draft.fixed} />
</RunForm>
