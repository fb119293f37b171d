// How the other releases differ from the generated table. Each row was confirmed by running them.
// A row is: names, joined by commas; the first and last release; a signature in the notation of patterns.ts.
// A `+` after the releases says that the later ones upgrade that form.

/** The release that brought each intrinsic of the table that is newer than LLVM 14. A `*` stands for any ending. */
export const ARRIVALS: Readonly<Record<number, string>> = {
  15: `experimental.vp.strided.* fptrunc.round is.fpclass memset.inline public.type.test vector.extract vector.insert
    vp.fcmp vp.fma vp.fneg vp.fp* vp.icmp vp.inttoptr vp.ptrtoint vp.sext vp.sitofp vp.trunc vp.uitofp vp.zext`,
  16: `dbg.assign get.rounding threadlocal.address vp.abs vp.bitreverse vp.bswap vp.ceil vp.copysign vp.ctlz vp.ctpop
    vp.cttz vp.fabs vp.floor vp.fmuladd vp.fsh* vp.maxnum vp.minnum vp.nearbyint vp.rint vp.round* vp.smax vp.smin
    vp.sqrt vp.umax vp.umin`,
  17: `callbr.landingpad experimental.constrained.ldexp experimental.convergence.* experimental.get.vector.length frexp
    get.fpenv instrprof.timestamp ldexp reset.fpenv set.fpenv type.checked.load.relative vector.reduce.fmaximum
    vector.reduce.fminimum`,
  18: `coro.end.results exp10 experimental.cttz.elts experimental.vp.reverse get.fpmode instrprof.mcdc.*
    preserve.static.offset reset.fpmode set.fpmode vp.is.fpclass vp.maximum vp.minimum`,
  19: `acos allow.runtime.check allow.ubsan.check asin atan coro.await.* cosh experimental.constrained.acos
    experimental.constrained.asin experimental.constrained.atan experimental.constrained.cosh
    experimental.constrained.sinh experimental.constrained.tan* experimental.patchpoint experimental.vector.compress
    experimental.vector.histogram.add hwasan.check.memaccess.fixedshadow
    hwasan.check.memaccess.shortgranules.fixedshadow instrprof.callsite readsteadycounter scmp sinh tan tanh ucmp
    vector.deinterleave2 vector.interleave2 vector.reverse vp.cttz.elts vp.llrint vp.lrint vp.reduce.fmaximum
    vp.reduce.fminimum vp.sadd.sat vp.ssub.sat vp.uadd.sat vp.usub.sat`,
  20: `atan2 coro.begin.custom.abi experimental.constrained.atan2 experimental.memset.pattern
    experimental.vector.extract.last.active experimental.vector.match fake.use maximumnum minimumnum sincos stepvector`,
  21: `experimental.vector.histogram.u* modf objc.claimAutoreleasedReturnValue sincospi vector.deinterleave*
    vector.interleave*`,
  22: `alloc.token.id allow.sanitize.* clmul coro.is_in_ramp loop.dependence.* protected.field.ptr reloc.none
    stackaddress vector.partial.* vector.splice.* vp.load.ff`,
};

