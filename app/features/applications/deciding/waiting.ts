/** Days after an application arrives on which its employer is reminded, until they answer. */
export const reminderDays = [7, 14];

/** Days from a job closing, or from an enquiry being sent, until the site gives up on an answer. */
export const daysToAnswer = 30;

/** What somebody reads, by email and on the site, when no answer came. */
export function noAnswerMessage(companyName: string, isEnquiry: boolean): string[] {
  return [
    isEnquiry
      ? `We are sorry: ${companyName} has not answered your enquiry here in ${daysToAnswer} days, so we have closed it. You are welcome to ask them again another time.`
      : `We are sorry: this job has closed and ${companyName} has not answered here, so we have closed your application. We do not want to leave you waiting.`,
    "This says nothing about you. Small teams get busy, and most people try several places before one says yes.",
  ];
}
