<script lang="ts">
  import { FATES } from '#shared/presentation/kinds/story/labels'
  import { witnessSentence } from '#shared/presentation/kinds/story/sentences'
  import { deadEndsOf } from '#shared/presentation/kinds/story/tables/endings'
  import Choice from '../../../components/Choice.svelte'
  import Lead from '../../../components/Lead.svelte'
  import { showWitness, type PlayedProps } from '../played'
  import Walk from './Walk.svelte'

  const { run, focus }: PlayedProps = $props()

  /** The Overview's tables lead to the rest. */
  const MOST_LISTED = 500

  const { result } = $derived(run)
  const { witnesses } = $derived(result.reach)
  const chosen = $derived(
    focus.witness !== undefined && focus.witness in witnesses ? focus.witness : (deadEndsOf(result)[0] ?? 0),
  )
  const options = $derived([...witnesses.keys()].filter((at) => at < MOST_LISTED || at === chosen))
  const labelOf = (at: number): string => `${FATES[witnesses[at]!.kind]}: ${witnesses[at]!.target}`
</script>

<Lead minor sentence={witnessSentence(witnesses[chosen]!, result)} />
<Walk story={result} witness={witnesses[chosen]!}>
  {#snippet picker()}
    <Choice listed label="Show the way to" {options} {labelOf} bind:value={() => chosen, showWitness} />
  {/snippet}
</Walk>
