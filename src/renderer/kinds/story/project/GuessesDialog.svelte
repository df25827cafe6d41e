<script lang="ts">
  import { untrack } from 'svelte'
  import type { ProjectEdit } from '#shared/api/project'
  import type { Guess, ProjectGuesses, ValueGuess } from '#shared/model/kinds/story/project'
  import { formatPlace } from '#shared/model/problem'
  import { PROJECT_HEADINGS } from '#shared/presentation/kinds/story/project'
  import type { Asking } from '../../../app/dialogs.svelte'
  import Checkbox from '../../../components/Checkbox.svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import { readValues, typeValues } from './typed-values'

  interface Props extends Asking<ProjectEdit[]> {
    guesses: ProjectGuesses
    isNew: boolean
  }

  interface Row {
    set: keyof ProjectGuesses
    guess: Guess | ValueGuess
    isTicked: boolean
    /** The values, if it has any. */
    typed?: string
  }

  const { guesses, isNew, done }: Props = $props()

  const KEYS = ['entries', 'inputs', 'externals', 'ignore'] as const
  const MOST_WITHOUT_ALL = 3

  const rows = $state(untrack(() => KEYS.flatMap((set) => guesses[set].map((guess) => rowOf(set, guess)))))
  const ticked = $derived(rows.filter(({ isTicked }) => isTicked))
  const isWrong = ({ isTicked, typed }: Row): boolean => isTicked && typed !== undefined && !readValues(typed)

  function rowOf(set: Row['set'], guess: Row['guess']): Row {
    return { set, guess, isTicked: true, typed: 'values' in guess ? typeValues(guess.values) : undefined }
  }

  function editOf({ set, guess: { name }, typed }: Row): ProjectEdit {
    return set === 'inputs' || set === 'externals'
      ? { set, name, values: readValues(typed!)! }
      : { set, name, isListed: true }
  }
</script>

<Dialog
  wide
  title={isNew ? 'Set up a project' : 'Add to the project'}
  confirm="Save and run"
  disabled={ticked.length === 0 || rows.some(isWrong)}
  onconfirm={() => done(ticked.map(editOf))}
  onclose={() => done()}
>
  <p class="muted">
    These are guesses. Untick what your game does not do. The rest goes in a project file, and your story is
    not changed.
  </p>
  <div class="groups stack">
    {#each KEYS.filter((key) => guesses[key].length > 0) as key (key)}
      {const group = rows.filter(({ set }) => set === key)}
      <div role="group" aria-label={PROJECT_HEADINGS[key]}>
        <div class="row">
          <h3 class="grow">{PROJECT_HEADINGS[key]}</h3>
          {#if group[0]!.typed !== undefined}<span class="muted small">As in 1, 2, 5 or 0 to 10</span>{/if}
          {#if group.length > MOST_WITHOUT_ALL}
            {const isFull = $derived(group.every(({ isTicked }) => isTicked))}
            <button
              type="button"
              class="link small"
              onclick={() => {
                const isTicked = !isFull
                for (const row of group) row.isTicked = isTicked
              }}
            >
              {isFull ? 'Untick all' : 'Tick all'}
            </button>
          {/if}
        </div>
        {#each group as row (row)}
          <div class="guess">
            <Checkbox label={row.guess.name} bind:checked={row.isTicked} />
            <div>
              {#if row.typed !== undefined}
                <input
                  type="text"
                  spellcheck="false"
                  aria-label="Values of {row.guess.name}"
                  aria-invalid={isWrong(row)}
                  disabled={!row.isTicked}
                  bind:value={row.typed}
                />
              {/if}
              {#if isWrong(row)}
                <p class="small" role="alert">
                  Give values with commas between them, or a range such as 0 to 10.
                </p>
              {:else}
                <p class="muted small">{row.guess.reason} {formatPlace(row.guess)}</p>
              {/if}
            </div>
          </div>
        {/each}
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    max-height: calc(80vh - 210px);
    margin: 0 -3px;
    padding: 0 3px;
    overflow: auto;
  }
  h3 {
    margin-bottom: var(--space-1);
    font-size: inherit;
  }
  .guess {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--border);
  }
  input {
    width: 100%;
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
