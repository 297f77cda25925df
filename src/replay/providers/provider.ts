// The variables through which each provider's SDKs find their base URL and their key.
import type { Environment } from '../../model/context.js';
import type { Provider } from '../../model/suite.js';

export const PLACEHOLDER_KEY = 'goldgate-placeholder-key';

interface ProviderConventions {
  /** The variable that the vendor's SDKs read. */
  variable: string;
  /** Variables that LangChain prefers to that one. If they were left as they are, its calls would miss the endpoint. */
  alternatives: string[];
  /** The variable that LiteLLM prefers, or reads alone. */
  liteLlm?: string;
  /** What the SDKs expect the base URL to end in: only OpenAI's leave the version to it. */
  suffix: string;
  /** The provider's own base URL. */
  vendor: string;
  /** Any of these lets the SDK start. The first takes the placeholder. */
  keys: [string, ...string[]];
}

export const CONVENTIONS: Record<Provider, ProviderConventions> = {
  openai: {
    variable: 'OPENAI_BASE_URL',
    alternatives: ['OPENAI_API_BASE'],
    suffix: '/v1',
    vendor: 'https://api.openai.com/v1',
    keys: ['OPENAI_API_KEY'],
  },
  anthropic: {
    variable: 'ANTHROPIC_BASE_URL',
    alternatives: ['ANTHROPIC_API_URL'],
    liteLlm: 'ANTHROPIC_API_BASE',
    suffix: '',
    vendor: 'https://api.anthropic.com',
    keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  },
  gemini: {
    variable: 'GOOGLE_GEMINI_BASE_URL',
    alternatives: [],
    liteLlm: 'GEMINI_API_BASE',
    suffix: '',
    vendor: 'https://generativelanguage.googleapis.com',
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  },
};

/** A fork's pull request gets each secret as an empty variable, so an empty one counts as unset. */
export function firstSet(environment: Environment, names: readonly string[]): string | undefined {
  return names.map((name) => environment[name]?.trim()).find(Boolean);
}
