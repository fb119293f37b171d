// The formats of printf and scanf.

/** One argument that a format asks for. */
export interface Conversion {
  /** As written, such as `%5.2ld`. */
  readonly text: string;
  /** Its last letter, `[` for a set, or `*` for a width or a precision that an argument gives. */
  readonly letter: string;
  /** Such as `l` or `hh`. */
  readonly size: string;
  readonly hasPrecision: boolean;
}

const PRINTING = /%(?:%|[-+ #0']*(\*|\d*)(\.(?:\*|\d*))?(hh|ll|[hlLjzt]?)([diouxXcspnfFeEgGaA])|)/g;
const SCANNING = /%(?:%|(\*?)()\d*(hh|ll|[hlLjzt]?)([diouxXcspnfFeEgGaA]|\[\^?.[^\]]{0,300}\])|)/gs;

/** It stops at the first that only some C libraries know, such as `%1$d`. */
export function conversionsOf(format: string, isScanning: boolean): Conversion[] {
  const conversions: Conversion[] = [];
  for (const [text, width, precision, size, ending] of format.matchAll(isScanning ? SCANNING : PRINTING)) {
    if (text === "%") break;
    if (text === "%%" || (isScanning && width === "*")) continue;
    const hasPrecision = Boolean(precision);
    for (const part of [width, precision])
      if (part?.endsWith("*")) conversions.push({ text, letter: "*", size: "", hasPrecision });
    conversions.push({ text, letter: ending[0], size, hasPrecision });
  }
  return conversions;
}
