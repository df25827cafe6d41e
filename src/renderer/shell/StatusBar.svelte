<script lang="ts">
  import { currentJobs } from '../app/activity.svelte'
  import { handleCommand, shortcutOf } from '../app/commands.svelte'
  import { reporting } from '../app/messages.svelte'
  import { formatSeconds } from '../app/time'
  import Button from '../components/Button.svelte'
  import { call } from '../host/workbench'

  const job = $derived(currentJobs()[0])
  const waiting = $derived(currentJobs().length - 1)
  const percent = $derived(Math.floor((job?.progress?.permille ?? 0) / 10))
  const secondsLeft = $derived(job?.progress?.secondsLeft ?? null)

  async function cancel(): Promise<void> {
    if (job) await reporting('The run was not cancelled', () => call('jobs.cancel', { jobId: job.id }))
  }

  handleCommand('cancel', cancel)
</script>

{#if job}
  <section class="small" aria-label="Under way">
    <strong class="truncate">{job.title}</strong>
    <span class="muted truncate">{job.progress?.phase ?? 'Starting'}</span>
    <div role="progressbar" aria-label={job.title} aria-valuenow={percent}>
      <div style:scale="{percent / 100} 1"></div>
    </div>
    <span class="figures">
      {percent}%{secondsLeft === null ? '' : ` · about ${formatSeconds(secondsLeft)} left`}{waiting > 0
        ? ` · ${waiting} waiting`
        : ''}
    </span>
    <Button variant="quiet" title={shortcutOf('cancel')} onclick={cancel}>Cancel</Button>
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    z-index: 4;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 38px;
    padding: 0 var(--space-3) 0 var(--space-5);
    border-top: 1px solid var(--border);
    background: var(--surface);
    white-space: nowrap;
    animation: appear 0s 0.15s backwards;
  }
  [role='progressbar'] {
    flex: 0 0 clamp(120px, 22vw, 320px);
    margin-left: auto;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }
  [role='progressbar'] div {
    height: 5px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.2s;
  }
  .figures {
    min-width: 130px;
  }
</style>
