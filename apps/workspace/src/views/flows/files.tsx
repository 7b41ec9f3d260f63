import { PhonefleetError } from "@phonefleet/client/browser";
import { useRef } from "preact/hooks";
import { reportFailure } from "../../state/bridge.ts";
import { Button } from "../../ui/controls.tsx";

/** Far above the longest flow. The bridge has the exact limit; this only spares the page from reading a video. */
const LARGEST_FILE_BYTES = 1024 * 1024;

export function exportFlow(name: string, yaml: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  link.download = `${name}.yaml`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** FileReader follows a byte-order mark, which `File.text` does not do for UTF-16. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (why: string) =>
      reject(new PhonefleetError("invalid_argument", `${file.name} ${why}`, { hint: "Choose a flow saved as UTF-8." }));
    if (file.size > LARGEST_FILE_BYTES) return refuse("is too large to be a flow");
    const reader = new FileReader();
    reader.addEventListener("error", () => refuse("could not be read"));
    reader.addEventListener("load", () => {
      const text = reader.result as string;
      if (text.includes("\uFFFD") || text.includes("\0")) refuse("is not UTF-8 text");
      else resolve(text);
    });
    reader.readAsText(file);
  });
}

export function ImportButton({ onRead }: { onRead: (yaml: string) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onPress={() => picker.current?.click()}>
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) readText(file).then(onRead, reportFailure);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
