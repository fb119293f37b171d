// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const nvvm = [`;abs.bf16 0 1;abs.bf16x2 2 3;activemask 4;add.rm.d 5;add.rm.f 6;add.rm.ftz.f 6;add.rm.ftz.sat.f 7;add.rm.sat.f 7;add.rn.d 5;add.rn.f 6;add.rn.ftz.f 6;add.rn.ftz.sat.f 7;add.rn.ftz.sat.f16 8;add.rn.ftz.sat.v2f16 9;add.rn.sat.f 7;add.rn.sat.f16 8;add.rn.sat.v2f16 9;add.rp.d 5;add.rp.f 6;add.rp.ftz.f 6;add.rp.ftz.sat.f 7;add.rp.sat.f 7;add.rz.d 5;add.rz.f 6;add.rz.ftz.f 6;add.rz.ftz.sat.f 7;add.rz.sat.f 7;applypriority.L2.evict.normal 10;applypriority.global.L2.evict.normal 11;atomic.add.gen.f.cta 12;atomic.add.gen.f.sys 12;atomic.add.gen.i.cta 13;atomic.add.gen.i.sys 13;atomic.and.gen.i.cta 13;atomic.and.gen.i.sys 13;atomic.cas.gen.i.cta 14;atomic.cas.gen.i.sys 14;atomic.dec.gen.i.cta 13;atomic.dec.gen.i.sys 13;atomic.exch.gen.i.cta 13;atomic.exch.gen.i.sys 13;atomic.inc.gen.i.cta 13;atomic.inc.gen.i.sys 13;atomic.load.dec.32 15;atomic.load.inc.32 15;atomic.max.gen.i.cta 13;atomic.max.gen.i.sys 13;atomic.min.gen.i.cta 13;atomic.min.gen.i.sys 13;atomic.or.gen.i.cta 13;atomic.or.gen.i.sys 13;atomic.xor.gen.i.cta 13;atomic.xor.gen.i.sys 13;bar.sync 16;bar.warp.sync 17;barrier 18;barrier.cluster.arrive 19;barrier.cluster.arrive.aligned 20;barrier.cluster.arrive.relaxed 19;barrier.cluster.arrive.relaxed.aligned 20;barrier.cluster.wait 19;barrier.cluster.wait.aligned 20;barrier.cta.arrive.aligned.count 21;barrier.cta.arrive.count 21;barrier.cta.red.and.aligned.all 22;barrier.cta.red.and.aligned.count 23;barrier.cta.red.and.all 22;barrier.cta.red.and.count 23;barrier.cta.red.or.aligned.all 22;barrier.cta.red.or.aligned.count 23;barrier.cta.red.or.all 22;barrier.cta.red.or.count 23;barrier.cta.red.popc.aligned.all 24;barrier.cta.red.popc.aligned.count 25;barrier.cta.red.popc.all 24;barrier.cta.red.popc.count 25;barrier.cta.sync.aligned.all 26;barrier.cta.sync.aligned.count 21;barrier.cta.sync.all 26;barrier.cta.sync.count 21;barrier.n 16;barrier.sync 16;barrier.sync.cnt 18;barrier0 27;barrier0.and 28;barrier0.or 28;barrier0.popc 28;bf16x2.to.e2m1x2.rn.relu.satfinite 29;bf16x2.to.e2m1x2.rn.satfinite 29;bf16x2.to.e2m3x2.rn.relu.satfinite 29;bf16x2.to.e2m3x2.rn.satfinite 29;bf16x2.to.e3m2x2.rn.relu.satfinite 29;bf16x2.to.e3m2x2.rn.satfinite 29;bf16x2.to.e4m3x2.rn.relu.satfinite 29;bf16x2.to.e4m3x2.rn.satfinite 29;bf16x2.to.e5m2x2.rn.relu.satfinite 29;bf16x2.to.e5m2x2.rn.satfinite 29;bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 30;bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 30;bf16x2.to.ue8m0x2.rp 31;bf16x2.to.ue8m0x2.rp.satfinite 31;bf16x2.to.ue8m0x2.rz 31;bf16x2.to.ue8m0x2.rz.satfinite 31;bf2h.rn 32;bf2h.rn.ftz 32;bitcast.d2ll 33;bitcast.f2i 34;bitcast.i2f 35;bitcast.ll2d 36;bmsk.clamp 37;bmsk.wrap 37;ceil.d 38;ceil.f 39;ceil.ftz.f 39;clusterlaunchcontrol.query_cancel.get_first_ctaid.x 40;clusterlaunchcontrol.query_cancel.get_first_ctaid.y 40;clusterlaunchcontrol.query_cancel.get_first_ctaid.z 40;clusterlaunchcontrol.query_cancel.is_canceled 41;clusterlaunchcontrol.try_cancel.async.multicast.shared 42;clusterlaunchcontrol.try_cancel.async.shared 42;compiler.error 43;compiler.warn 43;cos.approx.f 39;cos.approx.ftz.f 39;cp.async.bulk.commit.group 20;cp.async.bulk.global.to.shared.cluster 44 45;cp.async.bulk.global.to.shared.cta 46;cp.async.bulk.prefetch.L2 47;cp.async.bulk.shared.cta.to.cluster 48 49;cp.async.bulk.shared.cta.to.global 50;cp.async.bulk.shared.cta.to.global.bytemask 51;cp.async.bulk.tensor.g2s.cta.im2col.3d 52;cp.async.bulk.tensor.g2s.cta.im2col.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.5d 54;cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d 55;cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d 56;cp.async.bulk.tensor.g2s.cta.im2col.w.3d 55;cp.async.bulk.tensor.g2s.cta.im2col.w.4d 53;cp.async.bulk.tensor.g2s.cta.im2col.w.5d 56;cp.async.bulk.tensor.g2s.cta.tile.1d 57;cp.async.bulk.tensor.g2s.cta.tile.2d 58;cp.async.bulk.tensor.g2s.cta.tile.3d 59;cp.async.bulk.tensor.g2s.cta.tile.4d 60;cp.async.bulk.tensor.g2s.cta.tile.5d 61;cp.async.bulk.tensor.g2s.cta.tile.gather4.2d 61;cp.async.bulk.tensor.g2s.im2col.3d 62 63;cp.async.bulk.tensor.g2s.im2col.4d 64 65;cp.async.bulk.tensor.g2s.im2col.5d 66 67;cp.async.bulk.tensor.g2s.im2col.w.128.3d 68;cp.async.bulk.tensor.g2s.im2col.w.128.4d 69;cp.async.bulk.tensor.g2s.im2col.w.128.5d 70;cp.async.bulk.tensor.g2s.im2col.w.3d 68;cp.async.bulk.tensor.g2s.im2col.w.4d 69;cp.async.bulk.tensor.g2s.im2col.w.5d 70;cp.async.bulk.tensor.g2s.tile.1d 71 72;cp.async.bulk.tensor.g2s.tile.2d 73 74;cp.async.bulk.tensor.g2s.tile.3d 75 76;cp.async.bulk.tensor.g2s.tile.4d 77 78;cp.async.bulk.tensor.g2s.tile.5d 79 80;cp.async.bulk.tensor.g2s.tile.gather4.2d 81;cp.async.bulk.tensor.prefetch.im2col.3d 82;cp.async.bulk.tensor.prefetch.im2col.4d 83;cp.async.bulk.tensor.prefetch.im2col.5d 84;cp.async.bulk.tensor.prefetch.im2col.w.128.3d 85;cp.async.bulk.tensor.prefetch.im2col.w.128.4d 86;cp.async.bulk.tensor.prefetch.im2col.w.128.5d 87;cp.async.bulk.tensor.prefetch.im2col.w.3d 85;cp.async.bulk.tensor.prefetch.im2col.w.4d 86;cp.async.bulk.tensor.prefetch.im2col.w.5d 87;cp.async.bulk.tensor.prefetch.tile.1d 88;cp.async.bulk.tensor.prefetch.tile.2d 89;cp.async.bulk.tensor.prefetch.tile.3d 90;cp.async.bulk.tensor.prefetch.tile.4d 91;cp.async.bulk.tensor.prefetch.tile.5d 92;cp.async.bulk.tensor.prefetch.tile.gather4.2d 93;cp.async.bulk.tensor.reduce.add.im2col.3d 94;cp.async.bulk.tensor.reduce.add.im2col.4d 95;cp.async.bulk.tensor.reduce.add.im2col.5d 96;cp.async.bulk.tensor.reduce.add.tile.1d 97;cp.async.bulk.tensor.reduce.add.tile.2d 98;cp.async.bulk.tensor.reduce.add.tile.3d 94;cp.async.bulk.tensor.reduce.add.tile.4d 95;cp.async.bulk.tensor.reduce.add.tile.5d 96;cp.async.bulk.tensor.reduce.and.im2col.3d 94;cp.async.bulk.tensor.reduce.and.im2col.4d 95;cp.async.bulk.tensor.reduce.and.im2col.5d 96;cp.async.bulk.tensor.reduce.and.tile.1d 97;cp.async.bulk.tensor.reduce.and.tile.2d 98;cp.async.bulk.tensor.reduce.and.tile.3d 94;cp.async.bulk.tensor.reduce.and.tile.4d 95;cp.async.bulk.tensor.reduce.and.tile.5d 96;cp.async.bulk.tensor.reduce.dec.im2col.3d 94;cp.async.bulk.tensor.reduce.dec.im2col.4d 95;cp.async.bulk.tensor.reduce.dec.im2col.5d 96;cp.async.bulk.tensor.reduce.dec.tile.1d 97;cp.async.bulk.tensor.reduce.dec.tile.2d 98;cp.async.bulk.tensor.reduce.dec.tile.3d 94;cp.async.bulk.tensor.reduce.dec.tile.4d 95;cp.async.bulk.tensor.reduce.dec.tile.5d 96;cp.async.bulk.tensor.reduce.inc.im2col.3d 94;cp.async.bulk.tensor.reduce.inc.im2col.4d 95;cp.async.bulk.tensor.reduce.inc.im2col.5d 96;cp.async.bulk.tensor.reduce.inc.tile.1d 97;cp.async.bulk.tensor.reduce.inc.tile.2d 98;cp.async.bulk.tensor.reduce.inc.tile.3d 94;cp.async.bulk.tensor.reduce.inc.tile.4d 95;cp.async.bulk.tensor.reduce.inc.tile.5d 96;cp.async.bulk.tensor.reduce.max.im2col.3d 94;cp.async.bulk.tensor.reduce.max.im2col.4d 95;cp.async.bulk.tensor.reduce.max.im2col.5d 96;cp.async.bulk.tensor.reduce.max.tile.1d 97;cp.async.bulk.tensor.reduce.max.tile.2d 98;cp.async.bulk.tensor.reduce.max.tile.3d 94;cp.async.bulk.tensor.reduce.max.tile.4d 95;cp.async.bulk.tensor.reduce.max.tile.5d 96;cp.async.bulk.tensor.reduce.min.im2col.3d 94;cp.async.bulk.tensor.reduce.min.im2col.4d 95;cp.async.bulk.tensor.reduce.min.im2col.5d 96;cp.async.bulk.tensor.reduce.min.tile.1d 97;cp.async.bulk.tensor.reduce.min.tile.2d 98;cp.async.bulk.tensor.reduce.min.tile.3d 94;cp.async.bulk.tensor.reduce.min.tile.4d 95;cp.async.bulk.tensor.reduce.min.tile.5d 96;cp.async.bulk.tensor.reduce.or.im2col.3d 94;cp.async.bulk.tensor.reduce.or.im2col.4d 95;cp.async.bulk.tensor.reduce.or.im2col.5d 96;cp.async.bulk.tensor.reduce.or.tile.1d 97;cp.async.bulk.tensor.reduce.or.tile.2d 98;cp.async.bulk.tensor.reduce.or.tile.3d 94;cp.async.bulk.tensor.reduce.or.tile.4d 95;cp.async.bulk.tensor.reduce.or.tile.5d 96;cp.async.bulk.tensor.reduce.xor.im2col.3d 94;cp.async.bulk.tensor.reduce.xor.im2col.4d 95;cp.async.bulk.tensor.reduce.xor.im2col.5d 96;cp.async.bulk.tensor.reduce.xor.tile.1d 97;cp.async.bulk.tensor.reduce.xor.tile.2d 98;cp.async.bulk.tensor.reduce.xor.tile.3d 94;cp.async.bulk.tensor.reduce.xor.tile.4d 95;cp.async.bulk.tensor.reduce.xor.tile.5d 96;cp.async.bulk.tensor.s2g.im2col.3d 94;cp.async.bulk.tensor.s2g.im2col.4d 95;cp.async.bulk.tensor.s2g.im2col.5d 96;cp.async.bulk.tensor.s2g.tile.1d 97;cp.async.bulk.tensor.s2g.tile.2d 98;cp.async.bulk.tensor.s2g.tile.3d 94;cp.async.bulk.tensor.s2g.tile.4d 95;cp.async.bulk.tensor.s2g.tile.5d 96;cp.async.bulk.tensor.s2g.tile.scatter4.2d 99;cp.async.bulk.wait.group 100;cp.async.bulk.wait.group.read 100;cp.async.ca.shared.global.16 101 102 103;cp.async.ca.shared.global.16.s 104;cp.async.ca.shared.global.4 101 102 103;cp.async.ca.shared.global.4.s 104;cp.async.ca.shared.global.8 101 102 103;cp.async.ca.shared.global.8.s 104;cp.async.cg.shared.global.16 101 102 103;cp.async.cg.shared.global.16.s 104;cp.async.commit.group 105;cp.async.mbarrier.arrive 106 107 108;cp.async.mbarrier.arrive.noinc 106 107 108;cp.async.mbarrier.arrive.noinc.shared 109 110 111;cp.async.mbarrier.arrive.shared 109 110 111;cp.async.wait.all 105;cp.async.wait.group 112;d2f.rm 113;d2f.rm.ftz 113;d2f.rn 113;d2f.rn.ftz 113;d2f.rp 113;d2f.rp.ftz 113;d2f.rz 113;d2f.rz.ftz 113;d2i.hi 114;d2i.lo 114;d2i.rm 114;d2i.rn 114;d2i.rp 114;d2i.rz 114;d2ll.rm 115;d2ll.rn 115;d2ll.rp 115;d2ll.rz 115;d2ui.rm 114;d2ui.rn 114;d2ui.rp 114;d2ui.rz 114;d2ull.rm 115;d2ull.rn 115;d2ull.rp 115;d2ull.rz 115;discard.L2 10;discard.global.L2 11;div.approx.f 6;div.approx.ftz.f 6;div.full 116;div.full.ftz 116;div.rm.d 5;div.rm.f 6;div.rm.ftz.f 6;div.rn.d 5;div.rn.f 6;div.rn.ftz.f 6;div.rp.d 5;div.rp.f 6;div.rp.ftz.f 6;div.rz.d 5;div.rz.f 6;div.rz.ftz.f 6;e2m1x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e2m1x2.to.bf16x2.rn.scale.n2.ue8m0 117;e2m1x2.to.f16x2.rn 118;e2m1x2.to.f16x2.rn.relu 118;e2m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e2m3x2.to.bf16x2.rn.scale.n2.ue8m0 117;e2m3x2.to.f16x2.rn 118;e2m3x2.to.f16x2.rn.relu 118;e3m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e3m2x2.to.bf16x2.rn.scale.n2.ue8m0 117;e3m2x2.to.f16x2.rn 118;e3m2x2.to.f16x2.rn.relu 118;e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e4m3x2.to.bf16x2.rn.scale.n2.ue8m0 117;e4m3x2.to.f16x2.rn 119;e4m3x2.to.f16x2.rn.relu 119;e5m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;e5m2x2.to.bf16x2.rn.scale.n2.ue8m0 117;e5m2x2.to.f16x2.rn 119;e5m2x2.to.f16x2.rn.relu 119;elect.sync 120;ex2.approx 121;ex2.approx.d 122;ex2.approx.f 123;ex2.approx.f16 124;ex2.approx.f16x2 125;ex2.approx.ftz 121;ex2.approx.ftz.f 123;exit 126;f16x2.to.e2m1x2.rn.relu.satfinite 127;f16x2.to.e2m1x2.rn.satfinite 127;f16x2.to.e2m3x2.rn.relu.satfinite 127;f16x2.to.e2m3x2.rn.satfinite 127;f16x2.to.e3m2x2.rn.relu.satfinite 127;f16x2.to.e3m2x2.rn.satfinite 127;f16x2.to.e4m3x2.rn 128;f16x2.to.e4m3x2.rn.relu 128;f16x2.to.e5m2x2.rn 128;f16x2.to.e5m2x2.rn.relu 128;f2bf16.rn 129 130;f2bf16.rn.relu 129 130;f2bf16.rn.relu.satfinite 131;f2bf16.rn.satfinite 131;f2bf16.rz 129 130;f2bf16.rz.relu 129 130;f2bf16.rz.relu.satfinite 131;f2bf16.rz.satfinite 131;f2f16.rn 132;f2f16.rn.relu 132;f2f16.rn.relu.satfinite 132;f2f16.rn.satfinite 132;f2f16.rz 132;f2f16.rz.relu 132;f2f16.rz.relu.satfinite 132;f2f16.rz.satfinite 132;f2h.rn 133;f2h.rn.ftz 133;f2i.rm 134;f2i.rm.ftz 134;f2i.rn 134;f2i.rn.ftz 134;f2i.rp 134;f2i.rp.ftz 134;f2i.rz 134;f2i.rz.ftz 134;f2ll.rm 135;f2ll.rm.ftz 135;f2ll.rn 135;f2ll.rn.ftz 135;f2ll.rp 135;f2ll.rp.ftz 135;f2ll.rz 135;f2ll.rz.ftz 135;f2tf32.rn 136;f2tf32.rn.relu 136;f2tf32.rn.relu.satfinite 136;f2tf32.rn.satfinite 136;f2tf32.rna 134;f2tf32.rna.satfinite 136;f2tf32.rz 136;f2tf32.rz.relu 136;f2tf32.rz.relu.satfinite 136;f2tf32.rz.satfinite 136;f2ui.rm 134;f2ui.rm.ftz 134;f2ui.rn 134;f2ui.rn.ftz 134;f2ui.rp 134;f2ui.rp.ftz 134;f2ui.rz 134;f2ui.rz.ftz 134;f2ull.rm 135;f2ull.rm.ftz 135;f2ull.rn 135;f2ull.rn.ftz 135;f2ull.rp 135;f2ull.rp.ftz 135;f2ull.rz 135;f2ull.rz.ftz 135;f32x4.to.e2m1x4.rs.relu.satfinite 137;f32x4.to.e2m1x4.rs.satfinite 137;f32x4.to.e2m3x4.rs.relu.satfinite 138;f32x4.to.e2m3x4.rs.satfinite 138;f32x4.to.e3m2x4.rs.relu.satfinite 138;f32x4.to.e3m2x4.rs.satfinite 138;f32x4.to.e4m3x4.rs.relu.satfinite 138;f32x4.to.e4m3x4.rs.satfinite 138;f32x4.to.e5m2x4.rs.relu.satfinite 138;f32x4.to.e5m2x4.rs.satfinite 138;fabs 139;fabs.d 140;fabs.f 141;fabs.ftz 139;fabs.ftz.f 141;fence.acquire.sync_restrict.space.cluster.scope.cluster 142;fence.mbarrier_init.release.cluster 142;fence.proxy.alias 142;fence.proxy.async 142;fence.proxy.async.global 142;fence.proxy.async.shared_cluster 142;fence.proxy.async.shared_cta 142;fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster 142;fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster 142;fence.proxy.tensormap_generic.acquire.cluster 143 144;fence.proxy.tensormap_generic.acquire.cta 143 144;fence.proxy.tensormap_generic.acquire.gpu 143 144;fence.proxy.tensormap_generic.acquire.sys 143 144;fence.proxy.tensormap_generic.release.cluster 145;fence.proxy.tensormap_generic.release.cta 145;fence.proxy.tensormap_generic.release.gpu 145;fence.proxy.tensormap_generic.release.sys 145;fence.release.sync_restrict.space.cta.scope.cluster 142;fence.sc.cluster 19;ff.to.e2m1x2.rn.relu.satfinite 146;ff.to.e2m1x2.rn.satfinite 146;ff.to.e2m3x2.rn.relu.satfinite 146;ff.to.e2m3x2.rn.satfinite 146;ff.to.e3m2x2.rn.relu.satfinite 146;ff.to.e3m2x2.rn.satfinite 146;ff.to.e4m3x2.rn 147;ff.to.e4m3x2.rn.relu 147;ff.to.e5m2x2.rn 147;ff.to.e5m2x2.rn.relu 147;ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 148;ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 148;ff.to.ue8m0x2.rp 146;ff.to.ue8m0x2.rp.satfinite 146;ff.to.ue8m0x2.rz 146;ff.to.ue8m0x2.rz.satfinite 146;ff2bf16x2.rn 149 150;ff2bf16x2.rn.relu 149 150;ff2bf16x2.rn.relu.satfinite 151;ff2bf16x2.rn.satfinite 151;ff2bf16x2.rs 152;ff2bf16x2.rs.relu 152;ff2bf16x2.rs.relu.satfinite 152;ff2bf16x2.rs.satfinite 152;ff2bf16x2.rz 149 150;ff2bf16x2.rz.relu 149 150;ff2bf16x2.rz.relu.satfinite 151;ff2bf16x2.rz.satfinite 151;ff2f16x2.rn 153;ff2f16x2.rn.relu 153;ff2f16x2.rn.relu.satfinite 154;ff2f16x2.rn.satfinite 154;ff2f16x2.rs 155;ff2f16x2.rs.relu 155;ff2f16x2.rs.relu.satfinite 155;ff2f16x2.rs.satfinite 155;ff2f16x2.rz 153;ff2f16x2.rz.relu 153;ff2f16x2.rz.relu.satfinite 154;ff2f16x2.rz.satfinite 154;flo.s 156;flo.u 156;floor.d 38;floor.f 39;floor.ftz.f 39;fma.rm.d 157;fma.rm.f 158;fma.rm.ftz.f 158;fma.rm.ftz.sat.f 159;fma.rm.sat.f 159;fma.rn.bf16 160 161;fma.rn.bf16x2 162 163;fma.rn.d 157;fma.rn.f 158;fma.rn.f16 164;fma.rn.f16x2 165;fma.rn.ftz.bf16 166;fma.rn.ftz.bf16x2 167;fma.rn.ftz.f 158;fma.rn.ftz.f16 164;fma.rn.ftz.f16x2 165;fma.rn.ftz.relu.bf16 166;fma.rn.ftz.relu.bf16x2 167;fma.rn.ftz.relu.f16 164;fma.rn.ftz.relu.f16x2 165;fma.rn.ftz.sat.bf16 166;fma.rn.ftz.sat.bf16x2 167;fma.rn.ftz.sat.f 159;fma.rn.ftz.sat.f16 164;fma.rn.ftz.sat.f16x2 165;fma.rn.oob 168;fma.rn.oob.relu 168;fma.rn.relu.bf16 160 161;fma.rn.relu.bf16x2 162 163;fma.rn.relu.f16 164;fma.rn.relu.f16x2 165;fma.rn.sat.bf16 166;fma.rn.sat.bf16x2 167;fma.rn.sat.f 159;fma.rn.sat.f16 164;fma.rn.sat.f16x2 165;fma.rp.d 157;fma.rp.f 158;fma.rp.ftz.f 158;fma.rp.ftz.sat.f 159;fma.rp.sat.f 159;fma.rz.d 157;fma.rz.f 158;fma.rz.ftz.f 158;fma.rz.ftz.sat.f 159;fma.rz.sat.f 159;fmax.bf16 169 170;fmax.bf16x2 171 172;fmax.d 5;fmax.f 6;fmax.f16 173;fmax.f16x2 174;fmax.ftz.bf16 170;fmax.ftz.bf16x2 172;fmax.ftz.f 6;fmax.ftz.f16 173;fmax.ftz.f16x2 174;fmax.ftz.nan.bf16 170;fmax.ftz.nan.bf16x2 172;fmax.ftz.nan.f 175;fmax.ftz.nan.f16 173;fmax.ftz.nan.f16x2 174;fmax.ftz.nan.xorsign.abs.bf16 170;fmax.ftz.nan.xorsign.abs.bf16x2 172;fmax.ftz.nan.xorsign.abs.f 175;fmax.ftz.nan.xorsign.abs.f16 173;fmax.ftz.nan.xorsign.abs.f16x2 174;fmax.ftz.xorsign.abs.bf16 170;fmax.ftz.xorsign.abs.bf16x2 172;fmax.ftz.xorsign.abs.f 175;fmax.ftz.xorsign.abs.f16 173;fmax.ftz.xorsign.abs.f16x2 174;fmax.nan.bf16 169 170;fmax.nan.bf16x2 171 172;fmax.nan.f 175;fmax.nan.f16 173;fmax.nan.f16x2 174;fmax.nan.xorsign.abs.bf16 169 170;fmax.nan.xorsign.abs.bf16x2 171 172;fmax.nan.xorsign.abs.f 175;fmax.nan.xorsign.abs.f16 173;fmax.nan.xorsign.abs.f16x2 174;fmax.xorsign.abs.bf16 169 170;fmax.xorsign.abs.bf16x2 171 172;fmax.xorsign.abs.f 175;fmax.xorsign.abs.f16 173;fmax.xorsign.abs.f16x2 174;fmin.bf16 169 170;fmin.bf16x2 171 172;fmin.d 5;fmin.f 6;fmin.f16 173;fmin.f16x2 174;fmin.ftz.bf16 170;fmin.ftz.bf16x2 172;fmin.ftz.f 6;fmin.ftz.f16 173;fmin.ftz.f16x2 174;fmin.ftz.nan.bf16 170;fmin.ftz.nan.bf16x2 172;fmin.ftz.nan.f 175;fmin.ftz.nan.f16 173;fmin.ftz.nan.f16x2 174;fmin.ftz.nan.xorsign.abs.bf16 170;fmin.ftz.nan.xorsign.abs.bf16x2 172;fmin.ftz.nan.xorsign.abs.f 175;fmin.ftz.nan.xorsign.abs.f16 173;fmin.ftz.nan.xorsign.abs.f16x2 174;fmin.ftz.xorsign.abs.bf16 170;fmin.ftz.xorsign.abs.bf16x2 172;fmin.ftz.xorsign.abs.f 175;fmin.ftz.xorsign.abs.f16 173;fmin.ftz.xorsign.abs.f16x2 174;fmin.nan.bf16 169 170;fmin.nan.bf16x2 171 172;fmin.nan.f 175;fmin.nan.f16 173;fmin.nan.f16x2 174;fmin.nan.xorsign.abs.bf16 169 170;fmin.nan.xorsign.abs.bf16x2 171 172;fmin.nan.xorsign.abs.f 175;fmin.nan.xorsign.abs.f16 173;fmin.nan.xorsign.abs.f16x2 174;fmin.xorsign.abs.bf16 169 170;fmin.xorsign.abs.bf16x2 171 172;fmin.xorsign.abs.f 175;fmin.xorsign.abs.f16 173;fmin.xorsign.abs.f16x2 174;fns 176;fshl.clamp 177;fshr.clamp 177;getctarank 178;getctarank.shared.cluster 179;griddepcontrol.launch.dependents 145;griddepcontrol.wait 145;i2d.rm 180;i2d.rn 180;i2d.rp 180;i2d.rz 180;i2f.rm 181;i2f.rn 181;i2f.rp 181;i2f.rz 181;idp2a.s.s 182;idp2a.s.u 182;idp2a.u.s 182;idp2a.u.u 182;idp4a.s.s 183;idp4a.s.u 183;idp4a.u.s 183;idp4a.u.u 183;internal.addrspace.wrap 184;is_explicit_cluster 185;isspacep.const 186 187 188;isspacep.global 186 187 188;isspacep.local 186 187 188;isspacep.shared 186 187 188;isspacep.shared.cluster 188;istypep.sampler 189;istypep.surface 189;istypep.texture 189;ldg.global.f 190;ldg.global.i 191;ldg.global.p 192;ldmatrix.sync.aligned.m16n16.x1.trans.b8 193;ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 193;ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 193;ldmatrix.sync.aligned.m16n16.x2.trans.b8 194;ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 194;ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 194;ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 195;ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 195;ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 193;ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 193;ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 194;ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 194;ldmatrix.sync.aligned.m8n8.x1.b16 196;ldmatrix.sync.aligned.m8n8.x1.trans.b16 196;ldmatrix.sync.aligned.m8n8.x2.b16 197;ldmatrix.sync.aligned.m8n8.x2.trans.b16 197;ldmatrix.sync.aligned.m8n8.x4.b16 198;ldmatrix.sync.aligned.m8n8.x4.trans.b16 198;ldu.global.f 199;ldu.global.i 200;ldu.global.p 201;lg2.approx.d 38;lg2.approx.f 39;lg2.approx.ftz.f 39;ll2d.rm 202;ll2d.rn 202;ll2d.rp 202;ll2d.rz 202;ll2f.rm 203;ll2f.rn 203;ll2f.rp 203;ll2f.rz 203;lohi.i2d 204;mapa 205;mapa.shared.cluster 206 207;match.all.sync.i32p 208;match.all.sync.i64p 209 210;match.any.sync.i32 211;match.any.sync.i64 212 213;mbarrier.arrive 214 215 216;mbarrier.arrive.drop 214 215 216;mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta 218;mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster 217;mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta 218;mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster 217;mbarrier.arrive.drop.expect.tx.scope.cta.space.cta 218;mbarrier.arrive.drop.noComplete 219 220 221;mbarrier.arrive.drop.noComplete.shared 222 223 224;mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.drop.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.drop.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.drop.relaxed.scope.cta.space.cta 218;mbarrier.arrive.drop.scope.cluster.space.cluster 217;mbarrier.arrive.drop.scope.cluster.space.cta 218;mbarrier.arrive.drop.scope.cta.space.cluster 217;mbarrier.arrive.drop.scope.cta.space.cta 218;mbarrier.arrive.drop.shared 225 226 227;mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta 218;mbarrier.arrive.expect.tx.scope.cluster.space.cluster 217;mbarrier.arrive.expect.tx.scope.cluster.space.cta 218;mbarrier.arrive.expect.tx.scope.cta.space.cluster 217;mbarrier.arrive.expect.tx.scope.cta.space.cta 218;mbarrier.arrive.noComplete 219 220 221;mbarrier.arrive.noComplete.shared 222 223 224;mbarrier.arrive.relaxed.scope.cluster.space.cluster 217;mbarrier.arrive.relaxed.scope.cluster.space.cta 218;mbarrier.arrive.relaxed.scope.cta.space.cluster 217;mbarrier.arrive.relaxed.scope.cta.space.cta 218;mbarrier.arrive.scope.cluster.space.cluster 217;mbarrier.arrive.scope.cluster.space.cta 218;mbarrier.arrive.scope.cta.space.cluster 217;mbarrier.arrive.scope.cta.space.cta 218;mbarrier.arrive.shared 225 226 227;mbarrier.complete.tx.scope.cluster.space.cluster 217;mbarrier.complete.tx.scope.cluster.space.cta 228;mbarrier.complete.tx.scope.cta.space.cluster 217;mbarrier.complete.tx.scope.cta.space.cta 228;mbarrier.expect.tx.scope.cluster.space.cluster 217;mbarrier.expect.tx.scope.cluster.space.cta 228;mbarrier.expect.tx.scope.cta.space.cluster 217;mbarrier.expect.tx.scope.cta.space.cta 228;mbarrier.init 229 230 231;mbarrier.init.shared 232 233 234;mbarrier.inval 106 107 108;mbarrier.inval.shared 109 110 111;mbarrier.pending.count 235;mbarrier.test.wait 236 237 238;mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta 239;mbarrier.test.wait.parity.relaxed.scope.cta.space.cta 239;mbarrier.test.wait.parity.scope.cluster.space.cta 240;mbarrier.test.wait.parity.scope.cta.space.cta 240;mbarrier.test.wait.relaxed.scope.cluster.space.cta 241;mbarrier.test.wait.relaxed.scope.cta.space.cta 241;mbarrier.test.wait.scope.cluster.space.cta 242;mbarrier.test.wait.scope.cta.space.cta 242;mbarrier.test.wait.shared 243 244 245;mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta 239;mbarrier.try.wait.parity.relaxed.scope.cta.space.cta 239;mbarrier.try.wait.parity.scope.cluster.space.cta 240;mbarrier.try.wait.parity.scope.cta.space.cta 240;mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta 246;mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta 246;mbarrier.try.wait.parity.tl.scope.cluster.space.cta 247;mbarrier.try.wait.parity.tl.scope.cta.space.cta 247;mbarrier.try.wait.relaxed.scope.cluster.space.cta 241;mbarrier.try.wait.relaxed.scope.cta.space.cta 241;mbarrier.try.wait.scope.cluster.space.cta 242;mbarrier.try.wait.scope.cta.space.cta 242;mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta 248;mbarrier.try.wait.tl.relaxed.scope.cta.space.cta 248;mbarrier.try.wait.tl.scope.cluster.space.cta 249;mbarrier.try.wait.tl.scope.cta.space.cta 249;membar.cta 105;membar.gl 105;membar.sys 105;mma.and.popc.m16n8k128.row.col.b1 250;mma.and.popc.m16n8k256.row.col.b1 251;mma.and.popc.m8n8k128.row.col.b1 252;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 253;mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 253;mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 254;mma.m16n8k16.row.col.bf16 255;mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 256;mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 256;mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 256;mma.m16n8k16.row.col.f16.e5m2.e5m2.f16 256;mma.m16n8k16.row.col.f16.f16 257;mma.m16n8k16.row.col.f16.f32 258;mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 259;mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 259;mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 259;mma.m16n8k16.row.col.f32.e5m2.e5m2.f32 259;mma.m16n8k16.row.col.f32.f16 260;mma.m16n8k16.row.col.f32.f32 261;mma.m16n8k16.row.col.f64 262;mma.m16n8k16.row.col.s8 250;mma.m16n8k16.row.col.s8.u8 250;mma.m16n8k16.row.col.satfinite.s8 250;mma.m16n8k16.row.col.satfinite.s8.u8 250;mma.m16n8k16.row.col.satfinite.u8 250;mma.m16n8k16.row.col.satfinite.u8.s8 250;mma.m16n8k16.row.col.u8 250;mma.m16n8k16.row.col.u8.s8 250;mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 263;mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 263;mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 263;mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 263;mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 264;mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 264;mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 264;mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 263;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 264;mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 264;mma.m16n8k32.row.col.s4 250;mma.m16n8k32.row.col.s4.u4 250;mma.m16n8k32.row.col.s8 251;mma.m16n8k32.row.col.s8.u8 251;mma.m16n8k32.row.col.satfinite.s4 250;mma.m16n8k32.row.col.satfinite.s4.u4 250;mma.m16n8k32.row.col.satfinite.s8 251;mma.m16n8k32.row.col.satfinite.s8.u8 251;mma.m16n8k32.row.col.satfinite.u4 250;mma.m16n8k32.row.col.satfinite.u4.s4 250;mma.m16n8k32.row.col.satfinite.u8 251;mma.m16n8k32.row.col.satfinite.u8.s8 251;mma.m16n8k32.row.col.u4 250;mma.m16n8k32.row.col.u4.s4 250;mma.m16n8k32.row.col.u8 251;mma.m16n8k32.row.col.u8.s8 251;mma.m16n8k4.row.col.f64 265;mma.m16n8k4.row.col.tf32 266;mma.m16n8k64.row.col.s4 251;mma.m16n8k64.row.col.s4.u4 251;mma.m16n8k64.row.col.satfinite.s4 251;mma.m16n8k64.row.col.satfinite.s4.u4 251;mma.m16n8k64.row.col.satfinite.u4 251;mma.m16n8k64.row.col.satfinite.u4.s4 251;mma.m16n8k64.row.col.u4 251;mma.m16n8k64.row.col.u4.s4 251;mma.m16n8k8.row.col.bf16 266;mma.m16n8k8.row.col.f16.f16 267;mma.m16n8k8.row.col.f32.f32 268;mma.m16n8k8.row.col.f64 269;mma.m16n8k8.row.col.tf32 255;mma.m8n8k16.row.col.s8 252;mma.m8n8k16.row.col.s8.u8 252;mma.m8n8k16.row.col.satfinite.s8 252;mma.m8n8k16.row.col.satfinite.s8.u8 252;mma.m8n8k16.row.col.satfinite.u8 252;mma.m8n8k16.row.col.satfinite.u8.s8 252;mma.m8n8k16.row.col.u8 252;mma.m8n8k16.row.col.u8.s8 252;mma.m8n8k32.row.col.s4 252;mma.m8n8k32.row.col.s4.u4 252;mma.m8n8k32.row.col.satfinite.s4 252;mma.m8n8k32.row.col.satfinite.s4.u4 252;mma.m8n8k32.row.col.satfinite.u4 252;mma.m8n8k32.row.col.satfinite.u4.s4 252;mma.m8n8k32.row.col.u4 252;mma.m8n8k32.row.col.u4.s4 252;mma.m8n8k4.col.col.f16.f16 270;mma.m8n8k4.col.col.f32.f16 271;mma.m8n8k4.col.col.f32.f32 272;mma.m8n8k4.col.row.f16.f16 270;mma.m8n8k4.col.row.f32.f16 271;mma.m8n8k4.col.row.f32.f32 272;mma.m8n8k4.row.col.f16.f16 270;mma.m8n8k4.row.col.f32.f16 271;mma.m8n8k4.row.col.f32.f32 272;mma.m8n8k4.row.col.f64 273;mma.m8n8k4.row.row.f16.f16 270;mma.m8n8k4.row.row.f32.f16 271;mma.m8n8k4.row.row.f32.f32 272;mma.sp.m16n8k128.row.col.s4 274;mma.sp.m16n8k128.row.col.s4.u4 274;mma.sp.m16n8k128.row.col.satfinite.s4 274;mma.sp.m16n8k128.row.col.satfinite.s4.u4 274;mma.sp.m16n8k128.row.col.satfinite.u4 274;mma.sp.m16n8k128.row.col.satfinite.u4.s4 274;mma.sp.m16n8k128.row.col.u4 274;mma.sp.m16n8k128.row.col.u4.s4 274;mma.sp.m16n8k16.row.col.bf16 275;mma.sp.m16n8k16.row.col.f16.f16 276;mma.sp.m16n8k16.row.col.f32.f32 277;mma.sp.m16n8k16.row.col.tf32 278;mma.sp.m16n8k32.row.col.bf16 278;mma.sp.m16n8k32.row.col.f16.f16 279;mma.sp.m16n8k32.row.col.f32.f32 280;mma.sp.m16n8k32.row.col.s8 281;mma.sp.m16n8k32.row.col.s8.u8 281;mma.sp.m16n8k32.row.col.satfinite.s8 281;mma.sp.m16n8k32.row.col.satfinite.s8.u8 281;mma.sp.m16n8k32.row.col.satfinite.u8 281;mma.sp.m16n8k32.row.col.satfinite.u8.s8 281;mma.sp.m16n8k32.row.col.u8 281;mma.sp.m16n8k32.row.col.u8.s8 281;mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 282;mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 282;mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 282;mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 282;mma.sp.m16n8k64.row.col.s4 281;mma.sp.m16n8k64.row.col.s4.u4 281;mma.sp.m16n8k64.row.col.s8 274;mma.sp.m16n8k64.row.col.s8.u8 274;mma.sp.m16n8k64.row.col.satfinite.s4 281;mma.sp.m16n8k64.row.col.satfinite.s4.u4 281;mma.sp.m16n8k64.row.col.satfinite.s8 274;mma.sp.m16n8k64.row.col.satfinite.s8.u8 274;mma.sp.m16n8k64.row.col.satfinite.u4 281;mma.sp.m16n8k64.row.col.satfinite.u4.s4 281;mma.sp.m16n8k64.row.col.satfinite.u8 274;mma.sp.m16n8k64.row.col.satfinite.u8.s8 274;mma.sp.m16n8k64.row.col.u4 281;mma.sp.m16n8k64.row.col.u4.s4 281;mma.sp.m16n8k64.row.col.u8 274;mma.sp.m16n8k64.row.col.u8.s8 274;mma.sp.m16n8k8.row.col.tf32 275;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 283;mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 284;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 283;mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 283;mma.sp.ordered.metadata.m16n8k128.row.col.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 274;mma.sp.ordered.metadata.m16n8k128.row.col.u4 274;mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 274;mma.sp.ordered.metadata.m16n8k16.row.col.bf16 275;mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 276;mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32 277;mma.sp.ordered.metadata.m16n8k16.row.col.tf32 278;mma.sp.ordered.metadata.m16n8k32.row.col.bf16 278;mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 279;mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32 280;mma.sp.ordered.metadata.m16n8k32.row.col.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 281;mma.sp.ordered.metadata.m16n8k32.row.col.u8 281;mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 281;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 285;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 282;mma.sp.ordered.metadata.m16n8k64.row.col.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 274;mma.sp.ordered.metadata.m16n8k64.row.col.u4 281;mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 281;mma.sp.ordered.metadata.m16n8k64.row.col.u8 274;mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 274;mma.sp.ordered.metadata.m16n8k8.row.col.tf32 275;mma.xor.popc.m16n8k128.row.col.b1 250;mma.xor.popc.m16n8k256.row.col.b1 251;mma.xor.popc.m8n8k128.row.col.b1 252;move.double 38;move.float 39;move.i16 286;move.i32 287;move.i64 288;move.ptr 289;movmatrix.sync.aligned.m8n8.trans.b16 290;mul.rm.d 5;mul.rm.f 6;mul.rm.ftz.f 6;mul.rn.d 5;mul.rn.f 6;mul.rn.ftz.f 6;mul.rn.ftz.sat.f16 8;mul.rn.ftz.sat.v2f16 9;mul.rn.sat.f16 8;mul.rn.sat.v2f16 9;mul.rp.d 5;mul.rp.f 6;mul.rp.ftz.f 6;mul.rz.d 5;mul.rz.f 6;mul.rz.ftz.f 6;mul24.i 291;mul24.ui 291;mulhi.i 291;mulhi.ll 292;mulhi.s 293;mulhi.ui 291;mulhi.ull 292;mulhi.us 293;nanosleep 294;neg.bf16 0 295;neg.bf16x2 2 296;pm.event.mask 297;prefetch.L1 298;prefetch.L2 298;prefetch.global.L1 299;prefetch.global.L2 299;prefetch.global.L2.evict.last 299;prefetch.global.L2.evict.normal 299;prefetch.local.L1 300;prefetch.local.L2 300;prefetch.tensormap 301;prefetchu.L1 298;prmt 176;prmt.b4e 302;prmt.ecl 37;prmt.ecr 37;prmt.f4e 302;prmt.rc16 37;prmt.rc8 37;ptr.constant.to.gen 303;ptr.gen.to.constant 303;ptr.gen.to.global 303;ptr.gen.to.local 303;ptr.gen.to.param 304;ptr.gen.to.shared 303;ptr.global.to.gen 303;ptr.local.to.gen 303;ptr.param.to.gen 305;ptr.shared.to.gen 303;rcp.approx.ftz.d 38;rcp.approx.ftz.f 306;rcp.rm.d 38;rcp.rm.f 39;rcp.rm.ftz.f 39;rcp.rn.d 38;rcp.rn.f 39;rcp.rn.ftz.f 39;rcp.rp.d 38;rcp.rp.f 39;rcp.rp.ftz.f 39;rcp.rz.d 38;rcp.rz.f 39;rcp.rz.ftz.f 39;read.ptx.sreg.aggr_smem_size 307;read.ptx.sreg.clock 308;read.ptx.sreg.clock64 309;read.ptx.sreg.cluster.ctaid.w 310;read.ptx.sreg.cluster.ctaid.x 310;read.ptx.sreg.cluster.ctaid.y 310;read.ptx.sreg.cluster.ctaid.z 310;read.ptx.sreg.cluster.ctarank 310;read.ptx.sreg.cluster.nctaid.w 310;read.ptx.sreg.cluster.nctaid.x 310;read.ptx.sreg.cluster.nctaid.y 310;read.ptx.sreg.cluster.nctaid.z 310;read.ptx.sreg.cluster.nctarank 310;read.ptx.sreg.clusterid.w 310;read.ptx.sreg.clusterid.x 310;read.ptx.sreg.clusterid.y 310;read.ptx.sreg.clusterid.z 310;read.ptx.sreg.ctaid.w 311;read.ptx.sreg.ctaid.x 311;read.ptx.sreg.ctaid.y 311;read.ptx.sreg.ctaid.z 311;read.ptx.sreg.dynamic_smem_size 307;read.ptx.sreg.envreg0 311;read.ptx.sreg.envreg1 311;read.ptx.sreg.envreg10 311;read.ptx.sreg.envreg11 311;read.ptx.sreg.envreg12 311;read.ptx.sreg.envreg13 311;read.ptx.sreg.envreg14 311;read.ptx.sreg.envreg15 311;read.ptx.sreg.envreg16 311;read.ptx.sreg.envreg17 311;read.ptx.sreg.envreg18 311;read.ptx.sreg.envreg19 311;read.ptx.sreg.envreg2 311;read.ptx.sreg.envreg20 311;read.ptx.sreg.envreg21 311;read.ptx.sreg.envreg22 311;read.ptx.sreg.envreg23 311;read.ptx.sreg.envreg24 311;read.ptx.sreg.envreg25 311;read.ptx.sreg.envreg26 311;read.ptx.sreg.envreg27 311;read.ptx.sreg.envreg28 311;read.ptx.sreg.envreg29 311;read.ptx.sreg.envreg3 311;read.ptx.sreg.envreg30 311;read.ptx.sreg.envreg31 311;read.ptx.sreg.envreg4 311;read.ptx.sreg.envreg5 311;read.ptx.sreg.envreg6 311;read.ptx.sreg.envreg7 311;read.ptx.sreg.envreg8 311;read.ptx.sreg.envreg9 311;read.ptx.sreg.globaltimer 312;read.ptx.sreg.globaltimer.lo 313;read.ptx.sreg.gridid 311;read.ptx.sreg.laneid 311;read.ptx.sreg.lanemask.eq 311;read.ptx.sreg.lanemask.ge 311;read.ptx.sreg.lanemask.gt 311;read.ptx.sreg.lanemask.le 311;read.ptx.sreg.lanemask.lt 311;read.ptx.sreg.nclusterid.w 310;read.ptx.sreg.nclusterid.x 310;read.ptx.sreg.nclusterid.y 310;read.ptx.sreg.nclusterid.z 310;read.ptx.sreg.nctaid.w 311;read.ptx.sreg.nctaid.x 311;read.ptx.sreg.nctaid.y 311;read.ptx.sreg.nctaid.z 311;read.ptx.sreg.nsmid 311;read.ptx.sreg.ntid.w 311;read.ptx.sreg.ntid.x 311;read.ptx.sreg.ntid.y 311;read.ptx.sreg.ntid.z 311;read.ptx.sreg.nwarpid 311;read.ptx.sreg.pm0 308;read.ptx.sreg.pm1 308;read.ptx.sreg.pm2 308;read.ptx.sreg.pm3 308;read.ptx.sreg.pm4 314;read.ptx.sreg.reserved_smem_offset_0 314;read.ptx.sreg.reserved_smem_offset_1 314;read.ptx.sreg.reserved_smem_offset_begin 314;read.ptx.sreg.reserved_smem_offset_cap 314;read.ptx.sreg.reserved_smem_offset_end 314;read.ptx.sreg.smid 311;read.ptx.sreg.tid.w 311;read.ptx.sreg.tid.x 311;read.ptx.sreg.tid.y 311;read.ptx.sreg.tid.z 311;read.ptx.sreg.total_smem_size 307;read.ptx.sreg.warpid 311;read.ptx.sreg.warpsize 311;redux.sync.add 211;redux.sync.and 211;redux.sync.fmax 315;redux.sync.fmax.NaN 315;redux.sync.fmax.abs 315;redux.sync.fmax.abs.NaN 315;redux.sync.fmin 315;redux.sync.fmin.NaN 315;redux.sync.fmin.abs 315;redux.sync.fmin.abs.NaN 315;redux.sync.max 211;redux.sync.min 211;redux.sync.or 211;redux.sync.umax 211;redux.sync.umin 211;redux.sync.xor 211;reflect 316 317;rotate.b32 318;rotate.b64 319;rotate.right.b64 319;round.d 38;round.f 39;round.ftz.f 39;rsqrt.approx.d 38;rsqrt.approx.f 39;rsqrt.approx.ftz.d 320;rsqrt.approx.ftz.f 39;s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.relu.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 117;s2f6x2.to.bf16x2.rn.scale.n2.ue8m0 117;sad.i 176;sad.ll 321;sad.s 322;sad.ui 176;sad.ull 321;sad.us 322;saturate.d 38;saturate.f 39;saturate.ftz.f 39;setmaxnreg.dec.sync.aligned.u32 323 324;setmaxnreg.inc.sync.aligned.u32 323 324;sext.clamp 37;sext.wrap 37;shfl.bfly.f32 325;shfl.bfly.f32p 326;shfl.bfly.i32 327;shfl.bfly.i32p 328;shfl.down.f32 325;shfl.down.f32p 326;shfl.down.i32 327;shfl.down.i32p 328;shfl.idx.f32 325;shfl.idx.f32p 326;shfl.idx.i32 327;shfl.idx.i32p 328;shfl.sync.bfly.f32 329;shfl.sync.bfly.f32p 330;shfl.sync.bfly.i32 331;shfl.sync.bfly.i32p 332;shfl.sync.down.f32 329;shfl.sync.down.f32p 330;shfl.sync.down.i32 331;shfl.sync.down.i32p 332;shfl.sync.idx.f32 329;shfl.sync.idx.f32p 330;shfl.sync.idx.i32 331;shfl.sync.idx.i32p 332;shfl.sync.up.f32 329;shfl.sync.up.f32p 330;shfl.sync.up.i32 331;shfl.sync.up.i32p 332;shfl.up.f32 325;shfl.up.f32p 326;shfl.up.i32 327;shfl.up.i32p 328;sin.approx.f 39;sin.approx.ftz.f 39;sqrt.approx.f 39;sqrt.approx.ftz.f 39;sqrt.f 39;sqrt.rm.d 38;sqrt.rm.f 39;sqrt.rm.ftz.f 39;sqrt.rn.d 38;sqrt.rn.f 39;sqrt.rn.ftz.f 39;sqrt.rp.d 38;sqrt.rp.f 39;sqrt.rp.ftz.f 39;sqrt.rz.d 38;sqrt.rz.f 39;sqrt.rz.ftz.f 39;st.async 333;st.async.gpu 334;st.async.mmio.sys 335;st.async.sys 334;st.bulk 336;st.bulk.shared.cta 337;stmatrix.sync.aligned.m16n8.x1.trans.b8 338;stmatrix.sync.aligned.m16n8.x2.trans.b8 339;stmatrix.sync.aligned.m16n8.x4.trans.b8 340;stmatrix.sync.aligned.m8n8.x1.b16 338;stmatrix.sync.aligned.m8n8.x1.trans.b16 338;stmatrix.sync.aligned.m8n8.x2.b16 339;stmatrix.sync.aligned.m8n8.x2.trans.b16 339;stmatrix.sync.aligned.m8n8.x4.b16 340;stmatrix.sync.aligned.m8n8.x4.trans.b16 340;suld.1d.array.i16.clamp 341;suld.1d.array.i16.trap 342;suld.1d.array.i16.zero 341;suld.1d.array.i32.clamp 343;suld.1d.array.i32.trap 344;suld.1d.array.i32.zero 343;suld.1d.array.i64.clamp 345;suld.1d.array.i64.trap 346;suld.1d.array.i64.zero 345;suld.1d.array.i8.clamp 341;suld.1d.array.i8.trap 342;suld.1d.array.i8.zero 341;suld.1d.array.v2i16.clamp 347;suld.1d.array.v2i16.trap 348;suld.1d.array.v2i16.zero 347;suld.1d.array.v2i32.clamp 349;suld.1d.array.v2i32.trap 350;suld.1d.array.v2i32.zero 349;suld.1d.array.v2i64.clamp 351;suld.1d.array.v2i64.trap 352;suld.1d.array.v2i64.zero 351;suld.1d.array.v2i8.clamp 347;suld.1d.array.v2i8.trap 348;suld.1d.array.v2i8.zero 347;suld.1d.array.v4i16.clamp 353;suld.1d.array.v4i16.trap 354;suld.1d.array.v4i16.zero 353;suld.1d.array.v4i32.clamp 355;suld.1d.array.v4i32.trap 356;suld.1d.array.v4i32.zero 355;suld.1d.array.v4i8.clamp 353;suld.1d.array.v4i8.trap 354;suld.1d.array.v4i8.zero 353;suld.1d.i16.clamp 357;suld.1d.i16.trap 358;suld.1d.i16.zero 357;suld.1d.i32.clamp 359;suld.1d.i32.trap 360;suld.1d.i32.zero 359;suld.1d.i64.clamp 361;suld.1d.i64.trap 362;suld.1d.i64.zero 361;suld.1d.i8.clamp 357;suld.1d.i8.trap 358;suld.1d.i8.zero 357;suld.1d.v2i16.clamp 363;suld.1d.v2i16.trap 364;suld.1d.v2i16.zero 363;suld.1d.v2i32.clamp 365;suld.1d.v2i32.trap 366;suld.1d.v2i32.zero 365;suld.1d.v2i64.clamp 367;suld.1d.v2i64.trap 368;suld.1d.v2i64.zero 367;suld.1d.v2i8.clamp 363;suld.1d.v2i8.trap 364;suld.1d.v2i8.zero 363;suld.1d.v4i16.clamp 369;suld.1d.v4i16.trap 370;suld.1d.v4i16.zero 369;suld.1d.v4i32.clamp 371;suld.1d.v4i32.trap 372;suld.1d.v4i32.zero 371;suld.1d.v4i8.clamp 369;suld.1d.v4i8.trap 370;suld.1d.v4i8.zero 369;suld.2d.array.i16.clamp 373;suld.2d.array.i16.trap 374;suld.2d.array.i16.zero 373;suld.2d.array.i32.clamp 375;suld.2d.array.i32.trap 376;suld.2d.array.i32.zero 375;suld.2d.array.i64.clamp 377;suld.2d.array.i64.trap 378;suld.2d.array.i64.zero 377;suld.2d.array.i8.clamp 373;suld.2d.array.i8.trap 374;suld.2d.array.i8.zero 373;suld.2d.array.v2i16.clamp 379;suld.2d.array.v2i16.trap 380;suld.2d.array.v2i16.zero 379;suld.2d.array.v2i32.clamp 381;suld.2d.array.v2i32.trap 382;suld.2d.array.v2i32.zero 381;suld.2d.array.v2i64.clamp 383;suld.2d.array.v2i64.trap 384;suld.2d.array.v2i64.zero 383;suld.2d.array.v2i8.clamp 379;suld.2d.array.v2i8.trap 380;suld.2d.array.v2i8.zero 379;suld.2d.array.v4i16.clamp 385;suld.2d.array.v4i16.trap 386;suld.2d.array.v4i16.zero 385;suld.2d.array.v4i32.clamp 387;suld.2d.array.v4i32.trap 388;suld.2d.array.v4i32.zero 387;suld.2d.array.v4i8.clamp 385;suld.2d.array.v4i8.trap 386;suld.2d.array.v4i8.zero 385;suld.2d.i16.clamp 341;suld.2d.i16.trap 342;suld.2d.i16.zero 341;suld.2d.i32.clamp 343;suld.2d.i32.trap 344;suld.2d.i32.zero 343;suld.2d.i64.clamp 345;suld.2d.i64.trap 346;suld.2d.i64.zero 345;suld.2d.i8.clamp 341;suld.2d.i8.trap 342;suld.2d.i8.zero 341;suld.2d.v2i16.clamp 347;suld.2d.v2i16.trap 348;suld.2d.v2i16.zero 347;suld.2d.v2i32.clamp 349;suld.2d.v2i32.trap 350;suld.2d.v2i32.zero 349;suld.2d.v2i64.clamp 351;suld.2d.v2i64.trap 352;suld.2d.v2i64.zero 351;suld.2d.v2i8.clamp 347;suld.2d.v2i8.trap 348;suld.2d.v2i8.zero 347;suld.2d.v4i16.clamp 353;suld.2d.v4i16.trap 354;suld.2d.v4i16.zero 353;suld.2d.v4i32.clamp 355;suld.2d.v4i32.trap 356;suld.2d.v4i32.zero 355;suld.2d.v4i8.clamp 353;suld.2d.v4i8.trap 354;suld.2d.v4i8.zero 353;suld.3d.i16.clamp 373;suld.3d.i16.trap 374;suld.3d.i16.zero 373;suld.3d.i32.clamp 375;suld.3d.i32.trap 376;suld.3d.i32.zero 375;suld.3d.i64.clamp 377;suld.3d.i64.trap 378;suld.3d.i64.zero 377;suld.3d.i8.clamp 373;suld.3d.i8.trap 374;suld.3d.i8.zero 373;suld.3d.v2i16.clamp 379;suld.3d.v2i16.trap 380;suld.3d.v2i16.zero 379;suld.3d.v2i32.clamp 381;suld.3d.v2i32.trap 382;suld.3d.v2i32.zero 381;suld.3d.v2i64.clamp 383;suld.3d.v2i64.trap 384;suld.3d.v2i64.zero 383;suld.3d.v2i8.clamp 379;suld.3d.v2i8.trap 380;suld.3d.v2i8.zero 379;suld.3d.v4i16.clamp 385;suld.3d.v4i16.trap 386;suld.3d.v4i16.zero 385;suld.3d.v4i32.clamp 387;suld.3d.v4i32.trap 388;suld.3d.v4i32.zero 387;suld.3d.v4i8.clamp 385;suld.3d.v4i8.trap 386;suld.3d.v4i8.zero 385;suq.array.size 389;suq.channel.data.type 389;suq.channel.order 389;suq.depth 389;suq.height 389;suq.width 389;sust.b.1d.array.i16.clamp 390;sust.b.1d.array.i16.trap 391;sust.b.1d.array.i16.zero 390;sust.b.1d.array.i32.clamp 392;sust.b.1d.array.i32.trap 393;sust.b.1d.array.i32.zero 392;sust.b.1d.array.i64.clamp 394;sust.b.1d.array.i64.trap 395;sust.b.1d.array.i64.zero 394;sust.b.1d.array.i8.clamp 390;sust.b.1d.array.i8.trap 391;sust.b.1d.array.i8.zero 390;sust.b.1d.array.v2i16.clamp 396;sust.b.1d.array.v2i16.trap 397;sust.b.1d.array.v2i16.zero 396;sust.b.1d.array.v2i32.clamp 398;sust.b.1d.array.v2i32.trap 399;sust.b.1d.array.v2i32.zero 398;sust.b.1d.array.v2i64.clamp 400;sust.b.1d.array.v2i64.trap 401;sust.b.1d.array.v2i64.zero 400;sust.b.1d.array.v2i8.clamp 396;sust.b.1d.array.v2i8.trap 397;sust.b.1d.array.v2i8.zero 396;sust.b.1d.array.v4i16.clamp 402;sust.b.1d.array.v4i16.trap 403;sust.b.1d.array.v4i16.zero 402;sust.b.1d.array.v4i32.clamp 404;sust.b.1d.array.v4i32.trap 405;sust.b.1d.array.v4i32.zero 404;sust.b.1d.array.v4i8.clamp 402;sust.b.1d.array.v4i8.trap 403;sust.b.1d.array.v4i8.zero 402;sust.b.1d.i16.clamp 406;sust.b.1d.i16.trap 407;sust.b.1d.i16.zero 406;sust.b.1d.i32.clamp 408;sust.b.1d.i32.trap 409;sust.b.1d.i32.zero 408;sust.b.1d.i64.clamp 410;sust.b.1d.i64.trap 411;sust.b.1d.i64.zero 410;sust.b.1d.i8.clamp 406;sust.b.1d.i8.trap 407;sust.b.1d.i8.zero 406;sust.b.1d.v2i16.clamp 412;sust.b.1d.v2i16.trap 413;sust.b.1d.v2i16.zero 412;sust.b.1d.v2i32.clamp 392;sust.b.1d.v2i32.trap 393;sust.b.1d.v2i32.zero 392;sust.b.1d.v2i64.clamp 414;sust.b.1d.v2i64.trap 415;sust.b.1d.v2i64.zero 414;sust.b.1d.v2i8.clamp 412;sust.b.1d.v2i8.trap 413;sust.b.1d.v2i8.zero 412;sust.b.1d.v4i16.clamp 416;sust.b.1d.v4i16.trap 417;sust.b.1d.v4i16.zero 416;sust.b.1d.v4i32.clamp 418;sust.b.1d.v4i32.trap 419;sust.b.1d.v4i32.zero 418;sust.b.1d.v4i8.clamp 416;sust.b.1d.v4i8.trap 417;sust.b.1d.v4i8.zero 416;sust.b.2d.array.i16.clamp 420;sust.b.2d.array.i16.trap 421;sust.b.2d.array.i16.zero 420;sust.b.2d.array.i32.clamp 398;sust.b.2d.array.i32.trap 399;sust.b.2d.array.i32.zero 398;sust.b.2d.array.i64.clamp 422;sust.b.2d.array.i64.trap 423;sust.b.2d.array.i64.zero 422;sust.b.2d.array.i8.clamp 420;sust.b.2d.array.i8.trap 421;sust.b.2d.array.i8.zero 420;sust.b.2d.array.v2i16.clamp 424;sust.b.2d.array.v2i16.trap 425;sust.b.2d.array.v2i16.zero 424;sust.b.2d.array.v2i32.clamp 418;sust.b.2d.array.v2i32.trap 419;sust.b.2d.array.v2i32.zero 418;sust.b.2d.array.v2i64.clamp 426;sust.b.2d.array.v2i64.trap 427;sust.b.2d.array.v2i64.zero 426;sust.b.2d.array.v2i8.clamp 424;sust.b.2d.array.v2i8.trap 425;sust.b.2d.array.v2i8.zero 424;sust.b.2d.array.v4i16.clamp 428;sust.b.2d.array.v4i16.trap 429;sust.b.2d.array.v4i16.zero 428;sust.b.2d.array.v4i32.clamp 430;sust.b.2d.array.v4i32.trap 431;sust.b.2d.array.v4i32.zero 430;sust.b.2d.array.v4i8.clamp 428;sust.b.2d.array.v4i8.trap 429;sust.b.2d.array.v4i8.zero 428;sust.b.2d.i16.clamp 390;sust.b.2d.i16.trap 391;sust.b.2d.i16.zero 390;sust.b.2d.i32.clamp 392;sust.b.2d.i32.trap 393;sust.b.2d.i32.zero 392;sust.b.2d.i64.clamp 394;sust.b.2d.i64.trap 395;sust.b.2d.i64.zero 394;sust.b.2d.i8.clamp 390;sust.b.2d.i8.trap 391;sust.b.2d.i8.zero 390;sust.b.2d.v2i16.clamp 396;sust.b.2d.v2i16.trap 397;sust.b.2d.v2i16.zero 396;sust.b.2d.v2i32.clamp 398;sust.b.2d.v2i32.trap 399;sust.b.2d.v2i32.zero 398;sust.b.2d.v2i64.clamp 400;sust.b.2d.v2i64.trap 401;sust.b.2d.v2i64.zero 400;sust.b.2d.v2i8.clamp 396;sust.b.2d.v2i8.trap 397;sust.b.2d.v2i8.zero 396;sust.b.2d.v4i16.clamp 402;sust.b.2d.v4i16.trap 403;sust.b.2d.v4i16.zero 402;sust.b.2d.v4i32.clamp 404;sust.b.2d.v4i32.trap 405;sust.b.2d.v4i32.zero 404;sust.b.2d.v4i8.clamp 402;sust.b.2d.v4i8.trap 403;sust.b.2d.v4i8.zero 402;sust.b.3d.i16.clamp 420;sust.b.3d.i16.trap 421;sust.b.3d.i16.zero 420;sust.b.3d.i32.clamp 398;sust.b.3d.i32.trap 399;sust.b.3d.i32.zero 398;sust.b.3d.i64.clamp 422;sust.b.3d.i64.trap 423;sust.b.3d.i64.zero 422;sust.b.3d.i8.clamp 420;sust.b.3d.i8.trap 421;sust.b.3d.i8.zero 420;sust.b.3d.v2i16.clamp 424;sust.b.3d.v2i16.trap 425;sust.b.3d.v2i16.zero 424;sust.b.3d.v2i32.clamp 418;sust.b.3d.v2i32.trap 419;sust.b.3d.v2i32.zero 418;sust.b.3d.v2i64.clamp 426;sust.b.3d.v2i64.trap 427;sust.b.3d.v2i64.zero 426;sust.b.3d.v2i8.clamp 424;sust.b.3d.v2i8.trap 425;sust.b.3d.v2i8.zero 424;sust.b.3d.v4i16.clamp 428;sust.b.3d.v4i16.trap 429;sust.b.3d.v4i16.zero 428;sust.b.3d.v4i32.clamp 430;sust.b.3d.v4i32.trap 431;sust.b.3d.v4i32.zero 430;sust.b.3d.v4i8.clamp 428;sust.b.3d.v4i8.trap 429;sust.b.3d.v4i8.zero 428;sust.p.1d.array.i16.trap 391;sust.p.1d.array.i32.trap 393;sust.p.1d.array.i8.trap 391;sust.p.1d.array.v2i16.trap 397;sust.p.1d.array.v2i32.trap 399;sust.p.1d.array.v2i8.trap 397;sust.p.1d.array.v4i16.trap 403;sust.p.1d.array.v4i32.trap 405;sust.p.1d.array.v4i8.trap 403;sust.p.1d.i16.trap 407;sust.p.1d.i32.trap 409;sust.p.1d.i8.trap 407;sust.p.1d.v2i16.trap 413;sust.p.1d.v2i32.trap 393;sust.p.1d.v2i8.trap 413;sust.p.1d.v4i16.trap 417;sust.p.1d.v4i32.trap 419;sust.p.1d.v4i8.trap 417;sust.p.2d.array.i16.trap 421;sust.p.2d.array.i32.trap 399;sust.p.2d.array.i8.trap 421;sust.p.2d.array.v2i16.trap 425;sust.p.2d.array.v2i32.trap 419;sust.p.2d.array.v2i8.trap 425;sust.p.2d.array.v4i16.trap 429;sust.p.2d.array.v4i32.trap 431;sust.p.2d.array.v4i8.trap 429;sust.p.2d.i16.trap 391;sust.p.2d.i32.trap 393;sust.p.2d.i8.trap 391;sust.p.2d.v2i16.trap 397;sust.p.2d.v2i32.trap 399;sust.p.2d.v2i8.trap 397;sust.p.2d.v4i16.trap 403;sust.p.2d.v4i32.trap 405;sust.p.2d.v4i8.trap 403;sust.p.3d.i16.trap 421;sust.p.3d.i32.trap 399;sust.p.3d.i8.trap 421;sust.p.3d.v2i16.trap 425;sust.p.3d.v2i32.trap 419;sust.p.3d.v2i8.trap 425;sust.p.3d.v4i16.trap 429;sust.p.3d.v4i32.trap 431;sust.p.3d.v4i8.trap 429;swap.lo.hi.b64 432;tcgen05.alloc.cg1 433;tcgen05.alloc.cg2 433;tcgen05.alloc.shared.cg1 434;tcgen05.alloc.shared.cg2 434;tcgen05.commit.cg1 435;tcgen05.commit.cg2 435;tcgen05.commit.mc.cg1 436;tcgen05.commit.mc.cg2 436;tcgen05.commit.mc.shared.cg1 437;tcgen05.commit.mc.shared.cg2 437;tcgen05.commit.shared.cg1 438;tcgen05.commit.shared.cg2 438;tcgen05.cp.128x128b.b4x16_p64.cg1 439;tcgen05.cp.128x128b.b4x16_p64.cg2 439;tcgen05.cp.128x128b.b6x16_p32.cg1 439;tcgen05.cp.128x128b.b6x16_p32.cg2 439;tcgen05.cp.128x128b.cg1 439;tcgen05.cp.128x128b.cg2 439;tcgen05.cp.128x256b.b4x16_p64.cg1 439;tcgen05.cp.128x256b.b4x16_p64.cg2 439;tcgen05.cp.128x256b.b6x16_p32.cg1 439;tcgen05.cp.128x256b.b6x16_p32.cg2 439;tcgen05.cp.128x256b.cg1 439;tcgen05.cp.128x256b.cg2 439;tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 439;tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 439;tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 439;tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 439;tcgen05.cp.32x128b_warpx4.cg1 439;tcgen05.cp.32x128b_warpx4.cg2 439;tcgen05.cp.4x256b.b4x16_p64.cg1 439;tcgen05.cp.4x256b.b4x16_p64.cg2 439;tcgen05.cp.4x256b.b6x16_p32.cg1 439;tcgen05.cp.4x256b.b6x16_p32.cg2 439;tcgen05.cp.4x256b.cg1 439;tcgen05.cp.4x256b.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 439;tcgen05.cp.64x128b_warpx2_01_23.cg1 439;tcgen05.cp.64x128b_warpx2_01_23.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 439;tcgen05.cp.64x128b_warpx2_02_13.cg1 439;tcgen05.cp.64x128b_warpx2_02_13.cg2 439;tcgen05.dealloc.cg1 440;tcgen05.dealloc.cg2 440;tcgen05.fence.after.thread.sync 441;tcgen05.fence.before.thread.sync 441;tcgen05.ld.16x128b.x1 442;tcgen05.ld.16x128b.x16 443;tcgen05.ld.16x128b.x2 444;tcgen05.ld.16x128b.x32 445;tcgen05.ld.16x128b.x4 446;tcgen05.ld.16x128b.x64 447;tcgen05.ld.16x128b.x8 448;tcgen05.ld.16x256b.x1 444;tcgen05.ld.16x256b.x16 445;tcgen05.ld.16x256b.x2 446;tcgen05.ld.16x256b.x32 447;tcgen05.ld.16x256b.x4 448;tcgen05.ld.16x256b.x8 443;tcgen05.ld.16x32bx2.x1 449 450;tcgen05.ld.16x32bx2.x128 451;tcgen05.ld.16x32bx2.x16 452;tcgen05.ld.16x32bx2.x2 453;tcgen05.ld.16x32bx2.x32 454;tcgen05.ld.16x32bx2.x4 455;tcgen05.ld.16x32bx2.x64 456;tcgen05.ld.16x32bx2.x8 457;tcgen05.ld.16x64b.x1 458 459;tcgen05.ld.16x64b.x128 447;tcgen05.ld.16x64b.x16 448;tcgen05.ld.16x64b.x2 442;tcgen05.ld.16x64b.x32 443;tcgen05.ld.16x64b.x4 444;tcgen05.ld.16x64b.x64 445;tcgen05.ld.16x64b.x8 446;tcgen05.ld.32x32b.x1 458 459;tcgen05.ld.32x32b.x128 447;tcgen05.ld.32x32b.x16 448;tcgen05.ld.32x32b.x2 442;tcgen05.ld.32x32b.x32 443;tcgen05.ld.32x32b.x4 444;tcgen05.ld.32x32b.x64 445;tcgen05.ld.32x32b.x8 446;tcgen05.ld.red.16x32bx2.x128.f32 460;tcgen05.ld.red.16x32bx2.x128.i32 461;tcgen05.ld.red.16x32bx2.x16.f32 462;tcgen05.ld.red.16x32bx2.x16.i32 463;tcgen05.ld.red.16x32bx2.x2.f32 464;tcgen05.ld.red.16x32bx2.x2.i32 465;tcgen05.ld.red.16x32bx2.x32.f32 466;tcgen05.ld.red.16x32bx2.x32.i32 467;tcgen05.ld.red.16x32bx2.x4.f32 468;tcgen05.ld.red.16x32bx2.x4.i32 469;tcgen05.ld.red.16x32bx2.x64.f32 470;tcgen05.ld.red.16x32bx2.x64.i32 471;tcgen05.ld.red.16x32bx2.x8.f32 472;tcgen05.ld.red.16x32bx2.x8.i32 473;tcgen05.ld.red.32x32b.x128.f32 474;tcgen05.ld.red.32x32b.x128.i32 475;tcgen05.ld.red.32x32b.x16.f32 476;tcgen05.ld.red.32x32b.x16.i32 477;tcgen05.ld.red.32x32b.x2.f32 478;tcgen05.ld.red.32x32b.x2.i32 479;tcgen05.ld.red.32x32b.x32.f32 480;tcgen05.ld.red.32x32b.x32.i32 481;tcgen05.ld.red.32x32b.x4.f32 482;tcgen05.ld.red.32x32b.x4.i32 483;tcgen05.ld.red.32x32b.x64.f32 484;tcgen05.ld.red.32x32b.x64.i32 485;tcgen05.ld.red.32x32b.x8.f32 486;tcgen05.ld.red.32x32b.x8.i32 487;tcgen05.mma.shared 488;tcgen05.mma.shared.disable_output_lane.cg1 489;tcgen05.mma.shared.disable_output_lane.cg2 490;tcgen05.mma.shared.mxf4.block_scale 491;tcgen05.mma.shared.mxf4.block_scale.block32 491;tcgen05.mma.shared.mxf4nvf4.block_scale.block16 491;tcgen05.mma.shared.mxf4nvf4.block_scale.block32 491;tcgen05.mma.shared.mxf8f6f4.block_scale 491;tcgen05.mma.shared.mxf8f6f4.block_scale.block32 491;tcgen05.mma.shared.scale_d 492;tcgen05.mma.shared.scale_d.disable_output_lane.cg1 493;tcgen05.mma.shared.scale_d.disable_output_lane.cg2 494;tcgen05.mma.sp.shared 495;tcgen05.mma.sp.shared.disable_output_lane.cg1 496;tcgen05.mma.sp.shared.disable_output_lane.cg2 497;tcgen05.mma.sp.shared.mxf4.block_scale 498;tcgen05.mma.sp.shared.mxf4.block_scale.block32 498;tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 498;tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 498;tcgen05.mma.sp.shared.mxf8f6f4.block_scale 498;tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 498;tcgen05.mma.sp.shared.scale_d 499;tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1 500;tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 501;tcgen05.mma.sp.tensor 502;tcgen05.mma.sp.tensor.ashift 503;tcgen05.mma.sp.tensor.disable_output_lane.cg1 504;tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift 505;tcgen05.mma.sp.tensor.disable_output_lane.cg2 506;tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift 507;tcgen05.mma.sp.tensor.mxf4.block_scale 508;tcgen05.mma.sp.tensor.mxf4.block_scale.block32 508;tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 508;tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 508;tcgen05.mma.sp.tensor.mxf8f6f4.block_scale 508;tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32 508;tcgen05.mma.sp.tensor.scale_d 509;tcgen05.mma.sp.tensor.scale_d.ashift 510;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 511;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift 512;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 513;tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift 514;tcgen05.mma.tensor 515;tcgen05.mma.tensor.ashift 516;tcgen05.mma.tensor.disable_output_lane.cg1 517;tcgen05.mma.tensor.disable_output_lane.cg1.ashift 518;tcgen05.mma.tensor.disable_output_lane.cg2 519;tcgen05.mma.tensor.disable_output_lane.cg2.ashift 520;tcgen05.mma.tensor.mxf4.block_scale 521;tcgen05.mma.tensor.mxf4.block_scale.block32 521;tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 521;tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 521;tcgen05.mma.tensor.mxf8f6f4.block_scale 521;tcgen05.mma.tensor.mxf8f6f4.block_scale.block32 521;tcgen05.mma.tensor.scale_d 522;tcgen05.mma.tensor.scale_d.ashift 523;tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 524;tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift 525;tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 526;tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift 527;tcgen05.mma.ws.shared 528;tcgen05.mma.ws.shared.zero_col_mask 529;tcgen05.mma.ws.sp.shared 530;tcgen05.mma.ws.sp.shared.zero_col_mask 531;tcgen05.mma.ws.sp.tensor 532;tcgen05.mma.ws.sp.tensor.zero_col_mask 533;tcgen05.mma.ws.tensor 534;tcgen05.mma.ws.tensor.zero_col_mask 535;tcgen05.relinq.alloc.permit.cg1 441;tcgen05.relinq.alloc.permit.cg2 441;tcgen05.shift.down.cg1 536;tcgen05.shift.down.cg2 536;tcgen05.st.16x128b.x1 537;tcgen05.st.16x128b.x16 538;tcgen05.st.16x128b.x2 539;tcgen05.st.16x128b.x32 540;tcgen05.st.16x128b.x4 541;tcgen05.st.16x128b.x64 542;tcgen05.st.16x128b.x8 543;tcgen05.st.16x256b.x1 539;tcgen05.st.16x256b.x16 540;tcgen05.st.16x256b.x2 541;tcgen05.st.16x256b.x32 542;tcgen05.st.16x256b.x4 543;tcgen05.st.16x256b.x8 538;tcgen05.st.16x32bx2.x1 544 545;tcgen05.st.16x32bx2.x128 546;tcgen05.st.16x32bx2.x16 547;tcgen05.st.16x32bx2.x2 548;tcgen05.st.16x32bx2.x32 549;tcgen05.st.16x32bx2.x4 550;tcgen05.st.16x32bx2.x64 551;tcgen05.st.16x32bx2.x8 552;tcgen05.st.16x64b.x1 553 554;tcgen05.st.16x64b.x128 542;tcgen05.st.16x64b.x16 543;tcgen05.st.16x64b.x2 537;tcgen05.st.16x64b.x32 538;tcgen05.st.16x64b.x4 539;tcgen05.st.16x64b.x64 540;tcgen05.st.16x64b.x8 541;tcgen05.st.32x32b.x1 553 554;tcgen05.st.32x32b.x128 542;tcgen05.st.32x32b.x16 543;tcgen05.st.32x32b.x2 537;tcgen05.st.32x32b.x32 538;tcgen05.st.32x32b.x4 539;tcgen05.st.32x32b.x64 540;tcgen05.st.32x32b.x8 541;tcgen05.wait.ld 441;tcgen05.wait.st 441;tensormap.replace.box.dim 555 556;tensormap.replace.element.stride 555 556;tensormap.replace.elemtype 557;tensormap.replace.fill.mode 558;tensormap.replace.global.address 559;tensormap.replace.global.dim 555 556;tensormap.replace.global.stride 560 561;tensormap.replace.interleave.layout 562;tensormap.replace.rank 563;tensormap.replace.swizzle.atomicity 564;tensormap.replace.swizzle.mode 565;tex.1d.array.grad.v4f32.f32 566;tex.1d.array.grad.v4s32.f32 567;tex.1d.array.grad.v4u32.f32 567;tex.1d.array.level.v4f32.f32 568;tex.1d.array.level.v4s32.f32 569;tex.1d.array.level.v4u32.f32 569;tex.1d.array.v4f32.f32 570;tex.1d.array.v4f32.s32 571;tex.1d.array.v4s32.f32 572;tex.1d.array.v4s32.s32 573;tex.1d.array.v4u32.f32 572;tex.1d.array.v4u32.s32 573;tex.1d.grad.v4f32.f32 574;tex.1d.grad.v4s32.f32 575;tex.1d.grad.v4u32.f32 575;tex.1d.level.v4f32.f32 576;tex.1d.level.v4s32.f32 577;tex.1d.level.v4u32.f32 577;tex.1d.v4f32.f32 578;tex.1d.v4f32.s32 579;tex.1d.v4s32.f32 580;tex.1d.v4s32.s32 581;tex.1d.v4u32.f32 580;tex.1d.v4u32.s32 581;tex.2d.array.grad.v4f32.f32 582;tex.2d.array.grad.v4s32.f32 583;tex.2d.array.grad.v4u32.f32 583;tex.2d.array.level.v4f32.f32 566;tex.2d.array.level.v4s32.f32 567;tex.2d.array.level.v4u32.f32 567;tex.2d.array.v4f32.f32 568;tex.2d.array.v4f32.s32 584;tex.2d.array.v4s32.f32 569;tex.2d.array.v4s32.s32 585;tex.2d.array.v4u32.f32 569;tex.2d.array.v4u32.s32 585;tex.2d.grad.v4f32.f32 586;tex.2d.grad.v4s32.f32 587;tex.2d.grad.v4u32.f32 587;tex.2d.level.v4f32.f32 574;tex.2d.level.v4s32.f32 575;tex.2d.level.v4u32.f32 575;tex.2d.v4f32.f32 576;tex.2d.v4f32.s32 571;tex.2d.v4s32.f32 577;tex.2d.v4s32.s32 573;tex.2d.v4u32.f32 577;tex.2d.v4u32.s32 573;tex.3d.grad.v4f32.f32 588;tex.3d.grad.v4s32.f32 589;tex.3d.grad.v4u32.f32 589;tex.3d.level.v4f32.f32 590;tex.3d.level.v4s32.f32 591;tex.3d.level.v4u32.f32 591;tex.3d.v4f32.f32 574;tex.3d.v4f32.s32 584;tex.3d.v4s32.f32 575;tex.3d.v4s32.s32 585;tex.3d.v4u32.f32 575;tex.3d.v4u32.s32 585;tex.cube.array.level.v4f32.f32 592;tex.cube.array.level.v4s32.f32 593;tex.cube.array.level.v4u32.f32 593;tex.cube.array.v4f32.f32 566;tex.cube.array.v4s32.f32 567;tex.cube.array.v4u32.f32 567;tex.cube.level.v4f32.f32 590;tex.cube.level.v4s32.f32 591;tex.cube.level.v4u32.f32 591;tex.cube.v4f32.f32 574;tex.cube.v4s32.f32 575;tex.cube.v4u32.f32 575;tex.unified.1d.array.grad.v4f32.f32 594;tex.unified.1d.array.grad.v4s32.f32 595;tex.unified.1d.array.grad.v4u32.f32 595;tex.unified.1d.array.level.v4f32.f32 596;tex.unified.1d.array.level.v4s32.f32 597;tex.unified.1d.array.level.v4u32.f32 597;tex.unified.1d.array.v4f32.f32 598;tex.unified.1d.array.v4f32.s32 599;tex.unified.1d.array.v4s32.f32 600;tex.unified.1d.array.v4s32.s32 355;tex.unified.1d.array.v4u32.f32 600;tex.unified.1d.array.v4u32.s32 355;tex.unified.1d.grad.v4f32.f32 601;tex.unified.1d.grad.v4s32.f32 602;tex.unified.1d.grad.v4u32.f32 602;tex.unified.1d.level.v4f32.f32 603;tex.unified.1d.level.v4s32.f32 604;tex.unified.1d.level.v4u32.f32 604;tex.unified.1d.v4f32.f32 605;tex.unified.1d.v4f32.s32 606;tex.unified.1d.v4s32.f32 607;tex.unified.1d.v4s32.s32 371;tex.unified.1d.v4u32.f32 607;tex.unified.1d.v4u32.s32 371;tex.unified.2d.array.grad.v4f32.f32 608;tex.unified.2d.array.grad.v4s32.f32 609;tex.unified.2d.array.grad.v4u32.f32 609;tex.unified.2d.array.level.v4f32.f32 594;tex.unified.2d.array.level.v4s32.f32 595;tex.unified.2d.array.level.v4u32.f32 595;tex.unified.2d.array.v4f32.f32 596;tex.unified.2d.array.v4f32.s32 610;tex.unified.2d.array.v4s32.f32 597;tex.unified.2d.array.v4s32.s32 387;tex.unified.2d.array.v4u32.f32 597;tex.unified.2d.array.v4u32.s32 387;tex.unified.2d.grad.v4f32.f32 611;tex.unified.2d.grad.v4s32.f32 612;tex.unified.2d.grad.v4u32.f32 612;tex.unified.2d.level.v4f32.f32 601;tex.unified.2d.level.v4s32.f32 602;tex.unified.2d.level.v4u32.f32 602;tex.unified.2d.v4f32.f32 603;tex.unified.2d.v4f32.s32 599;tex.unified.2d.v4s32.f32 604;tex.unified.2d.v4s32.s32 355;tex.unified.2d.v4u32.f32 604;tex.unified.2d.v4u32.s32 355;tex.unified.3d.grad.v4f32.f32 613;tex.unified.3d.grad.v4s32.f32 614;tex.unified.3d.grad.v4u32.f32 614;tex.unified.3d.level.v4f32.f32 615;tex.unified.3d.level.v4s32.f32 616;tex.unified.3d.level.v4u32.f32 616;tex.unified.3d.v4f32.f32 601;tex.unified.3d.v4f32.s32 610;tex.unified.3d.v4s32.f32 602;tex.unified.3d.v4s32.s32 387;tex.unified.3d.v4u32.f32 602;tex.unified.3d.v4u32.s32 387;tex.unified.cube.array.grad.v4f32.f32 617;tex.unified.cube.array.grad.v4s32.f32 618;tex.unified.cube.array.grad.v4u32.f32 618;tex.unified.cube.array.level.v4f32.f32 619;tex.unified.cube.array.level.v4s32.f32 620;tex.unified.cube.array.level.v4u32.f32 620;tex.unified.cube.array.v4f32.f32 594;tex.unified.cube.array.v4s32.f32 595;tex.unified.cube.array.v4u32.f32 595;tex.unified.cube.grad.v4f32.f32 621;tex.unified.cube.grad.v4s32.f32 622;tex.unified.cube.grad.v4u32.f32 622;tex.unified.cube.level.v4f32.f32 615;tex.unified.cube.level.v4s32.f32 616;tex.unified.cube.level.v4u32.f32 616;tex.unified.cube.v4f32.f32 601;tex.unified.cube.v4s32.f32 602;tex.unified.cube.v4u32.f32 602;texsurf.handle 623;texsurf.handle.internal 624;tld4.a.2d.v4f32.f32 576;tld4.a.2d.v4s32.f32 577;tld4.a.2d.v4u32.f32 577;tld4.b.2d.v4f32.f32 576;tld4.b.2d.v4s32.f32 577;tld4.b.2d.v4u32.f32 577;tld4.g.2d.v4f32.f32 576;tld4.g.2d.v4s32.f32 577;tld4.g.2d.v4u32.f32 577;tld4.r.2d.v4f32.f32 576;tld4.r.2d.v4s32.f32 577;tld4.r.2d.v4u32.f32 577;tld4.unified.a.2d.v4f32.f32 603;tld4.unified.a.2d.v4s32.f32 604;tld4.unified.a.2d.v4u32.f32 604;tld4.unified.b.2d.v4f32.f32 603;tld4.unified.b.2d.v4s32.f32 604;tld4.unified.b.2d.v4u32.f32 604;tld4.unified.g.2d.v4f32.f32 603;tld4.unified.g.2d.v4s32.f32 604;tld4.unified.g.2d.v4u32.f32 604;tld4.unified.r.2d.v4f32.f32 603;tld4.unified.r.2d.v4s32.f32 604;tld4.unified.r.2d.v4u32.f32 604;trunc.d 38;trunc.f 39;trunc.ftz.f 39;txq.array.size 389;txq.channel.data.type 389;txq.channel.order 389;txq.depth 389;txq.height 389;txq.num.mipmap.levels 389;txq.num.samples 389;txq.width 389;ue8m0x2.to.bf16x2 625;ui2d.rm 180;ui2d.rn 180;ui2d.rp 180;ui2d.rz 180;ui2f.rm 181;ui2f.rn 181;ui2f.rp 181;ui2f.rz 181;ull2d.rm 202;ull2d.rn 202;ull2d.rp 202;ull2d.rz 202;ull2f.rm 203;ull2f.rn 203;ull2f.rp 203;ull2f.rz 203;vote.all 626;vote.all.sync 627;vote.any 626;vote.any.sync 627;vote.ballot 628;vote.ballot.sync 629;vote.uni 626;vote.uni.sync 627;wgmma.commit_group.sync.aligned 145;wgmma.fence.sync.aligned 145;wgmma.wait_group.sync.aligned 630;wmma.m16n16k16.load.a.col.bf16 631;wmma.m16n16k16.load.a.col.f16 632;wmma.m16n16k16.load.a.col.s8 633;wmma.m16n16k16.load.a.col.stride.bf16 634;wmma.m16n16k16.load.a.col.stride.f16 635;wmma.m16n16k16.load.a.col.stride.s8 636;wmma.m16n16k16.load.a.col.stride.u8 636;wmma.m16n16k16.load.a.col.u8 633;wmma.m16n16k16.load.a.row.bf16 631;wmma.m16n16k16.load.a.row.f16 632;wmma.m16n16k16.load.a.row.s8 633;wmma.m16n16k16.load.a.row.stride.bf16 634;wmma.m16n16k16.load.a.row.stride.f16 635;wmma.m16n16k16.load.a.row.stride.s8 636;wmma.m16n16k16.load.a.row.stride.u8 636;wmma.m16n16k16.load.a.row.u8 633;wmma.m16n16k16.load.b.col.bf16 631;wmma.m16n16k16.load.b.col.f16 632;wmma.m16n16k16.load.b.col.s8 633;wmma.m16n16k16.load.b.col.stride.bf16 634;wmma.m16n16k16.load.b.col.stride.f16 635;wmma.m16n16k16.load.b.col.stride.s8 636;wmma.m16n16k16.load.b.col.stride.u8 636;wmma.m16n16k16.load.b.col.u8 633;wmma.m16n16k16.load.b.row.bf16 631;wmma.m16n16k16.load.b.row.f16 632;wmma.m16n16k16.load.b.row.s8 633;wmma.m16n16k16.load.b.row.stride.bf16 634;wmma.m16n16k16.load.b.row.stride.f16 635;wmma.m16n16k16.load.b.row.stride.s8 636;wmma.m16n16k16.load.b.row.stride.u8 636;wmma.m16n16k16.load.b.row.u8 633;wmma.m16n16k16.load.c.col.f16 637;wmma.m16n16k16.load.c.col.f32 638;wmma.m16n16k16.load.c.col.s32 639;wmma.m16n16k16.load.c.col.stride.f16 640;wmma.m16n16k16.load.c.col.stride.f32 641;wmma.m16n16k16.load.c.col.stride.s32 642;wmma.m16n16k16.load.c.row.f16 637;wmma.m16n16k16.load.c.row.f32 638;wmma.m16n16k16.load.c.row.s32 639;wmma.m16n16k16.load.c.row.stride.f16 640;wmma.m16n16k16.load.c.row.stride.f32 641;wmma.m16n16k16.load.c.row.stride.s32 642;wmma.m16n16k16.mma.col.col.bf16 643;wmma.m16n16k16.mma.col.col.f16.f16 644;wmma.m16n16k16.mma.col.col.f16.f16.satfinite 644;wmma.m16n16k16.mma.col.col.f16.f32 645;wmma.m16n16k16.mma.col.col.f16.f32.satfinite 645;wmma.m16n16k16.mma.col.col.f32.f16 646;wmma.m16n16k16.mma.col.col.f32.f16.satfinite 646;wmma.m16n16k16.mma.col.col.f32.f32 647;wmma.m16n16k16.mma.col.col.f32.f32.satfinite 647;wmma.m16n16k16.mma.col.col.s8 648;wmma.m16n16k16.mma.col.col.s8.satfinite 648;wmma.m16n16k16.mma.col.col.u8 648;wmma.m16n16k16.mma.col.col.u8.satfinite 648;wmma.m16n16k16.mma.col.row.bf16 643;wmma.m16n16k16.mma.col.row.f16.f16 644;wmma.m16n16k16.mma.col.row.f16.f16.satfinite 644;wmma.m16n16k16.mma.col.row.f16.f32 645;wmma.m16n16k16.mma.col.row.f16.f32.satfinite 645;wmma.m16n16k16.mma.col.row.f32.f16 646;wmma.m16n16k16.mma.col.row.f32.f16.satfinite 646;wmma.m16n16k16.mma.col.row.f32.f32 647;wmma.m16n16k16.mma.col.row.f32.f32.satfinite 647;wmma.m16n16k16.mma.col.row.s8 648;wmma.m16n16k16.mma.col.row.s8.satfinite 648;wmma.m16n16k16.mma.col.row.u8 648;wmma.m16n16k16.mma.col.row.u8.satfinite 648;wmma.m16n16k16.mma.row.col.bf16 643;wmma.m16n16k16.mma.row.col.f16.f16 644;wmma.m16n16k16.mma.row.col.f16.f16.satfinite 644;wmma.m16n16k16.mma.row.col.f16.f32 645;wmma.m16n16k16.mma.row.col.f16.f32.satfinite 645;wmma.m16n16k16.mma.row.col.f32.f16 646;wmma.m16n16k16.mma.row.col.f32.f16.satfinite 646;wmma.m16n16k16.mma.row.col.f32.f32 647;wmma.m16n16k16.mma.row.col.f32.f32.satfinite 647;wmma.m16n16k16.mma.row.col.s8 648;wmma.m16n16k16.mma.row.col.s8.satfinite 648;wmma.m16n16k16.mma.row.col.u8 648;wmma.m16n16k16.mma.row.col.u8.satfinite 648;wmma.m16n16k16.mma.row.row.bf16 643;wmma.m16n16k16.mma.row.row.f16.f16 644;wmma.m16n16k16.mma.row.row.f16.f16.satfinite 644;wmma.m16n16k16.mma.row.row.f16.f32 645;wmma.m16n16k16.mma.row.row.f16.f32.satfinite 645;wmma.m16n16k16.mma.row.row.f32.f16 646;wmma.m16n16k16.mma.row.row.f32.f16.satfinite 646;wmma.m16n16k16.mma.row.row.f32.f32 647;wmma.m16n16k16.mma.row.row.f32.f32.satfinite 647;wmma.m16n16k16.mma.row.row.s8 648;wmma.m16n16k16.mma.row.row.s8.satfinite 648;wmma.m16n16k16.mma.row.row.u8 648;wmma.m16n16k16.mma.row.row.u8.satfinite 648;wmma.m16n16k16.store.d.col.f16 649;wmma.m16n16k16.store.d.col.f32 650;wmma.m16n16k16.store.d.col.s32 651;wmma.m16n16k16.store.d.col.stride.f16 652;wmma.m16n16k16.store.d.col.stride.f32 653;wmma.m16n16k16.store.d.col.stride.s32 654;wmma.m16n16k16.store.d.row.f16 649;wmma.m16n16k16.store.d.row.f32 650;wmma.m16n16k16.store.d.row.s32 651;wmma.m16n16k16.store.d.row.stride.f16 652;wmma.m16n16k16.store.d.row.stride.f32 653;wmma.m16n16k16.store.d.row.stride.s32 654;wmma.m16n16k8.load.a.col.stride.tf32 634;wmma.m16n16k8.load.a.col.tf32 631;wmma.m16n16k8.load.a.row.stride.tf32 634;wmma.m16n16k8.load.a.row.tf32 631;wmma.m16n16k8.load.b.col.stride.tf32 634;wmma.m16n16k8.load.b.col.tf32 631;wmma.m16n16k8.load.b.row.stride.tf32 634;wmma.m16n16k8.load.b.row.tf32 631;wmma.m16n16k8.load.c.col.f32 638;wmma.m16n16k8.load.c.col.stride.f32 641;wmma.m16n16k8.load.c.row.f32 638;wmma.m16n16k8.load.c.row.stride.f32 641;wmma.m16n16k8.mma.col.col.tf32 643;wmma.m16n16k8.mma.col.row.tf32 643;wmma.m16n16k8.mma.row.col.tf32 643;wmma.m16n16k8.mma.row.row.tf32 643;wmma.m16n16k8.store.d.col.f32 650;wmma.m16n16k8.store.d.col.stride.f32 653;wmma.m16n16k8.store.d.row.f32 650;wmma.m16n16k8.store.d.row.stride.f32 653;wmma.m32n8k16.load.a.col.bf16 639;wmma.m32n8k16.load.a.col.f16 632;wmma.m32n8k16.load.a.col.s8 631;wmma.m32n8k16.load.a.col.stride.bf16 642;wmma.m32n8k16.load.a.col.stride.f16 635;wmma.m32n8k16.load.a.col.stride.s8 634;wmma.m32n8k16.load.a.col.stride.u8 634;wmma.m32n8k16.load.a.col.u8 631;wmma.m32n8k16.load.a.row.bf16 639;wmma.m32n8k16.load.a.row.f16 632;wmma.m32n8k16.load.a.row.s8 631;wmma.m32n8k16.load.a.row.stride.bf16 642;wmma.m32n8k16.load.a.row.stride.f16 635;wmma.m32n8k16.load.a.row.stride.s8 634;wmma.m32n8k16.load.a.row.stride.u8 634;wmma.m32n8k16.load.a.row.u8 631;wmma.m32n8k16.load.b.col.bf16 633;wmma.m32n8k16.load.b.col.f16 632;wmma.m32n8k16.load.b.col.s8 655;wmma.m32n8k16.load.b.col.stride.bf16 636;wmma.m32n8k16.load.b.col.stride.f16 635;wmma.m32n8k16.load.b.col.stride.s8 656;wmma.m32n8k16.load.b.col.stride.u8 656;wmma.m32n8k16.load.b.col.u8 655;wmma.m32n8k16.load.b.row.bf16 633;wmma.m32n8k16.load.b.row.f16 632;wmma.m32n8k16.load.b.row.s8 655;wmma.m32n8k16.load.b.row.stride.bf16 636;wmma.m32n8k16.load.b.row.stride.f16 635;wmma.m32n8k16.load.b.row.stride.s8 656;wmma.m32n8k16.load.b.row.stride.u8 656;wmma.m32n8k16.load.b.row.u8 655;wmma.m32n8k16.load.c.col.f16 637;wmma.m32n8k16.load.c.col.f32 638;wmma.m32n8k16.load.c.col.s32 639;wmma.m32n8k16.load.c.col.stride.f16 640;wmma.m32n8k16.load.c.col.stride.f32 641;wmma.m32n8k16.load.c.col.stride.s32 642;wmma.m32n8k16.load.c.row.f16 637;wmma.m32n8k16.load.c.row.f32 638;wmma.m32n8k16.load.c.row.s32 639;wmma.m32n8k16.load.c.row.stride.f16 640;wmma.m32n8k16.load.c.row.stride.f32 641;wmma.m32n8k16.load.c.row.stride.s32 642;wmma.m32n8k16.mma.col.col.bf16 657;wmma.m32n8k16.mma.col.col.f16.f16 644;wmma.m32n8k16.mma.col.col.f16.f16.satfinite 644;wmma.m32n8k16.mma.col.col.f16.f32 645;wmma.m32n8k16.mma.col.col.f16.f32.satfinite 645;wmma.m32n8k16.mma.col.col.f32.f16 646;wmma.m32n8k16.mma.col.col.f32.f16.satfinite 646;wmma.m32n8k16.mma.col.col.f32.f32 647;wmma.m32n8k16.mma.col.col.f32.f32.satfinite 647;wmma.m32n8k16.mma.col.col.s8 658;wmma.m32n8k16.mma.col.col.s8.satfinite 658;wmma.m32n8k16.mma.col.col.u8 658;wmma.m32n8k16.mma.col.col.u8.satfinite 658;wmma.m32n8k16.mma.col.row.bf16 657;wmma.m32n8k16.mma.col.row.f16.f16 644;wmma.m32n8k16.mma.col.row.f16.f16.satfinite 644;wmma.m32n8k16.mma.col.row.f16.f32 645;wmma.m32n8k16.mma.col.row.f16.f32.satfinite 645;wmma.m32n8k16.mma.col.row.f32.f16 646;wmma.m32n8k16.mma.col.row.f32.f16.satfinite 646;wmma.m32n8k16.mma.col.row.f32.f32 647;wmma.m32n8k16.mma.col.row.f32.f32.satfinite 647;wmma.m32n8k16.mma.col.row.s8 658;wmma.m32n8k16.mma.col.row.s8.satfinite 658;wmma.m32n8k16.mma.col.row.u8 658;wmma.m32n8k16.mma.col.row.u8.satfinite 658;wmma.m32n8k16.mma.row.col.bf16 657;wmma.m32n8k16.mma.row.col.f16.f16 644;wmma.m32n8k16.mma.row.col.f16.f16.satfinite 644;wmma.m32n8k16.mma.row.col.f16.f32 645;wmma.m32n8k16.mma.row.col.f16.f32.satfinite 645;wmma.m32n8k16.mma.row.col.f32.f16 646;wmma.m32n8k16.mma.row.col.f32.f16.satfinite 646;wmma.m32n8k16.mma.row.col.f32.f32 647;wmma.m32n8k16.mma.row.col.f32.f32.satfinite 647;wmma.m32n8k16.mma.row.col.s8 658;wmma.m32n8k16.mma.row.col.s8.satfinite 658;wmma.m32n8k16.mma.row.col.u8 658;wmma.m32n8k16.mma.row.col.u8.satfinite 658;wmma.m32n8k16.mma.row.row.bf16 657;wmma.m32n8k16.mma.row.row.f16.f16 644;wmma.m32n8k16.mma.row.row.f16.f16.satfinite 644;wmma.m32n8k16.mma.row.row.f16.f32 645;wmma.m32n8k16.mma.row.row.f16.f32.satfinite 645;wmma.m32n8k16.mma.row.row.f32.f16 646;wmma.m32n8k16.mma.row.row.f32.f16.satfinite 646;wmma.m32n8k16.mma.row.row.f32.f32 647;wmma.m32n8k16.mma.row.row.f32.f32.satfinite 647;wmma.m32n8k16.mma.row.row.s8 658;wmma.m32n8k16.mma.row.row.s8.satfinite 658;wmma.m32n8k16.mma.row.row.u8 658;wmma.m32n8k16.mma.row.row.u8.satfinite 658;wmma.m32n8k16.store.d.col.f16 649;wmma.m32n8k16.store.d.col.f32 650;wmma.m32n8k16.store.d.col.s32 651;wmma.m32n8k16.store.d.col.stride.f16 652;wmma.m32n8k16.store.d.col.stride.f32 653;wmma.m32n8k16.store.d.col.stride.s32 654;wmma.m32n8k16.store.d.row.f16 649;wmma.m32n8k16.store.d.row.f32 650;wmma.m32n8k16.store.d.row.s32 651;wmma.m32n8k16.store.d.row.stride.f16 652;wmma.m32n8k16.store.d.row.stride.f32 653;wmma.m32n8k16.store.d.row.stride.s32 654;wmma.m8n32k16.load.a.col.bf16 633;wmma.m8n32k16.load.a.col.f16 632;wmma.m8n32k16.load.a.col.s8 655;wmma.m8n32k16.load.a.col.stride.bf16 636;wmma.m8n32k16.load.a.col.stride.f16 635;wmma.m8n32k16.load.a.col.stride.s8 656;wmma.m8n32k16.load.a.col.stride.u8 656;wmma.m8n32k16.load.a.col.u8 655;wmma.m8n32k16.load.a.row.bf16 633;wmma.m8n32k16.load.a.row.f16 632;wmma.m8n32k16.load.a.row.s8 655;wmma.m8n32k16.load.a.row.stride.bf16 636;wmma.m8n32k16.load.a.row.stride.f16 635;wmma.m8n32k16.load.a.row.stride.s8 656;wmma.m8n32k16.load.a.row.stride.u8 656;wmma.m8n32k16.load.a.row.u8 655;wmma.m8n32k16.load.b.col.bf16 639;wmma.m8n32k16.load.b.col.f16 632;wmma.m8n32k16.load.b.col.s8 631;wmma.m8n32k16.load.b.col.stride.bf16 642;wmma.m8n32k16.load.b.col.stride.f16 635;wmma.m8n32k16.load.b.col.stride.s8 634;wmma.m8n32k16.load.b.col.stride.u8 634;wmma.m8n32k16.load.b.col.u8 631;wmma.m8n32k16.load.b.row.bf16 639;wmma.m8n32k16.load.b.row.f16 632;wmma.m8n32k16.load.b.row.s8 631;wmma.m8n32k16.load.b.row.stride.bf16 642;wmma.m8n32k16.load.b.row.stride.f16 635;wmma.m8n32k16.load.b.row.stride.s8 634;wmma.m8n32k16.load.b.row.stride.u8 634;wmma.m8n32k16.load.b.row.u8 631;wmma.m8n32k16.load.c.col.f16 637;wmma.m8n32k16.load.c.col.f32 638;wmma.m8n32k16.load.c.col.s32 639;wmma.m8n32k16.load.c.col.stride.f16 640;wmma.m8n32k16.load.c.col.stride.f32 641;wmma.m8n32k16.load.c.col.stride.s32 642;wmma.m8n32k16.load.c.row.f16 637;wmma.m8n32k16.load.c.row.f32 638;wmma.m8n32k16.load.c.row.s32 639;wmma.m8n32k16.load.c.row.stride.f16 640;wmma.m8n32k16.load.c.row.stride.f32 641;wmma.m8n32k16.load.c.row.stride.s32 642;wmma.m8n32k16.mma.col.col.bf16 657;wmma.m8n32k16.mma.col.col.f16.f16 644;wmma.m8n32k16.mma.col.col.f16.f16.satfinite 644;wmma.m8n32k16.mma.col.col.f16.f32 645;wmma.m8n32k16.mma.col.col.f16.f32.satfinite 645;wmma.m8n32k16.mma.col.col.f32.f16 646;wmma.m8n32k16.mma.col.col.f32.f16.satfinite 646;wmma.m8n32k16.mma.col.col.f32.f32 647;wmma.m8n32k16.mma.col.col.f32.f32.satfinite 647;wmma.m8n32k16.mma.col.col.s8 658;wmma.m8n32k16.mma.col.col.s8.satfinite 658;wmma.m8n32k16.mma.col.col.u8 658;wmma.m8n32k16.mma.col.col.u8.satfinite 658;wmma.m8n32k16.mma.col.row.bf16 657;wmma.m8n32k16.mma.col.row.f16.f16 644;wmma.m8n32k16.mma.col.row.f16.f16.satfinite 644;wmma.m8n32k16.mma.col.row.f16.f32 645;wmma.m8n32k16.mma.col.row.f16.f32.satfinite 645;wmma.m8n32k16.mma.col.row.f32.f16 646;wmma.m8n32k16.mma.col.row.f32.f16.satfinite 646;wmma.m8n32k16.mma.col.row.f32.f32 647;wmma.m8n32k16.mma.col.row.f32.f32.satfinite 647;wmma.m8n32k16.mma.col.row.s8 658;wmma.m8n32k16.mma.col.row.s8.satfinite 658;wmma.m8n32k16.mma.col.row.u8 658;wmma.m8n32k16.mma.col.row.u8.satfinite 658;wmma.m8n32k16.mma.row.col.bf16 657;wmma.m8n32k16.mma.row.col.f16.f16 644;wmma.m8n32k16.mma.row.col.f16.f16.satfinite 644;wmma.m8n32k16.mma.row.col.f16.f32 645;wmma.m8n32k16.mma.row.col.f16.f32.satfinite 645;wmma.m8n32k16.mma.row.col.f32.f16 646;wmma.m8n32k16.mma.row.col.f32.f16.satfinite 646;wmma.m8n32k16.mma.row.col.f32.f32 647;wmma.m8n32k16.mma.row.col.f32.f32.satfinite 647;wmma.m8n32k16.mma.row.col.s8 658;wmma.m8n32k16.mma.row.col.s8.satfinite 658;wmma.m8n32k16.mma.row.col.u8 658;wmma.m8n32k16.mma.row.col.u8.satfinite 658;wmma.m8n32k16.mma.row.row.bf16 657;wmma.m8n32k16.mma.row.row.f16.f16 644;wmma.m8n32k16.mma.row.row.f16.f16.satfinite 644;wmma.m8n32k16.mma.row.row.f16.f32 645;wmma.m8n32k16.mma.row.row.f16.f32.satfinite 645;wmma.m8n32k16.mma.row.row.f32.f16 646;wmma.m8n32k16.mma.row.row.f32.f16.satfinite 646;wmma.m8n32k16.mma.row.row.f32.f32 647;wmma.m8n32k16.mma.row.row.f32.f32.satfinite 647;wmma.m8n32k16.mma.row.row.s8 658;wmma.m8n32k16.mma.row.row.s8.satfinite 658;wmma.m8n32k16.mma.row.row.u8 658;wmma.m8n32k16.mma.row.row.u8.satfinite 658;wmma.m8n32k16.store.d.col.f16 649;wmma.m8n32k16.store.d.col.f32 650;wmma.m8n32k16.store.d.col.s32 651;wmma.m8n32k16.store.d.col.stride.f16 652;wmma.m8n32k16.store.d.col.stride.f32 653;wmma.m8n32k16.store.d.col.stride.s32 654;wmma.m8n32k16.store.d.row.f16 649;wmma.m8n32k16.store.d.row.f32 650;wmma.m8n32k16.store.d.row.s32 651;wmma.m8n32k16.store.d.row.stride.f16 652;wmma.m8n32k16.store.d.row.stride.f32 653;wmma.m8n32k16.store.d.row.stride.s32 654;wmma.m8n8k128.load.a.row.b1 655;wmma.m8n8k128.load.a.row.stride.b1 656;wmma.m8n8k128.load.b.col.b1 655;wmma.m8n8k128.load.b.col.stride.b1 656;wmma.m8n8k128.load.c.col.s32 633;wmma.m8n8k128.load.c.col.stride.s32 636;wmma.m8n8k128.load.c.row.s32 633;wmma.m8n8k128.load.c.row.stride.s32 636;wmma.m8n8k128.mma.and.popc.row.col.b1 252;wmma.m8n8k128.mma.xor.popc.row.col.b1 252;wmma.m8n8k128.store.d.col.s32 659;wmma.m8n8k128.store.d.col.stride.s32 660;wmma.m8n8k128.store.d.row.s32 659;wmma.m8n8k128.store.d.row.stride.s32 660;wmma.m8n8k32.load.a.row.s4 655;wmma.m8n8k32.load.a.row.stride.s4 656;wmma.m8n8k32.load.a.row.stride.u4 656;wmma.m8n8k32.load.a.row.u4 655;wmma.m8n8k32.load.b.col.s4 655;wmma.m8n8k32.load.b.col.stride.s4 656;wmma.m8n8k32.load.b.col.stride.u4 656;wmma.m8n8k32.load.b.col.u4 655;wmma.m8n8k32.load.c.col.s32 633;wmma.m8n8k32.load.c.col.stride.s32 636;wmma.m8n8k32.load.c.row.s32 633;wmma.m8n8k32.load.c.row.stride.s32 636;wmma.m8n8k32.mma.row.col.s4 252;wmma.m8n8k32.mma.row.col.s4.satfinite 252;wmma.m8n8k32.mma.row.col.u4 252;wmma.m8n8k32.mma.row.col.u4.satfinite 252;wmma.m8n8k32.store.d.col.s32 659;wmma.m8n8k32.store.d.col.stride.s32 660;wmma.m8n8k32.store.d.row.s32 659;wmma.m8n8k32.store.d.row.stride.s32 660;wmma.m8n8k4.load.a.col.f64 661;wmma.m8n8k4.load.a.col.stride.f64 662;wmma.m8n8k4.load.a.row.f64 661;wmma.m8n8k4.load.a.row.stride.f64 662;wmma.m8n8k4.load.b.col.f64 661;wmma.m8n8k4.load.b.col.stride.f64 662;wmma.m8n8k4.load.b.row.f64 661;wmma.m8n8k4.load.b.row.stride.f64 662;wmma.m8n8k4.load.c.col.f64 663;wmma.m8n8k4.load.c.col.stride.f64 664;wmma.m8n8k4.load.c.row.f64 663;wmma.m8n8k4.load.c.row.stride.f64 664;wmma.m8n8k4.mma.col.col.f64 273;wmma.m8n8k4.mma.col.col.rm.f64 273;wmma.m8n8k4.mma.col.col.rn.f64 273;wmma.m8n8k4.mma.col.col.rp.f64 273;wmma.m8n8k4.mma.col.col.rz.f64 273;wmma.m8n8k4.mma.col.row.f64 273;wmma.m8n8k4.mma.col.row.rm.f64 273;wmma.m8n8k4.mma.col.row.rn.f64 273;wmma.m8n8k4.mma.col.row.rp.f64 273;wmma.m8n8k4.mma.col.row.rz.f64 273;wmma.m8n8k4.mma.row.col.f64 273;wmma.m8n8k4.mma.row.col.rm.f64 273;wmma.m8n8k4.mma.row.col.rn.f64 273;wmma.m8n8k4.mma.row.col.rp.f64 273;wmma.m8n8k4.mma.row.col.rz.f64 273;wmma.m8n8k4.mma.row.row.f64 273;wmma.m8n8k4.mma.row.row.rm.f64 273;wmma.m8n8k4.mma.row.row.rn.f64 273;wmma.m8n8k4.mma.row.row.rp.f64 273;wmma.m8n8k4.mma.row.row.rz.f64 273;wmma.m8n8k4.store.d.col.f64 665;wmma.m8n8k4.store.d.col.stride.f64 666;wmma.m8n8k4.store.d.row.f64 665;wmma.m8n8k4.store.d.row.stride.f64 666;zext.clamp 37;zext.wrap 37;`, `15-16|i16 i16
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
