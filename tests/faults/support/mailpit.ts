import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchDirectory } from "#tests/support/database";
import { freePort } from "./free-port";

/** Mailpit on loopback, for one test. It keeps its ports and its mail across a restart. */
export async function startMailpit() {
  const [smtp, web] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const args = [
    ...["--smtp", smtp, "--listen", web, "--max", "0"],
    ...["--database", join(await scratchDirectory(), "mail.db")],
    ...["--disable-version-check", "--smtp-disable-rdns"],
  ];
  const ask = async (path: string) => (await fetch(`http://${web}/api/v1/${path}`)).json();
  let child: ChildProcess;
  let closed: Promise<unknown>;

  const mailpit = {
    url: `smtp://${smtp}`,
    async start() {
      // Only PATH, because its own variables could make it relay mail.
      const env = { PATH: process.env.PATH };
      child = spawn(process.env.MAILPIT_PATH || "mailpit", args, { env, stdio: "ignore" });
      await once(child, "spawn").catch((cause) => {
        throw new Error("These tests need Mailpit. Run them with .ci/with-mailpit.", { cause });
      });
      closed = once(child, "close");
      await vi.waitFor(() => ask("messages"), { timeout: 60_000 });
    },
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
    /** Connections are then accepted, and never answered until `resume`. */
    stall: () => child.kill("SIGSTOP"),
    resume: () => child.kill("SIGCONT"),
    async messages(): Promise<{ id: string; messageId: string; to: string }[]> {
      const { messages } = await ask("messages?limit=10000");
      return messages.map(({ ID, MessageID, To }) => ({
        id: ID,
        messageId: MessageID,
        to: To[0].Address,
      }));
    },
    /** In order, with an address once for each message. */
    recipients: async () => (await mailpit.messages()).map(({ to }) => to).sort(),
    textOf: async (id: string): Promise<string> => (await ask(`message/${id}`)).Text,
  };
  onTestFinished(mailpit.stop);
  await mailpit.start();
  return mailpit;
}
