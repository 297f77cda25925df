import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/project.js';
import { GENERATED } from './generated.js';

it.each(Object.keys(GENERATED))('%s is what the code gives ("npm run docs" rewrites it)', async (file) => {
  await expect(GENERATED[file]).toMatchFileSnapshot(join(ROOT, file));
});
