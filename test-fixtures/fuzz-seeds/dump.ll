; *** IR Dump After InferFunctionAttrsPass on [module] ***
; ModuleID = 'src/shapes.cpp'
source_filename = "src/shapes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

$_Z5clampIiET_S0_S0_ = comdat any

$_Z5clampIdET_S0_S0_ = comdat any

@areas = dso_local global [3 x ptr] [ptr @_ZL6circlei, ptr @_ZL6squarei, ptr @_ZL6squarei], align 16
@from = dso_local global [64 x i8] zeroinitializer, align 16
@to = dso_local global [64 x i8] zeroinitializer, align 16

; Function Attrs: mustprogress noinline nounwind uwtable
define internal noundef i32 @_ZL6circlei(i32 noundef %size) #0 !dbg !13 {
entry:
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4, !tbaa !9
  %0 = load i32, ptr %size.addr, align 4, !dbg !16, !tbaa !9
  %1 = load i32, ptr %size.addr, align 4, !dbg !16, !tbaa !9
  %mul = mul nsw i32 %0, %1, !dbg !17
  %mul1 = mul nsw i32 3, %mul, !dbg !18
  ret i32 %mul1, !dbg !19
}

; Function Attrs: mustprogress noinline nounwind uwtable
define internal noundef i32 @_ZL6squarei(i32 noundef %size) #0 !dbg !20 {
entry:
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4, !tbaa !9
  %0 = load i32, ptr %size.addr, align 4, !dbg !21, !tbaa !9
  %1 = load i32, ptr %size.addr, align 4, !dbg !21, !tbaa !9
  %mul = mul nsw i32 %0, %1, !dbg !22
  ret i32 %mul, !dbg !23
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @_Z10never_runsi(i32 noundef %size) #1 !dbg !24 {
entry:
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4, !tbaa !9
  %0 = load i32, ptr %size.addr, align 4, !dbg !25, !tbaa !9
  %cmp = icmp slt i32 %0, 0, !dbg !26
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !27

cond.true:                                        ; preds = %entry
  %1 = load i32, ptr %size.addr, align 4, !dbg !28, !tbaa !9
  %sub = sub nsw i32 0, %1, !dbg !30
  br label %cond.end, !dbg !31

cond.false:                                       ; preds = %entry
  %2 = load i32, ptr %size.addr, align 4, !dbg !32, !tbaa !9
  br label %cond.end, !dbg !34

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %sub, %cond.true ], [ %2, %cond.false ], !dbg !35
  ret i32 %cond, !dbg !37
}

; Function Attrs: mustprogress noinline uwtable
define dso_local noundef i32 @_Z8classifyi(i32 noundef %size) #2 !dbg !38 {
entry:
  %retval = alloca i32, align 4
  %size.addr = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4, !tbaa !9
  %0 = load i32, ptr %size.addr, align 4, !dbg !39, !tbaa !9
  %rem = srem i32 %0, 5, !dbg !40
  switch i32 %rem, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb1
  ], !dbg !41

sw.bb:                                            ; preds = %entry
  store i32 1, ptr %retval, align 4, !dbg !42
  br label %return, !dbg !42

sw.bb1:                                           ; preds = %entry, %entry
  br label %sw.epilog, !dbg !43

sw.default:                                       ; preds = %entry
  %1 = load i32, ptr %size.addr, align 4, !dbg !44, !tbaa !9
  %cmp = icmp sgt i32 %1, 90, !dbg !45
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !46

land.lhs.true:                                    ; preds = %sw.default
  %2 = load i32, ptr %size.addr, align 4, !dbg !47, !tbaa !9
  %rem2 = srem i32 %2, 2, !dbg !49
  %cmp3 = icmp eq i32 %rem2, 0, !dbg !50
  br i1 %cmp3, label %if.then, label %if.end, !dbg !51

if.then:                                          ; preds = %land.lhs.true
  store i32 2, ptr %retval, align 4, !dbg !52
  br label %return, !dbg !52

if.end:                                           ; preds = %land.lhs.true, %sw.default
  br label %sw.epilog, !dbg !53

