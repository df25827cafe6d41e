import { expect, test } from 'vitest'
import { projectChanges } from './project-changes'

test('an edit to a project is told by its key, and moving its story is none', () => {
  const project = (story, to) => ({ file: 'game.yaml', says: { story, inputs: { gold: { from: 0, to } } } })
  expect(projectChanges(project('a.ink', 3), project('b.ink', 5))).toMatchObject([
    { path: 'project.inputs.gold.to', before: 3, after: 5 },
  ])
})
