// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const r600 = [`;cube 0;ddx 1;ddy 1;dot4 2;group.barrier 3;implicitarg.ptr 4 5 6;kill 7;rat.store.typed 8;read.global.size.x 9;read.global.size.y 9;read.global.size.z 9;read.local.size.x 9;read.local.size.y 9;read.local.size.z 9;read.ngroups.x 9;read.ngroups.y 9;read.ngroups.z 9;read.tgid.x 9;read.tgid.y 9;read.tgid.z 9;read.tidig.x 9;read.tidig.y 9;read.tidig.z 9;recipsqrt.clamped 10;recipsqrt.ieee 10;store.stream.output 11;store.swizzle 12;tex 1;texc 1;txb 1;txbc 1;txf 13;txl 1;txlc 1;txq 13;`, `14-23 readonly nounwind willreturn|v4f32 v4f32
14-23 readonly nounwind willreturn|v4f32 v4f32 i32 i32 i32 i32 i32 i32 i32 i32 i32
14-23 readonly nounwind willreturn|f32 v4f32 v4f32
14-23 nounwind willreturn|void
14-15|p7
16-16|p7 i8
17-23 readonly nounwind willreturn|p7
14-23 nounwind willreturn|void f32
14-23 nounwind willreturn|void v4i32 v4i32 i32
14-23 readonly nounwind willreturn|i32
14-23 readonly nounwind willreturn|float same:0
14-23 nounwind willreturn|void v4f32 i32 i32 i32
14-23 nounwind willreturn|void v4f32 i32 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 i32 i32 i32 i32 i32 i32 i32 i32`];
