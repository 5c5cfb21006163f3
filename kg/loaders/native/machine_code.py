"""Makes machine code for this processor, and loads it. That needs LLVM, but not numba's long start."""

from __future__ import annotations

import ctypes

import llvmlite.binding as llvm

_ENTRY = "run_kernel"
_OPTIMISATION = 2


def processor() -> tuple[str, str, str]:
    """All that decides whether machine code runs here."""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()


def object_file(module: llvm.ModuleRef, entry: str) -> bytes:
    """A whole program, of which only the entry can be called."""
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != entry:
            value.linkage = "internal"
    module.get_function(entry).name = _ENTRY
    machine = _machine()
    options = llvm.create_pipeline_tuning_options(_OPTIMISATION)
    # A kernel's loops are short.
    options.loop_unrolling = options.loop_vectorization = False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    needed = [each.name for each in module.functions if each.is_declaration]
    if foreign := [name for name in needed if not name.startswith("llvm.")]:
        raise TypeError(f"a kernel may neither raise nor allocate, but this one calls {foreign}")
    return machine.emit_object(module)


class MachineCode:
    """What `object_file` made, in memory. `run` takes the address of the entry's argument."""

    def __init__(self, content: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(content))
        self._engine.finalize_object()
        self.run = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._engine.get_function_address(_ENTRY))


def _machine() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, name, features = processor()
    return llvm.Target.from_triple(triple).create_target_machine(name, features, _OPTIMISATION, jit=True)