sw.epilog:                                        ; preds = %if.end, %sw.bb1
  %3 = load i32, ptr %size.addr, align 4, !dbg !54, !tbaa !9
  %call = call noundef i32 @_Z5clampIiET_S0_S0_(i32 noundef %3, i32 noundef 50), !dbg !55
  %4 = load i32, ptr %size.addr, align 4, !dbg !56, !tbaa !9
  %conv = sitofp i32 %4 to double, !dbg !56
  %mul = fmul double %conv, 5.000000e-01, !dbg !57
  %call4 = call noundef double @_Z5clampIdET_S0_S0_(double noundef %mul, double noundef 4.000000e+01), !dbg !58
  %conv5 = fptosi double %call4 to i32, !dbg !59
  %add = add nsw i32 %call, %conv5, !dbg !60
  store i32 %add, ptr %retval, align 4, !dbg !61
  br label %return, !dbg !61

return:                                           ; preds = %sw.epilog, %if.then, %sw.bb
  %5 = load i32, ptr %retval, align 4, !dbg !62
  ret i32 %5, !dbg !63
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_Z5clampIiET_S0_S0_(i32 noundef %value, i32 noundef %limit) #1 comdat !dbg !64 {
entry:
  %retval = alloca i32, align 4
  %value.addr = alloca i32, align 4
  %limit.addr = alloca i32, align 4
  store i32 %value, ptr %value.addr, align 4, !tbaa !9
  store i32 %limit, ptr %limit.addr, align 4, !tbaa !9
  %0 = load i32, ptr %value.addr, align 4, !dbg !66, !tbaa !9
  %1 = load i32, ptr %limit.addr, align 4, !dbg !67, !tbaa !9
  %cmp = icmp sgt i32 %0, %1, !dbg !68
  br i1 %cmp, label %if.then, label %if.end, !dbg !69

if.then:                                          ; preds = %entry
  %2 = load i32, ptr %limit.addr, align 4, !dbg !70, !tbaa !9
  store i32 %2, ptr %retval, align 4, !dbg !71
  br label %return, !dbg !71

if.end:                                           ; preds = %entry
  %3 = load i32, ptr %value.addr, align 4, !dbg !72, !tbaa !9
  store i32 %3, ptr %retval, align 4, !dbg !73
  br label %return, !dbg !73

return:                                           ; preds = %if.end, %if.then
  %4 = load i32, ptr %retval, align 4, !dbg !74
  ret i32 %4, !dbg !75
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_Z5clampIdET_S0_S0_(double noundef %value, double noundef %limit) #1 comdat !dbg !76 {
entry:
  %retval = alloca double, align 8
  %value.addr = alloca double, align 8
  %limit.addr = alloca double, align 8
  store double %value, ptr %value.addr, align 8, !tbaa !77
  store double %limit, ptr %limit.addr, align 8, !tbaa !77
  %0 = load double, ptr %value.addr, align 8, !dbg !79, !tbaa !77
  %1 = load double, ptr %limit.addr, align 8, !dbg !80, !tbaa !77
  %cmp = fcmp ogt double %0, %1, !dbg !81
  br i1 %cmp, label %if.then, label %if.end, !dbg !82

if.then:                                          ; preds = %entry
  %2 = load double, ptr %limit.addr, align 8, !dbg !83, !tbaa !77
  store double %2, ptr %retval, align 8, !dbg !84
  br label %return, !dbg !84

if.end:                                           ; preds = %entry
  %3 = load double, ptr %value.addr, align 8, !dbg !85, !tbaa !77
  store double %3, ptr %retval, align 8, !dbg !86
  br label %return, !dbg !86

