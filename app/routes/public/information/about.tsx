import { About } from "~/screens/information/about";
import { site } from "~/site";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "About",
  description: `What ${site.name} is for, who runs it, and how to stay safe while you look for work.`,
});

export default About;
