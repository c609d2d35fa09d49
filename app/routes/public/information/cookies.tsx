import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { cookies } from "~/http/cookies.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { consentCookie } from "~/http/preferences.server";
import { checkbox } from "~/lib/forms/fields";
import { localPath } from "~/lib/href";
import { Table } from "~/ui/content/table";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { useRootData } from "~/ui/root-data";
import { optionalCookies } from "~/ui/shell/cookie-banner";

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

export default function Cookies(): ReactNode {
  return (
    <div className="container-narrow page stack-large policy">
      <PageHeader intro="A cookie is a small note that a website keeps in your browser. We set only the ones that make the site work, and none of them follows you around the web." />
      <section className="card stack">
        <h2>Your choices</h2>
        <Form id="consent" defaults={{ ...useRootData()?.consent }}>
          {optionalCookies.map((cookie) => (
            <Checkbox key={cookie.name} {...cookie} />
          ))}
          <div className="form-actions">
            <Submit intent="choose">Save my choices</Submit>
            <Submit intent="reject" variant="secondary">
              Reject non-essential
            </Submit>
            <Submit intent="accept" variant="secondary">
              Accept all
            </Submit>
          </div>
        </Form>
      </section>
      <section className="stack">
        <h2>The cookies that we set</h2>
        <p>These are all essential. Each is set only when you do the thing that it is for.</p>
        <Table
          caption="The cookies that we set"
          rows={useLoaderData<typeof loader>()}
          columns={[
            { header: "Name", cell: ({ name }) => <code>{name}</code> },
            { header: "What it does", cell: ({ purpose }) => purpose },
            { header: "How long", cell: ({ lasts }) => lasts },
          ]}
        />
      </section>
      <section className="prose">
        <h2>Other sites</h2>
        <p>
          A story can include a video from YouTube or Vimeo, or a picture that is kept on another
          site. Those sites may set cookies of their own, so nothing of theirs loads until you press
          it, unless you have ticked Marketing above.
        </p>
        <p>
          A detailed map may also come from another site, once the interactive map opens. That site
          sees your internet address, and may store things in your browser.
        </p>
        <p>
          Our <Link to="/privacy">Privacy Policy</Link> says what else we keep, and for how long.
        </p>
      </section>
    </div>
  );
}
