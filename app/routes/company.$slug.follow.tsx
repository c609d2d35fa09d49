import type { LoaderFunctionArgs } from "@remix-run/node";
import { useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { followCompany } from "~/features/alerts/create-alert.server";
import { unfollowCompany } from "~/features/alerts/own-alerts.server";
import { formActions } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { Dialog } from "~/ui/dialog";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/link";
import { page } from "~/ui/page";

const requireFollower = signInFirst({
  kind: "info",
  title: "Sign in to follow this company",
  text: "We will bring you straight back to it.",
});

export const handle = page({ title: "Follow this company", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  await requireFollower(args);
  return null;
}

export const action = formActions(requireFollower, {
  add: {
    schema: z.object({}),
    async run({ actor, params: { slug = "" } }) {
      await followCompany(actor, slug, new Date());
      const title = "You are following this company";
      const text =
        "Choose how often you hear of its jobs and stories in your account, under Alerts.";
      return { to: `/company/${slug}`, notice: { kind: "success", title, text } };
    },
  },
  remove: {
    schema: z.object({}),
    async run({ actor, params: { slug = "" } }) {
      await unfollowCompany(actor, slug);
      const to = `/company/${encodeURIComponent(slug)}`;
      return { to, notice: { kind: "success", title: "You have stopped following this company" } };
    },
  },
});

export default function FollowCompany(): ReactNode {
  const companyPath = `/company/${useParams().slug}`;
  return (
    <Dialog title="Follow this company?" closeTo={companyPath}>
      <Form id="add">
        <p>
          We will e-mail you its new jobs and stories, at most once a day. The company cannot see
          who follows it.
        </p>
        <div className="form-actions">
          <Submit>Follow company</Submit>
          <ButtonLink to={companyPath} variant="quiet">
            Cancel
          </ButtonLink>
        </div>
      </Form>
    </Dialog>
  );
}
