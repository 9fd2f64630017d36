"""Reading a user's Prolog file by what its clauses do. Start at reader.py.

survey, sample          what the file defines, and what a goal gives when it is tried
stated                  --move, --is-goal and --heuristic
ways, moves, rivals     the goals that could be the moves, those that fit, and the best
ends, shown, finding    the start and the goal, which are found together with the moves
labels, costs           actions and costs
estimates, heuristics   the heuristic, and whether it suits the goal
amendments, questions   what is left open, and the options that would settle it
strangers, load_faults  a misspelt state, and the faults of loading
"""
