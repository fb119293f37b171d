// The old forms that LLVM rewrites as it reads them. No release lists these, so each row was confirmed by running them.

/**
 * A row is: names of one target, joined by commas; the first and last release; a signature in the notation of patterns.ts.
 * A `*` in a name stands for any text. LLVM knows an old form by little more than its length.
 */
export const UPGRADED_SIGNATURES = `
experimental.stepvector 20-23 vector
experimental.vector.deinterleave2 19-23 part:0:2,part:0:2 vector
experimental.vector.extract 15-23 vector vector i64!
experimental.vector.insert 15-23 vector same:0 vector i64!
experimental.vector.interleave2 19-23 vector part:0:2 part:0:2
experimental.vector.partial.reduce.add 22-23 same:0 vector vector
experimental.vector.reverse 19-23 vector same:0
experimental.vector.splice 19-23 vector same:0 same:0 i32!
flt.rounds 16-23 i32
convert.from.fp16,convert.to.fp16 23-23 any any
coro.end 18-23 _ p0 i1
ctlz,cttz 14-23 _ any
dbg.addr 17-20 void metadata metadata metadata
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
masked.gather 22-23 vector pointers:0 integer! lanes:0:i1 same:0
masked.load 22-23 vector pointer integer! lanes:0:i1 same:0
masked.scatter 22-23 _ vector pointers:0 integer! lanes:0:i1
masked.store 22-23 _ vector pointer integer! lanes:0:i1
memcpy,memmove 14-23 _ pointer pointer integer _ i1!
memset 14-23 _ pointer i8 integer _ i1!
objectsize 14-23 integer pointer i1!
objectsize 14-23 integer pointer i1! i1!
ptr.annotation 14-23 _ any _ _ _
stackprotectorcheck 14-23 *
var.annotation 14-23 _ _ _ _ _
vector.splice 22-23 vector same:0 same:0 integer!
aarch64.neon.addp 14-23 vector _ _
aarch64.neon.bfdot 14-23 *
arm.neon.bfdot,arm.neon.vst*,arm.mve.vctp64 14-23 *
aarch64.sve.addqv 19-23 *
amdgcn.wmma.i32.16x16x64.iu8,amdgcn.swmmac.i32.16x16x128.iu8 22-23 *
nvvm.fma.rn.*bf16*,nvvm.fmax.*bf16*,nvvm.fmin.*bf16*,nvvm.neg.bf16*,nvvm.abs.bf16* 17-23 *
nvvm.abs 21-23 *
nvvm.mapa.shared.cluster,nvvm.cp.async.bulk.*.cluster,nvvm.cp.async.bulk.tensor.g2s.* 21-23 *
riscv.aes32*,riscv.sm4*,riscv.sha256*,riscv.sm3* 17-23 *
x86.rdtscp,x86.sse41.ptest*,x86.sse41.insertps,x86.sse41.dpp*,x86.sse41.mpsadbw,x86.avx.dp.ps.256 14-23 *
x86.avx2.mpsadbw,x86.avx512.mask.cmp.p*,x86.xop.vpermil2*,x86.xop.vfrcz.s* 14-23 *
x86.avx512.broadcastm*,x86.avx512.mask.compress,x86.avx512.mask.expand 14-23 *
x86.avx512bf16.* 16-23 *
x86.avx512.vpdp*,x86.avx2.vpdp*,x86.avx10.vpdp* 22-23 *
`;

/**
 * The names that a release rewrites, whatever their type, if it has no intrinsic that they could mean.
 * A row is a common start, and then the ways in which a name goes on from it. Anything may follow those.
 */
export const RETIRED_NAMES = `
aarch64. rbit thread.pointer neon.frintn neon.rbit neon.bf neon.vcvtfp2hf neon.vcvthf2fp
aarch64.sve. bf fcvt.bf16f32 fcvtnt.bf16f32 ld2 ld3 ld4 tuple. rev.nxv
amdgcn. alignbit ldexp. atomic.inc atomic.dec atomic.cond.sub atomic.csub ds.f global.atomic.f flat.atomic.f
arm. rbit thread.pointer mve.vrintn.v neon.bfm neon.vclz. neon.vcnt. neon.vqadd neon.vqsub neon.vrint neon.vld
nvvm. abs. atomic. bar barrier bitcast. brev clz. ex2.approx. fabs. h2f ldg.global. max. min. popc. ptr. rotate. swap.
riscv. orc.b zip unzip xperm clmul
wasm. fma. fms. laneselect. dot.i8x16.i7x16.
x86. addcarry subborrow.u vcvtph2ps. seh.recoverfp bmi.pdep. bmi.pext. fma.vf fma4.vfmadd.s
x86. sse42.crc32.64.8 sse4a.movnt. ssse3.pabs. xop.vpcmov xop.vpcom xop.vprot
x86.sse. add.ss cvtsi div.ss mul.ss sqrt. storeu. sub.ss
x86.sse2. add.sd cvtdq2 cvtps2pd cvtsi cvtss2sd div.sd mul.sd padd pcmp pmax pmin pmulu.dq pshuf psll.dq psrl.dq psub
x86.sse2. sqrt. store sub.sd
x86.sse41. blendp movntdqa pblendw pmax pmin pmovsx pmovzx pmuldq
x86.avx. blend.p cvt.ps2.pd.256 cvtdq2. movnt. sqrt.p storeu. vbroadcast vextractf128. vinsertf128. vperm2f128. vpermil.
x86.avx2. movntdqa pabs. padd pblend pbroadcast pcmp pmax pmin pmovsx pmovzx pmul.dq pmulu.dq psll.dq psrl.dq psub
x86.avx2. vbroadcast vextracti128 vinserti128 vperm2i128
x86.avx512. broadcastm cmp.p cvt k mask3.vf maskz. movntdqa padds. pbroadcast pmul.dq pmulu.dq prol pror psll.dq
x86.avx512.mask. add.p and. andn. broadcast cmp. compress. conflict. cvt dbpsadbw. div.p expand. fpclass.p insert load
x86.avx512.mask. lzcnt. max.p min.p mov mul.p or. p shuf. sqrt.p store sub.p ucmp. unpck v xor.
x86.avx512. psrl.dq psubs. ptest storent. vbroadcast.s vpshld. vpshrd. vpshldv. vpshrdv.
`;
