"""The system calls of a confined process. Any other fails, as if Linux did not have it.

This closes what Landlock leaves open: sockets, signals, other processes' memory and limits, and
a file's mode, owner and dates.
"""

import errno
import fcntl
import os
import resource
import termios
from typing import Any

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg

_FREE = (
    # open files
    "read", "readv", "pread64", "write", "writev", "pwrite64", "lseek", "_llseek", "close",
    "close_range", "dup", "dup2", "dup3", "pipe", "pipe2", "sendfile", "fsync", "fdatasync",
    "ftruncate", "fadvise64", "umask",
    # paths, which Landlock rules on
    "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat",
    "faccessat2", "getdents", "getdents64", "readlink", "readlinkat", "getcwd", "chdir", "fchdir",
    "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat", "renameat2",
    # waiting
    "poll", "ppoll", "select", "pselect6", "epoll_create1", "epoll_ctl", "epoll_wait",
    "epoll_pwait", "eventfd2",
    # memory
    "brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "membarrier",
    # threads
    "futex", "set_robust_list", "set_tid_address", "rseq", "arch_prctl", "sched_yield",
    "sched_getaffinity", "getcpu",
    # processes
    "fork", "vfork", "execve", "wait4", "waitid", "exit", "exit_group",
    # its own signals and timers
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigpending", "rt_sigsuspend",
    "rt_sigtimedwait", "sigaltstack", "restart_syscall", "pause", "alarm", "getitimer", "setitimer",
    "nanosleep", "clock_nanosleep",
    # clocks, and facts about itself
    "clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage", "getrlimit",
    "getrandom", "uname", "sysinfo", "getpid", "getppid", "gettid", "getpgrp", "getuid", "geteuid",
    "getgid", "getegid", "getresuid", "getresgid", "getgroups",
)  # fmt: skip

# These succeed and do nothing. No signal is sent, and no process leaves its group, so that one
# signal from outside ends them all.
_IDLE = "kill", "tkill", "tgkill", "setsid", "setpgid"
_FORBIDDEN = "socket", "socketpair"

# The others could name a process to be signalled, or change a file that is only open for reading.
_FCNTLS = fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL
_IOCTLS = termios.FIOCLEX, termios.FIONCLEX, termios.FIONREAD, termios.FIONBIO, termios.TCGETS
_NEW_NAMESPACES, _CLONE_PARENT = 0x7E020000, 0x8000


def system_call_filter() -> pyseccomp.SyscallFilter:
    rules = pyseccomp.SyscallFilter(ERRNO(errno.ENOSYS))
    for action, names in ((ALLOW, _FREE), (ERRNO(0), _IDLE), (ERRNO(errno.EACCES), _FORBIDDEN)):
        for name in names:
            if pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name) != -1:
                rules.add_rule(action, name)
    for name, *conditions in _with_conditions():
        rules.add_rule(ALLOW, name, *conditions)
    return rules


def _with_conditions() -> list[tuple[Any, ...]]:
    itself = Arg(0, EQ, 0)
    # Before Linux 6.2, Landlock lets a file be emptied by opening it to read with O_TRUNC.
    modes = (os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR)
    return [
        *(("open", Arg(1, MASKED_EQ, *mode)) for mode in modes),
        *(("openat", Arg(2, MASKED_EQ, *mode)) for mode in modes),
        *(("fcntl", Arg(1, EQ, command)) for command in (*_FCNTLS, fcntl.F_SETFL)),
        *(("ioctl", Arg(1, EQ, request)) for request in _IOCTLS),
        ("clone", Arg(0, MASKED_EQ, _NEW_NAMESPACES | _CLONE_PARENT, 0)),
        ("prlimit64", itself, Arg(2, EQ, 0)),  # to read a limit
        ("prlimit64", itself, Arg(1, EQ, resource.RLIMIT_STACK)),
    ]
