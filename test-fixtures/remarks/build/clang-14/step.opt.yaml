--- !Analysis
Pass:            prologepilog
Name:            StackSize
DebugLoc:        { File: '../../src/step.cpp', Line: 1, Column: 0 }
Function:        _Z4stepi
Args:
  - NumStackBytes:   '0'
  - String:          ' stack bytes in function'
...
--- !Analysis
Pass:            asm-printer
Name:            InstructionMix
Function:        _Z4stepi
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
Name:            InstructionCount
DebugLoc:        { File: '../../src/step.cpp', Line: 1, Column: 0 }
Function:        _Z4stepi
Args:
  - NumInstructions: '2'
  - String:          ' instructions in function'
...
