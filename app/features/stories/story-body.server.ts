import MarkdownIt from "markdown-it";
import sanitizeHtml, { type Attributes, type Tag } from "sanitize-html";
import { plainBullets, truncate } from "~/lib/text/text";
import { parseWebAddress } from "~/lib/text/web-address";
import { linkToShow, showPictureLabel, type MediaChoice } from "./media";

export const deepestNesting = 20;

// HTML is let through here only because everything goes on to the sanitiser.
const markdown = new MarkdownIt({ html: true, breaks: true, linkify: true }).disable("table");
// Otherwise "Node.js" and every email address would become a link.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

const blockTags = ["h2", "h3", "h4", "p", "ul", "ol", "li", "blockquote", "pre", "hr", "br"];
const inlineTags = ["strong", "em", "s", "code", "a", "img"];
const blockBoundary = new RegExp(`</?(?:${blockTags.join("|")})\\b[^>]*>`, "g");

/** The story's title is the page's only h1. */
const renamedTags = { h1: "h2", h5: "h4", h6: "h4", b: "strong", i: "em", del: "s", strike: "s" };

type PictureRule = (source: string, alt: string) => Tag;

/** Every attribute is written afresh here, so that none is kept as it was typed. */
function sanitise(content: string, picture: PictureRule | null): string {
  return sanitizeHtml(markdown.render(plainBullets(content)), {
    allowedTags: [...blockTags, ...inlineTags],
    allowedAttributes: {
      a: ["href", "rel", "id", "class"],
      img: ["src", "alt", "id", "loading", "referrerpolicy"],
      ol: ["start"],
    },
    allowedSchemes: ["http", "https"],
    allowProtocolRelative: false,
    nestingLimit: deepestNesting,
    transformTags: {
      ...renamedTags,
      a: (tagName, { href = "" }) => ({ tagName, attribs: linkAttributes(href) }),
      ol: (tagName, { start = "" }): Tag => ({
        tagName,
        attribs: /^\d{1,9}$/.test(start) ? { start } : {},
      }),
      img: (tagName, { src = "", alt = "" }) => {
        const source = /^https?:/i.test(src) && parseWebAddress(src);
        return source && picture ? picture(source, alt) : { tagName, attribs: {} };
      },
    },
    exclusiveFilter: ({ tag, attribs }) =>
      (tag === "a" || tag === "img") && !attribs.href && !attribs.src && "excludeTag",
  });
}

function linkAttributes(typed: string): Attributes {
  const href = parseWebAddress(typed);
  return href ? { href, rel: "nofollow ugc noopener" } : {};
}

/** Safe HTML for a story typed as markdown, HTML or a mixture. */
export function renderStoryBody(content: string, media: MediaChoice): string {
  let count = 0;
  return sanitise(content, (src, alt): Tag => {
    const id = `picture-${++count}`;
    if (media.pictures) {
      return {
        tagName: "img",
        attribs: { id, src, alt, loading: "lazy", referrerpolicy: "no-referrer" },
      };
    }
    const href = linkToShow("pictures", media, id);
    return {
      tagName: "a",
      attribs: { id, href, class: "held-media", rel: "nofollow" },
      text: showPictureLabel(src, alt),
    };
  });
}

/** The same, beside the editor. Its links open in a new tab, so that unsaved text is not lost. */
export function renderStoryPreview(content: string): string {
  return sanitise(content, (href, alt) => ({
    tagName: "a",
    attribs: { href, class: "held-media", rel: "noreferrer" },
    text: showPictureLabel(href, alt),
  })).replaceAll("<a ", '<a target="_blank" ');
}

/** A list needs only each story's opening, and should not pay to parse the rest. */
const openingLength = 4000;

/** The story's first words, as plain text. */
export function plainExcerpt(content: string, length: number): string {
  const text = sanitise(content.slice(0, openingLength), null)
    .replace(/(?<![.!?:])<\/h\d>(?=\s*\S)/g, ": ")
    .replace(blockBoundary, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:amp|lt|gt|quot);/g, (entity) => markdown.utils.unescapeAll(entity));
  return truncate(text, length);
}
