<script lang="ts">
  import { shortcutOf } from '../../app/commands.svelte'
  import { openChosen } from '../../app/open-files'
  import { query } from '../../app/query.svelte'
  import Button from '../../components/Button.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import { newSpec } from '../editor/new-spec'
  import Gallery from './Gallery.svelte'

  const examples = query(() => call('library.examples', {}))
</script>

<svelte:head><title>Playgauge</title></svelte:head>

<div class="home">
  <div class="column">
    <div>
      <h1>See where your game tips, and where your story goes.</h1>
      <p class="muted intro">
        Playgauge plays your design thousands of times, gives the same answer every time, and shows what each
        change did.
      </p>
    </div>
    <div class="target">
      <div class="words">
        <p><strong>Drop a game or a story here</strong></p>
        <p class="muted small">
          A spec in YAML or JSON, a story in Ink, Twine or Yarn, a CSV of readings, or a report bundle.
        </p>
      </div>
      <div class="row">
        <Button variant="primary" title={shortcutOf('open')} onclick={() => openChosen('files')}>
          Open files…
        </Button>
        <Button title={shortcutOf('open-folder')} onclick={() => openChosen('folder')}>Open a folder…</Button>
        <Button icon="plus" title={shortcutOf('new')} onclick={newSpec}>New from example…</Button>
      </div>
    </div>
    <Loaded query={examples}>
      {#snippet children(all)}
        <div class="galleries">
          <Gallery title="Try a game" examples={all.filter(({ kind }) => kind !== 'story')} />
          <Gallery title="Try a story" examples={all.filter(({ kind }) => kind === 'story')} />
        </div>
      {/snippet}
    </Loaded>
  </div>
</div>

<style>
  .home {
    position: absolute;
    inset: 0;
    overflow: auto;
  }
  .column {
    display: grid;
    gap: clamp(16px, 2.6vh, 28px);
    max-width: 1080px;
    margin: 0 auto;
    padding: clamp(20px, 8vh - 36px, 72px) var(--space-5) 56px;
  }
  h1 {
    font-size: clamp(24px, 2.2vw, 32px);
    line-height: 1.2;
    letter-spacing: -0.025em;
  }
  .intro {
    margin-top: var(--space-1);
  }
  .target {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: clamp(12px, 5vh - 24px, 32px) var(--space-4);
    border: 1.5px dashed var(--border-strong);
    border-radius: 12px;
  }
  /* Side by side, so that both are in view in a small window. */
  .galleries {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  .words {
    flex: 1 1 270px;
  }
  strong {
    font-size: var(--text-large);
  }
</style>
