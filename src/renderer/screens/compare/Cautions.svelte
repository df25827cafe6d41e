<script lang="ts">
  import { sameJson } from '#shared/model/records'
  import { orderOf, SUBJECT_OF } from '#shared/model/run'
  import { listOf } from '#shared/model/words'
  import { cautionsOf } from '#shared/presentation/compare/present'
  import type { Side } from '#shared/presentation/compare/sides'
  import { currentRoute, go } from '../../app/navigation.svelte'
  import { measure } from '../../app/running.svelte'
  import Button from '../../components/Button.svelte'
  import Icon from '../../components/Icon.svelte'

  const { sides }: { sides: Side[] } = $props()

  const cautions = $derived(cautionsOf(sides))
  const newest = $derived(
    sides.reduce((best, side) => (side.run.version.id >= best.run.version.id ? side : best)),
  )
  /** Another run of the newest version is there for the sake of its settings, and is left alone. */
  const behind = $derived(
    sides.filter(
      ({ run }) =>
        run.version.id !== newest.run.version.id &&
        SUBJECT_OF[run.kind] === SUBJECT_OF[newest.run.kind] &&
        !sameJson(orderOf(run), orderOf(newest.run)),
    ),
  )
  let running = $state(false)

  async function catchUp(): Promise<void> {
    const from = currentRoute()
    const runIds = sides.map(({ run }) => run.id)
    running = true
    for (const { run, tone } of behind) {
      const again = await measure(run.version.id, orderOf(newest.run))
      if (!again) break
      runIds[tone] = again.id
    }
    running = false
    if (currentRoute() === from) go({ screen: 'compare', runIds })
  }
</script>

{#if cautions.length > 0 || behind.length > 0}
  <div class="cautions" role="note">
    <Icon name="warning" tone="warning" label="Take care" hanging />
    <ul>
      {#each cautions as caution, at (at)}<li>{caution}</li>{:else}<li>
          The runs have different settings.
        </li>{/each}
    </ul>
    {#if behind.length > 0}
      <Button icon="play" disabled={running} onclick={catchUp}>
        <span class="truncate">
          Run {listOf(
            behind.map(({ name }) => name),
            2,
          )} with the settings of {newest.name}
        </span>
      </Button>
    {/if}
  </div>
{/if}

<style>
  .cautions {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: var(--space-2);
    padding: 10px var(--space-3);
    border-radius: var(--radius-large);
    background: var(--warning-soft);
  }
  ul {
    flex: 1 1 320px;
  }
  .truncate {
    max-width: 420px;
  }
</style>
