<script lang="ts">
  import type { Act } from '#shared/model/kinds/story/outline'
  import type { Asking } from '../../../app/dialogs.svelte'
  import Choice from '../../../components/Choice.svelte'
  import Dialog from '../../../components/Dialog.svelte'
  import TextField from '../../../components/TextField.svelte'

  interface Props extends Asking<{ act: Act; tension: number }> {
    node: string
    act: string
    tension: number
  }

  let { node, act, tension, done }: Props = $props()

  function save(): void {
    const name = act.trim()
    done({ act: /^\d{1,9}$/.test(name) ? Number(name) : name, tension })
  }
</script>

<Dialog
  title="The beat at {node}"
  confirm="Save"
  disabled={act.trim() === ''}
  onconfirm={save}
  onclose={() => done()}
>
  <div class="row">
    <Choice label="Tension" options={[1, 2, 3, 4, 5]} bind:value={tension} />
    <span class="muted">Tension, from calm to the climax</span>
  </div>
  <TextField label="Act" maxlength={100} bind:value={act} />
</Dialog>
