"""The search procedures in Python. Each mirrors its file under prolog/.

A predicate with two arities is two functions: `anchura` for anchura/1, `anchura_` for anchura/2.
`p` is the problem, as the relations that the Prolog finds in `user`.
"""
