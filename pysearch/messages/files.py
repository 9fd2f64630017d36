"""Output files."""

from pysearch.messages import Message

CANNOT_WRITE = Message("cannot write this file: {reason}")
IN_USE = Message("cannot replace this file: if a program such as Excel has it open, close it there")
READ_ONLY = Message("this file is read-only: name another")
WRONG_SUFFIX = Message("this output must go to a {suffix} file: name one that ends so")
WOULD_REPLACE = Message("the output would replace this program: name another file")
