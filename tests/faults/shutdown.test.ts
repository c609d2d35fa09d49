import { expect, test } from "vitest";
import { db } from "~/platform/db.server";
import { createVacancy, encode, newApplicant, sendHalf } from "./support/applicants";
import { startMailpit } from "./support/mailpit";
import { startServer } from "./support/server";

test.for(["1", "2"])(
  "SIGTERM finishes an upload and ends %s processes within 5 s, whatever else has stalled",
  async (processes) => {
    const mailpit = await startMailpit();
    const server = await startServer(mailpit, { WEB_CONCURRENCY: processes });
    const { job } = await createVacancy();
    // A server's first application is slow, while it loads code.
    await (await newApplicant(server, job)).apply();
    await expect.poll(mailpit.recipients).toHaveLength(2);

    const [sam, kit] = [await newApplicant(server, job), await newApplicant(server, job)];
    const inFlight = await sendHalf(sam, await encode(sam));
    await sendHalf(kit, await encode(kit));
    mailpit.stall();

    const asked = performance.now();
    server.child.kill("SIGTERM");
    await server.printed(/"(stopping)"/);
    expect(await inFlight.finish()).toBe(303);
    await expect(fetch(server.address)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
    expect((await server.finished).status).toBe(0);
    expect(performance.now() - asked).toBeLessThan(5000);

    const applicantId = { in: [sam.account.id, kit.account.id] };
    expect(await db().application.findMany({ where: { applicantId } })).toMatchObject([
      { applicantId: sam.account.id, cvId: expect.any(String) },
    ]);
    // The next server sends these, as it does after a crash.
    expect(await db().outboxMail.count({ where: { sentAt: null, failedAt: null } })).toBe(2);
  },
);
