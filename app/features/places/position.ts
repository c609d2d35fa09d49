import type { Company } from "~/generated/prisma/client";

/** What is known of where something is. `town` may be free text. */
export interface Address {
  address?: string | null;
  town?: string | null;
  postcode?: string | null;
}

/** Where a company or job is. All three are null when nobody knows. */
export type Position = Pick<Company, keyof typeof positionFields>;

export const positionFields = { latitude: true, longitude: true, locationSource: true } as const;

export const unlocated: Position = { latitude: null, longitude: null, locationSource: null };

export function isExact({ locationSource }: Position): boolean {
  return locationSource !== null && locationSource !== "approximate";
}

export function samePosition(a: Position, b: Position): boolean {
  return (
    a.latitude === b.latitude &&
    a.longitude === b.longitude &&
    a.locationSource === b.locationSource
  );
}
