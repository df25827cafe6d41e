<script lang="ts">
  import type { Template } from '#shared/api/editor'
  import { attempt } from '#shared/model/problem'
  import type { SpecFile } from '#shared/model/spec-file'
  import type { Asking } from '../../app/dialogs.svelte'
  import { query } from '../../app/query.svelte'
  import Dialog from '../../components/Dialog.svelte'
  import SelectField from '../../components/SelectField.svelte'
  import TextField from '../../components/TextField.svelte'
  import { call } from '../../host/workbench'

  const { done }: Asking<SpecFile[]> = $props()

  interface Start {
    label: string
    group: string
    description: string
    template: Template
  }

  const BLANKS: Start[] = [
    {
      label: 'A blank game',
      group: 'From nothing',
      description: 'Two parameters, one roll of the dice and a scan.',
      template: { blank: 'balance' },
    },
    {
      label: 'A blank story',
      group: 'From nothing',
      description: 'Four nodes, one item and two endings.',
      template: { blank: 'story' },
    },
  ]

  const examples = query(() => call('library.examples', {}))
  const starts = $derived([
    ...BLANKS,
    ...(examples.value ?? []).map(({ id, name, kind, description }): Start => {
      const group = kind === 'story' ? 'Stories' : 'Games'
      return { label: name, group, description, template: { example: id } }
    }),
  ])

  let name = $state('')
  let chosen = $state(0)
  let error = $state<string>()

  async function create(): Promise<void> {
    const made = await attempt(() => call('editor.newFiles', { template: starts[chosen]!.template, name }))
    if (made.ok) done(made.value)
    else error = made.problems[0].message
  }
</script>

<Dialog
  title="New from example"
  confirm="Create"
  disabled={!name.trim()}
  onconfirm={create}
  onclose={() => done()}
>
  <TextField label="Name" placeholder="My game" maxlength={200} {error} bind:value={name} />
  <SelectField
    label="Start from"
    options={starts.map(({ label, group }, value) => ({ label, group, value }))}
    bind:value={chosen}
  />
  <p class="muted">{starts[chosen]!.description}</p>
</Dialog>
