<script lang="ts">
  import { clearTroubles, messages } from '../app/messages.svelte'
  import Button from '../components/Button.svelte'
  import Problems from '../components/Problems.svelte'
  import { server, SERVER_STOPPED } from '../host/server-status.svelte'
  import FileNotices from './FileNotices.svelte'
  import Notice from './Notice.svelte'

  const retry = $derived(messages.troubles.find((trouble) => trouble.retry)?.retry)
</script>

{#if server.hasStopped}
  <Notice label="Connection">
    <p role="alert">
      <strong>{SERVER_STOPPED.message}</strong> No file is watched, so what you see may be out of date.
      {SERVER_STOPPED.hint}
    </p>
  </Notice>
{/if}
{#if messages.troubles.length > 0}
  <Notice label="Problems">
    {#each messages.troubles as { title, problems } (title)}
      <p><strong>{title}</strong></p>
      <Problems {problems} />
    {/each}
    {#snippet actions()}
      {#if retry}<Button title="Once you have mended the file and saved it" onclick={retry}>
          Open again
        </Button>{/if}
      <Button variant="quiet" icon="close" label="Dismiss the problems" onclick={clearTroubles} />
    {/snippet}
  </Notice>
{/if}
<FileNotices />
