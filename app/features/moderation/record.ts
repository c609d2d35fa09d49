import { fullName } from "~/features/accounts/account";

const lists = {
  account: "profiles",
  company: "companies",
  job: "jobs",
  story: "stories",
  application: "applications",
} as const;

/** What has a page of its own in the console, by the name that the activity log gives it. */
export type RecordType = keyof typeof lists;

export const recordTypes = Object.keys(lists) as RecordType[];

export type Suspendable = Exclude<RecordType, "application">;

export function listPath(type: RecordType): string {
  return `/admin/${lists[type]}`;
}

export function recordPath(type: RecordType, id: string): string {
  return `${listPath(type)}/${id}`;
}

/** Somebody who has only ever signed in has no name yet. */
export function nameOrAddress(person: {
  firstName: string;
  lastName: string;
  email: string;
}): string {
  return fullName(person) || person.email;
}
