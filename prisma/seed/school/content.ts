import type { EncounterKind } from "~/generated/prisma/enums";

export const schoolName = "Example Combe Academy";
export const colleague = "Idris Chalkwright";

// The two lengths share no factor, so going round both together repeats no name.
export const firstNames =
  `Ada Alfie Amara Archie Bea Callum Cerys Dylan Edie Elowen Ethan Farah Finn
  Freya Harvey Imogen Isaac Jago Jia Kerensa Leo Lowenna Maisie Marek Nia Ollie Poppy Reuben Sana
  Theo Zofia`.split(/\s+/);
export const lastNames = `Applewhistle Brambleby Cocklewick Dapplecombe Eelbrook Fernwhistle Gorseby
  Hazelmoth Inkpenny Jetsam Kelpwood Limpetson Mizzlecott Nettlebee Otterwick Pebblecombe Quillfeather
  Rockpool Samphire Thistlecott Umberlea Winklebury Yarrowby`.split(/\s+/);

/** Firms that families found. None is a member. */
export const hosts = [
  ["Wobbly Spoke Cycles", "4 Pedal Lane", "Barnstaple", "EX31 1ZA", "Sharp tools and bike stands"],
  ["Crumb & Curlew Bakery", "9 Dough Street", "Bideford", "EX39 2ZB", "Hot ovens and wet floors"],
  ["Muddy Paws Vets", "1 Whisker Way", "Braunton", "EX33 1ZC", "Nervous animals"],
  ["Little Limpets Nursery", "2 Sandpit Row", "Ilfracombe", "EX34 9ZD", "Lifting, and coughs"],
  ["Sprocket Hill Garage", "Gasket Yard", "South Molton", "EX36 3ZE", "Moving cars and ramps"],
  ["Snip & Sandpiper Hair", "17 Fringe Parade", "Barnstaple", "EX32 7ZF", "Scissors and hair dye"],
  ["Tall Tales Bookshop", "3 Chapter Court", "Great Torrington", "EX38 8ZG", "Heavy boxes"],
  ["Dozy Heron Hotel", "Pillow Point", "Lynton", "EX35 6ZH", "Kitchen knives and stairs"],
  ["Plumbline & Pipit Architects", "8 Gable End", "Bideford", "EX39 3ZJ", "One visit to a site"],
  ["Three Wellies Farm", "Puddle Cross", "Holsworthy", "EX22 6ZL", "Tractors and cattle"],
  ["Soggy Fern Garden Centre", "Trowel Road", "Combe Martin", "EX34 0ZN", "Trolleys and thorns"],
] as const;

export const pastEncounters: {
  kind: EncounterKind;
  employer: string;
  year: number;
  /** Otherwise it was for the whole year. */
  tutorGroup?: string;
  daysAgo: number;
  minutes: number;
}[] = [
  {
    kind: "talk",
    employer: "Inky Otter Press",
    year: 7,
    tutorGroup: "7A",
    daysAgo: 6,
    minutes: 60,
  },
  { kind: "talk", employer: "Ebbspinner Tidal", year: 8, daysAgo: 13, minutes: 60 },
  { kind: "visit", employer: "Three Wellies Farm", year: 8, daysAgo: 300, minutes: 300 },
  { kind: "visit", employer: "Puffin & Plank Boatworks", year: 9, daysAgo: 20, minutes: 300 },
  { kind: "fair", employer: "Twelve local employers", year: 9, daysAgo: 34, minutes: 120 },
  { kind: "talk", employer: "Clockwork Collie Robotics", year: 10, daysAgo: 27, minutes: 60 },
  { kind: "visit", employer: "Tawny Anvil Engineering", year: 10, daysAgo: 400, minutes: 300 },
  { kind: "mock_interview", employer: "Dozy Heron Hotel", year: 11, daysAgo: 9, minutes: 30 },
];
