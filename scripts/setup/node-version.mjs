// @ts-check

/**
 * Whether Vite runs on this version of Node. An older one fails deep inside it, with no hint of the cause.
 *
 * @param {string} version As in `process.versions.node`.
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}
