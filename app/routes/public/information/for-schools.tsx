import { ForSchools } from "~/screens/information/for-schools";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "For schools and parents",
  description: `Run your school's work experience, talks and visits with employers in ${site.region}, and follow your child's placement. It is free.`,
});

export default ForSchools;
