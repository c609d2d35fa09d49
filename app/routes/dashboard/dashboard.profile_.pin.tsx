import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useNavigate } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { asEditor } from "~/features/companies/company";
import { findProfile } from "~/features/companies/profile/find-profile.server";
import { movePin } from "~/features/companies/profile/move-pin.server";
import { withoutMapbox } from "~/features/companies/without-mapbox.server";
import { PinEditor } from "~/features/map/pin-editor";
import { findPlace } from "~/features/places/find-place.server";
import { formActions } from "~/http/form/form-action.server";
import { requireMember } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { formatCoordinates, parseCoordinates } from "~/lib/coordinates";
import { UserError } from "~/lib/errors";
import { line, noFields, parsed } from "~/lib/forms/fields";
import type { Point } from "~/lib/geography";
import { queryOf, withQuery, type Href } from "~/lib/href";
import { Form } from "~/ui/form/form";
import { ActionButton, Submit } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Move your pin" });

function pathTo(point: Point): Href {
  return withQuery("/dashboard/profile/pin", { at: formatCoordinates(point) });
}

export async function loader(args: LoaderFunctionArgs) {
  const { companyId } = (await requireMember(args)).membership;
  const [profile] = await withoutMapbox([orNotFound(await findProfile(companyId))]);
  const { latitude, longitude, locationSource } = orNotFound(profile);
  const saved = latitude === null || longitude === null ? null : { latitude, longitude };
  const moved = parseCoordinates(queryOf(args.request).get("at") ?? "");
  return { pin: moved ?? saved, moved: Boolean(moved), byHand: locationSource === "pin" };
}

const pinForm = z.object({
  at: parsed(parseCoordinates, "Put the pin on the map first."),
});

const findPlaceForm = z.object({
  place: line({ label: "Place", max: 100, missing: "Enter a postcode, a village or coordinates." }),
});

export const action = formActions(requireMember, {
  save: {
    schema: pinForm,
    async run({ actor, value }) {
      await movePin(asEditor(actor), value.at);
      return done("/dashboard/profile", "Pin saved");
    },
  },
  find: {
    schema: findPlaceForm,
    async run({ value: { place } }) {
      const point = parseCoordinates(place) ?? (await findPlace(place));
      if (point) return { to: pathTo(point) };
      throw new UserError("We could not find that. Try a town nearby, then move the pin.", {
        field: "place",
      });
    },
  },
  reset: {
    schema: noFields,
    async run({ actor }) {
      const { locationSource } = await movePin(asEditor(actor), null);
      const title = "Your pin follows your address again";
      const text = locationSource ? undefined : "We cannot find it, so there is no pin for now.";
      return { to: "/dashboard/profile", notice: { kind: text ? "info" : "success", title, text } };
    },
  },
});

export default function Pin(): ReactNode {
  const { pin, moved, byHand } = useLoaderData<typeof loader>();
  const navigate = useNavigate();
  return (
    <>
      <PageHeader back={{ to: "/dashboard/profile", label: "Back to your profile" }} />
      <Form id="find" className="card form">
        <TextField
          name="place"
          label="Postcode, village or coordinates"
          hint="To be exact, copy the coordinates of your door from a map app, like 51.0802, -4.0581."
          autoComplete="off"
        />
        <Submit variant="secondary">Show on the map</Submit>
      </Form>
      <div className="card stack">
        <PinEditor
          pin={pin}
          pathTo={pathTo}
          onPick={(point) => navigate(pathTo(point), { replace: true, preventScrollReset: true })}
        />
        <p role="status">
          {pin ? `The pin is at ${formatCoordinates(pin)}.` : "You have no pin yet."}
          {moved && <strong> It is not saved yet.</strong>}
        </p>
        <div className="form-actions">
          {pin && (
            <ActionButton id="save" values={{ at: formatCoordinates(pin) }} busy="Saving...">
              Save pin
            </ActionButton>
          )}
          {byHand && (
            <ActionButton id="reset" variant="quiet">
              Use my address instead
            </ActionButton>
          )}
        </div>
      </div>
    </>
  );
}
