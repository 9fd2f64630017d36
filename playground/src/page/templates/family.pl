% Facts: parent(Parent, Child).
parent(ana, bruno).
parent(ana, carla).
parent(bruno, diego).
parent(diego, elena).

% Rules.
ancestor(Old, Young) :-
    parent(Old, Young).
ancestor(Old, Young) :-
    parent(Old, Middle),
    ancestor(Middle, Young).
