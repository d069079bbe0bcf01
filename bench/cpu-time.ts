/** How many for each second of this process's CPU time since `before`, so that a busy machine counts for less. */
export function perCpuSecond(count: number, before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return count / ((user + system) / 1e6);
}
