pgo-view-raw-counts: _ZL6circlei
Dump Function src/shapes.cpp;_ZL6circlei Hash: 742261418966908927	
  Number of Basic Blocks: 2
  BB: FakeNode  Index=0
  BB: entry  Index=1  Count=100
  Number of Edges: 2 (*: Instrument, C: CriticalEdge, -: Removed)
  Edge 0: 0-->1 *   W=18014398509481984  Count=100
  Edge 1: 1-->0     W=18014398509481984  Count=100
pgo-view-raw-counts: _ZL6squarei
Dump Function src/shapes.cpp;_ZL6squarei Hash: 742261418966908927	
  Number of Basic Blocks: 2
  BB: FakeNode  Index=0
  BB: entry  Index=1  Count=200
  Number of Edges: 2 (*: Instrument, C: CriticalEdge, -: Removed)
  Edge 0: 0-->1 *   W=18014398509481984  Count=200
  Edge 1: 1-->0     W=18014398509481984  Count=200
pgo-view-raw-counts: _Z8classifyi
Dump Function _Z8classifyi Hash: 37730074623414078	
  Number of Basic Blocks: 7
  BB: FakeNode  Index=0
  BB: return  Index=3  Count=300
  BB: entry.sw.epilog_crit_edge  Index=5  Count=60
  BB: sw.default.sw.epilog_crit_edge  Index=6  Count=114
  BB: sw.epilog  Index=4  Count=234
  BB: entry  Index=1  Count=300
  BB: sw.default  Index=2  Count=120
  Number of Edges: 13 (*: Instrument, C: CriticalEdge, -: Removed)
  Edge 0: 1-->4  c  W=9007199254740992000  Count=60
  Edge 1: 1-->4-*c  W=9007199254740992000
  Edge 2: 1-->3  c  W=4503599627370496000  Count=60
  Edge 3: 2-->3  c  W=2251799813685248000  Count=6
  Edge 4: 2-->4-*c  W=2251799813685248000
  Edge 5: 3-->0     W=18014398509481985  Count=300
  Edge 6: 0-->1 *   W=18014398509481984  Count=300
  Edge 7: 4-->3 *   W=11258999066329088  Count=234
  Edge 8: 1-->2 *   W=4503599627370496  Count=120
  Edge 9: 1-->5 *   W=0  Count=60
  Edge 10: 5-->4     W=0  Count=60
  Edge 11: 2-->6 *   W=0  Count=114
  Edge 12: 6-->4     W=0  Count=114
pgo-view-raw-counts: main
Dump Function main Hash: 1144148696166401352	
  Number of Basic Blocks: 5
  BB: FakeNode  Index=0
  BB: entry  Index=1  Count=1
  BB: for.cond  Index=2  Count=301
  BB: for.body  Index=3  Count=300
  BB: for.cond.cleanup  Index=4  Count=1
  Number of Edges: 6 (*: Instrument, C: CriticalEdge, -: Removed)
  Edge 0: 2-->3     W=17451448556060672  Count=300
  Edge 1: 3-->2 *   W=17451448556060672  Count=300
  Edge 2: 2-->4     W=562949953421313  Count=1
  Edge 3: 4-->0     W=562949953421313  Count=1
  Edge 4: 0-->1     W=562949953421312  Count=1
  Edge 5: 1-->2 *   W=562949953421312  Count=1
; *** IR Dump After PGOInstrumentationUse on [module] ***
; ModuleID = 'src/shapes.cpp'
source_filename = "src/shapes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@areas = dso_local global [3 x ptr] [ptr @_ZL6circlei, ptr @_ZL6squarei, ptr @_ZL6squarei], align 16
@from = dso_local local_unnamed_addr global [64 x i8] zeroinitializer, align 16
@to = dso_local local_unnamed_addr global [64 x i8] zeroinitializer, align 16

; Function Attrs: inlinehint mustprogress noinline nounwind uwtable
define internal noundef i32 @_ZL6circlei(i32 noundef %size) #0 !dbg !42 !prof !45 !PGOFuncName !46 {
entry:
  %mul = mul nsw i32 %size, %size, !dbg !47
  %mul1 = mul nuw nsw i32 %mul, 3, !dbg !48
  ret i32 %mul1, !dbg !49
}

; Function Attrs: inlinehint mustprogress noinline nounwind uwtable
define internal noundef i32 @_ZL6squarei(i32 noundef %size) #0 !dbg !50 !prof !51 !PGOFuncName !52 {
entry:
  %mul = mul nsw i32 %size, %size, !dbg !53
  ret i32 %mul, !dbg !54
}

