import { request } from "undici";
import { megabytesOf } from "./processes";
import { under, type Result } from "./result";
import type { Site } from "./site";

const minutes = Number(process.env.SOAK_MINUTES ?? 5);
const atATime = 20;
/** Inside the hourly limit for one account. */
const uploadsEach = 90;

const cv = Buffer.alloc(10_000_000, "%PDF-1.7\n");
const body = Buffer.concat([
  Buffer.from('--cut\r\nContent-Disposition: form-data; name="_form"\r\n\r\ndraft\r\n'),
  Buffer.from('--cut\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\n\r\n'),
  cv,
  Buffer.from("\r\n--cut--\r\n"),
]);

/** Saving a draft again replaces its CV, so the disk does not fill. */
async function saveDraft(url: string, cookie: string): Promise<void> {
  const headers = { cookie, "content-type": "multipart/form-data; boundary=cut" };
  const answer = await request(url, { method: "POST", headers, body });
  await answer.body.dump();
  if (answer.headers.location !== "/account/applications") {
    throw new Error(`An upload was answered with ${answer.statusCode}`);
  }
}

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
    `Most memory in ${minutes} minutes and ${uploads} uploads`,
    Math.max(...samples),
    400,
    "MB",
  );
  yield {
    measure: "Mean memory in the second and last fifths",
    figure: `${early.toFixed(0)} and ${late.toFixed(0)} MB`,
    target: "within 5%",
    met: late < 1.05 * early,
  };
}
