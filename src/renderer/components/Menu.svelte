<script lang="ts" module>
  import type { IconName } from './icons'

  export interface MenuItem {
    label: string
    icon?: IconName
    danger?: boolean
    action: () => unknown
  }
</script>

<script lang="ts">
  import Button from './Button.svelte'
  import Icon from './Icon.svelte'
  import { placeBeside } from './popover'

  interface Props {
    label: string
    items: MenuItem[]
    icon?: IconName
    /** Shows the label beside the icon. */
    worded?: boolean
  }

  const { label, items, icon = 'more', worded = false }: Props = $props()
  let anchor: HTMLElement
  let open = $state(false)
  /** What destroys goes last, out of the way. */
  const ordered = $derived(items.toSorted((a, b) => Number(a.danger ?? false) - Number(b.danger ?? false)))

  function show(menu: HTMLElement): void {
    menu.showPopover()
    placeBeside(menu, anchor, 'end')
    menu.querySelector('button')?.focus()
  }

  function close(): void {
    anchor.querySelector('button')?.focus()
    open = false
  }

  function choose({ action }: MenuItem): void {
    close()
    action()
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Escape') return close()
    const buttons = [...event.currentTarget.querySelectorAll('button')]
    const from = buttons.findIndex((button) => button === document.activeElement)
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    buttons.at(to % buttons.length)?.focus()
  }

  function closeUnlessInside(target: EventTarget | null): void {
    if (!(target instanceof Node && anchor.contains(target))) open = false
  }

  const trigger = $derived({
    icon,
    'aria-haspopup': 'menu' as const,
    'aria-expanded': open,
    onclick: () => (open = !open),
  })
</script>

<svelte:document
  onpointerdown={({ target }) => closeUnlessInside(target)}
  onfocusin={({ target }) => closeUnlessInside(target)}
/>

<div class="anchor" bind:this={anchor}>
  {#if worded}<Button {...trigger}>{label}</Button>{:else}<Button variant="quiet" {label} {...trigger} />{/if}
  {#if open}
    <div
      class="floating"
      role="menu"
      aria-label={label}
      popover="manual"
      tabindex="-1"
      onkeydown={step}
      {@attach show}
    >
      {#each ordered as item (item.label)}
        <button
          type="button"
          role="menuitem"
          tabindex="-1"
          class={['inline', { danger: item.danger }]}
          onclick={() => choose(item)}
        >
          {#if item.icon}<Icon name={item.icon} />{/if}{item.label}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .anchor {
    display: flex;
  }
  [role='menu'] {
    min-width: 170px;
    padding: var(--space-1);
    border-radius: 8px;
  }
  button {
    width: 100%;
    padding: 5px 10px 5px var(--space-2);
    border-radius: 5px;
    white-space: nowrap;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .danger {
    position: relative;
    color: var(--bad);
  }
  button:not(.danger) + .danger {
    margin-top: 9px;
  }
  button:not(.danger) + .danger::before {
    content: '';
    position: absolute;
    inset: -5px -4px auto;
    border-top: 1px solid var(--border);
  }
</style>
