--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/step.cpp', Line: 1, Column: 0 }
Function:        _Z4stepi
Args:
  - NumStackBytes:   '0'
  - String:          ' stack bytes in function '''
  - Function:        _Z4stepi
  - String:          ''''
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z4stepi
Args:
  - String:          'BasicBlock: '
  - BasicBlock:      ''
  - String:          "\n"
  - String:          LEA64_32r
  - String:          ': '
  - INST_LEA64_32r:  '1'
  - String:          "\n"
  - String:          RET64
  - String:          ': '
  - INST_RET64:      '1'
  - String:          "\n"
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionCount
DebugLoc:        { File: '../../src/step.cpp', Line: 1, Column: 0 }
Function:        _Z4stepi
Args:
  - NumInstructions: '2'
  - String:          ' instructions in function'
...
