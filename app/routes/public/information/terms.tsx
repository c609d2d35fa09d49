import { Terms } from "~/screens/information/terms";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Terms of Use",
  description: "The rules for job seekers and companies who use this site, in plain English.",
});

export default Terms;
