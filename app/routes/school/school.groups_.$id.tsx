import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeWeek } from "~/features/schools/groups/group-week";
import { findGroup, renewGroupLink } from "~/features/schools/groups/groups.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatDate } from "~/lib/dates";
import * as field from "~/lib/forms/fields";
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
  const staff = await requireStaff(args);
  const group = orNotFound(await findGroup(staff, args.params.id ?? "", new Date()));
  const { link } = group;
  return {
    group,
    school: staff.school.name,
    code: link && {
      address: absoluteUrl(link.path),
      pattern: qrCodeFor(link.path),
      expiresAt: link.expiresAt,
    },
  };
}

export const handle = page<typeof loader>(({ group }) => ({ title: group.name }));

export const action = formAction(requireStaff, {
  schema: field.noFields,
  async run({ params: { id = "" }, actor }) {
    await renewGroupLink(actor, id, new Date());
    return done(
      href("/school/groups/:id", id),
      "Here is a new link",
      "The old one no longer works.",
    );
  },
});

// This page goes on a classroom's screen, so it names no pupil.
export default function GroupLink(): ReactNode {
  const { group, school, code } = useLoaderData<typeof loader>();
  const { id, name } = group;
  return (
    <>
      <PageHeader
        title={`Join ${name}`}
        intro={`${school}. Work experience is for ${describeWeek(group)}.`}
        back={{ to: "/school/groups", label: "Groups" }}
      />
      {code ? (
        <section className="card stack-small">
          <QrCode
            className="group-code"
            pattern={code.pattern}
            label="QR code for the group's link"
          />
          <a className="group-link" href={code.address}>
            {code.address}
          </a>
          <p className="quiet">{`It works until ${formatDate(code.expiresAt)}.`}</p>
        </section>
      ) : (
        <Callout tone="warning" title="This group's link has expired" />
      )}
      <div className="cluster">
        {code && <PrintButton variant="secondary" />}
        <ActionButton id="renew" variant={code ? "secondary" : "primary"}>
          Make a new link
        </ActionButton>
        <ButtonLink to={href("/school/groups/:id/edit", id)} variant="quiet">
          Change group
        </ButtonLink>
        <ButtonLink to={href("/school/groups/:id/delete", id)} variant="quiet">
          Delete group
        </ButtonLink>
      </div>
      <Outlet />
    </>
  );
}
