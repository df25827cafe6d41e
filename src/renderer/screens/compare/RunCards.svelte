<script lang="ts">
  import type { Side } from '#shared/presentation/compare/sides'
  import { go } from '../../app/navigation.svelte'
  import { toneColour } from '../../app/theme'
  import Badge from '../../components/Badge.svelte'
  import ChecksBadge from '../../components/ChecksBadge.svelte'
  import Menu, { type MenuItem } from '../../components/Menu.svelte'

  const { sides }: { sides: Side[] } = $props()

  function actionsFor(side: Side): MenuItem[] {
    const others = sides.filter((other) => other !== side).map(({ run }) => run.id)
    const compare = (runIds: string[]) => () => go({ screen: 'compare', runIds })
    return [
      { label: 'Open this run', icon: 'curve', action: () => go({ screen: 'run', runId: side.run.id }) },
      ...(side.difference
        ? [{ label: 'Make it the baseline', icon: 'pin' as const, action: compare([side.run.id, ...others]) }]
        : []),
      ...(others.length > 1
        ? [{ label: 'Take it out of the comparison', icon: 'minus' as const, action: compare(others) }]
        : []),
    ]
  }
</script>

<ul aria-label="The runs compared" style:--columns={sides.length === 4 ? 2 : Math.min(3, sides.length)}>
  {#each sides as side (side.tone)}
    <li style:--tone={toneColour(side.tone)}>
      <div class="head">
        <strong class="truncate" title={side.name}>{side.name}</strong>
        {#if !side.difference}<Badge>Baseline</Badge>{/if}
        <ChecksBadge checks={side.run.checks} />
        {#if side.run.label && !side.name.includes(side.run.label)}
          <span class="muted truncate">{side.run.label}</span>
        {/if}
        <span class="menu"><Menu label="Actions for {side.name}" items={actionsFor(side)} /></span>
      </div>
      <p class="muted">
        {sides.length > 2 && side.difference && side.run.kind === sides[0]!.run.kind
          ? `${side.difference.effect}.`
          : side.run.sentence}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-3) var(--space-4);
  }
  li {
    position: relative;
    min-width: 0;
    padding: 6px var(--space-2) 10px 26px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  li::before {
    position: absolute;
    inset: 11px auto 12px 12px;
    width: 3px;
    border-radius: 2px;
    background: var(--tone);
    content: '';
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .menu {
    margin-left: auto;
  }
</style>
