<script lang="ts">
  import { showTab } from '../../../app/navigation.svelte'
  import Button from '../../../components/Button.svelte'
  import Card from '../../../components/Card.svelte'
  import ShortList from '../../../components/findings/ShortList.svelte'
  import type { TabProps } from '../../view'
  import { editProject } from './edit-project'
  import { offerGuesses } from './offer-guesses'
  import { statementsOf } from './statements'

  /** What the run's project says, each with the way to take it out. */
  const { run }: Pick<TabProps<'story'>, 'run'> = $props()
  const { guesses, project } = $derived(run.result)
</script>

{#if project}
  <Card title="Project" subtitle={project.file}>
    {#snippet actions()}
      {#if guesses}<Button icon="plus" onclick={() => offerGuesses(run, guesses)}>More guesses</Button>{/if}
      <Button icon="edit" onclick={() => showTab('edit', { file: project.file })}>Edit the file</Button>
    {/snippet}
    <div class="groups">
      {#each statementsOf(project.says) as { heading, statements } (heading)}
        <span class="muted">{heading}</span>
        <div>
          <ShortList label={heading} items={statements} first={5}>
            {#snippet row({ name, detail, removal })}
              <li>
                <p class="grow">{name} <span class="muted">{detail}</span></p>
                <button
                  type="button"
                  class="link small"
                  aria-label="Remove {name}"
                  onclick={() => editProject(run, [removal], `Took ${name} out of the project.`)}
                >
                  Remove
                </button>
              </li>
            {/snippet}
          </ShortList>
        </div>
      {:else}
        <p class="muted">It only names the story.</p>
      {/each}
    </div>
  </Card>
{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
  }
  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
  }
</style>
