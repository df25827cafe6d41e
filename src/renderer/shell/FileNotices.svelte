<script lang="ts">
  import type { FileOnDisk } from '#shared/model/library'
  import { sameJson } from '#shared/model/records'
  import { currentJobs } from '../app/activity.svelte'
  import { messages } from '../app/messages.svelte'
  import { reopenFile } from '../app/opening.svelte'
  import { querySpecs } from '../app/specs.svelte'
  import { whereabouts } from '../app/whereabouts.svelte'
  import Button from '../components/Button.svelte'
  import Problems from '../components/Problems.svelte'
  import { forgetFile } from '../screens/library/actions'
  import { distinctName, fileStatus } from '../screens/library/file-status'
  import Notice from './Notice.svelte'

  /** A change is as a rule about to run, and a band that came and went at each save would shake the page. */
  const CHANGE_NOTICED_AFTER_MS = 800

  const specs = querySpecs()
  const files = $derived(specs.value?.find(({ id }) => id === whereabouts().specId)?.files ?? [])
  const isWaiting = $derived(currentJobs().length === 0 && files.some(({ state }) => state.is === 'changed'))
  let hasWaited = $state(false)

  $effect(() => {
    hasWaited = false
    const timer = isWaiting ? setTimeout(() => (hasWaited = true), CHANGE_NOTICED_AFTER_MS) : undefined
    return () => clearTimeout(timer)
  })

  function needsNotice({ state, isWatched }: FileOnDisk): boolean {
    if (!isWatched || state.is === 'version') return false
    // A drop of the file has shown these already.
    if (state.is === 'broken')
      return !messages.troubles.some(({ problems }) => sameJson(problems, state.problems))
    return state.is !== 'changed' || hasWaited
  }
</script>

{#each files.filter(needsNotice) as file (file.path)}
  {const name = $derived(distinctName(file, files))}
  {const { tone, sentence } = $derived(fileStatus({ ...file, name }))}
  <Notice label="On disk: {name}" {tone}>
    <p title={file.path}><strong>{sentence}</strong></p>
    {#if file.state.is === 'broken'}
      <Problems problems={file.state.problems} />
    {:else if file.state.is === 'missing'}
      <p class="muted">
        It was at <code>{file.path}</code>. If you have moved it, open it from its new place.
      </p>
    {/if}
    {#snippet actions()}
      {#if file.state.is !== 'missing'}
        <Button icon="play" onclick={() => reopenFile(file)}>Run the file</Button>
      {/if}
      <Button variant="quiet" onclick={() => forgetFile(file)}>Stop watching</Button>
    {/snippet}
  </Notice>
{/each}
