<script lang="ts">
  import { tick, type Snippet } from 'svelte'
  import { formatInteger } from '#shared/model/words'
  import { textOf, type Cell, type DataTable } from '#shared/presentation/data-table'
  import { routeState } from '../app/navigation.svelte'
  import Card from './Card.svelte'
  import { searchableRows, sortRows, type Sort } from './table/arrange'
  import Heading from './table/Heading.svelte'
  import { columnWidths, fitWidths, spacingOf } from './table/widths'

  /** A card with a table in it. Rows are named by their index in `table.rows`, however they are sorted. */
  interface Props {
    table: DataTable
    subtitle?: string
    onpick?: (row: number) => void
    selected?: number
    /** In pixels. Past it the rows scroll. */
    maxHeight?: number
    /** By default, if there are enough rows to need it. */
    filterable?: boolean
    empty?: string
    actions?: Snippet
    /** Draws a cell in place of its text. */
    cell?: Snippet<[cell: Cell, row: number, column: number]>
  }

  const MOST_WITHOUT_SCROLLING = 20

  const {
    table,
    subtitle,
    onpick,
    selected,
    maxHeight = table.rows.length > MOST_WITHOUT_SCROLLING ? 440 : undefined,
    filterable = table.rows.length > 15,
    empty = 'Nothing to show.',
    actions: ownActions,
    cell,
  }: Props = $props()

  const ROW_HEIGHT = 32
  const SPARE_ROWS = 8
  /** The first and last columns have this much more padding. */
  const EDGE = 8
  /** A longer table draws only the rows in view, each on one line. */
  const MOST_DRAWN_WHOLE = 120

  let scroller: HTMLElement
  const sorting = routeState<Sort | undefined>(
    () => `sort ${table.name}`,
    () => undefined,
  )
  const filter = routeState(
    () => `filter ${table.name}`,
    () => '',
  )
  const sort = $derived(sorting.current)
  let scrollTop = $state(0)
  let room = $state(0)

  const sorted = $derived(sortRows(table, sort))
  const searchable = $derived(searchableRows(table))
  const wanted = $derived(filter.current.trim().toLowerCase())
  const order = $derived(wanted ? sorted.filter((row) => searchable[row]!.includes(wanted)) : sorted)

  const virtual = $derived(table.rows.length > MOST_DRAWN_WHOLE)
  const needed = $derived(columnWidths(table))
  /** A table that is drawn whole is only told how narrow a column may get, and wraps. */
  const widths = $derived(fitWidths(needed, virtual ? room - 2 * EDGE : 0))
  const { gap, spare } = $derived(spacingOf(needed, room - 2 * EDGE))
  const edgesOf = (column: number): number =>
    EDGE * (Number(column === 0) + Number(column === widths.length - 1))
  const drawn = $derived(virtual ? Math.ceil(maxHeight! / ROW_HEIGHT) + 2 * SPARE_ROWS : order.length)
  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS, order.length - drawn)),
  )
  const visible = $derived(order.slice(first, first + drawn))
  const tabStop = $derived(selected !== undefined && visible.includes(selected) ? selected : visible[0])

  function sortBy(column: number): void {
    const again = sort?.column === column
    sorting.current = again && sort?.descending ? undefined : { column, descending: again }
  }

  async function step(event: KeyboardEvent, from: number): Promise<void> {
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: order.length - 1 }[event.key]
    if (to === undefined || order[to] === undefined) return
    event.preventDefault()
    if (to < first || to >= first + drawn) scroller.scrollTop = scrollTop = to * ROW_HEIGHT
    await tick()
    scroller.querySelector<HTMLElement>(`[aria-rowindex="${to + 2}"] button`)?.focus()
  }
</script>

