import type { SceneName } from "../art/cover";
import type { CompanyKey } from "./companies";

export interface DemoStory {
  company: CompanyKey;
  title: string;
  /** Negative for a scheduled story, and null for a draft. */
  daysAgo: number | null;
  excerpt?: string;
  content: string;
  cover?: SceneName;
  gallery?: SceneName[];
  links?: { label: string; url: string }[];
}

export const stories: DemoStory[] = [
  {
    company: "puffin",
    title: "Our first electric ferry is afloat",
    daysAgo: 1,
    cover: "coast",
    gallery: ["workshop", "harbour", "river"],
    excerpt:
      "After fourteen months in the shed, Quiet Susan slid into the estuary so softly that half the crowd missed it.",
    links: [
      { label: "How the ferry was built", url: "https://example.com/ferry" },
      { label: "Crossing times", url: "https://example.com/crossings" },
    ],
    content: `At ten past seven, on the top of the tide, we knocked out the last wedge. *Quiet Susan* is eleven metres long, carries twenty-four people and their bicycles, and makes about as much noise as a fridge.

## Built by nineteen pairs of hands

Everyone in the yard worked on her. Our two apprentices made the benches and the wheelhouse door, and signed their names underneath where only a future boatbuilder will look.

> I kept waiting for the engine to start. Then I noticed that we were halfway across.

## The numbers

- **410 metres** of welding
- **Nine hours** of crossings on one charge
- **No diesel** at all

Sea trials take a month. Then we sweep the floor and start on her sister.`,
  },
  {
    company: "anvil",
    title: "From first weld to first bridge",
    daysAgo: 3,
    cover: "river",
    gallery: ["workshop", "moor"],
    excerpt: "Our second-year apprentice explains how it feels to walk across something you made.",
    links: [{ label: "Our guide to apprenticeships", url: "https://example.com/apprenticeships" }],
    content: `My first weld looked like something a seagull had left behind. My mentor hung it over my bench and said that I would want it later.

## A year of practice

For months I did little else but straight lines. Then corners, then pipes, then all of it again upside down. Each Friday we sawed my best piece in half to look for holes.

In my second year I was given the handrails for an eighteen-metre footbridge. **Every joint passed first time.**

## What I would tell somebody in Year 11

1. You do use the maths, and it makes more sense with steel in front of you.
2. Ask the silly question.
3. Keep your first weld.

Last Sunday I took my nan to see the bridge. She made me cross it four times.`,
  },
  {
    company: "collie",
    title: "Robot counts 600 sheep, stays awake",
    daysAgo: 5,
    cover: "moor",
    excerpt: "Our newest robot finished a month alone on the moor. Here is what it got wrong.",
    content: `We left a robot on a hill farm for thirty days, with a charging hut and one instruction: count the flock each morning.

It agreed with the farmer on twenty-seven days. On the other three it counted:

- a boulder
- a rambler in a fleece
- the same ewe eleven times, because she was following it

## Why mistakes are useful

Each wrong picture goes into the set that we use for training. A summer intern wrote the tool that finds them, and it has halved our errors. The ewe has been named Debug.`,
  },
  {
    company: "kelp",
    title: "The wrapper that vanished in 26 days",
    daysAgo: 8,
    cover: "beach",
    excerpt:
      "A Year 9 class buried our seaweed film beside a crisp packet, and dug both up each week.",
    content: `We can test our film in a laboratory, but we wanted to know what happens in an ordinary compost heap. So we asked thirty pupils with trowels.

## What they found

After a week the film had gone cloudy. After two it tore like wet paper. On day 26 nobody could find it, although one worm looked pleased.

The crisp packet could still be read, right down to the small print.

The class also noticed that the film rotted faster near grass cuttings. We did not know that, and we are now trying to find out why.`,
  },
  {
    company: "ebb",
    title: "What a winter storm taught our turbine",
    daysAgo: 11,
    cover: "harbour",
    content: `The waves reached six metres on the night of the big storm, and all that we could do was watch a graph.

The turbine is meant to fold its blades when the sea gets rough. At 2.14am the power dropped to nothing, which meant either that it had folded or that it had gone.

## The morning after

It had folded. We found one bent bracket and a great deal of somebody's lobster pot. By the afternoon tide it was running again.

The bracket is now **two millimetres thicker**. Most engineering is like that.`,
  },
  {
    company: "wonky",
    title: "Eight seconds a day: inside our new film",
    daysAgo: 14,
    cover: "coast",
    gallery: ["harbour", "beach"],
    excerpt: "How do you make a storm at sea from cling film and hair gel?",
    content: `Our new film is about a lighthouse keeper who is afraid of the dark. It lasts eleven minutes and has taken us a year.

## Making water

Real water will not hold still between pictures, so we cheat. The sea is cling film over a row of wooden rollers. The spray is hair gel, moved with a cocktail stick.

## Try it yourself

1. Tape a phone to the table so that it cannot move.
2. Take a picture of a shoe.
3. Move the shoe a finger's width and take another.

Do that sixty times and you have five seconds of film. You also have something to show us at an interview.`,
  },
  {
    company: "petrel",
    title: "Eight new apprentices pick up their toolboxes",
    daysAgo: 17,
    cover: "workshop",
    excerpt: "The boxes are empty. Their first job is to make what goes inside.",
    content: `Every apprentice here starts the same way: with an empty toolbox and a bar of steel. Over twelve weeks they make their own square, clamp and rivet gauge.

This year's eight come from five schools. Four are young women, which is the most that we have had.

> I thought everyone else would already know how to do it. Nobody did.

Our works manager still uses the square that she made in 1994. She says it is very nearly ninety degrees.`,
  },
  {
    company: "flaxfin",
    title: "We grew a surfboard",
    daysAgo: 20,
    cover: "moor",
    excerpt: "Half an acre of blue flowers, two miles from the beach, is now twelve longboards.",
    content: `Our flax usually comes from France. This time a neighbour lent us the corner of a field.

Flax takes a hundred days to grow. You pull it up, let the dew soften it, then comb out fibres as long as your arm. A local mill wove them into cloth for us.

## Does it surf?

Yes. The cloth is a little lumpier than we are used to, and the colour of toast. It soaks up the chatter on a choppy day. Next year we are borrowing the whole field.`,
  },
  {
    company: "anvil",
    title: "New harbour gates, fitted between two tides",
    daysAgo: 24,
    cover: "harbour",
    excerpt: "Nine tonnes of steel, one crane and five hours before the sea came back.",
    content: `The old gates had kept boats afloat for seventy years. We had one low tide to take them out and hang the new pair.

## Practice first

We built a copy of the hinges in our yard and rehearsed the lift three times. That is how we learned that one spanner was too long to turn in the gap.

On the day, the second gate dropped on to its pin with forty minutes to spare. The gap between the two is **less than a pound coin**, all the way down.`,
  },
  {
    company: "blenny",
    title: "How to get into games without leaving Devon",
    daysAgo: 28,
    cover: "harbour",
    excerpt: "The question that we are asked at every school visit, answered properly.",
    links: [{ label: "Our free starter project", url: "https://example.com/starter-project" }],
    content: `The short answer is to **finish something small**. One level that works tells us more than a plan for an enormous world.

## A first project

Make a game with one button. Ours began like this:

\`\`\`
if button is pressed:
    crab jumps
\`\`\`

Give it to a friend and watch without speaking. Fix whatever confused them, then find another friend.

## You need not be a programmer

Only three of us write code. Games also need people who draw, write, compose and keep track of the money.`,
  },
  {
    company: "samphire",
    title: "From the packing line to a chemistry degree",
    daysAgo: 33,
    cover: "workshop",
    content: `One of our analysts joined at eighteen, putting bottles into boxes. She kept asking what happened to the samples that were taken away each hour, until somebody showed her.

Six years of day release later, she has a first-class degree and no student loan.

> I was not ready for university at eighteen. I needed to see what the chemistry was for.

Eleven more of our staff are studying the same way. We pay the fees and give them a day a week.`,
  },
  {
    company: "boffin",
    title: "Cow 412 and the two-day warning",
    daysAgo: 38,
    cover: "river",
    excerpt: "She looked perfectly well. Her collar disagreed.",
    content: `A healthy cow chews for about eight hours a day. One Tuesday, cow 412 chewed for six.

Her farmer got our message, looked her over and saw nothing wrong. He asked the vet to check anyway. She had the very start of an infection, and was better by the weekend.

## Small numbers matter

Nobody can watch two hundred cows chew. That is the kind of job that computers are good for, and it leaves the farmer more time for the kind that they are not.`,
  },
  {
    company: "woolly",
    title: "A blanket the colour of Exmoor",
    daysAgo: 45,
    cover: "workshop",
    excerpt: "It took forty-one tries to match the heather.",
    content: `We sent everyone in the mill for a walk, and asked them to bring back a colour. They returned with gorse, bracken, wet slate and heather.

Three were easy. Heather turns out to be purple from a distance, pink close up and brown in a dye bath.

The answer was to twist **two different threads** together and let your eye do the mixing. Our newest dyer thought of it, in her third week.`,
  },
  {
    company: "razor",
    title: "A racing chair that weighs less than a cat",
    daysAgo: 52,
    cover: "beach",
    excerpt: "Our lightest frame yet has just won its first race.",
    content: `The frame weighs 3.9 kilograms. The office cat, who was not keen to be measured, weighs 4.6.

We began with a 3D scan of the athlete, then put fibres only where her push would load them. Some parts are fourteen layers thick and some are three.

She took **two seconds** off her best time over 1,500 metres. She says that most of that was her, and we agree.`,
  },
  {
    company: "badger",
    title: "Five things people get wrong about heat pumps",
    daysAgo: 60,
    content: `We hear these at nearly every kitchen table.

1. **They stop in the cold.** Ours ran through last winter's snow on the top of the moor.
2. **They are noisy.** You can chat beside one without raising your voice.
3. **Old houses cannot have them.** Our oldest was built in 1580.
4. **You must dig up the garden.** Most take their heat from the air.
5. **Anyone can fit one.** The sums matter, which is why our apprentices spend a term on them.`,
  },
  {
    company: "drizzle",
    title: "A postcard from the Antarctic",
    daysAgo: 71,
    cover: "moor",
    excerpt: "Wind meter number 2207 has come home after nine years on the ice.",
    content: `It arrived in a crate with a note: *Still working, but we thought it deserved a rest.*

We put it straight into the wind tunnel. After nine years, and one gust of 140 miles an hour, it read just one per cent low.

The technician who built it was an apprentice at the time. She now runs the workshop, and has given it new bearings and a place on the windowsill.`,
  },
  {
    company: "otter",
    title: "Our oldest press turns 104",
    daysAgo: 83,
    cover: "workshop",
    excerpt: "We gave her a cake, a new set of rollers and the afternoon off.",
    content: `Gladys weighs as much as a small car and is powered by one foot. She has printed ration notices, dance tickets and, last week, labels for chilli jam.

Every designer who joins us spends a week with her, setting metal letters by hand. After that, nobody needs telling why the spaces matter.

Visitors can print a card on the first Saturday of each month. Wear something that you do not love.`,
  },
  {
    company: "dipper",
    title: "Forty minutes of warning",
    daysAgo: 96,
    cover: "moor",
    excerpt: "A sensor the size of a flask gave one village time to move its cars and carpets.",
    content: `When heavy rain falls on the moor, it takes under an hour to reach the first houses. Our sensor sits under a bridge near the top.

At 4.50 one morning it saw the stream rise by half a metre, and rang twelve phones. By the time the water came down the street, the flood boards were up.

The village primary school now checks the graph each day, and tells us when the battery is getting low.`,
  },
  {
    company: "anvil",
    title: "Come to our open evening",
    daysAgo: -6,
    cover: "coast",
    excerpt: "See the laser, try the welding simulator and meet this year's apprentices.",
    content: `Our doors are open from 5pm to 8pm on the last Thursday of next month. Bring a parent, a carer or a friend.

- Tours leave every twenty minutes
- The whole workshop is step-free
- Please wear closed shoes

There is no need to book.`,
  },
  {
    company: "anvil",
    title: "Meet our new laser cutter",
    daysAgo: null,
    content: `It came on two lorries and cuts steel as thick as a thumb.

## What it changes

Parts that took a morning to saw and drill now take six minutes, and we waste a fifth less metal. The apprentices are holding a vote on its name.`,
  },
];
