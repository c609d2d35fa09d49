import type { ReactNode } from "react";
import { followCompany } from "~/features/alerts/create-alert.server";
import { unfollowCompany } from "~/features/alerts/own-alerts.server";
import { formActions } from "~/http/form/form-action.server";
import { guardOnly, signInFirst } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

const requireFollower = signInFirst({
  kind: "info",
  title: "Sign in to follow this company",
  text: "We will bring you straight back to it.",
});

export const handle = page({ title: "Follow this company", noindex: true });

export const loader = guardOnly(requireFollower);

export const action = formActions(requireFollower, {
  add: {
    schema: noFields,
    async run({ actor, params: { slug = "" } }) {
      await followCompany(actor, slug, new Date());
      const title = "You are following this company";
      const text =
        "Choose how often you hear of its jobs and stories in your account, under Alerts.";
      return done(href("/company/:slug", slug), title, text);
    },
  },
  remove: {
    schema: noFields,
    async run({ actor, params: { slug = "" } }) {
      await unfollowCompany(actor, slug);
      return done(href("/company/:slug", slug), "You have stopped following this company");
    },
  },
});

export default function FollowCompany(): ReactNode {
  return (
    <ConfirmDialog id="add" title="Follow this company?" confirm="Follow company" variant="primary">
      <p>
        We will email you its new jobs and stories, at most once a day. The company cannot see who
        follows it.
      </p>
    </ConfirmDialog>
  );
}
