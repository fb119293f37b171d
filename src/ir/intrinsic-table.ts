// Made by scripts/intrinsics.mts from LLVM 22. Do not edit.

/** Each intrinsic that belongs to no target: its name after `llvm.`, and the attributes that it always has. */
export const INTRINSIC_TABLE = `
abs readonly nounwind willreturn
acos readonly nounwind willreturn
addressofreturnaddress readonly nounwind willreturn
adjust.trampoline readonly nounwind willreturn
alloc.token.id readonly nounwind willreturn
allow.runtime.check nounwind willreturn
allow.sanitize.address nounwind willreturn
allow.sanitize.hwaddress nounwind willreturn
allow.sanitize.memory nounwind willreturn
allow.sanitize.thread nounwind willreturn
allow.ubsan.check nounwind willreturn
annotation nounwind willreturn
arithmetic.fence readonly nounwind willreturn
asan.check.memaccess nounwind
asin readonly nounwind willreturn
assume nounwind willreturn
atan readonly nounwind willreturn
atan2 readonly nounwind willreturn
bitreverse readonly nounwind willreturn
bswap readonly nounwind willreturn
call.preallocated.arg nounwind willreturn
call.preallocated.setup nounwind willreturn
call.preallocated.teardown nounwind willreturn
callbr.landingpad nounwind
canonicalize readonly nounwind willreturn
ceil readonly nounwind willreturn
clear_cache nounwind
clmul readonly nounwind willreturn
codeview.annotation nounwind willreturn
convert.from.fp16 readonly nounwind willreturn
convert.to.fp16 readonly nounwind willreturn
copysign readonly nounwind willreturn
coro.align readonly nounwind
coro.alloc nounwind
coro.alloca.alloc nounwind
coro.alloca.free nounwind
coro.alloca.get nounwind
coro.async.context.alloc nounwind
coro.async.context.dealloc nounwind
coro.async.resume nounwind
coro.async.size.replace nounwind
coro.await.suspend.bool
coro.await.suspend.handle
coro.await.suspend.void
coro.begin nounwind
coro.begin.custom.abi nounwind
coro.destroy
coro.done nounwind
coro.end nounwind
coro.end.async nounwind
coro.end.results nounwind
coro.frame readonly nounwind
coro.free readonly nounwind
coro.id readonly nounwind willreturn
coro.id.async nounwind
coro.id.retcon nounwind
coro.id.retcon.once nounwind
coro.is_in_ramp readonly nounwind
coro.noop readonly nounwind
coro.prepare.async readonly nounwind
coro.prepare.retcon readonly nounwind
coro.promise readonly nounwind
coro.resume
coro.save nounwind
coro.size readonly nounwind
coro.subfn.addr readonly nounwind willreturn
coro.suspend nounwind
coro.suspend.async nounwind
coro.suspend.retcon nounwind
cos readonly nounwind willreturn
cosh readonly nounwind willreturn
ctlz readonly nounwind willreturn
ctpop readonly nounwind willreturn
cttz readonly nounwind willreturn
dbg.assign readonly nounwind willreturn
dbg.declare readonly nounwind willreturn
dbg.label readonly nounwind willreturn
dbg.value readonly nounwind willreturn
debugtrap nounwind
donothing readonly nounwind willreturn
eh.dwarf.cfa nounwind
eh.exceptioncode readonly nounwind
eh.exceptionpointer readonly nounwind
eh.recoverfp readonly nounwind willreturn
eh.return.i32 nounwind
eh.return.i64 nounwind
eh.sjlj.callsite readonly nounwind
eh.sjlj.functioncontext nounwind
eh.sjlj.longjmp nounwind noreturn
eh.sjlj.lsda readonly nounwind
eh.sjlj.setjmp nounwind
eh.sjlj.setup.dispatch nounwind
eh.typeid.for readonly nounwind
eh.unwind.init nounwind
exp readonly nounwind willreturn
exp10 readonly nounwind willreturn
exp2 readonly nounwind willreturn
expect readonly nounwind willreturn
expect.with.probability readonly nounwind willreturn
experimental.constrained.acos nounwind willreturn
experimental.constrained.asin nounwind willreturn
experimental.constrained.atan nounwind willreturn
experimental.constrained.atan2 nounwind willreturn
experimental.constrained.ceil nounwind willreturn
experimental.constrained.cos nounwind willreturn
experimental.constrained.cosh nounwind willreturn
experimental.constrained.exp nounwind willreturn
experimental.constrained.exp2 nounwind willreturn
experimental.constrained.fadd nounwind willreturn
experimental.constrained.fcmp nounwind willreturn
experimental.constrained.fcmps nounwind willreturn
experimental.constrained.fdiv nounwind willreturn
experimental.constrained.floor nounwind willreturn
experimental.constrained.fma nounwind willreturn
experimental.constrained.fmul nounwind willreturn
experimental.constrained.fmuladd nounwind willreturn
experimental.constrained.fpext nounwind willreturn
experimental.constrained.fptosi nounwind willreturn
experimental.constrained.fptoui nounwind willreturn
experimental.constrained.fptrunc nounwind willreturn
experimental.constrained.frem nounwind willreturn
experimental.constrained.fsub nounwind willreturn
experimental.constrained.ldexp nounwind willreturn
experimental.constrained.llrint nounwind willreturn
experimental.constrained.llround nounwind willreturn
experimental.constrained.log nounwind willreturn
experimental.constrained.log10 nounwind willreturn
experimental.constrained.log2 nounwind willreturn
experimental.constrained.lrint nounwind willreturn
experimental.constrained.lround nounwind willreturn
experimental.constrained.maximum nounwind willreturn
experimental.constrained.maxnum nounwind willreturn
experimental.constrained.minimum nounwind willreturn
experimental.constrained.minnum nounwind willreturn
experimental.constrained.nearbyint nounwind willreturn
experimental.constrained.pow nounwind willreturn
experimental.constrained.powi nounwind willreturn
experimental.constrained.rint nounwind willreturn
experimental.constrained.round nounwind willreturn
experimental.constrained.roundeven nounwind willreturn
experimental.constrained.sin nounwind willreturn
experimental.constrained.sinh nounwind willreturn
experimental.constrained.sitofp nounwind willreturn
experimental.constrained.sqrt nounwind willreturn
experimental.constrained.tan nounwind willreturn
experimental.constrained.tanh nounwind willreturn
experimental.constrained.trunc nounwind willreturn
experimental.constrained.uitofp nounwind willreturn
experimental.convergence.anchor readonly nounwind willreturn
experimental.convergence.entry readonly nounwind willreturn
experimental.convergence.loop readonly nounwind willreturn
experimental.cttz.elts readonly nounwind willreturn
experimental.deoptimize
experimental.gc.get.pointer.base readonly nounwind willreturn
experimental.gc.get.pointer.offset readonly nounwind willreturn
experimental.gc.relocate readonly nounwind willreturn
experimental.gc.result readonly nounwind willreturn
experimental.gc.statepoint
experimental.get.vector.length readonly nounwind willreturn
experimental.guard
experimental.memset.pattern nounwind willreturn
experimental.noalias.scope.decl nounwind willreturn
experimental.patchpoint
experimental.patchpoint.void
experimental.stackmap willreturn
experimental.vector.compress readonly nounwind willreturn
experimental.vector.extract.last.active readonly nounwind willreturn
experimental.vector.histogram.add nounwind willreturn
experimental.vector.histogram.uadd.sat nounwind willreturn
experimental.vector.histogram.umax nounwind willreturn
experimental.vector.histogram.umin nounwind willreturn
experimental.vector.match readonly nounwind willreturn
experimental.vp.reverse readonly nounwind willreturn
experimental.vp.splice readonly nounwind willreturn
experimental.vp.strided.load readonly nounwind willreturn
experimental.vp.strided.store nounwind willreturn
experimental.widenable.condition nounwind willreturn
fabs readonly nounwind willreturn
fake.use nounwind willreturn
floor readonly nounwind willreturn
fma readonly nounwind willreturn
fmuladd readonly nounwind willreturn
fptosi.sat readonly nounwind willreturn
fptoui.sat readonly nounwind willreturn
fptrunc.round readonly nounwind willreturn
frameaddress readonly nounwind willreturn
frexp readonly nounwind willreturn
fshl readonly nounwind willreturn
fshr readonly nounwind willreturn
gcread readonly nounwind
gcroot nounwind
gcwrite nounwind
get.active.lane.mask readonly nounwind willreturn
get.dynamic.area.offset nounwind willreturn
get.fpenv nounwind willreturn
get.fpmode nounwind willreturn
get.rounding nounwind willreturn
hwasan.check.memaccess nounwind
hwasan.check.memaccess.fixedshadow nounwind
hwasan.check.memaccess.shortgranules nounwind
hwasan.check.memaccess.shortgranules.fixedshadow nounwind
icall.branch.funnel nounwind willreturn
init.trampoline nounwind willreturn
instrprof.callsite nounwind
instrprof.cover nounwind
instrprof.increment nounwind
instrprof.increment.step nounwind
instrprof.mcdc.parameters nounwind
instrprof.mcdc.tvbitmap.update nounwind
instrprof.timestamp nounwind
instrprof.value.profile nounwind
invariant.end nounwind willreturn
invariant.start nounwind willreturn
is.constant readonly nounwind willreturn
is.fpclass readonly nounwind willreturn
launder.invariant.group nounwind willreturn
ldexp readonly nounwind willreturn
lifetime.end nounwind willreturn
lifetime.start nounwind willreturn
llrint readonly nounwind willreturn
llround readonly nounwind willreturn
load.relative readonly nounwind willreturn
localaddress readonly nounwind willreturn
localescape nounwind willreturn
localrecover readonly nounwind willreturn
log readonly nounwind willreturn
log10 readonly nounwind willreturn
log2 readonly nounwind willreturn
loop.decrement nounwind willreturn
loop.decrement.reg nounwind willreturn
loop.dependence.raw.mask readonly nounwind willreturn
loop.dependence.war.mask readonly nounwind willreturn
lrint readonly nounwind willreturn
lround readonly nounwind willreturn
masked.compressstore nounwind willreturn
masked.expandload readonly nounwind willreturn
masked.gather readonly nounwind willreturn
masked.load readonly nounwind willreturn
masked.scatter nounwind willreturn
masked.store nounwind willreturn
matrix.column.major.load readonly nounwind willreturn
matrix.column.major.store nounwind willreturn
matrix.multiply readonly nounwind willreturn
matrix.transpose readonly nounwind willreturn
maximum readonly nounwind willreturn
maximumnum readonly nounwind willreturn
maxnum readonly nounwind willreturn
memcpy nounwind willreturn
memcpy.element.unordered.atomic nounwind willreturn
memcpy.inline nounwind willreturn
memmove nounwind willreturn
memmove.element.unordered.atomic nounwind willreturn
memset nounwind willreturn
memset.element.unordered.atomic nounwind willreturn
memset.inline nounwind willreturn
minimum readonly nounwind willreturn
minimumnum readonly nounwind willreturn
minnum readonly nounwind willreturn
modf readonly nounwind willreturn
nearbyint readonly nounwind willreturn
objc.arc.annotation.bottomup.bbend nounwind
objc.arc.annotation.bottomup.bbstart nounwind
objc.arc.annotation.topdown.bbend nounwind
objc.arc.annotation.topdown.bbstart nounwind
objc.autorelease nounwind
objc.autoreleasePoolPop nounwind
objc.autoreleasePoolPush nounwind
objc.autoreleaseReturnValue nounwind
objc.claimAutoreleasedReturnValue nounwind
objc.clang.arc.noop.use nounwind willreturn
objc.clang.arc.use nounwind
objc.copyWeak nounwind
objc.destroyWeak nounwind
objc.initWeak nounwind
objc.loadWeak nounwind
objc.loadWeakRetained nounwind
objc.moveWeak nounwind
objc.release nounwind
objc.retain nounwind
objc.retain.autorelease nounwind
objc.retainAutorelease nounwind
objc.retainAutoreleaseReturnValue nounwind
objc.retainAutoreleasedReturnValue nounwind
objc.retainBlock nounwind
objc.retainedObject nounwind
objc.storeStrong nounwind
objc.storeWeak nounwind
objc.sync.enter nounwind
objc.sync.exit nounwind
objc.unretainedObject nounwind
objc.unretainedPointer nounwind
objc.unsafeClaimAutoreleasedReturnValue nounwind
objectsize readonly nounwind willreturn
pcmarker nounwind willreturn
pow readonly nounwind willreturn
powi readonly nounwind willreturn
prefetch nounwind willreturn
preserve.array.access.index readonly nounwind willreturn
preserve.static.offset readonly nounwind willreturn
preserve.struct.access.index readonly nounwind willreturn
preserve.union.access.index readonly nounwind willreturn
protected.field.ptr readonly nounwind willreturn
pseudoprobe nounwind willreturn
ptr.annotation nounwind willreturn
ptrauth.auth readonly nounwind
ptrauth.blend readonly nounwind willreturn
ptrauth.resign readonly nounwind
ptrauth.sign readonly nounwind willreturn
ptrauth.sign.generic readonly nounwind willreturn
ptrauth.strip readonly nounwind willreturn
ptrmask readonly nounwind willreturn
public.type.test readonly nounwind willreturn
read_register readonly nounwind willreturn
read_volatile_register nounwind
readcyclecounter nounwind willreturn
readsteadycounter nounwind willreturn
reloc.none nounwind willreturn
reset.fpenv nounwind willreturn
reset.fpmode nounwind willreturn
returnaddress readonly nounwind willreturn
rint readonly nounwind willreturn
round readonly nounwind willreturn
roundeven readonly nounwind willreturn
sadd.sat readonly nounwind willreturn
sadd.with.overflow readonly nounwind willreturn
scmp readonly nounwind willreturn
sdiv.fix readonly nounwind willreturn
sdiv.fix.sat readonly nounwind willreturn
seh.scope.begin readonly nounwind
seh.scope.end readonly nounwind
seh.try.begin nounwind willreturn
seh.try.end nounwind willreturn
set.fpenv nounwind willreturn
set.fpmode nounwind willreturn
set.loop.iterations nounwind willreturn
set.rounding nounwind willreturn
sideeffect nounwind willreturn
sin readonly nounwind willreturn
sincos readonly nounwind willreturn
sincospi readonly nounwind willreturn
sinh readonly nounwind willreturn
smax readonly nounwind willreturn
smin readonly nounwind willreturn
smul.fix readonly nounwind willreturn
smul.fix.sat readonly nounwind willreturn
smul.with.overflow readonly nounwind willreturn
sponentry readonly nounwind willreturn
sqrt readonly nounwind willreturn
ssa.copy readonly nounwind willreturn
sshl.sat readonly nounwind willreturn
ssub.sat readonly nounwind willreturn
ssub.with.overflow readonly nounwind willreturn
stackaddress nounwind willreturn
stackguard nounwind willreturn
stackprotector nounwind willreturn
stackrestore nounwind willreturn
stacksave nounwind willreturn
start.loop.iterations nounwind willreturn
stepvector readonly nounwind willreturn
strip.invariant.group readonly nounwind willreturn
swift.async.context.addr nounwind
tan readonly nounwind willreturn
tanh readonly nounwind willreturn
test.set.loop.iterations nounwind willreturn
test.start.loop.iterations nounwind willreturn
thread.pointer readonly nounwind willreturn
threadlocal.address readonly nounwind willreturn
trap nounwind noreturn
trunc readonly nounwind willreturn
type.checked.load readonly nounwind willreturn
type.checked.load.relative readonly nounwind willreturn
type.test readonly nounwind willreturn
uadd.sat readonly nounwind willreturn
uadd.with.overflow readonly nounwind willreturn
ubsantrap nounwind noreturn
ucmp readonly nounwind willreturn
udiv.fix readonly nounwind willreturn
udiv.fix.sat readonly nounwind willreturn
umax readonly nounwind willreturn
umin readonly nounwind willreturn
umul.fix readonly nounwind willreturn
umul.fix.sat readonly nounwind willreturn
umul.with.overflow readonly nounwind willreturn
ushl.sat readonly nounwind willreturn
usub.sat readonly nounwind willreturn
usub.with.overflow readonly nounwind willreturn
va_copy nounwind willreturn
va_end nounwind willreturn
va_start nounwind willreturn
var.annotation nounwind willreturn
vector.deinterleave2 readonly nounwind willreturn
vector.deinterleave3 readonly nounwind willreturn
vector.deinterleave4 readonly nounwind willreturn
vector.deinterleave5 readonly nounwind willreturn
vector.deinterleave6 readonly nounwind willreturn
vector.deinterleave7 readonly nounwind willreturn
vector.deinterleave8 readonly nounwind willreturn
vector.extract readonly nounwind willreturn
vector.insert readonly nounwind willreturn
vector.interleave2 readonly nounwind willreturn
vector.interleave3 readonly nounwind willreturn
vector.interleave4 readonly nounwind willreturn
vector.interleave5 readonly nounwind willreturn
vector.interleave6 readonly nounwind willreturn
vector.interleave7 readonly nounwind willreturn
vector.interleave8 readonly nounwind willreturn
vector.partial.reduce.add readonly nounwind willreturn
vector.partial.reduce.fadd readonly nounwind willreturn
vector.reduce.add readonly nounwind willreturn
vector.reduce.and readonly nounwind willreturn
vector.reduce.fadd readonly nounwind willreturn
vector.reduce.fmax readonly nounwind willreturn
vector.reduce.fmaximum readonly nounwind willreturn
vector.reduce.fmin readonly nounwind willreturn
vector.reduce.fminimum readonly nounwind willreturn
vector.reduce.fmul readonly nounwind willreturn
vector.reduce.mul readonly nounwind willreturn
vector.reduce.or readonly nounwind willreturn
vector.reduce.smax readonly nounwind willreturn
vector.reduce.smin readonly nounwind willreturn
vector.reduce.umax readonly nounwind willreturn
vector.reduce.umin readonly nounwind willreturn
vector.reduce.xor readonly nounwind willreturn
vector.reverse readonly nounwind willreturn
vector.splice.left readonly nounwind willreturn
vector.splice.right readonly nounwind willreturn
vp.abs readonly nounwind willreturn
vp.add readonly nounwind willreturn
vp.and readonly nounwind willreturn
vp.ashr readonly nounwind willreturn
vp.bitreverse readonly nounwind willreturn
vp.bswap readonly nounwind willreturn
vp.ceil readonly nounwind willreturn
vp.copysign readonly nounwind willreturn
vp.ctlz readonly nounwind willreturn
vp.ctpop readonly nounwind willreturn
vp.cttz readonly nounwind willreturn
vp.cttz.elts readonly nounwind willreturn
vp.fabs readonly nounwind willreturn
vp.fadd readonly nounwind willreturn
vp.fcmp readonly nounwind willreturn
vp.fdiv readonly nounwind willreturn
vp.floor readonly nounwind willreturn
vp.fma readonly nounwind willreturn
vp.fmul readonly nounwind willreturn
vp.fmuladd readonly nounwind willreturn
vp.fneg readonly nounwind willreturn
vp.fpext readonly nounwind willreturn
vp.fptosi readonly nounwind willreturn
vp.fptoui readonly nounwind willreturn
vp.fptrunc readonly nounwind willreturn
vp.frem readonly nounwind willreturn
vp.fshl readonly nounwind willreturn
vp.fshr readonly nounwind willreturn
vp.fsub readonly nounwind willreturn
vp.gather readonly nounwind willreturn
vp.icmp readonly nounwind willreturn
vp.inttoptr readonly nounwind willreturn
vp.is.fpclass readonly nounwind willreturn
vp.llrint readonly nounwind willreturn
vp.load readonly nounwind willreturn
vp.load.ff readonly nounwind willreturn
vp.lrint readonly nounwind willreturn
vp.lshr readonly nounwind willreturn
vp.maximum readonly nounwind willreturn
vp.maxnum readonly nounwind willreturn
vp.merge readonly nounwind willreturn
vp.minimum readonly nounwind willreturn
vp.minnum readonly nounwind willreturn
vp.mul readonly nounwind willreturn
vp.nearbyint readonly nounwind willreturn
vp.or readonly nounwind willreturn
vp.ptrtoint readonly nounwind willreturn
vp.reduce.add readonly nounwind willreturn
vp.reduce.and readonly nounwind willreturn
vp.reduce.fadd readonly nounwind willreturn
vp.reduce.fmax readonly nounwind willreturn
vp.reduce.fmaximum readonly nounwind willreturn
vp.reduce.fmin readonly nounwind willreturn
vp.reduce.fminimum readonly nounwind willreturn
vp.reduce.fmul readonly nounwind willreturn
vp.reduce.mul readonly nounwind willreturn
vp.reduce.or readonly nounwind willreturn
vp.reduce.smax readonly nounwind willreturn
vp.reduce.smin readonly nounwind willreturn
vp.reduce.umax readonly nounwind willreturn
vp.reduce.umin readonly nounwind willreturn
vp.reduce.xor readonly nounwind willreturn
vp.rint readonly nounwind willreturn
vp.round readonly nounwind willreturn
vp.roundeven readonly nounwind willreturn
vp.roundtozero readonly nounwind willreturn
vp.sadd.sat readonly nounwind willreturn
vp.scatter nounwind willreturn
vp.sdiv readonly nounwind willreturn
vp.select readonly nounwind willreturn
vp.sext readonly nounwind willreturn
vp.shl readonly nounwind willreturn
vp.sitofp readonly nounwind willreturn
vp.smax readonly nounwind willreturn
vp.smin readonly nounwind willreturn
vp.sqrt readonly nounwind willreturn
vp.srem readonly nounwind willreturn
vp.ssub.sat readonly nounwind willreturn
vp.store nounwind willreturn
vp.sub readonly nounwind willreturn
vp.trunc readonly nounwind willreturn
vp.uadd.sat readonly nounwind willreturn
vp.udiv readonly nounwind willreturn
vp.uitofp readonly nounwind willreturn
vp.umax readonly nounwind willreturn
vp.umin readonly nounwind willreturn
vp.urem readonly nounwind willreturn
vp.usub.sat readonly nounwind willreturn
vp.xor readonly nounwind willreturn
vp.zext readonly nounwind willreturn
vscale readonly nounwind willreturn
write_register nounwind
xray.customevent nounwind
xray.typedevent nounwind
`;
