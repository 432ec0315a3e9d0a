import type { ApiError, ErrorCode } from "../protocol";
import { fill, languageTag, textsFrom } from "./language";

interface Fields {
  wait: string | null;
  most: number | null;
  reason: string | null;
  left: number;
  message: string;
}

const errorTexts: () => Record<ErrorCode, string | ((fields: Fields) => string)> =
  textsFrom<"errors">(import.meta.glob("/locales/*/errors.ftl", { import: "default" }));

/** A code from a newer server is shown in English. */
export function translate({ code, message, params }: ApiError): string {
  const wait = params?.minutes ? after(Number(params.minutes)) : null;
  return fill(errorTexts()[code] ?? message, {
    most: null,
    reason: null,
    left: 0,
    ...params,
    wait,
    message,
  });
}

/** Rounded up. */
function after(minutes: number): string {
  const [format, hours] = [new Intl.RelativeTimeFormat(languageTag()), Math.ceil(minutes / 60)];
  if (minutes < 120) return format.format(minutes, "minute");
  return hours < 48 ? format.format(hours, "hour") : format.format(Math.ceil(hours / 24), "day");
}
