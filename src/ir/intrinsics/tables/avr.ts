// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const avr = [`;cli 0;nop 0;sei 0;sleep 0;swap 1;wdr 0;`, `23-23|void
23-23|i8 i8`];
