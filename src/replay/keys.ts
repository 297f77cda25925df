// SDKs do not start without a key, so a missing one gets a placeholder. But an agent may choose its vendor by the keys
// that it finds. So a recording lists the keys that it was made with, and only those get one.
//
// An entry of that list is the name of a provider or of a named upstream, which stands for its usual variable, or else
// `name:VARIABLE`.
import { namedUpstreams, PROVIDERS, type Suite, usesRecordings } from '../model/suite.js';
import { SHORTEST_SECRET } from '../text/secrets.js';
import type { Environments } from './destinations.js';
import type { ModelCall } from './http.js';
import { credentialsOf } from './mask.js';
import { CONVENTIONS, firstSet, PLACEHOLDER_KEY } from './providers/provider.js';

const ENTRY_WITH_VARIABLE = /^[\w-]+:([A-Za-z_]\w*)$/;
/** `AZURE_OPENAI_ENDPOINT` goes with `AZURE_OPENAI_API_KEY`, and `OPENROUTER_API_BASE` with `OPENROUTER_API_KEY`. */
const URL_ENDING = /(_(API|BASE|URL|URI|ENDPOINT|HOST))*$/;

interface KeySettings {
  suite: Suite;
  environments: Environments;
  offline: boolean;
  /** The command is `goldgate record`. */
  recording: boolean;
  /** The entries of the suite's recordings or of base's traffic, each one's by itself. One that has no list gives undefined. */
  recorded: (readonly string[] | undefined)[];
}

export class Keys {
  /** The variables that hold a placeholder, and what else the agent's process needs because of them. */
  readonly variables: Record<string, string> = {};
  /** By provider or named upstream: the variables that may hold its key. The first takes the placeholder. */
  private readonly usual: Map<string, readonly [string, ...string[]]>;

  constructor(private readonly settings: KeySettings) {
    const { suite, environments, offline, recording } = settings;
    this.usual = new Map<string, readonly [string, ...string[]]>([
      ...PROVIDERS.map((provider) => [provider, CONVENTIONS[provider].keys] as const),
      ...namedUpstreams(suite.upstream).map(
        ([name, { env }]) => [name, [env.replace(URL_ENDING, '_API_KEY')]] as const,
      ),
    ]);
    for (const entry of this.wanted()) {
      const variable = ENTRY_WITH_VARIABLE.exec(entry)?.[1];
      const names = variable ? [variable] : (this.usual.get(entry) ?? []);
      // Most loaders leave a set variable alone, so a placeholder hides the key in a `.env` file. But the agent may not load
      // that file, and then a provider's SDK would not start. So those get one only where recordings are replayed.
      const inFiles = !offline && (recording || suite.mode === 'incremental' || !Object.hasOwn(CONVENTIONS, entry));
      const isSet = (inFiles ? environments : environments.slice(0, 1)).some((it) => firstSet(it, names));
      if (!isSet && names[0]) this.variables[names[0]] = PLACEHOLDER_KEY;
    }
    // The OpenAI Agents SDK uploads its traces to a fixed address whenever it finds an OpenAI key.
    if (this.variables.OPENAI_API_KEY && !firstSet(environments[0], ['OPENAI_AGENTS_DISABLE_TRACING'])) {
      this.variables.OPENAI_AGENTS_DISABLE_TRACING = '1';
    }
  }

  /** The entries for a recording, given those that `sentWith` gave for its calls. */
  toRecord(sent: Iterable<string>): string[] {
    const had = [...this.usual].filter(([name, [first]]) => this.hasKey(name) || first in this.variables);
    return [...new Set([...had.map(([name]) => name), ...sent])].sort();
  }

  /** The entries for the keys that a call carries. An agent may take a key from any variable, so its value tells which. */
  sentWith(call: ModelCall): string[] {
    const name = call.upstream ?? call.provider ?? '';
    const credentials = credentialsOf(call).filter(
      (value) => value.length >= SHORTEST_SECRET && value !== PLACEHOLDER_KEY,
    );
    const holders = this.settings.environments
      .flatMap((environment) => Object.entries(environment))
      .filter(([variable, value = '']) => /KEY|TOKEN|SECRET|PAT$/i.test(variable) && credentials.includes(value.trim()))
      .map(([variable]) => variable);
    // A model's key that is in no variable came from a login or a vault, which the machine that replays may lack. But one
    // that goes on live from base's traffic needs that login, and an SDK would take a placeholder over it.
    const mayLackLogin = this.settings.suite.mode !== 'incremental';
    if (holders.length === 0) return call.provider && credentials.length > 0 && mayLackLogin ? [name] : [];
    const usual = this.usual.get(name)?.[0];
    return usual && holders.includes(usual) ? [name] : holders.map((variable) => `${name}:${variable}`);
  }

  private hasKey(name: string): boolean {
    return this.settings.environments.some((environment) => firstSet(environment, this.usual.get(name) ?? []));
  }

  /** One process may serve any of the suite's trials, so it gets what any of them needs. */
  private wanted(): string[] {
    const { suite, offline, recording, recorded } = this.settings;
    const models = [...PROVIDERS, ...namedUpstreams(suite.upstream).flatMap(([name, { api }]) => (api ? [name] : []))];
    const listed = recorded.flatMap((entries) => entries ?? models);
    const hasAnyKey = models.some((name) => this.hasKey(name));
    // Scripted cases share their process with live ones here, and those must find no other keys than they would alone.
    const hasLiveCases = suite.mode === 'incremental' && suite.cases.some((kase) => !kase.model_script);
    if (hasLiveCases && (hasAnyKey || listed.length > 0)) return listed;
    // A script answers for any vendor, and has no recording to tell which the agent will call.
    if (suite.cases.some((kase) => kase.model_script)) return [...models, ...listed];
    if (offline) return recorded.length > 0 ? listed : models;
    if (!usesRecordings(suite.mode)) return listed;
    if (recorded.length > 0 && !recording) return listed;
    // With no key at all, the model is one that people run themselves, which takes any.
    return hasAnyKey ? [] : models;
  }
}
