import { type MODEL_FAMILIES, type ModelChoice, type ModelConfig, PhonefleetError } from "@phonefleet/core";

export type Coordinates = NonNullable<ModelChoice["coordinates"]>;

/** How the prompt writes a place. Each family is most exact in the form that it was trained on. */
type PlaceStyle = "point" | "box";

const FAMILIES: Record<(typeof MODEL_FAMILIES)[number], { coordinates: Coordinates; places: PlaceStyle }> = {
  "ui-tars": { coordinates: "0-1000", places: "box" },
  "ui-tars-1.5": { coordinates: "pixels", places: "box" },
  doubao: { coordinates: "0-1000", places: "point" },
  "qwen2-vl": { coordinates: "0-1000", places: "box" },
  "qwen2.5-vl": { coordinates: "pixels", places: "box" },
  "qwen3-vl": { coordinates: "0-1000", places: "box" },
};

/** These families take both fields. Some other models refuse a request that has either. */
const FAMILY_PARAMETERS = { temperature: 0, max_tokens: 2048 };

/** Where requests go, and what goes with them. */
export interface Endpoint {
  url: string;
  name: string;
  keySecret: string | undefined;
  parameters: Record<string, unknown>;
}

/** How the model is asked to answer, and what its numbers mean. */
export interface Dialect {
  coordinates: Coordinates;
  places: PlaceStyle;
  replies: NonNullable<ModelChoice["replies"]>;
}

/** People paste the whole route as often as its base. */
function baseOf(url: string): string {
  return new URL(url).href.replace(/(\/chat\/completions)?\/*$/, "");
}

function isConfiguredUrl(config: ModelConfig, { url }: ModelChoice): boolean {
  return url === undefined || (config.url !== undefined && baseOf(url) === baseOf(config.url));
}

/** What the config says of its own model says nothing of another. */
function describedBy(config: ModelConfig, choice: ModelChoice): ModelChoice {
  return isConfiguredUrl(config, choice) && (choice.name ?? config.name) === config.name ? config : {};
}

export function endpointOf(config: ModelConfig, choice: ModelChoice = {}): Endpoint {
  const url = choice.url ?? config.url;
  if (url === undefined) {
    const hint = "Set url, name and family under [model] in the config, or pass --model-url, --model and --family.";
    throw new PhonefleetError("unsupported", "No model is configured", { hint });
  }
  const own = isConfiguredUrl(config, choice) ? config : undefined;
  const name = choice.name ?? own?.name;
  if (name === undefined) {
    const hint = "Set name under [model] in the config, or pass --model.";
    throw new PhonefleetError("invalid_argument", `No model is named for ${url}`, { hint });
  }
  const hasFamily = (choice.family ?? describedBy(config, choice).family) !== undefined;
  const parameters = { ...(hasFamily && FAMILY_PARAMETERS), ...own?.parameters };
  return { url: baseOf(url), name, keySecret: own?.api_key_secret, parameters };
}

export function dialectOf(config: ModelConfig, choice: ModelChoice): Dialect {
  const described = describedBy(config, choice);
  const { family, coordinates: stated } = choice.family ? choice : described;
  const preset = family && FAMILIES[family];
  const coordinates = choice.coordinates ?? stated ?? preset?.coordinates;
  if (coordinates === undefined) {
    const message = "The model's coordinates are not set, and a wrong guess would tap the wrong place";
    const hint = `Give coordinates (0-1000 or pixels), or family (${Object.keys(FAMILIES).join(", ")}).`;
    throw new PhonefleetError("invalid_argument", message, { hint });
  }
  return { coordinates, places: preset?.places ?? "point", replies: choice.replies ?? described.replies ?? "text" };
}
