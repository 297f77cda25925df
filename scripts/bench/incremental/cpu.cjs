// Preloaded into Goldgate. An agent's process may inherit the flag, but Goldgate's is the last to end, so its figure stays.
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeFileSync(process.env.CPU_FILE, String(user + system));
});
