// @ts-check

/**
 * The command line that runs npm on any platform. On Windows `npm` is a batch file, which Node starts only
 * through a shell, so the script behind it is preferred whenever npm has said where that is.
 *
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {NodeJS.Platform} platform
 * @returns {{ command: string, args: string[], shell: boolean }}
 */
export function npmCommand(args, env = process.env, platform = process.platform) {
  const script = env.npm_execpath;
  if (script?.endsWith('npm-cli.js'))
    return { command: process.execPath, args: [script, ...args], shell: false };
  if (platform !== 'win32') return { command: 'npm', args: [...args], shell: false };
  return { command: ['npm', ...args.map((arg) => `"${arg}"`)].join(' '), args: [], shell: true };
}
