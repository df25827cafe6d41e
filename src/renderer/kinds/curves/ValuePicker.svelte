<script lang="ts">
  import { sweptText, type Swept } from '#shared/model/game/swept'
  import Choice from '../../components/Choice.svelte'

  /** Chooses one of a sweep's values, by its index. */
  let { table, index = $bindable() }: { table: Swept; index: number } = $props()
  const id = $props.id()
  const texts = $derived(table.values.map((value) => sweptText(table, value)))
</script>

{#if table.isChoice && texts.length > 1}
  <div class="options">
    <span class="muted small medium truncate" aria-hidden="true">{table.param}</span>
    <Choice
      label={table.param!}
      options={[...texts.keys()]}
      labelOf={(at) => texts[at]!}
      bind:value={index}
    />
  </div>
{:else if texts.length > 1}
  <div>
    <label class="muted small medium truncate" for={id}>{table.param}</label>
    <span class="control">
      <input
        {id}
        type="range"
        max={table.values.length - 1}
        aria-valuetext={texts[index]}
        bind:value={index}
      />
      <strong class="figures" aria-hidden="true">{texts[index]}</strong>
    </span>
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: 0 1 280px;
    gap: 3px;
  }
  .options {
    flex: none;
    justify-items: start;
  }
  .control {
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--control-height);
  }
  input {
    flex: 1;
    min-width: 0;
    margin: 0;
  }
  strong {
    min-width: 3ch;
  }
</style>
