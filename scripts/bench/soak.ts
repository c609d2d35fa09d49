import { megabytesOf } from "./processes";
import { under, type Result } from "./result";
import type { Site } from "./site";
import { saveDraft } from "./uploads";

const minutes = Number(process.env.SOAK_MINUTES ?? 5);
const atATime = 20;
/** Inside the hourly limit for one account. */
const uploadsEach = 90;

export async function* soak(site: Site): AsyncGenerator<Result> {
  const people = await site.column("SELECT email FROM accounts WHERE account_type = 'personal'");
  const [jobId] = await site.column("SELECT id FROM jobs LIMIT 1");
  const server = await site.start();
  const ends = Date.now() + minutes * 60_000;
  const samples: number[] = [];
  const sampler = setInterval(() => samples.push(megabytesOf(server.pid)), 1000);
  let uploads = 0;

  async function keepUploading(): Promise<void> {
    while (Date.now() < ends) {
      const cookie = await site.signIn(people.pop() ?? "");
      for (let sent = 0; sent < uploadsEach && Date.now() < ends; sent++, uploads++) {
        await saveDraft(`${server.origin}/job/${jobId}/apply`, cookie);
      }
    }
  }
  await Promise.all(Array.from({ length: atATime }, keepUploading));
  clearInterval(sampler);
  await server.stop();

  const fifth = Math.floor(samples.length / 5);
  const mean = (some: number[]): number => some.reduce((sum, each) => sum + each) / some.length;
  const [early, late] = [mean(samples.slice(fifth, 2 * fifth)), mean(samples.slice(-fifth))];
  yield under(
    `Most memory of a process, in ${minutes} minutes and ${uploads} uploads`,
    Math.max(...samples),
    316,
    "MB",
  );
  yield {
    measure: "Mean memory in the second and last fifths",
    figure: `${early.toFixed(0)} and ${late.toFixed(0)} MB`,
    target: "within 5%",
    met: late < 1.05 * early,
  };
}
