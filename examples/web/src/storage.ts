// What survives a reload. A browser may refuse storage, and the page then works without it.

/** `tab` lasts for one tab only. */
export type Shelf = "browser" | "tab";

function storage(shelf: Shelf): Storage {
  return shelf === "tab" ? sessionStorage : localStorage;
}

export function recall(key: string, shelf: Shelf = "browser"): string | null {
  try {
    return storage(shelf).getItem(`variant.${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function remember(key: string, value: string, shelf: Shelf = "browser"): boolean {
  try {
    storage(shelf).setItem(`variant.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
