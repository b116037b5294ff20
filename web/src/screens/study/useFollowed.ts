import { useEffect, useRef } from "preact/hooks";

/** Scrolls a list, and not the page, to its `aria-current` entry whenever `moment` changes. */
export function useFollowed(moment: unknown) {
  const list = useRef<HTMLDivElement>(null);
  const follow = () => {
    const frame = list.current?.getBoundingClientRect();
    const entry = list.current?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
    if (!frame || !entry || (entry.top >= frame.top && entry.bottom <= frame.bottom)) return;
    list.current?.scrollBy(0, entry.top - frame.top - (frame.height - entry.height) / 2);
  };
  useEffect(follow, [moment]);
  return { list, follow };
}
