import { mailList } from "~/features/moderation/mail/mail-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(mailList);