{#snippet content(value: Cell, row: number, column: number)}
  {#if cell}{@render cell(value, row, column)}{:else}{textOf(value)}{/if}
{/snippet}

{#snippet spacer(rows: number)}
  {#if rows > 0}<tr aria-hidden="true" style:height="{rows * ROW_HEIGHT}px"></tr>{/if}
{/snippet}

<Card title={table.title} {subtitle} flush>
  {#snippet actions()}
    {@render ownActions?.()}
    {#if wanted}
      <span class="muted small" role="status">
        {formatInteger(order.length)} of {formatInteger(sorted.length)}
      </span>
    {/if}
    {#if filterable || filter.current}
      <input
        type="search"
        placeholder="Filter"
        aria-label="Filter {table.title}"
        bind:value={filter.current}
      />
    {/if}
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="scroller"
    role="group"
    aria-label={table.title}
    tabindex="0"
    style:max-height={maxHeight && `${maxHeight}px`}
    style:--gap="{virtual ? 0 : gap}px"
    style:--spare="{spare}px"
    bind:this={scroller}
    bind:clientWidth={room}
    onscroll={() => (scrollTop = scroller.scrollTop)}
  >
    <table class={{ virtual, roomy: spare > 0 }} aria-label={table.title} aria-rowcount={order.length + 1}>
      <thead>
        <tr aria-rowindex={1}>
          {#each table.columns as column, at (at)}
            <Heading
              {column}
              order={sort?.column === at ? (sort.descending ? 'descending' : 'ascending') : undefined}
              width={widths[at]! + edgesOf(at)}
              fixed={virtual}
              breaks={needed[at]!.breaks}
              onsort={() => sortBy(at)}
            />
          {/each}
        </tr>
      </thead>
      <tbody>
        {@render spacer(first)}
        {#each visible as row, offset (row)}
          <tr
            aria-rowindex={first + offset + 2}
            class={{ pickable: onpick, selected: row === selected }}
            onclick={() => onpick?.(row)}
          >
            {#each table.rows[row]! as value, at (at)}
              <td
                class={{ numeric: table.columns[at]?.numeric, breaks: needed[at]?.breaks }}
                title={virtual ? textOf(value) : undefined}
              >
                {#if onpick && at === 0}
                  <button
                    type="button"
                    tabindex={row === tabStop ? 0 : -1}
                    aria-current={row === selected}
                    onkeydown={(event) => step(event, first + offset)}
                  >
                    {@render content(value, row, at)}
                  </button>
                {:else}
                  {@render content(value, row, at)}
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
        {@render spacer(order.length - first - drawn)}
      </tbody>
    </table>
    {#if order.length === 0}<p class="muted">{wanted ? 'No row matches the filter.' : empty}</p>{/if}
  </div>
</Card>

<style>
  input {
    width: 130px;
  }
  .scroller {
    position: relative;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 36px;
    outline-offset: -2px;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  td {
    height: 32px;
    padding: 5px var(--space-2);
    border-top: 1px solid var(--border);
  }
  .breaks {
    overflow-wrap: anywhere;
  }
  td:first-child {
    padding-left: var(--space-4);
    text-align: left;
  }
  td:last-child {
    padding-right: var(--space-4);
  }
  /* An empty last column takes the spare room. */
  .roomy tr[aria-rowindex]::after {
    content: '';
    display: table-cell;
    width: var(--spare);
  }
  .roomy tbody tr::after {
    border-top: 1px solid var(--border);
  }
  .roomy thead tr::after {
    position: sticky;
    top: 0;
    background: var(--sunken);
  }
  table :global(.numeric + :not(.numeric)) {
    padding-left: calc(var(--space-2) + var(--gap));
  }
  .numeric {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .virtual {
    table-layout: fixed;
  }
  .virtual td {
    padding-block: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pickable {
    cursor: pointer;
  }
  .pickable:not(.selected):hover {
    background: var(--hover);
  }
  .selected {
    background: var(--accent-soft);
  }
  .virtual button {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: top;
  }
  button {
    border-radius: 2px;
    white-space: inherit;
  }
  p {
    padding: var(--space-5);
    text-align: center;
  }
</style>
