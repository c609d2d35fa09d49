import { vi } from "vitest";
import { readDemoMailbox } from "~/features/notifications/outbox/demo-mailbox.server";

/** Everything sent to the address so far, newest first. */
export async function mailTo(address: string) {
  return (await readDemoMailbox(address))!.map((mail) => {
    const [body = ""] = mail.text.split("\n-- \n");
    const links = body.match(/^https?:\/\/\S+$/gm) ?? [];
    // The button's link comes last.
    return { ...mail, links, link: links.at(-1)!, code: /Your code: (\d+)/.exec(body)?.[1] ?? "" };
  });
}

/** The newest message to the address, with its `link` and `code`, once there is one that matches. */
export function waitForMail(address: string, subject: string | RegExp = "") {
  return vi.waitFor(
    async () => {
      const all = await mailTo(address);
      const match = all.find((mail) =>
        typeof subject === "string" ? mail.subject.includes(subject) : subject.test(mail.subject),
      );
      if (match) return match;
      const subjects = JSON.stringify(all.map((mail) => mail.subject));
      throw new Error(`No mail to ${address} about "${subject}". It has ${subjects}`);
    },
    { timeout: 10_000, interval: 20 },
  );
}
