import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { imports } from './scripts/lint/imports.mjs';
import { platform } from './scripts/lint/platform.mjs';

export default defineConfig(
  globalIgnores(['dist/', 'shots/', 'test-output/']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { design: { rules: { imports, platform } } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,mjs}'], ignores: ['bench/**'], languageOptions: { globals: globals.node } },
  { files: ['bench/**/*.{js,mjs}'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['{src,bench,scripts}/**/*.{ts,js,mjs}'], rules: { 'design/imports': 'error' } },
  { files: ['src/**/*.{ts,js,mjs}'], rules: { 'design/platform': 'error' } },
);
