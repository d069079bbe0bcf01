// Loaded into each measured process, so that the benchmark can ask what it has used.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicros: user + system, peakBytes: process.resourceUsage().maxRSS * 1024 });
});
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel.unref();
