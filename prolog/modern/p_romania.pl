% A journey by road across Romania, from Arad to Bucharest. A state is a city.
%
%     ?- findall(S, sucesor(arad, S), Ss).
%     Ss = [sibiu, timisoara, zerind].
%
% The problem and its distances are those of S. Russell and P. Norvig, "Artificial Intelligence:
% A Modern Approach", chapter 3 (3rd and 4th editions).

estado_inicial(arad).

estado_final(bucharest).

%!  sucesor(+City, -Next) is nondet.
%
%   In alphabetical order, as in the book's search trees.

sucesor(City, Next) :-
    findall(Other, coste(City, Other, _), Others),
    msort(Others, Sorted),
    member(Next, Sorted).

%!  predecesor(+City, -Previous) is nondet.
%
%   Every move can be undone.

predecesor(City, Previous) :-
    sucesor(City, Previous).

%!  coste(?From, ?To, -Cost) is nondet.

coste(From, To, Cost) :-
    road(From, To, Cost).
coste(From, To, Cost) :-
    road(To, From, Cost).

%!  heuristica(+City, -Estimate) is semidet.
%
%   The straight line to Bucharest. To another goal, it is at least the difference of the two lines.

heuristica(City, Estimate) :-
    estado_final(Goal),
    to_bucharest(City, FromCity),
    to_bucharest(Goal, FromGoal),
    Estimate is abs(FromCity - FromGoal).

%!  road(?City, ?Other, ?Length) is nondet.
%
%   Each is listed once and runs both ways.

road(arad, sibiu, 140).
road(arad, timisoara, 118).
road(arad, zerind, 75).
road(bucharest, fagaras, 211).
road(bucharest, giurgiu, 90).
road(bucharest, pitesti, 101).
road(bucharest, urziceni, 85).
road(craiova, drobeta, 120).
road(craiova, pitesti, 138).
road(craiova, rimnicu_vilcea, 146).
road(drobeta, mehadia, 75).
road(eforie, hirsova, 86).
road(fagaras, sibiu, 99).
road(hirsova, urziceni, 98).
road(iasi, neamt, 87).
road(iasi, vaslui, 92).
road(lugoj, mehadia, 70).
road(lugoj, timisoara, 111).
road(oradea, sibiu, 151).
road(oradea, zerind, 71).
road(pitesti, rimnicu_vilcea, 97).
road(rimnicu_vilcea, sibiu, 80).
road(urziceni, vaslui, 142).

%!  to_bucharest(?City, ?Distance) is nondet.

to_bucharest(arad, 366).
to_bucharest(bucharest, 0).
to_bucharest(craiova, 160).
to_bucharest(drobeta, 242).
to_bucharest(eforie, 161).
to_bucharest(fagaras, 176).
to_bucharest(giurgiu, 77).
to_bucharest(hirsova, 151).
to_bucharest(iasi, 226).
to_bucharest(lugoj, 244).
to_bucharest(mehadia, 241).
to_bucharest(neamt, 234).
to_bucharest(oradea, 380).
to_bucharest(pitesti, 100).
to_bucharest(rimnicu_vilcea, 193).
to_bucharest(sibiu, 253).
to_bucharest(timisoara, 329).
to_bucharest(urziceni, 80).
to_bucharest(vaslui, 199).
to_bucharest(zerind, 374).
