"""A job of Windows: a group of processes that end together, and when their parent does."""

import ctypes
import struct
import sys

assert sys.platform == "win32"

import _winapi  # noqa: E402

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = ctypes.c_void_p

# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of 64-bit Windows, with only its flags set.
_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE, _DIE_ON_UNHANDLED_EXCEPTION = 0x2000, 0x400
_LIMITS = struct.pack("16x I 124x", _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)


class WindowsJob:
    """Holds a process, and all that it starts from now on."""

    def __init__(self, pid: int) -> None:
        self._handle = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
        _kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, _LIMITS, len(_LIMITS))
        process = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, pid)
        _kernel.AssignProcessToJobObject(self._handle, ctypes.c_void_p(process))
        _winapi.CloseHandle(process)

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._handle, 1)

    def __del__(self) -> None:
        _kernel.CloseHandle(self._handle)
