// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const hexagon = [`;A2.abs 0;A2.absp 1;A2.abssat 0;A2.add 2;A2.addh.h16.hh 2;A2.addh.h16.hl 2;A2.addh.h16.lh 2;A2.addh.h16.ll 2;A2.addh.h16.sat.hh 2;A2.addh.h16.sat.hl 2;A2.addh.h16.sat.lh 2;A2.addh.h16.sat.ll 2;A2.addh.l16.hl 2;A2.addh.l16.ll 2;A2.addh.l16.sat.hl 2;A2.addh.l16.sat.ll 2;A2.addi 3;A2.addp 4;A2.addpsat 4;A2.addsat 2;A2.addsp 5;A2.and 2;A2.andir 3;A2.andp 4;A2.aslh 0;A2.asrh 0;A2.combine.hh 2;A2.combine.hl 2;A2.combine.lh 2;A2.combine.ll 2;A2.combineii 6;A2.combinew 7;A2.max 2;A2.maxp 4;A2.maxu 2;A2.maxup 4;A2.min 2;A2.minp 4;A2.minu 2;A2.minup 4;A2.neg 0;A2.negp 1;A2.negsat 0;A2.not 0;A2.notp 1;A2.or 2;A2.orir 3;A2.orp 4;A2.roundsat 8;A2.sat 8;A2.satb 0;A2.sath 0;A2.satub 0;A2.satuh 0;A2.sub 2;A2.subh.h16.hh 2;A2.subh.h16.hl 2;A2.subh.h16.lh 2;A2.subh.h16.ll 2;A2.subh.h16.sat.hh 2;A2.subh.h16.sat.hl 2;A2.subh.h16.sat.lh 2;A2.subh.h16.sat.ll 2;A2.subh.l16.hl 2;A2.subh.l16.ll 2;A2.subh.l16.sat.hl 2;A2.subh.l16.sat.ll 2;A2.subp 4;A2.subri 9;A2.subsat 2;A2.svaddh 2;A2.svaddhs 2;A2.svadduhs 2;A2.svavgh 2;A2.svavghs 2;A2.svnavgh 2;A2.svsubh 2;A2.svsubhs 2;A2.svsubuhs 2;A2.swiz 0;A2.sxtb 0;A2.sxth 0;A2.sxtw 10;A2.tfr 0;A2.tfrih 3;A2.tfril 3;A2.tfrp 1;A2.tfrpi 11;A2.tfrsi 12;A2.vabsh 1;A2.vabshsat 1;A2.vabsw 1;A2.vabswsat 1;A2.vaddb.map 4;A2.vaddh 4;A2.vaddhs 4;A2.vaddub 4;A2.vaddubs 4;A2.vadduhs 4;A2.vaddw 4;A2.vaddws 4;A2.vavgh 4;A2.vavghcr 4;A2.vavghr 4;A2.vavgub 4;A2.vavgubr 4;A2.vavguh 4;A2.vavguhr 4;A2.vavguw 4;A2.vavguwr 4;A2.vavgw 4;A2.vavgwcr 4;A2.vavgwr 4;A2.vcmpbeq 13;A2.vcmpbgtu 13;A2.vcmpheq 13;A2.vcmphgt 13;A2.vcmphgtu 13;A2.vcmpweq 13;A2.vcmpwgt 13;A2.vcmpwgtu 13;A2.vconj 1;A2.vmaxb 4;A2.vmaxh 4;A2.vmaxub 4;A2.vmaxuh 4;A2.vmaxuw 4;A2.vmaxw 4;A2.vminb 4;A2.vminh 4;A2.vminub 4;A2.vminuh 4;A2.vminuw 4;A2.vminw 4;A2.vnavgh 4;A2.vnavghcr 4;A2.vnavghr 4;A2.vnavgw 4;A2.vnavgwcr 4;A2.vnavgwr 4;A2.vraddub 4;A2.vraddub.acc 14;A2.vrsadub 4;A2.vrsadub.acc 14;A2.vsubb.map 4;A2.vsubh 4;A2.vsubhs 4;A2.vsubub 4;A2.vsububs 4;A2.vsubuhs 4;A2.vsubw 4;A2.vsubws 4;A2.xor 2;A2.xorp 4;A2.zxtb 0;A2.zxth 0;A4.andn 2;A4.andnp 4;A4.bitsplit 7;A4.bitspliti 15;A4.boundscheck 16;A4.cmpbeq 2;A4.cmpbeqi 3;A4.cmpbgt 2;A4.cmpbgti 3;A4.cmpbgtu 2;A4.cmpbgtui 3;A4.cmpheq 2;A4.cmpheqi 3;A4.cmphgt 2;A4.cmphgti 3;A4.cmphgtu 2;A4.cmphgtui 3;A4.combineir 17;A4.combineri 15;A4.cround.ri 3;A4.cround.rr 2;A4.modwrapu 2;A4.orn 2;A4.ornp 4;A4.rcmpeq 2;A4.rcmpeqi 3;A4.rcmpneq 2;A4.rcmpneqi 3;A4.round.ri 3;A4.round.ri.sat 3;A4.round.rr 2;A4.round.rr.sat 2;A4.tlbmatch 18;A4.vcmpbeq.any 13;A4.vcmpbeqi 19;A4.vcmpbgt 13;A4.vcmpbgti 19;A4.vcmpbgtui 19;A4.vcmpheqi 19;A4.vcmphgti 19;A4.vcmphgtui 19;A4.vcmpweqi 19;A4.vcmpwgti 19;A4.vcmpwgtui 19;A4.vrmaxh 20;A4.vrmaxuh 20;A4.vrmaxuw 20;A4.vrmaxw 20;A4.vrminh 20;A4.vrminuh 20;A4.vrminuw 20;A4.vrminw 20;A5.vaddhubs 13;A6.vcmpbeq.notany 13;A7.clip 3;A7.croundd.ri 21;A7.croundd.rr 22;A7.vclip 21;C2.all8 0;C2.and 2;C2.andn 2;C2.any8 0;C2.bitsclr 2;C2.bitsclri 3;C2.bitsset 2;C2.cmpeq 2;C2.cmpeqi 3;C2.cmpeqp 13;C2.cmpgei 3;C2.cmpgeui 3;C2.cmpgt 2;C2.cmpgti 3;C2.cmpgtp 13;C2.cmpgtu 2;C2.cmpgtui 3;C2.cmpgtup 13;C2.cmplt 2;C2.cmpltu 2;C2.mask 10;C2.mux 23;C2.muxii 24;C2.muxir 25;C2.muxri 26;C2.not 0;C2.or 2;C2.orn 2;C2.pxfer.map 0;C2.tfrpr 0;C2.tfrrp 0;C2.vitpack 2;C2.vmux 27;C2.xor 2;C4.and.and 23;C4.and.andn 23;C4.and.or 23;C4.and.orn 23;C4.cmplte 2;C4.cmpltei 3;C4.cmplteu 2;C4.cmplteui 3;C4.cmpneq 2;C4.cmpneqi 3;C4.fastcorner9 2;C4.fastcorner9.not 2;C4.nbitsclr 2;C4.nbitsclri 3;C4.nbitsset 2;C4.or.and 23;C4.or.andn 23;C4.or.or 23;C4.or.orn 23;F2.conv.d2df 28;F2.conv.d2sf 29;F2.conv.df2d 30;F2.conv.df2d.chop 30;F2.conv.df2sf 31;F2.conv.df2ud 30;F2.conv.df2ud.chop 30;F2.conv.df2uw 32;F2.conv.df2uw.chop 32;F2.conv.df2w 32;F2.conv.df2w.chop 32;F2.conv.sf2d 33;F2.conv.sf2d.chop 33;F2.conv.sf2df 34;F2.conv.sf2ud 33;F2.conv.sf2ud.chop 33;F2.conv.sf2uw 35;F2.conv.sf2uw.chop 35;F2.conv.sf2w 35;F2.conv.sf2w.chop 35;F2.conv.ud2df 28;F2.conv.ud2sf 29;F2.conv.uw2df 36;F2.conv.uw2sf 37;F2.conv.w2df 36;F2.conv.w2sf 37;F2.dfadd 38;F2.dfclass 39;F2.dfcmpeq 40;F2.dfcmpge 40;F2.dfcmpgt 40;F2.dfcmpuo 40;F2.dfimm.n 41;F2.dfimm.p 41;F2.dfmax 38;F2.dfmin 38;F2.dfmpyfix 38;F2.dfmpyhh 42;F2.dfmpylh 42;F2.dfmpyll 38;F2.dfsub 38;F2.sfadd 43;F2.sfclass 44;F2.sfcmpeq 45;F2.sfcmpge 45;F2.sfcmpgt 45;F2.sfcmpuo 45;F2.sffixupd 43;F2.sffixupn 43;F2.sffixupr 46;F2.sffma 47;F2.sffma.lib 47;F2.sffma.sc 48;F2.sffms 47;F2.sffms.lib 47;F2.sfimm.n 49;F2.sfimm.p 49;F2.sfmax 43;F2.sfmin 43;F2.sfmpy 43;F2.sfsub 43;L2.loadrb.pbr 50 51 52;L2.loadrb.pci 53 54 55;L2.loadrb.pcr 56 57 58;L2.loadrd.pbr 59 60 61;L2.loadrd.pci 62 63 64;L2.loadrd.pcr 65 66 67;L2.loadrh.pbr 50 51 52;L2.loadrh.pci 53 54 55;L2.loadrh.pcr 56 57 58;L2.loadri.pbr 50 51 52;L2.loadri.pci 53 54 55;L2.loadri.pcr 56 57 58;L2.loadrub.pbr 50 51 52;L2.loadrub.pci 53 54 55;L2.loadrub.pcr 56 57 58;L2.loadruh.pbr 50 51 52;L2.loadruh.pci 53 54 55;L2.loadruh.pcr 56 57 58;L2.loadw.locked 68 69 70;L4.loadd.locked 71 72 73;M2.acci 23;M2.accii 25;M2.cmaci.s0 74;M2.cmacr.s0 74;M2.cmacs.s0 74;M2.cmacs.s1 74;M2.cmacsc.s0 74;M2.cmacsc.s1 74;M2.cmpyi.s0 7;M2.cmpyr.s0 7;M2.cmpyrs.s0 2;M2.cmpyrs.s1 2;M2.cmpyrsc.s0 2;M2.cmpyrsc.s1 2;M2.cmpys.s0 7;M2.cmpys.s1 7;M2.cmpysc.s0 7;M2.cmpysc.s1 7;M2.cnacs.s0 74;M2.cnacs.s1 74;M2.cnacsc.s0 74;M2.cnacsc.s1 74;M2.dpmpyss.acc.s0 74;M2.dpmpyss.nac.s0 74;M2.dpmpyss.rnd.s0 2;M2.dpmpyss.s0 7;M2.dpmpyuu.acc.s0 74;M2.dpmpyuu.nac.s0 74;M2.dpmpyuu.s0 7;M2.hmmpyh.rs1 2;M2.hmmpyh.s1 2;M2.hmmpyl.rs1 2;M2.hmmpyl.s1 2;M2.maci 23;M2.macsin 25;M2.macsip 25;M2.mmachs.rs0 14;M2.mmachs.rs1 14;M2.mmachs.s0 14;M2.mmachs.s1 14;M2.mmacls.rs0 14;M2.mmacls.rs1 14;M2.mmacls.s0 14;M2.mmacls.s1 14;M2.mmacuhs.rs0 14;M2.mmacuhs.rs1 14;M2.mmacuhs.s0 14;M2.mmacuhs.s1 14;M2.mmaculs.rs0 14;M2.mmaculs.rs1 14;M2.mmaculs.s0 14;M2.mmaculs.s1 14;M2.mmpyh.rs0 4;M2.mmpyh.rs1 4;M2.mmpyh.s0 4;M2.mmpyh.s1 4;M2.mmpyl.rs0 4;M2.mmpyl.rs1 4;M2.mmpyl.s0 4;M2.mmpyl.s1 4;M2.mmpyuh.rs0 4;M2.mmpyuh.rs1 4;M2.mmpyuh.s0 4;M2.mmpyuh.s1 4;M2.mmpyul.rs0 4;M2.mmpyul.rs1 4;M2.mmpyul.s0 4;M2.mmpyul.s1 4;M2.mnaci 23;M2.mpy.acc.hh.s0 23;M2.mpy.acc.hh.s1 23;M2.mpy.acc.hl.s0 23;M2.mpy.acc.hl.s1 23;M2.mpy.acc.lh.s0 23;M2.mpy.acc.lh.s1 23;M2.mpy.acc.ll.s0 23;M2.mpy.acc.ll.s1 23;M2.mpy.acc.sat.hh.s0 23;M2.mpy.acc.sat.hh.s1 23;M2.mpy.acc.sat.hl.s0 23;M2.mpy.acc.sat.hl.s1 23;M2.mpy.acc.sat.lh.s0 23;M2.mpy.acc.sat.lh.s1 23;M2.mpy.acc.sat.ll.s0 23;M2.mpy.acc.sat.ll.s1 23;M2.mpy.hh.s0 2;M2.mpy.hh.s1 2;M2.mpy.hl.s0 2;M2.mpy.hl.s1 2;M2.mpy.lh.s0 2;M2.mpy.lh.s1 2;M2.mpy.ll.s0 2;M2.mpy.ll.s1 2;M2.mpy.nac.hh.s0 23;M2.mpy.nac.hh.s1 23;M2.mpy.nac.hl.s0 23;M2.mpy.nac.hl.s1 23;M2.mpy.nac.lh.s0 23;M2.mpy.nac.lh.s1 23;M2.mpy.nac.ll.s0 23;M2.mpy.nac.ll.s1 23;M2.mpy.nac.sat.hh.s0 23;M2.mpy.nac.sat.hh.s1 23;M2.mpy.nac.sat.hl.s0 23;M2.mpy.nac.sat.hl.s1 23;M2.mpy.nac.sat.lh.s0 23;M2.mpy.nac.sat.lh.s1 23;M2.mpy.nac.sat.ll.s0 23;M2.mpy.nac.sat.ll.s1 23;M2.mpy.rnd.hh.s0 2;M2.mpy.rnd.hh.s1 2;M2.mpy.rnd.hl.s0 2;M2.mpy.rnd.hl.s1 2;M2.mpy.rnd.lh.s0 2;M2.mpy.rnd.lh.s1 2;M2.mpy.rnd.ll.s0 2;M2.mpy.rnd.ll.s1 2;M2.mpy.sat.hh.s0 2;M2.mpy.sat.hh.s1 2;M2.mpy.sat.hl.s0 2;M2.mpy.sat.hl.s1 2;M2.mpy.sat.lh.s0 2;M2.mpy.sat.lh.s1 2;M2.mpy.sat.ll.s0 2;M2.mpy.sat.ll.s1 2;M2.mpy.sat.rnd.hh.s0 2;M2.mpy.sat.rnd.hh.s1 2;M2.mpy.sat.rnd.hl.s0 2;M2.mpy.sat.rnd.hl.s1 2;M2.mpy.sat.rnd.lh.s0 2;M2.mpy.sat.rnd.lh.s1 2;M2.mpy.sat.rnd.ll.s0 2;M2.mpy.sat.rnd.ll.s1 2;M2.mpy.up 2;M2.mpy.up.s1 2;M2.mpy.up.s1.sat 2;M2.mpyd.acc.hh.s0 74;M2.mpyd.acc.hh.s1 74;M2.mpyd.acc.hl.s0 74;M2.mpyd.acc.hl.s1 74;M2.mpyd.acc.lh.s0 74;M2.mpyd.acc.lh.s1 74;M2.mpyd.acc.ll.s0 74;M2.mpyd.acc.ll.s1 74;M2.mpyd.hh.s0 7;M2.mpyd.hh.s1 7;M2.mpyd.hl.s0 7;M2.mpyd.hl.s1 7;M2.mpyd.lh.s0 7;M2.mpyd.lh.s1 7;M2.mpyd.ll.s0 7;M2.mpyd.ll.s1 7;M2.mpyd.nac.hh.s0 74;M2.mpyd.nac.hh.s1 74;M2.mpyd.nac.hl.s0 74;M2.mpyd.nac.hl.s1 74;M2.mpyd.nac.lh.s0 74;M2.mpyd.nac.lh.s1 74;M2.mpyd.nac.ll.s0 74;M2.mpyd.nac.ll.s1 74;M2.mpyd.rnd.hh.s0 7;M2.mpyd.rnd.hh.s1 7;M2.mpyd.rnd.hl.s0 7;M2.mpyd.rnd.hl.s1 7;M2.mpyd.rnd.lh.s0 7;M2.mpyd.rnd.lh.s1 7;M2.mpyd.rnd.ll.s0 7;M2.mpyd.rnd.ll.s1 7;M2.mpyi 2;M2.mpysmi 3;M2.mpysu.up 2;M2.mpyu.acc.hh.s0 23;M2.mpyu.acc.hh.s1 23;M2.mpyu.acc.hl.s0 23;M2.mpyu.acc.hl.s1 23;M2.mpyu.acc.lh.s0 23;M2.mpyu.acc.lh.s1 23;M2.mpyu.acc.ll.s0 23;M2.mpyu.acc.ll.s1 23;M2.mpyu.hh.s0 2;M2.mpyu.hh.s1 2;M2.mpyu.hl.s0 2;M2.mpyu.hl.s1 2;M2.mpyu.lh.s0 2;M2.mpyu.lh.s1 2;M2.mpyu.ll.s0 2;M2.mpyu.ll.s1 2;M2.mpyu.nac.hh.s0 23;M2.mpyu.nac.hh.s1 23;M2.mpyu.nac.hl.s0 23;M2.mpyu.nac.hl.s1 23;M2.mpyu.nac.lh.s0 23;M2.mpyu.nac.lh.s1 23;M2.mpyu.nac.ll.s0 23;M2.mpyu.nac.ll.s1 23;M2.mpyu.up 2;M2.mpyud.acc.hh.s0 74;M2.mpyud.acc.hh.s1 74;M2.mpyud.acc.hl.s0 74;M2.mpyud.acc.hl.s1 74;M2.mpyud.acc.lh.s0 74;M2.mpyud.acc.lh.s1 74;M2.mpyud.acc.ll.s0 74;M2.mpyud.acc.ll.s1 74;M2.mpyud.hh.s0 7;M2.mpyud.hh.s1 7;M2.mpyud.hl.s0 7;M2.mpyud.hl.s1 7;M2.mpyud.lh.s0 7;M2.mpyud.lh.s1 7;M2.mpyud.ll.s0 7;M2.mpyud.ll.s1 7;M2.mpyud.nac.hh.s0 74;M2.mpyud.nac.hh.s1 74;M2.mpyud.nac.hl.s0 74;M2.mpyud.nac.hl.s1 74;M2.mpyud.nac.lh.s0 74;M2.mpyud.nac.lh.s1 74;M2.mpyud.nac.ll.s0 74;M2.mpyud.nac.ll.s1 74;M2.mpyui 2;M2.nacci 23;M2.naccii 25;M2.subacc 23;M2.vabsdiffh 4;M2.vabsdiffw 4;M2.vcmac.s0.sat.i 14;M2.vcmac.s0.sat.r 14;M2.vcmpy.s0.sat.i 4;M2.vcmpy.s0.sat.r 4;M2.vcmpy.s1.sat.i 4;M2.vcmpy.s1.sat.r 4;M2.vdmacs.s0 14;M2.vdmacs.s1 14;M2.vdmpyrs.s0 13;M2.vdmpyrs.s1 13;M2.vdmpys.s0 4;M2.vdmpys.s1 4;M2.vmac2 74;M2.vmac2es 14;M2.vmac2es.s0 14;M2.vmac2es.s1 14;M2.vmac2s.s0 74;M2.vmac2s.s1 74;M2.vmac2su.s0 74;M2.vmac2su.s1 74;M2.vmpy2es.s0 4;M2.vmpy2es.s1 4;M2.vmpy2s.s0 7;M2.vmpy2s.s0pack 2;M2.vmpy2s.s1 7;M2.vmpy2s.s1pack 2;M2.vmpy2su.s0 7;M2.vmpy2su.s1 7;M2.vraddh 13;M2.vradduh 13;M2.vrcmaci.s0 14;M2.vrcmaci.s0c 14;M2.vrcmacr.s0 14;M2.vrcmacr.s0c 14;M2.vrcmpyi.s0 4;M2.vrcmpyi.s0c 4;M2.vrcmpyr.s0 4;M2.vrcmpyr.s0c 4;M2.vrcmpys.acc.s1 20;M2.vrcmpys.s1 22;M2.vrcmpys.s1rp 18;M2.vrmac.s0 14;M2.vrmpy.s0 4;M2.xor.xacc 23;M4.and.and 23;M4.and.andn 23;M4.and.or 23;M4.and.xor 23;M4.cmpyi.wh 18;M4.cmpyi.whc 18;M4.cmpyr.wh 18;M4.cmpyr.whc 18;M4.mac.up.s1.sat 23;M4.mpyri.addi 75;M4.mpyri.addr 25;M4.mpyri.addr.u2 26;M4.mpyrr.addi 76;M4.mpyrr.addr 23;M4.nac.up.s1.sat 23;M4.or.and 23;M4.or.andn 23;M4.or.or 23;M4.or.xor 23;M4.pmpyw 7;M4.pmpyw.acc 74;M4.vpmpyh 7;M4.vpmpyh.acc 74;M4.vrmpyeh.acc.s0 14;M4.vrmpyeh.acc.s1 14;M4.vrmpyeh.s0 4;M4.vrmpyeh.s1 4;M4.vrmpyoh.acc.s0 14;M4.vrmpyoh.acc.s1 14;M4.vrmpyoh.s0 4;M4.vrmpyoh.s1 4;M4.xor.and 23;M4.xor.andn 23;M4.xor.or 23;M4.xor.xacc 14;M5.vdmacbsu 14;M5.vdmpybsu 4;M5.vmacbsu 74;M5.vmacbuu 74;M5.vmpybsu 7;M5.vmpybuu 7;M5.vrmacbsu 14;M5.vrmacbuu 14;M5.vrmpybsu 4;M5.vrmpybuu 4;M6.vabsdiffb 4;M6.vabsdiffub 4;M7.dcmpyiw 4;M7.dcmpyiw.acc 14;M7.dcmpyiwc 4;M7.dcmpyiwc.acc 14;M7.dcmpyrw 4;M7.dcmpyrw.acc 14;M7.dcmpyrwc 4;M7.dcmpyrwc.acc 14;M7.vdmpy 4;M7.vdmpy.acc 14;M7.wcmpyiw 13;M7.wcmpyiw.rnd 13;M7.wcmpyiwc 13;M7.wcmpyiwc.rnd 13;M7.wcmpyrw 13;M7.wcmpyrw.rnd 13;M7.wcmpyrwc 13;M7.wcmpyrwc.rnd 13;S2.addasl.rrri 25;S2.asl.i.p 21;S2.asl.i.p.acc 77;S2.asl.i.p.and 77;S2.asl.i.p.nac 77;S2.asl.i.p.or 77;S2.asl.i.p.xacc 77;S2.asl.i.r 3;S2.asl.i.r.acc 25;S2.asl.i.r.and 25;S2.asl.i.r.nac 25;S2.asl.i.r.or 25;S2.asl.i.r.sat 3;S2.asl.i.r.xacc 25;S2.asl.i.vh 21;S2.asl.i.vw 21;S2.asl.r.p 22;S2.asl.r.p.acc 20;S2.asl.r.p.and 20;S2.asl.r.p.nac 20;S2.asl.r.p.or 20;S2.asl.r.p.xor 20;S2.asl.r.r 2;S2.asl.r.r.acc 23;S2.asl.r.r.and 23;S2.asl.r.r.nac 23;S2.asl.r.r.or 23;S2.asl.r.r.sat 2;S2.asl.r.vh 22;S2.asl.r.vw 22;S2.asr.i.p 21;S2.asr.i.p.acc 77;S2.asr.i.p.and 77;S2.asr.i.p.nac 77;S2.asr.i.p.or 77;S2.asr.i.p.rnd 21;S2.asr.i.p.rnd.goodsyntax 21;S2.asr.i.r 3;S2.asr.i.r.acc 25;S2.asr.i.r.and 25;S2.asr.i.r.nac 25;S2.asr.i.r.or 25;S2.asr.i.r.rnd 3;S2.asr.i.r.rnd.goodsyntax 3;S2.asr.i.svw.trun 19;S2.asr.i.vh 21;S2.asr.i.vw 21;S2.asr.r.p 22;S2.asr.r.p.acc 20;S2.asr.r.p.and 20;S2.asr.r.p.nac 20;S2.asr.r.p.or 20;S2.asr.r.p.xor 20;S2.asr.r.r 2;S2.asr.r.r.acc 23;S2.asr.r.r.and 23;S2.asr.r.r.nac 23;S2.asr.r.r.or 23;S2.asr.r.r.sat 2;S2.asr.r.svw.trun 18;S2.asr.r.vh 22;S2.asr.r.vw 22;S2.brev 0;S2.brevp 1;S2.cl0 0;S2.cl0p 8;S2.cl1 0;S2.cl1p 8;S2.clb 0;S2.clbnorm 0;S2.clbp 8;S2.clrbit.i 3;S2.clrbit.r 2;S2.ct0 0;S2.ct0p 8;S2.ct1 0;S2.ct1p 8;S2.deinterleave 1;S2.extractu 24;S2.extractu.rp 16;S2.extractup 78;S2.extractup.rp 4;S2.insert 79;S2.insert.rp 80;S2.insertp 81;S2.insertp.rp 14;S2.interleave 1;S2.lfsp 4;S2.lsl.r.p 22;S2.lsl.r.p.acc 20;S2.lsl.r.p.and 20;S2.lsl.r.p.nac 20;S2.lsl.r.p.or 20;S2.lsl.r.p.xor 20;S2.lsl.r.r 2;S2.lsl.r.r.acc 23;S2.lsl.r.r.and 23;S2.lsl.r.r.nac 23;S2.lsl.r.r.or 23;S2.lsl.r.vh 22;S2.lsl.r.vw 22;S2.lsr.i.p 21;S2.lsr.i.p.acc 77;S2.lsr.i.p.and 77;S2.lsr.i.p.nac 77;S2.lsr.i.p.or 77;S2.lsr.i.p.xacc 77;S2.lsr.i.r 3;S2.lsr.i.r.acc 25;S2.lsr.i.r.and 25;S2.lsr.i.r.nac 25;S2.lsr.i.r.or 25;S2.lsr.i.r.xacc 25;S2.lsr.i.vh 21;S2.lsr.i.vw 21;S2.lsr.r.p 22;S2.lsr.r.p.acc 20;S2.lsr.r.p.and 20;S2.lsr.r.p.nac 20;S2.lsr.r.p.or 20;S2.lsr.r.p.xor 20;S2.lsr.r.r 2;S2.lsr.r.r.acc 23;S2.lsr.r.r.and 23;S2.lsr.r.r.nac 23;S2.lsr.r.r.or 23;S2.lsr.r.vh 22;S2.lsr.r.vw 22;S2.mask 82;S2.packhl 7;S2.parityp 13;S2.setbit.i 3;S2.setbit.r 2;S2.shuffeb 4;S2.shuffeh 4;S2.shuffob 4;S2.shuffoh 4;S2.storerb.pbr 83 84 85;S2.storerb.pci 86 87 88;S2.storerb.pcr 89 90 91;S2.storerd.pbr 92 93 94;S2.storerd.pci 95 96 97;S2.storerd.pcr 98 99 100;S2.storerf.pbr 83 84 85;S2.storerf.pci 86 87 88;S2.storerf.pcr 89 90 91;S2.storerh.pbr 83 84 85;S2.storerh.pci 86 87 88;S2.storerh.pcr 89 90 91;S2.storeri.pbr 83 84 85;S2.storeri.pci 86 87 88;S2.storeri.pcr 89 90 91;S2.storew.locked 101 102 103;S2.svsathb 0;S2.svsathub 0;S2.tableidxb.goodsyntax 79;S2.tableidxd.goodsyntax 79;S2.tableidxh.goodsyntax 79;S2.tableidxw.goodsyntax 79;S2.togglebit.i 3;S2.togglebit.r 2;S2.tstbit.i 3;S2.tstbit.r 2;S2.valignib 77;S2.valignrb 20;S2.vcnegh 22;S2.vcrotate 22;S2.vrcnegh 20;S2.vrndpackwh 8;S2.vrndpackwhs 8;S2.vsathb 8;S2.vsathb.nopack 1;S2.vsathub 8;S2.vsathub.nopack 1;S2.vsatwh 8;S2.vsatwh.nopack 1;S2.vsatwuh 8;S2.vsatwuh.nopack 1;S2.vsplatrb 0;S2.vsplatrh 10;S2.vspliceib 77;S2.vsplicerb 20;S2.vsxtbh 10;S2.vsxthw 10;S2.vtrunehb 8;S2.vtrunewh 4;S2.vtrunohb 8;S2.vtrunowh 4;S2.vzxtbh 10;S2.vzxthw 10;S4.addaddi 25;S4.addi.asl.ri 75;S4.addi.lsr.ri 75;S4.andi.asl.ri 75;S4.andi.lsr.ri 75;S4.clbaddi 3;S4.clbpaddi 19;S4.clbpnorm 8;S4.extract 24;S4.extract.rp 16;S4.extractp 78;S4.extractp.rp 4;S4.lsli 9;S4.ntstbit.i 3;S4.ntstbit.r 2;S4.or.andi 25;S4.or.andix 25;S4.or.ori 25;S4.ori.asl.ri 75;S4.ori.lsr.ri 75;S4.parity 2;S4.stored.locked 104 105 106;S4.subaddi 26;S4.subi.asl.ri 75;S4.subi.lsr.ri 75;S4.vrcrotate 107;S4.vrcrotate.acc 108;S4.vxaddsubh 4;S4.vxaddsubhr 4;S4.vxaddsubw 4;S4.vxsubaddh 4;S4.vxsubaddhr 4;S4.vxsubaddw 4;S5.asrhub.rnd.sat.goodsyntax 19;S5.asrhub.sat 19;S5.popcountp 8;S5.vasrhrnd.goodsyntax 21;S6.rol.i.p 21;S6.rol.i.p.acc 77;S6.rol.i.p.and 77;S6.rol.i.p.nac 77;S6.rol.i.p.or 77;S6.rol.i.p.xacc 77;S6.rol.i.r 3;S6.rol.i.r.acc 25;S6.rol.i.r.and 25;S6.rol.i.r.nac 25;S6.rol.i.r.or 25;S6.rol.i.r.xacc 25;S6.vsplatrbp 10;S6.vtrunehb.ppp 4;S6.vtrunohb.ppp 4;V6.extractw 109;V6.extractw.128B 110;V6.get.qfext 111;V6.get.qfext.128B 112;V6.get.qfext.oracc 113;V6.get.qfext.oracc.128B 114;V6.hi 115;V6.hi.128B 116;V6.lo 115;V6.lo.128B 116;V6.lvsplatb 117;V6.lvsplatb.128B 118;V6.lvsplath 117;V6.lvsplath.128B 118;V6.lvsplatw 117;V6.lvsplatw.128B 118;V6.pred.and 119;V6.pred.and.128B 120;V6.pred.and.n 119;V6.pred.and.n.128B 120;V6.pred.not 121;V6.pred.not.128B 122;V6.pred.or 119;V6.pred.or.128B 120;V6.pred.or.n 119;V6.pred.or.n.128B 120;V6.pred.scalar2 123;V6.pred.scalar2.128B 124;V6.pred.scalar2v2 123;V6.pred.scalar2v2.128B 124;V6.pred.typecast 125;V6.pred.typecast.128B 125;V6.pred.xor 119;V6.pred.xor.128B 120;V6.set.qfext 111;V6.set.qfext.128B 112;V6.shuffeqh 119;V6.shuffeqh.128B 120;V6.shuffeqw 119;V6.shuffeqw.128B 120;V6.v6mpyhubs10 126;V6.v6mpyhubs10.128B 127;V6.v6mpyhubs10.vxx 128;V6.v6mpyhubs10.vxx.128B 129;V6.v6mpyvubs10 126;V6.v6mpyvubs10.128B 127;V6.v6mpyvubs10.vxx 128;V6.v6mpyvubs10.vxx.128B 129;V6.vL32b.npred.ai 130 131 132;V6.vL32b.npred.ai.128B 133 134 135;V6.vL32b.npred.pi 136 137 138;V6.vL32b.npred.pi.128B 139 140 141;V6.vL32b.npred.ppu 142 143 144;V6.vL32b.npred.ppu.128B 145 146 147;V6.vL32b.nt.npred.ai 130 131 132;V6.vL32b.nt.npred.ai.128B 133 134 135;V6.vL32b.nt.npred.pi 136 137 138;V6.vL32b.nt.npred.pi.128B 139 140 141;V6.vL32b.nt.npred.ppu 142 143 144;V6.vL32b.nt.npred.ppu.128B 145 146 147;V6.vL32b.nt.pred.ai 130 131 132;V6.vL32b.nt.pred.ai.128B 133 134 135;V6.vL32b.nt.pred.pi 136 137 138;V6.vL32b.nt.pred.pi.128B 139 140 141;V6.vL32b.nt.pred.ppu 142 143 144;V6.vL32b.nt.pred.ppu.128B 145 146 147;V6.vL32b.pred.ai 130 131 132;V6.vL32b.pred.ai.128B 133 134 135;V6.vL32b.pred.pi 136 137 138;V6.vL32b.pred.pi.128B 139 140 141;V6.vL32b.pred.ppu 142 143 144;V6.vL32b.pred.ppu.128B 145 146 147;V6.vS32Ub.npred.ai 148 149 150;V6.vS32Ub.npred.ai.128B 151 152 153;V6.vS32Ub.npred.pi 154 155 156;V6.vS32Ub.npred.pi.128B 157 158 159;V6.vS32Ub.npred.ppu 160 161 162;V6.vS32Ub.npred.ppu.128B 163 164 165;V6.vS32Ub.pred.ai 148 149 150;V6.vS32Ub.pred.ai.128B 151 152 153;V6.vS32Ub.pred.pi 154 155 156;V6.vS32Ub.pred.pi.128B 157 158 159;V6.vS32Ub.pred.ppu 160 161 162;V6.vS32Ub.pred.ppu.128B 163 164 165;V6.vS32b.npred.ai 148 149 150;V6.vS32b.npred.ai.128B 151 152 153;V6.vS32b.npred.pi 154 155 156;V6.vS32b.npred.pi.128B 157 158 159;V6.vS32b.npred.ppu 160 161 162;V6.vS32b.npred.ppu.128B 163 164 165;V6.vS32b.nqpred.ai 166 167 168;V6.vS32b.nqpred.ai.128B 169 170 171;V6.vS32b.nt.npred.ai 148 149 150;V6.vS32b.nt.npred.ai.128B 151 152 153;V6.vS32b.nt.npred.pi 154 155 156;V6.vS32b.nt.npred.pi.128B 157 158 159;V6.vS32b.nt.npred.ppu 160 161 162;V6.vS32b.nt.npred.ppu.128B 163 164 165;V6.vS32b.nt.nqpred.ai 166 167 168;V6.vS32b.nt.nqpred.ai.128B 169 170 171;V6.vS32b.nt.pred.ai 148 149 150;V6.vS32b.nt.pred.ai.128B 151 152 153;V6.vS32b.nt.pred.pi 154 155 156;V6.vS32b.nt.pred.pi.128B 157 158 159;V6.vS32b.nt.pred.ppu 160 161 162;V6.vS32b.nt.pred.ppu.128B 163 164 165;V6.vS32b.nt.qpred.ai 166 167 168;V6.vS32b.nt.qpred.ai.128B 169 170 171;V6.vS32b.pred.ai 148 149 150;V6.vS32b.pred.ai.128B 151 152 153;V6.vS32b.pred.pi 154 155 156;V6.vS32b.pred.pi.128B 157 158 159;V6.vS32b.pred.ppu 160 161 162;V6.vS32b.pred.ppu.128B 163 164 165;V6.vS32b.qpred.ai 166 167 168;V6.vS32b.qpred.ai.128B 169 170 171;V6.vabs.f8 172;V6.vabs.f8.128B 173;V6.vabs.hf 174;V6.vabs.hf.128B 175;V6.vabs.qf16.hf 176;V6.vabs.qf16.hf.128B 177;V6.vabs.qf16.qf16 176;V6.vabs.qf16.qf16.128B 177;V6.vabs.qf32.qf32 176;V6.vabs.qf32.qf32.128B 177;V6.vabs.qf32.sf 176;V6.vabs.qf32.sf.128B 177;V6.vabs.sf 174;V6.vabs.sf.128B 175;V6.vabsb 174;V6.vabsb.128B 175;V6.vabsb.sat 174;V6.vabsb.sat.128B 175;V6.vabsdiffh 178;V6.vabsdiffh.128B 179;V6.vabsdiffub 178;V6.vabsdiffub.128B 179;V6.vabsdiffuh 178;V6.vabsdiffuh.128B 179;V6.vabsdiffw 178;V6.vabsdiffw.128B 179;V6.vabsh 174;V6.vabsh.128B 175;V6.vabsh.sat 174;V6.vabsh.sat.128B 175;V6.vabsw 174;V6.vabsw.128B 175;V6.vabsw.sat 174;V6.vabsw.sat.128B 175;V6.vadd.hf 178;V6.vadd.hf.128B 179;V6.vadd.hf.f8 180;V6.vadd.hf.f8.128B 181;V6.vadd.hf.hf 178;V6.vadd.hf.hf.128B 179;V6.vadd.qf16 178;V6.vadd.qf16.128B 179;V6.vadd.qf16.mix 178;V6.vadd.qf16.mix.128B 179;V6.vadd.qf32 178;V6.vadd.qf32.128B 179;V6.vadd.qf32.mix 178;V6.vadd.qf32.mix.128B 179;V6.vadd.sf 178;V6.vadd.sf.128B 179;V6.vadd.sf.bf 182;V6.vadd.sf.bf.128B 183;V6.vadd.sf.hf 184;V6.vadd.sf.hf.128B 185;V6.vadd.sf.sf 178;V6.vadd.sf.sf.128B 179;V6.vaddb 178;V6.vaddb.128B 179;V6.vaddb.dv 179;V6.vaddb.dv.128B 186;V6.vaddbnq 187;V6.vaddbnq.128B 188;V6.vaddbq 187;V6.vaddbq.128B 188;V6.vaddbsat 178;V6.vaddbsat.128B 179;V6.vaddbsat.dv 179;V6.vaddbsat.dv.128B 186;V6.vaddcarry 189;V6.vaddcarry.128B 190;V6.vaddcarryo 191;V6.vaddcarryo.128B 192;V6.vaddcarrysat 193;V6.vaddcarrysat.128B 194;V6.vaddclbh 178;V6.vaddclbh.128B 179;V6.vaddclbw 178;V6.vaddclbw.128B 179;V6.vaddh 178;V6.vaddh.128B 179;V6.vaddh.dv 179;V6.vaddh.dv.128B 186;V6.vaddhnq 187;V6.vaddhnq.128B 188;V6.vaddhq 187;V6.vaddhq.128B 188;V6.vaddhsat 178;V6.vaddhsat.128B 179;V6.vaddhsat.dv 179;V6.vaddhsat.dv.128B 186;V6.vaddhw 184;V6.vaddhw.128B 185;V6.vaddhw.acc 195;V6.vaddhw.acc.128B 196;V6.vaddubh 184;V6.vaddubh.128B 185;V6.vaddubh.acc 195;V6.vaddubh.acc.128B 196;V6.vaddubsat 178;V6.vaddubsat.128B 179;V6.vaddubsat.dv 179;V6.vaddubsat.dv.128B 186;V6.vaddububb.sat 178;V6.vaddububb.sat.128B 179;V6.vadduhsat 178;V6.vadduhsat.128B 179;V6.vadduhsat.dv 179;V6.vadduhsat.dv.128B 186;V6.vadduhw 184;V6.vadduhw.128B 185;V6.vadduhw.acc 195;V6.vadduhw.acc.128B 196;V6.vadduwsat 178;V6.vadduwsat.128B 179;V6.vadduwsat.dv 179;V6.vadduwsat.dv.128B 186;V6.vaddw 178;V6.vaddw.128B 179;V6.vaddw.dv 179;V6.vaddw.dv.128B 186;V6.vaddwnq 187;V6.vaddwnq.128B 188;V6.vaddwq 187;V6.vaddwq.128B 188;V6.vaddwsat 178;V6.vaddwsat.128B 179;V6.vaddwsat.dv 179;V6.vaddwsat.dv.128B 186;V6.valign4 197;V6.valign4.128B 198;V6.valignb 199;V6.valignb.128B 200;V6.valignbi 201;V6.valignbi.128B 126;V6.vand 178;V6.vand.128B 179;V6.vandnqrt 202;V6.vandnqrt.128B 203;V6.vandnqrt.acc 204;V6.vandnqrt.acc.128B 205;V6.vandqrt 202;V6.vandqrt.128B 203;V6.vandqrt.acc 204;V6.vandqrt.acc.128B 205;V6.vandvnqv 206;V6.vandvnqv.128B 207;V6.vandvqv 206;V6.vandvqv.128B 207;V6.vandvrt 208;V6.vandvrt.128B 209;V6.vandvrt.acc 210;V6.vandvrt.acc.128B 211;V6.vaslh 212;V6.vaslh.128B 213;V6.vaslh.acc 199;V6.vaslh.acc.128B 200;V6.vaslhv 178;V6.vaslhv.128B 179;V6.vaslw 212;V6.vaslw.128B 213;V6.vaslw.acc 199;V6.vaslw.acc.128B 200;V6.vaslwv 178;V6.vaslwv.128B 179;V6.vasr.into 195;V6.vasr.into.128B 196;V6.vasrh 212;V6.vasrh.128B 213;V6.vasrh.acc 199;V6.vasrh.acc.128B 200;V6.vasrhbrndsat 199;V6.vasrhbrndsat.128B 200;V6.vasrhbsat 199;V6.vasrhbsat.128B 200;V6.vasrhubrndsat 199;V6.vasrhubrndsat.128B 200;V6.vasrhubsat 199;V6.vasrhubsat.128B 200;V6.vasrhv 178;V6.vasrhv.128B 179;V6.vasruhubrndsat 199;V6.vasruhubrndsat.128B 200;V6.vasruhubsat 199;V6.vasruhubsat.128B 200;V6.vasruwuhrndsat 199;V6.vasruwuhrndsat.128B 200;V6.vasruwuhsat 199;V6.vasruwuhsat.128B 200;V6.vasrvuhubrndsat 214;V6.vasrvuhubrndsat.128B 215;V6.vasrvuhubsat 214;V6.vasrvuhubsat.128B 215;V6.vasrvwuhrndsat 214;V6.vasrvwuhrndsat.128B 215;V6.vasrvwuhsat 214;V6.vasrvwuhsat.128B 215;V6.vasrw 212;V6.vasrw.128B 213;V6.vasrw.acc 199;V6.vasrw.acc.128B 200;V6.vasrwh 199;V6.vasrwh.128B 200;V6.vasrwhrndsat 199;V6.vasrwhrndsat.128B 200;V6.vasrwhsat 199;V6.vasrwhsat.128B 200;V6.vasrwuhrndsat 199;V6.vasrwuhrndsat.128B 200;V6.vasrwuhsat 199;V6.vasrwuhsat.128B 200;V6.vasrwv 178;V6.vasrwv.128B 179;V6.vassign 174;V6.vassign.128B 175;V6.vassign.fp 174;V6.vassign.fp.128B 175;V6.vassignp 175;V6.vassignp.128B 216;V6.vavgb 178;V6.vavgb.128B 179;V6.vavgbrnd 178;V6.vavgbrnd.128B 179;V6.vavgh 178;V6.vavgh.128B 179;V6.vavghrnd 178;V6.vavghrnd.128B 179;V6.vavgub 178;V6.vavgub.128B 179;V6.vavgubrnd 178;V6.vavgubrnd.128B 179;V6.vavguh 178;V6.vavguh.128B 179;V6.vavguhrnd 178;V6.vavguhrnd.128B 179;V6.vavguw 178;V6.vavguw.128B 179;V6.vavguwrnd 178;V6.vavguwrnd.128B 179;V6.vavgw 178;V6.vavgw.128B 179;V6.vavgwrnd 178;V6.vavgwrnd.128B 179;V6.vcl0h 174;V6.vcl0h.128B 175;V6.vcl0w 174;V6.vcl0w.128B 175;V6.vcombine 184;V6.vcombine.128B 185;V6.vconv.bf.qf32 217;V6.vconv.bf.qf32.128B 218;V6.vconv.f8.qf16 176;V6.vconv.f8.qf16.128B 177;V6.vconv.h.hf 219;V6.vconv.h.hf.128B 220;V6.vconv.h.hf.rnd 176;V6.vconv.h.hf.rnd.128B 177;V6.vconv.hf.h 219;V6.vconv.hf.h.128B 220;V6.vconv.hf.qf16 174;V6.vconv.hf.qf16.128B 175;V6.vconv.hf.qf32 115;V6.vconv.hf.qf32.128B 116;V6.vconv.qf16.f8 221;V6.vconv.qf16.f8.128B 222;V6.vconv.qf16.hf 176;V6.vconv.qf16.hf.128B 177;V6.vconv.qf16.qf16 176;V6.vconv.qf16.qf16.128B 177;V6.vconv.qf32.qf32 176;V6.vconv.qf32.qf32.128B 177;V6.vconv.qf32.sf 176;V6.vconv.qf32.sf.128B 177;V6.vconv.sf.qf32 174;V6.vconv.sf.qf32.128B 175;V6.vconv.sf.w 219;V6.vconv.sf.w.128B 220;V6.vconv.w.sf 219;V6.vconv.w.sf.128B 220;V6.vcvt.b.hf 178;V6.vcvt.b.hf.128B 179;V6.vcvt.bf.sf 223;V6.vcvt.bf.sf.128B 224;V6.vcvt.f8.hf 225;V6.vcvt.f8.hf.128B 226;V6.vcvt.h.hf 174;V6.vcvt.h.hf.128B 175;V6.vcvt.hf.b 227;V6.vcvt.hf.b.128B 228;V6.vcvt.hf.f8 229;V6.vcvt.hf.f8.128B 230;V6.vcvt.hf.h 174;V6.vcvt.hf.h.128B 175;V6.vcvt.hf.sf 178;V6.vcvt.hf.sf.128B 179;V6.vcvt.hf.ub 227;V6.vcvt.hf.ub.128B 228;V6.vcvt.hf.uh 174;V6.vcvt.hf.uh.128B 175;V6.vcvt.sf.hf 227;V6.vcvt.sf.hf.128B 228;V6.vcvt.ub.hf 178;V6.vcvt.ub.hf.128B 179;V6.vcvt.uh.hf 174;V6.vcvt.uh.hf.128B 175;V6.vcvt2.b.hf 225;V6.vcvt2.b.hf.128B 226;V6.vcvt2.hf.b 229;V6.vcvt2.hf.b.128B 230;V6.vcvt2.hf.ub 229;V6.vcvt2.hf.ub.128B 230;V6.vcvt2.ub.hf 225;V6.vcvt2.ub.hf.128B 226;V6.vd0 231;V6.vd0.128B 232;V6.vdd0 232;V6.vdd0.128B 233;V6.vdealb 174;V6.vdealb.128B 175;V6.vdealb4w 178;V6.vdealb4w.128B 179;V6.vdealh 174;V6.vdealh.128B 175;V6.vdealvdd 234;V6.vdealvdd.128B 235;V6.vdelta 178;V6.vdelta.128B 179;V6.vdmpy.sf.hf 178;V6.vdmpy.sf.hf.128B 179;V6.vdmpy.sf.hf.acc 236;V6.vdmpy.sf.hf.acc.128B 237;V6.vdmpybus 212;V6.vdmpybus.128B 213;V6.vdmpybus.acc 199;V6.vdmpybus.acc.128B 200;V6.vdmpybus.dv 213;V6.vdmpybus.dv.128B 238;V6.vdmpybus.dv.acc 200;V6.vdmpybus.dv.acc.128B 239;V6.vdmpyhb 212;V6.vdmpyhb.128B 213;V6.vdmpyhb.acc 199;V6.vdmpyhb.acc.128B 200;V6.vdmpyhb.dv 213;V6.vdmpyhb.dv.128B 238;V6.vdmpyhb.dv.acc 200;V6.vdmpyhb.dv.acc.128B 239;V6.vdmpyhisat 240;V6.vdmpyhisat.128B 241;V6.vdmpyhisat.acc 242;V6.vdmpyhisat.acc.128B 243;V6.vdmpyhsat 212;V6.vdmpyhsat.128B 213;V6.vdmpyhsat.acc 199;V6.vdmpyhsat.acc.128B 200;V6.vdmpyhsuisat 240;V6.vdmpyhsuisat.128B 241;V6.vdmpyhsuisat.acc 242;V6.vdmpyhsuisat.acc.128B 243;V6.vdmpyhsusat 212;V6.vdmpyhsusat.128B 213;V6.vdmpyhsusat.acc 199;V6.vdmpyhsusat.acc.128B 200;V6.vdmpyhvsat 178;V6.vdmpyhvsat.128B 179;V6.vdmpyhvsat.acc 236;V6.vdmpyhvsat.acc.128B 237;V6.vdsaduh 213;V6.vdsaduh.128B 238;V6.vdsaduh.acc 200;V6.vdsaduh.acc.128B 239;V6.veqb 244;V6.veqb.128B 245;V6.veqb.and 246;V6.veqb.and.128B 247;V6.veqb.or 246;V6.veqb.or.128B 247;V6.veqb.xor 246;V6.veqb.xor.128B 247;V6.veqh 244;V6.veqh.128B 245;V6.veqh.and 246;V6.veqh.and.128B 247;V6.veqh.or 246;V6.veqh.or.128B 247;V6.veqh.xor 246;V6.veqh.xor.128B 247;V6.veqhf 248;V6.veqhf.128B 249;V6.veqhf.and 250;V6.veqhf.and.128B 251;V6.veqhf.or 250;V6.veqhf.or.128B 251;V6.veqhf.xor 250;V6.veqhf.xor.128B 251;V6.veqsf 248;V6.veqsf.128B 249;V6.veqsf.and 250;V6.veqsf.and.128B 251;V6.veqsf.or 250;V6.veqsf.or.128B 251;V6.veqsf.xor 250;V6.veqsf.xor.128B 251;V6.veqw 244;V6.veqw.128B 245;V6.veqw.and 246;V6.veqw.and.128B 247;V6.veqw.or 246;V6.veqw.or.128B 247;V6.veqw.xor 246;V6.veqw.xor.128B 247;V6.vfmax.f8 225;V6.vfmax.f8.128B 226;V6.vfmax.hf 178;V6.vfmax.hf.128B 179;V6.vfmax.sf 178;V6.vfmax.sf.128B 179;V6.vfmin.f8 225;V6.vfmin.f8.128B 226;V6.vfmin.hf 178;V6.vfmin.hf.128B 179;V6.vfmin.sf 178;V6.vfmin.sf.128B 179;V6.vfneg.f8 172;V6.vfneg.f8.128B 173;V6.vfneg.hf 174;V6.vfneg.hf.128B 175;V6.vfneg.sf 174;V6.vfneg.sf.128B 175;V6.vgather.vscattermh 252;V6.vgather.vscattermh.128B 253;V6.vgathermh 254 255 256;V6.vgathermh.128B 257 258 259;V6.vgathermhq 260 261 262;V6.vgathermhq.128B 263 264 265;V6.vgathermhw 257 258 259;V6.vgathermhw.128B 266 267 268;V6.vgathermhwq 269 270 271;V6.vgathermhwq.128B 272 273 274;V6.vgathermw 254 255 256;V6.vgathermw.128B 257 258 259;V6.vgathermwq 260 261 262;V6.vgathermwq.128B 263 264 265;V6.vgtb 244;V6.vgtb.128B 245;V6.vgtb.and 246;V6.vgtb.and.128B 247;V6.vgtb.or 246;V6.vgtb.or.128B 247;V6.vgtb.xor 246;V6.vgtb.xor.128B 247;V6.vgtbf 275;V6.vgtbf.128B 276;V6.vgtbf.and 277;V6.vgtbf.and.128B 278;V6.vgtbf.or 277;V6.vgtbf.or.128B 278;V6.vgtbf.xor 277;V6.vgtbf.xor.128B 278;V6.vgth 244;V6.vgth.128B 245;V6.vgth.and 246;V6.vgth.and.128B 247;V6.vgth.or 246;V6.vgth.or.128B 247;V6.vgth.xor 246;V6.vgth.xor.128B 247;V6.vgthf 244;V6.vgthf.128B 245;V6.vgthf.and 246;V6.vgthf.and.128B 247;V6.vgthf.or 246;V6.vgthf.or.128B 247;V6.vgthf.xor 246;V6.vgthf.xor.128B 247;V6.vgtsf 244;V6.vgtsf.128B 245;V6.vgtsf.and 246;V6.vgtsf.and.128B 247;V6.vgtsf.or 246;V6.vgtsf.or.128B 247;V6.vgtsf.xor 246;V6.vgtsf.xor.128B 247;V6.vgtub 244;V6.vgtub.128B 245;V6.vgtub.and 246;V6.vgtub.and.128B 247;V6.vgtub.or 246;V6.vgtub.or.128B 247;V6.vgtub.xor 246;V6.vgtub.xor.128B 247;V6.vgtuh 244;V6.vgtuh.128B 245;V6.vgtuh.and 246;V6.vgtuh.and.128B 247;V6.vgtuh.or 246;V6.vgtuh.or.128B 247;V6.vgtuh.xor 246;V6.vgtuh.xor.128B 247;V6.vgtuw 244;V6.vgtuw.128B 245;V6.vgtuw.and 246;V6.vgtuw.and.128B 247;V6.vgtuw.or 246;V6.vgtuw.or.128B 247;V6.vgtuw.xor 246;V6.vgtuw.xor.128B 247;V6.vgtw 244;V6.vgtw.128B 245;V6.vgtw.and 246;V6.vgtw.and.128B 247;V6.vgtw.or 246;V6.vgtw.or.128B 247;V6.vgtw.xor 246;V6.vgtw.xor.128B 247;V6.vilog2.hf 176;V6.vilog2.hf.128B 177;V6.vilog2.qf16 176;V6.vilog2.qf16.128B 177;V6.vilog2.qf32 176;V6.vilog2.qf32.128B 177;V6.vilog2.sf 176;V6.vilog2.sf.128B 177;V6.vinsertwr 212;V6.vinsertwr.128B 213;V6.vlalignb 199;V6.vlalignb.128B 200;V6.vlalignbi 201;V6.vlalignbi.128B 126;V6.vlsrb 212;V6.vlsrb.128B 213;V6.vlsrh 212;V6.vlsrh.128B 213;V6.vlsrhv 178;V6.vlsrhv.128B 179;V6.vlsrw 212;V6.vlsrw.128B 213;V6.vlsrwv 178;V6.vlsrwv.128B 179;V6.vlut4 279;V6.vlut4.128B 280;V6.vlutvvb 199;V6.vlutvvb.128B 200;V6.vlutvvb.nm 199;V6.vlutvvb.nm.128B 200;V6.vlutvvb.oracc 281;V6.vlutvvb.oracc.128B 282;V6.vlutvvb.oracci 283;V6.vlutvvb.oracci.128B 128;V6.vlutvvbi 201;V6.vlutvvbi.128B 126;V6.vlutvwh 234;V6.vlutvwh.128B 235;V6.vlutvwh.nm 234;V6.vlutvwh.nm.128B 235;V6.vlutvwh.oracc 284;V6.vlutvwh.oracc.128B 285;V6.vlutvwh.oracci 286;V6.vlutvwh.oracci.128B 287;V6.vlutvwhi 288;V6.vlutvwhi.128B 289;V6.vmaskedstorenq 166 167 168;V6.vmaskedstorenq.128B 169 170 171;V6.vmaskedstorentnq 166 167 168;V6.vmaskedstorentnq.128B 169 170 171;V6.vmaskedstorentq 166 167 168;V6.vmaskedstorentq.128B 169 170 171;V6.vmaskedstoreq 166 167 168;V6.vmaskedstoreq.128B 169 170 171;V6.vmax.bf 223;V6.vmax.bf.128B 224;V6.vmax.hf 178;V6.vmax.hf.128B 179;V6.vmax.sf 178;V6.vmax.sf.128B 179;V6.vmaxb 178;V6.vmaxb.128B 179;V6.vmaxh 178;V6.vmaxh.128B 179;V6.vmaxub 178;V6.vmaxub.128B 179;V6.vmaxuh 178;V6.vmaxuh.128B 179;V6.vmaxw 178;V6.vmaxw.128B 179;V6.vmerge.qf 225;V6.vmerge.qf.128B 226;V6.vmin.bf 223;V6.vmin.bf.128B 224;V6.vmin.hf 178;V6.vmin.hf.128B 179;V6.vmin.sf 178;V6.vmin.sf.128B 179;V6.vminb 178;V6.vminb.128B 179;V6.vminh 178;V6.vminh.128B 179;V6.vminub 178;V6.vminub.128B 179;V6.vminuh 178;V6.vminuh.128B 179;V6.vminw 178;V6.vminw.128B 179;V6.vmpabus 213;V6.vmpabus.128B 238;V6.vmpabus.acc 200;V6.vmpabus.acc.128B 239;V6.vmpabusv 179;V6.vmpabusv.128B 186;V6.vmpabuu 213;V6.vmpabuu.128B 238;V6.vmpabuu.acc 200;V6.vmpabuu.acc.128B 239;V6.vmpabuuv 179;V6.vmpabuuv.128B 186;V6.vmpahb 213;V6.vmpahb.128B 238;V6.vmpahb.acc 200;V6.vmpahb.acc.128B 239;V6.vmpahhsat 290;V6.vmpahhsat.128B 291;V6.vmpauhb 213;V6.vmpauhb.128B 238;V6.vmpauhb.acc 200;V6.vmpauhb.acc.128B 239;V6.vmpauhuhsat 290;V6.vmpauhuhsat.128B 291;V6.vmpsuhuhsat 290;V6.vmpsuhuhsat.128B 291;V6.vmpy.hf.f8 180;V6.vmpy.hf.f8.128B 181;V6.vmpy.hf.f8.acc 292;V6.vmpy.hf.f8.acc.128B 293;V6.vmpy.hf.hf 178;V6.vmpy.hf.hf.128B 179;V6.vmpy.hf.hf.acc 236;V6.vmpy.hf.hf.acc.128B 237;V6.vmpy.qf16 178;V6.vmpy.qf16.128B 179;V6.vmpy.qf16.hf 178;V6.vmpy.qf16.hf.128B 179;V6.vmpy.qf16.mix.hf 178;V6.vmpy.qf16.mix.hf.128B 179;V6.vmpy.qf32 178;V6.vmpy.qf32.128B 179;V6.vmpy.qf32.hf 184;V6.vmpy.qf32.hf.128B 185;V6.vmpy.qf32.mix.hf 184;V6.vmpy.qf32.mix.hf.128B 185;V6.vmpy.qf32.qf16 184;V6.vmpy.qf32.qf16.128B 185;V6.vmpy.qf32.sf 178;V6.vmpy.qf32.sf.128B 179;V6.vmpy.rt.hf 111;V6.vmpy.rt.hf.128B 112;V6.vmpy.rt.qf16 111;V6.vmpy.rt.qf16.128B 112;V6.vmpy.rt.sf 111;V6.vmpy.rt.sf.128B 112;V6.vmpy.sf.bf 182;V6.vmpy.sf.bf.128B 183;V6.vmpy.sf.bf.acc 294;V6.vmpy.sf.bf.acc.128B 295;V6.vmpy.sf.hf 184;V6.vmpy.sf.hf.128B 185;V6.vmpy.sf.hf.acc 195;V6.vmpy.sf.hf.acc.128B 196;V6.vmpy.sf.sf 178;V6.vmpy.sf.sf.128B 179;V6.vmpybus 296;V6.vmpybus.128B 297;V6.vmpybus.acc 298;V6.vmpybus.acc.128B 299;V6.vmpybusv 184;V6.vmpybusv.128B 185;V6.vmpybusv.acc 195;V6.vmpybusv.acc.128B 196;V6.vmpybv 184;V6.vmpybv.128B 185;V6.vmpybv.acc 195;V6.vmpybv.acc.128B 196;V6.vmpyewuh 178;V6.vmpyewuh.128B 179;V6.vmpyewuh.64 184;V6.vmpyewuh.64.128B 185;V6.vmpyh 296;V6.vmpyh.128B 297;V6.vmpyh.acc 298;V6.vmpyh.acc.128B 299;V6.vmpyhsat.acc 298;V6.vmpyhsat.acc.128B 299;V6.vmpyhsrs 212;V6.vmpyhsrs.128B 213;V6.vmpyhss 212;V6.vmpyhss.128B 213;V6.vmpyhus 184;V6.vmpyhus.128B 185;V6.vmpyhus.acc 195;V6.vmpyhus.acc.128B 196;V6.vmpyhv 184;V6.vmpyhv.128B 185;V6.vmpyhv.acc 195;V6.vmpyhv.acc.128B 196;V6.vmpyhvsrs 178;V6.vmpyhvsrs.128B 179;V6.vmpyieoh 178;V6.vmpyieoh.128B 179;V6.vmpyiewh.acc 236;V6.vmpyiewh.acc.128B 237;V6.vmpyiewuh 178;V6.vmpyiewuh.128B 179;V6.vmpyiewuh.acc 236;V6.vmpyiewuh.acc.128B 237;V6.vmpyih 178;V6.vmpyih.128B 179;V6.vmpyih.acc 236;V6.vmpyih.acc.128B 237;V6.vmpyihb 212;V6.vmpyihb.128B 213;V6.vmpyihb.acc 199;V6.vmpyihb.acc.128B 200;V6.vmpyiowh 178;V6.vmpyiowh.128B 179;V6.vmpyiwb 212;V6.vmpyiwb.128B 213;V6.vmpyiwb.acc 199;V6.vmpyiwb.acc.128B 200;V6.vmpyiwh 212;V6.vmpyiwh.128B 213;V6.vmpyiwh.acc 199;V6.vmpyiwh.acc.128B 200;V6.vmpyiwub 212;V6.vmpyiwub.128B 213;V6.vmpyiwub.acc 199;V6.vmpyiwub.acc.128B 200;V6.vmpyowh 178;V6.vmpyowh.128B 179;V6.vmpyowh.64.acc 195;V6.vmpyowh.64.acc.128B 196;V6.vmpyowh.rnd 178;V6.vmpyowh.rnd.128B 179;V6.vmpyowh.rnd.sacc 236;V6.vmpyowh.rnd.sacc.128B 237;V6.vmpyowh.sacc 236;V6.vmpyowh.sacc.128B 237;V6.vmpyss.parts 300;V6.vmpyss.parts.128B 300;V6.vmpyub 296;V6.vmpyub.128B 297;V6.vmpyub.acc 298;V6.vmpyub.acc.128B 299;V6.vmpyubv 184;V6.vmpyubv.128B 185;V6.vmpyubv.acc 195;V6.vmpyubv.acc.128B 196;V6.vmpyuh 296;V6.vmpyuh.128B 297;V6.vmpyuh.acc 298;V6.vmpyuh.acc.128B 299;V6.vmpyuhe 212;V6.vmpyuhe.128B 213;V6.vmpyuhe.acc 199;V6.vmpyuhe.acc.128B 200;V6.vmpyuhv 184;V6.vmpyuhv.128B 185;V6.vmpyuhv.acc 195;V6.vmpyuhv.acc.128B 196;V6.vmpyuhvs 178;V6.vmpyuhvs.128B 179;V6.vmpyus.parts 300;V6.vmpyus.parts.128B 300;V6.vmpyuu.parts 300;V6.vmpyuu.parts.128B 300;V6.vmux 187;V6.vmux.128B 188;V6.vnavgb 178;V6.vnavgb.128B 179;V6.vnavgh 178;V6.vnavgh.128B 179;V6.vnavgub 178;V6.vnavgub.128B 179;V6.vnavgw 178;V6.vnavgw.128B 179;V6.vneg.qf16.hf 176;V6.vneg.qf16.hf.128B 177;V6.vneg.qf16.qf16 176;V6.vneg.qf16.qf16.128B 177;V6.vneg.qf32.qf32 176;V6.vneg.qf32.qf32.128B 177;V6.vneg.qf32.sf 176;V6.vneg.qf32.sf.128B 177;V6.vnormamth 174;V6.vnormamth.128B 175;V6.vnormamtw 174;V6.vnormamtw.128B 175;V6.vnot 174;V6.vnot.128B 175;V6.vor 178;V6.vor.128B 179;V6.vpackeb 178;V6.vpackeb.128B 179;V6.vpackeh 178;V6.vpackeh.128B 179;V6.vpackhb.sat 178;V6.vpackhb.sat.128B 179;V6.vpackhub.sat 178;V6.vpackhub.sat.128B 179;V6.vpackob 178;V6.vpackob.128B 179;V6.vpackoh 178;V6.vpackoh.128B 179;V6.vpackwh.sat 178;V6.vpackwh.sat.128B 179;V6.vpackwuh.sat 178;V6.vpackwuh.sat.128B 179;V6.vpopcounth 174;V6.vpopcounth.128B 175;V6.vprefixqb 301;V6.vprefixqb.128B 302;V6.vprefixqh 301;V6.vprefixqh.128B 302;V6.vprefixqw 301;V6.vprefixqw.128B 302;V6.vrdelta 178;V6.vrdelta.128B 179;V6.vrmpybub.rtt 303;V6.vrmpybub.rtt.128B 304;V6.vrmpybub.rtt.acc 305;V6.vrmpybub.rtt.acc.128B 306;V6.vrmpybus 212;V6.vrmpybus.128B 213;V6.vrmpybus.acc 199;V6.vrmpybus.acc.128B 200;V6.vrmpybusi 307;V6.vrmpybusi.128B 308;V6.vrmpybusi.acc 309;V6.vrmpybusi.acc.128B 310;V6.vrmpybusv 178;V6.vrmpybusv.128B 179;V6.vrmpybusv.acc 236;V6.vrmpybusv.acc.128B 237;V6.vrmpybv 178;V6.vrmpybv.128B 179;V6.vrmpybv.acc 236;V6.vrmpybv.acc.128B 237;V6.vrmpyub 212;V6.vrmpyub.128B 213;V6.vrmpyub.acc 199;V6.vrmpyub.acc.128B 200;V6.vrmpyub.rtt 303;V6.vrmpyub.rtt.128B 304;V6.vrmpyub.rtt.acc 305;V6.vrmpyub.rtt.acc.128B 306;V6.vrmpyubi 307;V6.vrmpyubi.128B 308;V6.vrmpyubi.acc 309;V6.vrmpyubi.acc.128B 310;V6.vrmpyubv 178;V6.vrmpyubv.128B 179;V6.vrmpyubv.acc 236;V6.vrmpyubv.acc.128B 237;V6.vror 212;V6.vror.128B 213;V6.vrotr 178;V6.vrotr.128B 179;V6.vroundhb 178;V6.vroundhb.128B 179;V6.vroundhub 178;V6.vroundhub.128B 179;V6.vrounduhub 178;V6.vrounduhub.128B 179;V6.vrounduwuh 178;V6.vrounduwuh.128B 179;V6.vroundwh 178;V6.vroundwh.128B 179;V6.vroundwuh 178;V6.vroundwuh.128B 179;V6.vrsadubi 307;V6.vrsadubi.128B 308;V6.vrsadubi.acc 309;V6.vrsadubi.acc.128B 310;V6.vsatdw 178;V6.vsatdw.128B 179;V6.vsathub 178;V6.vsathub.128B 179;V6.vsatuwuh 178;V6.vsatuwuh.128B 179;V6.vsatwh 178;V6.vsatwh.128B 179;V6.vsb 227;V6.vsb.128B 228;V6.vscattermh 311;V6.vscattermh.128B 312;V6.vscattermh.add 311;V6.vscattermh.add.128B 312;V6.vscattermhq 313;V6.vscattermhq.128B 314;V6.vscattermhw 315;V6.vscattermhw.128B 316;V6.vscattermhw.add 315;V6.vscattermhw.add.128B 316;V6.vscattermhwq 317;V6.vscattermhwq.128B 318;V6.vscattermw 311;V6.vscattermw.128B 312;V6.vscattermw.add 311;V6.vscattermw.add.128B 312;V6.vscattermwq 313;V6.vscattermwq.128B 314;V6.vsh 227;V6.vsh.128B 228;V6.vshufeh 178;V6.vshufeh.128B 179;V6.vshuffb 174;V6.vshuffb.128B 175;V6.vshuffeb 178;V6.vshuffeb.128B 179;V6.vshuffh 174;V6.vshuffh.128B 175;V6.vshuffob 178;V6.vshuffob.128B 179;V6.vshuffvdd 234;V6.vshuffvdd.128B 235;V6.vshufoeb 184;V6.vshufoeb.128B 185;V6.vshufoeh 184;V6.vshufoeh.128B 185;V6.vshufoh 178;V6.vshufoh.128B 179;V6.vsub.hf 178;V6.vsub.hf.128B 179;V6.vsub.hf.f8 180;V6.vsub.hf.f8.128B 181;V6.vsub.hf.hf 178;V6.vsub.hf.hf.128B 179;V6.vsub.hf.mix 319;V6.vsub.hf.mix.128B 320;V6.vsub.qf16 178;V6.vsub.qf16.128B 179;V6.vsub.qf16.mix 178;V6.vsub.qf16.mix.128B 179;V6.vsub.qf32 178;V6.vsub.qf32.128B 179;V6.vsub.qf32.mix 178;V6.vsub.qf32.mix.128B 179;V6.vsub.sf 178;V6.vsub.sf.128B 179;V6.vsub.sf.bf 182;V6.vsub.sf.bf.128B 183;V6.vsub.sf.hf 184;V6.vsub.sf.hf.128B 185;V6.vsub.sf.mix 319;V6.vsub.sf.mix.128B 320;V6.vsub.sf.sf 178;V6.vsub.sf.sf.128B 179;V6.vsubb 178;V6.vsubb.128B 179;V6.vsubb.dv 179;V6.vsubb.dv.128B 186;V6.vsubbnq 187;V6.vsubbnq.128B 188;V6.vsubbq 187;V6.vsubbq.128B 188;V6.vsubbsat 178;V6.vsubbsat.128B 179;V6.vsubbsat.dv 179;V6.vsubbsat.dv.128B 186;V6.vsubcarry 189;V6.vsubcarry.128B 190;V6.vsubcarryo 191;V6.vsubcarryo.128B 192;V6.vsubh 178;V6.vsubh.128B 179;V6.vsubh.dv 179;V6.vsubh.dv.128B 186;V6.vsubhnq 187;V6.vsubhnq.128B 188;V6.vsubhq 187;V6.vsubhq.128B 188;V6.vsubhsat 178;V6.vsubhsat.128B 179;V6.vsubhsat.dv 179;V6.vsubhsat.dv.128B 186;V6.vsubhw 184;V6.vsubhw.128B 185;V6.vsububh 184;V6.vsububh.128B 185;V6.vsububsat 178;V6.vsububsat.128B 179;V6.vsububsat.dv 179;V6.vsububsat.dv.128B 186;V6.vsubububb.sat 178;V6.vsubububb.sat.128B 179;V6.vsubuhsat 178;V6.vsubuhsat.128B 179;V6.vsubuhsat.dv 179;V6.vsubuhsat.dv.128B 186;V6.vsubuhw 184;V6.vsubuhw.128B 185;V6.vsubuwsat 178;V6.vsubuwsat.128B 179;V6.vsubuwsat.dv 179;V6.vsubuwsat.dv.128B 186;V6.vsubw 178;V6.vsubw.128B 179;V6.vsubw.dv 179;V6.vsubw.dv.128B 186;V6.vsubwnq 187;V6.vsubwnq.128B 188;V6.vsubwq 187;V6.vsubwq.128B 188;V6.vsubwsat 178;V6.vsubwsat.128B 179;V6.vsubwsat.dv 179;V6.vsubwsat.dv.128B 186;V6.vswap 321;V6.vswap.128B 322;V6.vtmpyb 213;V6.vtmpyb.128B 238;V6.vtmpyb.acc 200;V6.vtmpyb.acc.128B 239;V6.vtmpybus 213;V6.vtmpybus.128B 238;V6.vtmpybus.acc 200;V6.vtmpybus.acc.128B 239;V6.vtmpyhb 213;V6.vtmpyhb.128B 238;V6.vtmpyhb.acc 200;V6.vtmpyhb.acc.128B 239;V6.vunpackb 227;V6.vunpackb.128B 228;V6.vunpackh 227;V6.vunpackh.128B 228;V6.vunpackob 323;V6.vunpackob.128B 324;V6.vunpackoh 323;V6.vunpackoh.128B 324;V6.vunpackub 227;V6.vunpackub.128B 228;V6.vunpackuh 227;V6.vunpackuh.128B 228;V6.vxor 178;V6.vxor.128B 179;V6.vzb 227;V6.vzb.128B 228;V6.vzh 227;V6.vzh.128B 228;Y2.dccleana 325 326 327;Y2.dccleaninva 325 326 327;Y2.dcfetch 325 326 327;Y2.dcinva 325 326 327;Y2.dczeroa 325 326 327;Y4.l2fetch 328 329 330;Y5.l2fetch 331 332 333;Y6.dmlink 334 335 336;Y6.dmpause 337;Y6.dmpoll 337;Y6.dmresume 325 326 327;Y6.dmstart 325 326 327;Y6.dmwait 337;circ.ldb 338 339 340;circ.ldd 338 339 340;circ.ldh 338 339 340;circ.ldub 338 339 340;circ.lduh 338 339 340;circ.ldw 338 339 340;circ.stb 341 342 343;circ.std 344 345 346;circ.sth 341 342 343;circ.sthhi 341 342 343;circ.stw 341 342 343;instrprof.custom 347 329 330;prefetch 325 326 327;vmemcpy 348 349 350;vmemset 351 352 353;`, `14-23 readonly nounwind willreturn|i32 i32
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
