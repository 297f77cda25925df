import type { Environment } from '../model/agent.js';
import { GIT_LOCATION_VARIABLES } from './git.js';

// These name a file that a workflow step made for the job, not code: base needs the same one.
const SHARED_FILE = /CREDENTIAL|CERT|_CA_|KEY|TOKEN|SECRET|AUTH|KUBECONFIG|^(HOME|TMPDIR|TEMP|TMP|RUNNER_\w+)$/i;
// These would make an installer in `setup` write to head's environment.
const INSTALL_TARGETS = ['UV_PROJECT_ENVIRONMENT', 'UV_SYSTEM_PYTHON', 'PIP_USER', 'PIP_TARGET', 'PIP_PREFIX'];

/** Rewrites each path into `from` as the same path into `to`. `/a/repo-2` is not a path into `/a/repo`. */
export function movePaths(text: string, from: string, to: string): string {
  const escaped = from.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w.-])${escaped}(?![\\w.-])`, 'g'), () => to);
}

/** Head's variables, with all that led into head's checkout leading into base's. */
export function variablesForBase(inherited: Environment, headRoot: string, baseRoot: string): Environment {
  const dropped = new Set([...GIT_LOCATION_VARIABLES, ...INSTALL_TARGETS]);
  return Object.fromEntries(
    Object.entries(inherited)
      .filter(([name]) => !dropped.has(name))
      .map(([name, value]) => [name, value && !SHARED_FILE.test(name) ? movePaths(value, headRoot, baseRoot) : value]),
  );
}
