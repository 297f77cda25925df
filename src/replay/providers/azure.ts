// The JavaScript `AzureOpenAI` client prefers OPENAI_BASE_URL to AZURE_OPENAI_ENDPOINT. Goldgate sets the first, so calls
// that are meant for Azure arrive among OpenAI's. Their key and their prompts must not go on to OpenAI.
import type { ModelCall } from '../http.js';

export const AZURE_VARIABLE = 'AZURE_OPENAI_ENDPOINT';
const AZURE_HOST = /\.(azure\.(com|us|cn)|azure-api\.net)$/;
const OPENAI_HOST = /(^|\.)openai\.com$/;

function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : '';
}

/** The client adds `api-version` to every call. A gateway may ask for that too, so it takes a second sign. */
export function isForAzure({ provider, path, headers }: ModelCall, upstream: string): boolean {
  if (provider !== 'openai' || !/[?&]api-version=/.test(path)) return false;
  return (
    'api-key' in headers ||
    path.startsWith('/deployments/') ||
    /^AzureOpenAI\b/.test(headers['user-agent'] ?? '') ||
    OPENAI_HOST.test(hostOf(upstream))
  );
}

/** The base URL for a call to Azure, given OpenAI's upstream and Azure's endpoint. Undefined when it has nowhere to go. */
export function azureBaseUrl(upstream: string, endpoint: string | undefined): string | undefined {
  const host = hostOf(upstream);
  if (!endpoint) return OPENAI_HOST.test(host) ? undefined : upstream;
  return AZURE_HOST.test(host) || host === hostOf(endpoint) ? upstream : `${endpoint.replace(/\/+$/, '')}/openai`;
}