; Function Attrs: cold mustprogress nounwind uwtable
define dso_local noundef i32 @_Z10never_runsi(i32 noundef %size) local_unnamed_addr #1 !dbg !55 !prof !56 {
entry:
  %cond = call i32 @llvm.abs.i32(i32 %size, i1 true), !dbg !57
  ret i32 %cond, !dbg !58
}

; Function Attrs: inlinehint mustprogress noinline uwtable
define dso_local noundef i32 @_Z8classifyi(i32 noundef %size) local_unnamed_addr #2 !dbg !59 !prof !60 {
entry:
  %rem = srem i32 %size, 5, !dbg !61
  switch i32 %rem, label %sw.default [
    i32 0, label %return
    i32 1, label %entry.sw.epilog_crit_edge
    i32 2, label %sw.epilog
  ], !dbg !62, !prof !63

entry.sw.epilog_crit_edge:                        ; preds = %entry
  br label %sw.epilog, !dbg !62

sw.default:                                       ; preds = %entry
  %cmp = icmp sgt i32 %size, 90, !dbg !64
  %rem2 = and i32 %size, 1
  %cmp3 = icmp eq i32 %rem2, 0
  %or.cond = and i1 %cmp, %cmp3, !dbg !65
  br i1 %or.cond, label %return, label %sw.default.sw.epilog_crit_edge, !dbg !65, !prof !66

sw.default.sw.epilog_crit_edge:                   ; preds = %sw.default
  br label %sw.epilog, !dbg !65

sw.epilog:                                        ; preds = %sw.default.sw.epilog_crit_edge, %entry.sw.epilog_crit_edge, %entry
  %limit.value.i = call noundef i32 @llvm.smin.i32(i32 %size, i32 50), !dbg !67
  %conv = sitofp i32 %size to double, !dbg !71
  %mul = fmul double %conv, 5.000000e-01, !dbg !72
  %cmp.i = fcmp ogt double %mul, 4.000000e+01, !dbg !73
  %limit.value.i10 = select i1 %cmp.i, double 4.000000e+01, double %mul, !dbg !76, !prof !77
  %conv5 = fptosi double %limit.value.i10 to i32, !dbg !78
  %add = add nsw i32 %limit.value.i, %conv5, !dbg !79
  br label %return, !dbg !80

return:                                           ; preds = %sw.default, %entry, %sw.epilog
  %retval.0 = phi i32 [ 1, %entry ], [ %add, %sw.epilog ], [ 2, %sw.default ], !dbg !81
  ret i32 %retval.0, !dbg !82
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %count, ptr noundef %0) local_unnamed_addr #3 !dbg !83 !prof !84 {
entry:
  br label %for.cond, !dbg !85

for.cond:                                         ; preds = %for.body, %entry
  %sum.0 = phi i32 [ 0, %entry ], [ %add4, %for.body ], !dbg !86
  %size.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ], !dbg !87
  %mul = mul nsw i32 %count, 300, !dbg !88
  %cmp = icmp slt i32 %size.0, %mul, !dbg !89
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !90, !prof !91

for.cond.cleanup:                                 ; preds = %for.cond
  %cmp7 = icmp slt i32 %sum.0, 0, !dbg !92
  %cond.i = call i32 @llvm.abs.i32(i32 %sum.0, i1 true), !dbg !93
  %cond = select i1 %cmp7, i32 %cond.i, i32 0, !dbg !93, !prof !94
  ret i32 %cond, !dbg !95

