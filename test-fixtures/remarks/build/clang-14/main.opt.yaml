--- !Missed
Pass:            inline
Name:            NoDefinition
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - Callee:          _Z4stepi
    DebugLoc:        { File: '../../src/main.cpp', Line: 0, Column: 0 }
  - String:          ' will not be inlined into '
  - Caller:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ' because its definition is unavailable'
...
--- !Missed
Pass:            inline
Name:            NoDefinition
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 25 }
Function:        _Z5scalePfPKfi
Args:
  - Callee:          rand
    DebugLoc:        { File: '../../src/main.cpp', Line: 0, Column: 0 }
  - String:          ' will not be inlined into '
  - Caller:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ' because its definition is unavailable'
...
--- !Missed
Pass:            inline
Name:            NoDefinition
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - Callee:          _Z4stepi
    DebugLoc:        { File: '../../src/main.cpp', Line: 0, Column: 0 }
  - String:          ' will not be inlined into '
  - Caller:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ' because its definition is unavailable'
...
--- !Missed
Pass:            inline
Name:            NoDefinition
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 25 }
Function:        _Z5scalePfPKfi
Args:
  - Callee:          rand
    DebugLoc:        { File: '../../src/main.cpp', Line: 0, Column: 0 }
  - String:          ' will not be inlined into '
  - Caller:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ' because its definition is unavailable'
...
--- !Missed
Pass:            licm
Name:            LoadWithLoopInvariantAddressInvalidated
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          failed to move load with loop-invariant address because the loop may invalidate its value
...
--- !Missed
Pass:            licm
Name:            LoadWithLoopInvariantAddressInvalidated
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          failed to move load with loop-invariant address because the loop may invalidate its value
...
--- !Passed
Pass:            TTI
Name:            DontUnroll
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 3 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'advising against unrolling the loop because it contains a '
  - Call:            call
    DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
...
--- !Missed
Pass:            gvn
Name:            LoadClobbered
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'load of type '
  - Type:            float
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 25 }
...
--- !Missed
Pass:            licm
Name:            LoadWithLoopInvariantAddressInvalidated
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          failed to move load with loop-invariant address because the loop may invalidate its value
...
--- !Missed
Pass:            inline
Name:            NeverInline
DebugLoc:        { File: '../../src/main.cpp', Line: 29, Column: 26 }
Function:        main
Args:
  - String:          ''''
  - Callee:          _Z6rarelyi
    DebugLoc:        { File: '../../src/main.cpp', Line: 21, Column: 0 }
  - String:          ''' not inlined into '''
  - Caller:          main
    DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
  - String:          ''' because it should never be inlined '
  - String:          '(cost=never)'
  - String:          ': '
  - Reason:          noinline function attribute
...
--- !Missed
Pass:            inline
Name:            NeverInline
DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 5 }
Function:        main
Args:
  - String:          ''''
  - Callee:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ''' not inlined into '''
  - Caller:          main
    DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
  - String:          ''' because it should never be inlined '
  - String:          '(cost=never)'
  - String:          ': '
  - Reason:          noinline function attribute
...
--- !Missed
Pass:            inline
Name:            NeverInline
DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
Function:        main
Args:
  - String:          ''''
  - Callee:          _Z3addi
    DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 0 }
  - String:          ''' not inlined into '''
  - Caller:          main
    DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
  - String:          ''' because it should never be inlined '
  - String:          '(cost=never)'
  - String:          ': '
  - Reason:          noinline function attribute
...
--- !Passed
Pass:            inline
Name:            Inlined
DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 12 }
Function:        main
Args:
  - String:          ''''
  - Callee:          _Z7productIfET_PKS0_i
    DebugLoc:        { File: '../../include/total.h', Line: 3, Column: 0 }
  - String:          ''' inlined into '''
  - Caller:          main
    DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
  - String:          ''''
  - String:          ' with '
  - String:          '(cost='
  - Cost:            '-5'
  - String:          ', threshold='
  - Threshold:       '225'
  - String:          ')'
  - String:          ' at callsite '
  - String:          main
  - String:          ':'
  - Line:            '5'
  - String:          ':'
  - Column:          '12'
  - String:          ';'
