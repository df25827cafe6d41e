<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window'
  import type { Place } from '#shared/model/problem'
  import { count } from '#shared/model/words'
  import { query } from '../../app/query.svelte'
  import Button from '../../components/Button.svelte'
  import Card from '../../components/Card.svelte'
  import Choice from '../../components/Choice.svelte'
  import Empty from '../../components/Empty.svelte'
  import Lines from '../../components/Lines.svelte'
  import Loaded from '../../components/Loaded.svelte'
  import { call } from '../../host/workbench'
  import { saveVersion } from '../library/actions'

  interface Props {
    versionId: number
    focus: Place | undefined
    onedit?: (place: Place) => void
  }

  const { versionId, focus, onedit }: Props = $props()

  /** The height of all that stands above and around the lines. */
  const SURROUNDINGS = 330

  const loaded = query(async () => {
    const [version, files] = await Promise.all([
      call('versions.get', { versionId }),
      call('versions.files', { versionId }),
    ])
    return { version, files }
  })
  const files = $derived(loaded.value?.files ?? [])
  const focused = $derived(focus?.file ?? loaded.value?.version.entry)
  let path = $derived(files.some((each) => each.path === focused) ? focused : files[0]?.path)
  const file = $derived(files.find((each) => each.path === path))
  const lines = $derived(
    file?.text
      ?.replace(/[\r\n]+$/, '')
      .split(/\r\n?|\n/)
      .map((text, index) => ({ text, number: index + 1, quiet: /^\s*(# |#$|\/\/)/.test(text) })),
  )
</script>

<Loaded query={loaded}>
  {#snippet children({ version })}
    <Card
      title={path}
      subtitle="As it was in v{version.number}{lines ? ` · ${count(lines.length, 'line')}` : ''}"
      flush
    >
      {#snippet actions()}
        <Choice label="File" listed options={files.map((each) => each.path)} bind:value={path} />
        {#if onedit && lines}
          <Button icon="edit" onclick={() => onedit({ ...(path === focused && focus), file: path })}>
            Edit
          </Button>
        {/if}
        <Button icon="download" onclick={() => saveVersion(versionId)}>
          {files.length > 1 ? `Save all ${files.length} files` : 'Save a copy'}
        </Button>
      {/snippet}
      {#if lines}
        <Lines
          label="The text of {path}"
          {lines}
          marked={path === focused && focus?.line !== undefined ? focus.line - 1 : undefined}
          maxHeight={Math.max(320, (innerHeight.current ?? 0) - SURROUNDINGS)}
        />
      {:else}
        <Empty
          icon="file"
          title="This file is not text"
          detail="Save it to open it in the program that made it."
        />
      {/if}
    </Card>
  {/snippet}
</Loaded>
