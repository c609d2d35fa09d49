import type { LoaderFunctionArgs } from "@remix-run/node";
import { useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { followCompany } from "~/features/alerts/create-alert.server";
import { unfollowCompany } from "~/features/alerts/own-alerts.server";
import { formActions } from "~/http/form/form-action.server";
import { signInFirst } from "~/http/guards.server";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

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
    <ConfirmDialog
      id="add"
      title="Follow this company?"
      closeTo={companyPath}
      confirm="Follow company"
      variant="primary"
    >
      <p>
        We will email you its new jobs and stories, at most once a day. The company cannot see who
        follows it.
      </p>
    </ConfirmDialog>
  );
}
