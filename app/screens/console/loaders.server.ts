import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Actor } from "~/features/accounts/account";
import { recentActivity, type Entry } from "~/features/activity-log/activity-list.server";
import { findSuspensionReason } from "~/features/companies/suspensions.server";
import { restore, suspend, type Suspendable } from "~/features/moderation/suspend.server";
import { publishedKinds } from "~/features/published/kinds.server";
import { downloadCsv } from "~/http/download.server";
import { formAction } from "~/http/form/form-action.server";
import type { FormHandler } from "~/http/form/run-form.server";
import { requireAdmin } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";
import { href, queryOf, type Href } from "~/lib/href";
import type { Listing } from "~/platform/listing";
import { suspensionForm } from "./admin-forms";
import { exportList, viewList, type ListView } from "./listing.server";

// The loaders and handlers that the console's sections have in common. Each loader is its own guard.

type Loader<Data> = (args: LoaderFunctionArgs) => Promise<Data>;

export function listLoader<Where, Row>(listing: Listing<Where, Row>): Loader<ListView<Row>> {
  return async (args) => {
    await requireAdmin(args);
    return viewList(listing, queryOf(args.request), new Date());
  };
}

export function csvLoader<Where, Row>(listing: Listing<Where, Row>): Loader<Response> {
  return async (args) => {
    const admin = await requireAdmin(args);
    const rows = await exportList(admin.id, listing, queryOf(args.request), new Date());
    return downloadCsv(args.request, listing.name, rows);
  };
}

type Find<Found> = (id: string, now: Date) => Promise<Found | null>;

/** Loads the record that the address names. */
export function recordLoader<Found>(find: Find<Found>): Loader<Found> {
  return async (args) => {
    await requireAdmin(args);
    return orNotFound(await find(args.params.id ?? "", new Date()));
  };
}

/** Loads the record with its recent activity, for its own page. */
export function recordPageLoader<Found extends object>(
  type: string,
  find: Find<Found>,
): Loader<{ record: Found; activity: Entry[]; suspendedFor: string | null }> {
  return recordLoader(async (id, now) => {
    const [record, activity] = await Promise.all([find(id, now), recentActivity(type, id)]);
    if (!record) return null;
    const isSuspended = "suspendedAt" in record && record.suspendedAt !== null;
    return { record, activity, suspendedFor: isSuspended ? await findSuspensionReason(id) : null };
  });
}

function consolePath(type: Suspendable, id: string): Href {
  return type === "account"
    ? href("/admin/profiles/:id", id)
    : publishedKinds[type].consolePath(id);
}

export function suspendAction(type: Suspendable): ReturnType<typeof formAction> {
  return formAction(requireAdmin, {
    schema: suspensionForm,
    async run({ params: { id = "" }, actor, value }) {
      await suspend(actor.id, type, id, value.reason, new Date());
      return done(id === actor.id ? "/" : consolePath(type, id), "Suspended");
    },
  });
}

export function restoreHandler(type: Suspendable): FormHandler<Actor, typeof noFields> {
  return {
    schema: noFields,
    async run({ params: { id = "" }, actor }) {
      await restore(actor.id, type, id);
      return done(consolePath(type, id), "Restored");
    },
  };
}
