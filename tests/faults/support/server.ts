import { readFile } from "node:fs/promises";
import { createSession } from "#tests/support/factories";
import { startMakers } from "#tests/support/makers";
import { Person } from "#tests/support/person";

const shared = `DATABASE_URL DATA_DIR APP_ORIGIN SESSION_SECRET MAIL_FROM OPERATOR_NAME CONTACT_EMAIL`;

/** Reaches one server directly, as a load balancer in front of APP_ORIGIN would. */
class Caller extends Person {
  override request(path, options) {
    const headers = { origin: process.env.APP_ORIGIN, ...options.headers };
    return super.request(path, { ...options, headers });
  }
}

/** `makers start` in a process of its own, on the test's database and files. */
export async function startServer(mail: { url: string }, settings = {}) {
  const makers = startMakers(["start"], {
    ...Object.fromEntries(shared.split(" ").map((name) => [name, process.env[name]])),
    HOST: "127.0.0.1",
    PORT: "0",
    WEB_CONCURRENCY: "1",
    SMTP_URL: mail.url,
    ...settings,
  });
  const address = `http://127.0.0.1:${await makers.printed(/"port":(\d+).*"listening"/)}`;
  const proc = `/proc/${makers.child.pid}`;

  const server = {
    ...makers,
    address,
    visitor: () => new Caller(address),
    async signedIn(account: { id: string }) {
      const person = server.visitor();
      person.cookies.set("session", (await createSession(account)).token);
      return person;
    },
    async health() {
      const { status, json } = await server.visitor().get("/healthz");
      return { code: status, ...json };
    },
    /** The most memory that the process has held, as the kernel counts it. */
    async peakMegabytes() {
      return /VmHWM:\s*(\d+) kB/.exec(await readFile(`${proc}/status`, "utf8"))[1] / 1024;
    },
    /** Processor time used so far, which a busy machine does not stretch as it does the clock's. */
    async busySeconds() {
      const [user, system] = (await readFile(`${proc}/stat`, "utf8"))
        .split(") ")[1]
        .split(" ")
        .slice(11);
      return (Number(user) + Number(system)) / 100;
    },
  };
  return server;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

export const healthy = { code: 200, status: "ok", database: "up", storage: "up", mail: "clear" };
