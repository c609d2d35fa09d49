import {
  grantAdminByAddress,
  revokeAdminByAddress,
} from "~/features/accounts/console/admins.server";
import { email } from "~/lib/forms/fields";
import { retention } from "~/lib/retention";
import { absoluteUrl } from "~/platform/settings.server";
import { withSiteDatabase } from "../database/site-database";
import { supplyDefaults } from "../defaults";

export function readAddress(typed: string): string {
  const { data } = email().safeParse(typed);
  if (!data) throw new Error(`"${typed}" is not an email address.`);
  return data;
}

export function grant(typed: string): Promise<void> {
  const address = readAddress(typed);
  // Where the demo is, unless it is told otherwise.
  supplyDefaults({ APP_ORIGIN: `http://localhost:${process.env.PORT || 3000}` });
  return withSiteDatabase(async () => {
    const path = await grantAdminByAddress(address, new Date());
    console.log(
      `${address} is an admin. This link signs them in, once, in the next ${retention.signInLinkMinutes} minutes:`,
    );
    console.log(absoluteUrl(path));
  });
}

export function revoke(typed: string): Promise<void> {
  const address = readAddress(typed);
  return withSiteDatabase(async () => {
    await revokeAdminByAddress(address);
    console.log(`${address} is no longer an admin.`);
  });
}
