<script lang="ts">
  import type { Verification } from '#shared/model/verification'
  import { tellVerification } from '#shared/presentation/verification'
  import type { Asking } from '../../app/dialogs.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import Table from '../../components/Table.svelte'

  const { verification, done }: Asking<never> & { verification: Verification } = $props()

  const { headline, remarks, table } = $derived(tellVerification(verification))
</script>

<Dialog title={headline} wide={table !== undefined} onclose={() => done()}>
  <p>
    The run was made again from its stored files and settings.
    {#if verification.differences.some(({ correction }) => correction === undefined)}
      It can come out otherwise when a simulator depends on more than its seed, or when its bundle was edited.
    {/if}
  </p>
  {#each remarks as remark (remark)}<p>{remark}</p>{/each}
  {#if table}<Table {table} maxHeight={260} />{/if}
</Dialog>
