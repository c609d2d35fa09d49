export const topics = ["general", "company", "privacy", "safety"] as const;

export const topicLabels: Record<(typeof topics)[number], string> = {
  general: "A question or an idea",
  company: "A company's page or jobs",
  privacy: "My account or my information",
  safety: "A worry about someone's safety",
};

export const longestMessage = 4000;
