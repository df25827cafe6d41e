<script lang="ts">
  import { untrack } from 'svelte'
  import { walkthroughOf } from '#shared/model/kinds/story/playthrough'
  import { own } from '#shared/model/records'
  import { count } from '#shared/model/words'
  import Dialog from '../../../components/Dialog.svelte'
  import TextField from '../../../components/TextField.svelte'
  import type { PlayedProps } from '../played'
  import { editProject } from '../project/edit-project'
  import type { PlayState } from './play-state.svelte'

  const { run, play, onclose }: { run: PlayedProps['run']; play: PlayState; onclose: () => void } = $props()

  const walkthrough = untrack(() => walkthroughOf(play.turns))
  let typed = $state(walkthrough.reaches === undefined ? '' : `To ${walkthrough.reaches}`)
  const name = $derived(typed.trim())
  const isTaken = $derived(own(run.result.project?.says.walkthroughs ?? {}, name) !== undefined)
  let isSaving = $state(false)

  async function keep(): Promise<void> {
    isSaving = true
    const isSaved = await editProject(
      run,
      [{ set: 'walkthrough', name, walkthrough }],
      'Kept the walkthrough.',
      { route: play.route },
    )
    isSaving = false
    if (isSaved) onclose()
  }
</script>

<Dialog
  title="Keep as a walkthrough"
  confirm={isTaken ? 'Replace' : 'Keep'}
  disabled={name === '' || isSaving}
  onconfirm={keep}
  {onclose}
>
  <p class="muted">
    Saves {count(walkthrough.choices.length, 'choice')} in the story's project file. Every run then plays them,
    and says where they break.
  </p>
  <TextField label="Name" bind:value={typed} />
</Dialog>
