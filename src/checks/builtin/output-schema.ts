import type { Outcome } from '../../model/check.js';
import type { Trace } from '../../model/trace.js';
import { checkJsonAnswer, defineCheck, fail, PASS } from '../check.js';
import { compileSchema, SchemaOrFile, type Validator } from '../json-schema/compile.js';

export const outputSchema = defineCheck({
  key: 'output_schema',
  aliases: [],
  schema: SchemaOrFile,
  passesWhen: 'The whole answer is JSON that fits this JSON Schema. Give the schema itself, or the path of its file.',
  plan(schema, { report }) {
    const validator = compileSchema(schema, [], report);
    return [{ evaluate: ({ trace }) => checkAnswer(validator, trace) }];
  },
});

function checkAnswer(validator: Validator, trace: Trace): Outcome {
  return checkJsonAnswer(trace, (answer) => {
    const findings = validator(answer);
    return findings.length === 0 ? PASS : fail(...findings);
  });
}
