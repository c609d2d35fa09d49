import type { ErrorPage } from "~/lib/error-page";

export const jobNotFound: ErrorPage = {
  title: "Job not found",
  backTo: "/careers",
  backLabel: "Back to jobs",
};
