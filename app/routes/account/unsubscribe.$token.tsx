import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findSubscription, unsubscribe } from "~/features/accounts/preferences/preferences.server";
import { errorPage, orNotFound } from "~/http/responses.server";
import type { ErrorPage } from "~/lib/error-page";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Button } from "~/ui/links/button";
import { Link } from "~/ui/links/link";

export const handle = page<typeof loader>(({ subscribed }) => ({
  title: subscribed ? "Stop these emails?" : "You are unsubscribed",
  noindex: true,
}));

const brokenLink: ErrorPage = {
  title: "This link does not work",
  text: "Part of it may be missing. You can also turn emails off by signing in.",
  backTo: "/notifications",
  backLabel: "Notification preferences",
};

export async function loader({ params: { token = "" } }: LoaderFunctionArgs) {
  return orNotFound(await findSubscription(token), brokenLink);
}

// Not a formAction: mail providers post here with no session, and must not be redirected (RFC 8058).
export async function action(args: ActionFunctionArgs): Promise<null> {
  if (args.request.method !== "POST")
    throw errorPage(405, { title: "Forms must be sent with POST" });
  await loader(args);
  await unsubscribe(args.params.token ?? "");
  return null;
}

export default function Unsubscribe(): ReactNode {
  const { subscribed } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader intro="This covers messages, news of applications, alerts and daily digests. Emails that you need, such as sign-in links, interviews, offers and refusals, still come." />
      {subscribed && (
        <form method="post">
          <Button>Unsubscribe</Button>
        </form>
      )}
      <p>
        You can choose emails at once, once a day or not at all in your{" "}
        <Link to="/notifications">notification preferences</Link>.
      </p>
    </div>
  );
}
