import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { cookies } from "~/http/cookies.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { consentCookie } from "~/http/preferences.server";
import { checkbox } from "~/lib/forms/fields";
import { localPath } from "~/lib/href";
import { CookiePolicy } from "~/screens/information/cookie-policy";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Cookies",
  description:
    "Every cookie that this site sets, what each is for, and how to change your choices.",
});

export function loader() {
  return Object.entries(cookies).map(([name, { purpose, lasts }]) => ({ name, purpose, lasts }));
}

export const action = formAction(anyone, {
  schema: z.object({
    intent: z.enum(["choose", "accept", "reject"], "Choose one of the buttons.").default("choose"),
    analytics: checkbox,
    marketing: checkbox,
    returnTo: z.string().optional(),
  }),
  run: async ({ value }) => {
    const all = value.intent === "accept";
    const consent = value.intent === "choose" ? value : { analytics: all, marketing: all };
    const returnTo = localPath(value.returnTo);
    return {
      to: returnTo ?? "/cookies",
      cookies: [consentCookie(consent)],
      notice: returnTo ? undefined : { kind: "success", title: "Your cookie choices are saved" },
    };
  },
});

export default function CookiesPage(): ReactNode {
  return <CookiePolicy cookies={useLoaderData<typeof loader>()} />;
}
