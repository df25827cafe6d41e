<script lang="ts">
  import { handleCommand, shortcutOf } from '../../app/commands.svelte'
  import { ask } from '../../app/dialogs.svelte'
  import { currentRoute, go, HOME } from '../../app/navigation.svelte'
  import { openChosen } from '../../app/open-files'
  import { querySpecs } from '../../app/specs.svelte'
  import { whereabouts } from '../../app/whereabouts.svelte'
  import Button from '../../components/Button.svelte'
  import Icon from '../../components/Icon.svelte'
  import DeletedDialog from './DeletedDialog.svelte'
  import Row from './Row.svelte'
  import SearchResults from './SearchResults.svelte'
  import SpaceDialog from './SpaceDialog.svelte'
  import SpecBranch from './SpecBranch.svelte'

  const specs = querySpecs()
  let search: HTMLInputElement
  let text = $state('')

  const PAGE = 50
  let shown = $state(PAGE)
  const listed = $derived(
    specs.value?.filter(({ id }, index) => index < shown || id === whereabouts().specId) ?? [],
  )

  handleCommand('search', () => search.select())
</script>

<nav aria-label="Library">
  <div class="brand inline">
    <svg viewBox="0 0 22 22" width="22" height="22" aria-hidden="true">
      <rect width="22" height="22" rx="6" />
      <path d="M4.5 7H7c4.5 0 3.5 8 8 8h2.5" />
    </svg>
    <strong>Playgauge</strong>
    <Button
      variant="quiet"
      icon="plus"
      label="Open files ({shortcutOf('open')})"
      onclick={() => openChosen('files')}
    />
  </div>
  <div class="search">
    <span class="muted"><Icon name="search" size={14} /></span>
    <input
      type="search"
      aria-label="Search the library"
      placeholder="Search"
      title={shortcutOf('search')}
      maxlength="200"
      bind:this={search}
      bind:value={text}
    />
  </div>
  <div class="list">
    {#if text.trim()}
      <SearchResults text={text.trim()} />
    {:else}
      <Row
        icon="grid"
        name="Start and examples"
        current={currentRoute().screen === 'home'}
        onclick={() => go(HOME)}
      />
      <p class="heading muted small">Library</p>
      {#if specs.problems}
        <p class="note muted small">{specs.problems[0].message}</p>
      {:else if specs.value?.length === 0}
        <p class="note muted small">Each spec that you open is kept here, with all its versions and runs.</p>
      {:else}
        <ul>
          {#each listed as spec (spec.id)}<SpecBranch {spec} />{/each}
          {#if (specs.value?.length ?? 0) > shown}
            <li><Row icon="down" name="Older specs" onclick={() => (shown += PAGE)} /></li>
          {/if}
        </ul>
      {/if}
    {/if}
  </div>
  <div class="foot muted">
    <Row icon="trash" name="Recently deleted" onclick={() => ask(DeletedDialog, {})} />
    <Row icon="table" name="Disk space" onclick={() => ask(SpaceDialog, {})} />
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--border);
    background: var(--sidebar);
  }
  .brand {
    flex: none;
    height: 48px;
    padding: 0 10px 0 14px;
  }
  strong {
    flex: 1;
    font-size: 14px;
    letter-spacing: -0.01em;
  }
  rect {
    fill: var(--accent-solid);
  }
  path {
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .search {
    position: relative;
    margin: 0 10px 6px;
  }
  .search span {
    position: absolute;
    top: 7px;
    left: 9px;
  }
  input {
    width: 100%;
    padding-left: 31px;
    border-color: var(--border);
  }
  .list {
    position: relative;
    flex: 1;
    padding: var(--space-1) 10px var(--space-4);
    overflow-y: auto;
  }
  .foot {
    padding: var(--space-1) 10px;
    border-top: 1px solid var(--border);
  }
  .heading {
    padding: 14px var(--space-2) var(--space-1);
    font-weight: 500;
  }
  .note {
    padding: var(--space-1) var(--space-2);
  }
</style>
