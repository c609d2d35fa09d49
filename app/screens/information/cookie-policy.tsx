import type { ReactNode } from "react";
import { Table } from "~/ui/content/table";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { useRootData } from "~/ui/root-data";
import { optionalCookies } from "~/ui/shell/cookie-banner";

interface Cookie {
  name: string;
  purpose: string;
  lasts: string;
}

export function CookiePolicy({ cookies }: { cookies: Cookie[] }): ReactNode {
  return (
    <div className="container-narrow page stack-large policy">
      <PageHeader
        title="Cookies"
        intro="A cookie is a small note that a website keeps in your browser. We set only the ones that make the site work, and none of them follows you around the web."
      />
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
          rows={cookies}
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
