import type { GameKind } from '#shared/model/run'
import { presenterOf } from '#shared/presentation/kinds/presenters'
import { withProps, type KindView, type RunTab } from '../view'
import type { Basis, FollowUp, Question } from './follow-up'
import GameForm from './GameForm.svelte'
import QuestionList from './QuestionList.svelte'
import QuestionTab from './QuestionTab.svelte'

/** It goes by its kind's name, unless it is given another. */
export function questionOf<Kind extends GameKind, Start>(
  followUp: FollowUp<Kind, Start>,
  name: Pick<Question, 'id' | 'label'> = { id: followUp.kind, label: presenterOf(followUp.kind).label },
): Question {
  return { ...(followUp as unknown as FollowUp<GameKind>), ...name }
}

/** A kind of run that answers one question about a game, and has that answer as its one tab. */
export function followUpView<Kind extends GameKind>(followUp: FollowUp<Kind>): KindView<Kind> {
  const question = questionOf(followUp)
  const view: KindView<GameKind> = {
    tabs: () => [{ id: 'result', label: 'Result', component: question.result }],
    form: withProps(GameForm<GameKind>, { form: question.form }),
    questions: [question],
  }
  return view
}

/** The views of a game's Questions tab: the list, and then each question. */
export function questionTabs<Kind extends GameKind>(questions: Question[], basis: Basis): RunTab<Kind>[] {
  const views: RunTab<GameKind>[] = [
    { id: 'questions', label: 'All questions', component: withProps(QuestionList, { questions, basis }) },
    ...questions.map((question): RunTab<GameKind> => ({
      id: question.id,
      label: question.label,
      component: withProps(QuestionTab, { question, basis }),
    })),
  ]
  return views.map((view) => ({ ...view, under: 'Questions', wide: true }))
}
