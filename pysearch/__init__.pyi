# What __init__.py imports on first use, spelt out for editors and type checkers.

from pysearch.catalog.prolog import Prolog as Prolog
from pysearch.checks.compare import compare as compare
from pysearch.checks.model import check as check
from pysearch.checks.table import table as table
from pysearch.checks.verify import verify as verify
from pysearch.errors import Error as Error
from pysearch.errors import LimitReached as LimitReached
from pysearch.errors import ProblemError as ProblemError
from pysearch.errors import PrologError as PrologError
from pysearch.errors import PrologNotFound as PrologNotFound
from pysearch.errors import TermError as TermError
from pysearch.errors import WorkerDied as WorkerDied
from pysearch.problem import Problem as Problem
from pysearch.read import general_search as general_search
from pysearch.relations import from_relation as from_relation
from pysearch.runs import run as run
from pysearch.runs import solutions as solutions
from pysearch.runs import solve as solve
from pysearch.show.explorer import explore as explore
from pysearch.solution import Solution as Solution
from pysearch.teach.grade import grade as grade
from pysearch.terms import Compound as Compound
from pysearch.terms import String as String
from pysearch.terms import Var as Var
from pysearch.terms import term as term
from pysearch.terms import writeq as writeq
