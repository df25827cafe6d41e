<script lang="ts">
  import { guessesSentence } from '#shared/presentation/kinds/story/project'
  import Button from '../../../components/Button.svelte'
  import Icon from '../../../components/Icon.svelte'
  import type { TabProps } from '../../view'
  import { offerGuesses } from './offer-guesses'

  /** Comes before the findings, since many of them are false if a game drives the story. */
  const { run }: Pick<TabProps<'story'>, 'run'> = $props()
  const { guesses, project } = $derived(run.result)
</script>

{#if guesses && !project}
  <section class="panel" aria-label="Does a game run this story?">
    <Icon name="info" tone="accent" hanging />
    <div class="grow">
      <h2>Does a game run this story?</h2>
      <p class="muted">
        {guessesSentence(guesses, run.result.outline.start)} If your game sees to that, a project file can say so,
        and the story is then measured as it is played.
      </p>
    </div>
    <Button variant="primary" onclick={() => offerGuesses(run, guesses)}>Set up a project</Button>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: flex-start;
    gap: 10px;
    padding: var(--space-3) var(--space-4);
  }
  h2 {
    font-size: inherit;
  }
</style>
