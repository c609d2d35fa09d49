import { type AgeBand, isChild } from "~/features/accounts/account";

export const invitationDays = 7;

/** Colleagues and open invitations together. It keeps the team to one page. */
export const largestTeam = 50;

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
