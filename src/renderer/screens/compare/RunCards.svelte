<script lang="ts">
  import { overrideKey } from '#shared/model/overrides'
  import { annotationsOf } from '#shared/model/run'
  import type { Side } from '#shared/presentation/compare/sides'
  import { followLibrary } from '../../app/activity.svelte'
  import { currentRoute, go } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import { release } from '../../app/running.svelte'
  import { toneColour } from '../../app/theme'
  import Badge from '../../components/Badge.svelte'
  import ChecksBadge from '../../components/ChecksBadge.svelte'
  import Menu, { type MenuItem } from '../../components/Menu.svelte'
  import Overrides from '../../components/Overrides.svelte'
  import { call } from '../../host/workbench'

  const { sides }: { sides: Side[] } = $props()

  /** A label can be changed in the library while this is on screen. */
  const current = query(async () => {
    followLibrary()
    const lists = sides.map(({ run }) => call('runs.list', { versionId: run.version.id }))
    return (await Promise.all(lists)).flat()
  })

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

  /** From every run that has them, so that the runs stay alike. */
  async function releaseAll(keys: string[]): Promise<void> {
    const from = currentRoute()
    const runIds: string[] = []
    for (const { run } of sides) {
      const next = run.overrides.some((each) => keys.includes(overrideKey(each)))
        ? await release(run, keys)
        : run
      if (!next) return
      runIds.push(next.id)
    }
    if (currentRoute() === from) go({ screen: 'compare', runIds })
  }
</script>

<ul aria-label="The runs compared" style:--columns={sides.length === 4 ? 2 : Math.min(3, sides.length)}>
  {#each sides as side (side.tone)}
    {const written = $derived(current.value?.find(({ id }) => id === side.run.id) ?? side.run)}
    {const labels = $derived(
      annotationsOf(written, 'label')
        .filter((label) => label !== side.name)
        .join(' · '),
    )}
    <li style:--tone={toneColour(side.tone)}>
      <div class="inline">
        <strong class="truncate" title={side.name}>{side.name}</strong>
        {#if !side.difference}<Badge>Baseline</Badge>{/if}
        <ChecksBadge checks={side.run.checks} />
        <span class="truncate" title={labels}>{labels}</span>
        <span class="menu"><Menu label="Actions for {side.name}" items={actionsFor(side)} /></span>
      </div>
      <p class="muted">
        {sides.length > 2 && side.difference && side.run.kind === sides[0]!.run.kind
          ? `${side.difference.effect}.`
          : side.run.sentence}
      </p>
      <Overrides small run={side.run} overrides={side.run.overrides} onrelease={releaseAll} />
      {#each annotationsOf(written, 'note') as note (note)}<p class="note" title={note}>{note}</p>{/each}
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
  .note {
    display: -webkit-box;
    margin-top: var(--space-1);
    overflow: hidden;
    white-space: pre-wrap;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .menu {
    margin-left: auto;
  }
</style>
