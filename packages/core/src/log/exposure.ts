import * as z from "zod";

export const exposureSchema = z.object({
  /** What brought the first outside text in, as words for the owner, such as `the page example.com/news`. */
  cause: z.string(),
  time: z.number(),
});

/** A session is exposed once text that a stranger may have written has entered it. Only a reset ends that. */
export type Exposure = z.infer<typeof exposureSchema>;
