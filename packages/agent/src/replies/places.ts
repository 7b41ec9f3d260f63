import { type Point, type Size, truncate } from "@phonefleet/core";
import type { Coordinates } from "../model/endpoint.ts";
import { Unparsed } from "./calls.ts";

const PER_MILLE = 1000;
const MARKUP = /<\|box_(start|end)\|>|<\/?(point|bbox|box)>/g;

/** The range of a model's numbers, and the screen that they stand for, in points. */
export interface Space {
  range: Size;
  screen: Size;
}

export function spaceOf(coordinates: Coordinates, image: Size, screen: Size): Space {
  const { width, height } = coordinates === "pixels" ? image : { width: PER_MILLE, height: PER_MILLE };
  return { range: { width, height }, screen };
}

function numbersIn(place: unknown): number[] {
  if (Array.isArray(place)) return place.flatMap(numbersIn);
  if (typeof place === "number") return [place];
  if (typeof place !== "string") return [Number.NaN];
  const words = place.replace(MARKUP, " ").split(/[\s,，()[\]]+/);
  return words.filter(Boolean).map((word) => (/^-?\d+(\.\d+)?$/.test(word) ? Number(word) : Number.NaN));
}

/** Two numbers are a point, and four are a box. A place outside the image is refused, never moved onto it. */
export function toPoint(place: unknown, { range, screen }: Space): Point {
  const numbers = numbersIn(place);
  const shown = truncate(JSON.stringify(place), 60);
  if (![2, 4].includes(numbers.length) || !numbers.every(Number.isFinite)) {
    throw new Unparsed(`${shown} is not a place: give x and y`);
  }
  const [left = 0, top = 0, right = left, bottom = top] = numbers;
  const areFractions = numbers.every((number) => number <= 1) && !numbers.every(Number.isInteger);
  const isOutside = Math.max(left, right) > range.width || Math.max(top, bottom) > range.height;
  if (areFractions || isOutside || Math.min(...numbers) < 0) {
    throw new Unparsed(`${shown} is out of range: x runs from 0 to ${range.width}, and y from 0 to ${range.height}`);
  }
  const scaled = (middle: number, side: keyof Size) =>
    Math.min(Math.round((middle / range[side]) * screen[side]), screen[side] - 1);
  return { x: scaled((left + right) / 2, "width"), y: scaled((top + bottom) / 2, "height") };
}
