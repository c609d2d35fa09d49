import { PrivacyPolicy } from "~/screens/information/privacy-policy";
import { page } from "~/ui/layout/page";

export const handle = page({
  title: "Privacy Policy",
  description: "What we keep about you, who can see it, how long we keep it, and how to delete it.",
});

export default PrivacyPolicy;
