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
--- !Passed
Pass:            inline
Name:            Inlined
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          ''''
  - Callee:          _Z4stepi
    DebugLoc:        { File: '../../src/step.cpp', Line: 1, Column: 0 }
  - String:          ''' inlined into '''
  - Caller:          _Z5scalePfPKfi
    DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
  - String:          ''''
  - String:          ' with '
  - String:          '(cost='
  - Cost:            '-30'
  - String:          ', threshold='
  - Threshold:       '337'
  - String:          ')'
  - String:          ' at callsite '
  - String:          scale
  - String:          ':'
  - Line:            '3'
  - String:          ':'
  - Column:          '15'
  - String:          ';'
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
    DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 25 }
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
  - Type:            float
  - String:          ' not eliminated'
  - String:          ' because it is clobbered by '
  - ClobberedBy:     call
    DebugLoc:        { File: '../../src/main.cpp', Line: 32, Column: 5 }
...
--- !Passed
Pass:            deadargelim
Name:            ArgumentRemoved
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'eliminating argument '
  - ArgName:         ''
  - String:          '('
  - ArgIndex:        '0'
  - String:          ')'
...
--- !Passed
Pass:            deadargelim
Name:            ArgumentRemoved
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'eliminating argument '
  - ArgName:         ''
  - String:          '('
  - ArgIndex:        '1'
  - String:          ')'
