<script lang="ts">
  import type { Asking } from '../../../app/dialogs.svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import TextField from '../../../components/TextField.svelte'

  const { message, done }: Asking<string> & { message: string } = $props()

  let because = $state('')
</script>

<Dialog title="This is meant" confirm="Save" onconfirm={() => done(because.trim())} onclose={() => done()}>
  <p>{message}</p>
  <TextField label="Why" placeholder="The game takes over here" maxlength={500} bind:value={because} />
  <p class="muted small">It becomes a note with your reason, which is kept in the story's project file.</p>
</Dialog>
