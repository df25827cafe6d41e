<script lang="ts">
  import type { TableColumn } from '#shared/presentation/data-table'
  import Term from '../Term.svelte'

  interface Props {
    column: TableColumn
    order: 'ascending' | 'descending' | undefined
    /** In pixels: the least that it takes, unless it is `fixed`. */
    width: number
    fixed: boolean
    breaks: boolean
    onsort: () => void
  }

  const { column, order, width, fixed, breaks, onsort }: Props = $props()
</script>

<th
  scope="col"
  class={{ numeric: column.numeric, breaks }}
  aria-sort={order}
  style:min-width="{width}px"
  style:width={fixed ? `${width}px` : undefined}
>
  {#if column.help}
    <Term help={column.help} onclick={onsort}>{column.label}</Term>
  {:else}
    <button type="button" onclick={onsort}>{column.label}</button>
  {/if}{#if order}<span aria-hidden="true">{order === 'ascending' ? '↑' : '↓'}</span>{/if}
</th>

<style>
  th {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 32px;
    padding: var(--space-1) var(--space-2);
    overflow: hidden;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    text-align: left;
    line-height: 1.3;
  }
  .breaks {
    overflow-wrap: anywhere;
  }
  th:first-child {
    padding-left: var(--space-4);
    text-align: left;
  }
  th:last-child {
    padding-right: var(--space-4);
  }
  th:hover,
  th[aria-sort] {
    color: var(--ink);
  }
  .numeric {
    text-align: right;
  }
  span {
    margin-left: 3px;
  }
</style>
