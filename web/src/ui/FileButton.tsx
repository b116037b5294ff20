import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  look?: "quiet";
  disabled: boolean;
  onChoose(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ disabled, onChoose, children, ...look }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...look} disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onChoose(file);
          currentTarget.value = ""; // So that the same file can be chosen again once it is mended.
        }}
      />
    </>
  );
}
