import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { openEndpoint } from '../../../src/replay/endpoint.js';
import { project } from '../../support/project.js';
import { sendJson, startUpstream } from './upstream.js';

export const ask = (content, more = {}) => ({ model: 'test-model', messages: [{ role: 'user', content }], ...more });

/** A suite in a scratch folder whose upstream is `handle`, and a way to run trials on its endpoint without an agent. */
export async function openFixture(handle = (_, response) => sendJson(response, {}), settings = {}) {
  const upstream = await startUpstream(handle);
  const files = project();
  const folders = { root: files.dir, dir: files.dir, recordings: files.path('recordings') };
  const caseOf = (fields) => ({ id: 'a', inputs: ['hi'], definition: {}, checks: { judged: [] }, folders, ...fields });
  const suite = {
    file: 'goldgate.yml',
    folders,
    agent: { kind: 'module' },
    mode: 'live',
    trials: 1,
    concurrency: 2,
    volatile: [],
    upstream: upstream.urls,
    cases: [caseOf()],
    ...settings,
  };

  let liveIds;

  async function open({ offline = false, environment = {}, ...changes } = {}) {
    const changed = { ...suite, ...changes };
    const recording = changed.mode === 'replay' && !offline;
    const endpoint = await openEndpoint(changed, { offline, recording, environment });
    onTestFinished(() => endpoint.close());
    async function beginTrial(source, { kase, trial = 1, slot = 0, trialId = randomUUID(), verifying, base } = {}) {
      const traffic = await endpoint.beginTrial({ case: caseOf(kase), trial, trialId, slot, source, verifying, base });
      const variables = endpoint.environment(slot);
      const post = (body, { url = `${variables.OPENAI_BASE_URL}/chat/completions`, ...init } = {}) =>
        fetch(url, { method: 'POST', body: body?.constructor === Object ? JSON.stringify(body) : body, ...init });
      const send = async (body, init) => (await post(body, init)).text();
      return { traffic, trialId, variables, post, send };
    }
    return { endpoint, beginTrial };
  }

  async function trial(source, work, options = {}) {
    const { beginTrial } = await open({ offline: source === 'replay', ...options });
    const running = await beginTrial(source, options);
    const result = await work(running);
    return {
      result,
      traffic: running.traffic,
      trace: running.traffic.takeTrace(),
      divergence: running.traffic.finish(),
    };
  }

  return {
    upstream,
    files,
    suite,
    caseOf,
    open,
    live: (work, options) => trial('live', work, options),
    replay: (work, options) => trial('replay', work, options),
    scripted: (model_script, work) => trial('scripted', work, { kase: { model_script } }),
    async record(work, options) {
      const ran = await trial('live', work, options);
      await ran.traffic.awaitCancellations();
      liveIds = await ran.traffic.save(options?.turns ?? [{ latency_ms: 10 }]);
      return ran;
    },
    /** Replays as `goldgate record` does after saving, and gives what differed. */
    async verify(work, options) {
      const { traffic } = await trial('replay', work, { ...options, verifying: true });
      return traffic.verified(liveIds);
    },
  };
}
