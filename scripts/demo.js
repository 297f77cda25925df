// Gates a regressing change to the booking example. It needs only Node and git.
import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gateChange } from './scratch-gate.js';

const EXAMPLE = fileURLToPath(new URL('../golden/booking', import.meta.url));
const PATCH = `${EXAMPLE}/regression.patch`;
const regression = {
  writeBase: (folder) => cpSync(EXAMPLE, folder, { recursive: true }),
  writeHead: (_folder, git) => git('apply', PATCH),
};

const changed = readFileSync(PATCH, 'utf8').match(/^[+-](?![+-]).*/gm);
console.log("A branch makes this change to a room-booking agent, whose model's replies are scripted:\n");
console.log(`${changed.join('\n')}\n\n$ goldgate gate --base main\n`);
const { status } = gateChange(regression, [], { stdio: 'inherit' });
const caught = status === 1;
console.log(
  caught ? '\nGoldgate caught the regression.' : `\nThe gate should have blocked, but exited with ${status}.`,
);
process.exitCode = caught ? 0 : 1;
