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
