// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. catalog.ts gives the format.

export function tableOfTarget(target: string): readonly string[] {
  switch (target) {
    case "aarch64":
      return [`;addg 0 1 2;break 3;chkfeat 4;clrex 5;cls 6;cls64 7;crc32b 8;crc32cb 8;crc32ch 8;crc32cw 8;crc32cx 9;crc32h 8;crc32w 8;crc32x 9;crypto.aesd 10;crypto.aese 10;crypto.aesimc 11;crypto.aesmc 11;crypto.bcaxs 12;crypto.bcaxu 12;crypto.eor3s 12;crypto.eor3u 12;crypto.rax1 13;crypto.sha1c 14;crypto.sha1h 6;crypto.sha1m 14;crypto.sha1p 14;crypto.sha1su0 15;crypto.sha1su1 16;crypto.sha256h 15;crypto.sha256h2 15;crypto.sha256su0 16;crypto.sha256su1 15;crypto.sha512h 17;crypto.sha512h2 17;crypto.sha512su0 13;crypto.sha512su1 17;crypto.sm3partw1 18;crypto.sm3partw2 18;crypto.sm3ss1 18;crypto.sm3tt1a 19;crypto.sm3tt1b 19;crypto.sm3tt2a 19;crypto.sm3tt2b 19;crypto.sm4e 20;crypto.sm4ekey 20;crypto.xar 21;dmb 22;dsb 22;fjcvtzs 23;frint32x 24;frint32z 24;frint64x 24;frint64z 24;gcspopm 25;gcsss 26;get.fpcr 27;get.fpsr 28;gmi 29 30 31;hint 22;hlt 32;irg 0 1 33;irg.sp 34 35 36;isb 22;ld64b 37 38 39;ldaxp 40 41 42;ldaxr 43;ldg 44 45 46;ldxp 40 41 42;ldxr 43;mops.memset.tag 47 48 49;neon.abs 50;neon.addhn 51;neon.addp 52;neon.bfcvt 53;neon.bfcvtn 54;neon.bfcvtn2 55;neon.bfdot 56;neon.bfmlalb 57;neon.bfmlalt 57;neon.bfmmla 57;neon.cls 58;neon.fabd 52;neon.facge 59;neon.facgt 59;neon.faddp 52;neon.faddv 60;neon.famax 61;neon.famin 61;neon.fcvtas 62;neon.fcvtau 62;neon.fcvtms 62;neon.fcvtmu 62;neon.fcvtns 62;neon.fcvtnu 62;neon.fcvtps 62;neon.fcvtpu 62;neon.fcvtxn 63;neon.fcvtzs 62;neon.fcvtzu 62;neon.fdot 64;neon.fmax 65;neon.fmaxnm 65;neon.fmaxnmp 52;neon.fmaxnmv 60;neon.fmaxp 52;neon.fmaxv 60;neon.fmin 65;neon.fminnm 65;neon.fminnmp 52;neon.fminnmv 60;neon.fminp 52;neon.fminv 60;neon.fmlal 56;neon.fmlal2 56;neon.fmlsl 56;neon.fmlsl2 56;neon.fmmla 66;neon.fmulx 65;neon.fp8.cvtl1 67;neon.fp8.cvtl2 67;neon.fp8.fcvtn 68;neon.fp8.fcvtn2 69;neon.fp8.fdot2 69;neon.fp8.fdot2.lane 70;neon.fp8.fdot4 69;neon.fp8.fdot4.lane 70;neon.fp8.fmlalb 71;neon.fp8.fmlalb.lane 72;neon.fp8.fmlallbb 71;neon.fp8.fmlallbb.lane 72;neon.fp8.fmlallbt 71;neon.fp8.fmlallbt.lane 72;neon.fp8.fmlalltb 71;neon.fp8.fmlalltb.lane 72;neon.fp8.fmlalltt 71;neon.fp8.fmlalltt.lane 72;neon.fp8.fmlalt 71;neon.fp8.fmlalt.lane 72;neon.fp8.fscale 73;neon.frecpe 24;neon.frecps 65;neon.frecpx 24;neon.frint32x 24;neon.frint32z 24;neon.frint64x 24;neon.frint64z 24;neon.frsqrte 24;neon.frsqrts 65;neon.ld1x2 74;neon.ld1x3 75;neon.ld1x4 76;neon.ld2 74;neon.ld2lane 77;neon.ld2r 74;neon.ld3 75;neon.ld3lane 78;neon.ld3r 75;neon.ld4 76;neon.ld4lane 79;neon.ld4r 76;neon.pmul 52;neon.pmull 80;neon.pmull64 81;neon.raddhn 51;neon.rshrn 82 83;neon.rsubhn 51;neon.sabd 52;neon.saddlp 63;neon.saddlv 84;neon.saddv 84;neon.scalar.sqxtn 85 86;neon.scalar.sqxtun 85 86;neon.scalar.uqxtn 85 86;neon.sdot 56;neon.shadd 52;neon.shll 87;neon.shsub 52;neon.smax 52;neon.smaxp 52;neon.smaxv 84;neon.smin 52;neon.sminp 52;neon.sminv 84;neon.smmla 56;neon.smull 80;neon.sqabs 88;neon.sqadd 89;neon.sqdmulh 89;neon.sqdmulh.lane 90;neon.sqdmulh.laneq 90;neon.sqdmull 80;neon.sqdmulls.scalar 91;neon.sqneg 88;neon.sqrdmlah 92;neon.sqrdmlsh 92;neon.sqrdmulh 89;neon.sqrdmulh.lane 90;neon.sqrdmulh.laneq 90;neon.sqrshl 89;neon.sqrshrn 82 83;neon.sqrshrun 82 83;neon.sqshl 89;neon.sqshlu 89;neon.sqshrn 82 83;neon.sqshrun 82 83;neon.sqsub 89;neon.sqxtn 93;neon.sqxtun 93;neon.srhadd 52;neon.srshl 89;neon.sshl 89;neon.sshll 94;neon.st1x2 95;neon.st1x3 96;neon.st1x4 97;neon.st2 95;neon.st2lane 98;neon.st3 96;neon.st3lane 99;neon.st4 97;neon.st4lane 100;neon.subhn 51;neon.suqadd 89;neon.tbl1 101;neon.tbl2 102;neon.tbl3 103;neon.tbl4 104;neon.tbx1 105;neon.tbx2 106;neon.tbx3 107;neon.tbx4 108;neon.uabd 52;neon.uaddlp 63;neon.uaddlv 84;neon.uaddv 84;neon.udot 56;neon.uhadd 52;neon.uhsub 52;neon.umax 52;neon.umaxp 52;neon.umaxv 84;neon.umin 52;neon.uminp 52;neon.uminv 84;neon.ummla 56;neon.umull 80;neon.uqadd 89;neon.uqrshl 89;neon.uqrshrn 82 83;neon.uqshl 89;neon.uqshrn 82 83;neon.uqsub 89;neon.uqxtn 93;neon.urecpe 58;neon.urhadd 52;neon.urshl 89;neon.ursqrte 58;neon.usdot 56;neon.ushl 89;neon.ushll 94;neon.usmmla 56;neon.usqadd 89;neon.vcadd.rot270 52;neon.vcadd.rot90 52;neon.vcmla.rot0 12;neon.vcmla.rot180 12;neon.vcmla.rot270 12;neon.vcmla.rot90 12;neon.vcopy.lane 109;neon.vcvtfp2fxs 110 111;neon.vcvtfp2fxu 110 111;neon.vcvtfp2hf 112;neon.vcvtfxs2fp 113 114;neon.vcvtfxu2fp 113 114;neon.vcvthf2fp 115;neon.vluti2.lane 116;neon.vluti2.laneq 117;neon.vluti4q.lane 118;neon.vluti4q.lane.x2 119;neon.vluti4q.laneq 120;neon.vluti4q.laneq.x2 121;neon.vsli 122 123;neon.vsri 122 123;prefetch 124 125;prefetch.ir 126;range.prefetch 127;rndr 128;rndrrs 128;sdiv 89;set.fpcr 129;set.fpmr 130;set.fpsr 131;settag 132 133 134;settag.zero 132 133 134;sisd.fabd 65;sisd.fcvtxn 135;sme.add.write.single.za.vg1x2 136;sme.add.write.single.za.vg1x4 137;sme.add.write.za.vg1x2 138;sme.add.write.za.vg1x4 139;sme.add.za16.vg1x2 140;sme.add.za16.vg1x4 141;sme.add.za32.vg1x2 142;sme.add.za32.vg1x4 143;sme.add.za64.vg1x2 142;sme.add.za64.vg1x4 143;sme.addha 144 145;sme.addva 144 145;sme.bmopa.za32 146;sme.bmops.za32 146;sme.cntsb 147;sme.cntsd 148;sme.cntsh 147;sme.cntsw 147;sme.famax.x2 149;sme.famax.x4 150;sme.famin.x2 149;sme.famin.x4 150;sme.fdot.lane.za32.vg1x2 151;sme.fdot.lane.za32.vg1x4 152;sme.fdot.single.za32.vg1x2 153;sme.fdot.single.za32.vg1x4 154;sme.fdot.za32.vg1x2 143;sme.fdot.za32.vg1x4 155;sme.fmla.lane.vg1x2 156;sme.fmla.lane.vg1x4 157;sme.fmla.single.vg1x2 136;sme.fmla.single.vg1x4 137;sme.fmla.vg1x2 138;sme.fmla.vg1x4 139;sme.fmlal.lane.vg2x1 158;sme.fmlal.lane.vg2x2 156;sme.fmlal.lane.vg2x4 157;sme.fmlal.single.vg2x1 159;sme.fmlal.single.vg2x2 136;sme.fmlal.single.vg2x4 137;sme.fmlal.vg2x2 138;sme.fmlal.vg2x4 139;sme.fmls.lane.vg1x2 156;sme.fmls.lane.vg1x4 157;sme.fmls.single.vg1x2 136;sme.fmls.single.vg1x4 137;sme.fmls.vg1x2 138;sme.fmls.vg1x4 139;sme.fmlsl.lane.vg2x1 158;sme.fmlsl.lane.vg2x2 156;sme.fmlsl.lane.vg2x4 157;sme.fmlsl.single.vg2x1 159;sme.fmlsl.single.vg2x2 136;sme.fmlsl.single.vg2x4 137;sme.fmlsl.vg2x2 138;sme.fmlsl.vg2x4 139;sme.fp8.fdot.lane.za16.vg1x2 160;sme.fp8.fdot.lane.za16.vg1x4 161;sme.fp8.fdot.lane.za32.vg1x2 160;sme.fp8.fdot.lane.za32.vg1x4 161;sme.fp8.fdot.multi.za16.vg1x2 162;sme.fp8.fdot.multi.za16.vg1x4 163;sme.fp8.fdot.multi.za32.vg1x2 162;sme.fp8.fdot.multi.za32.vg1x4 163;sme.fp8.fdot.single.za16.vg1x2 164;sme.fp8.fdot.single.za16.vg1x4 165;sme.fp8.fdot.single.za32.vg1x2 164;sme.fp8.fdot.single.za32.vg1x4 165;sme.fp8.fmlal.lane.za16.vg2x1 166;sme.fp8.fmlal.lane.za16.vg2x2 160;sme.fp8.fmlal.lane.za16.vg2x4 161;sme.fp8.fmlal.multi.za16.vg2x2 162;sme.fp8.fmlal.multi.za16.vg2x4 163;sme.fp8.fmlal.single.za16.vg2x1 167;sme.fp8.fmlal.single.za16.vg2x2 164;sme.fp8.fmlal.single.za16.vg2x4 165;sme.fp8.fmlal.za16.vg2x1 168;sme.fp8.fmlall.lane.za32.vg4x1 166;sme.fp8.fmlall.lane.za32.vg4x2 160;sme.fp8.fmlall.lane.za32.vg4x4 161;sme.fp8.fmlall.multi.za32.vg4x2 162;sme.fp8.fmlall.multi.za32.vg4x4 163;sme.fp8.fmlall.single.za32.vg4x1 167;sme.fp8.fmlall.single.za32.vg4x2 164;sme.fp8.fmlall.single.za32.vg4x4 165;sme.fp8.fmlall.za32.vg4x1 168;sme.fp8.fmop4a.za16.1x1 169;sme.fp8.fmop4a.za16.1x2 170;sme.fp8.fmop4a.za16.2x1 170;sme.fp8.fmop4a.za16.2x2 171;sme.fp8.fmop4a.za32.1x1 169;sme.fp8.fmop4a.za32.1x2 170;sme.fp8.fmop4a.za32.2x1 170;sme.fp8.fmop4a.za32.2x2 171;sme.fp8.fmopa.za16 172;sme.fp8.fmopa.za32 172;sme.fp8.ftmopa.za16 173;sme.fp8.ftmopa.za32 173;sme.fp8.fvdot.lane.za16.vg1x2 160;sme.fp8.fvdotb.lane.za32.vg1x4 160;sme.fp8.fvdott.lane.za32.vg1x4 160;sme.fp8.scale.single.x2 174;sme.fp8.scale.single.x4 175;sme.fp8.scale.x2 176;sme.fp8.scale.x4 177;sme.ftmopa.za16 178;sme.ftmopa.za32 178;sme.fvdot.lane.za32.vg1x2 156;sme.get.pstatesm 179;sme.get.tpidr2 180;sme.in.streaming.mode 181;sme.ld1b.horiz 182 183 184 185;sme.ld1b.vert 182 183 184 185;sme.ld1d.horiz 186 187 188 189;sme.ld1d.vert 186 187 188 189;sme.ld1h.horiz 190 191 192 193;sme.ld1h.vert 190 191 192 193;sme.ld1q.horiz 194 195 196 197;sme.ld1q.vert 194 195 196 197;sme.ld1w.horiz 198 199 200 201;sme.ld1w.vert 198 199 200 201;sme.ldr 202 203 204 205 206;sme.ldr.zt 207 208;sme.luti2.lane.zt 209;sme.luti2.lane.zt.x2 210;sme.luti2.lane.zt.x4 211;sme.luti4.lane.zt 209;sme.luti4.lane.zt.x2 210;sme.luti4.lane.zt.x4 211;sme.luti4.zt.x4 212;sme.luti6.lane.x4.x2 213;sme.luti6.lane.x4.x3 214;sme.luti6.zt 215;sme.luti6.zt.x4 216;sme.mop4a.1x1 169;sme.mop4a.1x2 170;sme.mop4a.2x1 170;sme.mop4a.2x2 171;sme.mop4a.wide.1x1 169;sme.mop4a.wide.1x2 170;sme.mop4a.wide.2x1 170;sme.mop4a.wide.2x2 171;sme.mop4s.1x1 169;sme.mop4s.1x2 170;sme.mop4s.2x1 170;sme.mop4s.2x2 171;sme.mop4s.wide.1x1 169;sme.mop4s.wide.1x2 170;sme.mop4s.wide.2x1 170;sme.mop4s.wide.2x2 171;sme.mopa 217 218;sme.mopa.nonwide 219;sme.mopa.wide 217 218;sme.mops 217 218;sme.mops.nonwide 219;sme.mops.wide 217 218;sme.read.hor.vg2 220;sme.read.hor.vg4 221;sme.read.horiz 222 223;sme.read.ver.vg2 220;sme.read.ver.vg4 221;sme.read.vert 222 223;sme.read.vg1x2 224;sme.read.vg1x4 225;sme.readq.horiz 222 223;sme.readq.vert 222 223;sme.readz.horiz 226;sme.readz.horiz.x2 227;sme.readz.horiz.x4 228;sme.readz.q.horiz 226;sme.readz.q.vert 226;sme.readz.vert 226;sme.readz.vert.x2 227;sme.readz.vert.x4 228;sme.readz.x2 229;sme.readz.x4 230;sme.sdot.lane.za32.vg1x2 151;sme.sdot.lane.za32.vg1x4 152;sme.sdot.lane.za64.vg1x2 151;sme.sdot.lane.za64.vg1x4 152;sme.sdot.single.za32.vg1x2 153;sme.sdot.single.za32.vg1x4 154;sme.sdot.single.za64.vg1x2 153;sme.sdot.single.za64.vg1x4 154;sme.sdot.za32.vg1x2 143;sme.sdot.za32.vg1x4 155;sme.sdot.za64.vg1x2 143;sme.sdot.za64.vg1x4 155;sme.set.tpidr2 231;sme.smla.za32.lane.vg4x1 232;sme.smla.za32.lane.vg4x2 151;sme.smla.za32.lane.vg4x4 152;sme.smla.za32.single.vg4x1 142;sme.smla.za32.single.vg4x2 153;sme.smla.za32.single.vg4x4 154;sme.smla.za32.vg4x2 143;sme.smla.za32.vg4x4 155;sme.smla.za64.lane.vg4x1 232;sme.smla.za64.lane.vg4x2 151;sme.smla.za64.lane.vg4x4 152;sme.smla.za64.single.vg4x1 142;sme.smla.za64.single.vg4x2 153;sme.smla.za64.single.vg4x4 154;sme.smla.za64.vg4x2 143;sme.smla.za64.vg4x4 155;sme.smlal.lane.vg2x1 158;sme.smlal.lane.vg2x2 156;sme.smlal.lane.vg2x4 157;sme.smlal.single.vg2x1 159;sme.smlal.single.vg2x2 136;sme.smlal.single.vg2x4 137;sme.smlal.vg2x2 138;sme.smlal.vg2x4 139;sme.smls.za32.lane.vg4x1 232;sme.smls.za32.lane.vg4x2 151;sme.smls.za32.lane.vg4x4 152;sme.smls.za32.single.vg4x1 142;sme.smls.za32.single.vg4x2 153;sme.smls.za32.single.vg4x4 154;sme.smls.za32.vg4x2 143;sme.smls.za32.vg4x4 155;sme.smls.za64.lane.vg4x1 232;sme.smls.za64.lane.vg4x2 151;sme.smls.za64.lane.vg4x4 152;sme.smls.za64.single.vg4x1 142;sme.smls.za64.single.vg4x2 153;sme.smls.za64.single.vg4x4 154;sme.smls.za64.vg4x2 143;sme.smls.za64.vg4x4 155;sme.smlsl.lane.vg2x1 158;sme.smlsl.lane.vg2x2 156;sme.smlsl.lane.vg2x4 157;sme.smlsl.single.vg2x1 159;sme.smlsl.single.vg2x2 136;sme.smlsl.single.vg2x4 137;sme.smlsl.vg2x2 138;sme.smlsl.vg2x4 139;sme.smop4a.wide.1x1 169;sme.smop4a.wide.1x2 170;sme.smop4a.wide.2x1 170;sme.smop4a.wide.2x2 171;sme.smop4a.za64.wide.1x1 169;sme.smop4a.za64.wide.1x2 170;sme.smop4a.za64.wide.2x1 170;sme.smop4a.za64.wide.2x2 171;sme.smop4s.wide.1x1 169;sme.smop4s.wide.1x2 170;sme.smop4s.wide.2x1 170;sme.smop4s.wide.2x2 171;sme.smop4s.za64.wide.1x1 169;sme.smop4s.za64.wide.1x2 170;sme.smop4s.za64.wide.2x1 170;sme.smop4s.za64.wide.2x2 171;sme.smopa.wide 217 218;sme.smopa.za32 146;sme.smops.wide 217 218;sme.smops.za32 146;sme.st1b.horiz 182 183 184 185;sme.st1b.vert 182 183 184 185;sme.st1d.horiz 186 187 188 189;sme.st1d.vert 186 187 188 189;sme.st1h.horiz 190 191 192 193;sme.st1h.vert 190 191 192 193;sme.st1q.horiz 194 195 196 197;sme.st1q.vert 194 195 196 197;sme.st1w.horiz 198 199 200 201;sme.st1w.vert 198 199 200 201;sme.stmopa.za32 178;sme.str 202 203 204 205 206;sme.str.zt 207 208;sme.sub.write.single.za.vg1x2 136;sme.sub.write.single.za.vg1x4 137;sme.sub.write.za.vg1x2 138;sme.sub.write.za.vg1x4 139;sme.sub.za16.vg1x2 140;sme.sub.za16.vg1x4 141;sme.sub.za32.vg1x2 142;sme.sub.za32.vg1x4 143;sme.sub.za64.vg1x2 142;sme.sub.za64.vg1x4 143;sme.sudot.lane.za32.vg1x2 151;sme.sudot.lane.za32.vg1x4 152;sme.sudot.single.za32.vg1x2 153;sme.sudot.single.za32.vg1x4 154;sme.sumla.za32.lane.vg4x1 232;sme.sumla.za32.lane.vg4x2 151;sme.sumla.za32.lane.vg4x4 152;sme.sumla.za32.single.vg4x2 153;sme.sumla.za32.single.vg4x4 154;sme.sumop4a.wide.1x1 169;sme.sumop4a.wide.1x2 170;sme.sumop4a.wide.2x1 170;sme.sumop4a.wide.2x2 171;sme.sumop4a.za64.wide.1x1 169;sme.sumop4a.za64.wide.1x2 170;sme.sumop4a.za64.wide.2x1 170;sme.sumop4a.za64.wide.2x2 171;sme.sumop4s.wide.1x1 169;sme.sumop4s.wide.1x2 170;sme.sumop4s.wide.2x1 170;sme.sumop4s.wide.2x2 171;sme.sumop4s.za64.wide.1x1 169;sme.sumop4s.za64.wide.1x2 170;sme.sumop4s.za64.wide.2x1 170;sme.sumop4s.za64.wide.2x2 171;sme.sumopa.wide 217 218;sme.sumops.wide 217 218;sme.sutmopa.za32 178;sme.suvdot.lane.za32.vg1x4 157;sme.svdot.lane.za32.vg1x2 156;sme.svdot.lane.za32.vg1x4 157;sme.svdot.lane.za64.vg1x4 157;sme.udot.lane.za32.vg1x2 151;sme.udot.lane.za32.vg1x4 152;sme.udot.lane.za64.vg1x2 151;sme.udot.lane.za64.vg1x4 152;sme.udot.single.za32.vg1x2 153;sme.udot.single.za32.vg1x4 154;sme.udot.single.za64.vg1x2 153;sme.udot.single.za64.vg1x4 154;sme.udot.za32.vg1x2 143;sme.udot.za32.vg1x4 155;sme.udot.za64.vg1x2 143;sme.udot.za64.vg1x4 155;sme.umla.za32.lane.vg4x1 232;sme.umla.za32.lane.vg4x2 151;sme.umla.za32.lane.vg4x4 152;sme.umla.za32.single.vg4x1 142;sme.umla.za32.single.vg4x2 153;sme.umla.za32.single.vg4x4 154;sme.umla.za32.vg4x2 143;sme.umla.za32.vg4x4 155;sme.umla.za64.lane.vg4x1 232;sme.umla.za64.lane.vg4x2 151;sme.umla.za64.lane.vg4x4 152;sme.umla.za64.single.vg4x1 142;sme.umla.za64.single.vg4x2 153;sme.umla.za64.single.vg4x4 154;sme.umla.za64.vg4x2 143;sme.umla.za64.vg4x4 155;sme.umlal.lane.vg2x1 158;sme.umlal.lane.vg2x2 156;sme.umlal.lane.vg2x4 157;sme.umlal.single.vg2x1 159;sme.umlal.single.vg2x2 136;sme.umlal.single.vg2x4 137;sme.umlal.vg2x2 138;sme.umlal.vg2x4 139;sme.umls.za32.lane.vg4x1 232;sme.umls.za32.lane.vg4x2 151;sme.umls.za32.lane.vg4x4 152;sme.umls.za32.single.vg4x1 142;sme.umls.za32.single.vg4x2 153;sme.umls.za32.single.vg4x4 154;sme.umls.za32.vg4x2 143;sme.umls.za32.vg4x4 155;sme.umls.za64.lane.vg4x1 232;sme.umls.za64.lane.vg4x2 151;sme.umls.za64.lane.vg4x4 152;sme.umls.za64.single.vg4x1 142;sme.umls.za64.single.vg4x2 153;sme.umls.za64.single.vg4x4 154;sme.umls.za64.vg4x2 143;sme.umls.za64.vg4x4 155;sme.umlsl.lane.vg2x1 158;sme.umlsl.lane.vg2x2 156;sme.umlsl.lane.vg2x4 157;sme.umlsl.single.vg2x1 159;sme.umlsl.single.vg2x2 136;sme.umlsl.single.vg2x4 137;sme.umlsl.vg2x2 138;sme.umlsl.vg2x4 139;sme.umop4a.wide.1x1 169;sme.umop4a.wide.1x2 170;sme.umop4a.wide.2x1 170;sme.umop4a.wide.2x2 171;sme.umop4a.za64.wide.1x1 169;sme.umop4a.za64.wide.1x2 170;sme.umop4a.za64.wide.2x1 170;sme.umop4a.za64.wide.2x2 171;sme.umop4s.wide.1x1 169;sme.umop4s.wide.1x2 170;sme.umop4s.wide.2x1 170;sme.umop4s.wide.2x2 171;sme.umop4s.za64.wide.1x1 169;sme.umop4s.za64.wide.1x2 170;sme.umop4s.za64.wide.2x1 170;sme.umop4s.za64.wide.2x2 171;sme.umopa.wide 217 218;sme.umopa.za32 146;sme.umops.wide 217 218;sme.umops.za32 146;sme.usdot.lane.za32.vg1x2 151;sme.usdot.lane.za32.vg1x4 152;sme.usdot.single.za32.vg1x2 153;sme.usdot.single.za32.vg1x4 154;sme.usdot.za32.vg1x2 143;sme.usdot.za32.vg1x4 155;sme.usmla.za32.lane.vg4x1 232;sme.usmla.za32.lane.vg4x2 151;sme.usmla.za32.lane.vg4x4 152;sme.usmla.za32.single.vg4x1 142;sme.usmla.za32.single.vg4x2 153;sme.usmla.za32.single.vg4x4 154;sme.usmla.za32.vg4x2 143;sme.usmla.za32.vg4x4 155;sme.usmop4a.wide.1x1 169;sme.usmop4a.wide.1x2 170;sme.usmop4a.wide.2x1 170;sme.usmop4a.wide.2x2 171;sme.usmop4a.za64.wide.1x1 169;sme.usmop4a.za64.wide.1x2 170;sme.usmop4a.za64.wide.2x1 170;sme.usmop4a.za64.wide.2x2 171;sme.usmop4s.wide.1x1 169;sme.usmop4s.wide.1x2 170;sme.usmop4s.wide.2x1 170;sme.usmop4s.wide.2x2 171;sme.usmop4s.za64.wide.1x1 169;sme.usmop4s.za64.wide.1x2 170;sme.usmop4s.za64.wide.2x1 170;sme.usmop4s.za64.wide.2x2 171;sme.usmopa.wide 217 218;sme.usmops.wide 217 218;sme.ustmopa.za32 178;sme.usvdot.lane.za32.vg1x4 157;sme.utmopa.za32 178;sme.uvdot.lane.za32.vg1x2 156;sme.uvdot.lane.za32.vg1x4 157;sme.uvdot.lane.za64.vg1x4 157;sme.write.hor.vg2 233;sme.write.hor.vg4 234;sme.write.horiz 235 236;sme.write.lane.zt 237;sme.write.ver.vg2 233;sme.write.ver.vg4 234;sme.write.vert 235 236;sme.write.vg1x2 142;sme.write.vg1x4 143;sme.write.zt 238;sme.writeq.horiz 235 236;sme.writeq.vert 235 236;sme.za.disable 239;sme.za.enable 239;sme.zero 240 241;sme.zero.za64.vg1x2 242;sme.zero.za64.vg1x4 242;sme.zero.za64.vg2x1 242;sme.zero.za64.vg2x2 242;sme.zero.za64.vg2x4 242;sme.zero.za64.vg4x1 242;sme.zero.za64.vg4x2 242;sme.zero.za64.vg4x4 242;sme.zero.zt 243;space 244;st64b 245 246 247;st64bv 248 249 250;st64bv0 248 249 250;stg 251 252 253;stgp 254 255 256;stlxp 257 258 259;stlxr 260;stxp 257 258 259;stxr 260;subp 261 262 263;sve.abs 264;sve.adclb 12;sve.adclt 12;sve.add 265;sve.add.single.x2 266;sve.add.single.x4 267;sve.add.u 268;sve.addhnb 269;sve.addhnt 270;sve.addp 265;sve.addqp 271;sve.addqv 272;sve.addsubp 271;sve.adrb 52;sve.adrd 52;sve.adrh 52;sve.adrw 52;sve.aesd 273;sve.aesd.lane.x2 274;sve.aesd.lane.x4 275;sve.aesdimc.lane.x2 274;sve.aesdimc.lane.x4 275;sve.aese 273;sve.aese.lane.x2 274;sve.aese.lane.x4 275;sve.aesemc.lane.x2 274;sve.aesemc.lane.x4 275;sve.aesimc 276;sve.aesmc 276;sve.and 265;sve.and.u 277;sve.and.z 265;sve.andqv 272;sve.andv 278;sve.asr 265;sve.asr.u 268;sve.asr.wide 279;sve.asrd 280;sve.bcax 12;sve.bdep.x 52;sve.bext.x 52;sve.bfclamp.single.x2 281;sve.bfclamp.single.x4 282;sve.bfcvt.x2 283;sve.bfcvtn.x2 283;sve.bfdot 284;sve.bfdot.lane 285;sve.bfdot.lane.v2 286;sve.bfmlalb 284;sve.bfmlalb.lane 285;sve.bfmlalb.lane.v2 286;sve.bfmlalt 284;sve.bfmlalt.lane 285;sve.bfmlalt.lane.v2 286;sve.bfmlslb 287;sve.bfmlslb.lane 288;sve.bfmlslt 287;sve.bfmlslt.lane 288;sve.bfmmla 289;sve.bgrp.x 52;sve.bic 265;sve.bic.u 277;sve.bic.z 265;sve.brka 264;sve.brka.z 290;sve.brkb 264;sve.brkb.z 290;sve.brkn.z 265;sve.brkpa.z 265;sve.brkpb.z 265;sve.bsl 12;sve.bsl1n 12;sve.bsl2n 12;sve.cadd.x 291;sve.cdot 292;sve.cdot.lane 293;sve.clasta 265;sve.clasta.n 294;sve.clastb 265;sve.clastb.n 294;sve.cls 264;sve.clz 264;sve.cmla.lane.x 295;sve.cmla.x 296;sve.cmpeq 297;sve.cmpeq.wide 298;sve.cmpge 297;sve.cmpge.wide 298;sve.cmpgt 297;sve.cmpgt.wide 298;sve.cmphi 297;sve.cmphi.wide 298;sve.cmphs 297;sve.cmphs.wide 298;sve.cmple.wide 298;sve.cmplo.wide 298;sve.cmpls.wide 298;sve.cmplt.wide 298;sve.cmpne 297;sve.cmpne.wide 298;sve.cnot 264;sve.cnt 299;sve.cntb 300;sve.cntd 300;sve.cnth 300;sve.cntp 301;sve.cntp.c16 302;sve.cntp.c32 302;sve.cntp.c64 302;sve.cntp.c8 302;sve.cntw 300;sve.compact 290;sve.convert.from.svbool 303 304;sve.convert.to.svbool 305 306;sve.dup 307;sve.dup.laneq 308;sve.dup.x 309;sve.dupq.lane 310;sve.eor 265;sve.eor.u 277;sve.eor.z 265;sve.eor3 12;sve.eorbt 12;sve.eorqv 272;sve.eortb 12;sve.eorv 278;sve.expand 311;sve.ext 291;sve.extq 312;sve.fabd 265;sve.fabd.u 277;sve.fabs 264;sve.facge 297;sve.facgt 297;sve.fadd 265;sve.fadd.u 277;sve.fadda 294;sve.faddp 265;sve.faddqv 313;sve.faddv 278;sve.famax 314;sve.famax.u 314;sve.famin 314;sve.famin.u 314;sve.fcadd 315;sve.fclamp 316;sve.fclamp.single.x2 317;sve.fclamp.single.x4 318;sve.fcmla 319;sve.fcmla.lane 295;sve.fcmpeq 297;sve.fcmpge 297;sve.fcmpgt 297;sve.fcmpne 297;sve.fcmpuo 297;sve.fcvt 320;sve.fcvt.bf16f32 321;sve.fcvt.bf16f32.v2 322;sve.fcvt.f16f32 323;sve.fcvt.f16f64 324;sve.fcvt.f32f16 325;sve.fcvt.f32f64 326;sve.fcvt.f64f16 327;sve.fcvt.f64f32 328;sve.fcvt.widen.x2 329;sve.fcvt.x2 330;sve.fcvtl.widen.x2 329;sve.fcvtlt.f32f16 325;sve.fcvtlt.f64f32 328;sve.fcvtn.x2 330;sve.fcvtnt.bf16f32 321;sve.fcvtnt.bf16f32.v2 322;sve.fcvtnt.f16f32 323;sve.fcvtnt.f32f64 326;sve.fcvtnt.z.bf16f32 331;sve.fcvtnt.z.f16f32 332;sve.fcvtnt.z.f32f64 333;sve.fcvts.x2 334;sve.fcvts.x4 335;sve.fcvtu.x2 334;sve.fcvtu.x4 335;sve.fcvtx.f32f64 326;sve.fcvtxnt.f32f64 326;sve.fcvtxnt.z.f32f64 333;sve.fcvtzs 336;sve.fcvtzs.i32f16 337;sve.fcvtzs.i32f64 338;sve.fcvtzs.i64f16 339;sve.fcvtzs.i64f32 340;sve.fcvtzs.x2 341;sve.fcvtzs.x4 342;sve.fcvtzsn.x2 343;sve.fcvtzu 336;sve.fcvtzu.i32f16 337;sve.fcvtzu.i32f64 338;sve.fcvtzu.i64f16 339;sve.fcvtzu.i64f32 340;sve.fcvtzu.x2 341;sve.fcvtzu.x4 342;sve.fcvtzun.x2 343;sve.fdiv 265;sve.fdiv.u 277;sve.fdivr 265;sve.fdot.lane.x2 344;sve.fdot.x2 345;sve.fexpa.x 346;sve.firstp 347;sve.flogb 299;sve.fmad 348;sve.fmax 265;sve.fmax.single.x2 266;sve.fmax.single.x4 267;sve.fmax.u 277;sve.fmax.x2 317;sve.fmax.x4 349;sve.fmaxnm 265;sve.fmaxnm.single.x2 266;sve.fmaxnm.single.x4 267;sve.fmaxnm.u 277;sve.fmaxnm.x2 317;sve.fmaxnm.x4 349;sve.fmaxnmp 265;sve.fmaxnmqv 272;sve.fmaxnmv 278;sve.fmaxp 265;sve.fmaxqv 272;sve.fmaxv 278;sve.fmin 265;sve.fmin.single.x2 266;sve.fmin.single.x4 267;sve.fmin.u 277;sve.fmin.x2 317;sve.fmin.x4 349;sve.fminnm 265;sve.fminnm.single.x2 266;sve.fminnm.single.x4 267;sve.fminnm.u 277;sve.fminnm.x2 317;sve.fminnm.x4 349;sve.fminnmp 265;sve.fminnmqv 272;sve.fminnmv 278;sve.fminp 265;sve.fminqv 272;sve.fminv 278;sve.fmla 348;sve.fmla.lane 296;sve.fmla.u 350;sve.fmlalb 351;sve.fmlalb.lane 352;sve.fmlalt 351;sve.fmlalt.lane 352;sve.fmls 348;sve.fmls.lane 296;sve.fmls.u 350;sve.fmlslb 351;sve.fmlslb.lane 352;sve.fmlslt 351;sve.fmlslt.lane 352;sve.fmmla 353 66;sve.fmsb 348;sve.fmul 265;sve.fmul.lane 291;sve.fmul.single.x2 354;sve.fmul.single.x4 355;sve.fmul.u 277;sve.fmul.x2 356;sve.fmul.x4 357;sve.fmulx 265;sve.fmulx.u 277;sve.fneg 264;sve.fnmad 348;sve.fnmla 348;sve.fnmla.u 350;sve.fnmls 348;sve.fnmls.u 350;sve.fnmsb 348;sve.fp8.cvt.x2 358;sve.fp8.cvt.x4 359;sve.fp8.cvt1 360;sve.fp8.cvt1.x2 361;sve.fp8.cvt2 360;sve.fp8.cvt2.x2 361;sve.fp8.cvtl1.x2 361;sve.fp8.cvtl2.x2 361;sve.fp8.cvtlt1 360;sve.fp8.cvtlt2 360;sve.fp8.cvtn 358;sve.fp8.cvtn.x4 359;sve.fp8.cvtnb 358;sve.fp8.cvtnt 362;sve.fp8.fdot 363;sve.fp8.fdot.lane 364;sve.fp8.fmlalb 363;sve.fp8.fmlalb.lane 364;sve.fp8.fmlallbb 363;sve.fp8.fmlallbb.lane 364;sve.fp8.fmlallbt 363;sve.fp8.fmlallbt.lane 364;sve.fp8.fmlalltb 363;sve.fp8.fmlalltb.lane 364;sve.fp8.fmlalltt 363;sve.fp8.fmlalltt.lane 364;sve.fp8.fmlalt 363;sve.fp8.fmlalt.lane 364;sve.fp8.fmmla 365;sve.frecpe.x 58;sve.frecps.x 52;sve.frecpx 264;sve.frint32x 366;sve.frint32z 366;sve.frint64x 366;sve.frint64z 366;sve.frinta 264;sve.frinta.x2 367;sve.frinta.x4 368;sve.frinti 264;sve.frintm 264;sve.frintm.x2 367;sve.frintm.x4 368;sve.frintn 264;sve.frintn.x2 367;sve.frintn.x4 368;sve.frintp 264;sve.frintp.x2 367;sve.frintp.x4 368;sve.frintx 264;sve.frintz 264;sve.frsqrte.x 58;sve.frsqrts.x 52;sve.fscale 369;sve.fscale.single.x2 370;sve.fscale.single.x4 371;sve.fscale.x2 372;sve.fscale.x4 373;sve.fsqrt 264;sve.fsub 265;sve.fsub.u 277;sve.fsubr 265;sve.ftmad.x 291;sve.ftsmul.x 374;sve.ftssel.x 374;sve.histcnt 265;sve.histseg 52;sve.index 375;sve.insr 376;sve.lasta 278;sve.lastb 278;sve.lastp 347;sve.ld1 377 378 379;sve.ld1.gather 380 381 382;sve.ld1.gather.index 380 381 382;sve.ld1.gather.scalar.offset 383;sve.ld1.gather.sxtw 384 385 386;sve.ld1.gather.sxtw.index 384 385 386;sve.ld1.gather.uxtw 384 385 386;sve.ld1.gather.uxtw.index 384 385 386;sve.ld1.pn.x2 387 388;sve.ld1.pn.x4 389 390;sve.ld1q.gather.index 391 392;sve.ld1q.gather.scalar.offset 393;sve.ld1q.gather.vector.offset 391 392;sve.ld1ro 377 378 379;sve.ld1rq 377 378 379;sve.ld1udq 394 395;sve.ld1uwq 394 395;sve.ld2 396;sve.ld2.sret 397 398 399;sve.ld2q.sret 400 399;sve.ld3 396;sve.ld3.sret 401 402 403;sve.ld3q.sret 404 403;sve.ld4 396;sve.ld4.sret 405 406 407;sve.ld4q.sret 408 407;sve.ldff1 377 409 379;sve.ldff1.gather 380 410 382;sve.ldff1.gather.index 380 410 382;sve.ldff1.gather.scalar.offset 411;sve.ldff1.gather.sxtw 384 412 386;sve.ldff1.gather.sxtw.index 384 412 386;sve.ldff1.gather.uxtw 384 412 386;sve.ldff1.gather.uxtw.index 384 412 386;sve.ldnf1 377 409 379;sve.ldnt1 377 378 379;sve.ldnt1.gather 380 381 382;sve.ldnt1.gather.index 380 381 382;sve.ldnt1.gather.scalar.offset 383;sve.ldnt1.gather.uxtw 384 385 386;sve.ldnt1.pn.x2 387 388;sve.ldnt1.pn.x4 389 390;sve.lsl 265;sve.lsl.u 268;sve.lsl.wide 279;sve.lsr 265;sve.lsr.u 268;sve.lsr.wide 279;sve.luti2.lane 413;sve.luti4.lane 413;sve.luti4.lane.x2 414;sve.luti6 415;sve.luti6.lane.x2 416;sve.mad 348;sve.match 297;sve.mla 348;sve.mla.lane 296;sve.mla.u 350;sve.mls 348;sve.mls.lane 296;sve.mls.u 350;sve.msb 348;sve.mul 265;sve.mul.lane 291;sve.mul.u 268;sve.nand.z 265;sve.nbsl 12;sve.neg 264;sve.nmatch 297;sve.nor.z 265;sve.not 264;sve.orn.z 265;sve.orqv 272;sve.orr 265;sve.orr.u 277;sve.orr.z 265;sve.orv 278;sve.pext 417;sve.pext.x2 418;sve.pfirst 290;sve.pmlal.pair.x2 419;sve.pmov.to.pred.lane 420;sve.pmov.to.pred.lane.zero 421;sve.pmov.to.vector.lane.merging 422;sve.pmov.to.vector.lane.zeroing 423;sve.pmul 52;sve.pmull.pair.x2 424;sve.pmullb.pair 52;sve.pmullt.pair 52;sve.pnext 290;sve.prf 425 426 427 428;sve.prfb.gather.index 429 430 431 432;sve.prfb.gather.scalar.offset 433;sve.prfb.gather.sxtw.index 429 430 431 432;sve.prfb.gather.uxtw.index 429 430 431 432;sve.prfd.gather.index 429 430 431 432;sve.prfd.gather.scalar.offset 433;sve.prfd.gather.sxtw.index 429 430 431 432;sve.prfd.gather.uxtw.index 429 430 431 432;sve.prfh.gather.index 429 430 431 432;sve.prfh.gather.scalar.offset 433;sve.prfh.gather.sxtw.index 429 430 431 432;sve.prfh.gather.uxtw.index 429 430 431 432;sve.prfw.gather.index 429 430 431 432;sve.prfw.gather.scalar.offset 433;sve.prfw.gather.sxtw.index 429 430 431 432;sve.prfw.gather.uxtw.index 429 430 431 432;sve.psel 434 435;sve.ptest.any 436;sve.ptest.first 436;sve.ptest.last 436;sve.ptrue 437;sve.ptrue.c16 438;sve.ptrue.c32 438;sve.ptrue.c64 438;sve.ptrue.c8 438;sve.punpkhi 439;sve.punpklo 439;sve.raddhnb 269;sve.raddhnt 270;sve.rax1 440;sve.rbit 264;sve.rdffr 441;sve.rdffr.z 442;sve.rev 443;sve.rev.b16 444;sve.rev.b32 444;sve.rev.b64 444;sve.revb 264;sve.revd 445;sve.revh 264;sve.revw 264;sve.rshrnb 446;sve.rshrnt 447;sve.rsubhnb 269;sve.rsubhnt 270;sve.saba 12;sve.sabal 448;sve.sabalb 351;sve.sabalt 351;sve.sabd 265;sve.sabd.u 268;sve.sabdlb 449;sve.sabdlt 449;sve.sadalp 450;sve.saddlb 449;sve.saddlbt 449;sve.saddlt 449;sve.saddv 451;sve.saddwb 452;sve.saddwt 452;sve.sbclb 12;sve.sbclt 12;sve.sclamp 453;sve.sclamp.single.x2 317;sve.sclamp.single.x4 318;sve.scvtf 320;sve.scvtf.f16i32 454;sve.scvtf.f16i64 455;sve.scvtf.f32i64 456;sve.scvtf.f64i32 457;sve.scvtf.x2 458 341;sve.scvtf.x4 459 342;sve.scvtfb 460;sve.scvtft 460;sve.sdiv 265;sve.sdiv.u 268;sve.sdivr 265;sve.sdot 461;sve.sdot.lane 292;sve.sdot.lane.x2 344;sve.sdot.x2 345;sve.sel 265;sve.sel.x2 462;sve.sel.x4 463;sve.setffr 464;sve.shadd 265;sve.shrnb 446;sve.shrnt 447;sve.shsub 265;sve.shsub.u 465;sve.shsubr 265;sve.sli 291;sve.sm4e 466;sve.sm4ekey 466;sve.smax 265;sve.smax.single.x2 266;sve.smax.single.x4 267;sve.smax.u 268;sve.smax.x2 317;sve.smax.x4 349;sve.smaxp 265;sve.smaxqv 272;sve.smaxv 278;sve.smin 265;sve.smin.single.x2 266;sve.smin.single.x4 267;sve.smin.u 268;sve.smin.x2 317;sve.smin.x4 349;sve.sminp 265;sve.sminqv 272;sve.sminv 278;sve.smlalb 351;sve.smlalb.lane 352;sve.smlalt 351;sve.smlalt.lane 352;sve.smlslb 351;sve.smlslb.lane 352;sve.smlslt 351;sve.smlslt.lane 352;sve.smmla 461;sve.smulh 265;sve.smulh.u 268;sve.smullb 449;sve.smullb.lane 467;sve.smullt 449;sve.smullt.lane 467;sve.splice 265;sve.sqabs 264;sve.sqadd 265;sve.sqadd.x 52;sve.sqcadd.x 291;sve.sqcvt.x2 330;sve.sqcvt.x4 468;sve.sqcvtn.x2 330;sve.sqcvtn.x4 468;sve.sqcvtu.x2 330;sve.sqcvtu.x4 468;sve.sqcvtun.x2 330;sve.sqcvtun.x4 468;sve.sqdecb.n32 469;sve.sqdecb.n64 470;sve.sqdecd 471;sve.sqdecd.n32 469;sve.sqdecd.n64 470;sve.sqdech 471;sve.sqdech.n32 469;sve.sqdech.n64 470;sve.sqdecp 472;sve.sqdecp.n32 473;sve.sqdecp.n64 474;sve.sqdecw 471;sve.sqdecw.n32 469;sve.sqdecw.n64 470;sve.sqdmlalb 351;sve.sqdmlalb.lane 352;sve.sqdmlalbt 351;sve.sqdmlalt 351;sve.sqdmlalt.lane 352;sve.sqdmlslb 351;sve.sqdmlslb.lane 352;sve.sqdmlslbt 351;sve.sqdmlslt 351;sve.sqdmlslt.lane 352;sve.sqdmulh 52;sve.sqdmulh.lane 291;sve.sqdmulh.single.vgx2 266;sve.sqdmulh.single.vgx4 267;sve.sqdmulh.vgx2 317;sve.sqdmulh.vgx4 349;sve.sqdmullb 449;sve.sqdmullb.lane 467;sve.sqdmullt 449;sve.sqdmullt.lane 467;sve.sqincb.n32 469;sve.sqincb.n64 470;sve.sqincd 471;sve.sqincd.n32 469;sve.sqincd.n64 470;sve.sqinch 471;sve.sqinch.n32 469;sve.sqinch.n64 470;sve.sqincp 472;sve.sqincp.n32 473;sve.sqincp.n64 474;sve.sqincw 471;sve.sqincw.n32 469;sve.sqincw.n64 470;sve.sqneg 264;sve.sqrdcmlah.lane.x 295;sve.sqrdcmlah.x 296;sve.sqrdmlah 12;sve.sqrdmlah.lane 296;sve.sqrdmlsh 12;sve.sqrdmlsh.lane 296;sve.sqrdmulh 52;sve.sqrdmulh.lane 291;sve.sqrshl 265;sve.sqrshl.u 465;sve.sqrshr.x2 475;sve.sqrshr.x4 476;sve.sqrshrn.x2 475;sve.sqrshrn.x4 476;sve.sqrshrnb 446;sve.sqrshrnt 447;sve.sqrshru.x2 475;sve.sqrshru.x4 476;sve.sqrshrun.x2 475;sve.sqrshrun.x4 476;sve.sqrshrunb 446;sve.sqrshrunt 447;sve.sqshl 265;sve.sqshl.u 465;sve.sqshlu 280;sve.sqshrn.x2 477;sve.sqshrnb 446;sve.sqshrnt 447;sve.sqshrun.x2 477;sve.sqshrunb 446;sve.sqshrunt 447;sve.sqsub 265;sve.sqsub.u 277;sve.sqsub.x 52;sve.sqsubr 265;sve.sqxtnb 478;sve.sqxtnt 479;sve.sqxtunb 478;sve.sqxtunt 479;sve.srhadd 265;sve.sri 291;sve.srshl 265;sve.srshl.single.x2 266;sve.srshl.single.x4 267;sve.srshl.u 465;sve.srshl.x2 317;sve.srshl.x4 349;sve.srshr 280;sve.srsra 291;sve.sshllb 480;sve.sshllt 480;sve.ssra 291;sve.ssublb 449;sve.ssublbt 449;sve.ssublt 449;sve.ssubltb 449;sve.ssubwb 452;sve.ssubwt 452;sve.st1 481 482 483;sve.st1.pn.x2 484 485;sve.st1.pn.x4 486 487;sve.st1.scatter 488 489 490;sve.st1.scatter.index 488 489 490;sve.st1.scatter.scalar.offset 491;sve.st1.scatter.sxtw 492 493 494;sve.st1.scatter.sxtw.index 492 493 494;sve.st1.scatter.uxtw 492 493 494;sve.st1.scatter.uxtw.index 492 493 494;sve.st1dq 495 496;sve.st1q.scatter.index 497 498;sve.st1q.scatter.scalar.offset 499;sve.st1q.scatter.vector.offset 497 498;sve.st1wq 495 496;sve.st2 500 501 502;sve.st2q 503 502;sve.st3 504 505 506;sve.st3q 507 506;sve.st4 508 509 510;sve.st4q 511 510;sve.stnt1 481 482 483;sve.stnt1.pn.x2 484 485;sve.stnt1.pn.x4 486 487;sve.stnt1.scatter 488 489 490;sve.stnt1.scatter.index 488 489 490;sve.stnt1.scatter.scalar.offset 491;sve.stnt1.scatter.uxtw 492 493 494;sve.sub 265;sve.sub.u 268;sve.subhnb 269;sve.subhnt 270;sve.subp 512;sve.subr 265;sve.sudot.lane 292;sve.sunpk.x2 513;sve.sunpk.x4 514;sve.sunpkhi 515;sve.sunpklo 515;sve.suqadd 265;sve.sxtb 264;sve.sxth 264;sve.sxtw 264;sve.tbl 374;sve.tbl2 516;sve.tblq 517;sve.tbx 516;sve.tbxq 518;sve.trn1 52;sve.trn1.b16 519;sve.trn1.b32 519;sve.trn1.b64 519;sve.trn1q 52;sve.trn2 52;sve.trn2.b16 519;sve.trn2.b32 519;sve.trn2.b64 519;sve.trn2q 52;sve.tuple.create2 520;sve.tuple.create3 521;sve.tuple.create4 522;sve.tuple.get 523;sve.tuple.set 524;sve.uaba 12;sve.uabal 448;sve.uabalb 351;sve.uabalt 351;sve.uabd 265;sve.uabd.u 268;sve.uabdlb 449;sve.uabdlt 449;sve.uadalp 450;sve.uaddlb 449;sve.uaddlt 449;sve.uaddv 451;sve.uaddwb 452;sve.uaddwt 452;sve.uclamp 453;sve.uclamp.single.x2 317;sve.uclamp.single.x4 318;sve.ucvtf 320;sve.ucvtf.f16i32 454;sve.ucvtf.f16i64 455;sve.ucvtf.f32i64 456;sve.ucvtf.f64i32 457;sve.ucvtf.x2 458 341;sve.ucvtf.x4 459 342;sve.ucvtfb 460;sve.ucvtft 460;sve.udiv 265;sve.udiv.u 268;sve.udivr 265;sve.udot 461;sve.udot.lane 292;sve.udot.lane.x2 344;sve.udot.x2 345;sve.uhadd 265;sve.uhsub 265;sve.uhsub.u 465;sve.uhsubr 265;sve.umax 265;sve.umax.single.x2 266;sve.umax.single.x4 267;sve.umax.u 268;sve.umax.x2 317;sve.umax.x4 349;sve.umaxp 265;sve.umaxqv 272;sve.umaxv 278;sve.umin 265;sve.umin.single.x2 266;sve.umin.single.x4 267;sve.umin.u 268;sve.umin.x2 317;sve.umin.x4 349;sve.uminp 265;sve.uminqv 272;sve.uminv 278;sve.umlalb 351;sve.umlalb.lane 352;sve.umlalt 351;sve.umlalt.lane 352;sve.umlslb 351;sve.umlslb.lane 352;sve.umlslt 351;sve.umlslt.lane 352;sve.ummla 461;sve.umulh 265;sve.umulh.u 268;sve.umullb 449;sve.umullb.lane 467;sve.umullt 449;sve.umullt.lane 467;sve.uqadd 265;sve.uqadd.x 52;sve.uqcvt.x2 330;sve.uqcvt.x4 468;sve.uqcvtn.x2 330;sve.uqcvtn.x4 468;sve.uqdecb.n32 469;sve.uqdecb.n64 470;sve.uqdecd 471;sve.uqdecd.n32 469;sve.uqdecd.n64 470;sve.uqdech 471;sve.uqdech.n32 469;sve.uqdech.n64 470;sve.uqdecp 472;sve.uqdecp.n32 473;sve.uqdecp.n64 474;sve.uqdecw 471;sve.uqdecw.n32 469;sve.uqdecw.n64 470;sve.uqincb.n32 469;sve.uqincb.n64 470;sve.uqincd 471;sve.uqincd.n32 469;sve.uqincd.n64 470;sve.uqinch 471;sve.uqinch.n32 469;sve.uqinch.n64 470;sve.uqincp 472;sve.uqincp.n32 473;sve.uqincp.n64 474;sve.uqincw 471;sve.uqincw.n32 469;sve.uqincw.n64 470;sve.uqrshl 265;sve.uqrshl.u 465;sve.uqrshr.x2 475;sve.uqrshr.x4 476;sve.uqrshrn.x2 475;sve.uqrshrn.x4 476;sve.uqrshrnb 446;sve.uqrshrnt 447;sve.uqshl 265;sve.uqshl.u 465;sve.uqshrn.x2 477;sve.uqshrnb 446;sve.uqshrnt 447;sve.uqsub 265;sve.uqsub.u 277;sve.uqsub.x 52;sve.uqsubr 265;sve.uqxtnb 478;sve.uqxtnt 479;sve.urecpe 264;sve.urhadd 265;sve.urshl 265;sve.urshl.single.x2 266;sve.urshl.single.x4 267;sve.urshl.u 465;sve.urshl.x2 317;sve.urshl.x4 349;sve.urshr 280;sve.ursqrte 264;sve.ursra 291;sve.usdot 461;sve.usdot.lane 292;sve.ushllb 480;sve.ushllt 480;sve.usmmla 461;sve.usqadd 265;sve.usra 291;sve.usublb 449;sve.usublt 449;sve.usubwb 452;sve.usubwt 452;sve.uunpk.x2 513;sve.uunpk.x4 514;sve.uunpkhi 515;sve.uunpklo 515;sve.uxtb 264;sve.uxth 264;sve.uxtw 264;sve.uzp.x2 367;sve.uzp.x4 368;sve.uzp1 52;sve.uzp1.b16 519;sve.uzp1.b32 519;sve.uzp1.b64 519;sve.uzp1q 52;sve.uzp2 52;sve.uzp2.b16 519;sve.uzp2.b32 519;sve.uzp2.b64 519;sve.uzp2q 52;sve.uzpq.x2 367;sve.uzpq.x4 368;sve.uzpq1 525;sve.uzpq2 525;sve.whilege 526;sve.whilege.c16 527;sve.whilege.c32 527;sve.whilege.c64 527;sve.whilege.c8 527;sve.whilege.x2 528;sve.whilegt 526;sve.whilegt.c16 527;sve.whilegt.c32 527;sve.whilegt.c64 527;sve.whilegt.c8 527;sve.whilegt.x2 528;sve.whilehi 526;sve.whilehi.c16 527;sve.whilehi.c32 527;sve.whilehi.c64 527;sve.whilehi.c8 527;sve.whilehi.x2 528;sve.whilehs 526;sve.whilehs.c16 527;sve.whilehs.c32 527;sve.whilehs.c64 527;sve.whilehs.c8 527;sve.whilehs.x2 528;sve.whilele 526;sve.whilele.c16 527;sve.whilele.c32 527;sve.whilele.c64 527;sve.whilele.c8 527;sve.whilele.x2 528;sve.whilelo 526;sve.whilelo.c16 527;sve.whilelo.c32 527;sve.whilelo.c64 527;sve.whilelo.c8 527;sve.whilelo.x2 528;sve.whilels 526;sve.whilels.c16 527;sve.whilels.c32 527;sve.whilels.c64 527;sve.whilels.c8 527;sve.whilels.x2 528;sve.whilelt 526;sve.whilelt.c16 527;sve.whilelt.c32 527;sve.whilelt.c64 527;sve.whilelt.c8 527;sve.whilelt.x2 528;sve.whilerw.b 529;sve.whilerw.d 529;sve.whilerw.h 529;sve.whilerw.s 529;sve.whilewr.b 529;sve.whilewr.d 529;sve.whilewr.h 529;sve.whilewr.s 529;sve.wrffr 530;sve.xar 291;sve.zip.x2 367;sve.zip.x4 368;sve.zip1 52;sve.zip1.b16 519;sve.zip1.b32 519;sve.zip1.b64 519;sve.zip1q 52;sve.zip2 52;sve.zip2.b16 519;sve.zip2.b32 519;sve.zip2.b64 519;sve.zip2q 52;sve.zipq.x2 367;sve.zipq.x4 368;sve.zipq1 525;sve.zipq2 525;sys 531;tagp 532 533 534;tcancel 535;tcommit 536;tstart 537;ttest 537;udiv 89;`, `14-15|p0 p0 i64
16-16|p0 i8 p0 i8 i64
17-23 readonly nounwind willreturn|p0 p0 i64
15-23 nounwind noreturn|void i32!
19-23 readonly nounwind willreturn|i64 i64
14-23 nounwind|void
14-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i32 i64
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i32 i32 i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32 i64!
14-23 readonly nounwind|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i64!
14-23 nounwind willreturn|void i32
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|float same:0
19-23 nounwind willreturn|i64 i64
19-23 nounwind willreturn|p0 p0
14-23 nounwind willreturn|i64
19-23 nounwind willreturn|i64
14-15|i64 p0 i64
16-16|i64 p0 i8 i64
17-23 readonly nounwind willreturn|i64 p0 i64
19-23 nounwind noreturn|void i32!
17-23 nounwind willreturn|p0 p0 i64
14-15|p0 i64
16-16|p0 i8 i64
17-23 nounwind willreturn|p0 i64
14-15|i64,i64,i64,i64,i64,i64,i64,i64 p0
16-16|i64,i64,i64,i64,i64,i64,i64,i64 p0 i8
17-23 nounwind|i64,i64,i64,i64,i64,i64,i64,i64 p0
14-15|i64,i64 p0
16-16|i64,i64 p0 i8
17-23 nounwind willreturn|i64,i64 p0
14-23 nounwind willreturn|i64 pointer
14-15|p0 p0 p0
16-16|p0 i8 p0 i8 p0 i8
17-23 readonly nounwind willreturn|p0 p0 p0
14-15|p0 p0 i8 i64
16-16|p0 i8 p0 i8 i8 i64
17-23 nounwind willreturn|p0 p0 i8 i64
14-23 readonly nounwind willreturn|any same:0
14-23 readonly nounwind willreturn|vector wide:0 wide:0
14-23 readonly nounwind willreturn|vector same:0 same:0
14-19|bf16 f32
14-19|v8bf16 v4f32
14-19|v8bf16 v8bf16 v4f32
14-23 readonly nounwind willreturn|vector same:0 vector same:1
14-23 readonly nounwind willreturn|v4f32 v4f32 v8bf16 v8bf16
14-23 readonly nounwind willreturn|vector same:0
14-23 readonly nounwind willreturn|integer float same:1
14-23 readonly nounwind willreturn|float vector
20-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|integer float
14-23 readonly nounwind willreturn|vector vector
23-23|vector same:0 vector same:1
14-23 readonly nounwind willreturn|float same:0 same:0
22-23 readonly nounwind willreturn|vector same:0 vector same:1
20-23 readonly nounwind willreturn|vector vector
20-23 readonly nounwind willreturn|vector vector same:1
20-23 readonly nounwind willreturn|vector same:0 vector same:1
20-23 readonly nounwind willreturn|vector same:0 vector v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8
20-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 bits:0
14-23 readonly nounwind willreturn|same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0 same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0,same:0 same:0 same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|vector narrow:0 narrow:0
14-23 readonly nounwind willreturn|v16i8 i64 i64
14-21|integer wide:0 i32
22-23 readonly nounwind willreturn|integer wide:0 i32!
14-23 readonly nounwind willreturn|integer vector
14-15|integer integer
16-23 readonly nounwind willreturn|any any
14-23 readonly nounwind willreturn|vector narrow:0
14-23 readonly nounwind willreturn|integer same:0
14-23 readonly nounwind willreturn|integer same:0 same:0
14-23 readonly nounwind willreturn|integer same:0 integer i32
14-23 readonly nounwind willreturn|i64 i32 i32
14-23 readonly nounwind willreturn|integer same:0 same:0 same:0
14-23 readonly nounwind willreturn|integer wide:0
14-23 readonly nounwind willreturn|vector narrow:0 i32
14-23 nounwind willreturn|void vector same:0 pointer
14-23 nounwind willreturn|void vector same:0 same:0 pointer
14-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer
14-23 nounwind willreturn|void vector same:0 i64 pointer
14-23 nounwind willreturn|void vector same:0 same:0 i64 pointer
14-23 nounwind willreturn|void vector same:0 same:0 same:0 i64 pointer
14-23 readonly nounwind willreturn|vector v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector vector i64 same:0 i64
14-21|integer float i32
22-23 readonly nounwind willreturn|integer float i32!
14-22 readonly nounwind willreturn|v4i16 v4f32
14-21|float integer i32
22-23 readonly nounwind willreturn|float integer i32!
14-22 readonly nounwind willreturn|v4f32 v4i16
20-23 readonly nounwind willreturn|vector vector v8i8 i32!
20-23 readonly nounwind willreturn|vector vector v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v8i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 v8i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 v16i8 i32!
14-21|vector same:0 same:0 i32
22-23 readonly nounwind willreturn|vector same:0 same:0 i32!
16-16|void p0 i8! i32! i32! i32! i32
17-23 nounwind willreturn|void p0 i32! i32! i32! i32!
23-23|void p0
22-23 nounwind willreturn|void p0 i32! i32! i64
14-23 nounwind willreturn|i64,i1
14-23 nounwind willreturn|void i64
20-23 nounwind willreturn|void i64
19-23 nounwind willreturn|void i64
14-15|void p0 i64
16-16|void p0 i8 i64
17-23 nounwind willreturn|void p0 i64
14-23 readonly nounwind willreturn|f32 f64
16-23 nounwind willreturn|void i32 vector same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0
19-23 nounwind willreturn|void i32 vector same:0
19-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
15-15|void i64 lanes:0:i1 lanes:0:i1 vector
16-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 vector
17-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
15-21|i64
15-23 readonly nounwind willreturn|i64
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 i32!
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 i32!
17-23 nounwind willreturn|void i32 vector same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 i32!
20-21|void i32 nxv16i8 nxv16i8
22-23 nounwind willreturn|void i32 nxv16i8 nxv16i8
21-23 nounwind willreturn|void i32! vector same:0
21-23 nounwind willreturn|void i32! vector same:0 same:0
21-23 nounwind willreturn|void i32! vector same:0 same:0 same:0
20-23 nounwind willreturn|void i32! nxv16i1 nxv16i1 nxv16i8 nxv16i8
23-23|void i32! nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0
21-23 nounwind willreturn|void i32! vector same:0 same:0 nxv16i8 i32!
15-15|i64
15-23 nounwind willreturn|i64
20-23 readonly nounwind willreturn|i1
15-15|void nxv16i1 p0 i64 i32
16-16|void nxv16i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv16i1 p0 i32! i32
23-23|void nxv16i1 pointer i32! i32
15-15|void nxv2i1 p0 i64 i32
16-16|void nxv2i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv2i1 p0 i32! i32
23-23|void nxv2i1 pointer i32! i32
15-15|void nxv8i1 p0 i64 i32
16-16|void nxv8i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv8i1 p0 i32! i32
23-23|void nxv8i1 pointer i32! i32
15-15|void nxv1i1 p0 i64 i32
16-16|void nxv1i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv1i1 p0 i32! i32
23-23|void nxv1i1 pointer i32! i32
15-15|void nxv4i1 p0 i64 i32
16-16|void nxv4i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv4i1 p0 i32! i32
23-23|void nxv4i1 pointer i32! i32
15-15|void i32 p0
16-16|void i32 p0 i8
17-17|void i32 p0
18-22 nounwind willreturn|void i32 p0 i32
23-23|void i32 pointer i32
18-22 nounwind willreturn|void i32 p0
23-23|void i32 pointer
18-23 readonly nounwind willreturn|vector i32! nxv16i8 i32!
18-23 readonly nounwind willreturn|vector,same:0 i32! nxv16i8 i32!
18-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32! nxv16i8 i32!
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32! nxv16i8 nxv16i8
23-23|vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 i32!
23-23|vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 nxv16i8 i32!
23-23|nxv16i8 i32! nxv16i8
23-23|nxv16i8,nxv16i8,nxv16i8,nxv16i8 i32! nxv16i8 nxv16i8 nxv16i8
15-15|void i64 lanes:0:i1 lanes:0:i1 same:0 vector
16-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
19-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
17-23 readonly nounwind willreturn|vector,same:0 i32 i32
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32 i32
15-15|vector same:0 lanes:0:i1 i64 i32
16-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32! i32
17-23 readonly nounwind willreturn|vector,same:0 i32
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32
19-23 nounwind willreturn|vector i32! i32
19-23 nounwind willreturn|vector,same:0 i32! i32
19-23 nounwind willreturn|vector,same:0,same:0,same:0 i32! i32
19-23 nounwind willreturn|vector,same:0 i32
19-23 nounwind willreturn|vector,same:0,same:0,same:0 i32
15-23 nounwind willreturn|void i64
17-23 nounwind willreturn|void i32 vector same:0 i32!
17-23 nounwind willreturn|void i32! i32 vector same:0
17-23 nounwind willreturn|void i32! i32 vector same:0 same:0 same:0
15-15|void i64 i32 lanes:0:i1 vector
16-23 nounwind willreturn|void i32! i32 lanes:0:i1 vector
20-23 nounwind willreturn|void i32! vector i32!
20-23 nounwind willreturn|void i32! vector
16-23 nounwind willreturn|void
15-15|void i64
16-23 nounwind willreturn|void i32!
19-23 nounwind willreturn|void i32
18-23 nounwind willreturn|void i32!
14-23 nounwind willreturn|i64 i32 i64
14-15|void p0 i64 i64 i64 i64 i64 i64 i64 i64
16-16|void p0 i8 i64 i64 i64 i64 i64 i64 i64 i64
17-23 nounwind|void p0 i64 i64 i64 i64 i64 i64 i64 i64
14-15|i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
16-16|i64 p0 i8 i64 i64 i64 i64 i64 i64 i64 i64
17-23 nounwind|i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-23 nounwind willreturn|void p0 p0
14-15|void p0 i64 i64
16-16|void p0 i8 i64 i64
17-23 nounwind willreturn|void p0 i64 i64
14-15|i32 i64 i64 p0
16-16|i32 i64 i64 p0 i8
17-23 nounwind willreturn|i32 i64 i64 p0
14-23 nounwind willreturn|i32 i64 pointer
14-15|i64 p0 p0
16-16|i64 p0 i8 p0 i8
17-23 readonly nounwind willreturn|i64 p0 p0
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0
16-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|halves:0 vector same:0
14-23 readonly nounwind willreturn|halves:0 halves:0 vector same:0
23-23|vector same:0 same:0
18-23 readonly nounwind willreturn|vector lanes:1:i1 vector
14-23 readonly nounwind willreturn|nxv16i8 nxv16i8 nxv16i8
22-23 readonly nounwind willreturn|nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
22-23 readonly nounwind willreturn|nxv16i8,nxv16i8,nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
14-23 readonly nounwind willreturn|nxv16i8 nxv16i8
17-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|element:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 nxv2i64
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 i32!
19-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
19-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0
16-23 readonly nounwind willreturn|nxv8bf16 nxv4f32 nxv4f32
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
14-15|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i64!
16-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!
18-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
18-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!
14-22 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0
14-23 readonly nounwind willreturn|vector same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0 i32!
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0 i32! i32!
14-23 readonly nounwind willreturn|element:0 lanes:0:i1 element:0 vector
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32!
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector same:0
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector nxv2i64
14-23 readonly nounwind willreturn|bits:0 bits:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|i64 i32!
14-23 readonly nounwind willreturn|i64 vector same:0
17-23 readonly nounwind willreturn|i64 target("aarch64.svcount") i32!
14-16|vector nxv16i1
17-23 readonly nounwind willreturn|any nxv16i1
14-16|nxv16i1 vector
17-23 readonly nounwind willreturn|nxv16i1 any
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 element:0
19-23 readonly nounwind willreturn|vector same:0 i32!
14-23 readonly nounwind willreturn|vector element:0
14-23 readonly nounwind willreturn|vector same:0 i64
22-23 readonly nounwind willreturn|vector lanes:0:i1 same:0
18-23 readonly nounwind willreturn|vector same:0 same:0 i32!
19-23 readonly nounwind willreturn|vector lanes:1:i1 vector
20-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 i32!
16-23 readonly nounwind willreturn|vector same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 vector
14-19|nxv8bf16 nxv8bf16 nxv8i1 nxv4f32
20-23 readonly nounwind willreturn|nxv8bf16 nxv8bf16 nxv4i1 nxv4f32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4f32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv4i1 nxv8f16
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv8f16
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv4f32
19-23 readonly nounwind willreturn|vector,same:0 halves:0
16-23 readonly nounwind willreturn|halves:0 vector same:0
22-23 readonly nounwind willreturn|nxv8bf16 nxv8bf16 nxv4i1 nxv4f32
22-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4f32
22-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2f64
16-17|vector,same:0 bits:0 bits:0
16-17|vector,same:0,same:0,same:0 bits:0 bits:0 bits:0 bits:0
14-23 readonly nounwind willreturn|vector bits:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv4i1 nxv8f16
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i1 nxv8f16
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i1 nxv4f32
18-23 readonly nounwind willreturn|vector,same:0 vector same:1
18-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 vector same:1 same:1 same:1
23-23|integer float same:1
17-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0 i32!
17-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector bits:0
22-23 readonly nounwind willreturn|i64 vector same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0 i32!
14-21|vector same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
20-23 readonly nounwind willreturn|nxv16i8 vector same:0
20-23 readonly nounwind willreturn|nxv16i8 nxv4f32 nxv4f32 nxv4f32 nxv4f32
20-23 readonly nounwind willreturn|vector nxv16i8
20-23 readonly nounwind willreturn|vector,same:0 nxv16i8
20-23 readonly nounwind willreturn|nxv16i8 nxv16i8 vector same:0
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8 i32!
22-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8
22-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0
14-23 readonly nounwind willreturn|vector same:0 bits:0
14-23 readonly nounwind willreturn|vector element:0 element:0
14-23 readonly nounwind willreturn|vector same:0 element:0
14-16|vector lanes:0:i1 _
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0
23-23|vector lanes:0:i1 pointer
14-16|vector lanes:0:i1 _ lanes:0:i64
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i64
23-23|vector lanes:0:i1 pointer lanes:0:i64
14-23 readonly nounwind willreturn|vector lanes:0:i1 vector i64
14-16|vector lanes:0:i1 _ lanes:0:i32
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i32
23-23|vector lanes:0:i1 pointer lanes:0:i32
17-22 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") p0
23-23|vector,same:0 target("aarch64.svcount") pointer
17-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 target("aarch64.svcount") p0
23-23|vector,same:0,same:0,same:0 target("aarch64.svcount") pointer
18-22 readonly nounwind willreturn|vector nxv1i1 p0 nxv2i64
23-23|vector nxv1i1 pointer nxv2i64
18-23 readonly nounwind willreturn|vector nxv1i1 vector i64
18-22 readonly nounwind willreturn|vector nxv1i1 p0
23-23|vector nxv1i1 pointer
14-15|vector vector _
14-16|vector,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0 lanes:0:i1 p0
23-23|vector,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0 lanes:0:i1 p0
14-16|vector,same:0,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0,same:0 lanes:0:i1 p0
23-23|vector,same:0,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0,same:0 lanes:0:i1 p0
14-16|vector,same:0,same:0,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 lanes:0:i1 p0
23-23|vector,same:0,same:0,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 lanes:0:i1 p0
17-22 nounwind willreturn|vector lanes:0:i1 p0
17-22 nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i64
14-23 nounwind willreturn|vector lanes:0:i1 vector i64
17-22 nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i32
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 nxv16i8 i32!
23-23|nxv16i8 nxv16i8 nxv16i8 nxv16i8
23-23|vector same:0 same:0 nxv16i8 i32!
17-23 readonly nounwind willreturn|vector target("aarch64.svcount") i32!
17-23 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") i32!
22-23 readonly nounwind willreturn|nxv2i64,nxv2i64 nxv2i64 nxv2i64 nxv2i64 nxv2i64
18-23 readonly nounwind willreturn|lanes:0:i1 vector i32!
18-23 readonly nounwind willreturn|lanes:0:i1 vector
18-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32!
18-23 readonly nounwind willreturn|vector lanes:0:i1
22-23 readonly nounwind willreturn|nxv2i64,nxv2i64 nxv2i64 nxv2i64
14-15|void vector p0 i32!
16-16|void vector p0 i8! i32
17-22 nounwind willreturn|void vector p0 i32!
23-23|void vector pointer i32!
14-15|void lanes:0:i1 p0 vector i32!
16-16|void lanes:0:i1 p0 i8 vector! i32
17-22 nounwind willreturn|void lanes:0:i1 p0 vector i32!
23-23|void lanes:1:i1 pointer vector i32!
14-23 nounwind willreturn|void lanes:0:i1 vector i64 i32!
15-16|vector lanes:0:i1 same:0 i32
17-23 readonly nounwind willreturn|nxv16i1 nxv16i1 vector i32
14-23 readonly nounwind willreturn|i1 vector same:0
14-23 readonly nounwind willreturn|vector i32!
17-23 readonly nounwind willreturn|target("aarch64.svcount")
14-23 readonly nounwind willreturn|part:0:2 vector
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i64
14-23 readonly nounwind willreturn|nxv16i1
14-23 readonly nounwind willreturn|nxv16i1 nxv16i1
14-21|vector same:0
16-23 readonly nounwind willreturn|nxv16i1 nxv16i1
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
14-23 readonly nounwind willreturn|halves:0 vector i32!
14-23 readonly nounwind willreturn|halves:0 halves:0 vector i32!
23-23|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector halves:0 halves:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 halves:0
14-23 readonly nounwind willreturn|i64 lanes:0:i1 vector
14-23 readonly nounwind willreturn|vector same:0 halves:0
15-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4i32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv2i1 nxv2i64
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2i64
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv4i32
16-17|bits:0,bits:0 vector same:0
16-17|bits:0,bits:0,bits:0,bits:0 vector same:0 same:0 same:0
23-23|float integer
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0
17-23 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
14-23 nounwind willreturn|void
22-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv4i32
14-23 readonly nounwind willreturn|vector halves:0 halves:0 i32!
16-23 readonly nounwind willreturn|quarters:0 vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|i32 i32 i32! i32!
14-23 readonly nounwind willreturn|i64 i64 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1
14-23 readonly nounwind willreturn|i32 i32 vector
14-23 readonly nounwind willreturn|i64 i64 vector
17-23 readonly nounwind willreturn|halves:0 vector same:0 i32!
17-23 readonly nounwind willreturn|quarters:0 vector same:0 same:0 same:0 i32!
23-23|halves:0 vector same:0 i32!
14-23 readonly nounwind willreturn|halves:0 vector
14-23 readonly nounwind willreturn|halves:0 halves:0 vector
14-23 readonly nounwind willreturn|vector halves:0 i32!
14-16|void vector lanes:0:i1 _
17-22 nounwind willreturn|void vector lanes:0:i1 p0
23-23|void vector lanes:0:i1 pointer
17-22 nounwind willreturn|void vector same:0 target("aarch64.svcount") p0
23-23|void vector same:0 target("aarch64.svcount") pointer
17-22 nounwind willreturn|void vector same:0 same:0 same:0 target("aarch64.svcount") p0
23-23|void vector same:0 same:0 same:0 target("aarch64.svcount") pointer
14-16|void vector lanes:0:i1 _ lanes:0:i64
17-22 nounwind willreturn|void vector lanes:0:i1 p0 lanes:0:i64
23-23|void vector lanes:0:i1 pointer lanes:0:i64
14-23 nounwind willreturn|void vector lanes:0:i1 vector i64
14-16|void vector lanes:0:i1 _ lanes:0:i32
17-22 nounwind willreturn|void vector lanes:0:i1 p0 lanes:0:i32
23-23|void vector lanes:0:i1 pointer lanes:0:i32
18-22 nounwind willreturn|void vector nxv1i1 p0
23-23|void vector nxv1i1 pointer
18-22 nounwind willreturn|void vector nxv1i1 p0 nxv2i64
23-23|void vector nxv1i1 pointer nxv2i64
18-23 nounwind willreturn|void vector nxv1i1 vector i64
14-16|void vector same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 lanes:0:i1 p0
23-23|void vector same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 lanes:0:i1 p0
14-16|void vector same:0 same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 same:0 lanes:0:i1 p0
23-23|void vector same:0 same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 same:0 lanes:0:i1 p0
14-16|void vector same:0 same:0 same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 same:0 same:0 lanes:0:i1 p0
23-23|void vector same:0 same:0 same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 same:0 same:0 lanes:0:i1 p0
23-23|vector lanes:0:i1 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 halves:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector halves:0
14-23 readonly nounwind willreturn|vector same:0 same:0 bits:0
18-23 readonly nounwind willreturn|vector same:0 bits:0
18-23 readonly nounwind willreturn|vector same:0 same:0 bits:0
16-23 readonly nounwind willreturn|nxv16i1 nxv16i1 nxv16i1
14-15|vector vector same:1
14-15|vector vector same:1 same:1
14-15|vector vector same:1 same:1 same:1
14-15|vector vector i32!
14-15|vector same:0 i32! vector
18-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|vector integer same:1
17-23 readonly nounwind willreturn|target("aarch64.svcount") i64 i64 i32!
16-23 readonly nounwind willreturn|vector,same:0 i64 i64
14-23 readonly nounwind willreturn|vector pointer same:1
14-23 nounwind willreturn|void nxv16i1
23-23|void i32! i32! i32! i32! i64
14-15|pointer same:0 p0 i64!
16-16|pointer same:0 p0 i8! i64
17-23 readonly nounwind willreturn|pointer same:0 p0 i64!
14-21|void i64!
14-21|void
14-21|i64`];
    case "amdgcn":
      return [`;add.max.i32 0;add.max.u32 0;add.min.i32 0;add.min.u32 0;addrspacecast.nonnull 1;alignbyte 2;ashr.pk.i8.i32 3;ashr.pk.u8.i32 3;asyncmark 4;atomic.cond.sub.u32 5;atomic.dec 6;atomic.inc 6;av.load.b128 7;av.store.b128 8;ballot 9;bitop3 10;buffer.atomic.add 11;buffer.atomic.and 11;buffer.atomic.cmpswap 12;buffer.atomic.csub 11;buffer.atomic.fadd 13;buffer.atomic.or 11;buffer.atomic.smax 11;buffer.atomic.smin 11;buffer.atomic.sub 11;buffer.atomic.swap 11;buffer.atomic.umax 11;buffer.atomic.umin 11;buffer.atomic.xor 11;buffer.load 14;buffer.load.format 15;buffer.store 16;buffer.store.format 17;buffer.wbinvl1 18;buffer.wbinvl1.sc 18;buffer.wbinvl1.vol 18;call.whole.wave 19;class 20;cluster.id.x 21;cluster.id.y 21;cluster.id.z 21;cluster.load.async.to.lds.b128 22;cluster.load.async.to.lds.b32 22;cluster.load.async.to.lds.b64 22;cluster.load.async.to.lds.b8 22;cluster.load.b128 23;cluster.load.b32 23;cluster.load.b64 23;cluster.workgroup.flat.id 24;cluster.workgroup.id.x 21;cluster.workgroup.id.y 21;cluster.workgroup.id.z 21;cluster.workgroup.max.flat.id 24;cluster.workgroup.max.id.x 21;cluster.workgroup.max.id.y 21;cluster.workgroup.max.id.z 21;cooperative.atomic.load.16x8B 25;cooperative.atomic.load.32x4B 26;cooperative.atomic.load.8x16B 27;cooperative.atomic.store.16x8B 28;cooperative.atomic.store.32x4B 29;cooperative.atomic.store.8x16B 30;cos 31;cs.chain 32;cubeid 33;cubema 33;cubesc 33;cubetc 33;cvt.f16.bf8 34;cvt.f16.fp8 34;cvt.f32.bf8 35;cvt.f32.fp8 35;cvt.f32.fp8.e5m3 36;cvt.off.f32.i4 37;cvt.pk.bf8.f16 38;cvt.pk.bf8.f32 39;cvt.pk.f16.bf8 40;cvt.pk.f16.fp8 40;cvt.pk.f32.bf8 41;cvt.pk.f32.fp8 41;cvt.pk.fp8.f16 38;cvt.pk.fp8.f32 39;cvt.pk.fp8.f32.e5m3 42;cvt.pk.i16 43;cvt.pk.u16 43;cvt.pk.u8.f32 44;cvt.pknorm.i16 45;cvt.pknorm.u16 45;cvt.pkrtz 46;cvt.scale.pk16.bf16.bf6 47;cvt.scale.pk16.bf16.fp6 47;cvt.scale.pk16.f16.bf6 48;cvt.scale.pk16.f16.fp6 48;cvt.scale.pk16.f32.bf6 49;cvt.scale.pk16.f32.fp6 49;cvt.scale.pk8.bf16.bf8 50;cvt.scale.pk8.bf16.fp4 51;cvt.scale.pk8.bf16.fp8 50;cvt.scale.pk8.f16.bf8 52;cvt.scale.pk8.f16.fp4 53;cvt.scale.pk8.f16.fp8 52;cvt.scale.pk8.f32.bf8 54;cvt.scale.pk8.f32.fp4 55;cvt.scale.pk8.f32.fp8 54;cvt.scalef32.2xpk16.bf6.f32 56;cvt.scalef32.2xpk16.fp6.f32 56;cvt.scalef32.f16.bf8 57 58;cvt.scalef32.f16.fp8 57 58;cvt.scalef32.f32.bf8 59 60;cvt.scalef32.f32.fp8 59 60;cvt.scalef32.pk.bf16.bf8 61;cvt.scalef32.pk.bf16.fp4 62 63;cvt.scalef32.pk.bf16.fp8 61;cvt.scalef32.pk.bf8.bf16 64;cvt.scalef32.pk.bf8.f16 65;cvt.scalef32.pk.bf8.f32 66;cvt.scalef32.pk.f16.bf8 67;cvt.scalef32.pk.f16.fp4 68 69;cvt.scalef32.pk.f16.fp8 67;cvt.scalef32.pk.f32.bf8 70;cvt.scalef32.pk.f32.fp4 71 72;cvt.scalef32.pk.f32.fp8 70;cvt.scalef32.pk.fp4.bf16 73 74;cvt.scalef32.pk.fp4.f16 75 76;cvt.scalef32.pk.fp4.f32 77 78;cvt.scalef32.pk.fp8.bf16 64;cvt.scalef32.pk.fp8.f16 65;cvt.scalef32.pk.fp8.f32 66;cvt.scalef32.pk16.bf6.bf16 79;cvt.scalef32.pk16.bf6.f16 80;cvt.scalef32.pk16.bf6.f32 81;cvt.scalef32.pk16.fp6.bf16 79;cvt.scalef32.pk16.fp6.f16 80;cvt.scalef32.pk16.fp6.f32 81;cvt.scalef32.pk32.bf16.bf6 82;cvt.scalef32.pk32.bf16.fp6 82;cvt.scalef32.pk32.bf6.bf16 83;cvt.scalef32.pk32.bf6.f16 84;cvt.scalef32.pk32.f16.bf6 85;cvt.scalef32.pk32.f16.fp6 85;cvt.scalef32.pk32.f32.bf6 86;cvt.scalef32.pk32.f32.fp6 86;cvt.scalef32.pk32.fp6.bf16 83;cvt.scalef32.pk32.fp6.f16 84;cvt.scalef32.pk8.bf8.bf16 87;cvt.scalef32.pk8.bf8.f16 88;cvt.scalef32.pk8.bf8.f32 89;cvt.scalef32.pk8.fp4.bf16 90;cvt.scalef32.pk8.fp4.f16 91;cvt.scalef32.pk8.fp4.f32 92;cvt.scalef32.pk8.fp8.bf16 87;cvt.scalef32.pk8.fp8.f16 88;cvt.scalef32.pk8.fp8.f32 89;cvt.scalef32.sr.bf8.bf16 93 94;cvt.scalef32.sr.bf8.f16 95 96;cvt.scalef32.sr.bf8.f32 97 98;cvt.scalef32.sr.fp8.bf16 93 94;cvt.scalef32.sr.fp8.f16 95 96;cvt.scalef32.sr.fp8.f32 97 98;cvt.scalef32.sr.pk.fp4.bf16 99 100;cvt.scalef32.sr.pk.fp4.f16 101 102;cvt.scalef32.sr.pk.fp4.f32 103 104;cvt.scalef32.sr.pk16.bf6.bf16 105;cvt.scalef32.sr.pk16.bf6.f16 106;cvt.scalef32.sr.pk16.bf6.f32 107;cvt.scalef32.sr.pk16.fp6.bf16 105;cvt.scalef32.sr.pk16.fp6.f16 106;cvt.scalef32.sr.pk16.fp6.f32 107;cvt.scalef32.sr.pk32.bf6.bf16 108;cvt.scalef32.sr.pk32.bf6.f16 109;cvt.scalef32.sr.pk32.bf6.f32 110;cvt.scalef32.sr.pk32.fp6.bf16 108;cvt.scalef32.sr.pk32.fp6.f16 109;cvt.scalef32.sr.pk32.fp6.f32 110;cvt.scalef32.sr.pk8.bf8.bf16 111;cvt.scalef32.sr.pk8.bf8.f16 112;cvt.scalef32.sr.pk8.bf8.f32 113;cvt.scalef32.sr.pk8.fp4.bf16 114;cvt.scalef32.sr.pk8.fp4.f16 115;cvt.scalef32.sr.pk8.fp4.f32 116;cvt.scalef32.sr.pk8.fp8.bf16 111;cvt.scalef32.sr.pk8.fp8.f16 112;cvt.scalef32.sr.pk8.fp8.f32 113;cvt.sr.bf16.f32 117;cvt.sr.bf8.f16 118;cvt.sr.bf8.f32 119;cvt.sr.f16.f32 120;cvt.sr.fp8.f16 118;cvt.sr.fp8.f32 119;cvt.sr.fp8.f32.e5m3 121;cvt.sr.pk.bf16.f32 122;cvt.sr.pk.f16.f32 123;dead 124;dispatch.id 125;dispatch.ptr 126 127 128;div.fixup 129;div.fmas 130;div.scale 131;dot4.f32.bf8.bf8 132;dot4.f32.bf8.fp8 132;dot4.f32.fp8.bf8 132;dot4.f32.fp8.fp8 132;ds.add.gs.reg.rtn 133;ds.append 134;ds.atomic.async.barrier.arrive.b64 135;ds.atomic.barrier.arrive.rtn.b64 136;ds.bpermute 137;ds.bpermute.fi.b32 138;ds.bvh.stack.push4.pop1.rtn 139;ds.bvh.stack.push8.pop1.rtn 140;ds.bvh.stack.push8.pop2.rtn 141;ds.bvh.stack.rtn 142;ds.consume 134;ds.fadd 143 144 145;ds.fadd.v2bf16 146 147 148;ds.fmax 143 144 145;ds.fmin 143 144 145;ds.gws.barrier 149;ds.gws.init 149;ds.gws.sema.br 149;ds.gws.sema.p 150;ds.gws.sema.release.all 150;ds.gws.sema.v 150;ds.load.tr16.b128 151;ds.load.tr4.b64 151;ds.load.tr6.b96 151;ds.load.tr8.b64 151;ds.ordered.add 152 153 154;ds.ordered.swap 152 153 154;ds.permute 137;ds.read.tr16.b64 155;ds.read.tr4.b64 155;ds.read.tr6.b96 155;ds.read.tr8.b64 155;ds.sub.gs.reg.rtn 133;ds.swizzle 156;else 157;end.cf 158;endpgm 159;exp 160;exp.compr 161;exp.row 162;exp2 163;fcmp 164;fdiv.fast 165;fdot2 166;fdot2.bf16.bf16 167 168;fdot2.f16.f16 169;fdot2.f32.bf16 170 171;fdot2c.f32.bf16 172;flat.atomic.fadd 173;flat.atomic.fadd.v2bf16 174;flat.atomic.fmax 173;flat.atomic.fmax.num 175;flat.atomic.fmin 173;flat.atomic.fmin.num 175;flat.load.monitor.b128 176 177;flat.load.monitor.b32 176 177;flat.load.monitor.b64 176 177;flat.prefetch 178;fma.legacy 33;fmad.ftz 129;fmed3 129;fmul.legacy 165;fract 31;frexp.exp 179;frexp.mant 31;global.atomic.csub 180;global.atomic.fadd 173;global.atomic.fadd.v2bf16 174;global.atomic.fmax 173;global.atomic.fmax.num 175;global.atomic.fmin 173;global.atomic.fmin.num 175;global.atomic.ordered.add.b64 181;global.load.async.lds 182;global.load.async.to.lds.b128 183;global.load.async.to.lds.b32 183;global.load.async.to.lds.b64 183;global.load.async.to.lds.b8 183;global.load.lds 184 185 186;global.load.monitor.b128 187 188;global.load.monitor.b32 187 188;global.load.monitor.b64 187 188;global.load.tr 189;global.load.tr.b128 190;global.load.tr.b64 190;global.load.tr4.b64 191;global.load.tr6.b96 191;global.prefetch 192;global.store.async.from.lds.b128 183;global.store.async.from.lds.b32 183;global.store.async.from.lds.b64 183;global.store.async.from.lds.b8 183;groupstaticsize 193;icmp 194;if 195;if.break 196;iglp.opt 197;image.atomic.add.1d 198 199;image.atomic.add.1darray 200 201;image.atomic.add.2d 200 201;image.atomic.add.2darray 202 203;image.atomic.add.2darraymsaa 204 205;image.atomic.add.2dmsaa 202 203;image.atomic.add.3d 202 203;image.atomic.add.cube 202 203;image.atomic.add.flt.1d 206 207;image.atomic.add.flt.1darray 208 209;image.atomic.add.flt.2d 208 209;image.atomic.add.flt.2darray 210 211;image.atomic.add.flt.2darraymsaa 212 213;image.atomic.add.flt.2dmsaa 210 211;image.atomic.add.flt.3d 210 211;image.atomic.add.flt.cube 210 211;image.atomic.and.1d 198 199;image.atomic.and.1darray 200 201;image.atomic.and.2d 200 201;image.atomic.and.2darray 202 203;image.atomic.and.2darraymsaa 204 205;image.atomic.and.2dmsaa 202 203;image.atomic.and.3d 202 203;image.atomic.and.cube 202 203;image.atomic.cmpswap.1d 214 215;image.atomic.cmpswap.1darray 216 217;image.atomic.cmpswap.2d 216 217;image.atomic.cmpswap.2darray 218 219;image.atomic.cmpswap.2darraymsaa 220 221;image.atomic.cmpswap.2dmsaa 218 219;image.atomic.cmpswap.3d 218 219;image.atomic.cmpswap.cube 218 219;image.atomic.dec.1d 198 199;image.atomic.dec.1darray 200 201;image.atomic.dec.2d 200 201;image.atomic.dec.2darray 202 203;image.atomic.dec.2darraymsaa 204 205;image.atomic.dec.2dmsaa 202 203;image.atomic.dec.3d 202 203;image.atomic.dec.cube 202 203;image.atomic.fmax.1d 222 207;image.atomic.fmax.1darray 223 209;image.atomic.fmax.2d 223 209;image.atomic.fmax.2darray 224 211;image.atomic.fmax.2darraymsaa 225 213;image.atomic.fmax.2dmsaa 224 211;image.atomic.fmax.3d 224 211;image.atomic.fmax.cube 224 211;image.atomic.fmin.1d 222 207;image.atomic.fmin.1darray 223 209;image.atomic.fmin.2d 223 209;image.atomic.fmin.2darray 224 211;image.atomic.fmin.2darraymsaa 225 213;image.atomic.fmin.2dmsaa 224 211;image.atomic.fmin.3d 224 211;image.atomic.fmin.cube 224 211;image.atomic.inc.1d 198 199;image.atomic.inc.1darray 200 201;image.atomic.inc.2d 200 201;image.atomic.inc.2darray 202 203;image.atomic.inc.2darraymsaa 204 205;image.atomic.inc.2dmsaa 202 203;image.atomic.inc.3d 202 203;image.atomic.inc.cube 202 203;image.atomic.max.flt.1d 206 207;image.atomic.max.flt.1darray 208 209;image.atomic.max.flt.2d 208 209;image.atomic.max.flt.2darray 210 211;image.atomic.max.flt.2darraymsaa 212 213;image.atomic.max.flt.2dmsaa 210 211;image.atomic.max.flt.3d 210 211;image.atomic.max.flt.cube 210 211;image.atomic.min.flt.1d 206 207;image.atomic.min.flt.1darray 208 209;image.atomic.min.flt.2d 208 209;image.atomic.min.flt.2darray 210 211;image.atomic.min.flt.2darraymsaa 212 213;image.atomic.min.flt.2dmsaa 210 211;image.atomic.min.flt.3d 210 211;image.atomic.min.flt.cube 210 211;image.atomic.or.1d 198 199;image.atomic.or.1darray 200 201;image.atomic.or.2d 200 201;image.atomic.or.2darray 202 203;image.atomic.or.2darraymsaa 204 205;image.atomic.or.2dmsaa 202 203;image.atomic.or.3d 202 203;image.atomic.or.cube 202 203;image.atomic.pk.add.bf16.1d 206 207;image.atomic.pk.add.bf16.1darray 208 209;image.atomic.pk.add.bf16.2d 208 209;image.atomic.pk.add.bf16.2darray 210 211;image.atomic.pk.add.bf16.2darraymsaa 212 213;image.atomic.pk.add.bf16.2dmsaa 210 211;image.atomic.pk.add.bf16.3d 210 211;image.atomic.pk.add.bf16.cube 210 211;image.atomic.pk.add.f16.1d 206 207;image.atomic.pk.add.f16.1darray 208 209;image.atomic.pk.add.f16.2d 208 209;image.atomic.pk.add.f16.2darray 210 211;image.atomic.pk.add.f16.2darraymsaa 212 213;image.atomic.pk.add.f16.2dmsaa 210 211;image.atomic.pk.add.f16.3d 210 211;image.atomic.pk.add.f16.cube 210 211;image.atomic.smax.1d 198 199;image.atomic.smax.1darray 200 201;image.atomic.smax.2d 200 201;image.atomic.smax.2darray 202 203;image.atomic.smax.2darraymsaa 204 205;image.atomic.smax.2dmsaa 202 203;image.atomic.smax.3d 202 203;image.atomic.smax.cube 202 203;image.atomic.smin.1d 198 199;image.atomic.smin.1darray 200 201;image.atomic.smin.2d 200 201;image.atomic.smin.2darray 202 203;image.atomic.smin.2darraymsaa 204 205;image.atomic.smin.2dmsaa 202 203;image.atomic.smin.3d 202 203;image.atomic.smin.cube 202 203;image.atomic.sub.1d 198 199;image.atomic.sub.1darray 200 201;image.atomic.sub.2d 200 201;image.atomic.sub.2darray 202 203;image.atomic.sub.2darraymsaa 204 205;image.atomic.sub.2dmsaa 202 203;image.atomic.sub.3d 202 203;image.atomic.sub.cube 202 203;image.atomic.swap.1d 198 226;image.atomic.swap.1darray 200 227;image.atomic.swap.2d 200 227;image.atomic.swap.2darray 202 228;image.atomic.swap.2darraymsaa 204 229;image.atomic.swap.2dmsaa 202 228;image.atomic.swap.3d 202 228;image.atomic.swap.cube 202 228;image.atomic.umax.1d 198 199;image.atomic.umax.1darray 200 201;image.atomic.umax.2d 200 201;image.atomic.umax.2darray 202 203;image.atomic.umax.2darraymsaa 204 205;image.atomic.umax.2dmsaa 202 203;image.atomic.umax.3d 202 203;image.atomic.umax.cube 202 203;image.atomic.umin.1d 198 199;image.atomic.umin.1darray 200 201;image.atomic.umin.2d 200 201;image.atomic.umin.2darray 202 203;image.atomic.umin.2darraymsaa 204 205;image.atomic.umin.2dmsaa 202 203;image.atomic.umin.3d 202 203;image.atomic.umin.cube 202 203;image.atomic.xor.1d 198 199;image.atomic.xor.1darray 200 201;image.atomic.xor.2d 200 201;image.atomic.xor.2darray 202 203;image.atomic.xor.2darraymsaa 204 205;image.atomic.xor.2dmsaa 202 203;image.atomic.xor.3d 202 203;image.atomic.xor.cube 202 203;image.bvh.dual.intersect.ray 230;image.bvh.intersect.ray 231;image.bvh8.intersect.ray 232;image.gather4.2d 233 234;image.gather4.2darray 235 236;image.gather4.b.2d 237 238;image.gather4.b.2darray 239 240;image.gather4.b.cl.2d 239 240;image.gather4.b.cl.2darray 241 242;image.gather4.b.cl.cube 241 242;image.gather4.b.cl.o.2d 243 244;image.gather4.b.cl.o.2darray 245 246;image.gather4.b.cl.o.cube 245 246;image.gather4.b.cube 239 240;image.gather4.b.o.2d 247 248;image.gather4.b.o.2darray 243 244;image.gather4.b.o.cube 243 244;image.gather4.c.2d 249 250;image.gather4.c.2darray 251 252;image.gather4.c.b.2d 253 254;image.gather4.c.b.2darray 255 256;image.gather4.c.b.cl.2d 255 256;image.gather4.c.b.cl.2darray 257 258;image.gather4.c.b.cl.cube 257 258;image.gather4.c.b.cl.o.2d 259 260;image.gather4.c.b.cl.o.2darray 261 262;image.gather4.c.b.cl.o.cube 261 262;image.gather4.c.b.cube 255 256;image.gather4.c.b.o.2d 263 264;image.gather4.c.b.o.2darray 259 260;image.gather4.c.b.o.cube 259 260;image.gather4.c.cl.2d 251 252;image.gather4.c.cl.2darray 265 266;image.gather4.c.cl.cube 265 266;image.gather4.c.cl.o.2d 267 268;image.gather4.c.cl.o.2darray 269 270;image.gather4.c.cl.o.cube 269 270;image.gather4.c.cube 251 252;image.gather4.c.l.2d 251 252;image.gather4.c.l.2darray 265 266;image.gather4.c.l.cube 265 266;image.gather4.c.l.o.2d 267 268;image.gather4.c.l.o.2darray 269 270;image.gather4.c.l.o.cube 269 270;image.gather4.c.lz.2d 249 250;image.gather4.c.lz.2darray 251 252;image.gather4.c.lz.cube 251 252;image.gather4.c.lz.o.2d 271 272;image.gather4.c.lz.o.2darray 267 268;image.gather4.c.lz.o.cube 267 268;image.gather4.c.o.2d 271 272;image.gather4.c.o.2darray 267 268;image.gather4.c.o.cube 267 268;image.gather4.cl.2d 235 236;image.gather4.cl.2darray 273 274;image.gather4.cl.cube 273 274;image.gather4.cl.o.2d 275 276;image.gather4.cl.o.2darray 277 278;image.gather4.cl.o.cube 277 278;image.gather4.cube 235 236;image.gather4.l.2d 235 236;image.gather4.l.2darray 273 274;image.gather4.l.cube 273 274;image.gather4.l.o.2d 275 276;image.gather4.l.o.2darray 277 278;image.gather4.l.o.cube 277 278;image.gather4.lz.2d 233 234;image.gather4.lz.2darray 235 236;image.gather4.lz.cube 235 236;image.gather4.lz.o.2d 279 280;image.gather4.lz.o.2darray 275 276;image.gather4.lz.o.cube 275 276;image.gather4.o.2d 279 280;image.gather4.o.2darray 275 276;image.gather4.o.cube 275 276;image.getlod.1d 281 282;image.getlod.1darray 233 234;image.getlod.2d 233 234;image.getlod.2darray 235 236;image.getlod.3d 235 236;image.getlod.cube 235 236;image.getresinfo.1d 283 284;image.getresinfo.1darray 283 284;image.getresinfo.2d 283 284;image.getresinfo.2darray 283 284;image.getresinfo.2darraymsaa 283 284;image.getresinfo.2dmsaa 283 284;image.getresinfo.3d 283 284;image.getresinfo.cube 283 284;image.load.1d 285 286;image.load.1darray 287 288;image.load.2d 287 288;image.load.2darray 289 290;image.load.2darraymsaa 291 292;image.load.2dmsaa 289 290;image.load.3d 289 290;image.load.cube 289 290;image.load.mip.1d 287 288;image.load.mip.1darray 289 290;image.load.mip.2d 289 290;image.load.mip.2darray 291 292;image.load.mip.3d 291 292;image.load.mip.cube 291 292;image.msaa.load.2darraymsaa 293 292;image.msaa.load.2dmsaa 294 290;image.msaa.load.x.2darraymsaa 291 292;image.msaa.load.x.2dmsaa 289 290;image.sample.1d 281 282;image.sample.1d.nortn 295 296;image.sample.1darray 233 234;image.sample.1darray.nortn 297 298;image.sample.2d 233 234;image.sample.2d.nortn 297 298;image.sample.2darray 235 236;image.sample.2darray.nortn 299 300;image.sample.3d 235 236;image.sample.3d.nortn 299 300;image.sample.b.1d 301 302;image.sample.b.1d.nortn 303 304;image.sample.b.1darray 237 238;image.sample.b.1darray.nortn 305 306;image.sample.b.2d 237 238;image.sample.b.2d.nortn 305 306;image.sample.b.2darray 239 240;image.sample.b.2darray.nortn 307 308;image.sample.b.3d 239 240;image.sample.b.3d.nortn 307 308;image.sample.b.cl.1d 237 238;image.sample.b.cl.1d.nortn 305 306;image.sample.b.cl.1darray 239 240;image.sample.b.cl.1darray.nortn 307 308;image.sample.b.cl.2d 239 240;image.sample.b.cl.2d.nortn 307 308;image.sample.b.cl.2darray 241 242;image.sample.b.cl.2darray.nortn 309 310;image.sample.b.cl.3d 241 242;image.sample.b.cl.3d.nortn 309 310;image.sample.b.cl.cube 241 242;image.sample.b.cl.cube.nortn 309 310;image.sample.b.cl.o.1d 247 248;image.sample.b.cl.o.1d.nortn 311 312;image.sample.b.cl.o.1darray 243 244;image.sample.b.cl.o.1darray.nortn 313 314;image.sample.b.cl.o.2d 243 244;image.sample.b.cl.o.2d.nortn 313 314;image.sample.b.cl.o.2darray 245 246;image.sample.b.cl.o.2darray.nortn 315 316;image.sample.b.cl.o.3d 245 246;image.sample.b.cl.o.3d.nortn 315 316;image.sample.b.cl.o.cube 245 246;image.sample.b.cl.o.cube.nortn 315 316;image.sample.b.cube 239 240;image.sample.b.cube.nortn 307 308;image.sample.b.o.1d 317 318;image.sample.b.o.1d.nortn 319 320;image.sample.b.o.1darray 247 248;image.sample.b.o.1darray.nortn 311 312;image.sample.b.o.2d 247 248;image.sample.b.o.2d.nortn 311 312;image.sample.b.o.2darray 243 244;image.sample.b.o.2darray.nortn 313 314;image.sample.b.o.3d 243 244;image.sample.b.o.3d.nortn 313 314;image.sample.b.o.cube 243 244;image.sample.b.o.cube.nortn 313 314;image.sample.c.1d 321 322;image.sample.c.1d.nortn 323 324;image.sample.c.1darray 249 250;image.sample.c.1darray.nortn 325 326;image.sample.c.2d 249 250;image.sample.c.2d.nortn 325 326;image.sample.c.2darray 251 252;image.sample.c.2darray.nortn 327 328;image.sample.c.3d 251 252;image.sample.c.3d.nortn 327 328;image.sample.c.b.1d 329 330;image.sample.c.b.1d.nortn 331 332;image.sample.c.b.1darray 253 254;image.sample.c.b.1darray.nortn 333 334;image.sample.c.b.2d 253 254;image.sample.c.b.2d.nortn 333 334;image.sample.c.b.2darray 255 256;image.sample.c.b.2darray.nortn 335 336;image.sample.c.b.3d 255 256;image.sample.c.b.3d.nortn 335 336;image.sample.c.b.cl.1d 253 254;image.sample.c.b.cl.1d.nortn 333 334;image.sample.c.b.cl.1darray 255 256;image.sample.c.b.cl.1darray.nortn 335 336;image.sample.c.b.cl.2d 255 256;image.sample.c.b.cl.2d.nortn 335 336;image.sample.c.b.cl.2darray 257 258;image.sample.c.b.cl.2darray.nortn 337 338;image.sample.c.b.cl.3d 257 258;image.sample.c.b.cl.3d.nortn 337 338;image.sample.c.b.cl.cube 257 258;image.sample.c.b.cl.cube.nortn 337 338;image.sample.c.b.cl.o.1d 263 264;image.sample.c.b.cl.o.1d.nortn 339 340;image.sample.c.b.cl.o.1darray 259 260;image.sample.c.b.cl.o.1darray.nortn 341 342;image.sample.c.b.cl.o.2d 259 260;image.sample.c.b.cl.o.2d.nortn 341 342;image.sample.c.b.cl.o.2darray 261 262;image.sample.c.b.cl.o.2darray.nortn 343 344;image.sample.c.b.cl.o.3d 261 262;image.sample.c.b.cl.o.3d.nortn 343 344;image.sample.c.b.cl.o.cube 261 262;image.sample.c.b.cl.o.cube.nortn 343 344;image.sample.c.b.cube 255 256;image.sample.c.b.cube.nortn 335 336;image.sample.c.b.o.1d 345 346;image.sample.c.b.o.1d.nortn 347 348;image.sample.c.b.o.1darray 263 264;image.sample.c.b.o.1darray.nortn 339 340;image.sample.c.b.o.2d 263 264;image.sample.c.b.o.2d.nortn 339 340;image.sample.c.b.o.2darray 259 260;image.sample.c.b.o.2darray.nortn 341 342;image.sample.c.b.o.3d 259 260;image.sample.c.b.o.3d.nortn 341 342;image.sample.c.b.o.cube 259 260;image.sample.c.b.o.cube.nortn 341 342;image.sample.c.cd.1d 349 350;image.sample.c.cd.1d.nortn 351 352;image.sample.c.cd.1darray 353 354;image.sample.c.cd.1darray.nortn 355 356;image.sample.c.cd.2d 357 358;image.sample.c.cd.2d.nortn 359 360;image.sample.c.cd.2darray 361 362;image.sample.c.cd.2darray.nortn 363 364;image.sample.c.cd.3d 365 366;image.sample.c.cd.3d.nortn 367 368;image.sample.c.cd.cl.1d 353 354;image.sample.c.cd.cl.1d.nortn 355 356;image.sample.c.cd.cl.1darray 369 370;image.sample.c.cd.cl.1darray.nortn 371 372;image.sample.c.cd.cl.2d 361 362;image.sample.c.cd.cl.2d.nortn 363 364;image.sample.c.cd.cl.2darray 373 374;image.sample.c.cd.cl.2darray.nortn 375 376;image.sample.c.cd.cl.3d 377 378;image.sample.c.cd.cl.3d.nortn 379 380;image.sample.c.cd.cl.cube 373 374;image.sample.c.cd.cl.cube.nortn 375 376;image.sample.c.cd.cl.o.1d 381 382;image.sample.c.cd.cl.o.1d.nortn 383 384;image.sample.c.cd.cl.o.1darray 385 386;image.sample.c.cd.cl.o.1darray.nortn 387 388;image.sample.c.cd.cl.o.2d 389 390;image.sample.c.cd.cl.o.2d.nortn 391 392;image.sample.c.cd.cl.o.2darray 393 394;image.sample.c.cd.cl.o.2darray.nortn 395 396;image.sample.c.cd.cl.o.3d 397 398;image.sample.c.cd.cl.o.3d.nortn 399 400;image.sample.c.cd.cl.o.cube 393 394;image.sample.c.cd.cl.o.cube.nortn 395 396;image.sample.c.cd.cube 361 362;image.sample.c.cd.cube.nortn 363 364;image.sample.c.cd.o.1d 401 402;image.sample.c.cd.o.1d.nortn 403 404;image.sample.c.cd.o.1darray 381 382;image.sample.c.cd.o.1darray.nortn 383 384;image.sample.c.cd.o.2d 405 406;image.sample.c.cd.o.2d.nortn 407 408;image.sample.c.cd.o.2darray 389 390;image.sample.c.cd.o.2darray.nortn 391 392;image.sample.c.cd.o.3d 409 410;image.sample.c.cd.o.3d.nortn 411 412;image.sample.c.cd.o.cube 389 390;image.sample.c.cd.o.cube.nortn 391 392;image.sample.c.cl.1d 249 250;image.sample.c.cl.1d.nortn 325 326;image.sample.c.cl.1darray 251 252;image.sample.c.cl.1darray.nortn 327 328;image.sample.c.cl.2d 251 252;image.sample.c.cl.2d.nortn 327 328;image.sample.c.cl.2darray 265 266;image.sample.c.cl.2darray.nortn 413 414;image.sample.c.cl.3d 265 266;image.sample.c.cl.3d.nortn 413 414;image.sample.c.cl.cube 265 266;image.sample.c.cl.cube.nortn 413 414;image.sample.c.cl.o.1d 271 272;image.sample.c.cl.o.1d.nortn 415 416;image.sample.c.cl.o.1darray 267 268;image.sample.c.cl.o.1darray.nortn 417 418;image.sample.c.cl.o.2d 267 268;image.sample.c.cl.o.2d.nortn 417 418;image.sample.c.cl.o.2darray 269 270;image.sample.c.cl.o.2darray.nortn 419 420;image.sample.c.cl.o.3d 269 270;image.sample.c.cl.o.3d.nortn 419 420;image.sample.c.cl.o.cube 269 270;image.sample.c.cl.o.cube.nortn 419 420;image.sample.c.cube 251 252;image.sample.c.cube.nortn 327 328;image.sample.c.d.1d 349 350;image.sample.c.d.1d.nortn 351 352;image.sample.c.d.1darray 353 354;image.sample.c.d.1darray.nortn 355 356;image.sample.c.d.2d 357 358;image.sample.c.d.2d.nortn 359 360;image.sample.c.d.2darray 361 362;image.sample.c.d.2darray.nortn 363 364;image.sample.c.d.3d 365 366;image.sample.c.d.3d.nortn 367 368;image.sample.c.d.cl.1d 353 354;image.sample.c.d.cl.1d.nortn 355 356;image.sample.c.d.cl.1darray 369 370;image.sample.c.d.cl.1darray.nortn 371 372;image.sample.c.d.cl.2d 361 362;image.sample.c.d.cl.2d.nortn 363 364;image.sample.c.d.cl.2darray 373 374;image.sample.c.d.cl.2darray.nortn 375 376;image.sample.c.d.cl.3d 377 378;image.sample.c.d.cl.3d.nortn 379 380;image.sample.c.d.cl.cube 373 374;image.sample.c.d.cl.cube.nortn 375 376;image.sample.c.d.cl.o.1d 381 382;image.sample.c.d.cl.o.1d.nortn 383 384;image.sample.c.d.cl.o.1darray 385 386;image.sample.c.d.cl.o.1darray.nortn 387 388;image.sample.c.d.cl.o.2d 389 390;image.sample.c.d.cl.o.2d.nortn 391 392;image.sample.c.d.cl.o.2darray 393 394;image.sample.c.d.cl.o.2darray.nortn 395 396;image.sample.c.d.cl.o.3d 397 398;image.sample.c.d.cl.o.3d.nortn 399 400;image.sample.c.d.cl.o.cube 393 394;image.sample.c.d.cl.o.cube.nortn 395 396;image.sample.c.d.cube 361 362;image.sample.c.d.cube.nortn 363 364;image.sample.c.d.o.1d 401 402;image.sample.c.d.o.1d.nortn 403 404;image.sample.c.d.o.1darray 381 382;image.sample.c.d.o.1darray.nortn 383 384;image.sample.c.d.o.2d 405 406;image.sample.c.d.o.2d.nortn 407 408;image.sample.c.d.o.2darray 389 390;image.sample.c.d.o.2darray.nortn 391 392;image.sample.c.d.o.3d 409 410;image.sample.c.d.o.3d.nortn 411 412;image.sample.c.d.o.cube 389 390;image.sample.c.d.o.cube.nortn 391 392;image.sample.c.l.1d 249 250;image.sample.c.l.1d.nortn 325 326;image.sample.c.l.1darray 251 252;image.sample.c.l.1darray.nortn 327 328;image.sample.c.l.2d 251 252;image.sample.c.l.2d.nortn 327 328;image.sample.c.l.2darray 265 266;image.sample.c.l.2darray.nortn 413 414;image.sample.c.l.3d 265 266;image.sample.c.l.3d.nortn 413 414;image.sample.c.l.cube 265 266;image.sample.c.l.cube.nortn 413 414;image.sample.c.l.o.1d 271 272;image.sample.c.l.o.1d.nortn 415 416;image.sample.c.l.o.1darray 267 268;image.sample.c.l.o.1darray.nortn 417 418;image.sample.c.l.o.2d 267 268;image.sample.c.l.o.2d.nortn 417 418;image.sample.c.l.o.2darray 269 270;image.sample.c.l.o.2darray.nortn 419 420;image.sample.c.l.o.3d 269 270;image.sample.c.l.o.3d.nortn 419 420;image.sample.c.l.o.cube 269 270;image.sample.c.l.o.cube.nortn 419 420;image.sample.c.lz.1d 321 322;image.sample.c.lz.1d.nortn 323 324;image.sample.c.lz.1darray 249 250;image.sample.c.lz.1darray.nortn 325 326;image.sample.c.lz.2d 249 250;image.sample.c.lz.2d.nortn 325 326;image.sample.c.lz.2darray 251 252;image.sample.c.lz.2darray.nortn 327 328;image.sample.c.lz.3d 251 252;image.sample.c.lz.3d.nortn 327 328;image.sample.c.lz.cube 251 252;image.sample.c.lz.cube.nortn 327 328;image.sample.c.lz.o.1d 421 422;image.sample.c.lz.o.1d.nortn 423 424;image.sample.c.lz.o.1darray 271 272;image.sample.c.lz.o.1darray.nortn 415 416;image.sample.c.lz.o.2d 271 272;image.sample.c.lz.o.2d.nortn 415 416;image.sample.c.lz.o.2darray 267 268;image.sample.c.lz.o.2darray.nortn 417 418;image.sample.c.lz.o.3d 267 268;image.sample.c.lz.o.3d.nortn 417 418;image.sample.c.lz.o.cube 267 268;image.sample.c.lz.o.cube.nortn 417 418;image.sample.c.o.1d 421 422;image.sample.c.o.1d.nortn 423 424;image.sample.c.o.1darray 271 272;image.sample.c.o.1darray.nortn 415 416;image.sample.c.o.2d 271 272;image.sample.c.o.2d.nortn 415 416;image.sample.c.o.2darray 267 268;image.sample.c.o.2darray.nortn 417 418;image.sample.c.o.3d 267 268;image.sample.c.o.3d.nortn 417 418;image.sample.c.o.cube 267 268;image.sample.c.o.cube.nortn 417 418;image.sample.cd.1d 425 426;image.sample.cd.1d.nortn 427 428;image.sample.cd.1darray 429 430;image.sample.cd.1darray.nortn 431 432;image.sample.cd.2d 433 434;image.sample.cd.2d.nortn 435 436;image.sample.cd.2darray 437 438;image.sample.cd.2darray.nortn 439 440;image.sample.cd.3d 441 442;image.sample.cd.3d.nortn 443 444;image.sample.cd.cl.1d 429 430;image.sample.cd.cl.1d.nortn 431 432;image.sample.cd.cl.1darray 445 446;image.sample.cd.cl.1darray.nortn 447 448;image.sample.cd.cl.2d 437 438;image.sample.cd.cl.2d.nortn 439 440;image.sample.cd.cl.2darray 449 450;image.sample.cd.cl.2darray.nortn 451 452;image.sample.cd.cl.3d 453 454;image.sample.cd.cl.3d.nortn 455 456;image.sample.cd.cl.cube 449 450;image.sample.cd.cl.cube.nortn 451 452;image.sample.cd.cl.o.1d 457 458;image.sample.cd.cl.o.1d.nortn 459 460;image.sample.cd.cl.o.1darray 461 462;image.sample.cd.cl.o.1darray.nortn 463 464;image.sample.cd.cl.o.2d 465 466;image.sample.cd.cl.o.2d.nortn 467 468;image.sample.cd.cl.o.2darray 469 470;image.sample.cd.cl.o.2darray.nortn 471 472;image.sample.cd.cl.o.3d 473 474;image.sample.cd.cl.o.3d.nortn 475 476;image.sample.cd.cl.o.cube 469 470;image.sample.cd.cl.o.cube.nortn 471 472;image.sample.cd.cube 437 438;image.sample.cd.cube.nortn 439 440;image.sample.cd.o.1d 477 478;image.sample.cd.o.1d.nortn 479 480;image.sample.cd.o.1darray 457 458;image.sample.cd.o.1darray.nortn 459 460;image.sample.cd.o.2d 481 482;image.sample.cd.o.2d.nortn 483 484;image.sample.cd.o.2darray 465 466;image.sample.cd.o.2darray.nortn 467 468;image.sample.cd.o.3d 485 486;image.sample.cd.o.3d.nortn 487 488;image.sample.cd.o.cube 465 466;image.sample.cd.o.cube.nortn 467 468;image.sample.cl.1d 233 234;image.sample.cl.1d.nortn 297 298;image.sample.cl.1darray 235 236;image.sample.cl.1darray.nortn 299 300;image.sample.cl.2d 235 236;image.sample.cl.2d.nortn 299 300;image.sample.cl.2darray 273 274;image.sample.cl.2darray.nortn 489 490;image.sample.cl.3d 273 274;image.sample.cl.3d.nortn 489 490;image.sample.cl.cube 273 274;image.sample.cl.cube.nortn 489 490;image.sample.cl.o.1d 279 280;image.sample.cl.o.1d.nortn 491 492;image.sample.cl.o.1darray 275 276;image.sample.cl.o.1darray.nortn 493 494;image.sample.cl.o.2d 275 276;image.sample.cl.o.2d.nortn 493 494;image.sample.cl.o.2darray 277 278;image.sample.cl.o.2darray.nortn 495 496;image.sample.cl.o.3d 277 278;image.sample.cl.o.3d.nortn 495 496;image.sample.cl.o.cube 277 278;image.sample.cl.o.cube.nortn 495 496;image.sample.cube 235 236;image.sample.cube.nortn 299 300;image.sample.d.1d 425 426;image.sample.d.1d.nortn 427 428;image.sample.d.1darray 429 430;image.sample.d.1darray.nortn 431 432;image.sample.d.2d 433 434;image.sample.d.2d.nortn 435 436;image.sample.d.2darray 437 438;image.sample.d.2darray.nortn 439 440;image.sample.d.3d 441 442;image.sample.d.3d.nortn 443 444;image.sample.d.cl.1d 429 430;image.sample.d.cl.1d.nortn 431 432;image.sample.d.cl.1darray 445 446;image.sample.d.cl.1darray.nortn 447 448;image.sample.d.cl.2d 437 438;image.sample.d.cl.2d.nortn 439 440;image.sample.d.cl.2darray 449 450;image.sample.d.cl.2darray.nortn 451 452;image.sample.d.cl.3d 453 454;image.sample.d.cl.3d.nortn 455 456;image.sample.d.cl.cube 449 450;image.sample.d.cl.cube.nortn 451 452;image.sample.d.cl.o.1d 457 458;image.sample.d.cl.o.1d.nortn 459 460;image.sample.d.cl.o.1darray 461 462;image.sample.d.cl.o.1darray.nortn 463 464;image.sample.d.cl.o.2d 465 466;image.sample.d.cl.o.2d.nortn 467 468;image.sample.d.cl.o.2darray 469 470;image.sample.d.cl.o.2darray.nortn 471 472;image.sample.d.cl.o.3d 473 474;image.sample.d.cl.o.3d.nortn 475 476;image.sample.d.cl.o.cube 469 470;image.sample.d.cl.o.cube.nortn 471 472;image.sample.d.cube 437 438;image.sample.d.cube.nortn 439 440;image.sample.d.o.1d 477 478;image.sample.d.o.1d.nortn 479 480;image.sample.d.o.1darray 457 458;image.sample.d.o.1darray.nortn 459 460;image.sample.d.o.2d 481 482;image.sample.d.o.2d.nortn 483 484;image.sample.d.o.2darray 465 466;image.sample.d.o.2darray.nortn 467 468;image.sample.d.o.3d 485 486;image.sample.d.o.3d.nortn 487 488;image.sample.d.o.cube 465 466;image.sample.d.o.cube.nortn 467 468;image.sample.l.1d 233 234;image.sample.l.1d.nortn 297 298;image.sample.l.1darray 235 236;image.sample.l.1darray.nortn 299 300;image.sample.l.2d 235 236;image.sample.l.2d.nortn 299 300;image.sample.l.2darray 273 274;image.sample.l.2darray.nortn 489 490;image.sample.l.3d 273 274;image.sample.l.3d.nortn 489 490;image.sample.l.cube 273 274;image.sample.l.cube.nortn 489 490;image.sample.l.o.1d 279 280;image.sample.l.o.1d.nortn 491 492;image.sample.l.o.1darray 275 276;image.sample.l.o.1darray.nortn 493 494;image.sample.l.o.2d 275 276;image.sample.l.o.2d.nortn 493 494;image.sample.l.o.2darray 277 278;image.sample.l.o.2darray.nortn 495 496;image.sample.l.o.3d 277 278;image.sample.l.o.3d.nortn 495 496;image.sample.l.o.cube 277 278;image.sample.l.o.cube.nortn 495 496;image.sample.lz.1d 281 282;image.sample.lz.1d.nortn 295 296;image.sample.lz.1darray 233 234;image.sample.lz.1darray.nortn 297 298;image.sample.lz.2d 233 234;image.sample.lz.2d.nortn 297 298;image.sample.lz.2darray 235 236;image.sample.lz.2darray.nortn 299 300;image.sample.lz.3d 235 236;image.sample.lz.3d.nortn 299 300;image.sample.lz.cube 235 236;image.sample.lz.cube.nortn 299 300;image.sample.lz.o.1d 497 498;image.sample.lz.o.1d.nortn 499 500;image.sample.lz.o.1darray 279 280;image.sample.lz.o.1darray.nortn 491 492;image.sample.lz.o.2d 279 280;image.sample.lz.o.2d.nortn 491 492;image.sample.lz.o.2darray 275 276;image.sample.lz.o.2darray.nortn 493 494;image.sample.lz.o.3d 275 276;image.sample.lz.o.3d.nortn 493 494;image.sample.lz.o.cube 275 276;image.sample.lz.o.cube.nortn 493 494;image.sample.o.1d 497 498;image.sample.o.1d.nortn 499 500;image.sample.o.1darray 279 280;image.sample.o.1darray.nortn 491 492;image.sample.o.2d 279 280;image.sample.o.2d.nortn 491 492;image.sample.o.2darray 275 276;image.sample.o.2darray.nortn 493 494;image.sample.o.3d 275 276;image.sample.o.3d.nortn 493 494;image.sample.o.cube 275 276;image.sample.o.cube.nortn 493 494;image.store.1d 501 502;image.store.1darray 503 504;image.store.2d 503 504;image.store.2darray 505 506;image.store.2darraymsaa 507 508;image.store.2dmsaa 505 506;image.store.3d 505 506;image.store.cube 505 506;image.store.mip.1d 503 504;image.store.mip.1darray 505 506;image.store.mip.2d 505 506;image.store.mip.2darray 507 508;image.store.mip.3d 507 508;image.store.mip.cube 507 508;implicit.buffer.ptr 126 127 128;implicitarg.ptr 126 127 128;init.exec 509;init.exec.from.input 510;init.whole.wave 511;interp.inreg.p10 512;interp.inreg.p10.f16 513;interp.inreg.p2 512;interp.inreg.p2.f16 514;interp.mov 515;interp.p1 516;interp.p1.f16 517;interp.p10.rtz.f16 518;interp.p2 519;interp.p2.f16 520;interp.p2.rtz.f16 521;inverse.ballot 522;is.private 523 524 525;is.shared 523 524 525;kernarg.segment.ptr 126 127 128;kill 526;ldexp 527;lds.direct.load 528;lds.kernel.id 529;lds.param.load 530;lerp 2;live.mask 531;load.async.to.lds 532;load.to.lds 533;log 163;log.clamp 31;loop 534;make.buffer.rsrc 535 536 537;mbcnt.hi 137;mbcnt.lo 137;mfma.f32.16x16x16bf16.1k 538;mfma.f32.16x16x16f16 539;mfma.f32.16x16x1f32 540;mfma.f32.16x16x2bf16 541;mfma.f32.16x16x32.bf16 542;mfma.f32.16x16x32.bf8.bf8 543;mfma.f32.16x16x32.bf8.fp8 543;mfma.f32.16x16x32.f16 544;mfma.f32.16x16x32.fp8.bf8 543;mfma.f32.16x16x32.fp8.fp8 543;mfma.f32.16x16x4bf16.1k 545;mfma.f32.16x16x4f16 546;mfma.f32.16x16x4f32 547;mfma.f32.16x16x8.xf32 548;mfma.f32.16x16x8bf16 549;mfma.f32.32x32x16.bf16 550;mfma.f32.32x32x16.bf8.bf8 551;mfma.f32.32x32x16.bf8.fp8 551;mfma.f32.32x32x16.f16 552;mfma.f32.32x32x16.fp8.bf8 551;mfma.f32.32x32x16.fp8.fp8 551;mfma.f32.32x32x1f32 553;mfma.f32.32x32x2bf16 554;mfma.f32.32x32x2f32 540;mfma.f32.32x32x4.xf32 555;mfma.f32.32x32x4bf16 541;mfma.f32.32x32x4bf16.1k 556;mfma.f32.32x32x4f16 557;mfma.f32.32x32x8bf16.1k 545;mfma.f32.32x32x8f16 546;mfma.f32.4x4x1f32 547;mfma.f32.4x4x2bf16 549;mfma.f32.4x4x4bf16.1k 538;mfma.f32.4x4x4f16 539;mfma.f64.16x16x4f64 558;mfma.f64.4x4x4f64 559;mfma.i32.16x16x16i8 560;mfma.i32.16x16x32.i8 561;mfma.i32.16x16x4i8 562;mfma.i32.16x16x64.i8 563;mfma.i32.32x32x16.i8 564;mfma.i32.32x32x32.i8 565;mfma.i32.32x32x4i8 566;mfma.i32.32x32x8i8 562;mfma.i32.4x4x4i8 560;mfma.scale.f32.16x16x128.f8f6f4 567;mfma.scale.f32.32x32x64.f8f6f4 568;mov.dpp 569;mov.dpp8 570 571;mqsad.pk.u16.u8 572;mqsad.u32.u8 573;msad.u8 2;mul.i24 574 575;mul.u24 574 575;mulhi.i24 137;mulhi.u24 137;perm 2;perm.pk16.b4.u4 576;perm.pk16.b6.u4 577;perm.pk16.b8.u4 578;permlane.bcast 579 580;permlane.down 579 580;permlane.idx.gen 581;permlane.up 579 580;permlane.xor 579 580;permlane16 582 583;permlane16.swap 584;permlane16.var 585;permlane32.swap 584;permlane64 586 587;permlanex16 582 583;permlanex16.var 585;pk.add.max.i16 588;pk.add.max.u16 588;pk.add.min.i16 588;pk.add.min.u16 588;pops.exiting.wave.id 589;prng.b32 590;ps.live 531;qsad.pk.u16.u8 572;queue.ptr 126 127 128;raw.atomic.buffer.load 591;raw.buffer.atomic.add 592;raw.buffer.atomic.and 592;raw.buffer.atomic.cmpswap 593;raw.buffer.atomic.cond.sub.u32 594;raw.buffer.atomic.dec 592;raw.buffer.atomic.fadd 595;raw.buffer.atomic.fadd.v2bf16 596;raw.buffer.atomic.fmax 595;raw.buffer.atomic.fmin 595;raw.buffer.atomic.inc 592;raw.buffer.atomic.or 592;raw.buffer.atomic.smax 592;raw.buffer.atomic.smin 592;raw.buffer.atomic.sub 592;raw.buffer.atomic.sub.clamp.u32 597;raw.buffer.atomic.swap 592;raw.buffer.atomic.umax 592;raw.buffer.atomic.umin 592;raw.buffer.atomic.xor 592;raw.buffer.load 598;raw.buffer.load.async.lds 599;raw.buffer.load.format 600 601;raw.buffer.load.lds 602 603 604;raw.buffer.store 605;raw.buffer.store.format 606;raw.ptr.atomic.buffer.load 607;raw.ptr.buffer.atomic.add 608;raw.ptr.buffer.atomic.and 608;raw.ptr.buffer.atomic.cmpswap 609;raw.ptr.buffer.atomic.cond.sub.u32 610;raw.ptr.buffer.atomic.dec 608;raw.ptr.buffer.atomic.fadd 611;raw.ptr.buffer.atomic.fadd.v2bf16 612;raw.ptr.buffer.atomic.fmax 611;raw.ptr.buffer.atomic.fmin 611;raw.ptr.buffer.atomic.inc 608;raw.ptr.buffer.atomic.or 608;raw.ptr.buffer.atomic.smax 608;raw.ptr.buffer.atomic.smin 608;raw.ptr.buffer.atomic.sub 608;raw.ptr.buffer.atomic.sub.clamp.u32 613;raw.ptr.buffer.atomic.swap 608;raw.ptr.buffer.atomic.umax 608;raw.ptr.buffer.atomic.umin 608;raw.ptr.buffer.atomic.xor 608;raw.ptr.buffer.load 614;raw.ptr.buffer.load.async.lds 615;raw.ptr.buffer.load.format 616;raw.ptr.buffer.load.lds 617;raw.ptr.buffer.store 618;raw.ptr.buffer.store.format 619;raw.ptr.tbuffer.load 620;raw.ptr.tbuffer.store 621;raw.tbuffer.load 622;raw.tbuffer.store 623;rcp 31;rcp.legacy 624;readfirstlane 625 587;readlane 626 627;reloc.constant 628;rsq 31;rsq.clamp 31;rsq.legacy 624;s.alloc.vgpr 629;s.barrier 18;s.barrier.init 630 631 632;s.barrier.join 633 634 635;s.barrier.leave 636 637 638;s.barrier.signal 639;s.barrier.signal.isfirst 640;s.barrier.signal.isfirst.var 641;s.barrier.signal.var 633 642;s.barrier.wait 643;s.bitreplicate 644;s.buffer.load 645;s.buffer.prefetch.data 646;s.cluster.barrier 647;s.dcache.inv 18;s.dcache.inv.vol 18;s.dcache.wb 18;s.dcache.wb.vol 18;s.decperflevel 648;s.get.barrier.state 649;s.get.named.barrier.state 650;s.get.waveid.in.workgroup 651;s.getpc 125;s.getreg 652;s.incperflevel 648;s.memrealtime 653;s.memtime 653;s.monitor.sleep 654;s.nop 643;s.prefetch.data 655;s.prefetch.inst 656;s.quadmask 657;s.sendmsg 658;s.sendmsg.rtn 659;s.sendmsghalt 660;s.sethalt 648;s.setprio 661;s.setprio.inc.wg 654;s.setreg 658;s.sleep 648;s.sleep.var 662;s.ttracedata 662;s.ttracedata.imm 643;s.wait.asynccnt 654;s.wait.bvhcnt 643;s.wait.dscnt 643;s.wait.event 663;s.wait.event.export.ready 664;s.wait.expcnt 643;s.wait.kmcnt 643;s.wait.loadcnt 643;s.wait.samplecnt 643;s.wait.storecnt 643;s.wait.tensorcnt 654;s.waitcnt 648;s.wakeup.barrier 633 635;s.wqm 657;sad.hi.u8 2;sad.u16 2;sad.u8 2;sat.pk4.i4.i8 665;sat.pk4.u4.u8 665;sbfe 666;sched.barrier 667;sched.group.barrier 668;sdot2 669;sdot4 670;sdot8 670;set.inactive 671 672;set.inactive.chain.arg 673;sffbh 674;sin 31;smfmac.f32.16x16x128.bf8.bf8 675;smfmac.f32.16x16x128.bf8.fp8 675;smfmac.f32.16x16x128.fp8.bf8 675;smfmac.f32.16x16x128.fp8.fp8 675;smfmac.f32.16x16x32.bf16 676;smfmac.f32.16x16x32.f16 677;smfmac.f32.16x16x64.bf16 678;smfmac.f32.16x16x64.bf8.bf8 679;smfmac.f32.16x16x64.bf8.fp8 679;smfmac.f32.16x16x64.f16 680;smfmac.f32.16x16x64.fp8.bf8 679;smfmac.f32.16x16x64.fp8.fp8 679;smfmac.f32.32x32x16.bf16 681;smfmac.f32.32x32x16.f16 682;smfmac.f32.32x32x32.bf16 683;smfmac.f32.32x32x32.bf8.bf8 684;smfmac.f32.32x32x32.bf8.fp8 684;smfmac.f32.32x32x32.f16 685;smfmac.f32.32x32x32.fp8.bf8 684;smfmac.f32.32x32x32.fp8.fp8 684;smfmac.f32.32x32x64.bf8.bf8 686;smfmac.f32.32x32x64.bf8.fp8 686;smfmac.f32.32x32x64.fp8.bf8 686;smfmac.f32.32x32x64.fp8.fp8 686;smfmac.i32.16x16x128.i8 687;smfmac.i32.16x16x64.i8 688;smfmac.i32.32x32x32.i8 689;smfmac.i32.32x32x64.i8 690;softwqm 691;sqrt 31;strict.wqm 691;strict.wwm 691;struct.atomic.buffer.load 692;struct.buffer.atomic.add 693;struct.buffer.atomic.and 693;struct.buffer.atomic.cmpswap 694;struct.buffer.atomic.cond.sub.u32 695;struct.buffer.atomic.dec 693;struct.buffer.atomic.fadd 696;struct.buffer.atomic.fadd.v2bf16 697;struct.buffer.atomic.fmax 696;struct.buffer.atomic.fmin 696;struct.buffer.atomic.inc 693;struct.buffer.atomic.or 693;struct.buffer.atomic.smax 693;struct.buffer.atomic.smin 693;struct.buffer.atomic.sub 693;struct.buffer.atomic.sub.clamp.u32 698;struct.buffer.atomic.swap 693;struct.buffer.atomic.umax 693;struct.buffer.atomic.umin 693;struct.buffer.atomic.xor 693;struct.buffer.load 699;struct.buffer.load.async.lds 700;struct.buffer.load.format 699;struct.buffer.load.lds 701 702 703;struct.buffer.store 704;struct.buffer.store.format 704;struct.ptr.atomic.buffer.load 705;struct.ptr.buffer.atomic.add 706;struct.ptr.buffer.atomic.and 706;struct.ptr.buffer.atomic.cmpswap 707;struct.ptr.buffer.atomic.cond.sub.u32 708;struct.ptr.buffer.atomic.dec 706;struct.ptr.buffer.atomic.fadd 709;struct.ptr.buffer.atomic.fadd.v2bf16 710;struct.ptr.buffer.atomic.fmax 709;struct.ptr.buffer.atomic.fmin 709;struct.ptr.buffer.atomic.inc 706;struct.ptr.buffer.atomic.or 706;struct.ptr.buffer.atomic.smax 706;struct.ptr.buffer.atomic.smin 706;struct.ptr.buffer.atomic.sub 706;struct.ptr.buffer.atomic.sub.clamp.u32 711;struct.ptr.buffer.atomic.swap 706;struct.ptr.buffer.atomic.umax 706;struct.ptr.buffer.atomic.umin 706;struct.ptr.buffer.atomic.xor 706;struct.ptr.buffer.load 712;struct.ptr.buffer.load.async.lds 713;struct.ptr.buffer.load.format 712;struct.ptr.buffer.load.lds 714;struct.ptr.buffer.store 715;struct.ptr.buffer.store.format 715;struct.ptr.tbuffer.load 716;struct.ptr.tbuffer.store 717;struct.tbuffer.load 718;struct.tbuffer.store 719;sudot4 720;sudot8 720;swmmac.bf16.16x16x32.bf16 721;swmmac.bf16.16x16x64.bf16 722;swmmac.bf16f32.16x16x64.bf16 722;swmmac.f16.16x16x128.bf8.bf8 723;swmmac.f16.16x16x128.bf8.fp8 723;swmmac.f16.16x16x128.fp8.bf8 723;swmmac.f16.16x16x128.fp8.fp8 723;swmmac.f16.16x16x32.f16 724;swmmac.f16.16x16x64.f16 722;swmmac.f32.16x16x128.bf8.bf8 723;swmmac.f32.16x16x128.bf8.fp8 723;swmmac.f32.16x16x128.fp8.bf8 723;swmmac.f32.16x16x128.fp8.fp8 723;swmmac.f32.16x16x32.bf16 725;swmmac.f32.16x16x32.bf8.bf8 725;swmmac.f32.16x16x32.bf8.fp8 725;swmmac.f32.16x16x32.f16 724;swmmac.f32.16x16x32.fp8.bf8 725;swmmac.f32.16x16x32.fp8.fp8 725;swmmac.f32.16x16x64.bf16 722;swmmac.f32.16x16x64.f16 722;swmmac.i32.16x16x128.iu8 726;swmmac.i32.16x16x32.iu4 727;swmmac.i32.16x16x32.iu8 727;swmmac.i32.16x16x64.iu4 727;tanh 728;tbuffer.load 729;tbuffer.store 730;tensor.load.to.lds 731 732;tensor.load.to.lds.d2 733;tensor.store.from.lds 731 732;tensor.store.from.lds.d2 733;trig.preop 734;ubfe 666;udot2 669;udot4 670;udot8 670;unreachable 735;update.dpp 736 737;wait.asyncmark 663;wave.barrier 18;wave.id 738;wave.reduce.add 739 740;wave.reduce.and 739 740;wave.reduce.fadd 740;wave.reduce.fmax 740;wave.reduce.fmin 740;wave.reduce.fsub 740;wave.reduce.max 739 740;wave.reduce.min 739 740;wave.reduce.or 739 740;wave.reduce.sub 739 740;wave.reduce.umax 741 740;wave.reduce.umin 741 740;wave.reduce.xor 739 740;wave.shuffle 742;wavefrontsize 193;wmma.bf16.16x16x16.bf16 743 744;wmma.bf16.16x16x16.bf16.tied 744;wmma.bf16.16x16x32.bf16 745 746;wmma.bf16f32.16x16x32.bf16 747 748;wmma.f16.16x16x128.bf8.bf8 749;wmma.f16.16x16x128.bf8.fp8 749;wmma.f16.16x16x128.fp8.bf8 749;wmma.f16.16x16x128.fp8.fp8 749;wmma.f16.16x16x16.f16 750 751;wmma.f16.16x16x16.f16.tied 751;wmma.f16.16x16x32.f16 745 746;wmma.f16.16x16x64.bf8.bf8 749;wmma.f16.16x16x64.bf8.fp8 749;wmma.f16.16x16x64.fp8.bf8 749;wmma.f16.16x16x64.fp8.fp8 749;wmma.f32.16x16x128.bf8.bf8 749;wmma.f32.16x16x128.bf8.fp8 749;wmma.f32.16x16x128.f8f6f4 752;wmma.f32.16x16x128.fp8.bf8 749;wmma.f32.16x16x128.fp8.fp8 749;wmma.f32.16x16x16.bf16 753 754;wmma.f32.16x16x16.bf8.bf8 754;wmma.f32.16x16x16.bf8.fp8 754;wmma.f32.16x16x16.f16 755 756;wmma.f32.16x16x16.fp8.bf8 754;wmma.f32.16x16x16.fp8.fp8 754;wmma.f32.16x16x32.bf16 745 746;wmma.f32.16x16x32.f16 745 746;wmma.f32.16x16x4.f32 745 746;wmma.f32.16x16x64.bf8.bf8 749;wmma.f32.16x16x64.bf8.fp8 749;wmma.f32.16x16x64.fp8.bf8 749;wmma.f32.16x16x64.fp8.fp8 749;wmma.f32.32x16x128.f4 757;wmma.f64.16x16x4.f64 758;wmma.i32.16x16x16.iu4 759 760;wmma.i32.16x16x16.iu8 761 760;wmma.i32.16x16x32.iu4 760;wmma.i32.16x16x64.iu8 762;wmma.scale.f32.16x16x128.f8f6f4 763;wmma.scale.f32.32x16x128.f4 764;wmma.scale16.f32.16x16x128.f8f6f4 765;wmma.scale16.f32.32x16x128.f4 766;workgroup.id.x 193;workgroup.id.y 193;workgroup.id.z 193;workitem.id.x 193;workitem.id.y 193;workitem.id.z 193;wqm 691;wqm.demote 526;wqm.vote 767;writelane 768 769;wwm 691;`, `22-23 readonly nounwind willreturn|i32 i32 i32 i32 i1!
19-23 readonly nounwind willreturn|pointer pointer
14-23 readonly nounwind willreturn|i32 i32 i32 i32
20-23 readonly nounwind willreturn|i16 i32 i32 i32
23-23|void
18-21|i32 pointer i32
14-16|integer pointer same:0 i32! i32! i1!
23-23|v4i32 pointer metadata
23-23|void pointer v4i32 metadata
14-23 readonly nounwind willreturn|integer i1
20-23 readonly nounwind willreturn|integer same:0 same:0 same:0 i32!
14-18|integer same:0 v4i32 i32 i32 i1!
14-18|i32 i32 i32 v4i32 i32 i32 i1!
14-18|float same:0 v4i32 i32 i32 i1!
14-18|any v4i32 i32 i32 i1! i1!
14-18|float v4i32 i32 i32 i1! i1!
14-18|void any v4i32 i32 i32 i1! i1!
14-18|void float v4i32 i32 i32 i1! i1!
14-23 nounwind willreturn|void
22-23 nounwind|any pointer ...
14-23 readonly nounwind willreturn|i1 float i32
22-23 readonly nounwind willreturn|i32
22-23 nounwind willreturn|void p1 p3 i32! i32! i32
22-23 readonly nounwind willreturn|any p1 i32! i32
22-23 readonly nounwind|i32
22-23 readonly nounwind|v2i32 pointer i32! metadata
22-23 readonly nounwind|i32 pointer i32! metadata
22-23 readonly nounwind|v4i32 pointer i32! metadata
22-23 nounwind|void pointer v2i32 i32! metadata
22-23 nounwind|void pointer i32 i32! metadata
22-23 nounwind|void pointer v4i32 i32! metadata
14-23 readonly nounwind willreturn|float same:0
17-23 nounwind noreturn|void pointer integer any any i32! ...
14-23 readonly nounwind willreturn|f32 f32 f32 f32
21-23 readonly nounwind willreturn|f16 i32 i32!
15-23 readonly nounwind willreturn|f32 i32 i32!
21-23 readonly nounwind willreturn|f32 i32 i32!
21-23 readonly nounwind willreturn|f32 i32
22-23 readonly nounwind willreturn|i16 v2f16
15-23 readonly nounwind willreturn|i32 f32 f32 i32 i1!
21-23 readonly nounwind willreturn|v2f16 i16
15-23 readonly nounwind willreturn|v2f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f32 f32 i32 i1!
14-23 readonly nounwind willreturn|v2i16 i32 i32
14-23 readonly nounwind willreturn|i32 f32 i32 i32
14-23 readonly nounwind willreturn|v2i16 f32 f32
14-23 readonly nounwind willreturn|v2f16 f32 f32
22-23 readonly nounwind willreturn|v16bf16 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v16f16 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v16f32 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8bf16 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8bf16 i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f16 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f16 i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f32 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f32 i32 i32 i32!0:16
20-23 readonly nounwind willreturn|v6i32 v16f32 v16f32 f32
20-21|v2f16 v2f16 i32 f32 i32! i1!
22-23 readonly nounwind willreturn|v2f16 v2f16 i32 f32 i32!0:4 i1!
20-21|f32 i32 f32 i32!
22-23 readonly nounwind willreturn|f32 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2bf16 i32 f32 i1!
20-21|v2bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|v2bf16 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2i16 v2i16 v2bf16 f32 i1!
20-23 readonly nounwind willreturn|v2i16 v2i16 v2f16 f32 i1!
20-23 readonly nounwind willreturn|v2i16 v2i16 f32 f32 f32 i1!
20-23 readonly nounwind willreturn|v2f16 i32 f32 i1!
20-21|v2f16 i32 f32 i32!
22-23 readonly nounwind willreturn|v2f16 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2f32 i32 f32 i1!
20-21|v2f32 i32 f32 i32!
22-23 readonly nounwind willreturn|v2f32 i32 f32 i32!0:4
20-21|i32 i32 v2bf16 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2bf16 f32 i32!0:4
20-21|i32 i32 v2f16 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f16 f32 i32!0:4
20-21|i32 i32 f32 f32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f32 f32 f32 i32!0:4
22-23 readonly nounwind willreturn|v3i32 v16bf16 f32
22-23 readonly nounwind willreturn|v3i32 v16f16 f32
22-23 readonly nounwind willreturn|v3i32 v16f32 f32
20-23 readonly nounwind willreturn|v32bf16 v6i32 f32
20-23 readonly nounwind willreturn|v6i32 v32bf16 f32
20-23 readonly nounwind willreturn|v6i32 v32f16 f32
20-23 readonly nounwind willreturn|v32f16 v6i32 f32
20-23 readonly nounwind willreturn|v32f32 v6i32 f32
22-23 readonly nounwind willreturn|v2i32 v8bf16 f32
22-23 readonly nounwind willreturn|v2i32 v8f16 f32
22-23 readonly nounwind willreturn|v2i32 v8f32 f32
22-23 readonly nounwind willreturn|i32 v8bf16 f32
22-23 readonly nounwind willreturn|i32 v8f16 f32
22-23 readonly nounwind willreturn|i32 v8f32 f32
20-21|i32 i32 bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 bf16 i32 f32 i32!0:4
20-21|i32 i32 f16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f16 i32 f32 i32!0:4
20-21|i32 i32 f32 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f32 i32 f32 i32!0:4
20-21|i32 i32 v2bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2bf16 i32 f32 i32!0:4
20-21|i32 i32 v2f16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f16 i32 f32 i32!0:4
20-21|i32 i32 v2f32 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f32 i32 f32 i32!0:4
22-23 readonly nounwind willreturn|v3i32 v16bf16 i32 f32
22-23 readonly nounwind willreturn|v3i32 v16f16 i32 f32
22-23 readonly nounwind willreturn|v3i32 v16f32 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32bf16 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32f16 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32f32 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8bf16 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8f16 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8f32 i32 f32
22-23 readonly nounwind willreturn|i32 v8bf16 i32 f32
22-23 readonly nounwind willreturn|i32 v8f16 i32 f32
22-23 readonly nounwind willreturn|i32 v8f32 i32 f32
20-23 readonly nounwind willreturn|v2bf16 v2bf16 f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f16 i32 i32 i32!0:4
15-23 readonly nounwind willreturn|i32 f32 i32 i32 i32!
20-23 readonly nounwind willreturn|v2f16 v2f16 f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f32 i32 i32 i32!
22-23 readonly nounwind willreturn|v2bf16 f32 f32 i32
22-23 readonly nounwind willreturn|v2f16 f32 f32 i32
21-23 readonly nounwind willreturn|any
14-23 readonly nounwind willreturn|i64
14-15|p4
16-16|p4 i8
17-23 readonly nounwind willreturn|p4
14-23 readonly nounwind willreturn|float same:0 same:0 same:0
14-23 readonly nounwind willreturn|float same:0 same:0 same:0 i1
14-23 readonly nounwind willreturn|float,i1 same:0 same:0 i1!
18-23 readonly nounwind willreturn|f32 i32 i32 f32
15-23 nounwind willreturn|integer i32 i32!
14-23 nounwind willreturn|i32 pointer i1!
21-23 nounwind willreturn|void p3
21-23 nounwind willreturn|i64 p3 i64
14-23 readonly nounwind willreturn|i32 i32 i32
21-23 readonly nounwind willreturn|i32 i32 i32
21-23 nounwind willreturn|i32,i32 i32 i32 v4i32 i32!
21-23 nounwind willreturn|i32,i32 i32 i32 v8i32 i32!
21-23 nounwind willreturn|i64,i32 i32 i32 v8i32 i32!
16-23 nounwind willreturn|i32,i32 i32 i32 v4i32 i32!
14-15|any p3 same:0 i32! i32! i1!
16-16|any p3 same:0 same:0! i32! i32! i1
17-18|any p3 same:0 i32! i32! i1!
15-15|v2i16 p3 v2i16
16-16|v2i16 p3 v2i16 v2i16
17-18|v2i16 p3 v2i16
14-23 nounwind willreturn|void i32 i32
14-23 nounwind willreturn|void i32
21-23 readonly nounwind willreturn|any p3
14-15|i32 p2 i32 i32! i32! i1! i32! i1! i1!
16-16|i32 p2 i32 i32! i32! i32! i1! i32! i1! i1
17-23 nounwind willreturn|i32 p2 i32 i32! i32! i1! i32! i1! i1!
20-23 readonly nounwind willreturn|any p3
14-23 readonly nounwind willreturn|i32 i32 i32!
14-23 nounwind willreturn|i1,integer integer
14-23 nounwind willreturn|void integer
14-23 nounwind noreturn|void
14-23 nounwind willreturn|void i32! i32! any same:0 same:0 same:0 i1! i1!
14-23 nounwind willreturn|void i32! i32! vector same:0 i1! i1!
15-23 nounwind willreturn|void i32! i32! any same:0 same:0 same:0 i1! i32
17-23 readonly nounwind willreturn|float same:0
14-23 readonly nounwind willreturn|integer float same:1 i32!
14-23 readonly nounwind willreturn|f32 f32 f32
14-23 readonly nounwind willreturn|f32 v2f16 v2f16 f32 i1!
15-18|i16 v2i16 v2i16 i16
19-23 readonly nounwind willreturn|bf16 v2bf16 v2bf16 bf16
15-23 readonly nounwind willreturn|f16 v2f16 v2f16 f16
15-18|f32 v2i16 v2i16 f32 i1!
19-23 readonly nounwind willreturn|f32 v2bf16 v2bf16 f32 i1!
20-23 readonly nounwind willreturn|f32 v2bf16 v2bf16 f32 i1!
14-19|float pointer float
15-19|v2i16 pointer v2i16
18-23 nounwind willreturn|float pointer float
22-22 readonly nounwind willreturn|any p0 i32!
23-23|any p0 i32! metadata
22-23 nounwind willreturn|void p0 i32!
14-23 readonly nounwind willreturn|integer float
14-21|i32 pointer i32
18-23 nounwind willreturn|i64 p1 i64
23-23|void p1 p3 i32! i32! i32!
22-23 nounwind willreturn|void p1 p3 i32! i32!
15-15|void p1 p3 i32! i32! i32!
16-16|void p1 i8 p3! i8! i32! i32 i32
17-23 nounwind willreturn|void p1 p3 i32! i32! i32!
22-22 readonly nounwind willreturn|any p1 i32!
23-23|any p1 i32! metadata
18-18|any p1
19-23 readonly nounwind willreturn|any p1
21-23 readonly nounwind willreturn|any p1
22-23 nounwind willreturn|void p1 i32!
14-23 readonly nounwind willreturn|i32
14-23 readonly nounwind willreturn|integer integer same:1 i32!
14-23 nounwind willreturn|i1,integer i1
14-23 readonly nounwind willreturn|integer i1 same:0
16-23 nounwind willreturn|void i32!
14-19|integer same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer any i32! i32!
14-19|integer same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 any i32! i32!
14-19|integer same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 same:1 any i32! i32!
14-19|integer same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 same:1 same:1 any i32! i32!
18-19|float same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer any i32! i32!
18-19|float same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 any i32! i32!
18-19|float same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 same:1 any i32! i32!
18-19|float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 same:1 same:1 any i32! i32!
14-19|integer same:0 same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer any i32! i32!
14-19|integer same:0 same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 any i32! i32!
14-19|integer same:0 same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 same:1 any i32! i32!
14-19|integer same:0 same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 same:1 same:1 any i32! i32!
14-19|float same:0 integer v8i32 i32! i32!
14-19|float same:0 integer same:1 v8i32 i32! i32!
14-19|float same:0 integer same:1 same:1 v8i32 i32! i32!
14-19|float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|any same:0 integer any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 same:1 any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 same:1 same:1 any i32! i32!
21-23 readonly nounwind willreturn|v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 v2i32 v4i32
14-23 readonly nounwind willreturn|v4i32 integer f32 v3f32 vector same:1 v4i32
21-23 readonly nounwind willreturn|v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 i32 v4i32
14-19|any i32! float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 any any i1! i32! i32!
14-19|any i32! float float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 same:2 any any i1! i32! i32!
14-19|any i32! float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 any any i1! i32! i32!
14-19|any i32! f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 same:2 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 any any i1! i32! i32!
14-19|any i32! float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float any any i1! i32! i32!
14-19|float i32! integer v8i32 i32! i32!
20-23 readonly nounwind willreturn|float i32! integer any i32! i32!
14-19|any i32! integer v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer any i32! i32!
14-19|any i32! integer same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 any i32! i32!
14-19|any i32! integer same:1 same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 same:1 any i32! i32!
14-19|any i32! integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 same:1 same:1 any i32! i32!
15-19|any i32! integer same:1 same:1 same:1 v8i32 i32! i32!
15-19|any i32! integer same:1 same:1 v8i32 i32! i32!
19-19|void i32! float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float any any i1! i32! i32!
19-19|void i32! float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 any any i1! i32! i32!
14-19|any i32! float float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float any any i1! i32! i32!
19-19|void i32! float float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float any any i1! i32! i32!
19-19|void i32! float float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 any any i1! i32! i32!
19-19|void i32! float float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float any any i1! i32! i32!
19-19|void i32! i32 float float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float any any i1! i32! i32!
14-19|any i32! f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float any any i1! i32! i32!
19-19|void i32! f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float any any i1! i32! i32!
19-19|void i32! f32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 any any i1! i32! i32!
14-19|any i32! float f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float any any i1! i32! i32!
19-19|void i32! float f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float any any i1! i32! i32!
19-19|void i32! float f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 any any i1! i32! i32!
19-19|void i32! float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float any any i1! i32! i32!
19-19|void i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float any any i1! i32! i32!
14-19|any i32! f32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float any any i1! i32! i32!
19-19|void i32! f32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float any any i1! i32! i32!
14-19|any i32! f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 any any i1! i32! i32!
14-19|any i32! i32 f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float any any i1! i32! i32!
19-19|void i32! i32 f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float any any i1! i32! i32!
14-19|any i32! float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float any any i1! i32! i32!
19-19|void i32! float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float any any i1! i32! i32!
14-19|any i32! float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float any any i1! i32! i32!
19-19|void i32! i32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 any any i1! i32! i32!
14-19|any i32! i32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float any any i1! i32! i32!
19-19|void i32! i32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float any any i1! i32! i32!
14-19|void float i32! integer v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer any i32! i32!
14-19|void float i32! integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 any i32! i32!
14-19|void float i32! integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 same:1 any i32! i32!
14-19|void float i32! integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 same:1 same:1 any i32! i32!
14-23 nounwind willreturn|void i64!
14-23 nounwind willreturn|void i32 i32!
20-23 nounwind|i1
15-23 readonly nounwind willreturn|f32 f32 f32 f32
15-23 readonly nounwind willreturn|f32 f32 f32 f32 i1!
15-23 readonly nounwind willreturn|f16 f32 f32 f32 i1!
14-23 readonly nounwind willreturn|f32 i32! i32! i32! i32
14-23 readonly nounwind willreturn|f32 f32 i32! i32! i32
14-23 readonly nounwind willreturn|f32 f32 i32! i32! i1! i32
19-23 readonly nounwind willreturn|f32 f32 f32 f32 i1!
14-23 readonly nounwind willreturn|f32 f32 f32 i32! i32! i32
14-23 readonly nounwind willreturn|f16 f32 f32 i32! i32! i1! i32
19-23 readonly nounwind willreturn|f16 f32 f32 f32 i1!
17-23 readonly nounwind willreturn|i1 integer
14-15|i1 p0
16-16|i1 p0 i8
17-23 readonly nounwind willreturn|i1 p0
14-23 nounwind|void i1
14-17|float same:0 i32
15-23 readonly nounwind willreturn|any i32
15-23 readonly nounwind willreturn|i32
15-23 readonly nounwind willreturn|f32 i32! i32! i32
14-23 readonly nounwind willreturn|i1
23-23|void pointer p3 i32! i32! i32!
21-23 nounwind willreturn|void pointer p3 i32! i32! i32!
14-23 nounwind willreturn|i1 integer
17-20|p8 pointer i16 i32 i32
21-21|pointer pointer i16 i32 i32
22-23 readonly nounwind willreturn|pointer pointer i16 i64 i32
14-23 readonly nounwind willreturn|v4f32 v4i16 v4i16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 v4f16 v4f16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 f32 f32 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v2i16 v2i16 v16f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8bf16 v8bf16 v4f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4f32 i64 i64 v4f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8f16 v8f16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v4i16 v4i16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v4f16 v4f16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 f32 f32 v4f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4f32 v2f32 v2f32 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 v2i16 v2i16 v4f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8bf16 v8bf16 v16f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16f32 i64 i64 v16f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8f16 v8f16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 f32 f32 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v2i16 v2i16 v32f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16f32 v2f32 v2f32 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v4i16 v4i16 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v4f16 v4f16 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f64 f64 f64 v4f64 i32! i32! i32!
14-23 readonly nounwind willreturn|f64 f64 f64 f64 i32! i32! i32!
14-23 readonly nounwind willreturn|v4i32 i32 i32 v4i32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4i32 i64 i64 v4i32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16i32 i32 i32 v16i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16i32 i64 i64 v16i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16i32 v4i32 v4i32 v16i32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32i32 i32 i32 v32i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 vector vector v4f32 i32! i32! i32! i32 i32! i32
20-23 readonly nounwind willreturn|v16f32 vector vector v16f32 i32! i32! i32! i32 i32! i32
14-23 readonly nounwind willreturn|integer same:0 i32! i32! i32! i1!
14-19|integer same:0 i32!
20-23 readonly nounwind willreturn|any same:0 i32!
14-23 readonly nounwind willreturn|i64 i64 i32 i64
14-23 readonly nounwind willreturn|v4i32 i64 i32 v4i32
14-17|i32 i32 i32
18-23 readonly nounwind willreturn|integer i32 i32
22-23 readonly nounwind willreturn|v2i32 i32 i32 v2i32
22-23 readonly nounwind willreturn|v3i32 i32 i64 v2i32
22-23 readonly nounwind willreturn|v4i32 i64 i64 v2i32
22-22 readonly nounwind willreturn|i32 i32 i32 i32
23-23|any same:0 i32 i32
22-23 readonly nounwind willreturn|i32 i32 i32
14-18|i32 i32 i32 i32 i32 i1! i1!
19-23 readonly nounwind willreturn|any same:0 same:0 i32 i32 i1! i1!
20-23 readonly nounwind willreturn|i32,i32 i32 i32 i1! i1!
18-23 readonly nounwind willreturn|i32 i32 i32 i32 i1! i1!
15-18|i32 i32
19-23 readonly nounwind willreturn|any same:0
22-23 readonly nounwind willreturn|v2i16 v2i16 v2i16 v2i16 i1!
19-23 nounwind willreturn|i32
20-23 readonly nounwind willreturn|i32 i32
19-23 nounwind willreturn|any v4i32 i32 i32 i32!
14-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 nounwind willreturn|integer same:0 same:0 v4i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 nounwind willreturn|float same:0 v4i32 i32 i32 i32!
18-18|v2bf16 v2bf16 v4i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32!
23-23|void v4i32 p3 i32! i32 i32 i32! i32!
14-19|float v4i32 i32 i32 i32!
20-23 readonly nounwind willreturn|any v4i32 i32 i32 i32!
15-15|void v4i32 p3 i32! i32 i32 i32! i32!
16-16|void v4i32 p3 i8! i32 i32 i32! i32! i32
17-23 nounwind willreturn|void v4i32 p3 i32! i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32!
14-23 nounwind willreturn|void float v4i32 i32 i32 i32!
19-23 nounwind willreturn|any p8 i32 i32 i32!
17-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 nounwind willreturn|integer same:0 same:0 p8 i32 i32 i32!
18-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 nounwind willreturn|float same:0 p8 i32 i32 i32!
18-18|v2bf16 v2bf16 p8 i32 i32 i32!
22-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32!
23-23|void p8 p3 i32! i32 i32 i32! i32!
17-23 readonly nounwind willreturn|float p8 i32 i32 i32!
17-23 nounwind willreturn|void p8 p3 i32! i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32!
17-23 nounwind willreturn|void float p8 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|f32 f32
14-18|i32 i32
14-18|i32 i32 i32
19-23 readonly nounwind willreturn|any same:0 i32
14-23 readonly nounwind willreturn|i32 metadata
23-23|i1 i32
18-19|void i32 i32
20-20|void p3 i32
22-23 nounwind willreturn|void p3 i32
18-19|void i32
20-20|void p3
22-23 nounwind willreturn|void p3
18-19|i1
20-20|void i16!
22-23 nounwind willreturn|void i16!
18-23 nounwind willreturn|void i32!
18-23 nounwind willreturn|i1 i32!
18-19|i1 i32
20-23 nounwind willreturn|void p3 i32
18-23 nounwind willreturn|void i16!
18-23 readonly nounwind willreturn|i64 i32
14-23 readonly nounwind willreturn|any v4i32 i32 i32!
20-23 nounwind willreturn|void p8 i32! i32
22-23 nounwind willreturn|void
14-23 nounwind willreturn|void i32!
18-23 nounwind willreturn|i32 i32
20-23 nounwind willreturn|i32 p3
14-23 nounwind willreturn|i32
14-23 nounwind willreturn|i32 i32!
14-23 nounwind willreturn|i64
21-23 nounwind willreturn|void i16!
20-23 nounwind willreturn|void pointer i32
23-23|void pointer i32
18-23 readonly nounwind willreturn|integer integer
14-23 nounwind willreturn|void i32! i32
15-23 nounwind willreturn|integer i32!
14-23 nounwind|void i32! i32
15-23 nounwind willreturn|void i16!
18-23 nounwind willreturn|void i32
23-23|void i16!
16-23 nounwind willreturn|void
22-23 readonly nounwind willreturn|i16 i32
14-23 readonly nounwind willreturn|integer same:0 i32 i32
15-23 nounwind willreturn|void i32!
16-23 nounwind willreturn|void i32! i32! i32!
14-23 readonly nounwind willreturn|i32 v2i16 v2i16 i32 i1!
14-23 readonly nounwind willreturn|i32 i32 i32 i32 i1!
14-18|integer same:0 same:0
19-23 readonly nounwind willreturn|any same:0 same:0
18-23 readonly nounwind willreturn|integer same:0 same:0
14-23 readonly nounwind willreturn|integer same:0
20-23 readonly nounwind willreturn|v4f32 v4i32 v8i32 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v4i16 v8i16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v4f16 v8f16 v4f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8bf16 v16bf16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v2i32 v4i32 v4f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8f16 v16f16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v4i16 v8i16 v16f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v4f16 v8f16 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8bf16 v16bf16 v16f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v2i32 v4i32 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8f16 v16f16 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v4i32 v8i32 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4i32 v4i32 v8i32 v4i32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4i32 v2i32 v4i32 v4i32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16i32 v2i32 v4i32 v16i32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16i32 v4i32 v8i32 v16i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any same:0
20-23 nounwind willreturn|any v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|integer same:0 same:0 v4i32 i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|float same:0 v4i32 i32 i32 i32 i32!
18-18|v2bf16 v2bf16 v4i32 i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32 i32!
23-23|void v4i32 p3 i32! i32 i32 i32 i32! i32!
15-15|void v4i32 p3 i32! i32 i32 i32 i32! i32!
16-16|void v4i32 p3 i8! i32 i32 i32 i32! i32! i32
17-23 nounwind willreturn|void v4i32 p3 i32! i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32 i32!
20-23 nounwind willreturn|any p8 i32 i32 i32 i32!
17-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 nounwind willreturn|integer same:0 same:0 p8 i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 nounwind willreturn|float same:0 p8 i32 i32 i32 i32!
18-18|v2bf16 v2bf16 p8 i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32 i32!
23-23|void p8 p3 i32! i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void p8 p3 i32! i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32 i32! i32!
15-23 readonly nounwind willreturn|i32 i1! i32 i1! i32 i32 i1!
18-23 readonly nounwind willreturn|integer integer integer same:0 integer
22-23 readonly nounwind willreturn|float i1! float i1! float same:0 integer i1! i1!
22-23 readonly nounwind willreturn|float integer integer same:0 integer i1! i1!
18-23 readonly nounwind willreturn|float float float same:0 integer
18-23 readonly nounwind willreturn|float integer integer same:0 integer
22-23 readonly nounwind willreturn|integer i1! integer i1! integer same:0 integer i1! i1! i1!
18-23 readonly nounwind willreturn|integer i1! integer i1! integer same:0 integer i1!
21-23 readonly nounwind willreturn|float same:0
14-18|any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!
14-18|void any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!
21-22 nounwind willreturn|void v4i32 v8i32 v4i32 v4i32 i32!
23-23|void v4i32 v8i32 v4i32 v4i32 v8i32 i32!
21-22 nounwind willreturn|void v4i32 v8i32 i32!
14-23 readonly nounwind willreturn|float same:0 i32
14-23 nounwind|void
14-17|integer same:0 same:0 i32! i32! i32! i1!
18-23 readonly nounwind willreturn|any same:0 same:0 i32! i32! i32! i1!
18-23 readonly nounwind willreturn|i32
21-21|integer same:0 i32!
22-23 readonly nounwind willreturn|any same:0 i32!
17-21|integer same:0 i32!
22-23 readonly nounwind willreturn|any same:0 i32
15-17|integer v16i16 v16i16 same:0 i1!
18-23 readonly nounwind willreturn|integer integer same:1 same:0 i1!
22-22 readonly nounwind willreturn|float i1! float i1! same:1 i16! same:0 i1! i1!
23-23|float float same:1 i16! same:0 i1! i1!
22-22 readonly nounwind willreturn|float i1! float i1! same:1 i16! float i1! i1!
23-23|float float same:1 i16! float i1! i1!
22-23 readonly nounwind willreturn|float integer same:1 i16! same:0 i1! i1!
15-17|float v16f16 v16f16 same:0 i1!
18-23 readonly nounwind willreturn|float float same:1 same:0 i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0
15-17|float v16i16 v16i16 same:0
18-23 readonly nounwind willreturn|float integer same:1 same:0
15-17|float v16f16 v16f16 same:0
18-23 readonly nounwind willreturn|float float same:1 same:0
22-23 readonly nounwind willreturn|float integer integer i16! same:0
23-23|float i1! float i1! same:1 i16! same:0 i1! i1!
15-17|integer i1! v2i32 i1! v2i32 same:0 i1!
18-23 readonly nounwind willreturn|integer i1! integer i1! same:1 same:0 i1!
15-17|integer i1! v4i32 i1! v4i32 same:0 i1!
22-23 readonly nounwind willreturn|integer i1! integer i1! same:1 same:0 i1! i1! i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!
22-23 readonly nounwind willreturn|float integer integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!
22-23 readonly nounwind willreturn|float integer integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!
14-23 readonly nounwind willreturn|i1 i1
14-18|i32 i32 i32 i32
19-23 readonly nounwind willreturn|any same:0 i32 same:0`];
    case "arm":
      return [`;cde.cx1 0;cde.cx1a 1;cde.cx1d 2;cde.cx1da 3;cde.cx2 1;cde.cx2a 4;cde.cx2d 5;cde.cx2da 6;cde.cx3 4;cde.cx3a 7;cde.cx3d 3;cde.cx3da 8;cde.vcx1 9;cde.vcx1a 10;cde.vcx1q 11;cde.vcx1q.predicated 12;cde.vcx1qa 13;cde.vcx1qa.predicated 12;cde.vcx2 10;cde.vcx2a 14;cde.vcx2q 13;cde.vcx2q.predicated 15;cde.vcx2qa 16;cde.vcx2qa.predicated 15;cde.vcx3 14;cde.vcx3a 17;cde.vcx3q 16;cde.vcx3q.predicated 18;cde.vcx3qa 19;cde.vcx3qa.predicated 18;cdp 20;cdp2 20;clrex 21;cls 22;cls64 23;cmse.tt 24 25 26;cmse.tta 24 25 26;cmse.ttat 24 25 26;cmse.ttt 24 25 26;crc32b 27;crc32cb 27;crc32ch 27;crc32cw 27;crc32h 27;crc32w 27;dbg 28;dmb 28;dsb 28;get.fpscr 29;gnu.eabi.mcount 21;hint 28;isb 28;ldaex 30;ldaexd 31 32 33;ldc 34 35 36;ldc2 34 35 36;ldc2l 34 35 36;ldcl 34 35 36;ldrex 30;ldrexd 31 32 33;mcr 37;mcr2 37;mcrr 38;mcrr2 38;mrc 39;mrc2 39;mrrc 40;mrrc2 40;mve.abd.predicated 41;mve.abs.predicated 42;mve.add.predicated 43;mve.addlv 44;mve.addlv.predicated 45;mve.addv 46;mve.addv.predicated 47;mve.and.predicated 43;mve.asrl 48;mve.bic.predicated 43;mve.cls.predicated 42;mve.clz.predicated 42;mve.cmp.eq 49;mve.cmp.ge 49;mve.cmp.gt 49;mve.cmp.le 49;mve.cmp.lt 49;mve.cmp.ne 49;mve.eor.predicated 43;mve.fma 50;mve.fma.predicated 51;mve.hadd.predicated 41;mve.hsub.predicated 41;mve.lsll 48;mve.max.predicated 41;mve.maxav 52;mve.maxav.predicated 53;mve.maxnmav 54;mve.maxnmav.predicated 55;mve.maxnmv 54;mve.maxnmv.predicated 55;mve.maxv 56;mve.maxv.predicated 57;mve.min.predicated 41;mve.minav 52;mve.minav.predicated 53;mve.minnmav 54;mve.minnmav.predicated 55;mve.minnmv 54;mve.minnmv.predicated 55;mve.minv 56;mve.minv.predicated 57;mve.mul.predicated 43;mve.mulh.predicated 41;mve.mull.int.predicated 58;mve.mull.poly.predicated 59;mve.mvn.predicated 42;mve.neg.predicated 42;mve.orn.predicated 43;mve.orr.predicated 43;mve.pred.i2v 60;mve.pred.v2i 61;mve.qabs.predicated 42;mve.qadd.predicated 41;mve.qdmulh.predicated 43;mve.qneg.predicated 42;mve.qrdmulh.predicated 43;mve.qsub.predicated 41;mve.rhadd.predicated 41;mve.rmulh.predicated 41;mve.shl.imm.predicated 62;mve.shr.imm.predicated 63;mve.sqrshr 27;mve.sqrshrl 64;mve.sqshl 27;mve.sqshll 48;mve.srshr 27;mve.srshrl 48;mve.sub.predicated 43;mve.uqrshl 27;mve.uqrshll 64;mve.uqshl 27;mve.uqshll 48;mve.urshr 27;mve.urshrl 48;mve.vabav 65;mve.vabav.predicated 66;mve.vabd 67;mve.vadc 68;mve.vadc.predicated 69;mve.vadd 70;mve.vbrsr 71;mve.vbrsr.predicated 72;mve.vcaddq 73;mve.vcaddq.predicated 74;mve.vcls 75;mve.vcmlaq 76;mve.vcmlaq.predicated 77;mve.vcmulq 78;mve.vcmulq.predicated 77;mve.vctp16 79;mve.vctp32 80;mve.vctp64 81;mve.vctp8 82;mve.vcvt.fix 83;mve.vcvt.fix.predicated 84;mve.vcvt.fp.int 85;mve.vcvt.fp.int.predicated 86;mve.vcvt.int.fp 85;mve.vcvt.narrow 87;mve.vcvt.narrow.predicated 88;mve.vcvt.widen 89;mve.vcvt.widen.predicated 90;mve.vcvta 91;mve.vcvta.predicated 92;mve.vcvtm 91;mve.vcvtm.predicated 92;mve.vcvtn 91;mve.vcvtn.predicated 92;mve.vcvtp 91;mve.vcvtp.predicated 92;mve.vddup 93;mve.vddup.predicated 94;mve.vdwdup 95;mve.vdwdup.predicated 96;mve.vhadd 67;mve.vhsub 67;mve.vidup 93;mve.vidup.predicated 94;mve.viwdup 95;mve.viwdup.predicated 96;mve.vld2q 97;mve.vld4q 98;mve.vldr.gather.base 99;mve.vldr.gather.base.predicated 100;mve.vldr.gather.base.wb 101;mve.vldr.gather.base.wb.predicated 102;mve.vldr.gather.offset 103;mve.vldr.gather.offset.predicated 104;mve.vmaxa.predicated 105;mve.vmaxnm 70;mve.vmaxnma.predicated 105;mve.vmina.predicated 105;mve.vminnm 70;mve.vminnma.predicated 105;mve.vmla.n.predicated 72;mve.vmlas.n.predicated 72;mve.vmldava 106;mve.vmldava.predicated 107;mve.vmlldava 108;mve.vmlldava.predicated 109;mve.vmovl.predicated 110;mve.vmovn.predicated 111;mve.vmul 70;mve.vmulh 67;mve.vmull 112;mve.vmull.poly 113;mve.vqdmlad 114;mve.vqdmlad.predicated 115;mve.vqdmlah 67;mve.vqdmlah.predicated 72;mve.vqdmlash 67;mve.vqdmlash.predicated 72;mve.vqdmulh 116;mve.vqdmull 113;mve.vqdmull.predicated 59;mve.vqmovn 117;mve.vqmovn.predicated 118;mve.vqrdmlah 67;mve.vqrdmlah.predicated 72;mve.vqrdmlash 67;mve.vqrdmlash.predicated 72;mve.vqrdmulh 116;mve.vqshl.imm 119;mve.vqshl.imm.predicated 63;mve.vqshlu.imm 71;mve.vqshlu.imm.predicated 62;mve.vreinterpretq 120;mve.vrev.predicated 62;mve.vrhadd 67;mve.vrinta 121;mve.vrinta.predicated 42;mve.vrintm 121;mve.vrintm.predicated 42;mve.vrintn 122 121;mve.vrintn.predicated 42;mve.vrintp 121;mve.vrintp.predicated 42;mve.vrintx 121;mve.vrintx.predicated 42;mve.vrintz 121;mve.vrintz.predicated 42;mve.vrmlldavha 108;mve.vrmlldavha.predicated 109;mve.vrmulh 67;mve.vrshr.imm 119;mve.vrshr.imm.predicated 63;mve.vsbc 68;mve.vsbc.predicated 69;mve.vshl.scalar 123;mve.vshl.scalar.predicated 124;mve.vshl.vector 117;mve.vshl.vector.predicated 125;mve.vshlc 126;mve.vshlc.predicated 127;mve.vshll.imm 128;mve.vshll.imm.predicated 129;mve.vshrn 130;mve.vshrn.predicated 131;mve.vsli 67;mve.vsli.predicated 72;mve.vsri 67;mve.vsri.predicated 72;mve.vst2q 132;mve.vst4q 133;mve.vstr.scatter.base 134;mve.vstr.scatter.base.predicated 135;mve.vstr.scatter.base.wb 136;mve.vstr.scatter.base.wb.predicated 137;mve.vstr.scatter.offset 138;mve.vstr.scatter.offset.predicated 139;mve.vsub 70;neon.aesd 140;neon.aese 140;neon.aesimc 141;neon.aesmc 141;neon.bfdot 142;neon.bfmlalb 143;neon.bfmlalt 143;neon.bfmmla 143;neon.sdot 142;neon.sha1c 144;neon.sha1h 22;neon.sha1m 144;neon.sha1p 144;neon.sha1su0 145;neon.sha1su1 146;neon.sha256h 145;neon.sha256h2 145;neon.sha256su0 146;neon.sha256su1 145;neon.smmla 142;neon.udot 142;neon.ummla 142;neon.usdot 142;neon.usmmla 142;neon.vabds 116;neon.vabdu 116;neon.vabs 75;neon.vacge 147;neon.vacgt 147;neon.vbsl 148;neon.vcadd.rot270 116;neon.vcadd.rot90 116;neon.vcls 75;neon.vcvtas 120;neon.vcvtau 120;neon.vcvtbfp2bf 149;neon.vcvtfp2bf 150;neon.vcvtfp2fxs 151;neon.vcvtfp2fxu 151;neon.vcvtfp2hf 152;neon.vcvtfxs2fp 153;neon.vcvtfxu2fp 153;neon.vcvthf2fp 154;neon.vcvtms 120;neon.vcvtmu 120;neon.vcvtns 120;neon.vcvtnu 120;neon.vcvtps 120;neon.vcvtpu 120;neon.vhadds 116;neon.vhaddu 116;neon.vhsubs 116;neon.vhsubu 116;neon.vld1 155;neon.vld1x2 97;neon.vld1x3 156;neon.vld1x4 98;neon.vld2 157;neon.vld2dup 157;neon.vld2lane 158;neon.vld3 159;neon.vld3dup 159;neon.vld3lane 160;neon.vld4 161;neon.vld4dup 161;neon.vld4lane 162;neon.vmaxnm 116;neon.vmaxs 116;neon.vmaxu 116;neon.vminnm 116;neon.vmins 116;neon.vminu 116;neon.vmullp 163;neon.vmulls 163;neon.vmullu 163;neon.vmulp 116;neon.vpadals 164;neon.vpadalu 164;neon.vpadd 116;neon.vpaddls 120;neon.vpaddlu 120;neon.vpmaxs 116;neon.vpmaxu 116;neon.vpmins 116;neon.vpminu 116;neon.vqabs 75;neon.vqdmulh 116;neon.vqdmull 163;neon.vqmovns 165;neon.vqmovnsu 165;neon.vqmovnu 165;neon.vqneg 75;neon.vqrdmlah 148;neon.vqrdmlsh 148;neon.vqrdmulh 116;neon.vqrshiftns 166;neon.vqrshiftnsu 166;neon.vqrshiftnu 166;neon.vqrshifts 116;neon.vqrshiftu 116;neon.vqshiftns 166;neon.vqshiftnsu 166;neon.vqshiftnu 166;neon.vqshifts 116;neon.vqshiftsu 116;neon.vqshiftu 116;neon.vraddhn 166;neon.vrecpe 75;neon.vrecps 116;neon.vrhadds 116;neon.vrhaddu 116;neon.vrinta 122;neon.vrintm 122;neon.vrintn 167;neon.vrintp 122;neon.vrintx 122;neon.vrintz 122;neon.vrshiftn 166;neon.vrshifts 116;neon.vrshiftu 116;neon.vrsqrte 75;neon.vrsqrts 116;neon.vrsubhn 166;neon.vshiftins 148;neon.vshifts 116;neon.vshiftu 116;neon.vst1 168;neon.vst1x2 169;neon.vst1x3 170;neon.vst1x4 171;neon.vst2 132;neon.vst2lane 172;neon.vst3 173;neon.vst3lane 174;neon.vst4 133;neon.vst4lane 175;neon.vtbl1 176;neon.vtbl2 177;neon.vtbl3 178;neon.vtbl4 179;neon.vtbx1 177;neon.vtbx2 178;neon.vtbx3 179;neon.vtbx4 180;qadd 27;qadd16 27;qadd8 27;qasx 27;qsax 27;qsub 27;qsub16 27;qsub8 27;sadd16 181;sadd8 181;sasx 181;sel 27;set.fpscr 182;shadd16 27;shadd8 27;shasx 27;shsax 27;shsub16 27;shsub8 27;smlabb 183;smlabt 183;smlad 183;smladx 183;smlald 184;smlaldx 184;smlatb 183;smlatt 183;smlawb 183;smlawt 183;smlsd 183;smlsdx 183;smlsld 184;smlsldx 184;smuad 27;smuadx 27;smulbb 27;smulbt 27;smultb 27;smultt 27;smulwb 27;smulwt 27;smusd 27;smusdx 27;space 185;ssat 27;ssat16 27;ssax 181;ssub16 181;ssub8 181;stc 34 35 36;stc2 34 35 36;stc2l 34 35 36;stcl 34 35 36;stlex 186;stlexd 187 188 189;strex 186;strexd 187 188 189;sxtab16 27;sxtb16 22;uadd16 181;uadd8 181;uasx 181;uhadd16 27;uhadd8 27;uhasx 27;uhsax 27;uhsub16 27;uhsub8 27;undefined 28;uqadd16 27;uqadd8 27;uqasx 27;uqsax 27;uqsub16 27;uqsub8 27;usad8 27;usada8 183;usat 27;usat16 27;usax 181;usub16 181;usub8 181;uxtab16 27;uxtb16 22;vcvtr 190;vcvtru 190;`, `14-23 readonly nounwind willreturn|i32 i32! i32!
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
    case "avr":
      return [`;cli 0;nop 0;sei 0;sleep 0;swap 1;wdr 0;`, `23-23|void
23-23|i8 i8`];
    case "bpf":
      return [`;btf.type.id 0;compare 1;getelementptr.and.load 2;getelementptr.and.store 3;load.byte 4 5 6;load.half 4 5 6;load.word 4 5 6;passthrough 7;preserve.enum.value 8 9 10;preserve.field.info 11;preserve.type.info 12;pseudo 13;`, `14-23 readonly nounwind|i64 i32 i64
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
    case "dx":
      return [`;all 0;all.memory.barrier 1;all.memory.barrier.with.group.sync 1;any 0;asdouble 2;clamp 3;create.handle 4 5;cross 6;ddx.coarse 7;ddx.fine 7;ddy.coarse 7;ddy.fine 7;degrees 8;device.memory.barrier 1;device.memory.barrier.with.group.sync 1;discard 9;dot2 10 11;dot2add 12;dot3 10 13;dot4 10 14;dot4add.i8packed 15;dot4add.u8packed 15;fdot 16;firstbitlow 17;firstbitshigh 17;firstbituhigh 17;flattened.thread.id.in.group 18;frac 19;group.id 20;group.memory.barrier 1;group.memory.barrier.with.group.sync 21;imad 22;imul 23;interlocked.add 24;interlocked.or 24;isinf 25;isnan 26;legacyf16tof32 27;legacyf32tof16 28;lerp 29;load.input 30;nclamp 31;normalize 8;quad.read.across.diagonal 32;quad.read.across.x 32;quad.read.across.y 32;radians 33;rcp 34;resource.calculate.lod 35;resource.calculate.lod.unclamped 35;resource.casthandle 36;resource.gather 37;resource.gather.cmp 38;resource.getbasepointer 39;resource.getdimensions.levels.xy 40;resource.getdimensions.x 41;resource.getdimensions.xy 42;resource.getpointer 43 44;resource.handlefrombinding 45 46 47;resource.handlefromimplicitbinding 46 47;resource.load.cbufferrow.2 48;resource.load.cbufferrow.4 49;resource.load.cbufferrow.8 50;resource.load.level 51;resource.load.rawbuffer 52;resource.load.typedbuffer 53;resource.nonuniformindex 54;resource.sample 51;resource.sample.clamp 55;resource.samplebias 56;resource.samplebias.clamp 57;resource.samplecmp 56;resource.samplecmp.clamp 57;resource.samplecmplevelzero 56;resource.samplegrad 58;resource.samplegrad.clamp 59;resource.samplelevel 56;resource.store.rawbuffer 60;resource.store.typedbuffer 61 62;resource.updatecounter 63;rsqrt 19;saturate 33;sclamp 64;sdot 65;sign 66;splitdouble 67;step 68;store.output 69;thread.id 20;thread.id.in.group 20;uclamp 22;udot 65;umad 22;umul 23;wave.active.countbits 70;wave.all 71;wave.all.equal 72;wave.any 71;wave.ballot 73 74;wave.get.lane.count 75;wave.getlaneindex 76;wave.is.first.lane 77;wave.prefix.bit.count 78;wave.prefix.product 32;wave.prefix.sum 32;wave.prefix.uproduct 79;wave.prefix.usum 79;wave.product 32;wave.readlane 80;wave.reduce.and 79;wave.reduce.max 81;wave.reduce.min 82;wave.reduce.or 79;wave.reduce.sum 81;wave.reduce.umax 83;wave.reduce.umin 84;wave.reduce.usum 83;wave.reduce.xor 79;wave.uproduct 79;`, `19-23 readonly nounwind willreturn|i1 any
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
    case "hexagon":
      return [`;A2.abs 0;A2.absp 1;A2.abssat 0;A2.add 2;A2.addh.h16.hh 2;A2.addh.h16.hl 2;A2.addh.h16.lh 2;A2.addh.h16.ll 2;A2.addh.h16.sat.hh 2;A2.addh.h16.sat.hl 2;A2.addh.h16.sat.lh 2;A2.addh.h16.sat.ll 2;A2.addh.l16.hl 2;A2.addh.l16.ll 2;A2.addh.l16.sat.hl 2;A2.addh.l16.sat.ll 2;A2.addi 3;A2.addp 4;A2.addpsat 4;A2.addsat 2;A2.addsp 5;A2.and 2;A2.andir 3;A2.andp 4;A2.aslh 0;A2.asrh 0;A2.combine.hh 2;A2.combine.hl 2;A2.combine.lh 2;A2.combine.ll 2;A2.combineii 6;A2.combinew 7;A2.max 2;A2.maxp 4;A2.maxu 2;A2.maxup 4;A2.min 2;A2.minp 4;A2.minu 2;A2.minup 4;A2.neg 0;A2.negp 1;A2.negsat 0;A2.not 0;A2.notp 1;A2.or 2;A2.orir 3;A2.orp 4;A2.roundsat 8;A2.sat 8;A2.satb 0;A2.sath 0;A2.satub 0;A2.satuh 0;A2.sub 2;A2.subh.h16.hh 2;A2.subh.h16.hl 2;A2.subh.h16.lh 2;A2.subh.h16.ll 2;A2.subh.h16.sat.hh 2;A2.subh.h16.sat.hl 2;A2.subh.h16.sat.lh 2;A2.subh.h16.sat.ll 2;A2.subh.l16.hl 2;A2.subh.l16.ll 2;A2.subh.l16.sat.hl 2;A2.subh.l16.sat.ll 2;A2.subp 4;A2.subri 9;A2.subsat 2;A2.svaddh 2;A2.svaddhs 2;A2.svadduhs 2;A2.svavgh 2;A2.svavghs 2;A2.svnavgh 2;A2.svsubh 2;A2.svsubhs 2;A2.svsubuhs 2;A2.swiz 0;A2.sxtb 0;A2.sxth 0;A2.sxtw 10;A2.tfr 0;A2.tfrih 3;A2.tfril 3;A2.tfrp 1;A2.tfrpi 11;A2.tfrsi 12;A2.vabsh 1;A2.vabshsat 1;A2.vabsw 1;A2.vabswsat 1;A2.vaddb.map 4;A2.vaddh 4;A2.vaddhs 4;A2.vaddub 4;A2.vaddubs 4;A2.vadduhs 4;A2.vaddw 4;A2.vaddws 4;A2.vavgh 4;A2.vavghcr 4;A2.vavghr 4;A2.vavgub 4;A2.vavgubr 4;A2.vavguh 4;A2.vavguhr 4;A2.vavguw 4;A2.vavguwr 4;A2.vavgw 4;A2.vavgwcr 4;A2.vavgwr 4;A2.vcmpbeq 13;A2.vcmpbgtu 13;A2.vcmpheq 13;A2.vcmphgt 13;A2.vcmphgtu 13;A2.vcmpweq 13;A2.vcmpwgt 13;A2.vcmpwgtu 13;A2.vconj 1;A2.vmaxb 4;A2.vmaxh 4;A2.vmaxub 4;A2.vmaxuh 4;A2.vmaxuw 4;A2.vmaxw 4;A2.vminb 4;A2.vminh 4;A2.vminub 4;A2.vminuh 4;A2.vminuw 4;A2.vminw 4;A2.vnavgh 4;A2.vnavghcr 4;A2.vnavghr 4;A2.vnavgw 4;A2.vnavgwcr 4;A2.vnavgwr 4;A2.vraddub 4;A2.vraddub.acc 14;A2.vrsadub 4;A2.vrsadub.acc 14;A2.vsubb.map 4;A2.vsubh 4;A2.vsubhs 4;A2.vsubub 4;A2.vsububs 4;A2.vsubuhs 4;A2.vsubw 4;A2.vsubws 4;A2.xor 2;A2.xorp 4;A2.zxtb 0;A2.zxth 0;A4.andn 2;A4.andnp 4;A4.bitsplit 7;A4.bitspliti 15;A4.boundscheck 16;A4.cmpbeq 2;A4.cmpbeqi 3;A4.cmpbgt 2;A4.cmpbgti 3;A4.cmpbgtu 2;A4.cmpbgtui 3;A4.cmpheq 2;A4.cmpheqi 3;A4.cmphgt 2;A4.cmphgti 3;A4.cmphgtu 2;A4.cmphgtui 3;A4.combineir 17;A4.combineri 15;A4.cround.ri 3;A4.cround.rr 2;A4.modwrapu 2;A4.orn 2;A4.ornp 4;A4.rcmpeq 2;A4.rcmpeqi 3;A4.rcmpneq 2;A4.rcmpneqi 3;A4.round.ri 3;A4.round.ri.sat 3;A4.round.rr 2;A4.round.rr.sat 2;A4.tlbmatch 18;A4.vcmpbeq.any 13;A4.vcmpbeqi 19;A4.vcmpbgt 13;A4.vcmpbgti 19;A4.vcmpbgtui 19;A4.vcmpheqi 19;A4.vcmphgti 19;A4.vcmphgtui 19;A4.vcmpweqi 19;A4.vcmpwgti 19;A4.vcmpwgtui 19;A4.vrmaxh 20;A4.vrmaxuh 20;A4.vrmaxuw 20;A4.vrmaxw 20;A4.vrminh 20;A4.vrminuh 20;A4.vrminuw 20;A4.vrminw 20;A5.vaddhubs 13;A6.vcmpbeq.notany 13;A7.clip 3;A7.croundd.ri 21;A7.croundd.rr 22;A7.vclip 21;C2.all8 0;C2.and 2;C2.andn 2;C2.any8 0;C2.bitsclr 2;C2.bitsclri 3;C2.bitsset 2;C2.cmpeq 2;C2.cmpeqi 3;C2.cmpeqp 13;C2.cmpgei 3;C2.cmpgeui 3;C2.cmpgt 2;C2.cmpgti 3;C2.cmpgtp 13;C2.cmpgtu 2;C2.cmpgtui 3;C2.cmpgtup 13;C2.cmplt 2;C2.cmpltu 2;C2.mask 10;C2.mux 23;C2.muxii 24;C2.muxir 25;C2.muxri 26;C2.not 0;C2.or 2;C2.orn 2;C2.pxfer.map 0;C2.tfrpr 0;C2.tfrrp 0;C2.vitpack 2;C2.vmux 27;C2.xor 2;C4.and.and 23;C4.and.andn 23;C4.and.or 23;C4.and.orn 23;C4.cmplte 2;C4.cmpltei 3;C4.cmplteu 2;C4.cmplteui 3;C4.cmpneq 2;C4.cmpneqi 3;C4.fastcorner9 2;C4.fastcorner9.not 2;C4.nbitsclr 2;C4.nbitsclri 3;C4.nbitsset 2;C4.or.and 23;C4.or.andn 23;C4.or.or 23;C4.or.orn 23;F2.conv.d2df 28;F2.conv.d2sf 29;F2.conv.df2d 30;F2.conv.df2d.chop 30;F2.conv.df2sf 31;F2.conv.df2ud 30;F2.conv.df2ud.chop 30;F2.conv.df2uw 32;F2.conv.df2uw.chop 32;F2.conv.df2w 32;F2.conv.df2w.chop 32;F2.conv.sf2d 33;F2.conv.sf2d.chop 33;F2.conv.sf2df 34;F2.conv.sf2ud 33;F2.conv.sf2ud.chop 33;F2.conv.sf2uw 35;F2.conv.sf2uw.chop 35;F2.conv.sf2w 35;F2.conv.sf2w.chop 35;F2.conv.ud2df 28;F2.conv.ud2sf 29;F2.conv.uw2df 36;F2.conv.uw2sf 37;F2.conv.w2df 36;F2.conv.w2sf 37;F2.dfadd 38;F2.dfclass 39;F2.dfcmpeq 40;F2.dfcmpge 40;F2.dfcmpgt 40;F2.dfcmpuo 40;F2.dfimm.n 41;F2.dfimm.p 41;F2.dfmax 38;F2.dfmin 38;F2.dfmpyfix 38;F2.dfmpyhh 42;F2.dfmpylh 42;F2.dfmpyll 38;F2.dfsub 38;F2.sfadd 43;F2.sfclass 44;F2.sfcmpeq 45;F2.sfcmpge 45;F2.sfcmpgt 45;F2.sfcmpuo 45;F2.sffixupd 43;F2.sffixupn 43;F2.sffixupr 46;F2.sffma 47;F2.sffma.lib 47;F2.sffma.sc 48;F2.sffms 47;F2.sffms.lib 47;F2.sfimm.n 49;F2.sfimm.p 49;F2.sfmax 43;F2.sfmin 43;F2.sfmpy 43;F2.sfsub 43;L2.loadrb.pbr 50 51 52;L2.loadrb.pci 53 54 55;L2.loadrb.pcr 56 57 58;L2.loadrd.pbr 59 60 61;L2.loadrd.pci 62 63 64;L2.loadrd.pcr 65 66 67;L2.loadrh.pbr 50 51 52;L2.loadrh.pci 53 54 55;L2.loadrh.pcr 56 57 58;L2.loadri.pbr 50 51 52;L2.loadri.pci 53 54 55;L2.loadri.pcr 56 57 58;L2.loadrub.pbr 50 51 52;L2.loadrub.pci 53 54 55;L2.loadrub.pcr 56 57 58;L2.loadruh.pbr 50 51 52;L2.loadruh.pci 53 54 55;L2.loadruh.pcr 56 57 58;L2.loadw.locked 68 69 70;L4.loadd.locked 71 72 73;M2.acci 23;M2.accii 25;M2.cmaci.s0 74;M2.cmacr.s0 74;M2.cmacs.s0 74;M2.cmacs.s1 74;M2.cmacsc.s0 74;M2.cmacsc.s1 74;M2.cmpyi.s0 7;M2.cmpyr.s0 7;M2.cmpyrs.s0 2;M2.cmpyrs.s1 2;M2.cmpyrsc.s0 2;M2.cmpyrsc.s1 2;M2.cmpys.s0 7;M2.cmpys.s1 7;M2.cmpysc.s0 7;M2.cmpysc.s1 7;M2.cnacs.s0 74;M2.cnacs.s1 74;M2.cnacsc.s0 74;M2.cnacsc.s1 74;M2.dpmpyss.acc.s0 74;M2.dpmpyss.nac.s0 74;M2.dpmpyss.rnd.s0 2;M2.dpmpyss.s0 7;M2.dpmpyuu.acc.s0 74;M2.dpmpyuu.nac.s0 74;M2.dpmpyuu.s0 7;M2.hmmpyh.rs1 2;M2.hmmpyh.s1 2;M2.hmmpyl.rs1 2;M2.hmmpyl.s1 2;M2.maci 23;M2.macsin 25;M2.macsip 25;M2.mmachs.rs0 14;M2.mmachs.rs1 14;M2.mmachs.s0 14;M2.mmachs.s1 14;M2.mmacls.rs0 14;M2.mmacls.rs1 14;M2.mmacls.s0 14;M2.mmacls.s1 14;M2.mmacuhs.rs0 14;M2.mmacuhs.rs1 14;M2.mmacuhs.s0 14;M2.mmacuhs.s1 14;M2.mmaculs.rs0 14;M2.mmaculs.rs1 14;M2.mmaculs.s0 14;M2.mmaculs.s1 14;M2.mmpyh.rs0 4;M2.mmpyh.rs1 4;M2.mmpyh.s0 4;M2.mmpyh.s1 4;M2.mmpyl.rs0 4;M2.mmpyl.rs1 4;M2.mmpyl.s0 4;M2.mmpyl.s1 4;M2.mmpyuh.rs0 4;M2.mmpyuh.rs1 4;M2.mmpyuh.s0 4;M2.mmpyuh.s1 4;M2.mmpyul.rs0 4;M2.mmpyul.rs1 4;M2.mmpyul.s0 4;M2.mmpyul.s1 4;M2.mnaci 23;M2.mpy.acc.hh.s0 23;M2.mpy.acc.hh.s1 23;M2.mpy.acc.hl.s0 23;M2.mpy.acc.hl.s1 23;M2.mpy.acc.lh.s0 23;M2.mpy.acc.lh.s1 23;M2.mpy.acc.ll.s0 23;M2.mpy.acc.ll.s1 23;M2.mpy.acc.sat.hh.s0 23;M2.mpy.acc.sat.hh.s1 23;M2.mpy.acc.sat.hl.s0 23;M2.mpy.acc.sat.hl.s1 23;M2.mpy.acc.sat.lh.s0 23;M2.mpy.acc.sat.lh.s1 23;M2.mpy.acc.sat.ll.s0 23;M2.mpy.acc.sat.ll.s1 23;M2.mpy.hh.s0 2;M2.mpy.hh.s1 2;M2.mpy.hl.s0 2;M2.mpy.hl.s1 2;M2.mpy.lh.s0 2;M2.mpy.lh.s1 2;M2.mpy.ll.s0 2;M2.mpy.ll.s1 2;M2.mpy.nac.hh.s0 23;M2.mpy.nac.hh.s1 23;M2.mpy.nac.hl.s0 23;M2.mpy.nac.hl.s1 23;M2.mpy.nac.lh.s0 23;M2.mpy.nac.lh.s1 23;M2.mpy.nac.ll.s0 23;M2.mpy.nac.ll.s1 23;M2.mpy.nac.sat.hh.s0 23;M2.mpy.nac.sat.hh.s1 23;M2.mpy.nac.sat.hl.s0 23;M2.mpy.nac.sat.hl.s1 23;M2.mpy.nac.sat.lh.s0 23;M2.mpy.nac.sat.lh.s1 23;M2.mpy.nac.sat.ll.s0 23;M2.mpy.nac.sat.ll.s1 23;M2.mpy.rnd.hh.s0 2;M2.mpy.rnd.hh.s1 2;M2.mpy.rnd.hl.s0 2;M2.mpy.rnd.hl.s1 2;M2.mpy.rnd.lh.s0 2;M2.mpy.rnd.lh.s1 2;M2.mpy.rnd.ll.s0 2;M2.mpy.rnd.ll.s1 2;M2.mpy.sat.hh.s0 2;M2.mpy.sat.hh.s1 2;M2.mpy.sat.hl.s0 2;M2.mpy.sat.hl.s1 2;M2.mpy.sat.lh.s0 2;M2.mpy.sat.lh.s1 2;M2.mpy.sat.ll.s0 2;M2.mpy.sat.ll.s1 2;M2.mpy.sat.rnd.hh.s0 2;M2.mpy.sat.rnd.hh.s1 2;M2.mpy.sat.rnd.hl.s0 2;M2.mpy.sat.rnd.hl.s1 2;M2.mpy.sat.rnd.lh.s0 2;M2.mpy.sat.rnd.lh.s1 2;M2.mpy.sat.rnd.ll.s0 2;M2.mpy.sat.rnd.ll.s1 2;M2.mpy.up 2;M2.mpy.up.s1 2;M2.mpy.up.s1.sat 2;M2.mpyd.acc.hh.s0 74;M2.mpyd.acc.hh.s1 74;M2.mpyd.acc.hl.s0 74;M2.mpyd.acc.hl.s1 74;M2.mpyd.acc.lh.s0 74;M2.mpyd.acc.lh.s1 74;M2.mpyd.acc.ll.s0 74;M2.mpyd.acc.ll.s1 74;M2.mpyd.hh.s0 7;M2.mpyd.hh.s1 7;M2.mpyd.hl.s0 7;M2.mpyd.hl.s1 7;M2.mpyd.lh.s0 7;M2.mpyd.lh.s1 7;M2.mpyd.ll.s0 7;M2.mpyd.ll.s1 7;M2.mpyd.nac.hh.s0 74;M2.mpyd.nac.hh.s1 74;M2.mpyd.nac.hl.s0 74;M2.mpyd.nac.hl.s1 74;M2.mpyd.nac.lh.s0 74;M2.mpyd.nac.lh.s1 74;M2.mpyd.nac.ll.s0 74;M2.mpyd.nac.ll.s1 74;M2.mpyd.rnd.hh.s0 7;M2.mpyd.rnd.hh.s1 7;M2.mpyd.rnd.hl.s0 7;M2.mpyd.rnd.hl.s1 7;M2.mpyd.rnd.lh.s0 7;M2.mpyd.rnd.lh.s1 7;M2.mpyd.rnd.ll.s0 7;M2.mpyd.rnd.ll.s1 7;M2.mpyi 2;M2.mpysmi 3;M2.mpysu.up 2;M2.mpyu.acc.hh.s0 23;M2.mpyu.acc.hh.s1 23;M2.mpyu.acc.hl.s0 23;M2.mpyu.acc.hl.s1 23;M2.mpyu.acc.lh.s0 23;M2.mpyu.acc.lh.s1 23;M2.mpyu.acc.ll.s0 23;M2.mpyu.acc.ll.s1 23;M2.mpyu.hh.s0 2;M2.mpyu.hh.s1 2;M2.mpyu.hl.s0 2;M2.mpyu.hl.s1 2;M2.mpyu.lh.s0 2;M2.mpyu.lh.s1 2;M2.mpyu.ll.s0 2;M2.mpyu.ll.s1 2;M2.mpyu.nac.hh.s0 23;M2.mpyu.nac.hh.s1 23;M2.mpyu.nac.hl.s0 23;M2.mpyu.nac.hl.s1 23;M2.mpyu.nac.lh.s0 23;M2.mpyu.nac.lh.s1 23;M2.mpyu.nac.ll.s0 23;M2.mpyu.nac.ll.s1 23;M2.mpyu.up 2;M2.mpyud.acc.hh.s0 74;M2.mpyud.acc.hh.s1 74;M2.mpyud.acc.hl.s0 74;M2.mpyud.acc.hl.s1 74;M2.mpyud.acc.lh.s0 74;M2.mpyud.acc.lh.s1 74;M2.mpyud.acc.ll.s0 74;M2.mpyud.acc.ll.s1 74;M2.mpyud.hh.s0 7;M2.mpyud.hh.s1 7;M2.mpyud.hl.s0 7;M2.mpyud.hl.s1 7;M2.mpyud.lh.s0 7;M2.mpyud.lh.s1 7;M2.mpyud.ll.s0 7;M2.mpyud.ll.s1 7;M2.mpyud.nac.hh.s0 74;M2.mpyud.nac.hh.s1 74;M2.mpyud.nac.hl.s0 74;M2.mpyud.nac.hl.s1 74;M2.mpyud.nac.lh.s0 74;M2.mpyud.nac.lh.s1 74;M2.mpyud.nac.ll.s0 74;M2.mpyud.nac.ll.s1 74;M2.mpyui 2;M2.nacci 23;M2.naccii 25;M2.subacc 23;M2.vabsdiffh 4;M2.vabsdiffw 4;M2.vcmac.s0.sat.i 14;M2.vcmac.s0.sat.r 14;M2.vcmpy.s0.sat.i 4;M2.vcmpy.s0.sat.r 4;M2.vcmpy.s1.sat.i 4;M2.vcmpy.s1.sat.r 4;M2.vdmacs.s0 14;M2.vdmacs.s1 14;M2.vdmpyrs.s0 13;M2.vdmpyrs.s1 13;M2.vdmpys.s0 4;M2.vdmpys.s1 4;M2.vmac2 74;M2.vmac2es 14;M2.vmac2es.s0 14;M2.vmac2es.s1 14;M2.vmac2s.s0 74;M2.vmac2s.s1 74;M2.vmac2su.s0 74;M2.vmac2su.s1 74;M2.vmpy2es.s0 4;M2.vmpy2es.s1 4;M2.vmpy2s.s0 7;M2.vmpy2s.s0pack 2;M2.vmpy2s.s1 7;M2.vmpy2s.s1pack 2;M2.vmpy2su.s0 7;M2.vmpy2su.s1 7;M2.vraddh 13;M2.vradduh 13;M2.vrcmaci.s0 14;M2.vrcmaci.s0c 14;M2.vrcmacr.s0 14;M2.vrcmacr.s0c 14;M2.vrcmpyi.s0 4;M2.vrcmpyi.s0c 4;M2.vrcmpyr.s0 4;M2.vrcmpyr.s0c 4;M2.vrcmpys.acc.s1 20;M2.vrcmpys.s1 22;M2.vrcmpys.s1rp 18;M2.vrmac.s0 14;M2.vrmpy.s0 4;M2.xor.xacc 23;M4.and.and 23;M4.and.andn 23;M4.and.or 23;M4.and.xor 23;M4.cmpyi.wh 18;M4.cmpyi.whc 18;M4.cmpyr.wh 18;M4.cmpyr.whc 18;M4.mac.up.s1.sat 23;M4.mpyri.addi 75;M4.mpyri.addr 25;M4.mpyri.addr.u2 26;M4.mpyrr.addi 76;M4.mpyrr.addr 23;M4.nac.up.s1.sat 23;M4.or.and 23;M4.or.andn 23;M4.or.or 23;M4.or.xor 23;M4.pmpyw 7;M4.pmpyw.acc 74;M4.vpmpyh 7;M4.vpmpyh.acc 74;M4.vrmpyeh.acc.s0 14;M4.vrmpyeh.acc.s1 14;M4.vrmpyeh.s0 4;M4.vrmpyeh.s1 4;M4.vrmpyoh.acc.s0 14;M4.vrmpyoh.acc.s1 14;M4.vrmpyoh.s0 4;M4.vrmpyoh.s1 4;M4.xor.and 23;M4.xor.andn 23;M4.xor.or 23;M4.xor.xacc 14;M5.vdmacbsu 14;M5.vdmpybsu 4;M5.vmacbsu 74;M5.vmacbuu 74;M5.vmpybsu 7;M5.vmpybuu 7;M5.vrmacbsu 14;M5.vrmacbuu 14;M5.vrmpybsu 4;M5.vrmpybuu 4;M6.vabsdiffb 4;M6.vabsdiffub 4;M7.dcmpyiw 4;M7.dcmpyiw.acc 14;M7.dcmpyiwc 4;M7.dcmpyiwc.acc 14;M7.dcmpyrw 4;M7.dcmpyrw.acc 14;M7.dcmpyrwc 4;M7.dcmpyrwc.acc 14;M7.vdmpy 4;M7.vdmpy.acc 14;M7.wcmpyiw 13;M7.wcmpyiw.rnd 13;M7.wcmpyiwc 13;M7.wcmpyiwc.rnd 13;M7.wcmpyrw 13;M7.wcmpyrw.rnd 13;M7.wcmpyrwc 13;M7.wcmpyrwc.rnd 13;S2.addasl.rrri 25;S2.asl.i.p 21;S2.asl.i.p.acc 77;S2.asl.i.p.and 77;S2.asl.i.p.nac 77;S2.asl.i.p.or 77;S2.asl.i.p.xacc 77;S2.asl.i.r 3;S2.asl.i.r.acc 25;S2.asl.i.r.and 25;S2.asl.i.r.nac 25;S2.asl.i.r.or 25;S2.asl.i.r.sat 3;S2.asl.i.r.xacc 25;S2.asl.i.vh 21;S2.asl.i.vw 21;S2.asl.r.p 22;S2.asl.r.p.acc 20;S2.asl.r.p.and 20;S2.asl.r.p.nac 20;S2.asl.r.p.or 20;S2.asl.r.p.xor 20;S2.asl.r.r 2;S2.asl.r.r.acc 23;S2.asl.r.r.and 23;S2.asl.r.r.nac 23;S2.asl.r.r.or 23;S2.asl.r.r.sat 2;S2.asl.r.vh 22;S2.asl.r.vw 22;S2.asr.i.p 21;S2.asr.i.p.acc 77;S2.asr.i.p.and 77;S2.asr.i.p.nac 77;S2.asr.i.p.or 77;S2.asr.i.p.rnd 21;S2.asr.i.p.rnd.goodsyntax 21;S2.asr.i.r 3;S2.asr.i.r.acc 25;S2.asr.i.r.and 25;S2.asr.i.r.nac 25;S2.asr.i.r.or 25;S2.asr.i.r.rnd 3;S2.asr.i.r.rnd.goodsyntax 3;S2.asr.i.svw.trun 19;S2.asr.i.vh 21;S2.asr.i.vw 21;S2.asr.r.p 22;S2.asr.r.p.acc 20;S2.asr.r.p.and 20;S2.asr.r.p.nac 20;S2.asr.r.p.or 20;S2.asr.r.p.xor 20;S2.asr.r.r 2;S2.asr.r.r.acc 23;S2.asr.r.r.and 23;S2.asr.r.r.nac 23;S2.asr.r.r.or 23;S2.asr.r.r.sat 2;S2.asr.r.svw.trun 18;S2.asr.r.vh 22;S2.asr.r.vw 22;S2.brev 0;S2.brevp 1;S2.cl0 0;S2.cl0p 8;S2.cl1 0;S2.cl1p 8;S2.clb 0;S2.clbnorm 0;S2.clbp 8;S2.clrbit.i 3;S2.clrbit.r 2;S2.ct0 0;S2.ct0p 8;S2.ct1 0;S2.ct1p 8;S2.deinterleave 1;S2.extractu 24;S2.extractu.rp 16;S2.extractup 78;S2.extractup.rp 4;S2.insert 79;S2.insert.rp 80;S2.insertp 81;S2.insertp.rp 14;S2.interleave 1;S2.lfsp 4;S2.lsl.r.p 22;S2.lsl.r.p.acc 20;S2.lsl.r.p.and 20;S2.lsl.r.p.nac 20;S2.lsl.r.p.or 20;S2.lsl.r.p.xor 20;S2.lsl.r.r 2;S2.lsl.r.r.acc 23;S2.lsl.r.r.and 23;S2.lsl.r.r.nac 23;S2.lsl.r.r.or 23;S2.lsl.r.vh 22;S2.lsl.r.vw 22;S2.lsr.i.p 21;S2.lsr.i.p.acc 77;S2.lsr.i.p.and 77;S2.lsr.i.p.nac 77;S2.lsr.i.p.or 77;S2.lsr.i.p.xacc 77;S2.lsr.i.r 3;S2.lsr.i.r.acc 25;S2.lsr.i.r.and 25;S2.lsr.i.r.nac 25;S2.lsr.i.r.or 25;S2.lsr.i.r.xacc 25;S2.lsr.i.vh 21;S2.lsr.i.vw 21;S2.lsr.r.p 22;S2.lsr.r.p.acc 20;S2.lsr.r.p.and 20;S2.lsr.r.p.nac 20;S2.lsr.r.p.or 20;S2.lsr.r.p.xor 20;S2.lsr.r.r 2;S2.lsr.r.r.acc 23;S2.lsr.r.r.and 23;S2.lsr.r.r.nac 23;S2.lsr.r.r.or 23;S2.lsr.r.vh 22;S2.lsr.r.vw 22;S2.mask 82;S2.packhl 7;S2.parityp 13;S2.setbit.i 3;S2.setbit.r 2;S2.shuffeb 4;S2.shuffeh 4;S2.shuffob 4;S2.shuffoh 4;S2.storerb.pbr 83 84 85;S2.storerb.pci 86 87 88;S2.storerb.pcr 89 90 91;S2.storerd.pbr 92 93 94;S2.storerd.pci 95 96 97;S2.storerd.pcr 98 99 100;S2.storerf.pbr 83 84 85;S2.storerf.pci 86 87 88;S2.storerf.pcr 89 90 91;S2.storerh.pbr 83 84 85;S2.storerh.pci 86 87 88;S2.storerh.pcr 89 90 91;S2.storeri.pbr 83 84 85;S2.storeri.pci 86 87 88;S2.storeri.pcr 89 90 91;S2.storew.locked 101 102 103;S2.svsathb 0;S2.svsathub 0;S2.tableidxb.goodsyntax 79;S2.tableidxd.goodsyntax 79;S2.tableidxh.goodsyntax 79;S2.tableidxw.goodsyntax 79;S2.togglebit.i 3;S2.togglebit.r 2;S2.tstbit.i 3;S2.tstbit.r 2;S2.valignib 77;S2.valignrb 20;S2.vcnegh 22;S2.vcrotate 22;S2.vrcnegh 20;S2.vrndpackwh 8;S2.vrndpackwhs 8;S2.vsathb 8;S2.vsathb.nopack 1;S2.vsathub 8;S2.vsathub.nopack 1;S2.vsatwh 8;S2.vsatwh.nopack 1;S2.vsatwuh 8;S2.vsatwuh.nopack 1;S2.vsplatrb 0;S2.vsplatrh 10;S2.vspliceib 77;S2.vsplicerb 20;S2.vsxtbh 10;S2.vsxthw 10;S2.vtrunehb 8;S2.vtrunewh 4;S2.vtrunohb 8;S2.vtrunowh 4;S2.vzxtbh 10;S2.vzxthw 10;S4.addaddi 25;S4.addi.asl.ri 75;S4.addi.lsr.ri 75;S4.andi.asl.ri 75;S4.andi.lsr.ri 75;S4.clbaddi 3;S4.clbpaddi 19;S4.clbpnorm 8;S4.extract 24;S4.extract.rp 16;S4.extractp 78;S4.extractp.rp 4;S4.lsli 9;S4.ntstbit.i 3;S4.ntstbit.r 2;S4.or.andi 25;S4.or.andix 25;S4.or.ori 25;S4.ori.asl.ri 75;S4.ori.lsr.ri 75;S4.parity 2;S4.stored.locked 104 105 106;S4.subaddi 26;S4.subi.asl.ri 75;S4.subi.lsr.ri 75;S4.vrcrotate 107;S4.vrcrotate.acc 108;S4.vxaddsubh 4;S4.vxaddsubhr 4;S4.vxaddsubw 4;S4.vxsubaddh 4;S4.vxsubaddhr 4;S4.vxsubaddw 4;S5.asrhub.rnd.sat.goodsyntax 19;S5.asrhub.sat 19;S5.popcountp 8;S5.vasrhrnd.goodsyntax 21;S6.rol.i.p 21;S6.rol.i.p.acc 77;S6.rol.i.p.and 77;S6.rol.i.p.nac 77;S6.rol.i.p.or 77;S6.rol.i.p.xacc 77;S6.rol.i.r 3;S6.rol.i.r.acc 25;S6.rol.i.r.and 25;S6.rol.i.r.nac 25;S6.rol.i.r.or 25;S6.rol.i.r.xacc 25;S6.vsplatrbp 10;S6.vtrunehb.ppp 4;S6.vtrunohb.ppp 4;V6.extractw 109;V6.extractw.128B 110;V6.get.qfext 111;V6.get.qfext.128B 112;V6.get.qfext.oracc 113;V6.get.qfext.oracc.128B 114;V6.hi 115;V6.hi.128B 116;V6.lo 115;V6.lo.128B 116;V6.lvsplatb 117;V6.lvsplatb.128B 118;V6.lvsplath 117;V6.lvsplath.128B 118;V6.lvsplatw 117;V6.lvsplatw.128B 118;V6.pred.and 119;V6.pred.and.128B 120;V6.pred.and.n 119;V6.pred.and.n.128B 120;V6.pred.not 121;V6.pred.not.128B 122;V6.pred.or 119;V6.pred.or.128B 120;V6.pred.or.n 119;V6.pred.or.n.128B 120;V6.pred.scalar2 123;V6.pred.scalar2.128B 124;V6.pred.scalar2v2 123;V6.pred.scalar2v2.128B 124;V6.pred.typecast 125;V6.pred.typecast.128B 125;V6.pred.xor 119;V6.pred.xor.128B 120;V6.set.qfext 111;V6.set.qfext.128B 112;V6.shuffeqh 119;V6.shuffeqh.128B 120;V6.shuffeqw 119;V6.shuffeqw.128B 120;V6.v6mpyhubs10 126;V6.v6mpyhubs10.128B 127;V6.v6mpyhubs10.vxx 128;V6.v6mpyhubs10.vxx.128B 129;V6.v6mpyvubs10 126;V6.v6mpyvubs10.128B 127;V6.v6mpyvubs10.vxx 128;V6.v6mpyvubs10.vxx.128B 129;V6.vL32b.npred.ai 130 131 132;V6.vL32b.npred.ai.128B 133 134 135;V6.vL32b.npred.pi 136 137 138;V6.vL32b.npred.pi.128B 139 140 141;V6.vL32b.npred.ppu 142 143 144;V6.vL32b.npred.ppu.128B 145 146 147;V6.vL32b.nt.npred.ai 130 131 132;V6.vL32b.nt.npred.ai.128B 133 134 135;V6.vL32b.nt.npred.pi 136 137 138;V6.vL32b.nt.npred.pi.128B 139 140 141;V6.vL32b.nt.npred.ppu 142 143 144;V6.vL32b.nt.npred.ppu.128B 145 146 147;V6.vL32b.nt.pred.ai 130 131 132;V6.vL32b.nt.pred.ai.128B 133 134 135;V6.vL32b.nt.pred.pi 136 137 138;V6.vL32b.nt.pred.pi.128B 139 140 141;V6.vL32b.nt.pred.ppu 142 143 144;V6.vL32b.nt.pred.ppu.128B 145 146 147;V6.vL32b.pred.ai 130 131 132;V6.vL32b.pred.ai.128B 133 134 135;V6.vL32b.pred.pi 136 137 138;V6.vL32b.pred.pi.128B 139 140 141;V6.vL32b.pred.ppu 142 143 144;V6.vL32b.pred.ppu.128B 145 146 147;V6.vS32Ub.npred.ai 148 149 150;V6.vS32Ub.npred.ai.128B 151 152 153;V6.vS32Ub.npred.pi 154 155 156;V6.vS32Ub.npred.pi.128B 157 158 159;V6.vS32Ub.npred.ppu 160 161 162;V6.vS32Ub.npred.ppu.128B 163 164 165;V6.vS32Ub.pred.ai 148 149 150;V6.vS32Ub.pred.ai.128B 151 152 153;V6.vS32Ub.pred.pi 154 155 156;V6.vS32Ub.pred.pi.128B 157 158 159;V6.vS32Ub.pred.ppu 160 161 162;V6.vS32Ub.pred.ppu.128B 163 164 165;V6.vS32b.npred.ai 148 149 150;V6.vS32b.npred.ai.128B 151 152 153;V6.vS32b.npred.pi 154 155 156;V6.vS32b.npred.pi.128B 157 158 159;V6.vS32b.npred.ppu 160 161 162;V6.vS32b.npred.ppu.128B 163 164 165;V6.vS32b.nqpred.ai 166 167 168;V6.vS32b.nqpred.ai.128B 169 170 171;V6.vS32b.nt.npred.ai 148 149 150;V6.vS32b.nt.npred.ai.128B 151 152 153;V6.vS32b.nt.npred.pi 154 155 156;V6.vS32b.nt.npred.pi.128B 157 158 159;V6.vS32b.nt.npred.ppu 160 161 162;V6.vS32b.nt.npred.ppu.128B 163 164 165;V6.vS32b.nt.nqpred.ai 166 167 168;V6.vS32b.nt.nqpred.ai.128B 169 170 171;V6.vS32b.nt.pred.ai 148 149 150;V6.vS32b.nt.pred.ai.128B 151 152 153;V6.vS32b.nt.pred.pi 154 155 156;V6.vS32b.nt.pred.pi.128B 157 158 159;V6.vS32b.nt.pred.ppu 160 161 162;V6.vS32b.nt.pred.ppu.128B 163 164 165;V6.vS32b.nt.qpred.ai 166 167 168;V6.vS32b.nt.qpred.ai.128B 169 170 171;V6.vS32b.pred.ai 148 149 150;V6.vS32b.pred.ai.128B 151 152 153;V6.vS32b.pred.pi 154 155 156;V6.vS32b.pred.pi.128B 157 158 159;V6.vS32b.pred.ppu 160 161 162;V6.vS32b.pred.ppu.128B 163 164 165;V6.vS32b.qpred.ai 166 167 168;V6.vS32b.qpred.ai.128B 169 170 171;V6.vabs.f8 172;V6.vabs.f8.128B 173;V6.vabs.hf 174;V6.vabs.hf.128B 175;V6.vabs.qf16.hf 176;V6.vabs.qf16.hf.128B 177;V6.vabs.qf16.qf16 176;V6.vabs.qf16.qf16.128B 177;V6.vabs.qf32.qf32 176;V6.vabs.qf32.qf32.128B 177;V6.vabs.qf32.sf 176;V6.vabs.qf32.sf.128B 177;V6.vabs.sf 174;V6.vabs.sf.128B 175;V6.vabsb 174;V6.vabsb.128B 175;V6.vabsb.sat 174;V6.vabsb.sat.128B 175;V6.vabsdiffh 178;V6.vabsdiffh.128B 179;V6.vabsdiffub 178;V6.vabsdiffub.128B 179;V6.vabsdiffuh 178;V6.vabsdiffuh.128B 179;V6.vabsdiffw 178;V6.vabsdiffw.128B 179;V6.vabsh 174;V6.vabsh.128B 175;V6.vabsh.sat 174;V6.vabsh.sat.128B 175;V6.vabsw 174;V6.vabsw.128B 175;V6.vabsw.sat 174;V6.vabsw.sat.128B 175;V6.vadd.hf 178;V6.vadd.hf.128B 179;V6.vadd.hf.f8 180;V6.vadd.hf.f8.128B 181;V6.vadd.hf.hf 178;V6.vadd.hf.hf.128B 179;V6.vadd.qf16 178;V6.vadd.qf16.128B 179;V6.vadd.qf16.mix 178;V6.vadd.qf16.mix.128B 179;V6.vadd.qf32 178;V6.vadd.qf32.128B 179;V6.vadd.qf32.mix 178;V6.vadd.qf32.mix.128B 179;V6.vadd.sf 178;V6.vadd.sf.128B 179;V6.vadd.sf.bf 182;V6.vadd.sf.bf.128B 183;V6.vadd.sf.hf 184;V6.vadd.sf.hf.128B 185;V6.vadd.sf.sf 178;V6.vadd.sf.sf.128B 179;V6.vaddb 178;V6.vaddb.128B 179;V6.vaddb.dv 179;V6.vaddb.dv.128B 186;V6.vaddbnq 187;V6.vaddbnq.128B 188;V6.vaddbq 187;V6.vaddbq.128B 188;V6.vaddbsat 178;V6.vaddbsat.128B 179;V6.vaddbsat.dv 179;V6.vaddbsat.dv.128B 186;V6.vaddcarry 189;V6.vaddcarry.128B 190;V6.vaddcarryo 191;V6.vaddcarryo.128B 192;V6.vaddcarrysat 193;V6.vaddcarrysat.128B 194;V6.vaddclbh 178;V6.vaddclbh.128B 179;V6.vaddclbw 178;V6.vaddclbw.128B 179;V6.vaddh 178;V6.vaddh.128B 179;V6.vaddh.dv 179;V6.vaddh.dv.128B 186;V6.vaddhnq 187;V6.vaddhnq.128B 188;V6.vaddhq 187;V6.vaddhq.128B 188;V6.vaddhsat 178;V6.vaddhsat.128B 179;V6.vaddhsat.dv 179;V6.vaddhsat.dv.128B 186;V6.vaddhw 184;V6.vaddhw.128B 185;V6.vaddhw.acc 195;V6.vaddhw.acc.128B 196;V6.vaddubh 184;V6.vaddubh.128B 185;V6.vaddubh.acc 195;V6.vaddubh.acc.128B 196;V6.vaddubsat 178;V6.vaddubsat.128B 179;V6.vaddubsat.dv 179;V6.vaddubsat.dv.128B 186;V6.vaddububb.sat 178;V6.vaddububb.sat.128B 179;V6.vadduhsat 178;V6.vadduhsat.128B 179;V6.vadduhsat.dv 179;V6.vadduhsat.dv.128B 186;V6.vadduhw 184;V6.vadduhw.128B 185;V6.vadduhw.acc 195;V6.vadduhw.acc.128B 196;V6.vadduwsat 178;V6.vadduwsat.128B 179;V6.vadduwsat.dv 179;V6.vadduwsat.dv.128B 186;V6.vaddw 178;V6.vaddw.128B 179;V6.vaddw.dv 179;V6.vaddw.dv.128B 186;V6.vaddwnq 187;V6.vaddwnq.128B 188;V6.vaddwq 187;V6.vaddwq.128B 188;V6.vaddwsat 178;V6.vaddwsat.128B 179;V6.vaddwsat.dv 179;V6.vaddwsat.dv.128B 186;V6.valign4 197;V6.valign4.128B 198;V6.valignb 199;V6.valignb.128B 200;V6.valignbi 201;V6.valignbi.128B 126;V6.vand 178;V6.vand.128B 179;V6.vandnqrt 202;V6.vandnqrt.128B 203;V6.vandnqrt.acc 204;V6.vandnqrt.acc.128B 205;V6.vandqrt 202;V6.vandqrt.128B 203;V6.vandqrt.acc 204;V6.vandqrt.acc.128B 205;V6.vandvnqv 206;V6.vandvnqv.128B 207;V6.vandvqv 206;V6.vandvqv.128B 207;V6.vandvrt 208;V6.vandvrt.128B 209;V6.vandvrt.acc 210;V6.vandvrt.acc.128B 211;V6.vaslh 212;V6.vaslh.128B 213;V6.vaslh.acc 199;V6.vaslh.acc.128B 200;V6.vaslhv 178;V6.vaslhv.128B 179;V6.vaslw 212;V6.vaslw.128B 213;V6.vaslw.acc 199;V6.vaslw.acc.128B 200;V6.vaslwv 178;V6.vaslwv.128B 179;V6.vasr.into 195;V6.vasr.into.128B 196;V6.vasrh 212;V6.vasrh.128B 213;V6.vasrh.acc 199;V6.vasrh.acc.128B 200;V6.vasrhbrndsat 199;V6.vasrhbrndsat.128B 200;V6.vasrhbsat 199;V6.vasrhbsat.128B 200;V6.vasrhubrndsat 199;V6.vasrhubrndsat.128B 200;V6.vasrhubsat 199;V6.vasrhubsat.128B 200;V6.vasrhv 178;V6.vasrhv.128B 179;V6.vasruhubrndsat 199;V6.vasruhubrndsat.128B 200;V6.vasruhubsat 199;V6.vasruhubsat.128B 200;V6.vasruwuhrndsat 199;V6.vasruwuhrndsat.128B 200;V6.vasruwuhsat 199;V6.vasruwuhsat.128B 200;V6.vasrvuhubrndsat 214;V6.vasrvuhubrndsat.128B 215;V6.vasrvuhubsat 214;V6.vasrvuhubsat.128B 215;V6.vasrvwuhrndsat 214;V6.vasrvwuhrndsat.128B 215;V6.vasrvwuhsat 214;V6.vasrvwuhsat.128B 215;V6.vasrw 212;V6.vasrw.128B 213;V6.vasrw.acc 199;V6.vasrw.acc.128B 200;V6.vasrwh 199;V6.vasrwh.128B 200;V6.vasrwhrndsat 199;V6.vasrwhrndsat.128B 200;V6.vasrwhsat 199;V6.vasrwhsat.128B 200;V6.vasrwuhrndsat 199;V6.vasrwuhrndsat.128B 200;V6.vasrwuhsat 199;V6.vasrwuhsat.128B 200;V6.vasrwv 178;V6.vasrwv.128B 179;V6.vassign 174;V6.vassign.128B 175;V6.vassign.fp 174;V6.vassign.fp.128B 175;V6.vassignp 175;V6.vassignp.128B 216;V6.vavgb 178;V6.vavgb.128B 179;V6.vavgbrnd 178;V6.vavgbrnd.128B 179;V6.vavgh 178;V6.vavgh.128B 179;V6.vavghrnd 178;V6.vavghrnd.128B 179;V6.vavgub 178;V6.vavgub.128B 179;V6.vavgubrnd 178;V6.vavgubrnd.128B 179;V6.vavguh 178;V6.vavguh.128B 179;V6.vavguhrnd 178;V6.vavguhrnd.128B 179;V6.vavguw 178;V6.vavguw.128B 179;V6.vavguwrnd 178;V6.vavguwrnd.128B 179;V6.vavgw 178;V6.vavgw.128B 179;V6.vavgwrnd 178;V6.vavgwrnd.128B 179;V6.vcl0h 174;V6.vcl0h.128B 175;V6.vcl0w 174;V6.vcl0w.128B 175;V6.vcombine 184;V6.vcombine.128B 185;V6.vconv.bf.qf32 217;V6.vconv.bf.qf32.128B 218;V6.vconv.f8.qf16 176;V6.vconv.f8.qf16.128B 177;V6.vconv.h.hf 219;V6.vconv.h.hf.128B 220;V6.vconv.h.hf.rnd 176;V6.vconv.h.hf.rnd.128B 177;V6.vconv.hf.h 219;V6.vconv.hf.h.128B 220;V6.vconv.hf.qf16 174;V6.vconv.hf.qf16.128B 175;V6.vconv.hf.qf32 115;V6.vconv.hf.qf32.128B 116;V6.vconv.qf16.f8 221;V6.vconv.qf16.f8.128B 222;V6.vconv.qf16.hf 176;V6.vconv.qf16.hf.128B 177;V6.vconv.qf16.qf16 176;V6.vconv.qf16.qf16.128B 177;V6.vconv.qf32.qf32 176;V6.vconv.qf32.qf32.128B 177;V6.vconv.qf32.sf 176;V6.vconv.qf32.sf.128B 177;V6.vconv.sf.qf32 174;V6.vconv.sf.qf32.128B 175;V6.vconv.sf.w 219;V6.vconv.sf.w.128B 220;V6.vconv.w.sf 219;V6.vconv.w.sf.128B 220;V6.vcvt.b.hf 178;V6.vcvt.b.hf.128B 179;V6.vcvt.bf.sf 223;V6.vcvt.bf.sf.128B 224;V6.vcvt.f8.hf 225;V6.vcvt.f8.hf.128B 226;V6.vcvt.h.hf 174;V6.vcvt.h.hf.128B 175;V6.vcvt.hf.b 227;V6.vcvt.hf.b.128B 228;V6.vcvt.hf.f8 229;V6.vcvt.hf.f8.128B 230;V6.vcvt.hf.h 174;V6.vcvt.hf.h.128B 175;V6.vcvt.hf.sf 178;V6.vcvt.hf.sf.128B 179;V6.vcvt.hf.ub 227;V6.vcvt.hf.ub.128B 228;V6.vcvt.hf.uh 174;V6.vcvt.hf.uh.128B 175;V6.vcvt.sf.hf 227;V6.vcvt.sf.hf.128B 228;V6.vcvt.ub.hf 178;V6.vcvt.ub.hf.128B 179;V6.vcvt.uh.hf 174;V6.vcvt.uh.hf.128B 175;V6.vcvt2.b.hf 225;V6.vcvt2.b.hf.128B 226;V6.vcvt2.hf.b 229;V6.vcvt2.hf.b.128B 230;V6.vcvt2.hf.ub 229;V6.vcvt2.hf.ub.128B 230;V6.vcvt2.ub.hf 225;V6.vcvt2.ub.hf.128B 226;V6.vd0 231;V6.vd0.128B 232;V6.vdd0 232;V6.vdd0.128B 233;V6.vdealb 174;V6.vdealb.128B 175;V6.vdealb4w 178;V6.vdealb4w.128B 179;V6.vdealh 174;V6.vdealh.128B 175;V6.vdealvdd 234;V6.vdealvdd.128B 235;V6.vdelta 178;V6.vdelta.128B 179;V6.vdmpy.sf.hf 178;V6.vdmpy.sf.hf.128B 179;V6.vdmpy.sf.hf.acc 236;V6.vdmpy.sf.hf.acc.128B 237;V6.vdmpybus 212;V6.vdmpybus.128B 213;V6.vdmpybus.acc 199;V6.vdmpybus.acc.128B 200;V6.vdmpybus.dv 213;V6.vdmpybus.dv.128B 238;V6.vdmpybus.dv.acc 200;V6.vdmpybus.dv.acc.128B 239;V6.vdmpyhb 212;V6.vdmpyhb.128B 213;V6.vdmpyhb.acc 199;V6.vdmpyhb.acc.128B 200;V6.vdmpyhb.dv 213;V6.vdmpyhb.dv.128B 238;V6.vdmpyhb.dv.acc 200;V6.vdmpyhb.dv.acc.128B 239;V6.vdmpyhisat 240;V6.vdmpyhisat.128B 241;V6.vdmpyhisat.acc 242;V6.vdmpyhisat.acc.128B 243;V6.vdmpyhsat 212;V6.vdmpyhsat.128B 213;V6.vdmpyhsat.acc 199;V6.vdmpyhsat.acc.128B 200;V6.vdmpyhsuisat 240;V6.vdmpyhsuisat.128B 241;V6.vdmpyhsuisat.acc 242;V6.vdmpyhsuisat.acc.128B 243;V6.vdmpyhsusat 212;V6.vdmpyhsusat.128B 213;V6.vdmpyhsusat.acc 199;V6.vdmpyhsusat.acc.128B 200;V6.vdmpyhvsat 178;V6.vdmpyhvsat.128B 179;V6.vdmpyhvsat.acc 236;V6.vdmpyhvsat.acc.128B 237;V6.vdsaduh 213;V6.vdsaduh.128B 238;V6.vdsaduh.acc 200;V6.vdsaduh.acc.128B 239;V6.veqb 244;V6.veqb.128B 245;V6.veqb.and 246;V6.veqb.and.128B 247;V6.veqb.or 246;V6.veqb.or.128B 247;V6.veqb.xor 246;V6.veqb.xor.128B 247;V6.veqh 244;V6.veqh.128B 245;V6.veqh.and 246;V6.veqh.and.128B 247;V6.veqh.or 246;V6.veqh.or.128B 247;V6.veqh.xor 246;V6.veqh.xor.128B 247;V6.veqhf 248;V6.veqhf.128B 249;V6.veqhf.and 250;V6.veqhf.and.128B 251;V6.veqhf.or 250;V6.veqhf.or.128B 251;V6.veqhf.xor 250;V6.veqhf.xor.128B 251;V6.veqsf 248;V6.veqsf.128B 249;V6.veqsf.and 250;V6.veqsf.and.128B 251;V6.veqsf.or 250;V6.veqsf.or.128B 251;V6.veqsf.xor 250;V6.veqsf.xor.128B 251;V6.veqw 244;V6.veqw.128B 245;V6.veqw.and 246;V6.veqw.and.128B 247;V6.veqw.or 246;V6.veqw.or.128B 247;V6.veqw.xor 246;V6.veqw.xor.128B 247;V6.vfmax.f8 225;V6.vfmax.f8.128B 226;V6.vfmax.hf 178;V6.vfmax.hf.128B 179;V6.vfmax.sf 178;V6.vfmax.sf.128B 179;V6.vfmin.f8 225;V6.vfmin.f8.128B 226;V6.vfmin.hf 178;V6.vfmin.hf.128B 179;V6.vfmin.sf 178;V6.vfmin.sf.128B 179;V6.vfneg.f8 172;V6.vfneg.f8.128B 173;V6.vfneg.hf 174;V6.vfneg.hf.128B 175;V6.vfneg.sf 174;V6.vfneg.sf.128B 175;V6.vgather.vscattermh 252;V6.vgather.vscattermh.128B 253;V6.vgathermh 254 255 256;V6.vgathermh.128B 257 258 259;V6.vgathermhq 260 261 262;V6.vgathermhq.128B 263 264 265;V6.vgathermhw 257 258 259;V6.vgathermhw.128B 266 267 268;V6.vgathermhwq 269 270 271;V6.vgathermhwq.128B 272 273 274;V6.vgathermw 254 255 256;V6.vgathermw.128B 257 258 259;V6.vgathermwq 260 261 262;V6.vgathermwq.128B 263 264 265;V6.vgtb 244;V6.vgtb.128B 245;V6.vgtb.and 246;V6.vgtb.and.128B 247;V6.vgtb.or 246;V6.vgtb.or.128B 247;V6.vgtb.xor 246;V6.vgtb.xor.128B 247;V6.vgtbf 275;V6.vgtbf.128B 276;V6.vgtbf.and 277;V6.vgtbf.and.128B 278;V6.vgtbf.or 277;V6.vgtbf.or.128B 278;V6.vgtbf.xor 277;V6.vgtbf.xor.128B 278;V6.vgth 244;V6.vgth.128B 245;V6.vgth.and 246;V6.vgth.and.128B 247;V6.vgth.or 246;V6.vgth.or.128B 247;V6.vgth.xor 246;V6.vgth.xor.128B 247;V6.vgthf 244;V6.vgthf.128B 245;V6.vgthf.and 246;V6.vgthf.and.128B 247;V6.vgthf.or 246;V6.vgthf.or.128B 247;V6.vgthf.xor 246;V6.vgthf.xor.128B 247;V6.vgtsf 244;V6.vgtsf.128B 245;V6.vgtsf.and 246;V6.vgtsf.and.128B 247;V6.vgtsf.or 246;V6.vgtsf.or.128B 247;V6.vgtsf.xor 246;V6.vgtsf.xor.128B 247;V6.vgtub 244;V6.vgtub.128B 245;V6.vgtub.and 246;V6.vgtub.and.128B 247;V6.vgtub.or 246;V6.vgtub.or.128B 247;V6.vgtub.xor 246;V6.vgtub.xor.128B 247;V6.vgtuh 244;V6.vgtuh.128B 245;V6.vgtuh.and 246;V6.vgtuh.and.128B 247;V6.vgtuh.or 246;V6.vgtuh.or.128B 247;V6.vgtuh.xor 246;V6.vgtuh.xor.128B 247;V6.vgtuw 244;V6.vgtuw.128B 245;V6.vgtuw.and 246;V6.vgtuw.and.128B 247;V6.vgtuw.or 246;V6.vgtuw.or.128B 247;V6.vgtuw.xor 246;V6.vgtuw.xor.128B 247;V6.vgtw 244;V6.vgtw.128B 245;V6.vgtw.and 246;V6.vgtw.and.128B 247;V6.vgtw.or 246;V6.vgtw.or.128B 247;V6.vgtw.xor 246;V6.vgtw.xor.128B 247;V6.vilog2.hf 176;V6.vilog2.hf.128B 177;V6.vilog2.qf16 176;V6.vilog2.qf16.128B 177;V6.vilog2.qf32 176;V6.vilog2.qf32.128B 177;V6.vilog2.sf 176;V6.vilog2.sf.128B 177;V6.vinsertwr 212;V6.vinsertwr.128B 213;V6.vlalignb 199;V6.vlalignb.128B 200;V6.vlalignbi 201;V6.vlalignbi.128B 126;V6.vlsrb 212;V6.vlsrb.128B 213;V6.vlsrh 212;V6.vlsrh.128B 213;V6.vlsrhv 178;V6.vlsrhv.128B 179;V6.vlsrw 212;V6.vlsrw.128B 213;V6.vlsrwv 178;V6.vlsrwv.128B 179;V6.vlut4 279;V6.vlut4.128B 280;V6.vlutvvb 199;V6.vlutvvb.128B 200;V6.vlutvvb.nm 199;V6.vlutvvb.nm.128B 200;V6.vlutvvb.oracc 281;V6.vlutvvb.oracc.128B 282;V6.vlutvvb.oracci 283;V6.vlutvvb.oracci.128B 128;V6.vlutvvbi 201;V6.vlutvvbi.128B 126;V6.vlutvwh 234;V6.vlutvwh.128B 235;V6.vlutvwh.nm 234;V6.vlutvwh.nm.128B 235;V6.vlutvwh.oracc 284;V6.vlutvwh.oracc.128B 285;V6.vlutvwh.oracci 286;V6.vlutvwh.oracci.128B 287;V6.vlutvwhi 288;V6.vlutvwhi.128B 289;V6.vmaskedstorenq 166 167 168;V6.vmaskedstorenq.128B 169 170 171;V6.vmaskedstorentnq 166 167 168;V6.vmaskedstorentnq.128B 169 170 171;V6.vmaskedstorentq 166 167 168;V6.vmaskedstorentq.128B 169 170 171;V6.vmaskedstoreq 166 167 168;V6.vmaskedstoreq.128B 169 170 171;V6.vmax.bf 223;V6.vmax.bf.128B 224;V6.vmax.hf 178;V6.vmax.hf.128B 179;V6.vmax.sf 178;V6.vmax.sf.128B 179;V6.vmaxb 178;V6.vmaxb.128B 179;V6.vmaxh 178;V6.vmaxh.128B 179;V6.vmaxub 178;V6.vmaxub.128B 179;V6.vmaxuh 178;V6.vmaxuh.128B 179;V6.vmaxw 178;V6.vmaxw.128B 179;V6.vmerge.qf 225;V6.vmerge.qf.128B 226;V6.vmin.bf 223;V6.vmin.bf.128B 224;V6.vmin.hf 178;V6.vmin.hf.128B 179;V6.vmin.sf 178;V6.vmin.sf.128B 179;V6.vminb 178;V6.vminb.128B 179;V6.vminh 178;V6.vminh.128B 179;V6.vminub 178;V6.vminub.128B 179;V6.vminuh 178;V6.vminuh.128B 179;V6.vminw 178;V6.vminw.128B 179;V6.vmpabus 213;V6.vmpabus.128B 238;V6.vmpabus.acc 200;V6.vmpabus.acc.128B 239;V6.vmpabusv 179;V6.vmpabusv.128B 186;V6.vmpabuu 213;V6.vmpabuu.128B 238;V6.vmpabuu.acc 200;V6.vmpabuu.acc.128B 239;V6.vmpabuuv 179;V6.vmpabuuv.128B 186;V6.vmpahb 213;V6.vmpahb.128B 238;V6.vmpahb.acc 200;V6.vmpahb.acc.128B 239;V6.vmpahhsat 290;V6.vmpahhsat.128B 291;V6.vmpauhb 213;V6.vmpauhb.128B 238;V6.vmpauhb.acc 200;V6.vmpauhb.acc.128B 239;V6.vmpauhuhsat 290;V6.vmpauhuhsat.128B 291;V6.vmpsuhuhsat 290;V6.vmpsuhuhsat.128B 291;V6.vmpy.hf.f8 180;V6.vmpy.hf.f8.128B 181;V6.vmpy.hf.f8.acc 292;V6.vmpy.hf.f8.acc.128B 293;V6.vmpy.hf.hf 178;V6.vmpy.hf.hf.128B 179;V6.vmpy.hf.hf.acc 236;V6.vmpy.hf.hf.acc.128B 237;V6.vmpy.qf16 178;V6.vmpy.qf16.128B 179;V6.vmpy.qf16.hf 178;V6.vmpy.qf16.hf.128B 179;V6.vmpy.qf16.mix.hf 178;V6.vmpy.qf16.mix.hf.128B 179;V6.vmpy.qf32 178;V6.vmpy.qf32.128B 179;V6.vmpy.qf32.hf 184;V6.vmpy.qf32.hf.128B 185;V6.vmpy.qf32.mix.hf 184;V6.vmpy.qf32.mix.hf.128B 185;V6.vmpy.qf32.qf16 184;V6.vmpy.qf32.qf16.128B 185;V6.vmpy.qf32.sf 178;V6.vmpy.qf32.sf.128B 179;V6.vmpy.rt.hf 111;V6.vmpy.rt.hf.128B 112;V6.vmpy.rt.qf16 111;V6.vmpy.rt.qf16.128B 112;V6.vmpy.rt.sf 111;V6.vmpy.rt.sf.128B 112;V6.vmpy.sf.bf 182;V6.vmpy.sf.bf.128B 183;V6.vmpy.sf.bf.acc 294;V6.vmpy.sf.bf.acc.128B 295;V6.vmpy.sf.hf 184;V6.vmpy.sf.hf.128B 185;V6.vmpy.sf.hf.acc 195;V6.vmpy.sf.hf.acc.128B 196;V6.vmpy.sf.sf 178;V6.vmpy.sf.sf.128B 179;V6.vmpybus 296;V6.vmpybus.128B 297;V6.vmpybus.acc 298;V6.vmpybus.acc.128B 299;V6.vmpybusv 184;V6.vmpybusv.128B 185;V6.vmpybusv.acc 195;V6.vmpybusv.acc.128B 196;V6.vmpybv 184;V6.vmpybv.128B 185;V6.vmpybv.acc 195;V6.vmpybv.acc.128B 196;V6.vmpyewuh 178;V6.vmpyewuh.128B 179;V6.vmpyewuh.64 184;V6.vmpyewuh.64.128B 185;V6.vmpyh 296;V6.vmpyh.128B 297;V6.vmpyh.acc 298;V6.vmpyh.acc.128B 299;V6.vmpyhsat.acc 298;V6.vmpyhsat.acc.128B 299;V6.vmpyhsrs 212;V6.vmpyhsrs.128B 213;V6.vmpyhss 212;V6.vmpyhss.128B 213;V6.vmpyhus 184;V6.vmpyhus.128B 185;V6.vmpyhus.acc 195;V6.vmpyhus.acc.128B 196;V6.vmpyhv 184;V6.vmpyhv.128B 185;V6.vmpyhv.acc 195;V6.vmpyhv.acc.128B 196;V6.vmpyhvsrs 178;V6.vmpyhvsrs.128B 179;V6.vmpyieoh 178;V6.vmpyieoh.128B 179;V6.vmpyiewh.acc 236;V6.vmpyiewh.acc.128B 237;V6.vmpyiewuh 178;V6.vmpyiewuh.128B 179;V6.vmpyiewuh.acc 236;V6.vmpyiewuh.acc.128B 237;V6.vmpyih 178;V6.vmpyih.128B 179;V6.vmpyih.acc 236;V6.vmpyih.acc.128B 237;V6.vmpyihb 212;V6.vmpyihb.128B 213;V6.vmpyihb.acc 199;V6.vmpyihb.acc.128B 200;V6.vmpyiowh 178;V6.vmpyiowh.128B 179;V6.vmpyiwb 212;V6.vmpyiwb.128B 213;V6.vmpyiwb.acc 199;V6.vmpyiwb.acc.128B 200;V6.vmpyiwh 212;V6.vmpyiwh.128B 213;V6.vmpyiwh.acc 199;V6.vmpyiwh.acc.128B 200;V6.vmpyiwub 212;V6.vmpyiwub.128B 213;V6.vmpyiwub.acc 199;V6.vmpyiwub.acc.128B 200;V6.vmpyowh 178;V6.vmpyowh.128B 179;V6.vmpyowh.64.acc 195;V6.vmpyowh.64.acc.128B 196;V6.vmpyowh.rnd 178;V6.vmpyowh.rnd.128B 179;V6.vmpyowh.rnd.sacc 236;V6.vmpyowh.rnd.sacc.128B 237;V6.vmpyowh.sacc 236;V6.vmpyowh.sacc.128B 237;V6.vmpyss.parts 300;V6.vmpyss.parts.128B 300;V6.vmpyub 296;V6.vmpyub.128B 297;V6.vmpyub.acc 298;V6.vmpyub.acc.128B 299;V6.vmpyubv 184;V6.vmpyubv.128B 185;V6.vmpyubv.acc 195;V6.vmpyubv.acc.128B 196;V6.vmpyuh 296;V6.vmpyuh.128B 297;V6.vmpyuh.acc 298;V6.vmpyuh.acc.128B 299;V6.vmpyuhe 212;V6.vmpyuhe.128B 213;V6.vmpyuhe.acc 199;V6.vmpyuhe.acc.128B 200;V6.vmpyuhv 184;V6.vmpyuhv.128B 185;V6.vmpyuhv.acc 195;V6.vmpyuhv.acc.128B 196;V6.vmpyuhvs 178;V6.vmpyuhvs.128B 179;V6.vmpyus.parts 300;V6.vmpyus.parts.128B 300;V6.vmpyuu.parts 300;V6.vmpyuu.parts.128B 300;V6.vmux 187;V6.vmux.128B 188;V6.vnavgb 178;V6.vnavgb.128B 179;V6.vnavgh 178;V6.vnavgh.128B 179;V6.vnavgub 178;V6.vnavgub.128B 179;V6.vnavgw 178;V6.vnavgw.128B 179;V6.vneg.qf16.hf 176;V6.vneg.qf16.hf.128B 177;V6.vneg.qf16.qf16 176;V6.vneg.qf16.qf16.128B 177;V6.vneg.qf32.qf32 176;V6.vneg.qf32.qf32.128B 177;V6.vneg.qf32.sf 176;V6.vneg.qf32.sf.128B 177;V6.vnormamth 174;V6.vnormamth.128B 175;V6.vnormamtw 174;V6.vnormamtw.128B 175;V6.vnot 174;V6.vnot.128B 175;V6.vor 178;V6.vor.128B 179;V6.vpackeb 178;V6.vpackeb.128B 179;V6.vpackeh 178;V6.vpackeh.128B 179;V6.vpackhb.sat 178;V6.vpackhb.sat.128B 179;V6.vpackhub.sat 178;V6.vpackhub.sat.128B 179;V6.vpackob 178;V6.vpackob.128B 179;V6.vpackoh 178;V6.vpackoh.128B 179;V6.vpackwh.sat 178;V6.vpackwh.sat.128B 179;V6.vpackwuh.sat 178;V6.vpackwuh.sat.128B 179;V6.vpopcounth 174;V6.vpopcounth.128B 175;V6.vprefixqb 301;V6.vprefixqb.128B 302;V6.vprefixqh 301;V6.vprefixqh.128B 302;V6.vprefixqw 301;V6.vprefixqw.128B 302;V6.vrdelta 178;V6.vrdelta.128B 179;V6.vrmpybub.rtt 303;V6.vrmpybub.rtt.128B 304;V6.vrmpybub.rtt.acc 305;V6.vrmpybub.rtt.acc.128B 306;V6.vrmpybus 212;V6.vrmpybus.128B 213;V6.vrmpybus.acc 199;V6.vrmpybus.acc.128B 200;V6.vrmpybusi 307;V6.vrmpybusi.128B 308;V6.vrmpybusi.acc 309;V6.vrmpybusi.acc.128B 310;V6.vrmpybusv 178;V6.vrmpybusv.128B 179;V6.vrmpybusv.acc 236;V6.vrmpybusv.acc.128B 237;V6.vrmpybv 178;V6.vrmpybv.128B 179;V6.vrmpybv.acc 236;V6.vrmpybv.acc.128B 237;V6.vrmpyub 212;V6.vrmpyub.128B 213;V6.vrmpyub.acc 199;V6.vrmpyub.acc.128B 200;V6.vrmpyub.rtt 303;V6.vrmpyub.rtt.128B 304;V6.vrmpyub.rtt.acc 305;V6.vrmpyub.rtt.acc.128B 306;V6.vrmpyubi 307;V6.vrmpyubi.128B 308;V6.vrmpyubi.acc 309;V6.vrmpyubi.acc.128B 310;V6.vrmpyubv 178;V6.vrmpyubv.128B 179;V6.vrmpyubv.acc 236;V6.vrmpyubv.acc.128B 237;V6.vror 212;V6.vror.128B 213;V6.vrotr 178;V6.vrotr.128B 179;V6.vroundhb 178;V6.vroundhb.128B 179;V6.vroundhub 178;V6.vroundhub.128B 179;V6.vrounduhub 178;V6.vrounduhub.128B 179;V6.vrounduwuh 178;V6.vrounduwuh.128B 179;V6.vroundwh 178;V6.vroundwh.128B 179;V6.vroundwuh 178;V6.vroundwuh.128B 179;V6.vrsadubi 307;V6.vrsadubi.128B 308;V6.vrsadubi.acc 309;V6.vrsadubi.acc.128B 310;V6.vsatdw 178;V6.vsatdw.128B 179;V6.vsathub 178;V6.vsathub.128B 179;V6.vsatuwuh 178;V6.vsatuwuh.128B 179;V6.vsatwh 178;V6.vsatwh.128B 179;V6.vsb 227;V6.vsb.128B 228;V6.vscattermh 311;V6.vscattermh.128B 312;V6.vscattermh.add 311;V6.vscattermh.add.128B 312;V6.vscattermhq 313;V6.vscattermhq.128B 314;V6.vscattermhw 315;V6.vscattermhw.128B 316;V6.vscattermhw.add 315;V6.vscattermhw.add.128B 316;V6.vscattermhwq 317;V6.vscattermhwq.128B 318;V6.vscattermw 311;V6.vscattermw.128B 312;V6.vscattermw.add 311;V6.vscattermw.add.128B 312;V6.vscattermwq 313;V6.vscattermwq.128B 314;V6.vsh 227;V6.vsh.128B 228;V6.vshufeh 178;V6.vshufeh.128B 179;V6.vshuffb 174;V6.vshuffb.128B 175;V6.vshuffeb 178;V6.vshuffeb.128B 179;V6.vshuffh 174;V6.vshuffh.128B 175;V6.vshuffob 178;V6.vshuffob.128B 179;V6.vshuffvdd 234;V6.vshuffvdd.128B 235;V6.vshufoeb 184;V6.vshufoeb.128B 185;V6.vshufoeh 184;V6.vshufoeh.128B 185;V6.vshufoh 178;V6.vshufoh.128B 179;V6.vsub.hf 178;V6.vsub.hf.128B 179;V6.vsub.hf.f8 180;V6.vsub.hf.f8.128B 181;V6.vsub.hf.hf 178;V6.vsub.hf.hf.128B 179;V6.vsub.hf.mix 319;V6.vsub.hf.mix.128B 320;V6.vsub.qf16 178;V6.vsub.qf16.128B 179;V6.vsub.qf16.mix 178;V6.vsub.qf16.mix.128B 179;V6.vsub.qf32 178;V6.vsub.qf32.128B 179;V6.vsub.qf32.mix 178;V6.vsub.qf32.mix.128B 179;V6.vsub.sf 178;V6.vsub.sf.128B 179;V6.vsub.sf.bf 182;V6.vsub.sf.bf.128B 183;V6.vsub.sf.hf 184;V6.vsub.sf.hf.128B 185;V6.vsub.sf.mix 319;V6.vsub.sf.mix.128B 320;V6.vsub.sf.sf 178;V6.vsub.sf.sf.128B 179;V6.vsubb 178;V6.vsubb.128B 179;V6.vsubb.dv 179;V6.vsubb.dv.128B 186;V6.vsubbnq 187;V6.vsubbnq.128B 188;V6.vsubbq 187;V6.vsubbq.128B 188;V6.vsubbsat 178;V6.vsubbsat.128B 179;V6.vsubbsat.dv 179;V6.vsubbsat.dv.128B 186;V6.vsubcarry 189;V6.vsubcarry.128B 190;V6.vsubcarryo 191;V6.vsubcarryo.128B 192;V6.vsubh 178;V6.vsubh.128B 179;V6.vsubh.dv 179;V6.vsubh.dv.128B 186;V6.vsubhnq 187;V6.vsubhnq.128B 188;V6.vsubhq 187;V6.vsubhq.128B 188;V6.vsubhsat 178;V6.vsubhsat.128B 179;V6.vsubhsat.dv 179;V6.vsubhsat.dv.128B 186;V6.vsubhw 184;V6.vsubhw.128B 185;V6.vsububh 184;V6.vsububh.128B 185;V6.vsububsat 178;V6.vsububsat.128B 179;V6.vsububsat.dv 179;V6.vsububsat.dv.128B 186;V6.vsubububb.sat 178;V6.vsubububb.sat.128B 179;V6.vsubuhsat 178;V6.vsubuhsat.128B 179;V6.vsubuhsat.dv 179;V6.vsubuhsat.dv.128B 186;V6.vsubuhw 184;V6.vsubuhw.128B 185;V6.vsubuwsat 178;V6.vsubuwsat.128B 179;V6.vsubuwsat.dv 179;V6.vsubuwsat.dv.128B 186;V6.vsubw 178;V6.vsubw.128B 179;V6.vsubw.dv 179;V6.vsubw.dv.128B 186;V6.vsubwnq 187;V6.vsubwnq.128B 188;V6.vsubwq 187;V6.vsubwq.128B 188;V6.vsubwsat 178;V6.vsubwsat.128B 179;V6.vsubwsat.dv 179;V6.vsubwsat.dv.128B 186;V6.vswap 321;V6.vswap.128B 322;V6.vtmpyb 213;V6.vtmpyb.128B 238;V6.vtmpyb.acc 200;V6.vtmpyb.acc.128B 239;V6.vtmpybus 213;V6.vtmpybus.128B 238;V6.vtmpybus.acc 200;V6.vtmpybus.acc.128B 239;V6.vtmpyhb 213;V6.vtmpyhb.128B 238;V6.vtmpyhb.acc 200;V6.vtmpyhb.acc.128B 239;V6.vunpackb 227;V6.vunpackb.128B 228;V6.vunpackh 227;V6.vunpackh.128B 228;V6.vunpackob 323;V6.vunpackob.128B 324;V6.vunpackoh 323;V6.vunpackoh.128B 324;V6.vunpackub 227;V6.vunpackub.128B 228;V6.vunpackuh 227;V6.vunpackuh.128B 228;V6.vxor 178;V6.vxor.128B 179;V6.vzb 227;V6.vzb.128B 228;V6.vzh 227;V6.vzh.128B 228;Y2.dccleana 325 326 327;Y2.dccleaninva 325 326 327;Y2.dcfetch 325 326 327;Y2.dcinva 325 326 327;Y2.dczeroa 325 326 327;Y4.l2fetch 328 329 330;Y5.l2fetch 331 332 333;Y6.dmlink 334 335 336;Y6.dmpause 337;Y6.dmpoll 337;Y6.dmresume 325 326 327;Y6.dmstart 325 326 327;Y6.dmwait 337;circ.ldb 338 339 340;circ.ldd 338 339 340;circ.ldh 338 339 340;circ.ldub 338 339 340;circ.lduh 338 339 340;circ.ldw 338 339 340;circ.stb 341 342 343;circ.std 344 345 346;circ.sth 341 342 343;circ.sthhi 341 342 343;circ.stw 341 342 343;instrprof.custom 347 329 330;prefetch 325 326 327;vmemcpy 348 349 350;vmemset 351 352 353;`, `14-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i64 i64
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind willreturn|i64 i32 i64
14-23 readonly nounwind willreturn|i64 i32! i32!
14-23 readonly nounwind willreturn|i64 i32 i32
14-23 readonly nounwind willreturn|i32 i64
14-23 readonly nounwind willreturn|i32 i32! i32
14-23 readonly nounwind willreturn|i64 i32
14-23 readonly nounwind willreturn|i64 i32!
14-23 readonly nounwind willreturn|i32 i32!
14-23 readonly nounwind willreturn|i32 i64 i64
14-23 readonly nounwind willreturn|i64 i64 i64 i64
14-23 readonly nounwind willreturn|i64 i32 i32!
14-23 readonly nounwind willreturn|i32 i32 i64
14-23 readonly nounwind willreturn|i64 i32! i32
14-23 readonly nounwind willreturn|i32 i64 i32
14-23 readonly nounwind willreturn|i32 i64 i32!
14-23 readonly nounwind willreturn|i64 i64 i64 i32
14-23 readonly nounwind willreturn|i64 i64 i32!
14-23 readonly nounwind willreturn|i64 i64 i32
14-23 readonly nounwind willreturn|i32 i32 i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32! i32!
14-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i32 i32 i32! i32
14-23 readonly nounwind willreturn|i64 i32 i64 i64
14-23 readonly nounwind willreturn|f64 i64
14-23 readonly nounwind willreturn|f32 i64
14-23 readonly nounwind willreturn|i64 f64
14-23 readonly nounwind willreturn|f32 f64
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|i64 f32
14-23 readonly nounwind willreturn|f64 f32
14-23 readonly nounwind willreturn|i32 f32
14-23 readonly nounwind willreturn|f64 i32
14-23 readonly nounwind willreturn|f32 i32
14-23 readonly willreturn|f64 f64 f64
14-23 readonly willreturn|i32 f64 i32!
14-23 readonly willreturn|i32 f64 f64
14-23 readonly willreturn|f64 i32!
14-23 readonly willreturn|f64 f64 f64 f64
14-23 readonly willreturn|f32 f32 f32
14-23 readonly willreturn|i32 f32 i32!
14-23 readonly willreturn|i32 f32 f32
14-23 readonly willreturn|f32 f32
14-23 readonly willreturn|f32 f32 f32 f32
14-23 readonly willreturn|f32 f32 f32 f32 i32
14-23 readonly willreturn|f32 i32!
14-15|i32,p0 p0 i32
16-16|i32,p0 i8 p0 i8 i32
17-23 readonly nounwind willreturn|i32,p0 p0 i32
14-15|i32,p0 p0 i32 i32 p0
16-16|i32,p0 i8 p0 i8 i32 i32 p0 i8
17-23 nounwind willreturn|i32,p0 p0 i32 i32 p0
14-15|i32,p0 p0 i32 p0
16-16|i32,p0 i8 p0 i8 i32 p0 i8
17-23 nounwind willreturn|i32,p0 p0 i32 p0
14-15|i64,p0 p0 i32
16-16|i64,p0 i8 p0 i8 i32
17-23 readonly nounwind willreturn|i64,p0 p0 i32
14-15|i64,p0 p0 i32 i32 p0
16-16|i64,p0 i8 p0 i8 i32 i32 p0 i8
17-23 nounwind willreturn|i64,p0 p0 i32 i32 p0
14-15|i64,p0 p0 i32 p0
16-16|i64,p0 i8 p0 i8 i32 p0 i8
17-23 nounwind willreturn|i64,p0 p0 i32 p0
14-15|i32 p0
16-16|i32 p0 i32
17-23 nounwind|i32 p0
14-15|i64 p0
16-16|i64 p0 i64
17-23 nounwind|i64 p0
14-23 readonly nounwind willreturn|i64 i64 i32 i32
14-23 readonly nounwind willreturn|i32 i32! i32 i32!
14-23 readonly nounwind willreturn|i32 i32! i32 i32
14-23 readonly nounwind willreturn|i64 i64 i64 i32!
14-23 readonly nounwind willreturn|i64 i64 i32! i32!
14-23 readonly nounwind willreturn|i32 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|i32 i32 i32 i64
14-23 readonly nounwind willreturn|i64 i64 i64 i32! i32!
14-23 readonly nounwind willreturn|i32 i32! i32!
14-15|p0 p0 i32 i32
16-16|p0 i8 p0 i8 i32 i32
17-23 nounwind willreturn|p0 p0 i32 i32
14-15|p0 p0 i32 i32 i32 p0
16-16|p0 i8 p0 i8 i32 i32 i32 p0 i8
17-23 nounwind willreturn|p0 p0 i32 i32 i32 p0
14-15|p0 p0 i32 i32 p0
16-16|p0 i8 p0 i8 i32 i32 p0 i8
17-23 nounwind willreturn|p0 p0 i32 i32 p0
14-15|p0 p0 i64 i32
16-16|p0 i8 p0 i8 i64 i32
17-23 nounwind willreturn|p0 p0 i64 i32
14-15|p0 p0 i32 i32 i64 p0
16-16|p0 i8 p0 i8 i32 i32 i64 p0 i8
17-23 nounwind willreturn|p0 p0 i32 i32 i64 p0
14-15|p0 p0 i32 i64 p0
16-16|p0 i8 p0 i8 i32 i64 p0 i8
17-23 nounwind willreturn|p0 p0 i32 i64 p0
14-15|i32 p0 i32
16-16|i32 p0 i32 i32
17-23 nounwind|i32 p0 i32
14-15|i32 p0 i64
16-16|i32 p0 i64 i64
17-23 nounwind|i32 p0 i64
14-23 readonly nounwind willreturn|i64 i64 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64 i32 i32!
14-23 readonly nounwind willreturn|i32 v16i32 i32
14-23 readonly nounwind willreturn|i32 v32i32 i32
20-23 readonly nounwind willreturn|v16i32 v16i32 i32
20-23 readonly nounwind willreturn|v32i32 v32i32 i32
20-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 i32
20-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v64i32
14-23 readonly nounwind willreturn|v16i32 i32
14-23 readonly nounwind willreturn|v32i32 i32
14-23 readonly nounwind willreturn|v64i1 v64i1 v64i1
14-23 readonly nounwind willreturn|v128i1 v128i1 v128i1
14-23 readonly nounwind willreturn|v64i1 v64i1
14-23 readonly nounwind willreturn|v128i1 v128i1
14-23 readonly nounwind willreturn|v64i1 i32
14-23 readonly nounwind willreturn|v128i1 i32
14-23 readonly nounwind willreturn|vector vector
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i32!
14-23 readonly nounwind willreturn|v64i32 v64i32 v64i32 i32!
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 v32i32 i32!
14-23 readonly nounwind willreturn|v64i32 v64i32 v64i32 v64i32 i32!
14-15|v16i32 i1 p0 i32!
16-16|v16i32 i1 p0 v16i32! i32
17-23 readonly nounwind willreturn|v16i32 i1 p0 i32!
14-15|v32i32 i1 p0 i32!
16-16|v32i32 i1 p0 v32i32! i32
17-23 readonly nounwind willreturn|v32i32 i1 p0 i32!
14-15|v16i32,p0 i1 p0 i32!
16-16|v16i32,p0 v16i32 i1 p0! v16i32 i32
17-23 readonly nounwind willreturn|v16i32,p0 i1 p0 i32!
14-15|v32i32,p0 i1 p0 i32!
16-16|v32i32,p0 v32i32 i1 p0! v32i32 i32
17-23 readonly nounwind willreturn|v32i32,p0 i1 p0 i32!
14-15|v16i32,p0 i1 p0 i32
16-16|v16i32,p0 v16i32 i1 p0 v16i32 i32
17-23 readonly nounwind willreturn|v16i32,p0 i1 p0 i32
14-15|v32i32,p0 i1 p0 i32
16-16|v32i32,p0 v32i32 i1 p0 v32i32 i32
17-23 readonly nounwind willreturn|v32i32,p0 i1 p0 i32
14-15|void i1 p0 i32! v16i32
16-16|void i1 p0 v16i32! i32 v16i32
17-23 nounwind willreturn|void i1 p0 i32! v16i32
14-15|void i1 p0 i32! v32i32
16-16|void i1 p0 v32i32! i32 v32i32
17-23 nounwind willreturn|void i1 p0 i32! v32i32
14-15|p0 i1 p0 i32! v16i32
16-16|p0 v16i32 i1 p0! v16i32 i32 v16i32
17-23 nounwind willreturn|p0 i1 p0 i32! v16i32
14-15|p0 i1 p0 i32! v32i32
16-16|p0 v32i32 i1 p0! v32i32 i32 v32i32
17-23 nounwind willreturn|p0 i1 p0 i32! v32i32
14-15|p0 i1 p0 i32 v16i32
16-16|p0 v16i32 i1 p0 v16i32 i32 v16i32
17-23 nounwind willreturn|p0 i1 p0 i32 v16i32
14-15|p0 i1 p0 i32 v32i32
16-16|p0 v32i32 i1 p0 v32i32 i32 v32i32
17-23 nounwind willreturn|p0 i1 p0 i32 v32i32
14-15|void v64i1 p0 v16i32
16-16|void v64i1 p0 i8 v16i32
17-23 nounwind willreturn|void v64i1 p0 v16i32
14-15|void v128i1 p0 v32i32
16-16|void v128i1 p0 i8 v32i32
17-23 nounwind willreturn|void v128i1 p0 v32i32
20-23 readonly nounwind willreturn|v16i32 v16i32
20-23 readonly nounwind willreturn|v32i32 v32i32
14-23 readonly nounwind willreturn|v16i32 v16i32
14-23 readonly nounwind willreturn|v32i32 v32i32
22-23 readonly nounwind willreturn|v16i32 v16i32
22-23 readonly nounwind willreturn|v32i32 v32i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32
20-23 readonly nounwind willreturn|v32i32 v16i32 v16i32
20-23 readonly nounwind willreturn|v64i32 v32i32 v32i32
16-23 readonly nounwind willreturn|v32i32 v16i32 v16i32
16-23 readonly nounwind willreturn|v64i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v64i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v64i32
14-23 readonly nounwind willreturn|v16i32 v64i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v32i32 v128i1 v32i32 v32i32
14-23 readonly nounwind willreturn|v16i32,v64i1 v16i32 v16i32 v64i1
14-23 readonly nounwind willreturn|v32i32,v128i1 v32i32 v32i32 v128i1
16-23 readonly nounwind willreturn|v16i32,v64i1 v16i32 v16i32
16-23 readonly nounwind willreturn|v32i32,v128i1 v32i32 v32i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v64i1
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 v128i1
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 v32i32
22-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 i32
22-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v16i32 v64i1 i32
14-23 readonly nounwind willreturn|v32i32 v128i1 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v64i1 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v128i1 i32
14-23 readonly nounwind willreturn|v16i32 v64i1 v16i32
14-23 readonly nounwind willreturn|v32i32 v128i1 v32i32
14-23 readonly nounwind willreturn|v64i1 v16i32 i32
14-23 readonly nounwind willreturn|v128i1 v32i32 i32
14-23 readonly nounwind willreturn|v64i1 v64i1 v16i32 i32
14-23 readonly nounwind willreturn|v128i1 v128i1 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v32i32 v16i32
14-23 readonly nounwind willreturn|v32i32 v64i32 v32i32
14-23 readonly nounwind willreturn|v64i32 v64i32
22-23 readonly nounwind willreturn|v16i32 v32i32
22-23 readonly nounwind willreturn|v32i32 v64i32
16-23 readonly nounwind willreturn|v16i32 v16i32
16-23 readonly nounwind willreturn|v32i32 v32i32
22-23 readonly nounwind willreturn|v32i32 v16i32
22-23 readonly nounwind willreturn|v64i32 v32i32
16-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
16-23 readonly nounwind willreturn|v32i32 v32i32 v32i32
20-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
20-23 readonly nounwind willreturn|v32i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v16i32
14-23 readonly nounwind willreturn|v64i32 v32i32
20-23 readonly nounwind willreturn|v32i32 v16i32
20-23 readonly nounwind willreturn|v64i32 v32i32
14-23 readonly nounwind willreturn|v16i32
14-23 readonly nounwind willreturn|v32i32
14-23 readonly nounwind willreturn|v64i32
14-23 readonly nounwind willreturn|v32i32 v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v64i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v64i32 v64i32 i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v64i32 i32
14-23 readonly nounwind willreturn|v16i32 v32i32 i32
14-23 readonly nounwind willreturn|v32i32 v64i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v32i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v64i32 i32
14-23 readonly nounwind willreturn|v64i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v128i1 v32i32 v32i32
14-23 readonly nounwind willreturn|v64i1 v64i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v128i1 v128i1 v32i32 v32i32
22-23 readonly nounwind willreturn|v64i1 v16i32 v16i32
22-23 readonly nounwind willreturn|v128i1 v32i32 v32i32
22-23 readonly nounwind willreturn|v64i1 v64i1 v16i32 v16i32
22-23 readonly nounwind willreturn|v128i1 v128i1 v32i32 v32i32
22-23 nounwind willreturn|void p0 i32 i32 v64i16
22-23 nounwind willreturn|void p0 i32 i32 v32i32
14-15|void p0 i32 i32 v16i32
16-16|void p0 i8 i32 i32 v16i32
17-23 nounwind willreturn|void p0 i32 i32 v16i32
14-15|void p0 i32 i32 v32i32
16-16|void p0 i8 i32 i32 v32i32
17-23 nounwind willreturn|void p0 i32 i32 v32i32
14-15|void p0 v64i1 i32 i32 v16i32
16-16|void p0 i8 v64i1 i32 i32 v16i32
17-23 nounwind willreturn|void p0 v64i1 i32 i32 v16i32
14-15|void p0 v128i1 i32 i32 v32i32
16-16|void p0 i8 v128i1 i32 i32 v32i32
17-23 nounwind willreturn|void p0 v128i1 i32 i32 v32i32
14-15|void p0 i32 i32 v64i32
16-16|void p0 i8 i32 i32 v64i32
17-23 nounwind willreturn|void p0 i32 i32 v64i32
14-15|void p0 v64i1 i32 i32 v32i32
16-16|void p0 i8 v64i1 i32 i32 v32i32
17-23 nounwind willreturn|void p0 v64i1 i32 i32 v32i32
14-15|void p0 v128i1 i32 i32 v64i32
16-16|void p0 i8 v128i1 i32 i32 v64i32
17-23 nounwind willreturn|void p0 v128i1 i32 i32 v64i32
16-23 readonly nounwind willreturn|v64i1 v16i32 v16i32
16-23 readonly nounwind willreturn|v128i1 v32i32 v32i32
16-23 readonly nounwind willreturn|v64i1 v64i1 v16i32 v16i32
16-23 readonly nounwind willreturn|v128i1 v128i1 v32i32 v32i32
14-23 readonly nounwind willreturn|v16i32 v16i32 i64
14-23 readonly nounwind willreturn|v32i32 v32i32 i64
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 v32i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 v32i32 i32!
14-23 readonly nounwind willreturn|v32i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v64i32 v32i32 v32i32 i32!
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 i64
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i64
20-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 v16i32
20-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 v32i32
16-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 v16i32
16-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v16i32 i32
14-23 readonly nounwind willreturn|v64i32 v32i32 i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 i32
16-23 readonly nounwind willreturn|vector,same:0 same:0 same:0
14-23 readonly nounwind willreturn|v16i32 v64i1
14-23 readonly nounwind willreturn|v32i32 v128i1
14-23 readonly nounwind willreturn|v32i32 v16i32 i64
14-23 readonly nounwind willreturn|v64i32 v32i32 i64
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32 i64
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32 i64
14-23 readonly nounwind willreturn|v32i32 v32i32 i32 i32!
14-23 readonly nounwind willreturn|v64i32 v64i32 i32 i32!
14-23 readonly nounwind willreturn|v32i32 v32i32 v32i32 i32 i32!
14-23 readonly nounwind willreturn|v64i32 v64i32 v64i32 i32 i32!
14-23 nounwind willreturn|void i32 i32 v16i32 v16i32
14-23 nounwind willreturn|void i32 i32 v32i32 v32i32
14-23 nounwind willreturn|void v64i1 i32 i32 v16i32 v16i32
14-23 nounwind willreturn|void v128i1 i32 i32 v32i32 v32i32
14-23 nounwind willreturn|void i32 i32 v32i32 v16i32
14-23 nounwind willreturn|void i32 i32 v64i32 v32i32
14-23 nounwind willreturn|void v64i1 i32 i32 v32i32 v16i32
14-23 nounwind willreturn|void v128i1 i32 i32 v64i32 v32i32
22-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
22-23 readonly nounwind willreturn|v32i32 v32i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v64i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v64i32 v128i1 v32i32 v32i32
14-23 readonly nounwind willreturn|v32i32 v32i32 v16i32
14-23 readonly nounwind willreturn|v64i32 v64i32 v32i32
14-15|void p0
16-16|void p0 i8
17-23 nounwind willreturn|void p0
14-15|void p0 i32
16-16|void p0 i8 i32
17-23 nounwind willreturn|void p0 i32
14-15|void p0 i64
16-16|void p0 i8 i64
17-23 nounwind willreturn|void p0 i64
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-23 nounwind willreturn|void p0 p0
14-23 nounwind willreturn|i32
14-15|p0 p0 p0 i32 i32!
16-16|p0 i8 p0 i8 p0! i8 i32 i32
17-23 nounwind willreturn|p0 p0 p0 i32 i32!
14-15|p0 p0 i32 i32 i32!
16-16|p0 i8 p0 i8 i32! i32 i32
17-23 nounwind willreturn|p0 p0 i32 i32 i32!
14-15|p0 p0 i64 i32 i32!
16-16|p0 i8 p0 i8 i64! i32 i32
17-23 nounwind willreturn|p0 p0 i64 i32 i32!
15-15|void p0 i32
14-15|void p0 p0 i32
16-16|void p0 i8 p0 i8 i32
17-23 nounwind willreturn|void p0 p0 i32
14-15|void p0 i32 i32
16-16|void p0 i8 i32 i32
17-23 nounwind willreturn|void p0 i32 i32`];
    case "loongarch":
      return [`;asrtgt.d 0;asrtle.d 0;break 1;cacop.d 2;cacop.w 3;cpucfg 4;crc.w.b.w 5;crc.w.d.w 6;crc.w.h.w 5;crc.w.w.w 5;crcc.w.b.w 5;crcc.w.d.w 6;crcc.w.h.w 5;crcc.w.w.w 5;csrrd.d 7;csrrd.w 8;csrwr.d 9;csrwr.w 10;csrxchg.d 11;csrxchg.w 12;dbar 1;frecipe.d 13;frecipe.s 14;frsqrte.d 13;frsqrte.s 14;ibar 1;iocsrrd.b 4;iocsrrd.d 15;iocsrrd.h 4;iocsrrd.w 4;iocsrwr.b 16;iocsrwr.d 17;iocsrwr.h 16;iocsrwr.w 16;lasx.cast.128 18;lasx.cast.128.d 19;lasx.cast.128.s 20;lasx.concat.128 21;lasx.concat.128.d 22;lasx.concat.128.s 23;lasx.extract.128.hi 24;lasx.extract.128.hi.d 25;lasx.extract.128.hi.s 26;lasx.extract.128.lo 24;lasx.extract.128.lo.d 25;lasx.extract.128.lo.s 26;lasx.insert.128.hi 27;lasx.insert.128.hi.d 28;lasx.insert.128.hi.s 29;lasx.insert.128.lo 27;lasx.insert.128.lo.d 28;lasx.insert.128.lo.s 29;lasx.vext2xv.d.b 30;lasx.vext2xv.d.h 31;lasx.vext2xv.d.w 32;lasx.vext2xv.du.bu 30;lasx.vext2xv.du.hu 31;lasx.vext2xv.du.wu 32;lasx.vext2xv.h.b 33;lasx.vext2xv.hu.bu 33;lasx.vext2xv.w.b 34;lasx.vext2xv.w.h 35;lasx.vext2xv.wu.bu 34;lasx.vext2xv.wu.hu 35;lasx.xbnz.b 36;lasx.xbnz.d 37;lasx.xbnz.h 38;lasx.xbnz.v 36;lasx.xbnz.w 39;lasx.xbz.b 36;lasx.xbz.d 37;lasx.xbz.h 38;lasx.xbz.v 36;lasx.xbz.w 39;lasx.xvabsd.b 40;lasx.xvabsd.bu 40;lasx.xvabsd.d 41;lasx.xvabsd.du 41;lasx.xvabsd.h 42;lasx.xvabsd.hu 42;lasx.xvabsd.w 43;lasx.xvabsd.wu 43;lasx.xvadd.b 40;lasx.xvadd.d 41;lasx.xvadd.h 42;lasx.xvadd.q 41;lasx.xvadd.w 43;lasx.xvadda.b 40;lasx.xvadda.d 41;lasx.xvadda.h 42;lasx.xvadda.w 43;lasx.xvaddi.bu 44;lasx.xvaddi.du 45;lasx.xvaddi.hu 46;lasx.xvaddi.wu 47;lasx.xvaddwev.d.w 48;lasx.xvaddwev.d.wu 48;lasx.xvaddwev.d.wu.w 48;lasx.xvaddwev.h.b 49;lasx.xvaddwev.h.bu 49;lasx.xvaddwev.h.bu.b 49;lasx.xvaddwev.q.d 41;lasx.xvaddwev.q.du 41;lasx.xvaddwev.q.du.d 41;lasx.xvaddwev.w.h 50;lasx.xvaddwev.w.hu 50;lasx.xvaddwev.w.hu.h 50;lasx.xvaddwod.d.w 48;lasx.xvaddwod.d.wu 48;lasx.xvaddwod.d.wu.w 48;lasx.xvaddwod.h.b 49;lasx.xvaddwod.h.bu 49;lasx.xvaddwod.h.bu.b 49;lasx.xvaddwod.q.d 41;lasx.xvaddwod.q.du 41;lasx.xvaddwod.q.du.d 41;lasx.xvaddwod.w.h 50;lasx.xvaddwod.w.hu 50;lasx.xvaddwod.w.hu.h 50;lasx.xvand.v 40;lasx.xvandi.b 44;lasx.xvandn.v 40;lasx.xvavg.b 40;lasx.xvavg.bu 40;lasx.xvavg.d 41;lasx.xvavg.du 41;lasx.xvavg.h 42;lasx.xvavg.hu 42;lasx.xvavg.w 43;lasx.xvavg.wu 43;lasx.xvavgr.b 40;lasx.xvavgr.bu 40;lasx.xvavgr.d 41;lasx.xvavgr.du 41;lasx.xvavgr.h 42;lasx.xvavgr.hu 42;lasx.xvavgr.w 43;lasx.xvavgr.wu 43;lasx.xvbitclr.b 40;lasx.xvbitclr.d 41;lasx.xvbitclr.h 42;lasx.xvbitclr.w 43;lasx.xvbitclri.b 44;lasx.xvbitclri.d 45;lasx.xvbitclri.h 46;lasx.xvbitclri.w 47;lasx.xvbitrev.b 40;lasx.xvbitrev.d 41;lasx.xvbitrev.h 42;lasx.xvbitrev.w 43;lasx.xvbitrevi.b 44;lasx.xvbitrevi.d 45;lasx.xvbitrevi.h 46;lasx.xvbitrevi.w 47;lasx.xvbitsel.v 51;lasx.xvbitseli.b 52;lasx.xvbitset.b 40;lasx.xvbitset.d 41;lasx.xvbitset.h 42;lasx.xvbitset.w 43;lasx.xvbitseti.b 44;lasx.xvbitseti.d 45;lasx.xvbitseti.h 46;lasx.xvbitseti.w 47;lasx.xvbsll.v 44;lasx.xvbsrl.v 44;lasx.xvclo.b 53;lasx.xvclo.d 54;lasx.xvclo.h 55;lasx.xvclo.w 56;lasx.xvclz.b 53;lasx.xvclz.d 54;lasx.xvclz.h 55;lasx.xvclz.w 56;lasx.xvdiv.b 40;lasx.xvdiv.bu 40;lasx.xvdiv.d 41;lasx.xvdiv.du 41;lasx.xvdiv.h 42;lasx.xvdiv.hu 42;lasx.xvdiv.w 43;lasx.xvdiv.wu 43;lasx.xvexth.d.w 32;lasx.xvexth.du.wu 32;lasx.xvexth.h.b 33;lasx.xvexth.hu.bu 33;lasx.xvexth.q.d 54;lasx.xvexth.qu.du 54;lasx.xvexth.w.h 35;lasx.xvexth.wu.hu 35;lasx.xvextl.q.d 54;lasx.xvextl.qu.du 54;lasx.xvextrins.b 52;lasx.xvextrins.d 57;lasx.xvextrins.h 58;lasx.xvextrins.w 59;lasx.xvfadd.d 60;lasx.xvfadd.s 61;lasx.xvfclass.d 62;lasx.xvfclass.s 63;lasx.xvfcmp.caf.d 64;lasx.xvfcmp.caf.s 65;lasx.xvfcmp.ceq.d 64;lasx.xvfcmp.ceq.s 65;lasx.xvfcmp.cle.d 64;lasx.xvfcmp.cle.s 65;lasx.xvfcmp.clt.d 64;lasx.xvfcmp.clt.s 65;lasx.xvfcmp.cne.d 64;lasx.xvfcmp.cne.s 65;lasx.xvfcmp.cor.d 64;lasx.xvfcmp.cor.s 65;lasx.xvfcmp.cueq.d 64;lasx.xvfcmp.cueq.s 65;lasx.xvfcmp.cule.d 64;lasx.xvfcmp.cule.s 65;lasx.xvfcmp.cult.d 64;lasx.xvfcmp.cult.s 65;lasx.xvfcmp.cun.d 64;lasx.xvfcmp.cun.s 65;lasx.xvfcmp.cune.d 64;lasx.xvfcmp.cune.s 65;lasx.xvfcmp.saf.d 64;lasx.xvfcmp.saf.s 65;lasx.xvfcmp.seq.d 64;lasx.xvfcmp.seq.s 65;lasx.xvfcmp.sle.d 64;lasx.xvfcmp.sle.s 65;lasx.xvfcmp.slt.d 64;lasx.xvfcmp.slt.s 65;lasx.xvfcmp.sne.d 64;lasx.xvfcmp.sne.s 65;lasx.xvfcmp.sor.d 64;lasx.xvfcmp.sor.s 65;lasx.xvfcmp.sueq.d 64;lasx.xvfcmp.sueq.s 65;lasx.xvfcmp.sule.d 64;lasx.xvfcmp.sule.s 65;lasx.xvfcmp.sult.d 64;lasx.xvfcmp.sult.s 65;lasx.xvfcmp.sun.d 64;lasx.xvfcmp.sun.s 65;lasx.xvfcmp.sune.d 64;lasx.xvfcmp.sune.s 65;lasx.xvfcvt.h.s 66;lasx.xvfcvt.s.d 67;lasx.xvfcvth.d.s 68;lasx.xvfcvth.s.h 69;lasx.xvfcvtl.d.s 68;lasx.xvfcvtl.s.h 69;lasx.xvfdiv.d 60;lasx.xvfdiv.s 61;lasx.xvffint.d.l 70;lasx.xvffint.d.lu 70;lasx.xvffint.s.l 71;lasx.xvffint.s.w 72;lasx.xvffint.s.wu 72;lasx.xvffinth.d.w 73;lasx.xvffintl.d.w 73;lasx.xvflogb.d 74;lasx.xvflogb.s 75;lasx.xvfmadd.d 76;lasx.xvfmadd.s 77;lasx.xvfmax.d 60;lasx.xvfmax.s 61;lasx.xvfmaxa.d 60;lasx.xvfmaxa.s 61;lasx.xvfmin.d 60;lasx.xvfmin.s 61;lasx.xvfmina.d 60;lasx.xvfmina.s 61;lasx.xvfmsub.d 76;lasx.xvfmsub.s 77;lasx.xvfmul.d 60;lasx.xvfmul.s 61;lasx.xvfnmadd.d 76;lasx.xvfnmadd.s 77;lasx.xvfnmsub.d 76;lasx.xvfnmsub.s 77;lasx.xvfrecip.d 74;lasx.xvfrecip.s 75;lasx.xvfrecipe.d 74;lasx.xvfrecipe.s 75;lasx.xvfrint.d 74;lasx.xvfrint.s 75;lasx.xvfrintrm.d 74;lasx.xvfrintrm.s 75;lasx.xvfrintrne.d 74;lasx.xvfrintrne.s 75;lasx.xvfrintrp.d 74;lasx.xvfrintrp.s 75;lasx.xvfrintrz.d 74;lasx.xvfrintrz.s 75;lasx.xvfrsqrt.d 74;lasx.xvfrsqrt.s 75;lasx.xvfrsqrte.d 74;lasx.xvfrsqrte.s 75;lasx.xvfrstp.b 51;lasx.xvfrstp.h 78;lasx.xvfrstpi.b 52;lasx.xvfrstpi.h 58;lasx.xvfsqrt.d 74;lasx.xvfsqrt.s 75;lasx.xvfsub.d 60;lasx.xvfsub.s 61;lasx.xvftint.l.d 62;lasx.xvftint.lu.d 62;lasx.xvftint.w.d 79;lasx.xvftint.w.s 63;lasx.xvftint.wu.s 63;lasx.xvftinth.l.s 80;lasx.xvftintl.l.s 80;lasx.xvftintrm.l.d 62;lasx.xvftintrm.w.d 79;lasx.xvftintrm.w.s 63;lasx.xvftintrmh.l.s 80;lasx.xvftintrml.l.s 80;lasx.xvftintrne.l.d 62;lasx.xvftintrne.w.d 79;lasx.xvftintrne.w.s 63;lasx.xvftintrneh.l.s 80;lasx.xvftintrnel.l.s 80;lasx.xvftintrp.l.d 62;lasx.xvftintrp.w.d 79;lasx.xvftintrp.w.s 63;lasx.xvftintrph.l.s 80;lasx.xvftintrpl.l.s 80;lasx.xvftintrz.l.d 62;lasx.xvftintrz.lu.d 62;lasx.xvftintrz.w.d 79;lasx.xvftintrz.w.s 63;lasx.xvftintrz.wu.s 63;lasx.xvftintrzh.l.s 80;lasx.xvftintrzl.l.s 80;lasx.xvhaddw.d.w 48;lasx.xvhaddw.du.wu 48;lasx.xvhaddw.h.b 49;lasx.xvhaddw.hu.bu 49;lasx.xvhaddw.q.d 41;lasx.xvhaddw.qu.du 41;lasx.xvhaddw.w.h 50;lasx.xvhaddw.wu.hu 50;lasx.xvhsubw.d.w 48;lasx.xvhsubw.du.wu 48;lasx.xvhsubw.h.b 49;lasx.xvhsubw.hu.bu 49;lasx.xvhsubw.q.d 41;lasx.xvhsubw.qu.du 41;lasx.xvhsubw.w.h 50;lasx.xvhsubw.wu.hu 50;lasx.xvilvh.b 40;lasx.xvilvh.d 41;lasx.xvilvh.h 42;lasx.xvilvh.w 43;lasx.xvilvl.b 40;lasx.xvilvl.d 41;lasx.xvilvl.h 42;lasx.xvilvl.w 43;lasx.xvinsgr2vr.d 81;lasx.xvinsgr2vr.w 82;lasx.xvinsve0.d 57;lasx.xvinsve0.w 59;lasx.xvld 83;lasx.xvldi 84;lasx.xvldrepl.b 83;lasx.xvldrepl.d 85;lasx.xvldrepl.h 86;lasx.xvldrepl.w 87;lasx.xvldx 88;lasx.xvmadd.b 51;lasx.xvmadd.d 89;lasx.xvmadd.h 78;lasx.xvmadd.w 90;lasx.xvmaddwev.d.w 91;lasx.xvmaddwev.d.wu 91;lasx.xvmaddwev.d.wu.w 91;lasx.xvmaddwev.h.b 92;lasx.xvmaddwev.h.bu 92;lasx.xvmaddwev.h.bu.b 92;lasx.xvmaddwev.q.d 89;lasx.xvmaddwev.q.du 89;lasx.xvmaddwev.q.du.d 89;lasx.xvmaddwev.w.h 93;lasx.xvmaddwev.w.hu 93;lasx.xvmaddwev.w.hu.h 93;lasx.xvmaddwod.d.w 91;lasx.xvmaddwod.d.wu 91;lasx.xvmaddwod.d.wu.w 91;lasx.xvmaddwod.h.b 92;lasx.xvmaddwod.h.bu 92;lasx.xvmaddwod.h.bu.b 92;lasx.xvmaddwod.q.d 89;lasx.xvmaddwod.q.du 89;lasx.xvmaddwod.q.du.d 89;lasx.xvmaddwod.w.h 93;lasx.xvmaddwod.w.hu 93;lasx.xvmaddwod.w.hu.h 93;lasx.xvmax.b 40;lasx.xvmax.bu 40;lasx.xvmax.d 41;lasx.xvmax.du 41;lasx.xvmax.h 42;lasx.xvmax.hu 42;lasx.xvmax.w 43;lasx.xvmax.wu 43;lasx.xvmaxi.b 44;lasx.xvmaxi.bu 44;lasx.xvmaxi.d 45;lasx.xvmaxi.du 45;lasx.xvmaxi.h 46;lasx.xvmaxi.hu 46;lasx.xvmaxi.w 47;lasx.xvmaxi.wu 47;lasx.xvmin.b 40;lasx.xvmin.bu 40;lasx.xvmin.d 41;lasx.xvmin.du 41;lasx.xvmin.h 42;lasx.xvmin.hu 42;lasx.xvmin.w 43;lasx.xvmin.wu 43;lasx.xvmini.b 44;lasx.xvmini.bu 44;lasx.xvmini.d 45;lasx.xvmini.du 45;lasx.xvmini.h 46;lasx.xvmini.hu 46;lasx.xvmini.w 47;lasx.xvmini.wu 47;lasx.xvmod.b 40;lasx.xvmod.bu 40;lasx.xvmod.d 41;lasx.xvmod.du 41;lasx.xvmod.h 42;lasx.xvmod.hu 42;lasx.xvmod.w 43;lasx.xvmod.wu 43;lasx.xvmskgez.b 53;lasx.xvmskltz.b 53;lasx.xvmskltz.d 54;lasx.xvmskltz.h 55;lasx.xvmskltz.w 56;lasx.xvmsknz.b 53;lasx.xvmsub.b 51;lasx.xvmsub.d 89;lasx.xvmsub.h 78;lasx.xvmsub.w 90;lasx.xvmuh.b 40;lasx.xvmuh.bu 40;lasx.xvmuh.d 41;lasx.xvmuh.du 41;lasx.xvmuh.h 42;lasx.xvmuh.hu 42;lasx.xvmuh.w 43;lasx.xvmuh.wu 43;lasx.xvmul.b 40;lasx.xvmul.d 41;lasx.xvmul.h 42;lasx.xvmul.w 43;lasx.xvmulwev.d.w 48;lasx.xvmulwev.d.wu 48;lasx.xvmulwev.d.wu.w 48;lasx.xvmulwev.h.b 49;lasx.xvmulwev.h.bu 49;lasx.xvmulwev.h.bu.b 49;lasx.xvmulwev.q.d 41;lasx.xvmulwev.q.du 41;lasx.xvmulwev.q.du.d 41;lasx.xvmulwev.w.h 50;lasx.xvmulwev.w.hu 50;lasx.xvmulwev.w.hu.h 50;lasx.xvmulwod.d.w 48;lasx.xvmulwod.d.wu 48;lasx.xvmulwod.d.wu.w 48;lasx.xvmulwod.h.b 49;lasx.xvmulwod.h.bu 49;lasx.xvmulwod.h.bu.b 49;lasx.xvmulwod.q.d 41;lasx.xvmulwod.q.du 41;lasx.xvmulwod.q.du.d 41;lasx.xvmulwod.w.h 50;lasx.xvmulwod.w.hu 50;lasx.xvmulwod.w.hu.h 50;lasx.xvneg.b 53;lasx.xvneg.d 54;lasx.xvneg.h 55;lasx.xvneg.w 56;lasx.xvnor.v 40;lasx.xvnori.b 44;lasx.xvor.v 40;lasx.xvori.b 44;lasx.xvorn.v 40;lasx.xvpackev.b 40;lasx.xvpackev.d 41;lasx.xvpackev.h 42;lasx.xvpackev.w 43;lasx.xvpackod.b 40;lasx.xvpackod.d 41;lasx.xvpackod.h 42;lasx.xvpackod.w 43;lasx.xvpcnt.b 53;lasx.xvpcnt.d 54;lasx.xvpcnt.h 55;lasx.xvpcnt.w 56;lasx.xvperm.w 43;lasx.xvpermi.d 45;lasx.xvpermi.q 52;lasx.xvpermi.w 59;lasx.xvpickev.b 40;lasx.xvpickev.d 41;lasx.xvpickev.h 42;lasx.xvpickev.w 43;lasx.xvpickod.b 40;lasx.xvpickod.d 41;lasx.xvpickod.h 42;lasx.xvpickod.w 43;lasx.xvpickve.d 45;lasx.xvpickve.d.f 94;lasx.xvpickve.w 47;lasx.xvpickve.w.f 95;lasx.xvpickve2gr.d 96;lasx.xvpickve2gr.du 96;lasx.xvpickve2gr.w 97;lasx.xvpickve2gr.wu 97;lasx.xvrepl128vei.b 44;lasx.xvrepl128vei.d 45;lasx.xvrepl128vei.h 46;lasx.xvrepl128vei.w 47;lasx.xvreplgr2vr.b 98;lasx.xvreplgr2vr.d 99;lasx.xvreplgr2vr.h 100;lasx.xvreplgr2vr.w 101;lasx.xvrepli.b 102;lasx.xvrepli.d 84;lasx.xvrepli.h 103;lasx.xvrepli.w 104;lasx.xvreplve.b 105;lasx.xvreplve.d 106;lasx.xvreplve.h 107;lasx.xvreplve.w 108;lasx.xvreplve0.b 53;lasx.xvreplve0.d 54;lasx.xvreplve0.h 55;lasx.xvreplve0.q 53;lasx.xvreplve0.w 56;lasx.xvrotr.b 40;lasx.xvrotr.d 41;lasx.xvrotr.h 42;lasx.xvrotr.w 43;lasx.xvrotri.b 44;lasx.xvrotri.d 45;lasx.xvrotri.h 46;lasx.xvrotri.w 47;lasx.xvsadd.b 40;lasx.xvsadd.bu 40;lasx.xvsadd.d 41;lasx.xvsadd.du 41;lasx.xvsadd.h 42;lasx.xvsadd.hu 42;lasx.xvsadd.w 43;lasx.xvsadd.wu 43;lasx.xvsat.b 44;lasx.xvsat.bu 44;lasx.xvsat.d 45;lasx.xvsat.du 45;lasx.xvsat.h 46;lasx.xvsat.hu 46;lasx.xvsat.w 47;lasx.xvsat.wu 47;lasx.xvseq.b 40;lasx.xvseq.d 41;lasx.xvseq.h 42;lasx.xvseq.w 43;lasx.xvseqi.b 44;lasx.xvseqi.d 45;lasx.xvseqi.h 46;lasx.xvseqi.w 47;lasx.xvshuf.b 51;lasx.xvshuf.d 89;lasx.xvshuf.h 78;lasx.xvshuf.w 90;lasx.xvshuf4i.b 44;lasx.xvshuf4i.d 57;lasx.xvshuf4i.h 46;lasx.xvshuf4i.w 47;lasx.xvsigncov.b 40;lasx.xvsigncov.d 41;lasx.xvsigncov.h 42;lasx.xvsigncov.w 43;lasx.xvsle.b 40;lasx.xvsle.bu 40;lasx.xvsle.d 41;lasx.xvsle.du 41;lasx.xvsle.h 42;lasx.xvsle.hu 42;lasx.xvsle.w 43;lasx.xvsle.wu 43;lasx.xvslei.b 44;lasx.xvslei.bu 44;lasx.xvslei.d 45;lasx.xvslei.du 45;lasx.xvslei.h 46;lasx.xvslei.hu 46;lasx.xvslei.w 47;lasx.xvslei.wu 47;lasx.xvsll.b 40;lasx.xvsll.d 41;lasx.xvsll.h 42;lasx.xvsll.w 43;lasx.xvslli.b 44;lasx.xvslli.d 45;lasx.xvslli.h 46;lasx.xvslli.w 47;lasx.xvsllwil.d.w 109;lasx.xvsllwil.du.wu 109;lasx.xvsllwil.h.b 110;lasx.xvsllwil.hu.bu 110;lasx.xvsllwil.w.h 111;lasx.xvsllwil.wu.hu 111;lasx.xvslt.b 40;lasx.xvslt.bu 40;lasx.xvslt.d 41;lasx.xvslt.du 41;lasx.xvslt.h 42;lasx.xvslt.hu 42;lasx.xvslt.w 43;lasx.xvslt.wu 43;lasx.xvslti.b 44;lasx.xvslti.bu 44;lasx.xvslti.d 45;lasx.xvslti.du 45;lasx.xvslti.h 46;lasx.xvslti.hu 46;lasx.xvslti.w 47;lasx.xvslti.wu 47;lasx.xvsra.b 40;lasx.xvsra.d 41;lasx.xvsra.h 42;lasx.xvsra.w 43;lasx.xvsrai.b 44;lasx.xvsrai.d 45;lasx.xvsrai.h 46;lasx.xvsrai.w 47;lasx.xvsran.b.h 112;lasx.xvsran.h.w 113;lasx.xvsran.w.d 114;lasx.xvsrani.b.h 52;lasx.xvsrani.d.q 57;lasx.xvsrani.h.w 58;lasx.xvsrani.w.d 59;lasx.xvsrar.b 40;lasx.xvsrar.d 41;lasx.xvsrar.h 42;lasx.xvsrar.w 43;lasx.xvsrari.b 44;lasx.xvsrari.d 45;lasx.xvsrari.h 46;lasx.xvsrari.w 47;lasx.xvsrarn.b.h 112;lasx.xvsrarn.h.w 113;lasx.xvsrarn.w.d 114;lasx.xvsrarni.b.h 52;lasx.xvsrarni.d.q 57;lasx.xvsrarni.h.w 58;lasx.xvsrarni.w.d 59;lasx.xvsrl.b 40;lasx.xvsrl.d 41;lasx.xvsrl.h 42;lasx.xvsrl.w 43;lasx.xvsrli.b 44;lasx.xvsrli.d 45;lasx.xvsrli.h 46;lasx.xvsrli.w 47;lasx.xvsrln.b.h 112;lasx.xvsrln.h.w 113;lasx.xvsrln.w.d 114;lasx.xvsrlni.b.h 52;lasx.xvsrlni.d.q 57;lasx.xvsrlni.h.w 58;lasx.xvsrlni.w.d 59;lasx.xvsrlr.b 40;lasx.xvsrlr.d 41;lasx.xvsrlr.h 42;lasx.xvsrlr.w 43;lasx.xvsrlri.b 44;lasx.xvsrlri.d 45;lasx.xvsrlri.h 46;lasx.xvsrlri.w 47;lasx.xvsrlrn.b.h 112;lasx.xvsrlrn.h.w 113;lasx.xvsrlrn.w.d 114;lasx.xvsrlrni.b.h 52;lasx.xvsrlrni.d.q 57;lasx.xvsrlrni.h.w 58;lasx.xvsrlrni.w.d 59;lasx.xvssran.b.h 112;lasx.xvssran.bu.h 112;lasx.xvssran.h.w 113;lasx.xvssran.hu.w 113;lasx.xvssran.w.d 114;lasx.xvssran.wu.d 114;lasx.xvssrani.b.h 52;lasx.xvssrani.bu.h 52;lasx.xvssrani.d.q 57;lasx.xvssrani.du.q 57;lasx.xvssrani.h.w 58;lasx.xvssrani.hu.w 58;lasx.xvssrani.w.d 59;lasx.xvssrani.wu.d 59;lasx.xvssrarn.b.h 112;lasx.xvssrarn.bu.h 112;lasx.xvssrarn.h.w 113;lasx.xvssrarn.hu.w 113;lasx.xvssrarn.w.d 114;lasx.xvssrarn.wu.d 114;lasx.xvssrarni.b.h 52;lasx.xvssrarni.bu.h 52;lasx.xvssrarni.d.q 57;lasx.xvssrarni.du.q 57;lasx.xvssrarni.h.w 58;lasx.xvssrarni.hu.w 58;lasx.xvssrarni.w.d 59;lasx.xvssrarni.wu.d 59;lasx.xvssrln.b.h 112;lasx.xvssrln.bu.h 112;lasx.xvssrln.h.w 113;lasx.xvssrln.hu.w 113;lasx.xvssrln.w.d 114;lasx.xvssrln.wu.d 114;lasx.xvssrlni.b.h 52;lasx.xvssrlni.bu.h 52;lasx.xvssrlni.d.q 57;lasx.xvssrlni.du.q 57;lasx.xvssrlni.h.w 58;lasx.xvssrlni.hu.w 58;lasx.xvssrlni.w.d 59;lasx.xvssrlni.wu.d 59;lasx.xvssrlrn.b.h 112;lasx.xvssrlrn.bu.h 112;lasx.xvssrlrn.h.w 113;lasx.xvssrlrn.hu.w 113;lasx.xvssrlrn.w.d 114;lasx.xvssrlrn.wu.d 114;lasx.xvssrlrni.b.h 52;lasx.xvssrlrni.bu.h 52;lasx.xvssrlrni.d.q 57;lasx.xvssrlrni.du.q 57;lasx.xvssrlrni.h.w 58;lasx.xvssrlrni.hu.w 58;lasx.xvssrlrni.w.d 59;lasx.xvssrlrni.wu.d 59;lasx.xvssub.b 40;lasx.xvssub.bu 40;lasx.xvssub.d 41;lasx.xvssub.du 41;lasx.xvssub.h 42;lasx.xvssub.hu 42;lasx.xvssub.w 43;lasx.xvssub.wu 43;lasx.xvst 115;lasx.xvstelm.b 116;lasx.xvstelm.d 117;lasx.xvstelm.h 118;lasx.xvstelm.w 119;lasx.xvstx 120;lasx.xvsub.b 40;lasx.xvsub.d 41;lasx.xvsub.h 42;lasx.xvsub.q 41;lasx.xvsub.w 43;lasx.xvsubi.bu 44;lasx.xvsubi.du 45;lasx.xvsubi.hu 46;lasx.xvsubi.wu 47;lasx.xvsubwev.d.w 48;lasx.xvsubwev.d.wu 48;lasx.xvsubwev.h.b 49;lasx.xvsubwev.h.bu 49;lasx.xvsubwev.q.d 41;lasx.xvsubwev.q.du 41;lasx.xvsubwev.w.h 50;lasx.xvsubwev.w.hu 50;lasx.xvsubwod.d.w 48;lasx.xvsubwod.d.wu 48;lasx.xvsubwod.h.b 49;lasx.xvsubwod.h.bu 49;lasx.xvsubwod.q.d 41;lasx.xvsubwod.q.du 41;lasx.xvsubwod.w.h 50;lasx.xvsubwod.w.hu 50;lasx.xvxor.v 40;lasx.xvxori.b 44;lddir.d 121;ldpte.d 122;lsx.bnz.b 123;lsx.bnz.d 124;lsx.bnz.h 125;lsx.bnz.v 123;lsx.bnz.w 126;lsx.bz.b 123;lsx.bz.d 124;lsx.bz.h 125;lsx.bz.v 123;lsx.bz.w 126;lsx.vabsd.b 127;lsx.vabsd.bu 127;lsx.vabsd.d 128;lsx.vabsd.du 128;lsx.vabsd.h 129;lsx.vabsd.hu 129;lsx.vabsd.w 130;lsx.vabsd.wu 130;lsx.vadd.b 127;lsx.vadd.d 128;lsx.vadd.h 129;lsx.vadd.q 128;lsx.vadd.w 130;lsx.vadda.b 127;lsx.vadda.d 128;lsx.vadda.h 129;lsx.vadda.w 130;lsx.vaddi.bu 131;lsx.vaddi.du 132;lsx.vaddi.hu 133;lsx.vaddi.wu 134;lsx.vaddwev.d.w 135;lsx.vaddwev.d.wu 135;lsx.vaddwev.d.wu.w 135;lsx.vaddwev.h.b 136;lsx.vaddwev.h.bu 136;lsx.vaddwev.h.bu.b 136;lsx.vaddwev.q.d 128;lsx.vaddwev.q.du 128;lsx.vaddwev.q.du.d 128;lsx.vaddwev.w.h 137;lsx.vaddwev.w.hu 137;lsx.vaddwev.w.hu.h 137;lsx.vaddwod.d.w 135;lsx.vaddwod.d.wu 135;lsx.vaddwod.d.wu.w 135;lsx.vaddwod.h.b 136;lsx.vaddwod.h.bu 136;lsx.vaddwod.h.bu.b 136;lsx.vaddwod.q.d 128;lsx.vaddwod.q.du 128;lsx.vaddwod.q.du.d 128;lsx.vaddwod.w.h 137;lsx.vaddwod.w.hu 137;lsx.vaddwod.w.hu.h 137;lsx.vand.v 127;lsx.vandi.b 131;lsx.vandn.v 127;lsx.vavg.b 127;lsx.vavg.bu 127;lsx.vavg.d 128;lsx.vavg.du 128;lsx.vavg.h 129;lsx.vavg.hu 129;lsx.vavg.w 130;lsx.vavg.wu 130;lsx.vavgr.b 127;lsx.vavgr.bu 127;lsx.vavgr.d 128;lsx.vavgr.du 128;lsx.vavgr.h 129;lsx.vavgr.hu 129;lsx.vavgr.w 130;lsx.vavgr.wu 130;lsx.vbitclr.b 127;lsx.vbitclr.d 128;lsx.vbitclr.h 129;lsx.vbitclr.w 130;lsx.vbitclri.b 131;lsx.vbitclri.d 132;lsx.vbitclri.h 133;lsx.vbitclri.w 134;lsx.vbitrev.b 127;lsx.vbitrev.d 128;lsx.vbitrev.h 129;lsx.vbitrev.w 130;lsx.vbitrevi.b 131;lsx.vbitrevi.d 132;lsx.vbitrevi.h 133;lsx.vbitrevi.w 134;lsx.vbitsel.v 138;lsx.vbitseli.b 139;lsx.vbitset.b 127;lsx.vbitset.d 128;lsx.vbitset.h 129;lsx.vbitset.w 130;lsx.vbitseti.b 131;lsx.vbitseti.d 132;lsx.vbitseti.h 133;lsx.vbitseti.w 134;lsx.vbsll.v 131;lsx.vbsrl.v 131;lsx.vclo.b 140;lsx.vclo.d 141;lsx.vclo.h 142;lsx.vclo.w 143;lsx.vclz.b 140;lsx.vclz.d 141;lsx.vclz.h 142;lsx.vclz.w 143;lsx.vdiv.b 127;lsx.vdiv.bu 127;lsx.vdiv.d 128;lsx.vdiv.du 128;lsx.vdiv.h 129;lsx.vdiv.hu 129;lsx.vdiv.w 130;lsx.vdiv.wu 130;lsx.vexth.d.w 144;lsx.vexth.du.wu 144;lsx.vexth.h.b 145;lsx.vexth.hu.bu 145;lsx.vexth.q.d 141;lsx.vexth.qu.du 141;lsx.vexth.w.h 146;lsx.vexth.wu.hu 146;lsx.vextl.q.d 141;lsx.vextl.qu.du 141;lsx.vextrins.b 139;lsx.vextrins.d 147;lsx.vextrins.h 148;lsx.vextrins.w 149;lsx.vfadd.d 150;lsx.vfadd.s 151;lsx.vfclass.d 152;lsx.vfclass.s 153;lsx.vfcmp.caf.d 154;lsx.vfcmp.caf.s 155;lsx.vfcmp.ceq.d 154;lsx.vfcmp.ceq.s 155;lsx.vfcmp.cle.d 154;lsx.vfcmp.cle.s 155;lsx.vfcmp.clt.d 154;lsx.vfcmp.clt.s 155;lsx.vfcmp.cne.d 154;lsx.vfcmp.cne.s 155;lsx.vfcmp.cor.d 154;lsx.vfcmp.cor.s 155;lsx.vfcmp.cueq.d 154;lsx.vfcmp.cueq.s 155;lsx.vfcmp.cule.d 154;lsx.vfcmp.cule.s 155;lsx.vfcmp.cult.d 154;lsx.vfcmp.cult.s 155;lsx.vfcmp.cun.d 154;lsx.vfcmp.cun.s 155;lsx.vfcmp.cune.d 154;lsx.vfcmp.cune.s 155;lsx.vfcmp.saf.d 154;lsx.vfcmp.saf.s 155;lsx.vfcmp.seq.d 154;lsx.vfcmp.seq.s 155;lsx.vfcmp.sle.d 154;lsx.vfcmp.sle.s 155;lsx.vfcmp.slt.d 154;lsx.vfcmp.slt.s 155;lsx.vfcmp.sne.d 154;lsx.vfcmp.sne.s 155;lsx.vfcmp.sor.d 154;lsx.vfcmp.sor.s 155;lsx.vfcmp.sueq.d 154;lsx.vfcmp.sueq.s 155;lsx.vfcmp.sule.d 154;lsx.vfcmp.sule.s 155;lsx.vfcmp.sult.d 154;lsx.vfcmp.sult.s 155;lsx.vfcmp.sun.d 154;lsx.vfcmp.sun.s 155;lsx.vfcmp.sune.d 154;lsx.vfcmp.sune.s 155;lsx.vfcvt.h.s 156;lsx.vfcvt.s.d 157;lsx.vfcvth.d.s 158;lsx.vfcvth.s.h 159;lsx.vfcvtl.d.s 158;lsx.vfcvtl.s.h 159;lsx.vfdiv.d 150;lsx.vfdiv.s 151;lsx.vffint.d.l 160;lsx.vffint.d.lu 160;lsx.vffint.s.l 161;lsx.vffint.s.w 162;lsx.vffint.s.wu 162;lsx.vffinth.d.w 163;lsx.vffintl.d.w 163;lsx.vflogb.d 164;lsx.vflogb.s 165;lsx.vfmadd.d 166;lsx.vfmadd.s 167;lsx.vfmax.d 150;lsx.vfmax.s 151;lsx.vfmaxa.d 150;lsx.vfmaxa.s 151;lsx.vfmin.d 150;lsx.vfmin.s 151;lsx.vfmina.d 150;lsx.vfmina.s 151;lsx.vfmsub.d 166;lsx.vfmsub.s 167;lsx.vfmul.d 150;lsx.vfmul.s 151;lsx.vfnmadd.d 166;lsx.vfnmadd.s 167;lsx.vfnmsub.d 166;lsx.vfnmsub.s 167;lsx.vfrecip.d 164;lsx.vfrecip.s 165;lsx.vfrecipe.d 164;lsx.vfrecipe.s 165;lsx.vfrint.d 164;lsx.vfrint.s 165;lsx.vfrintrm.d 164;lsx.vfrintrm.s 165;lsx.vfrintrne.d 164;lsx.vfrintrne.s 165;lsx.vfrintrp.d 164;lsx.vfrintrp.s 165;lsx.vfrintrz.d 164;lsx.vfrintrz.s 165;lsx.vfrsqrt.d 164;lsx.vfrsqrt.s 165;lsx.vfrsqrte.d 164;lsx.vfrsqrte.s 165;lsx.vfrstp.b 138;lsx.vfrstp.h 168;lsx.vfrstpi.b 139;lsx.vfrstpi.h 148;lsx.vfsqrt.d 164;lsx.vfsqrt.s 165;lsx.vfsub.d 150;lsx.vfsub.s 151;lsx.vftint.l.d 152;lsx.vftint.lu.d 152;lsx.vftint.w.d 169;lsx.vftint.w.s 153;lsx.vftint.wu.s 153;lsx.vftinth.l.s 170;lsx.vftintl.l.s 170;lsx.vftintrm.l.d 152;lsx.vftintrm.w.d 169;lsx.vftintrm.w.s 153;lsx.vftintrmh.l.s 170;lsx.vftintrml.l.s 170;lsx.vftintrne.l.d 152;lsx.vftintrne.w.d 169;lsx.vftintrne.w.s 153;lsx.vftintrneh.l.s 170;lsx.vftintrnel.l.s 170;lsx.vftintrp.l.d 152;lsx.vftintrp.w.d 169;lsx.vftintrp.w.s 153;lsx.vftintrph.l.s 170;lsx.vftintrpl.l.s 170;lsx.vftintrz.l.d 152;lsx.vftintrz.lu.d 152;lsx.vftintrz.w.d 169;lsx.vftintrz.w.s 153;lsx.vftintrz.wu.s 153;lsx.vftintrzh.l.s 170;lsx.vftintrzl.l.s 170;lsx.vhaddw.d.w 135;lsx.vhaddw.du.wu 135;lsx.vhaddw.h.b 136;lsx.vhaddw.hu.bu 136;lsx.vhaddw.q.d 128;lsx.vhaddw.qu.du 128;lsx.vhaddw.w.h 137;lsx.vhaddw.wu.hu 137;lsx.vhsubw.d.w 135;lsx.vhsubw.du.wu 135;lsx.vhsubw.h.b 136;lsx.vhsubw.hu.bu 136;lsx.vhsubw.q.d 128;lsx.vhsubw.qu.du 128;lsx.vhsubw.w.h 137;lsx.vhsubw.wu.hu 137;lsx.vilvh.b 127;lsx.vilvh.d 128;lsx.vilvh.h 129;lsx.vilvh.w 130;lsx.vilvl.b 127;lsx.vilvl.d 128;lsx.vilvl.h 129;lsx.vilvl.w 130;lsx.vinsgr2vr.b 171;lsx.vinsgr2vr.d 172;lsx.vinsgr2vr.h 173;lsx.vinsgr2vr.w 174;lsx.vld 175;lsx.vldi 176;lsx.vldrepl.b 175;lsx.vldrepl.d 177;lsx.vldrepl.h 178;lsx.vldrepl.w 179;lsx.vldx 180;lsx.vmadd.b 138;lsx.vmadd.d 181;lsx.vmadd.h 168;lsx.vmadd.w 182;lsx.vmaddwev.d.w 183;lsx.vmaddwev.d.wu 183;lsx.vmaddwev.d.wu.w 183;lsx.vmaddwev.h.b 184;lsx.vmaddwev.h.bu 184;lsx.vmaddwev.h.bu.b 184;lsx.vmaddwev.q.d 181;lsx.vmaddwev.q.du 181;lsx.vmaddwev.q.du.d 181;lsx.vmaddwev.w.h 185;lsx.vmaddwev.w.hu 185;lsx.vmaddwev.w.hu.h 185;lsx.vmaddwod.d.w 183;lsx.vmaddwod.d.wu 183;lsx.vmaddwod.d.wu.w 183;lsx.vmaddwod.h.b 184;lsx.vmaddwod.h.bu 184;lsx.vmaddwod.h.bu.b 184;lsx.vmaddwod.q.d 181;lsx.vmaddwod.q.du 181;lsx.vmaddwod.q.du.d 181;lsx.vmaddwod.w.h 185;lsx.vmaddwod.w.hu 185;lsx.vmaddwod.w.hu.h 185;lsx.vmax.b 127;lsx.vmax.bu 127;lsx.vmax.d 128;lsx.vmax.du 128;lsx.vmax.h 129;lsx.vmax.hu 129;lsx.vmax.w 130;lsx.vmax.wu 130;lsx.vmaxi.b 131;lsx.vmaxi.bu 131;lsx.vmaxi.d 132;lsx.vmaxi.du 132;lsx.vmaxi.h 133;lsx.vmaxi.hu 133;lsx.vmaxi.w 134;lsx.vmaxi.wu 134;lsx.vmin.b 127;lsx.vmin.bu 127;lsx.vmin.d 128;lsx.vmin.du 128;lsx.vmin.h 129;lsx.vmin.hu 129;lsx.vmin.w 130;lsx.vmin.wu 130;lsx.vmini.b 131;lsx.vmini.bu 131;lsx.vmini.d 132;lsx.vmini.du 132;lsx.vmini.h 133;lsx.vmini.hu 133;lsx.vmini.w 134;lsx.vmini.wu 134;lsx.vmod.b 127;lsx.vmod.bu 127;lsx.vmod.d 128;lsx.vmod.du 128;lsx.vmod.h 129;lsx.vmod.hu 129;lsx.vmod.w 130;lsx.vmod.wu 130;lsx.vmskgez.b 140;lsx.vmskltz.b 140;lsx.vmskltz.d 141;lsx.vmskltz.h 142;lsx.vmskltz.w 143;lsx.vmsknz.b 140;lsx.vmsub.b 138;lsx.vmsub.d 181;lsx.vmsub.h 168;lsx.vmsub.w 182;lsx.vmuh.b 127;lsx.vmuh.bu 127;lsx.vmuh.d 128;lsx.vmuh.du 128;lsx.vmuh.h 129;lsx.vmuh.hu 129;lsx.vmuh.w 130;lsx.vmuh.wu 130;lsx.vmul.b 127;lsx.vmul.d 128;lsx.vmul.h 129;lsx.vmul.w 130;lsx.vmulwev.d.w 135;lsx.vmulwev.d.wu 135;lsx.vmulwev.d.wu.w 135;lsx.vmulwev.h.b 136;lsx.vmulwev.h.bu 136;lsx.vmulwev.h.bu.b 136;lsx.vmulwev.q.d 128;lsx.vmulwev.q.du 128;lsx.vmulwev.q.du.d 128;lsx.vmulwev.w.h 137;lsx.vmulwev.w.hu 137;lsx.vmulwev.w.hu.h 137;lsx.vmulwod.d.w 135;lsx.vmulwod.d.wu 135;lsx.vmulwod.d.wu.w 135;lsx.vmulwod.h.b 136;lsx.vmulwod.h.bu 136;lsx.vmulwod.h.bu.b 136;lsx.vmulwod.q.d 128;lsx.vmulwod.q.du 128;lsx.vmulwod.q.du.d 128;lsx.vmulwod.w.h 137;lsx.vmulwod.w.hu 137;lsx.vmulwod.w.hu.h 137;lsx.vneg.b 140;lsx.vneg.d 141;lsx.vneg.h 142;lsx.vneg.w 143;lsx.vnor.v 127;lsx.vnori.b 131;lsx.vor.v 127;lsx.vori.b 131;lsx.vorn.v 127;lsx.vpackev.b 127;lsx.vpackev.d 128;lsx.vpackev.h 129;lsx.vpackev.w 130;lsx.vpackod.b 127;lsx.vpackod.d 128;lsx.vpackod.h 129;lsx.vpackod.w 130;lsx.vpcnt.b 140;lsx.vpcnt.d 141;lsx.vpcnt.h 142;lsx.vpcnt.w 143;lsx.vpermi.w 149;lsx.vpickev.b 127;lsx.vpickev.d 128;lsx.vpickev.h 129;lsx.vpickev.w 130;lsx.vpickod.b 127;lsx.vpickod.d 128;lsx.vpickod.h 129;lsx.vpickod.w 130;lsx.vpickve2gr.b 186;lsx.vpickve2gr.bu 186;lsx.vpickve2gr.d 187;lsx.vpickve2gr.du 187;lsx.vpickve2gr.h 188;lsx.vpickve2gr.hu 188;lsx.vpickve2gr.w 189;lsx.vpickve2gr.wu 189;lsx.vreplgr2vr.b 190;lsx.vreplgr2vr.d 191;lsx.vreplgr2vr.h 192;lsx.vreplgr2vr.w 193;lsx.vrepli.b 194;lsx.vrepli.d 176;lsx.vrepli.h 195;lsx.vrepli.w 196;lsx.vreplve.b 197;lsx.vreplve.d 198;lsx.vreplve.h 199;lsx.vreplve.w 200;lsx.vreplvei.b 131;lsx.vreplvei.d 132;lsx.vreplvei.h 133;lsx.vreplvei.w 134;lsx.vrotr.b 127;lsx.vrotr.d 128;lsx.vrotr.h 129;lsx.vrotr.w 130;lsx.vrotri.b 131;lsx.vrotri.d 132;lsx.vrotri.h 133;lsx.vrotri.w 134;lsx.vsadd.b 127;lsx.vsadd.bu 127;lsx.vsadd.d 128;lsx.vsadd.du 128;lsx.vsadd.h 129;lsx.vsadd.hu 129;lsx.vsadd.w 130;lsx.vsadd.wu 130;lsx.vsat.b 131;lsx.vsat.bu 131;lsx.vsat.d 132;lsx.vsat.du 132;lsx.vsat.h 133;lsx.vsat.hu 133;lsx.vsat.w 134;lsx.vsat.wu 134;lsx.vseq.b 127;lsx.vseq.d 128;lsx.vseq.h 129;lsx.vseq.w 130;lsx.vseqi.b 131;lsx.vseqi.d 132;lsx.vseqi.h 133;lsx.vseqi.w 134;lsx.vshuf.b 138;lsx.vshuf.d 181;lsx.vshuf.h 168;lsx.vshuf.w 182;lsx.vshuf4i.b 131;lsx.vshuf4i.d 147;lsx.vshuf4i.h 133;lsx.vshuf4i.w 134;lsx.vsigncov.b 127;lsx.vsigncov.d 128;lsx.vsigncov.h 129;lsx.vsigncov.w 130;lsx.vsle.b 127;lsx.vsle.bu 127;lsx.vsle.d 128;lsx.vsle.du 128;lsx.vsle.h 129;lsx.vsle.hu 129;lsx.vsle.w 130;lsx.vsle.wu 130;lsx.vslei.b 131;lsx.vslei.bu 131;lsx.vslei.d 132;lsx.vslei.du 132;lsx.vslei.h 133;lsx.vslei.hu 133;lsx.vslei.w 134;lsx.vslei.wu 134;lsx.vsll.b 127;lsx.vsll.d 128;lsx.vsll.h 129;lsx.vsll.w 130;lsx.vslli.b 131;lsx.vslli.d 132;lsx.vslli.h 133;lsx.vslli.w 134;lsx.vsllwil.d.w 201;lsx.vsllwil.du.wu 201;lsx.vsllwil.h.b 202;lsx.vsllwil.hu.bu 202;lsx.vsllwil.w.h 203;lsx.vsllwil.wu.hu 203;lsx.vslt.b 127;lsx.vslt.bu 127;lsx.vslt.d 128;lsx.vslt.du 128;lsx.vslt.h 129;lsx.vslt.hu 129;lsx.vslt.w 130;lsx.vslt.wu 130;lsx.vslti.b 131;lsx.vslti.bu 131;lsx.vslti.d 132;lsx.vslti.du 132;lsx.vslti.h 133;lsx.vslti.hu 133;lsx.vslti.w 134;lsx.vslti.wu 134;lsx.vsra.b 127;lsx.vsra.d 128;lsx.vsra.h 129;lsx.vsra.w 130;lsx.vsrai.b 131;lsx.vsrai.d 132;lsx.vsrai.h 133;lsx.vsrai.w 134;lsx.vsran.b.h 204;lsx.vsran.h.w 205;lsx.vsran.w.d 206;lsx.vsrani.b.h 139;lsx.vsrani.d.q 147;lsx.vsrani.h.w 148;lsx.vsrani.w.d 149;lsx.vsrar.b 127;lsx.vsrar.d 128;lsx.vsrar.h 129;lsx.vsrar.w 130;lsx.vsrari.b 131;lsx.vsrari.d 132;lsx.vsrari.h 133;lsx.vsrari.w 134;lsx.vsrarn.b.h 204;lsx.vsrarn.h.w 205;lsx.vsrarn.w.d 206;lsx.vsrarni.b.h 139;lsx.vsrarni.d.q 147;lsx.vsrarni.h.w 148;lsx.vsrarni.w.d 149;lsx.vsrl.b 127;lsx.vsrl.d 128;lsx.vsrl.h 129;lsx.vsrl.w 130;lsx.vsrli.b 131;lsx.vsrli.d 132;lsx.vsrli.h 133;lsx.vsrli.w 134;lsx.vsrln.b.h 204;lsx.vsrln.h.w 205;lsx.vsrln.w.d 206;lsx.vsrlni.b.h 139;lsx.vsrlni.d.q 147;lsx.vsrlni.h.w 148;lsx.vsrlni.w.d 149;lsx.vsrlr.b 127;lsx.vsrlr.d 128;lsx.vsrlr.h 129;lsx.vsrlr.w 130;lsx.vsrlri.b 131;lsx.vsrlri.d 132;lsx.vsrlri.h 133;lsx.vsrlri.w 134;lsx.vsrlrn.b.h 204;lsx.vsrlrn.h.w 205;lsx.vsrlrn.w.d 206;lsx.vsrlrni.b.h 139;lsx.vsrlrni.d.q 147;lsx.vsrlrni.h.w 148;lsx.vsrlrni.w.d 149;lsx.vssran.b.h 204;lsx.vssran.bu.h 204;lsx.vssran.h.w 205;lsx.vssran.hu.w 205;lsx.vssran.w.d 206;lsx.vssran.wu.d 206;lsx.vssrani.b.h 139;lsx.vssrani.bu.h 139;lsx.vssrani.d.q 147;lsx.vssrani.du.q 147;lsx.vssrani.h.w 148;lsx.vssrani.hu.w 148;lsx.vssrani.w.d 149;lsx.vssrani.wu.d 149;lsx.vssrarn.b.h 204;lsx.vssrarn.bu.h 204;lsx.vssrarn.h.w 205;lsx.vssrarn.hu.w 205;lsx.vssrarn.w.d 206;lsx.vssrarn.wu.d 206;lsx.vssrarni.b.h 139;lsx.vssrarni.bu.h 139;lsx.vssrarni.d.q 147;lsx.vssrarni.du.q 147;lsx.vssrarni.h.w 148;lsx.vssrarni.hu.w 148;lsx.vssrarni.w.d 149;lsx.vssrarni.wu.d 149;lsx.vssrln.b.h 204;lsx.vssrln.bu.h 204;lsx.vssrln.h.w 205;lsx.vssrln.hu.w 205;lsx.vssrln.w.d 206;lsx.vssrln.wu.d 206;lsx.vssrlni.b.h 139;lsx.vssrlni.bu.h 139;lsx.vssrlni.d.q 147;lsx.vssrlni.du.q 147;lsx.vssrlni.h.w 148;lsx.vssrlni.hu.w 148;lsx.vssrlni.w.d 149;lsx.vssrlni.wu.d 149;lsx.vssrlrn.b.h 204;lsx.vssrlrn.bu.h 204;lsx.vssrlrn.h.w 205;lsx.vssrlrn.hu.w 205;lsx.vssrlrn.w.d 206;lsx.vssrlrn.wu.d 206;lsx.vssrlrni.b.h 139;lsx.vssrlrni.bu.h 139;lsx.vssrlrni.d.q 147;lsx.vssrlrni.du.q 147;lsx.vssrlrni.h.w 148;lsx.vssrlrni.hu.w 148;lsx.vssrlrni.w.d 149;lsx.vssrlrni.wu.d 149;lsx.vssub.b 127;lsx.vssub.bu 127;lsx.vssub.d 128;lsx.vssub.du 128;lsx.vssub.h 129;lsx.vssub.hu 129;lsx.vssub.w 130;lsx.vssub.wu 130;lsx.vst 207;lsx.vstelm.b 208;lsx.vstelm.d 209;lsx.vstelm.h 210;lsx.vstelm.w 211;lsx.vstx 212;lsx.vsub.b 127;lsx.vsub.d 128;lsx.vsub.h 129;lsx.vsub.q 128;lsx.vsub.w 130;lsx.vsubi.bu 131;lsx.vsubi.du 132;lsx.vsubi.hu 133;lsx.vsubi.wu 134;lsx.vsubwev.d.w 135;lsx.vsubwev.d.wu 135;lsx.vsubwev.h.b 136;lsx.vsubwev.h.bu 136;lsx.vsubwev.q.d 128;lsx.vsubwev.q.du 128;lsx.vsubwev.w.h 137;lsx.vsubwev.w.hu 137;lsx.vsubwod.d.w 135;lsx.vsubwod.d.wu 135;lsx.vsubwod.h.b 136;lsx.vsubwod.h.bu 136;lsx.vsubwod.q.d 128;lsx.vsubwod.q.du 128;lsx.vsubwod.w.h 137;lsx.vsubwod.w.hu 137;lsx.vxor.v 127;lsx.vxori.b 131;masked.atomicrmw.add.i32 213;masked.atomicrmw.add.i64 214;masked.atomicrmw.max.i32 215;masked.atomicrmw.max.i64 216;masked.atomicrmw.min.i32 215;masked.atomicrmw.min.i64 216;masked.atomicrmw.nand.i32 213;masked.atomicrmw.nand.i64 214;masked.atomicrmw.sub.i32 213;masked.atomicrmw.sub.i64 214;masked.atomicrmw.umax.i32 213;masked.atomicrmw.umax.i64 214;masked.atomicrmw.umin.i32 213;masked.atomicrmw.umin.i64 214;masked.atomicrmw.xchg.i32 213;masked.atomicrmw.xchg.i64 214;masked.cmpxchg.i32 215;masked.cmpxchg.i64 216;movfcsr2gr 8;movgr2fcsr 217;syscall 1;`, `16-23 nounwind|void i64 i64
16-23 nounwind|void i32!
16-23 nounwind|void i64! i64 i64!
16-23 nounwind|void i32! i32 i32!
16-23 nounwind|i32 i32
16-23 nounwind|i32 i32 i32
16-23 nounwind|i32 i64 i32
16-23 nounwind|i64 i32!
16-23 nounwind|i32 i32!
16-23 nounwind|i64 i64 i32!
16-23 nounwind|i32 i32 i32!
16-23 nounwind|i64 i64 i64 i32!
16-23 nounwind|i32 i32 i32 i32!
18-23 readonly nounwind|f64 f64
18-23 readonly nounwind|f32 f32
16-23 nounwind|i64 i32
16-23 nounwind|void i32 i32
16-23 nounwind|void i64 i32
22-23 readonly nounwind|v4i64 v2i64
22-23 readonly nounwind|v4f64 v2f64
22-23 readonly nounwind|v8f32 v4f32
22-23 readonly nounwind|v4i64 v2i64 v2i64
22-23 readonly nounwind|v4f64 v2f64 v2f64
22-23 readonly nounwind|v8f32 v4f32 v4f32
22-23 readonly nounwind|v2i64 v4i64
22-23 readonly nounwind|v2f64 v4f64
22-23 readonly nounwind|v4f32 v8f32
22-23 readonly nounwind|v4i64 v4i64 v2i64
22-23 readonly nounwind|v4f64 v4f64 v2f64
22-23 readonly nounwind|v8f32 v8f32 v4f32
18-23 readonly nounwind|v4i64 v32i8
18-23 readonly nounwind|v4i64 v16i16
18-23 readonly nounwind|v4i64 v8i32
18-23 readonly nounwind|v16i16 v32i8
18-23 readonly nounwind|v8i32 v32i8
18-23 readonly nounwind|v8i32 v16i16
18-23 readonly nounwind|i32 v32i8
18-23 readonly nounwind|i32 v4i64
18-23 readonly nounwind|i32 v16i16
18-23 readonly nounwind|i32 v8i32
18-23 readonly nounwind|v32i8 v32i8 v32i8
18-23 readonly nounwind|v4i64 v4i64 v4i64
18-23 readonly nounwind|v16i16 v16i16 v16i16
18-23 readonly nounwind|v8i32 v8i32 v8i32
18-23 readonly nounwind|v32i8 v32i8 i32!
18-23 readonly nounwind|v4i64 v4i64 i32!
18-23 readonly nounwind|v16i16 v16i16 i32!
18-23 readonly nounwind|v8i32 v8i32 i32!
18-23 readonly nounwind|v4i64 v8i32 v8i32
18-23 readonly nounwind|v16i16 v32i8 v32i8
18-23 readonly nounwind|v8i32 v16i16 v16i16
18-23 readonly nounwind|v32i8 v32i8 v32i8 v32i8
18-23 readonly nounwind|v32i8 v32i8 v32i8 i32!
18-23 readonly nounwind|v32i8 v32i8
18-23 readonly nounwind|v4i64 v4i64
18-23 readonly nounwind|v16i16 v16i16
18-23 readonly nounwind|v8i32 v8i32
18-23 readonly nounwind|v4i64 v4i64 v4i64 i32!
18-23 readonly nounwind|v16i16 v16i16 v16i16 i32!
18-23 readonly nounwind|v8i32 v8i32 v8i32 i32!
18-23 readonly nounwind|v4f64 v4f64 v4f64
18-23 readonly nounwind|v8f32 v8f32 v8f32
18-23 readonly nounwind|v4i64 v4f64
18-23 readonly nounwind|v8i32 v8f32
18-23 readonly nounwind|v4i64 v4f64 v4f64
18-23 readonly nounwind|v8i32 v8f32 v8f32
18-23 readonly nounwind|v16i16 v8f32 v8f32
18-23 readonly nounwind|v8f32 v4f64 v4f64
18-23 readonly nounwind|v4f64 v8f32
18-23 readonly nounwind|v8f32 v16i16
18-23 readonly nounwind|v4f64 v4i64
18-23 readonly nounwind|v8f32 v4i64 v4i64
18-23 readonly nounwind|v8f32 v8i32
18-23 readonly nounwind|v4f64 v8i32
18-23 readonly nounwind|v4f64 v4f64
18-23 readonly nounwind|v8f32 v8f32
18-23 readonly nounwind|v4f64 v4f64 v4f64 v4f64
18-23 readonly nounwind|v8f32 v8f32 v8f32 v8f32
18-23 readonly nounwind|v16i16 v16i16 v16i16 v16i16
18-23 readonly nounwind|v8i32 v4f64 v4f64
18-23 readonly nounwind|v4i64 v8f32
18-23 readonly nounwind|v4i64 v4i64 i64 i32!
18-23 readonly nounwind|v8i32 v8i32 i32 i32!
18-23 readonly nounwind willreturn|v32i8 p0 i32!
18-23 readonly nounwind|v4i64 i32!
18-23 readonly nounwind willreturn|v4i64 p0 i32!
18-23 readonly nounwind willreturn|v16i16 p0 i32!
18-23 readonly nounwind willreturn|v8i32 p0 i32!
18-23 readonly nounwind willreturn|v32i8 p0 i64
18-23 readonly nounwind|v4i64 v4i64 v4i64 v4i64
18-23 readonly nounwind|v8i32 v8i32 v8i32 v8i32
18-23 readonly nounwind|v4i64 v4i64 v8i32 v8i32
18-23 readonly nounwind|v16i16 v16i16 v32i8 v32i8
18-23 readonly nounwind|v8i32 v8i32 v16i16 v16i16
18-23 readonly nounwind|v4f64 v4f64 i32!
18-23 readonly nounwind|v8f32 v8f32 i32!
18-23 readonly nounwind|i64 v4i64 i32!
18-23 readonly nounwind|i32 v8i32 i32!
18-23 readonly nounwind|v32i8 i32
18-23 readonly nounwind|v4i64 i64
18-23 readonly nounwind|v16i16 i32
18-23 readonly nounwind|v8i32 i32
18-23 readonly nounwind|v32i8 i32!
18-23 readonly nounwind|v16i16 i32!
18-23 readonly nounwind|v8i32 i32!
18-23 readonly nounwind|v32i8 v32i8 i32
18-23 readonly nounwind|v4i64 v4i64 i32
18-23 readonly nounwind|v16i16 v16i16 i32
18-23 readonly nounwind|v8i32 v8i32 i32
18-23 readonly nounwind|v4i64 v8i32 i32!
18-23 readonly nounwind|v16i16 v32i8 i32!
18-23 readonly nounwind|v8i32 v16i16 i32!
18-23 readonly nounwind|v32i8 v16i16 v16i16
18-23 readonly nounwind|v16i16 v8i32 v8i32
18-23 readonly nounwind|v8i32 v4i64 v4i64
18-23 nounwind|void v32i8 p0 i32!
18-23 nounwind|void v32i8 p0 i32! i32!
18-23 nounwind|void v4i64 p0 i32! i32!
18-23 nounwind|void v16i16 p0 i32! i32!
18-23 nounwind|void v8i32 p0 i32! i32!
18-23 nounwind|void v32i8 p0 i64
16-23 nounwind|i64 i64 i64!
16-23 nounwind|void i64 i64!
18-23 readonly nounwind|i32 v16i8
18-23 readonly nounwind|i32 v2i64
18-23 readonly nounwind|i32 v8i16
18-23 readonly nounwind|i32 v4i32
18-23 readonly nounwind|v16i8 v16i8 v16i8
18-23 readonly nounwind|v2i64 v2i64 v2i64
18-23 readonly nounwind|v8i16 v8i16 v8i16
18-23 readonly nounwind|v4i32 v4i32 v4i32
18-23 readonly nounwind|v16i8 v16i8 i32!
18-23 readonly nounwind|v2i64 v2i64 i32!
18-23 readonly nounwind|v8i16 v8i16 i32!
18-23 readonly nounwind|v4i32 v4i32 i32!
18-23 readonly nounwind|v2i64 v4i32 v4i32
18-23 readonly nounwind|v8i16 v16i8 v16i8
18-23 readonly nounwind|v4i32 v8i16 v8i16
18-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8
18-23 readonly nounwind|v16i8 v16i8 v16i8 i32!
18-23 readonly nounwind|v16i8 v16i8
18-23 readonly nounwind|v2i64 v2i64
18-23 readonly nounwind|v8i16 v8i16
18-23 readonly nounwind|v4i32 v4i32
18-23 readonly nounwind|v2i64 v4i32
18-23 readonly nounwind|v8i16 v16i8
18-23 readonly nounwind|v4i32 v8i16
18-23 readonly nounwind|v2i64 v2i64 v2i64 i32!
18-23 readonly nounwind|v8i16 v8i16 v8i16 i32!
18-23 readonly nounwind|v4i32 v4i32 v4i32 i32!
18-23 readonly nounwind|v2f64 v2f64 v2f64
18-23 readonly nounwind|v4f32 v4f32 v4f32
18-23 readonly nounwind|v2i64 v2f64
18-23 readonly nounwind|v4i32 v4f32
18-23 readonly nounwind|v2i64 v2f64 v2f64
18-23 readonly nounwind|v4i32 v4f32 v4f32
18-23 readonly nounwind|v8i16 v4f32 v4f32
18-23 readonly nounwind|v4f32 v2f64 v2f64
18-23 readonly nounwind|v2f64 v4f32
18-23 readonly nounwind|v4f32 v8i16
18-23 readonly nounwind|v2f64 v2i64
18-23 readonly nounwind|v4f32 v2i64 v2i64
18-23 readonly nounwind|v4f32 v4i32
18-23 readonly nounwind|v2f64 v4i32
18-23 readonly nounwind|v2f64 v2f64
18-23 readonly nounwind|v4f32 v4f32
18-23 readonly nounwind|v2f64 v2f64 v2f64 v2f64
18-23 readonly nounwind|v4f32 v4f32 v4f32 v4f32
18-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16
18-23 readonly nounwind|v4i32 v2f64 v2f64
18-23 readonly nounwind|v2i64 v4f32
18-23 readonly nounwind|v16i8 v16i8 i32 i32!
18-23 readonly nounwind|v2i64 v2i64 i64 i32!
18-23 readonly nounwind|v8i16 v8i16 i32 i32!
18-23 readonly nounwind|v4i32 v4i32 i32 i32!
18-23 readonly nounwind willreturn|v16i8 p0 i32!
18-23 readonly nounwind|v2i64 i32!
18-23 readonly nounwind willreturn|v2i64 p0 i32!
18-23 readonly nounwind willreturn|v8i16 p0 i32!
18-23 readonly nounwind willreturn|v4i32 p0 i32!
18-23 readonly nounwind willreturn|v16i8 p0 i64
18-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64
18-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
18-23 readonly nounwind|v2i64 v2i64 v4i32 v4i32
18-23 readonly nounwind|v8i16 v8i16 v16i8 v16i8
18-23 readonly nounwind|v4i32 v4i32 v8i16 v8i16
18-23 readonly nounwind|i32 v16i8 i32!
18-23 readonly nounwind|i64 v2i64 i32!
18-23 readonly nounwind|i32 v8i16 i32!
18-23 readonly nounwind|i32 v4i32 i32!
18-23 readonly nounwind|v16i8 i32
18-23 readonly nounwind|v2i64 i64
18-23 readonly nounwind|v8i16 i32
18-23 readonly nounwind|v4i32 i32
18-23 readonly nounwind|v16i8 i32!
18-23 readonly nounwind|v8i16 i32!
18-23 readonly nounwind|v4i32 i32!
18-23 readonly nounwind|v16i8 v16i8 i32
18-23 readonly nounwind|v2i64 v2i64 i32
18-23 readonly nounwind|v8i16 v8i16 i32
18-23 readonly nounwind|v4i32 v4i32 i32
18-23 readonly nounwind|v2i64 v4i32 i32!
18-23 readonly nounwind|v8i16 v16i8 i32!
18-23 readonly nounwind|v4i32 v8i16 i32!
18-23 readonly nounwind|v16i8 v8i16 v8i16
18-23 readonly nounwind|v8i16 v4i32 v4i32
18-23 readonly nounwind|v4i32 v2i64 v2i64
18-23 nounwind|void v16i8 p0 i32!
18-23 nounwind|void v16i8 p0 i32! i32!
18-23 nounwind|void v2i64 p0 i32! i32!
18-23 nounwind|void v8i16 p0 i32! i32!
18-23 nounwind|void v4i32 p0 i32! i32!
18-23 nounwind|void v16i8 p0 i64
16-23 nounwind|i32 pointer i32 i32 i32!
16-23 nounwind|i64 pointer i64 i64 i64!
21-23 nounwind|i32 pointer i32 i32 i32 i32!
16-23 nounwind|i64 pointer i64 i64 i64 i64!
16-23 nounwind|void i32! i32`];
    case "mips":
      return [`;absq.s.ph 0;absq.s.qb 1;absq.s.w 2;add.a.b 3;add.a.d 4;add.a.h 5;add.a.w 6;addq.ph 7;addq.s.ph 7;addq.s.w 8;addqh.ph 7;addqh.r.ph 7;addqh.r.w 9;addqh.w 9;adds.a.b 3;adds.a.d 4;adds.a.h 5;adds.a.w 6;adds.s.b 3;adds.s.d 4;adds.s.h 5;adds.s.w 6;adds.u.b 3;adds.u.d 4;adds.u.h 5;adds.u.w 6;addsc 8;addu.ph 10;addu.qb 11;addu.s.ph 10;addu.s.qb 11;adduh.qb 11;adduh.r.qb 11;addv.b 3;addv.d 4;addv.h 5;addv.w 6;addvi.b 12;addvi.d 13;addvi.h 14;addvi.w 15;addwc 8;and.v 3;andi.b 12;append 16;asub.s.b 3;asub.s.d 4;asub.s.h 5;asub.s.w 6;asub.u.b 3;asub.u.d 4;asub.u.h 5;asub.u.w 6;ave.s.b 3;ave.s.d 4;ave.s.h 5;ave.s.w 6;ave.u.b 3;ave.u.d 4;ave.u.h 5;ave.u.w 6;aver.s.b 3;aver.s.d 4;aver.s.h 5;aver.s.w 6;aver.u.b 3;aver.u.d 4;aver.u.h 5;aver.u.w 6;balign 16;bclr.b 3;bclr.d 4;bclr.h 5;bclr.w 6;bclri.b 12;bclri.d 13;bclri.h 14;bclri.w 15;binsl.b 17;binsl.d 18;binsl.h 19;binsl.w 20;binsli.b 21;binsli.d 22;binsli.h 23;binsli.w 24;binsr.b 17;binsr.d 18;binsr.h 19;binsr.w 20;binsri.b 21;binsri.d 22;binsri.h 23;binsri.w 24;bitrev 25;bmnz.v 17;bmnzi.b 21;bmz.v 17;bmzi.b 21;bneg.b 3;bneg.d 4;bneg.h 5;bneg.w 6;bnegi.b 12;bnegi.d 13;bnegi.h 14;bnegi.w 15;bnz.b 26;bnz.d 27;bnz.h 28;bnz.v 26;bnz.w 29;bposge32 30;bsel.v 17;bseli.b 21;bset.b 3;bset.d 4;bset.h 5;bset.w 6;bseti.b 12;bseti.d 13;bseti.h 14;bseti.w 15;bz.b 26;bz.d 27;bz.h 28;bz.v 26;bz.w 29;ceq.b 3;ceq.d 4;ceq.h 5;ceq.w 6;ceqi.b 12;ceqi.d 13;ceqi.h 14;ceqi.w 15;cfcmsa 31;cle.s.b 3;cle.s.d 4;cle.s.h 5;cle.s.w 6;cle.u.b 3;cle.u.d 4;cle.u.h 5;cle.u.w 6;clei.s.b 12;clei.s.d 13;clei.s.h 14;clei.s.w 15;clei.u.b 12;clei.u.d 13;clei.u.h 14;clei.u.w 15;clt.s.b 3;clt.s.d 4;clt.s.h 5;clt.s.w 6;clt.u.b 3;clt.u.d 4;clt.u.h 5;clt.u.w 6;clti.s.b 12;clti.s.d 13;clti.s.h 14;clti.s.w 15;clti.u.b 12;clti.u.d 13;clti.u.h 14;clti.u.w 15;cmp.eq.ph 32;cmp.le.ph 32;cmp.lt.ph 32;cmpgdu.eq.qb 33;cmpgdu.le.qb 33;cmpgdu.lt.qb 33;cmpgu.eq.qb 33;cmpgu.le.qb 33;cmpgu.lt.qb 33;cmpu.eq.qb 34;cmpu.le.qb 34;cmpu.lt.qb 34;copy.s.b 35;copy.s.d 36;copy.s.h 37;copy.s.w 38;copy.u.b 35;copy.u.d 36;copy.u.h 37;copy.u.w 38;ctcmsa 39;div.s.b 3;div.s.d 4;div.s.h 5;div.s.w 6;div.u.b 3;div.u.d 4;div.u.h 5;div.u.w 6;dlsa 40;dotp.s.d 41;dotp.s.h 42;dotp.s.w 43;dotp.u.d 41;dotp.u.h 42;dotp.u.w 43;dpa.w.ph 44;dpadd.s.d 45;dpadd.s.h 46;dpadd.s.w 47;dpadd.u.d 45;dpadd.u.h 46;dpadd.u.w 47;dpaq.s.w.ph 48;dpaq.sa.l.w 49;dpaqx.s.w.ph 48;dpaqx.sa.w.ph 48;dpau.h.qbl 50;dpau.h.qbr 50;dpax.w.ph 44;dps.w.ph 44;dpsq.s.w.ph 48;dpsq.sa.l.w 49;dpsqx.s.w.ph 48;dpsqx.sa.w.ph 48;dpsu.h.qbl 50;dpsu.h.qbr 50;dpsub.s.d 45;dpsub.s.h 46;dpsub.s.w 47;dpsub.u.d 45;dpsub.u.h 46;dpsub.u.w 47;dpsx.w.ph 44;extp 51;extpdp 51;extr.r.w 51;extr.rs.w 51;extr.s.h 51;extr.w 51;fadd.d 52;fadd.w 53;fcaf.d 54;fcaf.w 55;fceq.d 54;fceq.w 55;fclass.d 56;fclass.w 57;fcle.d 54;fcle.w 55;fclt.d 54;fclt.w 55;fcne.d 54;fcne.w 55;fcor.d 54;fcor.w 55;fcueq.d 54;fcueq.w 55;fcule.d 54;fcule.w 55;fcult.d 54;fcult.w 55;fcun.d 54;fcun.w 55;fcune.d 54;fcune.w 55;fdiv.d 52;fdiv.w 53;fexdo.h 58;fexdo.w 59;fexp2.d 60;fexp2.w 61;fexupl.d 62;fexupl.w 63;fexupr.d 62;fexupr.w 63;ffint.s.d 64;ffint.s.w 65;ffint.u.d 64;ffint.u.w 65;ffql.d 66;ffql.w 67;ffqr.d 66;ffqr.w 67;fill.b 68;fill.d 69;fill.h 70;fill.w 71;flog2.d 72;flog2.w 73;fmadd.d 74;fmadd.w 75;fmax.a.d 52;fmax.a.w 53;fmax.d 52;fmax.w 53;fmin.a.d 52;fmin.a.w 53;fmin.d 52;fmin.w 53;fmsub.d 74;fmsub.w 75;fmul.d 52;fmul.w 53;frcp.d 72;frcp.w 73;frint.d 72;frint.w 73;frsqrt.d 72;frsqrt.w 73;fsaf.d 54;fsaf.w 55;fseq.d 54;fseq.w 55;fsle.d 54;fsle.w 55;fslt.d 54;fslt.w 55;fsne.d 54;fsne.w 55;fsor.d 54;fsor.w 55;fsqrt.d 72;fsqrt.w 73;fsub.d 52;fsub.w 53;fsueq.d 54;fsueq.w 55;fsule.d 54;fsule.w 55;fsult.d 54;fsult.w 55;fsun.d 54;fsun.w 55;fsune.d 54;fsune.w 55;ftint.s.d 56;ftint.s.w 57;ftint.u.d 56;ftint.u.w 57;ftq.h 76;ftq.w 77;ftrunc.s.d 56;ftrunc.s.w 57;ftrunc.u.d 56;ftrunc.u.w 57;hadd.s.d 41;hadd.s.h 42;hadd.s.w 43;hadd.u.d 41;hadd.u.h 42;hadd.u.w 43;hsub.s.d 41;hsub.s.h 42;hsub.s.w 43;hsub.u.d 41;hsub.u.h 42;hsub.u.w 43;ilvev.b 3;ilvev.d 4;ilvev.h 5;ilvev.w 6;ilvl.b 3;ilvl.d 4;ilvl.h 5;ilvl.w 6;ilvod.b 3;ilvod.d 4;ilvod.h 5;ilvod.w 6;ilvr.b 3;ilvr.d 4;ilvr.h 5;ilvr.w 6;insert.b 78;insert.d 79;insert.h 80;insert.w 81;insv 9;insve.b 82;insve.d 83;insve.h 84;insve.w 85;lbux 86 87 88;ld.b 89 90 91;ld.d 92 93 94;ld.h 95 96 97;ld.w 98 99 100;ldi.b 101;ldi.d 102;ldi.h 103;ldi.w 104;ldr.d 92 93 94;ldr.w 98 99 100;lhx 86 87 88;lsa 105;lwx 86 87 88;madd 106;madd.q.h 19;madd.q.w 20;maddr.q.h 19;maddr.q.w 20;maddu 106;maddv.b 17;maddv.d 18;maddv.h 19;maddv.w 20;maq.s.w.phl 48;maq.s.w.phr 48;maq.sa.w.phl 48;maq.sa.w.phr 48;max.a.b 3;max.a.d 4;max.a.h 5;max.a.w 6;max.s.b 3;max.s.d 4;max.s.h 5;max.s.w 6;max.u.b 3;max.u.d 4;max.u.h 5;max.u.w 6;maxi.s.b 12;maxi.s.d 13;maxi.s.h 14;maxi.s.w 15;maxi.u.b 12;maxi.u.d 13;maxi.u.h 14;maxi.u.w 15;min.a.b 3;min.a.d 4;min.a.h 5;min.a.w 6;min.s.b 3;min.s.d 4;min.s.h 5;min.s.w 6;min.u.b 3;min.u.d 4;min.u.h 5;min.u.w 6;mini.s.b 12;mini.s.d 13;mini.s.h 14;mini.s.w 15;mini.u.b 12;mini.u.d 13;mini.u.h 14;mini.u.w 15;mod.s.b 3;mod.s.d 4;mod.s.h 5;mod.s.w 6;mod.u.b 3;mod.u.d 4;mod.u.h 5;mod.u.w 6;modsub 9;move.v 107;msub 106;msub.q.h 19;msub.q.w 20;msubr.q.h 19;msubr.q.w 20;msubu 106;msubv.b 17;msubv.d 18;msubv.h 19;msubv.w 20;mthlip 108;mul.ph 10;mul.q.h 5;mul.q.w 6;mul.s.ph 10;muleq.s.w.phl 109;muleq.s.w.phr 109;muleu.s.ph.qbl 110;muleu.s.ph.qbr 110;mulq.rs.ph 10;mulq.rs.w 8;mulq.s.ph 10;mulq.s.w 8;mulr.q.h 5;mulr.q.w 6;mulsa.w.ph 44;mulsaq.s.w.ph 48;mult 111;multu 111;mulv.b 3;mulv.d 4;mulv.h 5;mulv.w 6;nloc.b 107;nloc.d 112;nloc.h 113;nloc.w 114;nlzc.b 107;nlzc.d 112;nlzc.h 113;nlzc.w 114;nor.v 3;nori.b 12;or.v 3;ori.b 12;packrl.ph 7;pckev.b 3;pckev.d 4;pckev.h 5;pckev.w 6;pckod.b 3;pckod.d 4;pckod.h 5;pckod.w 6;pcnt.b 107;pcnt.d 112;pcnt.h 113;pcnt.w 114;pick.ph 115;pick.qb 116;preceq.w.phl 117;preceq.w.phr 117;precequ.ph.qbl 118;precequ.ph.qbla 118;precequ.ph.qbr 118;precequ.ph.qbra 118;preceu.ph.qbl 118;preceu.ph.qbla 118;preceu.ph.qbr 118;preceu.ph.qbra 118;precr.qb.ph 119;precr.sra.ph.w 120;precr.sra.r.ph.w 120;precrq.ph.w 121;precrq.qb.ph 122;precrq.rs.ph.w 123;precrqu.s.qb.ph 119;prepend 16;raddu.w.qb 124;rddsp 125;repl.ph 126;repl.qb 127;sat.s.b 12;sat.s.d 13;sat.s.h 14;sat.s.w 15;sat.u.b 12;sat.u.d 13;sat.u.h 14;sat.u.w 15;shf.b 12;shf.h 14;shf.w 15;shilo 128;shll.ph 129;shll.qb 130;shll.s.ph 129;shll.s.w 8;shra.ph 131;shra.qb 132;shra.r.ph 131;shra.r.qb 132;shra.r.w 9;shrl.ph 131;shrl.qb 132;sld.b 133;sld.d 134;sld.h 135;sld.w 136;sldi.b 21;sldi.d 22;sldi.h 23;sldi.w 24;sll.b 3;sll.d 4;sll.h 5;sll.w 6;slli.b 12;slli.d 13;slli.h 14;slli.w 15;splat.b 137;splat.d 138;splat.h 139;splat.w 140;splati.b 12;splati.d 13;splati.h 14;splati.w 15;sra.b 3;sra.d 4;sra.h 5;sra.w 6;srai.b 12;srai.d 13;srai.h 14;srai.w 15;srar.b 3;srar.d 4;srar.h 5;srar.w 6;srari.b 12;srari.d 13;srari.h 14;srari.w 15;srl.b 3;srl.d 4;srl.h 5;srl.w 6;srli.b 12;srli.d 13;srli.h 14;srli.w 15;srlr.b 3;srlr.d 4;srlr.h 5;srlr.w 6;srlri.b 12;srlri.d 13;srlri.h 14;srlri.w 15;st.b 141 142 143;st.d 144 145 146;st.h 147 148 149;st.w 150 151 152;str.d 144 145 146;str.w 150 151 152;subq.ph 7;subq.s.ph 7;subq.s.w 8;subqh.ph 7;subqh.r.ph 7;subqh.r.w 9;subqh.w 9;subs.s.b 3;subs.s.d 4;subs.s.h 5;subs.s.w 6;subs.u.b 3;subs.u.d 4;subs.u.h 5;subs.u.w 6;subsus.u.b 3;subsus.u.d 4;subsus.u.h 5;subsus.u.w 6;subsuu.s.b 3;subsuu.s.d 4;subsuu.s.h 5;subsuu.s.w 6;subu.ph 10;subu.qb 11;subu.s.ph 10;subu.s.qb 11;subuh.qb 11;subuh.r.qb 11;subv.b 3;subv.d 4;subv.h 5;subv.w 6;subvi.b 12;subvi.d 13;subvi.h 14;subvi.w 15;vshf.b 17;vshf.d 18;vshf.h 19;vshf.w 20;wrdsp 153;xor.v 3;xori.b 12;`, `14-23 nounwind|v2i16 v2i16
14-23 nounwind|v4i8 v4i8
14-23 nounwind|i32 i32
14-23 readonly nounwind|v16i8 v16i8 v16i8
14-23 readonly nounwind|v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16
14-23 readonly nounwind|v4i32 v4i32 v4i32
14-23 readonly nounwind|v2i16 v2i16 v2i16
14-23 nounwind|i32 i32 i32
14-23 readonly nounwind|i32 i32 i32
14-23 nounwind|v2i16 v2i16 v2i16
14-23 readonly nounwind|v4i8 v4i8 v4i8
14-23 readonly nounwind|v16i8 v16i8 i32!
14-23 readonly nounwind|v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v8i16 i32!
14-23 readonly nounwind|v4i32 v4i32 i32!
14-23 readonly nounwind|i32 i32 i32 i32!
14-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind|v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v8i16 v8i16 i32!
14-23 readonly nounwind|v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|i32 i32
14-23 readonly nounwind|i32 v16i8
14-23 readonly nounwind|i32 v2i64
14-23 readonly nounwind|i32 v8i16
14-23 readonly nounwind|i32 v4i32
14-23 readonly nounwind willreturn|i32
14-23 nounwind|i32 i32!
14-23 nounwind|void v2i16 v2i16
14-23 nounwind|i32 v4i8 v4i8
14-23 nounwind|void v4i8 v4i8
14-23 readonly nounwind|i32 v16i8 i32
14-23 readonly nounwind|i64 v2i64 i32
14-23 readonly nounwind|i32 v8i16 i32
14-23 readonly nounwind|i32 v4i32 i32
14-23 nounwind|void i32! i32
14-23 readonly nounwind|i64 i64 i64 i32
14-23 readonly nounwind|v2i64 v4i32 v4i32
14-23 readonly nounwind|v8i16 v16i8 v16i8
14-23 readonly nounwind|v4i32 v8i16 v8i16
14-23 readonly nounwind|i64 i64 v2i16 v2i16
14-23 readonly nounwind|v2i64 v2i64 v4i32 v4i32
14-23 readonly nounwind|v8i16 v8i16 v16i8 v16i8
14-23 readonly nounwind|v4i32 v4i32 v8i16 v8i16
14-23 nounwind|i64 i64 v2i16 v2i16
14-23 nounwind|i64 i64 i32 i32
14-23 readonly nounwind|i64 i64 v4i8 v4i8
14-23 nounwind|i32 i64 i32
14-23 readonly nounwind|v2f64 v2f64 v2f64
14-23 readonly nounwind|v4f32 v4f32 v4f32
14-23 readonly nounwind|v2i64 v2f64 v2f64
14-23 readonly nounwind|v4i32 v4f32 v4f32
14-23 readonly nounwind|v2i64 v2f64
14-23 readonly nounwind|v4i32 v4f32
14-23 readonly nounwind|v8f16 v4f32 v4f32
14-23 readonly nounwind|v4f32 v2f64 v2f64
14-23 readonly nounwind|v2f64 v2f64 v2i64
14-23 readonly nounwind|v4f32 v4f32 v4i32
14-23 readonly nounwind|v2f64 v4f32
14-23 readonly nounwind|v4f32 v8f16
14-23 readonly nounwind|v2f64 v2i64
14-23 readonly nounwind|v4f32 v4i32
14-23 readonly nounwind|v2f64 v4i32
14-23 readonly nounwind|v4f32 v8i16
14-23 readonly nounwind|v16i8 i32
14-23 readonly nounwind|v2i64 i64
14-23 readonly nounwind|v8i16 i32
14-23 readonly nounwind|v4i32 i32
14-23 readonly nounwind|v2f64 v2f64
14-23 readonly nounwind|v4f32 v4f32
14-23 readonly nounwind|v2f64 v2f64 v2f64 v2f64
14-23 readonly nounwind|v4f32 v4f32 v4f32 v4f32
14-23 readonly nounwind|v8i16 v4f32 v4f32
14-23 readonly nounwind|v4i32 v2f64 v2f64
14-23 readonly nounwind|v16i8 v16i8 i32 i32
14-23 readonly nounwind|v2i64 v2i64 i32 i64
14-23 readonly nounwind|v8i16 v8i16 i32 i32
14-23 readonly nounwind|v4i32 v4i32 i32 i32
14-23 readonly nounwind|v16i8 v16i8 i32! v16i8
14-23 readonly nounwind|v2i64 v2i64 i32! v2i64
14-23 readonly nounwind|v8i16 v8i16 i32! v8i16
14-23 readonly nounwind|v4i32 v4i32 i32! v4i32
14-15|i32 p0 i32
16-16|i32 p0 i8 i32
17-23 readonly nounwind willreturn|i32 p0 i32
14-15|v16i8 p0 i32
16-16|v16i8 p0 i8 i32
17-23 readonly nounwind willreturn|v16i8 p0 i32
14-15|v2i64 p0 i32
16-16|v2i64 p0 i8 i32
17-23 readonly nounwind willreturn|v2i64 p0 i32
14-15|v8i16 p0 i32
16-16|v8i16 p0 i8 i32
17-23 readonly nounwind willreturn|v8i16 p0 i32
14-15|v4i32 p0 i32
16-16|v4i32 p0 i8 i32
17-23 readonly nounwind willreturn|v4i32 p0 i32
14-23 readonly nounwind|v16i8 i32!
14-23 readonly nounwind|v2i64 i32!
14-23 readonly nounwind|v8i16 i32!
14-23 readonly nounwind|v4i32 i32!
14-23 readonly nounwind|i32 i32 i32 i32
14-23 readonly nounwind|i64 i64 i32 i32
14-23 readonly nounwind|v16i8 v16i8
14-23 nounwind|i64 i64 i32
14-23 nounwind|i32 v2i16 v2i16
14-23 nounwind|v2i16 v4i8 v2i16
14-23 readonly nounwind|i64 i32 i32
14-23 readonly nounwind|v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16
14-23 readonly nounwind|v4i32 v4i32
14-23 readonly nounwind willreturn|v2i16 v2i16 v2i16
14-23 readonly nounwind willreturn|v4i8 v4i8 v4i8
14-23 readonly nounwind|i32 v2i16
14-23 readonly nounwind|v2i16 v4i8
14-23 nounwind|v4i8 v2i16 v2i16
14-23 readonly nounwind|v2i16 i32 i32 i32!
14-23 readonly nounwind|v2i16 i32 i32
14-23 readonly nounwind|v4i8 v2i16 v2i16
14-23 nounwind|v2i16 i32 i32
14-23 readonly nounwind|i32 v4i8
14-23 readonly nounwind willreturn|i32 i32!
14-23 readonly nounwind|v2i16 i32
14-23 readonly nounwind|v4i8 i32
14-23 readonly nounwind|i64 i64 i32
14-23 nounwind|v2i16 v2i16 i32
14-23 nounwind|v4i8 v4i8 i32
14-23 readonly nounwind|v2i16 v2i16 i32
14-23 readonly nounwind|v4i8 v4i8 i32
14-23 readonly nounwind|v16i8 v16i8 v16i8 i32
14-23 readonly nounwind|v2i64 v2i64 v2i64 i32
14-23 readonly nounwind|v8i16 v8i16 v8i16 i32
14-23 readonly nounwind|v4i32 v4i32 v4i32 i32
14-23 readonly nounwind|v16i8 v16i8 i32
14-23 readonly nounwind|v2i64 v2i64 i32
14-23 readonly nounwind|v8i16 v8i16 i32
14-23 readonly nounwind|v4i32 v4i32 i32
14-15|void v16i8 p0 i32
16-16|void v16i8 p0 i8 i32
17-23 nounwind|void v16i8 p0 i32
14-15|void v2i64 p0 i32
16-16|void v2i64 p0 i8 i32
17-23 nounwind|void v2i64 p0 i32
14-15|void v8i16 p0 i32
16-16|void v8i16 p0 i8 i32
17-23 nounwind|void v8i16 p0 i32
14-15|void v4i32 p0 i32
16-16|void v4i32 p0 i8 i32
17-23 nounwind|void v4i32 p0 i32
14-23 nounwind|void i32 i32!`];
    case "nvvm":
      return [`;abs.bf16 0 1;abs.bf16x2 2 3;activemask 4;add.rm.d 5;add.rm.f 6;add.rm.ftz.f 6;add.rm.ftz.sat.f 7;add.rm.sat.f 7;add.rn.d 5;add.rn.f 6;add.rn.ftz.f 6;add.rn.ftz.sat.f 7;add.rn.ftz.sat.f16 8;add.rn.ftz.sat.v2f16 9;add.rn.sat.f 7;add.rn.sat.f16 8;add.rn.sat.v2f16 9;add.rp.d 5;add.rp.f 6;add.rp.ftz.f 6;add.rp.ftz.sat.f 7;add.rp.sat.f 7;add.rz.d 5;add.rz.f 6;add.rz.ftz.f 6;add.rz.ftz.sat.f 7;add.rz.sat.f 7;applypriority.L2.evict.normal 10;applypriority.global.L2.evict.normal 11;atomic.add.gen.f.cta 12;atomic.add.gen.f.sys 12;atomic.add.gen.i.cta 13;atomic.add.gen.i.sys 13;atomic.and.gen.i.cta 13;atomic.and.gen.i.sys 13;atomic.cas.gen.i.cta 14;atomic.cas.gen.i.sys 14;atomic.dec.gen.i.cta 13;atomic.dec.gen.i.sys 13;atomic.exch.gen.i.cta 13;atomic.exch.gen.i.sys 13;atomic.inc.gen.i.cta 13;atomic.inc.gen.i.sys 13;atomic.load.dec.32 15;atomic.load.inc.32 15;atomic.max.gen.i.cta 13;atomic.max.gen.i.sys 13;atomic.min.gen.i.cta 13;atomic.min.gen.i.sys 13;atomic.or.gen.i.cta 13;atomic.or.gen.i.sys 13;atomic.xor.gen.i.cta 13;atomic.xor.gen.i.sys 13;bar.sync 16;bar.warp.sync 17;barrier 18;barrier.cluster.arrive 19;barrier.cluster.arrive.aligned 20;barrier.cluster.arrive.relaxed 19;barrier.cluster.arrive.relaxed.aligned 20;barrier.cluster.wait 19;barrier.cluster.wait.aligned 20;barrier.cta.arrive.aligned.count 21;barrier.cta.arrive.count 21;barrier.cta.red.and.aligned.all 22;barrier.cta.red.and.aligned.count 23;barrier.cta.red.and.all 22;barrier.cta.red.and.count 23;barrier.cta.red.or.aligned.all 22;barrier.cta.red.or.aligned.count 23;barrier.cta.red.or.all 22;barrier.cta.red.or.count 23;barrier.cta.red.popc.aligned.all 24;barrier.cta.red.popc.aligned.count 25;barrier.cta.red.popc.all 24;barrier.cta.red.popc.count 25;barrier.cta.sync.aligned.all 26;barrier.cta.sync.aligned.count 21;barrier.cta.sync.all 26;barrier.cta.sync.count 21;barrier.n 16;barrier.sync 16;barrier.sync.cnt 18;barrier0 27;barrier0.and 28;barrier0.or 28;barrier0.popc 28;bf16x2.to.e2m1x2.rn.relu.satfinite 29;bf16x2.to.e2m1x2.rn.satfinite 29;bf16x2.to.e2m3x2.rn.relu.satfinite 29;bf16x2.to.e2m3x2.rn.satfinite 29;bf16x2.to.e3m2x2.rn.relu.satfinite 29;bf16x2.to.e3m2x2.rn.satfinite 29;bf16x2.to.e4m3x2.rn.relu.satfinite 29;bf16x2.to.e4m3x2.rn.satfinite 29;bf16x2.to.e5m2x2.rn.relu.satfinite 29;bf16x2.to.e5m2x2.rn.satfinite 29;bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 30;bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 30;bf16x2.to.ue8m0x2.rp 31;bf16x2.to.ue8m0x2.rp.satfinite 31;bf16x2.to.ue8m0x2.rz 31;bf16x2.to.ue8m0x2.rz.satfinite 31;bf2h.rn 32;bf2h.rn.ftz 32;bitcast.d2ll 33;bitcast.f2i 34;bitcast.i2f 35;bitcast.ll2d 36;bmsk.clamp 37;bmsk.wrap 37;ceil.d 38;ceil.f 39;ceil.ftz.f 39;clusterlaunchcontrol.query_cancel.get_first_ctaid.x 40;clusterlaunchcontrol.query_cancel.get_first_ctaid.y 40;clusterlaunchcontrol.query_cancel.get_first_ctaid.z 40;clusterlaunchcontrol.query_cancel.is_canceled 41;clusterlaunchcontrol.try_cancel.async.multicast.shared 42;clusterlaunchcontrol.try_cancel.async.shared 42;compiler.error 43;compiler.warn 43;cos.approx.f 39;cos.approx.ftz.f 39;cp.async.bulk.commit.group 20;cp.async.bulk.global.to.shared.cluster 44 45;cp.async.bulk.global.to.shared.cta 46;cp.async.bulk.prefetch.L2 47;cp.async.bulk.shared.cta.to.cluster 48 49;cp.async.bulk.shared.cta.to.global 50;cp.async.bulk.shared.cta.to.global.bytemask 51;cp.async.bulk.tensor.g2s.cta.im2col.3d 52;cp.async.bulk.tensor.g2s.cta.im2col.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.5d 54;cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d 55;cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d 56;cp.async.bulk.tensor.g2s.cta.im2col.w.3d 55;cp.async.bulk.tensor.g2s.cta.im2col.w.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.w.5d 56;cp.async.bulk.tensor.g2s.cta.tile.1d 57;cp.async.bulk.tensor.g2s.cta.tile.2d 58;cp.async.bulk.tensor.g2s.cta.tile.3d 59;cp.async.bulk.tensor.g2s.cta.tile.4d 60;cp.async.bulk.tensor.g2s.cta.tile.5d 61;cp.async.bulk.tensor.g2s.cta.tile.gather4.2d 61;cp.async.bulk.tensor.g2s.im2col.3d 62 63;cp.async.bulk.tensor.g2s.im2col.4d 64 65;cp.async.bulk.tensor.g2s.im2col.5d 66 67;cp.async.bulk.tensor.g2s.im2col.w.128.3d 68;cp.async.bulk.tensor.g2s.im2col.w.128.4d 69;cp.async.bulk.tensor.g2s.im2col.w.128.5d 70;cp.async.bulk.tensor.g2s.im2col.w.3d 68;cp.async.bulk.tensor.g2s.im2col.w.4d 69;cp.async.bulk.tensor.g2s.im2col.w.5d 70;cp.async.bulk.tensor.g2s.tile.1d 71 72;cp.async.bulk.tensor.g2s.tile.2d 73 74;cp.async.bulk.tensor.g2s.tile.3d 75 76;cp.async.bulk.tensor.g2s.tile.4d 77 78;cp.async.bulk.tensor.g2s.tile.5d 79 80;cp.async.bulk.tensor.g2s.tile.gather4.2d 81;cp.async.bulk.tensor.prefetch.im2col.3d 82;cp.async.bulk.tensor.prefetch.im2col.4d 83;cp.async.bulk.tensor.prefetch.im2col.5d 84;cp.async.bulk.tensor.prefetch.im2col.w.128.3d 85;cp.async.bulk.tensor.prefetch.im2col.w.128.4d 86;cp.async.bulk.tensor.prefetch.im2col.w.128.5d 87;cp.async.bulk.tensor.prefetch.im2col.w.3d 85;cp.async.bulk.tensor.prefetch.im2col.w.4d 86;cp.async.bulk.tensor.prefetch.im2col.w.5d 87;cp.async.bulk.tensor.prefetch.tile.1d 88;cp.async.bulk.tensor.prefetch.tile.2d 89;cp.async.bulk.tensor.prefetch.tile.3d 90;cp.async.bulk.tensor.prefetch.tile.4d 91;cp.async.bulk.tensor.prefetch.tile.5d 92;cp.async.bulk.tensor.prefetch.tile.gather4.2d 93;cp.async.bulk.tensor.reduce.add.im2col.3d 94;cp.async.bulk.tensor.reduce.add.im2col.4d 95;cp.async.bulk.tensor.reduce.add.im2col.5d 96;cp.async.bulk.tensor.reduce.add.tile.1d 97;cp.async.bulk.tensor.reduce.add.tile.2d 98;cp.async.bulk.tensor.reduce.add.tile.3d 94;cp.async.bulk.tensor.reduce.add.tile.4d 95;cp.async.bulk.tensor.reduce.add.tile.5d 96;cp.async.bulk.tensor.reduce.and.im2col.3d 94;cp.async.bulk.tensor.reduce.and.im2col.4d 95;cp.async.bulk.tensor.reduce.and.im2col.5d 96;cp.async.bulk.tensor.reduce.and.tile.1d 97;cp.async.bulk.tensor.reduce.and.tile.2d 98;cp.async.bulk.tensor.reduce.and.tile.3d 94;cp.async.bulk.tensor.reduce.and.tile.4d 95;cp.async.bulk.tensor.reduce.and.tile.5d 96;cp.async.bulk.tensor.reduce.dec.im2col.3d 94;cp.async.bulk.tensor.reduce.dec.im2col.4d 95;cp.async.bulk.tensor.reduce.dec.im2col.5d 96;cp.async.bulk.tensor.reduce.dec.tile.1d 97;cp.async.bulk.tensor.reduce.dec.tile.2d 98;cp.async.bulk.tensor.reduce.dec.tile.3d 94;cp.async.bulk.tensor.reduce.dec.tile.4d 95;cp.async.bulk.tensor.reduce.dec.tile.5d 96;cp.async.bulk.tensor.reduce.inc.im2col.3d 94;cp.async.bulk.tensor.reduce.inc.im2col.4d 95;cp.async.bulk.tensor.reduce.inc.im2col.5d 96;cp.async.bulk.tensor.reduce.inc.tile.1d 97;cp.async.bulk.tensor.reduce.inc.tile.2d 98;cp.async.bulk.tensor.reduce.inc.tile.3d 94;cp.async.bulk.tensor.reduce.inc.tile.4d 95;cp.async.bulk.tensor.reduce.inc.tile.5d 96;cp.async.bulk.tensor.reduce.max.im2col.3d 94;cp.async.bulk.tensor.reduce.max.im2col.4d 95;cp.async.bulk.tensor.reduce.max.im2col.5d 96;cp.async.bulk.tensor.reduce.max.tile.1d 97;cp.async.bulk.tensor.reduce.max.tile.2d 98;cp.async.bulk.tensor.reduce.max.tile.3d 94;cp.async.bulk.tensor.reduce.max.tile.4d 95;cp.async.bulk.tensor.reduce.max.tile.5d 96;cp.async.bulk.tensor.reduce.min.im2col.3d 94;cp.async.bulk.tensor.reduce.min.im2col.4d 95;cp.async.bulk.tensor.reduce.min.im2col.5d 96;cp.async.bulk.tensor.reduce.min.tile.1d 97;cp.async.bulk.tensor.reduce.min.tile.2d 98;cp.async.bulk.tensor.reduce.min.tile.3d 94;cp.async.bulk.tensor.reduce.min.tile.4d 95;cp.async.bulk.tensor.reduce.min.tile.5d 96;cp.async.bulk.tensor.reduce.or.im2col.3d 94;cp.async.bulk.tensor.reduce.or.im2col.4d 95;cp.async.bulk.tensor.reduce.or.im2col.5d 96;cp.async.bulk.tensor.reduce.or.tile.1d 97;cp.async.bulk.tensor.reduce.or.tile.2d 98;cp.async.bulk.tensor.reduce.or.tile.3d 94;cp.async.bulk.tensor.reduce.or.tile.4d 95;cp.async.bulk.tensor.reduce.or.tile.5d 96;cp.async.bulk.tensor.reduce.xor.im2col.3d 94;cp.async.bulk.tensor.reduce.xor.im2col.4d 95;cp.async.bulk.tensor.reduce.xor.im2col.5d 96;cp.async.bulk.tensor.reduce.xor.tile.1d 97;cp.async.bulk.tensor.reduce.xor.tile.2d 98;cp.async.bulk.tensor.reduce.xor.tile.3d 94;cp.async.bulk.tensor.reduce.xor.tile.4d 95;cp.async.bulk.tensor.reduce.xor.tile.5d 96;cp.async.bulk.tensor.s2g.im2col.3d 94;cp.async.bulk.tensor.s2g.im2col.4d 95;cp.async.bulk.tensor.s2g.im2col.5d 96;cp.async.bulk.tensor.s2g.tile.1d 97;cp.async.bulk.tensor.s2g.tile.2d 98;cp.async.bulk.tensor.s2g.tile.3d 94;cp.async.bulk.tensor.s2g.tile.4d 95;cp.async.bulk.tensor.s2g.tile.5d 96;cp.async.bulk.tensor.s2g.tile.scatter4.2d 99;cp.async.bulk.wait.group 100;cp.async.bulk.wait.group.read 100;cp.async.ca.shared.global.16 101 102 103;cp.async.ca.shared.global.16.s 104;cp.async.ca.shared.global.4 101 102 103;cp.async.ca.shared.global.4.s 104;cp.async.ca.shared.global.8 101 102 103;cp.async.ca.shared.global.8.s 104;cp.async.cg.shared.global.16 101 102 103;cp.async.cg.shared.global.16.s 104;cp.async.commit.group 105;cp.async.mbarrier.arrive 106 107 108;cp.async.mbarrier.arrive.noinc 106 107 108;cp.async.mbarrier.arrive.noinc.shared 109 110 111;cp.async.mbarrier.arrive.shared 109 110 111;cp.async.wait.all 105;cp.async.wait.group 112;d2f.rm 113;d2f.rm.ftz 113;d2f.rn 113;d2f.rn.ftz 113;d2f.rp 113;d2f.rp.ftz 113;d2f.rz 113;d2f.rz.ftz 113;d2i.hi 114;d2i.lo 114;d2i.rm 114;d2i.rn 114;d2i.rp 114;d2i.rz 114;d2ll.rm 115;d2ll.rn 115;d2ll.rp 115;d2ll.rz 115;d2ui.rm 114;d2ui.rn 114;d2ui.rp 114;d2ui.rz 114;d2ull.rm 115;d2ull.rn 115;d2ull.rp 115;d2ull.rz 115;discard.L2 10;discard.global.L2 11;div.approx.f 6;div.approx.ftz.f 6;div.full 116;div.full.ftz 116;div.rm.d 5;div.rm.f 6;div.rm.ftz.f 6;div.rn.d 5;div.rn.f 6;div.rn.ftz.f 6;div.rp.d 5;div.rp.f 6;div.rp.ftz.f 6;div.rz.d 5;div.rz.f 6;div.rz.ftz.f 6;e2m1x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.scale.n2.ue8m0 117;e2m1x2.to.f16x2.rn 118;e2m1x2.to.f16x2.rn.relu 118;e2m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.scale.n2.ue8m0 117;e2m3x2.to.f16x2.rn 118;e2m3x2.to.f16x2.rn.relu 118;e3m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.scale.n2.ue8m0 117;e3m2x2.to.f16x2.rn 118;e3m2x2.to.f16x2.rn.relu 118;e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.scale.n2.ue8m0 117;e4m3x2.to.f16x2.rn 119;e4m3x2.to.f16x2.rn.relu 119;e5m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.scale.n2.ue8m0 117;e5m2x2.to.f16x2.rn 119;e5m2x2.to.f16x2.rn.relu 119;elect.sync 120;ex2.approx 121;ex2.approx.d 122;ex2.approx.f 123;ex2.approx.f16 124;ex2.approx.f16x2 125;ex2.approx.ftz 121;ex2.approx.ftz.f 123;exit 126;f16x2.to.e2m1x2.rn.relu.satfinite 127;f16x2.to.e2m1x2.rn.satfinite 127;f16x2.to.e2m3x2.rn.relu.satfinite 127;f16x2.to.e2m3x2.rn.satfinite 127;f16x2.to.e3m2x2.rn.relu.satfinite 127;f16x2.to.e3m2x2.rn.satfinite 127;f16x2.to.e4m3x2.rn 128;f16x2.to.e4m3x2.rn.relu 128;f16x2.to.e5m2x2.rn 128;f16x2.to.e5m2x2.rn.relu 128;f2bf16.rn 129 130;f2bf16.rn.relu 129 130;f2bf16.rn.relu.satfinite 131;f2bf16.rn.satfinite 131;f2bf16.rz 129 130;f2bf16.rz.relu 129 130;f2bf16.rz.relu.satfinite 131;f2bf16.rz.satfinite 131;f2f16.rn 132;f2f16.rn.relu 132;f2f16.rn.relu.satfinite 132;f2f16.rn.satfinite 132;f2f16.rz 132;f2f16.rz.relu 132;f2f16.rz.relu.satfinite 132;f2f16.rz.satfinite 132;f2h.rn 133;f2h.rn.ftz 133;f2i.rm 134;f2i.rm.ftz 134;f2i.rn 134;f2i.rn.ftz 134;f2i.rp 134;f2i.rp.ftz 134;f2i.rz 134;f2i.rz.ftz 134;f2ll.rm 135;f2ll.rm.ftz 135;f2ll.rn 135;f2ll.rn.ftz 135;f2ll.rp 135;f2ll.rp.ftz 135;f2ll.rz 135;f2ll.rz.ftz 135;f2tf32.rn 136;f2tf32.rn.relu 136;f2tf32.rn.relu.satfinite 136;f2tf32.rn.satfinite 136;f2tf32.rna 134;f2tf32.rna.satfinite 136;f2tf32.rz 136;f2tf32.rz.relu 136;f2tf32.rz.relu.satfinite 136;f2tf32.rz.satfinite 136;f2ui.rm 134;f2ui.rm.ftz 134;f2ui.rn 134;f2ui.rn.ftz 134;f2ui.rp 134;f2ui.rp.ftz 134;f2ui.rz 134;f2ui.rz.ftz 134;f2ull.rm 135;f2ull.rm.ftz 135;f2ull.rn 135;f2ull.rn.ftz 135;f2ull.rp 135;f2ull.rp.ftz 135;f2ull.rz 135;f2ull.rz.ftz 135;f32x4.to.e2m1x4.rs.relu.satfinite 137;f32x4.to.e2m1x4.rs.satfinite 137;f32x4.to.e2m3x4.rs.relu.satfinite 138;f32x4.to.e2m3x4.rs.satfinite 138;f32x4.to.e3m2x4.rs.relu.satfinite 138;f32x4.to.e3m2x4.rs.satfinite 138;f32x4.to.e4m3x4.rs.relu.satfinite 138;f32x4.to.e4m3x4.rs.satfinite 138;f32x4.to.e5m2x4.rs.relu.satfinite 138;f32x4.to.e5m2x4.rs.satfinite 138;fabs 139;fabs.d 140;fabs.f 141;fabs.ftz 139;fabs.ftz.f 141;fence.acquire.sync_restrict.space.cluster.scope.cluster 142;fence.mbarrier_init.release.cluster 142;fence.proxy.alias 142;fence.proxy.async 142;fence.proxy.async.global 142;fence.proxy.async.shared_cluster 142;fence.proxy.async.shared_cta 142;fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster 142;fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster 142;fence.proxy.tensormap_generic.acquire.cluster 143 144;fence.proxy.tensormap_generic.acquire.cta 143 144;fence.proxy.tensormap_generic.acquire.gpu 143 144;fence.proxy.tensormap_generic.acquire.sys 143 144;fence.proxy.tensormap_generic.release.cluster 145;fence.proxy.tensormap_generic.release.cta 145;fence.proxy.tensormap_generic.release.gpu 145;fence.proxy.tensormap_generic.release.sys 145;fence.release.sync_restrict.space.cta.scope.cluster 142;fence.sc.cluster 19;ff.to.e2m1x2.rn.relu.satfinite 146;ff.to.e2m1x2.rn.satfinite 146;ff.to.e2m3x2.rn.relu.satfinite 146;ff.to.e2m3x2.rn.satfinite 146;ff.to.e3m2x2.rn.relu.satfinite 146;ff.to.e3m2x2.rn.satfinite 146;ff.to.e4m3x2.rn 147;ff.to.e4m3x2.rn.relu 147;ff.to.e5m2x2.rn 147;ff.to.e5m2x2.rn.relu 147;ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 148;ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 148;ff.to.ue8m0x2.rp 146;ff.to.ue8m0x2.rp.satfinite 146;ff.to.ue8m0x2.rz 146;ff.to.ue8m0x2.rz.satfinite 146;ff2bf16x2.rn 149 150;ff2bf16x2.rn.relu 149 150;ff2bf16x2.rn.relu.satfinite 151;ff2bf16x2.rn.satfinite 151;ff2bf16x2.rs 152;ff2bf16x2.rs.relu 152;ff2bf16x2.rs.relu.satfinite 152;ff2bf16x2.rs.satfinite 152;ff2bf16x2.rz 149 150;ff2bf16x2.rz.relu 149 150;ff2bf16x2.rz.relu.satfinite 151;ff2bf16x2.rz.satfinite 151;ff2f16x2.rn 153;ff2f16x2.rn.relu 153;ff2f16x2.rn.relu.satfinite 154;ff2f16x2.rn.satfinite 154;ff2f16x2.rs 155;ff2f16x2.rs.relu 155;ff2f16x2.rs.relu.satfinite 155;ff2f16x2.rs.satfinite 155;ff2f16x2.rz 153;ff2f16x2.rz.relu 153;ff2f16x2.rz.relu.satfinite 154;ff2f16x2.rz.satfinite 154;flo.s 156;flo.u 156;floor.d 38;floor.f 39;floor.ftz.f 39;fma.rm.d 157;fma.rm.f 158;fma.rm.ftz.f 158;fma.rm.ftz.sat.f 159;fma.rm.sat.f 159;fma.rn.bf16 160 161;fma.rn.bf16x2 162 163;fma.rn.d 157;fma.rn.f 158;fma.rn.f16 164;fma.rn.f16x2 165;fma.rn.ftz.bf16 166;fma.rn.ftz.bf16x2 167;fma.rn.ftz.f 158;fma.rn.ftz.f16 164;fma.rn.ftz.f16x2 165;fma.rn.ftz.relu.bf16 166;fma.rn.ftz.relu.bf16x2 167;fma.rn.ftz.relu.f16 164;fma.rn.ftz.relu.f16x2 165;fma.rn.ftz.sat.bf16 166;fma.rn.ftz.sat.bf16x2 167;fma.rn.ftz.sat.f 159;fma.rn.ftz.sat.f16 164;fma.rn.ftz.sat.f16x2 165;fma.rn.oob 168;fma.rn.oob.relu 168;fma.rn.relu.bf16 160 161;fma.rn.relu.bf16x2 162 163;fma.rn.relu.f16 164;fma.rn.relu.f16x2 165;fma.rn.sat.bf16 166;fma.rn.sat.bf16x2 167;fma.rn.sat.f 159;fma.rn.sat.f16 164;fma.rn.sat.f16x2 165;fma.rp.d 157;fma.rp.f 158;fma.rp.ftz.f 158;fma.rp.ftz.sat.f 159;fma.rp.sat.f 159;fma.rz.d 157;fma.rz.f 158;fma.rz.ftz.f 158;fma.rz.ftz.sat.f 159;fma.rz.sat.f 159;fmax.bf16 169 170;fmax.bf16x2 171 172;fmax.d 5;fmax.f 6;fmax.f16 173;fmax.f16x2 174;fmax.ftz.bf16 170;fmax.ftz.bf16x2 172;fmax.ftz.f 6;fmax.ftz.f16 173;fmax.ftz.f16x2 174;fmax.ftz.nan.bf16 170;fmax.ftz.nan.bf16x2 172;fmax.ftz.nan.f 175;fmax.ftz.nan.f16 173;fmax.ftz.nan.f16x2 174;fmax.ftz.nan.xorsign.abs.bf16 170;fmax.ftz.nan.xorsign.abs.bf16x2 172;fmax.ftz.nan.xorsign.abs.f 175;fmax.ftz.nan.xorsign.abs.f16 173;fmax.ftz.nan.xorsign.abs.f16x2 174;fmax.ftz.xorsign.abs.bf16 170;fmax.ftz.xorsign.abs.bf16x2 172;fmax.ftz.xorsign.abs.f 175;fmax.ftz.xorsign.abs.f16 173;fmax.ftz.xorsign.abs.f16x2 174;fmax.nan.bf16 169 170;fmax.nan.bf16x2 171 172;fmax.nan.f 175;fmax.nan.f16 173;fmax.nan.f16x2 174;fmax.nan.xorsign.abs.bf16 169 170;fmax.nan.xorsign.abs.bf16x2 171 172;fmax.nan.xorsign.abs.f 175;fmax.nan.xorsign.abs.f16 173;fmax.nan.xorsign.abs.f16x2 174;fmax.xorsign.abs.bf16 169 170;fmax.xorsign.abs.bf16x2 171 172;fmax.xorsign.abs.f 175;fmax.xorsign.abs.f16 173;fmax.xorsign.abs.f16x2 174;fmin.bf16 169 170;fmin.bf16x2 171 172;fmin.d 5;fmin.f 6;fmin.f16 173;fmin.f16x2 174;fmin.ftz.bf16 170;fmin.ftz.bf16x2 172;fmin.ftz.f 6;fmin.ftz.f16 173;fmin.ftz.f16x2 174;fmin.ftz.nan.bf16 170;fmin.ftz.nan.bf16x2 172;fmin.ftz.nan.f 175;fmin.ftz.nan.f16 173;fmin.ftz.nan.f16x2 174;fmin.ftz.nan.xorsign.abs.bf16 170;fmin.ftz.nan.xorsign.abs.bf16x2 172;fmin.ftz.nan.xorsign.abs.f 175;fmin.ftz.nan.xorsign.abs.f16 173;fmin.ftz.nan.xorsign.abs.f16x2 174;fmin.ftz.xorsign.abs.bf16 170;fmin.ftz.xorsign.abs.bf16x2 172;fmin.ftz.xorsign.abs.f 175;fmin.ftz.xorsign.abs.f16 173;fmin.ftz.xorsign.abs.f16x2 174;fmin.nan.bf16 169 170;fmin.nan.bf16x2 171 172;fmin.nan.f 175;fmin.nan.f16 173;fmin.nan.f16x2 174;fmin.nan.xorsign.abs.bf16 169 170;fmin.nan.xorsign.abs.bf16x2 171 172;fmin.nan.xorsign.abs.f 175;fmin.nan.xorsign.abs.f16 173;fmin.nan.xorsign.abs.f16x2 174;fmin.xorsign.abs.bf16 169 170;fmin.xorsign.abs.bf16x2 171 172;fmin.xorsign.abs.f 175;fmin.xorsign.abs.f16 173;fmin.xorsign.abs.f16x2 174;fns 176;fshl.clamp 177;fshr.clamp 177;getctarank 178;getctarank.shared.cluster 179;griddepcontrol.launch.dependents 145;griddepcontrol.wait 145;i2d.rm 180;i2d.rn 180;i2d.rp 180;i2d.rz 180;i2f.rm 181;i2f.rn 181;i2f.rp 181;i2f.rz 181;idp2a.s.s 182;idp2a.s.u 182;idp2a.u.s 182;idp2a.u.u 182;idp4a.s.s 183;idp4a.s.u 183;idp4a.u.s 183;idp4a.u.u 183;internal.addrspace.wrap 184;is_explicit_cluster 185;isspacep.const 186 187 188;isspacep.global 186 187 188;isspacep.local 186 187 188;isspacep.shared 186 187 188;isspacep.shared.cluster 188;istypep.sampler 189;istypep.surface 189;istypep.texture 189;ldg.global.f 190;ldg.global.i 191;ldg.global.p 192;ldmatrix.sync.aligned.m16n16.x1.trans.b8 193;ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 193;ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 193;ldmatrix.sync.aligned.m16n16.x2.trans.b8 194;ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 194;ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 194;ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 195;ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 195;ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 193;ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 193;ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 194;ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 194;ldmatrix.sync.aligned.m8n8.x1.b16 196;ldmatrix.sync.aligned.m8n8.x1.trans.b16 196;ldmatrix.sync.aligned.m8n8.x2.b16 197;ldmatrix.sync.aligned.m8n8.x2.trans.b16 197;ldmatrix.sync.aligned.m8n8.x4.b16 198;ldmatrix.sync.aligned.m8n8.x4.trans.b16 198;ldu.global.f 199;ldu.global.i 200;ldu.global.p 201;lg2.approx.d 38;lg2.approx.f 39;lg2.approx.ftz.f 39;ll2d.rm 202;ll2d.rn 202;ll2d.rp 202;ll2d.rz 202;ll2f.rm 203;ll2f.rn 203;ll2f.rp 203;ll2f.rz 203;lohi.i2d 204;mapa 205;mapa.shared.cluster 206 207;match.all.sync.i32p 208;match.all.sync.i64p 209 210;match.any.sync.i32 211;match.any.sync.i64 212 213;mbarrier.arrive 214 215 216;mbarrier.arrive.drop 214 215 216;mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta 218;mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster 217;mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta 218;mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster 217;mbarrier.arrive.drop.expect.tx.scope.cta.space.cta 218;mbarrier.arrive.drop.noComplete 219 220 221;mbarrier.arrive.drop.noComplete.shared 222 223 224;mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.drop.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.drop.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.drop.relaxed.scope.cta.space.cta 218;mbarrier.arrive.drop.scope.cluster.space.cluster 217;mbarrier.arrive.drop.scope.cluster.space.cta 218;mbarrier.arrive.drop.scope.cta.space.cluster 217;mbarrier.arrive.drop.scope.cta.space.cta 218;mbarrier.arrive.drop.shared 225 226 227;mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta 218;mbarrier.arrive.expect.tx.scope.cluster.space.cluster 217;mbarrier.arrive.expect.tx.scope.cluster.space.cta 218;mbarrier.arrive.expect.tx.scope.cta.space.cluster 217;mbarrier.arrive.expect.tx.scope.cta.space.cta 218;mbarrier.arrive.noComplete 219 220 221;mbarrier.arrive.noComplete.shared 222 223 224;mbarrier.arrive.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.relaxed.scope.cta.space.cta 218;mbarrier.arrive.scope.cluster.space.cluster 217;mbarrier.arrive.scope.cluster.space.cta 218;mbarrier.arrive.scope.cta.space.cluster 217;mbarrier.arrive.scope.cta.space.cta 218;mbarrier.arrive.shared 225 226 227;mbarrier.complete.tx.scope.cluster.space.cluster 217;mbarrier.complete.tx.scope.cluster.space.cta 228;mbarrier.complete.tx.scope.cta.space.cluster 217;mbarrier.complete.tx.scope.cta.space.cta 228;mbarrier.expect.tx.scope.cluster.space.cluster 217;mbarrier.expect.tx.scope.cluster.space.cta 228;mbarrier.expect.tx.scope.cta.space.cluster 217;mbarrier.expect.tx.scope.cta.space.cta 228;mbarrier.init 229 230 231;mbarrier.init.shared 232 233 234;mbarrier.inval 106 107 108;mbarrier.inval.shared 109 110 111;mbarrier.pending.count 235;mbarrier.test.wait 236 237 238;mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta 239;mbarrier.test.wait.parity.relaxed.scope.cta.space.cta 239;mbarrier.test.wait.parity.scope.cluster.space.cta 240;mbarrier.test.wait.parity.scope.cta.space.cta 240;mbarrier.test.wait.relaxed.scope.cluster.space.cta 241;mbarrier.test.wait.relaxed.scope.cta.space.cta 241;mbarrier.test.wait.scope.cluster.space.cta 242;mbarrier.test.wait.scope.cta.space.cta 242;mbarrier.test.wait.shared 243 244 245;mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta 239;mbarrier.try.wait.parity.relaxed.scope.cta.space.cta 239;mbarrier.try.wait.parity.scope.cluster.space.cta 240;mbarrier.try.wait.parity.scope.cta.space.cta 240;mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta 246;mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta 246;mbarrier.try.wait.parity.tl.scope.cluster.space.cta 247;mbarrier.try.wait.parity.tl.scope.cta.space.cta 247;mbarrier.try.wait.relaxed.scope.cluster.space.cta 241;mbarrier.try.wait.relaxed.scope.cta.space.cta 241;mbarrier.try.wait.scope.cluster.space.cta 242;mbarrier.try.wait.scope.cta.space.cta 242;mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta 248;mbarrier.try.wait.tl.relaxed.scope.cta.space.cta 248;mbarrier.try.wait.tl.scope.cluster.space.cta 249;mbarrier.try.wait.tl.scope.cta.space.cta 249;membar.cta 105;membar.gl 105;membar.sys 105;mma.and.popc.m16n8k128.row.col.b1 250;mma.and.popc.m16n8k256.row.col.b1 251;mma.and.popc.m8n8k128.row.col.b1 252;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 254;mma.m16n8k16.row.col.bf16 255;mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 256;mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 256;mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 256;mma.m16n8k16.row.col.f16.e5m2.e5m2.f16 256;mma.m16n8k16.row.col.f16.f16 257;mma.m16n8k16.row.col.f16.f32 258;mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 259;mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 259;mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 259;mma.m16n8k16.row.col.f32.e5m2.e5m2.f32 259;mma.m16n8k16.row.col.f32.f16 260;mma.m16n8k16.row.col.f32.f32 261;mma.m16n8k16.row.col.f64 262;mma.m16n8k16.row.col.s8 250;mma.m16n8k16.row.col.s8.u8 250;mma.m16n8k16.row.col.satfinite.s8 250;mma.m16n8k16.row.col.satfinite.s8.u8 250;mma.m16n8k16.row.col.satfinite.u8 250;mma.m16n8k16.row.col.satfinite.u8.s8 250;mma.m16n8k16.row.col.u8 250;mma.m16n8k16.row.col.u8.s8 250;mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 263;mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 263;mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 263;mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 263;mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 264;mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 264;mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 264;mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 264;mma.m16n8k32.row.col.s4 250;mma.m16n8k32.row.col.s4.u4 250;mma.m16n8k32.row.col.s8 251;mma.m16n8k32.row.col.s8.u8 251;mma.m16n8k32.row.col.satfinite.s4 250;mma.m16n8k32.row.col.satfinite.s4.u4 250;mma.m16n8k32.row.col.satfinite.s8 251;mma.m16n8k32.row.col.satfinite.s8.u8 251;mma.m16n8k32.row.col.satfinite.u4 250;mma.m16n8k32.row.col.satfinite.u4.s4 250;mma.m16n8k32.row.col.satfinite.u8 251;mma.m16n8k32.row.col.satfinite.u8.s8 251;mma.m16n8k32.row.col.u4 250;mma.m16n8k32.row.col.u4.s4 250;mma.m16n8k32.row.col.u8 251;mma.m16n8k32.row.col.u8.s8 251;mma.m16n8k4.row.col.f64 265;mma.m16n8k4.row.col.tf32 266;mma.m16n8k64.row.col.s4 251;mma.m16n8k64.row.col.s4.u4 251;mma.m16n8k64.row.col.satfinite.s4 251;mma.m16n8k64.row.col.satfinite.s4.u4 251;mma.m16n8k64.row.col.satfinite.u4 251;mma.m16n8k64.row.col.satfinite.u4.s4 251;mma.m16n8k64.row.col.u4 251;mma.m16n8k64.row.col.u4.s4 251;mma.m16n8k8.row.col.bf16 266;mma.m16n8k8.row.col.f16.f16 267;mma.m16n8k8.row.col.f32.f32 268;mma.m16n8k8.row.col.f64 269;mma.m16n8k8.row.col.tf32 255;mma.m8n8k16.row.col.s8 252;mma.m8n8k16.row.col.s8.u8 252;mma.m8n8k16.row.col.satfinite.s8 252;mma.m8n8k16.row.col.satfinite.s8.u8 252;mma.m8n8k16.row.col.satfinite.u8 252;mma.m8n8k16.row.col.satfinite.u8.s8 252;mma.m8n8k16.row.col.u8 252;mma.m8n8k16.row.col.u8.s8 252;mma.m8n8k32.row.col.s4 252;mma.m8n8k32.row.col.s4.u4 252;mma.m8n8k32.row.col.satfinite.s4 252;mma.m8n8k32.row.col.satfinite.s4.u4 252;mma.m8n8k32.row.col.satfinite.u4 252;mma.m8n8k32.row.col.satfinite.u4.s4 252;mma.m8n8k32.row.col.u4 252;mma.m8n8k32.row.col.u4.s4 252;mma.m8n8k4.col.col.f16.f16 270;mma.m8n8k4.col.col.f32.f16 271;mma.m8n8k4.col.col.f32.f32 272;mma.m8n8k4.col.row.f16.f16 270;mma.m8n8k4.col.row.f32.f16 271;mma.m8n8k4.col.row.f32.f32 272;mma.m8n8k4.row.col.f16.f16 270;mma.m8n8k4.row.col.f32.f16 271;mma.m8n8k4.row.col.f32.f32 272;mma.m8n8k4.row.col.f64 273;mma.m8n8k4.row.row.f16.f16 270;mma.m8n8k4.row.row.f32.f16 271;mma.m8n8k4.row.row.f32.f32 272;mma.sp.m16n8k128.row.col.s4 274;mma.sp.m16n8k128.row.col.s4.u4 274;mma.sp.m16n8k128.row.col.satfinite.s4 274;mma.sp.m16n8k128.row.col.satfinite.s4.u4 274;mma.sp.m16n8k128.row.col.satfinite.u4 274;mma.sp.m16n8k128.row.col.satfinite.u4.s4 274;mma.sp.m16n8k128.row.col.u4 274;mma.sp.m16n8k128.row.col.u4.s4 274;mma.sp.m16n8k16.row.col.bf16 275;mma.sp.m16n8k16.row.col.f16.f16 276;mma.sp.m16n8k16.row.col.f32.f32 277;mma.sp.m16n8k16.row.col.tf32 278;mma.sp.m16n8k32.row.col.bf16 278;mma.sp.m16n8k32.row.col.f16.f16 279;mma.sp.m16n8k32.row.col.f32.f32 280;mma.sp.m16n8k32.row.col.s8 281;mma.sp.m16n8k32.row.col.s8.u8 281;mma.sp.m16n8k32.row.col.satfinite.s8 281;mma.sp.m16n8k32.row.col.satfinite.s8.u8 281;mma.sp.m16n8k32.row.col.satfinite.u8 281;mma.sp.m16n8k32.row.col.satfinite.u8.s8 281;mma.sp.m16n8k32.row.col.u8 281;mma.sp.m16n8k32.row.col.u8.s8 281;mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 282;mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 282;mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 282;mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 282;mma.sp.m16n8k64.row.col.s4 281;mma.sp.m16n8k64.row.col.s4.u4 281;mma.sp.m16n8k64.row.col.s8 274;mma.sp.m16n8k64.row.col.s8.u8 274;mma.sp.m16n8k64.row.col.satfinite.s4 281;mma.sp.m16n8k64.row.col.satfinite.s4.u4 281;mma.sp.m16n8k64.row.col.satfinite.s8 274;mma.sp.m16n8k64.row.col.satfinite.s8.u8 274;mma.sp.m16n8k64.row.col.satfinite.u4 281;mma.sp.m16n8k64.row.col.satfinite.u4.s4 281;mma.sp.m16n8k64.row.col.satfinite.u8 274;mma.sp.m16n8k64.row.col.satfinite.u8.s8 274;mma.sp.m16n8k64.row.col.u4 281;mma.sp.m16n8k64.row.col.u4.s4 281;mma.sp.m16n8k64.row.col.u8 274;mma.sp.m16n8k64.row.col.u8.s8 274;mma.sp.m16n8k8.row.col.tf32 275;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 284;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.m16n8k128.row.col.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 274;mma.sp.ordered.metadata.m16n8k16.row.col.bf16 275;mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 276;mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32 277;mma.sp.ordered.metadata.m16n8k16.row.col.tf32 278;mma.sp.ordered.metadata.m16n8k32.row.col.bf16 278;mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 279;mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32 280;mma.sp.ordered.metadata.m16n8k32.row.col.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 281;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 274;mma.sp.ordered.metadata.m16n8k8.row.col.tf32 275;mma.xor.popc.m16n8k128.row.col.b1 250;mma.xor.popc.m16n8k256.row.col.b1 251;mma.xor.popc.m8n8k128.row.col.b1 252;move.double 38;move.float 39;move.i16 286;move.i32 287;move.i64 288;move.ptr 289;movmatrix.sync.aligned.m8n8.trans.b16 290;mul.rm.d 5;mul.rm.f 6;mul.rm.ftz.f 6;mul.rn.d 5;mul.rn.f 6;mul.rn.ftz.f 6;mul.rn.ftz.sat.f16 8;mul.rn.ftz.sat.v2f16 9;mul.rn.sat.f16 8;mul.rn.sat.v2f16 9;mul.rp.d 5;mul.rp.f 6;mul.rp.ftz.f 6;mul.rz.d 5;mul.rz.f 6;mul.rz.ftz.f 6;mul24.i 291;mul24.ui 291;mulhi.i 291;mulhi.ll 292;mulhi.s 293;mulhi.ui 291;mulhi.ull 292;mulhi.us 293;nanosleep 294;neg.bf16 0 295;neg.bf16x2 2 296;pm.event.mask 297;prefetch.L1 298;prefetch.L2 298;prefetch.global.L1 299;prefetch.global.L2 299;prefetch.global.L2.evict.last 299;prefetch.global.L2.evict.normal 299;prefetch.local.L1 300;prefetch.local.L2 300;prefetch.tensormap 301;prefetchu.L1 298;prmt 176;prmt.b4e 302;prmt.ecl 37;prmt.ecr 37;prmt.f4e 302;prmt.rc16 37;prmt.rc8 37;ptr.constant.to.gen 303;ptr.gen.to.constant 303;ptr.gen.to.global 303;ptr.gen.to.local 303;ptr.gen.to.param 304;ptr.gen.to.shared 303;ptr.global.to.gen 303;ptr.local.to.gen 303;ptr.param.to.gen 305;ptr.shared.to.gen 303;rcp.approx.ftz.d 38;rcp.approx.ftz.f 306;rcp.rm.d 38;rcp.rm.f 39;rcp.rm.ftz.f 39;rcp.rn.d 38;rcp.rn.f 39;rcp.rn.ftz.f 39;rcp.rp.d 38;rcp.rp.f 39;rcp.rp.ftz.f 39;rcp.rz.d 38;rcp.rz.f 39;rcp.rz.ftz.f 39;read.ptx.sreg.aggr_smem_size 307;read.ptx.sreg.clock 308;read.ptx.sreg.clock64 309;read.ptx.sreg.cluster.ctaid.w 310;read.ptx.sreg.cluster.ctaid.x 310;read.ptx.sreg.cluster.ctaid.y 310;read.ptx.sreg.cluster.ctaid.z 310;read.ptx.sreg.cluster.ctarank 310;read.ptx.sreg.cluster.nctaid.w 310;read.ptx.sreg.cluster.nctaid.x 310;read.ptx.sreg.cluster.nctaid.y 310;read.ptx.sreg.cluster.nctaid.z 310;read.ptx.sreg.cluster.nctarank 310;read.ptx.sreg.clusterid.w 310;read.ptx.sreg.clusterid.x 310;read.ptx.sreg.clusterid.y 310;read.ptx.sreg.clusterid.z 310;read.ptx.sreg.ctaid.w 311;read.ptx.sreg.ctaid.x 311;read.ptx.sreg.ctaid.y 311;read.ptx.sreg.ctaid.z 311;read.ptx.sreg.dynamic_smem_size 307;read.ptx.sreg.envreg0 311;read.ptx.sreg.envreg1 311;read.ptx.sreg.envreg10 311;read.ptx.sreg.envreg11 311;read.ptx.sreg.envreg12 311;read.ptx.sreg.envreg13 311;read.ptx.sreg.envreg14 311;read.ptx.sreg.envreg15 311;read.ptx.sreg.envreg16 311;read.ptx.sreg.envreg17 311;read.ptx.sreg.envreg18 311;read.ptx.sreg.envreg19 311;read.ptx.sreg.envreg2 311;read.ptx.sreg.envreg20 311;read.ptx.sreg.envreg21 311;read.ptx.sreg.envreg22 311;read.ptx.sreg.envreg23 311;read.ptx.sreg.envreg24 311;read.ptx.sreg.envreg25 311;read.ptx.sreg.envreg26 311;read.ptx.sreg.envreg27 311;read.ptx.sreg.envreg28 311;read.ptx.sreg.envreg29 311;read.ptx.sreg.envreg3 311;read.ptx.sreg.envreg30 311;read.ptx.sreg.envreg31 311;read.ptx.sreg.envreg4 311;read.ptx.sreg.envreg5 311;read.ptx.sreg.envreg6 311;read.ptx.sreg.envreg7 311;read.ptx.sreg.envreg8 311;read.ptx.sreg.envreg9 311;read.ptx.sreg.globaltimer 312;read.ptx.sreg.globaltimer.lo 313;read.ptx.sreg.gridid 311;read.ptx.sreg.laneid 311;read.ptx.sreg.lanemask.eq 311;read.ptx.sreg.lanemask.ge 311;read.ptx.sreg.lanemask.gt 311;read.ptx.sreg.lanemask.le 311;read.ptx.sreg.lanemask.lt 311;read.ptx.sreg.nclusterid.w 310;read.ptx.sreg.nclusterid.x 310;read.ptx.sreg.nclusterid.y 310;read.ptx.sreg.nclusterid.z 310;read.ptx.sreg.nctaid.w 311;read.ptx.sreg.nctaid.x 311;read.ptx.sreg.nctaid.y 311;read.ptx.sreg.nctaid.z 311;read.ptx.sreg.nsmid 311;read.ptx.sreg.ntid.w 311;read.ptx.sreg.ntid.x 311;read.ptx.sreg.ntid.y 311;read.ptx.sreg.ntid.z 311;read.ptx.sreg.nwarpid 311;read.ptx.sreg.pm0 308;read.ptx.sreg.pm1 308;read.ptx.sreg.pm2 308;read.ptx.sreg.pm3 308;read.ptx.sreg.pm4 314;read.ptx.sreg.reserved_smem_offset_0 314;read.ptx.sreg.reserved_smem_offset_1 314;read.ptx.sreg.reserved_smem_offset_begin 314;read.ptx.sreg.reserved_smem_offset_cap 314;read.ptx.sreg.reserved_smem_offset_end 314;read.ptx.sreg.smid 311;read.ptx.sreg.tid.w 311;read.ptx.sreg.tid.x 311;read.ptx.sreg.tid.y 311;read.ptx.sreg.tid.z 311;read.ptx.sreg.total_smem_size 307;read.ptx.sreg.warpid 311;read.ptx.sreg.warpsize 311;redux.sync.add 211;redux.sync.and 211;redux.sync.fmax 315;redux.sync.fmax.NaN 315;redux.sync.fmax.abs 315;redux.sync.fmax.abs.NaN 315;redux.sync.fmin 315;redux.sync.fmin.NaN 315;redux.sync.fmin.abs 315;redux.sync.fmin.abs.NaN 315;redux.sync.max 211;redux.sync.min 211;redux.sync.or 211;redux.sync.umax 211;redux.sync.umin 211;redux.sync.xor 211;reflect 316 317;rotate.b32 318;rotate.b64 319;rotate.right.b64 319;round.d 38;round.f 39;round.ftz.f 39;rsqrt.approx.d 38;rsqrt.approx.f 39;rsqrt.approx.ftz.d 320;rsqrt.approx.ftz.f 39;s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.scale.n2.ue8m0 117;sad.i 176;sad.ll 321;sad.s 322;sad.ui 176;sad.ull 321;sad.us 322;saturate.d 38;saturate.f 39;saturate.ftz.f 39;setmaxnreg.dec.sync.aligned.u32 323 324;setmaxnreg.inc.sync.aligned.u32 323 324;sext.clamp 37;sext.wrap 37;shfl.bfly.f32 325;shfl.bfly.f32p 326;shfl.bfly.i32 327;shfl.bfly.i32p 328;shfl.down.f32 325;shfl.down.f32p 326;shfl.down.i32 327;shfl.down.i32p 328;shfl.idx.f32 325;shfl.idx.f32p 326;shfl.idx.i32 327;shfl.idx.i32p 328;shfl.sync.bfly.f32 329;shfl.sync.bfly.f32p 330;shfl.sync.bfly.i32 331;shfl.sync.bfly.i32p 332;shfl.sync.down.f32 329;shfl.sync.down.f32p 330;shfl.sync.down.i32 331;shfl.sync.down.i32p 332;shfl.sync.idx.f32 329;shfl.sync.idx.f32p 330;shfl.sync.idx.i32 331;shfl.sync.idx.i32p 332;shfl.sync.up.f32 329;shfl.sync.up.f32p 330;shfl.sync.up.i32 331;shfl.sync.up.i32p 332;shfl.up.f32 325;shfl.up.f32p 326;shfl.up.i32 327;shfl.up.i32p 328;sin.approx.f 39;sin.approx.ftz.f 39;sqrt.approx.f 39;sqrt.approx.ftz.f 39;sqrt.f 39;sqrt.rm.d 38;sqrt.rm.f 39;sqrt.rm.ftz.f 39;sqrt.rn.d 38;sqrt.rn.f 39;sqrt.rn.ftz.f 39;sqrt.rp.d 38;sqrt.rp.f 39;sqrt.rp.ftz.f 39;sqrt.rz.d 38;sqrt.rz.f 39;sqrt.rz.ftz.f 39;st.async 333;st.async.gpu 334;st.async.mmio.sys 335;st.async.sys 334;st.bulk 336;st.bulk.shared.cta 337;stmatrix.sync.aligned.m16n8.x1.trans.b8 338;stmatrix.sync.aligned.m16n8.x2.trans.b8 339;stmatrix.sync.aligned.m16n8.x4.trans.b8 340;stmatrix.sync.aligned.m8n8.x1.b16 338;stmatrix.sync.aligned.m8n8.x1.trans.b16 338;stmatrix.sync.aligned.m8n8.x2.b16 339;stmatrix.sync.aligned.m8n8.x2.trans.b16 339;stmatrix.sync.aligned.m8n8.x4.b16 340;stmatrix.sync.aligned.m8n8.x4.trans.b16 340;suld.1d.array.i16.clamp 341;suld.1d.array.i16.trap 342;suld.1d.array.i16.zero 341;suld.1d.array.i32.clamp 343;suld.1d.array.i32.trap 344;suld.1d.array.i32.zero 343;suld.1d.array.i64.clamp 345;suld.1d.array.i64.trap 346;suld.1d.array.i64.zero 345;suld.1d.array.i8.clamp 341;suld.1d.array.i8.trap 342;suld.1d.array.i8.zero 341;suld.1d.array.v2i16.clamp 347;suld.1d.array.v2i16.trap 348;suld.1d.array.v2i16.zero 347;suld.1d.array.v2i32.clamp 349;suld.1d.array.v2i32.trap 350;suld.1d.array.v2i32.zero 349;suld.1d.array.v2i64.clamp 351;suld.1d.array.v2i64.trap 352;suld.1d.array.v2i64.zero 351;suld.1d.array.v2i8.clamp 347;suld.1d.array.v2i8.trap 348;suld.1d.array.v2i8.zero 347;suld.1d.array.v4i16.clamp 353;suld.1d.array.v4i16.trap 354;suld.1d.array.v4i16.zero 353;suld.1d.array.v4i32.clamp 355;suld.1d.array.v4i32.trap 356;suld.1d.array.v4i32.zero 355;suld.1d.array.v4i8.clamp 353;suld.1d.array.v4i8.trap 354;suld.1d.array.v4i8.zero 353;suld.1d.i16.clamp 357;suld.1d.i16.trap 358;suld.1d.i16.zero 357;suld.1d.i32.clamp 359;suld.1d.i32.trap 360;suld.1d.i32.zero 359;suld.1d.i64.clamp 361;suld.1d.i64.trap 362;suld.1d.i64.zero 361;suld.1d.i8.clamp 357;suld.1d.i8.trap 358;suld.1d.i8.zero 357;suld.1d.v2i16.clamp 363;suld.1d.v2i16.trap 364;suld.1d.v2i16.zero 363;suld.1d.v2i32.clamp 365;suld.1d.v2i32.trap 366;suld.1d.v2i32.zero 365;suld.1d.v2i64.clamp 367;suld.1d.v2i64.trap 368;suld.1d.v2i64.zero 367;suld.1d.v2i8.clamp 363;suld.1d.v2i8.trap 364;suld.1d.v2i8.zero 363;suld.1d.v4i16.clamp 369;suld.1d.v4i16.trap 370;suld.1d.v4i16.zero 369;suld.1d.v4i32.clamp 371;suld.1d.v4i32.trap 372;suld.1d.v4i32.zero 371;suld.1d.v4i8.clamp 369;suld.1d.v4i8.trap 370;suld.1d.v4i8.zero 369;suld.2d.array.i16.clamp 373;suld.2d.array.i16.trap 374;suld.2d.array.i16.zero 373;suld.2d.array.i32.clamp 375;suld.2d.array.i32.trap 376;suld.2d.array.i32.zero 375;suld.2d.array.i64.clamp 377;suld.2d.array.i64.trap 378;suld.2d.array.i64.zero 377;suld.2d.array.i8.clamp 373;suld.2d.array.i8.trap 374;suld.2d.array.i8.zero 373;suld.2d.array.v2i16.clamp 379;suld.2d.array.v2i16.trap 380;suld.2d.array.v2i16.zero 379;suld.2d.array.v2i32.clamp 381;suld.2d.array.v2i32.trap 382;suld.2d.array.v2i32.zero 381;suld.2d.array.v2i64.clamp 383;suld.2d.array.v2i64.trap 384;suld.2d.array.v2i64.zero 383;suld.2d.array.v2i8.clamp 379;suld.2d.array.v2i8.trap 380;suld.2d.array.v2i8.zero 379;suld.2d.array.v4i16.clamp 385;suld.2d.array.v4i16.trap 386;suld.2d.array.v4i16.zero 385;suld.2d.array.v4i32.clamp 387;suld.2d.array.v4i32.trap 388;suld.2d.array.v4i32.zero 387;suld.2d.array.v4i8.clamp 385;suld.2d.array.v4i8.trap 386;suld.2d.array.v4i8.zero 385;suld.2d.i16.clamp 341;suld.2d.i16.trap 342;suld.2d.i16.zero 341;suld.2d.i32.clamp 343;suld.2d.i32.trap 344;suld.2d.i32.zero 343;suld.2d.i64.clamp 345;suld.2d.i64.trap 346;suld.2d.i64.zero 345;suld.2d.i8.clamp 341;suld.2d.i8.trap 342;suld.2d.i8.zero 341;suld.2d.v2i16.clamp 347;suld.2d.v2i16.trap 348;suld.2d.v2i16.zero 347;suld.2d.v2i32.clamp 349;suld.2d.v2i32.trap 350;suld.2d.v2i32.zero 349;suld.2d.v2i64.clamp 351;suld.2d.v2i64.trap 352;suld.2d.v2i64.zero 351;suld.2d.v2i8.clamp 347;suld.2d.v2i8.trap 348;suld.2d.v2i8.zero 347;suld.2d.v4i16.clamp 353;suld.2d.v4i16.trap 354;suld.2d.v4i16.zero 353;suld.2d.v4i32.clamp 355;suld.2d.v4i32.trap 356;suld.2d.v4i32.zero 355;suld.2d.v4i8.clamp 353;suld.2d.v4i8.trap 354;suld.2d.v4i8.zero 353;suld.3d.i16.clamp 373;suld.3d.i16.trap 374;suld.3d.i16.zero 373;suld.3d.i32.clamp 375;suld.3d.i32.trap 376;suld.3d.i32.zero 375;suld.3d.i64.clamp 377;suld.3d.i64.trap 378;suld.3d.i64.zero 377;suld.3d.i8.clamp 373;suld.3d.i8.trap 374;suld.3d.i8.zero 373;suld.3d.v2i16.clamp 379;suld.3d.v2i16.trap 380;suld.3d.v2i16.zero 379;suld.3d.v2i32.clamp 381;suld.3d.v2i32.trap 382;suld.3d.v2i32.zero 381;suld.3d.v2i64.clamp 383;suld.3d.v2i64.trap 384;suld.3d.v2i64.zero 383;suld.3d.v2i8.clamp 379;suld.3d.v2i8.trap 380;suld.3d.v2i8.zero 379;suld.3d.v4i16.clamp 385;suld.3d.v4i16.trap 386;suld.3d.v4i16.zero 385;suld.3d.v4i32.clamp 387;suld.3d.v4i32.trap 388;suld.3d.v4i32.zero 387;suld.3d.v4i8.clamp 385;suld.3d.v4i8.trap 386;suld.3d.v4i8.zero 385;suq.array.size 389;suq.channel.data.type 389;suq.channel.order 389;suq.depth 389;suq.height 389;suq.width 389;sust.b.1d.array.i16.clamp 390;sust.b.1d.array.i16.trap 391;sust.b.1d.array.i16.zero 390;sust.b.1d.array.i32.clamp 392;sust.b.1d.array.i32.trap 393;sust.b.1d.array.i32.zero 392;sust.b.1d.array.i64.clamp 394;sust.b.1d.array.i64.trap 395;sust.b.1d.array.i64.zero 394;sust.b.1d.array.i8.clamp 390;sust.b.1d.array.i8.trap 391;sust.b.1d.array.i8.zero 390;sust.b.1d.array.v2i16.clamp 396;sust.b.1d.array.v2i16.trap 397;sust.b.1d.array.v2i16.zero 396;sust.b.1d.array.v2i32.clamp 398;sust.b.1d.array.v2i32.trap 399;sust.b.1d.array.v2i32.zero 398;sust.b.1d.array.v2i64.clamp 400;sust.b.1d.array.v2i64.trap 401;sust.b.1d.array.v2i64.zero 400;sust.b.1d.array.v2i8.clamp 396;sust.b.1d.array.v2i8.trap 397;sust.b.1d.array.v2i8.zero 396;sust.b.1d.array.v4i16.clamp 402;sust.b.1d.array.v4i16.trap 403;sust.b.1d.array.v4i16.zero 402;sust.b.1d.array.v4i32.clamp 404;sust.b.1d.array.v4i32.trap 405;sust.b.1d.array.v4i32.zero 404;sust.b.1d.array.v4i8.clamp 402;sust.b.1d.array.v4i8.trap 403;sust.b.1d.array.v4i8.zero 402;sust.b.1d.i16.clamp 406;sust.b.1d.i16.trap 407;sust.b.1d.i16.zero 406;sust.b.1d.i32.clamp 408;sust.b.1d.i32.trap 409;sust.b.1d.i32.zero 408;sust.b.1d.i64.clamp 410;sust.b.1d.i64.trap 411;sust.b.1d.i64.zero 410;sust.b.1d.i8.clamp 406;sust.b.1d.i8.trap 407;sust.b.1d.i8.zero 406;sust.b.1d.v2i16.clamp 412;sust.b.1d.v2i16.trap 413;sust.b.1d.v2i16.zero 412;sust.b.1d.v2i32.clamp 392;sust.b.1d.v2i32.trap 393;sust.b.1d.v2i32.zero 392;sust.b.1d.v2i64.clamp 414;sust.b.1d.v2i64.trap 415;sust.b.1d.v2i64.zero 414;sust.b.1d.v2i8.clamp 412;sust.b.1d.v2i8.trap 413;sust.b.1d.v2i8.zero 412;sust.b.1d.v4i16.clamp 416;sust.b.1d.v4i16.trap 417;sust.b.1d.v4i16.zero 416;sust.b.1d.v4i32.clamp 418;sust.b.1d.v4i32.trap 419;sust.b.1d.v4i32.zero 418;sust.b.1d.v4i8.clamp 416;sust.b.1d.v4i8.trap 417;sust.b.1d.v4i8.zero 416;sust.b.2d.array.i16.clamp 420;sust.b.2d.array.i16.trap 421;sust.b.2d.array.i16.zero 420;sust.b.2d.array.i32.clamp 398;sust.b.2d.array.i32.trap 399;sust.b.2d.array.i32.zero 398;sust.b.2d.array.i64.clamp 422;sust.b.2d.array.i64.trap 423;sust.b.2d.array.i64.zero 422;sust.b.2d.array.i8.clamp 420;sust.b.2d.array.i8.trap 421;sust.b.2d.array.i8.zero 420;sust.b.2d.array.v2i16.clamp 424;sust.b.2d.array.v2i16.trap 425;sust.b.2d.array.v2i16.zero 424;sust.b.2d.array.v2i32.clamp 418;sust.b.2d.array.v2i32.trap 419;sust.b.2d.array.v2i32.zero 418;sust.b.2d.array.v2i64.clamp 426;sust.b.2d.array.v2i64.trap 427;sust.b.2d.array.v2i64.zero 426;sust.b.2d.array.v2i8.clamp 424;sust.b.2d.array.v2i8.trap 425;sust.b.2d.array.v2i8.zero 424;sust.b.2d.array.v4i16.clamp 428;sust.b.2d.array.v4i16.trap 429;sust.b.2d.array.v4i16.zero 428;sust.b.2d.array.v4i32.clamp 430;sust.b.2d.array.v4i32.trap 431;sust.b.2d.array.v4i32.zero 430;sust.b.2d.array.v4i8.clamp 428;sust.b.2d.array.v4i8.trap 429;sust.b.2d.array.v4i8.zero 428;sust.b.2d.i16.clamp 390;sust.b.2d.i16.trap 391;sust.b.2d.i16.zero 390;sust.b.2d.i32.clamp 392;sust.b.2d.i32.trap 393;sust.b.2d.i32.zero 392;sust.b.2d.i64.clamp 394;sust.b.2d.i64.trap 395;sust.b.2d.i64.zero 394;sust.b.2d.i8.clamp 390;sust.b.2d.i8.trap 391;sust.b.2d.i8.zero 390;sust.b.2d.v2i16.clamp 396;sust.b.2d.v2i16.trap 397;sust.b.2d.v2i16.zero 396;sust.b.2d.v2i32.clamp 398;sust.b.2d.v2i32.trap 399;sust.b.2d.v2i32.zero 398;sust.b.2d.v2i64.clamp 400;sust.b.2d.v2i64.trap 401;sust.b.2d.v2i64.zero 400;sust.b.2d.v2i8.clamp 396;sust.b.2d.v2i8.trap 397;sust.b.2d.v2i8.zero 396;sust.b.2d.v4i16.clamp 402;sust.b.2d.v4i16.trap 403;sust.b.2d.v4i16.zero 402;sust.b.2d.v4i32.clamp 404;sust.b.2d.v4i32.trap 405;sust.b.2d.v4i32.zero 404;sust.b.2d.v4i8.clamp 402;sust.b.2d.v4i8.trap 403;sust.b.2d.v4i8.zero 402;sust.b.3d.i16.clamp 420;sust.b.3d.i16.trap 421;sust.b.3d.i16.zero 420;sust.b.3d.i32.clamp 398;sust.b.3d.i32.trap 399;sust.b.3d.i32.zero 398;sust.b.3d.i64.clamp 422;sust.b.3d.i64.trap 423;sust.b.3d.i64.zero 422;sust.b.3d.i8.clamp 420;sust.b.3d.i8.trap 421;sust.b.3d.i8.zero 420;sust.b.3d.v2i16.clamp 424;sust.b.3d.v2i16.trap 425;sust.b.3d.v2i16.zero 424;sust.b.3d.v2i32.clamp 418;sust.b.3d.v2i32.trap 419;sust.b.3d.v2i32.zero 418;sust.b.3d.v2i64.clamp 426;sust.b.3d.v2i64.trap 427;sust.b.3d.v2i64.zero 426;sust.b.3d.v2i8.clamp 424;sust.b.3d.v2i8.trap 425;sust.b.3d.v2i8.zero 424;sust.b.3d.v4i16.clamp 428;sust.b.3d.v4i16.trap 429;sust.b.3d.v4i16.zero 428;sust.b.3d.v4i32.clamp 430;sust.b.3d.v4i32.trap 431;sust.b.3d.v4i32.zero 430;sust.b.3d.v4i8.clamp 428;sust.b.3d.v4i8.trap 429;sust.b.3d.v4i8.zero 428;sust.p.1d.array.i16.trap 391;sust.p.1d.array.i32.trap 393;sust.p.1d.array.i8.trap 391;sust.p.1d.array.v2i16.trap 397;sust.p.1d.array.v2i32.trap 399;sust.p.1d.array.v2i8.trap 397;sust.p.1d.array.v4i16.trap 403;sust.p.1d.array.v4i32.trap 405;sust.p.1d.array.v4i8.trap 403;sust.p.1d.i16.trap 407;sust.p.1d.i32.trap 409;sust.p.1d.i8.trap 407;sust.p.1d.v2i16.trap 413;sust.p.1d.v2i32.trap 393;sust.p.1d.v2i8.trap 413;sust.p.1d.v4i16.trap 417;sust.p.1d.v4i32.trap 419;sust.p.1d.v4i8.trap 417;sust.p.2d.array.i16.trap 421;sust.p.2d.array.i32.trap 399;sust.p.2d.array.i8.trap 421;sust.p.2d.array.v2i16.trap 425;sust.p.2d.array.v2i32.trap 419;sust.p.2d.array.v2i8.trap 425;sust.p.2d.array.v4i16.trap 429;sust.p.2d.array.v4i32.trap 431;sust.p.2d.array.v4i8.trap 429;sust.p.2d.i16.trap 391;sust.p.2d.i32.trap 393;sust.p.2d.i8.trap 391;sust.p.2d.v2i16.trap 397;sust.p.2d.v2i32.trap 399;sust.p.2d.v2i8.trap 397;sust.p.2d.v4i16.trap 403;sust.p.2d.v4i32.trap 405;sust.p.2d.v4i8.trap 403;sust.p.3d.i16.trap 421;sust.p.3d.i32.trap 399;sust.p.3d.i8.trap 421;sust.p.3d.v2i16.trap 425;sust.p.3d.v2i32.trap 419;sust.p.3d.v2i8.trap 425;sust.p.3d.v4i16.trap 429;sust.p.3d.v4i32.trap 431;sust.p.3d.v4i8.trap 429;swap.lo.hi.b64 432;tcgen05.alloc.cg1 433;tcgen05.alloc.cg2 433;tcgen05.alloc.shared.cg1 434;tcgen05.alloc.shared.cg2 434;tcgen05.commit.cg1 435;tcgen05.commit.cg2 435;tcgen05.commit.mc.cg1 436;tcgen05.commit.mc.cg2 436;tcgen05.commit.mc.shared.cg1 437;tcgen05.commit.mc.shared.cg2 437;tcgen05.commit.shared.cg1 438;tcgen05.commit.shared.cg2 438;tcgen05.cp.128x128b.b4x16_p64.cg1 439;tcgen05.cp.128x128b.b4x16_p64.cg2 439;tcgen05.cp.128x128b.b6x16_p32.cg1 439;tcgen05.cp.128x128b.b6x16_p32.cg2 439;tcgen05.cp.128x128b.cg1 439;tcgen05.cp.128x128b.cg2 439;tcgen05.cp.128x256b.b4x16_p64.cg1 439;tcgen05.cp.128x256b.b4x16_p64.cg2 439;tcgen05.cp.128x256b.b6x16_p32.cg1 439;tcgen05.cp.128x256b.b6x16_p32.cg2 439;tcgen05.cp.128x256b.cg1 439;tcgen05.cp.128x256b.cg2 439;tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 439;tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 439;tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 439;tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 439;tcgen05.cp.32x128b_warpx4.cg1 439;tcgen05.cp.32x128b_warpx4.cg2 439;tcgen05.cp.4x256b.b4x16_p64.cg1 439;tcgen05.cp.4x256b.b4x16_p64.cg2 439;tcgen05.cp.4x256b.b6x16_p32.cg1 439;tcgen05.cp.4x256b.b6x16_p32.cg2 439;tcgen05.cp.4x256b.cg1 439;tcgen05.cp.4x256b.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.cg2 439;tcgen05.dealloc.cg1 440;tcgen05.dealloc.cg2 440;tcgen05.fence.after.thread.sync 441;tcgen05.fence.before.thread.sync 441;tcgen05.ld.16x128b.x1 442;tcgen05.ld.16x128b.x16 443;tcgen05.ld.16x128b.x2 444;tcgen05.ld.16x128b.x32 445;tcgen05.ld.16x128b.x4 446;tcgen05.ld.16x128b.x64 447;tcgen05.ld.16x128b.x8 448;tcgen05.ld.16x256b.x1 444;tcgen05.ld.16x256b.x16 445;tcgen05.ld.16x256b.x2 446;tcgen05.ld.16x256b.x32 447;tcgen05.ld.16x256b.x4 448;tcgen05.ld.16x256b.x8 443;tcgen05.ld.16x32bx2.x1 449 450;tcgen05.ld.16x32bx2.x128 451;tcgen05.ld.16x32bx2.x16 452;tcgen05.ld.16x32bx2.x2 453;tcgen05.ld.16x32bx2.x32 454;tcgen05.ld.16x32bx2.x4 455;tcgen05.ld.16x32bx2.x64 456;tcgen05.ld.16x32bx2.x8 457;tcgen05.ld.16x64b.x1 458 459;tcgen05.ld.16x64b.x128 447;tcgen05.ld.16x64b.x16 448;tcgen05.ld.16x64b.x2 442;tcgen05.ld.16x64b.x32 443;tcgen05.ld.16x64b.x4 444;tcgen05.ld.16x64b.x64 445;tcgen05.ld.16x64b.x8 446;tcgen05.ld.32x32b.x1 458 459;tcgen05.ld.32x32b.x128 447;tcgen05.ld.32x32b.x16 448;tcgen05.ld.32x32b.x2 442;tcgen05.ld.32x32b.x32 443;tcgen05.ld.32x32b.x4 444;tcgen05.ld.32x32b.x64 445;tcgen05.ld.32x32b.x8 446;tcgen05.ld.red.16x32bx2.x128.f32 460;tcgen05.ld.red.16x32bx2.x128.i32 461;tcgen05.ld.red.16x32bx2.x16.f32 462;tcgen05.ld.red.16x32bx2.x16.i32 463;tcgen05.ld.red.16x32bx2.x2.f32 464;tcgen05.ld.red.16x32bx2.x2.i32 465;tcgen05.ld.red.16x32bx2.x32.f32 466;tcgen05.ld.red.16x32bx2.x32.i32 467;tcgen05.ld.red.16x32bx2.x4.f32 468;tcgen05.ld.red.16x32bx2.x4.i32 469;tcgen05.ld.red.16x32bx2.x64.f32 470;tcgen05.ld.red.16x32bx2.x64.i32 471;tcgen05.ld.red.16x32bx2.x8.f32 472;tcgen05.ld.red.16x32bx2.x8.i32 473;tcgen05.ld.red.32x32b.x128.f32 474;tcgen05.ld.red.32x32b.x128.i32 475;tcgen05.ld.red.32x32b.x16.f32 476;tcgen05.ld.red.32x32b.x16.i32 477;tcgen05.ld.red.32x32b.x2.f32 478;tcgen05.ld.red.32x32b.x2.i32 479;tcgen05.ld.red.32x32b.x32.f32 480;tcgen05.ld.red.32x32b.x32.i32 481;tcgen05.ld.red.32x32b.x4.f32 482;tcgen05.ld.red.32x32b.x4.i32 483;tcgen05.ld.red.32x32b.x64.f32 484;tcgen05.ld.red.32x32b.x64.i32 485;tcgen05.ld.red.32x32b.x8.f32 486;tcgen05.ld.red.32x32b.x8.i32 487;tcgen05.mma.shared 488;tcgen05.mma.shared.disable_output_lane.cg1 489;tcgen05.mma.shared.disable_output_lane.cg2 490;tcgen05.mma.shared.mxf4.block_scale 491;tcgen05.mma.shared.mxf4.block_scale.block32 491;tcgen05.mma.shared.mxf4nvf4.block_scale.block16 491;tcgen05.mma.shared.mxf4nvf4.block_scale.block32 491;tcgen05.mma.shared.mxf8f6f4.block_scale 491;tcgen05.mma.shared.mxf8f6f4.block_scale.block32 491;tcgen05.mma.shared.scale_d 492;tcgen05.mma.shared.scale_d.disable_output_lane.cg1 493;tcgen05.mma.shared.scale_d.disable_output_lane.cg2 494;tcgen05.mma.sp.shared 495;tcgen05.mma.sp.shared.disable_output_lane.cg1 496;tcgen05.mma.sp.shared.disable_output_lane.cg2 497;tcgen05.mma.sp.shared.mxf4.block_scale 498;tcgen05.mma.sp.shared.mxf4.block_scale.block32 498;tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 498;tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 498;tcgen05.mma.sp.shared.mxf8f6f4.block_scale 498;tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 498;tcgen05.mma.sp.shared.scale_d 499;tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1 500;tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 501;tcgen05.mma.sp.tensor 502;tcgen05.mma.sp.tensor.ashift 503;tcgen05.mma.sp.tensor.disable_output_lane.cg1 504;tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift 505;tcgen05.mma.sp.tensor.disable_output_lane.cg2 506;tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift 507;tcgen05.mma.sp.tensor.mxf4.block_scale 508;tcgen05.mma.sp.tensor.mxf4.block_scale.block32 508;tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 508;tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 508;tcgen05.mma.sp.tensor.mxf8f6f4.block_scale 508;tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32 508;tcgen05.mma.sp.tensor.scale_d 509;tcgen05.mma.sp.tensor.scale_d.ashift 510;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 511;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift 512;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 513;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift 514;tcgen05.mma.tensor 515;tcgen05.mma.tensor.ashift 516;tcgen05.mma.tensor.disable_output_lane.cg1 517;tcgen05.mma.tensor.disable_output_lane.cg1.ashift 518;tcgen05.mma.tensor.disable_output_lane.cg2 519;tcgen05.mma.tensor.disable_output_lane.cg2.ashift 520;tcgen05.mma.tensor.mxf4.block_scale 521;tcgen05.mma.tensor.mxf4.block_scale.block32 521;tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 521;tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 521;tcgen05.mma.tensor.mxf8f6f4.block_scale 521;tcgen05.mma.tensor.mxf8f6f4.block_scale.block32 521;tcgen05.mma.tensor.scale_d 522;tcgen05.mma.tensor.scale_d.ashift 523;tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 524;tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift 525;tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 526;tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift 527;tcgen05.mma.ws.shared 528;tcgen05.mma.ws.shared.zero_col_mask 529;tcgen05.mma.ws.sp.shared 530;tcgen05.mma.ws.sp.shared.zero_col_mask 531;tcgen05.mma.ws.sp.tensor 532;tcgen05.mma.ws.sp.tensor.zero_col_mask 533;tcgen05.mma.ws.tensor 534;tcgen05.mma.ws.tensor.zero_col_mask 535;tcgen05.relinq.alloc.permit.cg1 441;tcgen05.relinq.alloc.permit.cg2 441;tcgen05.shift.down.cg1 536;tcgen05.shift.down.cg2 536;tcgen05.st.16x128b.x1 537;tcgen05.st.16x128b.x16 538;tcgen05.st.16x128b.x2 539;tcgen05.st.16x128b.x32 540;tcgen05.st.16x128b.x4 541;tcgen05.st.16x128b.x64 542;tcgen05.st.16x128b.x8 543;tcgen05.st.16x256b.x1 539;tcgen05.st.16x256b.x16 540;tcgen05.st.16x256b.x2 541;tcgen05.st.16x256b.x32 542;tcgen05.st.16x256b.x4 543;tcgen05.st.16x256b.x8 538;tcgen05.st.16x32bx2.x1 544 545;tcgen05.st.16x32bx2.x128 546;tcgen05.st.16x32bx2.x16 547;tcgen05.st.16x32bx2.x2 548;tcgen05.st.16x32bx2.x32 549;tcgen05.st.16x32bx2.x4 550;tcgen05.st.16x32bx2.x64 551;tcgen05.st.16x32bx2.x8 552;tcgen05.st.16x64b.x1 553 554;tcgen05.st.16x64b.x128 542;tcgen05.st.16x64b.x16 543;tcgen05.st.16x64b.x2 537;tcgen05.st.16x64b.x32 538;tcgen05.st.16x64b.x4 539;tcgen05.st.16x64b.x64 540;tcgen05.st.16x64b.x8 541;tcgen05.st.32x32b.x1 553 554;tcgen05.st.32x32b.x128 542;tcgen05.st.32x32b.x16 543;tcgen05.st.32x32b.x2 537;tcgen05.st.32x32b.x32 538;tcgen05.st.32x32b.x4 539;tcgen05.st.32x32b.x64 540;tcgen05.st.32x32b.x8 541;tcgen05.wait.ld 441;tcgen05.wait.st 441;tensormap.replace.box.dim 555 556;tensormap.replace.element.stride 555 556;tensormap.replace.elemtype 557;tensormap.replace.fill.mode 558;tensormap.replace.global.address 559;tensormap.replace.global.dim 555 556;tensormap.replace.global.stride 560 561;tensormap.replace.interleave.layout 562;tensormap.replace.rank 563;tensormap.replace.swizzle.atomicity 564;tensormap.replace.swizzle.mode 565;tex.1d.array.grad.v4f32.f32 566;tex.1d.array.grad.v4s32.f32 567;tex.1d.array.grad.v4u32.f32 567;tex.1d.array.level.v4f32.f32 568;tex.1d.array.level.v4s32.f32 569;tex.1d.array.level.v4u32.f32 569;tex.1d.array.v4f32.f32 570;tex.1d.array.v4f32.s32 571;tex.1d.array.v4s32.f32 572;tex.1d.array.v4s32.s32 573;tex.1d.array.v4u32.f32 572;tex.1d.array.v4u32.s32 573;tex.1d.grad.v4f32.f32 574;tex.1d.grad.v4s32.f32 575;tex.1d.grad.v4u32.f32 575;tex.1d.level.v4f32.f32 576;tex.1d.level.v4s32.f32 577;tex.1d.level.v4u32.f32 577;tex.1d.v4f32.f32 578;tex.1d.v4f32.s32 579;tex.1d.v4s32.f32 580;tex.1d.v4s32.s32 581;tex.1d.v4u32.f32 580;tex.1d.v4u32.s32 581;tex.2d.array.grad.v4f32.f32 582;tex.2d.array.grad.v4s32.f32 583;tex.2d.array.grad.v4u32.f32 583;tex.2d.array.level.v4f32.f32 566;tex.2d.array.level.v4s32.f32 567;tex.2d.array.level.v4u32.f32 567;tex.2d.array.v4f32.f32 568;tex.2d.array.v4f32.s32 584;tex.2d.array.v4s32.f32 569;tex.2d.array.v4s32.s32 585;tex.2d.array.v4u32.f32 569;tex.2d.array.v4u32.s32 585;tex.2d.grad.v4f32.f32 586;tex.2d.grad.v4s32.f32 587;tex.2d.grad.v4u32.f32 587;tex.2d.level.v4f32.f32 574;tex.2d.level.v4s32.f32 575;tex.2d.level.v4u32.f32 575;tex.2d.v4f32.f32 576;tex.2d.v4f32.s32 571;tex.2d.v4s32.f32 577;tex.2d.v4s32.s32 573;tex.2d.v4u32.f32 577;tex.2d.v4u32.s32 573;tex.3d.grad.v4f32.f32 588;tex.3d.grad.v4s32.f32 589;tex.3d.grad.v4u32.f32 589;tex.3d.level.v4f32.f32 590;tex.3d.level.v4s32.f32 591;tex.3d.level.v4u32.f32 591;tex.3d.v4f32.f32 574;tex.3d.v4f32.s32 584;tex.3d.v4s32.f32 575;tex.3d.v4s32.s32 585;tex.3d.v4u32.f32 575;tex.3d.v4u32.s32 585;tex.cube.array.level.v4f32.f32 592;tex.cube.array.level.v4s32.f32 593;tex.cube.array.level.v4u32.f32 593;tex.cube.array.v4f32.f32 566;tex.cube.array.v4s32.f32 567;tex.cube.array.v4u32.f32 567;tex.cube.level.v4f32.f32 590;tex.cube.level.v4s32.f32 591;tex.cube.level.v4u32.f32 591;tex.cube.v4f32.f32 574;tex.cube.v4s32.f32 575;tex.cube.v4u32.f32 575;tex.unified.1d.array.grad.v4f32.f32 594;tex.unified.1d.array.grad.v4s32.f32 595;tex.unified.1d.array.grad.v4u32.f32 595;tex.unified.1d.array.level.v4f32.f32 596;tex.unified.1d.array.level.v4s32.f32 597;tex.unified.1d.array.level.v4u32.f32 597;tex.unified.1d.array.v4f32.f32 598;tex.unified.1d.array.v4f32.s32 599;tex.unified.1d.array.v4s32.f32 600;tex.unified.1d.array.v4s32.s32 355;tex.unified.1d.array.v4u32.f32 600;tex.unified.1d.array.v4u32.s32 355;tex.unified.1d.grad.v4f32.f32 601;tex.unified.1d.grad.v4s32.f32 602;tex.unified.1d.grad.v4u32.f32 602;tex.unified.1d.level.v4f32.f32 603;tex.unified.1d.level.v4s32.f32 604;tex.unified.1d.level.v4u32.f32 604;tex.unified.1d.v4f32.f32 605;tex.unified.1d.v4f32.s32 606;tex.unified.1d.v4s32.f32 607;tex.unified.1d.v4s32.s32 371;tex.unified.1d.v4u32.f32 607;tex.unified.1d.v4u32.s32 371;tex.unified.2d.array.grad.v4f32.f32 608;tex.unified.2d.array.grad.v4s32.f32 609;tex.unified.2d.array.grad.v4u32.f32 609;tex.unified.2d.array.level.v4f32.f32 594;tex.unified.2d.array.level.v4s32.f32 595;tex.unified.2d.array.level.v4u32.f32 595;tex.unified.2d.array.v4f32.f32 596;tex.unified.2d.array.v4f32.s32 610;tex.unified.2d.array.v4s32.f32 597;tex.unified.2d.array.v4s32.s32 387;tex.unified.2d.array.v4u32.f32 597;tex.unified.2d.array.v4u32.s32 387;tex.unified.2d.grad.v4f32.f32 611;tex.unified.2d.grad.v4s32.f32 612;tex.unified.2d.grad.v4u32.f32 612;tex.unified.2d.level.v4f32.f32 601;tex.unified.2d.level.v4s32.f32 602;tex.unified.2d.level.v4u32.f32 602;tex.unified.2d.v4f32.f32 603;tex.unified.2d.v4f32.s32 599;tex.unified.2d.v4s32.f32 604;tex.unified.2d.v4s32.s32 355;tex.unified.2d.v4u32.f32 604;tex.unified.2d.v4u32.s32 355;tex.unified.3d.grad.v4f32.f32 613;tex.unified.3d.grad.v4s32.f32 614;tex.unified.3d.grad.v4u32.f32 614;tex.unified.3d.level.v4f32.f32 615;tex.unified.3d.level.v4s32.f32 616;tex.unified.3d.level.v4u32.f32 616;tex.unified.3d.v4f32.f32 601;tex.unified.3d.v4f32.s32 610;tex.unified.3d.v4s32.f32 602;tex.unified.3d.v4s32.s32 387;tex.unified.3d.v4u32.f32 602;tex.unified.3d.v4u32.s32 387;tex.unified.cube.array.grad.v4f32.f32 617;tex.unified.cube.array.grad.v4s32.f32 618;tex.unified.cube.array.grad.v4u32.f32 618;tex.unified.cube.array.level.v4f32.f32 619;tex.unified.cube.array.level.v4s32.f32 620;tex.unified.cube.array.level.v4u32.f32 620;tex.unified.cube.array.v4f32.f32 594;tex.unified.cube.array.v4s32.f32 595;tex.unified.cube.array.v4u32.f32 595;tex.unified.cube.grad.v4f32.f32 621;tex.unified.cube.grad.v4s32.f32 622;tex.unified.cube.grad.v4u32.f32 622;tex.unified.cube.level.v4f32.f32 615;tex.unified.cube.level.v4s32.f32 616;tex.unified.cube.level.v4u32.f32 616;tex.unified.cube.v4f32.f32 601;tex.unified.cube.v4s32.f32 602;tex.unified.cube.v4u32.f32 602;texsurf.handle 623;texsurf.handle.internal 624;tld4.a.2d.v4f32.f32 576;tld4.a.2d.v4s32.f32 577;tld4.a.2d.v4u32.f32 577;tld4.b.2d.v4f32.f32 576;tld4.b.2d.v4s32.f32 577;tld4.b.2d.v4u32.f32 577;tld4.g.2d.v4f32.f32 576;tld4.g.2d.v4s32.f32 577;tld4.g.2d.v4u32.f32 577;tld4.r.2d.v4f32.f32 576;tld4.r.2d.v4s32.f32 577;tld4.r.2d.v4u32.f32 577;tld4.unified.a.2d.v4f32.f32 603;tld4.unified.a.2d.v4s32.f32 604;tld4.unified.a.2d.v4u32.f32 604;tld4.unified.b.2d.v4f32.f32 603;tld4.unified.b.2d.v4s32.f32 604;tld4.unified.b.2d.v4u32.f32 604;tld4.unified.g.2d.v4f32.f32 603;tld4.unified.g.2d.v4s32.f32 604;tld4.unified.g.2d.v4u32.f32 604;tld4.unified.r.2d.v4f32.f32 603;tld4.unified.r.2d.v4s32.f32 604;tld4.unified.r.2d.v4u32.f32 604;trunc.d 38;trunc.f 39;trunc.ftz.f 39;txq.array.size 389;txq.channel.data.type 389;txq.channel.order 389;txq.depth 389;txq.height 389;txq.num.mipmap.levels 389;txq.num.samples 389;txq.width 389;ue8m0x2.to.bf16x2 625;ui2d.rm 180;ui2d.rn 180;ui2d.rp 180;ui2d.rz 180;ui2f.rm 181;ui2f.rn 181;ui2f.rp 181;ui2f.rz 181;ull2d.rm 202;ull2d.rn 202;ull2d.rp 202;ull2d.rz 202;ull2f.rm 203;ull2f.rn 203;ull2f.rp 203;ull2f.rz 203;vote.all 626;vote.all.sync 627;vote.any 626;vote.any.sync 627;vote.ballot 628;vote.ballot.sync 629;vote.uni 626;vote.uni.sync 627;wgmma.commit_group.sync.aligned 145;wgmma.fence.sync.aligned 145;wgmma.wait_group.sync.aligned 630;wmma.m16n16k16.load.a.col.bf16 631;wmma.m16n16k16.load.a.col.f16 632;wmma.m16n16k16.load.a.col.s8 633;wmma.m16n16k16.load.a.col.stride.bf16 634;wmma.m16n16k16.load.a.col.stride.f16 635;wmma.m16n16k16.load.a.col.stride.s8 636;wmma.m16n16k16.load.a.col.stride.u8 636;wmma.m16n16k16.load.a.col.u8 633;wmma.m16n16k16.load.a.row.bf16 631;wmma.m16n16k16.load.a.row.f16 632;wmma.m16n16k16.load.a.row.s8 633;wmma.m16n16k16.load.a.row.stride.bf16 634;wmma.m16n16k16.load.a.row.stride.f16 635;wmma.m16n16k16.load.a.row.stride.s8 636;wmma.m16n16k16.load.a.row.stride.u8 636;wmma.m16n16k16.load.a.row.u8 633;wmma.m16n16k16.load.b.col.bf16 631;wmma.m16n16k16.load.b.col.f16 632;wmma.m16n16k16.load.b.col.s8 633;wmma.m16n16k16.load.b.col.stride.bf16 634;wmma.m16n16k16.load.b.col.stride.f16 635;wmma.m16n16k16.load.b.col.stride.s8 636;wmma.m16n16k16.load.b.col.stride.u8 636;wmma.m16n16k16.load.b.col.u8 633;wmma.m16n16k16.load.b.row.bf16 631;wmma.m16n16k16.load.b.row.f16 632;wmma.m16n16k16.load.b.row.s8 633;wmma.m16n16k16.load.b.row.stride.bf16 634;wmma.m16n16k16.load.b.row.stride.f16 635;wmma.m16n16k16.load.b.row.stride.s8 636;wmma.m16n16k16.load.b.row.stride.u8 636;wmma.m16n16k16.load.b.row.u8 633;wmma.m16n16k16.load.c.col.f16 637;wmma.m16n16k16.load.c.col.f32 638;wmma.m16n16k16.load.c.col.s32 639;wmma.m16n16k16.load.c.col.stride.f16 640;wmma.m16n16k16.load.c.col.stride.f32 641;wmma.m16n16k16.load.c.col.stride.s32 642;wmma.m16n16k16.load.c.row.f16 637;wmma.m16n16k16.load.c.row.f32 638;wmma.m16n16k16.load.c.row.s32 639;wmma.m16n16k16.load.c.row.stride.f16 640;wmma.m16n16k16.load.c.row.stride.f32 641;wmma.m16n16k16.load.c.row.stride.s32 642;wmma.m16n16k16.mma.col.col.bf16 643;wmma.m16n16k16.mma.col.col.f16.f16 644;wmma.m16n16k16.mma.col.col.f16.f16.satfinite 644;wmma.m16n16k16.mma.col.col.f16.f32 645;wmma.m16n16k16.mma.col.col.f16.f32.satfinite 645;wmma.m16n16k16.mma.col.col.f32.f16 646;wmma.m16n16k16.mma.col.col.f32.f16.satfinite 646;wmma.m16n16k16.mma.col.col.f32.f32 647;wmma.m16n16k16.mma.col.col.f32.f32.satfinite 647;wmma.m16n16k16.mma.col.col.s8 648;wmma.m16n16k16.mma.col.col.s8.satfinite 648;wmma.m16n16k16.mma.col.col.u8 648;wmma.m16n16k16.mma.col.col.u8.satfinite 648;wmma.m16n16k16.mma.col.row.bf16 643;wmma.m16n16k16.mma.col.row.f16.f16 644;wmma.m16n16k16.mma.col.row.f16.f16.satfinite 644;wmma.m16n16k16.mma.col.row.f16.f32 645;wmma.m16n16k16.mma.col.row.f16.f32.satfinite 645;wmma.m16n16k16.mma.col.row.f32.f16 646;wmma.m16n16k16.mma.col.row.f32.f16.satfinite 646;wmma.m16n16k16.mma.col.row.f32.f32 647;wmma.m16n16k16.mma.col.row.f32.f32.satfinite 647;wmma.m16n16k16.mma.col.row.s8 648;wmma.m16n16k16.mma.col.row.s8.satfinite 648;wmma.m16n16k16.mma.col.row.u8 648;wmma.m16n16k16.mma.col.row.u8.satfinite 648;wmma.m16n16k16.mma.row.col.bf16 643;wmma.m16n16k16.mma.row.col.f16.f16 644;wmma.m16n16k16.mma.row.col.f16.f16.satfinite 644;wmma.m16n16k16.mma.row.col.f16.f32 645;wmma.m16n16k16.mma.row.col.f16.f32.satfinite 645;wmma.m16n16k16.mma.row.col.f32.f16 646;wmma.m16n16k16.mma.row.col.f32.f16.satfinite 646;wmma.m16n16k16.mma.row.col.f32.f32 647;wmma.m16n16k16.mma.row.col.f32.f32.satfinite 647;wmma.m16n16k16.mma.row.col.s8 648;wmma.m16n16k16.mma.row.col.s8.satfinite 648;wmma.m16n16k16.mma.row.col.u8 648;wmma.m16n16k16.mma.row.col.u8.satfinite 648;wmma.m16n16k16.mma.row.row.bf16 643;wmma.m16n16k16.mma.row.row.f16.f16 644;wmma.m16n16k16.mma.row.row.f16.f16.satfinite 644;wmma.m16n16k16.mma.row.row.f16.f32 645;wmma.m16n16k16.mma.row.row.f16.f32.satfinite 645;wmma.m16n16k16.mma.row.row.f32.f16 646;wmma.m16n16k16.mma.row.row.f32.f16.satfinite 646;wmma.m16n16k16.mma.row.row.f32.f32 647;wmma.m16n16k16.mma.row.row.f32.f32.satfinite 647;wmma.m16n16k16.mma.row.row.s8 648;wmma.m16n16k16.mma.row.row.s8.satfinite 648;wmma.m16n16k16.mma.row.row.u8 648;wmma.m16n16k16.mma.row.row.u8.satfinite 648;wmma.m16n16k16.store.d.col.f16 649;wmma.m16n16k16.store.d.col.f32 650;wmma.m16n16k16.store.d.col.s32 651;wmma.m16n16k16.store.d.col.stride.f16 652;wmma.m16n16k16.store.d.col.stride.f32 653;wmma.m16n16k16.store.d.col.stride.s32 654;wmma.m16n16k16.store.d.row.f16 649;wmma.m16n16k16.store.d.row.f32 650;wmma.m16n16k16.store.d.row.s32 651;wmma.m16n16k16.store.d.row.stride.f16 652;wmma.m16n16k16.store.d.row.stride.f32 653;wmma.m16n16k16.store.d.row.stride.s32 654;wmma.m16n16k8.load.a.col.stride.tf32 634;wmma.m16n16k8.load.a.col.tf32 631;wmma.m16n16k8.load.a.row.stride.tf32 634;wmma.m16n16k8.load.a.row.tf32 631;wmma.m16n16k8.load.b.col.stride.tf32 634;wmma.m16n16k8.load.b.col.tf32 631;wmma.m16n16k8.load.b.row.stride.tf32 634;wmma.m16n16k8.load.b.row.tf32 631;wmma.m16n16k8.load.c.col.f32 638;wmma.m16n16k8.load.c.col.stride.f32 641;wmma.m16n16k8.load.c.row.f32 638;wmma.m16n16k8.load.c.row.stride.f32 641;wmma.m16n16k8.mma.col.col.tf32 643;wmma.m16n16k8.mma.col.row.tf32 643;wmma.m16n16k8.mma.row.col.tf32 643;wmma.m16n16k8.mma.row.row.tf32 643;wmma.m16n16k8.store.d.col.f32 650;wmma.m16n16k8.store.d.col.stride.f32 653;wmma.m16n16k8.store.d.row.f32 650;wmma.m16n16k8.store.d.row.stride.f32 653;wmma.m32n8k16.load.a.col.bf16 639;wmma.m32n8k16.load.a.col.f16 632;wmma.m32n8k16.load.a.col.s8 631;wmma.m32n8k16.load.a.col.stride.bf16 642;wmma.m32n8k16.load.a.col.stride.f16 635;wmma.m32n8k16.load.a.col.stride.s8 634;wmma.m32n8k16.load.a.col.stride.u8 634;wmma.m32n8k16.load.a.col.u8 631;wmma.m32n8k16.load.a.row.bf16 639;wmma.m32n8k16.load.a.row.f16 632;wmma.m32n8k16.load.a.row.s8 631;wmma.m32n8k16.load.a.row.stride.bf16 642;wmma.m32n8k16.load.a.row.stride.f16 635;wmma.m32n8k16.load.a.row.stride.s8 634;wmma.m32n8k16.load.a.row.stride.u8 634;wmma.m32n8k16.load.a.row.u8 631;wmma.m32n8k16.load.b.col.bf16 633;wmma.m32n8k16.load.b.col.f16 632;wmma.m32n8k16.load.b.col.s8 655;wmma.m32n8k16.load.b.col.stride.bf16 636;wmma.m32n8k16.load.b.col.stride.f16 635;wmma.m32n8k16.load.b.col.stride.s8 656;wmma.m32n8k16.load.b.col.stride.u8 656;wmma.m32n8k16.load.b.col.u8 655;wmma.m32n8k16.load.b.row.bf16 633;wmma.m32n8k16.load.b.row.f16 632;wmma.m32n8k16.load.b.row.s8 655;wmma.m32n8k16.load.b.row.stride.bf16 636;wmma.m32n8k16.load.b.row.stride.f16 635;wmma.m32n8k16.load.b.row.stride.s8 656;wmma.m32n8k16.load.b.row.stride.u8 656;wmma.m32n8k16.load.b.row.u8 655;wmma.m32n8k16.load.c.col.f16 637;wmma.m32n8k16.load.c.col.f32 638;wmma.m32n8k16.load.c.col.s32 639;wmma.m32n8k16.load.c.col.stride.f16 640;wmma.m32n8k16.load.c.col.stride.f32 641;wmma.m32n8k16.load.c.col.stride.s32 642;wmma.m32n8k16.load.c.row.f16 637;wmma.m32n8k16.load.c.row.f32 638;wmma.m32n8k16.load.c.row.s32 639;wmma.m32n8k16.load.c.row.stride.f16 640;wmma.m32n8k16.load.c.row.stride.f32 641;wmma.m32n8k16.load.c.row.stride.s32 642;wmma.m32n8k16.mma.col.col.bf16 657;wmma.m32n8k16.mma.col.col.f16.f16 644;wmma.m32n8k16.mma.col.col.f16.f16.satfinite 644;wmma.m32n8k16.mma.col.col.f16.f32 645;wmma.m32n8k16.mma.col.col.f16.f32.satfinite 645;wmma.m32n8k16.mma.col.col.f32.f16 646;wmma.m32n8k16.mma.col.col.f32.f16.satfinite 646;wmma.m32n8k16.mma.col.col.f32.f32 647;wmma.m32n8k16.mma.col.col.f32.f32.satfinite 647;wmma.m32n8k16.mma.col.col.s8 658;wmma.m32n8k16.mma.col.col.s8.satfinite 658;wmma.m32n8k16.mma.col.col.u8 658;wmma.m32n8k16.mma.col.col.u8.satfinite 658;wmma.m32n8k16.mma.col.row.bf16 657;wmma.m32n8k16.mma.col.row.f16.f16 644;wmma.m32n8k16.mma.col.row.f16.f16.satfinite 644;wmma.m32n8k16.mma.col.row.f16.f32 645;wmma.m32n8k16.mma.col.row.f16.f32.satfinite 645;wmma.m32n8k16.mma.col.row.f32.f16 646;wmma.m32n8k16.mma.col.row.f32.f16.satfinite 646;wmma.m32n8k16.mma.col.row.f32.f32 647;wmma.m32n8k16.mma.col.row.f32.f32.satfinite 647;wmma.m32n8k16.mma.col.row.s8 658;wmma.m32n8k16.mma.col.row.s8.satfinite 658;wmma.m32n8k16.mma.col.row.u8 658;wmma.m32n8k16.mma.col.row.u8.satfinite 658;wmma.m32n8k16.mma.row.col.bf16 657;wmma.m32n8k16.mma.row.col.f16.f16 644;wmma.m32n8k16.mma.row.col.f16.f16.satfinite 644;wmma.m32n8k16.mma.row.col.f16.f32 645;wmma.m32n8k16.mma.row.col.f16.f32.satfinite 645;wmma.m32n8k16.mma.row.col.f32.f16 646;wmma.m32n8k16.mma.row.col.f32.f16.satfinite 646;wmma.m32n8k16.mma.row.col.f32.f32 647;wmma.m32n8k16.mma.row.col.f32.f32.satfinite 647;wmma.m32n8k16.mma.row.col.s8 658;wmma.m32n8k16.mma.row.col.s8.satfinite 658;wmma.m32n8k16.mma.row.col.u8 658;wmma.m32n8k16.mma.row.col.u8.satfinite 658;wmma.m32n8k16.mma.row.row.bf16 657;wmma.m32n8k16.mma.row.row.f16.f16 644;wmma.m32n8k16.mma.row.row.f16.f16.satfinite 644;wmma.m32n8k16.mma.row.row.f16.f32 645;wmma.m32n8k16.mma.row.row.f16.f32.satfinite 645;wmma.m32n8k16.mma.row.row.f32.f16 646;wmma.m32n8k16.mma.row.row.f32.f16.satfinite 646;wmma.m32n8k16.mma.row.row.f32.f32 647;wmma.m32n8k16.mma.row.row.f32.f32.satfinite 647;wmma.m32n8k16.mma.row.row.s8 658;wmma.m32n8k16.mma.row.row.s8.satfinite 658;wmma.m32n8k16.mma.row.row.u8 658;wmma.m32n8k16.mma.row.row.u8.satfinite 658;wmma.m32n8k16.store.d.col.f16 649;wmma.m32n8k16.store.d.col.f32 650;wmma.m32n8k16.store.d.col.s32 651;wmma.m32n8k16.store.d.col.stride.f16 652;wmma.m32n8k16.store.d.col.stride.f32 653;wmma.m32n8k16.store.d.col.stride.s32 654;wmma.m32n8k16.store.d.row.f16 649;wmma.m32n8k16.store.d.row.f32 650;wmma.m32n8k16.store.d.row.s32 651;wmma.m32n8k16.store.d.row.stride.f16 652;wmma.m32n8k16.store.d.row.stride.f32 653;wmma.m32n8k16.store.d.row.stride.s32 654;wmma.m8n32k16.load.a.col.bf16 633;wmma.m8n32k16.load.a.col.f16 632;wmma.m8n32k16.load.a.col.s8 655;wmma.m8n32k16.load.a.col.stride.bf16 636;wmma.m8n32k16.load.a.col.stride.f16 635;wmma.m8n32k16.load.a.col.stride.s8 656;wmma.m8n32k16.load.a.col.stride.u8 656;wmma.m8n32k16.load.a.col.u8 655;wmma.m8n32k16.load.a.row.bf16 633;wmma.m8n32k16.load.a.row.f16 632;wmma.m8n32k16.load.a.row.s8 655;wmma.m8n32k16.load.a.row.stride.bf16 636;wmma.m8n32k16.load.a.row.stride.f16 635;wmma.m8n32k16.load.a.row.stride.s8 656;wmma.m8n32k16.load.a.row.stride.u8 656;wmma.m8n32k16.load.a.row.u8 655;wmma.m8n32k16.load.b.col.bf16 639;wmma.m8n32k16.load.b.col.f16 632;wmma.m8n32k16.load.b.col.s8 631;wmma.m8n32k16.load.b.col.stride.bf16 642;wmma.m8n32k16.load.b.col.stride.f16 635;wmma.m8n32k16.load.b.col.stride.s8 634;wmma.m8n32k16.load.b.col.stride.u8 634;wmma.m8n32k16.load.b.col.u8 631;wmma.m8n32k16.load.b.row.bf16 639;wmma.m8n32k16.load.b.row.f16 632;wmma.m8n32k16.load.b.row.s8 631;wmma.m8n32k16.load.b.row.stride.bf16 642;wmma.m8n32k16.load.b.row.stride.f16 635;wmma.m8n32k16.load.b.row.stride.s8 634;wmma.m8n32k16.load.b.row.stride.u8 634;wmma.m8n32k16.load.b.row.u8 631;wmma.m8n32k16.load.c.col.f16 637;wmma.m8n32k16.load.c.col.f32 638;wmma.m8n32k16.load.c.col.s32 639;wmma.m8n32k16.load.c.col.stride.f16 640;wmma.m8n32k16.load.c.col.stride.f32 641;wmma.m8n32k16.load.c.col.stride.s32 642;wmma.m8n32k16.load.c.row.f16 637;wmma.m8n32k16.load.c.row.f32 638;wmma.m8n32k16.load.c.row.s32 639;wmma.m8n32k16.load.c.row.stride.f16 640;wmma.m8n32k16.load.c.row.stride.f32 641;wmma.m8n32k16.load.c.row.stride.s32 642;wmma.m8n32k16.mma.col.col.bf16 657;wmma.m8n32k16.mma.col.col.f16.f16 644;wmma.m8n32k16.mma.col.col.f16.f16.satfinite 644;wmma.m8n32k16.mma.col.col.f16.f32 645;wmma.m8n32k16.mma.col.col.f16.f32.satfinite 645;wmma.m8n32k16.mma.col.col.f32.f16 646;wmma.m8n32k16.mma.col.col.f32.f16.satfinite 646;wmma.m8n32k16.mma.col.col.f32.f32 647;wmma.m8n32k16.mma.col.col.f32.f32.satfinite 647;wmma.m8n32k16.mma.col.col.s8 658;wmma.m8n32k16.mma.col.col.s8.satfinite 658;wmma.m8n32k16.mma.col.col.u8 658;wmma.m8n32k16.mma.col.col.u8.satfinite 658;wmma.m8n32k16.mma.col.row.bf16 657;wmma.m8n32k16.mma.col.row.f16.f16 644;wmma.m8n32k16.mma.col.row.f16.f16.satfinite 644;wmma.m8n32k16.mma.col.row.f16.f32 645;wmma.m8n32k16.mma.col.row.f16.f32.satfinite 645;wmma.m8n32k16.mma.col.row.f32.f16 646;wmma.m8n32k16.mma.col.row.f32.f16.satfinite 646;wmma.m8n32k16.mma.col.row.f32.f32 647;wmma.m8n32k16.mma.col.row.f32.f32.satfinite 647;wmma.m8n32k16.mma.col.row.s8 658;wmma.m8n32k16.mma.col.row.s8.satfinite 658;wmma.m8n32k16.mma.col.row.u8 658;wmma.m8n32k16.mma.col.row.u8.satfinite 658;wmma.m8n32k16.mma.row.col.bf16 657;wmma.m8n32k16.mma.row.col.f16.f16 644;wmma.m8n32k16.mma.row.col.f16.f16.satfinite 644;wmma.m8n32k16.mma.row.col.f16.f32 645;wmma.m8n32k16.mma.row.col.f16.f32.satfinite 645;wmma.m8n32k16.mma.row.col.f32.f16 646;wmma.m8n32k16.mma.row.col.f32.f16.satfinite 646;wmma.m8n32k16.mma.row.col.f32.f32 647;wmma.m8n32k16.mma.row.col.f32.f32.satfinite 647;wmma.m8n32k16.mma.row.col.s8 658;wmma.m8n32k16.mma.row.col.s8.satfinite 658;wmma.m8n32k16.mma.row.col.u8 658;wmma.m8n32k16.mma.row.col.u8.satfinite 658;wmma.m8n32k16.mma.row.row.bf16 657;wmma.m8n32k16.mma.row.row.f16.f16 644;wmma.m8n32k16.mma.row.row.f16.f16.satfinite 644;wmma.m8n32k16.mma.row.row.f16.f32 645;wmma.m8n32k16.mma.row.row.f16.f32.satfinite 645;wmma.m8n32k16.mma.row.row.f32.f16 646;wmma.m8n32k16.mma.row.row.f32.f16.satfinite 646;wmma.m8n32k16.mma.row.row.f32.f32 647;wmma.m8n32k16.mma.row.row.f32.f32.satfinite 647;wmma.m8n32k16.mma.row.row.s8 658;wmma.m8n32k16.mma.row.row.s8.satfinite 658;wmma.m8n32k16.mma.row.row.u8 658;wmma.m8n32k16.mma.row.row.u8.satfinite 658;wmma.m8n32k16.store.d.col.f16 649;wmma.m8n32k16.store.d.col.f32 650;wmma.m8n32k16.store.d.col.s32 651;wmma.m8n32k16.store.d.col.stride.f16 652;wmma.m8n32k16.store.d.col.stride.f32 653;wmma.m8n32k16.store.d.col.stride.s32 654;wmma.m8n32k16.store.d.row.f16 649;wmma.m8n32k16.store.d.row.f32 650;wmma.m8n32k16.store.d.row.s32 651;wmma.m8n32k16.store.d.row.stride.f16 652;wmma.m8n32k16.store.d.row.stride.f32 653;wmma.m8n32k16.store.d.row.stride.s32 654;wmma.m8n8k128.load.a.row.b1 655;wmma.m8n8k128.load.a.row.stride.b1 656;wmma.m8n8k128.load.b.col.b1 655;wmma.m8n8k128.load.b.col.stride.b1 656;wmma.m8n8k128.load.c.col.s32 633;wmma.m8n8k128.load.c.col.stride.s32 636;wmma.m8n8k128.load.c.row.s32 633;wmma.m8n8k128.load.c.row.stride.s32 636;wmma.m8n8k128.mma.and.popc.row.col.b1 252;wmma.m8n8k128.mma.xor.popc.row.col.b1 252;wmma.m8n8k128.store.d.col.s32 659;wmma.m8n8k128.store.d.col.stride.s32 660;wmma.m8n8k128.store.d.row.s32 659;wmma.m8n8k128.store.d.row.stride.s32 660;wmma.m8n8k32.load.a.row.s4 655;wmma.m8n8k32.load.a.row.stride.s4 656;wmma.m8n8k32.load.a.row.stride.u4 656;wmma.m8n8k32.load.a.row.u4 655;wmma.m8n8k32.load.b.col.s4 655;wmma.m8n8k32.load.b.col.stride.s4 656;wmma.m8n8k32.load.b.col.stride.u4 656;wmma.m8n8k32.load.b.col.u4 655;wmma.m8n8k32.load.c.col.s32 633;wmma.m8n8k32.load.c.col.stride.s32 636;wmma.m8n8k32.load.c.row.s32 633;wmma.m8n8k32.load.c.row.stride.s32 636;wmma.m8n8k32.mma.row.col.s4 252;wmma.m8n8k32.mma.row.col.s4.satfinite 252;wmma.m8n8k32.mma.row.col.u4 252;wmma.m8n8k32.mma.row.col.u4.satfinite 252;wmma.m8n8k32.store.d.col.s32 659;wmma.m8n8k32.store.d.col.stride.s32 660;wmma.m8n8k32.store.d.row.s32 659;wmma.m8n8k32.store.d.row.stride.s32 660;wmma.m8n8k4.load.a.col.f64 661;wmma.m8n8k4.load.a.col.stride.f64 662;wmma.m8n8k4.load.a.row.f64 661;wmma.m8n8k4.load.a.row.stride.f64 662;wmma.m8n8k4.load.b.col.f64 661;wmma.m8n8k4.load.b.col.stride.f64 662;wmma.m8n8k4.load.b.row.f64 661;wmma.m8n8k4.load.b.row.stride.f64 662;wmma.m8n8k4.load.c.col.f64 663;wmma.m8n8k4.load.c.col.stride.f64 664;wmma.m8n8k4.load.c.row.f64 663;wmma.m8n8k4.load.c.row.stride.f64 664;wmma.m8n8k4.mma.col.col.f64 273;wmma.m8n8k4.mma.col.col.rm.f64 273;wmma.m8n8k4.mma.col.col.rn.f64 273;wmma.m8n8k4.mma.col.col.rp.f64 273;wmma.m8n8k4.mma.col.col.rz.f64 273;wmma.m8n8k4.mma.col.row.f64 273;wmma.m8n8k4.mma.col.row.rm.f64 273;wmma.m8n8k4.mma.col.row.rn.f64 273;wmma.m8n8k4.mma.col.row.rp.f64 273;wmma.m8n8k4.mma.col.row.rz.f64 273;wmma.m8n8k4.mma.row.col.f64 273;wmma.m8n8k4.mma.row.col.rm.f64 273;wmma.m8n8k4.mma.row.col.rn.f64 273;wmma.m8n8k4.mma.row.col.rp.f64 273;wmma.m8n8k4.mma.row.col.rz.f64 273;wmma.m8n8k4.mma.row.row.f64 273;wmma.m8n8k4.mma.row.row.rm.f64 273;wmma.m8n8k4.mma.row.row.rn.f64 273;wmma.m8n8k4.mma.row.row.rp.f64 273;wmma.m8n8k4.mma.row.row.rz.f64 273;wmma.m8n8k4.store.d.col.f64 665;wmma.m8n8k4.store.d.col.stride.f64 666;wmma.m8n8k4.store.d.row.f64 665;wmma.m8n8k4.store.d.row.stride.f64 666;zext.clamp 37;zext.wrap 37;`, `15-16|i16 i16
17-20|bf16 bf16
15-16|i32 i32
17-20|v2bf16 v2bf16
19-23 nounwind|i32
14-23 readonly nounwind willreturn|f64 f64 f64
14-23 readonly nounwind willreturn|f32 f32 f32
22-23 readonly nounwind willreturn|f32 f32 f32
23-23|f16 f16 f16
23-23|v2f16 v2f16 v2f16
21-23 nounwind willreturn|void p0 i64!
21-23 nounwind willreturn|void p1 i64!
14-22 nounwind|float pointer same:0
14-22 nounwind|integer pointer same:0
14-22 nounwind|integer pointer same:0 same:0
14-20|i32 pointer i32
14-20|void i32
14-23 nounwind|void i32
14-20|void i32 i32
17-23 nounwind|void
18-23 nounwind|void
21-23 nounwind|void i32 i32
22-23 nounwind|i1 i32 i1
22-23 nounwind|i1 i32 i32 i1
22-23 nounwind|i32 i32 i1
22-23 nounwind|i32 i32 i32 i1
21-23 nounwind|void i32
14-20|void
14-21|i32 i32
23-23|i16 v2bf16
23-23|i16 v2bf16 i16
21-23 readonly nounwind willreturn|i16 v2bf16
17-23 readonly nounwind willreturn|i16 bf16
14-19|i64 f64
14-19|i32 f32
14-19|f32 i32
14-19|f64 i64
21-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|f64 f64
14-23 readonly nounwind willreturn|f32 f32
21-23 readonly nounwind willreturn|i32 i128
21-23 readonly nounwind willreturn|i1 i128
21-23 nounwind willreturn|void p3 p3
14-23 nounwind|void pointer
20-20|void p3 p3 p1 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p1 i32 i16 i64 i1! i1!
22-23 nounwind willreturn|void p3 p3 p1 i32 i64 i1!
20-23 nounwind willreturn|void p1 i32 i64 i1!
20-20|void p3 p3 p3 i32
21-23 nounwind willreturn|void p7 p3 p3 i32
20-23 nounwind willreturn|void p1 p3 i32 i64 i1!
21-23 nounwind willreturn|void p1 p3 i32 i64 i1! i16
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i16 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i32 i16 i16 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i16 i16 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i32 i64 i1!
22-23 nounwind willreturn|void p3 p3 p0 i32 i32 i32 i32 i32 i64 i1!
20-20|void p3 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1! i32!0:3
22-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3
22-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3
22-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3
20-20|void p3 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1!
21-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3
22-23 nounwind willreturn|void p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3
20-23 nounwind willreturn|void p0 i32 i32 i32 i16 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i32 i32 i16 i16 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!
22-23 nounwind willreturn|void p0 i32 i32 i32 i16 i16 i64 i1!
22-23 nounwind willreturn|void p0 i32 i32 i32 i32 i16 i16 i64 i1!
22-23 nounwind willreturn|void p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!
20-23 nounwind willreturn|void p0 i32 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p0 i32 i32 i32 i32 i32 i64 i1!
22-23 nounwind willreturn|void p0 i32 i32 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p3 p0 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p3 p0 i32 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p3 p0 i32 i32 i32 i32 i32 i64 i1!
20-23 nounwind willreturn|void p3 p0 i32 i64 i1!
20-23 nounwind willreturn|void p3 p0 i32 i32 i64 i1!
22-23 nounwind willreturn|void p3 p0 i32 i32 i32 i32 i32 i64 i1!
18-23 nounwind|void i32!
14-15|void p3 p1
16-16|void p3 i8 p1 i8
17-23 nounwind|void p3 p1
17-23 nounwind|void p3 p1 i32
14-23 nounwind|void
14-15|void p0
16-16|void p0 i64
17-23 nounwind|void p0
14-15|void p3
16-16|void p3 i64
17-23 nounwind|void p3
14-23 nounwind|void i32!
14-23 readonly nounwind willreturn|f32 f64
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|i64 f64
20-23 readonly nounwind willreturn|f32 f32 f32
23-23|v2bf16 i16 i16
21-23 readonly nounwind willreturn|v2f16 i16
20-23 readonly nounwind willreturn|v2f16 i16
20-23 nounwind willreturn|i32,i1 i32
22-23 readonly nounwind willreturn|float same:0
14-21|f64 f64
14-21|f32 f32
15-21|f16 f16
15-21|v2f16 v2f16
19-23 nounwind noreturn|void
23-23|i16 v2f16
20-23 readonly nounwind willreturn|i16 v2f16
14-16|i16 f32
17-23 readonly nounwind willreturn|bf16 f32
22-23 readonly nounwind willreturn|bf16 f32
22-23 readonly nounwind willreturn|f16 f32
14-23 readonly nounwind willreturn|i16 f32
14-23 readonly nounwind willreturn|i32 f32
14-23 readonly nounwind willreturn|i64 f32
20-23 readonly nounwind willreturn|i32 f32
22-23 readonly nounwind willreturn|i16 v4f32 i32
22-23 readonly nounwind willreturn|v4i8 v4f32 i32
21-23 readonly nounwind willreturn|float same:0
14-20|f64 f64
14-20|f32 f32
22-23 nounwind|void
20-20|void p0 i32!
21-23 nounwind|void p0 i32!128:129
20-23 nounwind|void
21-23 readonly nounwind willreturn|i16 f32 f32
20-23 readonly nounwind willreturn|i16 f32 f32
23-23|i16 f32 f32 i16
14-16|i32 f32 f32
17-23 readonly nounwind willreturn|v2bf16 f32 f32
22-23 readonly nounwind willreturn|v2bf16 f32 f32
22-23 readonly nounwind willreturn|v2bf16 f32 f32 i32
14-23 readonly nounwind willreturn|v2f16 f32 f32
22-23 readonly nounwind willreturn|v2f16 f32 f32
22-23 readonly nounwind willreturn|v2f16 f32 f32 i32
20-23 readonly nounwind willreturn|i32 integer i1!
14-23 readonly nounwind willreturn|f64 f64 f64 f64
14-23 readonly nounwind willreturn|f32 f32 f32 f32
22-23 readonly nounwind willreturn|f32 f32 f32 f32
15-16|i16 i16 i16 i16
17-23 readonly nounwind willreturn|bf16 bf16 bf16 bf16
15-16|i32 i32 i32 i32
17-23 readonly nounwind willreturn|v2bf16 v2bf16 v2bf16 v2bf16
15-23 readonly nounwind willreturn|f16 f16 f16 f16
15-23 readonly nounwind willreturn|v2f16 v2f16 v2f16 v2f16
17-22 readonly nounwind willreturn|bf16 bf16 bf16 bf16
17-22 readonly nounwind willreturn|v2bf16 v2bf16 v2bf16 v2bf16
23-23|float same:0 same:0 same:0
15-16|i16 i16 i16
17-23 readonly nounwind willreturn|bf16 bf16 bf16
15-16|i32 i32 i32
17-23 readonly nounwind willreturn|v2bf16 v2bf16 v2bf16
15-23 readonly nounwind willreturn|f16 f16 f16
15-23 readonly nounwind willreturn|v2f16 v2f16 v2f16
15-23 readonly nounwind willreturn|f32 f32 f32
14-23 readonly nounwind willreturn|i32 i32 i32 i32
20-23 readonly nounwind willreturn|integer same:0 same:0 same:0
17-23 readonly nounwind willreturn|i32 p0
17-23 readonly nounwind willreturn|i32 p3
14-23 readonly nounwind willreturn|f64 i32
14-23 readonly nounwind willreturn|f32 i32
20-23 readonly nounwind willreturn|i32 i32 i32 i1! i32
20-23 readonly nounwind willreturn|i32 i32 i32 i32
21-22 readonly nounwind willreturn|pointer pointer
17-23 readonly nounwind willreturn|i1
14-15|i1 p0
16-16|i1 p0 i8
17-23 readonly nounwind willreturn|i1 p0
14-23 readonly nounwind willreturn|i1 i64
14-19|float pointer i32
14-19|integer pointer i32
14-19|pointer pointer i32
21-23 readonly nounwind|i32,i32 pointer
21-23 readonly nounwind|i32,i32,i32,i32 pointer
21-23 readonly nounwind|i32 pointer
14-23 readonly nounwind|i32 pointer
14-23 readonly nounwind|i32,i32 pointer
14-23 readonly nounwind|i32,i32,i32,i32 pointer
14-23 readonly nounwind willreturn|float pointer i32
14-23 readonly nounwind willreturn|integer pointer i32
14-23 readonly nounwind willreturn|pointer pointer i32
14-23 readonly nounwind willreturn|f64 i64
14-23 readonly nounwind willreturn|f32 i64
14-23 readonly nounwind willreturn|f64 i32 i32
17-23 readonly nounwind willreturn|p0 p0 i32
17-20|p3 p3 i32
21-23 readonly nounwind willreturn|p7 p3 i32
14-23 nounwind|i32,i1 i32 i32
14-14|i64,i1 i32 i64
15-23 nounwind|i32,i1 i32 i64
14-23 nounwind|i32 i32 i32
14-14|i64 i32 i64
15-23 nounwind|i32 i32 i64
14-15|i64 p0
16-16|i64 p0 i64
17-23 nounwind|i64 p0
22-23 nounwind|void p7 i32
22-23 nounwind|i64 p3 i32
14-15|i64 p0 i32
16-16|i64 p0 i64 i32
17-23 nounwind|i64 p0 i32
14-15|i64 p3 i32
16-16|i64 p3 i64 i32
17-23 nounwind|i64 p3 i32
14-15|i64 p3
16-16|i64 p3 i64
17-23 nounwind|i64 p3
22-23 nounwind|void p3 i32
14-15|void p0 i32
16-16|void p0 i64 i32
17-23 nounwind|void p0 i32
14-15|void p3 i32
16-16|void p3 i64 i32
17-23 nounwind|void p3 i32
14-23 readonly nounwind|i32 i64
14-15|i1 p0 i64
16-16|i1 p0 i64 i64
17-23 nounwind|i1 p0 i64
22-23 readonly nounwind|i1 p3 i32
22-23 nounwind|i1 p3 i32
22-23 readonly nounwind|i1 p3 i64
22-23 nounwind|i1 p3 i64
14-15|i1 p3 i64
16-16|i1 p3 i64 i64
17-23 nounwind|i1 p3 i64
22-23 readonly nounwind|i1 p3 i32 i32
22-23 nounwind|i1 p3 i32 i32
22-23 readonly nounwind|i1 p3 i64 i32
22-23 nounwind|i1 p3 i64 i32
14-23 readonly nounwind|i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32
14-23 readonly nounwind|i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
14-23 readonly nounwind|i32,i32 i32 i32 i32 i32
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i16 i16 i32 i16 i16
23-23|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i16 i16 i32 i16 i16
14-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32
22-23 readonly nounwind|v2f16,v2f16 i32 i32 i32 v2f16 v2f16
14-23 readonly nounwind|v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-21|v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 f32 f32 f32 f32
14-21|f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32
22-23 readonly nounwind|f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64
22-23 readonly nounwind|v2f16,v2f16 i32 i32 i32 i32 i32 i32 v2f16 v2f16
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32
22-23 readonly nounwind|f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64
14-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 f32 f32 f32 f32
14-23 readonly nounwind|v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|f32,f32,f32,f32 v2f16 v2f16 v2f16 f32 f32 f32 f32
22-23 readonly nounwind|f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64
14-23 readonly nounwind|v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind|f64,f64 f64 f64 f64 f64
22-23 readonly nounwind|i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!0:1
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:4
22-23 readonly nounwind|v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!0:4
22-23 readonly nounwind|f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!0:4
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:2
22-23 readonly nounwind|v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!0:2
22-23 readonly nounwind|f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!0:2
22-23 readonly nounwind|i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!0:2
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1
22-23 readonly nounwind|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1 i32 i16 i16 i32 i16 i16
23-23|f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1 i32 i16 i16 i32 i16 i16
22-23 readonly nounwind|v2f16,v2f16 i32 i32 i32 i32 i32 i32 i32 i32 v2f16 v2f16 i32 i32!0:1
14-23 readonly nounwind willreturn|i16 i16
14-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i64 i64
14-23 readonly nounwind willreturn|pointer pointer
23-23|i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i64 i64 i64
18-23 readonly nounwind willreturn|i16 i16 i16
19-23 nounwind willreturn|void i32
17-23 readonly nounwind willreturn|bf16 bf16
17-23 readonly nounwind willreturn|v2bf16 v2bf16
21-23 nounwind willreturn|void i16!
21-23 nounwind willreturn|void p0
21-23 nounwind willreturn|void p1
21-23 nounwind willreturn|void p5
22-23 nounwind willreturn|void pointer
21-23 readonly nounwind willreturn|i32 i32 i32 i32
14-19|pointer pointer
14-20|pointer pointer
19-20|pointer pointer
15-23 readonly nounwind willreturn|f32 f32
22-23 readonly nounwind willreturn|i32
14-23 nounwind willreturn|i32
14-23 nounwind willreturn|i64
17-23 readonly nounwind willreturn|i32
14-23 readonly nounwind willreturn|i32
19-23 nounwind willreturn|i64
22-23 nounwind willreturn|i32
23-23|i32
21-23 nounwind|f32 f32 i32
14-18|i32 pointer
19-23 readonly nounwind willreturn|i32 p0
14-19|i32 i32 i32
14-19|i64 i64 i32
19-23 readonly nounwind willreturn|f64 f64
18-23 readonly nounwind willreturn|i64 i64 i64 i64
18-23 readonly nounwind willreturn|i16 i16 i16 i16
18-20|void i32!
21-23 nounwind willreturn|void i32!24:257
14-23 nounwind|f32 f32 i32 i32
14-23 nounwind|f32,i1 f32 i32 i32
14-23 nounwind|i32 i32 i32 i32
14-23 nounwind|i32,i1 i32 i32 i32
14-23 nounwind|f32 i32 f32 i32 i32
14-23 nounwind|f32,i1 i32 f32 i32 i32
14-23 nounwind|i32 i32 i32 i32 i32
14-23 nounwind|i32,i1 i32 i32 i32 i32
23-23|void p7 integer p7
23-23|void p1 integer i1!
23-23|void p1 integer
21-23 nounwind willreturn|void p0 i64 i64!
21-23 nounwind willreturn|void p3 i64 i64!
22-23 nounwind|void pointer i32
22-23 nounwind|void pointer i32 i32
22-23 nounwind|void pointer i32 i32 i32 i32
14-23 readonly nounwind willreturn|i16 i64 i32 i32
14-23 readonly nounwind|i16 i64 i32 i32
14-23 readonly nounwind willreturn|i32 i64 i32 i32
14-23 readonly nounwind|i32 i64 i32 i32
14-23 readonly nounwind willreturn|i64 i64 i32 i32
14-23 readonly nounwind|i64 i64 i32 i32
14-23 readonly nounwind willreturn|i16,i16 i64 i32 i32
14-23 readonly nounwind|i16,i16 i64 i32 i32
14-23 readonly nounwind willreturn|i32,i32 i64 i32 i32
14-23 readonly nounwind|i32,i32 i64 i32 i32
14-23 readonly nounwind willreturn|i64,i64 i64 i32 i32
14-23 readonly nounwind|i64,i64 i64 i32 i32
14-23 readonly nounwind willreturn|i16,i16,i16,i16 i64 i32 i32
14-23 readonly nounwind|i16,i16,i16,i16 i64 i32 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 i32
14-23 readonly nounwind|i32,i32,i32,i32 i64 i32 i32
14-23 readonly nounwind willreturn|i16 i64 i32
14-23 readonly nounwind|i16 i64 i32
14-23 readonly nounwind willreturn|i32 i64 i32
14-23 readonly nounwind|i32 i64 i32
14-23 readonly nounwind willreturn|i64 i64 i32
14-23 readonly nounwind|i64 i64 i32
14-23 readonly nounwind willreturn|i16,i16 i64 i32
14-23 readonly nounwind|i16,i16 i64 i32
14-23 readonly nounwind willreturn|i32,i32 i64 i32
14-23 readonly nounwind|i32,i32 i64 i32
14-23 readonly nounwind willreturn|i64,i64 i64 i32
14-23 readonly nounwind|i64,i64 i64 i32
14-23 readonly nounwind willreturn|i16,i16,i16,i16 i64 i32
14-23 readonly nounwind|i16,i16,i16,i16 i64 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32
14-23 readonly nounwind|i32,i32,i32,i32 i64 i32
14-23 readonly nounwind willreturn|i16 i64 i32 i32 i32
14-23 readonly nounwind|i16 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i32 i64 i32 i32 i32
14-23 readonly nounwind|i32 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i64 i64 i32 i32 i32
14-23 readonly nounwind|i64 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i16,i16 i64 i32 i32 i32
14-23 readonly nounwind|i16,i16 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i32,i32 i64 i32 i32 i32
14-23 readonly nounwind|i32,i32 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i64,i64 i64 i32 i32 i32
14-23 readonly nounwind|i64,i64 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i16,i16,i16,i16 i64 i32 i32 i32
14-23 readonly nounwind|i16,i16,i16,i16 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 i32 i32
14-23 readonly nounwind|i32,i32,i32,i32 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i32 i64
14-23 nounwind willreturn|void i64 i32 i32 i16
14-23 nounwind|void i64 i32 i32 i16
14-23 nounwind willreturn|void i64 i32 i32 i32
14-23 nounwind|void i64 i32 i32 i32
14-23 nounwind willreturn|void i64 i32 i32 i64
14-23 nounwind|void i64 i32 i32 i64
14-23 nounwind willreturn|void i64 i32 i32 i16 i16
14-23 nounwind|void i64 i32 i32 i16 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i32
14-23 nounwind|void i64 i32 i32 i32 i32
14-23 nounwind willreturn|void i64 i32 i32 i64 i64
14-23 nounwind|void i64 i32 i32 i64 i64
14-23 nounwind willreturn|void i64 i32 i32 i16 i16 i16 i16
14-23 nounwind|void i64 i32 i32 i16 i16 i16 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i32 i32 i32
14-23 nounwind|void i64 i32 i32 i32 i32 i32 i32
14-23 nounwind willreturn|void i64 i32 i16
14-23 nounwind|void i64 i32 i16
14-23 nounwind willreturn|void i64 i32 i32
14-23 nounwind|void i64 i32 i32
14-23 nounwind willreturn|void i64 i32 i64
14-23 nounwind|void i64 i32 i64
14-23 nounwind willreturn|void i64 i32 i16 i16
14-23 nounwind|void i64 i32 i16 i16
14-23 nounwind willreturn|void i64 i32 i64 i64
14-23 nounwind|void i64 i32 i64 i64
14-23 nounwind willreturn|void i64 i32 i16 i16 i16 i16
14-23 nounwind|void i64 i32 i16 i16 i16 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i32 i32
14-23 nounwind|void i64 i32 i32 i32 i32 i32
14-23 nounwind willreturn|void i64 i32 i32 i32 i16
14-23 nounwind|void i64 i32 i32 i32 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i64
14-23 nounwind|void i64 i32 i32 i32 i64
14-23 nounwind willreturn|void i64 i32 i32 i32 i16 i16
14-23 nounwind|void i64 i32 i32 i32 i16 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i64 i64
14-23 nounwind|void i64 i32 i32 i32 i64 i64
14-23 nounwind willreturn|void i64 i32 i32 i32 i16 i16 i16 i16
14-23 nounwind|void i64 i32 i32 i32 i16 i16 i16 i16
14-23 nounwind willreturn|void i64 i32 i32 i32 i32 i32 i32 i32
14-23 nounwind|void i64 i32 i32 i32 i32 i32 i32 i32
14-20|i64 i64
21-23 nounwind|void p0 i32
21-23 nounwind|void p3 i32
21-23 nounwind|void p0
21-23 nounwind|void p0 i16
21-23 nounwind|void p3 i16
21-23 nounwind|void p3
21-23 nounwind|void p6 i64
21-23 nounwind|void p6 i32
21-23 nounwind|void
21-23 nounwind|v2i32 p6 i1!
21-23 nounwind|v32i32 p6 i1!
21-23 nounwind|v4i32 p6 i1!
21-23 nounwind|v64i32 p6 i1!
21-23 nounwind|v8i32 p6 i1!
21-23 nounwind|v128i32 p6 i1!
21-23 nounwind|v16i32 p6 i1!
21-22 nounwind|i32 p6 i64! i1!
23-23|v1i32 p6 i64! i1!
21-23 nounwind|v128i32 p6 i64! i1!
21-23 nounwind|v16i32 p6 i64! i1!
21-23 nounwind|v2i32 p6 i64! i1!
21-23 nounwind|v32i32 p6 i64! i1!
21-23 nounwind|v4i32 p6 i64! i1!
21-23 nounwind|v64i32 p6 i64! i1!
21-23 nounwind|v8i32 p6 i64! i1!
21-22 nounwind|i32 p6 i1!
23-23|v1i32 p6 i1!
23-23|v128f32,f32 p6 i64! i32! i1! i1!
23-23|v128i32,i32 p6 i64! i32!
23-23|v16f32,f32 p6 i64! i32! i1! i1!
23-23|v16i32,i32 p6 i64! i32!
23-23|v2f32,f32 p6 i64! i32! i1! i1!
23-23|v2i32,i32 p6 i64! i32!
23-23|v32f32,f32 p6 i64! i32! i1! i1!
23-23|v32i32,i32 p6 i64! i32!
23-23|v4f32,f32 p6 i64! i32! i1! i1!
23-23|v4i32,i32 p6 i64! i32!
23-23|v64f32,f32 p6 i64! i32! i1! i1!
23-23|v64i32,i32 p6 i64! i32!
23-23|v8f32,f32 p6 i64! i32! i1! i1!
23-23|v8i32,i32 p6 i64! i32!
23-23|v128f32,f32 p6 i32! i1! i1!
23-23|v128i32,i32 p6 i32!
23-23|v16f32,f32 p6 i32! i1! i1!
23-23|v16i32,i32 p6 i32!
23-23|v2f32,f32 p6 i32! i1! i1!
23-23|v2i32,i32 p6 i32!
23-23|v32f32,f32 p6 i32! i1! i1!
23-23|v32i32,i32 p6 i32!
23-23|v4f32,f32 p6 i32! i1! i1!
23-23|v4i32,i32 p6 i32!
23-23|v64f32,f32 p6 i32! i1! i1!
23-23|v64i32,i32 p6 i32!
23-23|v8f32,f32 p6 i32! i1! i1!
23-23|v8i32,i32 p6 i32!
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i32!0:4 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 v4i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 v8i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 p6 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 p6 p6 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 p6 p6 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i32!0:4 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i32!0:4 i32!1:3 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 v4i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 v4i32 i32!0:4 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 v8i32 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 v8i32 i32!0:4 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 p6 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:2
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:2
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 i64 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 i64 i64 i32 i1 p6 i64 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 p6 i64 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i32!0:4 i32!0:4 i32!0:4
22-23 nounwind willreturn|void p6 p6 i64 i32 i1 i64 i32!0:4 i32!0:4 i32!0:4
21-23 nounwind|void p6
21-23 nounwind|void p6 v2i32 i1!
21-23 nounwind|void p6 v32i32 i1!
21-23 nounwind|void p6 v4i32 i1!
21-23 nounwind|void p6 v64i32 i1!
21-23 nounwind|void p6 v8i32 i1!
21-23 nounwind|void p6 v128i32 i1!
21-23 nounwind|void p6 v16i32 i1!
21-22 nounwind|void p6 i64! i32 i1!
23-23|void p6 i64! v1i32 i1!
21-23 nounwind|void p6 i64! v128i32 i1!
21-23 nounwind|void p6 i64! v16i32 i1!
21-23 nounwind|void p6 i64! v2i32 i1!
21-23 nounwind|void p6 i64! v32i32 i1!
21-23 nounwind|void p6 i64! v4i32 i1!
21-23 nounwind|void p6 i64! v64i32 i1!
21-23 nounwind|void p6 i64! v8i32 i1!
21-22 nounwind|void p6 i32 i1!
23-23|void p6 v1i32 i1!
22-22 nounwind willreturn|void pointer i32! i32
23-23|void pointer i32!0:5 i32
22-23 nounwind willreturn|void pointer i32!0:16
22-23 nounwind willreturn|void pointer i32!0:2
22-23 nounwind willreturn|void pointer i64
22-22 nounwind willreturn|void pointer i32! i64
23-23|void pointer i32!0:5 i64
22-23 nounwind willreturn|void pointer i32!0:3
22-23 nounwind willreturn|void pointer i32
22-23 nounwind willreturn|void pointer i32!0:4
22-23 nounwind willreturn|void pointer i32!0:5
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 i32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 i32 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 i32 i32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i64 i32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i64 i32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 i32 i32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32 f32 f32
18-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32
18-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 i32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 i32 f32 f32 f32 f32
18-23 readonly nounwind willreturn|f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
18-23 readonly nounwind willreturn|i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind willreturn|i64 metadata pointer
14-23 readonly nounwind willreturn|i64 pointer
21-23 readonly nounwind willreturn|v2bf16 i16
14-23 nounwind|i1 i1
14-23 nounwind|i1 i32 i1
14-23 nounwind|i32 i1
14-23 nounwind|i32 i32 i1
20-23 nounwind|void i64!
14-23 readonly nounwind willreturn|i32,i32,i32,i32 pointer
14-23 readonly nounwind willreturn|v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16 pointer
14-23 readonly nounwind willreturn|i32,i32 pointer
14-23 readonly nounwind willreturn|i32,i32,i32,i32 pointer i32
14-23 readonly nounwind willreturn|v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16 pointer i32
14-23 readonly nounwind willreturn|i32,i32 pointer i32
14-23 readonly nounwind willreturn|v2f16,v2f16,v2f16,v2f16 pointer
14-23 readonly nounwind willreturn|f32,f32,f32,f32,f32,f32,f32,f32 pointer
14-23 readonly nounwind willreturn|i32,i32,i32,i32,i32,i32,i32,i32 pointer
14-23 readonly nounwind willreturn|v2f16,v2f16,v2f16,v2f16 pointer i32
14-23 readonly nounwind willreturn|f32,f32,f32,f32,f32,f32,f32,f32 pointer i32
14-23 readonly nounwind willreturn|i32,i32,i32,i32,i32,i32,i32,i32 pointer i32
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind|v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind|i32,i32,i32,i32,i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
14-23 nounwind|void pointer v2f16 v2f16 v2f16 v2f16
14-23 nounwind|void pointer f32 f32 f32 f32 f32 f32 f32 f32
14-23 nounwind|void pointer i32 i32 i32 i32 i32 i32 i32 i32
14-23 nounwind|void pointer v2f16 v2f16 v2f16 v2f16 i32
14-23 nounwind|void pointer f32 f32 f32 f32 f32 f32 f32 f32 i32
14-23 nounwind|void pointer i32 i32 i32 i32 i32 i32 i32 i32 i32
14-23 readonly nounwind willreturn|i32 pointer
14-23 readonly nounwind willreturn|i32 pointer i32
14-23 readonly nounwind|f32,f32,f32,f32,f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32
14-23 readonly nounwind|i32,i32,i32,i32,i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
14-23 nounwind|void pointer i32 i32
14-23 nounwind|void pointer i32 i32 i32
14-23 readonly nounwind willreturn|f64 pointer
14-23 readonly nounwind willreturn|f64 pointer i32
14-23 readonly nounwind willreturn|f64,f64 pointer
14-23 readonly nounwind willreturn|f64,f64 pointer i32
14-23 nounwind|void pointer f64 f64
14-23 nounwind|void pointer f64 f64 i32`];
    case "ppc":
      return [`;addex 0;addf128.round.to.odd 1;addg6s 2;addg6sd 3;aes.decrypt.paired 4;aes.encrypt.paired 4;aes.genlastkey.paired 5;altivec.crypto.vcipher 6;altivec.crypto.vcipherlast 6;altivec.crypto.vncipher 6;altivec.crypto.vncipherlast 6;altivec.crypto.vpermxor 7;altivec.crypto.vpermxor.be 7;altivec.crypto.vpmsumb 8;altivec.crypto.vpmsumd 6;altivec.crypto.vpmsumh 9;altivec.crypto.vpmsumw 10;altivec.crypto.vsbox 11;altivec.crypto.vshasigmad 12;altivec.crypto.vshasigmaw 13;altivec.dss 14;altivec.dssall 15;altivec.dst 16 17 18;altivec.dstst 16 17 18;altivec.dststt 16 17 18;altivec.dstt 16 17 18;altivec.lvebx 19 20 21;altivec.lvehx 22 23 24;altivec.lvewx 25 26 27;altivec.lvsl 19 20 21;altivec.lvsr 19 20 21;altivec.lvx 25 26 27;altivec.lvxl 25 26 27;altivec.mfvscr 28;altivec.mtvscr 29;altivec.mtvsrbm 30;altivec.mtvsrdm 31;altivec.mtvsrhm 32;altivec.mtvsrqm 33;altivec.mtvsrwm 34;altivec.stvebx 35 36 37;altivec.stvehx 38 39 40;altivec.stvewx 41 42 43;altivec.stvx 41 42 43;altivec.stvxl 41 42 43;altivec.vabsdub 8;altivec.vabsduh 9;altivec.vabsduw 10;altivec.vaddcuq 44;altivec.vaddcuw 10;altivec.vaddecuq 45;altivec.vaddeuqm 45;altivec.vaddsbs 8;altivec.vaddshs 9;altivec.vaddsws 10;altivec.vaddubs 8;altivec.vadduhs 9;altivec.vadduws 10;altivec.vavgsb 8;altivec.vavgsh 9;altivec.vavgsw 10;altivec.vavgub 8;altivec.vavguh 9;altivec.vavguw 10;altivec.vbpermd 46;altivec.vbpermq 47;altivec.vcfsx 48;altivec.vcfuged 6;altivec.vcfux 48;altivec.vclrlb 49;altivec.vclrrb 49;altivec.vclzdm 6;altivec.vclzlsbb 50;altivec.vcmpbfp 51;altivec.vcmpbfp.p 52;altivec.vcmpeqfp 51;altivec.vcmpeqfp.p 52;altivec.vcmpequb 8;altivec.vcmpequb.p 53;altivec.vcmpequd 6;altivec.vcmpequd.p 54;altivec.vcmpequh 9;altivec.vcmpequh.p 55;altivec.vcmpequq 44;altivec.vcmpequq.p 56;altivec.vcmpequw 10;altivec.vcmpequw.p 57;altivec.vcmpgefp 51;altivec.vcmpgefp.p 52;altivec.vcmpgtfp 51;altivec.vcmpgtfp.p 52;altivec.vcmpgtsb 8;altivec.vcmpgtsb.p 53;altivec.vcmpgtsd 6;altivec.vcmpgtsd.p 54;altivec.vcmpgtsh 9;altivec.vcmpgtsh.p 55;altivec.vcmpgtsq 44;altivec.vcmpgtsq.p 56;altivec.vcmpgtsw 10;altivec.vcmpgtsw.p 57;altivec.vcmpgtub 8;altivec.vcmpgtub.p 53;altivec.vcmpgtud 6;altivec.vcmpgtud.p 54;altivec.vcmpgtuh 9;altivec.vcmpgtuh.p 55;altivec.vcmpgtuq 44;altivec.vcmpgtuq.p 56;altivec.vcmpgtuw 10;altivec.vcmpgtuw.p 57;altivec.vcmpneb 8;altivec.vcmpneb.p 53;altivec.vcmpneh 9;altivec.vcmpneh.p 55;altivec.vcmpnew 10;altivec.vcmpnew.p 57;altivec.vcmpnezb 8;altivec.vcmpnezb.p 53;altivec.vcmpnezh 9;altivec.vcmpnezh.p 55;altivec.vcmpnezw 10;altivec.vcmpnezw.p 57;altivec.vcntmbb 58;altivec.vcntmbd 59;altivec.vcntmbh 60;altivec.vcntmbw 61;altivec.vctsxs 62;altivec.vctuxs 62;altivec.vctzdm 6;altivec.vctzlsbb 50;altivec.vdivesd 6;altivec.vdivesq 44;altivec.vdivesw 10;altivec.vdiveud 6;altivec.vdiveuq 44;altivec.vdiveuw 10;altivec.vexpandbm 63;altivec.vexpanddm 11;altivec.vexpandhm 64;altivec.vexpandqm 65;altivec.vexpandwm 66;altivec.vexptefp 67;altivec.vextddvlx 68;altivec.vextddvrx 68;altivec.vextdubvlx 69;altivec.vextdubvrx 69;altivec.vextduhvlx 70;altivec.vextduhvrx 70;altivec.vextduwvlx 71;altivec.vextduwvrx 71;altivec.vextractbm 50;altivec.vextractdm 72;altivec.vextracthm 73;altivec.vextractqm 74;altivec.vextractwm 75;altivec.vextsb2d 76;altivec.vextsb2w 77;altivec.vextsd2q 78;altivec.vextsh2d 79;altivec.vextsh2w 80;altivec.vextsw2d 81;altivec.vgbbd 63;altivec.vgnb 82;altivec.vinsblx 83;altivec.vinsbrx 83;altivec.vinsbvlx 84;altivec.vinsbvrx 84;altivec.vinsd 85;altivec.vinsdlx 86;altivec.vinsdrx 86;altivec.vinshlx 87;altivec.vinshrx 87;altivec.vinshvlx 88;altivec.vinshvrx 88;altivec.vinsw 89;altivec.vinswlx 90;altivec.vinswrx 90;altivec.vinswvlx 91;altivec.vinswvrx 91;altivec.vlogefp 67;altivec.vmaddfp 92;altivec.vmaxfp 93;altivec.vmaxsb 8;altivec.vmaxsd 6;altivec.vmaxsh 9;altivec.vmaxsw 10;altivec.vmaxub 8;altivec.vmaxud 6;altivec.vmaxuh 9;altivec.vmaxuw 10;altivec.vmhaddshs 94;altivec.vmhraddshs 94;altivec.vminfp 93;altivec.vminsb 8;altivec.vminsd 6;altivec.vminsh 9;altivec.vminsw 10;altivec.vminub 8;altivec.vminud 6;altivec.vminuh 9;altivec.vminuw 10;altivec.vmladduhm 95;altivec.vmsumcud 96;altivec.vmsummbm 97;altivec.vmsumshm 98;altivec.vmsumshs 99;altivec.vmsumubm 97;altivec.vmsumudm 96;altivec.vmsumuhm 98;altivec.vmsumuhs 99;altivec.vmulesb 100;altivec.vmulesd 101;altivec.vmulesh 102;altivec.vmulesw 103;altivec.vmuleub 100;altivec.vmuleud 101;altivec.vmuleuh 102;altivec.vmuleuw 103;altivec.vmulhsd 6;altivec.vmulhsh 104;altivec.vmulhsw 10;altivec.vmulhud 6;altivec.vmulhuh 104;altivec.vmulhuw 10;altivec.vmulosb 100;altivec.vmulosd 101;altivec.vmulosh 102;altivec.vmulosw 103;altivec.vmuloub 100;altivec.vmuloud 101;altivec.vmulouh 102;altivec.vmulouw 103;altivec.vnmsubfp 92;altivec.vpdepd 6;altivec.vperm 105;altivec.vpextd 6;altivec.vpkpx 106;altivec.vpksdss 107;altivec.vpksdus 107;altivec.vpkshss 108;altivec.vpkshus 108;altivec.vpkswss 109;altivec.vpkswus 109;altivec.vpkudus 107;altivec.vpkuhus 108;altivec.vpkuwus 109;altivec.vprtybd 11;altivec.vprtybq 65;altivec.vprtybw 66;altivec.vrefp 67;altivec.vrfim 67;altivec.vrfin 67;altivec.vrfip 67;altivec.vrfiz 67;altivec.vrlb 8;altivec.vrld 6;altivec.vrldmi 110;altivec.vrldnm 6;altivec.vrlh 9;altivec.vrlqmi 45;altivec.vrlqnm 44;altivec.vrlw 10;altivec.vrlwmi 111;altivec.vrlwnm 10;altivec.vrsqrtefp 67;altivec.vsel 111;altivec.vsl 10;altivec.vslb 8;altivec.vsldbi 112;altivec.vslh 9;altivec.vslo 10;altivec.vslv 8;altivec.vslw 10;altivec.vsr 10;altivec.vsrab 8;altivec.vsrah 9;altivec.vsraw 10;altivec.vsrb 8;altivec.vsrdbi 112;altivec.vsrh 9;altivec.vsro 10;altivec.vsrv 8;altivec.vsrw 10;altivec.vstribl 63;altivec.vstribl.p 113;altivec.vstribr 63;altivec.vstribr.p 113;altivec.vstrihl 64;altivec.vstrihl.p 114;altivec.vstrihr 64;altivec.vstrihr.p 114;altivec.vsubcuq 44;altivec.vsubcuw 10;altivec.vsubecuq 45;altivec.vsubeuqm 45;altivec.vsubsbs 8;altivec.vsubshs 9;altivec.vsubsws 10;altivec.vsububs 8;altivec.vsubuhs 9;altivec.vsubuws 10;altivec.vsum2sws 115;altivec.vsum4sbs 116;altivec.vsum4shs 117;altivec.vsum4ubs 116;altivec.vsumsws 115;altivec.vucmprhb 118;altivec.vucmprhh 118;altivec.vucmprhn 118;altivec.vucmprlb 118;altivec.vucmprlh 118;altivec.vucmprln 118;altivec.vupkhpx 80;altivec.vupkhsb 119;altivec.vupkhsh 80;altivec.vupkhsntob 120;altivec.vupkhsw 81;altivec.vupkint4tobf16 121;altivec.vupkint4tofp32 121;altivec.vupkint8tobf16 121;altivec.vupkint8tofp32 121;altivec.vupklpx 80;altivec.vupklsb 119;altivec.vupklsh 80;altivec.vupklsntob 120;altivec.vupklsw 81;amo.ldat 122;amo.ldat.cond 123;amo.ldat.csne 124;amo.lwat 125;amo.lwat.cond 126;amo.lwat.csne 127;amo.stdat 128;amo.stwat 129;atomic.load.i128 130 131 132;atomic.store.i128 133 134 135;atomicrmw.add.i128 136 137 138;atomicrmw.and.i128 136 137 138;atomicrmw.nand.i128 136 137 138;atomicrmw.or.i128 136 137 138;atomicrmw.sub.i128 136 137 138;atomicrmw.xchg.i128 136 137 138;atomicrmw.xor.i128 136 137 138;bcdadd 112;bcdadd.p 139;bcdcopysign 140;bcdsetsign 141;bcdshift 142;bcdshiftround 142;bcdsub 112;bcdsub.p 139;bcdtruncate 142;bcdunsignedshift 143;bcdunsignedtruncate 143;bpermd 144;build.dmr 145;cbcdtd 146;cbcdtdd 147;cdtbcd 146;cdtbcdd 147;cfence 148 149;cfuged 144;cmpb 150;cmpeqb 144;cmprb 151;cmpxchg.i128 152 153 154;cntlzdm 144;cnttzdm 144;compare.exp.eq 155;compare.exp.gt 155;compare.exp.lt 155;compare.exp.uo 155;convert.f128.to.ppcf128 156;convert.ppcf128.to.f128 157;darn 158;darn32 159;darnraw 158;dcba 160 161 162;dcbf 160 161 162;dcbfl 160 161 162;dcbflp 160 161 162;dcbfps 160 161 162;dcbi 160 161 162;dcbst 160 161 162;dcbstps 160 161 162;dcbt 160 161 162;dcbt.with.hint 163 164 165;dcbtst 160 161 162;dcbtst.with.hint 163 164 165;dcbtstt 160 161 162;dcbtt 160 161 162;dcbz 160 161 162;dcbzl 160 161 162;disassemble.dmr 166;divde 144;divdeu 144;divf128.round.to.odd 1;divwe 167;divweu 167;dmmr 168;dmsetdmrz 169;dmsha2hash 170;dmsha3hash 171;dmxor 172;dmxxshapad 173;eieio 15;extract.exp 174;extract.sig 175;fcfid 176;fcfud 176;fctid 176;fctidz 176;fctiw 176;fctiwz 176;fctudz 176;fctuwz 176;fence 177;fixed.addr.ld 178;fmaf128.round.to.odd 179;fmsub 180;fmsubs 181;fnabs 182;fnabss 183;fnmadd 180;fnmadds 181;fnmsub 184 185;fnmsubs 186;fre 176;fres 187;frsqrte 176;frsqrtes 187;fsel 180;fsels 181;galois.field.mult 188;get.texasr 189;get.texasru 189;get.tfhar 189;get.tfiar 189;icbt 160 161 162;insert.exp 190;iospace.eieio 15;iospace.lwsync 15;iospace.sync 15;isync 15;lbarx 191;ldarx 192;lharx 191;load2r 193 194 195;load4r 193 194 195;load8r 196 197 198;lwarx 191;lwsync 15;maddhd 199;maddhdu 199;maddld 199;maxfe 200;maxfl 201;maxfs 202;mffsl 203;mfmsr 204;mfspr 205;mftbu 204;minfe 200;minfl 201;minfs 202;mma.assemble.acc 206;mma.build.dmr 207;mma.disassemble.acc 208;mma.disassemble.dmr 209;mma.dmmr 210;mma.dmsetdmrz 211;mma.dmsha2hash 212;mma.dmsha3hash 213;mma.dmxor 214;mma.dmxvbf16gerx2 215;mma.dmxvbf16gerx2nn 216;mma.dmxvbf16gerx2np 216;mma.dmxvbf16gerx2pn 216;mma.dmxvbf16gerx2pp 216;mma.dmxvf16gerx2 215;mma.dmxvf16gerx2nn 216;mma.dmxvf16gerx2np 216;mma.dmxvf16gerx2pn 216;mma.dmxvf16gerx2pp 216;mma.dmxvi8gerx4 215;mma.dmxvi8gerx4pp 216;mma.dmxvi8gerx4spp 216;mma.dmxxextfdmr256 217;mma.dmxxextfdmr512 218;mma.dmxxinstdmr256 219;mma.dmxxinstdmr512 220;mma.dmxxshapad 221;mma.pmdmxvbf16gerx2 222;mma.pmdmxvbf16gerx2nn 223;mma.pmdmxvbf16gerx2np 223;mma.pmdmxvbf16gerx2pn 223;mma.pmdmxvbf16gerx2pp 223;mma.pmdmxvf16gerx2 222;mma.pmdmxvf16gerx2nn 223;mma.pmdmxvf16gerx2np 223;mma.pmdmxvf16gerx2pn 223;mma.pmdmxvf16gerx2pp 223;mma.pmdmxvi8gerx4 222;mma.pmdmxvi8gerx4pp 223;mma.pmdmxvi8gerx4spp 223;mma.pmxvbf16ger2 224;mma.pmxvbf16ger2nn 225;mma.pmxvbf16ger2np 225;mma.pmxvbf16ger2pn 225;mma.pmxvbf16ger2pp 225;mma.pmxvf16ger2 224;mma.pmxvf16ger2nn 225;mma.pmxvf16ger2np 225;mma.pmxvf16ger2pn 225;mma.pmxvf16ger2pp 225;mma.pmxvf32ger 226;mma.pmxvf32gernn 227;mma.pmxvf32gernp 227;mma.pmxvf32gerpn 227;mma.pmxvf32gerpp 227;mma.pmxvf64ger 228;mma.pmxvf64gernn 229;mma.pmxvf64gernp 229;mma.pmxvf64gerpn 229;mma.pmxvf64gerpp 229;mma.pmxvi16ger2 224;mma.pmxvi16ger2pp 225;mma.pmxvi16ger2s 224;mma.pmxvi16ger2spp 225;mma.pmxvi4ger8 224;mma.pmxvi4ger8pp 225;mma.pmxvi8ger4 224;mma.pmxvi8ger4pp 225;mma.pmxvi8ger4spp 225;mma.xvbf16ger2 230;mma.xvbf16ger2nn 231;mma.xvbf16ger2np 231;mma.xvbf16ger2pn 231;mma.xvbf16ger2pp 231;mma.xvf16ger2 230;mma.xvf16ger2nn 231;mma.xvf16ger2np 231;mma.xvf16ger2pn 231;mma.xvf16ger2pp 231;mma.xvf32ger 230;mma.xvf32gernn 231;mma.xvf32gernp 231;mma.xvf32gerpn 231;mma.xvf32gerpp 231;mma.xvf64ger 232;mma.xvf64gernn 233;mma.xvf64gernp 233;mma.xvf64gerpn 233;mma.xvf64gerpp 233;mma.xvi16ger2 230;mma.xvi16ger2pp 231;mma.xvi16ger2s 230;mma.xvi16ger2spp 231;mma.xvi4ger8 230;mma.xvi4ger8pp 231;mma.xvi8ger4 230;mma.xvi8ger4pp 231;mma.xvi8ger4spp 231;mma.xxmfacc 234;mma.xxmtacc 234;mma.xxsetaccz 235;mtfsb0 236;mtfsb1 236;mtfsf 237;mtfsfi 238;mtmsr 14;mtspr 239;mulf128.round.to.odd 1;mulhd 144;mulhdu 144;mulhw 167;mulhwu 167;national2packed 240;pack.longdouble 241;packed2national 242;packed2zoned 240;pdepd 144;pextd 144;popcntb 243;readflm 244;rldimi 245;rlwimi 246;rlwnm 247;scalar.extract.expq 248;scalar.insert.exp.qp 249;set.texasr 250;set.texasru 250;set.tfhar 250;set.tfiar 250;setb 144;setflm 251;setrnd 252;sqrtf128.round.to.odd 253;stbcx 254 255 256;stdcx 257 258 259;stfiw 260 261 262;sthcx 254 255 256;store2r 263 264 265;store4r 263 264 265;store8r 266 267 268;stwcx 254 255 256;subf128.round.to.odd 1;sync 15;tabort 269;tabortdc 270;tabortdci 270;tabortwc 270;tabortwci 270;tbegin 271;tcheck 272;tdw 273;tend 271;tendall 272;test.data.class 274;test.data.class.d 275;test.data.class.f 276;trap 14;trapd 250;trechkpt 272;treclaim 269;tresume 272;truncf128.round.to.odd 277;tsr 269;tsuspend 272;ttest 189;tw 278;unpack.longdouble 279;vsx.assemble.pair 280;vsx.disassemble.pair 281;vsx.lxvd2x 282 283 284;vsx.lxvd2x.be 282 283 284;vsx.lxvl 285 286 287;vsx.lxvll 285 286 287;vsx.lxvp 288 289 290;vsx.lxvprl 291;vsx.lxvprll 291;vsx.lxvrl 292;vsx.lxvrll 292;vsx.lxvw4x 25 26 27;vsx.lxvw4x.be 25 26 27;vsx.stxvd2x 293 294 295;vsx.stxvd2x.be 293 294 295;vsx.stxvl 296 297 298;vsx.stxvll 296 297 298;vsx.stxvp 299 300 301;vsx.stxvprl 302;vsx.stxvprll 302;vsx.stxvrl 303;vsx.stxvrll 303;vsx.stxvw4x 41 42 304;vsx.stxvw4x.be 41 42 304;vsx.xsmaxdp 305;vsx.xsmindp 305;vsx.xvcmpeqdp 306;vsx.xvcmpeqdp.p 307;vsx.xvcmpeqsp 51;vsx.xvcmpeqsp.p 52;vsx.xvcmpgedp 306;vsx.xvcmpgedp.p 307;vsx.xvcmpgesp 51;vsx.xvcmpgesp.p 52;vsx.xvcmpgtdp 306;vsx.xvcmpgtdp.p 307;vsx.xvcmpgtsp 51;vsx.xvcmpgtsp.p 52;vsx.xvcvbf16spn 63;vsx.xvcvdpsp 308;vsx.xvcvdpsxws 309;vsx.xvcvdpuxws 309;vsx.xvcvhpsp 310;vsx.xvcvspbf16 63;vsx.xvcvspdp 311;vsx.xvcvsphp 67;vsx.xvcvspsxds 312;vsx.xvcvspuxds 312;vsx.xvcvsxdsp 313;vsx.xvcvsxwdp 314;vsx.xvcvuxdsp 313;vsx.xvcvuxwdp 314;vsx.xvdivdp 315;vsx.xvdivsp 93;vsx.xviexpdp 316;vsx.xviexpsp 317;vsx.xvmaxdp 315;vsx.xvmaxsp 93;vsx.xvmindp 315;vsx.xvminsp 93;vsx.xvrdpip 318;vsx.xvredp 318;vsx.xvresp 67;vsx.xvrlw 319;vsx.xvrspip 67;vsx.xvrsqrtedp 318;vsx.xvrsqrtesp 67;vsx.xvtdivdp 320;vsx.xvtdivsp 321;vsx.xvtlsbb 322;vsx.xvtsqrtdp 323;vsx.xvtsqrtsp 324;vsx.xvtstdcdp 325;vsx.xvtstdcsp 62;vsx.xvxexpdp 326;vsx.xvxexpsp 327;vsx.xvxsigdp 326;vsx.xvxsigsp 327;vsx.xxblendvb 7;vsx.xxblendvd 110;vsx.xxblendvh 95;vsx.xxblendvw 111;vsx.xxeval 328;vsx.xxextractuw 329;vsx.xxgenpcvbm 49;vsx.xxgenpcvdm 329;vsx.xxgenpcvhm 330;vsx.xxgenpcvwm 331;vsx.xxinsertw 332;vsx.xxleqv 10;vsx.xxpermx 333;xsaddaddsuqm 118;xsaddadduqm 118;xsaddsubsuqm 118;xsaddsubuqm 118;xsmerge2t1uqm 118;xsmerge2t2uqm 118;xsmerge2t3uqm 118;xsmerge3t1uqm 118;xsrebase2t1uqm 118;xsrebase2t2uqm 118;xsrebase2t3uqm 118;xsrebase2t4uqm 118;xsrebase3t1uqm 118;xsrebase3t2uqm 118;xsrebase3t3uqm 118;xxmulmul 188;xxmulmulhiadd 334;xxmulmulloadd 335;xxssumudm 188;xxssumudmc 188;xxssumudmcext 336;zoned2packed 240;`, `14-23 nounwind willreturn|i64 i64 i64 i32!
14-23 readonly nounwind willreturn|f128 f128 f128
20-23 readonly nounwind willreturn|i32 i32 i32
20-23 readonly nounwind willreturn|i64 i64 i64
23-23|v256i1 v256i1 v256i1 i32!
23-23|v256i1 v256i1 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 i32! i32!
14-23 readonly nounwind willreturn|v4i32 v4i32 i32! i32!
14-23 nounwind|void i32
14-23 nounwind|void
14-15|void p0 i32 i32
16-16|void p0 i8 i32 i32
17-23 nounwind|void p0 i32 i32
14-15|v16i8 p0
16-16|v16i8 p0 i8
17-23 readonly nounwind willreturn|v16i8 p0
14-15|v8i16 p0
16-16|v8i16 p0 i8
17-23 readonly nounwind willreturn|v8i16 p0
14-15|v4i32 p0
16-16|v4i32 p0 i8
17-23 readonly nounwind willreturn|v4i32 p0
14-23 nounwind|v8i16
14-23 nounwind|void v4i32
14-23 readonly nounwind willreturn|v16i8 i64
14-23 readonly nounwind willreturn|v2i64 i64
14-23 readonly nounwind willreturn|v8i16 i64
14-23 readonly nounwind willreturn|v1i128 i64
14-23 readonly nounwind willreturn|v4i32 i64
14-15|void v16i8 p0
16-16|void v16i8 p0 i8
17-23 nounwind willreturn|void v16i8 p0
14-15|void v8i16 p0
16-16|void v8i16 p0 i8
17-23 nounwind willreturn|void v8i16 p0
14-15|void v4i32 p0
16-16|void v4i32 p0 i8
17-23 nounwind willreturn|void v4i32 p0
14-23 readonly nounwind willreturn|v1i128 v1i128 v1i128
14-23 readonly nounwind willreturn|v1i128 v1i128 v1i128 v1i128
14-23 readonly nounwind willreturn|v2i64 v2i64 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8
14-23 readonly nounwind willreturn|v4f32 v4i32 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32
14-23 readonly nounwind willreturn|i32 v16i8
14-23 readonly nounwind willreturn|v4i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 i32 v16i8 v16i8
14-23 readonly nounwind willreturn|i32 i32 v2i64 v2i64
14-23 readonly nounwind willreturn|i32 i32 v8i16 v8i16
14-23 readonly nounwind willreturn|i32 i32 v1i128 v1i128
14-23 readonly nounwind willreturn|i32 i32 v4i32 v4i32
14-23 readonly nounwind willreturn|i64 v16i8 i32!
14-23 readonly nounwind willreturn|i64 v2i64 i32!
14-23 readonly nounwind willreturn|i64 v8i16 i32!
14-23 readonly nounwind willreturn|i64 v4i32 i32!
14-23 readonly nounwind willreturn|v4i32 v4f32 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v8i16
14-23 readonly nounwind willreturn|v1i128 v1i128
14-23 readonly nounwind willreturn|v4i32 v4i32
14-23 readonly nounwind willreturn|v4f32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8 i32
14-23 readonly nounwind willreturn|v2i64 v8i16 v8i16 i32
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32 i32
14-23 readonly nounwind willreturn|i32 v2i64
14-23 readonly nounwind willreturn|i32 v8i16
14-23 readonly nounwind willreturn|i32 v1i128
14-23 readonly nounwind willreturn|i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v16i8
14-23 readonly nounwind willreturn|v4i32 v16i8
14-23 readonly nounwind willreturn|v1i128 v2i64
14-23 readonly nounwind willreturn|v2i64 v8i16
14-23 readonly nounwind willreturn|v4i32 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32
14-23 readonly nounwind willreturn|i64 v1i128 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v2i64 i64 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 i64 i64
14-23 readonly nounwind willreturn|v8i16 v8i16 i32 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 i32!
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 v4i32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32
14-23 nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v1i128 v2i64 v2i64 v1i128
14-23 readonly nounwind willreturn|v4i32 v16i8 v16i8 v4i32
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16 v4i32
14-23 nounwind willreturn|v4i32 v8i16 v8i16 v4i32
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8
14-23 readonly nounwind willreturn|v1i128 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32
23-23|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v16i8
14-23 readonly nounwind willreturn|v8i16 v4i32 v4i32
14-23 nounwind willreturn|v4i32 v2i64 v2i64
14-23 nounwind willreturn|v16i8 v8i16 v8i16
14-23 nounwind willreturn|v8i16 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|i32 i32 v16i8
14-23 readonly nounwind willreturn|i32 i32 v8i16
14-23 nounwind willreturn|v4i32 v4i32 v4i32
14-23 nounwind willreturn|v4i32 v16i8 v4i32
14-23 nounwind willreturn|v4i32 v8i16 v4i32
23-23|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v16i8
23-23|v16i8 v16i8
23-23|v16i8 v16i8 i32!
22-23 nounwind willreturn|i64 p0 i64 i32!
23-23|i64 p0 i32!
23-23|i64 p0 i64 i64
22-23 nounwind willreturn|i32 p0 i32 i32!
23-23|i32 p0 i32!
23-23|i32 p0 i32 i32
23-23|void p0 i64 i32!
23-23|void p0 i32 i32!
14-15|i64,i64 p0
16-16|i64,i64 p0 i8
17-23 readonly nounwind|i64,i64 p0
14-15|void i64 i64 p0
16-16|void i64 i64 p0 i8
17-23 nounwind|void i64 i64 p0
14-15|i64,i64 p0 i64 i64
16-16|i64,i64 p0 i8 i64 i64
17-23 nounwind|i64,i64 p0 i64 i64
14-23 readonly nounwind willreturn|i32 i32! v16i8 v16i8
22-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
22-23 readonly nounwind willreturn|v16i8 v16i8 i32!
23-23|v16i8 v16i8 i32 i32!
23-23|v16i8 v16i8 i32
14-23 readonly nounwind willreturn|i64 i64 i64
23-23|v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8
20-23 readonly nounwind willreturn|i32 i32
20-23 readonly nounwind willreturn|i64 i64
14-14|void integer
15-23 nounwind|void any
14-23 readonly nounwind willreturn|integer integer integer
14-23 readonly nounwind willreturn|i32 i32! i32 i32
14-15|i64,i64 p0 i64 i64 i64 i64
16-16|i64,i64 p0 i8 i64 i64 i64 i64
17-23 nounwind|i64,i64 p0 i64 i64 i64 i64
14-23 readonly nounwind willreturn|i32 f64 f64
14-23 readonly nounwind willreturn|ppcf128 f128
14-23 readonly nounwind willreturn|f128 ppcf128
14-23 nounwind willreturn|i64
14-23 nounwind willreturn|i32
14-15|void p0
16-16|void p0 i8
17-23 nounwind|void p0
14-15|void p0 i32!
16-16|void p0 i8! i32
17-23 nounwind|void p0 i32!
23-23|void p0 v1024i1
14-23 readonly nounwind willreturn|i32 i32 i32
23-23|v1024i1 v1024i1
23-23|v1024i1
23-23|v1024i1 v1024i1 v1024i1 i32!
23-23|v2048i1 v2048i1 i32!
23-23|v1024i1 v1024i1 v1024i1
23-23|v1024i1 v1024i1 v16i8 i32! i32! i32!
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|i64 f64
14-23 readonly nounwind willreturn|f64 f64
18-23 nounwind willreturn|void
19-23 nounwind willreturn|i32 i32!
14-23 readonly nounwind willreturn|f128 f128 f128 f128
14-23 readonly nounwind willreturn|f64 f64 f64 f64
14-23 readonly nounwind willreturn|f32 f32 f32 f32
15-23 readonly nounwind willreturn|f64 f64
15-23 readonly nounwind willreturn|f32 f32
14-14|f64 f64 f64 f64
15-23 readonly nounwind willreturn|float same:0 same:0 same:0
14-14|f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32 f32
23-23|v16i8 v16i8 v16i8 i32!
14-23 nounwind|i64
14-23 readonly nounwind willreturn|f64 f64 i64
21-23 readonly nounwind|i32 p0
21-23 readonly nounwind|i64 p0
14-15|i32 p0
16-16|i32 p0 i8
17-23 readonly nounwind willreturn|i32 p0
14-15|i64 p0
16-16|i64 p0 i8
17-23 readonly nounwind willreturn|i64 p0
14-23 readonly nounwind willreturn|i64 i64 i64 i64
15-23 readonly nounwind willreturn|ppcf128 ppcf128 ppcf128 ppcf128 ...
15-23 readonly nounwind willreturn|f64 f64 f64 f64 ...
15-23 readonly nounwind willreturn|f32 f32 f32 f32 ...
18-23 nounwind willreturn|f64
14-23 readonly nounwind willreturn|i32
14-23 nounwind willreturn|integer i32!
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 v16i8 v16i8
22-22 readonly nounwind willreturn|v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8,v16i8,v16i8,v16i8 v512i1
22-22 nounwind willreturn|void p0 v1024i1
21-22 readonly nounwind willreturn|v1024i1 v1024i1
21-22 readonly nounwind willreturn|v1024i1
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v1024i1 i32!
21-22 readonly nounwind willreturn|v2048i1 v2048i1 i32!
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v1024i1
21-23 readonly nounwind willreturn|v1024i1 v256i1 v16i8
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v16i8
21-23 readonly nounwind willreturn|v256i1 v1024i1 i32
21-23 readonly nounwind willreturn|v256i1,v256i1 v1024i1 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v256i1 i32
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v16i8 i32! i32! i32!
21-23 readonly nounwind willreturn|v1024i1 v256i1 v16i8 i32 i32 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v256i1 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v256i1 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v512i1 v256i1 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1 v256i1 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1
14-23 readonly nounwind willreturn|v512i1
14-23 nounwind willreturn|void i32!
14-23 nounwind willreturn|void i32! f64
14-23 nounwind willreturn|void i32! i32!
14-23 nounwind willreturn|void i32! integer
21-23 readonly nounwind willreturn|v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|ppcf128 f64 f64
21-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|integer integer
14-23 nounwind willreturn|f64
19-23 readonly nounwind willreturn|i64 i64 i64 i32! i64!
19-23 readonly nounwind willreturn|i32 i32 i32 i32! i32!
19-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i64 f128
14-23 readonly nounwind willreturn|f128 f128 i64
14-23 nounwind|void i64
14-23 nounwind willreturn|f64 f64
14-23 nounwind willreturn|f64 i32
14-23 readonly nounwind willreturn|f128 f128
14-15|i32 p0 i32
16-16|i32 p0 i8 i32
17-23 nounwind|i32 p0 i32
14-15|i32 p0 i64
16-16|i32 p0 i8 i64
17-23 nounwind|i32 p0 i64
14-15|void p0 f64
16-16|void p0 i8 f64
17-23 nounwind willreturn|void p0 f64
14-15|void i32 p0
16-16|void i32 p0 i8
17-23 nounwind|void i32 p0
14-15|void i64 p0
16-16|void i64 p0 i8
17-23 nounwind|void i64 p0
14-23 nounwind|i32 i32
14-23 nounwind|i32 i32 i32 i32
14-23 nounwind|i32 i32!
14-23 nounwind|i32
14-23 nounwind|void i64 i64 i32!
16-23 readonly nounwind willreturn|i32 float i32!
14-15|i32 f64 i32!
14-15|i32 f32 i32!
14-23 readonly nounwind willreturn|f64 f128
14-23 nounwind|void i32 i32 i32!
14-23 readonly nounwind willreturn|f64 ppcf128 i32
14-23 readonly nounwind willreturn|v256i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8,v16i8 v256i1
14-15|v2f64 p0
16-16|v2f64 p0 i8
17-23 readonly nounwind willreturn|v2f64 p0
14-15|v4i32 p0 i64
16-16|v4i32 p0 i8 i64
17-23 readonly nounwind willreturn|v4i32 p0 i64
14-15|v256i1 p0
16-16|v256i1 p0 i8
17-23 readonly nounwind willreturn|v256i1 p0
22-23 readonly nounwind willreturn|v256i1 p0 i64
22-23 readonly nounwind willreturn|v4i32 p0 i64
14-15|void v2f64 p0
16-16|void v2f64 p0 i8
17-23 nounwind|void v2f64 p0
14-15|void v4i32 p0 i64
16-16|void v4i32 p0 i8 i64
17-23 nounwind|void v4i32 p0 i64
14-15|void v256i1 p0
16-16|void v256i1 p0 i8
17-23 nounwind|void v256i1 p0
22-23 nounwind|void v256i1 p0 i64
22-23 nounwind|void v4i32 p0 i64
17-23 nounwind|void v4i32 p0
14-23 readonly nounwind willreturn|f64 f64 f64
14-23 readonly nounwind willreturn|v2i64 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 i32 v2f64 v2f64
14-23 readonly nounwind willreturn|v4f32 v2f64
14-23 readonly nounwind willreturn|v4i32 v2f64
14-23 readonly nounwind willreturn|v4f32 v8i16
14-23 readonly nounwind willreturn|v2f64 v4f32
14-23 readonly nounwind willreturn|v2i64 v4f32
14-23 readonly nounwind willreturn|v4f32 v2i64
14-23 readonly nounwind willreturn|v2f64 v4i32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v2f64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4f32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2f64 v2f64
22-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|i32 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 v16i8 i32
14-23 readonly nounwind willreturn|i32 v2f64
14-23 readonly nounwind willreturn|i32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2f64 i32!
14-23 readonly nounwind willreturn|v2i64 v2f64
14-23 readonly nounwind willreturn|v4i32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v2i64 i32
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8 i32!
23-23|v16i8 v16i8 v16i8 i32! i32! i32!
23-23|v16i8 v16i8 v16i8 i32! i32!
23-23|v16i8 v16i8 v16i8 v16i8 i32!`];
    case "r600":
      return [`;cube 0;ddx 1;ddy 1;dot4 2;group.barrier 3;implicitarg.ptr 4 5 6;kill 7;rat.store.typed 8;read.global.size.x 9;read.global.size.y 9;read.global.size.z 9;read.local.size.x 9;read.local.size.y 9;read.local.size.z 9;read.ngroups.x 9;read.ngroups.y 9;read.ngroups.z 9;read.tgid.x 9;read.tgid.y 9;read.tgid.z 9;read.tidig.x 9;read.tidig.y 9;read.tidig.z 9;recipsqrt.clamped 10;recipsqrt.ieee 10;store.stream.output 11;store.swizzle 12;tex 1;texc 1;txb 1;txbc 1;txf 13;txl 1;txlc 1;txq 13;`, `14-23 readonly nounwind willreturn|v4f32 v4f32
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
    case "riscv":
      return [`;aes32dsi 0 1;aes32dsmi 0 1;aes32esi 0 1;aes32esmi 0 1;aes64ds 2;aes64dsm 2;aes64es 2;aes64esm 2;aes64im 3;aes64ks1i 4;aes64ks2 2;bcompress 5;bdecompress 5;bfp 5;brev8 6 7;clmul 8 9;clmulh 8 10;clmulr 8 10;crc32.b 11;crc32.d 11;crc32.h 11;crc32.w 11;crc32c.b 11;crc32c.d 11;crc32c.h 11;crc32c.w 11;cv.alu.addN 12;cv.alu.addRN 12;cv.alu.addn 13;cv.alu.addrn 13;cv.alu.adduN 12;cv.alu.adduRN 12;cv.alu.addun 13;cv.alu.addurn 13;cv.alu.clip 14;cv.alu.clipu 14;cv.alu.subN 12;cv.alu.subRN 12;cv.alu.subn 13;cv.alu.subrn 13;cv.alu.subuN 12;cv.alu.subuRN 12;cv.alu.subun 13;cv.alu.suburn 13;cv.bitmanip.bclr 15;cv.bitmanip.bitrev 16;cv.bitmanip.bset 15;cv.bitmanip.clb 17;cv.bitmanip.extract 15;cv.bitmanip.extractu 15;cv.bitmanip.insert 18;cv.elw.elw 19;cv.mac.mac 20;cv.mac.machhsN 21;cv.mac.machhsRN 21;cv.mac.machhuN 21;cv.mac.machhuRN 21;cv.mac.macsN 21;cv.mac.macsRN 21;cv.mac.macuN 21;cv.mac.macuRN 21;cv.mac.msu 20;cv.mac.mulhhsN 22;cv.mac.mulhhsRN 22;cv.mac.mulhhuN 22;cv.mac.mulhhuRN 22;cv.mac.mulsN 22;cv.mac.mulsRN 22;cv.mac.muluN 22;cv.mac.muluRN 22;fsl 23;fsr 23;gorc 5;grev 5;masked.atomicrmw.add 24;masked.atomicrmw.add.i32 25;masked.atomicrmw.add.i64 26;masked.atomicrmw.max 27;masked.atomicrmw.max.i32 28;masked.atomicrmw.max.i64 29;masked.atomicrmw.min 27;masked.atomicrmw.min.i32 28;masked.atomicrmw.min.i64 29;masked.atomicrmw.nand 24;masked.atomicrmw.nand.i32 25;masked.atomicrmw.nand.i64 26;masked.atomicrmw.sub 24;masked.atomicrmw.sub.i32 25;masked.atomicrmw.sub.i64 26;masked.atomicrmw.umax 24;masked.atomicrmw.umax.i32 25;masked.atomicrmw.umax.i64 26;masked.atomicrmw.umin 24;masked.atomicrmw.umin.i32 25;masked.atomicrmw.umin.i64 26;masked.atomicrmw.xchg 24;masked.atomicrmw.xchg.i32 25;masked.atomicrmw.xchg.i64 26;masked.cmpxchg 27;masked.cmpxchg.i32 28;masked.cmpxchg.i64 29;masked.strided.load 30;masked.strided.store 31;mips.ehb 32;mips.ihb 32;mips.pause 32;mopr 33 34;moprr 35 36;nds.ffb 37;nds.ffmism 37;nds.ffzmism 37;nds.flmism 37;nds.vd4dots 38;nds.vd4dots.mask 39;nds.vd4dotsu 38;nds.vd4dotsu.mask 39;nds.vd4dotu 38;nds.vd4dotu.mask 39;nds.vfncvt.bf16.s 40;nds.vfpmadb 41;nds.vfpmadb.mask 42;nds.vfpmadt 41;nds.vfpmadt.mask 42;nds.vfwcvt.s.bf16 43;nds.vln 44;nds.vln.mask 45;nds.vlnu 44;nds.vlnu.mask 45;orc.b 6 7;paadd 46;paaddu 46;paas 46;pabd 46;pabdsumau 47;pabdsumu 48;pabdu 46;pas 46;pasa 46;pasub 46;pasubu 46;pause 49;pmerge 50;predsum 51;predsumu 51;psa 46;psabs 52;psas 46;pssa 46;seg2.load 53;seg2.load.mask 54;seg2.store 55;seg2.store.mask 56;seg3.load 57;seg3.load.mask 58;seg3.store 59;seg3.store.mask 60;seg4.load 61;seg4.load.mask 62;seg4.store 63;seg4.store.mask 64;seg5.load 65;seg5.load.mask 66;seg5.store 67;seg5.store.mask 68;seg6.load 69;seg6.load.mask 70;seg6.store 71;seg6.store.mask 72;seg7.load 73;seg7.load.mask 74;seg7.store 75;seg7.store.mask 76;seg8.load 77;seg8.load.mask 78;seg8.store 79;seg8.store.mask 80;sf.mm.e4m3.e4m3 81;sf.mm.e4m3.e5m2 81;sf.mm.e5m2.e4m3 81;sf.mm.e5m2.e5m2 81;sf.mm.f.f 81;sf.mm.s.s 82;sf.mm.s.u 82;sf.mm.u.s 82;sf.mm.u.u 82;sf.vc.fv.se 83;sf.vc.fvv.se 84 85;sf.vc.fvw.se 86;sf.vc.i.se 87;sf.vc.i.se.e16m1 88;sf.vc.i.se.e16m2 88;sf.vc.i.se.e16m4 88;sf.vc.i.se.e16m8 88;sf.vc.i.se.e16mf2 88;sf.vc.i.se.e16mf4 88;sf.vc.i.se.e32m1 88;sf.vc.i.se.e32m2 88;sf.vc.i.se.e32m4 88;sf.vc.i.se.e32m8 88;sf.vc.i.se.e32mf2 88;sf.vc.i.se.e64m1 88;sf.vc.i.se.e64m2 88;sf.vc.i.se.e64m4 88;sf.vc.i.se.e64m8 88;sf.vc.i.se.e8m1 88;sf.vc.i.se.e8m2 88;sf.vc.i.se.e8m4 88;sf.vc.i.se.e8m8 88;sf.vc.i.se.e8mf2 88;sf.vc.i.se.e8mf4 88;sf.vc.i.se.e8mf8 88;sf.vc.iv.se 89;sf.vc.ivv.se 90 91;sf.vc.ivw.se 92;sf.vc.v.fv 93 94;sf.vc.v.fv.se 93 95;sf.vc.v.fvv 96 97;sf.vc.v.fvv.se 96 98;sf.vc.v.fvw 99 97;sf.vc.v.fvw.se 99 98;sf.vc.v.i 100;sf.vc.v.i.se 101;sf.vc.v.iv 102 103;sf.vc.v.iv.se 102 104;sf.vc.v.ivv 105 106;sf.vc.v.ivv.se 105 107;sf.vc.v.ivw 108 106;sf.vc.v.ivw.se 108 107;sf.vc.v.vv 93 94;sf.vc.v.vv.se 93 95;sf.vc.v.vvv 96 97;sf.vc.v.vvv.se 96 98;sf.vc.v.vvw 99 97;sf.vc.v.vvw.se 99 98;sf.vc.v.x 109;sf.vc.v.x.se 110;sf.vc.v.xv 93 94;sf.vc.v.xv.se 93 95;sf.vc.v.xvv 96 97;sf.vc.v.xvv.se 96 98;sf.vc.v.xvw 99 97;sf.vc.v.xvw.se 99 98;sf.vc.vv.se 83;sf.vc.vvv.se 84 85;sf.vc.vvw.se 86;sf.vc.x.se 111;sf.vc.x.se.e16m1 112;sf.vc.x.se.e16m2 112;sf.vc.x.se.e16m4 112;sf.vc.x.se.e16m8 112;sf.vc.x.se.e16mf2 112;sf.vc.x.se.e16mf4 112;sf.vc.x.se.e32m1 112;sf.vc.x.se.e32m2 112;sf.vc.x.se.e32m4 112;sf.vc.x.se.e32m8 112;sf.vc.x.se.e32mf2 112;sf.vc.x.se.e64m1 112;sf.vc.x.se.e64m2 112;sf.vc.x.se.e64m4 112;sf.vc.x.se.e64m8 112;sf.vc.x.se.e8m1 112;sf.vc.x.se.e8m2 112;sf.vc.x.se.e8m4 112;sf.vc.x.se.e8m8 112;sf.vc.x.se.e8mf2 112;sf.vc.x.se.e8mf4 112;sf.vc.x.se.e8mf8 112;sf.vc.xv.se 83;sf.vc.xvv.se 84 85;sf.vc.xvw.se 86;sf.vfexp 113;sf.vfexp.mask 114;sf.vfexpa 113;sf.vfexpa.mask 114;sf.vfnrclip.x.f.qf 115;sf.vfnrclip.x.f.qf.mask 116;sf.vfnrclip.xu.f.qf 115;sf.vfnrclip.xu.f.qf.mask 116;sf.vfwmacc.4x4x4 117;sf.vlte16 118;sf.vlte32 118;sf.vlte64 118;sf.vlte8 118;sf.vqmacc.2x8x2 117;sf.vqmacc.4x8x4 117;sf.vqmaccsu.2x8x2 117;sf.vqmaccsu.4x8x4 117;sf.vqmaccu.2x8x2 117;sf.vqmaccu.4x8x4 117;sf.vqmaccus.2x8x2 117;sf.vqmaccus.4x8x4 117;sf.vsettk 119;sf.vsettm 119;sf.vsettnt 119;sf.vste16 118;sf.vste32 118;sf.vste64 118;sf.vste8 118;sf.vtdiscard 120;sf.vtmv.t.v 121;sf.vtmv.v.t 122;sf.vtzero.t 123;sha256sig0 124 125;sha256sig1 124 125;sha256sum0 124 125;sha256sum1 124 125;sha512sig0 3;sha512sig0h 126;sha512sig0l 126;sha512sig1 3;sha512sig1h 126;sha512sig1l 126;sha512sum0 3;sha512sum0r 126;sha512sum1 3;sha512sum1r 126;shfl 5;sm3p0 124 125;sm3p1 124 125;sm4ed 127 1;sm4ks 127 1;sseg2.load.mask 128;sseg2.store.mask 129;sseg3.load.mask 130;sseg3.store.mask 131;sseg4.load.mask 132;sseg4.store.mask 133;sseg5.load.mask 134;sseg5.store.mask 135;sseg6.load.mask 136;sseg6.store.mask 137;sseg7.load.mask 138;sseg7.store.mask 139;sseg8.load.mask 140;sseg8.store.mask 141;th.vmaqa 142;th.vmaqa.mask 143;th.vmaqasu 142;th.vmaqasu.mask 143;th.vmaqau 142;th.vmaqau.mask 143;th.vmaqaus 142;th.vmaqaus.mask 143;tuple.extract 144;tuple.insert 145;unshfl 5;unzip 6 7;vaadd 146 147 148;vaadd.mask 149 150;vaaddu 146 147 148;vaaddu.mask 149 150;vabd 151;vabd.mask 152;vabdu 151;vabdu.mask 152;vabs 153;vabs.mask 154;vadc 155 156;vadd 146 157;vadd.mask 158;vaesdf.vs 159;vaesdf.vv 160;vaesdm.vs 159;vaesdm.vv 160;vaesef.vs 159;vaesef.vv 160;vaesem.vs 159;vaesem.vv 160;vaeskf1 161;vaeskf2 162;vaesz.vs 159;vand 146 157;vand.mask 158;vandn 163;vandn.mask 164;vasub 146 147 148;vasub.mask 149 150;vasubu 146 147 148;vasubu.mask 149 150;vbrev 165;vbrev.mask 166;vbrev8 165;vbrev8.mask 166;vclmul 163;vclmul.mask 164;vclmulh 163;vclmulh.mask 164;vclz 165;vclz.mask 166;vcompress 167;vcpop 168;vcpop.mask 169;vcpopv 165;vcpopv.mask 166;vctz 165;vctz.mask 166;vdiv 146 157;vdiv.mask 158;vdivu 146 157;vdivu.mask 158;vdot4a 170;vdot4a.mask 171;vdot4asu 170;vdot4asu.mask 171;vdot4au 170;vdot4au.mask 171;vdot4aus 172;vdot4aus.mask 173;vfadd 146 147 148;vfadd.mask 149 150;vfclass 174 175;vfclass.mask 176 177;vfcvt.f.x.v 178 179 180;vfcvt.f.x.v.mask 181 182;vfcvt.f.xu.v 178 179 180;vfcvt.f.xu.v.mask 181 182;vfcvt.rtz.x.f.v 178 183;vfcvt.rtz.x.f.v.mask 184;vfcvt.rtz.xu.f.v 178 183;vfcvt.rtz.xu.f.v.mask 184;vfcvt.x.f.v 178 179 180;vfcvt.x.f.v.mask 181 182;vfcvt.xu.f.v 178 179 180;vfcvt.xu.f.v.mask 181 182;vfdiv 146 147 148;vfdiv.mask 149 150;vfirst 168;vfirst.mask 169;vfmacc 185 186 187;vfmacc.mask 188 189 190;vfmadd 185 186 187;vfmadd.mask 188 189 190;vfmax 146 157;vfmax.mask 158;vfmerge 155 156;vfmin 146 157;vfmin.mask 158;vfmsac 185 186 187;vfmsac.mask 188 189 190;vfmsub 185 186 187;vfmsub.mask 188 189 190;vfmul 146 147 148;vfmul.mask 149 150;vfmv.f.s 191;vfmv.s.f 192;vfmv.v.f 193 194;vfncvt.f.f.q 195;vfncvt.f.f.q.alt 195;vfncvt.f.f.q.alt.mask 196;vfncvt.f.f.q.mask 196;vfncvt.f.f.w 178 179 180;vfncvt.f.f.w.alt 195;vfncvt.f.f.w.alt.mask 196;vfncvt.f.f.w.mask 181 182;vfncvt.f.x.w 178 179 180;vfncvt.f.x.w.mask 181 182;vfncvt.f.xu.w 178 179 180;vfncvt.f.xu.w.mask 181 182;vfncvt.rod.f.f.w 178 183;vfncvt.rod.f.f.w.mask 184;vfncvt.rtz.x.f.w 178 183;vfncvt.rtz.x.f.w.mask 184;vfncvt.rtz.xu.f.w 178 183;vfncvt.rtz.xu.f.w.mask 184;vfncvt.sat.f.f.q 195;vfncvt.sat.f.f.q.alt 195;vfncvt.sat.f.f.q.alt.mask 196;vfncvt.sat.f.f.q.mask 196;vfncvt.sat.f.f.w 195;vfncvt.sat.f.f.w.alt 195;vfncvt.sat.f.f.w.alt.mask 196;vfncvt.sat.f.f.w.mask 196;vfncvt.x.f.w 178 179 180;vfncvt.x.f.w.mask 181 182;vfncvt.xu.f.w 178 179 180;vfncvt.xu.f.w.mask 181 182;vfncvtbf16.f.f.w 197;vfncvtbf16.f.f.w.mask 198;vfnmacc 185 186 187;vfnmacc.mask 188 189 190;vfnmadd 185 186 187;vfnmadd.mask 188 189 190;vfnmsac 185 186 187;vfnmsac.mask 188 189 190;vfnmsub 185 186 187;vfnmsub.mask 188 189 190;vfrdiv 146 147 148;vfrdiv.mask 149 150;vfrec7 199 200 201;vfrec7.mask 202 203;vfredmax 204;vfredmax.mask 205;vfredmin 204;vfredmin.mask 205;vfredosum 206 207;vfredosum.mask 208 209;vfredusum 206 207;vfredusum.mask 208 209;vfrsqrt7 199 210;vfrsqrt7.mask 211;vfrsub 146 147 148;vfrsub.mask 149 150;vfsgnj 146 157;vfsgnj.mask 158;vfsgnjn 146 157;vfsgnjn.mask 158;vfsgnjx 146 157;vfsgnjx.mask 158;vfslide1down 146 157;vfslide1down.mask 158;vfslide1up 146 157;vfslide1up.mask 158;vfsqrt 199 200 201;vfsqrt.mask 202 203;vfsub 146 147 148;vfsub.mask 149 150;vfwadd 212 213 214;vfwadd.mask 215 216;vfwadd.w 146 147 148;vfwadd.w.mask 149 150;vfwcvt.f.f.v 178 183;vfwcvt.f.f.v.alt 217;vfwcvt.f.f.v.alt.mask 218;vfwcvt.f.f.v.mask 184;vfwcvt.f.x.v 178 183;vfwcvt.f.x.v.mask 184;vfwcvt.f.xu.v 178 183;vfwcvt.f.xu.v.mask 184;vfwcvt.rtz.x.f.v 178 183;vfwcvt.rtz.x.f.v.mask 184;vfwcvt.rtz.xu.f.v 178 183;vfwcvt.rtz.xu.f.v.mask 184;vfwcvt.x.f.v 178 179 180;vfwcvt.x.f.v.mask 181 182;vfwcvt.xu.f.v 178 179 180;vfwcvt.xu.f.v.mask 181 182;vfwcvtbf16.f.f.v 219;vfwcvtbf16.f.f.v.mask 220;vfwmacc 221 222 223;vfwmacc.mask 224 225 226;vfwmaccbf16 227;vfwmaccbf16.mask 228;vfwmsac 221 222 223;vfwmsac.mask 224 225 226;vfwmul 212 213 214;vfwmul.mask 215 216;vfwnmacc 221 222 223;vfwnmacc.mask 224 225 226;vfwnmsac 221 222 223;vfwnmsac.mask 224 225 226;vfwredosum 206 207;vfwredosum.mask 208 209;vfwredusum 206 207;vfwredusum.mask 208 209;vfwsub 212 213 214;vfwsub.mask 215 216;vfwsub.w 146 147 148;vfwsub.w.mask 149 150;vghsh 229;vgmul.vv 160;vid 230 231;vid.mask 232 233;viota 234 235;viota.mask 236 237;vle 238 239 240 44;vle.mask 241 242 243 45;vleff 244 245 246 247;vleff.mask 248 249 250 251;vlm 252 253 254 255;vloxei 256 257 258 259;vloxei.mask 260 261 262 263;vloxseg2 264 265 266 267 268;vloxseg2.mask 269 270 271 272;vloxseg3 273 274 275 267 268;vloxseg3.mask 276 277 271 272;vloxseg4 278 279 280 267 268;vloxseg4.mask 281 282 271 272;vloxseg5 283 284 285 267 268;vloxseg5.mask 286 287 271 272;vloxseg6 288 289 290 267 268;vloxseg6.mask 291 292 271 272;vloxseg7 293 294 295 267 268;vloxseg7.mask 296 297 271 272;vloxseg8 298 299 300 267 268;vloxseg8.mask 301 302 271 272;vlse 303 304 305 306;vlse.mask 307 308 309 310;vlseg2 311 312 313 314 315;vlseg2.mask 316 317 318 319;vlseg2ff 320 321 322 323 324;vlseg2ff.mask 325 326 327 328;vlseg3 329 330 331 314 315;vlseg3.mask 332 333 318 319;vlseg3ff 334 335 336 323 324;vlseg3ff.mask 337 338 327 328;vlseg4 339 340 341 314 315;vlseg4.mask 342 343 318 319;vlseg4ff 344 345 346 323 324;vlseg4ff.mask 347 348 327 328;vlseg5 349 350 351 314 315;vlseg5.mask 352 353 318 319;vlseg5ff 354 355 356 323 324;vlseg5ff.mask 357 358 327 328;vlseg6 359 360 361 314 315;vlseg6.mask 362 363 318 319;vlseg6ff 364 365 366 323 324;vlseg6ff.mask 367 368 327 328;vlseg7 369 370 371 314 315;vlseg7.mask 372 373 318 319;vlseg7ff 374 375 376 323 324;vlseg7ff.mask 377 378 327 328;vlseg8 379 380 381 314 315;vlseg8.mask 382 383 318 319;vlseg8ff 384 385 386 323 324;vlseg8ff.mask 387 388 327 328;vlsseg2 389 390 391 392 393;vlsseg2.mask 394 395 396 397;vlsseg3 398 399 400 392 393;vlsseg3.mask 401 402 396 397;vlsseg4 403 404 405 392 393;vlsseg4.mask 406 407 396 397;vlsseg5 408 409 410 392 393;vlsseg5.mask 411 412 396 397;vlsseg6 413 414 415 392 393;vlsseg6.mask 416 417 396 397;vlsseg7 418 419 420 392 393;vlsseg7.mask 421 422 396 397;vlsseg8 423 424 425 392 393;vlsseg8.mask 426 427 396 397;vluxei 256 257 258 259;vluxei.mask 260 261 262 263;vluxseg2 264 265 266 267 268;vluxseg2.mask 269 270 271 272;vluxseg3 273 274 275 267 268;vluxseg3.mask 276 277 271 272;vluxseg4 278 279 280 267 268;vluxseg4.mask 281 282 271 272;vluxseg5 283 284 285 267 268;vluxseg5.mask 286 287 271 272;vluxseg6 288 289 290 267 268;vluxseg6.mask 291 292 271 272;vluxseg7 293 294 295 267 268;vluxseg7.mask 296 297 271 272;vluxseg8 298 299 300 267 268;vluxseg8.mask 301 302 271 272;vmacc 185 428;vmacc.mask 188 429;vmadc 430;vmadc.carry.in 431;vmadd 185 428;vmadd.mask 188 429;vmand 432;vmandn 432;vmax 146 157;vmax.mask 158;vmaxu 146 157;vmaxu.mask 158;vmclr 433;vmerge 155 156;vmfeq 430;vmfeq.mask 434;vmfge 430;vmfge.mask 434;vmfgt 430;vmfgt.mask 434;vmfle 430;vmfle.mask 434;vmflt 430;vmflt.mask 434;vmfne 430;vmfne.mask 434;vmin 146 157;vmin.mask 158;vminu 146 157;vminu.mask 158;vmnand 432;vmnor 432;vmor 432;vmorn 432;vmsbc 430;vmsbc.borrow.in 431;vmsbf 435;vmsbf.mask 436;vmseq 430;vmseq.mask 434;vmset 433;vmsge 430;vmsge.mask 434;vmsgeu 430;vmsgeu.mask 434;vmsgt 430;vmsgt.mask 434;vmsgtu 430;vmsgtu.mask 434;vmsif 435;vmsif.mask 436;vmsle 430;vmsle.mask 434;vmsleu 430;vmsleu.mask 434;vmslt 430;vmslt.mask 434;vmsltu 430;vmsltu.mask 434;vmsne 430;vmsne.mask 434;vmsof 435;vmsof.mask 436;vmul 146 157;vmul.mask 158;vmulh 146 157;vmulh.mask 158;vmulhsu 146 157;vmulhsu.mask 158;vmulhu 146 157;vmulhu.mask 158;vmv.s.x 437;vmv.v.v 199 210;vmv.v.x 438 439;vmv.x.s 440;vmxnor 432;vmxor 432;vnclip 212 213 214;vnclip.mask 215 216;vnclipu 212 213 214;vnclipu.mask 215 216;vnmsac 185 428;vnmsac.mask 188 429;vnmsub 185 428;vnmsub.mask 188 429;vnsra 212 441;vnsra.mask 442;vnsrl 212 441;vnsrl.mask 442;vor 146 157;vor.mask 158;vpaire 151;vpaire.mask 152;vpairo 151;vpairo.mask 152;vqdot 443;vqdot.mask 444;vqdotsu 443;vqdotsu.mask 444;vqdotu 443;vqdotu.mask 444;vqdotus 445;vqdotus.mask 446;vredand 204;vredand.mask 205;vredmax 204;vredmax.mask 205;vredmaxu 204;vredmaxu.mask 205;vredmin 204;vredmin.mask 205;vredminu 204;vredminu.mask 205;vredor 204;vredor.mask 205;vredsum 204;vredsum.mask 205;vredxor 204;vredxor.mask 205;vrem 146 157;vrem.mask 158;vremu 146 157;vremu.mask 158;vrev8 165;vrev8.mask 166;vrgather.vv 447 448;vrgather.vv.mask 449;vrgather.vx 450 451;vrgather.vx.mask 452;vrgatherei16.vv 453 454;vrgatherei16.vv.mask 455;vrol 163;vrol.mask 164;vror 163;vror.mask 164;vrsub 146 157;vrsub.mask 158;vsadd 146 157;vsadd.mask 158;vsaddu 146 157;vsaddu.mask 158;vsbc 155 156;vse 456 457 458 459;vse.mask 460 461 462 463;vsetvli 464;vsetvli.opt 465;vsetvlimax 466;vsetvlimax.opt 467;vsext 178 183;vsext.mask 468;vsha2ch 229;vsha2cl 229;vsha2ms 229;vslide1down 146 157;vslide1down.mask 158;vslide1up 146 157;vslide1up.mask 158;vslidedown 469 470;vslidedown.mask 471 472;vslideup 469 470;vslideup.mask 471 472;vsll 146 157;vsll.mask 158;vsm 456 457 458 459;vsm3c 162;vsm3me 163;vsm4k 161;vsm4r.vs 159;vsm4r.vv 160;vsmul 146 147 148;vsmul.mask 149 150;vsoxei 473 474 475 476;vsoxei.mask 477 478 479 480;vsoxseg2 481 482 483 484;vsoxseg2.mask 485 486 487 488;vsoxseg3 489 490 483 484;vsoxseg3.mask 491 492 487 488;vsoxseg4 493 494 483 484;vsoxseg4.mask 495 496 487 488;vsoxseg5 497 498 483 484;vsoxseg5.mask 499 500 487 488;vsoxseg6 501 502 483 484;vsoxseg6.mask 503 504 487 488;vsoxseg7 505 506 483 484;vsoxseg7.mask 507 508 487 488;vsoxseg8 509 510 483 484;vsoxseg8.mask 511 512 487 488;vsra 146 157;vsra.mask 158;vsrl 146 157;vsrl.mask 158;vsse 513 514 515 516;vsse.mask 517 518 519 520;vsseg2 521 522 523 524;vsseg2.mask 525 526 483 484;vsseg3 527 528 523 524;vsseg3.mask 529 530 483 484;vsseg4 531 532 523 524;vsseg4.mask 533 534 483 484;vsseg5 535 536 523 524;vsseg5.mask 537 538 483 484;vsseg6 539 540 523 524;vsseg6.mask 541 542 483 484;vsseg7 543 544 523 524;vsseg7.mask 545 546 483 484;vsseg8 547 548 523 524;vsseg8.mask 549 550 483 484;vssra 146 147 148;vssra.mask 149 150;vssrl 146 147 148;vssrl.mask 149 150;vssseg2 551 552 553 554;vssseg2.mask 555 556 557 558;vssseg3 559 560 553 554;vssseg3.mask 561 562 557 558;vssseg4 563 564 553 554;vssseg4.mask 565 566 557 558;vssseg5 567 568 553 554;vssseg5.mask 569 570 557 558;vssseg6 571 572 553 554;vssseg6.mask 573 574 557 558;vssseg7 575 576 553 554;vssseg7.mask 577 578 557 558;vssseg8 579 580 553 554;vssseg8.mask 581 582 557 558;vssub 146 157;vssub.mask 158;vssubu 146 157;vssubu.mask 158;vsub 146 157;vsub.mask 158;vsuxei 473 474 475 476;vsuxei.mask 477 478 479 480;vsuxseg2 481 482 483 484;vsuxseg2.mask 485 486 487 488;vsuxseg3 489 490 483 484;vsuxseg3.mask 491 492 487 488;vsuxseg4 493 494 483 484;vsuxseg4.mask 495 496 487 488;vsuxseg5 497 498 483 484;vsuxseg5.mask 499 500 487 488;vsuxseg6 501 502 483 484;vsuxseg6.mask 503 504 487 488;vsuxseg7 505 506 483 484;vsuxseg7.mask 507 508 487 488;vsuxseg8 509 510 483 484;vsuxseg8.mask 511 512 487 488;vunzipe 583;vunzipe.mask 584;vunzipo 583;vunzipo.mask 584;vwabda 585;vwabda.mask 586;vwabdau 585;vwabdau.mask 586;vwadd 212 441;vwadd.mask 442;vwadd.w 146 157;vwadd.w.mask 158;vwaddu 212 441;vwaddu.mask 442;vwaddu.w 146 157;vwaddu.w.mask 158;vwmacc 221 587;vwmacc.mask 224 588;vwmaccsu 221 587;vwmaccsu.mask 224 588;vwmaccu 221 587;vwmaccu.mask 224 588;vwmaccus 221 587;vwmaccus.mask 224 588;vwmul 212 441;vwmul.mask 442;vwmulsu 212 441;vwmulsu.mask 442;vwmulu 212 441;vwmulu.mask 442;vwredsum 204;vwredsum.mask 205;vwredsumu 204;vwredsumu.mask 205;vwsll 589;vwsll.mask 590;vwsub 212 441;vwsub.mask 442;vwsub.w 146 157;vwsub.w.mask 158;vwsubu 212 441;vwsubu.mask 442;vwsubu.w 146 157;vwsubu.w.mask 158;vxor 146 157;vxor.mask 158;vzext 178 183;vzext.mask 468;vzip 591;vzip.mask 592;xperm.b 5;xperm.h 5;xperm.n 5;xperm.w 5;xperm4 8 10;xperm8 8 10;zip 6 7;`, `14-16|i32 i32 i32 i8!
17-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind willreturn|i64 i64
14-23 readonly nounwind willreturn|i64 i64 i32!
14-15|any same:0 same:0
14-21|any same:0
22-23 readonly nounwind willreturn|integer same:0
14-21|any same:0 same:0
22-22 readonly nounwind willreturn|integer same:0 same:0
22-23 readonly nounwind willreturn|integer same:0 same:0
14-15|any same:0
20-23 readonly nounwind willreturn|i32 i32 i32 i32
19-19|i32 i32 i32 i32
19-23 readonly nounwind willreturn|i32 i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32! i32!
18-23 readonly nounwind willreturn|i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32 i32
22-23 readonly nounwind|i32 p0
19-23 readonly nounwind willreturn|i32 i32 i32 i32
19-23 readonly nounwind willreturn|i32 i32 i32 i32 i32!
19-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-15|any same:0 same:0 same:0
22-23 nounwind|integer pointer same:0 same:0 same:0!
14-21|i32 pointer i32 i32 i32!
14-21|i64 pointer i64 i64 i64!
22-23 nounwind|integer pointer same:0 same:0 same:0 same:0!
14-21|i32 pointer i32 i32 i32 i32!
14-21|i64 pointer i64 i64 i64 i64!
14-19|vector same:0 pointer integer lanes:0:i1
14-19|void vector pointer integer lanes:0:i1
22-23 nounwind|void
19-21|any same:0 same:0!
22-23 readonly nounwind willreturn|integer same:0 same:0!
19-21|any same:0 same:0 same:0!
22-23 readonly nounwind willreturn|integer same:0 same:0 same:0!
22-23 readonly nounwind|integer same:0 same:0
21-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
21-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer same:3!
21-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
21-23 readonly nounwind willreturn|vector same:0 same:0 any integer! same:2
21-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!
21-23 readonly nounwind willreturn|vector same:0 vector integer
21-23 readonly nounwind willreturn|vector same:0 pointer integer
21-23 readonly nounwind willreturn|vector same:0 pointer lanes:0:i1 integer same:2!
23-23|vector same:0 same:0
23-23|integer same:0 vector same:1
23-23|integer vector same:1
21-23 nounwind willreturn|void
23-23|vector same:0 same:0 same:0
23-23|integer vector same:0
23-23|vector same:0
15-20|vector,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
22-23 nounwind willreturn|void integer! vector same:1 same:0 same:0 same:0 same:0!
22-23 nounwind willreturn|void integer! vector vector same:0 same:0 same:0 same:0!
17-23 nounwind|void integer! same:0! vector any integer
17-17|void integer! vector same:1 any integer
18-23 nounwind|void integer! vector vector any integer
17-23 nounwind|void integer! vector vector any integer
19-23 nounwind|void integer! same:0! same:0! any! same:0! same:0! integer
17-18|void integer! same:0! same:0! any! integer
17-23 nounwind|void integer! same:0! vector any! integer
17-17|void integer! vector same:1 any! integer
18-23 nounwind|void integer! vector vector any! integer
17-23 nounwind|void integer! vector vector any! integer
17-17|vector integer! same:0 any integer
18-23 readonly nounwind|vector integer! vector any integer
18-23 nounwind|vector integer! vector any integer
17-17|vector integer! same:0 same:0 any integer
18-23 readonly nounwind|vector integer! vector vector any integer
18-23 nounwind|vector integer! vector vector any integer
17-17|vector integer! same:0 vector any integer
17-23 readonly nounwind|vector integer! same:1! any! integer
17-23 nounwind|vector integer! same:1! any! integer
17-17|vector integer! same:0 any! integer
18-23 readonly nounwind|vector integer! vector any! integer
18-23 nounwind|vector integer! vector any! integer
17-17|vector integer! same:0 same:0 any! integer
18-23 readonly nounwind|vector integer! vector vector any! integer
18-23 nounwind|vector integer! vector vector any! integer
17-17|vector integer! same:0 vector any! integer
17-23 readonly nounwind|vector integer! same:1! any integer
17-23 nounwind|vector integer! same:1! any integer
19-23 nounwind|void integer! same:0! same:0! any same:0! same:0! integer
17-18|void integer! same:0! same:0! any integer
22-23 readonly nounwind willreturn|vector same:0 same:0 integer
22-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
18-23 readonly nounwind willreturn|vector same:0 float.vector element:1 integer! same:2
18-23 readonly nounwind willreturn|vector same:0 float.vector element:1 lanes:0:i1 integer! same:2 same:2!
18-23 readonly nounwind willreturn|vector same:0 vector vector integer same:3!
22-23 nounwind willreturn|void integer p0 same:0
22-23 readonly nounwind willreturn|integer same:0 same:0! same:0!
22-23 nounwind willreturn|void
22-23 nounwind willreturn|void same:1 vector integer
22-23 nounwind willreturn|vector integer same:1
22-23 nounwind willreturn|void integer! same:0 same:0 same:0! same:0!
14-16|integer same:0
17-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32
14-16|integer same:0 same:0 i8!
22-23 readonly nounwind willreturn|vector,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
16-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
16-23 readonly nounwind willreturn|vector same:0 any vector lanes:2:i1 integer same:3!
20-23 readonly nounwind willreturn|vector any i32!
20-23 readonly nounwind willreturn|any same:0 vector i32!
14-14|vector same:0 any integer
15-16|vector same:0 same:0 any integer
17-23 readonly nounwind willreturn|vector same:0 same:0 any integer! same:2
14-16|vector same:0 same:0 any lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!
23-23|vector same:0 same:0 same:0 integer
23-23|vector same:0 same:0 same:0 lanes:0:i1 integer same:1!
23-23|vector same:0 same:0 integer
23-23|vector same:0 same:0 lanes:0:i1 integer same:1!
14-14|vector same:0 any lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 any integer
14-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1!
18-23 readonly nounwind willreturn|vector same:0 same:0 any! integer
18-23 readonly nounwind willreturn|vector same:0 same:0 any! integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 any integer
18-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 integer
18-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer
14-23 readonly nounwind willreturn|same:1 vector integer
14-23 readonly nounwind willreturn|same:1 vector same:0 integer
23-23|vector same:0 same:0 any integer same:2!
23-23|vector same:0 same:0 any lanes:0:i1 integer same:2!
23-23|vector same:0 same:0 integer integer same:2!
23-23|vector same:0 same:0 integer lanes:0:i1 integer same:2!
14-14|bits:0 vector integer
15-23 readonly nounwind willreturn|bits:0 bits:0 vector integer
14-14|bits:0 bits:0 vector lanes:0:i1 integer
15-23 readonly nounwind willreturn|bits:0 bits:0 vector lanes:0:i1 integer same:1!
14-14|vector vector integer
15-16|vector same:0 vector integer
17-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
14-16|vector same:0 vector lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
15-23 readonly nounwind willreturn|vector same:0 vector integer
14-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
14-14|vector same:0 any same:0 integer
15-16|vector same:0 any same:0 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 any same:0 integer! same:2 same:2!
14-14|vector same:0 any same:0 lanes:0:i1 integer
15-16|vector same:0 any same:0 lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 any same:0 lanes:0:i1 integer! same:2 same:2!
14-23 readonly nounwind willreturn|element:0 float.vector
14-23 readonly nounwind willreturn|float.vector same:0 element:0 integer
14-14|float.vector element:0 integer
15-23 readonly nounwind willreturn|float.vector same:0 element:0 integer
22-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
22-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
18-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
14-14|vector same:0 integer
15-16|vector same:0 same:0 integer
17-23 readonly nounwind willreturn|vector same:0 same:0 integer! same:1
14-16|vector same:0 same:0 lanes:0:i1 integer same:1!
17-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer! same:1 same:1!
14-23 readonly nounwind willreturn|vector same:0 vector same:0 integer
14-23 readonly nounwind willreturn|vector same:0 vector same:0 lanes:1:i1 integer
14-16|vector same:0 vector same:0 integer
17-23 readonly nounwind willreturn|vector same:0 vector same:0 integer! same:2
14-16|vector same:0 vector same:0 lanes:1:i1 integer
17-23 readonly nounwind willreturn|vector same:0 vector same:0 lanes:1:i1 integer! same:2
15-23 readonly nounwind willreturn|vector same:0 same:0 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
14-14|vector vector any integer
15-16|vector same:0 vector any integer
17-23 readonly nounwind willreturn|vector same:0 vector any integer! same:3
14-16|vector same:0 vector any lanes:0:i1 integer same:3!
17-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer! same:3 same:3!
22-23 readonly nounwind willreturn|vector same:0 vector integer
22-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer
18-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
14-14|vector same:0 any vector integer
15-16|vector same:0 any vector integer same:3!
17-23 readonly nounwind willreturn|vector same:0 any vector integer! same:3 same:3!
14-14|vector same:0 any vector lanes:0:i1 integer
15-16|vector same:0 any vector lanes:0:i1 integer same:3!
17-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 any vector integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 same:0 any integer same:2!
14-14|vector integer
15-23 readonly nounwind willreturn|vector same:0 integer
14-14|vector same:0 lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 integer same:1!
14-14|vector lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 integer
14-14|vector same:0 lanes:0:i1 lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 lanes:0:i1 integer same:1!
14-15|vector same:0 p0 integer
16-16|vector same:0 p0 same:0 integer
17-20|vector same:0 p0 integer
14-15|vector same:0 p0 lanes:0:i1 integer same:1!
16-16|vector same:0 p0 same:0 lanes:0:i1 integer! same:1
17-20|vector same:0 p0 lanes:0:i1 integer same:1!
14-15|vector,integer same:0 p0 same:1
16-16|vector,integer same:0 p0 same:0 same:1
17-20|vector,integer same:0 p0 same:1
21-23 nounwind willreturn|vector,integer same:0 pointer same:1
14-15|vector,integer same:0 p0 lanes:0:i1 same:1 same:1!
16-16|vector,integer same:0 p0 same:0 lanes:0:i1 same:1! same:1
17-20|vector,integer same:0 p0 lanes:0:i1 same:1 same:1!
21-23 nounwind willreturn|vector,integer same:0 pointer lanes:0:i1 same:1 same:1!
14-15|vector p0 integer
16-16|vector p0 same:0 integer
17-20|vector p0 integer
21-23 readonly nounwind willreturn|vector pointer integer
14-15|vector same:0 p0 vector integer
16-16|vector same:0 p0 same:0 vector integer
17-20|vector same:0 p0 vector integer
21-23 readonly nounwind willreturn|vector same:0 pointer vector integer
14-15|vector same:0 p0 vector lanes:0:i1 integer same:2!
16-16|vector same:0 p0 same:0 vector lanes:0:i1 integer! same:2
17-20|vector same:0 p0 vector lanes:0:i1 integer same:2!
21-23 readonly nounwind willreturn|vector same:0 pointer vector lanes:0:i1 integer same:3!
14-14|vector,same:0 _ vector integer
15-16|vector,same:0 same:0 same:0 _ vector integer
17-19|vector,same:0 same:0 same:0 p0 vector integer
20-20|any same:0 p0 vector integer same:2!
21-23 readonly nounwind willreturn|any same:0 pointer vector integer same:3!
14-16|vector,same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
20-20|any same:0 p0 vector vector integer same:3! same:3!
21-23 readonly nounwind willreturn|any same:0 pointer vector vector integer same:4! same:4!
14-14|vector,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-15|vector same:0 p0 integer same:1
16-16|vector same:0 p0 same:0 integer same:1
17-20|vector same:0 p0 integer same:1
21-23 readonly nounwind willreturn|vector same:0 pointer integer same:2
14-15|vector same:0 p0 integer lanes:0:i1 same:1 same:1!
16-16|vector same:0 p0 same:0 integer lanes:0:i1 same:1! same:1
17-20|vector same:0 p0 integer lanes:0:i1 same:1 same:1!
21-23 readonly nounwind willreturn|vector same:0 pointer integer lanes:0:i1 same:2 same:2!
14-14|vector,same:0 _ integer
15-16|vector,same:0 same:0 same:0 _ integer
17-19|vector,same:0 same:0 same:0 p0 integer
20-20|any same:0 p0 integer same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer same:2!
14-16|vector,same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
20-20|any same:0 p0 vector integer same:2! same:2!
21-23 readonly nounwind willreturn|any same:0 pointer vector integer same:3! same:3!
14-14|vector,same:0,integer _ same:1
15-16|vector,same:0,integer same:0 same:0 _ same:1
17-19|vector,same:0,integer same:0 same:0 p0 same:1
20-20|any,integer same:0 p0 same:1 same:1!
21-23 nounwind willreturn|any,integer same:0 pointer same:1 same:1!
14-16|vector,same:0,integer same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,integer same:0 same:0 p0 lanes:0:i1 same:1 same:1!
20-20|any,integer same:0 p0 vector same:1 same:1! same:1!
21-23 nounwind willreturn|any,integer same:0 pointer vector same:1 same:1! same:1!
14-14|vector,same:0,same:0 _ integer
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,integer same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,integer same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,integer same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,integer same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0 _ integer same:1
15-16|vector,same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0 same:0 same:0 p0 integer same:1
20-20|any same:0 p0 integer same:1 same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer same:2 same:2!
14-16|vector,same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
20-20|any same:0 p0 integer vector same:1 same:1! same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer vector same:2 same:2! same:2!
14-14|vector,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
15-23 readonly nounwind willreturn|vector same:0 any same:0 integer same:2!
15-23 readonly nounwind willreturn|vector same:0 any same:0 lanes:0:i1 integer same:2!
14-23 readonly nounwind willreturn|lanes:0:i1 vector any integer
14-23 readonly nounwind willreturn|lanes:0:i1 vector any lanes:0:i1 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 integer
14-23 readonly nounwind willreturn|vector integer
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector any lanes:0:i1 integer
14-23 readonly nounwind willreturn|vector same:0 integer
14-23 readonly nounwind willreturn|integer same:0 same:0 same:0 integer
14-23 readonly nounwind willreturn|integer.vector same:0 element:0 integer
14-14|integer.vector element:0 integer
15-23 readonly nounwind willreturn|integer.vector same:0 element:0 integer
14-23 readonly nounwind willreturn|element:0 integer.vector
15-23 readonly nounwind willreturn|vector same:0 vector any integer
14-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector any integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector integer integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector integer lanes:0:i1 integer same:3!
14-14|vector same:0 bits:0 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 bits:0 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 bits:0 lanes:0:i1 integer same:1!
14-14|vector same:0 integer same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1
14-23 readonly nounwind willreturn|vector same:0 same:0 integer lanes:0:i1 same:1 same:1!
14-14|vector same:0 lanes:0:i16 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i16 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i16 lanes:0:i1 integer same:1!
14-15|void vector p0 integer
16-16|void vector p0 same:0 integer
17-20|void vector p0 integer
21-23 nounwind willreturn|void vector pointer integer
14-15|void vector p0 lanes:0:i1 integer
16-16|void vector p0 same:0 lanes:0:i1 integer
17-20|void vector p0 lanes:0:i1 integer
21-23 nounwind willreturn|void vector pointer lanes:0:i1 integer
14-23 readonly nounwind willreturn|integer same:0 same:0! same:0!
14-16|integer same:0 same:0! same:0!
14-23 readonly nounwind willreturn|integer same:0! same:0!
14-16|integer same:0! same:0!
14-23 readonly nounwind willreturn|vector same:0 vector lanes:1:i1 integer same:2!
14-14|vector same:0 same:0 integer same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1 same:1!
14-14|vector same:0 same:0 integer lanes:0:i1 same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer lanes:0:i1 same:1 same:1!
14-15|void vector p0 integer integer
16-16|void vector p0 same:0 integer integer
17-20|void vector p0 integer integer
21-23 nounwind willreturn|void vector pointer integer integer
14-15|void vector p0 vector lanes:0:i1 integer
16-16|void vector p0 same:0 vector lanes:0:i1 integer
17-20|void vector p0 vector lanes:0:i1 integer
21-23 nounwind willreturn|void vector pointer vector lanes:0:i1 integer
14-16|void vector same:0 _ vector integer
17-19|void vector same:0 p0 vector integer
20-20|void any p0 vector integer same:2!
21-23 nounwind willreturn|void any pointer vector integer same:3!
14-16|void vector same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 p0 vector lanes:0:i1 integer
20-20|void any p0 vector vector integer same:3!
21-23 nounwind willreturn|void any pointer vector vector integer same:4!
14-16|void vector same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-15|void vector p0 integer same:1
16-16|void vector p0 same:0 integer same:1
17-20|void vector p0 integer same:1
21-23 nounwind willreturn|void vector pointer integer same:2
14-15|void vector p0 integer lanes:0:i1 same:1
16-16|void vector p0 same:0 integer lanes:0:i1 same:1
17-20|void vector p0 integer lanes:0:i1 same:1
21-23 nounwind willreturn|void vector pointer integer lanes:0:i1 same:2
14-16|void vector same:0 _ integer
17-19|void vector same:0 p0 integer
20-20|void any p0 integer same:1!
21-23 nounwind willreturn|void any pointer integer same:2!
14-16|void vector same:0 _ lanes:0:i1 integer
17-19|void vector same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 _ integer
17-19|void vector same:0 same:0 p0 integer
14-16|void vector same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 _ integer same:1
17-19|void vector same:0 p0 integer same:1
20-20|void any p0 integer same:1 same:1!
21-23 nounwind willreturn|void any pointer integer same:2 same:2!
14-16|void vector same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 p0 integer lanes:0:i1 same:1
20-20|void any p0 integer vector same:1 same:1!
21-23 nounwind willreturn|void any pointer integer vector same:2 same:2!
14-16|void vector same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
23-23|vector same:0 vector integer
23-23|vector same:0 vector lanes:0:i1 integer same:2!
23-23|vector same:0 any vector integer same:3!
23-23|vector same:0 any vector lanes:0:i1 integer same:3!
15-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
15-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer same:3!
18-23 readonly nounwind willreturn|vector same:0 vector any integer
18-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
23-23|vector same:0 vector same:1 integer
23-23|vector same:0 vector same:1 lanes:1:i1 integer same:2!`];
    case "s390":
      return [`;bdepg 0;bextg 0;efpc 1;etnd 2;lcbb 3 4 5;ntstg 6 7 8;ppa.txassist 9;sfpc 9;tabort 10;tbegin 11 12 13;tbegin.nofloat 11 12 13;tbeginc 14 15 16;tdc 17;tend 1;vaccb 18;vacccq 19 20;vaccf 21;vaccg 22;vacch 23;vaccq 24 25;vacq 19 20;vaq 24 25;vavgb 18;vavgf 21;vavgg 22;vavgh 23;vavglb 18;vavglf 21;vavglg 22;vavglh 23;vavglq 26;vavgq 26;vbperm 27;vceqbs 28;vceqfs 29;vceqgs 30;vceqhs 31;vceqqs 32;vcfn 33;vchbs 28;vchfs 29;vchgs 30;vchhs 31;vchlbs 28;vchlfs 29;vchlgs 30;vchlhs 31;vchlqs 32;vchqs 32;vcksm 21;vclfnhs 34;vclfnls 34;vcnf 33;vcrnfs 35;verimb 36;verimf 37;verimg 38;verimh 39;verllb 40;verllf 41;verllg 42;verllh 43;verllvb 24;verllvf 44;verllvg 45;verllvh 46;veval 47;vfaeb 48;vfaebs 49;vfaef 50;vfaefs 51;vfaeh 52;vfaehs 53;vfaezb 48;vfaezbs 49;vfaezf 50;vfaezfs 51;vfaezh 52;vfaezhs 53;vfcedbs 54;vfcesbs 55;vfchdbs 54;vfchedbs 54;vfchesbs 55;vfchsbs 55;vfeeb 18;vfeebs 28;vfeef 21;vfeefs 29;vfeeh 23;vfeehs 31;vfeezb 18;vfeezbs 28;vfeezf 21;vfeezfs 29;vfeezh 23;vfeezhs 31;vfeneb 18;vfenebs 28;vfenef 21;vfenefs 29;vfeneh 23;vfenehs 31;vfenezb 18;vfenezbs 28;vfenezf 21;vfenezfs 29;vfenezh 23;vfenezhs 31;vfidb 56;vfisb 57;vfmaxdb 58;vfmaxsb 59;vfmindb 58;vfminsb 59;vftcidb 60;vftcisb 61;vgemb 62;vgemf 63;vgemg 64;vgemh 65;vgemq 66;vgfmab 67;vgfmaf 68;vgfmag 69 70;vgfmah 71;vgfmb 72;vgfmf 73;vgfmg 74 75;vgfmh 76;vistrb 77;vistrbs 78;vistrf 79;vistrfs 80;vistrh 81;vistrhs 82;vlbb 83 84 85;vll 86 87 88;vlrl 86 87 88;vmaeb 67;vmaef 68;vmaeg 89;vmaeh 71;vmahb 90;vmahf 91;vmahg 92;vmahh 93;vmahq 94;vmaleb 67;vmalef 68;vmaleg 89;vmaleh 71;vmalhb 90;vmalhf 91;vmalhg 92;vmalhh 93;vmalhq 94;vmalob 67;vmalof 68;vmalog 89;vmaloh 71;vmaob 67;vmaof 68;vmaog 89;vmaoh 71;vmeb 72;vmef 73;vmeg 95;vmeh 76;vmhb 18;vmhf 21;vmhg 96;vmhh 23;vmhq 26;vmleb 72;vmlef 73;vmleg 95;vmleh 76;vmlhb 18;vmlhf 21;vmlhg 96;vmlhh 23;vmlhq 26;vmlob 72;vmlof 73;vmlog 95;vmloh 76;vmob 72;vmof 73;vmog 95;vmoh 76;vmslg 97 98;vpdi 99;vperm 90;vpklsf 100;vpklsfs 101;vpklsg 102;vpklsgs 103;vpklsh 104;vpklshs 105;vpksf 100;vpksfs 101;vpksg 102;vpksgs 103;vpksh 104;vpkshs 105;vsbcbiq 19 20;vsbiq 19 20;vscbib 18;vscbif 21;vscbig 22;vscbih 23;vscbiq 24 25;vsl 18;vslb 18;vsld 48;vsldb 48;vsq 24 25;vsra 18;vsrab 18;vsrd 48;vsrl 18;vsrlb 18;vstl 106 107 108;vstrcb 36;vstrcbs 109;vstrcf 37;vstrcfs 110;vstrch 39;vstrchs 111;vstrczb 36;vstrczbs 109;vstrczf 37;vstrczfs 110;vstrczh 39;vstrczhs 111;vstrl 106 107 108;vstrsb 112;vstrsf 113;vstrsh 114;vstrszb 112;vstrszf 113;vstrszh 114;vsumb 115;vsumgf 73;vsumgh 116;vsumh 76;vsumqf 117 118;vsumqg 74 75;vtm 119;vuphb 120;vuphf 121;vuphg 122;vuphh 123;vuplb 120;vuplf 121;vuplg 122;vuplhb 120;vuplhf 121;vuplhg 122;vuplhh 123;vuplhw 123;vupllb 120;vupllf 121;vupllg 122;vupllh 123;`, `20-23 readonly nounwind|i64 i64 i64
14-23 nounwind|i32
14-23 readonly nounwind|i32
14-15|i32 p0 i32!
16-16|i32 p0 i8! i32
17-23 readonly nounwind|i32 p0 i32!
14-15|void i64 p0
16-16|void i64 p0 i64
17-23 nounwind|void i64 p0
14-23 nounwind|void i32
14-23 noreturn|void i64
14-15|i32 p0 i32
16-16|i32 p0 i8 i32
17-23 nounwind|i32 p0 i32
14-15|void p0 i32
16-16|void p0 i8 i32
17-23 nounwind|void p0 i32
14-23 readonly nounwind|i32 float i64
14-23 readonly nounwind|v16i8 v16i8 v16i8
14-17|v16i8 v16i8 v16i8 v16i8
18-23 readonly nounwind|i128 i128 i128 i128
14-23 readonly nounwind|v4i32 v4i32 v4i32
14-23 readonly nounwind|v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16
14-17|v16i8 v16i8 v16i8
18-23 readonly nounwind|i128 i128 i128
20-23 readonly nounwind|i128 i128 i128
14-23 readonly nounwind|v2i64 v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32
14-23 readonly nounwind|v2i64,i32 v2i64 v2i64
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16
20-23 readonly nounwind|i128,i32 i128 i128
14-23 readonly nounwind|v8i16 v8i16 i32!
14-23 readonly nounwind|v4f32 v8i16 i32!
14-23 readonly nounwind|v8i16 v4f32 v4f32 i32!
14-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16 i32!
14-17|v16i8 v16i8 i32
14-17|v4i32 v4i32 i32
14-17|v2i64 v2i64 i32
14-17|v8i16 v8i16 i32
14-17|v4i32 v4i32 v4i32
14-17|v2i64 v2i64 v2i64
14-17|v8i16 v8i16 v8i16
20-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v8i16 v8i16 v8i16 i32!
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16 i32!
14-23 readonly nounwind|v2i64,i32 v2f64 v2f64
14-23 readonly nounwind|v4i32,i32 v4f32 v4f32
14-23 readonly nounwind|v2f64 v2f64 i32! i32!
14-23 readonly nounwind|v4f32 v4f32 i32! i32!
14-23 readonly nounwind|v2f64 v2f64 v2f64 i32!
14-23 readonly nounwind|v4f32 v4f32 v4f32 i32!
14-23 readonly nounwind|v2i64,i32 v2f64 i32!
14-23 readonly nounwind|v4i32,i32 v4f32 i32!
20-23 readonly nounwind|v16i8 v8i16
20-23 readonly nounwind|v4i32 v16i8
20-23 readonly nounwind|v2i64 v16i8
20-23 readonly nounwind|v8i16 v16i8
20-23 readonly nounwind|i128 v16i8
14-23 readonly nounwind|v8i16 v16i8 v16i8 v8i16
14-23 readonly nounwind|v2i64 v4i32 v4i32 v2i64
14-17|v16i8 v2i64 v2i64 v16i8
18-23 readonly nounwind|i128 v2i64 v2i64 i128
14-23 readonly nounwind|v4i32 v8i16 v8i16 v4i32
14-23 readonly nounwind|v8i16 v16i8 v16i8
14-23 readonly nounwind|v2i64 v4i32 v4i32
14-17|v16i8 v2i64 v2i64
18-23 readonly nounwind|i128 v2i64 v2i64
14-23 readonly nounwind|v4i32 v8i16 v8i16
14-23 readonly nounwind|v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v16i8
14-23 readonly nounwind|v4i32 v4i32
14-23 readonly nounwind|v4i32,i32 v4i32
14-23 readonly nounwind|v8i16 v8i16
14-23 readonly nounwind|v8i16,i32 v8i16
14-15|v16i8 p0 i32!
16-16|v16i8 p0 i8! i32
17-23 readonly nounwind willreturn|v16i8 p0 i32!
14-15|v16i8 i32 p0
16-16|v16i8 i32 p0 i8
17-23 readonly nounwind willreturn|v16i8 i32 p0
20-23 readonly nounwind|i128 v2i64 v2i64 i128
14-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
20-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16
20-23 readonly nounwind|i128 i128 i128 i128
20-23 readonly nounwind|i128 v2i64 v2i64
20-23 readonly nounwind|v2i64 v2i64 v2i64
14-17|v16i8 v2i64 v2i64 v16i8 i32!
18-23 readonly nounwind|i128 v2i64 v2i64 i128 i32!
14-23 readonly nounwind|v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v4i32 v4i32
14-23 readonly nounwind|v8i16,i32 v4i32 v4i32
14-23 readonly nounwind|v4i32 v2i64 v2i64
14-23 readonly nounwind|v4i32,i32 v2i64 v2i64
14-23 readonly nounwind|v16i8 v8i16 v8i16
14-23 readonly nounwind|v16i8,i32 v8i16 v8i16
14-15|void v16i8 i32 p0
16-16|void v16i8 i32 p0 i8
17-23 nounwind|void v16i8 i32 p0
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16 v8i16 i32!
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v4i32 v4i32 v16i8
14-23 readonly nounwind|v16i8,i32 v8i16 v8i16 v16i8
14-23 readonly nounwind|v4i32 v16i8 v16i8
14-23 readonly nounwind|v2i64 v8i16 v8i16
14-17|v16i8 v4i32 v4i32
18-23 readonly nounwind|i128 v4i32 v4i32
14-23 readonly nounwind|i32 v16i8 v16i8
14-23 readonly nounwind|v8i16 v16i8
14-23 readonly nounwind|v2i64 v4i32
20-23 readonly nounwind|i128 v2i64
14-23 readonly nounwind|v4i32 v8i16`];
    case "spv":
      return [`;abort 0;all 1;all.memory.barrier 2;all.memory.barrier.with.group.sync 2;alloca 3 4 5;alloca.array 6 7 8;any 1;assign.aliasing.decoration 9;assign.decoration 10;assign.fpmaxerror.decoration 11;assign.name 12 11;assign.ptr.type 13;assign.type 14;assume 15;atomic.load 16;atomic.store 17;bitcast 18;cmpxchg 19;const.composite 20 21;create.handle 22;cross 23;ddx 24;ddx.coarse 24;ddx.fine 24;ddy 24;ddy.coarse 24;ddy.fine 24;degrees 25;device.memory.barrier 2;device.memory.barrier.with.group.sync 2;discard 26;distance 27;dot4add.i8packed 28;dot4add.u8packed 28;expect 29;extractelt 30;extractv 31;faceforward 32;fdot 33;firstbitlow 34;firstbitshigh 34;firstbituhigh 34;flattened.thread.id.in.group 35;frac 25;freeze 36;fwidth 24;generic.cast.to.ptr.explicit 37;gep 38 39;global.offset 40;global.size 40;group.id 41 40;group.memory.barrier 2;group.memory.barrier.with.group.sync 26;init.global 42;inline.asm 43;insertelt 44;insertv 45;interlocked.add 46;interlocked.or 46;isfinite 47;isinf 48;isnan 48;isnormal 47;length 49;lerp 50;lifetime.end 51;lifetime.start 51;load 52 53;loop.control.intel 54;loop.merge 55;masked.gather 56;masked.scatter 57;named.boolean.spec.constant 58;nclamp 59;normalize 25;num.subgroups 35;num.workgroups 40;packhalf2x16 60;poison 61;ptrcast 62;pushconstant.getpointer 63;quad.read.across.diagonal 36;quad.read.across.x 36;quad.read.across.y 36;radians 25;reflect 64;refract 65;resource.calculate.lod 66;resource.calculate.lod.unclamped 66;resource.counterhandlefrombinding 67;resource.counterhandlefromimplicitbinding 67;resource.gather 68;resource.gather.cmp 69;resource.getbasepointer 70;resource.getdimensions.levels.x 71;resource.getdimensions.levels.xy 72;resource.getdimensions.levels.xyz 73;resource.getdimensions.ms.xy 74;resource.getdimensions.ms.xyz 75;resource.getdimensions.x 76;resource.getdimensions.xy 77;resource.getdimensions.xyz 74;resource.getpointer 78 79;resource.handlefrombinding 80 81 82;resource.handlefromimplicitbinding 81 82;resource.load.level 83;resource.load.typedbuffer 84;resource.nonuniformindex 85;resource.sample 83;resource.sample.clamp 86;resource.samplebias 69;resource.samplebias.clamp 87;resource.samplecmp 69;resource.samplecmp.clamp 87;resource.samplecmplevelzero 69;resource.samplegrad 88;resource.samplegrad.clamp 89;resource.samplelevel 69;resource.store.typedbuffer 90;resource.updatecounter 91;rsqrt 92;saturate 93;sclamp 94;sdot 95;selection.merge 96;sign 97;smoothstep 32;step 98;store 99 100;subgroup.ballot 101;subgroup.id 35;subgroup.local.invocation.id 35;subgroup.max.size 35;subgroup.prefix.bit.count 102;subgroup.size 35;switch 103;thread.id 104 40;thread.id.in.group 41 40;track.constant 105;uclamp 94;udot 95;undef 106;unpackhalf2x16 107;unreachable 108;unref.global 109;value.md 110;wave.active.countbits 111;wave.all 112;wave.all.equal 113;wave.any 112;wave.ballot 114;wave.get.lane.count 115;wave.is.first.lane 116;wave.prefix.product 36;wave.prefix.sum 36;wave.product 36;wave.readlane 117;wave.reduce.and 118;wave.reduce.max 119;wave.reduce.min 120;wave.reduce.or 118;wave.reduce.sum 119;wave.reduce.umax 119;wave.reduce.umin 120;wave.reduce.xor 118;workgroup.size 40;`, `23-23|void any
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
    case "ve":
      return [`;vl.andm.MMM 0;vl.andm.mmm 1;vl.eqvm.MMM 0;vl.eqvm.mmm 1;vl.extract.vm512l 2;vl.extract.vm512u 2;vl.fencec.s 3;vl.fencei 4;vl.fencem.s 3;vl.fidcr.sss 5;vl.insert.vm512l 6;vl.insert.vm512u 6;vl.lcr.sss 7;vl.lsv.vvss 8;vl.lvm.MMss 9;vl.lvm.mmss 10;vl.lvsd.svs 11;vl.lvsl.svs 12;vl.lvss.svs 13;vl.lzvm.sml 14;vl.negm.MM 15;vl.negm.mm 16;vl.nndm.MMM 0;vl.nndm.mmm 1;vl.orm.MMM 0;vl.orm.mmm 1;vl.pack.f32a 17 18 19;vl.pack.f32p 20 21 22;vl.pcvm.sml 14;vl.pfchv.ssl 23 24 25;vl.pfchvnc.ssl 23 24 25;vl.pvadds.vsvMvl 26;vl.pvadds.vsvl 27;vl.pvadds.vsvvl 28;vl.pvadds.vvvMvl 29;vl.pvadds.vvvl 30;vl.pvadds.vvvvl 31;vl.pvaddu.vsvMvl 26;vl.pvaddu.vsvl 27;vl.pvaddu.vsvvl 28;vl.pvaddu.vvvMvl 29;vl.pvaddu.vvvl 30;vl.pvaddu.vvvvl 31;vl.pvand.vsvMvl 26;vl.pvand.vsvl 27;vl.pvand.vsvvl 28;vl.pvand.vvvMvl 29;vl.pvand.vvvl 30;vl.pvand.vvvvl 31;vl.pvbrd.vsMvl 32;vl.pvbrd.vsl 33;vl.pvbrd.vsvl 27;vl.pvbrv.vvMvl 34;vl.pvbrv.vvl 35;vl.pvbrv.vvvl 36;vl.pvbrvlo.vvl 35;vl.pvbrvlo.vvmvl 37;vl.pvbrvlo.vvvl 36;vl.pvbrvup.vvl 35;vl.pvbrvup.vvmvl 37;vl.pvbrvup.vvvl 36;vl.pvcmps.vsvMvl 26;vl.pvcmps.vsvl 27;vl.pvcmps.vsvvl 28;vl.pvcmps.vvvMvl 29;vl.pvcmps.vvvl 30;vl.pvcmps.vvvvl 31;vl.pvcmpu.vsvMvl 26;vl.pvcmpu.vsvl 27;vl.pvcmpu.vsvvl 28;vl.pvcmpu.vvvMvl 29;vl.pvcmpu.vvvl 30;vl.pvcmpu.vvvvl 31;vl.pvcvtsw.vvl 38;vl.pvcvtsw.vvvl 30;vl.pvcvtws.vvMvl 39;vl.pvcvtws.vvl 38;vl.pvcvtws.vvvl 30;vl.pvcvtwsrz.vvMvl 39;vl.pvcvtwsrz.vvl 38;vl.pvcvtwsrz.vvvl 30;vl.pveqv.vsvMvl 26;vl.pveqv.vsvl 27;vl.pveqv.vsvvl 28;vl.pveqv.vvvMvl 29;vl.pveqv.vvvl 30;vl.pveqv.vvvvl 31;vl.pvfadd.vsvMvl 26;vl.pvfadd.vsvl 27;vl.pvfadd.vsvvl 28;vl.pvfadd.vvvMvl 29;vl.pvfadd.vvvl 30;vl.pvfadd.vvvvl 31;vl.pvfcmp.vsvMvl 26;vl.pvfcmp.vsvl 27;vl.pvfcmp.vsvvl 28;vl.pvfcmp.vvvMvl 29;vl.pvfcmp.vvvl 30;vl.pvfcmp.vvvvl 31;vl.pvfmad.vsvvMvl 40;vl.pvfmad.vsvvl 28;vl.pvfmad.vsvvvl 41;vl.pvfmad.vvsvMvl 42;vl.pvfmad.vvsvl 43;vl.pvfmad.vvsvvl 44;vl.pvfmad.vvvvMvl 45;vl.pvfmad.vvvvl 31;vl.pvfmad.vvvvvl 46;vl.pvfmax.vsvMvl 26;vl.pvfmax.vsvl 27;vl.pvfmax.vsvvl 28;vl.pvfmax.vvvMvl 29;vl.pvfmax.vvvl 30;vl.pvfmax.vvvvl 31;vl.pvfmin.vsvMvl 26;vl.pvfmin.vsvl 27;vl.pvfmin.vsvvl 28;vl.pvfmin.vvvMvl 29;vl.pvfmin.vvvl 30;vl.pvfmin.vvvvl 31;vl.pvfmkaf.Ml 47;vl.pvfmkat.Ml 47;vl.pvfmkseq.MvMl 48;vl.pvfmkseq.Mvl 49;vl.pvfmkseqnan.MvMl 48;vl.pvfmkseqnan.Mvl 49;vl.pvfmksge.MvMl 48;vl.pvfmksge.Mvl 49;vl.pvfmksgenan.MvMl 48;vl.pvfmksgenan.Mvl 49;vl.pvfmksgt.MvMl 48;vl.pvfmksgt.Mvl 49;vl.pvfmksgtnan.MvMl 48;vl.pvfmksgtnan.Mvl 49;vl.pvfmksle.MvMl 48;vl.pvfmksle.Mvl 49;vl.pvfmkslenan.MvMl 48;vl.pvfmkslenan.Mvl 49;vl.pvfmksloeq.mvl 50;vl.pvfmksloeq.mvml 51;vl.pvfmksloeqnan.mvl 50;vl.pvfmksloeqnan.mvml 51;vl.pvfmksloge.mvl 50;vl.pvfmksloge.mvml 51;vl.pvfmkslogenan.mvl 50;vl.pvfmkslogenan.mvml 51;vl.pvfmkslogt.mvl 50;vl.pvfmkslogt.mvml 51;vl.pvfmkslogtnan.mvl 50;vl.pvfmkslogtnan.mvml 51;vl.pvfmkslole.mvl 50;vl.pvfmkslole.mvml 51;vl.pvfmkslolenan.mvl 50;vl.pvfmkslolenan.mvml 51;vl.pvfmkslolt.mvl 50;vl.pvfmkslolt.mvml 51;vl.pvfmksloltnan.mvl 50;vl.pvfmksloltnan.mvml 51;vl.pvfmkslonan.mvl 50;vl.pvfmkslonan.mvml 51;vl.pvfmkslone.mvl 50;vl.pvfmkslone.mvml 51;vl.pvfmkslonenan.mvl 50;vl.pvfmkslonenan.mvml 51;vl.pvfmkslonum.mvl 50;vl.pvfmkslonum.mvml 51;vl.pvfmkslt.MvMl 48;vl.pvfmkslt.Mvl 49;vl.pvfmksltnan.MvMl 48;vl.pvfmksltnan.Mvl 49;vl.pvfmksnan.MvMl 48;vl.pvfmksnan.Mvl 49;vl.pvfmksne.MvMl 48;vl.pvfmksne.Mvl 49;vl.pvfmksnenan.MvMl 48;vl.pvfmksnenan.Mvl 49;vl.pvfmksnum.MvMl 48;vl.pvfmksnum.Mvl 49;vl.pvfmksupeq.mvl 50;vl.pvfmksupeq.mvml 51;vl.pvfmksupeqnan.mvl 50;vl.pvfmksupeqnan.mvml 51;vl.pvfmksupge.mvl 50;vl.pvfmksupge.mvml 51;vl.pvfmksupgenan.mvl 50;vl.pvfmksupgenan.mvml 51;vl.pvfmksupgt.mvl 50;vl.pvfmksupgt.mvml 51;vl.pvfmksupgtnan.mvl 50;vl.pvfmksupgtnan.mvml 51;vl.pvfmksuple.mvl 50;vl.pvfmksuple.mvml 51;vl.pvfmksuplenan.mvl 50;vl.pvfmksuplenan.mvml 51;vl.pvfmksuplt.mvl 50;vl.pvfmksuplt.mvml 51;vl.pvfmksupltnan.mvl 50;vl.pvfmksupltnan.mvml 51;vl.pvfmksupnan.mvl 50;vl.pvfmksupnan.mvml 51;vl.pvfmksupne.mvl 50;vl.pvfmksupne.mvml 51;vl.pvfmksupnenan.mvl 50;vl.pvfmksupnenan.mvml 51;vl.pvfmksupnum.mvl 50;vl.pvfmksupnum.mvml 51;vl.pvfmkweq.MvMl 48;vl.pvfmkweq.Mvl 49;vl.pvfmkweqnan.MvMl 48;vl.pvfmkweqnan.Mvl 49;vl.pvfmkwge.MvMl 48;vl.pvfmkwge.Mvl 49;vl.pvfmkwgenan.MvMl 48;vl.pvfmkwgenan.Mvl 49;vl.pvfmkwgt.MvMl 48;vl.pvfmkwgt.Mvl 49;vl.pvfmkwgtnan.MvMl 48;vl.pvfmkwgtnan.Mvl 49;vl.pvfmkwle.MvMl 48;vl.pvfmkwle.Mvl 49;vl.pvfmkwlenan.MvMl 48;vl.pvfmkwlenan.Mvl 49;vl.pvfmkwloeq.mvl 50;vl.pvfmkwloeq.mvml 51;vl.pvfmkwloeqnan.mvl 50;vl.pvfmkwloeqnan.mvml 51;vl.pvfmkwloge.mvl 50;vl.pvfmkwloge.mvml 51;vl.pvfmkwlogenan.mvl 50;vl.pvfmkwlogenan.mvml 51;vl.pvfmkwlogt.mvl 50;vl.pvfmkwlogt.mvml 51;vl.pvfmkwlogtnan.mvl 50;vl.pvfmkwlogtnan.mvml 51;vl.pvfmkwlole.mvl 50;vl.pvfmkwlole.mvml 51;vl.pvfmkwlolenan.mvl 50;vl.pvfmkwlolenan.mvml 51;vl.pvfmkwlolt.mvl 50;vl.pvfmkwlolt.mvml 51;vl.pvfmkwloltnan.mvl 50;vl.pvfmkwloltnan.mvml 51;vl.pvfmkwlonan.mvl 50;vl.pvfmkwlonan.mvml 51;vl.pvfmkwlone.mvl 50;vl.pvfmkwlone.mvml 51;vl.pvfmkwlonenan.mvl 50;vl.pvfmkwlonenan.mvml 51;vl.pvfmkwlonum.mvl 50;vl.pvfmkwlonum.mvml 51;vl.pvfmkwlt.MvMl 48;vl.pvfmkwlt.Mvl 49;vl.pvfmkwltnan.MvMl 48;vl.pvfmkwltnan.Mvl 49;vl.pvfmkwnan.MvMl 48;vl.pvfmkwnan.Mvl 49;vl.pvfmkwne.MvMl 48;vl.pvfmkwne.Mvl 49;vl.pvfmkwnenan.MvMl 48;vl.pvfmkwnenan.Mvl 49;vl.pvfmkwnum.MvMl 48;vl.pvfmkwnum.Mvl 49;vl.pvfmkwupeq.mvl 50;vl.pvfmkwupeq.mvml 51;vl.pvfmkwupeqnan.mvl 50;vl.pvfmkwupeqnan.mvml 51;vl.pvfmkwupge.mvl 50;vl.pvfmkwupge.mvml 51;vl.pvfmkwupgenan.mvl 50;vl.pvfmkwupgenan.mvml 51;vl.pvfmkwupgt.mvl 50;vl.pvfmkwupgt.mvml 51;vl.pvfmkwupgtnan.mvl 50;vl.pvfmkwupgtnan.mvml 51;vl.pvfmkwuple.mvl 50;vl.pvfmkwuple.mvml 51;vl.pvfmkwuplenan.mvl 50;vl.pvfmkwuplenan.mvml 51;vl.pvfmkwuplt.mvl 50;vl.pvfmkwuplt.mvml 51;vl.pvfmkwupltnan.mvl 50;vl.pvfmkwupltnan.mvml 51;vl.pvfmkwupnan.mvl 50;vl.pvfmkwupnan.mvml 51;vl.pvfmkwupne.mvl 50;vl.pvfmkwupne.mvml 51;vl.pvfmkwupnenan.mvl 50;vl.pvfmkwupnenan.mvml 51;vl.pvfmkwupnum.mvl 50;vl.pvfmkwupnum.mvml 51;vl.pvfmsb.vsvvMvl 40;vl.pvfmsb.vsvvl 28;vl.pvfmsb.vsvvvl 41;vl.pvfmsb.vvsvMvl 42;vl.pvfmsb.vvsvl 43;vl.pvfmsb.vvsvvl 44;vl.pvfmsb.vvvvMvl 45;vl.pvfmsb.vvvvl 31;vl.pvfmsb.vvvvvl 46;vl.pvfmul.vsvMvl 26;vl.pvfmul.vsvl 27;vl.pvfmul.vsvvl 28;vl.pvfmul.vvvMvl 29;vl.pvfmul.vvvl 30;vl.pvfmul.vvvvl 31;vl.pvfnmad.vsvvMvl 40;vl.pvfnmad.vsvvl 28;vl.pvfnmad.vsvvvl 41;vl.pvfnmad.vvsvMvl 42;vl.pvfnmad.vvsvl 43;vl.pvfnmad.vvsvvl 44;vl.pvfnmad.vvvvMvl 45;vl.pvfnmad.vvvvl 31;vl.pvfnmad.vvvvvl 46;vl.pvfnmsb.vsvvMvl 40;vl.pvfnmsb.vsvvl 28;vl.pvfnmsb.vsvvvl 41;vl.pvfnmsb.vvsvMvl 42;vl.pvfnmsb.vvsvl 43;vl.pvfnmsb.vvsvvl 44;vl.pvfnmsb.vvvvMvl 45;vl.pvfnmsb.vvvvl 31;vl.pvfnmsb.vvvvvl 46;vl.pvfsub.vsvMvl 26;vl.pvfsub.vsvl 27;vl.pvfsub.vsvvl 28;vl.pvfsub.vvvMvl 29;vl.pvfsub.vvvl 30;vl.pvfsub.vvvvl 31;vl.pvldz.vvMvl 34;vl.pvldz.vvl 35;vl.pvldz.vvvl 36;vl.pvldzlo.vvl 35;vl.pvldzlo.vvmvl 37;vl.pvldzlo.vvvl 36;vl.pvldzup.vvl 35;vl.pvldzup.vvmvl 37;vl.pvldzup.vvvl 36;vl.pvmaxs.vsvMvl 26;vl.pvmaxs.vsvl 27;vl.pvmaxs.vsvvl 28;vl.pvmaxs.vvvMvl 29;vl.pvmaxs.vvvl 30;vl.pvmaxs.vvvvl 31;vl.pvmins.vsvMvl 26;vl.pvmins.vsvl 27;vl.pvmins.vsvvl 28;vl.pvmins.vvvMvl 29;vl.pvmins.vvvl 30;vl.pvmins.vvvvl 31;vl.pvor.vsvMvl 26;vl.pvor.vsvl 27;vl.pvor.vsvvl 28;vl.pvor.vvvMvl 29;vl.pvor.vvvl 30;vl.pvor.vvvvl 31;vl.pvpcnt.vvMvl 34;vl.pvpcnt.vvl 35;vl.pvpcnt.vvvl 36;vl.pvpcntlo.vvl 35;vl.pvpcntlo.vvmvl 37;vl.pvpcntlo.vvvl 36;vl.pvpcntup.vvl 35;vl.pvpcntup.vvmvl 37;vl.pvpcntup.vvvl 36;vl.pvrcp.vvl 38;vl.pvrcp.vvvl 30;vl.pvrsqrt.vvl 38;vl.pvrsqrt.vvvl 30;vl.pvrsqrtnex.vvl 38;vl.pvrsqrtnex.vvvl 30;vl.pvseq.vl 52;vl.pvseq.vvl 38;vl.pvseqlo.vl 52;vl.pvseqlo.vvl 38;vl.pvsequp.vl 52;vl.pvsequp.vvl 38;vl.pvsla.vvsMvl 53;vl.pvsla.vvsl 54;vl.pvsla.vvsvl 43;vl.pvsla.vvvMvl 29;vl.pvsla.vvvl 30;vl.pvsla.vvvvl 31;vl.pvsll.vvsMvl 53;vl.pvsll.vvsl 54;vl.pvsll.vvsvl 43;vl.pvsll.vvvMvl 29;vl.pvsll.vvvl 30;vl.pvsll.vvvvl 31;vl.pvsra.vvsMvl 53;vl.pvsra.vvsl 54;vl.pvsra.vvsvl 43;vl.pvsra.vvvMvl 29;vl.pvsra.vvvl 30;vl.pvsra.vvvvl 31;vl.pvsrl.vvsMvl 53;vl.pvsrl.vvsl 54;vl.pvsrl.vvsvl 43;vl.pvsrl.vvvMvl 29;vl.pvsrl.vvvl 30;vl.pvsrl.vvvvl 31;vl.pvsubs.vsvMvl 26;vl.pvsubs.vsvl 27;vl.pvsubs.vsvvl 28;vl.pvsubs.vvvMvl 29;vl.pvsubs.vvvl 30;vl.pvsubs.vvvvl 31;vl.pvsubu.vsvMvl 26;vl.pvsubu.vsvl 27;vl.pvsubu.vsvvl 28;vl.pvsubu.vvvMvl 29;vl.pvsubu.vvvl 30;vl.pvsubu.vvvvl 31;vl.pvxor.vsvMvl 26;vl.pvxor.vsvl 27;vl.pvxor.vsvvl 28;vl.pvxor.vvvMvl 29;vl.pvxor.vvvl 30;vl.pvxor.vvvvl 31;vl.scr.sss 55;vl.svm.sMs 56;vl.svm.sms 57;vl.svob 58;vl.tovm.sml 14;vl.tscr.ssss 59;vl.vaddsl.vsvl 27;vl.vaddsl.vsvmvl 60;vl.vaddsl.vsvvl 28;vl.vaddsl.vvvl 30;vl.vaddsl.vvvmvl 61;vl.vaddsl.vvvvl 31;vl.vaddswsx.vsvl 62;vl.vaddswsx.vsvmvl 63;vl.vaddswsx.vsvvl 64;vl.vaddswsx.vvvl 30;vl.vaddswsx.vvvmvl 61;vl.vaddswsx.vvvvl 31;vl.vaddswzx.vsvl 62;vl.vaddswzx.vsvmvl 63;vl.vaddswzx.vsvvl 64;vl.vaddswzx.vvvl 30;vl.vaddswzx.vvvmvl 61;vl.vaddswzx.vvvvl 31;vl.vaddul.vsvl 27;vl.vaddul.vsvmvl 60;vl.vaddul.vsvvl 28;vl.vaddul.vvvl 30;vl.vaddul.vvvmvl 61;vl.vaddul.vvvvl 31;vl.vadduw.vsvl 62;vl.vadduw.vsvmvl 63;vl.vadduw.vsvvl 64;vl.vadduw.vvvl 30;vl.vadduw.vvvmvl 61;vl.vadduw.vvvvl 31;vl.vand.vsvl 27;vl.vand.vsvmvl 60;vl.vand.vsvvl 28;vl.vand.vvvl 30;vl.vand.vvvmvl 61;vl.vand.vvvvl 31;vl.vbrdd.vsl 65;vl.vbrdd.vsmvl 66;vl.vbrdd.vsvl 67;vl.vbrdl.vsl 33;vl.vbrdl.vsmvl 68;vl.vbrdl.vsvl 27;vl.vbrds.vsl 69;vl.vbrds.vsmvl 70;vl.vbrds.vsvl 71;vl.vbrdw.vsl 72;vl.vbrdw.vsmvl 73;vl.vbrdw.vsvl 62;vl.vbrv.vvl 35;vl.vbrv.vvmvl 37;vl.vbrv.vvvl 36;vl.vcmpsl.vsvl 27;vl.vcmpsl.vsvmvl 60;vl.vcmpsl.vsvvl 28;vl.vcmpsl.vvvl 30;vl.vcmpsl.vvvmvl 61;vl.vcmpsl.vvvvl 31;vl.vcmpswsx.vsvl 62;vl.vcmpswsx.vsvmvl 63;vl.vcmpswsx.vsvvl 64;vl.vcmpswsx.vvvl 30;vl.vcmpswsx.vvvmvl 61;vl.vcmpswsx.vvvvl 31;vl.vcmpswzx.vsvl 62;vl.vcmpswzx.vsvmvl 63;vl.vcmpswzx.vsvvl 64;vl.vcmpswzx.vvvl 30;vl.vcmpswzx.vvvmvl 61;vl.vcmpswzx.vvvvl 31;vl.vcmpul.vsvl 27;vl.vcmpul.vsvmvl 60;vl.vcmpul.vsvvl 28;vl.vcmpul.vvvl 30;vl.vcmpul.vvvmvl 61;vl.vcmpul.vvvvl 31;vl.vcmpuw.vsvl 62;vl.vcmpuw.vsvmvl 63;vl.vcmpuw.vsvvl 64;vl.vcmpuw.vvvl 30;vl.vcmpuw.vvvmvl 61;vl.vcmpuw.vvvvl 31;vl.vcp.vvmvl 74;vl.vcvtdl.vvl 38;vl.vcvtdl.vvvl 30;vl.vcvtds.vvl 38;vl.vcvtds.vvvl 30;vl.vcvtdw.vvl 38;vl.vcvtdw.vvvl 30;vl.vcvtld.vvl 38;vl.vcvtld.vvmvl 74;vl.vcvtld.vvvl 30;vl.vcvtldrz.vvl 38;vl.vcvtldrz.vvmvl 74;vl.vcvtldrz.vvvl 30;vl.vcvtsd.vvl 38;vl.vcvtsd.vvvl 30;vl.vcvtsw.vvl 38;vl.vcvtsw.vvvl 30;vl.vcvtwdsx.vvl 38;vl.vcvtwdsx.vvmvl 74;vl.vcvtwdsx.vvvl 30;vl.vcvtwdsxrz.vvl 38;vl.vcvtwdsxrz.vvmvl 74;vl.vcvtwdsxrz.vvvl 30;vl.vcvtwdzx.vvl 38;vl.vcvtwdzx.vvmvl 74;vl.vcvtwdzx.vvvl 30;vl.vcvtwdzxrz.vvl 38;vl.vcvtwdzxrz.vvmvl 74;vl.vcvtwdzxrz.vvvl 30;vl.vcvtwssx.vvl 38;vl.vcvtwssx.vvmvl 74;vl.vcvtwssx.vvvl 30;vl.vcvtwssxrz.vvl 38;vl.vcvtwssxrz.vvmvl 74;vl.vcvtwssxrz.vvvl 30;vl.vcvtwszx.vvl 38;vl.vcvtwszx.vvmvl 74;vl.vcvtwszx.vvvl 30;vl.vcvtwszxrz.vvl 38;vl.vcvtwszxrz.vvmvl 74;vl.vcvtwszxrz.vvvl 30;vl.vdivsl.vsvl 27;vl.vdivsl.vsvmvl 60;vl.vdivsl.vsvvl 28;vl.vdivsl.vvsl 54;vl.vdivsl.vvsmvl 75;vl.vdivsl.vvsvl 43;vl.vdivsl.vvvl 30;vl.vdivsl.vvvmvl 61;vl.vdivsl.vvvvl 31;vl.vdivswsx.vsvl 62;vl.vdivswsx.vsvmvl 63;vl.vdivswsx.vsvvl 64;vl.vdivswsx.vvsl 76;vl.vdivswsx.vvsmvl 77;vl.vdivswsx.vvsvl 78;vl.vdivswsx.vvvl 30;vl.vdivswsx.vvvmvl 61;vl.vdivswsx.vvvvl 31;vl.vdivswzx.vsvl 62;vl.vdivswzx.vsvmvl 63;vl.vdivswzx.vsvvl 64;vl.vdivswzx.vvsl 76;vl.vdivswzx.vvsmvl 77;vl.vdivswzx.vvsvl 78;vl.vdivswzx.vvvl 30;vl.vdivswzx.vvvmvl 61;vl.vdivswzx.vvvvl 31;vl.vdivul.vsvl 27;vl.vdivul.vsvmvl 60;vl.vdivul.vsvvl 28;vl.vdivul.vvsl 54;vl.vdivul.vvsmvl 75;vl.vdivul.vvsvl 43;vl.vdivul.vvvl 30;vl.vdivul.vvvmvl 61;vl.vdivul.vvvvl 31;vl.vdivuw.vsvl 62;vl.vdivuw.vsvmvl 63;vl.vdivuw.vsvvl 64;vl.vdivuw.vvsl 76;vl.vdivuw.vvsmvl 77;vl.vdivuw.vvsvl 78;vl.vdivuw.vvvl 30;vl.vdivuw.vvvmvl 61;vl.vdivuw.vvvvl 31;vl.veqv.vsvl 27;vl.veqv.vsvmvl 60;vl.veqv.vsvvl 28;vl.veqv.vvvl 30;vl.veqv.vvvmvl 61;vl.veqv.vvvvl 31;vl.vex.vvmvl 74;vl.vfaddd.vsvl 67;vl.vfaddd.vsvmvl 79;vl.vfaddd.vsvvl 80;vl.vfaddd.vvvl 30;vl.vfaddd.vvvmvl 61;vl.vfaddd.vvvvl 31;vl.vfadds.vsvl 71;vl.vfadds.vsvmvl 81;vl.vfadds.vsvvl 82;vl.vfadds.vvvl 30;vl.vfadds.vvvmvl 61;vl.vfadds.vvvvl 31;vl.vfcmpd.vsvl 67;vl.vfcmpd.vsvmvl 79;vl.vfcmpd.vsvvl 80;vl.vfcmpd.vvvl 30;vl.vfcmpd.vvvmvl 61;vl.vfcmpd.vvvvl 31;vl.vfcmps.vsvl 71;vl.vfcmps.vsvmvl 81;vl.vfcmps.vsvvl 82;vl.vfcmps.vvvl 30;vl.vfcmps.vvvmvl 61;vl.vfcmps.vvvvl 31;vl.vfdivd.vsvl 67;vl.vfdivd.vsvmvl 79;vl.vfdivd.vsvvl 80;vl.vfdivd.vvvl 30;vl.vfdivd.vvvmvl 61;vl.vfdivd.vvvvl 31;vl.vfdivs.vsvl 71;vl.vfdivs.vsvmvl 81;vl.vfdivs.vsvvl 82;vl.vfdivs.vvvl 30;vl.vfdivs.vvvmvl 61;vl.vfdivs.vvvvl 31;vl.vfmadd.vsvvl 80;vl.vfmadd.vsvvmvl 83;vl.vfmadd.vsvvvl 84;vl.vfmadd.vvsvl 85;vl.vfmadd.vvsvmvl 86;vl.vfmadd.vvsvvl 87;vl.vfmadd.vvvvl 31;vl.vfmadd.vvvvmvl 88;vl.vfmadd.vvvvvl 46;vl.vfmads.vsvvl 82;vl.vfmads.vsvvmvl 89;vl.vfmads.vsvvvl 90;vl.vfmads.vvsvl 91;vl.vfmads.vvsvmvl 92;vl.vfmads.vvsvvl 93;vl.vfmads.vvvvl 31;vl.vfmads.vvvvmvl 88;vl.vfmads.vvvvvl 46;vl.vfmaxd.vsvl 67;vl.vfmaxd.vsvmvl 79;vl.vfmaxd.vsvvl 80;vl.vfmaxd.vvvl 30;vl.vfmaxd.vvvmvl 61;vl.vfmaxd.vvvvl 31;vl.vfmaxs.vsvl 71;vl.vfmaxs.vsvmvl 81;vl.vfmaxs.vsvvl 82;vl.vfmaxs.vvvl 30;vl.vfmaxs.vvvmvl 61;vl.vfmaxs.vvvvl 31;vl.vfmind.vsvl 67;vl.vfmind.vsvmvl 79;vl.vfmind.vsvvl 80;vl.vfmind.vvvl 30;vl.vfmind.vvvmvl 61;vl.vfmind.vvvvl 31;vl.vfmins.vsvl 71;vl.vfmins.vsvmvl 81;vl.vfmins.vsvvl 82;vl.vfmins.vvvl 30;vl.vfmins.vvvmvl 61;vl.vfmins.vvvvl 31;vl.vfmkdeq.mvl 50;vl.vfmkdeq.mvml 51;vl.vfmkdeqnan.mvl 50;vl.vfmkdeqnan.mvml 51;vl.vfmkdge.mvl 50;vl.vfmkdge.mvml 51;vl.vfmkdgenan.mvl 50;vl.vfmkdgenan.mvml 51;vl.vfmkdgt.mvl 50;vl.vfmkdgt.mvml 51;vl.vfmkdgtnan.mvl 50;vl.vfmkdgtnan.mvml 51;vl.vfmkdle.mvl 50;vl.vfmkdle.mvml 51;vl.vfmkdlenan.mvl 50;vl.vfmkdlenan.mvml 51;vl.vfmkdlt.mvl 50;vl.vfmkdlt.mvml 51;vl.vfmkdltnan.mvl 50;vl.vfmkdltnan.mvml 51;vl.vfmkdnan.mvl 50;vl.vfmkdnan.mvml 51;vl.vfmkdne.mvl 50;vl.vfmkdne.mvml 51;vl.vfmkdnenan.mvl 50;vl.vfmkdnenan.mvml 51;vl.vfmkdnum.mvl 50;vl.vfmkdnum.mvml 51;vl.vfmklaf.ml 94;vl.vfmklat.ml 94;vl.vfmkleq.mvl 50;vl.vfmkleq.mvml 51;vl.vfmkleqnan.mvl 50;vl.vfmkleqnan.mvml 51;vl.vfmklge.mvl 50;vl.vfmklge.mvml 51;vl.vfmklgenan.mvl 50;vl.vfmklgenan.mvml 51;vl.vfmklgt.mvl 50;vl.vfmklgt.mvml 51;vl.vfmklgtnan.mvl 50;vl.vfmklgtnan.mvml 51;vl.vfmklle.mvl 50;vl.vfmklle.mvml 51;vl.vfmkllenan.mvl 50;vl.vfmkllenan.mvml 51;vl.vfmkllt.mvl 50;vl.vfmkllt.mvml 51;vl.vfmklltnan.mvl 50;vl.vfmklltnan.mvml 51;vl.vfmklnan.mvl 50;vl.vfmklnan.mvml 51;vl.vfmklne.mvl 50;vl.vfmklne.mvml 51;vl.vfmklnenan.mvl 50;vl.vfmklnenan.mvml 51;vl.vfmklnum.mvl 50;vl.vfmklnum.mvml 51;vl.vfmkseq.mvl 50;vl.vfmkseq.mvml 51;vl.vfmkseqnan.mvl 50;vl.vfmkseqnan.mvml 51;vl.vfmksge.mvl 50;vl.vfmksge.mvml 51;vl.vfmksgenan.mvl 50;vl.vfmksgenan.mvml 51;vl.vfmksgt.mvl 50;vl.vfmksgt.mvml 51;vl.vfmksgtnan.mvl 50;vl.vfmksgtnan.mvml 51;vl.vfmksle.mvl 50;vl.vfmksle.mvml 51;vl.vfmkslenan.mvl 50;vl.vfmkslenan.mvml 51;vl.vfmkslt.mvl 50;vl.vfmkslt.mvml 51;vl.vfmksltnan.mvl 50;vl.vfmksltnan.mvml 51;vl.vfmksnan.mvl 50;vl.vfmksnan.mvml 51;vl.vfmksne.mvl 50;vl.vfmksne.mvml 51;vl.vfmksnenan.mvl 50;vl.vfmksnenan.mvml 51;vl.vfmksnum.mvl 50;vl.vfmksnum.mvml 51;vl.vfmkweq.mvl 50;vl.vfmkweq.mvml 51;vl.vfmkweqnan.mvl 50;vl.vfmkweqnan.mvml 51;vl.vfmkwge.mvl 50;vl.vfmkwge.mvml 51;vl.vfmkwgenan.mvl 50;vl.vfmkwgenan.mvml 51;vl.vfmkwgt.mvl 50;vl.vfmkwgt.mvml 51;vl.vfmkwgtnan.mvl 50;vl.vfmkwgtnan.mvml 51;vl.vfmkwle.mvl 50;vl.vfmkwle.mvml 51;vl.vfmkwlenan.mvl 50;vl.vfmkwlenan.mvml 51;vl.vfmkwlt.mvl 50;vl.vfmkwlt.mvml 51;vl.vfmkwltnan.mvl 50;vl.vfmkwltnan.mvml 51;vl.vfmkwnan.mvl 50;vl.vfmkwnan.mvml 51;vl.vfmkwne.mvl 50;vl.vfmkwne.mvml 51;vl.vfmkwnenan.mvl 50;vl.vfmkwnenan.mvml 51;vl.vfmkwnum.mvl 50;vl.vfmkwnum.mvml 51;vl.vfmsbd.vsvvl 80;vl.vfmsbd.vsvvmvl 83;vl.vfmsbd.vsvvvl 84;vl.vfmsbd.vvsvl 85;vl.vfmsbd.vvsvmvl 86;vl.vfmsbd.vvsvvl 87;vl.vfmsbd.vvvvl 31;vl.vfmsbd.vvvvmvl 88;vl.vfmsbd.vvvvvl 46;vl.vfmsbs.vsvvl 82;vl.vfmsbs.vsvvmvl 89;vl.vfmsbs.vsvvvl 90;vl.vfmsbs.vvsvl 91;vl.vfmsbs.vvsvmvl 92;vl.vfmsbs.vvsvvl 93;vl.vfmsbs.vvvvl 31;vl.vfmsbs.vvvvmvl 88;vl.vfmsbs.vvvvvl 46;vl.vfmuld.vsvl 67;vl.vfmuld.vsvmvl 79;vl.vfmuld.vsvvl 80;vl.vfmuld.vvvl 30;vl.vfmuld.vvvmvl 61;vl.vfmuld.vvvvl 31;vl.vfmuls.vsvl 71;vl.vfmuls.vsvmvl 81;vl.vfmuls.vsvvl 82;vl.vfmuls.vvvl 30;vl.vfmuls.vvvmvl 61;vl.vfmuls.vvvvl 31;vl.vfnmadd.vsvvl 80;vl.vfnmadd.vsvvmvl 83;vl.vfnmadd.vsvvvl 84;vl.vfnmadd.vvsvl 85;vl.vfnmadd.vvsvmvl 86;vl.vfnmadd.vvsvvl 87;vl.vfnmadd.vvvvl 31;vl.vfnmadd.vvvvmvl 88;vl.vfnmadd.vvvvvl 46;vl.vfnmads.vsvvl 82;vl.vfnmads.vsvvmvl 89;vl.vfnmads.vsvvvl 90;vl.vfnmads.vvsvl 91;vl.vfnmads.vvsvmvl 92;vl.vfnmads.vvsvvl 93;vl.vfnmads.vvvvl 31;vl.vfnmads.vvvvmvl 88;vl.vfnmads.vvvvvl 46;vl.vfnmsbd.vsvvl 80;vl.vfnmsbd.vsvvmvl 83;vl.vfnmsbd.vsvvvl 84;vl.vfnmsbd.vvsvl 85;vl.vfnmsbd.vvsvmvl 86;vl.vfnmsbd.vvsvvl 87;vl.vfnmsbd.vvvvl 31;vl.vfnmsbd.vvvvmvl 88;vl.vfnmsbd.vvvvvl 46;vl.vfnmsbs.vsvvl 82;vl.vfnmsbs.vsvvmvl 89;vl.vfnmsbs.vsvvvl 90;vl.vfnmsbs.vvsvl 91;vl.vfnmsbs.vvsvmvl 92;vl.vfnmsbs.vvsvvl 93;vl.vfnmsbs.vvvvl 31;vl.vfnmsbs.vvvvmvl 88;vl.vfnmsbs.vvvvvl 46;vl.vfrmaxdfst.vvl 38;vl.vfrmaxdfst.vvvl 30;vl.vfrmaxdlst.vvl 38;vl.vfrmaxdlst.vvvl 30;vl.vfrmaxsfst.vvl 38;vl.vfrmaxsfst.vvvl 30;vl.vfrmaxslst.vvl 38;vl.vfrmaxslst.vvvl 30;vl.vfrmindfst.vvl 38;vl.vfrmindfst.vvvl 30;vl.vfrmindlst.vvl 38;vl.vfrmindlst.vvvl 30;vl.vfrminsfst.vvl 38;vl.vfrminsfst.vvvl 30;vl.vfrminslst.vvl 38;vl.vfrminslst.vvvl 30;vl.vfsqrtd.vvl 38;vl.vfsqrtd.vvvl 30;vl.vfsqrts.vvl 38;vl.vfsqrts.vvvl 30;vl.vfsubd.vsvl 67;vl.vfsubd.vsvmvl 79;vl.vfsubd.vsvvl 80;vl.vfsubd.vvvl 30;vl.vfsubd.vvvmvl 61;vl.vfsubd.vvvvl 31;vl.vfsubs.vsvl 71;vl.vfsubs.vsvmvl 81;vl.vfsubs.vsvvl 82;vl.vfsubs.vvvl 30;vl.vfsubs.vvvmvl 61;vl.vfsubs.vvvvl 31;vl.vfsumd.vvl 38;vl.vfsumd.vvml 95;vl.vfsums.vvl 38;vl.vfsums.vvml 95;vl.vgt.vvssl 96;vl.vgt.vvssml 97;vl.vgt.vvssmvl 98;vl.vgt.vvssvl 99;vl.vgtlsx.vvssl 96;vl.vgtlsx.vvssml 97;vl.vgtlsx.vvssmvl 98;vl.vgtlsx.vvssvl 99;vl.vgtlsxnc.vvssl 96;vl.vgtlsxnc.vvssml 97;vl.vgtlsxnc.vvssmvl 98;vl.vgtlsxnc.vvssvl 99;vl.vgtlzx.vvssl 96;vl.vgtlzx.vvssml 97;vl.vgtlzx.vvssmvl 98;vl.vgtlzx.vvssvl 99;vl.vgtlzxnc.vvssl 96;vl.vgtlzxnc.vvssml 97;vl.vgtlzxnc.vvssmvl 98;vl.vgtlzxnc.vvssvl 99;vl.vgtnc.vvssl 96;vl.vgtnc.vvssml 97;vl.vgtnc.vvssmvl 98;vl.vgtnc.vvssvl 99;vl.vgtu.vvssl 96;vl.vgtu.vvssml 97;vl.vgtu.vvssmvl 98;vl.vgtu.vvssvl 99;vl.vgtunc.vvssl 96;vl.vgtunc.vvssml 97;vl.vgtunc.vvssmvl 98;vl.vgtunc.vvssvl 99;vl.vld.vssl 100 101 102;vl.vld.vssvl 103 104 105;vl.vld2d.vssl 100 101 102;vl.vld2d.vssvl 103 104 105;vl.vld2dnc.vssl 100 101 102;vl.vld2dnc.vssvl 103 104 105;vl.vldl2dsx.vssl 100 101 102;vl.vldl2dsx.vssvl 103 104 105;vl.vldl2dsxnc.vssl 100 101 102;vl.vldl2dsxnc.vssvl 103 104 105;vl.vldl2dzx.vssl 100 101 102;vl.vldl2dzx.vssvl 103 104 105;vl.vldl2dzxnc.vssl 100 101 102;vl.vldl2dzxnc.vssvl 103 104 105;vl.vldlsx.vssl 100 101 102;vl.vldlsx.vssvl 103 104 105;vl.vldlsxnc.vssl 100 101 102;vl.vldlsxnc.vssvl 103 104 105;vl.vldlzx.vssl 100 101 102;vl.vldlzx.vssvl 103 104 105;vl.vldlzxnc.vssl 100 101 102;vl.vldlzxnc.vssvl 103 104 105;vl.vldnc.vssl 100 101 102;vl.vldnc.vssvl 103 104 105;vl.vldu.vssl 100 101 102;vl.vldu.vssvl 103 104 105;vl.vldu2d.vssl 100 101 102;vl.vldu2d.vssvl 103 104 105;vl.vldu2dnc.vssl 100 101 102;vl.vldu2dnc.vssvl 103 104 105;vl.vldunc.vssl 100 101 102;vl.vldunc.vssvl 103 104 105;vl.vldz.vvl 35;vl.vldz.vvmvl 37;vl.vldz.vvvl 36;vl.vmaxsl.vsvl 27;vl.vmaxsl.vsvmvl 60;vl.vmaxsl.vsvvl 28;vl.vmaxsl.vvvl 30;vl.vmaxsl.vvvmvl 61;vl.vmaxsl.vvvvl 31;vl.vmaxswsx.vsvl 62;vl.vmaxswsx.vsvmvl 63;vl.vmaxswsx.vsvvl 64;vl.vmaxswsx.vvvl 30;vl.vmaxswsx.vvvmvl 61;vl.vmaxswsx.vvvvl 31;vl.vmaxswzx.vsvl 62;vl.vmaxswzx.vsvmvl 63;vl.vmaxswzx.vsvvl 64;vl.vmaxswzx.vvvl 30;vl.vmaxswzx.vvvmvl 61;vl.vmaxswzx.vvvvl 31;vl.vminsl.vsvl 27;vl.vminsl.vsvmvl 60;vl.vminsl.vsvvl 28;vl.vminsl.vvvl 30;vl.vminsl.vvvmvl 61;vl.vminsl.vvvvl 31;vl.vminswsx.vsvl 62;vl.vminswsx.vsvmvl 63;vl.vminswsx.vsvvl 64;vl.vminswsx.vvvl 30;vl.vminswsx.vvvmvl 61;vl.vminswsx.vvvvl 31;vl.vminswzx.vsvl 62;vl.vminswzx.vsvmvl 63;vl.vminswzx.vsvvl 64;vl.vminswzx.vvvl 30;vl.vminswzx.vvvmvl 61;vl.vminswzx.vvvvl 31;vl.vmrg.vsvml 106;vl.vmrg.vsvmvl 60;vl.vmrg.vvvml 107;vl.vmrg.vvvmvl 61;vl.vmrgw.vsvMl 108;vl.vmrgw.vsvMvl 109;vl.vmrgw.vvvMl 110;vl.vmrgw.vvvMvl 29;vl.vmulsl.vsvl 27;vl.vmulsl.vsvmvl 60;vl.vmulsl.vsvvl 28;vl.vmulsl.vvvl 30;vl.vmulsl.vvvmvl 61;vl.vmulsl.vvvvl 31;vl.vmulslw.vsvl 62;vl.vmulslw.vsvvl 64;vl.vmulslw.vvvl 30;vl.vmulslw.vvvvl 31;vl.vmulswsx.vsvl 62;vl.vmulswsx.vsvmvl 63;vl.vmulswsx.vsvvl 64;vl.vmulswsx.vvvl 30;vl.vmulswsx.vvvmvl 61;vl.vmulswsx.vvvvl 31;vl.vmulswzx.vsvl 62;vl.vmulswzx.vsvmvl 63;vl.vmulswzx.vsvvl 64;vl.vmulswzx.vvvl 30;vl.vmulswzx.vvvmvl 61;vl.vmulswzx.vvvvl 31;vl.vmulul.vsvl 27;vl.vmulul.vsvmvl 60;vl.vmulul.vsvvl 28;vl.vmulul.vvvl 30;vl.vmulul.vvvmvl 61;vl.vmulul.vvvvl 31;vl.vmuluw.vsvl 62;vl.vmuluw.vsvmvl 63;vl.vmuluw.vsvvl 64;vl.vmuluw.vvvl 30;vl.vmuluw.vvvmvl 61;vl.vmuluw.vvvvl 31;vl.vmv.vsvl 62;vl.vmv.vsvmvl 63;vl.vmv.vsvvl 64;vl.vor.vsvl 27;vl.vor.vsvmvl 60;vl.vor.vsvvl 28;vl.vor.vvvl 30;vl.vor.vvvmvl 61;vl.vor.vvvvl 31;vl.vpcnt.vvl 35;vl.vpcnt.vvmvl 37;vl.vpcnt.vvvl 36;vl.vrand.vvl 38;vl.vrand.vvml 95;vl.vrcpd.vvl 38;vl.vrcpd.vvvl 30;vl.vrcps.vvl 38;vl.vrcps.vvvl 30;vl.vrmaxslfst.vvl 38;vl.vrmaxslfst.vvvl 30;vl.vrmaxsllst.vvl 38;vl.vrmaxsllst.vvvl 30;vl.vrmaxswfstsx.vvl 38;vl.vrmaxswfstsx.vvvl 30;vl.vrmaxswfstzx.vvl 38;vl.vrmaxswfstzx.vvvl 30;vl.vrmaxswlstsx.vvl 38;vl.vrmaxswlstsx.vvvl 30;vl.vrmaxswlstzx.vvl 38;vl.vrmaxswlstzx.vvvl 30;vl.vrminslfst.vvl 38;vl.vrminslfst.vvvl 30;vl.vrminsllst.vvl 38;vl.vrminsllst.vvvl 30;vl.vrminswfstsx.vvl 38;vl.vrminswfstsx.vvvl 30;vl.vrminswfstzx.vvl 38;vl.vrminswfstzx.vvvl 30;vl.vrminswlstsx.vvl 38;vl.vrminswlstsx.vvvl 30;vl.vrminswlstzx.vvl 38;vl.vrminswlstzx.vvvl 30;vl.vror.vvl 38;vl.vror.vvml 95;vl.vrsqrtd.vvl 38;vl.vrsqrtd.vvvl 30;vl.vrsqrtdnex.vvl 38;vl.vrsqrtdnex.vvvl 30;vl.vrsqrts.vvl 38;vl.vrsqrts.vvvl 30;vl.vrsqrtsnex.vvl 38;vl.vrsqrtsnex.vvvl 30;vl.vrxor.vvl 38;vl.vrxor.vvml 95;vl.vsc.vvssl 111;vl.vsc.vvssml 112;vl.vscl.vvssl 111;vl.vscl.vvssml 112;vl.vsclnc.vvssl 111;vl.vsclnc.vvssml 112;vl.vsclncot.vvssl 111;vl.vsclncot.vvssml 112;vl.vsclot.vvssl 111;vl.vsclot.vvssml 112;vl.vscnc.vvssl 111;vl.vscnc.vvssml 112;vl.vscncot.vvssl 111;vl.vscncot.vvssml 112;vl.vscot.vvssl 111;vl.vscot.vvssml 112;vl.vscu.vvssl 111;vl.vscu.vvssml 112;vl.vscunc.vvssl 111;vl.vscunc.vvssml 112;vl.vscuncot.vvssl 111;vl.vscuncot.vvssml 112;vl.vscuot.vvssl 111;vl.vscuot.vvssml 112;vl.vseq.vl 52;vl.vseq.vvl 38;vl.vsfa.vvssl 113;vl.vsfa.vvssmvl 114;vl.vsfa.vvssvl 115;vl.vshf.vvvsl 116;vl.vshf.vvvsvl 117;vl.vslal.vvsl 54;vl.vslal.vvsmvl 75;vl.vslal.vvsvl 43;vl.vslal.vvvl 30;vl.vslal.vvvmvl 61;vl.vslal.vvvvl 31;vl.vslawsx.vvsl 76;vl.vslawsx.vvsmvl 77;vl.vslawsx.vvsvl 78;vl.vslawsx.vvvl 30;vl.vslawsx.vvvmvl 61;vl.vslawsx.vvvvl 31;vl.vslawzx.vvsl 76;vl.vslawzx.vvsmvl 77;vl.vslawzx.vvsvl 78;vl.vslawzx.vvvl 30;vl.vslawzx.vvvmvl 61;vl.vslawzx.vvvvl 31;vl.vsll.vvsl 54;vl.vsll.vvsmvl 75;vl.vsll.vvsvl 43;vl.vsll.vvvl 30;vl.vsll.vvvmvl 61;vl.vsll.vvvvl 31;vl.vsral.vvsl 54;vl.vsral.vvsmvl 75;vl.vsral.vvsvl 43;vl.vsral.vvvl 30;vl.vsral.vvvmvl 61;vl.vsral.vvvvl 31;vl.vsrawsx.vvsl 76;vl.vsrawsx.vvsmvl 77;vl.vsrawsx.vvsvl 78;vl.vsrawsx.vvvl 30;vl.vsrawsx.vvvmvl 61;vl.vsrawsx.vvvvl 31;vl.vsrawzx.vvsl 76;vl.vsrawzx.vvsmvl 77;vl.vsrawzx.vvsvl 78;vl.vsrawzx.vvvl 30;vl.vsrawzx.vvvmvl 61;vl.vsrawzx.vvvvl 31;vl.vsrl.vvsl 54;vl.vsrl.vvsmvl 75;vl.vsrl.vvsvl 43;vl.vsrl.vvvl 30;vl.vsrl.vvvmvl 61;vl.vsrl.vvvvl 31;vl.vst.vssl 118 119 120;vl.vst.vssml 121 122 123;vl.vst2d.vssl 118 119 120;vl.vst2d.vssml 121 122 123;vl.vst2dnc.vssl 118 119 120;vl.vst2dnc.vssml 121 122 123;vl.vst2dncot.vssl 118 119 120;vl.vst2dncot.vssml 121 122 123;vl.vst2dot.vssl 118 119 120;vl.vst2dot.vssml 121 122 123;vl.vstl.vssl 118 119 120;vl.vstl.vssml 121 122 123;vl.vstl2d.vssl 118 119 120;vl.vstl2d.vssml 121 122 123;vl.vstl2dnc.vssl 118 119 120;vl.vstl2dnc.vssml 121 122 123;vl.vstl2dncot.vssl 118 119 120;vl.vstl2dncot.vssml 121 122 123;vl.vstl2dot.vssl 118 119 120;vl.vstl2dot.vssml 121 122 123;vl.vstlnc.vssl 118 119 120;vl.vstlnc.vssml 121 122 123;vl.vstlncot.vssl 118 119 120;vl.vstlncot.vssml 121 122 123;vl.vstlot.vssl 118 119 120;vl.vstlot.vssml 121 122 123;vl.vstnc.vssl 118 119 120;vl.vstnc.vssml 121 122 123;vl.vstncot.vssl 118 119 120;vl.vstncot.vssml 121 122 123;vl.vstot.vssl 118 119 120;vl.vstot.vssml 121 122 123;vl.vstu.vssl 118 119 120;vl.vstu.vssml 121 122 123;vl.vstu2d.vssl 118 119 120;vl.vstu2d.vssml 121 122 123;vl.vstu2dnc.vssl 118 119 120;vl.vstu2dnc.vssml 121 122 123;vl.vstu2dncot.vssl 118 119 120;vl.vstu2dncot.vssml 121 122 123;vl.vstu2dot.vssl 118 119 120;vl.vstu2dot.vssml 121 122 123;vl.vstunc.vssl 118 119 120;vl.vstunc.vssml 121 122 123;vl.vstuncot.vssl 118 119 120;vl.vstuncot.vssml 121 122 123;vl.vstuot.vssl 118 119 120;vl.vstuot.vssml 121 122 123;vl.vsubsl.vsvl 27;vl.vsubsl.vsvmvl 60;vl.vsubsl.vsvvl 28;vl.vsubsl.vvvl 30;vl.vsubsl.vvvmvl 61;vl.vsubsl.vvvvl 31;vl.vsubswsx.vsvl 62;vl.vsubswsx.vsvmvl 63;vl.vsubswsx.vsvvl 64;vl.vsubswsx.vvvl 30;vl.vsubswsx.vvvmvl 61;vl.vsubswsx.vvvvl 31;vl.vsubswzx.vsvl 62;vl.vsubswzx.vsvmvl 63;vl.vsubswzx.vsvvl 64;vl.vsubswzx.vvvl 30;vl.vsubswzx.vvvmvl 61;vl.vsubswzx.vvvvl 31;vl.vsubul.vsvl 27;vl.vsubul.vsvmvl 60;vl.vsubul.vsvvl 28;vl.vsubul.vvvl 30;vl.vsubul.vvvmvl 61;vl.vsubul.vvvvl 31;vl.vsubuw.vsvl 62;vl.vsubuw.vsvmvl 63;vl.vsubuw.vsvvl 64;vl.vsubuw.vvvl 30;vl.vsubuw.vvvmvl 61;vl.vsubuw.vvvvl 31;vl.vsuml.vvl 38;vl.vsuml.vvml 95;vl.vsumwsx.vvl 38;vl.vsumwsx.vvml 95;vl.vsumwzx.vvl 38;vl.vsumwzx.vvml 95;vl.vxor.vsvl 27;vl.vxor.vsvmvl 60;vl.vxor.vsvvl 28;vl.vxor.vvvl 30;vl.vxor.vvvmvl 61;vl.vxor.vvvvl 31;vl.xorm.MMM 0;vl.xorm.mmm 1;`, `14-23 readonly nounwind|v512i1 v512i1 v512i1
14-23 readonly nounwind|v256i1 v256i1 v256i1
14-23 readonly nounwind|v256i1 v512i1
15-23 nounwind|void i32
15-23 nounwind|void
15-23 nounwind|i64 i64 i32
14-23 readonly nounwind|v512i1 v512i1 v256i1
15-23 readonly nounwind|i64 i64 i64
14-23 readonly nounwind|v256f64 v256f64 i32 i64
14-23 readonly nounwind|v512i1 v512i1 i64 i64
14-23 readonly nounwind|v256i1 v256i1 i64 i64
14-23 readonly nounwind|f64 v256f64 i32
14-23 readonly nounwind|i64 v256f64 i32
14-23 readonly nounwind|f32 v256f64 i32
14-23 readonly nounwind|i64 v256i1 i32
14-23 readonly nounwind|v512i1 v512i1
14-23 readonly nounwind|v256i1 v256i1
14-15|i64 p0
16-16|i64 p0 i8
17-23 readonly nounwind willreturn|i64 p0
14-15|i64 p0 p0
16-16|i64 p0 i8 p0 i8
17-23 readonly nounwind willreturn|i64 p0 p0
14-15|void i64 p0 i32
16-16|void i64 p0 i8 i32
17-23 nounwind|void i64 p0 i32
14-23 readonly nounwind|v256f64 i64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 i64 i32
15-23 readonly nounwind|v256f64 v256f64 v512i1 v256f64 i32
15-23 readonly nounwind|v256f64 v256f64 i32
15-23 readonly nounwind|v256f64 v256f64 v256f64 i32
15-23 readonly nounwind|v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256f64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v512i1 i32
14-23 readonly nounwind|v512i1 v256f64 v512i1 i32
14-23 readonly nounwind|v512i1 v256f64 i32
14-23 readonly nounwind|v256i1 v256f64 i32
14-23 readonly nounwind|v256i1 v256f64 v256i1 i32
14-23 readonly nounwind|v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 i32
15-23 nounwind|void i64 i64 i64
14-23 readonly nounwind|i64 v512i1 i64
14-23 readonly nounwind|i64 v256i1 i64
14-23 nounwind|void
15-23 nounwind|i64 i64 i64 i64
14-23 readonly nounwind|v256f64 i64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 i32 v256f64 i32
14-23 readonly nounwind|v256f64 i32 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 i32 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 f64 i32
14-23 readonly nounwind|v256f64 f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f64 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f32 i32
14-23 readonly nounwind|v256f64 f32 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f32 v256f64 i32
14-23 readonly nounwind|v256f64 i32 i32
14-23 readonly nounwind|v256f64 i32 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i32 i32
14-23 readonly nounwind|v256f64 v256f64 i32 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i32 v256f64 i32
14-23 readonly nounwind|v256f64 f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 f32 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f32 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 f64 v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f64 v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f32 v256f64 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 f32 v256f64 v256f64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f32 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f32 v256f64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 f32 v256f64 v256f64 i32
14-23 readonly nounwind|v256i1 i32
14-23 readonly nounwind|v256f64 v256f64 v256i1 i32
14-23 readonly nounwind willreturn|v256f64 v256f64 i64 i64 i32
14-23 readonly nounwind willreturn|v256f64 v256f64 i64 i64 v256i1 i32
14-23 readonly nounwind willreturn|v256f64 v256f64 i64 i64 v256i1 v256f64 i32
14-23 readonly nounwind willreturn|v256f64 v256f64 i64 i64 v256f64 i32
14-15|v256f64 i64 p0 i32
16-16|v256f64 i64 p0 i8 i32
17-23 readonly nounwind willreturn|v256f64 i64 p0 i32
14-15|v256f64 i64 p0 v256f64 i32
16-16|v256f64 i64 p0 i8 v256f64 i32
17-23 readonly nounwind willreturn|v256f64 i64 p0 v256f64 i32
14-23 readonly nounwind|v256f64 i64 v256f64 v256i1 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v256i1 i32
14-23 readonly nounwind|v256f64 i32 v256f64 v512i1 i32
14-23 readonly nounwind|v256f64 i32 v256f64 v512i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 v512i1 i32
14-23 nounwind|void v256f64 v256f64 i64 i64 i32
14-23 nounwind|void v256f64 v256f64 i64 i64 v256i1 i32
14-23 readonly nounwind|v256f64 v256f64 i64 i64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 i64 v256i1 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 i64 i64 v256f64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 i64 i32
14-23 readonly nounwind|v256f64 v256f64 v256f64 i64 v256f64 i32
14-15|void v256f64 i64 p0 i32
16-16|void v256f64 i64 p0 i8 i32
17-23 nounwind|void v256f64 i64 p0 i32
14-15|void v256f64 i64 p0 v256i1 i32
16-16|void v256f64 i64 p0 i8 v256i1 i32
17-23 nounwind|void v256f64 i64 p0 v256i1 i32`];
    case "wasm":
      return [`;alltrue 0;anytrue 0;avgr.unsigned 1;bitmask 0;bitselect 2;catch 3 4 5;dot 6;dot.i8x16.i7x16.add.signed 7;dot.i8x16.i7x16.signed 8;extadd.pairwise.signed 9;extadd.pairwise.unsigned 9;extract.lane.f16x8 10;fma 11;fms 11;funcref.to_ptr 12;get.ehselector 13;get.exception 14 15 16;landingpad.index 17;laneselect 11;loadf16.f32 18;lsda 19 20 21;memory.atomic.notify 22 23 24;memory.atomic.wait32 25 26 27;memory.atomic.wait64 28 29 30;memory.grow 31;memory.size 32;narrow.signed 33;narrow.unsigned 33;pmax 1;pmin 1;ptr.to_funcref 34;q15mulr.sat.signed 35;ref.is_null.exn 36;ref.is_null.extern 37 38 39 40;ref.is_null.func 41 42 43 44;ref.null.exn 45;ref.null.extern 46 47 48 49;ref.null.func 50 51 52 53;ref.test.func 54;relaxed.dot.bf16x8.add.f32 55;relaxed.dot.i8x16.i7x16.add.signed 56;relaxed.dot.i8x16.i7x16.signed 57;relaxed.laneselect 58;relaxed.madd 58;relaxed.max 1;relaxed.min 1;relaxed.nmadd 58;relaxed.q15mulr.signed 59;relaxed.swizzle 60;relaxed.trunc.signed 61;relaxed.trunc.signed.zero 62;relaxed.trunc.unsigned 61;relaxed.trunc.unsigned.zero 62;relaxed.trunc.zero.signed 63;relaxed.trunc.zero.unsigned 63;replace.lane.f16x8 64;rethrow 65;shuffle 66 67;splat.f16x8 68;storef16.f32 69;sub.sat.signed 70;sub.sat.unsigned 70;swizzle 60;table.copy 71 72 73;table.fill.exnref 74;table.fill.externref 75 76 77 78;table.fill.funcref 79 80 81 82;table.get.exnref 83;table.get.externref 84 85 86;table.get.funcref 87 88 89;table.grow.exnref 90;table.grow.externref 91 92 93 94;table.grow.funcref 95 96 97 98;table.set.exnref 99;table.set.externref 100 101 102;table.set.funcref 103 104 105;table.size 106 107 108;throw 109 110 111;tls.align 112;tls.base 19 20 21;tls.size 112;trunc.saturate.signed 113;trunc.saturate.unsigned 113;trunc.signed 114;trunc.unsigned 114;`, `14-23 readonly nounwind willreturn|i32 vector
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
    case "x86":
      return [`;3dnow.pavgusb 0;3dnow.pf2id 1;3dnow.pfacc 0;3dnow.pfadd 0;3dnow.pfcmpeq 0;3dnow.pfcmpge 0;3dnow.pfcmpgt 0;3dnow.pfmax 0;3dnow.pfmin 0;3dnow.pfmul 0;3dnow.pfrcp 1;3dnow.pfrcpit1 0;3dnow.pfrcpit2 0;3dnow.pfrsqit1 0;3dnow.pfrsqrt 1;3dnow.pfsub 0;3dnow.pfsubr 0;3dnow.pi2fd 1;3dnow.pmulhrw 0;3dnowa.pf2iw 1;3dnowa.pfnacc 0;3dnowa.pfpnacc 0;3dnowa.pi2fw 1;3dnowa.pswapd 1;aadd32 2 3;aadd64 4 5;aand32 2 3;aand64 4 5;addcarry.32 6;addcarry.64 7;aesdec128kl 8 9 10;aesdec256kl 8 9 10;aesdecwide128kl 11 12 13;aesdecwide256kl 11 12 13;aesenc128kl 8 9 10;aesenc256kl 8 9 10;aesencwide128kl 11 12 13;aesencwide256kl 11 12 13;aesni.aesdec 14;aesni.aesdec.256 15;aesni.aesdec.512 16;aesni.aesdeclast 14;aesni.aesdeclast.256 15;aesni.aesdeclast.512 16;aesni.aesenc 14;aesni.aesenc.256 15;aesni.aesenc.512 16;aesni.aesenclast 14;aesni.aesenclast.256 15;aesni.aesenclast.512 16;aesni.aesimc 17;aesni.aeskeygenassist 18;aor32 2 3;aor64 4 5;atomic.add.cc 19 20;atomic.and.cc 19 20;atomic.btc 21 22 23;atomic.btc.rm 24 25;atomic.btr 21 22 23;atomic.btr.rm 24 25;atomic.bts 21 22 23;atomic.bts.rm 24 25;atomic.or.cc 19 20;atomic.sub.cc 19 20;atomic.xor.cc 19 20;avx.addsub.pd.256 26;avx.addsub.ps.256 27;avx.blendv.pd.256 28;avx.blendv.ps.256 29;avx.cmp.pd.256 30;avx.cmp.ps.256 31;avx.cvt.pd2.ps.256 32;avx.cvt.pd2dq.256 33;avx.cvt.ps2dq.256 34;avx.cvtt.pd2dq.256 33;avx.cvtt.ps2dq.256 34;avx.dp.ps.256 31;avx.hadd.pd.256 26;avx.hadd.ps.256 27;avx.hsub.pd.256 26;avx.hsub.ps.256 27;avx.ldu.dq.256 35 36 37;avx.maskload.pd 38 39 40;avx.maskload.pd.256 41 42 43;avx.maskload.ps 44 45 46;avx.maskload.ps.256 47 48 49;avx.maskstore.pd 50 51 52;avx.maskstore.pd.256 53 54 55;avx.maskstore.ps 56 57 58;avx.maskstore.ps.256 59 60 61;avx.max.pd.256 26;avx.max.ps.256 27;avx.min.pd.256 26;avx.min.ps.256 27;avx.movmsk.pd.256 62;avx.movmsk.ps.256 63;avx.ptestc.256 64;avx.ptestnzc.256 64;avx.ptestz.256 64;avx.rcp.ps.256 65;avx.round.pd.256 66;avx.round.ps.256 67;avx.rsqrt.ps.256 65;avx.vpermilvar.pd 68;avx.vpermilvar.pd.256 69;avx.vpermilvar.ps 70;avx.vpermilvar.ps.256 71;avx.vtestc.pd 72;avx.vtestc.pd.256 73;avx.vtestc.ps 74;avx.vtestc.ps.256 75;avx.vtestnzc.pd 72;avx.vtestnzc.pd.256 73;avx.vtestnzc.ps 74;avx.vtestnzc.ps.256 75;avx.vtestz.pd 72;avx.vtestz.pd.256 73;avx.vtestz.ps 74;avx.vtestz.ps.256 75;avx.vzeroall 76;avx.vzeroupper 76;avx10.fpclass.bf16.128 77;avx10.fpclass.bf16.256 78;avx10.fpclass.bf16.512 79;avx10.mask.getexp.bf16.128 80;avx10.mask.getexp.bf16.256 81;avx10.mask.getexp.bf16.512 82;avx10.mask.getmant.bf16.128 83;avx10.mask.getmant.bf16.256 84;avx10.mask.getmant.bf16.512 85;avx10.mask.rcp.bf16.128 80;avx10.mask.rcp.bf16.256 81;avx10.mask.rcp.bf16.512 82;avx10.mask.reduce.bf16.128 83;avx10.mask.reduce.bf16.256 84;avx10.mask.reduce.bf16.512 85;avx10.mask.rndscale.bf16.128 83;avx10.mask.rndscale.bf16.256 84;avx10.mask.rndscale.bf16.512 85;avx10.mask.rsqrt.bf16.128 80;avx10.mask.rsqrt.bf16.256 81;avx10.mask.rsqrt.bf16.512 82;avx10.mask.scalef.bf16.128 86;avx10.mask.scalef.bf16.256 87;avx10.mask.scalef.bf16.512 88;avx10.mask.vcmppd256 89;avx10.mask.vcmpph256 90;avx10.mask.vcmpps256 91;avx10.mask.vcvt2ps2phx.128 92;avx10.mask.vcvt2ps2phx.256 93 94;avx10.mask.vcvt2ps2phx.512 95;avx10.mask.vcvtbiasph2bf8128 96;avx10.mask.vcvtbiasph2bf8256 97;avx10.mask.vcvtbiasph2bf8512 98;avx10.mask.vcvtbiasph2bf8s128 96;avx10.mask.vcvtbiasph2bf8s256 97;avx10.mask.vcvtbiasph2bf8s512 98;avx10.mask.vcvtbiasph2hf8128 96;avx10.mask.vcvtbiasph2hf8256 97;avx10.mask.vcvtbiasph2hf8512 98;avx10.mask.vcvtbiasph2hf8s128 96;avx10.mask.vcvtbiasph2hf8s256 97;avx10.mask.vcvtbiasph2hf8s512 98;avx10.mask.vcvthf82ph128 99;avx10.mask.vcvthf82ph256 100;avx10.mask.vcvthf82ph512 101;avx10.mask.vcvtpd2dq256 102;avx10.mask.vcvtpd2ph256 103;avx10.mask.vcvtpd2ps256 104;avx10.mask.vcvtpd2qq256 105;avx10.mask.vcvtpd2udq256 102;avx10.mask.vcvtpd2uqq256 105;avx10.mask.vcvtph2bf8128 106;avx10.mask.vcvtph2bf8256 107;avx10.mask.vcvtph2bf8512 108;avx10.mask.vcvtph2bf8s128 106;avx10.mask.vcvtph2bf8s256 107;avx10.mask.vcvtph2bf8s512 108;avx10.mask.vcvtph2dq256 109;avx10.mask.vcvtph2hf8128 106;avx10.mask.vcvtph2hf8256 107;avx10.mask.vcvtph2hf8512 108;avx10.mask.vcvtph2hf8s128 106;avx10.mask.vcvtph2hf8s256 107;avx10.mask.vcvtph2hf8s512 108;avx10.mask.vcvtph2ibs128 110;avx10.mask.vcvtph2ibs256 111 112;avx10.mask.vcvtph2ibs512 113;avx10.mask.vcvtph2iubs128 110;avx10.mask.vcvtph2iubs256 111 112;avx10.mask.vcvtph2iubs512 113;avx10.mask.vcvtph2pd256 114;avx10.mask.vcvtph2psx256 115;avx10.mask.vcvtph2qq256 116;avx10.mask.vcvtph2udq256 109;avx10.mask.vcvtph2uqq256 116;avx10.mask.vcvtph2uw256 111;avx10.mask.vcvtph2w256 111;avx10.mask.vcvtps2dq256 117;avx10.mask.vcvtps2ibs128 118;avx10.mask.vcvtps2ibs256 117 119;avx10.mask.vcvtps2ibs512 120;avx10.mask.vcvtps2iubs128 118;avx10.mask.vcvtps2iubs256 117 119;avx10.mask.vcvtps2iubs512 120;avx10.mask.vcvtps2pd256 121;avx10.mask.vcvtps2ph256 122;avx10.mask.vcvtps2phx256 123;avx10.mask.vcvtps2qq256 124;avx10.mask.vcvtps2udq256 117;avx10.mask.vcvtps2uqq256 124;avx10.mask.vcvttpd2dq256 102;avx10.mask.vcvttpd2dqs.128 125;avx10.mask.vcvttpd2dqs.256 126;avx10.mask.vcvttpd2dqs.round.256 102;avx10.mask.vcvttpd2dqs.round.512 127;avx10.mask.vcvttpd2qq256 105;avx10.mask.vcvttpd2qqs.128 128;avx10.mask.vcvttpd2qqs.256 129;avx10.mask.vcvttpd2qqs.round.256 105;avx10.mask.vcvttpd2qqs.round.512 130;avx10.mask.vcvttpd2udq256 102;avx10.mask.vcvttpd2udqs.128 125;avx10.mask.vcvttpd2udqs.256 126;avx10.mask.vcvttpd2udqs.round.256 102;avx10.mask.vcvttpd2udqs.round.512 127;avx10.mask.vcvttpd2uqq256 105;avx10.mask.vcvttpd2uqqs.128 128;avx10.mask.vcvttpd2uqqs.256 129;avx10.mask.vcvttpd2uqqs.round.256 105;avx10.mask.vcvttpd2uqqs.round.512 130;avx10.mask.vcvttph2dq256 109;avx10.mask.vcvttph2ibs128 110;avx10.mask.vcvttph2ibs256 111 112;avx10.mask.vcvttph2ibs512 113;avx10.mask.vcvttph2iubs128 110;avx10.mask.vcvttph2iubs256 111 112;avx10.mask.vcvttph2iubs512 113;avx10.mask.vcvttph2qq256 116;avx10.mask.vcvttph2udq256 109;avx10.mask.vcvttph2uqq256 116;avx10.mask.vcvttph2uw256 111;avx10.mask.vcvttph2w256 111;avx10.mask.vcvttps2dq256 117;avx10.mask.vcvttps2dqs.128 118;avx10.mask.vcvttps2dqs.256 119;avx10.mask.vcvttps2dqs.round.256 117;avx10.mask.vcvttps2dqs.round.512 120;avx10.mask.vcvttps2ibs128 118;avx10.mask.vcvttps2ibs256 117 119;avx10.mask.vcvttps2ibs512 120;avx10.mask.vcvttps2iubs128 118;avx10.mask.vcvttps2iubs256 117 119;avx10.mask.vcvttps2iubs512 120;avx10.mask.vcvttps2qq256 124;avx10.mask.vcvttps2qqs.128 131;avx10.mask.vcvttps2qqs.256 132;avx10.mask.vcvttps2qqs.round.256 124;avx10.mask.vcvttps2qqs.round.512 133;avx10.mask.vcvttps2udq256 117;avx10.mask.vcvttps2udqs.128 118;avx10.mask.vcvttps2udqs.256 119;avx10.mask.vcvttps2udqs.round.256 117;avx10.mask.vcvttps2udqs.round.512 120;avx10.mask.vcvttps2uqq256 124;avx10.mask.vcvttps2uqqs.128 131;avx10.mask.vcvttps2uqqs.256 132;avx10.mask.vcvttps2uqqs.round.256 124;avx10.mask.vcvttps2uqqs.round.512 133;avx10.mask.vfcmaddcph256 134;avx10.mask.vfcmulcph256 134;avx10.mask.vfixupimmpd256 135;avx10.mask.vfixupimmps256 136;avx10.mask.vfmaddcph256 134;avx10.mask.vfmulcph256 134;avx10.mask.vgetexppd256 137;avx10.mask.vgetexpph256 138;avx10.mask.vgetexpps256 139;avx10.mask.vgetmantpd256 140;avx10.mask.vgetmantph256 141;avx10.mask.vgetmantps256 142;avx10.mask.vminmaxpd.round 143;avx10.mask.vminmaxpd128 144;avx10.mask.vminmaxpd256 145;avx10.mask.vminmaxpd256.round 146;avx10.mask.vminmaxph.round 147;avx10.mask.vminmaxph128 148;avx10.mask.vminmaxph256 149;avx10.mask.vminmaxph256.round 150;avx10.mask.vminmaxps.round 151;avx10.mask.vminmaxps128 152;avx10.mask.vminmaxps256 153;avx10.mask.vminmaxps256.round 154;avx10.mask.vminmaxsd.round 155;avx10.mask.vminmaxsh.round 156;avx10.mask.vminmaxss.round 157;avx10.mask.vrangepd256 146;avx10.mask.vrangeps256 154;avx10.mask.vreducepd256 140;avx10.mask.vreduceph256 141;avx10.mask.vreduceps256 142;avx10.mask.vrndscalepd256 140;avx10.mask.vrndscaleph256 141;avx10.mask.vrndscaleps256 142;avx10.mask.vscalefpd256 158;avx10.mask.vscalefph256 159;avx10.mask.vscalefps256 134;avx10.maskz.vfcmaddcph256 134;avx10.maskz.vfixupimmpd256 135;avx10.maskz.vfixupimmps256 136;avx10.maskz.vfmaddcph256 134;avx10.vaddbf16128 160;avx10.vaddbf16256 161;avx10.vaddbf16512 162;avx10.vaddpd256 163;avx10.vaddph256 164;avx10.vaddps256 165;avx10.vcomisbf16eq 166;avx10.vcomisbf16ge 166;avx10.vcomisbf16gt 166;avx10.vcomisbf16le 166;avx10.vcomisbf16lt 166;avx10.vcomisbf16neq 166;avx10.vcvt2ph2bf8128 167;avx10.vcvt2ph2bf8256 168;avx10.vcvt2ph2bf8512 169;avx10.vcvt2ph2bf8s128 167;avx10.vcvt2ph2bf8s256 168;avx10.vcvt2ph2bf8s512 169;avx10.vcvt2ph2hf8128 167;avx10.vcvt2ph2hf8256 168;avx10.vcvt2ph2hf8512 169;avx10.vcvt2ph2hf8s128 167;avx10.vcvt2ph2hf8s256 168;avx10.vcvt2ph2hf8s512 169;avx10.vcvtbf162ibs128 170;avx10.vcvtbf162ibs256 171;avx10.vcvtbf162ibs512 172;avx10.vcvtbf162iubs128 170;avx10.vcvtbf162iubs256 171;avx10.vcvtbf162iubs512 172;avx10.vcvttbf162ibs128 170;avx10.vcvttbf162ibs256 171;avx10.vcvttbf162ibs512 172;avx10.vcvttbf162iubs128 170;avx10.vcvttbf162iubs256 171;avx10.vcvttbf162iubs512 172;avx10.vcvttsd2sis 173;avx10.vcvttsd2sis64 174;avx10.vcvttsd2usis 173;avx10.vcvttsd2usis64 174;avx10.vcvttss2sis 175;avx10.vcvttss2sis64 176;avx10.vcvttss2usis 175;avx10.vcvttss2usis64 176;avx10.vdivbf16128 160;avx10.vdivbf16256 161;avx10.vdivbf16512 162;avx10.vdivpd256 177;avx10.vdivph256 178;avx10.vdivps256 179;avx10.vdpphps.128 180;avx10.vdpphps.256 181;avx10.vdpphps.512 182;avx10.vfmadd132bf16128 183;avx10.vfmadd132bf16256 184;avx10.vfmadd132bf16512 185;avx10.vfmadd213bf16128 183;avx10.vfmadd213bf16256 184;avx10.vfmadd231bf16128 183;avx10.vfmadd231bf16256 184;avx10.vfmadd231bf16512 185;avx10.vfmaddpd256 186;avx10.vfmaddph256 187;avx10.vfmaddps256 188;avx10.vfmaddsubpd256 186;avx10.vfmaddsubph256 187;avx10.vfmaddsubps256 188;avx10.vfmsub132bf16128 183;avx10.vfmsub132bf16256 184;avx10.vfmsub132bf16512 185;avx10.vfmsub213bf16128 183;avx10.vfmsub213bf16256 184;avx10.vfmsub213bf16512 185;avx10.vfmsub231bf16128 183;avx10.vfmsub231bf16256 184;avx10.vfmsub231bf16512 185;avx10.vfnmadd132bf16128 183;avx10.vfnmadd132bf16256 184;avx10.vfnmadd132bf16512 185;avx10.vfnmadd213bf16128 183;avx10.vfnmadd213bf16256 184;avx10.vfnmadd213bf16512 185;avx10.vfnmadd231bf16128 183;avx10.vfnmadd231bf16256 184;avx10.vfnmadd231bf16512 185;avx10.vfnmsub132bf16128 183;avx10.vfnmsub132bf16256 184;avx10.vfnmsub132bf16512 185;avx10.vfnmsub213bf16128 183;avx10.vfnmsub213bf16256 184;avx10.vfnmsub213bf16512 185;avx10.vfnmsub231bf16128 183;avx10.vfnmsub231bf16256 184;avx10.vfnmsub231bf16512 185;avx10.vmaxbf16128 160;avx10.vmaxbf16256 161;avx10.vmaxbf16512 162;avx10.vmaxpd256 177;avx10.vmaxph256 178;avx10.vmaxps256 179;avx10.vminbf16128 160;avx10.vminbf16256 161;avx10.vminbf16512 162;avx10.vminmaxbf16128 189;avx10.vminmaxbf16256 190;avx10.vminmaxbf16512 191;avx10.vminmaxpd128 192;avx10.vminmaxpd256 163;avx10.vminmaxph128 193;avx10.vminmaxph256 164;avx10.vminmaxps128 194;avx10.vminmaxps256 165;avx10.vminpd256 177;avx10.vminph256 178;avx10.vminps256 179;avx10.vmovrsb128 195;avx10.vmovrsb256 196;avx10.vmovrsb512 197;avx10.vmovrsd128 198;avx10.vmovrsd256 199;avx10.vmovrsd512 200;avx10.vmovrsq128 201;avx10.vmovrsq256 202;avx10.vmovrsq512 203;avx10.vmovrsw128 204;avx10.vmovrsw256 205;avx10.vmovrsw512 206;avx10.vmpsadbw.512 207;avx10.vmulbf16128 160;avx10.vmulbf16256 161;avx10.vmulbf16512 162;avx10.vmulpd256 177;avx10.vmulph256 178;avx10.vmulps256 179;avx10.vpdpbssd.512 208 209;avx10.vpdpbssds.512 208 209;avx10.vpdpbsud.512 208 209;avx10.vpdpbsuds.512 208 209;avx10.vpdpbuud.512 208 209;avx10.vpdpbuuds.512 208 209;avx10.vpdpwsud.512 208 210;avx10.vpdpwsuds.512 208 210;avx10.vpdpwusd.512 208 210;avx10.vpdpwusds.512 208 210;avx10.vpdpwuud.512 208 210;avx10.vpdpwuuds.512 208 210;avx10.vsqrtpd256 211;avx10.vsqrtph256 212;avx10.vsqrtps256 213;avx10.vsubbf16128 160;avx10.vsubbf16256 161;avx10.vsubbf16512 162;avx10.vsubpd256 177;avx10.vsubph256 178;avx10.vsubps256 179;avx2.gather.d.d 214 215 216;avx2.gather.d.d.256 217 218 219;avx2.gather.d.pd 220 221 222;avx2.gather.d.pd.256 223 224 225;avx2.gather.d.ps 226 227 228;avx2.gather.d.ps.256 229 230 231;avx2.gather.d.q 232 233 234;avx2.gather.d.q.256 235 236 237;avx2.gather.q.d 238 239 240;avx2.gather.q.d.256 241 242 243;avx2.gather.q.pd 244 245 246;avx2.gather.q.pd.256 247 248 249;avx2.gather.q.ps 250 251 252;avx2.gather.q.ps.256 253 254 255;avx2.gather.q.q 256 257 258;avx2.gather.q.q.256 259 260 261;avx2.maskload.d 262 263 264;avx2.maskload.d.256 265 266 267;avx2.maskload.q 268 269 270;avx2.maskload.q.256 271 272 273;avx2.maskstore.d 274 275 276;avx2.maskstore.d.256 277 278 279;avx2.maskstore.q 280 281 282;avx2.maskstore.q.256 283 284 285;avx2.mpsadbw 286;avx2.packssdw 287;avx2.packsswb 288;avx2.packusdw 287;avx2.packuswb 288;avx2.pavg.b 289;avx2.pavg.w 290;avx2.pblendvb 291;avx2.permd 292;avx2.permps 71;avx2.phadd.d 292;avx2.phadd.sw 290;avx2.phadd.w 290;avx2.phsub.d 292;avx2.phsub.sw 290;avx2.phsub.w 290;avx2.pmadd.ub.sw 293;avx2.pmadd.wd 294;avx2.pmovmskb 295;avx2.pmul.hr.sw 290;avx2.pmulh.w 290;avx2.pmulhu.w 290;avx2.psad.bw 296;avx2.pshuf.b 289;avx2.psign.b 289;avx2.psign.d 292;avx2.psign.w 290;avx2.psll.d 297;avx2.psll.q 298;avx2.psll.w 299;avx2.pslli.d 300;avx2.pslli.q 301;avx2.pslli.w 302;avx2.psllv.d 303;avx2.psllv.d.256 292;avx2.psllv.q 14;avx2.psllv.q.256 15;avx2.psra.d 297;avx2.psra.w 299;avx2.psrai.d 300;avx2.psrai.w 302;avx2.psrav.d 303;avx2.psrav.d.256 292;avx2.psrl.d 297;avx2.psrl.q 298;avx2.psrl.w 299;avx2.psrli.d 300;avx2.psrli.q 301;avx2.psrli.w 302;avx2.psrlv.d 303;avx2.psrlv.d.256 292;avx2.psrlv.q 14;avx2.psrlv.q.256 15;avx2.vpdpbssd.128 304 305;avx2.vpdpbssd.256 306 307;avx2.vpdpbssds.128 304 305;avx2.vpdpbssds.256 306 307;avx2.vpdpbsud.128 304 305;avx2.vpdpbsud.256 306 307;avx2.vpdpbsuds.128 304 305;avx2.vpdpbsuds.256 306 307;avx2.vpdpbuud.128 304 305;avx2.vpdpbuud.256 306 307;avx2.vpdpbuuds.128 304 305;avx2.vpdpbuuds.256 306 307;avx2.vpdpwsud.128 308 309;avx2.vpdpwsud.256 310 311;avx2.vpdpwsuds.128 308 309;avx2.vpdpwsuds.256 310 311;avx2.vpdpwusd.128 308 309;avx2.vpdpwusd.256 310 311;avx2.vpdpwusds.128 308 309;avx2.vpdpwusds.256 310 311;avx2.vpdpwuud.128 308 309;avx2.vpdpwuud.256 310 311;avx2.vpdpwuuds.128 308 309;avx2.vpdpwuuds.256 310 311;avx512.add.pd.512 312;avx512.add.ps.512 313;avx512.broadcastmb.128 314;avx512.broadcastmb.256 315;avx512.broadcastmb.512 316;avx512.broadcastmw.128 317;avx512.broadcastmw.256 318;avx512.broadcastmw.512 319;avx512.conflict.d.128 320;avx512.conflict.d.256 321;avx512.conflict.d.512 322;avx512.conflict.q.128 17;avx512.conflict.q.256 323;avx512.conflict.q.512 324;avx512.cvtsi2sd64 325;avx512.cvtsi2ss32 326;avx512.cvtsi2ss64 327;avx512.cvttsd2si 328;avx512.cvttsd2si64 329;avx512.cvttsd2usi 328;avx512.cvttsd2usi64 329;avx512.cvttss2si 330;avx512.cvttss2si64 331;avx512.cvttss2usi 330;avx512.cvttss2usi64 331;avx512.cvtusi2ss 326;avx512.cvtusi642sd 325;avx512.cvtusi642ss 327;avx512.dbpsadbw.128 332;avx512.dbpsadbw.256 333;avx512.dbpsadbw.512 334;avx512.div.pd.512 312;avx512.div.ps.512 313;avx512.exp2.pd 335;avx512.exp2.ps 336;avx512.fpclass.pd.128 337;avx512.fpclass.pd.256 338;avx512.fpclass.pd.512 339;avx512.fpclass.ps.128 340;avx512.fpclass.ps.256 341;avx512.fpclass.ps.512 342;avx512.gather.dpd.512 343 344 345;avx512.gather.dpi.512 346 347 348;avx512.gather.dpq.512 349 350 351;avx512.gather.dps.512 352 353 354;avx512.gather.qpd.512 355 356 357;avx512.gather.qpi.512 358 359 360;avx512.gather.qpq.512 361 362 363;avx512.gather.qps.512 364 365 366;avx512.gather3div2.df 367 368 369;avx512.gather3div2.di 370 371 372;avx512.gather3div4.df 373 374 375;avx512.gather3div4.di 376 377 378;avx512.gather3div4.sf 379 380 381;avx512.gather3div4.si 382 383 384;avx512.gather3div8.sf 385 386 387;avx512.gather3div8.si 388 389 390;avx512.gather3siv2.df 391 392 393;avx512.gather3siv2.di 394 395 396;avx512.gather3siv4.df 397 398 399;avx512.gather3siv4.di 400 401 402;avx512.gather3siv4.sf 403 404 405;avx512.gather3siv4.si 406 407 408;avx512.gather3siv8.sf 409 410 411;avx512.gather3siv8.si 412 413 414;avx512.gatherpf.dpd.512 415 416 417;avx512.gatherpf.dps.512 418 419 420;avx512.gatherpf.qpd.512 421 422 423;avx512.gatherpf.qps.512 421 422 423;avx512.kadd.b 424;avx512.kadd.d 425;avx512.kadd.q 426;avx512.kadd.w 427;avx512.ktestc.b 428;avx512.ktestc.d 429;avx512.ktestc.q 430;avx512.ktestc.w 431;avx512.ktestz.b 428;avx512.ktestz.d 429;avx512.ktestz.q 430;avx512.ktestz.w 431;avx512.mask.add.sd.round 432;avx512.mask.add.ss.round 433;avx512.mask.cmp.pd.128 434;avx512.mask.cmp.pd.256 435;avx512.mask.cmp.pd.512 436;avx512.mask.cmp.ps.128 437;avx512.mask.cmp.ps.256 438;avx512.mask.cmp.ps.512 439;avx512.mask.cmp.sd 440;avx512.mask.cmp.ss 441;avx512.mask.compress 442;avx512.mask.cvtpd2dq.128 443;avx512.mask.cvtpd2dq.512 444;avx512.mask.cvtpd2ps 445;avx512.mask.cvtpd2ps.512 446;avx512.mask.cvtpd2qq.128 447;avx512.mask.cvtpd2qq.256 448;avx512.mask.cvtpd2qq.512 449;avx512.mask.cvtpd2udq.128 443;avx512.mask.cvtpd2udq.256 450;avx512.mask.cvtpd2udq.512 444;avx512.mask.cvtpd2uqq.128 447;avx512.mask.cvtpd2uqq.256 448;avx512.mask.cvtpd2uqq.512 449;avx512.mask.cvtps2dq.128 451;avx512.mask.cvtps2dq.256 452;avx512.mask.cvtps2dq.512 453;avx512.mask.cvtps2pd.512 454;avx512.mask.cvtps2qq.128 455;avx512.mask.cvtps2qq.256 456;avx512.mask.cvtps2qq.512 457;avx512.mask.cvtps2udq.128 451;avx512.mask.cvtps2udq.256 452;avx512.mask.cvtps2udq.512 453;avx512.mask.cvtps2uqq.128 455;avx512.mask.cvtps2uqq.256 456;avx512.mask.cvtps2uqq.512 457;avx512.mask.cvtqq2ps.128 458;avx512.mask.cvtsd2ss.round 459;avx512.mask.cvtss2sd.round 460;avx512.mask.cvttpd2dq.128 443;avx512.mask.cvttpd2dq.512 444;avx512.mask.cvttpd2qq.128 447;avx512.mask.cvttpd2qq.256 448;avx512.mask.cvttpd2qq.512 449;avx512.mask.cvttpd2udq.128 443;avx512.mask.cvttpd2udq.256 450;avx512.mask.cvttpd2udq.512 444;avx512.mask.cvttpd2uqq.128 447;avx512.mask.cvttpd2uqq.256 448;avx512.mask.cvttpd2uqq.512 449;avx512.mask.cvttps2dq.512 453;avx512.mask.cvttps2qq.128 455;avx512.mask.cvttps2qq.256 456;avx512.mask.cvttps2qq.512 457;avx512.mask.cvttps2udq.128 451;avx512.mask.cvttps2udq.256 452;avx512.mask.cvttps2udq.512 453;avx512.mask.cvttps2uqq.128 455;avx512.mask.cvttps2uqq.256 456;avx512.mask.cvttps2uqq.512 457;avx512.mask.cvtuqq2ps.128 458;avx512.mask.div.sd.round 432;avx512.mask.div.ss.round 433;avx512.mask.expand 442;avx512.mask.fixupimm.pd.128 461;avx512.mask.fixupimm.pd.256 462;avx512.mask.fixupimm.pd.512 463;avx512.mask.fixupimm.ps.128 464;avx512.mask.fixupimm.ps.256 465;avx512.mask.fixupimm.ps.512 466;avx512.mask.fixupimm.sd 467;avx512.mask.fixupimm.ss 468;avx512.mask.fpclass.sd 469;avx512.mask.fpclass.ss 470;avx512.mask.gather.dpd.512 471 472 473;avx512.mask.gather.dpi.512 474 475 476;avx512.mask.gather.dpq.512 477 478 479;avx512.mask.gather.dps.512 480 481 482;avx512.mask.gather.qpd.512 483 484 485;avx512.mask.gather.qpi.512 486 487 488;avx512.mask.gather.qpq.512 489 490 491;avx512.mask.gather.qps.512 492 493 494;avx512.mask.gather3div2.df 495 496 497;avx512.mask.gather3div2.di 498 499 500;avx512.mask.gather3div4.df 501 502 503;avx512.mask.gather3div4.di 504 505 506;avx512.mask.gather3div4.sf 507 508 509;avx512.mask.gather3div4.si 510 511 512;avx512.mask.gather3div8.sf 513 514 515;avx512.mask.gather3div8.si 516 517 518;avx512.mask.gather3siv2.df 519 520 521;avx512.mask.gather3siv2.di 522 523 524;avx512.mask.gather3siv4.df 525 526 527;avx512.mask.gather3siv4.di 528 529 530;avx512.mask.gather3siv4.sf 531 532 533;avx512.mask.gather3siv4.si 534 535 536;avx512.mask.gather3siv8.sf 537 538 539;avx512.mask.gather3siv8.si 540 541 542;avx512.mask.getexp.pd.128 543;avx512.mask.getexp.pd.256 544;avx512.mask.getexp.pd.512 545;avx512.mask.getexp.ps.128 546;avx512.mask.getexp.ps.256 547;avx512.mask.getexp.ps.512 548;avx512.mask.getexp.sd 432;avx512.mask.getexp.ss 433;avx512.mask.getmant.pd.128 549;avx512.mask.getmant.pd.256 550;avx512.mask.getmant.pd.512 551;avx512.mask.getmant.ps.128 552;avx512.mask.getmant.ps.256 553;avx512.mask.getmant.ps.512 554;avx512.mask.getmant.sd 555;avx512.mask.getmant.ss 556;avx512.mask.max.sd.round 432;avx512.mask.max.ss.round 433;avx512.mask.min.sd.round 432;avx512.mask.min.ss.round 433;avx512.mask.mul.sd.round 432;avx512.mask.mul.ss.round 433;avx512.mask.pmov.db.128 557;avx512.mask.pmov.db.256 558;avx512.mask.pmov.db.512 559;avx512.mask.pmov.db.mem.128 560 561 562;avx512.mask.pmov.db.mem.256 563 564 565;avx512.mask.pmov.db.mem.512 566 567 568;avx512.mask.pmov.dw.128 569;avx512.mask.pmov.dw.256 570;avx512.mask.pmov.dw.512 571;avx512.mask.pmov.dw.mem.128 560 561 562;avx512.mask.pmov.dw.mem.256 563 564 565;avx512.mask.pmov.dw.mem.512 566 567 568;avx512.mask.pmov.qb.128 572;avx512.mask.pmov.qb.256 573;avx512.mask.pmov.qb.512 574;avx512.mask.pmov.qb.mem.128 575 576 577;avx512.mask.pmov.qb.mem.256 578 579 580;avx512.mask.pmov.qb.mem.512 581 582 583;avx512.mask.pmov.qd.128 584;avx512.mask.pmov.qd.mem.128 575 576 577;avx512.mask.pmov.qd.mem.256 578 579 580;avx512.mask.pmov.qd.mem.512 581 582 583;avx512.mask.pmov.qw.128 585;avx512.mask.pmov.qw.256 586;avx512.mask.pmov.qw.512 587;avx512.mask.pmov.qw.mem.128 575 576 577;avx512.mask.pmov.qw.mem.256 578 579 580;avx512.mask.pmov.qw.mem.512 581 582 583;avx512.mask.pmov.wb.128 588;avx512.mask.pmov.wb.mem.128 589 590 591;avx512.mask.pmov.wb.mem.256 592 593 594;avx512.mask.pmov.wb.mem.512 595 596 597;avx512.mask.pmovs.db.128 557;avx512.mask.pmovs.db.256 558;avx512.mask.pmovs.db.512 559;avx512.mask.pmovs.db.mem.128 560 561 562;avx512.mask.pmovs.db.mem.256 563 564 565;avx512.mask.pmovs.db.mem.512 566 567 568;avx512.mask.pmovs.dw.128 569;avx512.mask.pmovs.dw.256 570;avx512.mask.pmovs.dw.512 571;avx512.mask.pmovs.dw.mem.128 560 561 562;avx512.mask.pmovs.dw.mem.256 563 564 565;avx512.mask.pmovs.dw.mem.512 566 567 568;avx512.mask.pmovs.qb.128 572;avx512.mask.pmovs.qb.256 573;avx512.mask.pmovs.qb.512 574;avx512.mask.pmovs.qb.mem.128 575 576 577;avx512.mask.pmovs.qb.mem.256 578 579 580;avx512.mask.pmovs.qb.mem.512 581 582 583;avx512.mask.pmovs.qd.128 584;avx512.mask.pmovs.qd.256 598;avx512.mask.pmovs.qd.512 599;avx512.mask.pmovs.qd.mem.128 575 576 577;avx512.mask.pmovs.qd.mem.256 578 579 580;avx512.mask.pmovs.qd.mem.512 581 582 583;avx512.mask.pmovs.qw.128 585;avx512.mask.pmovs.qw.256 586;avx512.mask.pmovs.qw.512 587;avx512.mask.pmovs.qw.mem.128 575 576 577;avx512.mask.pmovs.qw.mem.256 578 579 580;avx512.mask.pmovs.qw.mem.512 581 582 583;avx512.mask.pmovs.wb.128 588;avx512.mask.pmovs.wb.256 600;avx512.mask.pmovs.wb.512 601;avx512.mask.pmovs.wb.mem.128 589 590 591;avx512.mask.pmovs.wb.mem.256 592 593 594;avx512.mask.pmovs.wb.mem.512 595 596 597;avx512.mask.pmovus.db.128 557;avx512.mask.pmovus.db.256 558;avx512.mask.pmovus.db.512 559;avx512.mask.pmovus.db.mem.128 560 561 562;avx512.mask.pmovus.db.mem.256 563 564 565;avx512.mask.pmovus.db.mem.512 566 567 568;avx512.mask.pmovus.dw.128 569;avx512.mask.pmovus.dw.256 570;avx512.mask.pmovus.dw.512 571;avx512.mask.pmovus.dw.mem.128 560 561 562;avx512.mask.pmovus.dw.mem.256 563 564 565;avx512.mask.pmovus.dw.mem.512 566 567 568;avx512.mask.pmovus.qb.128 572;avx512.mask.pmovus.qb.256 573;avx512.mask.pmovus.qb.512 574;avx512.mask.pmovus.qb.mem.128 575 576 577;avx512.mask.pmovus.qb.mem.256 578 579 580;avx512.mask.pmovus.qb.mem.512 581 582 583;avx512.mask.pmovus.qd.128 584;avx512.mask.pmovus.qd.256 598;avx512.mask.pmovus.qd.512 599;avx512.mask.pmovus.qd.mem.128 575 576 577;avx512.mask.pmovus.qd.mem.256 578 579 580;avx512.mask.pmovus.qd.mem.512 581 582 583;avx512.mask.pmovus.qw.128 585;avx512.mask.pmovus.qw.256 586;avx512.mask.pmovus.qw.512 587;avx512.mask.pmovus.qw.mem.128 575 576 577;avx512.mask.pmovus.qw.mem.256 578 579 580;avx512.mask.pmovus.qw.mem.512 581 582 583;avx512.mask.pmovus.wb.128 588;avx512.mask.pmovus.wb.256 600;avx512.mask.pmovus.wb.512 601;avx512.mask.pmovus.wb.mem.128 589 590 591;avx512.mask.pmovus.wb.mem.256 592 593 594;avx512.mask.pmovus.wb.mem.512 595 596 597;avx512.mask.range.pd.128 602;avx512.mask.range.pd.256 603;avx512.mask.range.pd.512 604;avx512.mask.range.ps.128 605;avx512.mask.range.ps.256 606;avx512.mask.range.ps.512 607;avx512.mask.range.sd 608;avx512.mask.range.ss 609;avx512.mask.reduce.pd.128 549;avx512.mask.reduce.pd.256 550;avx512.mask.reduce.pd.512 551;avx512.mask.reduce.ps.128 552;avx512.mask.reduce.ps.256 553;avx512.mask.reduce.ps.512 554;avx512.mask.reduce.sd 608;avx512.mask.reduce.ss 609;avx512.mask.rndscale.pd.128 549;avx512.mask.rndscale.pd.256 550;avx512.mask.rndscale.pd.512 551;avx512.mask.rndscale.ps.128 552;avx512.mask.rndscale.ps.256 553;avx512.mask.rndscale.ps.512 554;avx512.mask.rndscale.sd 608;avx512.mask.rndscale.ss 609;avx512.mask.scalef.pd.128 610;avx512.mask.scalef.pd.256 611;avx512.mask.scalef.pd.512 612;avx512.mask.scalef.ps.128 613;avx512.mask.scalef.ps.256 614;avx512.mask.scalef.ps.512 615;avx512.mask.scalef.sd 432;avx512.mask.scalef.ss 433;avx512.mask.scatter.dpd.512 616 617 618;avx512.mask.scatter.dpi.512 619 620 621;avx512.mask.scatter.dpq.512 622 623 624;avx512.mask.scatter.dps.512 625 626 627;avx512.mask.scatter.qpd.512 628 629 630;avx512.mask.scatter.qpi.512 631 632 633;avx512.mask.scatter.qpq.512 634 635 636;avx512.mask.scatter.qps.512 637 638 639;avx512.mask.scatterdiv2.df 640 641 642;avx512.mask.scatterdiv2.di 643 644 645;avx512.mask.scatterdiv4.df 646 647 648;avx512.mask.scatterdiv4.di 649 650 651;avx512.mask.scatterdiv4.sf 652 653 654;avx512.mask.scatterdiv4.si 655 656 657;avx512.mask.scatterdiv8.sf 658 659 660;avx512.mask.scatterdiv8.si 661 662 663;avx512.mask.scattersiv2.df 664 665 666;avx512.mask.scattersiv2.di 667 668 669;avx512.mask.scattersiv4.df 670 671 672;avx512.mask.scattersiv4.di 673 674 675;avx512.mask.scattersiv4.sf 676 677 678;avx512.mask.scattersiv4.si 679 680 681;avx512.mask.scattersiv8.sf 682 683 684;avx512.mask.scattersiv8.si 685 686 687;avx512.mask.sqrt.sd 432;avx512.mask.sqrt.ss 433;avx512.mask.sub.sd.round 432;avx512.mask.sub.ss.round 433;avx512.mask.vcvtph2ps.512 688;avx512.mask.vcvtps2ph.128 689;avx512.mask.vcvtps2ph.256 690;avx512.mask.vcvtps2ph.512 691;avx512.maskz.fixupimm.pd.128 461;avx512.maskz.fixupimm.pd.256 462;avx512.maskz.fixupimm.pd.512 463;avx512.maskz.fixupimm.ps.128 464;avx512.maskz.fixupimm.ps.256 465;avx512.maskz.fixupimm.ps.512 466;avx512.maskz.fixupimm.sd 467;avx512.maskz.fixupimm.ss 468;avx512.max.pd.512 312;avx512.max.ps.512 313;avx512.min.pd.512 312;avx512.min.ps.512 313;avx512.mul.pd.512 312;avx512.mul.ps.512 313;avx512.packssdw.512 692;avx512.packsswb.512 693;avx512.packusdw.512 692;avx512.packuswb.512 693;avx512.pavg.b.512 694;avx512.pavg.w.512 695;avx512.permvar.df.256 69;avx512.permvar.df.512 696;avx512.permvar.di.256 15;avx512.permvar.di.512 16;avx512.permvar.hi.128 697;avx512.permvar.hi.256 290;avx512.permvar.hi.512 695;avx512.permvar.qi.128 698;avx512.permvar.qi.256 289;avx512.permvar.qi.512 694;avx512.permvar.sf.512 699;avx512.permvar.si.512 700;avx512.pmaddubs.w.512 701;avx512.pmaddw.d.512 702;avx512.pmul.hr.sw.512 695;avx512.pmulh.w.512 695;avx512.pmulhu.w.512 695;avx512.pmultishift.qb.128 698;avx512.pmultishift.qb.256 289;avx512.pmultishift.qb.512 694;avx512.psad.bw.512 703;avx512.pshuf.b.512 694;avx512.psll.d.512 704;avx512.psll.q.512 705;avx512.psll.w.512 706;avx512.pslli.d.512 707;avx512.pslli.q.512 708;avx512.pslli.w.512 709;avx512.psllv.d.512 700;avx512.psllv.q.512 16;avx512.psllv.w.128 697;avx512.psllv.w.256 290;avx512.psllv.w.512 695;avx512.psra.d.512 704;avx512.psra.q.128 14;avx512.psra.q.256 298;avx512.psra.q.512 705;avx512.psra.w.512 706;avx512.psrai.d.512 707;avx512.psrai.q.128 710;avx512.psrai.q.256 301;avx512.psrai.q.512 708;avx512.psrai.w.512 709;avx512.psrav.d.512 700;avx512.psrav.q.128 14;avx512.psrav.q.256 15;avx512.psrav.q.512 16;avx512.psrav.w.128 697;avx512.psrav.w.256 290;avx512.psrav.w.512 695;avx512.psrl.d.512 704;avx512.psrl.q.512 705;avx512.psrl.w.512 706;avx512.psrli.d.512 707;avx512.psrli.q.512 708;avx512.psrli.w.512 709;avx512.psrlv.d.512 700;avx512.psrlv.q.512 16;avx512.psrlv.w.128 697;avx512.psrlv.w.256 290;avx512.psrlv.w.512 695;avx512.pternlog.d.128 711;avx512.pternlog.d.256 712;avx512.pternlog.d.512 713;avx512.pternlog.q.128 714;avx512.pternlog.q.256 715;avx512.pternlog.q.512 716;avx512.rcp14.pd.128 543;avx512.rcp14.pd.256 544;avx512.rcp14.pd.512 717;avx512.rcp14.ps.128 546;avx512.rcp14.ps.256 547;avx512.rcp14.ps.512 718;avx512.rcp14.sd 610;avx512.rcp14.ss 613;avx512.rcp28.pd 335;avx512.rcp28.ps 336;avx512.rcp28.sd 719;avx512.rcp28.ss 720;avx512.rsqrt14.pd.128 543;avx512.rsqrt14.pd.256 544;avx512.rsqrt14.pd.512 717;avx512.rsqrt14.ps.128 546;avx512.rsqrt14.ps.256 547;avx512.rsqrt14.ps.512 718;avx512.rsqrt14.sd 610;avx512.rsqrt14.ss 613;avx512.rsqrt28.pd 335;avx512.rsqrt28.ps 336;avx512.rsqrt28.sd 719;avx512.rsqrt28.ss 720;avx512.scatter.dpd.512 721 722 723;avx512.scatter.dpi.512 724 725 726;avx512.scatter.dpq.512 727 728 729;avx512.scatter.dps.512 730 731 732;avx512.scatter.qpd.512 733 734 735;avx512.scatter.qpi.512 736 737 738;avx512.scatter.qpq.512 739 740 741;avx512.scatter.qps.512 742 743 744;avx512.scatterdiv2.df 745 746 747;avx512.scatterdiv2.di 748 749 750;avx512.scatterdiv4.df 751 752 753;avx512.scatterdiv4.di 754 755 756;avx512.scatterdiv4.sf 757 758 759;avx512.scatterdiv4.si 760 761 762;avx512.scatterdiv8.sf 763 764 765;avx512.scatterdiv8.si 766 767 768;avx512.scatterpf.dpd.512 415 416 417;avx512.scatterpf.dps.512 418 419 420;avx512.scatterpf.qpd.512 421 422 423;avx512.scatterpf.qps.512 421 422 423;avx512.scattersiv2.df 769 770 771;avx512.scattersiv2.di 772 773 774;avx512.scattersiv4.df 775 776 777;avx512.scattersiv4.di 778 779 780;avx512.scattersiv4.sf 781 782 783;avx512.scattersiv4.si 784 785 786;avx512.scattersiv8.sf 787 788 789;avx512.scattersiv8.si 790 791 792;avx512.sitofp.round 793;avx512.sqrt.pd.512 794;avx512.sqrt.ps.512 795;avx512.sub.pd.512 312;avx512.sub.ps.512 313;avx512.uitofp.round 793;avx512.vbmacor.v16hi 796;avx512.vbmacor.v32hi 797;avx512.vbmacxor.v16hi 796;avx512.vbmacxor.v32hi 797;avx512.vcomi.sd 798;avx512.vcomi.ss 799;avx512.vcvtsd2si32 328;avx512.vcvtsd2si64 329;avx512.vcvtsd2usi32 328;avx512.vcvtsd2usi64 329;avx512.vcvtss2si32 330;avx512.vcvtss2si64 331;avx512.vcvtss2usi32 330;avx512.vcvtss2usi64 331;avx512.vfmadd.f32 800;avx512.vfmadd.f64 801;avx512.vfmadd.pd.512 802;avx512.vfmadd.ps.512 803;avx512.vfmaddsub.pd.512 802;avx512.vfmaddsub.ps.512 803;avx512.vp2intersect.d.128 804;avx512.vp2intersect.d.256 805;avx512.vp2intersect.d.512 806;avx512.vp2intersect.q.128 807;avx512.vp2intersect.q.256 808;avx512.vp2intersect.q.512 809;avx512.vpdpbusd.128 810 305;avx512.vpdpbusd.256 811 307;avx512.vpdpbusd.512 812 209;avx512.vpdpbusds.128 810 305;avx512.vpdpbusds.256 811 307;avx512.vpdpbusds.512 812 209;avx512.vpdpwssd.128 810 309;avx512.vpdpwssd.256 811 311;avx512.vpdpwssd.512 812 210;avx512.vpdpwssds.128 810 309;avx512.vpdpwssds.256 811 311;avx512.vpdpwssds.512 812 210;avx512.vpermi2var.d.128 813;avx512.vpermi2var.d.256 814;avx512.vpermi2var.d.512 815;avx512.vpermi2var.hi.128 816;avx512.vpermi2var.hi.256 817;avx512.vpermi2var.hi.512 818;avx512.vpermi2var.pd.128 819;avx512.vpermi2var.pd.256 820;avx512.vpermi2var.pd.512 821;avx512.vpermi2var.ps.128 822;avx512.vpermi2var.ps.256 823;avx512.vpermi2var.ps.512 824;avx512.vpermi2var.q.128 825;avx512.vpermi2var.q.256 826;avx512.vpermi2var.q.512 827;avx512.vpermi2var.qi.128 828;avx512.vpermi2var.qi.256 291;avx512.vpermi2var.qi.512 829;avx512.vpermilvar.pd.512 696;avx512.vpermilvar.ps.512 699;avx512.vpmadd52h.uq.128 825;avx512.vpmadd52h.uq.256 826;avx512.vpmadd52h.uq.512 827;avx512.vpmadd52l.uq.128 825;avx512.vpmadd52l.uq.256 826;avx512.vpmadd52l.uq.512 827;avx512.vpshufbitqmb.128 830;avx512.vpshufbitqmb.256 831;avx512.vpshufbitqmb.512 832;avx512bf16.cvtne2ps2bf16.128 833 834;avx512bf16.cvtne2ps2bf16.256 835 836;avx512bf16.cvtne2ps2bf16.512 837 838;avx512bf16.cvtneps2bf16.256 839 840;avx512bf16.cvtneps2bf16.512 841 842;avx512bf16.dpbf16ps.128 843 844;avx512bf16.dpbf16ps.256 845 846;avx512bf16.dpbf16ps.512 847 848;avx512bf16.mask.cvtneps2bf16.128 849 850;avx512fp16.add.ph.512 851;avx512fp16.div.ph.512 851;avx512fp16.fpclass.ph.128 852;avx512fp16.fpclass.ph.256 853;avx512fp16.fpclass.ph.512 854;avx512fp16.mask.add.sh.round 855;avx512fp16.mask.cmp.ph.128 856;avx512fp16.mask.cmp.ph.256 857;avx512fp16.mask.cmp.ph.512 858;avx512fp16.mask.cmp.sh 859;avx512fp16.mask.div.sh.round 855;avx512fp16.mask.fpclass.sh 860;avx512fp16.mask.getexp.ph.128 861;avx512fp16.mask.getexp.ph.256 862;avx512fp16.mask.getexp.ph.512 863;avx512fp16.mask.getexp.sh 855;avx512fp16.mask.getmant.ph.128 864;avx512fp16.mask.getmant.ph.256 865;avx512fp16.mask.getmant.ph.512 866;avx512fp16.mask.getmant.sh 867;avx512fp16.mask.max.sh.round 855;avx512fp16.mask.min.sh.round 855;avx512fp16.mask.mul.sh.round 855;avx512fp16.mask.rcp.ph.128 861;avx512fp16.mask.rcp.ph.256 862;avx512fp16.mask.rcp.ph.512 868;avx512fp16.mask.rcp.sh 869;avx512fp16.mask.reduce.ph.128 864;avx512fp16.mask.reduce.ph.256 865;avx512fp16.mask.reduce.ph.512 866;avx512fp16.mask.reduce.sh 870;avx512fp16.mask.rndscale.ph.128 864;avx512fp16.mask.rndscale.ph.256 865;avx512fp16.mask.rndscale.ph.512 866;avx512fp16.mask.rndscale.sh 870;avx512fp16.mask.rsqrt.ph.128 861;avx512fp16.mask.rsqrt.ph.256 862;avx512fp16.mask.rsqrt.ph.512 868;avx512fp16.mask.rsqrt.sh 869;avx512fp16.mask.scalef.ph.128 869;avx512fp16.mask.scalef.ph.256 871;avx512fp16.mask.scalef.ph.512 872;avx512fp16.mask.scalef.sh 855;avx512fp16.mask.sqrt.sh 855;avx512fp16.mask.sub.sh.round 855;avx512fp16.mask.vcvtdq2ph.128 873;avx512fp16.mask.vcvtpd2ph.128 874;avx512fp16.mask.vcvtpd2ph.256 875;avx512fp16.mask.vcvtpd2ph.512 876;avx512fp16.mask.vcvtph2dq.128 877;avx512fp16.mask.vcvtph2dq.256 878;avx512fp16.mask.vcvtph2dq.512 879;avx512fp16.mask.vcvtph2pd.128 880;avx512fp16.mask.vcvtph2pd.256 881;avx512fp16.mask.vcvtph2pd.512 882;avx512fp16.mask.vcvtph2psx.128 883;avx512fp16.mask.vcvtph2psx.256 884;avx512fp16.mask.vcvtph2psx.512 885;avx512fp16.mask.vcvtph2qq.128 886;avx512fp16.mask.vcvtph2qq.256 887;avx512fp16.mask.vcvtph2qq.512 888;avx512fp16.mask.vcvtph2udq.128 877;avx512fp16.mask.vcvtph2udq.256 878;avx512fp16.mask.vcvtph2udq.512 879;avx512fp16.mask.vcvtph2uqq.128 886;avx512fp16.mask.vcvtph2uqq.256 887;avx512fp16.mask.vcvtph2uqq.512 888;avx512fp16.mask.vcvtph2uw.128 889;avx512fp16.mask.vcvtph2uw.256 890;avx512fp16.mask.vcvtph2uw.512 891;avx512fp16.mask.vcvtph2w.128 889;avx512fp16.mask.vcvtph2w.256 890;avx512fp16.mask.vcvtph2w.512 891;avx512fp16.mask.vcvtps2phx.128 892;avx512fp16.mask.vcvtps2phx.256 893;avx512fp16.mask.vcvtps2phx.512 894;avx512fp16.mask.vcvtqq2ph.128 895;avx512fp16.mask.vcvtqq2ph.256 896;avx512fp16.mask.vcvtsd2sh.round 897;avx512fp16.mask.vcvtsh2sd.round 898;avx512fp16.mask.vcvtsh2ss.round 899;avx512fp16.mask.vcvtss2sh.round 900;avx512fp16.mask.vcvttph2dq.128 877;avx512fp16.mask.vcvttph2dq.256 878;avx512fp16.mask.vcvttph2dq.512 879;avx512fp16.mask.vcvttph2qq.128 886;avx512fp16.mask.vcvttph2qq.256 887;avx512fp16.mask.vcvttph2qq.512 888;avx512fp16.mask.vcvttph2udq.128 877;avx512fp16.mask.vcvttph2udq.256 878;avx512fp16.mask.vcvttph2udq.512 879;avx512fp16.mask.vcvttph2uqq.128 886;avx512fp16.mask.vcvttph2uqq.256 887;avx512fp16.mask.vcvttph2uqq.512 888;avx512fp16.mask.vcvttph2uw.128 889;avx512fp16.mask.vcvttph2uw.256 890;avx512fp16.mask.vcvttph2uw.512 891;avx512fp16.mask.vcvttph2w.128 889;avx512fp16.mask.vcvttph2w.256 890;avx512fp16.mask.vcvttph2w.512 891;avx512fp16.mask.vcvtudq2ph.128 873;avx512fp16.mask.vcvtuqq2ph.128 895;avx512fp16.mask.vcvtuqq2ph.256 896;avx512fp16.mask.vfcmadd.cph.128 613;avx512fp16.mask.vfcmadd.cph.256 614;avx512fp16.mask.vfcmadd.cph.512 615;avx512fp16.mask.vfcmadd.csh 433;avx512fp16.mask.vfcmul.cph.128 613;avx512fp16.mask.vfcmul.cph.256 614;avx512fp16.mask.vfcmul.cph.512 615;avx512fp16.mask.vfcmul.csh 433;avx512fp16.mask.vfmadd.cph.128 613;avx512fp16.mask.vfmadd.cph.256 614;avx512fp16.mask.vfmadd.cph.512 615;avx512fp16.mask.vfmadd.csh 433;avx512fp16.mask.vfmul.cph.128 613;avx512fp16.mask.vfmul.cph.256 614;avx512fp16.mask.vfmul.cph.512 615;avx512fp16.mask.vfmul.csh 433;avx512fp16.maskz.vfcmadd.cph.128 613;avx512fp16.maskz.vfcmadd.cph.256 614;avx512fp16.maskz.vfcmadd.cph.512 615;avx512fp16.maskz.vfcmadd.csh 433;avx512fp16.maskz.vfmadd.cph.128 613;avx512fp16.maskz.vfmadd.cph.256 614;avx512fp16.maskz.vfmadd.cph.512 615;avx512fp16.maskz.vfmadd.csh 433;avx512fp16.max.ph.128 901;avx512fp16.max.ph.256 902;avx512fp16.max.ph.512 851;avx512fp16.min.ph.128 901;avx512fp16.min.ph.256 902;avx512fp16.min.ph.512 851;avx512fp16.mul.ph.512 851;avx512fp16.sqrt.ph.512 903;avx512fp16.sub.ph.512 851;avx512fp16.vcomi.sh 904;avx512fp16.vcvtsh2si32 905;avx512fp16.vcvtsh2si64 906;avx512fp16.vcvtsh2usi32 905;avx512fp16.vcvtsh2usi64 906;avx512fp16.vcvtsi2sh 907;avx512fp16.vcvtsi642sh 908;avx512fp16.vcvttsh2si32 905;avx512fp16.vcvttsh2si64 906;avx512fp16.vcvttsh2usi32 905;avx512fp16.vcvttsh2usi64 906;avx512fp16.vcvtusi2sh 907;avx512fp16.vcvtusi642sh 908;avx512fp16.vfmadd.f16 909;avx512fp16.vfmadd.ph.512 910;avx512fp16.vfmaddsub.ph.128 911;avx512fp16.vfmaddsub.ph.256 912;avx512fp16.vfmaddsub.ph.512 910;axor32 2 3;axor64 4 5;bmi.bextr.32 913;bmi.bextr.64 914;bmi.bzhi.32 913;bmi.bzhi.64 914;bmi.pdep.32 915;bmi.pdep.64 916;bmi.pext.32 915;bmi.pext.64 916;cast.tile.to.vector 917;cast.vector.to.tile 918;cldemote 919 920 921;clflushopt 919 920 921;clrssbsy 919 920 921;clui 76;clwb 919 920 921;clzero 919 920 921;cmpccxadd32 922 923;cmpccxadd64 924 925;directstore32 926 2 3;directstore64 927 4 5;encodekey128 928;encodekey256 929;enqcmd 930 931 932;enqcmds 930 931 932;flags.read.u32 933;flags.read.u64 934;flags.write.u32 935;flags.write.u64 936;fma.vfmaddsub.pd 937;fma.vfmaddsub.pd.256 28;fma.vfmaddsub.ps 938;fma.vfmaddsub.ps.256 29;fxrstor 919 920 921;fxrstor64 919 920 921;fxsave 919 920 921;fxsave64 919 920 921;incsspd 935;incsspq 936;int 939;invpcid 940 941 942;ldtilecfg 919 920 921;ldtilecfg.internal 919 920 921;llwpcb 919 920 921;loadiwkey 943;lwpins32 944;lwpins64 945;lwpval32 946;lwpval64 947;mmx.emms 76;mmx.femms 948;mmx.maskmovq 949 950 951;mmx.movnt.dq 952 953 954;mmx.packssdw 955;mmx.packsswb 955;mmx.packuswb 955;mmx.padd.b 955;mmx.padd.d 955;mmx.padd.q 955;mmx.padd.w 955;mmx.padds.b 955;mmx.padds.w 955;mmx.paddus.b 955;mmx.paddus.w 955;mmx.palignr.b 956;mmx.pand 955;mmx.pandn 955;mmx.pavg.b 955;mmx.pavg.w 955;mmx.pcmpeq.b 955;mmx.pcmpeq.d 955;mmx.pcmpeq.w 955;mmx.pcmpgt.b 955;mmx.pcmpgt.d 955;mmx.pcmpgt.w 955;mmx.pextr.w 957;mmx.pinsr.w 958;mmx.pmadd.wd 955;mmx.pmaxs.w 955;mmx.pmaxu.b 955;mmx.pmins.w 955;mmx.pminu.b 955;mmx.pmovmskb 959;mmx.pmulh.w 955;mmx.pmulhu.w 955;mmx.pmull.w 955;mmx.pmulu.dq 955;mmx.por 955;mmx.psad.bw 955;mmx.psll.d 955;mmx.psll.q 955;mmx.psll.w 955;mmx.pslli.d 960;mmx.pslli.q 960;mmx.pslli.w 960;mmx.psra.d 955;mmx.psra.w 955;mmx.psrai.d 960;mmx.psrai.w 960;mmx.psrl.d 955;mmx.psrl.q 955;mmx.psrl.w 955;mmx.psrli.d 960;mmx.psrli.q 960;mmx.psrli.w 960;mmx.psub.b 955;mmx.psub.d 955;mmx.psub.q 955;mmx.psub.w 955;mmx.psubs.b 955;mmx.psubs.w 955;mmx.psubus.b 955;mmx.psubus.w 955;mmx.punpckhbw 955;mmx.punpckhdq 955;mmx.punpckhwd 955;mmx.punpcklbw 955;mmx.punpckldq 955;mmx.punpcklwd 955;mmx.pxor 955;monitorx 961 962 963;movdir64b 964 965 966;movrsdi 967;movrshi 968;movrsqi 969;movrssi 970;mwaitx 971;pclmulqdq 972;pclmulqdq.256 973;pclmulqdq.512 974;prefetchrs 975;ptwrite32 935;ptwrite64 936;rdfsbase.32 933;rdfsbase.64 934;rdgsbase.32 933;rdgsbase.64 934;rdpid 933;rdpkru 933;rdpmc 976;rdpru 977;rdrand.16 978;rdrand.32 979;rdrand.64 980;rdseed.16 978;rdseed.32 979;rdseed.64 980;rdsspd 981;rdsspq 982;rdtsc 934;rdtscp 980;rstorssp 919 920 921;saveprevssp 76;seh.ehguard 919 920 921;seh.ehregnode 919 920 921;seh.lsda 983 984 985;senduipi 936;serialize 76;setssbsy 76;sha1msg1 303;sha1msg2 303;sha1nexte 303;sha1rnds4 986;sha256msg1 303;sha256msg2 303;sha256rnds2 813;slwpcb 987 988 989;sse.cmp.ps 990;sse.cmp.ss 990;sse.comieq.ss 74;sse.comige.ss 74;sse.comigt.ss 74;sse.comile.ss 74;sse.comilt.ss 74;sse.comineq.ss 74;sse.cvtpd2pi 991;sse.cvtpi2pd 992;sse.cvtpi2ps 993;sse.cvtps2pi 994;sse.cvtss2si 995;sse.cvtss2si64 996;sse.cvttpd2pi 991;sse.cvttps2pi 994;sse.cvttss2si 995;sse.cvttss2si64 996;sse.ldmxcsr 919 920 921;sse.max.ps 997;sse.max.ss 997;sse.min.ps 997;sse.min.ss 997;sse.movmsk.ps 995;sse.pshuf.w 998;sse.rcp.ps 999;sse.rcp.ss 999;sse.rsqrt.ps 999;sse.rsqrt.ss 999;sse.sfence 76;sse.stmxcsr 919 920 921;sse.ucomieq.ss 74;sse.ucomige.ss 74;sse.ucomigt.ss 74;sse.ucomile.ss 74;sse.ucomilt.ss 74;sse.ucomineq.ss 74;sse2.clflush 919 920 921;sse2.cmp.pd 1000;sse2.cmp.sd 1000;sse2.comieq.sd 72;sse2.comige.sd 72;sse2.comigt.sd 72;sse2.comile.sd 72;sse2.comilt.sd 72;sse2.comineq.sd 72;sse2.cvtpd2dq 1001;sse2.cvtpd2ps 1002;sse2.cvtps2dq 1003;sse2.cvtsd2si 1004;sse2.cvtsd2si64 1005;sse2.cvtsd2ss 1006;sse2.cvttpd2dq 1001;sse2.cvttps2dq 1003;sse2.cvttsd2si 1004;sse2.cvttsd2si64 1005;sse2.lfence 76;sse2.maskmov.dqu 1007 1008 1009;sse2.max.pd 1010;sse2.max.sd 1010;sse2.mfence 76;sse2.min.pd 1010;sse2.min.sd 1010;sse2.movmsk.pd 1004;sse2.packssdw.128 1011;sse2.packsswb.128 1012;sse2.packuswb.128 1012;sse2.pause 76;sse2.pavg.b 698;sse2.pavg.w 697;sse2.pmadd.wd 1013;sse2.pmovmskb.128 1014;sse2.pmulh.w 697;sse2.pmulhu.w 697;sse2.psad.bw 1015;sse2.psll.d 303;sse2.psll.q 14;sse2.psll.w 697;sse2.pslli.d 1016;sse2.pslli.q 710;sse2.pslli.w 1017;sse2.psra.d 303;sse2.psra.w 697;sse2.psrai.d 1016;sse2.psrai.w 1017;sse2.psrl.d 303;sse2.psrl.q 14;sse2.psrl.w 697;sse2.psrli.d 1016;sse2.psrli.q 710;sse2.psrli.w 1017;sse2.ucomieq.sd 72;sse2.ucomige.sd 72;sse2.ucomigt.sd 72;sse2.ucomile.sd 72;sse2.ucomilt.sd 72;sse2.ucomineq.sd 72;sse3.addsub.pd 1010;sse3.addsub.ps 997;sse3.hadd.pd 1010;sse3.hadd.ps 997;sse3.hsub.pd 1010;sse3.hsub.ps 997;sse3.ldu.dq 1018 1019 1020;sse3.monitor 961 962 963;sse3.mwait 1021;sse41.blendvpd 937;sse41.blendvps 938;sse41.dppd 1000;sse41.dpps 990;sse41.insertps 990;sse41.mpsadbw 1022;sse41.packusdw 1011;sse41.pblendvb 828;sse41.phminposuw 1023;sse41.ptestc 1024;sse41.ptestnzc 1024;sse41.ptestz 1024;sse41.round.pd 1025;sse41.round.ps 1026;sse41.round.sd 1027;sse41.round.ss 1028;sse42.crc32.32.16 1029;sse42.crc32.32.32 913;sse42.crc32.32.8 1030;sse42.crc32.64.64 914;sse42.pcmpestri128 1031;sse42.pcmpestria128 1031;sse42.pcmpestric128 1031;sse42.pcmpestrio128 1031;sse42.pcmpestris128 1031;sse42.pcmpestriz128 1031;sse42.pcmpestrm128 1032;sse42.pcmpistri128 1033;sse42.pcmpistria128 1033;sse42.pcmpistric128 1033;sse42.pcmpistrio128 1033;sse42.pcmpistris128 1033;sse42.pcmpistriz128 1033;sse42.pcmpistrm128 1034;sse4a.extrq 1035;sse4a.extrqi 1036;sse4a.insertq 14;sse4a.insertqi 1037;ssse3.pabs.b 1038;ssse3.pabs.d 1038;ssse3.pabs.w 1038;ssse3.phadd.d 955;ssse3.phadd.d.128 303;ssse3.phadd.sw 955;ssse3.phadd.sw.128 697;ssse3.phadd.w 955;ssse3.phadd.w.128 697;ssse3.phsub.d 955;ssse3.phsub.d.128 303;ssse3.phsub.sw 955;ssse3.phsub.sw.128 697;ssse3.phsub.w 955;ssse3.phsub.w.128 697;ssse3.pmadd.ub.sw 955;ssse3.pmadd.ub.sw.128 1039;ssse3.pmul.hr.sw 955;ssse3.pmul.hr.sw.128 697;ssse3.pshuf.b 955;ssse3.pshuf.b.128 698;ssse3.psign.b 955;ssse3.psign.b.128 698;ssse3.psign.d 955;ssse3.psign.d.128 303;ssse3.psign.w 955;ssse3.psign.w.128 697;sttilecfg 919 920 921;stui 76;subborrow.32 6;subborrow.64 7;t2rpntlvwz0 1040;t2rpntlvwz0.internal 1041;t2rpntlvwz0rs 1040;t2rpntlvwz0rs.internal 1041;t2rpntlvwz0rst1 1040;t2rpntlvwz0rst1.internal 1041;t2rpntlvwz0t1 1040;t2rpntlvwz0t1.internal 1041;t2rpntlvwz1 1040;t2rpntlvwz1.internal 1041;t2rpntlvwz1rs 1040;t2rpntlvwz1rs.internal 1041;t2rpntlvwz1rst1 1040;t2rpntlvwz1rst1.internal 1041;t2rpntlvwz1t1 1040;t2rpntlvwz1t1.internal 1041;tbm.bextri.u32 1042;tbm.bextri.u64 1043;tcmmimfp16ps 1044;tcmmimfp16ps.internal 1045;tcmmrlfp16ps 1044;tcmmrlfp16ps.internal 1045;tconjtcmmimfp16ps 1046;tconjtcmmimfp16ps.internal 1047;tconjtfp16 1048;tconjtfp16.internal 1049;tcvtrowd2ps 1050;tcvtrowd2ps.internal 1051;tcvtrowd2psi 1052;tcvtrowps2bf16h 1053;tcvtrowps2bf16h.internal 1054;tcvtrowps2bf16hi 1055;tcvtrowps2bf16l 1053;tcvtrowps2bf16l.internal 1054;tcvtrowps2bf16li 1055;tcvtrowps2phh 1056;tcvtrowps2phh.internal 1057;tcvtrowps2phhi 1058;tcvtrowps2phl 1056;tcvtrowps2phl.internal 1057;tcvtrowps2phli 1058;tdpbf16ps 1059;tdpbf16ps.internal 1060;tdpbf8ps 1061;tdpbf8ps.internal 1062;tdpbhf8ps 1061;tdpbhf8ps.internal 1062;tdpbssd 1059;tdpbssd.internal 1060;tdpbsud 1059;tdpbsud.internal 1060;tdpbusd 1059;tdpbusd.internal 1060;tdpbuud 1059;tdpbuud.internal 1060;tdpfp16ps 1063;tdpfp16ps.internal 1064;tdphbf8ps 1061;tdphbf8ps.internal 1062;tdphf8ps 1061;tdphf8ps.internal 1062;testui 1065;tileloadd64 1066 1067 1068;tileloadd64.internal 1069 1070 1071;tileloaddrs64 1072;tileloaddrs64.internal 1073;tileloaddrst164 1072;tileloaddrst164.internal 1073;tileloaddt164 1066 1067 1068;tileloaddt164.internal 1069 1070 1071;tilemovrow 1074;tilemovrow.internal 1075;tilemovrowi 1076;tilerelease 76;tilestored64 1066 1067 1068;tilestored64.internal 1077 1078 1079;tilezero 939;tilezero.internal 1080;tmmultf32ps 1081;tmmultf32ps.internal 1082;tpause 1083;ttcmmimfp16ps 1046;ttcmmimfp16ps.internal 1047;ttcmmrlfp16ps 1046;ttcmmrlfp16ps.internal 1047;ttdpbf16ps 1046;ttdpbf16ps.internal 1047;ttdpfp16ps 1046;ttdpfp16ps.internal 1047;ttmmultf32ps 1046;ttmmultf32ps.internal 1047;ttransposed 1048;ttransposed.internal 1049;umonitor 919 920 921;umwait 1083;urdmsr 1084;uwrmsr 1085;vbcstnebf162ps128 1086 1087;vbcstnebf162ps256 1088 1089;vbcstnesh2ps128 1086 1087;vbcstnesh2ps256 1088 1089;vcvtneebf162ps128 1086 1087;vcvtneebf162ps256 1088 1089;vcvtneeph2ps128 1086 1087;vcvtneeph2ps256 1088 1089;vcvtneobf162ps128 1086 1087;vcvtneobf162ps256 1088 1089;vcvtneoph2ps128 1086 1087;vcvtneoph2ps256 1088 1089;vcvtneps2bf16128 1090;vcvtneps2bf16256 840;vcvtps2ph.128 1091;vcvtps2ph.256 1092;vgf2p8affineinvqb.128 1034;vgf2p8affineinvqb.256 1093;vgf2p8affineinvqb.512 1094;vgf2p8affineqb.128 1034;vgf2p8affineqb.256 1093;vgf2p8affineqb.512 1094;vgf2p8mulb.128 698;vgf2p8mulb.256 289;vgf2p8mulb.512 694;vsha512msg1 1095;vsha512msg2 1096;vsha512rnds2 1097;vsm3msg1 1098;vsm3msg2 1098;vsm3rnds2 1099;vsm4key4128 1100;vsm4key4256 1101;vsm4key4512 1102;vsm4rnds4128 1100;vsm4rnds4256 1101;vsm4rnds4512 1102;wbinvd 76;wbnoinvd 76;wrfsbase.32 935;wrfsbase.64 936;wrgsbase.32 935;wrgsbase.64 936;wrpkru 935;wrssd 940 941 942;wrssq 1103 1104 1105;wrussd 940 941 942;wrussq 1103 1104 1105;xabort 939;xbegin 933;xend 76;xgetbv 976;xop.vfrcz.pd 1106;xop.vfrcz.pd.256 1107;xop.vfrcz.ps 999;xop.vfrcz.ps.256 65;xop.vfrcz.sd 1106;xop.vfrcz.ss 999;xop.vpermil2pd 1108;xop.vpermil2pd.256 1109;xop.vpermil2ps 1110;xop.vpermil2ps.256 1111;xop.vphaddbd 1112;xop.vphaddbq 1113;xop.vphaddbw 1114;xop.vphadddq 1115;xop.vphaddubd 1112;xop.vphaddubq 1113;xop.vphaddubw 1114;xop.vphaddudq 1115;xop.vphadduwd 1116;xop.vphadduwq 1117;xop.vphaddwd 1116;xop.vphaddwq 1117;xop.vphsubbw 1114;xop.vphsubdq 1115;xop.vphsubwd 1116;xop.vpmacsdd 813;xop.vpmacsdqh 1118;xop.vpmacsdql 1118;xop.vpmacssdd 813;xop.vpmacssdqh 1118;xop.vpmacssdql 1118;xop.vpmacsswd 1119;xop.vpmacssww 816;xop.vpmacswd 1119;xop.vpmacsww 816;xop.vpmadcsswd 1119;xop.vpmadcswd 1119;xop.vpperm 828;xop.vpshab 698;xop.vpshad 303;xop.vpshaq 14;xop.vpshaw 697;xop.vpshlb 698;xop.vpshld 303;xop.vpshlq 14;xop.vpshlw 697;xresldtrk 76;xrstor 961 962 963;xrstor64 961 962 963;xrstors 961 962 963;xrstors64 961 962 963;xsave 961 962 963;xsave64 961 962 963;xsavec 961 962 963;xsavec64 961 962 963;xsaveopt 961 962 963;xsaveopt64 961 962 963;xsaves 961 962 963;xsaves64 961 962 963;xsetbv 971;xsusldtrk 76;xtest 933;`, `14-18|v1i64 v1i64 v1i64
14-18|v1i64 v1i64
16-16|void p0 i8 i32
17-23 nounwind|void p0 i32
16-16|void p0 i8 i64
17-23 nounwind|void p0 i64
14-23 readonly nounwind willreturn|i8,i32 i8 i32 i32
14-23 readonly nounwind willreturn|i8,i64 i8 i64 i64
14-15|i8,v2i64 v2i64 p0
16-16|i8,v2i64 v2i64 p0 i8
17-23 nounwind|i8,v2i64 v2i64 p0
14-15|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
16-16|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
17-23 nounwind|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64
14-23 readonly nounwind willreturn|v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 i8!
16-16|i8 p0 i8 integer! i32
17-23 nounwind|i8 p0 integer i32!
15-15|integer p0 i8!
16-16|integer p0 i8! i8
17-23 nounwind|integer p0 i8!
16-16|i8 p0 i8 integer
17-23 nounwind|i8 p0 integer
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4f64
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i8!
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i8!
14-23 readonly nounwind willreturn|v4f32 v4f64
14-23 readonly nounwind willreturn|v4i32 v4f64
14-23 readonly nounwind willreturn|v8i32 v8f32
14-15|v32i8 p0
16-16|v32i8 p0 i8
17-23 readonly nounwind willreturn|v32i8 p0
14-15|v2f64 p0 v2i64
16-16|v2f64 p0 i8 v2i64
17-23 readonly nounwind willreturn|v2f64 p0 v2i64
14-15|v4f64 p0 v4i64
16-16|v4f64 p0 i8 v4i64
17-23 readonly nounwind willreturn|v4f64 p0 v4i64
14-15|v4f32 p0 v4i32
16-16|v4f32 p0 i8 v4i32
17-23 readonly nounwind willreturn|v4f32 p0 v4i32
14-15|v8f32 p0 v8i32
16-16|v8f32 p0 i8 v8i32
17-23 readonly nounwind willreturn|v8f32 p0 v8i32
14-15|void p0 v2i64 v2f64
16-16|void p0 i8 v2i64 v2f64
17-23 nounwind|void p0 v2i64 v2f64
14-15|void p0 v4i64 v4f64
16-16|void p0 i8 v4i64 v4f64
17-23 nounwind|void p0 v4i64 v4f64
14-15|void p0 v4i32 v4f32
16-16|void p0 i8 v4i32 v4f32
17-23 nounwind|void p0 v4i32 v4f32
14-15|void p0 v8i32 v8f32
16-16|void p0 i8 v8i32 v8f32
17-23 nounwind|void p0 v8i32 v8f32
14-23 readonly nounwind willreturn|i32 v4f64
14-23 readonly nounwind willreturn|i32 v8f32
14-23 readonly nounwind willreturn|i32 v4i64 v4i64
14-23 readonly nounwind willreturn|v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 i32!
14-23 readonly nounwind willreturn|v8f32 v8f32 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2i64
14-23 readonly nounwind willreturn|v4f64 v4f64 v4i64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4i32
14-23 readonly nounwind willreturn|v8f32 v8f32 v8i32
14-23 readonly nounwind willreturn|i32 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 v4f64 v4f64
14-23 readonly nounwind willreturn|i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 v8f32 v8f32
14-23 nounwind|void
20-23 readonly nounwind willreturn|v8i1 v8bf16 i32!
20-23 readonly nounwind willreturn|v16i1 v16bf16 i32!
20-23 readonly nounwind willreturn|v32i1 v32bf16 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 i32
20-23 readonly nounwind willreturn|v8bf16 v8bf16 i32! v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 i32! v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 i32! v32bf16 i32
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 v32bf16 i32
20-20|v4i1 v4f64 v4f64 i32! v4i1 i32!
20-20|v16i1 v16f16 v16f16 i32! v16i1 i32!
20-20|v8i1 v8f32 v8f32 i32! v8i1 i32!
20-23 readonly nounwind willreturn|v8f16 v4f32 v4f32 v8f16 i8
20-20|v16f16 v8f32 v8f32 v16f16 i16 i32!
21-23 readonly nounwind willreturn|v16f16 v8f32 v8f32 v16f16 i16
20-23 readonly nounwind willreturn|v32f16 v16f32 v16f32 v32f16 i32 i32!
20-23 readonly nounwind willreturn|v16i8 v16i8 v8f16 v16i8 i8
20-23 readonly nounwind willreturn|v16i8 v32i8 v16f16 v16i8 i16
20-23 readonly nounwind willreturn|v32i8 v64i8 v32f16 v32i8 i32
20-23 readonly nounwind willreturn|v8f16 v16i8 v8f16 i8
20-23 readonly nounwind willreturn|v16f16 v16i8 v16f16 i16
20-23 readonly nounwind willreturn|v32f16 v32i8 v32f16 i32
20-20|v4i32 v4f64 v4i32 i8 i32!
20-20|v8f16 v4f64 v8f16 i8 i32!
20-20|v4f32 v4f64 v4f32 i8 i32!
20-20|v4i64 v4f64 v4i64 i8 i32!
20-23 readonly nounwind willreturn|v16i8 v8f16 v16i8 i8
20-23 readonly nounwind willreturn|v16i8 v16f16 v16i8 i16
20-23 readonly nounwind willreturn|v32i8 v32f16 v32i8 i32
20-20|v8i32 v8f16 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v8i16 v8f16 v8i16 i8
20-20|v16i16 v16f16 v16i16 i16 i32!
21-23 readonly nounwind willreturn|v16i16 v16f16 v16i16 i16
20-23 readonly nounwind willreturn|v32i16 v32f16 v32i16 i32 i32!
20-20|v4f64 v8f16 v4f64 i8 i32!
20-20|v8f32 v8f16 v8f32 i8 i32!
20-20|v4i64 v8f16 v4i64 i8 i32!
20-20|v8i32 v8f32 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v4i32 v4f32 v4i32 i8
21-23 readonly nounwind willreturn|v8i32 v8f32 v8i32 i8
20-23 readonly nounwind willreturn|v16i32 v16f32 v16i32 i16 i32!
20-20|v4f64 v4f32 v4f64 i8 i32!
20-20|v8i16 v8f32 i32! v8i16 i8
20-20|v8f16 v8f32 v8f16 i8 i32!
20-20|v4i64 v4f32 v4i64 i8 i32!
20-23 readonly nounwind willreturn|v4i32 v2f64 v4i32 i8
21-23 readonly nounwind willreturn|v4i32 v4f64 v4i32 i8
20-23 readonly nounwind willreturn|v8i32 v8f64 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v2i64 v2f64 v2i64 i8
21-23 readonly nounwind willreturn|v4i64 v4f64 v4i64 i8
20-23 readonly nounwind willreturn|v8i64 v8f64 v8i64 i8 i32!
20-23 readonly nounwind willreturn|v2i64 v4f32 v2i64 i8
21-23 readonly nounwind willreturn|v4i64 v4f32 v4i64 i8
20-23 readonly nounwind willreturn|v8i64 v8f32 v8i64 i8 i32!
20-20|v8f32 v8f32 v8f32 v8f32 i8 i32!
20-20|v4f64 v4f64 v4f64 v4i64 i32! i8 i32!
20-20|v8f32 v8f32 v8f32 v8i32 i32! i8 i32!
20-20|v4f64 v4f64 v4f64 i8 i32!
20-20|v16f16 v16f16 v16f16 i16 i32!
20-20|v8f32 v8f32 v8f32 i8 i32!
20-20|v4f64 v4f64 i32! v4f64 i8 i32!
20-20|v16f16 v16f16 i32! v16f16 i16 i32!
20-20|v8f32 v8f32 i32! v8f32 i8 i32!
20-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32! v8f64 i8 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8
21-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32! v4f64 i8
20-20|v4f64 v4f64 v4f64 i32! v4f64 i8 i32!
20-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32! v32f16 i32 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8
21-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i32! v16f16 i16
20-20|v16f16 v16f16 v16f16 i32! v16f16 i16 i32
20-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32! v16f32 i16 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8
21-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32! v8f32 i8
20-20|v8f32 v8f32 v8f32 i32! v8f32 i8 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8 i32!
20-20|v4f64 v4f64 v4f64 v4f64 i8 i32!
20-20|v16f16 v16f16 v16f16 v16f16 i16 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16
20-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32!
20-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i32!
20-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|i32 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16i8 v8f16 v8f16
20-23 readonly nounwind willreturn|v32i8 v16f16 v16f16
20-23 readonly nounwind willreturn|v64i8 v32f16 v32f16
20-23 readonly nounwind willreturn|v8i16 v8bf16
20-23 readonly nounwind willreturn|v16i16 v16bf16
20-23 readonly nounwind willreturn|v32i16 v32bf16
20-23 readonly nounwind willreturn|i32 v2f64 i32!
20-23 readonly nounwind willreturn|i64 v2f64 i32!
20-23 readonly nounwind willreturn|i32 v4f32 i32!
20-23 readonly nounwind willreturn|i64 v4f32 i32!
20-20|v4f64 v4f64 v4f64 i32!
20-20|v16f16 v16f16 v16f16 i32!
20-20|v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v8f16 v8f16
20-23 readonly nounwind willreturn|v8f32 v8f32 v16f16 v16f16
20-23 readonly nounwind willreturn|v16f32 v16f32 v32f16 v32f16
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 v16bf16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 v32bf16
20-20|v4f64 v4f64 v4f64 v4f64 i32!
20-20|v16f16 v16f16 v16f16 v16f16 i32!
20-20|v8f32 v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 i32!
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 i32!
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32!
20-23 readonly nounwind willreturn|v16i8 p0
20-23 readonly nounwind willreturn|v32i8 p0
20-23 readonly nounwind willreturn|v64i8 p0
20-23 readonly nounwind willreturn|v4i32 p0
20-23 readonly nounwind willreturn|v8i32 p0
20-23 readonly nounwind willreturn|v16i32 p0
20-23 readonly nounwind willreturn|v2i64 p0
20-23 readonly nounwind willreturn|v4i64 p0
20-23 readonly nounwind willreturn|v8i64 p0
20-23 readonly nounwind willreturn|v8i16 p0
20-23 readonly nounwind willreturn|v16i16 p0
20-23 readonly nounwind willreturn|v32i16 p0
20-23 readonly nounwind willreturn|v32i16 v64i8 v64i8 i8!
20-21|v16i32 v16i32 v16i32 v16i32
22-23 readonly nounwind willreturn|v16i32 v16i32 v64i8 v64i8
22-23 readonly nounwind willreturn|v16i32 v16i32 v32i16 v32i16
20-20|v4f64 v4f64 i32!
20-20|v16f16 v16f16 i32!
20-20|v8f32 v8f32 i32!
14-15|v4i32 v4i32 p0 v4i32 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v4i32 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 v4i32 i8!
14-15|v8i32 v8i32 p0 v8i32 v8i32 i8!
16-16|v8i32 v8i32 p0 i8 v8i32 v8i32! i8
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 v8i32 i8!
14-15|v2f64 v2f64 p0 v4i32 v2f64 i8!
16-16|v2f64 v2f64 p0 i8 v4i32 v2f64! i8
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 v2f64 i8!
14-15|v4f64 v4f64 p0 v4i32 v4f64 i8!
16-16|v4f64 v4f64 p0 i8 v4i32 v4f64! i8
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 v4f64 i8!
14-15|v4f32 v4f32 p0 v4i32 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v4i32 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 v4f32 i8!
14-15|v8f32 v8f32 p0 v8i32 v8f32 i8!
16-16|v8f32 v8f32 p0 i8 v8i32 v8f32! i8
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 v8f32 i8!
14-15|v2i64 v2i64 p0 v4i32 v2i64 i8!
16-16|v2i64 v2i64 p0 i8 v4i32 v2i64! i8
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 v2i64 i8!
14-15|v4i64 v4i64 p0 v4i32 v4i64 i8!
16-16|v4i64 v4i64 p0 i8 v4i32 v4i64! i8
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 v4i64 i8!
14-15|v4i32 v4i32 p0 v2i64 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v2i64 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 v4i32 i8!
14-15|v4i32 v4i32 p0 v4i64 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v4i64 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 v4i32 i8!
14-15|v2f64 v2f64 p0 v2i64 v2f64 i8!
16-16|v2f64 v2f64 p0 i8 v2i64 v2f64! i8
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 v2f64 i8!
14-15|v4f64 v4f64 p0 v4i64 v4f64 i8!
16-16|v4f64 v4f64 p0 i8 v4i64 v4f64! i8
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 v4f64 i8!
14-15|v4f32 v4f32 p0 v2i64 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v2i64 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 v4f32 i8!
14-15|v4f32 v4f32 p0 v4i64 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v4i64 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 v4f32 i8!
14-15|v2i64 v2i64 p0 v2i64 v2i64 i8!
16-16|v2i64 v2i64 p0 i8 v2i64 v2i64! i8
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 v2i64 i8!
14-15|v4i64 v4i64 p0 v4i64 v4i64 i8!
16-16|v4i64 v4i64 p0 i8 v4i64 v4i64! i8
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 v4i64 i8!
14-15|v4i32 p0 v4i32
16-16|v4i32 p0 i8 v4i32
17-23 readonly nounwind willreturn|v4i32 p0 v4i32
14-15|v8i32 p0 v8i32
16-16|v8i32 p0 i8 v8i32
17-23 readonly nounwind willreturn|v8i32 p0 v8i32
14-15|v2i64 p0 v2i64
16-16|v2i64 p0 i8 v2i64
17-23 readonly nounwind willreturn|v2i64 p0 v2i64
14-15|v4i64 p0 v4i64
16-16|v4i64 p0 i8 v4i64
17-23 readonly nounwind willreturn|v4i64 p0 v4i64
14-15|void p0 v4i32 v4i32
16-16|void p0 i8 v4i32 v4i32
17-23 nounwind|void p0 v4i32 v4i32
14-15|void p0 v8i32 v8i32
16-16|void p0 i8 v8i32 v8i32
17-23 nounwind|void p0 v8i32 v8i32
14-15|void p0 v2i64 v2i64
16-16|void p0 i8 v2i64 v2i64
17-23 nounwind|void p0 v2i64 v2i64
14-15|void p0 v4i64 v4i64
16-16|void p0 i8 v4i64 v4i64
17-23 nounwind|void p0 v4i64 v4i64
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8 i8!
14-23 readonly nounwind willreturn|v16i16 v8i32 v8i32
14-23 readonly nounwind willreturn|v32i8 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8
14-23 readonly nounwind willreturn|v16i16 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v16i16 v16i16
14-23 readonly nounwind willreturn|i32 v32i8
14-23 readonly nounwind willreturn|v4i64 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v8i32 v4i32
14-23 readonly nounwind willreturn|v4i64 v4i64 v2i64
14-23 readonly nounwind willreturn|v16i16 v16i16 v8i16
14-23 readonly nounwind willreturn|v8i32 v8i32 i32
14-23 readonly nounwind willreturn|v4i64 v4i64 i32
14-23 readonly nounwind willreturn|v16i16 v16i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
16-21|v4i32 v4i32 v4i32 v4i32
22-23 readonly nounwind willreturn|v4i32 v4i32 v16i8 v16i8
16-21|v8i32 v8i32 v8i32 v8i32
22-23 readonly nounwind willreturn|v8i32 v8i32 v32i8 v32i8
17-21|v4i32 v4i32 v4i32 v4i32
22-23 readonly nounwind willreturn|v4i32 v4i32 v8i16 v8i16
17-21|v8i32 v8i32 v8i32 v8i32
22-23 readonly nounwind willreturn|v8i32 v8i32 v16i16 v16i16
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32!
14-23 readonly nounwind willreturn|v2i64 i8
14-23 readonly nounwind willreturn|v4i64 i8
14-23 readonly nounwind willreturn|v8i64 i8
14-23 readonly nounwind willreturn|v4i32 i16
14-23 readonly nounwind willreturn|v8i32 i16
14-23 readonly nounwind willreturn|v16i32 i16
14-23 readonly nounwind willreturn|v4i32 v4i32
14-23 readonly nounwind willreturn|v8i32 v8i32
14-23 readonly nounwind willreturn|v16i32 v16i32
14-23 readonly nounwind willreturn|v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64
14-23 readonly nounwind willreturn|v2f64 v2f64 i64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i64 i32!
14-23 readonly nounwind willreturn|i32 v2f64 i32!
14-23 readonly nounwind willreturn|i64 v2f64 i32!
14-23 readonly nounwind willreturn|i32 v4f32 i32!
14-23 readonly nounwind willreturn|i64 v4f32 i32!
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8 i32!
14-23 readonly nounwind willreturn|v32i16 v64i8 v64i8 i32!
14-18|v8f64 v8f64 v8f64 i8 i32!
14-18|v16f32 v16f32 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2i1 v2f64 i32!
14-23 readonly nounwind willreturn|v4i1 v4f64 i32!
14-23 readonly nounwind willreturn|v8i1 v8f64 i32!
14-23 readonly nounwind willreturn|v4i1 v4f32 i32!
14-23 readonly nounwind willreturn|v8i1 v8f32 i32!
14-23 readonly nounwind willreturn|v16i1 v16f32 i32!
14-15|v8f64 v8f64 p0 v8i32 i8 i32!
16-16|v8f64 v8f64 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i32 i8 i32!
14-15|v16i32 v16i32 p0 v16i32 i16 i32!
16-16|v16i32 v16i32 p0 i8 v16i32 i16! i32
17-23 readonly nounwind willreturn|v16i32 v16i32 p0 v16i32 i16 i32!
14-15|v8i64 v8i64 p0 v8i32 i8 i32!
16-16|v8i64 v8i64 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i32 i8 i32!
14-15|v16f32 v16f32 p0 v16i32 i16 i32!
16-16|v16f32 v16f32 p0 i8 v16i32 i16! i32
17-23 readonly nounwind willreturn|v16f32 v16f32 p0 v16i32 i16 i32!
14-15|v8f64 v8f64 p0 v8i64 i8 i32!
16-16|v8f64 v8f64 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i64 i8 i32!
14-15|v8i32 v8i32 p0 v8i64 i8 i32!
16-16|v8i32 v8i32 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i64 i8 i32!
14-15|v8i64 v8i64 p0 v8i64 i8 i32!
16-16|v8i64 v8i64 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i64 i8 i32!
14-15|v8f32 v8f32 p0 v8i64 i8 i32!
16-16|v8f32 v8f32 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i64 i8 i32!
14-15|v2f64 v2f64 p0 v2i64 i8 i32!
16-16|v2f64 v2f64 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 i8 i32!
14-15|v2i64 v2i64 p0 v2i64 i8 i32!
16-16|v2i64 v2i64 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 i8 i32!
14-15|v4f64 v4f64 p0 v4i64 i8 i32!
16-16|v4f64 v4f64 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 i8 i32!
14-15|v4i64 v4i64 p0 v4i64 i8 i32!
16-16|v4i64 v4i64 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 i8 i32!
14-15|v4f32 v4f32 p0 v2i64 i8 i32!
16-16|v4f32 v4f32 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 i8 i32!
14-15|v4i32 v4i32 p0 v2i64 i8 i32!
16-16|v4i32 v4i32 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 i8 i32!
14-15|v4f32 v4f32 p0 v4i64 i8 i32!
16-16|v4f32 v4f32 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 i8 i32!
14-15|v4i32 v4i32 p0 v4i64 i8 i32!
16-16|v4i32 v4i32 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 i8 i32!
14-15|v2f64 v2f64 p0 v4i32 i8 i32!
16-16|v2f64 v2f64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 i8 i32!
14-15|v2i64 v2i64 p0 v4i32 i8 i32!
16-16|v2i64 v2i64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 i8 i32!
14-15|v4f64 v4f64 p0 v4i32 i8 i32!
16-16|v4f64 v4f64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 i8 i32!
14-15|v4i64 v4i64 p0 v4i32 i8 i32!
16-16|v4i64 v4i64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 i8 i32!
14-15|v4f32 v4f32 p0 v4i32 i8 i32!
16-16|v4f32 v4f32 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 i8 i32!
14-15|v4i32 v4i32 p0 v4i32 i8 i32!
16-16|v4i32 v4i32 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 i8 i32!
14-15|v8f32 v8f32 p0 v8i32 i8 i32!
16-16|v8f32 v8f32 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 i8 i32!
14-15|v8i32 v8i32 p0 v8i32 i8 i32!
16-16|v8i32 v8i32 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 i8 i32!
14-15|void i8 v8i32 p0 i32! i32!
16-16|void i8 v8i32 p0 i8! i32! i32
17-18|void i8 v8i32 p0 i32! i32!
14-15|void i16 v16i32 p0 i32! i32!
16-16|void i16 v16i32 p0 i8! i32! i32
17-18|void i16 v16i32 p0 i32! i32!
14-15|void i8 v8i64 p0 i32! i32!
16-16|void i8 v8i64 p0 i8! i32! i32
17-18|void i8 v8i64 p0 i32! i32!
14-23 readonly nounwind willreturn|v8i1 v8i1 v8i1
14-23 readonly nounwind willreturn|v32i1 v32i1 v32i1
14-23 readonly nounwind willreturn|v64i1 v64i1 v64i1
14-23 readonly nounwind willreturn|v16i1 v16i1 v16i1
14-23 readonly nounwind willreturn|i32 v8i1 v8i1
14-23 readonly nounwind willreturn|i32 v32i1 v32i1
14-23 readonly nounwind willreturn|i32 v64i1 v64i1
14-23 readonly nounwind willreturn|i32 v16i1 v16i1
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v2i1 v2f64 v2f64 i32! v2i1
14-23 readonly nounwind willreturn|v4i1 v4f64 v4f64 i32! v4i1
14-23 readonly nounwind willreturn|v8i1 v8f64 v8f64 i32! v8i1 i32!
14-23 readonly nounwind willreturn|v4i1 v4f32 v4f32 i32! v4i1
14-23 readonly nounwind willreturn|v8i1 v8f32 v8f32 i32! v8i1
14-23 readonly nounwind willreturn|v16i1 v16f32 v16f32 i32! v16i1 i32!
14-23 readonly nounwind willreturn|i8 v2f64 v2f64 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v4f32 v4f32 i32! i8 i32!
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1
14-23 readonly nounwind willreturn|v4i32 v2f64 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f64 v8i32 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v2f64 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f64 v8f32 i8 i32!
14-23 readonly nounwind willreturn|v2i64 v2f64 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v4f64 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f64 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v4i32 v4f64 v4i32 i8
14-23 readonly nounwind willreturn|v4i32 v4f32 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f32 v8i32 i8
14-23 readonly nounwind willreturn|v16i32 v16f32 v16i32 i16 i32!
14-23 readonly nounwind willreturn|v8f64 v8f32 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v2i64 v4f32 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v4f32 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f32 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v2i64 v4f32 i8
14-23 readonly nounwind willreturn|v4f32 v4f32 v2f64 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v4f32 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i32! i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4i64 i32! i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8i64 i32! i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i32! i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8i32 i32! i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16i32 i32! i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i32! i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v2f64 i32! i8
14-23 readonly nounwind willreturn|i8 v4f32 i32! i8
14-15|v8f64 v8f64 p0 v8i32 v8i1 i32!
16-16|v8f64 v8f64 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i32 v8i1 i32!
14-15|v16i32 v16i32 p0 v16i32 v16i1 i32!
16-16|v16i32 v16i32 p0 i8 v16i32 v16i1! i32
17-23 readonly nounwind willreturn|v16i32 v16i32 p0 v16i32 v16i1 i32!
14-15|v8i64 v8i64 p0 v8i32 v8i1 i32!
16-16|v8i64 v8i64 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i32 v8i1 i32!
14-15|v16f32 v16f32 p0 v16i32 v16i1 i32!
16-16|v16f32 v16f32 p0 i8 v16i32 v16i1! i32
17-23 readonly nounwind willreturn|v16f32 v16f32 p0 v16i32 v16i1 i32!
14-15|v8f64 v8f64 p0 v8i64 v8i1 i32!
16-16|v8f64 v8f64 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i64 v8i1 i32!
14-15|v8i32 v8i32 p0 v8i64 v8i1 i32!
16-16|v8i32 v8i32 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i64 v8i1 i32!
14-15|v8i64 v8i64 p0 v8i64 v8i1 i32!
16-16|v8i64 v8i64 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i64 v8i1 i32!
14-15|v8f32 v8f32 p0 v8i64 v8i1 i32!
16-16|v8f32 v8f32 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i64 v8i1 i32!
14-15|v2f64 v2f64 p0 v2i64 v2i1 i32!
16-16|v2f64 v2f64 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 v2i1 i32!
14-15|v2i64 v2i64 p0 v2i64 v2i1 i32!
16-16|v2i64 v2i64 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 v2i1 i32!
14-15|v4f64 v4f64 p0 v4i64 v4i1 i32!
16-16|v4f64 v4f64 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 v4i1 i32!
14-15|v4i64 v4i64 p0 v4i64 v4i1 i32!
16-16|v4i64 v4i64 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 v4i1 i32!
14-15|v4f32 v4f32 p0 v2i64 v2i1 i32!
16-16|v4f32 v4f32 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 v2i1 i32!
14-15|v4i32 v4i32 p0 v2i64 v2i1 i32!
16-16|v4i32 v4i32 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 v2i1 i32!
14-15|v4f32 v4f32 p0 v4i64 v4i1 i32!
16-16|v4f32 v4f32 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 v4i1 i32!
14-15|v4i32 v4i32 p0 v4i64 v4i1 i32!
16-16|v4i32 v4i32 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 v4i1 i32!
14-15|v2f64 v2f64 p0 v4i32 v2i1 i32!
16-16|v2f64 v2f64 p0 i8 v4i32 v2i1! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 v2i1 i32!
14-15|v2i64 v2i64 p0 v4i32 v2i1 i32!
16-16|v2i64 v2i64 p0 i8 v4i32 v2i1! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 v2i1 i32!
14-15|v4f64 v4f64 p0 v4i32 v4i1 i32!
16-16|v4f64 v4f64 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 v4i1 i32!
14-15|v4i64 v4i64 p0 v4i32 v4i1 i32!
16-16|v4i64 v4i64 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 v4i1 i32!
14-15|v4f32 v4f32 p0 v4i32 v4i1 i32!
16-16|v4f32 v4f32 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 v4i1 i32!
14-15|v4i32 v4i32 p0 v4i32 v4i1 i32!
16-16|v4i32 v4i32 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 v4i1 i32!
14-15|v8f32 v8f32 p0 v8i32 v8i1 i32!
16-16|v8f32 v8f32 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 v8i1 i32!
14-15|v8i32 v8i32 p0 v8i32 v8i1 i32!
16-16|v8i32 v8i32 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 v8i1 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 i32! v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 i32! v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 i32! v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32! v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 i32! v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 i32! v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8 i32!
14-23 readonly nounwind willreturn|v16i8 v4i32 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v8i32 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v16i32 v16i8 i16
14-15|void p0 v4i32 i8
16-16|void p0 i8 v4i32 i8
17-23 nounwind willreturn|void p0 v4i32 i8
14-15|void p0 v8i32 i8
16-16|void p0 i8 v8i32 i8
17-23 nounwind willreturn|void p0 v8i32 i8
14-15|void p0 v16i32 i16
16-16|void p0 i8 v16i32 i16
17-23 nounwind willreturn|void p0 v16i32 i16
14-23 readonly nounwind willreturn|v8i16 v4i32 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8i32 v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16i32 v16i16 i16
14-23 readonly nounwind willreturn|v16i8 v2i64 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v4i64 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v8i64 v16i8 i8
14-15|void p0 v2i64 i8
16-16|void p0 i8 v2i64 i8
17-23 nounwind willreturn|void p0 v2i64 i8
14-15|void p0 v4i64 i8
16-16|void p0 i8 v4i64 i8
17-23 nounwind willreturn|void p0 v4i64 i8
14-15|void p0 v8i64 i8
16-16|void p0 i8 v8i64 i8
17-23 nounwind willreturn|void p0 v8i64 i8
14-23 readonly nounwind willreturn|v4i32 v2i64 v4i32 i8
14-23 readonly nounwind willreturn|v8i16 v2i64 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v4i64 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8i64 v8i16 i8
14-23 readonly nounwind willreturn|v16i8 v8i16 v16i8 i8
14-15|void p0 v8i16 i8
16-16|void p0 i8 v8i16 i8
17-23 nounwind willreturn|void p0 v8i16 i8
14-15|void p0 v16i16 i16
16-16|void p0 i8 v16i16 i16
17-23 nounwind willreturn|void p0 v16i16 i16
14-15|void p0 v32i16 i32
16-16|void p0 i8 v32i16 i32
17-23 nounwind willreturn|void p0 v32i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i64 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8i64 v8i32 i8
14-23 readonly nounwind willreturn|v16i8 v16i16 v16i8 i16
14-23 readonly nounwind willreturn|v32i8 v32i16 v32i8 i32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32! v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32! v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32! v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32! v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8 i32! i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8 i32! i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16f32 i16 i32!
14-15|void p0 v8i1 v8i32 v8f64 i32!
16-16|void p0 i8 v8i1 v8i32 v8f64! i32
17-23 nounwind|void p0 v8i1 v8i32 v8f64 i32!
14-15|void p0 v16i1 v16i32 v16i32 i32!
16-16|void p0 i8 v16i1 v16i32 v16i32! i32
17-23 nounwind|void p0 v16i1 v16i32 v16i32 i32!
14-15|void p0 v8i1 v8i32 v8i64 i32!
16-16|void p0 i8 v8i1 v8i32 v8i64! i32
17-23 nounwind|void p0 v8i1 v8i32 v8i64 i32!
14-15|void p0 v16i1 v16i32 v16f32 i32!
16-16|void p0 i8 v16i1 v16i32 v16f32! i32
17-23 nounwind|void p0 v16i1 v16i32 v16f32 i32!
14-15|void p0 v8i1 v8i64 v8f64 i32!
16-16|void p0 i8 v8i1 v8i64 v8f64! i32
17-23 nounwind|void p0 v8i1 v8i64 v8f64 i32!
14-15|void p0 v8i1 v8i64 v8i32 i32!
16-16|void p0 i8 v8i1 v8i64 v8i32! i32
17-23 nounwind|void p0 v8i1 v8i64 v8i32 i32!
14-15|void p0 v8i1 v8i64 v8i64 i32!
16-16|void p0 i8 v8i1 v8i64 v8i64! i32
17-23 nounwind|void p0 v8i1 v8i64 v8i64 i32!
14-15|void p0 v8i1 v8i64 v8f32 i32!
16-16|void p0 i8 v8i1 v8i64 v8f32! i32
17-23 nounwind|void p0 v8i1 v8i64 v8f32 i32!
14-15|void p0 v2i1 v2i64 v2f64 i32!
16-16|void p0 i8 v2i1 v2i64 v2f64! i32
17-23 nounwind|void p0 v2i1 v2i64 v2f64 i32!
14-15|void p0 v2i1 v2i64 v2i64 i32!
16-16|void p0 i8 v2i1 v2i64 v2i64! i32
17-23 nounwind|void p0 v2i1 v2i64 v2i64 i32!
14-15|void p0 v4i1 v4i64 v4f64 i32!
16-16|void p0 i8 v4i1 v4i64 v4f64! i32
17-23 nounwind|void p0 v4i1 v4i64 v4f64 i32!
14-15|void p0 v4i1 v4i64 v4i64 i32!
16-16|void p0 i8 v4i1 v4i64 v4i64! i32
17-23 nounwind|void p0 v4i1 v4i64 v4i64 i32!
14-15|void p0 v2i1 v2i64 v4f32 i32!
16-16|void p0 i8 v2i1 v2i64 v4f32! i32
17-23 nounwind|void p0 v2i1 v2i64 v4f32 i32!
14-15|void p0 v2i1 v2i64 v4i32 i32!
16-16|void p0 i8 v2i1 v2i64 v4i32! i32
17-23 nounwind|void p0 v2i1 v2i64 v4i32 i32!
14-15|void p0 v4i1 v4i64 v4f32 i32!
16-16|void p0 i8 v4i1 v4i64 v4f32! i32
17-23 nounwind|void p0 v4i1 v4i64 v4f32 i32!
14-15|void p0 v4i1 v4i64 v4i32 i32!
16-16|void p0 i8 v4i1 v4i64 v4i32! i32
17-23 nounwind|void p0 v4i1 v4i64 v4i32 i32!
14-15|void p0 v2i1 v4i32 v2f64 i32!
16-16|void p0 i8 v2i1 v4i32 v2f64! i32
17-23 nounwind|void p0 v2i1 v4i32 v2f64 i32!
14-15|void p0 v2i1 v4i32 v2i64 i32!
16-16|void p0 i8 v2i1 v4i32 v2i64! i32
17-23 nounwind|void p0 v2i1 v4i32 v2i64 i32!
14-15|void p0 v4i1 v4i32 v4f64 i32!
16-16|void p0 i8 v4i1 v4i32 v4f64! i32
17-23 nounwind|void p0 v4i1 v4i32 v4f64 i32!
14-15|void p0 v4i1 v4i32 v4i64 i32!
16-16|void p0 i8 v4i1 v4i32 v4i64! i32
17-23 nounwind|void p0 v4i1 v4i32 v4i64 i32!
14-15|void p0 v4i1 v4i32 v4f32 i32!
16-16|void p0 i8 v4i1 v4i32 v4f32! i32
17-23 nounwind|void p0 v4i1 v4i32 v4f32 i32!
14-15|void p0 v4i1 v4i32 v4i32 i32!
16-16|void p0 i8 v4i1 v4i32 v4i32! i32
17-23 nounwind|void p0 v4i1 v4i32 v4i32 i32!
14-15|void p0 v8i1 v8i32 v8f32 i32!
16-16|void p0 i8 v8i1 v8i32 v8f32! i32
17-23 nounwind|void p0 v8i1 v8i32 v8f32 i32!
14-15|void p0 v8i1 v8i32 v8i32 i32!
16-16|void p0 i8 v8i1 v8i32 v8i32! i32
17-23 nounwind|void p0 v8i1 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|v16f32 v16i16 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v8i16 v4f32 i32! v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8f32 i32! v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16f32 i32! v16i16 i16
14-23 readonly nounwind willreturn|v32i16 v16i32 v16i32
14-23 readonly nounwind willreturn|v64i8 v32i16 v32i16
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8
14-23 readonly nounwind willreturn|v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|v8f64 v8f64 v8i64
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v32i16 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i32 v32i16 v32i16
14-23 readonly nounwind willreturn|v8i64 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i32 v16i32 v4i32
14-23 readonly nounwind willreturn|v8i64 v8i64 v2i64
14-23 readonly nounwind willreturn|v32i16 v32i16 v8i16
14-23 readonly nounwind willreturn|v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v8i64 v8i64 i32
14-23 readonly nounwind willreturn|v32i16 v32i16 i32
14-23 readonly nounwind willreturn|v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v4i64 i32!
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 v8i64 i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i16
14-18|v2f64 v2f64 v2f64 v2f64 i8 i32!
14-18|v4f32 v4f32 v4f32 v4f32 i8 i32!
14-15|void p0 i8 v8i32 v8f64 i32!
16-16|void p0 i8 i8 v8i32 v8f64! i32
17-23 nounwind|void p0 i8 v8i32 v8f64 i32!
14-15|void p0 i16 v16i32 v16i32 i32!
16-16|void p0 i8 i16 v16i32 v16i32! i32
17-23 nounwind|void p0 i16 v16i32 v16i32 i32!
14-15|void p0 i8 v8i32 v8i64 i32!
16-16|void p0 i8 i8 v8i32 v8i64! i32
17-23 nounwind|void p0 i8 v8i32 v8i64 i32!
14-15|void p0 i16 v16i32 v16f32 i32!
16-16|void p0 i8 i16 v16i32 v16f32! i32
17-23 nounwind|void p0 i16 v16i32 v16f32 i32!
14-15|void p0 i8 v8i64 v8f64 i32!
16-16|void p0 i8 i8 v8i64 v8f64! i32
17-23 nounwind|void p0 i8 v8i64 v8f64 i32!
14-15|void p0 i8 v8i64 v8i32 i32!
16-16|void p0 i8 i8 v8i64 v8i32! i32
17-23 nounwind|void p0 i8 v8i64 v8i32 i32!
14-15|void p0 i8 v8i64 v8i64 i32!
16-16|void p0 i8 i8 v8i64 v8i64! i32
17-23 nounwind|void p0 i8 v8i64 v8i64 i32!
14-15|void p0 i8 v8i64 v8f32 i32!
16-16|void p0 i8 i8 v8i64 v8f32! i32
17-23 nounwind|void p0 i8 v8i64 v8f32 i32!
14-15|void p0 i8 v2i64 v2f64 i32!
16-16|void p0 i8 i8 v2i64 v2f64! i32
17-23 nounwind|void p0 i8 v2i64 v2f64 i32!
14-15|void p0 i8 v2i64 v2i64 i32!
16-16|void p0 i8 i8 v2i64 v2i64! i32
17-23 nounwind|void p0 i8 v2i64 v2i64 i32!
14-15|void p0 i8 v4i64 v4f64 i32!
16-16|void p0 i8 i8 v4i64 v4f64! i32
17-23 nounwind|void p0 i8 v4i64 v4f64 i32!
14-15|void p0 i8 v4i64 v4i64 i32!
16-16|void p0 i8 i8 v4i64 v4i64! i32
17-23 nounwind|void p0 i8 v4i64 v4i64 i32!
14-15|void p0 i8 v2i64 v4f32 i32!
16-16|void p0 i8 i8 v2i64 v4f32! i32
17-23 nounwind|void p0 i8 v2i64 v4f32 i32!
14-15|void p0 i8 v2i64 v4i32 i32!
16-16|void p0 i8 i8 v2i64 v4i32! i32
17-23 nounwind|void p0 i8 v2i64 v4i32 i32!
14-15|void p0 i8 v4i64 v4f32 i32!
16-16|void p0 i8 i8 v4i64 v4f32! i32
17-23 nounwind|void p0 i8 v4i64 v4f32 i32!
14-15|void p0 i8 v4i64 v4i32 i32!
16-16|void p0 i8 i8 v4i64 v4i32! i32
17-23 nounwind|void p0 i8 v4i64 v4i32 i32!
14-15|void p0 i8 v4i32 v2f64 i32!
16-16|void p0 i8 i8 v4i32 v2f64! i32
17-23 nounwind|void p0 i8 v4i32 v2f64 i32!
14-15|void p0 i8 v4i32 v2i64 i32!
16-16|void p0 i8 i8 v4i32 v2i64! i32
17-23 nounwind|void p0 i8 v4i32 v2i64 i32!
14-15|void p0 i8 v4i32 v4f64 i32!
16-16|void p0 i8 i8 v4i32 v4f64! i32
17-23 nounwind|void p0 i8 v4i32 v4f64 i32!
14-15|void p0 i8 v4i32 v4i64 i32!
16-16|void p0 i8 i8 v4i32 v4i64! i32
17-23 nounwind|void p0 i8 v4i32 v4i64 i32!
14-15|void p0 i8 v4i32 v4f32 i32!
16-16|void p0 i8 i8 v4i32 v4f32! i32
17-23 nounwind|void p0 i8 v4i32 v4f32 i32!
14-15|void p0 i8 v4i32 v4i32 i32!
16-16|void p0 i8 i8 v4i32 v4i32! i32
17-23 nounwind|void p0 i8 v4i32 v4i32 i32!
14-15|void p0 i8 v8i32 v8f32 i32!
16-16|void p0 i8 i8 v8i32 v8f32! i32
17-23 nounwind|void p0 i8 v8i32 v8f32 i32!
14-15|void p0 i8 v8i32 v8i32 i32!
16-16|void p0 i8 i8 v8i32 v8i32! i32
17-23 nounwind|void p0 i8 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|float integer i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 i32!
23-23|v16i16 v16i16 v16i16 v16i16
23-23|v32i16 v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|i32 v2f64 v2f64 i32! i32!
14-23 readonly nounwind willreturn|i32 v4f32 v4f32 i32! i32!
14-23 readonly nounwind willreturn|f32 f32 f32 f32 i32!
14-23 readonly nounwind willreturn|f64 f64 f64 f64 i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16f32 i32!
14-23 readonly nounwind willreturn|v4i1,v4i1 v4i32 v4i32
14-23 readonly nounwind willreturn|v8i1,v8i1 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i1,v16i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v2i1,v2i1 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i1,v4i1 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i1,v8i1 v8i64 v8i64
14-21|v4i32 v4i32 v4i32 v4i32
14-21|v8i32 v8i32 v8i32 v8i32
14-21|v16i32 v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v16i16 v16i16 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i16 v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|v2f64 v2f64 v2i64 v2f64
14-23 readonly nounwind willreturn|v4f64 v4f64 v4i64 v4f64
14-23 readonly nounwind willreturn|v8f64 v8f64 v8i64 v8f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4i32 v4f32
14-23 readonly nounwind willreturn|v8f32 v8f32 v8i32 v8f32
14-23 readonly nounwind willreturn|v16f32 v16f32 v16i32 v16f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 v8i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v32i1 v32i8 v32i8
14-23 readonly nounwind willreturn|v64i1 v64i8 v64i8
14-15|v8i16 v4f32 v4f32
16-23 readonly nounwind willreturn|v8bf16 v4f32 v4f32
14-15|v16i16 v8f32 v8f32
16-23 readonly nounwind willreturn|v16bf16 v8f32 v8f32
14-15|v32i16 v16f32 v16f32
16-23 readonly nounwind willreturn|v32bf16 v16f32 v16f32
14-15|v8i16 v8f32
16-23 readonly nounwind willreturn|v8bf16 v8f32
14-15|v16i16 v16f32
16-23 readonly nounwind willreturn|v16bf16 v16f32
14-15|v4f32 v4f32 v4i32 v4i32
16-23 readonly nounwind willreturn|v4f32 v4f32 v8bf16 v8bf16
14-15|v8f32 v8f32 v8i32 v8i32
16-23 readonly nounwind willreturn|v8f32 v8f32 v16bf16 v16bf16
14-15|v16f32 v16f32 v16i32 v16i32
16-23 readonly nounwind willreturn|v16f32 v16f32 v32bf16 v32bf16
14-15|v8i16 v4f32 v8i16 v4i1
16-23 readonly nounwind willreturn|v8bf16 v4f32 v8bf16 v4i1
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|v8i1 v8f16 i32!
14-23 readonly nounwind willreturn|v16i1 v16f16 i32!
14-23 readonly nounwind willreturn|v32i1 v32f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v8i1 v8f16 v8f16 i32! v8i1
14-23 readonly nounwind willreturn|v16i1 v16f16 v16f16 i32! v16i1
14-23 readonly nounwind willreturn|v32i1 v32f16 v32f16 i32! v32i1 i32!
14-23 readonly nounwind willreturn|i8 v8f16 v8f16 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v8f16 i32! i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i32! v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f16 i32! v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 i32! v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8 i32!
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8 i32! i32!
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v4i32 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v2f64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v4f64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f64 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v4i32 v8f16 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f16 v8i32 i8
14-23 readonly nounwind willreturn|v16i32 v16f16 v16i32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v8f16 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v8f16 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f16 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v8f16 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f16 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f16 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2i64 v8f16 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v8f16 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f16 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v8i16 v8f16 v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16f16 v16i16 i16
14-23 readonly nounwind willreturn|v32i16 v32f16 v32i16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v4f32 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f32 v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f32 v16f16 i16 i32!
14-23 readonly nounwind willreturn|v8f16 v2i64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v4i64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v2f64 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v8f16 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v8f16 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v4f32 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16
14-23 readonly nounwind willreturn|v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|i32 v8f16 v8f16 i32! i32!
14-23 readonly nounwind willreturn|i32 v8f16 i32!
14-23 readonly nounwind willreturn|i64 v8f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i64 i32!
14-23 readonly nounwind willreturn|f16 f16 f16 f16 i32!
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 v16f16
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i64 i64 i64
14-22 readonly nounwind willreturn|i32 i32 i32
14-22 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind willreturn|vector x86_amx
14-23 readonly nounwind willreturn|x86_amx vector
14-15|void p0
16-16|void p0 i8
17-23 nounwind|void p0
16-16|i32 p0 i8 i32 i32! i32
17-23 nounwind|i32 p0 i32 i32 i32!
16-16|i64 p0 i8 i64 i64! i32
17-23 nounwind|i64 p0 i64 i64 i32!
14-15|void p0 i32
14-15|void p0 i64
14-23 nounwind|i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64
14-23 nounwind|i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64 v2i64
14-15|i8 p0 p0
16-16|i8 p0 i8 p0 i8
17-23 nounwind|i8 p0 p0
14-23 nounwind|i32
14-23 nounwind|i64
14-23 nounwind|void i32
14-23 nounwind|void i64
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32
14-23 nounwind|void i8!
14-15|void i32 p0
16-16|void i32 p0 i8
17-23 nounwind|void i32 p0
14-23 nounwind|void v2i64 v2i64 v2i64 i32
14-23 nounwind|i8 i32 i32 i32!
14-23 nounwind|i8 i64 i32 i32!
14-23 nounwind|void i32 i32 i32!
14-23 nounwind|void i64 i32 i32!
14-18|void
14-15|void v1i64 v1i64 p0
16-16|void v1i64 v1i64 p0 i8
17-23 nounwind|void v1i64 v1i64 p0
14-15|void p0 v1i64
16-16|void p0 v1i64 v1i64
17-23 nounwind|void p0 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 v1i64 i8!
14-23 readonly nounwind willreturn|i32 v1i64 i32!
14-23 readonly nounwind willreturn|v1i64 v1i64 i32 i32!
14-23 readonly nounwind willreturn|i32 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 i32
14-15|void p0 i32 i32
16-16|void p0 i8 i32 i32
17-23 nounwind|void p0 i32 i32
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-23 nounwind|void p0 p0
20-23 readonly nounwind|i64 p0
20-23 readonly nounwind|i16 p0
20-23 readonly nounwind|i8 p0
20-23 readonly nounwind|i32 p0
14-23 nounwind|void i32 i32 i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i8!
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 i8!
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 i8!
20-23 nounwind|void p0
14-23 nounwind|i64 i32
15-23 nounwind|i64 i32
14-23 nounwind|i16,i32
14-23 nounwind|i32,i32
14-23 nounwind|i64,i32
14-23 nounwind|i32 i32
14-23 nounwind|i64 i64
14-15|p0 p0
16-16|p0 i8 p0 i8
17-23 readonly nounwind|p0 p0
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 i8!
14-15|p0
16-16|p0 i8
17-23 nounwind|p0
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i8!
14-23 readonly nounwind willreturn|v1i64 v2f64
14-23 readonly nounwind willreturn|v2f64 v1i64
14-23 readonly nounwind willreturn|v4f32 v4f32 v1i64
14-23 readonly nounwind willreturn|v1i64 v4f32
14-23 readonly nounwind willreturn|i32 v4f32
14-23 readonly nounwind willreturn|i64 v4f32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32
14-23 readonly nounwind willreturn|v1i64 v1i64 i8!
14-23 readonly nounwind willreturn|v4f32 v4f32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i8!
14-23 readonly nounwind willreturn|v4i32 v2f64
14-23 readonly nounwind willreturn|v4f32 v2f64
14-23 readonly nounwind willreturn|v4i32 v4f32
14-23 readonly nounwind willreturn|i32 v2f64
14-23 readonly nounwind willreturn|i64 v2f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v2f64
14-15|void v16i8 v16i8 p0
16-16|void v16i8 v16i8 p0 i8
17-23 nounwind|void v16i8 v16i8 p0
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v8i16 v4i32 v4i32
14-23 readonly nounwind willreturn|v16i8 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16
14-23 readonly nounwind willreturn|i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8
14-23 readonly nounwind willreturn|v4i32 v4i32 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32
14-15|v16i8 p0
16-16|v16i8 p0 i8
17-23 readonly nounwind willreturn|v16i8 p0
14-23 nounwind|void i32 i32
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v8i16 v8i16
14-23 readonly nounwind willreturn|i32 v2i64 v2i64
14-23 readonly nounwind willreturn|v2f64 v2f64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32!
14-23 readonly nounwind willreturn|i32 i32 i16
14-23 readonly nounwind willreturn|i32 i32 i8
14-23 readonly nounwind willreturn|i32 v16i8 i32 v16i8 i32 i8!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 v16i8 i32 i8!
14-23 readonly nounwind willreturn|i32 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v2i64 v2i64 v16i8
14-23 readonly nounwind willreturn|v2i64 v2i64 i8! i8!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i8! i8!
14-23 readonly nounwind willreturn|v1i64 v1i64
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8
20-21|void i8! p0 i64
20-21|x86_amx,x86_amx i16 i16 i16 p0 i64
14-23 readonly nounwind willreturn|i32 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64!
17-23 nounwind|void i8! i8! i8!
17-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-21|void i8! i8! i8!
20-21|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-21|void i8! i8!
20-21|x86_amx i16 i16 x86_amx
20-23 nounwind|v16f32 i8! i32
20-23 nounwind|v16f32 i16 i16 x86_amx i32
22-23 nounwind|v16f32 i8! i32!
20-23 nounwind|v32bf16 i8! i32
20-23 nounwind|v32bf16 i16 i16 x86_amx i32
22-23 nounwind|v32bf16 i8! i32!
20-23 nounwind|v32f16 i8! i32
20-23 nounwind|v32f16 i16 i16 x86_amx i32
22-23 nounwind|v32f16 i8! i32!
14-23 nounwind|void i8! i8! i8!
14-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-23 nounwind|void i8! i8! i8!
20-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
16-23 nounwind|void i8! i8! i8!
16-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
14-23 nounwind|i8
14-15|void i8! p0 i64
16-16|void i8! p0 i8 i64
17-23 nounwind|void i8! p0 i64
14-15|x86_amx i16 i16 p0 i64
16-16|x86_amx i16 i16 p0 i8 i64
17-23 nounwind|x86_amx i16 i16 p0 i64
20-23 nounwind|void i8! p0 i64
20-23 nounwind|x86_amx i16 i16 p0 i64
20-23 nounwind|v16i32 i8! i32
20-23 nounwind|v16i32 i16 i16 x86_amx i32
22-23 nounwind|v16i32 i8! i32!
14-15|void i16 i16 p0 i64 x86_amx
16-16|void i16 i16 p0 i8 i64 x86_amx
17-23 nounwind|void i16 i16 p0 i64 x86_amx
14-23 nounwind|x86_amx i16 i16
20-22 nounwind|void i8! i8! i8!
20-22 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
14-23 nounwind|i8 i32 i32 i32
18-23 nounwind|i64 i64
18-23 nounwind|void i64 i64
16-16|v4f32 p0 i8
17-23 readonly nounwind willreturn|v4f32 p0
16-16|v8f32 p0 i8
17-23 readonly nounwind willreturn|v8f32 p0
16-23 readonly nounwind willreturn|v8bf16 v4f32
14-23 readonly nounwind willreturn|v8i16 v4f32 i32!
14-23 readonly nounwind willreturn|v8i16 v8f32 i32!
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8 i8!
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8 i8!
17-23 readonly nounwind willreturn|v4i64 v4i64 v2i64
17-23 readonly nounwind willreturn|v4i64 v4i64 v4i64
17-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v2i64
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32!
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
17-23 readonly nounwind willreturn|v8i32 v8i32 v8i32
20-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
14-15|void i64 p0
16-16|void i64 p0 i8
17-23 nounwind|void i64 p0
14-23 readonly nounwind willreturn|v2f64 v2f64
14-23 readonly nounwind willreturn|v4f64 v4f64
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i8!
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4i64 i8!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i8!
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8i32 i8!
14-23 readonly nounwind willreturn|v4i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8
14-23 readonly nounwind willreturn|v8i16 v16i8
14-23 readonly nounwind willreturn|v2i64 v4i32
14-23 readonly nounwind willreturn|v4i32 v8i16
14-23 readonly nounwind willreturn|v2i64 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32 v2i64
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16 v4i32`];
    case "xcore":
      return [`;bitrev 0;checkevent 1 2 3;chkct 4;clre 5;clrpt 6;clrsr 7;crc32 8;crc8 9;edu 6;eeu 6;endin 10;freer 6;geted 11;getet 11;getid 12;getps 13;getr 14;getst 15;getts 10;in 10;inct 10;initcp 16 17 18;initdp 16 17 18;initlr 16 17 18;initpc 16 17 18;initsp 16 17 18;inshr 19;int 10;mjoin 6;msync 6;out 4;outct 4;outshr 19;outt 4;peek 10;setc 4;setclk 20;setd 4;setev 16 17 18;setps 21;setpsc 4;setpt 4;setrdy 20;setsr 7;settw 4;setv 16 17 18;sext 22;ssync 5;syncr 6;testct 10;testwct 10;waitevent 23 24 25;zext 22;`, `14-23 readonly nounwind|i32 i32
14-15|p0 p0
16-16|p0 i8 p0 i8
17-23 nounwind|p0 p0
14-23 nounwind|void pointer i32
14-23 nounwind|void
14-23 nounwind|void pointer
14-23 nounwind|void i32
14-23 readonly nounwind|i32 i32 i32 i32
14-23 readonly nounwind|i32,i32 i32 i32 i32
14-23 nounwind|i32 pointer
14-23 nounwind|i32
14-23 readonly nounwind|i32
14-23 nounwind|i32 i32
14-23 nounwind|pointer i32
14-23 nounwind|pointer pointer
14-15|void pointer p0
16-16|void pointer p0 i8
17-23 nounwind|void pointer p0
14-23 nounwind|i32 pointer i32
14-23 nounwind|void pointer pointer
14-23 nounwind|void i32 i32
14-23 readonly nounwind|i32 i32 i32
14-15|p0
16-16|p0 i8
17-23 readonly nounwind|p0`];
    default:
      return [];
  }
}
