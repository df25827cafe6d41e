<script lang="ts">
  import type { Run } from '#shared/model/run'
  import { openSource } from '../../app/opening.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import SelectField from '../../components/SelectField.svelte'

  const { run }: { run: Run } = $props()

  const ENCODINGS = {
    'Windows-1252': 'Western European',
    GB18030: 'Simplified Chinese, GBK too',
    Big5: 'Traditional Chinese',
    Shift_JIS: 'Japanese',
    'EUC-KR': 'Korean',
    'Windows-1250': 'Central European',
    'Windows-1251': 'Cyrillic',
    'Windows-1253': 'Greek',
    'Windows-1254': 'Turkish',
    Macintosh: 'Western European, from an old Mac',
  }
  const options = Object.entries(ENCODINGS).map(([value, use]) => ({ value, label: `${value} (${use})` }))

  const guess = $derived(run.findings.find(({ code }) => code === 'assumed-encoding'))
  let choosing = $state(false)
  let encoding = $state(options[0]!.value)

  function reread(): void {
    choosing = false
    void openSource({ from: 'version', versionId: run.version.id, files: [] }, encoding)
  }
</script>

{#if guess}
  <p class="muted">
    {guess.message}
    <button type="button" class="link" onclick={() => (choosing = true)}>Choose the encoding…</button>
  </p>
{/if}
{#if choosing}
  <Dialog
    title="Choose the encoding"
    confirm="Read it again"
    onconfirm={reread}
    onclose={() => (choosing = false)}
  >
    <SelectField label="Read files that are not Unicode as" {options} bind:value={encoding} />
  </Dialog>
{/if}
