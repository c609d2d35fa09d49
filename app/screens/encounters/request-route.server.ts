import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Actor } from "~/features/accounts/account";
import { acceptForm, reasonForm, timeForm } from "~/features/encounters/encounter-forms";
import {
  acceptRequest,
  callOff,
  keepTime,
  suggestTime,
} from "~/features/encounters/requests/answer-request.server";
import {
  viewRequest,
  type Party,
  type RequestView,
} from "~/features/encounters/requests/find-requests.server";
import { requestPath } from "~/features/encounters/requests/request";
import { formActions } from "~/http/form/form-action.server";
import type { Guard } from "~/http/guards.server";
import { done, orNotFound, type Destination } from "~/http/responses.server";
import { noFields } from "~/lib/forms/fields";

export async function requireRequest(
  party: Party,
  { params }: LoaderFunctionArgs,
): Promise<RequestView> {
  return orNotFound(await viewRequest(party, params.id ?? "", new Date()));
}

/** The school and the company answer a request in the same ways. */
export function requestActions<Who extends Actor>(
  guard: Guard<Who>,
  partyOf: (actor: Who) => Party,
): ReturnType<typeof formActions> {
  const back = (actor: Who, id: string, title: string, text?: string): Destination =>
    done(requestPath(partyOf(actor).side, id), title, text);
  return formActions(guard, {
    accept: {
      schema: acceptForm,
      async run({ actor, params: { id = "" }, value }) {
        await acceptRequest(partyOf(actor), id, value.proposedAt, new Date());
        return back(actor, id, "Accepted", "We have emailed a calendar entry to both sides.");
      },
    },
    suggest: {
      schema: timeForm,
      async run({ actor, params: { id = "" }, value }) {
        await suggestTime(partyOf(actor), id, value, new Date());
        return back(actor, id, "Date suggested");
      },
    },
    keep: {
      schema: noFields,
      async run({ actor, params: { id = "" } }) {
        await keepTime(partyOf(actor), id);
        return back(actor, id, "It stays as agreed");
      },
    },
    off: {
      schema: reasonForm,
      async run({ actor, params: { id = "" }, value }) {
        await callOff(partyOf(actor), id, value.reason, new Date());
        return back(actor, id, "It is off");
      },
    },
  });
}
