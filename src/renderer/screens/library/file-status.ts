import type { FileOnDisk } from '#shared/model/library'

export type FileTone = 'good' | 'warning' | 'bad' | 'muted'

/** `brief` fits beside a name in the library, and `sentence` has no full stop, so that it can be a title. */
export function fileStatus({ name, state, isWatched }: FileOnDisk): {
  tone: FileTone
  brief: string
  sentence: string
} {
  if (!isWatched) return { tone: 'muted', brief: 'not watched', sentence: `${name} is not watched` }
  switch (state.is) {
    case 'version': {
      const version = `v${state.version.number}`
      return { tone: 'good', brief: version, sentence: `${name} holds ${version}` }
    }
    case 'changed':
      return { tone: 'warning', brief: 'changed', sentence: `${name} has changed, and has not run yet` }
    case 'deleted':
      return {
        tone: 'warning',
        brief: 'deleted version',
        sentence: `${name} holds a version that you deleted`,
      }
    case 'broken':
      return {
        tone: 'bad',
        brief: 'has an error',
        sentence: `${name} has an error, so its last good result stays`,
      }
    case 'missing':
      return {
        tone: 'bad',
        brief: 'file missing',
        sentence: `${name} is missing, so its last good result stays`,
      }
  }
}

/** Its name, with its folder if another of the spec's files has that name too. */
export function distinctName(file: FileOnDisk, files: FileOnDisk[]): string {
  const hasNamesake = files.some(({ name, path }) => name === file.name && path !== file.path)
  return hasNamesake ? file.path.split(/[/\\]/).slice(-2).join('/') : file.name
}
