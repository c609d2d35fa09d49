import { LRUCache } from "lru-cache";
import { mailIsDelayed } from "~/features/notifications/outbox/mail-is-delayed.server";
import { succeedsWithin } from "~/lib/succeeds-within";
import { databaseIsUp } from "~/platform/db.server";
import { checkStorage } from "~/platform/storage/storage.server";

export interface Health {
  /** Only the database can fail the site. Without storage or mail, most of it still works. */
  status: "ok" | "degraded" | "failing";
  database: "up" | "down";
  storage: "up" | "down";
  mail: "clear" | "delayed" | "unknown";
}

const deadlineMs = 4000;

/** Anybody can ask, and each check of storage is a write or a call to UploadThing. */
const recently = new LRUCache<"storage", Promise<boolean>>({
  max: 1,
  ttl: 5000,
  memoMethod: () => succeedsWithin(deadlineMs, checkStorage),
});

async function checkMail(now: Date): Promise<Health["mail"]> {
  let mail: Health["mail"] = "unknown";
  await succeedsWithin(deadlineMs, async () => {
    mail = (await mailIsDelayed(now)) ? "delayed" : "clear";
  });
  return mail;
}

export async function checkHealth(now: Date): Promise<Health> {
  const [database, storage, mail] = await Promise.all([
    databaseIsUp(),
    recently.memo("storage"),
    checkMail(now),
  ]);
  const working = storage && mail === "clear" ? "ok" : "degraded";
  return {
    status: database ? working : "failing",
    database: database ? "up" : "down",
    storage: storage ? "up" : "down",
    mail,
  };
}