...
--- !Analysis
Pass:            loop-vectorize
Name:            CantVectorizeLibcall
DebugLoc:        { File: '../../src/main.cpp', Line: 12, Column: 25 }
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
--- !Missed
Pass:            slp-vectorizer
Name:            NotPossible
DebugLoc:        { File: '../../src/main.cpp', Line: 11, Column: 15 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'Cannot SLP vectorize list: vectorization was impossible'
  - String:          ' with available vectorization factors'
...
--- !Passed
Pass:            TTI
Name:            DontUnroll
DebugLoc:        { File: '../../src/main.cpp', Line: 10, Column: 3 }
Function:        _Z5scalePfPKfi
Args:
  - String:          'advising against unrolling the loop because it contains a '
  - Call:            call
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
--- !Passed
Pass:            loop-vectorize
Name:            Vectorized
DebugLoc:        { File: '../../src/main.cpp', Line: 17, Column: 3 }
Function:        _Z3addi
Args:
  - String:          'vectorized '
  - String:          ''
  - String:          'loop (vectorization width: '
  - VectorizationFactor: '4'
  - String:          ', interleaved count: '
  - InterleaveCount: '2'
  - String:          ')'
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
  - UnrollCount:     '8'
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
  - Inst:            icmp
    DebugLoc:        { File: '../../include/total.h', Line: 5, Column: 3 }
...
--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - NumStackBytes:   '40'
  - String:          ' stack bytes in function '''
  - Function:        _Z5scalePfPKfi
  - String:          ''''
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
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          TEST32rr
  - String:          ': '
  - INST_TEST32rr:   '1'
  - String:          "\n"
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
  - String:          PUSH64r
  - String:          ': '
  - INST_PUSH64r:    '5'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '2'
  - String:          "\n"
  - String:          MOV32ri
  - String:          ': '
  - INST_MOV32ri:    '1'
  - String:          "\n"
  - String:          MOV32rr
  - String:          ': '
  - INST_MOV32rr:    '1'
  - String:          "\n"
  - String:          SHL64ri
  - String:          ': '
  - INST_SHL64ri:    '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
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
  - String:          ADD32rr
  - String:          ': '
  - INST_ADD32rr:    '1'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          CALL64pcrel32
  - String:          ': '
  - INST_CALL64pcrel32: '1'
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          INC32r
  - String:          ': '
  - INST_INC32r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOV32mr
  - String:          ': '
  - INST_MOV32mr:    '1'
  - String:          "\n"
  - String:          MOVSSmr
  - String:          ': '
  - INST_MOVSSmr:    '1'
  - String:          "\n"
  - String:          MOVSSrm_alt
  - String:          ': '
  - INST_MOVSSrm_alt: '1'
  - String:          "\n"
  - String:          MULSSrm
  - String:          ': '
  - INST_MULSSrm:    '1'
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
  - String:          POP64r
  - String:          ': '
  - INST_POP64r:     '5'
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
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 9, Column: 0 }
Function:        _Z5scalePfPKfi
Args:
  - NumInstructions: '29'
  - String:          ' instructions in function'
...
--- !Missed
Pass:            regalloc
Name:            SpillReloadCopies
DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 1 }
Function:        _Z3addi
Args:
  - NumVRCopies:     '2'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '6.250000e-01'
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
  - String:          ' stack bytes in function '''
  - Function:        _Z3addi
  - String:          ''''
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
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          TEST32rr
  - String:          ': '
  - INST_TEST32rr:   '1'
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
  - String:          CMP32ri
  - String:          ': '
  - INST_CMP32ri:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOV32rr
  - String:          ': '
  - INST_MOV32rr:    '1'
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
  - String:          JMP_1
  - String:          ': '
  - INST_JMP_1:      '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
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
  - String:          AND32ri
  - String:          ': '
  - INST_AND32ri:    '2'
  - String:          "\n"
  - String:          MOV32rr
  - String:          ': '
  - INST_MOV32rr:    '2'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          MOVDQArm
  - String:          ': '
  - INST_MOVDQArm:   '1'
  - String:          "\n"
  - String:          SHL64ri
  - String:          ': '
  - INST_SHL64ri:    '1'
  - String:          "\n"
  - String:          SHR32ri
  - String:          ': '
  - INST_SHR32ri:    '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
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
  - String:          MOVDQAmr
  - String:          ': '
  - INST_MOVDQAmr:   '2'
  - String:          "\n"
  - String:          MOVDQArm
  - String:          ': '
  - INST_MOVDQArm:   '2'
  - String:          "\n"
  - String:          PADDDrr
  - String:          ': '
  - INST_PADDDrr:    '2'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          CMP32rr
  - String:          ': '
  - INST_CMP32rr:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          SHL64ri
  - String:          ': '
  - INST_SHL64ri:    '1'
  - String:          "\n"
  - String:          SUB64rr
  - String:          ': '
  - INST_SUB64rr:    '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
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
  - String:          ADD32mi
  - String:          ': '
  - INST_ADD32mi:    '1'
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          INC64r
  - String:          ': '
  - INST_INC64r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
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
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 16, Column: 0 }
Function:        _Z3addi
Args:
  - NumInstructions: '37'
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
  - TotalCopiesCost: '6.250000e-01'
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
  - String:          ' stack bytes in function '''
  - Function:        _Z6rarelyi
  - String:          ''''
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
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          TEST32rr
  - String:          ': '
  - INST_TEST32rr:   '1'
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
  - String:          MOV32rr
  - String:          ': '
  - INST_MOV32rr:    '2'
  - String:          "\n"
  - String:          AND32ri
  - String:          ': '
  - INST_AND32ri:    '1'
  - String:          "\n"
  - String:          CMP32ri
  - String:          ': '
  - INST_CMP32ri:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          JMP_1
  - String:          ': '
  - INST_JMP_1:      '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
  - String:          XORPSrr
  - String:          ': '
  - INST_XORPSrr:    '1'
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
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
  - String:          "\n"
  - String:          XORPSrr
  - String:          ': '
  - INST_XORPSrr:    '1'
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
  - String:          AND32ri
  - String:          ': '
  - INST_AND32ri:    '1'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
  - String:          XORPSrr
  - String:          ': '
  - INST_XORPSrr:    '1'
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
  - String:          MULSSrm
  - String:          ': '
  - INST_MULSSrm:    '4'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          TEST64rr
  - String:          ': '
  - INST_TEST64rr:   '1'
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
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          SHL64ri
  - String:          ': '
  - INST_SHL64ri:    '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 24, Column: 12 }
Function:        _Z6rarelyi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          INC64r
  - String:          ': '
  - INST_INC64r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          MULSSrm
  - String:          ': '
  - INST_MULSSrm:    '1'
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
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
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
  - NumReloads:      '4'
  - String:          ' reloads '
  - TotalReloadsCost: '8.500000e+01'
  - String:          ' total reloads cost '
  - NumFoldedReloads: '1'
  - String:          ' folded reloads '
  - TotalFoldedReloadsCost: '8.000000e+00'
  - String:          ' total folded reloads cost '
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
  - NumReloads:      '4'
  - String:          ' reloads '
  - TotalReloadsCost: '8.500000e+01'
  - String:          ' total reloads cost '
  - NumFoldedReloads: '1'
  - String:          ' folded reloads '
  - TotalFoldedReloadsCost: '8.000000e+00'
  - String:          ' total folded reloads cost '
  - NumVRCopies:     '4'
  - String:          ' virtual registers copies '
  - TotalCopiesCost: '4.000000e+00'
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
  - String:          ' stack bytes in function '''
  - Function:        main
  - String:          ''''
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          PUSH64r
  - String:          ': '
  - INST_PUSH64r:    '6'
  - String:          "\n"
  - String:          AND32ri
  - String:          ': '
  - INST_AND32ri:    '4'
  - String:          "\n"
  - String:          LEA64_32r
  - String:          ': '
  - INST_LEA64_32r:  '4'
  - String:          "\n"
  - String:          MOV32rr
  - String:          ': '
  - INST_MOV32rr:    '4'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '2'
  - String:          "\n"
  - String:          MOV32mr
  - String:          ': '
  - INST_MOV32mr:    '2'
  - String:          "\n"
  - String:          MOV64mr
  - String:          ': '
  - INST_MOV64mr:    '2'
  - String:          "\n"
  - String:          CALL64pcrel32
  - String:          ': '
  - INST_CALL64pcrel32: '1'
  - String:          "\n"
  - String:          CVTSS2SDrr
  - String:          ': '
  - INST_CVTSS2SDrr: '1'
  - String:          "\n"
  - String:          JMP_1
  - String:          ': '
  - INST_JMP_1:      '1'
  - String:          "\n"
  - String:          MOVSDmr
  - String:          ': '
  - INST_MOVSDmr:    '1'
  - String:          "\n"
  - String:          SUB64ri32
  - String:          ': '
  - INST_SUB64ri32:  '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../src/main.cpp', Line: 33, Column: 12 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          ADDSDrr
  - String:          ': '
  - INST_ADDSDrr:    '1'
  - String:          "\n"
  - String:          CVTSS2SDrr
  - String:          ': '
  - INST_CVTSS2SDrr: '1'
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
  - String:          CMP32ri
  - String:          ': '
  - INST_CMP32ri:    '1'
  - String:          "\n"
  - String:          INC32r
  - String:          ': '
  - INST_INC32r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOVSDmr
  - String:          ': '
  - INST_MOVSDmr:    '1'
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
  - String:          CALL64pcrel32
  - String:          ': '
  - INST_CALL64pcrel32: '2'
  - String:          "\n"
  - String:          MOV32rm
  - String:          ': '
  - INST_MOV32rm:    '2'
  - String:          "\n"
  - String:          CMP32ri
  - String:          ': '
  - INST_CMP32ri:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOVSDrm_alt
  - String:          ': '
  - INST_MOVSDrm_alt: '1'
  - String:          "\n"
  - String:          XORPDrr
  - String:          ': '
  - INST_XORPDrr:    '1'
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
  - String:          CMP64ri32
  - String:          ': '
  - INST_CMP64ri32:  '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOVSSrm_alt
  - String:          ': '
  - INST_MOVSSrm_alt: '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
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
  - String:          MULSSrm
  - String:          ': '
  - INST_MULSSrm:    '4'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          TEST64rr
  - String:          ': '
  - INST_TEST64rr:   '1'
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
  - String:          SHL64ri
  - String:          ': '
  - INST_SHL64ri:    '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
DebugLoc:        { File: '../../include/total.h', Line: 6, Column: 15 }
Function:        main
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          CMP64rr
  - String:          ': '
  - INST_CMP64rr:    '1'
  - String:          "\n"
  - String:          INC64r
  - String:          ': '
  - INST_INC64r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          LEA64r
  - String:          ': '
  - INST_LEA64r:     '1'
  - String:          "\n"
  - String:          MULSSrm
  - String:          ': '
  - INST_MULSSrm:    '1'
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
  - String:          CMP64ri32
  - String:          ': '
  - INST_CMP64ri32:  '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          MOVSDrm_alt
  - String:          ': '
  - INST_MOVSDrm_alt: '1'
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
  - String:          MOV64rm
  - String:          ': '
  - INST_MOV64rm:    '1'
  - String:          "\n"
  - String:          MOVSDrm_alt
  - String:          ': '
  - INST_MOVSDrm_alt: '1'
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
  - String:          MULSDrr
  - String:          ': '
  - INST_MULSDrr:    '8'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          CMP64mi32
  - String:          ': '
  - INST_CMP64mi32:  '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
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
  - String:          MOV64rm
  - String:          ': '
  - INST_MOV64rm:    '1'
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
  - String:          DEC64r
  - String:          ': '
  - INST_DEC64r:     '1'
  - String:          "\n"
  - String:          JCC_1
  - String:          ': '
  - INST_JCC_1:      '1'
  - String:          "\n"
  - String:          JMP_1
  - String:          ': '
  - INST_JMP_1:      '1'
  - String:          "\n"
  - String:          MULSDrr
  - String:          ': '
  - INST_MULSDrr:    '1'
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
  - String:          POP64r
  - String:          ': '
  - INST_POP64r:     '6'
  - String:          "\n"
  - String:          ADD64ri32
  - String:          ': '
  - INST_ADD64ri32:  '1'
  - String:          "\n"
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
  - String:          "\n"
  - String:          XOR32rr
  - String:          ': '
  - INST_XOR32rr:    '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/main.cpp', Line: 28, Column: 0 }
Function:        main
Args:
  - NumInstructions: '95'
  - String:          ' instructions in function'
...
