// The parts that run in `incremental` mode, through the Action on a local GitHub. Base comes from the Actions cache there,
// so the server counts only what a pull request pays for.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosted } from '../../../test/support/github/hosted.js';
import { edited, FILES, linkPackages } from './files.js';

/** A repository whose main has had one run. Each job's log and summary are kept in `folder`. */
export async function openIncremental(folder, server) {
  const repo = await hosted({ ...FILES, ...edited('goldgate.yml', 'capture: true', 'mode: incremental') });

  async function runJob(name, event) {
    const { calls, log, summary, verdict } = await server.count(name, (env) => {
      const job = repo.job(event, { env });
      linkPackages(job.workspace);
      return job.step();
    });
    writeFileSync(join(folder, `${name}.txt`), log);
    writeFileSync(join(folder, `${name}.md`), summary);
    return { ...verdict(), calls };
  }

  return {
    main: await runJob('push', repo.push()),
    gate: (name, files) => runJob(name, repo.openPull(files).event()),
  };
}

export async function refactor({ gate }) {
  const loop = /for \(const call of message\.tool_calls\) \{\n\s*messages\.push\((.*)\);\n\s*\}/;
  const files = edited('agent.js', loop, 'messages.push(...message.tool_calls.map((call) => ($1)));');
  const { verdict, calls } = await gate('refactor', files);
  return {
    change: 'A refactor of the tool loop, `incremental`',
    result: verdict,
    calls,
    holds: verdict === 'SHIP' && calls === 0,
  };
}

export async function tool({ main, gate }) {
  const { verdict, calls } = await gate('tool', edited('tools.js', /'(snowing|sunny|raining)'/g, "'$1 today'"));
  return {
    change: "One tool's results are reworded, `incremental`",
    result: verdict,
    calls: `${calls}, where main's live run made ${main.calls}`,
    holds: verdict !== 'ERROR' && calls > 0 && calls < main.calls,
  };
}
