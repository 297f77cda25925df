// Two orders in a model call mean nothing, and vary from run to run: that of a set in a JSON Schema, and that of the
// results of tools which ran in parallel. Both are sorted before requests are compared.
import { canonicalJson, isRecord } from '../../model/json.js';
import { fieldsOf, recordsOf } from '../../traces/fields.js';
import { CONVERSATION_FIELD } from '../providers/apis.js';

/** The fields of a request that hold schemas. */
const SCHEMA_FIELD = /^(tools|functions|response_format|text|output_config|output_format|generationConfig)$/;
const SET_KEYWORD = /^(required|enum|type)$/;
/** What stands under these is data, whose order counts. */
const DATA_KEYWORD = /^(default|const|examples?|enum)$/;
/** The fields of a message that hold its blocks. */
const BLOCKS_FIELD = /^(content|parts)$/;

export function inFixedOrder(body: unknown): unknown {
  return mapMembers(body, (key, value) => {
    if (SCHEMA_FIELD.test(key)) return withSortedSets(value);
    return CONVERSATION_FIELD.test(key) && Array.isArray(value) ? withSortedResults(value) : value;
  });
}

function mapMembers(value: unknown, change: (key: string, member: unknown) => unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(key, member)]));
}

function withSortedSets(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withSortedSets);
  return mapMembers(schema, (key, value) => {
    if (SET_KEYWORD.test(key) && Array.isArray(value)) return sortedBy(value, canonicalJson);
    // The keys under `properties` are names that the user chose, and no keywords.
    if (key === 'properties') return mapMembers(value, (_, property) => withSortedSets(property));
    return DATA_KEYWORD.test(key) ? value : withSortedSets(value);
  });
}

function sortedBy<Key extends string | number>(items: unknown[], keyOf: (item: unknown) => Key): unknown[] {
  return items.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

/** A call's id may itself be generated. So results are put in the order of their calls, and not of their ids. */
function withSortedResults(conversation: unknown[]): unknown[] {
  const calls = conversation.flatMap(callsIn);
  const places = new Map(calls.map((call, place) => [call, place]));
  const sortRuns = (items: unknown[]): unknown[] =>
    runsOfResults(items).flatMap((run) => sortedBy(run, (item) => places.get(answeredBy(item)) ?? calls.length));
  return sortRuns(conversation).map((message) =>
    mapMembers(message, (key, value) => (BLOCKS_FIELD.test(key) && Array.isArray(value) ? sortRuns(value) : value)),
  );
}

/** The list in pieces: results that stand together, and each other item alone. */
function runsOfResults(items: unknown[]): unknown[][] {
  const runs: unknown[][] = [];
  items.forEach((item, index) => {
    if (answeredBy(item) !== undefined && answeredBy(items[index - 1]) !== undefined) runs.at(-1)?.push(item);
    else runs.push([item]);
  });
  return runs;
}

/** The ids of a message's tool calls. Gemini's may have only their tool's name, and LiteLLM spells their keys in snake case. */
function callsIn(message: unknown): unknown[] {
  const { tool_calls, content, parts, type, call_id } = fieldsOf(message);
  return [
    ...recordsOf(tool_calls).map(({ id }) => id),
    ...recordsOf(content).map((block) => (block.type === 'tool_use' ? block.id : undefined)),
    ...recordsOf(parts).map((part) => idOrName(part.functionCall ?? part.function_call)),
    type === 'function_call' ? call_id : undefined,
  ].filter((id) => id !== undefined);
}

/** For a tool's result, which call it answers. A message that holds one result and nothing else counts as that result. */
export function answeredBy(item: unknown): unknown {
  const { tool_call_id, tool_use_id, functionResponse, function_response, type, call_id, content, parts } =
    fieldsOf(item);
  if (type === 'function_call_output') return call_id;
  const blocks = content ?? parts;
  const only = Array.isArray(blocks) && blocks.length === 1 ? answeredBy(blocks[0]) : undefined;
  return (
    tool_call_id ?? (type === 'tool_result' ? tool_use_id : idOrName(functionResponse ?? function_response)) ?? only
  );
}

function idOrName(part: unknown): unknown {
  const { id, name } = fieldsOf(part);
  return id ?? name;
}
