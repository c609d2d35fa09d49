import type { ReactNode } from "react";
import type { Position } from "~/features/places/position";
import { ButtonLink } from "~/ui/links/link";

const origins = {
  pin: "Your pin was placed by hand, and stays there if your address changes.",
  postcode: "Your pin is at your postcode.",
  geocoder: "Your pin is at your address.",
  approximate: "We could not find your exact postcode, so your pin is only approximate.",
  none: "We could not find your address, so you have no pin on the map.",
};

export function PinCard({ locationSource }: Pick<Position, "locationSource">): ReactNode {
  return (
    <section className="card stack-small">
      <h2>Your pin on the map</h2>
      <p>{origins[locationSource ?? "none"]} Save any changes above before you move it.</p>
      <ButtonLink to="/dashboard/profile/pin" variant="secondary">
        Move your pin
      </ButtonLink>
    </section>
  );
}
