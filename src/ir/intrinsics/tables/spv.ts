// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const spv = [`;abort 0;all 1;all.memory.barrier 2;all.memory.barrier.with.group.sync 2;alloca 3 4 5;alloca.array 6 7 8;any 1;assign.aliasing.decoration 9;assign.decoration 10;assign.fpmaxerror.decoration 11;assign.name 12 11;assign.ptr.type 13;assign.type 14;assume 15;atomic.load 16;atomic.store 17;bitcast 18;cmpxchg 19;const.composite 20 21;create.handle 22;cross 23;ddx 24;ddx.coarse 24;ddx.fine 24;ddy 24;ddy.coarse 24;ddy.fine 24;degrees 25;device.memory.barrier 2;device.memory.barrier.with.group.sync 2;discard 26;distance 27;dot4add.i8packed 28;dot4add.u8packed 28;expect 29;extractelt 30;extractv 31;faceforward 32;fdot 33;firstbitlow 34;firstbitshigh 34;firstbituhigh 34;flattened.thread.id.in.group 35;frac 25;freeze 36;fwidth 24;generic.cast.to.ptr.explicit 37;gep 38 39;global.offset 40;global.size 40;group.id 41 40;group.memory.barrier 2;group.memory.barrier.with.group.sync 26;init.global 42;inline.asm 43;insertelt 44;insertv 45;interlocked.add 46;interlocked.or 46;isfinite 47;isinf 48;isnan 48;isnormal 47;length 49;lerp 50;lifetime.end 51;lifetime.start 51;load 52 53;loop.control.intel 54;loop.merge 55;masked.gather 56;masked.scatter 57;named.boolean.spec.constant 58;nclamp 59;normalize 25;num.subgroups 35;num.workgroups 40;packhalf2x16 60;poison 61;ptrcast 62;pushconstant.getpointer 63;quad.read.across.diagonal 36;quad.read.across.x 36;quad.read.across.y 36;radians 25;reflect 64;refract 65;resource.calculate.lod 66;resource.calculate.lod.unclamped 66;resource.counterhandlefrombinding 67;resource.counterhandlefromimplicitbinding 67;resource.gather 68;resource.gather.cmp 69;resource.getbasepointer 70;resource.getdimensions.levels.x 71;resource.getdimensions.levels.xy 72;resource.getdimensions.levels.xyz 73;resource.getdimensions.ms.xy 74;resource.getdimensions.ms.xyz 75;resource.getdimensions.x 76;resource.getdimensions.xy 77;resource.getdimensions.xyz 74;resource.getpointer 78 79;resource.handlefrombinding 80 81 82;resource.handlefromimplicitbinding 81 82;resource.load.level 83;resource.load.typedbuffer 84;resource.nonuniformindex 85;resource.sample 83;resource.sample.clamp 86;resource.samplebias 69;resource.samplebias.clamp 87;resource.samplecmp 69;resource.samplecmp.clamp 87;resource.samplecmplevelzero 69;resource.samplegrad 88;resource.samplegrad.clamp 89;resource.samplelevel 69;resource.store.typedbuffer 90;resource.updatecounter 91;rsqrt 92;saturate 93;sclamp 94;sdot 95;selection.merge 96;sign 97;smoothstep 32;step 98;store 99 100;subgroup.ballot 101;subgroup.id 35;subgroup.local.invocation.id 35;subgroup.max.size 35;subgroup.prefix.bit.count 102;subgroup.size 35;switch 103;thread.id 104 40;thread.id.in.group 41 40;track.constant 105;uclamp 94;udot 95;undef 106;unpackhalf2x16 107;unreachable 108;unref.global 109;value.md 110;wave.active.countbits 111;wave.all 112;wave.all.equal 113;wave.any 112;wave.ballot 114;wave.get.lane.count 115;wave.is.first.lane 116;wave.prefix.product 36;wave.prefix.sum 36;wave.product 36;wave.readlane 117;wave.reduce.and 118;wave.reduce.max 119;wave.reduce.min 120;wave.reduce.or 118;wave.reduce.sum 119;wave.reduce.umax 119;wave.reduce.umin 120;wave.reduce.xor 118;workgroup.size 40;`, `23-23|void any
19-23 readonly nounwind willreturn|i1 any
23-23|void
16-19|any
20-22 nounwind|any i8!
23-23|any i32!
19-19|any integer
20-22 nounwind|any integer i8!
23-23|any integer i32!
21-23 nounwind|void any i32! metadata
19-23 nounwind|void any metadata
21-23 nounwind|void any metadata
15-20|void any ...
18-23 nounwind|void any metadata i32!
15-23 nounwind|void any metadata
18-23 nounwind|void i1
23-23|i32 pointer i16! i8!
23-23|void any pointer i16! i8!
15-23 nounwind|any any
15-23 nounwind|i32 any ...
15-18|i32 ...
19-23 nounwind|any ...
19-19|p0 i8
20-23 readonly nounwind willreturn|float same:0 same:0
22-23 readonly nounwind willreturn|float same:0
20-23 readonly nounwind willreturn|same:0 float
20-23 nounwind willreturn|void
20-23 readonly nounwind willreturn|element:0 float.vector same:0
20-23 readonly nounwind willreturn|i32 i32 i32 i32
18-23 nounwind|integer same:0 same:0
15-23 nounwind|any any integer
15-23 nounwind|any i32 ...
21-23 readonly nounwind willreturn|same:0 float same:0 same:0
20-23 readonly nounwind willreturn|element:0 float.vector lanes:0:element:0
20-23 readonly nounwind willreturn|lanes:0:i32 integer
21-23 readonly nounwind willreturn|i32
23-23|any same:0
21-23 readonly nounwind willreturn|pointer p4
15-22 nounwind|pointer i1! any ...
23-23|any i1! any ...
21-23 readonly nounwind willreturn|integer i32
20-20|i32 i32
15-23 nounwind|void any any
19-23 nounwind|void metadata metadata ...
15-23 nounwind|any any any integer
15-23 nounwind|i32 i32 any ...
23-23|integer pointer same:0
23-23|lanes:0:i1 float
22-23 readonly nounwind willreturn|lanes:0:i1 float
20-23 readonly nounwind willreturn|element:0 float.vector
19-23 readonly nounwind willreturn|same:0 float same:0 same:0
19-23 nounwind willreturn|void i64! pointer
15-22 nounwind|i32 pointer i16! i8!
23-23|i32 pointer i16! i32!
23-23|void ...
20-23 nounwind|void ...
23-23|any any i32! any any
23-23|void any any i32! any
23-23|i1 i32! i1! metadata
20-23 readonly nounwind willreturn|float same:0 same:0 same:0
23-23|integer float
23-23|any
18-23 nounwind|any any metadata i32!
22-23 readonly nounwind willreturn|pointer any
21-23 readonly nounwind willreturn|same:0 float same:0
22-23 readonly nounwind willreturn|same:0 float same:0 float
23-23|any any any any
22-23 readonly nounwind willreturn|any any i32 i32
23-23|any any any any i32 any
23-23|any any any any f32 any
23-23|pointer any
23-23|v2i32 any i32
23-23|v3i32 any i32
23-23|v4i32 any i32
23-23|v3i32 any
23-23|v4i32 any
22-23 readonly nounwind willreturn|i32 any
23-23|v2i32 any
20-22 readonly nounwind willreturn|pointer any i32
23-23|pointer any any
20-20|any i32 i32 i32 i32 i1
21-21|any i32 i32 i32 i32 i1 p0
22-23 readonly nounwind willreturn|any i32 i32 i32 i32 p0
23-23|any any any any any
20-23 nounwind willreturn|any any i32
22-23 readonly nounwind willreturn|i32 i32
23-23|any any any any any f32
23-23|any any any any f32 any f32
23-23|any any any any any any any
23-23|any any any any any any any f32
20-23 nounwind willreturn|void any i32 vector
20-23 nounwind willreturn|i32 any i8
19-23 readonly nounwind willreturn|same:0 float
20-23 readonly nounwind willreturn|float same:0
20-23 readonly nounwind willreturn|integer same:0 same:0 same:0
20-23 readonly nounwind willreturn|element:0 integer.vector lanes:0:element:0
20-23 nounwind|void any i32!
20-23 readonly nounwind willreturn|lanes:0:i32 any
20-23 readonly nounwind willreturn|same:0 same:0 float
15-22 nounwind|void any pointer i16! i8!
23-23|void any pointer i16! i32!
23-23|v4i32 i1
23-23|i32 i1
15-23 nounwind|void any ...
19-20|i32 i32
15-23 nounwind|any any metadata
17-23 nounwind|i32
22-23 readonly nounwind willreturn|float i32
16-23 nounwind|void
15-23 nounwind|void any
20-23 nounwind|void metadata
20-23 readonly nounwind willreturn|i32 i1
20-23 readonly nounwind willreturn|i1 i1
23-23|lanes:0:i1 any
22-22 readonly nounwind willreturn|v4i32 i1
21-23 nounwind willreturn|i32
20-23 nounwind willreturn|i1
20-23 readonly nounwind willreturn|any same:0 i32
23-23|integer same:0
20-23 readonly nounwind willreturn|any same:0
22-23 readonly nounwind willreturn|any same:0`];
