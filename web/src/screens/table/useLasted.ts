import { useEffect, useState } from "preact/hooks";

/** Long enough for a reload or a tunnel. */
export const GRACE_MS = 8000;

/** Whether something has been so, and the same, for that long. */
export function useLasted(what: string | boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<string | boolean>(false);
  useEffect(() => {
    setLasted(false);
    if (!what) return;
    const timer = setTimeout(() => setLasted(what), milliseconds);
    return () => clearTimeout(timer);
  }, [what, milliseconds]);
  return Boolean(what) && lasted === what;
}
