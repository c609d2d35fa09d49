import { z } from "zod";
import { line, longText, optional } from "~/lib/forms/fields";
import { site } from "~/site";

/** The words that an operator can change. An empty one leaves that part of the page as it was built. */
export const standardWords = {
  homeHeading: "Discover Your Future",
  homeIntro:
    "Boats, robots, medicines and games are all made near you. Meet the companies that make them, and find a job or an apprenticeship.",
  aboutIntro:
    "A lot gets made round here, mostly behind doors that you have never been through. This site opens them.",
  aboutText: "",
  makersHeading: "Your next hire lives down the road",
  makersIntro: `Show ${site.region} what you make, and meet the young people who could be making it with you. Joining is free.`,
  makersText: "",
  banner: "",
};

export type SiteWords = typeof standardWords;

const heading = optional(line({ label: "Heading", max: 80 }));
const intro = optional(longText({ label: "Introduction", max: 400 }));
export const textLimit = 8000;
const text = optional(longText({ label: "Text", max: textLimit }));

export const wordsForm = z.object({
  homeHeading: heading,
  homeIntro: intro,
  aboutIntro: intro,
  aboutText: text,
  makersHeading: heading,
  makersIntro: intro,
  makersText: text,
  banner: optional(line({ label: "Notice", max: 200 })),
} satisfies Record<keyof SiteWords, unknown>);
