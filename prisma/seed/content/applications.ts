import type { AgeBand, ApplicationStatus } from "~/generated/prisma/enums";

export interface DemoApplicant {
  name: string;
  ageBand: AgeBand;
  /** The lines of their CV. Somebody without any sends no CV. */
  experience: string[];
}

export const applicants = {
  alex: {
    name: "Alex Penhale",
    ageBand: "young",
    experience: [
      "Eight GCSEs, with grade 7 in design and technology",
      "Saturday job in a bicycle repair shop",
      "Built a go-kart from a broken mower",
    ],
  },
  isla: {
    name: "Isla Mwangi",
    ageBand: "young",
    experience: ["Level 2 engineering at college", "Lambing assistant for three springs"],
  },
  jago: { name: "Jago Bell", ageBand: "young", experience: [] },
  priya: {
    name: "Priya Loosemore",
    ageBand: "adult",
    experience: [
      "Nine years of structural welding in shipyards",
      "Coded for MIG and TIG",
      "Workplace first aider",
    ],
  },
  tom: {
    name: "Tomasz Heale",
    ageBand: "adult",
    experience: ["Four years making farm trailers", "Forklift and overhead crane tickets"],
  },
  zara: {
    name: "Zara Pugsley",
    ageBand: "adult",
    experience: ["HNC in mechanical engineering", "One year drawing kitchens and staircases"],
  },
  finn: { name: "Finn Adjei", ageBand: "school", experience: [] },
  carys: {
    name: "Carys Dunn",
    ageBand: "adult",
    experience: ["Six years running a garden centre stockroom", "Treasurer of a gig rowing club"],
  },
} satisfies Record<string, DemoApplicant>;

export interface DemoApplication {
  applicant: keyof typeof applicants;
  /** The job's title. */
  job: string;
  daysAgo: number;
  /** The statuses that followed "pending", in order. */
  history: ApplicationStatus[];
  letter: string;
  answers?: string[];
  messages?: { from: "employer" | "applicant"; body: string; interviewInDays?: number }[];
  note?: string;
}

export const applications: DemoApplication[] = [
  {
    applicant: "alex",
    job: "Apprentice Welder",
    daysAgo: 9,
    history: ["reviewing", "shortlisted", "interview"],
    letter:
      "I have wanted to weld since I had to ask a neighbour to join the frame of my go-kart for me. I did all the cutting and measuring, and it annoyed me not to finish it myself.\n\nI work in a bike shop on Saturdays and have not been late once. I cycle over one of your bridges to get there.",
    answers: [
      "A go-kart, from a mower and an old bed frame.",
      "By bike. It takes fifteen minutes.",
    ],
    messages: [
      {
        from: "employer",
        body: "Thank you, Alex. We would love to meet you and hear about the go-kart. You are welcome to bring an adult with you.",
        interviewInDays: 5,
      },
      {
        from: "applicant",
        body: "Thank you, I will be there. Should I wear smart clothes or workshop clothes?",
      },
      {
        from: "employer",
        body: "Workshop clothes and closed shoes, please. We will lend you the rest.",
      },
    ],
    note: "Clearly likes making things. Ask about the go-kart's steering.",
  },
  {
    applicant: "alex",
    job: "Mechatronics Apprentice",
    daysAgo: 2,
    history: [],
    letter:
      "I mend gears and brakes at work, and I have started on electric bikes. I would like to understand the motor and the code as well as I understand the chain.",
  },
  {
    applicant: "alex",
    job: "Apprentice Boatbuilder",
    daysAgo: 6,
    history: ["reviewing", "shortlisted"],
    letter:
      "I watched your ferry being built through the shed door. For my GCSE project I made a steam-bent stool, and only snapped four legs on the way.",
  },
  {
    applicant: "alex",
    job: "Print Finisher",
    daysAgo: 34,
    history: ["reviewing", "unsuccessful"],
    letter:
      "I am careful with my hands and free every afternoon. I would like to see how the old presses work.",
    messages: [
      {
        from: "employer",
        body: "Thank you for a lovely letter. We needed somebody for mornings this time, but please do try us again.",
      },
    ],
  },
  {
    applicant: "isla",
    job: "Apprentice Welder",
    daysAgo: 1,
    history: [],
    letter:
      "Welding was the best six weeks of my college course. At home on the farm I am now the one who mends the hurdles, and I want to learn to do it properly.",
    answers: ["A hay rack that the ram had flattened.", "The first bus gets in at 7.35."],
  },
  {
    applicant: "jago",
    job: "Apprentice Welder",
    daysAgo: 4,
    history: ["reviewing"],
    letter:
      "I do not have a CV yet, because this would be my first job. I learn best by doing things, and my teacher says that I am the only one who puts the tools back.",
    answers: ["A skate ramp, with my uncle.", "I can walk."],
    note: "Honest letter. Worth a workshop visit.",
  },
  {
    applicant: "priya",
    job: "Coded Welder and Fabricator",
    daysAgo: 12,
    history: ["reviewing", "interview", "offered"],
    letter:
      "After nine years in shipyards I am moving home to Devon. I have trained four apprentices and would be glad to train more.",
    answers: ["MIG and TIG, plate and pipe, in all positions."],
    messages: [
      {
        from: "employer",
        body: "Yours was the best test piece that we have seen in years. We would like to offer you the job.",
      },
      { from: "applicant", body: "That is wonderful news. May I give you my answer on Monday?" },
    ],
    note: "Both references are excellent.",
  },
  {
    applicant: "tom",
    job: "Coded Welder and Fabricator",
    daysAgo: 11,
    history: ["reviewing", "withdrawn"],
    letter:
      "I have welded trailers for four years and am ready for heavier work. I can start with a month's notice.",
    answers: ["MIG fillet welds on plate."],
  },
  {
    applicant: "zara",
    job: "CAD Technician",
    daysAgo: 7,
    history: ["reviewing", "shortlisted"],
    letter:
      "I draw staircases at the moment, and the best part is going downstairs to see them made. I would like to work on something that crosses a river.",
    note: "Tidy drawings. Knows about tolerances.",
  },
  {
    applicant: "tom",
    job: "CAD Technician",
    daysAgo: 0,
    history: [],
    letter:
      "I have been learning CAD at evening classes. Having built from other people's drawings, I know what a welder needs to see on one.",
  },
  {
    applicant: "finn",
    job: "Work Experience Week in the Workshop",
    daysAgo: 3,
    history: [],
    letter:
      "I am in Year 10 and my favourite lesson is design and technology. I would like to find out how a laser can cut metal.",
  },
  {
    applicant: "carys",
    job: "Stores and Dispatch Assistant",
    daysAgo: 28,
    history: ["shortlisted", "interview", "offered", "hired"],
    letter:
      "I have kept track of four thousand kinds of plant, so I think that I can manage bolts. Mornings suit me perfectly.",
  },
  {
    applicant: "isla",
    job: "Stores and Dispatch Assistant",
    daysAgo: 25,
    history: ["closed"],
    letter:
      "I am looking for work that fits round college, and I would like to be near a real workshop.",
  },
  {
    applicant: "zara",
    job: "Stores and Dispatch Assistant",
    daysAgo: 27,
    history: ["reviewing", "unsuccessful"],
    letter: "I would like a way into steelwork, and am happy to start in the stores.",
    messages: [
      {
        from: "employer",
        body: "We think that you would be wasted in the stores. A drawing office job is coming up, so please apply for that.",
      },
    ],
  },
];
