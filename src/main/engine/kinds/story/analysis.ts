import { withChoices } from '#shared/model/kinds/story/settings'
import type { StorySubject } from '../../checks/check'
import { judgeStory } from '../../checks/judge-story'
import { foldFindings } from '../../story/findings/fold'
import type { Analysis } from '../analysis'
import { storyFigures } from './figures'

export const storyAnalysis: Analysis<'story'> = {
  resolve: ({ settings }, choices) => withChoices(settings, choices),
  async perform(story, settings, observer) {
    const { result, findings } = await story.analyse(settings)
    observer.onFindings?.(findings)
    return result
  },
  fold: foldFindings,
  isBrief: () => true,
  figures: storyFigures,
  judge: ({ subject, goal }, { result }) => judgeStory(subject as StorySubject, goal, result),
}
