/** Skills that people have before their first job, each with a way to recognise it. */
export const everydaySkills: Record<string, string> = {
  "Being on time": "You get to school, a club or a paper round when you should.",
  Teamwork: "You play in a team or a band, or do your share of a group project.",
  "Making and mending": "You have built, sewn, cooked or fixed something.",
  "Solving problems": "When something does not work, you find out why.",
  "Following instructions": "You can work safely from a recipe, a pattern or a kit.",
  "Explaining things": "You have helped somebody with homework or a new phone.",
  "Looking after others": "You babysit, or care for a relative or an animal.",
  "Working with numbers": "You measure carefully, or keep track of money.",
};
