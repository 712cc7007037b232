import { expect, it } from "vitest";
import * as z from "zod";
import { defineTool } from "./tool.js";

it("refuses a tool that providers would reject", () => {
  const define = (name, input) => () => defineTool({ name, input, description: "", run: () => "" });
  for (const name of ["날씨", "get weather", "", "a".repeat(65)])
    expect(define(name, z.object({}))).toThrow("cannot name a tool");
  expect(define("weather", z.string())).toThrow("has to be an object");
  expect(
    define(
      "get-weather_2",
      z.preprocess((raw) => raw, z.object({})),
    ),
  ).not.toThrow();
});
