import { z } from "zod";
import { londonTime } from "~/lib/dates";
import {
  id,
  line,
  longText,
  optional,
  parsed,
  upload,
  version,
  webAddress,
} from "~/lib/forms/fields";
import { parseWebAddress } from "~/lib/text/web-address";
import { contentLimit, excerptLimit, mostLinks, mostPictures } from "./story-editing";
import { parseVideo } from "../video";

const outOfDate = "This form is out of date. Reload the page and try again.";

const picture = z.object(
  {
    file: upload,
    /** The upload that the row had when the form was opened. */
    savedId: id.optional(),
    url: optional(webAddress),
    alt: optional(line({ label: "A picture's description", max: 200 })),
  },
  outOfDate,
);

const link = z.object(
  { label: optional(line({ label: "A link's label", max: 120 })), url: optional(webAddress) },
  outOfDate,
);

const videoUrl = parsed(
  (text) => parseVideo(text) && parseWebAddress(text),
  "Enter the link to one video on YouTube or Vimeo.",
);

const publishAt = parsed(
  (text) => (text.startsWith("20") ? londonTime(text) : undefined),
  "Enter a real date and time, or leave it blank to publish now.",
);

const content = optional(longText({ label: "Your story", max: contentLimit }));

export const storyForm = z.object({
  title: line({ label: "Title", max: 150, missing: "Enter a title." }),
  excerpt: optional(line({ label: "Summary", max: excerptLimit })),
  content,
  cover: upload,
  gallery: z.array(picture).max(mostPictures, `Add up to ${mostPictures} pictures.`).default([]),
  videoUrl: optional(videoUrl),
  links: z.array(link).max(mostLinks, `Add up to ${mostLinks} links.`).default([]),
  town: optional(line({ label: "Town", max: 80 })),
  publishAt: optional(publishAt),
  /** "draft" also unpublishes. */
  intent: z.enum(["publish", "draft"], "Press one of the form's buttons.").default("publish"),
  version,
});

export type StoryInput = z.output<typeof storyForm>;

export const storyFiles = { cover: "cover", "gallery[].file": "gallery" } as const;

export const previewForm = z.object({ content });
