<script lang="ts">
  import { EXAMPLE_PLAYS, type PlayFilter } from '#shared/api/replay'
  import { isNumeric, type Output } from '#shared/model/game/inputs'
  import { atValue, sweptText } from '#shared/model/game/swept'
  import type { SweepKind } from '#shared/model/run'
  import { count, formatInteger } from '#shared/model/words'
  import type { DataTable } from '#shared/presentation/data-table'
  import { routeState } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Button from '../../components/Button.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import Table from '../../components/Table.svelte'
  import { call } from '../../host/workbench'
  import { valueCell } from '../../kinds/balance/value-text'
  import ValuePicker from '../../kinds/curves/ValuePicker.svelte'
  import type { TabProps } from '../../kinds/view'
  import { placesOf } from './places'
  import PlayFilters from './PlayFilters.svelte'
  import Replay from './Replay.svelte'

  const { run, focus }: TabProps<SweepKind> = $props()

  const PAGE = 1000
  const { result } = $derived(run)
  const { outputs: given, namesOf, start, rows } = $derived(placesOf(run))

  const view = routeState(
    () => `plays ${run.id}`,
    () => ({
      value: result.values.includes(focus.value!) ? focus.value! : result.values[start]!,
      row: rows?.values.includes(focus.row!) ? focus.row : rows?.values[0],
      filters: [] as PlayFilter[],
      offset: 0,
      seed: focus.seed,
    }),
  )
  const { value, row, filters, offset, seed: chosenSeed } = $derived(view.current)

  function change(part: Partial<typeof view.current>): void {
    view.current = { ...view.current, ...part }
  }

  const list = query(async () => {
    const asked = { runId: run.id, value, row, filters, offset, limit: PAGE }
    return { ...asked, ...(await call('plays.list', asked)) }
  })
  type Found = NonNullable<typeof list.value>

  /** A seed is followed from value to value, for as long as it is known to pass the filters. */
  function seedOnShow({ filters, plays }: Found): number | undefined {
    const passes = filters.length === 0 || plays.some(({ seed }) => seed === chosenSeed)
    return (passes ? chosenSeed : undefined) ?? plays[0]?.seed
  }

  function tableOf({ plays, value, row }: Found): DataTable {
    const all = given.map((output, at) => ({ ...output, at }))
    // Lists and records are long, and would push the rest out of sight.
    const isLong = ({ type }: Output): boolean => type === 'numbers' || type === 'names' || type === 'record'
    const outputs = [...all.filter((output) => !isLong(output)), ...all.filter(isLong)]
    return {
      name: 'plays',
      title: `Plays${atValue(result, result.values.indexOf(value))}${rows ? ` and ${rows.param!} ${sweptText(rows, row!)}` : ''}`,
      columns: [
        { key: 'seed', label: 'Seed' },
        ...outputs.map(({ name, type }) => ({ key: name, label: name, numeric: isNumeric(type) })),
      ],
      rows: plays.map((play) => [play.seed, ...outputs.map(({ at }) => valueCell(play.outputs[at]!))]),
    }
  }

  function describe({ total, plays, offset }: Found): string {
    const playCount = result.exact ? EXAMPLE_PLAYS : result.seedCount
    const all =
      count(playCount, 'play') + (result.exact ? ' as examples. The exact odds do not rest on them' : '')
    const found = total === playCount ? all : `${formatInteger(total)} of ${all}`
    return plays.length < total
      ? `${found}. Only ${formatInteger(offset + 1)} to ${formatInteger(offset + plays.length)} are listed and sorted: filter to search them all`
      : found
  }
</script>

<div class="controls">
  <ValuePicker
    table={result}
    bind:index={() => result.values.indexOf(value), (at) => change({ value: result.values[at]!, offset: 0 })}
  />
  {#if rows}
    <ValuePicker
      table={rows}
      bind:index={() => rows.values.indexOf(row!), (at) => change({ row: rows.values[at], offset: 0 })}
    />
  {/if}
  <PlayFilters outputs={given} {namesOf} {filters} onchange={(filters) => change({ filters, offset: 0 })} />
</div>
<Loaded query={list}>
  {#snippet children(found)}
    {const seed = $derived(seedOnShow(found))}
    <div class="split">
      <Table
        table={tableOf(found)}
        subtitle={describe(found)}
        empty="No play passes the filters."
        filterable={false}
        maxHeight={520}
        selected={found.plays.findIndex((play) => play.seed === seed)}
        onpick={(at) => change({ seed: found.plays[at]!.seed })}
      >
        {#snippet actions()}
          {#if found.total > PAGE}
            <Button
              icon="left"
              label="Earlier plays"
              disabled={offset === 0}
              onclick={() => change({ offset: offset - PAGE })}
            />
            <Button
              icon="right"
              label="Later plays"
              disabled={offset + PAGE >= found.total}
              onclick={() => change({ offset: offset + PAGE })}
            />
          {/if}
        {/snippet}
      </Table>
      {#if seed !== undefined}<Replay runId={run.id} value={found.value} row={found.row} {seed} />{/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-5);
  }
  .split {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  }
  .split > :global(:first-child) {
    position: sticky;
    top: var(--space-4);
  }
</style>
