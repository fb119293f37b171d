// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const TARGETS: readonly string[] = ["aarch64","amdgcn","arm","avr","bpf","dx","hexagon","loongarch","mips","nvvm","ppc","r600","riscv","s390","spv","ve","wasm","x86","xcore"];

export const COMMON = [`;abs 0;acos 1;addressofreturnaddress 2;adjust.trampoline 3 4 5;alloc.token.id 6;allow.runtime.check 7;allow.sanitize.address 8;allow.sanitize.hwaddress 8;allow.sanitize.memory 8;allow.sanitize.thread 8;allow.ubsan.check 9;annotation 10 11;arithmetic.fence 12;asan.check.memaccess 13 14 15;asin 1;assume 16;atan 1;atan2 17;bitreverse 18;bswap 18;call.preallocated.arg 19 20 21 22;call.preallocated.setup 23 24;call.preallocated.teardown 25;callbr.landingpad 26;canonicalize 12;ceil 12;clear_cache 27 28 29 30;clmul 31;codeview.annotation 32;cond.loop 33;convert.from.arbitrary.fp 34;convert.from.fp16 35;convert.to.arbitrary.fp 36;convert.to.fp16 37;copysign 38;coro.align 39;coro.alloc 40;coro.alloca.alloc 41;coro.alloca.free 42;coro.alloca.get 43 44 45;coro.async.context.alloc 46 47 48;coro.async.context.dealloc 49 50 51;coro.async.resume 52 53 54;coro.async.size.replace 27 28 55;coro.await.suspend.bool 56;coro.await.suspend.handle 57;coro.await.suspend.void 57;coro.begin 58 59 60;coro.begin.custom.abi 61;coro.dead 62;coro.destroy 49 50 63;coro.done 64 65 66;coro.end 67 68 69 70 71;coro.end.async 72 73 74 75;coro.end.results 76;coro.frame 52 53 77;coro.free 58 59 78;coro.id 79 80 81;coro.id.async 82 83 84;coro.id.retcon 85 86 87;coro.id.retcon.once 85 86 87;coro.is_in_ramp 88;coro.noop 52 53 77;coro.prepare.async 3 4 89;coro.prepare.retcon 3 4 89;coro.promise 90 91 92;coro.resume 49 50 63;coro.save 93 94 95;coro.size 39;coro.subfn.addr 96 97 98;coro.suspend 99;coro.suspend.async 100 101 102;coro.suspend.retcon 103;cos 12;cosh 1;ctlz 0;ctpop 18;cttz 0;dbg.addr 104;dbg.assign 105;dbg.declare 106;dbg.label 107;dbg.value 106;debugtrap 108;donothing 109;eh.dwarf.cfa 110 111 112;eh.exceptioncode 113;eh.exceptionpointer 114;eh.recoverfp 46 47 115;eh.return.i32 116 117 118;eh.return.i64 119 120 121;eh.sjlj.callsite 122 123;eh.sjlj.functioncontext 49 50 51;eh.sjlj.longjmp 49 50 124;eh.sjlj.lsda 52 53 77;eh.sjlj.setjmp 125 126 127;eh.sjlj.setup.dispatch 108;eh.typeid.for 125 126 128 129;eh.unwind.init 108;exp 12;exp10 130;exp2 12;expect 131;expect.with.probability 132 133;experimental.constrained.acos 134;experimental.constrained.asin 134;experimental.constrained.atan 134;experimental.constrained.atan2 135;experimental.constrained.ceil 136;experimental.constrained.cos 137;experimental.constrained.cosh 134;experimental.constrained.exp 137;experimental.constrained.exp2 137;experimental.constrained.fadd 138;experimental.constrained.fcmp 139;experimental.constrained.fcmps 139;experimental.constrained.fdiv 138;experimental.constrained.floor 136;experimental.constrained.fma 140;experimental.constrained.fmul 138;experimental.constrained.fmuladd 140;experimental.constrained.fpext 141;experimental.constrained.fptosi 142;experimental.constrained.fptoui 142;experimental.constrained.fptrunc 143;experimental.constrained.frem 138;experimental.constrained.fsub 138;experimental.constrained.ldexp 144;experimental.constrained.llrint 145 146;experimental.constrained.llround 147 148;experimental.constrained.log 137;experimental.constrained.log10 137;experimental.constrained.log2 137;experimental.constrained.lrint 145 146;experimental.constrained.lround 147 148;experimental.constrained.maximum 149;experimental.constrained.maxnum 149;experimental.constrained.minimum 149;experimental.constrained.minnum 149;experimental.constrained.nearbyint 137;experimental.constrained.pow 138;experimental.constrained.powi 150;experimental.constrained.rint 137;experimental.constrained.round 136;experimental.constrained.roundeven 136;experimental.constrained.sin 137;experimental.constrained.sinh 134;experimental.constrained.sitofp 151;experimental.constrained.sqrt 137;experimental.constrained.tan 134;experimental.constrained.tanh 134;experimental.constrained.trunc 136;experimental.constrained.uitofp 151;experimental.convergence.anchor 152;experimental.convergence.entry 152;experimental.convergence.loop 152;experimental.cttz.elts 153;experimental.deoptimize 154;experimental.gc.get.pointer.base 155 156;experimental.gc.get.pointer.offset 157;experimental.gc.relocate 158;experimental.gc.result 159;experimental.gc.statepoint 160;experimental.get.vector.length 161;experimental.guard 162;experimental.memset.pattern 163 164;experimental.noalias.scope.decl 32;experimental.patchpoint 165 166;experimental.patchpoint.i64 167 168 169;experimental.patchpoint.void 170 171 172 173;experimental.stackmap 174 175;experimental.stepvector 176;experimental.vector.compress 177;experimental.vector.deinterleave2 178;experimental.vector.extract 179;experimental.vector.extract.last.active 180;experimental.vector.histogram.add 181;experimental.vector.histogram.uadd.sat 182;experimental.vector.histogram.umax 182;experimental.vector.histogram.umin 182;experimental.vector.insert 183;experimental.vector.interleave2 184;experimental.vector.match 185;experimental.vector.partial.reduce.add 186;experimental.vector.reverse 187;experimental.vector.splice 188;experimental.vp.reverse 189;experimental.vp.splat 190;experimental.vp.splice 191;experimental.vp.strided.load 192;experimental.vp.strided.store 193;experimental.widenable.condition 194;fabs 12;fake.use 195;floor 12;flt.rounds 196;fma 197;fmuladd 197;fptosi.sat 198;fptoui.sat 198;fptrunc.round 199;frameaddress 200;frexp 201;fshl 202;fshr 202;gcread 46 203 204;gcroot 27 205 55;gcwrite 206 207 208;get.active.lane.mask 209 210;get.dynamic.area.offset 211;get.fpenv 212;get.fpmode 213;get.rounding 214;hwasan.check.memaccess 215 216 217;hwasan.check.memaccess.fixedshadow 218;hwasan.check.memaccess.shortgranules 215 216 217;hwasan.check.memaccess.shortgranules.fixedshadow 218;icall.branch.funnel 219;init.trampoline 206 220 221;instrprof.callsite 222;instrprof.cover 223 224 225;instrprof.increment 223 224 225;instrprof.increment.step 226 227 228;instrprof.mcdc.condbitmap.update 229;instrprof.mcdc.parameters 230;instrprof.mcdc.tvbitmap.update 231 232;instrprof.timestamp 225;instrprof.value.profile 233 234 235;invariant.end 236 237 238;invariant.start 239 240 241;is.constant 242;is.fpclass 243;launder.invariant.group 244;ldexp 245;lifetime.end 246 247;lifetime.start 246 247;llrint 198;llround 198;load.relative 248 249 250;localaddress 52 53 251;localescape 219;localrecover 252 253 254;log 12;log10 12;log2 12;loop.decrement 255;loop.decrement.reg 256;loop.dependence.raw.mask 257 258;loop.dependence.war.mask 257 258;looptrap 259;lrint 198;lround 198;masked.compressstore 260 261 262;masked.expandload 263 264 265;masked.gather 266 267;masked.load 268 269;masked.scatter 270 271;masked.sdiv 272;masked.srem 272;masked.store 273 274;masked.udiv 272;masked.urem 272;matrix.column.major.load 275 276;matrix.column.major.store 277 278;matrix.multiply 279;matrix.transpose 280;maximum 38;maximumnum 17;maxnum 38;memcpy 281;memcpy.element.unordered.atomic 282;memcpy.inline 283 284;memmove 281;memmove.element.unordered.atomic 282;memset 285;memset.element.unordered.atomic 286;memset.inline 287 288;minimum 38;minimumnum 17;minnum 38;modf 289;nearbyint 12;objc.arc.annotation.bottomup.bbend 27 290 55;objc.arc.annotation.bottomup.bbstart 27 290 55;objc.arc.annotation.topdown.bbend 27 290 55;objc.arc.annotation.topdown.bbstart 27 290 55;objc.autorelease 3 4 291;objc.autoreleasePoolPop 49 50 51;objc.autoreleasePoolPush 52 53 54;objc.autoreleaseReturnValue 3 4 291;objc.claimAutoreleasedReturnValue 292;objc.clang.arc.noop.use 219;objc.clang.arc.use 293;objc.copyWeak 27 290 55;objc.destroyWeak 49 294 51;objc.initWeak 46 295 48;objc.loadWeak 3 296 291;objc.loadWeakRetained 3 296 291;objc.moveWeak 27 290 55;objc.release 49 50 51;objc.retain 3 4 291;objc.retain.autorelease 3 4 291;objc.retainAutorelease 3 4 291;objc.retainAutoreleaseReturnValue 3 4 291;objc.retainAutoreleasedReturnValue 3 4 291;objc.retainBlock 3 4 291;objc.retainedObject 3 4 291;objc.storeStrong 27 205 55;objc.storeWeak 46 295 48;objc.sync.enter 125 126 127;objc.sync.exit 125 126 127;objc.unretainedObject 3 4 291;objc.unretainedPointer 3 4 291;objc.unsafeClaimAutoreleasedReturnValue 3 4 291;objectsize 297;pcmarker 298;pdep 299;pext 299;pow 38;powi 300;prefetch 301 302 303;preserve.array.access.index 304;preserve.static.offset 305;preserve.struct.access.index 304;preserve.union.access.index 306;protected.field.ptr 307;pseudoprobe 308;ptr.annotation 309 310;ptrauth.auth 311;ptrauth.auth.with.pc.and.resign 312;ptrauth.blend 313;ptrauth.resign 314;ptrauth.resign.load.relative 315;ptrauth.sign 316;ptrauth.sign.generic 313;ptrauth.strip 317;ptrmask 318 319;public.type.test 320 321 322;read_register 323;read_volatile_register 324;readcyclecounter 325;readsteadycounter 326;reloc.none 327;reset.fpenv 328;reset.fpmode 329;returnaddress 330 331 332 333;rint 12;round 12;roundeven 12;sadd.sat 131;sadd.with.overflow 334;scmp 335;sdiv.fix 336;sdiv.fix.sat 336;seh.scope.begin 337;seh.scope.end 337;seh.try.begin 338;seh.try.end 338;set.fpenv 339;set.fpmode 340;set.loop.iterations 341;set.rounding 298;sideeffect 338;sin 12;sincos 342;sincospi 289;sinh 1;smax 131;smin 131;smul.fix 336;smul.fix.sat 336;smul.with.overflow 334;sponentry 2;sqrt 12;ssa.copy 343;sshl.sat 131;ssub.sat 131;ssub.with.overflow 334;stackaddress 344;stackguard 52 53 345;stackprotector 27 346 347;stackrestore 49 50 348 349;stacksave 52 53 350 351;start.loop.iterations 352;stepvector 353;strip.invariant.group 354;structured.alloca 355;structured.gep 356;swift.async.context.addr 52 357 54;tan 1;tanh 1;test.set.loop.iterations 255;test.start.loop.iterations 358;thread.pointer 52 53 359 360;threadlocal.address 361;trap 362;trunc 12;type.checked.load 363 364 365;type.checked.load.relative 365;type.test 366 321 322;uadd.sat 131;uadd.with.overflow 334;ubsantrap 367;ucmp 335;udiv.fix 336;udiv.fix.sat 336;umax 131;umin 131;umul.fix 336;umul.fix.sat 336;umul.with.overflow 334;ushl.sat 131;usub.sat 131;usub.with.overflow 334;va_copy 27 28 368 369;va_end 49 50 370 371;va_start 49 50 370 371;var.annotation 372 373;vector.deinterleave2 374;vector.deinterleave3 375;vector.deinterleave4 376;vector.deinterleave5 377;vector.deinterleave6 378;vector.deinterleave7 379;vector.deinterleave8 380;vector.extract 381;vector.insert 382;vector.interleave2 383;vector.interleave3 384;vector.interleave4 385;vector.interleave5 386;vector.interleave6 387;vector.interleave7 388;vector.interleave8 389;vector.partial.reduce.add 390;vector.partial.reduce.fadd 391;vector.reduce.add 392 393;vector.reduce.and 392 393;vector.reduce.fadd 394 395;vector.reduce.fmax 392 396;vector.reduce.fmaximum 397 396;vector.reduce.fmin 392 396;vector.reduce.fminimum 397 396;vector.reduce.fmul 394 395;vector.reduce.mul 392 393;vector.reduce.or 392 393;vector.reduce.smax 392 393;vector.reduce.smin 392 393;vector.reduce.umax 392 393;vector.reduce.umin 392 393;vector.reduce.xor 392 393;vector.reverse 398;vector.splice 399;vector.splice.left 400 401;vector.splice.right 400 401;vp.abs 402 403;vp.add 404;vp.and 404;vp.ashr 404;vp.bitreverse 405;vp.bswap 405;vp.ceil 405;vp.copysign 406;vp.ctlz 407 408;vp.ctpop 405;vp.cttz 407 408;vp.cttz.elts 409;vp.fabs 405;vp.fadd 404;vp.fcmp 410;vp.fdiv 404;vp.floor 405;vp.fma 411;vp.fmul 404;vp.fmuladd 412;vp.fneg 413;vp.fpext 414 415;vp.fptosi 414 416;vp.fptoui 414 416;vp.fptrunc 414 415;vp.frem 404;vp.fshl 412;vp.fshr 412;vp.fsub 404;vp.gather 417;vp.icmp 410;vp.inttoptr 414 418;vp.is.fpclass 419;vp.llrint 420 416;vp.load 421;vp.load.ff 422;vp.lrint 420 416;vp.lshr 404;vp.maximum 423;vp.maxnum 406;vp.merge 424;vp.minimum 423;vp.minnum 406;vp.mul 404;vp.nearbyint 405;vp.or 404;vp.ptrtoint 414 425;vp.reduce.add 426;vp.reduce.and 426;vp.reduce.fadd 426;vp.reduce.fmax 426;vp.reduce.fmaximum 427;vp.reduce.fmin 426;vp.reduce.fminimum 427;vp.reduce.fmul 426;vp.reduce.mul 426;vp.reduce.or 426;vp.reduce.smax 426;vp.reduce.smin 426;vp.reduce.umax 426;vp.reduce.umin 426;vp.reduce.xor 426;vp.rint 405;vp.round 405;vp.roundeven 405;vp.roundtozero 405;vp.sadd.sat 428;vp.scatter 429;vp.sdiv 404;vp.select 424;vp.sext 414 430;vp.shl 404;vp.sitofp 414 431;vp.smax 406;vp.smin 406;vp.sqrt 405;vp.srem 404;vp.ssub.sat 428;vp.store 432;vp.sub 404;vp.trunc 414 430;vp.uadd.sat 428;vp.udiv 404;vp.uitofp 414 431;vp.umax 406;vp.umin 406;vp.urem 404;vp.usub.sat 428;vp.xor 404;vp.zext 414 430;vscale 433;write_register 434;write_volatile_register 435;xray.customevent 436 437 438;xray.typedevent 439 440 441;`, `14-23 readonly nounwind willreturn|integer same:0 i1!
19-23 readonly nounwind willreturn|float same:0
14-23 readonly nounwind willreturn|pointer
14-15|p0 p0
16-16|p0 i8 p0 i8
17-23 readonly nounwind willreturn|p0 p0
22-23 readonly nounwind willreturn|integer metadata
19-23 nounwind willreturn|i1 metadata
22-23 nounwind willreturn|i1
19-23 nounwind willreturn|i1 i8!
14-15|integer same:0 p0 p0 i32
16-23 nounwind willreturn|integer same:0 pointer same:1 i32
14-23 readonly nounwind willreturn|float same:0
14-15|void p0 i32!
16-16|void p0 i8! i32
17-23 nounwind|void p0 i32!
14-23 nounwind willreturn|void i1
20-23 readonly nounwind willreturn|float same:0 same:0
14-23 readonly nounwind willreturn|integer same:0
14-15|p0 token i32
16-16|p0 i8 token i32
17-21|p0 token i32
22-23 nounwind willreturn|p0 token i32!
14-21|token i32
22-23 nounwind willreturn|token i32!
14-23 nounwind willreturn|void token
17-23 nounwind|any same:0
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-22 nounwind|void p0 p0
23-23|void pointer same:0
22-23 readonly nounwind willreturn|integer same:0 same:0
14-23 nounwind willreturn|void metadata
23-23|void i1
23-23|float integer metadata
14-22 readonly nounwind willreturn|float i16
23-23|integer float metadata metadata i1
14-22 readonly nounwind willreturn|i16 float
14-23 readonly nounwind willreturn|float same:0 same:0
14-23 readonly nounwind|integer
14-23 nounwind|i1 token
14-23 nounwind|token integer i32
14-23 nounwind|void token
14-15|p0 token
16-16|p0 i8 token
17-23 nounwind|p0 token
14-15|p0 p0 p0
16-16|p0 i8 p0 i8 p0 i8
17-23 nounwind|p0 p0 p0
14-15|void p0
16-16|void p0 i8
17-23 nounwind|void p0
14-15|p0
16-16|p0 i8
17-23 nounwind|p0
17-23 nounwind|void p0 p0
19-23|i1 p0 p0 p0
19-23|void p0 p0 p0
14-15|p0 token p0
16-16|p0 i8 token p0 i8
17-23 nounwind|p0 token p0
20-23 nounwind|p0 token p0 i32
23-23|void p0
17-23|void p0
14-15|i1 p0
16-16|i1 p0 i8
17-23 nounwind|i1 p0
14-15|i1 p0 i1
16-16|i1 p0 i8 i1
17-17|i1 p0 i1
18-21|i1 p0 i1 token
22-23 nounwind|void p0 i1 token
14-15|i1 p0 i1 ...
16-16|i1 p0 i8 i1 ...
17-21|i1 p0 i1 ...
22-23 nounwind|void p0 i1 ...
18-23 nounwind|token ...
17-23 readonly nounwind|p0
17-23 readonly nounwind|p0 token p0
14-15|token i32 p0 p0 p0
16-16|token i32 p0 i8 p0 i8 p0 i8
17-23 readonly nounwind willreturn|token i32 p0 p0 p0
14-15|token i32 i32 i32 p0
16-16|token i32 i32 i32 p0 i8
17-23 nounwind|token i32 i32 i32 p0
14-15|token i32 i32 p0 p0 p0 p0
16-16|token i32 i32 p0 i8 p0 i8 p0 i8 p0 i8
17-23 nounwind|token i32 i32 p0 p0 p0 p0
22-23 readonly nounwind|i1
17-23 readonly nounwind|p0 p0
14-15|p0 p0 i32 i1
16-16|p0 i8 p0 i8 i32 i1
17-23 readonly nounwind|p0 p0 i32 i1
14-15|token p0
16-16|token p0 i8
17-23 nounwind|token p0
14-15|p0 p0 i8
16-16|p0 i8 p0 i8 i8
17-23 readonly nounwind willreturn|p0 p0 i8
14-23 nounwind|i8 token i1
14-15|any i32 p0 p0 ...
16-16|any i32 p0 i8 p0 i8 ...
17-23 nounwind|any i32 p0 p0 ...
14-23 nounwind|any ...
14-16|void metadata metadata metadata
16-23 readonly nounwind willreturn|void metadata metadata metadata metadata metadata metadata
14-23 readonly nounwind willreturn|void metadata metadata metadata
14-23 readonly nounwind willreturn|void metadata
14-23 nounwind|void
14-23 readonly nounwind willreturn|void
14-15|p0 i32
16-16|p0 i8 i32
17-23 nounwind|p0 i32
14-23 readonly nounwind|i32 token
14-23 readonly nounwind|pointer token
17-23 readonly nounwind willreturn|p0 p0 p0
14-15|void i32 p0
16-16|void i32 p0 i8
17-23 nounwind|void i32 p0
14-15|void i64 p0
16-16|void i64 p0 i8
17-23 nounwind|void i64 p0
14-14|void i32
15-23 readonly nounwind|void i32!
17-23 nounwind noreturn|void p0
14-15|i32 p0
16-16|i32 p0 i8
17-23 nounwind|i32 p0
17-18|i32 p0
19-23 readonly nounwind|i32 pointer
18-23 readonly nounwind willreturn|float same:0
14-23 readonly nounwind willreturn|integer same:0 same:0
14-15|integer same:0 same:0 f64
16-23 readonly nounwind willreturn|integer same:0 same:0 f64!
19-23 nounwind willreturn|float same:0 metadata metadata
20-23 nounwind willreturn|float same:0 same:0 metadata metadata
14-23 nounwind willreturn|float same:0 metadata
14-23 nounwind willreturn|float same:0 metadata metadata
14-23 nounwind willreturn|float same:0 same:0 metadata metadata
14-23 nounwind willreturn|lanes:0:i1 float same:0 metadata metadata
14-23 nounwind willreturn|float same:0 same:0 same:0 metadata metadata
14-23 nounwind willreturn|float float metadata
14-23 nounwind willreturn|integer float metadata
14-23 nounwind willreturn|float float metadata metadata
17-23 nounwind willreturn|float same:0 integer metadata metadata
14-22 nounwind willreturn|integer float metadata metadata
23-23|integer.scalar float.scalar metadata metadata
14-22 nounwind willreturn|integer float metadata
23-23|integer.scalar float.scalar metadata
14-23 nounwind willreturn|float same:0 same:0 metadata
14-23 nounwind willreturn|float same:0 i32 metadata metadata
14-23 nounwind willreturn|float integer metadata metadata
17-23 readonly nounwind willreturn|token
18-23 readonly nounwind willreturn|integer vector i1!
14-23|any ...
14-22 readonly nounwind willreturn|pointer pointer
23-23|pointer same:0
14-23 readonly nounwind willreturn|i64 pointer
14-23 readonly nounwind willreturn|any token i32! i32!
14-23 readonly nounwind willreturn|any token
14-23|token i64! i32! pointer i32! i32! ...
17-23 readonly nounwind willreturn|i32 integer i32! i1!
14-23|void i1 ...
20-20|void pointer integer integer i1!
21-23 nounwind willreturn|void pointer any integer i1!
19-19|any i64 i32 p0 i32 ...
20-23|any i64! i32! p0 i32! ...
14-15|i64 i64 i32 p0 i32 ...
16-16|i64 i64 i32 p0 i8 i32 ...
17-18|i64 i64 i32 p0 i32 ...
14-15|void i64 i32 p0 i32 ...
16-16|void i64 i32 p0 i8 i32 ...
17-19|void i64 i32 p0 i32 ...
20-23|void i64! i32! p0 i32! ...
14-19|void i64 i32 ...
20-23 willreturn|void i64! i32! ...
14-19|vector
19-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
17-18|part:0:2,part:0:2 vector
14-14|vector vector i64!
20-23 readonly nounwind willreturn|element:0 vector lanes:0:i1 element:0
19-23 nounwind willreturn|void vector integer lanes:0:i1
21-23 nounwind willreturn|void vector integer lanes:0:i1
14-14|vector same:0 vector i64!
17-18|vector part:0:2 part:0:2
20-23 readonly nounwind willreturn|lanes:0:i1 vector vector lanes:0:i1
19-21|same:0 vector vector
14-18|vector same:0
14-18|vector same:0 same:0 i32!
18-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32
19-21|vector element:0 lanes:0:i1 i32
14-23 readonly nounwind willreturn|vector same:0 same:0 i32! lanes:0:i1 i32 i32
15-23 readonly nounwind willreturn|vector pointer integer lanes:0:i1 i32
15-23 nounwind willreturn|void vector pointer integer lanes:0:i1 i32
14-23 nounwind willreturn|i1
20-23 nounwind willreturn|void ...
14-15|i32
14-23 readonly nounwind willreturn|float same:0 same:0 same:0
14-23 readonly nounwind willreturn|integer float
15-23 readonly nounwind willreturn|float float metadata
14-23 readonly nounwind willreturn|pointer i32!
17-23 readonly nounwind willreturn|float,integer same:0
14-23 readonly nounwind willreturn|integer same:0 same:0 same:0
16-16|p0 i8 p0 i8 p0 p0 i8
17-23 readonly nounwind|p0 p0 p0
16-16|void p0 p0 i8 p0 i8
14-15|void p0 p0 p0
16-16|void p0 i8 p0 i8 p0 p0 i8
17-23 nounwind|void p0 p0 p0
14-22 readonly nounwind willreturn|vector integer same:1
23-23|integer.vector integer.scalar same:1
14-23 nounwind willreturn|integer
17-23 nounwind willreturn|integer
18-23 nounwind willreturn|integer
16-23 nounwind willreturn|i32
14-15|void p0 p0 i32!
16-16|void p0 i8 p0! i8 i32
17-23 nounwind|void p0 p0 i32!
19-23 nounwind|void p0 i32! i64!
14-23 nounwind willreturn|void ...
16-16|void p0 i8 p0 i8 p0 i8
17-23 nounwind willreturn|void p0 p0 p0
19-23 nounwind|void p0 i64 i32 i32 p0
14-15|void p0 i64 i32 i32
16-16|void p0 i8 i64 i32 i32
17-23 nounwind|void p0 i64 i32 i32
14-15|void p0 i64 i32 i32 i64
16-16|void p0 i8 i64 i32 i32 i64
17-23 nounwind|void p0 i64 i32 i32 i64
18-18|void p0 i64 i32 p0 i1
18-23 nounwind|void p0 i64 i32
18-18|void p0 i64 i32 i32 p0
19-23 nounwind|void p0 i64 i32 p0
14-15|void p0 i64 i64 i32 i32
16-16|void p0 i8 i64 i64 i32 i32
17-23 nounwind|void p0 i64 i64 i32 i32
14-15|void p0 i64! pointer
16-16|void p0 ! i64 pointer
17-23 nounwind willreturn|void p0 i64! pointer
14-15|p0 i64! pointer
16-16|p0 ! i64 pointer
17-23 nounwind willreturn|p0 i64! pointer
14-23 readonly nounwind willreturn|i1 any
15-23 readonly nounwind willreturn|lanes:0:i1 float i32!
14-23 nounwind willreturn|pointer same:0
17-23 readonly nounwind willreturn|float same:0 integer
14-21|void i64! pointer
22-23 nounwind willreturn|void pointer
14-15|p0 p0 integer
16-16|p0 i8 p0 i8 integer
17-23 readonly nounwind willreturn|p0 p0 integer
17-23 readonly nounwind willreturn|p0
14-15|p0 p0 p0 i32!
16-16|p0 i8 p0 i8! p0 i8 i32
17-23 readonly nounwind willreturn|p0 p0 p0 i32!
14-23 nounwind willreturn|i1 integer
14-23 nounwind willreturn|integer same:0 same:0
22-22 readonly nounwind willreturn|vector p0 p0 i64!
23-23|vector integer same:1 same:1!
23-23|void
14-16|void vector _ lanes:0:i1
17-22 nounwind willreturn|void vector p0 lanes:0:i1
23-23|void vector pointer lanes:0:i1
14-16|vector _ lanes:0:i1 same:0
17-22 readonly nounwind willreturn|vector p0 lanes:0:i1 same:0
23-23|vector pointer lanes:0:i1 same:0
14-21|vector pointers:0 i32! lanes:0:i1 same:0
22-23 readonly nounwind willreturn|vector pointers:0 lanes:0:i1 same:0
14-21|vector pointer i32! lanes:0:i1 same:0
22-23 readonly nounwind willreturn|vector pointer lanes:0:i1 same:0
14-21|void vector pointers:0 i32! lanes:0:i1
22-23 nounwind willreturn|void vector pointers:0 lanes:0:i1
23-23|integer.vector same:0 same:0 lanes:0:i1
14-21|void vector pointer i32! lanes:0:i1
22-23 nounwind willreturn|void vector pointer lanes:0:i1
14-16|vector _ integer i1! i32! i32!
17-23 readonly nounwind willreturn|vector p0 integer i1! i32! i32!
14-16|void vector _ integer i1! i32! i32!
17-23 nounwind willreturn|void vector p0 integer i1! i32! i32!
14-23 readonly nounwind willreturn|vector vector vector i32! i32! i32!
14-23 readonly nounwind willreturn|vector same:0 i32! i32!
14-23 nounwind willreturn|void pointer pointer integer i1!
14-23 nounwind willreturn|void pointer pointer integer i32!
14-18|void pointer pointer integer! i1!
19-23 nounwind willreturn|void pointer pointer integer i1!
14-23 nounwind willreturn|void pointer i8 integer i1!
14-23 nounwind willreturn|void pointer i8 integer i32!
15-18|void pointer i8 integer! i1!
19-23 nounwind willreturn|void pointer i8 integer i1!
21-23 readonly nounwind willreturn|same:0,same:0 float
16-16|void p0 p0 i8 p0 p0 i8
17-23 nounwind|p0 p0
21-23 nounwind|p0 p0
14-23 nounwind|void ...
16-16|void p0 p0 i8
16-16|p0 i8 p0 p0 i8 p0 i8
16-16|p0 i8 p0 p0 i8
14-23 readonly nounwind willreturn|integer pointer i1! i1! i1!
14-23 nounwind willreturn|void i32
23-23|integer same:0 same:0
14-23 readonly nounwind willreturn|float same:0 integer
14-15|void pointer i32! i32! i32
16-22 nounwind willreturn|void pointer i32! i32! i32!
23-23|void pointer i32!0:2 i32!0:4 i32!0:2
14-23 readonly nounwind willreturn|pointer pointer i32! i32!
18-23 readonly nounwind willreturn|p0 p0
14-23 readonly nounwind willreturn|pointer pointer i32!
22-23 readonly nounwind willreturn|pointer same:0 i64 i1!
14-23 nounwind willreturn|void i64 i64 i32 i64
14-15|pointer same:0 p0 p0 i32 p0
16-23 nounwind willreturn|pointer same:0 pointer same:1 i32 same:1
14-23 readonly nounwind|i64 i64 i32! i64
23-23|i64 i64 i32! i64 i64 i32! i64
14-23 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind|i64 i64 i32! i64 i32! i64
23-23|i64 i64 i32! i64 i32! i64 i64!
14-23 readonly nounwind willreturn|i64 i64 i32! i64
14-23 readonly nounwind willreturn|i64 i64 i32!
14-17|pointer same:0 integer
18-23 readonly nounwind willreturn|any same:0 integer
15-15|i1 p0 metadata
16-16|i1 p0 i8 metadata
17-23 readonly nounwind willreturn|i1 p0 metadata
14-23 readonly nounwind willreturn|integer metadata
14-23 nounwind|integer metadata
14-23 nounwind willreturn|i64
19-23 nounwind willreturn|i64
22-23 nounwind willreturn|void metadata
17-23 nounwind willreturn|void
18-23 nounwind willreturn|void
14-15|p0 i32!
16-16|p0 i8! i32
17-22 readonly nounwind willreturn|p0 i32!
23-23|pointer i32!
14-23 readonly nounwind willreturn|integer,lanes:0:i1 same:0 same:0
19-23 readonly nounwind willreturn|integer integer same:1
14-23 readonly nounwind willreturn|integer same:0 same:0 i32!
14-23 readonly nounwind|void
14-23 nounwind willreturn|void
17-23 nounwind willreturn|void integer
18-23 nounwind willreturn|void integer
14-23 nounwind willreturn|void integer
20-23 readonly nounwind willreturn|same:0,same:0 float
14-23 readonly nounwind willreturn|any same:0
22-23 nounwind willreturn|pointer
17-23 nounwind willreturn|p0
16-16|void p0 i8 p0 p0 i8
17-23 nounwind willreturn|void p0 p0
17-17|void p0
18-23 nounwind willreturn|void pointer
17-17|p0
18-23 nounwind willreturn|pointer
14-23 nounwind willreturn|integer same:0
20-23 readonly nounwind willreturn|vector
14-23 readonly nounwind willreturn|pointer same:0
23-23|pointer
23-23|pointer same:0 ...
16-16|p0 p0 i8
14-23 nounwind willreturn|integer,i1 same:0
17-20|p0
21-23 readonly nounwind willreturn|pointer
16-23 readonly nounwind willreturn|pointer same:0
14-23 nounwind noreturn|void
14-15|p0,i1 p0 i32 metadata
16-16|p0,i8 i1 p0 i8 i32 metadata
17-23 readonly nounwind willreturn|p0,i1 p0 i32 metadata
14-15|i1 p0 metadata
14-23 nounwind noreturn|void i8!
17-18|void p0 p0
19-23 nounwind willreturn|void pointer same:0
17-18|void p0
19-23 nounwind willreturn|void pointer
14-15|void p0 p0 p0 i32 p0
16-23 nounwind willreturn|void pointer pointer same:1 i32 same:1
19-23 readonly nounwind willreturn|part:0:2,part:0:2 vector
21-23 readonly nounwind willreturn|part:0:3,part:0:3,part:0:3 vector
21-23 readonly nounwind willreturn|part:0:4,part:0:4,part:0:4,part:0:4 vector
21-23 readonly nounwind willreturn|part:0:5,part:0:5,part:0:5,part:0:5,part:0:5 vector
21-23 readonly nounwind willreturn|part:0:6,part:0:6,part:0:6,part:0:6,part:0:6,part:0:6 vector
21-23 readonly nounwind willreturn|part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7 vector
21-23 readonly nounwind willreturn|part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8 vector
15-23 readonly nounwind willreturn|vector vector i64!
15-23 readonly nounwind willreturn|vector same:0 vector i64!
19-23 readonly nounwind willreturn|vector part:0:2 part:0:2
21-23 readonly nounwind willreturn|vector part:0:3 part:0:3 part:0:3
21-23 readonly nounwind willreturn|vector part:0:4 part:0:4 part:0:4 part:0:4
21-23 readonly nounwind willreturn|vector part:0:5 part:0:5 part:0:5 part:0:5 part:0:5
21-23 readonly nounwind willreturn|vector part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 part:0:6
21-23 readonly nounwind willreturn|vector part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7
21-23 readonly nounwind willreturn|vector part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8
22-23 readonly nounwind willreturn|same:0 vector vector
22-23 readonly nounwind willreturn|same:0 float float
14-22 readonly nounwind willreturn|element:0 vector
23-23|element:0 integer.vector
14-22 readonly nounwind willreturn|element:0 element:0 vector
23-23|element:0 element:0 float.vector
23-23|element:0 float.vector
17-22 readonly nounwind willreturn|element:0 vector
19-23 readonly nounwind willreturn|vector same:0
19-21|vector same:0 same:0 i32!
22-22 readonly nounwind willreturn|vector same:0 same:0 i32!
23-23|vector same:0 same:0 i32
16-16|vector same:0 lanes:0:i1 i32 i1
17-23 readonly nounwind willreturn|vector same:0 i1 lanes:0:i1 i32
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 i32
16-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32
16-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 i32
16-16|vector same:0 lanes:0:i1 i32 i1!
17-23 readonly nounwind willreturn|vector same:0 i1! lanes:0:i1 i32
19-23 readonly nounwind willreturn|integer vector i1! lanes:1:i1 i32
15-23 readonly nounwind willreturn|lanes:0:i1 vector same:0 metadata lanes:0:i1 i32
15-23 readonly nounwind willreturn|vector same:0 same:0 same:0 lanes:0:i1 i32
16-23 readonly nounwind willreturn|vector same:0 same:0 same:0 lanes:0:i1 i32
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32
15-22 readonly nounwind willreturn|vector vector lanes:0:i1 i32
23-23|float.vector float.vector lanes:0:i1 i32
23-23|integer.vector float.vector lanes:0:i1 i32
14-23 readonly nounwind willreturn|vector pointers:0 lanes:0:i1 i32
23-23|pointer.vector integer.vector lanes:0:i1 i32
18-23 readonly nounwind willreturn|lanes:0:i1 vector i32! lanes:0:i1 i32
19-22 readonly nounwind willreturn|vector vector lanes:0:i1 i32
14-23 readonly nounwind willreturn|vector pointer lanes:0:i1 i32
22-23 readonly nounwind willreturn|vector,i32 pointer lanes:0:i1 i32
18-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 i32
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 i32
23-23|integer.vector pointer.vector lanes:0:i1 i32
14-23 readonly nounwind willreturn|element:0 element:0 vector lanes:0:i1 i32
19-23 readonly nounwind willreturn|element:0 element:0 vector lanes:0:i1 i32
19-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 i32
14-23 nounwind willreturn|void vector pointers:0 lanes:0:i1 i32
23-23|integer.vector integer.vector lanes:0:i1 i32
23-23|float.vector integer.vector lanes:0:i1 i32
14-23 nounwind willreturn|void vector pointer lanes:0:i1 i32
14-23 readonly nounwind willreturn|integer
14-23 nounwind|void metadata integer
23-23|void metadata integer
14-15|void p0 i32
16-16|void p0 i8 i32
17-23 nounwind|void p0 i64
14-15|void i16 p0 i32
16-16|void i16 p0 i8 i32
17-23 nounwind|void i64 p0 i64`];
