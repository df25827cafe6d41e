<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import Icon from './Icon.svelte'
  import type { IconName } from './icons'

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'quiet'
    icon?: IconName
    /** Names a button that shows only its icon. */
    label?: string
  }

  const { variant = 'plain', icon, label, children, ...rest }: Props = $props()
</script>

<button type="button" class={[variant, { square: !children }]} aria-label={label} title={label} {...rest}>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 10px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
  }
  .square {
    width: var(--control-height);
    padding: 0;
  }
  .plain {
    border-color: var(--border-strong);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .primary {
    background: var(--accent-solid);
    color: var(--on-accent);
  }
  .quiet {
    color: var(--muted);
  }
  .plain:hover:enabled {
    background: var(--sunken);
  }
  .quiet:hover:enabled {
    background: var(--hover);
    color: var(--ink);
  }
  .primary:hover:enabled {
    filter: brightness(0.93);
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
</style>
