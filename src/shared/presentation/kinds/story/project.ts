import type { Guess, ProjectGuesses } from '#shared/model/kinds/story/project'
import { listOf } from '#shared/model/words'

/** The parts of a project file, in a writer's words. */
export const PROJECT_HEADINGS = {
  entries: 'The game starts the story at',
  inputs: 'The game sets',
  externals: 'The game answers',
  endings: 'Endings',
  ignore: 'Left out',
  accept: 'Meant',
  walkthroughs: 'Walkthroughs',
  beats: 'Beats',
}

/** The signs that a game drives a story. `start` is where it starts by itself, which is no sign. */
export function guessesSentence({ entries, inputs, externals }: ProjectGuesses, start?: string): string {
  const sign = (words: string, guesses: Guess[]): string[] =>
    guesses.length === 0
      ? []
      : [
          `${words} ${listOf(
            guesses.map(({ name }) => `"${name}"`),
            3,
          )}.`,
        ]
  return [
    ...sign(
      'Nothing leads to',
      entries.filter(({ name }) => name !== start),
    ),
    ...sign('Nothing sets', inputs),
    ...sign('The story needs an answer from', externals),
  ].join(' ')
}
