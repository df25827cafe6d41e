<script lang="ts">
  import { dismissToast, messages, type Toast } from '../app/messages.svelte'
  import Button from '../components/Button.svelte'

  function act(toast: Toast): void {
    dismissToast(toast)
    toast.action?.run()
  }

  function press(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, key } = event
    // The editor is in a shadow root, so `event.target` would be the element around it.
    const [target] = event.composedPath()
    const typing = target instanceof Element && target.matches(':read-write')
    const toast = messages.toasts.findLast(({ action }) => action?.undoes)
    if (!toast || typing || key !== 'z' || shiftKey || !(ctrlKey || metaKey)) return
    event.preventDefault()
    act(toast)
  }
</script>

<svelte:window onkeydown={press} />

<div class="toasts" role="status">
  {#each messages.toasts as toast (toast)}
    <div class="toast">
      <p>{toast.text}</p>
      {#if toast.action}<Button onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <Button variant="quiet" icon="close" label="Dismiss" onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: absolute;
    inset: auto 0 50px;
    z-index: 5;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 600px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    pointer-events: auto;
    animation: rise 0.15s ease-out;
  }
  p {
    margin-right: var(--space-2);
  }
  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>
