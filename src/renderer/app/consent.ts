import { ProblemError, problemsOf, type Problem } from '#shared/model/problem'
import ConsentDialog from '../dialogs/ConsentDialog.svelte'
import { ask } from './dialogs.svelte'

export function commandWantedBy(problem: Problem): string[] | undefined {
  return problem.code === 'command-needs-consent' ? problem.command : undefined
}

export async function allowsCommand(command: string[]): Promise<boolean> {
  const answer = await ask(ConsentDialog, {
    title: 'Let this spec run a program?',
    explanation:
      'It plays the game with the command below, which can do anything that you can on this computer. Allow it only if you trust where the spec came from.',
    subject: command.map((word) => (/^[\w./\\:=-]+$/.test(word) ? word : JSON.stringify(word))).join(' '),
    confirm: 'Run the program',
  })
  return answer === true
}

export async function allowsFolder(problem: Problem, root: string): Promise<boolean> {
  const answer = await ask(ConsentDialog, {
    title: 'Let this spec read outside its folder?',
    explanation: `${problem.message} If you allow it, the spec may read files from anywhere in:`,
    subject: root,
    confirm: 'Allow this folder',
  })
  return answer === true
}

/** Makes a call that may start the designer's own program, and makes it again once the user agrees to that. */
export async function withConsent<Value>(
  work: (allowCommand: string[] | undefined) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(undefined)
  } catch (error) {
    const command = commandWantedBy(problemsOf(error)[0])
    if (!command) throw error
    if (await allowsCommand(command)) return work(command)
    throw new ProblemError({ code: 'cancelled', message: 'The program was not allowed to run.' })
  }
}
