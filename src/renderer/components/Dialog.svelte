<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from './Button.svelte'

  /** It is open for as long as it is mounted. */
  interface Props {
    title: string
    /** The words on the button that submits it. Without them it can only be closed. */
    confirm?: string
    disabled?: boolean
    wide?: boolean
    onconfirm?: () => void
    onclose: () => void
    children: Snippet
  }

  const { title, confirm, disabled = false, wide = false, onconfirm, onclose, children }: Props = $props()
  const uid = $props.id()

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    dialog.showModal()
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus())
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    onconfirm?.()
  }
</script>

<dialog class={['floating', { wide }]} aria-labelledby={uid} {onclose} {@attach show}>
  <form class="stack" onsubmit={submit}>
    <h2 id={uid}>{title}</h2>
    {@render children()}
    <div class="row">
      <Button onclick={onclose}>{confirm ? 'Cancel' : 'Close'}</Button>
      {#if confirm}<Button type="submit" variant="primary" {disabled}>{confirm}</Button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 460px;
    margin-top: 12vh;
    max-height: 80vh;
    padding: 20px;
    border-radius: 12px;
  }
  .wide {
    width: 720px;
  }
  dialog::backdrop {
    background: rgb(10 11 15 / 45%);
  }
  h2 {
    font-size: var(--text-large);
  }
  .row {
    justify-content: flex-end;
  }
</style>
