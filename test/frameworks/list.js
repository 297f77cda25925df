// The agents of the compatibility suite. docs/replay.md names their frameworks.
//
// Each is a help desk agent on the real package. One of its tools makes a UUID, and the model passes that to the next. The
// model's replies are scripted and come from loopback, so no vendor's server is tested.
import { join, resolve } from 'node:path';
import { ROOT } from '../support/paths.js';

export const HERE = join(ROOT, 'test/frameworks');
/** The folder that install.sh filled. */
export const INSTALLED = process.env.GOLDGATE_FRAMEWORKS && resolve(process.env.GOLDGATE_FRAMEWORKS);

export const python = (script, ...args) => [`${INSTALLED}/python/bin/python`, join(HERE, 'python', script), ...args];

/** A Python agent takes seconds to import its framework, so one process serves all its cases. */
const inPython = (module) => ({ command: python('main.py', module), persistent: true });

const CHAT = { path: '/v1/chat/completions', key: 'OPENAI_API_KEY' };
const RESPONSES = { path: '/v1/responses', key: 'OPENAI_API_KEY' };
const MESSAGES = { path: '/v1/messages', key: 'ANTHROPIC_API_KEY' };
const GEMINI = { path: '/models/gemini-2.5-flash:', key: 'GEMINI_API_KEY' };

/**
 * Each of an agent's `routes` is run streamed and not. It has the `path` that its calls must reach, the `key` that they
 * must carry, and any `vars` that make the agent take it. `tools` are the calls that solve the problem, where they are
 * not just the desk's two.
 */
export const FRAMEWORKS = [
  {
    // It also has a handoff, an MCP server over HTTP, and a guardrail that cancels the main call.
    title: 'OpenAI Agents SDK',
    ...inPython('agents_sdk_agent'),
    routes: [RESPONSES],
    upstream: { teams: { env: 'TEAMS_URL' } },
    mcpServer: python('teams_server.py'),
    guardrail: true,
    tools: ['transfer_to_clerk', 'find_team', 'open_ticket', 'assign_ticket'],
  },
  { title: 'LangGraph', ...inPython('langgraph_agent'), routes: [CHAT] },
  { title: 'Pydantic AI', ...inPython('pydantic_ai_agent'), routes: [RESPONSES] },
  { title: 'Google ADK', ...inPython('adk_agent'), routes: [GEMINI] },
  {
    title: 'LiteLLM',
    ...inPython('litellm_agent'),
    routes: [
      { id: 'openai', ...CHAT, vars: { model: 'openai/gpt-4o-mini' } },
      { id: 'anthropic', ...MESSAGES, vars: { model: 'anthropic/claude-haiku-4-5' } },
      { id: 'gemini', ...GEMINI, vars: { model: 'gemini/gemini-2.5-flash' } },
    ],
  },
  {
    // It also has a CLAUDE.md, the `Read` tool, and an MCP server in the agent's process.
    title: 'Claude Agent SDK',
    ...inPython('claude_agent'),
    routes: [
      // It describes the session in a user's message to the one model, and in a system message to the other.
      { id: 'own-prompt', ...MESSAGES, vars: { model: 'claude-haiku-4-5', preset: false } },
      { id: 'preset', ...MESSAGES, vars: { model: 'claude-opus-5-6', preset: true } },
    ],
    // Its calls are streamed whether or not the agent asks for the pieces, and it prices them itself.
    alwaysStreams: true,
    statesCost: true,
    tools: ['Read', 'ToolSearch', 'mcp__desk__open_ticket', 'mcp__desk__assign_ticket'],
  },
  {
    title: 'Azure OpenAI client',
    ...inPython('azure_agent'),
    routes: [{ ...CHAT, path: '/openai/deployments/desk-deployment/chat/completions', key: 'AZURE_OPENAI_API_KEY' }],
    upstream: { azure: { env: 'AZURE_OPENAI_ENDPOINT', api: 'openai' } },
  },
  {
    title: 'OpenAI client for Go',
    command: [`${INSTALLED}/go/agent`],
    routes: [CHAT],
  },
  {
    title: 'OpenAI client for Java',
    // The process is short, so the optimising compiler would only cost time.
    command: ['java', '-XX:TieredStopAtLevel=1', '-cp', `${INSTALLED}/java/classes:${INSTALLED}/java/lib/*`, 'Agent'],
    persistent: true,
    routes: [RESPONSES],
  },
];
