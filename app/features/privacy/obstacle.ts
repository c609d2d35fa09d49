export const obstacleMessages = {
  owner:
    "This account owns a company. Hand the company over to somebody else, or delete it, before deleting the account.",
  lead: "This account leads a school. Make a colleague its lead, or delete the school, before deleting the account.",
  "last-admin": "This is the only admin. Make somebody else an admin before deleting the account.",
};

/** Why an account cannot be deleted yet. */
export type Obstacle = keyof typeof obstacleMessages;
