"""Why the operating system refuses a file. Each is the `{reason}` of another message."""

from pysearch.messages import Message

NOT_FOUND = Message("No such file or directory")
NOT_ALLOWED = Message("Permission denied")
EXISTS = Message("File exists")
IS_A_FOLDER = Message("Is a directory")
IS_NO_FOLDER = Message("Not a directory")
DISK_FULL = Message("No space left on device")
READ_ONLY = Message("Read-only file system")
NAME_TOO_LONG = Message("File name too long")
