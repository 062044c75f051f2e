import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importDirections } from './scripts/lint/import-directions.mjs';
import { noImportCycles } from './scripts/lint/no-import-cycles.mjs';
import { oldestBrowsers } from './scripts/lint/oldest-browsers.mjs';

const TESTS = '**/*.test.ts';
const ASSEMBLY_SCRIPT = 'src/**/assembly/**';

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', '.cache']),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', curly: ['error', 'multi-line'] },
  },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    ignores: [TESTS, ASSEMBLY_SCRIPT],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: {
      project: {
        rules: {
          'import-directions': importDirections,
          'no-import-cycles': noImportCycles,
          'oldest-browsers': oldestBrowsers,
        },
      },
    },
    rules: {
      'project/import-directions': 'error',
      'project/no-import-cycles': 'error',
      'project/oldest-browsers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['src/element/**/*.ts'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
);
