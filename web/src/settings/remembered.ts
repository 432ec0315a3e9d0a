import { type Signal, signal } from "@preact/signals";

/**
 * A value that this device keeps, and that its tabs share. Storage can be full, forbidden or
 * spoilt, and the defaults then serve for this visit.
 */
export function remembered<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `hex.options.${name}`;
  function stored(): T {
    try {
      return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      return defaults;
    }
  }
  const value = signal(stored());
  value.subscribe((next) => {
    try {
      const text = JSON.stringify(next);
      // Untouched defaults are not stored, so that a later release can change them.
      if (text !== JSON.stringify(stored())) localStorage.setItem(key, text);
    } catch {}
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) value.value = stored();
  });
  return value;
}

/** A value that outlives a reload of this tab, or only the page if storage is full or forbidden. */
export function rememberedInTab<T>(name: string): Signal<T | null> {
  const key = `hex.${name}`;
  const value = signal<T | null>(null);
  try {
    value.value = JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {}
  value.subscribe((next) => {
    try {
      // First, so that a value that does not fit leaves no older one behind.
      sessionStorage.removeItem(key);
      if (next !== null) sessionStorage.setItem(key, JSON.stringify(next));
    } catch {}
  });
  return value;
}
