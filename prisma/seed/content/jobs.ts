import type { AgeBand } from "~/features/accounts/account";
import type { JobType } from "~/features/jobs/job";
import type { CompanyKey } from "./companies";

export interface DemoJob {
  company: CompanyKey;
  title: string;
  type: JobType;
  salary?: string;
  /** Separated by commas. */
  skills: string;
  intro: string;
  duties: string[];
  ending: string;
  /** The company's town, unless given. */
  location?: string;
  age?: AgeBand;
  needs?: ("experience" | "licence")[];
  /** Where its words give them. */
  hours?: { hoursFrom?: string; hoursTo?: string; days?: string[] };
  /** Five days of work experience, from a Monday. */
  placement?: { weeksAway: number; places: number };
  training?: { level: number; course: string; length: string };
  questions?: string[];
  state?: "draft" | "filled" | "expired";
}

export const jobs: DemoJob[] = [
  {
    company: "anvil",
    title: "Apprentice Welder",
    type: "Apprenticeship",
    training: { level: 3, course: "Plate welder", length: "3 years" },
    salary: "£8.50/hr",
    hours: { hoursFrom: "08:00", hoursTo: "16:30", days: ["Mon", "Tue", "Wed", "Thu", "Fri"] },
    skills: "Practical skills, Maths, Teamwork",
    intro:
      "Learn a trade that you can point at for the rest of your life. Over three years you will go from your first wobbly weld to building parts of real bridges, with one day a week at college.",
    duties: [
      "Learn MIG and TIG welding beside your own mentor",
      "Measure, mark and cut steel from drawings",
      "Help to fit finished work on site",
    ],
    ending: "You need no experience. We supply boots, mask and tools, and pay your bus fare.",
    questions: [
      "Tell us about something you have made or mended.",
      "How would you get here for 8am?",
    ],
  },
  {
    company: "ebb",
    title: "Graduate Turbine Engineer",
    type: "Full-time",
    salary: "£29,000 - £32,000",
    skills: "CAD, Fluid dynamics, Python, Report writing, Testing, Boat handling",
    age: "adult",
    intro:
      "Our next turbine needs to make a fifth more power from the same tide. You will join the three engineers who are working out how.",
    duties: [
      "Model new blade shapes and test the best in our tank",
      "Study data from turbines at sea",
      "Join the boat crew about twice a month",
    ],
    ending: "You will have an engineering or physics degree. We pay for sea survival training.",
  },
  {
    company: "blenny",
    title: "Junior Game Artist",
    type: "Full-time",
    salary: "£24,500",
    hours: { hoursFrom: "08:30", hoursTo: "17:00", days: ["Mon", "Tue", "Wed", "Thu"] },
    skills: "Pixel art, Animation, Drawing",
    intro:
      "Our next game has ninety rock pool creatures in it, and so far we have drawn eleven. Come and help.",
    duties: [
      "Draw and animate characters and backgrounds",
      "Put your work into the game and see how it feels",
      "Share sketches at our Tuesday show-and-tell",
    ],
    ending: "We care about your drawings, not your grades. The salary is for a four-day week.",
    questions: ["Where can we see some of your artwork?"],
  },
  {
    company: "puffin",
    title: "Apprentice Boatbuilder",
    type: "Apprenticeship",
    training: { level: 3, course: "Boatbuilder", length: "4 years" },
    salary: "£16,500 a year",
    skills: "Woodwork, Measuring, Patience",
    intro:
      "Spend four years learning to build boats in wood and metal. In your last year you will build a dinghy of your own, and keep it.",
    duties: [
      "Steam, shape and fasten planks",
      "Learn to draw a hull full size on the loft floor",
      "Paint, varnish and help on launch days",
    ],
    ending:
      "The shed is cold in February and wonderful in June. Come and look round before you apply, if you like.",
  },
  {
    company: "samphire",
    title: "Laboratory Technician Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "Laboratory technician", length: "2 years" },
    salary: "£18,200 a year",
    skills: "Science, Record keeping, Attention to detail",
    intro:
      "Every batch of medicine is tested before it leaves us. You will learn to do those tests while studying for a Level 3 qualification.",
    duties: [
      "Weigh and prepare samples",
      "Run instruments and record exactly what they say",
      "Keep the laboratory stocked and spotless",
    ],
    ending: "You need five GCSEs at grade 4 or above, including science and maths.",
    questions: ["Which science practical did you enjoy most, and why?"],
  },
  {
    company: "collie",
    title: "Robotics Summer Intern",
    type: "Internship",
    salary: "£12.60/hr",
    skills: "Python, Electronics, Problem solving",
    intro:
      "Take eight weeks and one real problem, such as teaching a robot to tell a thistle from a lamb. You will show the whole company your answer at the end.",
    duties: [
      "Write and test code on a real robot",
      "Collect pictures and measurements on the hill",
      "Rescue the robot from ditches",
    ],
    ending: "This suits a sixth-former or student who has tinkered with code. Bring wellies.",
  },
  {
    company: "anvil",
    title: "Coded Welder and Fabricator",
    type: "Full-time",
    needs: ["experience"],
    salary: "£32-37k",
    skills:
      "MIG welding, TIG welding, Reading drawings, Stainless steel, Overhead crane, Inspection, Mentoring",
    age: "adult",
    intro:
      "We have two years of bridges and harbour gates on order, and need another experienced welder to take them from drawing to delivery.",
    duties: [
      "Fabricate structural and stainless steel up to 25 mm thick",
      "Check your own work before it is tested",
      "Pass on what you know to an apprentice",
    ],
    ending: "We work 39 hours and finish at noon on Fridays. We pay to renew your codings.",
    questions: ["Which welding codings do you hold?"],
  },
  {
    company: "anvil",
    title: "CAD Technician",
    type: "Full-time",
    needs: ["experience"],
    salary: "£26,000 - £30,000",
    skills: "CAD, Reading drawings, Maths",
    intro:
      "Turn an engineer's sketch into drawings that the workshop can build from. Your desk is ten steps from the welders, so you will soon hear how you did.",
    duties: [
      "Model steelwork in 3D",
      "Prepare cutting lists and laser files",
      "Visit sites to take measurements",
    ],
    ending:
      "A college course or a year in a drawing office is enough. We will teach you our software.",
  },
  {
    company: "anvil",
    title: "Work Experience Week in the Workshop",
    type: "Work experience",
    placement: { weeksAway: 10, places: 4 },
    salary: "Unpaid, with lunch and travel covered",
    hours: { hoursFrom: "09:00", hoursTo: "15:30", days: ["Mon", "Tue", "Wed", "Thu", "Fri"] },
    skills: "Curiosity, Listening",
    age: "school",
    intro:
      "Find out what engineers do all day. This week is for pupils in Years 10 and 11, and a trained member of staff is with you throughout.",
    duties: [
      "Design a coat hook on the computer and watch the laser cut it",
      "Try our welding simulator",
      "Interview an apprentice about their first year",
    ],
    ending: "The hours are 9am to 3.30pm. We arrange the paperwork with your school.",
  },
  {
    company: "anvil",
    title: "Stores and Dispatch Assistant",
    type: "Part-time",
    salary: "£12.50/hr",
    hours: { hoursFrom: "08:30", hoursTo: "12:30", days: ["Mon", "Wed", "Fri"] },
    skills: "Organisation, Computer skills",
    state: "filled",
    intro: "Be the person who knows where everything is, three mornings a week.",
    duties: [
      "Check deliveries against orders",
      "Keep bolts, gas and gloves in stock",
      "Book lorries for finished work",
    ],
    ending: "The hours can fit round school runs or college.",
  },
  {
    company: "anvil",
    title: "Site Installation Supervisor",
    type: "Full-time",
    needs: ["experience", "licence"],
    salary: "£38-42k",
    skills: "Lifting plans, Leadership, Driving",
    age: "adult",
    state: "draft",
    intro:
      "Lead the crew of four who put our bridges in place, usually at dawn and often in a field.",
    duties: [
      "Plan each lift with the crane company",
      "Keep the site safe",
      "Hand the finished job to the customer",
    ],
    ending: "Expect about four nights a month away from home.",
  },
  {
    company: "puffin",
    title: "Aluminium Welder",
    type: "Contract",
    needs: ["experience"],
    salary: "£24 per hour",
    skills: "Aluminium welding, TIG welding, Reading drawings",
    age: "adult",
    intro:
      "We need a welder for six months to help build a second electric ferry. The frames are cut and waiting.",
    duties: [
      "Weld hull plating from 4 to 8 mm thick",
      "Control distortion on long seams",
      "Prepare joints for the surveyor",
    ],
    ending: "The interview is a test piece and a cup of tea.",
  },
  {
    company: "puffin",
    title: "Boatyard Hand",
    type: "Seasonal",
    salary: "£11.50/hr",
    skills: "Painting, Teamwork",
    intro:
      "Sixty boats spend the winter with us, and all their owners want them back on the same weekend. Join us for the busy season.",
    duties: ["Wash, sand and paint hulls", "Handle ropes at launches", "Keep the slipway clear"],
    ending: "The work is outdoors, and start times follow the tide.",
  },
  {
    company: "ebb",
    title: "Marine Electrical Technician",
    type: "Full-time",
    needs: ["experience", "licence"],
    salary: "£31-35k",
    skills: "Electrical installation, Fault finding, Boat handling",
    age: "adult",
    location: "Ilfracombe",
    intro:
      "Keep salt water and electricity apart. You will look after fourteen turbines from our harbour base.",
    duties: [
      "Service generators and shore cables",
      "Trace faults from the monitoring data",
      "Tell the designers what keeps breaking",
    ],
    ending: "You need a Level 3 electrical qualification and a fairly steady stomach.",
  },
  {
    company: "collie",
    title: "Embedded Software Engineer",
    type: "Full-time",
    needs: ["experience"],
    salary: "£42,000 - £52,000",
    skills: "C++, Linux, Motor control, Python, Testing, Git",
    age: "adult",
    intro:
      "Write the code that keeps a forty-kilogram robot upright on wet grass, miles from a phone signal.",
    duties: [
      "Improve steering and battery life",
      "Build tests that replay real field trips",
      "Review code and coach our interns",
    ],
    ending: "You can work from home two days a week. The hill cannot.",
  },
  {
    company: "collie",
    title: "Mechatronics Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "Engineering fitter", length: "42 months" },
    salary: "£9/hr",
    skills: "Practical skills, Maths, Electronics",
    intro:
      "Mechatronics is where motors, wires and code meet. You will learn all three by building robots from a box of parts.",
    duties: [
      "Assemble gearboxes and wiring looms",
      "Test each robot before it goes to its farm",
      "Study at college on Wednesdays",
    ],
    ending:
      "If you have ever taken a toy apart to see how it worked, we would like to hear from you.",
  },
  {
    company: "flaxfin",
    title: "Trainee Surfboard Laminator",
    type: "Full-time",
    salary: "£23,500",
    skills: "Laminating, Sanding and finishing, Patience",
    age: "adult",
    intro:
      "You get about twenty minutes to wrap a board before the resin sets. We will teach you to do it in twelve, with no bubbles.",
    duties: ["Cut and lay flax cloth", "Mix and tint resin", "Sand and polish finished boards"],
    ending: "You do not have to surf, but you may borrow any board on the test rack.",
  },
  {
    company: "flaxfin",
    title: "Saturday Shop and Repairs Assistant",
    type: "Part-time",
    salary: "£9.20/hr",
    hours: { hoursFrom: "09:00", hoursTo: "16:00", days: ["Sat"] },
    skills: "Customer service, Practical skills",
    intro: "Look after our small factory shop on Saturdays, from 9am to 4pm.",
    duties: [
      "Help people to choose a board",
      "Book in repairs",
      "Photograph new boards for the website",
    ],
    ending: "This is a good first job. There is always a shaper in the building to ask.",
  },
  {
    company: "otter",
    title: "Junior Graphic Designer",
    type: "Full-time",
    salary: "£23-25k",
    skills: "Graphic design, Typography, Illustration",
    intro: "Design a cheese label in the morning and see it come off the press after lunch.",
    duties: [
      "Sketch ideas for packaging and signs",
      "Get artwork ready to print",
      "Meet customers with a senior designer",
    ],
    ending:
      "Show us five pieces of work that you are proud of. School and personal projects count.",
    questions: ["Where can we see your work?"],
  },
  {
    company: "otter",
    title: "Print Finisher",
    type: "Seasonal",
    salary: "£12.25/hr",
    skills: "Attention to detail, Packing",
    state: "expired",
    intro: "Help us through ten weeks of calendars, cards and gift boxes.",
    duties: [
      "Fold, stitch and trim",
      "Check each batch for smudges",
      "Pack orders for the afternoon van",
    ],
    ending: "We will show you everything on the first morning.",
  },
  {
    company: "petrel",
    title: "Aerospace Engineering Apprentice",
    type: "Apprenticeship",
    training: { level: 6, course: "Aerospace engineer", length: "4 years" },
    salary: "£17,800 a year",
    skills: "Maths, Science, Practical skills",
    intro:
      "Join this year's group of eight. After a year in our training school, you will try four departments and choose one.",
    duties: [
      "Shape and rivet aircraft metal",
      "Program and run machine tools",
      "Learn why every part has its own logbook",
    ],
    ending:
      "You need GCSE maths, English and science at grade 5. Parents and carers are welcome at our open evening.",
    questions: ["What grades do you have, or expect, in maths and science?"],
  },
  {
    company: "petrel",
    title: "Quality Inspector",
    type: "Full-time",
    needs: ["experience"],
    salary: "£30,000 - £34,000",
    skills: "Inspection, Metrology, Reading drawings",
    age: "adult",
    intro:
      "A rescue crew will hang from the parts that you sign for. We need somebody who is comfortable saying 'not good enough'.",
    duties: [
      "Measure parts by hand and by machine",
      "Write first-article reports",
      "Help the workshop to find the cause of faults",
    ],
    ending: "Experience from any precision industry is welcome.",
  },
  {
    company: "petrel",
    title: "TIG Welder, Thin Alloys",
    type: "Full-time",
    needs: ["experience"],
    salary: "£17.50 - £20 per hour",
    skills: "TIG welding, Titanium, Inspection",
    age: "adult",
    intro:
      "Weld ducts and brackets no thicker than a bank card, seated at a clean bench in good light.",
    duties: [
      "Join titanium and stainless steel in a gas-filled chamber",
      "Make test pieces for X-ray",
      "Keep a record of every joint",
    ],
    ending: "We will put a good general TIG welder through the aerospace approvals.",
  },
  {
    company: "limpet",
    title: "Trainee Underwater Drone Pilot",
    type: "Full-time",
    salary: "£24,000",
    skills: "ROV piloting, Electronics, Swimming",
    age: "adult",
    intro:
      "At last, a use for all those hours with a games controller. You will learn to fly a camera along a harbour wall in moving, murky water.",
    duties: [
      "Launch, pilot and wash down the drones",
      "Log cracks and rust",
      "Replace seals and thrusters",
    ],
    ending: "In summer we are away about one week in four.",
  },
  {
    company: "kelp",
    title: "Materials Research Placement",
    type: "Internship",
    salary: "£1,950 a month",
    skills: "Chemistry, Lab work, Data analysis",
    age: "adult",
    intro:
      "Our film is good at wrapping biscuits and bad at wrapping cheese. Spend a placement year finding out why.",
    duties: [
      "Cast small batches to new recipes",
      "Stretch, soak and compost them",
      "Present your results each month",
    ],
    ending:
      "This is for students of chemistry, biology or materials. We can help you to find a room.",
  },
  {
    company: "kelp",
    title: "Seaweed Harvest Crew",
    type: "Seasonal",
    salary: "£110 a day",
    skills: "Teamwork, Swimming",
    age: "adult",
    location: "Combe Martin",
    intro:
      "For six weeks we haul in the ropes that we seeded last season. It is heavy, slippery work with the best view in Devon.",
    duties: [
      "Cut kelp from the lines",
      "Rinse it and hang it to dry",
      "Weigh and label each crate",
    ],
    ending: "Waterproofs, a lifejacket and a hot lunch are provided.",
  },
  {
    company: "ember",
    title: "Kiln Operator",
    type: "Full-time",
    salary: "£27,400 plus shift allowance",
    hours: {},
    skills: "Kiln operating, Record keeping",
    age: "adult",
    intro:
      "A firing takes three days, and can hold a month's work. You will make sure that it comes out right.",
    duties: [
      "Load and unload the kilns",
      "Watch temperatures and act on alarms",
      "Check parts for cracks",
    ],
    ending:
      "The pattern is four days on and four off. Full training is given, and you will never be cold.",
  },
  {
    company: "ember",
    title: "Maintenance Engineering Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "Maintenance technician", length: "42 months" },
    salary: "£8.75/hr",
    skills: "Problem solving, Practical skills",
    intro:
      "Our factory has two hundred machines, and you will get to know the inside of all of them.",
    duties: [
      "Service presses, pumps and grinders",
      "Learn safe electrical fault finding",
      "Make replacement parts on the lathe",
    ],
    ending: "The course lasts 42 months. Our last five apprentices all still work here.",
  },
  {
    company: "boffin",
    title: "Farm Installation Technician",
    type: "Full-time",
    needs: ["licence"],
    salary: "£26-28k",
    skills: "Installation, Animal care, Driving",
    age: "adult",
    intro:
      "Visit a different dairy farm each day, and leave it with a herd that can send messages.",
    duties: [
      "Put up receivers in barns",
      "Fit collars with the farmer",
      "Show the family how to use the app",
    ],
    ending:
      "A van is provided. Being calm around cattle matters more than knowing about computers.",
    questions: ["Do you have a full driving licence?"],
  },
  {
    company: "boffin",
    title: "Data Analyst Apprentice",
    type: "Apprenticeship",
    training: { level: 4, course: "Data analyst", length: "2 years" },
    salary: "£19,000",
    skills: "Maths, Spreadsheets, Data analysis",
    intro:
      "Sixty thousand cows tell us what they are doing every minute. Learn to find the patterns that matter.",
    duties: [
      "Clean and chart data with SQL and Python",
      "Check our alerts against vets' notes",
      "Write short reports for farmers",
    ],
    ending: "This Level 4 course suits somebody finishing A levels or a T Level.",
  },
  {
    company: "hedge",
    title: "Weekend Growing Assistant",
    type: "Part-time",
    salary: "£10/hr",
    hours: { hoursFrom: "08:00", hoursTo: "12:00", days: ["Sat", "Sun"] },
    skills: "Horticulture, Reliability",
    intro:
      "Basil does not know that it is Sunday. Look after our indoor farm for four hours each weekend morning.",
    duties: ["Sow trays and move seedlings", "Test the water", "Cut and pack Monday's orders"],
    ending: "It is always 21 degrees in the barn, and it smells of pesto.",
  },
  {
    company: "razor",
    title: "Composites Technician Apprentice",
    type: "Apprenticeship",
    training: { level: 2, course: "Engineering operative", length: "18 months" },
    salary: "£320 a week",
    skills: "Practical skills, Attention to detail",
    intro:
      "Learn to turn a roll of black cloth into a racing wheelchair that you can lift with one finger.",
    duties: [
      "Lay carbon fibre into moulds",
      "Seal vacuum bags and hunt for leaks",
      "Trim and bond cured parts",
    ],
    ending: "People who enjoy textiles, art or model making often do very well here.",
  },
  {
    company: "razor",
    title: "Design Engineer",
    type: "Full-time",
    needs: ["experience"],
    salary: "Competitive",
    skills: "CAD, Stress analysis, Mould making, Project management, Testing, Communication",
    age: "adult",
    intro: "Work directly with athletes and clinics to design parts that fit one person perfectly.",
    duties: [
      "Design parts and the moulds to make them",
      "Predict where they will break, then break them",
      "Follow each job through the workshop",
    ],
    ending: "You will have at least three years in mechanical design.",
  },
  {
    company: "wonky",
    title: "Puppet and Model Maker",
    type: "Contract",
    needs: ["experience"],
    salary: "£150 a day",
    skills: "Model making, Sculpting, Machine sewing",
    intro:
      "We need a fishing village, one-sixth life size, and everyone who lives in it. The contract is for five months.",
    duties: [
      "Sculpt and cast heads and hands",
      "Build props from wood, wire and foam",
      "Mend puppets between shots",
    ],
    ending: "Being able to knit a very small jumper is an advantage.",
  },
  {
    company: "wonky",
    title: "Studio Taster Week",
    type: "Work experience",
    placement: { weeksAway: 14, places: 4 },
    salary: "Unpaid work experience",
    skills: "Drawing, Patience",
    age: "school",
    intro: "Four school pupils join us for a week and make a ten-second film together.",
    duties: ["Plan a story in pictures", "Build a character", "Animate it and add the sound"],
    ending: "Materials and lunch are free. Families are invited to the premiere on Friday.",
  },
  {
    company: "glow",
    title: "Electronics Assembler",
    type: "Full-time",
    salary: "£12.80/hr",
    hours: {},
    skills: "Soldering, Attention to detail",
    intro:
      "Build something different nearly every day. Your first fortnight is a paid soldering course.",
    duties: [
      "Fit parts by hand under a microscope",
      "Load the pick-and-place machine",
      "Inspect and pack finished boards",
    ],
    ending: "Choose any start time from 7am to 9.30am. We are five minutes from the bus station.",
  },
  {
    company: "glow",
    title: "Test Engineer",
    type: "Full-time",
    needs: ["experience"],
    salary: "£33-38k",
    skills: "Fault finding, Python, PCB design",
    age: "adult",
    state: "draft",
    intro: "Invent quick ways to prove that a board works, even when its designer is not sure.",
    duties: ["Build test rigs", "Automate measurements", "Explain failures to customers kindly"],
    ending: "You should be at home with an oscilloscope.",
  },
  {
    company: "eel",
    title: "IT Support Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "IT technician", length: "18 months" },
    salary: "£15,600 a year",
    skills: "Troubleshooting, Customer service",
    intro:
      "Are you the one who fixes the family wi-fi? Get paid for it, and gain a Level 3 qualification in eighteen months.",
    duties: [
      "Answer calls and solve everyday problems",
      "Set up laptops and phones",
      "Visit customers with an engineer",
    ],
    ending: "Patience and a friendly voice come first. We can teach the rest.",
    questions: ["Describe a time you helped somebody with technology."],
  },
  {
    company: "blenny",
    title: "Games Tester",
    type: "Part-time",
    salary: "£11/hr",
    hours: { hoursFrom: "10:00", hoursTo: "15:00", days: ["Tue", "Thu"] },
    skills: "Testing, Clear writing",
    intro:
      "Walk a crab into every wall in the game, and tell us which ones it falls through. The job is ten hours a week.",
    duties: [
      "Play each new version methodically",
      "Write down how to repeat each bug",
      "Check that fixes really work",
    ],
    ending: "The hours can fit round college.",
  },
  {
    company: "badger",
    title: "Low Carbon Heating Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "Heating technician", length: "3 years" },
    salary: "£8.60/hr",
    skills: "Plumbing, Maths, Teamwork",
    intro:
      "Millions of boilers need replacing, and there are not enough people who know how. Become one of them.",
    duties: [
      "Bend, join and test pipework",
      "Work out how much heat a room needs",
      "Fit heat pumps with a qualified engineer",
    ],
    ending:
      "A van can collect you from Barnstaple or South Molton. We pay for driving lessons in your second year.",
  },
  {
    company: "badger",
    title: "Solar Electrician",
    type: "Full-time",
    needs: ["experience", "licence"],
    salary: "£36,000 - £40,000",
    skills: "Electrical installation, Working at height, Driving",
    age: "adult",
    location: "Barnstaple",
    intro:
      "Serialized panels and batteries for homes, village halls and milking parlours, all within an hour of home.",
    duties: [
      "Install and certify systems",
      "Lead a team of two",
      "Show customers how to get the most from the sun",
    ],
    ending: "There is no weekend work and no selling.",
  },
  {
    company: "drizzle",
    title: "Calibration Technician",
    type: "Full-time",
    salary: "£25,500",
    skills: "Calibration, Physics, Record keeping",
    intro:
      "Run our wind tunnel and our indoor rain machine, and prove that each instrument tells the truth.",
    duties: [
      "Compare new instruments with reference ones",
      "Adjust them and issue certificates",
      "Service gauges that come home from the Antarctic",
    ],
    ending: "A level physics or a Level 3 in engineering would be a good start.",
  },
  {
    company: "dipper",
    title: "River Survey Assistant",
    type: "Seasonal",
    needs: ["licence"],
    salary: "£12.40/hr",
    skills: "Field work, Environmental science",
    age: "adult",
    location: "Great Torrington",
    intro:
      "Spend four months in waders, visiting our sensors along the Torridge. You will always work in a pair.",
    duties: ["Clean sensors and change batteries", "Take water samples", "Photograph the banks"],
    ending: "Last year's assistants saw nineteen kingfishers and an otter.",
  },
  {
    company: "pony",
    title: "Trainee Fibre Engineer",
    type: "Full-time",
    needs: ["licence"],
    salary: "£24-27k",
    skills: "Fibre splicing, Working at height, Driving",
    age: "adult",
    intro:
      "Learn to join strands of glass thinner than a hair, in a hedge, and be the most popular visitor a farm has had all year.",
    duties: [
      "Run cable along poles and under fields",
      "Splice and test fibres",
      "Set up routers in people's homes",
    ],
    ending: "Your pay rises with each of four certificates.",
  },
  {
    company: "cog",
    title: "CNC Machinist Apprentice",
    type: "Apprenticeship",
    training: { level: 3, course: "Machining technician", length: "4 years" },
    salary: "£16,000 - £21,000",
    skills: "Maths, Measuring, Computer skills",
    intro:
      "Start on a hand lathe, and finish by programming a five-axis machine that costs more than a house.",
    duties: [
      "Turn and mill parts from drawings",
      "Measure to a thousandth of a millimetre",
      "Build a working clock as your final project",
    ],
    ending: "Your pay goes up each year for four years.",
  },
  {
    company: "gate",
    title: "MIG Welder",
    type: "Full-time",
    needs: ["experience"],
    salary: "£14.50 - £16/hr",
    skills: "MIG welding, Measuring",
    intro:
      "Make gates and pens from start to finish at your own bay. Newly qualified welders are welcome.",
    duties: [
      "Cut and notch steel tube",
      "Weld on jigs and freehand",
      "Prepare work for galvanising",
    ],
    ending: "Overtime is there if you want it. Breakfast is on us on Fridays.",
  },
  {
    company: "samphire",
    title: "Clean Room Operator",
    type: "Part-time",
    salary: "£13.10/hr",
    hours: { hoursFrom: "17:00", hoursTo: "22:00", days: ["Mon", "Tue", "Wed", "Thu"] },
    skills: "Clean room work, Record keeping, Teamwork",
    age: "adult",
    intro:
      "Fill and label bottles of children's medicine on our evening shift, 5pm to 10pm, Monday to Thursday.",
    duties: [
      "Set up and clean the filling line",
      "Check weights every fifteen minutes",
      "Complete the batch record",
    ],
    ending: "People from kitchens and care homes often have just the right habits.",
  },
  {
    company: "hermit",
    title: "Controls Engineer",
    type: "Contract",
    needs: ["experience", "licence"],
    salary: "£350 - £400 per day",
    hours: {},
    skills: "PLC programming, Panel wiring, Machine safety",
    age: "adult",
    intro:
      "A creamery wants its forty-year-old packing line brought up to date without missing a delivery. Lead the four-month job.",
    duties: [
      "Work out what the old relays do",
      "Write and simulate the new program",
      "Switch over one section each weekend",
    ],
    ending: "You will have commissioned at least two production lines.",
  },
  {
    company: "slack",
    title: "Junior Software Developer",
    type: "Full-time",
    salary: "£27-31k",
    skills: "TypeScript, SQL, Accessibility, Git, Testing, Communication",
    intro:
      "Write software for people who will tell you exactly what they think of it. You will work in a pair for your first three months.",
    duties: [
      "Build features from sketch to release",
      "Write tests and review code",
      "Take a turn answering skippers' questions",
    ],
    ending:
      "Self-taught is fine. The interview is a chat about something that you have built, with no puzzles.",
  },
  {
    company: "woolly",
    title: "Trainee Weaver",
    type: "Full-time",
    salary: "£22,800",
    skills: "Weaving, Colour matching",
    state: "expired",
    intro: "Our head weaver retires in two years, and wants to hand on everything she knows.",
    duties: [
      "Thread and run two looms",
      "Spot and mend faults in the cloth",
      "Weave samples of new patterns",
    ],
    ending: "You need good colour vision and an ear for a machine that sounds wrong.",
  },
];
