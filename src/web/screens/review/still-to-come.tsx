import { useEffect } from "preact/hooks";
import { Caution } from "../../components/layout.tsx";
import { revision } from "../../connection.ts";
import { people } from "../../wording.ts";

const REREAD_POLL_MS = 3000;

/**
 * Says whom a ranking lacks after an upgrade. Reading profiles again is no change that the server announces, so the page
 * asks while it lasts.
 */
export function StillToCome({ profilesToCome: count }: { profilesToCome?: number }) {
  useEffect(() => {
    const timer = count && setInterval(() => revision.value++, REREAD_POLL_MS);
    return () => clearInterval(timer);
  }, [Boolean(count)]);
  return count
    ? <Caution>Resumes are being read again after an upgrade. This ranking still lacks up to {people(count)}.</Caution>
    : null;
}
