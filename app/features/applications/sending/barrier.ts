export const barrierMessages = {
  closed: "This job has closed, so it is no longer taking applications.",
  full: "All the places are taken. This opens again if somebody drops out.",
  business: "Only personal accounts can apply",
  staff: "To ask for your school, use Talks and visits on your school's pages.",
  "too-young": "This one is for older applicants, so you cannot apply just yet.",
  "known-as-pupil":
    "This company knows you as school age, and this is for older applicants. If you have finished Year 11, use the contact page and we will put that right.",
  blocked: "You have blocked this company. Unblock it under My applications if you want to apply.",
  elsewhere: "This company does not take applications through this site.",
  "no-enquiries": "This company is not taking enquiries just now.",
};

/** Why somebody cannot send an application. */
export type Barrier = keyof typeof barrierMessages;
