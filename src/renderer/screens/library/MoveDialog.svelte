<script lang="ts">
  import type { SpecEntry } from '#shared/model/library'
  import type { Asking } from '../../app/dialogs.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import SelectField from '../../components/SelectField.svelte'

  /** Null stands for a new spec. */
  interface Props extends Asking<number | null> {
    specs: SpecEntry[]
  }

  const { specs, done }: Props = $props()
  let specId = $state<number | null>(null)
  const options = $derived([
    { value: null, label: 'A new spec of its own' },
    ...specs.map(({ id, name }) => ({ value: id, label: name })),
  ])
</script>

<Dialog title="Move this version" confirm="Move" onconfirm={() => done(specId)} onclose={() => done()}>
  <SelectField label="To" {options} bind:value={specId} />
  <p class="muted">Its runs go with it, and it becomes the newest version there.</p>
</Dialog>
