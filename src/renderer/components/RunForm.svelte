<script lang="ts">
  import type { Snippet } from 'svelte'
  import { handleCommand } from '../app/commands.svelte'
  import Button from './Button.svelte'
  import Card from './Card.svelte'

  /** A card of settings. While it is on screen, the Run command submits it. */
  interface Props {
    title: string
    confirm?: string
    /** Goes under the button: how much work the run will be, say. */
    note?: string
    disabled?: boolean
    onrun: () => Promise<unknown>
    children: Snippet
  }

  const { title, confirm = 'Run', note, disabled = false, onrun, children }: Props = $props()
  let form: HTMLFormElement
  let running = $state(false)

  handleCommand('run', () => form.requestSubmit())

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (running || disabled) return
    running = true
    await onrun().finally(() => (running = false))
  }

  /** A field cannot say what is wrong with it while it is folded away. */
  function unfold({ target }: Event): void {
    if (target instanceof Element) target.closest('details')?.setAttribute('open', '')
  }
</script>

<Card {title}>
  <form class="stack" aria-label={title} bind:this={form} onsubmit={submit} oninvalidcapture={unfold}>
    {@render children()}
    <div class="submit">
      <Button type="submit" variant="primary" icon="play" {disabled}>{running ? 'Running…' : confirm}</Button>
      {#if note}<p class="muted small">{note}</p>{/if}
    </div>
  </form>
</Card>

<style>
  form {
    gap: var(--space-3);
  }
  /* In a low window, the button stays in view while the fields above it scroll. */
  .submit {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 6px;
    margin: -4px -4px -8px;
    padding: var(--space-1) var(--space-1) var(--space-2);
    background: var(--surface);
    box-shadow: 0 -5px 3px var(--surface);
  }
  p {
    text-align: center;
  }
</style>
