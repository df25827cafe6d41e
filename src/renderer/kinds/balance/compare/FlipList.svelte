<script lang="ts">
  import type { FlipsWanted } from '#shared/api/compare'
  import type { Flip } from '#shared/model/compare/comparison'
  import { count, formatInteger } from '#shared/model/words'
  import type { Side } from '#shared/presentation/compare/sides'
  import type { DataTable } from '#shared/presentation/data-table'
  import { query } from '../../../app/query.svelte'
  import Button from '../../../components/Button.svelte'
  import Empty from '../../../components/Empty.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import Table from '../../../components/Table.svelte'
  import { call } from '../../../host/workbench'
  import { valueCell } from '../value-text'
  import TwinPlays from './TwinPlays.svelte'

  interface Props {
    baseline: Side
    side: Side
    wanted: Omit<FlipsWanted, 'runIds' | 'limit'>
    total: number
  }

  const { baseline, side, wanted, total }: Props = $props()

  const LIMITS = [100, 1000, 10_000]

  let limit = $state(LIMITS[0]!)
  let selected = $state(0)
  const higherLimit = $derived(total > limit ? LIMITS.find((each) => each > limit) : undefined)
  const listed = query(() =>
    call('compare.flips', { runIds: [baseline.run.id, side.run.id], ...wanted, limit }),
  )

  function tableOf(flips: Flip[]): DataTable {
    const numeric = flips.every(({ before, after }) => !Array.isArray(before ?? after))
    return {
      name: 'flips',
      title:
        flips.length < total
          ? `${formatInteger(flips.length)} of ${count(total, 'seed')}`
          : count(total, 'seed'),
      columns: [
        { key: 'seed', label: 'Seed' },
        { key: 'before', label: baseline.name, numeric },
        { key: 'after', label: side.name, numeric },
      ],
      rows: flips.map(({ seed, before, after }) => [seed, valueCell(before), valueCell(after)]),
    }
  }
</script>

<Loaded query={listed} label="Finding the seeds…">
  {#snippet children(flips)}
    {const flip = $derived(flips[selected])}
    {#if flip}
      <div class="split">
        <div class="stack">
          <Table
            table={tableOf(flips)}
            {selected}
            onpick={(row) => (selected = row)}
            filterable={false}
            maxHeight={384}
          />
          {#if higherLimit}<Button onclick={() => (limit = higherLimit)}>List more</Button>{/if}
        </div>
        <TwinPlays {baseline} {side} value={wanted.value} seed={flip.seed} />
      </div>
    {:else}
      <Empty icon="check" title="No seed flipped this way" />
    {/if}
  {/snippet}
</Loaded>

<style>
  .split {
    grid-template-columns: minmax(200px, 1fr) minmax(0, 3.6fr);
  }
</style>
