// What survives a reload. A browser may refuse storage, and the page then works without it.

/** `tab` lasts for one tab only. */
export type Lifetime = "browser" | "tab";

function storage(lifetime: Lifetime): Storage {
  return lifetime === "tab" ? sessionStorage : localStorage;
}

export function recall(key: string, lifetime: Lifetime = "browser"): string | null {
  try {
    return storage(lifetime).getItem(`variant.${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function remember(key: string, value: string, lifetime: Lifetime = "browser"): boolean {
  try {
    storage(lifetime).setItem(`variant.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
