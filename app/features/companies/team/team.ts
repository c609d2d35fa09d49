import { type AgeBand, isChild } from "~/features/accounts/account";

/** Why this person cannot join another team, if they cannot. */
export function obstacleToJoining(person: {
  ageBand: AgeBand | null;
  membership: object | null;
}): string | null {
  if (isChild(person)) {
    return "Only people aged 18 or over can join a company's team.";
  }
  if (person.membership) {
    return "An account can be on only one company's team, and this one is on another already.";
  }
  return null;
}
