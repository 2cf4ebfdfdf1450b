// @ts-check
import { dirname, resolve } from 'node:path';
import {
  CLASSIC_USERS,
  GPU_STAGES,
  GRAPH_PRESETS,
  isCore,
  isIn,
  projectPath,
  PUBLIC_ENTRIES,
  rowOf,
} from './layers.mjs';

/**
 * The project file that a specifier names, or undefined for a package.
 *
 * @param {string} specifier
 * @param {string} importer An absolute path.
 */
function targetOf(specifier, importer) {
  const [path] = specifier.split('?');
  if (path.startsWith('/')) return path.slice(1);
  return path.startsWith('.') ? projectPath(resolve(dirname(importer), path)) : undefined;
}

/**
 * @param {string} from
 * @param {string} to
 */
function brokenRule(from, to) {
  if (isIn(to, 'src/app')) return isIn(from, 'src/app') ? undefined : 'app';
  if (isIn(to, 'assets') || (isIn(from, 'src/app/playground') && isIn(to, GRAPH_PRESETS))) return undefined;
  if (isIn(from, 'src/app') && !PUBLIC_ENTRIES.includes(to)) return 'entries';
  if (isIn(from, 'src/app') || !isIn(from, 'src')) return undefined;
  const isGpuStages = GPU_STAGES.includes(from);
  if (!isIn(to, 'src')) return isCore(from) && !isGpuStages ? 'core' : undefined;
  if (isIn(to, 'src/terrain/classic') && !CLASSIC_USERS.some((user) => isIn(from, user))) return 'classic';
  if (GPU_STAGES.includes(to) && !isGpuStages && !isIn(from, 'src/backend/webgpu')) return 'stages';
  const [, folder, file] = from.split('/');
  if (rowOf(from) < 0) return file === undefined ? undefined : 'unlisted';
  return isIn(to, `src/${folder}`) || rowOf(to) > rowOf(from) ? undefined : 'layer';
}

/**
 * Holds the design's import rules. Specifiers are resolved first, so no spelling of a path gets around them.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const imports = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      app: 'Nothing imports src/app. Move what is shared into the library.',
      entries: `The page uses the library as any user does: import ${PUBLIC_ENTRIES.join(', ')}, not {{to}}.`,
      core: 'The core also runs with no GPU and no build, so it cannot import {{to}}.',
      classic: '{{to}} is private to the classic generator. Use TerrainProgram (src/terrain/program.ts).',
      stages: '{{to}} imports compute kernels, so only the WebGPU back end may load it.',
      layer: '{{to}} is not in a row below this folder, in scripts/lint/layers.mjs.',
      unlisted: 'Give this folder its row in scripts/lint/layers.mjs.',
    },
  },
  create(context) {
    const from = projectPath(context.filename);

    /** @param {import('estree').Literal | import('estree').TemplateElement} node */
    function check(node) {
      const specifier = node.type === 'Literal' ? node.value : node.value.cooked;
      const to = typeof specifier === 'string' ? targetOf(specifier, context.filename) : undefined;
      const messageId = to === undefined ? undefined : brokenRule(from, to);
      if (messageId) context.report({ node, messageId, data: { to } });
    }

    return {
      'Literal.source': check,
      'ImportExpression > TemplateLiteral.source > TemplateElement:first-child': check,
      'NewExpression[callee.name="URL"][arguments.1.object.type="MetaProperty"] > Literal': check,
    };
  },
};
