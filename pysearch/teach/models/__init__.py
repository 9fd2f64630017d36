"""Is a student's model the teacher's problem, whatever its states look like?"""
