// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const arm = [`;cde.cx1 0;cde.cx1a 1;cde.cx1d 2;cde.cx1da 3;cde.cx2 1;cde.cx2a 4;cde.cx2d 5;cde.cx2da 6;cde.cx3 4;cde.cx3a 7;cde.cx3d 3;cde.cx3da 8;cde.vcx1 9;cde.vcx1a 10;cde.vcx1q 11;cde.vcx1q.predicated 12;cde.vcx1qa 13;cde.vcx1qa.predicated 12;cde.vcx2 10;cde.vcx2a 14;cde.vcx2q 13;cde.vcx2q.predicated 15;cde.vcx2qa 16;cde.vcx2qa.predicated 15;cde.vcx3 14;cde.vcx3a 17;cde.vcx3q 16;cde.vcx3q.predicated 18;cde.vcx3qa 19;cde.vcx3qa.predicated 18;cdp 20;cdp2 20;clrex 21;cls 22;cls64 23;cmse.tt 24 25 26;cmse.tta 24 25 26;cmse.ttat 24 25 26;cmse.ttt 24 25 26;crc32b 27;crc32cb 27;crc32ch 27;crc32cw 27;crc32h 27;crc32w 27;dbg 28;dmb 28;dsb 28;get.fpscr 29;gnu.eabi.mcount 21;hint 28;isb 28;ldaex 30;ldaexd 31 32 33;ldc 34 35 36;ldc2 34 35 36;ldc2l 34 35 36;ldcl 34 35 36;ldrex 30;ldrexd 31 32 33;mcr 37;mcr2 37;mcrr 38;mcrr2 38;mrc 39;mrc2 39;mrrc 40;mrrc2 40;mve.abd.predicated 41;mve.abs.predicated 42;mve.add.predicated 43;mve.addlv 44;mve.addlv.predicated 45;mve.addv 46;mve.addv.predicated 47;mve.and.predicated 43;mve.asrl 48;mve.bic.predicated 43;mve.cls.predicated 42;mve.clz.predicated 42;mve.cmp.eq 49;mve.cmp.ge 49;mve.cmp.gt 49;mve.cmp.le 49;mve.cmp.lt 49;mve.cmp.ne 49;mve.eor.predicated 43;mve.fma 50;mve.fma.predicated 51;mve.hadd.predicated 41;mve.hsub.predicated 41;mve.lsll 48;mve.max.predicated 41;mve.maxav 52;mve.maxav.predicated 53;mve.maxnmav 54;mve.maxnmav.predicated 55;mve.maxnmv 54;mve.maxnmv.predicated 55;mve.maxv 56;mve.maxv.predicated 57;mve.min.predicated 41;mve.minav 52;mve.minav.predicated 53;mve.minnmav 54;mve.minnmav.predicated 55;mve.minnmv 54;mve.minnmv.predicated 55;mve.minv 56;mve.minv.predicated 57;mve.mul.predicated 43;mve.mulh.predicated 41;mve.mull.int.predicated 58;mve.mull.poly.predicated 59;mve.mvn.predicated 42;mve.neg.predicated 42;mve.orn.predicated 43;mve.orr.predicated 43;mve.pred.i2v 60;mve.pred.v2i 61;mve.qabs.predicated 42;mve.qadd.predicated 41;mve.qdmulh.predicated 43;mve.qneg.predicated 42;mve.qrdmulh.predicated 43;mve.qsub.predicated 41;mve.rhadd.predicated 41;mve.rmulh.predicated 41;mve.shl.imm.predicated 62;mve.shr.imm.predicated 63;mve.sqrshr 27;mve.sqrshrl 64;mve.sqshl 27;mve.sqshll 48;mve.srshr 27;mve.srshrl 48;mve.sub.predicated 43;mve.uqrshl 27;mve.uqrshll 64;mve.uqshl 27;mve.uqshll 48;mve.urshr 27;mve.urshrl 48;mve.vabav 65;mve.vabav.predicated 66;mve.vabd 67;mve.vadc 68;mve.vadc.predicated 69;mve.vadd 70;mve.vbrsr 71;mve.vbrsr.predicated 72;mve.vcaddq 73;mve.vcaddq.predicated 74;mve.vcls 75;mve.vcmlaq 76;mve.vcmlaq.predicated 77;mve.vcmulq 78;mve.vcmulq.predicated 77;mve.vctp16 79;mve.vctp32 80;mve.vctp64 81;mve.vctp8 82;mve.vcvt.fix 83;mve.vcvt.fix.predicated 84;mve.vcvt.fp.int 85;mve.vcvt.fp.int.predicated 86;mve.vcvt.int.fp 85;mve.vcvt.narrow 87;mve.vcvt.narrow.predicated 88;mve.vcvt.widen 89;mve.vcvt.widen.predicated 90;mve.vcvta 91;mve.vcvta.predicated 92;mve.vcvtm 91;mve.vcvtm.predicated 92;mve.vcvtn 91;mve.vcvtn.predicated 92;mve.vcvtp 91;mve.vcvtp.predicated 92;mve.vddup 93;mve.vddup.predicated 94;mve.vdwdup 95;mve.vdwdup.predicated 96;mve.vhadd 67;mve.vhsub 67;mve.vidup 93;mve.vidup.predicated 94;mve.viwdup 95;mve.viwdup.predicated 96;mve.vld2q 97;mve.vld4q 98;mve.vldr.gather.base 99;mve.vldr.gather.base.predicated 100;mve.vldr.gather.base.wb 101;mve.vldr.gather.base.wb.predicated 102;mve.vldr.gather.offset 103;mve.vldr.gather.offset.predicated 104;mve.vmaxa.predicated 105;mve.vmaxnm 70;mve.vmaxnma.predicated 105;mve.vmina.predicated 105;mve.vminnm 70;mve.vminnma.predicated 105;mve.vmla.n.predicated 72;mve.vmlas.n.predicated 72;mve.vmldava 106;mve.vmldava.predicated 107;mve.vmlldava 108;mve.vmlldava.predicated 109;mve.vmovl.predicated 110;mve.vmovn.predicated 111;mve.vmul 70;mve.vmulh 67;mve.vmull 112;mve.vmull.poly 113;mve.vqdmlad 114;mve.vqdmlad.predicated 115;mve.vqdmlah 67;mve.vqdmlah.predicated 72;mve.vqdmlash 67;mve.vqdmlash.predicated 72;mve.vqdmulh 116;mve.vqdmull 113;mve.vqdmull.predicated 59;mve.vqmovn 117;mve.vqmovn.predicated 118;mve.vqrdmlah 67;mve.vqrdmlah.predicated 72;mve.vqrdmlash 67;mve.vqrdmlash.predicated 72;mve.vqrdmulh 116;mve.vqshl.imm 119;mve.vqshl.imm.predicated 63;mve.vqshlu.imm 71;mve.vqshlu.imm.predicated 62;mve.vreinterpretq 120;mve.vrev.predicated 62;mve.vrhadd 67;mve.vrinta 121;mve.vrinta.predicated 42;mve.vrintm 121;mve.vrintm.predicated 42;mve.vrintn 122 121;mve.vrintn.predicated 42;mve.vrintp 121;mve.vrintp.predicated 42;mve.vrintx 121;mve.vrintx.predicated 42;mve.vrintz 121;mve.vrintz.predicated 42;mve.vrmlldavha 108;mve.vrmlldavha.predicated 109;mve.vrmulh 67;mve.vrshr.imm 119;mve.vrshr.imm.predicated 63;mve.vsbc 68;mve.vsbc.predicated 69;mve.vshl.scalar 123;mve.vshl.scalar.predicated 124;mve.vshl.vector 117;mve.vshl.vector.predicated 125;mve.vshlc 126;mve.vshlc.predicated 127;mve.vshll.imm 128;mve.vshll.imm.predicated 129;mve.vshrn 130;mve.vshrn.predicated 131;mve.vsli 67;mve.vsli.predicated 72;mve.vsri 67;mve.vsri.predicated 72;mve.vst2q 132;mve.vst4q 133;mve.vstr.scatter.base 134;mve.vstr.scatter.base.predicated 135;mve.vstr.scatter.base.wb 136;mve.vstr.scatter.base.wb.predicated 137;mve.vstr.scatter.offset 138;mve.vstr.scatter.offset.predicated 139;mve.vsub 70;neon.aesd 140;neon.aese 140;neon.aesimc 141;neon.aesmc 141;neon.bfdot 142;neon.bfmlalb 143;neon.bfmlalt 143;neon.bfmmla 143;neon.sdot 142;neon.sha1c 144;neon.sha1h 22;neon.sha1m 144;neon.sha1p 144;neon.sha1su0 145;neon.sha1su1 146;neon.sha256h 145;neon.sha256h2 145;neon.sha256su0 146;neon.sha256su1 145;neon.smmla 142;neon.udot 142;neon.ummla 142;neon.usdot 142;neon.usmmla 142;neon.vabds 116;neon.vabdu 116;neon.vabs 75;neon.vacge 147;neon.vacgt 147;neon.vbsl 148;neon.vcadd.rot270 116;neon.vcadd.rot90 116;neon.vcls 75;neon.vcvtas 120;neon.vcvtau 120;neon.vcvtbfp2bf 149;neon.vcvtfp2bf 150;neon.vcvtfp2fxs 151;neon.vcvtfp2fxu 151;neon.vcvtfp2hf 152;neon.vcvtfxs2fp 153;neon.vcvtfxu2fp 153;neon.vcvthf2fp 154;neon.vcvtms 120;neon.vcvtmu 120;neon.vcvtns 120;neon.vcvtnu 120;neon.vcvtps 120;neon.vcvtpu 120;neon.vhadds 116;neon.vhaddu 116;neon.vhsubs 116;neon.vhsubu 116;neon.vld1 155;neon.vld1x2 97;neon.vld1x3 156;neon.vld1x4 98;neon.vld2 157;neon.vld2dup 157;neon.vld2lane 158;neon.vld3 159;neon.vld3dup 159;neon.vld3lane 160;neon.vld4 161;neon.vld4dup 161;neon.vld4lane 162;neon.vmaxnm 116;neon.vmaxs 116;neon.vmaxu 116;neon.vminnm 116;neon.vmins 116;neon.vminu 116;neon.vmullp 163;neon.vmulls 163;neon.vmullu 163;neon.vmulp 116;neon.vpadals 164;neon.vpadalu 164;neon.vpadd 116;neon.vpaddls 120;neon.vpaddlu 120;neon.vpmaxs 116;neon.vpmaxu 116;neon.vpmins 116;neon.vpminu 116;neon.vqabs 75;neon.vqdmulh 116;neon.vqdmull 163;neon.vqmovns 165;neon.vqmovnsu 165;neon.vqmovnu 165;neon.vqneg 75;neon.vqrdmlah 148;neon.vqrdmlsh 148;neon.vqrdmulh 116;neon.vqrshiftns 166;neon.vqrshiftnsu 166;neon.vqrshiftnu 166;neon.vqrshifts 116;neon.vqrshiftu 116;neon.vqshiftns 166;neon.vqshiftnsu 166;neon.vqshiftnu 166;neon.vqshifts 116;neon.vqshiftsu 116;neon.vqshiftu 116;neon.vraddhn 166;neon.vrecpe 75;neon.vrecps 116;neon.vrhadds 116;neon.vrhaddu 116;neon.vrinta 122;neon.vrintm 122;neon.vrintn 167;neon.vrintp 122;neon.vrintx 122;neon.vrintz 122;neon.vrshiftn 166;neon.vrshifts 116;neon.vrshiftu 116;neon.vrsqrte 75;neon.vrsqrts 116;neon.vrsubhn 166;neon.vshiftins 148;neon.vshifts 116;neon.vshiftu 116;neon.vst1 168;neon.vst1x2 169;neon.vst1x3 170;neon.vst1x4 171;neon.vst2 132;neon.vst2lane 172;neon.vst3 173;neon.vst3lane 174;neon.vst4 133;neon.vst4lane 175;neon.vtbl1 176;neon.vtbl2 177;neon.vtbl3 178;neon.vtbl4 179;neon.vtbx1 177;neon.vtbx2 178;neon.vtbx3 179;neon.vtbx4 180;qadd 27;qadd16 27;qadd8 27;qasx 27;qsax 27;qsub 27;qsub16 27;qsub8 27;sadd16 181;sadd8 181;sasx 181;sel 27;set.fpscr 182;shadd16 27;shadd8 27;shasx 27;shsax 27;shsub16 27;shsub8 27;smlabb 183;smlabt 183;smlad 183;smladx 183;smlald 184;smlaldx 184;smlatb 183;smlatt 183;smlawb 183;smlawt 183;smlsd 183;smlsdx 183;smlsld 184;smlsldx 184;smuad 27;smuadx 27;smulbb 27;smulbt 27;smultb 27;smultt 27;smulwb 27;smulwt 27;smusd 27;smusdx 27;space 185;ssat 27;ssat16 27;ssax 181;ssub16 181;ssub8 181;stc 34 35 36;stc2 34 35 36;stc2l 34 35 36;stcl 34 35 36;stlex 186;stlexd 187 188 189;strex 186;strexd 187 188 189;sxtab16 27;sxtb16 22;uadd16 181;uadd8 181;uasx 181;uhadd16 27;uhadd8 27;uhasx 27;uhsax 27;uhsub16 27;uhsub8 27;undefined 28;uqadd16 27;uqadd8 27;uqasx 27;uqsax 27;uqsub16 27;uqsub8 27;usad8 27;usada8 183;usat 27;usat16 27;usax 181;usub16 181;usub8 181;uxtab16 27;uxtb16 22;vcvtr 190;vcvtru 190;`, `14-23 readonly nounwind willreturn|i32 i32! i32!
14-23 readonly nounwind willreturn|i32 i32! i32 i32!
14-23 readonly nounwind willreturn|i32,i32 i32! i32!
14-23 readonly nounwind willreturn|i32,i32 i32! i32 i32 i32!
14-23 readonly nounwind willreturn|i32 i32! i32 i32 i32!
14-23 readonly nounwind willreturn|i32,i32 i32! i32 i32!
14-23 readonly nounwind willreturn|i32,i32 i32! i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i32 i32! i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i32,i32 i32! i32 i32 i32 i32 i32!
14-23 readonly nounwind willreturn|float i32! i32!
14-23 readonly nounwind willreturn|float i32! same:0 i32!
14-23 readonly nounwind willreturn|v16i8 i32! i32!
14-23 readonly nounwind willreturn|vector i32! same:0 i32! vector
14-23 readonly nounwind willreturn|v16i8 i32! v16i8 i32!
14-23 readonly nounwind willreturn|float i32! same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector i32! same:0 v16i8 i32! vector
14-23 readonly nounwind willreturn|v16i8 i32! v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|float i32! same:0 same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector i32! same:0 v16i8 v16i8 i32! vector
14-23 readonly nounwind willreturn|v16i8 i32! v16i8 v16i8 v16i8 i32!
14-23 nounwind|void i32! i32! i32! i32! i32! i32!
14-23 nounwind|void
14-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i32 i64
14-15|i32 p0
16-16|i32 p0 i8
17-23 readonly nounwind|i32 p0
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 nounwind|void i32
14-23 readonly nounwind willreturn|i32
14-23 nounwind|i32 pointer
14-15|i32,i32 p0
16-16|i32,i32 p0 i8
17-23 nounwind|i32,i32 p0
14-15|void i32! i32! p0
16-16|void i32! i32! p0 i8
17-23 nounwind|void i32! i32! p0
14-23 nounwind|void i32! i32! i32 i32! i32! i32!
14-23 nounwind|void i32! i32! i32 i32 i32!
14-23 nounwind|i32 i32! i32! i32! i32! i32!
14-23 nounwind|i32,i32 i32! i32! i32!
14-23 readonly nounwind willreturn|vector same:0 same:0 i32 vector same:0
14-23 readonly nounwind willreturn|vector same:0 vector same:0
14-23 readonly nounwind willreturn|vector same:0 same:0 vector same:0
14-23 readonly nounwind willreturn|i64 vector i32
14-23 readonly nounwind willreturn|i64 vector i32 vector
14-23 readonly nounwind willreturn|i32 vector i32
14-23 readonly nounwind willreturn|i32 vector i32 vector
14-23 readonly nounwind willreturn|i32,i32 i32 i32 i32
22-23 readonly nounwind willreturn|vector vector same:1
22-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 vector
14-23 readonly nounwind willreturn|i32 i32 vector
14-23 readonly nounwind willreturn|i32 i32 vector vector
14-23 readonly nounwind willreturn|float same:0 vector
14-23 readonly nounwind willreturn|float same:0 vector vector
14-23 readonly nounwind willreturn|i32 i32 vector i32
14-23 readonly nounwind willreturn|i32 i32 vector i32 vector
14-23 readonly nounwind willreturn|vector vector same:1 i32 i32 vector same:0
14-23 readonly nounwind willreturn|vector vector same:1 i32 vector same:0
14-23 readonly nounwind willreturn|vector i32
14-23 readonly nounwind willreturn|i32 vector
14-23 readonly nounwind willreturn|vector same:0 i32 vector same:0
14-23 readonly nounwind willreturn|vector same:0 i32 i32 vector same:0
14-23 readonly nounwind willreturn|i32,i32 i32 i32 i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32 vector same:0
14-23 readonly nounwind willreturn|i32 i32 i32 vector same:0 vector
14-23 readonly nounwind willreturn|vector same:0 same:0 i32
14-23 readonly nounwind willreturn|vector,i32 same:0 same:0 i32
14-23 readonly nounwind willreturn|vector,i32 same:0 same:0 same:0 i32 vector
22-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 i32
14-23 readonly nounwind willreturn|vector same:0 same:0 i32 vector
14-23 readonly nounwind willreturn|vector i32 i32 same:0 same:0
14-23 readonly nounwind willreturn|vector i32 i32 same:0 same:0 same:0 vector
14-23 readonly nounwind willreturn|vector same:0
14-23 readonly nounwind willreturn|vector i32 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector i32 same:0 same:0 same:0 vector
14-23 readonly nounwind willreturn|vector i32 same:0 same:0
14-23 readonly nounwind willreturn|v8i1 i32
14-23 readonly nounwind willreturn|v4i1 i32
14-23 readonly nounwind willreturn|v2i1 i32
14-23 readonly nounwind willreturn|v16i1 i32
14-23 readonly nounwind willreturn|vector i32 vector i32
14-23 readonly nounwind willreturn|vector i32 same:0 vector i32 vector
22-23 readonly nounwind willreturn|vector vector i32
14-23 readonly nounwind willreturn|vector vector i32 vector same:0
14-23 readonly nounwind willreturn|v8f16 v8f16 v4f32 i32
14-23 readonly nounwind willreturn|v8f16 v8f16 v4f32 i32 v4i1
14-23 readonly nounwind willreturn|v4f32 v8f16 i32
14-23 readonly nounwind willreturn|v4f32 v4f32 v8f16 i32 v4i1
14-23 readonly nounwind willreturn|vector i32 vector
14-23 readonly nounwind willreturn|vector i32 same:0 vector vector
14-23 readonly nounwind willreturn|vector,i32 i32 i32
14-23 readonly nounwind willreturn|vector,i32 same:0 i32 i32 vector
14-23 readonly nounwind willreturn|vector,i32 i32 i32 i32
14-23 readonly nounwind willreturn|vector,i32 same:0 i32 i32 i32 vector
14-23 readonly nounwind willreturn|vector,same:0 pointer
14-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer
14-23 readonly nounwind willreturn|vector vector i32
14-23 readonly nounwind willreturn|vector vector i32 vector
14-23 readonly nounwind willreturn|vector,vector same:1 i32
14-23 readonly nounwind willreturn|vector,vector same:1 i32 vector
14-23 readonly nounwind willreturn|vector pointer vector i32 i32 i32
14-23 readonly nounwind willreturn|vector pointer vector i32 i32 i32 vector
14-23 readonly nounwind willreturn|vector same:0 same:0 vector
14-23 readonly nounwind willreturn|i32 i32 i32 i32 i32 vector same:0
14-23 readonly nounwind willreturn|i32 i32 i32 i32 i32 vector same:0 vector
14-23 readonly nounwind willreturn|i32,i32 i32 i32 i32 i32 i32 vector same:0
14-23 readonly nounwind willreturn|i32,i32 i32 i32 i32 i32 i32 vector same:0 vector
14-23 readonly nounwind willreturn|vector vector i32 i32 vector same:0
14-23 readonly nounwind willreturn|vector same:0 vector i32 vector
14-23 readonly nounwind willreturn|vector vector same:1 i32 i32
14-23 readonly nounwind willreturn|vector vector same:1 i32
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32 i32 i32
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32 i32 i32 vector
14-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 vector i32 i32 i32
14-23 readonly nounwind willreturn|vector same:0 vector i32 i32 i32 vector
14-23 readonly nounwind willreturn|vector same:0 i32 i32
14-23 readonly nounwind willreturn|vector vector
22-23 readonly nounwind willreturn|vector same:0
14-20|vector same:0
14-23 readonly nounwind willreturn|vector same:0 i32 i32 i32 i32
14-23 readonly nounwind willreturn|vector same:0 i32 i32 i32 i32 vector
14-23 readonly nounwind willreturn|vector same:0 vector i32 i32 i32 vector same:0
14-23 readonly nounwind willreturn|i32,vector same:0 i32 i32
14-23 readonly nounwind willreturn|i32,vector same:0 i32 i32 vector
14-23 readonly nounwind willreturn|vector vector i32 i32 i32
14-23 readonly nounwind willreturn|vector vector i32 i32 i32 vector same:0
14-23 readonly nounwind willreturn|vector same:0 vector i32 i32 i32 i32 i32 i32
14-23 readonly nounwind willreturn|vector same:0 vector i32 i32 i32 i32 i32 i32 vector
14-23 nounwind willreturn|void pointer vector same:1 i32
14-23 nounwind willreturn|void pointer vector same:1 same:1 same:1 i32
14-23 nounwind willreturn|void vector i32 vector
14-23 nounwind willreturn|void vector i32 vector vector
14-23 nounwind willreturn|vector same:0 i32 vector
14-23 nounwind willreturn|vector same:0 i32 vector vector
14-23 nounwind willreturn|void pointer vector vector i32 i32
14-23 nounwind willreturn|void pointer vector vector i32 i32 vector
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|vector same:0 vector same:1
14-23 readonly nounwind willreturn|v4f32 v4f32 v8bf16 v8bf16
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|vector vector same:1
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|bf16 f32
14-23 readonly nounwind willreturn|vector v4f32
14-23 readonly nounwind willreturn|integer float i32
14-23 readonly nounwind willreturn|v4i16 v4f32
14-23 readonly nounwind willreturn|float integer i32
14-23 readonly nounwind willreturn|v4f32 v4i16
14-23 readonly nounwind willreturn|vector pointer i32
14-23 readonly nounwind willreturn|vector,same:0,same:0 pointer
14-23 readonly nounwind willreturn|vector,same:0 pointer i32
14-23 readonly nounwind willreturn|vector,same:0 pointer same:0 same:0 i32 i32
14-23 readonly nounwind willreturn|vector,same:0,same:0 pointer i32
14-23 readonly nounwind willreturn|vector,same:0,same:0 pointer same:0 same:0 same:0 i32 i32
14-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer i32
14-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer same:0 same:0 same:0 same:0 i32 i32
14-23 readonly nounwind willreturn|vector narrow:0 narrow:0
14-23 readonly nounwind willreturn|vector same:0 vector
14-23 readonly nounwind willreturn|vector wide:0
14-23 readonly nounwind willreturn|vector wide:0 wide:0
14-20|float same:0
14-23 nounwind willreturn|void pointer vector i32
14-23 nounwind willreturn|void pointer vector same:1
14-23 nounwind willreturn|void pointer vector same:1 same:1
14-23 nounwind willreturn|void pointer vector same:1 same:1 same:1
14-23 nounwind willreturn|void pointer vector same:1 i32 i32
14-23 nounwind willreturn|void pointer vector same:1 same:1 i32
14-23 nounwind willreturn|void pointer vector same:1 same:1 i32 i32
14-23 nounwind willreturn|void pointer vector same:1 same:1 same:1 i32 i32
14-23 readonly nounwind willreturn|v8i8 v8i8 v8i8
14-23 readonly nounwind willreturn|v8i8 v8i8 v8i8 v8i8
14-23 readonly nounwind willreturn|v8i8 v8i8 v8i8 v8i8 v8i8
14-23 readonly nounwind willreturn|v8i8 v8i8 v8i8 v8i8 v8i8 v8i8
14-23 readonly nounwind willreturn|v8i8 v8i8 v8i8 v8i8 v8i8 v8i8 v8i8
14-23 nounwind willreturn|i32 i32 i32
14-23 nounwind willreturn|void i32
14-23 readonly nounwind willreturn|i32 i32 i32 i32
14-23 readonly nounwind willreturn|i64 i32 i32 i64
14-23 nounwind|i32 i32! i32
14-23 nounwind|i32 i32 pointer
14-15|i32 i32 i32 p0
16-16|i32 i32 i32 p0 i8
17-23 nounwind|i32 i32 i32 p0
14-23 readonly nounwind willreturn|f32 float`];
