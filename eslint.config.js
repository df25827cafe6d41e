import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/testing/**']

const electron = { regex: '^electron$', message: 'Only src/main/desktop may import Electron.' }
const node = { regex: '^node:', message: 'This layer is pure: it may not use Node.' }
const layers = (...names) => ({
  regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`,
  message: 'Data flows one way: file, spec, engine, store, then a screen or a report.',
})
const sharedLayers = (...names) => ({
  regex: `^(#shared|\\.\\.(/\\.\\.)*)/(${names.join('|')})/`,
  message: 'The model and the engine hold data. Wording and methods are built on them.',
})
const hosts = ['desktop', 'browser', 'cli', 'renderer']

const forbid = (folder, ...patterns) => ({
  files: [`${folder}/**`],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'resources'] },
  js.configs.recommended,
  ts.configs.recommended,
  { ignores: ['src/renderer/**'], languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'e2e/**', 'bench/rows/**'], languageOptions: { globals: globals.browser } },
  { rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' } },
  {
    files: ['src/**/*.ts'],
    ignores: tests,
    // The rules that need types are in .oxlintrc.json.
    extends: [ts.configs.strict],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Indexing is checked, so `!` marks an index that is in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  forbid('src/shared', electron, node, layers('main', 'renderer')),
  forbid('src/shared/model', electron, node, layers('main', 'renderer'), sharedLayers('api', 'presentation')),
  forbid('src/renderer', electron, node, layers('main')),
  forbid(
    'src/main/engine',
    electron,
    node,
    layers('specs', 'store', 'reports', 'workbench', ...hosts),
    sharedLayers('presentation'),
  ),
  forbid('src/main/specs', electron, layers('store', 'reports', 'workbench', ...hosts)),
  forbid('src/main/store', electron, layers('specs', 'reports', 'workbench', ...hosts)),
  forbid('src/main/reports', electron, layers('store', 'workbench', ...hosts)),
  forbid('src/main/workbench', electron, layers(...hosts)),
  forbid('src/main/browser', electron, layers('engine', 'store', 'desktop', 'cli')),
  forbid('src/main/cli', electron, layers('engine', 'store', 'desktop')),
  {
    files: ['src/main/engine/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
