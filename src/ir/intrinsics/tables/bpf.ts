// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const bpf = [`;btf.type.id 0;compare 1;getelementptr.and.load 2;getelementptr.and.store 3;load.byte 4 5 6;load.half 4 5 6;load.word 4 5 6;passthrough 7;preserve.enum.value 8 9 10;preserve.field.info 11;preserve.type.info 12;pseudo 13;`, `14-23 readonly nounwind|i64 i32 i64
14-23 readonly nounwind|i1 i32 integer integer
18-23 nounwind willreturn|any p0 i1! i8! i8! i8! i1! ...
18-23 nounwind willreturn|void any p0 i1! i8! i8! i8! i1! ...
14-15|i64 p0 i64
16-16|i64 p0 i8 i64
17-23 readonly nounwind willreturn|i64 p0 i64
14-23 readonly nounwind|any i32 any
14-15|i64 i32 p0 i64
16-16|i64 i32 p0 i8 i64
17-23 readonly nounwind|i64 i32 p0 i64
14-23 readonly nounwind|i32 pointer i64!
14-23 readonly nounwind|i32 i32 i64
14-23 nounwind|i64 i64 i64`];
