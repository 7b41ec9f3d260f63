import type { CallToolResult } from "@modelcontextprotocol/server";
import { contracts, LIMITS, type OperationName, type Picture, pictureIn } from "@phonefleet/api";
import { errorText, loadSharp, type PhonefleetError } from "@phonefleet/core";

const SHRINK_STEP = 0.75;

export async function toolResult(name: OperationName, result: unknown): Promise<CallToolResult> {
  const picture = pictureIn(result);
  if (!picture) return { content: [textPart(contracts[name].text(result))] };

  const shrunk = isInlineSize(picture) ? undefined : await shrink(picture);
  const { image, mime_type } = shrunk ?? picture;
  return {
    content: [
      textPart(shrunk ? describeShrunk(name, picture, shrunk) : contracts[name].text(result)),
      { type: "image", data: image, mimeType: mime_type },
    ],
  };
}

export function toolError(error: PhonefleetError): CallToolResult {
  return { isError: true, content: [textPart(errorText(error))] };
}

function textPart(text: string): { type: "text"; text: string } {
  if (Buffer.byteLength(text) <= LIMITS.inlineTextBytes) return { type: "text", text };
  const start = Buffer.from(text).toString("utf8", 0, LIMITS.inlineTextBytes);
  const kept = start.slice(0, Math.max(start.lastIndexOf("\n"), 0)) || start;
  const linesLeft = text.slice(kept.length + 1).split("\n").length;
  return { type: "text", text: `${kept}\n[cut: ${linesLeft} more lines. The CLI and HTTP return them all.]` };
}

function isInlineSize({ image, width = 0, height = 0 }: Picture): boolean {
  return image.length <= LIMITS.inlineImageBytes && Math.max(width, height) <= LIMITS.inlineImageSide;
}

async function shrink({ image }: Picture): Promise<Required<Picture>> {
  const sharp = await loadSharp();
  const source = Buffer.from(image, "base64");
  for (let side = LIMITS.inlineImageSide; ; side = Math.floor(side * SHRINK_STEP)) {
    const { data, info } = await sharp(source)
      .resize(side, side, { fit: "inside", withoutEnlargement: true })
      .jpeg()
      .toBuffer({ resolveWithObject: true });
    const smaller = { image: data.toString("base64"), mime_type: "image/jpeg", width: info.width, height: info.height };
    if (isInlineSize(smaller)) return smaller;
  }
}

/** A model taps what it reads off the image, so the text must give the size and scale of the image that it gets. */
function describeShrunk(
  name: OperationName,
  original: Picture & { scale?: number },
  shrunk: Required<Picture>,
): string {
  const { width, height } = shrunk;
  const ratio = width / (original.width ?? width);
  if (original.scale === undefined) {
    return `${contracts[name].text(original)}\nThe image is shrunk to ${width}x${height}, by ${ratio.toFixed(4)}.`;
  }
  return contracts[name].text({ ...original, width, height, scale: Number((original.scale * ratio).toFixed(4)) });
}
