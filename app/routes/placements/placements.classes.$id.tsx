import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeWeek } from "~/features/classes/class-week";
import { findClass, renewClassLink } from "~/features/classes/classes.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import { noFields } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { qrCodeFor } from "~/platform/formats/qr-code.server";
import { absoluteUrl } from "~/platform/settings.server";
import { Callout } from "~/ui/content/callout";
import { ActionButton } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";
import { PrintButton } from "~/ui/links/print-button";
import { QrCode } from "~/ui/pictures/qr-code";

export async function loader(args: LoaderFunctionArgs) {
  const taught = orNotFound(
    await findClass(await requireActor(args), args.params.id ?? "", new Date()),
  );
  const { link } = taught;
  return {
    taught,
    code: link && {
      address: absoluteUrl(link.path),
      pattern: qrCodeFor(link.path),
      expiresAt: link.expiresAt,
    },
  };
}

export const handle = page<typeof loader>(({ taught }) => ({ title: taught.name, noindex: true }));

export const action = formAction(requireActor, {
  schema: noFields,
  async run({ params: { id = "" }, actor }) {
    await renewClassLink(actor, id, new Date());
    return done(
      href("/placements/classes/:id", id),
      "Here is a new link",
      "The old one no longer works.",
    );
  },
});

// This page goes on a classroom's screen, so it names no pupil.
export default function ClassLink(): ReactNode {
  const { taught, code } = useLoaderData<typeof loader>();
  const { id, name, teacher } = taught;
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title={`Join ${name}`}
        intro={`${teacher.name}, ${teacher.school}. Work experience is for ${describeWeek(taught)}.`}
        back={{ to: "/placements", label: "Placements" }}
      />
      {code ? (
        <section className="card stack-small">
          <QrCode
            className="class-code"
            pattern={code.pattern}
            label="QR code for the class link"
          />
          <a className="class-link" href={code.address}>
            {code.address}
          </a>
          <p className="quiet">{`It works until ${formatDate(code.expiresAt)}.`}</p>
        </section>
      ) : (
        <Callout tone="warning" title="This class's link has expired" />
      )}
      <div className="cluster">
        {code && <PrintButton variant="secondary" />}
        <ActionButton id="renew" variant={code ? "secondary" : "primary"}>
          Make a new link
        </ActionButton>
        <ButtonLink to={href("/placements/classes/:id/delete", id)} variant="quiet">
          Delete class
        </ButtonLink>
      </div>
      <Outlet />
    </div>
  );
}
