import type { ErrorPage } from "~/lib/error-page";

export const companyNotFound: ErrorPage = {
  title: "Company Not Found",
  text: "The company profile you're looking for doesn't exist.",
  backTo: "/",
  backLabel: "Back to Home",
};
