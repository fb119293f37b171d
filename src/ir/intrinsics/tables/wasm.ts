// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const wasm = [`;alltrue 0;anytrue 0;avgr.unsigned 1;bitmask 0;bitselect 2;catch 3 4 5;dot 6;dot.i8x16.i7x16.add.signed 7;dot.i8x16.i7x16.signed 8;extadd.pairwise.signed 9;extadd.pairwise.unsigned 9;extract.lane.f16x8 10;fma 11;fms 11;funcref.to_ptr 12;get.ehselector 13;get.exception 14 15 16;landingpad.index 17;laneselect 11;loadf16.f32 18;lsda 19 20 21;memory.atomic.notify 22 23 24;memory.atomic.wait32 25 26 27;memory.atomic.wait64 28 29 30;memory.grow 31;memory.size 32;narrow.signed 33;narrow.unsigned 33;pmax 1;pmin 1;ptr.to_funcref 34;q15mulr.sat.signed 35;ref.is_null.exn 36;ref.is_null.extern 37 38 39 40;ref.is_null.func 41 42 43 44;ref.null.exn 45;ref.null.extern 46 47 48 49;ref.null.func 50 51 52 53;ref.test.func 54;relaxed.dot.bf16x8.add.f32 55;relaxed.dot.i8x16.i7x16.add.signed 56;relaxed.dot.i8x16.i7x16.signed 57;relaxed.laneselect 58;relaxed.madd 58;relaxed.max 1;relaxed.min 1;relaxed.nmadd 58;relaxed.q15mulr.signed 59;relaxed.swizzle 60;relaxed.trunc.signed 61;relaxed.trunc.signed.zero 62;relaxed.trunc.unsigned 61;relaxed.trunc.unsigned.zero 62;relaxed.trunc.zero.signed 63;relaxed.trunc.zero.unsigned 63;replace.lane.f16x8 64;rethrow 65;shuffle 66 67;splat.f16x8 68;storef16.f32 69;sub.sat.signed 70;sub.sat.unsigned 70;swizzle 60;table.copy 71 72 73;table.fill.exnref 74;table.fill.externref 75 76 77 78;table.fill.funcref 79 80 81 82;table.get.exnref 83;table.get.externref 84 85 86;table.get.funcref 87 88 89;table.grow.exnref 90;table.grow.externref 91 92 93 94;table.grow.funcref 95 96 97 98;table.set.exnref 99;table.set.externref 100 101 102;table.set.funcref 103 104 105;table.size 106 107 108;throw 109 110 111;tls.align 112;tls.base 19 20 21;tls.size 112;trunc.saturate.signed 113;trunc.saturate.unsigned 113;trunc.signed 114;trunc.unsigned 114;`, `14-23 readonly nounwind willreturn|i32 vector
14-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-15|p0 i32!
16-16|p0 i8! i32
17-23 nounwind willreturn|p0 i32!
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16
15-15|v4i32 v16i8 v16i8 v4i32
15-15|v8i16 v16i8 v16i8
14-23 readonly nounwind willreturn|vector halves:0
19-23 readonly nounwind willreturn|f32 v8f16 i32
14-15|vector same:0 same:0 same:0
23-23|p0 target("wasm.funcref")
14-23 nounwind willreturn|i32 token
14-15|p0 token
16-16|p0 i8 token
17-23 nounwind willreturn|p0 token
14-23 readonly nounwind willreturn|void token i32!
19-23 readonly nounwind willreturn|f32 p0
14-15|p0
16-16|p0 i8
17-23 readonly nounwind willreturn|p0
14-15|i32 p0 i32
16-16|i32 p0 i32 i32
17-23 nounwind|i32 p0 i32
14-15|i32 p0 i32 i64
16-16|i32 p0 i32 i32 i64
17-23 nounwind|i32 p0 i32 i64
14-15|i32 p0 i64 i64
16-16|i32 p0 i64 i64 i64
17-23 nounwind|i32 p0 i64 i64
14-23 nounwind willreturn|integer i32 same:0
14-23 readonly nounwind willreturn|integer i32
14-23 readonly nounwind willreturn|vector vector same:1
23-23|target("wasm.funcref") p0
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
19-23 readonly nounwind willreturn|i32
15-15|i32 p10
16-16|i32 p10 
17-22 readonly nounwind willreturn|i32 p10
23-23|i32 target("wasm.externref")
15-15|i32 p20
16-16|i32 p20 i8
17-22 readonly nounwind willreturn|i32 p20
23-23|i32 target("wasm.funcref")
19-23 readonly nounwind willreturn|void
14-15|p10
16-16|p10 
17-22 readonly nounwind willreturn|p10
23-23|target("wasm.externref")
14-15|p20
16-16|p20 i8
17-22 readonly nounwind willreturn|p20
23-23|target("wasm.funcref")
22-23 readonly nounwind willreturn|i32 p0 ...
16-23 readonly nounwind willreturn|v4f32 v8i16 v8i16 v4f32
16-23 readonly nounwind willreturn|v4i32 v16i8 v16i8 v4i32
16-23 readonly nounwind willreturn|v8i16 v16i8 v16i8
16-23 readonly nounwind willreturn|vector same:0 same:0 same:0
15-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v4i32 v4f32
15-23 readonly nounwind willreturn|v4i32 v2f64
14-14|v4i32 v2f64
20-23 readonly nounwind willreturn|v8f16 v8f16 i32 f32
14-23 noreturn|void
14-16|v16i8 v16i8 v16i8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
17-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32!
19-23 readonly nounwind willreturn|v8f16 f32
19-23 nounwind|void f32 p0
14-19|vector same:0 same:0
14-15|void p1 p1 i32 i32 i32
16-16|void p1 i8 p1 i8 i32 i32 i32
17-23 nounwind willreturn|void p1 p1 i32 i32 i32
19-23 nounwind willreturn|void p1 i32 i32
14-15|void p1 i32 p10 i32
16-16|void p1 i8 i32 p10  i32
17-22 nounwind willreturn|void p1 i32 p10 i32
23-23|void p1 i32 target("wasm.externref") i32
14-15|void p1 i32 p20 i32
16-16|void p1 i8 i32 p20 i8 i32
17-22 nounwind willreturn|void p1 i32 p20 i32
23-23|void p1 i32 target("wasm.funcref") i32
19-23 readonly nounwind willreturn|p1 i32
16-16|p10  p1 i8 i32
17-22 readonly nounwind willreturn|p10 p1 i32
23-23|target("wasm.externref") p1 i32
16-16|p20 i8 p1 i8 i32
17-22 readonly nounwind willreturn|p20 p1 i32
23-23|target("wasm.funcref") p1 i32
19-23 nounwind willreturn|i32 p1 i32
14-15|i32 p1 p10 i32
16-16|i32 p1 i8 p10  i32
17-22 nounwind willreturn|i32 p1 p10 i32
23-23|i32 p1 target("wasm.externref") i32
14-15|i32 p1 p20 i32
16-16|i32 p1 i8 p20 i8 i32
17-22 nounwind willreturn|i32 p1 p20 i32
23-23|i32 p1 target("wasm.funcref") i32
19-23 nounwind willreturn|void p1 i32
16-16|void p1 i8 i32 p10 
17-22 nounwind willreturn|void p1 i32 p10
23-23|void p1 i32 target("wasm.externref")
16-16|void p1 i8 i32 p20 i8
17-22 nounwind willreturn|void p1 i32 p20
23-23|void p1 i32 target("wasm.funcref")
14-15|i32 p1
16-16|i32 p1 i8
17-23 readonly nounwind willreturn|i32 p1
14-15|void i32! p0
16-16|void i32! p0 i8
17-23 noreturn|void i32! p0
14-23 readonly nounwind willreturn|integer
14-23 readonly nounwind willreturn|integer float
14-23 readonly nounwind|integer float`];
