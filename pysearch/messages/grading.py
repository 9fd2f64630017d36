"""Grading a class."""

from pysearch.messages import Message

NO_SUBMISSIONS = Message("there is no .py or .pl file in this folder")
CANNOT_READ_FOLDER = Message("cannot read this folder: {reason}")
CANNOT_MAKE_FOLDER = Message("cannot make this folder: {reason}")
NO_SUCH_DELIMITER = Message("the delimiter is , or ;, not {delimiter}")
AMONG_SUBMISSIONS = Message(
    "this is among the submissions, where it could replace a student's file: name a place outside"
)
NOTHING_HANDED_IN = Message("no .py or .pl file was handed in, unpacked")
NOT_GRADED = Message("Not graded, being neither .py nor .pl: {files}")
