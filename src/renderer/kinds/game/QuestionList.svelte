<script lang="ts">
  import type { GameKind, Run, RunSummary } from '#shared/model/run'
  import { followLibrary } from '../../app/activity.svelte'
  import { showTab } from '../../app/navigation.svelte'
  import { query } from '../../app/query.svelte'
  import Icon from '../../components/Icon.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import { newestAnswer } from './answers'
  import type { Basis, Question } from './follow-up'

  /** What can be asked of a game, each with its newest answer. Those that the spec lacks something for come last. */
  const { run, basis, questions }: { run: Run<GameKind>; basis: Basis; questions: Question[] } = $props()
  const versionId = $derived(run.version.id)

  const entries = query(async () => {
    followLibrary()
    const [game, runs] = await Promise.all([
      call('versions.game', { versionId }),
      call('runs.list', { versionId }),
    ])
    const answers = await Promise.all(
      questions.map((question) => sentenceOf(question, newestAnswer(question, runs, { asker: run, basis }))),
    )
    const all = questions.map((question, at) => {
      const shownIn = question.shownIn?.(run)
      const answer = answers[at]
      const isAnswered = shownIn !== undefined || answer !== undefined
      const proposal = question.propose(basis, game.inputs, game)
      const lack = !isAnswered && typeof proposal === 'string' ? proposal : undefined
      return { ...question, tab: shownIn ?? question.id, answer, isAnswered, lack }
    })
    return [...all.filter(({ lack }) => !lack), ...all.filter(({ lack }) => lack)]
  })

  async function sentenceOf(question: Question, answer: RunSummary | undefined): Promise<string | undefined> {
    if (!answer || !question.sentenceFor) return answer?.sentence
    const whole =
      answer.id === run.id ? run : ((await call('runs.get', { runId: answer.id })) as Run<GameKind>)
    return question.sentenceFor(whole) ?? answer.sentence
  }
</script>

<Loaded query={entries}>
  {#snippet children(all)}
    <ul aria-label="Questions">
      {#each all as { id, label, invitation, tab, answer, isAnswered, lack } (id)}
        <li>
          <button
            type="button"
            class={lack ? 'lacking' : 'panel'}
            disabled={!!lack}
            onclick={() => showTab(tab)}
          >
            <span class="icon"><Icon name={invitation.icon} size={18} /></span>
            <strong>{invitation.title}</strong>
            <span class={['words', { muted: !answer }]}>{answer ?? lack ?? invitation.detail}</span>
            {#if !lack}<span class="link small medium">
                {label}{isAnswered ? ': see the answer' : ''} ›
              </span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Loaded>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: var(--space-3);
  }
  button {
    display: grid;
    grid-template: auto 1fr auto / auto minmax(0, 1fr);
    gap: 2px var(--space-3);
    width: 100%;
    height: 100%;
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
    transition: border-color 0.1s;
  }
  .panel:hover {
    border-color: var(--accent);
  }
  .icon {
    grid-row: 1 / -1;
    align-self: start;
    padding: var(--space-2);
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .lacking {
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-large);
    color: var(--muted);
    cursor: default;
  }
  .lacking .icon {
    background: var(--hover);
    color: inherit;
  }
</style>
