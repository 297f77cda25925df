// The cache client runs in a process of its own, which is this same file started with arguments.
const [role, operation = '', key = ''] = process.argv.slice(2);

if (role === 'cache') {
  const { transfer } = await import('./github/cache-transfer.js');
  await transfer(operation, key);
} else {
  const { abortOnSignals } = await import('./cli/signals.js');
  const signal = abortOnSignals();
  const { action } = await import('./commands/action/action.js');
  process.exitCode = await action({ cwd: process.cwd(), environment: process.env, signal });
}