/** What these releases have in place of the table's signature, or have though the table does not. */
export const OTHER_SIGNATURES = `
annotation 14-15 integer same:0 ptr ptr i32
call.preallocated.arg 14-21 ptr token i32
call.preallocated.setup 14-21 token i32
clear_cache 23-23 void pointer same:0
cond.loop 23-23 void i1
convert.from.arbitrary.fp 23-23 float integer metadata
convert.to.arbitrary.fp 23-23 integer float metadata metadata i1
coro.dead 23-23 void ptr
coro.end 14-17 i1 ptr i1
coro.end 18-21 i1 ptr i1 token
coro.end.async 14-21 i1 ptr i1 ...
dbg.addr 14-16+ void metadata metadata metadata
eh.sjlj.callsite 14-14 void i32
eh.typeid.for 14-18 i32 ptr
expect.with.probability 14-15 integer same:0 same:0 double
experimental.gc.get.pointer.base 23-23 pointer same:0
experimental.memset.pattern 20-20 void pointer integer integer i1!
experimental.patchpoint 19-19 any i64 i32 ptr i32 ...
experimental.patchpoint.i64 14-19 i64 i64 i32 ptr i32 ...
experimental.patchpoint.i64 20-23 i64 i64! i32! ptr i32! ...
experimental.patchpoint.void 14-19 void i64 i32 ptr i32 ...
experimental.stackmap 14-19 void i64 i32 ...
experimental.stepvector 14-19+ vector
experimental.vector.deinterleave2 17-18+ part:0:2,part:0:2 vector
experimental.vector.extract 14-14+ vector vector i64!
experimental.vector.insert 14-14+ vector same:0 vector i64!
experimental.vector.interleave2 17-18+ vector part:0:2 part:0:2
experimental.vector.partial.reduce.add 19-21+ same:0 vector vector
experimental.vector.reverse 14-18+ vector same:0
experimental.vector.splice 14-18+ vector same:0 same:0 i32!
experimental.vp.splat 19-21 vector element:0 mask:0 i32
flt.rounds 14-15+ i32
instrprof.mcdc.condbitmap.update 18-18 void ptr i64 i32 ptr i1
instrprof.mcdc.tvbitmap.update 18-18 void ptr i64 i32 i32 ptr
lifetime.start,lifetime.end 14-21 void i64! pointer
loop.dependence.raw.mask,loop.dependence.war.mask 23-23 vector integer same:1 same:1!
looptrap 23-23 void
masked.compressstore 23-23 void vector pointer mask:0
masked.expandload 23-23 vector pointer mask:0 same:0
masked.gather 14-21 vector pointers:0 i32! mask:0 same:0
masked.load 14-21 vector pointer i32! mask:0 same:0
masked.scatter 14-21 void vector pointers:0 i32! mask:0
masked.sdiv,masked.srem,masked.udiv,masked.urem 23-23 vector same:0 same:0 mask:0
masked.store 14-21 void vector pointer i32! mask:0
memcpy.inline 14-18 void pointer pointer integer! i1!
memset.inline 15-18 void pointer i8 integer! i1!
pdep,pext 23-23 integer same:0 same:0
prefetch 14-15 void pointer i32! i32! i32
ptr.annotation 14-15 pointer same:0 ptr ptr i32 ptr
ptrauth.auth.with.pc.and.resign 23-23 i64 i64 i32! i64 i64 i32! i64
ptrauth.resign.load.relative 23-23 i64 i64 i32! i64 i32! i64 i64!
ptrmask 14-17 pointer same:0 integer
returnaddress 23-23 pointer i32!
stackrestore 14-17 void ptr
stacksave 14-17 ptr
structured.alloca 23-23 pointer
structured.gep 23-23 pointer same:0 ...
thread.pointer 14-20 ptr
va_copy 14-18 void ptr ptr
va_start,va_end 14-18 void ptr
var.annotation 14-15 void ptr ptr ptr i32 ptr
vector.splice 19-21+ vector same:0 same:0 i32!
vector.splice.left,vector.splice.right 23-23 vector same:0 same:0 i32
vp.abs 16-16 vector same:0 mask:0 i32 i1
vp.ctlz,vp.cttz 16-16 vector same:0 mask:0 i32 i1!
write_volatile_register 23-23 void metadata integer
xray.customevent 14-16 void ptr i32
xray.typedevent 14-16 void i16 ptr i32
`;

/** Old forms that these releases also read, and rewrite. They know one by little more than its length. */
export const UPGRADED_SIGNATURES = `
convert.from.fp16,convert.to.fp16 23-23 any any
coro.end 18-23 _ ptr i1
ctlz,cttz 14-23 _ any
dbg.addr,dbg.assign,dbg.declare,dbg.label,dbg.value 21-23 *
dbg.value 14-20 void metadata _ metadata metadata
experimental.vector.reduce.add,experimental.vector.reduce.mul,experimental.vector.reduce.and 14-23 _ vector
experimental.vector.reduce.or,experimental.vector.reduce.xor 14-23 _ vector
experimental.vector.reduce.smax,experimental.vector.reduce.smin,experimental.vector.reduce.fmax 14-23 _ vector
experimental.vector.reduce.umax,experimental.vector.reduce.umin,experimental.vector.reduce.fmin 14-23 _ vector
experimental.vector.reduce.v2.fadd,experimental.vector.reduce.v2.fmul 14-23 _ _ vector
invariant.group.barrier 14-23 _ pointer
lifetime.start,lifetime.end 22-23 _ _ any
lifetime.start.i64,lifetime.end.i64 23-23 *
masked.gather 22-23 vector pointers:0 integer! mask:0 same:0
masked.load 22-23 vector pointer integer! mask:0 same:0
masked.scatter 22-23 _ vector pointers:0 integer! mask:0
masked.store 22-23 _ vector pointer integer! mask:0
memcpy,memmove 14-23 _ pointer pointer integer _ i1!
memset 14-23 _ pointer i8 integer _ i1!
objectsize 14-23 integer pointer i1!
objectsize 14-23 integer pointer i1! i1!
ptr.annotation 14-23 _ any _ _ _
stackprotectorcheck 14-23 *
var.annotation 14-23 _ _ _ _ _
vector.splice 22-23 vector same:0 same:0 integer!
`;