...
--- !Passed
Pass:            inline
Name:            Inlined
DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 42 }
Function:        main
Args:
  - String:          ''''
  - Callee:          _Z7productIdET_PKS0_i
    DebugLoc:        { File: '../../include/total.h', Line: 3, Column: 0 }
  - String:          ''' inlined into '''
  - Caller:          main
    DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
  - String:          ''''
  - String:          ' with '
  - String:          '(cost='
  - Cost:            '-5'
  - String:          ', threshold='
  - Threshold:       '225'
  - String:          ')'
  - String:          ' at callsite '
  - String:          main
  - String:          ':'
  - Line:            '5'
  - String:          ':'
  - Column:          '42'
  - String:          ';'
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 37 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            add
    DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 37 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 13 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            add
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 13 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 32 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            add
    DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 32 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            zext
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            zext
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 21 }
...
--- !Passed
Pass:            TTI
Name:            DontUnroll
DebugLoc:        { File: '../../src/main.cpp', Line: 30, Column: 3 }
Function:        main
Args:
  - String:          'advising against unrolling the loop because it contains a '
  - Call:            call
    DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 5 }
...
--- !Missed
Pass:            gvn
Name:            LoadClobbered
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 15 }
Function:        main
Args:
  - String:          'load of type '
  - Type:            float
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
...
--- !Missed
Pass:            gvn
Name:            LoadClobbered
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 15 }
Function:        main
Args:
  - String:          'load of type '
  - Type:            double
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
...
--- !Missed
Pass:            gvn
Name:            LoadClobbered
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 15 }
Function:        main
Args:
  - String:          'load of type '
  - Type:            float
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
...
--- !Missed
Pass:            gvn
Name:            LoadClobbered
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 15 }
Function:        main
Args:
  - String:          'load of type '
  - Type:            double
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
...
--- !Analysis
Pass:            loop-vectorize
Name:            CantVectorizeLibcall
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'loop not vectorized: '
  - String:          call instruction cannot be vectorized
...
--- !Analysis
Pass:            loop-vectorize
Name:            CantVectorizeInstruction
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 3 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'loop not vectorized: '
  - String:          instruction cannot be vectorized
...
--- !Missed
Pass:            loop-vectorize
Name:            MissedDetails
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 3 }
Function:        _Z5scalePfPKfi
Args:
  - String:          loop not vectorized
...
--- !Passed
Pass:            TTI
Name:            DontUnroll
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 3 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'advising against unrolling the loop because it contains a '
  - Call:            call
    DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
...
--- !Missed
Pass:            licm
Name:            LoadWithLoopInvariantAddressInvalidated
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          failed to move load with loop-invariant address because the loop may invalidate its value
...
--- !Passed
Pass:            loop-vectorize
Name:            Vectorized
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'vectorized loop (vectorization width: '
  - VectorizationFactor: '4'
  - String:          ', interleaved count: '
  - InterleaveCount: '2'
  - String:          ')'
...
--- !Passed
Pass:            loop-unroll
Name:            PartialUnrolled
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'unrolled loop by a factor of '
  - UnrollCount:     '2'
  - String:          ' with run-time trip count'
...
--- !AnalysisFPCommute
Pass:            loop-vectorize
Name:            CantReorderFPOps
DebugLoc:        { File: '../../src/main.cpp', Line: 24, Column: 9 }
Function:        _Z6rarelyi
Args:
  - String:          'loop not vectorized: cannot prove it is safe to reorder floating-point operations'
...
--- !Missed
Pass:            loop-vectorize
Name:            MissedDetails
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          loop not vectorized
...
--- !Passed
Pass:            loop-unroll
Name:            PartialUnrolled
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          'unrolled loop by a factor of '
  - UnrollCount:     '4'
  - String:          ' with run-time trip count'
...
--- !AnalysisFPCommute
Pass:            loop-vectorize
Name:            CantReorderFPOps
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'loop not vectorized: cannot prove it is safe to reorder floating-point operations'
...
--- !Missed
Pass:            loop-vectorize
Name:            MissedDetails
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          loop not vectorized
...
--- !AnalysisFPCommute
Pass:            loop-vectorize
Name:            CantReorderFPOps
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'loop not vectorized: cannot prove it is safe to reorder floating-point operations'
...
--- !Missed
Pass:            loop-vectorize
Name:            MissedDetails
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          loop not vectorized
...
--- !Passed
Pass:            loop-unroll
Name:            PartialUnrolled
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'unrolled loop by a factor of '
  - UnrollCount:     '4'
  - String:          ' with run-time trip count'
