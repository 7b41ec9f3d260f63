/** The part of a result that is an image. */
export interface Picture {
  /** Base64. */
  image: string;
  mime_type: string;
  width?: number;
  height?: number;
}

export function pictureIn(result: unknown): Picture | undefined {
  const picture = result as Partial<Picture> | null;
  return typeof picture?.image === "string" ? (picture as Picture) : undefined;
}
