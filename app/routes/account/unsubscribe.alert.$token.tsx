import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAlertToStop, stopAlert } from "~/features/alerts/stop-alert.server";
import { errorPage, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Button } from "~/ui/links/button";
import { Link } from "~/ui/links/link";

export const handle = page<typeof loader>(({ name }) => ({
  title: name ? "Stop this alert?" : "This alert has stopped",
  noindex: true,
}));

const brokenLink: ErrorPage = {
  title: "This link does not work",
  text: "Part of it may be missing. You can also stop an alert by signing in.",
  backTo: "/account/alerts",
  backLabel: "Your alerts",
};

export async function loader({ params: { token = "" } }: LoaderFunctionArgs) {
  return orNotFound(await findAlertToStop(token), brokenLink);
}

// Not a formAction: mail providers post here with no session, and must not be redirected (RFC 8058).
export async function action(args: ActionFunctionArgs): Promise<null> {
  if (args.request.method !== "POST")
    throw errorPage(405, { title: "Forms must be sent with POST" });
  await loader(args);
  await stopAlert(args.params.token ?? "");
  return null;
}

export default function StopAlert(): ReactNode {
  const { name } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader
        intro={
          name && (
            <>
              We will stop emailing you about <strong>{name}</strong>.
            </>
          )
        }
      />
      {name && (
        <form method="post">
          <Button>Stop alert</Button>
        </form>
      )}
      <p>
        Your other emails still come. You can <Link to="/account/alerts">manage your alerts</Link>,
        or turn everything off in your <Link to="/notifications">notification preferences</Link>.
      </p>
    </div>
  );
}