for.body:                                         ; preds = %for.cond
  %rem = urem i32 %size.0, 3, !dbg !96
  %idxprom = zext nneg i32 %rem to i64, !dbg !97
  %arrayidx = getelementptr inbounds nuw ptr, ptr @areas, i64 %idxprom, !dbg !97
  %1 = load volatile ptr, ptr %arrayidx, align 8, !dbg !97, !tbaa !98
  %rem1 = urem i32 %size.0, 100, !dbg !100
  %call = call noundef i32 %1(i32 noundef %rem1), !dbg !97, !prof !101
  %add = add nsw i32 %sum.0, %call, !dbg !102
  %call3 = call noundef i32 @_Z8classifyi(i32 noundef %rem1), !dbg !103
  %add4 = add nsw i32 %add, %call3, !dbg !104
  %rem5 = urem i32 %size.0, 7, !dbg !105
  %add6 = add nuw nsw i32 %rem5, 1, !dbg !106
  %conv = zext nneg i32 %add6 to i64, !dbg !107
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) @to, ptr noundef nonnull align 16 dereferenceable(1) @from, i64 %conv, i1 false), !dbg !108, !prof !109
  %inc = add nuw nsw i32 %size.0, 1, !dbg !110
  br label %for.cond, !dbg !111, !llvm.loop !112
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { inlinehint mustprogress noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { cold mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { inlinehint mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!37}
!llvm.errno.tbaa = !{!38}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/shapes.cpp", directory: "/ci/fuzz-seeds", checksumkind: CSK_MD5, checksum: "3fe308f178bc18387b8d2704ba339519")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 1, !"ProfileSummary", !9}
!9 = !{!10, !11, !12, !13, !14, !15, !16, !17, !18, !19}
!10 = !{!"ProfileFormat", !"InstrProf"}
!11 = !{!"TotalCount", i64 1471}
!12 = !{!"MaxCount", i64 300}
!13 = !{!"MaxInternalCount", i64 300}
!14 = !{!"MaxFunctionCount", i64 300}
!15 = !{!"NumCounts", i64 12}
!16 = !{!"NumFunctions", i64 5}
!17 = !{!"IsPartialProfile", i64 0}
!18 = !{!"PartialProfileRatio", double 0.000000e+00}
!19 = !{!"DetailedSummary", !20}
!20 = !{!21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36}
!21 = !{i32 10000, i64 300, i32 2}
!22 = !{i32 100000, i64 300, i32 2}
!23 = !{i32 200000, i64 300, i32 2}
!24 = !{i32 300000, i64 300, i32 2}
!25 = !{i32 400000, i64 300, i32 2}
!26 = !{i32 500000, i64 234, i32 3}
!27 = !{i32 600000, i64 200, i32 4}
!28 = !{i32 700000, i64 200, i32 4}
!29 = !{i32 800000, i64 114, i32 6}
!30 = !{i32 900000, i64 100, i32 7}
!31 = !{i32 950000, i64 60, i32 8}
!32 = !{i32 990000, i64 42, i32 9}
!33 = !{i32 999000, i64 42, i32 9}
!34 = !{i32 999900, i64 42, i32 9}
!35 = !{i32 999990, i64 42, i32 9}
!36 = !{i32 999999, i64 42, i32 9}
!37 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!38 = !{!39, !39, i64 0}
!39 = !{!"int", !40, i64 0}
!40 = !{!"omnipotent char", !41, i64 0}
!41 = !{!"Simple C++ TBAA"}
!42 = distinct !DISubprogram(name: "circle", scope: !1, file: !1, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!43 = !DISubroutineType(types: !44)
!44 = !{}
!45 = !{!"function_entry_count", i64 100}
!46 = !{!"src/shapes.cpp;_ZL6circlei"}
!47 = !DILocation(line: 3, column: 68, scope: !42)
!48 = !DILocation(line: 3, column: 66, scope: !42, atomGroup: 1, atomRank: 2)
!49 = !DILocation(line: 3, column: 57, scope: !42, atomGroup: 1, atomRank: 1)
!50 = distinct !DISubprogram(name: "square", scope: !1, file: !1, line: 4, type: !43, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!51 = !{!"function_entry_count", i64 200}
!52 = !{!"src/shapes.cpp;_ZL6squarei"}
!53 = !DILocation(line: 4, column: 64, scope: !50, atomGroup: 1, atomRank: 2)
!54 = !DILocation(line: 4, column: 57, scope: !50, atomGroup: 1, atomRank: 1)
!55 = distinct !DISubprogram(name: "never_runs", scope: !1, file: !1, line: 8, type: !43, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!56 = !{!"function_entry_count", i64 0}
!57 = !DILocation(line: 9, column: 10, scope: !55, atomGroup: 2, atomRank: 1)
!58 = !DILocation(line: 9, column: 3, scope: !55, atomGroup: 1, atomRank: 1)
!59 = distinct !DISubprogram(name: "classify", scope: !1, file: !1, line: 12, type: !43, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!60 = !{!"function_entry_count", i64 300}
!61 = !DILocation(line: 13, column: 16, scope: !59, atomGroup: 1, atomRank: 2)
!62 = !DILocation(line: 13, column: 3, scope: !59, atomGroup: 1, atomRank: 1)
!63 = !{!"branch_weights", i32 120, i32 60, i32 60, i32 60}
!64 = !DILocation(line: 20, column: 14, scope: !59, atomGroup: 4, atomRank: 2)
!65 = !DILocation(line: 20, column: 19, scope: !59, atomGroup: 4, atomRank: 1)
!66 = !{!"branch_weights", i32 6, i32 114}
!67 = !DILocation(line: 0, scope: !68, inlinedAt: !70)
!68 = distinct !DISubprogram(name: "clamp<int>", scope: !69, file: !69, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!69 = !DIFile(filename: "src/shapes.h", directory: "/ci/fuzz-seeds", checksumkind: CSK_MD5, checksum: "0df341279ff0173892dd0ab993b7c123")
!70 = distinct !DILocation(line: 23, column: 10, scope: !59)
!71 = !DILocation(line: 23, column: 39, scope: !59)
!72 = !DILocation(line: 23, column: 44, scope: !59)
!73 = !DILocation(line: 4, column: 13, scope: !74, inlinedAt: !75, atomGroup: 1, atomRank: 2)
!74 = distinct !DISubprogram(name: "clamp<double>", scope: !69, file: !69, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!75 = distinct !DILocation(line: 23, column: 33, scope: !59)
!76 = !DILocation(line: 0, scope: !74, inlinedAt: !75)
!77 = !{!"branch_weights", i32 42, i32 192}
!78 = !DILocation(line: 23, column: 33, scope: !59)
!79 = !DILocation(line: 23, column: 26, scope: !59, atomGroup: 7, atomRank: 2)
!80 = !DILocation(line: 23, column: 3, scope: !59, atomGroup: 7, atomRank: 1)
!81 = !DILocation(line: 0, scope: !59)
!82 = !DILocation(line: 24, column: 1, scope: !59, atomGroup: 8, atomRank: 1)
!83 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 26, type: !43, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!84 = !{!"function_entry_count", i64 1}
!85 = !DILocation(line: 28, column: 8, scope: !83)
!86 = !DILocation(line: 0, scope: !83)
!87 = !DILocation(line: 28, scope: !83, atomGroup: 2, atomRank: 1)
!88 = !DILocation(line: 28, column: 33, scope: !83)
!89 = !DILocation(line: 28, column: 27, scope: !83, atomGroup: 3, atomRank: 1)
!90 = !DILocation(line: 28, column: 3, scope: !83, atomGroup: 4, atomRank: 1)
!91 = !{!"branch_weights", i32 300, i32 1}
!92 = !DILocation(line: 33, column: 14, scope: !83, atomGroup: 11, atomRank: 2)
!93 = !DILocation(line: 33, column: 10, scope: !83, atomGroup: 11, atomRank: 1)
!94 = !{!"branch_weights", i32 0, i32 1}
!95 = !DILocation(line: 33, column: 3, scope: !83, atomGroup: 12, atomRank: 1)
!96 = !DILocation(line: 29, column: 23, scope: !83)
!97 = !DILocation(line: 29, column: 12, scope: !83)
!98 = !{!99, !99, i64 0}
!99 = !{!"any pointer", !40, i64 0}
!100 = !DILocation(line: 29, column: 33, scope: !83)
!101 = !{!"VP", i32 0, i64 300, i64 5873302185408131075, i64 200, i64 1744304181316279081, i64 100}
!102 = !DILocation(line: 29, column: 9, scope: !83, atomGroup: 5, atomRank: 2)
!103 = !DILocation(line: 30, column: 12, scope: !83)
!104 = !DILocation(line: 30, column: 9, scope: !83, atomGroup: 6, atomRank: 2)
!105 = !DILocation(line: 31, column: 37, scope: !83)
!106 = !DILocation(line: 31, column: 41, scope: !83)
!107 = !DILocation(line: 31, column: 32, scope: !83)
!108 = !DILocation(line: 31, column: 5, scope: !83, atomGroup: 7, atomRank: 1)
!109 = !{!"VP", i32 1, i64 300, i64 1, i64 43, i64 2, i64 43, i64 3, i64 43, i64 4, i64 43}
!110 = !DILocation(line: 28, column: 46, scope: !83, atomGroup: 8, atomRank: 2)
!111 = !DILocation(line: 28, column: 3, scope: !83)
!112 = distinct !{!112, !111, !113, !114, !115}
!113 = !DILocation(line: 32, column: 3, scope: !83)
!114 = !{!"llvm.loop.mustprogress"}
!115 = !{!"llvm.loop.unroll.disable"}
