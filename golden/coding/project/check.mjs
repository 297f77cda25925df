import { median } from './stats.mjs';

const EXAMPLES = [
  { numbers: [3, 1, 2], expected: 2 },
  { numbers: [4, 1, 3, 2], expected: 2.5 },
  { numbers: [9, 10, 2], expected: 9 },
];

for (const { numbers, expected } of EXAMPLES) {
  const actual = median(numbers);
  if (actual !== expected) process.exitCode = 1;
  console.log(`${actual === expected ? 'ok' : 'FAIL'}: median of ${numbers} is ${actual}, expected ${expected}`);
}
