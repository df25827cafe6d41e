<script lang="ts">
  import type { IfChanged } from '#shared/api/editor'
  import { versionIn, type FileOnDisk } from '#shared/model/library'
  import type { Asking } from '../../../app/dialogs.svelte'
  import Dialog from '../../../components/Dialog.svelte'

  interface Props extends Asking<IfChanged> {
    file: FileOnDisk
    /** Of the version on screen. */
    number: number
  }

  const { file, number, done }: Props = $props()

  const MERGING =
    'Your changes are added to the file as it is now, so the result may differ from the one on screen.'
  const held = $derived(versionIn(file)?.number)
  const holdsAnother = $derived(held !== undefined && held !== number)
  const options = $derived.by((): { value: IfChanged; label: string; detail: string }[] => {
    const merge = {
      value: 'merge',
      label: 'Merge',
      detail: `${MERGING} It stops if both touch the same lines.`,
    } as const
    const replacing = 'The file becomes what you see.'
    if (held === undefined) {
      const detail = `${replacing} What it holds now is not in the library, and is lost.`
      return [merge, { value: 'overwrite', label: 'Overwrite', detail }]
    }
    const replace = {
      value: 'replace',
      label: 'Replace',
      detail: `${replacing} v${held} stays in the library.`,
    } as const
    // Edits to an older version are meant as they are seen. Edits that a save has overtaken are meant to be added.
    return holdsAnother ? [replace, merge] : [merge, replace]
  })
  let chosen = $derived(options[0]!.value)
</script>

<Dialog
  title={holdsAnother ? `The file holds v${held}, not v${number}` : 'The file has changed'}
  confirm="{options.find(({ value }) => value === chosen)!.label} and save"
  onconfirm={() => done(chosen)}
  onclose={() => done()}
>
  {#if !holdsAnother}
    <p>{file.name}, or a file that it refers to, is not as it was when your edits began.</p>
  {/if}
  {#each options as { value, label, detail } (value)}
    <label>
      <input type="radio" name="way" {value} bind:group={chosen} />
      <span><strong>{label}.</strong> <span class="muted">{detail}</span></span>
    </label>
  {/each}
</Dialog>

<style>
  label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  input {
    flex: none;
  }
</style>