return:                                           ; preds = %if.end, %if.then
  %4 = load double, ptr %retval, align 8, !dbg !87
  ret double %4, !dbg !88
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %count, ptr noundef %0) #3 !dbg !89 {
entry:
  %retval = alloca i32, align 4
  %count.addr = alloca i32, align 4
  %.addr = alloca ptr, align 8
  %sum = alloca i32, align 4
  %size = alloca i32, align 4
  store i32 0, ptr %retval, align 4
  store i32 %count, ptr %count.addr, align 4, !tbaa !9
  store ptr %0, ptr %.addr, align 8, !tbaa !90
  call void @llvm.lifetime.start.p0(ptr %sum) #6, !dbg !94
  store i32 0, ptr %sum, align 4, !dbg !95, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %size) #6, !dbg !96
  store i32 0, ptr %size, align 4, !dbg !97, !tbaa !9
  br label %for.cond, !dbg !96

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %size, align 4, !dbg !98, !tbaa !9
  %2 = load i32, ptr %count.addr, align 4, !dbg !100, !tbaa !9
  %mul = mul nsw i32 300, %2, !dbg !101
  %cmp = icmp slt i32 %1, %mul, !dbg !102
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !103

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %size) #6, !dbg !104
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %size, align 4, !dbg !105, !tbaa !9
  %rem = srem i32 %3, 3, !dbg !106
  %idxprom = sext i32 %rem to i64, !dbg !107
  %arrayidx = getelementptr inbounds [3 x ptr], ptr @areas, i64 0, i64 %idxprom, !dbg !107
  %4 = load volatile ptr, ptr %arrayidx, align 8, !dbg !107, !tbaa !108
  %5 = load i32, ptr %size, align 4, !dbg !109, !tbaa !9
  %rem1 = srem i32 %5, 100, !dbg !110
  %call = call noundef i32 %4(i32 noundef %rem1), !dbg !107
  %6 = load i32, ptr %sum, align 4, !dbg !111, !tbaa !9
  %add = add nsw i32 %6, %call, !dbg !112
  store i32 %add, ptr %sum, align 4, !dbg !113, !tbaa !9
  %7 = load i32, ptr %size, align 4, !dbg !114, !tbaa !9
  %rem2 = srem i32 %7, 100, !dbg !115
  %call3 = call noundef i32 @_Z8classifyi(i32 noundef %rem2), !dbg !116
  %8 = load i32, ptr %sum, align 4, !dbg !117, !tbaa !9
  %add4 = add nsw i32 %8, %call3, !dbg !118
  store i32 %add4, ptr %sum, align 4, !dbg !119, !tbaa !9
  %9 = load i32, ptr %size, align 4, !dbg !120, !tbaa !9
  %rem5 = srem i32 %9, 7, !dbg !121
  %add6 = add nsw i32 %rem5, 1, !dbg !122
  %conv = sext i32 %add6 to i64, !dbg !120
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 @to, ptr align 16 @from, i64 %conv, i1 false), !dbg !123
  br label %for.inc, !dbg !124

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %size, align 4, !dbg !125, !tbaa !9
  %inc = add nsw i32 %10, 1, !dbg !127
  store i32 %inc, ptr %size, align 4, !dbg !128, !tbaa !9
  br label %for.cond, !dbg !129, !llvm.loop !130

for.end:                                          ; preds = %for.cond.cleanup
  %11 = load i32, ptr %sum, align 4, !dbg !134, !tbaa !9
  %cmp7 = icmp slt i32 %11, 0, !dbg !135
  br i1 %cmp7, label %cond.true, label %cond.false, !dbg !136

cond.true:                                        ; preds = %for.end
  %12 = load i32, ptr %sum, align 4, !dbg !137, !tbaa !9
  %call8 = call noundef i32 @_Z10never_runsi(i32 noundef %12), !dbg !138
  br label %cond.end, !dbg !139

cond.false:                                       ; preds = %for.end
  br label %cond.end, !dbg !140

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %call8, %cond.true ], [ 0, %cond.false ], !dbg !141
  call void @llvm.lifetime.end.p0(ptr %sum) #6, !dbg !143
  ret i32 %cond, !dbg !144
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

