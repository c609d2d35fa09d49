/** Browsers send this with a prefetch that these rules caused. */
export const prefetchTag = "pressed";

/**
 * Starts to fetch a public page when its link is pressed, and not when it is let go. Fetching on
 * hover or on sight would spend a phone's data on pages that nobody opens.
 */
export const prefetchRules = JSON.stringify({
  tag: prefetchTag,
  prefetch: [
    {
      eagerness: "conservative",
      where: {
        and: [
          {
            href_matches: [
              "/",
              "/careers",
              "/job/:id",
              "/company/:slug",
              "/makers-map",
              "/news{/:slug}?",
            ],
          },
          // After a search in place, a prefetch would give the page's old address as its Referer.
          { not: { selector_matches: "[data-searched] a" } },
        ],
      },
    },
  ],
});
