<script lang="ts">
  import { openDrop } from '../app/open-files'
  import Icon from '../components/Icon.svelte'

  /** Entering a child comes before leaving its parent, so only a count tells when the drag has left. */
  let depth = $state(0)

  function ofFiles(handle: (drag: DataTransfer) => void): (event: DragEvent) => void {
    return (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      // An editor under the pointer would otherwise paste the file.
      event.stopPropagation()
      handle(event.dataTransfer)
    }
  }
</script>

<svelte:window
  ondragentercapture={ofFiles(() => depth++)}
  ondragleavecapture={ofFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragovercapture={ofFiles((drag) => (drag.dropEffect = 'copy'))}
  ondropcapture={ofFiles((drag) => ((depth = 0), void openDrop(drag)))}
/>

{#if depth > 0}
  <div aria-hidden="true">
    <p class="inline"><Icon name="download" size={20} />Drop to open</p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 6px;
    z-index: 20;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent-soft) 82%, transparent);
    pointer-events: none;
  }
  p {
    padding: var(--space-3) 20px;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    color: var(--accent);
    font-size: var(--text-large);
    font-weight: 600;
  }
</style>
