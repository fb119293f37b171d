// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const loongarch = [`;asrtgt.d 0;asrtle.d 0;break 1;cacop.d 2;cacop.w 3;cpucfg 4;crc.w.b.w 5;crc.w.d.w 6;crc.w.h.w 5;crc.w.w.w 5;crcc.w.b.w 5;crcc.w.d.w 6;crcc.w.h.w 5;crcc.w.w.w 5;csrrd.d 7;csrrd.w 8;csrwr.d 9;csrwr.w 10;csrxchg.d 11;csrxchg.w 12;dbar 1;frecipe.d 13;frecipe.s 14;frsqrte.d 13;frsqrte.s 14;ibar 1;iocsrrd.b 4;iocsrrd.d 15;iocsrrd.h 4;iocsrrd.w 4;iocsrwr.b 16;iocsrwr.d 17;iocsrwr.h 16;iocsrwr.w 16;lasx.cast.128 18;lasx.cast.128.d 19;lasx.cast.128.s 20;lasx.concat.128 21;lasx.concat.128.d 22;lasx.concat.128.s 23;lasx.extract.128.hi 24;lasx.extract.128.hi.d 25;lasx.extract.128.hi.s 26;lasx.extract.128.lo 24;lasx.extract.128.lo.d 25;lasx.extract.128.lo.s 26;lasx.insert.128.hi 27;lasx.insert.128.hi.d 28;lasx.insert.128.hi.s 29;lasx.insert.128.lo 27;lasx.insert.128.lo.d 28;lasx.insert.128.lo.s 29;lasx.vext2xv.d.b 30;lasx.vext2xv.d.h 31;lasx.vext2xv.d.w 32;lasx.vext2xv.du.bu 30;lasx.vext2xv.du.hu 31;lasx.vext2xv.du.wu 32;lasx.vext2xv.h.b 33;lasx.vext2xv.hu.bu 33;lasx.vext2xv.w.b 34;lasx.vext2xv.w.h 35;lasx.vext2xv.wu.bu 34;lasx.vext2xv.wu.hu 35;lasx.xbnz.b 36;lasx.xbnz.d 37;lasx.xbnz.h 38;lasx.xbnz.v 36;lasx.xbnz.w 39;lasx.xbz.b 36;lasx.xbz.d 37;lasx.xbz.h 38;lasx.xbz.v 36;lasx.xbz.w 39;lasx.xvabsd.b 40;lasx.xvabsd.bu 40;lasx.xvabsd.d 41;lasx.xvabsd.du 41;lasx.xvabsd.h 42;lasx.xvabsd.hu 42;lasx.xvabsd.w 43;lasx.xvabsd.wu 43;lasx.xvadd.b 40;lasx.xvadd.d 41;lasx.xvadd.h 42;lasx.xvadd.q 41;lasx.xvadd.w 43;lasx.xvadda.b 40;lasx.xvadda.d 41;lasx.xvadda.h 42;lasx.xvadda.w 43;lasx.xvaddi.bu 44;lasx.xvaddi.du 45;lasx.xvaddi.hu 46;lasx.xvaddi.wu 47;lasx.xvaddwev.d.w 48;lasx.xvaddwev.d.wu 48;lasx.xvaddwev.d.wu.w 48;lasx.xvaddwev.h.b 49;lasx.xvaddwev.h.bu 49;lasx.xvaddwev.h.bu.b 49;lasx.xvaddwev.q.d 41;lasx.xvaddwev.q.du 41;lasx.xvaddwev.q.du.d 41;lasx.xvaddwev.w.h 50;lasx.xvaddwev.w.hu 50;lasx.xvaddwev.w.hu.h 50;lasx.xvaddwod.d.w 48;lasx.xvaddwod.d.wu 48;lasx.xvaddwod.d.wu.w 48;lasx.xvaddwod.h.b 49;lasx.xvaddwod.h.bu 49;lasx.xvaddwod.h.bu.b 49;lasx.xvaddwod.q.d 41;lasx.xvaddwod.q.du 41;lasx.xvaddwod.q.du.d 41;lasx.xvaddwod.w.h 50;lasx.xvaddwod.w.hu 50;lasx.xvaddwod.w.hu.h 50;lasx.xvand.v 40;lasx.xvandi.b 44;lasx.xvandn.v 40;lasx.xvavg.b 40;lasx.xvavg.bu 40;lasx.xvavg.d 41;lasx.xvavg.du 41;lasx.xvavg.h 42;lasx.xvavg.hu 42;lasx.xvavg.w 43;lasx.xvavg.wu 43;lasx.xvavgr.b 40;lasx.xvavgr.bu 40;lasx.xvavgr.d 41;lasx.xvavgr.du 41;lasx.xvavgr.h 42;lasx.xvavgr.hu 42;lasx.xvavgr.w 43;lasx.xvavgr.wu 43;lasx.xvbitclr.b 40;lasx.xvbitclr.d 41;lasx.xvbitclr.h 42;lasx.xvbitclr.w 43;lasx.xvbitclri.b 44;lasx.xvbitclri.d 45;lasx.xvbitclri.h 46;lasx.xvbitclri.w 47;lasx.xvbitrev.b 40;lasx.xvbitrev.d 41;lasx.xvbitrev.h 42;lasx.xvbitrev.w 43;lasx.xvbitrevi.b 44;lasx.xvbitrevi.d 45;lasx.xvbitrevi.h 46;lasx.xvbitrevi.w 47;lasx.xvbitsel.v 51;lasx.xvbitseli.b 52;lasx.xvbitset.b 40;lasx.xvbitset.d 41;lasx.xvbitset.h 42;lasx.xvbitset.w 43;lasx.xvbitseti.b 44;lasx.xvbitseti.d 45;lasx.xvbitseti.h 46;lasx.xvbitseti.w 47;lasx.xvbsll.v 44;lasx.xvbsrl.v 44;lasx.xvclo.b 53;lasx.xvclo.d 54;lasx.xvclo.h 55;lasx.xvclo.w 56;lasx.xvclz.b 53;lasx.xvclz.d 54;lasx.xvclz.h 55;lasx.xvclz.w 56;lasx.xvdiv.b 40;lasx.xvdiv.bu 40;lasx.xvdiv.d 41;lasx.xvdiv.du 41;lasx.xvdiv.h 42;lasx.xvdiv.hu 42;lasx.xvdiv.w 43;lasx.xvdiv.wu 43;lasx.xvexth.d.w 32;lasx.xvexth.du.wu 32;lasx.xvexth.h.b 33;lasx.xvexth.hu.bu 33;lasx.xvexth.q.d 54;lasx.xvexth.qu.du 54;lasx.xvexth.w.h 35;lasx.xvexth.wu.hu 35;lasx.xvextl.q.d 54;lasx.xvextl.qu.du 54;lasx.xvextrins.b 52;lasx.xvextrins.d 57;lasx.xvextrins.h 58;lasx.xvextrins.w 59;lasx.xvfadd.d 60;lasx.xvfadd.s 61;lasx.xvfclass.d 62;lasx.xvfclass.s 63;lasx.xvfcmp.caf.d 64;lasx.xvfcmp.caf.s 65;lasx.xvfcmp.ceq.d 64;lasx.xvfcmp.ceq.s 65;lasx.xvfcmp.cle.d 64;lasx.xvfcmp.cle.s 65;lasx.xvfcmp.clt.d 64;lasx.xvfcmp.clt.s 65;lasx.xvfcmp.cne.d 64;lasx.xvfcmp.cne.s 65;lasx.xvfcmp.cor.d 64;lasx.xvfcmp.cor.s 65;lasx.xvfcmp.cueq.d 64;lasx.xvfcmp.cueq.s 65;lasx.xvfcmp.cule.d 64;lasx.xvfcmp.cule.s 65;lasx.xvfcmp.cult.d 64;lasx.xvfcmp.cult.s 65;lasx.xvfcmp.cun.d 64;lasx.xvfcmp.cun.s 65;lasx.xvfcmp.cune.d 64;lasx.xvfcmp.cune.s 65;lasx.xvfcmp.saf.d 64;lasx.xvfcmp.saf.s 65;lasx.xvfcmp.seq.d 64;lasx.xvfcmp.seq.s 65;lasx.xvfcmp.sle.d 64;lasx.xvfcmp.sle.s 65;lasx.xvfcmp.slt.d 64;lasx.xvfcmp.slt.s 65;lasx.xvfcmp.sne.d 64;lasx.xvfcmp.sne.s 65;lasx.xvfcmp.sor.d 64;lasx.xvfcmp.sor.s 65;lasx.xvfcmp.sueq.d 64;lasx.xvfcmp.sueq.s 65;lasx.xvfcmp.sule.d 64;lasx.xvfcmp.sule.s 65;lasx.xvfcmp.sult.d 64;lasx.xvfcmp.sult.s 65;lasx.xvfcmp.sun.d 64;lasx.xvfcmp.sun.s 65;lasx.xvfcmp.sune.d 64;lasx.xvfcmp.sune.s 65;lasx.xvfcvt.h.s 66;lasx.xvfcvt.s.d 67;lasx.xvfcvth.d.s 68;lasx.xvfcvth.s.h 69;lasx.xvfcvtl.d.s 68;lasx.xvfcvtl.s.h 69;lasx.xvfdiv.d 60;lasx.xvfdiv.s 61;lasx.xvffint.d.l 70;lasx.xvffint.d.lu 70;lasx.xvffint.s.l 71;lasx.xvffint.s.w 72;lasx.xvffint.s.wu 72;lasx.xvffinth.d.w 73;lasx.xvffintl.d.w 73;lasx.xvflogb.d 74;lasx.xvflogb.s 75;lasx.xvfmadd.d 76;lasx.xvfmadd.s 77;lasx.xvfmax.d 60;lasx.xvfmax.s 61;lasx.xvfmaxa.d 60;lasx.xvfmaxa.s 61;lasx.xvfmin.d 60;lasx.xvfmin.s 61;lasx.xvfmina.d 60;lasx.xvfmina.s 61;lasx.xvfmsub.d 76;lasx.xvfmsub.s 77;lasx.xvfmul.d 60;lasx.xvfmul.s 61;lasx.xvfnmadd.d 76;lasx.xvfnmadd.s 77;lasx.xvfnmsub.d 76;lasx.xvfnmsub.s 77;lasx.xvfrecip.d 74;lasx.xvfrecip.s 75;lasx.xvfrecipe.d 74;lasx.xvfrecipe.s 75;lasx.xvfrint.d 74;lasx.xvfrint.s 75;lasx.xvfrintrm.d 74;lasx.xvfrintrm.s 75;lasx.xvfrintrne.d 74;lasx.xvfrintrne.s 75;lasx.xvfrintrp.d 74;lasx.xvfrintrp.s 75;lasx.xvfrintrz.d 74;lasx.xvfrintrz.s 75;lasx.xvfrsqrt.d 74;lasx.xvfrsqrt.s 75;lasx.xvfrsqrte.d 74;lasx.xvfrsqrte.s 75;lasx.xvfrstp.b 51;lasx.xvfrstp.h 78;lasx.xvfrstpi.b 52;lasx.xvfrstpi.h 58;lasx.xvfsqrt.d 74;lasx.xvfsqrt.s 75;lasx.xvfsub.d 60;lasx.xvfsub.s 61;lasx.xvftint.l.d 62;lasx.xvftint.lu.d 62;lasx.xvftint.w.d 79;lasx.xvftint.w.s 63;lasx.xvftint.wu.s 63;lasx.xvftinth.l.s 80;lasx.xvftintl.l.s 80;lasx.xvftintrm.l.d 62;lasx.xvftintrm.w.d 79;lasx.xvftintrm.w.s 63;lasx.xvftintrmh.l.s 80;lasx.xvftintrml.l.s 80;lasx.xvftintrne.l.d 62;lasx.xvftintrne.w.d 79;lasx.xvftintrne.w.s 63;lasx.xvftintrneh.l.s 80;lasx.xvftintrnel.l.s 80;lasx.xvftintrp.l.d 62;lasx.xvftintrp.w.d 79;lasx.xvftintrp.w.s 63;lasx.xvftintrph.l.s 80;lasx.xvftintrpl.l.s 80;lasx.xvftintrz.l.d 62;lasx.xvftintrz.lu.d 62;lasx.xvftintrz.w.d 79;lasx.xvftintrz.w.s 63;lasx.xvftintrz.wu.s 63;lasx.xvftintrzh.l.s 80;lasx.xvftintrzl.l.s 80;lasx.xvhaddw.d.w 48;lasx.xvhaddw.du.wu 48;lasx.xvhaddw.h.b 49;lasx.xvhaddw.hu.bu 49;lasx.xvhaddw.q.d 41;lasx.xvhaddw.qu.du 41;lasx.xvhaddw.w.h 50;lasx.xvhaddw.wu.hu 50;lasx.xvhsubw.d.w 48;lasx.xvhsubw.du.wu 48;lasx.xvhsubw.h.b 49;lasx.xvhsubw.hu.bu 49;lasx.xvhsubw.q.d 41;lasx.xvhsubw.qu.du 41;lasx.xvhsubw.w.h 50;lasx.xvhsubw.wu.hu 50;lasx.xvilvh.b 40;lasx.xvilvh.d 41;lasx.xvilvh.h 42;lasx.xvilvh.w 43;lasx.xvilvl.b 40;lasx.xvilvl.d 41;lasx.xvilvl.h 42;lasx.xvilvl.w 43;lasx.xvinsgr2vr.d 81;lasx.xvinsgr2vr.w 82;lasx.xvinsve0.d 57;lasx.xvinsve0.w 59;lasx.xvld 83;lasx.xvldi 84;lasx.xvldrepl.b 83;lasx.xvldrepl.d 85;lasx.xvldrepl.h 86;lasx.xvldrepl.w 87;lasx.xvldx 88;lasx.xvmadd.b 51;lasx.xvmadd.d 89;lasx.xvmadd.h 78;lasx.xvmadd.w 90;lasx.xvmaddwev.d.w 91;lasx.xvmaddwev.d.wu 91;lasx.xvmaddwev.d.wu.w 91;lasx.xvmaddwev.h.b 92;lasx.xvmaddwev.h.bu 92;lasx.xvmaddwev.h.bu.b 92;lasx.xvmaddwev.q.d 89;lasx.xvmaddwev.q.du 89;lasx.xvmaddwev.q.du.d 89;lasx.xvmaddwev.w.h 93;lasx.xvmaddwev.w.hu 93;lasx.xvmaddwev.w.hu.h 93;lasx.xvmaddwod.d.w 91;lasx.xvmaddwod.d.wu 91;lasx.xvmaddwod.d.wu.w 91;lasx.xvmaddwod.h.b 92;lasx.xvmaddwod.h.bu 92;lasx.xvmaddwod.h.bu.b 92;lasx.xvmaddwod.q.d 89;lasx.xvmaddwod.q.du 89;lasx.xvmaddwod.q.du.d 89;lasx.xvmaddwod.w.h 93;lasx.xvmaddwod.w.hu 93;lasx.xvmaddwod.w.hu.h 93;lasx.xvmax.b 40;lasx.xvmax.bu 40;lasx.xvmax.d 41;lasx.xvmax.du 41;lasx.xvmax.h 42;lasx.xvmax.hu 42;lasx.xvmax.w 43;lasx.xvmax.wu 43;lasx.xvmaxi.b 44;lasx.xvmaxi.bu 44;lasx.xvmaxi.d 45;lasx.xvmaxi.du 45;lasx.xvmaxi.h 46;lasx.xvmaxi.hu 46;lasx.xvmaxi.w 47;lasx.xvmaxi.wu 47;lasx.xvmin.b 40;lasx.xvmin.bu 40;lasx.xvmin.d 41;lasx.xvmin.du 41;lasx.xvmin.h 42;lasx.xvmin.hu 42;lasx.xvmin.w 43;lasx.xvmin.wu 43;lasx.xvmini.b 44;lasx.xvmini.bu 44;lasx.xvmini.d 45;lasx.xvmini.du 45;lasx.xvmini.h 46;lasx.xvmini.hu 46;lasx.xvmini.w 47;lasx.xvmini.wu 47;lasx.xvmod.b 40;lasx.xvmod.bu 40;lasx.xvmod.d 41;lasx.xvmod.du 41;lasx.xvmod.h 42;lasx.xvmod.hu 42;lasx.xvmod.w 43;lasx.xvmod.wu 43;lasx.xvmskgez.b 53;lasx.xvmskltz.b 53;lasx.xvmskltz.d 54;lasx.xvmskltz.h 55;lasx.xvmskltz.w 56;lasx.xvmsknz.b 53;lasx.xvmsub.b 51;lasx.xvmsub.d 89;lasx.xvmsub.h 78;lasx.xvmsub.w 90;lasx.xvmuh.b 40;lasx.xvmuh.bu 40;lasx.xvmuh.d 41;lasx.xvmuh.du 41;lasx.xvmuh.h 42;lasx.xvmuh.hu 42;lasx.xvmuh.w 43;lasx.xvmuh.wu 43;lasx.xvmul.b 40;lasx.xvmul.d 41;lasx.xvmul.h 42;lasx.xvmul.w 43;lasx.xvmulwev.d.w 48;lasx.xvmulwev.d.wu 48;lasx.xvmulwev.d.wu.w 48;lasx.xvmulwev.h.b 49;lasx.xvmulwev.h.bu 49;lasx.xvmulwev.h.bu.b 49;lasx.xvmulwev.q.d 41;lasx.xvmulwev.q.du 41;lasx.xvmulwev.q.du.d 41;lasx.xvmulwev.w.h 50;lasx.xvmulwev.w.hu 50;lasx.xvmulwev.w.hu.h 50;lasx.xvmulwod.d.w 48;lasx.xvmulwod.d.wu 48;lasx.xvmulwod.d.wu.w 48;lasx.xvmulwod.h.b 49;lasx.xvmulwod.h.bu 49;lasx.xvmulwod.h.bu.b 49;lasx.xvmulwod.q.d 41;lasx.xvmulwod.q.du 41;lasx.xvmulwod.q.du.d 41;lasx.xvmulwod.w.h 50;lasx.xvmulwod.w.hu 50;lasx.xvmulwod.w.hu.h 50;lasx.xvneg.b 53;lasx.xvneg.d 54;lasx.xvneg.h 55;lasx.xvneg.w 56;lasx.xvnor.v 40;lasx.xvnori.b 44;lasx.xvor.v 40;lasx.xvori.b 44;lasx.xvorn.v 40;lasx.xvpackev.b 40;lasx.xvpackev.d 41;lasx.xvpackev.h 42;lasx.xvpackev.w 43;lasx.xvpackod.b 40;lasx.xvpackod.d 41;lasx.xvpackod.h 42;lasx.xvpackod.w 43;lasx.xvpcnt.b 53;lasx.xvpcnt.d 54;lasx.xvpcnt.h 55;lasx.xvpcnt.w 56;lasx.xvperm.w 43;lasx.xvpermi.d 45;lasx.xvpermi.q 52;lasx.xvpermi.w 59;lasx.xvpickev.b 40;lasx.xvpickev.d 41;lasx.xvpickev.h 42;lasx.xvpickev.w 43;lasx.xvpickod.b 40;lasx.xvpickod.d 41;lasx.xvpickod.h 42;lasx.xvpickod.w 43;lasx.xvpickve.d 45;lasx.xvpickve.d.f 94;lasx.xvpickve.w 47;lasx.xvpickve.w.f 95;lasx.xvpickve2gr.d 96;lasx.xvpickve2gr.du 96;lasx.xvpickve2gr.w 97;lasx.xvpickve2gr.wu 97;lasx.xvrepl128vei.b 44;lasx.xvrepl128vei.d 45;lasx.xvrepl128vei.h 46;lasx.xvrepl128vei.w 47;lasx.xvreplgr2vr.b 98;lasx.xvreplgr2vr.d 99;lasx.xvreplgr2vr.h 100;lasx.xvreplgr2vr.w 101;lasx.xvrepli.b 102;lasx.xvrepli.d 84;lasx.xvrepli.h 103;lasx.xvrepli.w 104;lasx.xvreplve.b 105;lasx.xvreplve.d 106;lasx.xvreplve.h 107;lasx.xvreplve.w 108;lasx.xvreplve0.b 53;lasx.xvreplve0.d 54;lasx.xvreplve0.h 55;lasx.xvreplve0.q 53;lasx.xvreplve0.w 56;lasx.xvrotr.b 40;lasx.xvrotr.d 41;lasx.xvrotr.h 42;lasx.xvrotr.w 43;lasx.xvrotri.b 44;lasx.xvrotri.d 45;lasx.xvrotri.h 46;lasx.xvrotri.w 47;lasx.xvsadd.b 40;lasx.xvsadd.bu 40;lasx.xvsadd.d 41;lasx.xvsadd.du 41;lasx.xvsadd.h 42;lasx.xvsadd.hu 42;lasx.xvsadd.w 43;lasx.xvsadd.wu 43;lasx.xvsat.b 44;lasx.xvsat.bu 44;lasx.xvsat.d 45;lasx.xvsat.du 45;lasx.xvsat.h 46;lasx.xvsat.hu 46;lasx.xvsat.w 47;lasx.xvsat.wu 47;lasx.xvseq.b 40;lasx.xvseq.d 41;lasx.xvseq.h 42;lasx.xvseq.w 43;lasx.xvseqi.b 44;lasx.xvseqi.d 45;lasx.xvseqi.h 46;lasx.xvseqi.w 47;lasx.xvshuf.b 51;lasx.xvshuf.d 89;lasx.xvshuf.h 78;lasx.xvshuf.w 90;lasx.xvshuf4i.b 44;lasx.xvshuf4i.d 57;lasx.xvshuf4i.h 46;lasx.xvshuf4i.w 47;lasx.xvsigncov.b 40;lasx.xvsigncov.d 41;lasx.xvsigncov.h 42;lasx.xvsigncov.w 43;lasx.xvsle.b 40;lasx.xvsle.bu 40;lasx.xvsle.d 41;lasx.xvsle.du 41;lasx.xvsle.h 42;lasx.xvsle.hu 42;lasx.xvsle.w 43;lasx.xvsle.wu 43;lasx.xvslei.b 44;lasx.xvslei.bu 44;lasx.xvslei.d 45;lasx.xvslei.du 45;lasx.xvslei.h 46;lasx.xvslei.hu 46;lasx.xvslei.w 47;lasx.xvslei.wu 47;lasx.xvsll.b 40;lasx.xvsll.d 41;lasx.xvsll.h 42;lasx.xvsll.w 43;lasx.xvslli.b 44;lasx.xvslli.d 45;lasx.xvslli.h 46;lasx.xvslli.w 47;lasx.xvsllwil.d.w 109;lasx.xvsllwil.du.wu 109;lasx.xvsllwil.h.b 110;lasx.xvsllwil.hu.bu 110;lasx.xvsllwil.w.h 111;lasx.xvsllwil.wu.hu 111;lasx.xvslt.b 40;lasx.xvslt.bu 40;lasx.xvslt.d 41;lasx.xvslt.du 41;lasx.xvslt.h 42;lasx.xvslt.hu 42;lasx.xvslt.w 43;lasx.xvslt.wu 43;lasx.xvslti.b 44;lasx.xvslti.bu 44;lasx.xvslti.d 45;lasx.xvslti.du 45;lasx.xvslti.h 46;lasx.xvslti.hu 46;lasx.xvslti.w 47;lasx.xvslti.wu 47;lasx.xvsra.b 40;lasx.xvsra.d 41;lasx.xvsra.h 42;lasx.xvsra.w 43;lasx.xvsrai.b 44;lasx.xvsrai.d 45;lasx.xvsrai.h 46;lasx.xvsrai.w 47;lasx.xvsran.b.h 112;lasx.xvsran.h.w 113;lasx.xvsran.w.d 114;lasx.xvsrani.b.h 52;lasx.xvsrani.d.q 57;lasx.xvsrani.h.w 58;lasx.xvsrani.w.d 59;lasx.xvsrar.b 40;lasx.xvsrar.d 41;lasx.xvsrar.h 42;lasx.xvsrar.w 43;lasx.xvsrari.b 44;lasx.xvsrari.d 45;lasx.xvsrari.h 46;lasx.xvsrari.w 47;lasx.xvsrarn.b.h 112;lasx.xvsrarn.h.w 113;lasx.xvsrarn.w.d 114;lasx.xvsrarni.b.h 52;lasx.xvsrarni.d.q 57;lasx.xvsrarni.h.w 58;lasx.xvsrarni.w.d 59;lasx.xvsrl.b 40;lasx.xvsrl.d 41;lasx.xvsrl.h 42;lasx.xvsrl.w 43;lasx.xvsrli.b 44;lasx.xvsrli.d 45;lasx.xvsrli.h 46;lasx.xvsrli.w 47;lasx.xvsrln.b.h 112;lasx.xvsrln.h.w 113;lasx.xvsrln.w.d 114;lasx.xvsrlni.b.h 52;lasx.xvsrlni.d.q 57;lasx.xvsrlni.h.w 58;lasx.xvsrlni.w.d 59;lasx.xvsrlr.b 40;lasx.xvsrlr.d 41;lasx.xvsrlr.h 42;lasx.xvsrlr.w 43;lasx.xvsrlri.b 44;lasx.xvsrlri.d 45;lasx.xvsrlri.h 46;lasx.xvsrlri.w 47;lasx.xvsrlrn.b.h 112;lasx.xvsrlrn.h.w 113;lasx.xvsrlrn.w.d 114;lasx.xvsrlrni.b.h 52;lasx.xvsrlrni.d.q 57;lasx.xvsrlrni.h.w 58;lasx.xvsrlrni.w.d 59;lasx.xvssran.b.h 112;lasx.xvssran.bu.h 112;lasx.xvssran.h.w 113;lasx.xvssran.hu.w 113;lasx.xvssran.w.d 114;lasx.xvssran.wu.d 114;lasx.xvssrani.b.h 52;lasx.xvssrani.bu.h 52;lasx.xvssrani.d.q 57;lasx.xvssrani.du.q 57;lasx.xvssrani.h.w 58;lasx.xvssrani.hu.w 58;lasx.xvssrani.w.d 59;lasx.xvssrani.wu.d 59;lasx.xvssrarn.b.h 112;lasx.xvssrarn.bu.h 112;lasx.xvssrarn.h.w 113;lasx.xvssrarn.hu.w 113;lasx.xvssrarn.w.d 114;lasx.xvssrarn.wu.d 114;lasx.xvssrarni.b.h 52;lasx.xvssrarni.bu.h 52;lasx.xvssrarni.d.q 57;lasx.xvssrarni.du.q 57;lasx.xvssrarni.h.w 58;lasx.xvssrarni.hu.w 58;lasx.xvssrarni.w.d 59;lasx.xvssrarni.wu.d 59;lasx.xvssrln.b.h 112;lasx.xvssrln.bu.h 112;lasx.xvssrln.h.w 113;lasx.xvssrln.hu.w 113;lasx.xvssrln.w.d 114;lasx.xvssrln.wu.d 114;lasx.xvssrlni.b.h 52;lasx.xvssrlni.bu.h 52;lasx.xvssrlni.d.q 57;lasx.xvssrlni.du.q 57;lasx.xvssrlni.h.w 58;lasx.xvssrlni.hu.w 58;lasx.xvssrlni.w.d 59;lasx.xvssrlni.wu.d 59;lasx.xvssrlrn.b.h 112;lasx.xvssrlrn.bu.h 112;lasx.xvssrlrn.h.w 113;lasx.xvssrlrn.hu.w 113;lasx.xvssrlrn.w.d 114;lasx.xvssrlrn.wu.d 114;lasx.xvssrlrni.b.h 52;lasx.xvssrlrni.bu.h 52;lasx.xvssrlrni.d.q 57;lasx.xvssrlrni.du.q 57;lasx.xvssrlrni.h.w 58;lasx.xvssrlrni.hu.w 58;lasx.xvssrlrni.w.d 59;lasx.xvssrlrni.wu.d 59;lasx.xvssub.b 40;lasx.xvssub.bu 40;lasx.xvssub.d 41;lasx.xvssub.du 41;lasx.xvssub.h 42;lasx.xvssub.hu 42;lasx.xvssub.w 43;lasx.xvssub.wu 43;lasx.xvst 115;lasx.xvstelm.b 116;lasx.xvstelm.d 117;lasx.xvstelm.h 118;lasx.xvstelm.w 119;lasx.xvstx 120;lasx.xvsub.b 40;lasx.xvsub.d 41;lasx.xvsub.h 42;lasx.xvsub.q 41;lasx.xvsub.w 43;lasx.xvsubi.bu 44;lasx.xvsubi.du 45;lasx.xvsubi.hu 46;lasx.xvsubi.wu 47;lasx.xvsubwev.d.w 48;lasx.xvsubwev.d.wu 48;lasx.xvsubwev.h.b 49;lasx.xvsubwev.h.bu 49;lasx.xvsubwev.q.d 41;lasx.xvsubwev.q.du 41;lasx.xvsubwev.w.h 50;lasx.xvsubwev.w.hu 50;lasx.xvsubwod.d.w 48;lasx.xvsubwod.d.wu 48;lasx.xvsubwod.h.b 49;lasx.xvsubwod.h.bu 49;lasx.xvsubwod.q.d 41;lasx.xvsubwod.q.du 41;lasx.xvsubwod.w.h 50;lasx.xvsubwod.w.hu 50;lasx.xvxor.v 40;lasx.xvxori.b 44;lddir.d 121;ldpte.d 122;lsx.bnz.b 123;lsx.bnz.d 124;lsx.bnz.h 125;lsx.bnz.v 123;lsx.bnz.w 126;lsx.bz.b 123;lsx.bz.d 124;lsx.bz.h 125;lsx.bz.v 123;lsx.bz.w 126;lsx.vabsd.b 127;lsx.vabsd.bu 127;lsx.vabsd.d 128;lsx.vabsd.du 128;lsx.vabsd.h 129;lsx.vabsd.hu 129;lsx.vabsd.w 130;lsx.vabsd.wu 130;lsx.vadd.b 127;lsx.vadd.d 128;lsx.vadd.h 129;lsx.vadd.q 128;lsx.vadd.w 130;lsx.vadda.b 127;lsx.vadda.d 128;lsx.vadda.h 129;lsx.vadda.w 130;lsx.vaddi.bu 131;lsx.vaddi.du 132;lsx.vaddi.hu 133;lsx.vaddi.wu 134;lsx.vaddwev.d.w 135;lsx.vaddwev.d.wu 135;lsx.vaddwev.d.wu.w 135;lsx.vaddwev.h.b 136;lsx.vaddwev.h.bu 136;lsx.vaddwev.h.bu.b 136;lsx.vaddwev.q.d 128;lsx.vaddwev.q.du 128;lsx.vaddwev.q.du.d 128;lsx.vaddwev.w.h 137;lsx.vaddwev.w.hu 137;lsx.vaddwev.w.hu.h 137;lsx.vaddwod.d.w 135;lsx.vaddwod.d.wu 135;lsx.vaddwod.d.wu.w 135;lsx.vaddwod.h.b 136;lsx.vaddwod.h.bu 136;lsx.vaddwod.h.bu.b 136;lsx.vaddwod.q.d 128;lsx.vaddwod.q.du 128;lsx.vaddwod.q.du.d 128;lsx.vaddwod.w.h 137;lsx.vaddwod.w.hu 137;lsx.vaddwod.w.hu.h 137;lsx.vand.v 127;lsx.vandi.b 131;lsx.vandn.v 127;lsx.vavg.b 127;lsx.vavg.bu 127;lsx.vavg.d 128;lsx.vavg.du 128;lsx.vavg.h 129;lsx.vavg.hu 129;lsx.vavg.w 130;lsx.vavg.wu 130;lsx.vavgr.b 127;lsx.vavgr.bu 127;lsx.vavgr.d 128;lsx.vavgr.du 128;lsx.vavgr.h 129;lsx.vavgr.hu 129;lsx.vavgr.w 130;lsx.vavgr.wu 130;lsx.vbitclr.b 127;lsx.vbitclr.d 128;lsx.vbitclr.h 129;lsx.vbitclr.w 130;lsx.vbitclri.b 131;lsx.vbitclri.d 132;lsx.vbitclri.h 133;lsx.vbitclri.w 134;lsx.vbitrev.b 127;lsx.vbitrev.d 128;lsx.vbitrev.h 129;lsx.vbitrev.w 130;lsx.vbitrevi.b 131;lsx.vbitrevi.d 132;lsx.vbitrevi.h 133;lsx.vbitrevi.w 134;lsx.vbitsel.v 138;lsx.vbitseli.b 139;lsx.vbitset.b 127;lsx.vbitset.d 128;lsx.vbitset.h 129;lsx.vbitset.w 130;lsx.vbitseti.b 131;lsx.vbitseti.d 132;lsx.vbitseti.h 133;lsx.vbitseti.w 134;lsx.vbsll.v 131;lsx.vbsrl.v 131;lsx.vclo.b 140;lsx.vclo.d 141;lsx.vclo.h 142;lsx.vclo.w 143;lsx.vclz.b 140;lsx.vclz.d 141;lsx.vclz.h 142;lsx.vclz.w 143;lsx.vdiv.b 127;lsx.vdiv.bu 127;lsx.vdiv.d 128;lsx.vdiv.du 128;lsx.vdiv.h 129;lsx.vdiv.hu 129;lsx.vdiv.w 130;lsx.vdiv.wu 130;lsx.vexth.d.w 144;lsx.vexth.du.wu 144;lsx.vexth.h.b 145;lsx.vexth.hu.bu 145;lsx.vexth.q.d 141;lsx.vexth.qu.du 141;lsx.vexth.w.h 146;lsx.vexth.wu.hu 146;lsx.vextl.q.d 141;lsx.vextl.qu.du 141;lsx.vextrins.b 139;lsx.vextrins.d 147;lsx.vextrins.h 148;lsx.vextrins.w 149;lsx.vfadd.d 150;lsx.vfadd.s 151;lsx.vfclass.d 152;lsx.vfclass.s 153;lsx.vfcmp.caf.d 154;lsx.vfcmp.caf.s 155;lsx.vfcmp.ceq.d 154;lsx.vfcmp.ceq.s 155;lsx.vfcmp.cle.d 154;lsx.vfcmp.cle.s 155;lsx.vfcmp.clt.d 154;lsx.vfcmp.clt.s 155;lsx.vfcmp.cne.d 154;lsx.vfcmp.cne.s 155;lsx.vfcmp.cor.d 154;lsx.vfcmp.cor.s 155;lsx.vfcmp.cueq.d 154;lsx.vfcmp.cueq.s 155;lsx.vfcmp.cule.d 154;lsx.vfcmp.cule.s 155;lsx.vfcmp.cult.d 154;lsx.vfcmp.cult.s 155;lsx.vfcmp.cun.d 154;lsx.vfcmp.cun.s 155;lsx.vfcmp.cune.d 154;lsx.vfcmp.cune.s 155;lsx.vfcmp.saf.d 154;lsx.vfcmp.saf.s 155;lsx.vfcmp.seq.d 154;lsx.vfcmp.seq.s 155;lsx.vfcmp.sle.d 154;lsx.vfcmp.sle.s 155;lsx.vfcmp.slt.d 154;lsx.vfcmp.slt.s 155;lsx.vfcmp.sne.d 154;lsx.vfcmp.sne.s 155;lsx.vfcmp.sor.d 154;lsx.vfcmp.sor.s 155;lsx.vfcmp.sueq.d 154;lsx.vfcmp.sueq.s 155;lsx.vfcmp.sule.d 154;lsx.vfcmp.sule.s 155;lsx.vfcmp.sult.d 154;lsx.vfcmp.sult.s 155;lsx.vfcmp.sun.d 154;lsx.vfcmp.sun.s 155;lsx.vfcmp.sune.d 154;lsx.vfcmp.sune.s 155;lsx.vfcvt.h.s 156;lsx.vfcvt.s.d 157;lsx.vfcvth.d.s 158;lsx.vfcvth.s.h 159;lsx.vfcvtl.d.s 158;lsx.vfcvtl.s.h 159;lsx.vfdiv.d 150;lsx.vfdiv.s 151;lsx.vffint.d.l 160;lsx.vffint.d.lu 160;lsx.vffint.s.l 161;lsx.vffint.s.w 162;lsx.vffint.s.wu 162;lsx.vffinth.d.w 163;lsx.vffintl.d.w 163;lsx.vflogb.d 164;lsx.vflogb.s 165;lsx.vfmadd.d 166;lsx.vfmadd.s 167;lsx.vfmax.d 150;lsx.vfmax.s 151;lsx.vfmaxa.d 150;lsx.vfmaxa.s 151;lsx.vfmin.d 150;lsx.vfmin.s 151;lsx.vfmina.d 150;lsx.vfmina.s 151;lsx.vfmsub.d 166;lsx.vfmsub.s 167;lsx.vfmul.d 150;lsx.vfmul.s 151;lsx.vfnmadd.d 166;lsx.vfnmadd.s 167;lsx.vfnmsub.d 166;lsx.vfnmsub.s 167;lsx.vfrecip.d 164;lsx.vfrecip.s 165;lsx.vfrecipe.d 164;lsx.vfrecipe.s 165;lsx.vfrint.d 164;lsx.vfrint.s 165;lsx.vfrintrm.d 164;lsx.vfrintrm.s 165;lsx.vfrintrne.d 164;lsx.vfrintrne.s 165;lsx.vfrintrp.d 164;lsx.vfrintrp.s 165;lsx.vfrintrz.d 164;lsx.vfrintrz.s 165;lsx.vfrsqrt.d 164;lsx.vfrsqrt.s 165;lsx.vfrsqrte.d 164;lsx.vfrsqrte.s 165;lsx.vfrstp.b 138;lsx.vfrstp.h 168;lsx.vfrstpi.b 139;lsx.vfrstpi.h 148;lsx.vfsqrt.d 164;lsx.vfsqrt.s 165;lsx.vfsub.d 150;lsx.vfsub.s 151;lsx.vftint.l.d 152;lsx.vftint.lu.d 152;lsx.vftint.w.d 169;lsx.vftint.w.s 153;lsx.vftint.wu.s 153;lsx.vftinth.l.s 170;lsx.vftintl.l.s 170;lsx.vftintrm.l.d 152;lsx.vftintrm.w.d 169;lsx.vftintrm.w.s 153;lsx.vftintrmh.l.s 170;lsx.vftintrml.l.s 170;lsx.vftintrne.l.d 152;lsx.vftintrne.w.d 169;lsx.vftintrne.w.s 153;lsx.vftintrneh.l.s 170;lsx.vftintrnel.l.s 170;lsx.vftintrp.l.d 152;lsx.vftintrp.w.d 169;lsx.vftintrp.w.s 153;lsx.vftintrph.l.s 170;lsx.vftintrpl.l.s 170;lsx.vftintrz.l.d 152;lsx.vftintrz.lu.d 152;lsx.vftintrz.w.d 169;lsx.vftintrz.w.s 153;lsx.vftintrz.wu.s 153;lsx.vftintrzh.l.s 170;lsx.vftintrzl.l.s 170;lsx.vhaddw.d.w 135;lsx.vhaddw.du.wu 135;lsx.vhaddw.h.b 136;lsx.vhaddw.hu.bu 136;lsx.vhaddw.q.d 128;lsx.vhaddw.qu.du 128;lsx.vhaddw.w.h 137;lsx.vhaddw.wu.hu 137;lsx.vhsubw.d.w 135;lsx.vhsubw.du.wu 135;lsx.vhsubw.h.b 136;lsx.vhsubw.hu.bu 136;lsx.vhsubw.q.d 128;lsx.vhsubw.qu.du 128;lsx.vhsubw.w.h 137;lsx.vhsubw.wu.hu 137;lsx.vilvh.b 127;lsx.vilvh.d 128;lsx.vilvh.h 129;lsx.vilvh.w 130;lsx.vilvl.b 127;lsx.vilvl.d 128;lsx.vilvl.h 129;lsx.vilvl.w 130;lsx.vinsgr2vr.b 171;lsx.vinsgr2vr.d 172;lsx.vinsgr2vr.h 173;lsx.vinsgr2vr.w 174;lsx.vld 175;lsx.vldi 176;lsx.vldrepl.b 175;lsx.vldrepl.d 177;lsx.vldrepl.h 178;lsx.vldrepl.w 179;lsx.vldx 180;lsx.vmadd.b 138;lsx.vmadd.d 181;lsx.vmadd.h 168;lsx.vmadd.w 182;lsx.vmaddwev.d.w 183;lsx.vmaddwev.d.wu 183;lsx.vmaddwev.d.wu.w 183;lsx.vmaddwev.h.b 184;lsx.vmaddwev.h.bu 184;lsx.vmaddwev.h.bu.b 184;lsx.vmaddwev.q.d 181;lsx.vmaddwev.q.du 181;lsx.vmaddwev.q.du.d 181;lsx.vmaddwev.w.h 185;lsx.vmaddwev.w.hu 185;lsx.vmaddwev.w.hu.h 185;lsx.vmaddwod.d.w 183;lsx.vmaddwod.d.wu 183;lsx.vmaddwod.d.wu.w 183;lsx.vmaddwod.h.b 184;lsx.vmaddwod.h.bu 184;lsx.vmaddwod.h.bu.b 184;lsx.vmaddwod.q.d 181;lsx.vmaddwod.q.du 181;lsx.vmaddwod.q.du.d 181;lsx.vmaddwod.w.h 185;lsx.vmaddwod.w.hu 185;lsx.vmaddwod.w.hu.h 185;lsx.vmax.b 127;lsx.vmax.bu 127;lsx.vmax.d 128;lsx.vmax.du 128;lsx.vmax.h 129;lsx.vmax.hu 129;lsx.vmax.w 130;lsx.vmax.wu 130;lsx.vmaxi.b 131;lsx.vmaxi.bu 131;lsx.vmaxi.d 132;lsx.vmaxi.du 132;lsx.vmaxi.h 133;lsx.vmaxi.hu 133;lsx.vmaxi.w 134;lsx.vmaxi.wu 134;lsx.vmin.b 127;lsx.vmin.bu 127;lsx.vmin.d 128;lsx.vmin.du 128;lsx.vmin.h 129;lsx.vmin.hu 129;lsx.vmin.w 130;lsx.vmin.wu 130;lsx.vmini.b 131;lsx.vmini.bu 131;lsx.vmini.d 132;lsx.vmini.du 132;lsx.vmini.h 133;lsx.vmini.hu 133;lsx.vmini.w 134;lsx.vmini.wu 134;lsx.vmod.b 127;lsx.vmod.bu 127;lsx.vmod.d 128;lsx.vmod.du 128;lsx.vmod.h 129;lsx.vmod.hu 129;lsx.vmod.w 130;lsx.vmod.wu 130;lsx.vmskgez.b 140;lsx.vmskltz.b 140;lsx.vmskltz.d 141;lsx.vmskltz.h 142;lsx.vmskltz.w 143;lsx.vmsknz.b 140;lsx.vmsub.b 138;lsx.vmsub.d 181;lsx.vmsub.h 168;lsx.vmsub.w 182;lsx.vmuh.b 127;lsx.vmuh.bu 127;lsx.vmuh.d 128;lsx.vmuh.du 128;lsx.vmuh.h 129;lsx.vmuh.hu 129;lsx.vmuh.w 130;lsx.vmuh.wu 130;lsx.vmul.b 127;lsx.vmul.d 128;lsx.vmul.h 129;lsx.vmul.w 130;lsx.vmulwev.d.w 135;lsx.vmulwev.d.wu 135;lsx.vmulwev.d.wu.w 135;lsx.vmulwev.h.b 136;lsx.vmulwev.h.bu 136;lsx.vmulwev.h.bu.b 136;lsx.vmulwev.q.d 128;lsx.vmulwev.q.du 128;lsx.vmulwev.q.du.d 128;lsx.vmulwev.w.h 137;lsx.vmulwev.w.hu 137;lsx.vmulwev.w.hu.h 137;lsx.vmulwod.d.w 135;lsx.vmulwod.d.wu 135;lsx.vmulwod.d.wu.w 135;lsx.vmulwod.h.b 136;lsx.vmulwod.h.bu 136;lsx.vmulwod.h.bu.b 136;lsx.vmulwod.q.d 128;lsx.vmulwod.q.du 128;lsx.vmulwod.q.du.d 128;lsx.vmulwod.w.h 137;lsx.vmulwod.w.hu 137;lsx.vmulwod.w.hu.h 137;lsx.vneg.b 140;lsx.vneg.d 141;lsx.vneg.h 142;lsx.vneg.w 143;lsx.vnor.v 127;lsx.vnori.b 131;lsx.vor.v 127;lsx.vori.b 131;lsx.vorn.v 127;lsx.vpackev.b 127;lsx.vpackev.d 128;lsx.vpackev.h 129;lsx.vpackev.w 130;lsx.vpackod.b 127;lsx.vpackod.d 128;lsx.vpackod.h 129;lsx.vpackod.w 130;lsx.vpcnt.b 140;lsx.vpcnt.d 141;lsx.vpcnt.h 142;lsx.vpcnt.w 143;lsx.vpermi.w 149;lsx.vpickev.b 127;lsx.vpickev.d 128;lsx.vpickev.h 129;lsx.vpickev.w 130;lsx.vpickod.b 127;lsx.vpickod.d 128;lsx.vpickod.h 129;lsx.vpickod.w 130;lsx.vpickve2gr.b 186;lsx.vpickve2gr.bu 186;lsx.vpickve2gr.d 187;lsx.vpickve2gr.du 187;lsx.vpickve2gr.h 188;lsx.vpickve2gr.hu 188;lsx.vpickve2gr.w 189;lsx.vpickve2gr.wu 189;lsx.vreplgr2vr.b 190;lsx.vreplgr2vr.d 191;lsx.vreplgr2vr.h 192;lsx.vreplgr2vr.w 193;lsx.vrepli.b 194;lsx.vrepli.d 176;lsx.vrepli.h 195;lsx.vrepli.w 196;lsx.vreplve.b 197;lsx.vreplve.d 198;lsx.vreplve.h 199;lsx.vreplve.w 200;lsx.vreplvei.b 131;lsx.vreplvei.d 132;lsx.vreplvei.h 133;lsx.vreplvei.w 134;lsx.vrotr.b 127;lsx.vrotr.d 128;lsx.vrotr.h 129;lsx.vrotr.w 130;lsx.vrotri.b 131;lsx.vrotri.d 132;lsx.vrotri.h 133;lsx.vrotri.w 134;lsx.vsadd.b 127;lsx.vsadd.bu 127;lsx.vsadd.d 128;lsx.vsadd.du 128;lsx.vsadd.h 129;lsx.vsadd.hu 129;lsx.vsadd.w 130;lsx.vsadd.wu 130;lsx.vsat.b 131;lsx.vsat.bu 131;lsx.vsat.d 132;lsx.vsat.du 132;lsx.vsat.h 133;lsx.vsat.hu 133;lsx.vsat.w 134;lsx.vsat.wu 134;lsx.vseq.b 127;lsx.vseq.d 128;lsx.vseq.h 129;lsx.vseq.w 130;lsx.vseqi.b 131;lsx.vseqi.d 132;lsx.vseqi.h 133;lsx.vseqi.w 134;lsx.vshuf.b 138;lsx.vshuf.d 181;lsx.vshuf.h 168;lsx.vshuf.w 182;lsx.vshuf4i.b 131;lsx.vshuf4i.d 147;lsx.vshuf4i.h 133;lsx.vshuf4i.w 134;lsx.vsigncov.b 127;lsx.vsigncov.d 128;lsx.vsigncov.h 129;lsx.vsigncov.w 130;lsx.vsle.b 127;lsx.vsle.bu 127;lsx.vsle.d 128;lsx.vsle.du 128;lsx.vsle.h 129;lsx.vsle.hu 129;lsx.vsle.w 130;lsx.vsle.wu 130;lsx.vslei.b 131;lsx.vslei.bu 131;lsx.vslei.d 132;lsx.vslei.du 132;lsx.vslei.h 133;lsx.vslei.hu 133;lsx.vslei.w 134;lsx.vslei.wu 134;lsx.vsll.b 127;lsx.vsll.d 128;lsx.vsll.h 129;lsx.vsll.w 130;lsx.vslli.b 131;lsx.vslli.d 132;lsx.vslli.h 133;lsx.vslli.w 134;lsx.vsllwil.d.w 201;lsx.vsllwil.du.wu 201;lsx.vsllwil.h.b 202;lsx.vsllwil.hu.bu 202;lsx.vsllwil.w.h 203;lsx.vsllwil.wu.hu 203;lsx.vslt.b 127;lsx.vslt.bu 127;lsx.vslt.d 128;lsx.vslt.du 128;lsx.vslt.h 129;lsx.vslt.hu 129;lsx.vslt.w 130;lsx.vslt.wu 130;lsx.vslti.b 131;lsx.vslti.bu 131;lsx.vslti.d 132;lsx.vslti.du 132;lsx.vslti.h 133;lsx.vslti.hu 133;lsx.vslti.w 134;lsx.vslti.wu 134;lsx.vsra.b 127;lsx.vsra.d 128;lsx.vsra.h 129;lsx.vsra.w 130;lsx.vsrai.b 131;lsx.vsrai.d 132;lsx.vsrai.h 133;lsx.vsrai.w 134;lsx.vsran.b.h 204;lsx.vsran.h.w 205;lsx.vsran.w.d 206;lsx.vsrani.b.h 139;lsx.vsrani.d.q 147;lsx.vsrani.h.w 148;lsx.vsrani.w.d 149;lsx.vsrar.b 127;lsx.vsrar.d 128;lsx.vsrar.h 129;lsx.vsrar.w 130;lsx.vsrari.b 131;lsx.vsrari.d 132;lsx.vsrari.h 133;lsx.vsrari.w 134;lsx.vsrarn.b.h 204;lsx.vsrarn.h.w 205;lsx.vsrarn.w.d 206;lsx.vsrarni.b.h 139;lsx.vsrarni.d.q 147;lsx.vsrarni.h.w 148;lsx.vsrarni.w.d 149;lsx.vsrl.b 127;lsx.vsrl.d 128;lsx.vsrl.h 129;lsx.vsrl.w 130;lsx.vsrli.b 131;lsx.vsrli.d 132;lsx.vsrli.h 133;lsx.vsrli.w 134;lsx.vsrln.b.h 204;lsx.vsrln.h.w 205;lsx.vsrln.w.d 206;lsx.vsrlni.b.h 139;lsx.vsrlni.d.q 147;lsx.vsrlni.h.w 148;lsx.vsrlni.w.d 149;lsx.vsrlr.b 127;lsx.vsrlr.d 128;lsx.vsrlr.h 129;lsx.vsrlr.w 130;lsx.vsrlri.b 131;lsx.vsrlri.d 132;lsx.vsrlri.h 133;lsx.vsrlri.w 134;lsx.vsrlrn.b.h 204;lsx.vsrlrn.h.w 205;lsx.vsrlrn.w.d 206;lsx.vsrlrni.b.h 139;lsx.vsrlrni.d.q 147;lsx.vsrlrni.h.w 148;lsx.vsrlrni.w.d 149;lsx.vssran.b.h 204;lsx.vssran.bu.h 204;lsx.vssran.h.w 205;lsx.vssran.hu.w 205;lsx.vssran.w.d 206;lsx.vssran.wu.d 206;lsx.vssrani.b.h 139;lsx.vssrani.bu.h 139;lsx.vssrani.d.q 147;lsx.vssrani.du.q 147;lsx.vssrani.h.w 148;lsx.vssrani.hu.w 148;lsx.vssrani.w.d 149;lsx.vssrani.wu.d 149;lsx.vssrarn.b.h 204;lsx.vssrarn.bu.h 204;lsx.vssrarn.h.w 205;lsx.vssrarn.hu.w 205;lsx.vssrarn.w.d 206;lsx.vssrarn.wu.d 206;lsx.vssrarni.b.h 139;lsx.vssrarni.bu.h 139;lsx.vssrarni.d.q 147;lsx.vssrarni.du.q 147;lsx.vssrarni.h.w 148;lsx.vssrarni.hu.w 148;lsx.vssrarni.w.d 149;lsx.vssrarni.wu.d 149;lsx.vssrln.b.h 204;lsx.vssrln.bu.h 204;lsx.vssrln.h.w 205;lsx.vssrln.hu.w 205;lsx.vssrln.w.d 206;lsx.vssrln.wu.d 206;lsx.vssrlni.b.h 139;lsx.vssrlni.bu.h 139;lsx.vssrlni.d.q 147;lsx.vssrlni.du.q 147;lsx.vssrlni.h.w 148;lsx.vssrlni.hu.w 148;lsx.vssrlni.w.d 149;lsx.vssrlni.wu.d 149;lsx.vssrlrn.b.h 204;lsx.vssrlrn.bu.h 204;lsx.vssrlrn.h.w 205;lsx.vssrlrn.hu.w 205;lsx.vssrlrn.w.d 206;lsx.vssrlrn.wu.d 206;lsx.vssrlrni.b.h 139;lsx.vssrlrni.bu.h 139;lsx.vssrlrni.d.q 147;lsx.vssrlrni.du.q 147;lsx.vssrlrni.h.w 148;lsx.vssrlrni.hu.w 148;lsx.vssrlrni.w.d 149;lsx.vssrlrni.wu.d 149;lsx.vssub.b 127;lsx.vssub.bu 127;lsx.vssub.d 128;lsx.vssub.du 128;lsx.vssub.h 129;lsx.vssub.hu 129;lsx.vssub.w 130;lsx.vssub.wu 130;lsx.vst 207;lsx.vstelm.b 208;lsx.vstelm.d 209;lsx.vstelm.h 210;lsx.vstelm.w 211;lsx.vstx 212;lsx.vsub.b 127;lsx.vsub.d 128;lsx.vsub.h 129;lsx.vsub.q 128;lsx.vsub.w 130;lsx.vsubi.bu 131;lsx.vsubi.du 132;lsx.vsubi.hu 133;lsx.vsubi.wu 134;lsx.vsubwev.d.w 135;lsx.vsubwev.d.wu 135;lsx.vsubwev.h.b 136;lsx.vsubwev.h.bu 136;lsx.vsubwev.q.d 128;lsx.vsubwev.q.du 128;lsx.vsubwev.w.h 137;lsx.vsubwev.w.hu 137;lsx.vsubwod.d.w 135;lsx.vsubwod.d.wu 135;lsx.vsubwod.h.b 136;lsx.vsubwod.h.bu 136;lsx.vsubwod.q.d 128;lsx.vsubwod.q.du 128;lsx.vsubwod.w.h 137;lsx.vsubwod.w.hu 137;lsx.vxor.v 127;lsx.vxori.b 131;masked.atomicrmw.add.i32 213;masked.atomicrmw.add.i64 214;masked.atomicrmw.max.i32 215;masked.atomicrmw.max.i64 216;masked.atomicrmw.min.i32 215;masked.atomicrmw.min.i64 216;masked.atomicrmw.nand.i32 213;masked.atomicrmw.nand.i64 214;masked.atomicrmw.sub.i32 213;masked.atomicrmw.sub.i64 214;masked.atomicrmw.umax.i32 213;masked.atomicrmw.umax.i64 214;masked.atomicrmw.umin.i32 213;masked.atomicrmw.umin.i64 214;masked.atomicrmw.xchg.i32 213;masked.atomicrmw.xchg.i64 214;masked.cmpxchg.i32 215;masked.cmpxchg.i64 216;movfcsr2gr 8;movgr2fcsr 217;syscall 1;`, `16-23 nounwind|void i64 i64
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
