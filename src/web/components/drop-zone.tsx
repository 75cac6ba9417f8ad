import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ChosenFile, chosenFiles, droppedFiles } from "../files.ts";

interface Takes {
  onFiles(files: ChosenFile[]): unknown;
  children: ComponentChildren;
}

export function DropZone({ onFiles, children }: Takes) {
  const [isOver, setOver] = useState(false);
  const hover = (isOver: boolean) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(isOver);
    if (event.type === "drop") void droppedFiles(event.dataTransfer).then(onFiles);
  };
  return (
    <div class="drop-zone" data-over={isOver} onDragOver={hover(true)} onDragLeave={hover(false)} onDrop={hover(false)}>
      {children}
    </div>
  );
}

export function FileButton({ takes, onFiles, children }: Takes & { takes: "file" | "files" | "folder" }) {
  const input = useRef<HTMLInputElement>(null);
  function take() {
    onFiles(chosenFiles(input.current!.files));
    // Or the same file could not be chosen twice.
    input.current!.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>{children}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes !== "file"}
        onChange={take}
        {...takes === "folder" && { webkitdirectory: true }}
      />
    </>
  );
}
