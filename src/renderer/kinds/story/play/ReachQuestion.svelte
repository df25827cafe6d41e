<script lang="ts">
  import type { OutlineVariable } from '#shared/model/kinds/story/outline'
  import type { ReachAnswer, VariableTest } from '#shared/model/kinds/story/variables'
  import { attempt, type Outcome } from '#shared/model/problem'
  import { reachAnswerWords } from '#shared/presentation/kinds/story/playing'
  import { showTab } from '../../../app/navigation.svelte'
  import Button from '../../../components/Button.svelte'
  import Problems from '../../../components/Problems.svelte'
  import { call } from '../../../host/workbench'

  const { runId, node, variables }: { runId: string; node: string; variables: OutlineVariable[] } = $props()

  const SIGNS = { '==': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' }

  const names = $derived([...new Set(variables.map(({ name }) => name))])
  let rows = $state<(Omit<VariableTest, 'value'> & { typed: string })[]>([])
  const tests = $derived(
    rows.map(({ variable, op, typed }) => ({ variable, op, value: valueOf(typed.trim()) })),
  )
  const key = $derived(JSON.stringify([runId, node, tests]))

  let asked = $state.raw<{ key: string; outcome?: Outcome<ReachAnswer> }>()
  /** An answer is shown only beside the question that it answers. */
  const shown = $derived(asked?.key === key ? asked : undefined)
  const isSearching = $derived(shown !== undefined && !shown.outcome)

  /** Quotes make a text of what would be a number, true or false. */
  function valueOf(typed: string): VariableTest['value'] {
    if (typed === 'true' || typed === 'false') return typed === 'true'
    if (typed !== '' && Number.isFinite(Number(typed))) return Number(typed)
    return /^"(.*)"$/.exec(typed)?.[1] ?? typed
  }

  function add(): void {
    const unused = names.find((name) => !rows.some(({ variable }) => variable === name))
    rows.push({ variable: unused ?? names[0]!, op: '==', typed: '' })
  }

  async function ask(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const question = (asked = { key })
    const outcome = await attempt(() => call('story.ask', { runId, node, tests }))
    const isCancelled = !outcome.ok && outcome.problems[0].code === 'cancelled'
    if (asked === question) asked = isCancelled ? undefined : { ...question, outcome }
  }
</script>

<details ontoggle={() => rows.length === 0 && names.length > 0 && add()}>
  <summary class="small medium">Can a player get here{names.length > 0 ? ' with…' : ''}?</summary>
  <form class="stack tight small" onsubmit={ask}>
    {#each rows as row, at (row)}
      <div class="test">
        <select aria-label="Variable" bind:value={row.variable}>
          {#each names as name (name)}<option>{name}</option>{/each}
        </select>
        <select aria-label="Comparison" bind:value={row.op}>
          {#each Object.entries(SIGNS) as [op, sign] (op)}<option value={op}>{sign}</option>{/each}
        </select>
        <input type="text" aria-label="Value" spellcheck="false" required bind:value={row.typed} />
        <Button variant="quiet" icon="close" label="Remove" onclick={() => rows.splice(at, 1)} />
      </div>
    {/each}
    <div class="row">
      <Button type="submit" variant="primary" disabled={isSearching}>Find out</Button>
      {#if names.length > 0}<Button variant="quiet" icon="plus" onclick={add}>Add a test</Button>{/if}
    </div>
    <div role="status">
      {#if isSearching}
        <span class="muted">Searching. A large story can take half a minute.</span>
      {:else if shown?.outcome?.ok}
        {const answer = $derived(shown.outcome.value)}
        {const { verdict, detail } = $derived(reachAnswerWords(answer))}
        <strong>{verdict}</strong>
        {detail}
        {#if answer.verdict === 'reached'}
          <button
            type="button"
            class="link"
            onclick={() => showTab('play', { route: answer.route, node }, runId)}
          >
            Play it
          </button>
        {/if}
      {:else if shown?.outcome?.ok === false}
        <Problems problems={shown.outcome.problems} />
      {/if}
    </div>
  </form>
</details>

<style>
  form {
    margin-top: var(--space-2);
  }
  .test {
    display: grid;
    grid-template-columns: minmax(0, 2fr) auto minmax(0, 1fr) auto;
    gap: var(--space-1);
  }
  .test > :is(select, input) {
    width: 100%;
    min-width: 0;
  }
</style>
