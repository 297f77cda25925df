import type { Format } from './format.js';
import { aiSdk } from './formats/ai-sdk.js';
import { anthropic } from './formats/anthropic.js';
import { claudeCode } from './formats/claude-code.js';
import { gemini } from './formats/gemini.js';
import { goldgate } from './formats/goldgate.js';
import { langchain } from './formats/langchain.js';
import { openaiChat } from './formats/openai-chat.js';
import { openaiResponses } from './formats/openai-responses.js';
import { openinference } from './formats/openinference.js';
import { otelGenai } from './formats/otel-genai.js';
import { regista } from './formats/regista.js';

/** The first that detects a value reads it, so a format stands before those whose shapes it embeds or extends. */
export const FORMATS: readonly Format[] = [
  claudeCode,
  regista,
  openinference,
  otelGenai,
  langchain,
  aiSdk,
  gemini,
  openaiResponses,
  anthropic,
  openaiChat,
  goldgate,
];
