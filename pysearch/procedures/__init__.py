"""The search procedures in Python. Each mirrors its file under prolog/.

To read one beside the other:

- `p` is the problem: it holds the relations that the Prolog finds in `user`.
- A predicate with two arities is two functions: `anchura` for anchura/1, `anchura_` for anchura/2.
- A predicate that ends by calling itself, with no other choice left, is a loop. So is `foldl`.
- Where Prolog makes a new open list from the old one, Python changes the list in place.
"""
