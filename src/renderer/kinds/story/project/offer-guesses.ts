import type { ProjectGuesses } from '#shared/model/kinds/story/project'
import type { Run } from '#shared/model/run'
import { ask } from '../../../app/dialogs.svelte'
import { editProject } from './edit-project'
import GuessesDialog from './GuessesDialog.svelte'

export async function offerGuesses(run: Run<'story'>, guesses: ProjectGuesses): Promise<void> {
  const edits = await ask(GuessesDialog, { guesses, isNew: !run.result.project })
  if (edits) await editProject(run, edits, 'The project is set up.')
}
