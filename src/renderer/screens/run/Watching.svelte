<script lang="ts">
  import { MOST_WATCHED_FILES, versionIn, type FileOnDisk } from '#shared/model/library'
  import { reopenFile } from '../../app/opening.svelte'
  import Term from '../../components/Term.svelte'
  import { server } from '../../host/server-status.svelte'
  import { showVersion } from '../library/actions'
  import { distinctName, fileStatus, type FileTone } from '../library/file-status'

  /** Whether the version on screen, if there is one, is what the spec's file holds. */
  const { files, versionId }: { files: FileOnDisk[]; versionId?: number } = $props()

  interface Standing {
    text: string
    help: string
    tone: FileTone
    onclick?: () => void
  }

  const { text, help, tone, onclick } = $derived(standing())

  function standing(): Standing {
    const file =
      files.find((each) => versionId !== undefined && versionIn(each)?.id === versionId) ?? files[0]
    if (!file?.isWatched || server.hasStopped)
      return { text: 'Not watched', tone: 'muted', ...whyUnwatched(file) }
    const name = distinctName(file, files)
    const status = fileStatus({ ...file, name })
    const help = `Save ${file.path}, or a file that it refers to, and it runs again as a new version.`
    const onDisk = versionIn(file)
    if (!onDisk)
      return { text: `${name}: ${status.brief}`, tone: status.tone, help: `${status.sentence}. ${help}` }
    if (onDisk.id === versionId) return { text: `Watching ${name}`, tone: 'good', help }
    return {
      text: status.sentence,
      tone: versionId === undefined ? 'good' : 'warning',
      help: `Click to show v${onDisk.number}. ${help}`,
      onclick: () => void showVersion(onDisk.id),
    }
  }

  function whyUnwatched(file: FileOnDisk | undefined): Pick<Standing, 'help' | 'onclick'> {
    if (server.hasStopped) return { help: 'Playgauge has stopped.' }
    if (!file)
      return { help: 'Playgauge knows of no file for this spec. Open it by its path to have it watched.' }
    return {
      help: `Only the ${MOST_WATCHED_FILES} files that you used last are watched, where the system allows it. Click to open ${file.path} again.`,
      onclick: () => void reopenFile(file),
    }
  }
</script>

<span class="dot inline tight muted small" style:--dot="var(--{tone})">
  <Term {help} {onclick}>{text}</Term>
</span>

<style>
  span {
    min-width: 0;
    padding: var(--space-1);
    white-space: nowrap;
  }
  span > :global(button) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
