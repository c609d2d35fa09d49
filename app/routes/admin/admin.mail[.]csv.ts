import { mailList } from "~/features/notifications/outbox/mail-list.server";
import { csvLoader } from "~/screens/console/loaders.server";

export const loader = csvLoader(mailList);
