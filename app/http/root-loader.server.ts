import "./keep-native-fetch.server";
import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { shownName, type Actor } from "~/features/accounts/account";
import { findHeldForm } from "~/features/accounts/held-forms.server";
import { londonDay } from "~/lib/dates";
import type { RootData, Viewer } from "~/lib/root-data";
import { settings } from "~/platform/settings.server";
import { clearCookie, readCookie } from "./cookies.server";
import { newSubmissionId } from "./form/submission-id.server";
import { findActor } from "./guards.server";
import { readNotice } from "./notice.server";
import { readConsent, readTheme } from "./preferences.server";
import { queryOf } from "~/lib/href";
import { readSite } from "~/features/site/site-state.server";

function viewerOf(actor: Actor): Viewer {
  return {
    name: shownName(actor),
    email: actor.email,
    accountType: actor.accountType,
    ageBand: actor.ageBand,
    isAdmin: actor.isAdmin,
    isStaff: actor.school !== null,
    companySlug: actor.membership?.companySlug ?? null,
  };
}

export async function rootLoader(args: LoaderFunctionArgs): Promise<TypedResponse<RootData>> {
  const { request } = args;
  const now = new Date();
  const actor = await findActor(args);
  // Pages that need no database still work without one.
  const state = await readSite().catch(() => null);
  const heldId = queryOf(request).get("held");
  const { appOrigin, demo, operatorName, contactEmail, safeguardingEmail, makerCredit } =
    settings();

  return json(
    {
      origin: appOrigin,
      year: Number(londonDay(now).slice(0, 4)),
      demo,
      directUploads: settings().uploadThingToken !== undefined,
      theme: readTheme(request),
      consent: readConsent(request),
      notice: readNotice(request),
      viewer: actor && viewerOf(actor),
      banner: state?.words.banner ?? null,
      addedSectors: state?.sectors ?? [],
      operator: {
        name: operatorName,
        contactEmail,
        safeguardingEmail,
        credit: makerCredit ?? null,
      },
      submissionId: actor && newSubmissionId(actor.id),
      heldForm: actor && heldId ? await findHeldForm(actor.id, heldId, now) : null,
    },
    readCookie(request, "notice") ? { headers: { "Set-Cookie": clearCookie("notice") } } : {},
  );
}
