// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const dx = [`;all 0;all.memory.barrier 1;all.memory.barrier.with.group.sync 1;any 0;asdouble 2;clamp 3;create.handle 4 5;cross 6;ddx.coarse 7;ddx.fine 7;ddy.coarse 7;ddy.fine 7;degrees 8;device.memory.barrier 1;device.memory.barrier.with.group.sync 1;discard 9;dot2 10 11;dot2add 12;dot3 10 13;dot4 10 14;dot4add.i8packed 15;dot4add.u8packed 15;fdot 16;firstbitlow 17;firstbitshigh 17;firstbituhigh 17;flattened.thread.id.in.group 18;frac 19;group.id 20;group.memory.barrier 1;group.memory.barrier.with.group.sync 21;imad 22;imul 23;interlocked.add 24;interlocked.or 24;isinf 25;isnan 26;legacyf16tof32 27;legacyf32tof16 28;lerp 29;load.input 30;nclamp 31;normalize 8;quad.read.across.diagonal 32;quad.read.across.x 32;quad.read.across.y 32;radians 33;rcp 34;resource.calculate.lod 35;resource.calculate.lod.unclamped 35;resource.casthandle 36;resource.gather 37;resource.gather.cmp 38;resource.getbasepointer 39;resource.getdimensions.levels.xy 40;resource.getdimensions.x 41;resource.getdimensions.xy 42;resource.getpointer 43 44;resource.handlefrombinding 45 46 47;resource.handlefromimplicitbinding 46 47;resource.load.cbufferrow.2 48;resource.load.cbufferrow.4 49;resource.load.cbufferrow.8 50;resource.load.level 51;resource.load.rawbuffer 52;resource.load.typedbuffer 53;resource.nonuniformindex 54;resource.sample 51;resource.sample.clamp 55;resource.samplebias 56;resource.samplebias.clamp 57;resource.samplecmp 56;resource.samplecmp.clamp 57;resource.samplecmplevelzero 56;resource.samplegrad 58;resource.samplegrad.clamp 59;resource.samplelevel 56;resource.store.rawbuffer 60;resource.store.typedbuffer 61 62;resource.updatecounter 63;rsqrt 19;saturate 33;sclamp 64;sdot 65;sign 66;splitdouble 67;step 68;store.output 69;thread.id 20;thread.id.in.group 20;uclamp 22;udot 65;umad 22;umul 23;wave.active.countbits 70;wave.all 71;wave.all.equal 72;wave.any 71;wave.ballot 73 74;wave.get.lane.count 75;wave.getlaneindex 76;wave.is.first.lane 77;wave.prefix.bit.count 78;wave.prefix.product 32;wave.prefix.sum 32;wave.prefix.uproduct 79;wave.prefix.usum 79;wave.product 32;wave.readlane 80;wave.reduce.and 79;wave.reduce.max 81;wave.reduce.min 82;wave.reduce.or 79;wave.reduce.sum 81;wave.reduce.umax 83;wave.reduce.umin 84;wave.reduce.usum 83;wave.reduce.xor 79;wave.uproduct 79;`, `19-23 readonly nounwind willreturn|i1 any
23-23|void
20-23 readonly nounwind willreturn|lanes:0:f64 integer same:0
19-19|any same:0 same:0 same:0
16-16|p0 i8 i8
17-19|p0 i8
20-23 readonly nounwind willreturn|float same:0 same:0
22-23 readonly nounwind willreturn|float same:0
20-23 readonly nounwind willreturn|same:0 float
20-23 nounwind willreturn|void i1
19-20|element:0 float.vector lanes:0:element:0
21-23 readonly nounwind willreturn|same:0 float same:0 same:0 same:0
21-23 readonly nounwind willreturn|f32 f32 f16 f16 f16 f16
21-23 readonly nounwind willreturn|same:0 float same:0 same:0 same:0 same:0 same:0
21-23 readonly nounwind willreturn|same:0 float same:0 same:0 same:0 same:0 same:0 same:0 same:0
20-23 readonly nounwind willreturn|i32 i32 i32 i32
20-23 readonly nounwind willreturn|element:0 float.vector lanes:0:element:0
20-23 readonly nounwind willreturn|lanes:0:i32 integer
15-23 readonly nounwind willreturn|i32
19-23 readonly nounwind willreturn|float same:0
15-23 readonly nounwind willreturn|i32 i32
20-23 nounwind willreturn|void
19-23 readonly nounwind willreturn|integer same:0 same:0 same:0
23-23|integer,same:0 same:0 same:0
23-23|integer pointer same:0
19-23 readonly nounwind willreturn|lanes:0:i1 float
22-23 readonly nounwind willreturn|lanes:0:i1 float
22-23 readonly nounwind willreturn|lanes:0:f32 integer
23-23|lanes:0:i32 float
19-23 readonly nounwind willreturn|same:0 float same:0 same:0
22-23 nounwind willreturn|any i32 i32 i32 i8 i32
20-23 readonly nounwind willreturn|float same:0 same:0 same:0
23-23|any same:0
20-23 readonly nounwind willreturn|float same:0
19-19|float same:0
23-23|f32 any any any
20-23 nounwind|any any
23-23|any any any any i32 any
23-23|any any any any f32 i32 any
23-23|pointer any
23-23|v3i32 any i32
22-23 readonly nounwind willreturn|i32 any
23-23|v2i32 any
20-22 readonly nounwind willreturn|pointer any i32
23-23|pointer any any
20-20|any i32 i32 i32 i32 i1
21-21|any i32 i32 i32 i32 i1 p0
22-23 readonly nounwind willreturn|any i32 i32 i32 i32 p0
21-23 readonly nounwind willreturn|any,any any i32
21-23 readonly nounwind willreturn|any,any,any,any any i32
21-23 readonly nounwind willreturn|any,any,any,any,any,any,any,any any i32
23-23|any any any any any
20-23 readonly nounwind willreturn|any,i1 any i32 i32
20-23 readonly nounwind willreturn|any,i1 any i32
22-23 readonly nounwind willreturn|i32 i32
23-23|any any any any any f32
23-23|any any any any f32 any
23-23|any any any any f32 any f32
23-23|any any any any any any any
23-23|any any any any any any any f32
20-23 nounwind willreturn|void any i32 i32 any
20-20|void any i32 vector
21-23 nounwind willreturn|void any i32 any
20-23 nounwind willreturn|i32 any i8
20-23 readonly nounwind willreturn|integer same:0 same:0 same:0
19-23 readonly nounwind willreturn|element:0 integer.vector lanes:0:element:0
20-23 readonly nounwind willreturn|lanes:0:i32 any
20-23 readonly nounwind willreturn|integer,same:0 lanes:0:f64
20-23 readonly nounwind willreturn|same:0 float same:0
22-23 nounwind willreturn|void i32 i32 i32 i8 i32 any
20-23 readonly nounwind willreturn|i32 i1
20-23 readonly nounwind willreturn|i1 i1
23-23|lanes:0:i1 any
22-22 readonly nounwind willreturn|v4i32 i1
23-23|integer,same:0,same:0,same:0 i1
21-23 nounwind willreturn|i32
20-23 readonly nounwind willreturn|i32
20-23 nounwind willreturn|i1
23-23|i32 i1
23-23|integer same:0
20-23 readonly nounwind willreturn|any same:0 i32
20-23 readonly nounwind willreturn|any same:0
22-23 readonly nounwind willreturn|any same:0
20-23 readonly nounwind willreturn|integer same:0
22-23 readonly nounwind willreturn|integer same:0`];
