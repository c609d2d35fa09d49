/** What needs an admin's attention. */
export interface Waiting {
  companies: number;
  flags: number;
  claims: number;
  reports: number;
  mail: number;
}