attributes #0 = { mustprogress noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None)
!1 = !DIFile(filename: "src/shapes.cpp", directory: "/ci/fuzz-seeds", checksumkind: CSK_MD5, checksum: "3fe308f178bc18387b8d2704ba339519")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = distinct !DISubprogram(name: "circle", linkageName: "_ZL6circlei", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{}
!16 = !DILocation(line: 3, column: 75, scope: !13)
!17 = !DILocation(line: 3, column: 68, scope: !13)
!18 = !DILocation(line: 3, column: 66, scope: !13, atomGroup: 1, atomRank: 2)
!19 = !DILocation(line: 3, column: 57, scope: !13, atomGroup: 1, atomRank: 1)
!20 = distinct !DISubprogram(name: "square", linkageName: "_ZL6squarei", scope: !1, file: !1, line: 4, type: !14, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!21 = !DILocation(line: 4, column: 71, scope: !20)
!22 = !DILocation(line: 4, column: 64, scope: !20, atomGroup: 1, atomRank: 2)
!23 = !DILocation(line: 4, column: 57, scope: !20, atomGroup: 1, atomRank: 1)
!24 = distinct !DISubprogram(name: "never_runs", linkageName: "_Z10never_runsi", scope: !1, file: !1, line: 8, type: !14, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!25 = !DILocation(line: 9, column: 10, scope: !24)
!26 = !DILocation(line: 9, column: 15, scope: !24, atomGroup: 2, atomRank: 2)
!27 = !DILocation(line: 9, column: 10, scope: !24, atomGroup: 2, atomRank: 1)
!28 = !DILocation(line: 9, column: 22, scope: !29)
!29 = !DILexicalBlockFile(scope: !24, file: !1, discriminator: 2)
!30 = !DILocation(line: 9, column: 21, scope: !29)
!31 = !DILocation(line: 9, column: 10, scope: !29)
!32 = !DILocation(line: 9, column: 29, scope: !33)
!33 = !DILexicalBlockFile(scope: !24, file: !1, discriminator: 4)
!34 = !DILocation(line: 9, column: 10, scope: !33)
!35 = !DILocation(line: 9, column: 10, scope: !36, atomGroup: 1, atomRank: 2)
!36 = !DILexicalBlockFile(scope: !24, file: !1, discriminator: 6)
!37 = !DILocation(line: 9, column: 3, scope: !36, atomGroup: 1, atomRank: 1)
!38 = distinct !DISubprogram(name: "classify", linkageName: "_Z8classifyi", scope: !1, file: !1, line: 12, type: !14, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!39 = !DILocation(line: 13, column: 11, scope: !38)
!40 = !DILocation(line: 13, column: 16, scope: !38, atomGroup: 1, atomRank: 2)
!41 = !DILocation(line: 13, column: 3, scope: !38, atomGroup: 1, atomRank: 1)
!42 = !DILocation(line: 15, column: 5, scope: !38, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 18, column: 5, scope: !38, atomGroup: 3, atomRank: 1)
!44 = !DILocation(line: 20, column: 9, scope: !38)
!45 = !DILocation(line: 20, column: 14, scope: !38, atomGroup: 4, atomRank: 2)
!46 = !DILocation(line: 20, column: 19, scope: !38, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 20, column: 22, scope: !48)
!48 = !DILexicalBlockFile(scope: !38, file: !1, discriminator: 2)
!49 = !DILocation(line: 20, column: 27, scope: !48)
!50 = !DILocation(line: 20, column: 31, scope: !48, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 20, column: 19, scope: !48, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 21, column: 7, scope: !38, atomGroup: 6, atomRank: 1)
!53 = !DILocation(line: 22, column: 3, scope: !38)
!54 = !DILocation(line: 23, column: 16, scope: !38)
!55 = !DILocation(line: 23, column: 10, scope: !38)
!56 = !DILocation(line: 23, column: 39, scope: !38)
!57 = !DILocation(line: 23, column: 44, scope: !38)
!58 = !DILocation(line: 23, column: 33, scope: !48)
!59 = !DILocation(line: 23, column: 33, scope: !38)
!60 = !DILocation(line: 23, column: 26, scope: !38, atomGroup: 7, atomRank: 2)
!61 = !DILocation(line: 23, column: 3, scope: !38, atomGroup: 7, atomRank: 1)
!62 = !DILocation(line: 24, column: 1, scope: !38, atomGroup: 8, atomRank: 2)
!63 = !DILocation(line: 24, column: 1, scope: !38, atomGroup: 8, atomRank: 1)
!64 = distinct !DISubprogram(name: "clamp<int>", linkageName: "_Z5clampIiET_S0_S0_", scope: !65, file: !65, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!65 = !DIFile(filename: "src/shapes.h", directory: "/ci/fuzz-seeds", checksumkind: CSK_MD5, checksum: "0df341279ff0173892dd0ab993b7c123")
!66 = !DILocation(line: 4, column: 7, scope: !64)
!67 = !DILocation(line: 4, column: 15, scope: !64)
!68 = !DILocation(line: 4, column: 13, scope: !64, atomGroup: 1, atomRank: 2)
!69 = !DILocation(line: 4, column: 13, scope: !64, atomGroup: 1, atomRank: 1)
!70 = !DILocation(line: 5, column: 12, scope: !64, atomGroup: 2, atomRank: 2)
!71 = !DILocation(line: 5, column: 5, scope: !64, atomGroup: 2, atomRank: 1)
!72 = !DILocation(line: 6, column: 10, scope: !64, atomGroup: 3, atomRank: 2)
!73 = !DILocation(line: 6, column: 3, scope: !64, atomGroup: 3, atomRank: 1)
!74 = !DILocation(line: 7, column: 1, scope: !64, atomGroup: 4, atomRank: 2)
!75 = !DILocation(line: 7, column: 1, scope: !64, atomGroup: 4, atomRank: 1)
!76 = distinct !DISubprogram(name: "clamp<double>", linkageName: "_Z5clampIdET_S0_S0_", scope: !65, file: !65, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!77 = !{!78, !78, i64 0}
!78 = !{!"double", !11, i64 0}
!79 = !DILocation(line: 4, column: 7, scope: !76)
!80 = !DILocation(line: 4, column: 15, scope: !76)
!81 = !DILocation(line: 4, column: 13, scope: !76, atomGroup: 1, atomRank: 2)
!82 = !DILocation(line: 4, column: 13, scope: !76, atomGroup: 1, atomRank: 1)
!83 = !DILocation(line: 5, column: 12, scope: !76, atomGroup: 2, atomRank: 2)
!84 = !DILocation(line: 5, column: 5, scope: !76, atomGroup: 2, atomRank: 1)
!85 = !DILocation(line: 6, column: 10, scope: !76, atomGroup: 3, atomRank: 2)
!86 = !DILocation(line: 6, column: 3, scope: !76, atomGroup: 3, atomRank: 1)
!87 = !DILocation(line: 7, column: 1, scope: !76, atomGroup: 4, atomRank: 2)
!88 = !DILocation(line: 7, column: 1, scope: !76, atomGroup: 4, atomRank: 1)
!89 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 26, type: !14, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!90 = !{!91, !91, i64 0}
!91 = !{!"p2 omnipotent char", !92, i64 0}
!92 = !{!"any p2 pointer", !93, i64 0}
!93 = !{!"any pointer", !11, i64 0}
!94 = !DILocation(line: 27, column: 3, scope: !89)
!95 = !DILocation(line: 27, column: 7, scope: !89, atomGroup: 1, atomRank: 1)
!96 = !DILocation(line: 28, column: 8, scope: !89)
!97 = !DILocation(line: 28, column: 12, scope: !89, atomGroup: 2, atomRank: 1)
!98 = !DILocation(line: 28, column: 22, scope: !99)
!99 = !DILexicalBlockFile(scope: !89, file: !1, discriminator: 2)
!100 = !DILocation(line: 28, column: 35, scope: !99)
!101 = !DILocation(line: 28, column: 33, scope: !99)
!102 = !DILocation(line: 28, column: 27, scope: !99, atomGroup: 3, atomRank: 1)
!103 = !DILocation(line: 28, column: 3, scope: !99, atomGroup: 4, atomRank: 1)
!104 = !DILocation(line: 28, column: 3, scope: !89)
!105 = !DILocation(line: 29, column: 18, scope: !89)
!106 = !DILocation(line: 29, column: 23, scope: !89)
!107 = !DILocation(line: 29, column: 12, scope: !89)
!108 = !{!93, !93, i64 0}
!109 = !DILocation(line: 29, column: 28, scope: !89)
!110 = !DILocation(line: 29, column: 33, scope: !89)
!111 = !DILocation(line: 29, column: 9, scope: !89)
!112 = !DILocation(line: 29, column: 9, scope: !89, atomGroup: 5, atomRank: 2)
!113 = !DILocation(line: 29, column: 9, scope: !89, atomGroup: 5, atomRank: 1)
!114 = !DILocation(line: 30, column: 21, scope: !89)
!115 = !DILocation(line: 30, column: 26, scope: !89)
!116 = !DILocation(line: 30, column: 12, scope: !89)
!117 = !DILocation(line: 30, column: 9, scope: !89)
!118 = !DILocation(line: 30, column: 9, scope: !89, atomGroup: 6, atomRank: 2)
!119 = !DILocation(line: 30, column: 9, scope: !89, atomGroup: 6, atomRank: 1)
!120 = !DILocation(line: 31, column: 32, scope: !89)
!121 = !DILocation(line: 31, column: 37, scope: !89)
!122 = !DILocation(line: 31, column: 41, scope: !89)
!123 = !DILocation(line: 31, column: 5, scope: !89, atomGroup: 7, atomRank: 1)
!124 = !DILocation(line: 32, column: 3, scope: !89, atomGroup: 9, atomRank: 1)
!125 = !DILocation(line: 28, column: 46, scope: !126)
!126 = !DILexicalBlockFile(scope: !89, file: !1, discriminator: 4)
!127 = !DILocation(line: 28, column: 46, scope: !126, atomGroup: 8, atomRank: 2)
!128 = !DILocation(line: 28, column: 46, scope: !126, atomGroup: 8, atomRank: 1)
!129 = !DILocation(line: 28, column: 3, scope: !126)
!130 = distinct !{!130, !104, !131, !132, !133}
!131 = !DILocation(line: 32, column: 3, scope: !89)
!132 = !{!"llvm.loop.mustprogress"}
!133 = !{!"llvm.loop.unroll.disable"}
!134 = !DILocation(line: 33, column: 10, scope: !89)
!135 = !DILocation(line: 33, column: 14, scope: !89, atomGroup: 11, atomRank: 2)
!136 = !DILocation(line: 33, column: 10, scope: !89, atomGroup: 11, atomRank: 1)
!137 = !DILocation(line: 33, column: 31, scope: !99)
!138 = !DILocation(line: 33, column: 20, scope: !99)
!139 = !DILocation(line: 33, column: 10, scope: !99)
!140 = !DILocation(line: 33, column: 10, scope: !126)
!141 = !DILocation(line: 33, column: 10, scope: !142, atomGroup: 12, atomRank: 2)
!142 = !DILexicalBlockFile(scope: !89, file: !1, discriminator: 6)
!143 = !DILocation(line: 34, column: 1, scope: !89)
!144 = !DILocation(line: 33, column: 3, scope: !142, atomGroup: 12, atomRank: 1)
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
  BB: sw.default  Index=2  Count=120
  BB: sw.default.sw.epilog_crit_edge  Index=6  Count=114
  BB: entry  Index=1  Count=300
  BB: sw.epilog  Index=4  Count=234
  BB: entry.sw.epilog_crit_edge  Index=5  Count=60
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
  BB: for.body  Index=3  Count=300
  BB: entry  Index=1  Count=1
  BB: for.cond.cleanup  Index=4  Count=1
  BB: for.cond  Index=2  Count=301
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
define dso_local noundef i32 @_Z8classifyi(i32 noundef %size) local_unnamed_addr #2 !dbg !60 !prof !61 {
entry:
  %rem = srem i32 %size, 5, !dbg !62
  switch i32 %rem, label %sw.default [
    i32 0, label %return
    i32 1, label %entry.sw.epilog_crit_edge
    i32 2, label %sw.epilog
  ], !dbg !63, !prof !64

entry.sw.epilog_crit_edge:                        ; preds = %entry
  br label %sw.epilog, !dbg !63

sw.default:                                       ; preds = %entry
  %cmp = icmp sgt i32 %size, 90, !dbg !65
  %rem2 = and i32 %size, 1
  %cmp3 = icmp eq i32 %rem2, 0
  %or.cond = and i1 %cmp, %cmp3, !dbg !66
  br i1 %or.cond, label %return, label %sw.default.sw.epilog_crit_edge, !dbg !66, !prof !67

sw.default.sw.epilog_crit_edge:                   ; preds = %sw.default
  br label %sw.epilog, !dbg !66

sw.epilog:                                        ; preds = %sw.default.sw.epilog_crit_edge, %entry.sw.epilog_crit_edge, %entry
  %limit.value.i = call noundef i32 @llvm.smin.i32(i32 %size, i32 50), !dbg !68
  %conv = sitofp i32 %size to double, !dbg !72
  %mul = fmul double %conv, 5.000000e-01, !dbg !73
  %cmp.i = fcmp ogt double %mul, 4.000000e+01, !dbg !74
  %limit.value.i10 = select i1 %cmp.i, double 4.000000e+01, double %mul, !dbg !78, !prof !79
  %conv5 = fptosi double %limit.value.i10 to i32, !dbg !80
  %add = add nsw i32 %limit.value.i, %conv5, !dbg !81
  br label %return, !dbg !82

return:                                           ; preds = %sw.default, %entry, %sw.epilog
  %retval.0 = phi i32 [ 1, %entry ], [ %add, %sw.epilog ], [ 2, %sw.default ], !dbg !83
  ret i32 %retval.0, !dbg !84
}

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %count, ptr noundef %0) local_unnamed_addr #3 !dbg !85 !prof !86 {
entry:
  br label %for.cond, !dbg !87

for.cond:                                         ; preds = %for.body, %entry
  %sum.0 = phi i32 [ 0, %entry ], [ %add4, %for.body ], !dbg !88
  %size.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ], !dbg !89
  %mul = mul nsw i32 %count, 300, !dbg !90
  %cmp = icmp slt i32 %size.0, %mul, !dbg !92
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !93, !prof !94

for.cond.cleanup:                                 ; preds = %for.cond
  %cmp7 = icmp slt i32 %sum.0, 0, !dbg !95
  %cond.i = call i32 @llvm.abs.i32(i32 %sum.0, i1 true), !dbg !96
  %cond = select i1 %cmp7, i32 %cond.i, i32 0, !dbg !96, !prof !97
  ret i32 %cond, !dbg !98

for.body:                                         ; preds = %for.cond
  %rem = urem i32 %size.0, 3, !dbg !100
  %idxprom = zext nneg i32 %rem to i64, !dbg !101
  %arrayidx = getelementptr inbounds nuw ptr, ptr @areas, i64 %idxprom, !dbg !101
  %1 = load volatile ptr, ptr %arrayidx, align 8, !dbg !101, !tbaa !102
  %rem1 = urem i32 %size.0, 100, !dbg !104
  %call = call noundef i32 %1(i32 noundef %rem1), !dbg !101, !prof !105
  %add = add nsw i32 %sum.0, %call, !dbg !106
  %call3 = call noundef i32 @_Z8classifyi(i32 noundef %rem1), !dbg !107
  %add4 = add nsw i32 %add, %call3, !dbg !108
  %rem5 = urem i32 %size.0, 7, !dbg !109
  %add6 = add nuw nsw i32 %rem5, 1, !dbg !110
  %conv = zext nneg i32 %add6 to i64, !dbg !111
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) @to, ptr noundef nonnull align 16 dereferenceable(1) @from, i64 %conv, i1 false), !dbg !112, !prof !113
  %inc = add nuw nsw i32 %size.0, 1, !dbg !114
  br label %for.cond, !dbg !116, !llvm.loop !117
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

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None)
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
!42 = distinct !DISubprogram(name: "circle", linkageName: "_ZL6circlei", scope: !1, file: !1, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!43 = !DISubroutineType(types: !44)
!44 = !{}
!45 = !{!"function_entry_count", i64 100}
!46 = !{!"src/shapes.cpp;_ZL6circlei"}
!47 = !DILocation(line: 3, column: 68, scope: !42)
!48 = !DILocation(line: 3, column: 66, scope: !42, atomGroup: 1, atomRank: 2)
!49 = !DILocation(line: 3, column: 57, scope: !42, atomGroup: 1, atomRank: 1)
!50 = distinct !DISubprogram(name: "square", linkageName: "_ZL6squarei", scope: !1, file: !1, line: 4, type: !43, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!51 = !{!"function_entry_count", i64 200}
!52 = !{!"src/shapes.cpp;_ZL6squarei"}
!53 = !DILocation(line: 4, column: 64, scope: !50, atomGroup: 1, atomRank: 2)
!54 = !DILocation(line: 4, column: 57, scope: !50, atomGroup: 1, atomRank: 1)
!55 = distinct !DISubprogram(name: "never_runs", linkageName: "_Z10never_runsi", scope: !1, file: !1, line: 8, type: !43, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!56 = !{!"function_entry_count", i64 0}
!57 = !DILocation(line: 9, column: 10, scope: !55, atomGroup: 2, atomRank: 1)
!58 = !DILocation(line: 9, column: 3, scope: !59, atomGroup: 1, atomRank: 1)
!59 = !DILexicalBlockFile(scope: !55, file: !1, discriminator: 6)
!60 = distinct !DISubprogram(name: "classify", linkageName: "_Z8classifyi", scope: !1, file: !1, line: 12, type: !43, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!61 = !{!"function_entry_count", i64 300}
!62 = !DILocation(line: 13, column: 16, scope: !60, atomGroup: 1, atomRank: 2)
!63 = !DILocation(line: 13, column: 3, scope: !60, atomGroup: 1, atomRank: 1)
!64 = !{!"branch_weights", i32 120, i32 60, i32 60, i32 60}
!65 = !DILocation(line: 20, column: 14, scope: !60, atomGroup: 4, atomRank: 2)
!66 = !DILocation(line: 20, column: 19, scope: !60, atomGroup: 4, atomRank: 1)
!67 = !{!"branch_weights", i32 6, i32 114}
!68 = !DILocation(line: 0, scope: !69, inlinedAt: !71)
!69 = distinct !DISubprogram(name: "clamp<int>", linkageName: "_Z5clampIiET_S0_S0_", scope: !70, file: !70, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!70 = !DIFile(filename: "src/shapes.h", directory: "/ci/fuzz-seeds", checksumkind: CSK_MD5, checksum: "0df341279ff0173892dd0ab993b7c123")
!71 = distinct !DILocation(line: 23, column: 10, scope: !60)
!72 = !DILocation(line: 23, column: 39, scope: !60)
!73 = !DILocation(line: 23, column: 44, scope: !60)
!74 = !DILocation(line: 4, column: 13, scope: !75, inlinedAt: !76, atomGroup: 1, atomRank: 2)
!75 = distinct !DISubprogram(name: "clamp<double>", linkageName: "_Z5clampIdET_S0_S0_", scope: !70, file: !70, line: 3, type: !43, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!76 = distinct !DILocation(line: 23, column: 33, scope: !77)
!77 = !DILexicalBlockFile(scope: !60, file: !1, discriminator: 2)
!78 = !DILocation(line: 0, scope: !75, inlinedAt: !76)
!79 = !{!"branch_weights", i32 42, i32 192}
!80 = !DILocation(line: 23, column: 33, scope: !60)
!81 = !DILocation(line: 23, column: 26, scope: !60, atomGroup: 7, atomRank: 2)
!82 = !DILocation(line: 23, column: 3, scope: !60, atomGroup: 7, atomRank: 1)
!83 = !DILocation(line: 0, scope: !60)
!84 = !DILocation(line: 24, column: 1, scope: !60, atomGroup: 8, atomRank: 1)
!85 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 26, type: !43, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!86 = !{!"function_entry_count", i64 1}
!87 = !DILocation(line: 28, column: 8, scope: !85)
!88 = !DILocation(line: 0, scope: !85)
!89 = !DILocation(line: 28, scope: !85, atomGroup: 2, atomRank: 1)
!90 = !DILocation(line: 28, column: 33, scope: !91)
!91 = !DILexicalBlockFile(scope: !85, file: !1, discriminator: 2)
!92 = !DILocation(line: 28, column: 27, scope: !91, atomGroup: 3, atomRank: 1)
!93 = !DILocation(line: 28, column: 3, scope: !91, atomGroup: 4, atomRank: 1)
!94 = !{!"branch_weights", i32 300, i32 1}
!95 = !DILocation(line: 33, column: 14, scope: !85, atomGroup: 11, atomRank: 2)
!96 = !DILocation(line: 33, column: 10, scope: !85, atomGroup: 11, atomRank: 1)
!97 = !{!"branch_weights", i32 0, i32 1}
!98 = !DILocation(line: 33, column: 3, scope: !99, atomGroup: 12, atomRank: 1)
!99 = !DILexicalBlockFile(scope: !85, file: !1, discriminator: 6)
!100 = !DILocation(line: 29, column: 23, scope: !85)
!101 = !DILocation(line: 29, column: 12, scope: !85)
!102 = !{!103, !103, i64 0}
!103 = !{!"any pointer", !40, i64 0}
!104 = !DILocation(line: 29, column: 33, scope: !85)
!105 = !{!"VP", i32 0, i64 300, i64 5873302185408131075, i64 200, i64 1744304181316279081, i64 100}
!106 = !DILocation(line: 29, column: 9, scope: !85, atomGroup: 5, atomRank: 2)
!107 = !DILocation(line: 30, column: 12, scope: !85)
!108 = !DILocation(line: 30, column: 9, scope: !85, atomGroup: 6, atomRank: 2)
!109 = !DILocation(line: 31, column: 37, scope: !85)
!110 = !DILocation(line: 31, column: 41, scope: !85)
!111 = !DILocation(line: 31, column: 32, scope: !85)
!112 = !DILocation(line: 31, column: 5, scope: !85, atomGroup: 7, atomRank: 1)
!113 = !{!"VP", i32 1, i64 300, i64 1, i64 43, i64 2, i64 43, i64 3, i64 43, i64 4, i64 43}
!114 = !DILocation(line: 28, column: 46, scope: !115, atomGroup: 8, atomRank: 2)
!115 = !DILexicalBlockFile(scope: !85, file: !1, discriminator: 4)
!116 = !DILocation(line: 28, column: 3, scope: !115)
!117 = distinct !{!117, !118, !119, !120, !121}
!118 = !DILocation(line: 28, column: 3, scope: !85)
!119 = !DILocation(line: 32, column: 3, scope: !85)
!120 = !{!"llvm.loop.mustprogress"}
!121 = !{!"llvm.loop.unroll.disable"}
