% {{COMMENT_FACTS}}
parent(ana, bruno).
parent(ana, carla).
parent(bruno, diego).
parent(diego, elena).

% {{COMMENT_RULES}}
ancestor(Old, Young) :-
    parent(Old, Young).
ancestor(Old, Young) :-
    parent(Old, Middle),
    ancestor(Middle, Young).
