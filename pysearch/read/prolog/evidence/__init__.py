"""Reading a user's Prolog file by what its clauses do. Start at reader.py.

survey, sample                                      what the file defines, and what goals give
ways, moves, rivals                                 possible moves, those that fit, and the best
ends, finding                                       the start and the goal
labels, costs                                       actions and costs
estimates, heuristics                               the heuristic, and whether it suits the goal
stated                                              --move, --is-goal and --heuristic
amendments, strangers, questions, load_faults       what must be asked or said
"""
