// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const mips = [`;absq.s.ph 0;absq.s.qb 1;absq.s.w 2;add.a.b 3;add.a.d 4;add.a.h 5;add.a.w 6;addq.ph 7;addq.s.ph 7;addq.s.w 8;addqh.ph 7;addqh.r.ph 7;addqh.r.w 9;addqh.w 9;adds.a.b 3;adds.a.d 4;adds.a.h 5;adds.a.w 6;adds.s.b 3;adds.s.d 4;adds.s.h 5;adds.s.w 6;adds.u.b 3;adds.u.d 4;adds.u.h 5;adds.u.w 6;addsc 8;addu.ph 10;addu.qb 11;addu.s.ph 10;addu.s.qb 11;adduh.qb 11;adduh.r.qb 11;addv.b 3;addv.d 4;addv.h 5;addv.w 6;addvi.b 12;addvi.d 13;addvi.h 14;addvi.w 15;addwc 8;and.v 3;andi.b 12;append 16;asub.s.b 3;asub.s.d 4;asub.s.h 5;asub.s.w 6;asub.u.b 3;asub.u.d 4;asub.u.h 5;asub.u.w 6;ave.s.b 3;ave.s.d 4;ave.s.h 5;ave.s.w 6;ave.u.b 3;ave.u.d 4;ave.u.h 5;ave.u.w 6;aver.s.b 3;aver.s.d 4;aver.s.h 5;aver.s.w 6;aver.u.b 3;aver.u.d 4;aver.u.h 5;aver.u.w 6;balign 16;bclr.b 3;bclr.d 4;bclr.h 5;bclr.w 6;bclri.b 12;bclri.d 13;bclri.h 14;bclri.w 15;binsl.b 17;binsl.d 18;binsl.h 19;binsl.w 20;binsli.b 21;binsli.d 22;binsli.h 23;binsli.w 24;binsr.b 17;binsr.d 18;binsr.h 19;binsr.w 20;binsri.b 21;binsri.d 22;binsri.h 23;binsri.w 24;bitrev 25;bmnz.v 17;bmnzi.b 21;bmz.v 17;bmzi.b 21;bneg.b 3;bneg.d 4;bneg.h 5;bneg.w 6;bnegi.b 12;bnegi.d 13;bnegi.h 14;bnegi.w 15;bnz.b 26;bnz.d 27;bnz.h 28;bnz.v 26;bnz.w 29;bposge32 30;bsel.v 17;bseli.b 21;bset.b 3;bset.d 4;bset.h 5;bset.w 6;bseti.b 12;bseti.d 13;bseti.h 14;bseti.w 15;bz.b 26;bz.d 27;bz.h 28;bz.v 26;bz.w 29;ceq.b 3;ceq.d 4;ceq.h 5;ceq.w 6;ceqi.b 12;ceqi.d 13;ceqi.h 14;ceqi.w 15;cfcmsa 31;cle.s.b 3;cle.s.d 4;cle.s.h 5;cle.s.w 6;cle.u.b 3;cle.u.d 4;cle.u.h 5;cle.u.w 6;clei.s.b 12;clei.s.d 13;clei.s.h 14;clei.s.w 15;clei.u.b 12;clei.u.d 13;clei.u.h 14;clei.u.w 15;clt.s.b 3;clt.s.d 4;clt.s.h 5;clt.s.w 6;clt.u.b 3;clt.u.d 4;clt.u.h 5;clt.u.w 6;clti.s.b 12;clti.s.d 13;clti.s.h 14;clti.s.w 15;clti.u.b 12;clti.u.d 13;clti.u.h 14;clti.u.w 15;cmp.eq.ph 32;cmp.le.ph 32;cmp.lt.ph 32;cmpgdu.eq.qb 33;cmpgdu.le.qb 33;cmpgdu.lt.qb 33;cmpgu.eq.qb 33;cmpgu.le.qb 33;cmpgu.lt.qb 33;cmpu.eq.qb 34;cmpu.le.qb 34;cmpu.lt.qb 34;copy.s.b 35;copy.s.d 36;copy.s.h 37;copy.s.w 38;copy.u.b 35;copy.u.d 36;copy.u.h 37;copy.u.w 38;ctcmsa 39;div.s.b 3;div.s.d 4;div.s.h 5;div.s.w 6;div.u.b 3;div.u.d 4;div.u.h 5;div.u.w 6;dlsa 40;dotp.s.d 41;dotp.s.h 42;dotp.s.w 43;dotp.u.d 41;dotp.u.h 42;dotp.u.w 43;dpa.w.ph 44;dpadd.s.d 45;dpadd.s.h 46;dpadd.s.w 47;dpadd.u.d 45;dpadd.u.h 46;dpadd.u.w 47;dpaq.s.w.ph 48;dpaq.sa.l.w 49;dpaqx.s.w.ph 48;dpaqx.sa.w.ph 48;dpau.h.qbl 50;dpau.h.qbr 50;dpax.w.ph 44;dps.w.ph 44;dpsq.s.w.ph 48;dpsq.sa.l.w 49;dpsqx.s.w.ph 48;dpsqx.sa.w.ph 48;dpsu.h.qbl 50;dpsu.h.qbr 50;dpsub.s.d 45;dpsub.s.h 46;dpsub.s.w 47;dpsub.u.d 45;dpsub.u.h 46;dpsub.u.w 47;dpsx.w.ph 44;extp 51;extpdp 51;extr.r.w 51;extr.rs.w 51;extr.s.h 51;extr.w 51;fadd.d 52;fadd.w 53;fcaf.d 54;fcaf.w 55;fceq.d 54;fceq.w 55;fclass.d 56;fclass.w 57;fcle.d 54;fcle.w 55;fclt.d 54;fclt.w 55;fcne.d 54;fcne.w 55;fcor.d 54;fcor.w 55;fcueq.d 54;fcueq.w 55;fcule.d 54;fcule.w 55;fcult.d 54;fcult.w 55;fcun.d 54;fcun.w 55;fcune.d 54;fcune.w 55;fdiv.d 52;fdiv.w 53;fexdo.h 58;fexdo.w 59;fexp2.d 60;fexp2.w 61;fexupl.d 62;fexupl.w 63;fexupr.d 62;fexupr.w 63;ffint.s.d 64;ffint.s.w 65;ffint.u.d 64;ffint.u.w 65;ffql.d 66;ffql.w 67;ffqr.d 66;ffqr.w 67;fill.b 68;fill.d 69;fill.h 70;fill.w 71;flog2.d 72;flog2.w 73;fmadd.d 74;fmadd.w 75;fmax.a.d 52;fmax.a.w 53;fmax.d 52;fmax.w 53;fmin.a.d 52;fmin.a.w 53;fmin.d 52;fmin.w 53;fmsub.d 74;fmsub.w 75;fmul.d 52;fmul.w 53;frcp.d 72;frcp.w 73;frint.d 72;frint.w 73;frsqrt.d 72;frsqrt.w 73;fsaf.d 54;fsaf.w 55;fseq.d 54;fseq.w 55;fsle.d 54;fsle.w 55;fslt.d 54;fslt.w 55;fsne.d 54;fsne.w 55;fsor.d 54;fsor.w 55;fsqrt.d 72;fsqrt.w 73;fsub.d 52;fsub.w 53;fsueq.d 54;fsueq.w 55;fsule.d 54;fsule.w 55;fsult.d 54;fsult.w 55;fsun.d 54;fsun.w 55;fsune.d 54;fsune.w 55;ftint.s.d 56;ftint.s.w 57;ftint.u.d 56;ftint.u.w 57;ftq.h 76;ftq.w 77;ftrunc.s.d 56;ftrunc.s.w 57;ftrunc.u.d 56;ftrunc.u.w 57;hadd.s.d 41;hadd.s.h 42;hadd.s.w 43;hadd.u.d 41;hadd.u.h 42;hadd.u.w 43;hsub.s.d 41;hsub.s.h 42;hsub.s.w 43;hsub.u.d 41;hsub.u.h 42;hsub.u.w 43;ilvev.b 3;ilvev.d 4;ilvev.h 5;ilvev.w 6;ilvl.b 3;ilvl.d 4;ilvl.h 5;ilvl.w 6;ilvod.b 3;ilvod.d 4;ilvod.h 5;ilvod.w 6;ilvr.b 3;ilvr.d 4;ilvr.h 5;ilvr.w 6;insert.b 78;insert.d 79;insert.h 80;insert.w 81;insv 9;insve.b 82;insve.d 83;insve.h 84;insve.w 85;lbux 86 87 88;ld.b 89 90 91;ld.d 92 93 94;ld.h 95 96 97;ld.w 98 99 100;ldi.b 101;ldi.d 102;ldi.h 103;ldi.w 104;ldr.d 92 93 94;ldr.w 98 99 100;lhx 86 87 88;lsa 105;lwx 86 87 88;madd 106;madd.q.h 19;madd.q.w 20;maddr.q.h 19;maddr.q.w 20;maddu 106;maddv.b 17;maddv.d 18;maddv.h 19;maddv.w 20;maq.s.w.phl 48;maq.s.w.phr 48;maq.sa.w.phl 48;maq.sa.w.phr 48;max.a.b 3;max.a.d 4;max.a.h 5;max.a.w 6;max.s.b 3;max.s.d 4;max.s.h 5;max.s.w 6;max.u.b 3;max.u.d 4;max.u.h 5;max.u.w 6;maxi.s.b 12;maxi.s.d 13;maxi.s.h 14;maxi.s.w 15;maxi.u.b 12;maxi.u.d 13;maxi.u.h 14;maxi.u.w 15;min.a.b 3;min.a.d 4;min.a.h 5;min.a.w 6;min.s.b 3;min.s.d 4;min.s.h 5;min.s.w 6;min.u.b 3;min.u.d 4;min.u.h 5;min.u.w 6;mini.s.b 12;mini.s.d 13;mini.s.h 14;mini.s.w 15;mini.u.b 12;mini.u.d 13;mini.u.h 14;mini.u.w 15;mod.s.b 3;mod.s.d 4;mod.s.h 5;mod.s.w 6;mod.u.b 3;mod.u.d 4;mod.u.h 5;mod.u.w 6;modsub 9;move.v 107;msub 106;msub.q.h 19;msub.q.w 20;msubr.q.h 19;msubr.q.w 20;msubu 106;msubv.b 17;msubv.d 18;msubv.h 19;msubv.w 20;mthlip 108;mul.ph 10;mul.q.h 5;mul.q.w 6;mul.s.ph 10;muleq.s.w.phl 109;muleq.s.w.phr 109;muleu.s.ph.qbl 110;muleu.s.ph.qbr 110;mulq.rs.ph 10;mulq.rs.w 8;mulq.s.ph 10;mulq.s.w 8;mulr.q.h 5;mulr.q.w 6;mulsa.w.ph 44;mulsaq.s.w.ph 48;mult 111;multu 111;mulv.b 3;mulv.d 4;mulv.h 5;mulv.w 6;nloc.b 107;nloc.d 112;nloc.h 113;nloc.w 114;nlzc.b 107;nlzc.d 112;nlzc.h 113;nlzc.w 114;nor.v 3;nori.b 12;or.v 3;ori.b 12;packrl.ph 7;pckev.b 3;pckev.d 4;pckev.h 5;pckev.w 6;pckod.b 3;pckod.d 4;pckod.h 5;pckod.w 6;pcnt.b 107;pcnt.d 112;pcnt.h 113;pcnt.w 114;pick.ph 115;pick.qb 116;preceq.w.phl 117;preceq.w.phr 117;precequ.ph.qbl 118;precequ.ph.qbla 118;precequ.ph.qbr 118;precequ.ph.qbra 118;preceu.ph.qbl 118;preceu.ph.qbla 118;preceu.ph.qbr 118;preceu.ph.qbra 118;precr.qb.ph 119;precr.sra.ph.w 120;precr.sra.r.ph.w 120;precrq.ph.w 121;precrq.qb.ph 122;precrq.rs.ph.w 123;precrqu.s.qb.ph 119;prepend 16;raddu.w.qb 124;rddsp 125;repl.ph 126;repl.qb 127;sat.s.b 12;sat.s.d 13;sat.s.h 14;sat.s.w 15;sat.u.b 12;sat.u.d 13;sat.u.h 14;sat.u.w 15;shf.b 12;shf.h 14;shf.w 15;shilo 128;shll.ph 129;shll.qb 130;shll.s.ph 129;shll.s.w 8;shra.ph 131;shra.qb 132;shra.r.ph 131;shra.r.qb 132;shra.r.w 9;shrl.ph 131;shrl.qb 132;sld.b 133;sld.d 134;sld.h 135;sld.w 136;sldi.b 21;sldi.d 22;sldi.h 23;sldi.w 24;sll.b 3;sll.d 4;sll.h 5;sll.w 6;slli.b 12;slli.d 13;slli.h 14;slli.w 15;splat.b 137;splat.d 138;splat.h 139;splat.w 140;splati.b 12;splati.d 13;splati.h 14;splati.w 15;sra.b 3;sra.d 4;sra.h 5;sra.w 6;srai.b 12;srai.d 13;srai.h 14;srai.w 15;srar.b 3;srar.d 4;srar.h 5;srar.w 6;srari.b 12;srari.d 13;srari.h 14;srari.w 15;srl.b 3;srl.d 4;srl.h 5;srl.w 6;srli.b 12;srli.d 13;srli.h 14;srli.w 15;srlr.b 3;srlr.d 4;srlr.h 5;srlr.w 6;srlri.b 12;srlri.d 13;srlri.h 14;srlri.w 15;st.b 141 142 143;st.d 144 145 146;st.h 147 148 149;st.w 150 151 152;str.d 144 145 146;str.w 150 151 152;subq.ph 7;subq.s.ph 7;subq.s.w 8;subqh.ph 7;subqh.r.ph 7;subqh.r.w 9;subqh.w 9;subs.s.b 3;subs.s.d 4;subs.s.h 5;subs.s.w 6;subs.u.b 3;subs.u.d 4;subs.u.h 5;subs.u.w 6;subsus.u.b 3;subsus.u.d 4;subsus.u.h 5;subsus.u.w 6;subsuu.s.b 3;subsuu.s.d 4;subsuu.s.h 5;subsuu.s.w 6;subu.ph 10;subu.qb 11;subu.s.ph 10;subu.s.qb 11;subuh.qb 11;subuh.r.qb 11;subv.b 3;subv.d 4;subv.h 5;subv.w 6;subvi.b 12;subvi.d 13;subvi.h 14;subvi.w 15;vshf.b 17;vshf.d 18;vshf.h 19;vshf.w 20;wrdsp 153;xor.v 3;xori.b 12;`, `14-23 nounwind|v2i16 v2i16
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
