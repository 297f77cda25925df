import type { Format } from '../format.js';
import { adk } from './adk.js';
import { aiSdk } from './ai-sdk.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';
import { geminiCli } from './gemini-cli.js';
import { goldgate } from './goldgate.js';
import { langchain } from './langchain.js';
import { langfuse } from './langfuse.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';
import { openinference } from './openinference.js';
import { otelGenai } from './otel-genai.js';
import { pydanticAi } from './pydantic-ai.js';
import { regista } from './regista.js';

/** The first that detects a value reads it, so a format stands before those whose shapes it embeds or extends. */
export const FORMATS: readonly Format[] = [
  claudeCode,
  codex,
  geminiCli,
  regista,
  langfuse,
  openinference,
  otelGenai,
  langchain,
  pydanticAi,
  aiSdk,
  adk,
  gemini,
  bedrock,
  openaiResponses,
  anthropic,
  openaiChat,
  goldgate,
];
