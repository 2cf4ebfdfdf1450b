// @ts-check
import globals from 'globals';
import { isCore, isIn, projectPath } from './layers.mjs';

const GPU_NAME = /^(GPU|WebGL|WEBGL_|WGSLLanguageFeatures$)/;
const GPU_CONTEXT = /^(webgpu|webgl2?|experimental-webgl)$/;
const GLOBAL_OBJECTS = ['globalThis', 'self', 'window'];

/** Newer versions of Node have these too, but the oldest supported one does not. */
const BROWSER_ONLY = ['navigator', 'Navigator', 'localStorage', 'sessionStorage', 'Storage'];

/** @param {string} name */
function isDomName(name) {
  if (BROWSER_ONLY.includes(name)) return true;
  const inBrowser = Object.hasOwn(globals.browser, name) || Object.hasOwn(globals.worker, name);
  return inBrowser && !Object.hasOwn(globals['shared-node-browser'], name);
}

/**
 * Keeps the DOM out of the core, and WebGPU and WebGL out of all but src/backend. Types count as well as values.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const platform = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      dom: 'The core also runs in Node, so it cannot use {{name}}.',
      gpu: 'Only src/backend touches WebGPU or WebGL. Reach {{name}} through its interface.',
    },
  },
  create(context) {
    const path = projectPath(context.filename);
    if (isIn(path, 'src/backend')) return {};
    // The supervisor starts a worker where there is one.
    const runsInNode = isCore(path) && !isIn(path, 'src/common/workers');

    /**
     * @param {import('estree').Node} node
     * @param {string} name
     */
    function checkGlobal(node, name) {
      if (GPU_NAME.test(name)) context.report({ node, messageId: 'gpu', data: { name } });
      else if (runsInNode && isDomName(name)) context.report({ node, messageId: 'dom', data: { name } });
    }

    /** @param {import('estree').Node} node */
    function reportNavigatorGpu(node) {
      context.report({ node, messageId: 'gpu', data: { name: 'navigator.gpu' } });
    }

    return {
      'Program:exit'(program) {
        const scope = context.sourceCode.getScope(program);
        const builtIn = scope.variables
          .filter(({ defs }) => defs.length === 0)
          .flatMap(({ references }) => references);
        for (const { identifier } of new Set([...scope.through, ...builtIn])) {
          if (identifier.type === 'Identifier') checkGlobal(identifier, identifier.name);
        }
      },
      MemberExpression(node) {
        const { object, property, computed } = node;
        const name =
          property.type === 'Literal' ? property.value : !computed && 'name' in property && property.name;
        if (typeof name !== 'string') return;
        if (object.type === 'Identifier' && GLOBAL_OBJECTS.includes(object.name)) checkGlobal(node, name);
        if (name === 'gpu' && /\bnavigator$/.test(context.sourceCode.getText(object)))
          reportNavigatorGpu(node);
      },
      'VariableDeclarator[init.name="navigator"] > ObjectPattern > Property[key.name="gpu"]':
        reportNavigatorGpu,
      [`CallExpression[callee.property.name="getContext"] > Literal[value=${GPU_CONTEXT}]`](
        /** @type {import('estree').Literal} */ node,
      ) {
        context.report({ node, messageId: 'gpu', data: { name: `a ${node.value} context` } });
      },
    };
  },
};
