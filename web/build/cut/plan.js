// What is cut out of Pyodide. CPython's core and the C library stay whole. See docs/runtime.md.

/** The optional C modules are linked in one run, from the first of these up to the second. */
export const OPTIONAL_MODULES = ["PyInit__ctypes", "PyInit_atexit"];

/** The optional modules that stay. The last two are only for running the tests on this runtime. */
export const KEPT_MODULES = ["_json", "binascii", "math", "_random", "_struct"];

/**
 * Other code that goes, from the first export up to the second. Whatever kept code calls in it
 * stays, as zlib's `crc32` does for binascii.
 */
export const CUT_LIBRARIES = {
  "Pyodide's proxies": ["set_method_docstring", "Py_GetBuildInfo"],
  "libffi, xz, SQLite, zstd, bzip2 and zlib": ["ffi_prep_cif", "waitid"],
  iconv: ["iconv_open", "iconv_close"],
  "the C++ library": ["_ZNSt3__26__sortIRNS_6__lessIccEEPcEEvT0_S5_T_", "accept"],
};

/** Sets up C++'s `std::cout` as the program loads. It is made to do nothing. */
export const IDLE_CONSTRUCTOR = "_ZNSt3__28ios_base4InitC2Ev";

/** The exports that start Python and talk to it. Those that the glue needs are found. */
export const ENTRY_POINTS = [
  "__wasm_call_ctors",
  "malloc",
  "free",
  "emscripten_stack_get_base",
  "Py_DecRef",
  "Py_InitializeFromInitConfig",
  "PyBytes_AsString",
  "PyErr_DisplayException",
  "PyErr_GetRaisedException",
  "PyImport_FrozenModules",
  "PyImport_ImportModuleAttrString",
  "PyInitConfig_Create",
  "PyInitConfig_SetInt",
  "PyInitConfig_SetStr",
  "PyObject_CallOneArg",
  "PyThreadState_Get",
  "PyUnicode_AsEncodedString",
  "PyUnicode_FromString",
  "PyUnstable_ThreadState_SetStackProtection",
];