...
--- !Passed
Pass:            loop-unroll
Name:            PartialUnrolled
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'unrolled loop by a factor of '
  - UnrollCount:     '4'
  - String:          ' with run-time trip count'
...
--- !Passed
Pass:            TTI
Name:            DontUnroll
DebugLoc:        { File: '../../src/main.cpp', Line: 30, Column: 3 }
Function:        main
Args:
  - String:          'advising against unrolling the loop because it contains a '
  - Call:            call
    DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 5 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            and
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            and
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            and
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            and
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Passed
Pass:            licm
Name:            Hoisted
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'hoisting '
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - NumStackBytes:   '56'
  - String:          ' stack bytes in function'
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 21 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '9'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z5scalePfPKfi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '5'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '13'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 14, Column: 1 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '8'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - NumInstructions: '35'
  - String:          ' instructions in function'
...
--- !Missed
Pass:            regalloc
Name:            SpillReloadCopies
DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 1 }
Function:        _Z3addi
Args:
  - NumVRCopies:     '3'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '8.088235e-01'
  - String:          ' total copies cost '
  - String:          generated in function
...
--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 0 }
Function:        _Z3addi
Args:
  - NumStackBytes:   '0'
  - String:          ' stack bytes in function'
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 21 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 21 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '8'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '5'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '15'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 31 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 31 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '7'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 18, Column: 13 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 19, Column: 1 }
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z3addi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 0 }
Function:        _Z3addi
Args:
  - NumInstructions: '59'
  - String:          ' instructions in function'
...
--- !Missed
Pass:            regalloc
Name:            SpillReloadCopies
DebugLoc:        { File: '../../src/main.cpp', Line: 21, Column: 1 }
Function:        _Z6rarelyi
Args:
  - NumVRCopies:     '1'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '6.000000e-01'
  - String:          ' total copies cost '
  - String:          generated in function
...
--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/main.cpp', Line: 21, Column: 0 }
Function:        _Z6rarelyi
Args:
  - NumStackBytes:   '0'
  - String:          ' stack bytes in function'
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 21 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 21 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '6'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 24, Column: 9 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '7'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 23, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 24, Column: 9 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 25, Column: 3 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 21, Column: 0 }
Function:        _Z6rarelyi
Args:
  - NumInstructions: '34'
  - String:          ' instructions in function'
...
--- !Missed
Pass:            regalloc
Name:            LoopSpillReloadCopies
DebugLoc:        { File: '../../src/main.cpp', Line: 30, Column: 3 }
Function:        main
Args:
  - NumReloads:      '2'
  - String:          ' reloads '
  - TotalReloadsCost: '6.375000e+01'
  - String:          ' total reloads cost '
  - NumFoldedReloads: '3'
  - String:          ' folded reloads '
  - TotalFoldedReloadsCost: '4.762500e+01'
  - String:          ' total folded reloads cost '
  - NumVRCopies:     '5'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '6.337500e+01'
  - String:          ' total copies cost '
  - String:          generated in loop
...
--- !Missed
Pass:            regalloc
Name:            SpillReloadCopies
DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 1 }
Function:        main
Args:
  - NumSpills:       '4'
  - String:          ' spills '
  - TotalSpillsCost: '4.000000e+00'
  - String:          ' total spills cost '
  - NumReloads:      '2'
  - String:          ' reloads '
  - TotalReloadsCost: '6.375000e+01'
  - String:          ' total reloads cost '
  - NumFoldedReloads: '3'
  - String:          ' folded reloads '
  - TotalFoldedReloadsCost: '4.762500e+01'
  - String:          ' total folded reloads cost '
  - NumVRCopies:     '7'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '6.537500e+01'
  - String:          ' total copies cost '
  - String:          generated in function
...
--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
Function:        main
Args:
  - NumStackBytes:   '88'
  - String:          ' stack bytes in function'
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '27'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 10 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 31, Column: 5 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '9'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '7'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '4'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '3'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '7'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '2'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 12 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '5'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 35, Column: 1 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ''
  - String:          ': '
  - INST_:           '9'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
Function:        main
Args:
  - NumInstructions: '97'
  - String:          ' instructions in function'
...
