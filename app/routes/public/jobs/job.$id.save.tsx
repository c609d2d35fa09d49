import type { ReactNode } from "react";
import { addSavedJob, removeSavedJob } from "~/features/alerts/saved-jobs.server";
import { reminderDays } from "~/features/alerts/timing";
import { formActions } from "~/http/form/form-action.server";
import { guardOnly, signInFirst } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { href } from "~/lib/href";
import { ConfirmDialog } from "~/ui/form/confirm-dialog";
import { page } from "~/ui/layout/page";

const requireSaver = signInFirst({
  kind: "info",
  title: "Sign in to save this job",
  text: "We will bring you straight back to it.",
});

export const handle = page({ title: "Save this job", noindex: true });

export const loader = guardOnly(requireSaver);

export const action = formActions(requireSaver, {
  add: {
    schema: noFields,
    async run({ actor, params: { id = "" } }) {
      await addSavedJob(actor, id, new Date());
      const text = "It is in your account, under Saved jobs.";
      return done(href("/job/:id", id), "Job saved", text);
    },
  },
  remove: {
    schema: noFields,
    async run({ actor, params: { id = "" } }) {
      await removeSavedJob(actor, id);
      return done(href("/job/:id", id), "Removed from your saved jobs");
    },
  },
});

export default function SaveJob(): ReactNode {
  return (
    <ConfirmDialog id="add" title="Save this job?" confirm="Save job" variant="primary">
      <p>
        {`We will keep it in your account. If it has a closing date and you have not applied, we will remind you ${reminderDays} days before, unless your emails are off.`}
      </p>
    </ConfirmDialog>
  );
}
