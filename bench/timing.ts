/** The least processor time of several runs, in milliseconds for one piece of work. */
export function timeOf(work: () => unknown, repeats: number, runs = 3): number {
  const times = Array.from({ length: runs }, () => {
    const before = process.cpuUsage();
    for (let done = 0; done < repeats; done++) work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / repeats;
  });
  return Math.min(...times);
}
